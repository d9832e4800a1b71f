"""The uses of one word throughout a corpus, each as a vector."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.comparison.surroundings import batches, use_vectors
from lemmaspace.embeddings.analysis.comparison.usage import Usage, weight_of
from lemmaspace.treebanks.corpus.parts import Excerpt, Part

_MOST_USES = 30_000


class Occurrences(NamedTuple):
    token: np.ndarray
    """Rows of the whole corpus, ascending. Of a very frequent word, an even sample."""
    sentence: np.ndarray
    vectors: np.ndarray

    @classmethod
    def of(cls, whole: Part, tokens: np.ndarray, usage: Usage) -> "Occurrences":
        tokens = tokens[:: len(tokens) // _MOST_USES + 1]
        contexts = np.vstack([usage.surroundings.of(*each) for each in in_excerpts(whole, tokens)])
        return cls(tokens, sentences_of(whole, tokens), use_vectors(contexts, usage.vectors))


def sentences_of(whole: Part, tokens: np.ndarray) -> np.ndarray:
    return np.searchsorted(whole.starts, tokens, "right") - 1


def in_excerpts(whole: Part, tokens: np.ndarray) -> Iterator[tuple[Excerpt, np.ndarray]]:
    """The sentences that hold the tokens, a batch at a time, with the tokens' rows there."""
    for sentences in batches(np.unique(sentences_of(whole, tokens))):
        excerpt = whole.excerpt(sentences)
        yield excerpt, np.flatnonzero(np.isin(excerpt.rows, tokens))


def damped(unit: np.ndarray) -> np.ndarray:
    """For each use its share of its unit's weight, so that a prolific author counts for only a few."""
    numbers = pd.factorize(unit)[0]
    counts = np.bincount(numbers)
    return (weight_of(counts) / counts)[numbers]
