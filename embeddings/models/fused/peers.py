"""A word's peers: the few well-attested words that are most like it, from which it borrows.

Evidence that would do harm as a term of the similarity, as spelling does, can safely help to choose them.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.space.linear import every_core, scale_rows, times_dense, unit_rows
from lemmaspace.embeddings.space.search import NOTHING, best_in_rows, map_blocks
from lemmaspace.treebanks.support.runtime import kernel

POSSIBLE_PEERS, _SHORTLIST = 12_000, 48
_FULL_SUPPORT = 0.3
"""As a share of the best that the word has."""
_HALF_WEIGHT_RANK = 5
_HALF_TRUSTED_FREQUENCY = 8
_HUB_CORRECTION, _CROWD = 0.6, 10
_ROWS_AT_ONCE = 256


class Shortlist(NamedTuple):
    """Words × places: the rows of possible peers and their cosines. An empty place has the word itself, and 0."""

    others: np.ndarray
    cosines: np.ndarray
    trust: np.ndarray
    """For each word, how well attested it is, from 0 to 1."""

    @classmethod
    def of(cls, vectors: np.ndarray, frequency: np.ndarray) -> "Shortlist":
        trust = np.sqrt(frequency / (frequency + _HALF_TRUSTED_FREQUENCY)).astype(np.float32)
        others, scores = nearest_frequent(vectors, scale_rows(unit_rows(vectors), trust)[:POSSIBLE_PEERS], _SHORTLIST)
        others = np.where(others >= 0, others, np.arange(len(others))[:, None])
        return cls(others, np.nan_to_num(scores) / trust[others], trust)

    @property
    def words(self) -> np.ndarray:
        return np.arange(len(self.others))[:, None]

    def cosines_in(self, view: np.ndarray | sparse.csr_array) -> np.ndarray:
        """The same pairs' cosines in other vectors."""
        units = unit_rows(view)

        def of_block(first: int) -> np.ndarray:
            others = self.others[first : first + _ROWS_AT_ONCE]
            if isinstance(units, np.ndarray):
                return np.einsum("ij,ikj->ik", units[first : first + _ROWS_AT_ONCE], units[others])
            return _sparse_products(units.indptr, units.indices, units.data, units.shape[1], first, others)

        with every_core() as threads:
            return np.vstack(list(threads.map(of_block, range(0, len(self.others), _ROWS_AT_ONCE))))

    def mean_of_peers(self, vectors: np.ndarray, scores: np.ndarray, support: np.ndarray) -> np.ndarray:
        """For each word, the direction of its peers, of which the best by `scores` count most.

        A peer must have some `support`, so that no score can bring in a word that is used quite differently.
        """
        scores = scores * self.trust[self.others]
        crowding = np.sort(scores, axis=1)[:, -_CROWD:].mean(axis=1)
        ranks = np.argsort(np.argsort(_HUB_CORRECTION * crowding[self.others] - scores, kind="stable"))
        support = support * (self.others != self.words)
        full = _FULL_SUPPORT * np.maximum(support.max(axis=1, keepdims=True), 0.25)
        weights = np.clip(support / full, 0, 1) ** 2 / (1 + (ranks / _HALF_WEIGHT_RANK) ** 2)
        starts = np.arange(0, weights.size + 1, weights.shape[1])
        chosen = sparse.csr_array(
            (weights.ravel().astype(np.float32), self.others.ravel(), starts), (len(vectors),) * 2
        )
        chosen_by = scale_rows(chosen, self.trust**4 / 2).T
        return unit_rows(times_dense([(chosen + chosen_by).tocsr()], vectors))


def nearest_frequent(vectors: np.ndarray, frequent: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Each word's k best among `frequent`, which stands for the first rows of `vectors`, and the dot products."""

    def best(block: slice, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        own = np.arange(block.start, min(block.stop, len(frequent)))
        scores[own - block.start, own] = NOTHING
        return best_in_rows(scores, k)

    places, values = zip(*map_blocks(unit_rows(vectors), frequent, best), strict=True)
    return np.vstack(places), np.vstack(values)


@kernel
def _sparse_products(
    starts: np.ndarray, columns: np.ndarray, values: np.ndarray, width: int, first: int, others: np.ndarray
) -> np.ndarray:
    products, spread = np.zeros(others.shape, np.float32), np.zeros(width, np.float32)
    for place in range(len(others)):
        for cell in range(starts[first + place], starts[first + place + 1]):
            spread[columns[cell]] = values[cell]
        for rank, other in enumerate(others[place]):
            product = np.float32(0)
            for cell in range(starts[other], starts[other + 1]):
                product += values[cell] * spread[columns[cell]]
            products[place, rank] = product
        for cell in range(starts[first + place], starts[first + place + 1]):
            spread[columns[cell]] = 0
    return products
