"""Products of many sparse rows with many others. It is apart from `search`, so that a query need not load Numba."""

import numpy as np
from scipy import sparse

from lemmaspace.treebanks.support.runtime import kernel

_COMMON_SHARE = 1 / 16


class SparseProducts:
    """A context that many words have costs less in a dense product. The rest are added into that, cell by cell."""

    def __init__(self, candidates: sparse.csr_array) -> None:
        by_context = candidates.T.tocsr()
        self._starts, self._words, self._values = by_context.indptr, by_context.indices, by_context.data
        common = np.flatnonzero(np.diff(self._starts) > _COMMON_SHARE * candidates.shape[0])
        self._dense = by_context[common].toarray()
        self._dense_row = np.full(candidates.shape[1], -1)
        self._dense_row[common] = np.arange(len(common))

    def __call__(self, queries: sparse.csr_array) -> np.ndarray:
        row = self._dense_row[queries.indices]
        query = np.repeat(np.arange(queries.shape[0]), np.diff(queries.indptr))
        common, rare = row >= 0, row < 0
        dense = np.zeros((queries.shape[0], len(self._dense)), np.float32)
        dense[query[common], row[common]] = queries.data[common]
        products = dense @ self._dense
        _add_cells(
            products, query[rare], queries.indices[rare], queries.data[rare], self._starts, self._words, self._values
        )
        return products


@kernel
def _add_cells(
    products: np.ndarray, queries: np.ndarray, contexts: np.ndarray, weights: np.ndarray,
    starts: np.ndarray, words: np.ndarray, values: np.ndarray,
) -> None:  # fmt: skip
    for at in range(len(queries)):
        row, weight = products[queries[at]], weights[at]
        for cell in range(np.uint64(starts[contexts[at]]), np.uint64(starts[contexts[at] + 1])):
            row[np.uint32(words[cell])] += weight * values[cell]
