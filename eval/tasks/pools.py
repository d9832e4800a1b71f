"""Ranking words among each other. A model's similarities are computed once, and read by every measure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.space.ranks import ranks_in_rows
from lemmaspace.embeddings.space.search import NOTHING, best_in_rows
from lemmaspace.embeddings.space.vectors import Space

TOP = 10
CUTOFFS = (1, 5, 10)
RANKING = ("map", "mrr", *(f"{measure}@{k}" for measure in ("precision", "recall") for k in CUTOFFS))


@dataclass(frozen=True, eq=False)
class Pool:
    """Words of one part of speech, each of which ranks the others. The matrices are members × members."""

    pos: str
    members: np.ndarray
    """Ascending places in the list of frequent words."""
    synonyms: sparse.csr_array
    barred: sparse.csr_array
    """Pairs that are taken out of the ranking."""
    nearest: int = 1
    """How many neighbours to keep."""

    def within(self, kept: np.ndarray) -> "Pool":
        """The pool of those members for which `kept` is true."""
        return Pool(
            self.pos, self.members[kept], self.synonyms[kept][:, kept], self.barred[kept][:, kept], self.nearest
        )


class Standing(NamedTuple):
    """How one model ranks a pool."""

    neighbours: np.ndarray
    """Members × `nearest`: places among the members, or -1."""
    similarities: np.ndarray
    ranks: np.ndarray
    """Of each pair in `synonyms`, in the order in which they are stored."""


Standings = Mapping[Pool, Mapping[str, Standing]]


def no_pairs(count: int) -> sparse.csr_array:
    return sparse.csr_array((count, count), dtype=bool)


def rank_pools(space: Space, lemmas: Sequence[str], pools: Iterable[Pool]) -> dict[Pool, Standing]:
    """`lemmas` are the frequent words."""
    by_pos: dict[str, list[Pool]] = {}
    for pool in pools:
        by_pos.setdefault(pool.pos, []).append(pool)
    rows = space.rows(lemmas)
    return {pool: standing for alike in by_pos.values() for pool, standing in _rank_together(space, rows, alike)}


def ranking_measures(pool: Pool, ranks: np.ndarray) -> dict[str, np.ndarray]:
    """Each of `RANKING` for each member; NaN for one that has no synonym in the pool."""
    relevant = np.diff(pool.synonyms.indptr)
    target = np.repeat(np.arange(len(relevant)), relevant)
    ranks = ranks[np.lexsort((ranks, target))]
    found_so_far = np.arange(len(ranks)) - pool.synonyms.indptr[target] + 1

    def total(values: np.ndarray) -> np.ndarray:
        return np.where(relevant > 0, np.bincount(target, values, len(relevant)), np.nan)

    measures = {"map": total(found_so_far / ranks) / relevant, "mrr": total((found_so_far == 1) / ranks)}
    for k in CUTOFFS:
        measures[f"precision@{k}"] = total(ranks <= k) / k
        measures[f"recall@{k}"] = total(ranks <= k) / relevant
    return measures


def ranking_by_chance(pool: Pool) -> dict[str, np.ndarray]:
    """The exact expectations of `ranking_measures`, if each member's candidates stand in a random order."""
    relevant = np.diff(pool.synonyms.indptr).astype(float)
    relevant[relevant == 0] = np.nan
    candidates = np.maximum(len(relevant) - 1 - np.diff(pool.barred.indptr), 1)
    harmonic = np.cumsum(1 / np.arange(1, len(relevant) + 2))
    whole, before = harmonic[candidates - 1], np.append(0, harmonic)[np.nan_to_num(relevant, nan=1).astype(int) - 1]
    measures = {
        "map": (whole + (relevant - 1) * (candidates - whole) / np.maximum(candidates - 1, 1)) / candidates,
        "mrr": relevant * (whole - before) / (candidates - relevant + 1),
    }
    for k in CUTOFFS:
        measures[f"precision@{k}"] = relevant / candidates * np.minimum(k, candidates) / k
        measures[f"recall@{k}"] = np.where(relevant > 0, np.minimum(k / candidates, 1), np.nan)
    return measures


def synonym_links(pool: Pool, standings: Iterable[Standing]) -> sparse.csr_array:
    """A pair of synonyms ties its words' scores together as far as the models rank it high."""
    strength = sum((1 / standing.ranks for standing in standings), np.zeros(pool.synonyms.nnz))
    return sparse.csr_array((strength, pool.synonyms.indices, pool.synonyms.indptr), pool.synonyms.shape)


def neighbour_links(neighbours: Iterable[np.ndarray], count: int) -> sparse.csr_array:
    """How often one word is listed for another. Each array has a row for each word, with places or -1."""
    listed = np.hstack([np.empty((count, 0), int), *neighbours])
    word, column = np.nonzero(listed >= 0)
    return sparse.csr_array((np.ones(len(word)), (word, listed[word, column])), (count, count))


def share_of_listed(holds: np.ndarray, listed: np.ndarray) -> np.ndarray:
    """For each row, the share of its `listed` cells for which something `holds`; NaN if none is listed."""
    return (holds & listed).sum(axis=1) / np.where(listed.any(axis=1), listed.sum(axis=1), np.nan)


def _rank_together(space: Space, rows: np.ndarray, pools: list[Pool]) -> Iterable[tuple[Pool, Standing]]:
    words = np.unique(np.concatenate([pool.members for pool in pools]))
    places = [np.searchsorted(words, pool.members) for pool in pools]

    def read(block: slice, scores: np.ndarray) -> list[Standing]:
        standings = []
        for pool, columns in zip(pools, places, strict=True):
            first, last = np.searchsorted(columns, [block.start, block.stop])
            own = scores[columns[first:last] - block.start].take(columns, axis=1)
            own[_cells(pool.barred, first, last)] = NOTHING
            ranks = ranks_in_rows(own, *_cells(pool.synonyms, first, last))
            standings.append(Standing(*best_in_rows(own, pool.nearest), ranks))
        return standings

    by_pool = zip(*space.rank(rows[words], rows[words], read), strict=True)
    return zip(pools, (Standing(*map(np.concatenate, zip(*blocks, strict=True))) for blocks in by_pool), strict=True)


def _cells(matrix: sparse.csr_array, first: int, last: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows, counted from `first`, and the columns of the cells in a range of rows."""
    bounds = matrix.indptr[first : last + 1]
    return np.repeat(np.arange(last - first), np.diff(bounds)), matrix.indices[bounds[0] : bounds[-1]]
