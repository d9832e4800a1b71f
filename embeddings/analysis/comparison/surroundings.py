"""What surrounds one use of a word, and that as a vector."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.contexts.weighting import discounted_ppmi
from lemmaspace.embeddings.space.linear import scale_rows, svd, times_dense, unit_rows
from lemmaspace.treebanks.corpus.parts import Part

WINDOW = 5
DIMENSIONS = 100

_SENTENCES_AT_ONCE = 20_000
_HALF_TRUSTED = 5
_CONTEXTS_THAT_SHAPE = 20_000


class _Kind(NamedTuple):
    places: int
    weight: float


_KINDS = {
    "near": _Kind(2 * WINDOW, 1.0),
    "before": _Kind(1, 0.5),
    "after": _Kind(1, 0.5),
    "head": _Kind(1, 0.5),
    "dependent": _Kind(2, 0.5),
}
_KIND_OF_PLACE = np.repeat(np.arange(len(_KINDS), dtype=np.int32), [kind.places for kind in _KINDS.values()])


@dataclass(frozen=True, eq=False)
class Surroundings:
    """Reads the contexts of tokens. A context is a lemma in a kind of place; number 0 stands for an empty place."""

    number_of_code: np.ndarray
    """For each code of the column `lemma`, its number among the lemmas that can be contexts, from 1; or 0."""
    is_content: np.ndarray
    """For each such number, whether it is no stop word."""
    with_trees: bool

    @property
    def size(self) -> int:
        return len(_KINDS) * len(self.is_content)

    def of(self, part: Part, tokens: np.ndarray) -> np.ndarray:
        """Tokens × places. A word is never its own context."""
        number = np.append(self.number_of_code[part.column("lemma").codes], np.int32(0))
        sentence = part.sentence[tokens]
        content = np.append(np.flatnonzero(self.is_content[number]), -1)
        left, right = (np.searchsorted(content[:-1], tokens, side)[:, None] for side in ("left", "right"))
        steps = np.arange(WINDOW)
        near = content[np.clip(np.hstack([left - 1 - steps, right + steps]), -1, len(content) - 1)]
        others = np.column_stack([near, tokens - 1, tokens + 1, *self._linked(part, tokens)])
        others[(others < part.starts[sentence, None]) | (others >= part.starts[sentence + 1, None])] = -1
        found = number[others]
        found[found == number[tokens, None]] = 0
        return (found + _KIND_OF_PLACE * np.int32(len(self.is_content))) * (found > 0)

    def _linked(self, part: Part, tokens: np.ndarray) -> np.ndarray:
        """Each token's head, and its first and last dependent."""
        linked = np.full((3, part.starts[-1]), -1, np.int32)
        if self.with_trees:
            head, dependent = part.links.head, part.links.dependent.astype(np.int32)
            np.maximum.at(linked[0], dependent, head.astype(np.int32))
            np.maximum.at(linked[1], head, dependent)
            linked[2] = linked[1]
            np.minimum.at(linked[2], head, dependent)
            linked[2, linked[2] == linked[1]] = -1
        return linked[:, tokens]


def batches(sentences: np.ndarray) -> Iterator[np.ndarray]:
    return (sentences[start : start + _SENTENCES_AT_ONCE] for start in range(0, len(sentences), _SENTENCES_AT_ONCE))


def context_vectors(counts: sparse.csr_array, seed: int) -> np.ndarray:
    """From words × contexts, a vector for each context, which is shorter the less the context tells of its word.

    One space serves both sides, so there is nothing to align, and it knows nothing of which text is on which side.
    """
    ppmi, totals = discounted_ppmi(counts), counts.sum(axis=0)
    if not ppmi.nnz:
        return np.zeros((counts.shape[1], 1), np.float32)
    association = unit_rows(ppmi)
    commonest = np.sort(np.argsort(-totals, kind="stable")[:_CONTEXTS_THAT_SHAPE])
    axes = svd(association[:, commonest], DIMENSIONS, seed, power=-0.5)
    vectors = unit_rows(times_dense([association.T], axes))
    vectors -= (totals / totals.sum()).astype(np.float32) @ vectors
    # Very common contexts say little, and the vectors of very rare ones are guesses.
    telling = np.log1p(totals.max() / np.maximum(totals, 1)) * totals / (totals + _HALF_TRUSTED)
    weights = np.repeat([kind.weight for kind in _KINDS.values()], len(totals) // len(_KINDS))
    return scale_rows(unit_rows(vectors), telling * weights)


def as_matrix(contexts: np.ndarray, size: int) -> sparse.csr_array:
    """Uses × contexts, from uses × places."""
    filled = contexts > 0
    starts = np.concatenate([[0], np.cumsum(filled.sum(axis=1))]).astype(np.int32)
    return sparse.csr_array((np.ones(starts[-1], np.float32), contexts[filled], starts), (len(contexts), size))


def use_vectors(contexts: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """Each use as the direction of the sum of its contexts' vectors."""
    return unit_rows(as_matrix(contexts, len(vectors)) @ vectors)
