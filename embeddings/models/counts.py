"""Count models: count, weight, and optionally reduce or go to the second order."""

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import Counts, count_contexts, count_passages
from lemmaspace.embeddings.contexts.definitions import contexts_for
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.contexts.weighting import log_entropy, ppmi, with_values, without_empty_columns
from lemmaspace.embeddings.settings import CountSettings
from lemmaspace.embeddings.space.evidence import Evidence
from lemmaspace.embeddings.space.linear import (
    Matrix,
    every_core,
    mostly_zeros,
    random_indexing,
    svd,
    times_dense,
    unit_rows,
)
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress

_MAX_DENSE_CELLS = 1_000_000_000
_ROWS_AT_ONCE = 512


def count_vectors(vocabulary: Vocabulary, settings: CountSettings, progress: Progress) -> tuple[Matrix, Evidence]:
    if settings.contexts == "passage":
        passages = count_passages(vocabulary, settings.passage_sentences)
        weights = _commonest(log_entropy(passages), passages.sum(axis=0), settings.features)
        return _reduced(weights, settings), Evidence()
    counts = count_contexts(vocabulary, contexts_for(settings), progress=progress)
    first_order = _reduced(first_order_weights(counts.matrix, counts.column_totals, settings), settings)
    vectors = first_order if settings.order == 1 else _second_order(counts, first_order, settings.cutoff)
    return vectors, Evidence(counts.totals())


def first_order_weights(counts: sparse.csr_array, totals: np.ndarray, settings: CountSettings) -> sparse.csr_array:
    """PPMI for any rows of the counts, given the totals of the columns over all rows."""
    return _commonest(ppmi(counts, settings.smoothing, settings.cutoff, totals), totals, settings.features)


def _commonest(weights: sparse.csr_array, totals: np.ndarray, features: int | None) -> sparse.csr_array:
    if features is None:
        return weights
    kept = np.zeros(len(totals), bool)
    kept[np.argsort(-totals, kind="stable")[:features]] = True
    return with_values(weights, weights.data * kept[weights.indices])


def _reduced(weights: sparse.csr_array, settings: CountSettings) -> Matrix:
    weights = without_empty_columns(weights)
    if settings.reduction == "none" or not weights.nnz:
        return weights
    reduce = svd if settings.reduction == "svd" else random_indexing
    return reduce(weights, settings.dimensions, settings.seed)


def _second_order(counts: Counts, first_order: Matrix, cutoff: int) -> np.ndarray:
    """For each word, the sum of its context words' unit vectors, each as often as it was counted."""
    words, columns = first_order.shape
    if words * columns > _MAX_DENSE_CELLS:
        raise LemmaspaceError(
            f"Second-order vectors would be {words:,} × {columns:,} and dense. "
            "Set features, a higher min_count, or reduction=svd."
        )
    kept = with_values(counts.matrix, counts.matrix.data * (counts.matrix.data >= cutoff))
    context_words = counts.by_word(kept)
    units = unit_rows(first_order)
    if isinstance(units, np.ndarray):
        return times_dense([context_words], units)
    # Most words have no context that passes a cutoff.
    vectors, filled = mostly_zeros(words, columns), np.flatnonzero(np.diff(context_words.indptr))

    def fill(rows: np.ndarray) -> None:
        vectors[rows] = (context_words[rows] @ units).toarray()

    with every_core() as threads:
        list(threads.map(fill, np.array_split(filled, len(filled) // _ROWS_AT_ONCE + 1)))
    return vectors
