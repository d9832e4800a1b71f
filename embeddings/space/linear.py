"""Matrix work that models share: unit rows, threaded sparse products and reduction."""

import mmap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse
from threadpoolctl import ThreadpoolController

from lemmaspace.treebanks.support.runtime import available_cores

Matrix: TypeAlias = np.ndarray | sparse.csr_array

_COLUMNS_AT_ONCE = 32
_POWER_ITERATIONS = 3


def one_blas_thread() -> AbstractContextManager[Any]:
    """BLAS adds in another order on another number of threads, which would tie results to the machine."""
    return _blas().limit(limits=1)


@contextmanager
def every_core() -> Iterator[ThreadPoolExecutor]:
    """Threads for work that is cut into fixed pieces, so that its result is the same on any number of cores."""
    with one_blas_thread(), ThreadPoolExecutor(available_cores()) as threads:
        yield threads


@cache
def _blas() -> ThreadpoolController:
    """Finding the loaded libraries takes longer than a small search."""
    return ThreadpoolController().select(user_api="blas")


def mostly_zeros(rows: int, columns: int) -> np.ndarray:
    """Zeros of which only the rows that are written take memory. NumPy's own come in pages of 2 MB."""
    memory = mmap.mmap(-1, max(4 * rows * columns, 1), access=mmap.ACCESS_COPY)
    return np.ndarray((rows, columns), np.float32, memory)


def row_lengths(matrix: Matrix) -> np.ndarray:
    if isinstance(matrix, np.ndarray):
        return np.sqrt(np.einsum("ij,ij->i", matrix, matrix))
    matrix.sum_duplicates()
    squares, filled = np.zeros(matrix.shape[0], matrix.dtype), np.diff(matrix.indptr) > 0
    squares[filled] = np.add.reduceat(np.square(matrix.data), matrix.indptr[:-1][filled])
    return np.sqrt(squares)


def scale_rows(matrix: Matrix, factors: np.ndarray) -> Matrix:
    factors = factors.astype(np.float32)
    if isinstance(matrix, np.ndarray):
        return matrix * factors[:, None]
    values = matrix.data * np.repeat(factors, np.diff(matrix.indptr))
    return sparse.csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def unit_rows(matrix: Matrix) -> Matrix:
    """Rows of length 1; a row of zeros stays one."""
    lengths = row_lengths(matrix)
    return scale_rows(matrix, 1 / np.where(lengths > 0, lengths, 1))


def side_by_side(*views: tuple[Matrix, float]) -> Any:
    """Views of the same words, all dense or all sparse, joined so that products are sums of weighted cosines."""
    blocks = [unit_rows(view) * np.float32(np.sqrt(weight)) for view, weight in views]
    return np.hstack(blocks) if isinstance(blocks[0], np.ndarray) else sparse.hstack(blocks, "csr")


def times_dense(factors: list[Matrix], dense: np.ndarray) -> np.ndarray:
    """The product of `factors` and `dense`. SciPy uses one core, so strips of columns go to threads."""
    result = np.empty((factors[0].shape[0], dense.shape[1]), np.float32)

    def fill(start: int) -> None:
        strip = np.ascontiguousarray(dense[:, start : start + _COLUMNS_AT_ONCE])
        for factor in reversed(factors):
            strip = factor @ strip
        result[:, start : start + _COLUMNS_AT_ONCE] = strip

    with every_core() as threads:
        list(threads.map(fill, range(0, dense.shape[1], _COLUMNS_AT_ONCE)))
    return result


def svd(matrix: Matrix, dimensions: int, seed: int, power: float = 0.5) -> np.ndarray:
    """U·Σ^power of the largest singular values, by randomised subspace iteration (Halko et al. 2011).

    Only the word side is ever orthogonalised, which is several times faster than scikit-learn's
    `randomized_svd` when, as here, there are far more contexts than words.
    """
    if not matrix.shape[1]:
        return np.zeros(matrix.shape, np.float32)
    gram = [matrix, matrix.T if isinstance(matrix, np.ndarray) else matrix.T.tocsr()]
    width = min(dimensions + max(dimensions // 4, 16), *matrix.shape)
    basis = np.random.default_rng(seed).standard_normal((matrix.shape[0], width), np.float32)
    for _ in range(_POWER_ITERATIONS):
        basis = _orthonormal(times_dense(gram, basis))
    image = times_dense(gram, basis)
    squares, rotation = np.linalg.eigh((basis.T @ image).astype(np.float64))
    largest = np.flatnonzero(squares > squares.max(initial=0) * 1e-7)[::-1][:dimensions]
    # Going through the matrix once more keeps a row of zeros exactly zero, and equal rows equal.
    return image @ (rotation[:, largest] * squares[largest] ** (power / 2 - 1)).astype(np.float32)


def principal_components(vectors: np.ndarray, dimensions: int) -> np.ndarray:
    """The vectors in so many dimensions as best keep their products."""
    return vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1][:, :dimensions]


def random_indexing(matrix: sparse.csr_array, dimensions: int, seed: int) -> np.ndarray:
    """Each context gets a sparse random vector of ±1, and a word is the weighted sum of its contexts'."""
    from sklearn.random_projection import SparseRandomProjection

    if dimensions >= matrix.shape[1]:
        return matrix.toarray()
    density = min(10 / dimensions, 1.0)
    projection = SparseRandomProjection(dimensions, density=density, dense_output=True, random_state=seed)
    return projection.fit_transform(matrix).astype(np.float32)


def _orthonormal(columns: np.ndarray) -> np.ndarray:
    """A basis of the same span. The small Gram matrix needs double precision; QR would be far slower."""
    precise = columns.astype(np.float64)
    squares, rotation = np.linalg.eigh(precise.T @ precise)
    independent = squares > squares.max(initial=0) * 1e-13
    return (precise @ (rotation[:, independent] / np.sqrt(squares[independent]))).astype(np.float32)
