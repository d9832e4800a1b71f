"""Cosines and nearest neighbours, a block of queries at a time: no vocabulary × vocabulary matrix is built."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from lemmaspace.embeddings.space.linear import Matrix, every_core

NOTHING = -np.inf
"""The score of a pair that must not be ranked."""

_CELLS_AT_ONCE = 3_000_000
_FEWEST_QUERIES_AT_ONCE = 64
_COLUMN_GROUPS = 256
_STRIP = 384

Result = TypeVar("Result")


def map_blocks(queries: Matrix, candidates: Matrix, use: Callable[[slice, np.ndarray], Result]) -> list[Result]:
    """Call `use` with each range of queries and its dot products with all candidates, on every core."""
    count = queries.shape[0]
    products = _products_with(candidates, many=count > _FEWEST_QUERIES_AT_ONCE)
    size = max(_CELLS_AT_ONCE // max(candidates.shape[0], 1), _FEWEST_QUERIES_AT_ONCE)
    blocks = [slice(start, min(start + size, count)) for start in range(0, max(count, 1), size)]
    if len(blocks) == 1:
        return [use(blocks[0], products(queries))]
    with every_core() as threads:
        return list(threads.map(lambda block: use(block, products(queries[block])), blocks))


def best_in_rows(scores: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """The columns and values of each row's k highest scores; -1 and NaN where fewer can be ranked.

    Of equal scores the earlier column wins, which is the more frequent word.
    """
    rows, columns = scores.shape
    floor = np.full(rows, np.finfo(np.float32).min)
    groups = max(_COLUMN_GROUPS, 4 * k)
    if columns >= groups:
        # The kth largest of the groups' maxima cannot be above the kth score, and few scores reach it.
        maxima = scores[:, : columns - columns % groups].reshape(rows, columns // groups, groups).max(axis=1)
        floor = np.maximum(floor, np.partition(maxima, -k, axis=1)[:, -k])
    row, column = np.divmod(np.flatnonzero(scores >= floor[:, None]), max(columns, 1))
    return _best_of(row, column, scores[row, column], rows, k)


def nearest_each_other(units: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """`best_in_rows` of the rows' products with each other, of which only one triangle is computed.

    A strip of words meets those before it. An earlier word takes from it whatever beats its own kth best so far.
    """
    size = max(_STRIP, 4 * k)
    strips = [slice(start, min(start + size, len(units))) for start in range(0, len(units), size)]
    # Threads raise the floors in any order. That changes how many pairs are put aside, but not which are best.
    floors = np.empty(len(units), np.float32)

    def meet(strip: slice, first: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        scores = units[strip] @ units[first : strip.stop].T
        np.fill_diagonal(scores[:, strip.start - first :], NOTHING)
        best, values = best_in_rows(scores, k)
        floors[strip] = np.nan_to_num(values[:, -1], nan=NOTHING)
        return scores, best, values

    def pairs(strip: slice) -> np.ndarray:
        scores, best, values = meet(strip, 0)
        word, rank = np.nonzero(best >= 0)
        later, earlier = np.divmod(np.flatnonzero(scores[:, : strip.start] > floors[: strip.start]), strip.start or 1)
        own = np.stack([word + strip.start, best[word, rank], values[word, rank]])
        return np.hstack([own, np.stack([earlier, later + strip.start, scores[later, earlier]])])

    with every_core() as threads:
        list(threads.map(lambda strip: meet(strip, strip.start)[1], strips))
        row, column, value = np.hstack(list(threads.map(pairs, strips)))
    return _best_of(row.astype(int), column.astype(int), value.astype(np.float32), len(units), k)


def _best_of(
    row: np.ndarray, column: np.ndarray, value: np.ndarray, rows: int, k: int
) -> tuple[np.ndarray, np.ndarray]:
    """From a list of cells. Of equal values in a row, the one listed first wins."""
    order = np.lexsort((-value, row))
    row = row[order]
    rank = np.arange(len(row)) - np.searchsorted(row, row)
    top, row, rank = order[rank < k], row[rank < k], rank[rank < k]
    best, values = np.full((rows, k), -1), np.full((rows, k), np.nan, np.float32)
    best[row, rank], values[row, rank] = column[top], value[top]
    return best, values


def _products_with(candidates: Matrix, many: bool) -> Callable[[Any], np.ndarray]:
    if isinstance(candidates, np.ndarray):
        return lambda queries: queries @ candidates.T
    if not many:
        return lambda queries: (candidates @ queries.T).toarray().T
    from lemmaspace.embeddings.space.sparse_products import SparseProducts

    return SparseProducts(candidates)
