"""Short dense vectors for a sparse space that keep its cosines, above all those between neighbours.

A truncated SVD alone does not: most of a sparse vector's length lies in contexts that few words share, so every
cosine is inflated, and the nearest neighbour changes for most words. Here the length that the SVD misses points in a
random direction, which makes cosines right on average. Gradient descent then moves the words until each has its true
cosine with its nearest neighbours, and no other word comes closer than those by chance.
"""

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.space.linear import Matrix, one_blas_thread, row_lengths, svd, times_dense, unit_rows
from lemmaspace.embeddings.space.search import NOTHING, best_in_rows, map_blocks
from lemmaspace.treebanks.support.runtime import Progress, no_progress

FREQUENT_WORDS = 2000
"""So many words are attended to in every step, and in the early steps as many of the others in turn."""

_NEIGHBOURS = 20
_GUARDED_RANK = 10
_STEPS, _STEPS_FOR_ALL = 45, 20
_RATE, _MOMENTUM, _LONGEST_MOVE = 0.15, 0.8, 0.1
_PULL = 3.0
_LOWEST_CEILING = 1.2
"""In standard deviations of the cosine between random vectors. There is no room to keep all strangers below less."""


def keeping_cosines(matrix: sparse.csr_array, dimensions: int, progress: Progress = no_progress) -> np.ndarray:
    """Unit vectors for rows that are in order of frequency. They are exact if `dimensions` reaches the rank."""
    units = unit_rows(matrix)
    with one_blas_thread():
        vectors = svd(units, dimensions, seed=1, power=1)
    missed = np.maximum(1 - row_lengths(vectors) ** 2, 0)
    if missed.max() < 1e-3:
        return vectors
    directions = unit_rows(np.random.default_rng(1).standard_normal(vectors.shape, np.float32))
    vectors = unit_rows(vectors + np.sqrt(missed)[:, None] * directions)

    neighbours = _Neighbours(units, vectors.shape[1])
    frequent, others = np.split(np.arange(len(vectors)), [FREQUENT_WORDS])
    turns = np.array_split(others, max(-(-len(others) // FREQUENT_WORDS), 1))
    velocity = np.zeros_like(vectors)
    for step in range(_STEPS):
        words = np.concatenate([frequent, turns[step % len(turns)]]) if step < _STEPS_FOR_ALL else frequent
        gradient = neighbours.gradient(vectors, words)
        gradient -= vectors * np.einsum("ij,ij->i", gradient, vectors)[:, None]
        rates = _RATE / np.maximum(1, _RATE * row_lengths(gradient) / _LONGEST_MOVE)
        velocity = _MOMENTUM * velocity - rates[:, None] * gradient
        vectors = unit_rows(vectors + velocity)
        progress(step + 1, _STEPS)
    return vectors


def keeps_its_nearest(whole: sparse.csr_array, reduced: np.ndarray) -> np.ndarray:
    """For each row, whether its nearest neighbour after reduction was its nearest before, or tied with that."""
    units = sparse.csr_array(unit_rows(whole))
    highest, after = _nearest(units, 1)[1][:, 0], _nearest(unit_rows(reduced), 1)[0][:, 0]
    return np.asarray(units.multiply(units[after]).sum(axis=1)) >= np.nan_to_num(highest) - 1e-6


def _nearest(units: Matrix, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row's k nearest and their cosines; -1 where no other shares a context."""

    def best(block: slice, cosines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        cosines[cosines == 0] = NOTHING
        cosines[np.arange(len(cosines)), np.arange(block.start, block.stop)] = NOTHING
        return best_in_rows(cosines, k)

    rows, cosines = zip(*map_blocks(units, units, best), strict=True)
    return np.vstack(rows), np.vstack(cosines)


class _Neighbours:
    """The cosines that are to be kept, and for each word a ceiling for all its others."""

    def __init__(self, units: sparse.csr_array, dimensions: int) -> None:
        size = units.shape[0]
        rows, cosines = _nearest(units, _NEIGHBOURS)
        word, rank = np.nonzero((rows >= 0) & (cosines > 0))

        def both_ways(values: np.ndarray) -> sparse.csr_array:
            pairs = sparse.csr_array((values.astype(np.float32), (word, rows[word, rank])), (size, size))
            return pairs.maximum(pairs.T).tocsr().sorted_indices()

        self._cosines, self._weights = both_ways(cosines[word, rank]), both_ways(_PULL / np.sqrt(rank + 1))
        self._ceilings = np.fmax(cosines[:, _GUARDED_RANK - 1], np.float32(_LOWEST_CEILING / np.sqrt(dimensions)))

    def gradient(self, vectors: np.ndarray, words: np.ndarray) -> np.ndarray:
        """Of the squared errors in these words' rows of cosines."""

        def errors_of(block: slice, cosines: np.ndarray) -> sparse.csr_array:
            own = words[block]
            true = self._cosines[own].tocoo()
            pulls = (cosines[true.row, true.col] - true.data) * self._weights[own].data
            cosines[true.row, true.col] = cosines[np.arange(len(own)), own] = NOTHING
            row, column = np.divmod(np.flatnonzero(cosines > self._ceilings[own, None]), len(vectors))
            pushes = cosines[row, column] - self._ceilings[own[row]]
            places = np.concatenate([row, true.row]), np.concatenate([column, true.col])
            return sparse.csr_array((np.concatenate([pushes, pulls]), places), cosines.shape)

        errors = sparse.vstack(map_blocks(vectors[words], vectors, errors_of), format="csr")
        gradient = times_dense([errors.T], vectors[words])
        gradient[words] += times_dense([errors], vectors)
        return gradient
