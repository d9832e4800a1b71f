"""From counts to association."""

from bisect import bisect

import numpy as np
from scipy import sparse


def row_of_each_value(matrix: sparse.csr_array) -> np.ndarray:
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def with_values(matrix: sparse.csr_array, values: np.ndarray) -> sparse.csr_array:
    """A float32 matrix with the same cells holding `values`, less those that are zero."""
    result = sparse.csr_array((values.astype(np.float32), matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)
    result.eliminate_zeros()
    return result


def without_empty_columns(matrix: sparse.csr_array) -> sparse.csr_array:
    return matrix[:, np.flatnonzero(np.bincount(matrix.indices))]


def pmi(counts: sparse.csr_array, smoothing: float = 1.0, totals: np.ndarray | None = None) -> np.ndarray:
    """ln P(context | word) / P(context) for each stored cell, with context counts raised to `smoothing`.

    If `counts` has only some of the words, `totals` has the columns' totals over all of them.
    """
    context = (counts.sum(axis=0) if totals is None else totals) ** smoothing
    # In place, since each array may take a gigabyte.
    values = context[counts.indices].astype(np.float64, copy=False)
    values *= np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    np.divide(counts.data * context.sum(), values, out=values)
    return np.log(values, out=values)


def ppmi(
    counts: sparse.csr_array, smoothing: float = 1.0, cutoff: int = 1, totals: np.ndarray | None = None
) -> sparse.csr_array:
    """Positive PMI. Cells counted less than `cutoff` times are left empty, but still count in the totals."""
    values = np.maximum(pmi(counts, smoothing, totals), 0, dtype=np.float32)
    if cutoff > 1:
        values *= counts.data >= cutoff
    return with_values(counts, values)


def discounted_ppmi(counts: sparse.csr_array, totals: np.ndarray | None = None) -> sparse.csr_array:
    """Smoothed PPMI times n / (n + 1), which halves what a single co-occurrence can claim (Pantel & Lin 2002)."""
    values = np.maximum(pmi(counts, 0.75, totals), 0)
    values *= counts.data
    values /= counts.data + 1
    return with_values(counts, values)


def strongest(weights: sparse.csr_array, cells: int) -> sparse.csr_array:
    """At most so many cells. The longest rows are cut to one length, and keep their highest weights."""
    if weights.nnz <= cells:
        return weights
    lengths = np.diff(weights.indptr)
    longest = max(bisect(range(lengths.max()), cells, key=lambda most: np.minimum(lengths, most).sum()) - 1, 1)
    values = weights.data.copy()
    for row in np.flatnonzero(lengths > longest):
        own = values[weights.indptr[row] : weights.indptr[row + 1]]
        own[np.argsort(-own, kind="stable")[longest:]] = 0
    return with_values(weights, values)


def log_entropy(counts: sparse.csr_array) -> sparse.csr_array:
    """LSA's weighting: ln(1 + count), scaled down for words that are spread evenly over the passages."""
    rows = row_of_each_value(counts)
    share = counts.data / counts.sum(axis=1)[rows]
    entropy = -np.bincount(rows, share * np.log(share), counts.shape[0])
    return with_values(counts, np.log1p(counts.data) * (1 - entropy / np.log(counts.shape[1] + 1))[rows])
