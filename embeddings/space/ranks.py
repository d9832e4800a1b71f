"""Where given words stand in a ranking. It is apart from `search`, so that a query need not load Numba."""

import numpy as np

from lemmaspace.embeddings.space.search import NOTHING
from lemmaspace.treebanks.support.runtime import kernel


def ranks_in_rows(scores: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """The rank, from 1, of each of these cells in the order of `best_in_rows`; infinite if it cannot be ranked."""
    ahead = _count_ahead(np.ascontiguousarray(scores, np.float32), rows.astype(np.int64), columns.astype(np.int64))
    return np.where(scores[rows, columns] == NOTHING, np.inf, ahead + 1)


@kernel
def _count_ahead(scores: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    ahead = np.empty(len(rows), np.int64)
    for at in range(len(rows)):
        row, column = scores[rows[at]], columns[at]
        earlier, own, later = row[:column], row[column], row[column + 1 :]
        count = 0
        for other in range(len(earlier)):
            count += earlier[other] >= own
        for other in range(len(later)):
            count += later[other] > own
        ahead[at] = count
    return ahead
