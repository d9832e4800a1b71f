"""Vectors to and from other tools: word2vec files, gensim's KeyedVectors, and the Embedding Projector."""

from __future__ import annotations

import gzip
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.reduction import keeping_cosines
from lemmaspace.embeddings.space.vector_files import Vectors, read_vector_file
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.treebanks.languages.normalise import language_by_script, language_code, normalise_lemma
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress
from lemmaspace.treebanks.support.storage import PathLike, replacing_file, replacing_folder
from lemmaspace.treebanks.support.tables import write_for_programs

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

EXPORT_DIMENSIONS = 300
_ROWS_AT_ONCE = 4096


def dense(space: Space, dimensions: int = EXPORT_DIMENSIONS, progress: Progress = no_progress) -> Space:
    """The lemmas that have a vector. A sparse space is reduced so as to keep its cosines."""
    matrix = space.matrix[np.flatnonzero(space.has_vector)]
    if not isinstance(matrix, np.ndarray):
        matrix = keeping_cosines(matrix, dimensions, progress)
    return Space(space.vocabulary[space.has_vector].reset_index(drop=True), matrix, space.info)


def to_keyed_vectors(space: Space) -> KeyedVectors:
    from gensim.models import KeyedVectors

    space = dense(space)
    vectors = KeyedVectors(space.matrix.shape[1])
    vectors.add_vectors(_keys(space), space.matrix)
    return vectors


def from_keyed_vectors(vectors: KeyedVectors, language: str | None = None) -> Space:
    """Keys are normalised like lemmas. Of keys that then coincide the first is kept, being the most frequent."""
    keys = ["" if key is None else str(key) for key in vectors.index_to_key]
    return _foreign_space(Vectors(keys, vectors.vectors), language)


def read_vectors(path: PathLike, language: str | None = None, trust_pickle: bool = False) -> Space:
    """word2vec's text or binary format, a table of words and numbers, or fastText's `.bin`; gzipped or not.

    gensim's own format is a pickle, and needs `trust_pickle`. `info["keys_left_out"]` counts the keys that are no
    word, or the same lemma as an earlier one.
    """
    try:
        return _foreign_space(read_vector_file(Path(path), trust_pickle), language)
    except LemmaspaceError as error:
        raise LemmaspaceError(f"{path} cannot be read as word vectors: {error}") from None


def _foreign_space(vectors: Vectors, language: str | None) -> Space:
    keys, matrix = vectors
    language = language_code(language) if language else language_by_script(keys[:5000])
    lemmas = pd.Series([normalise_lemma(key, language) for key in keys], dtype=str)
    kept = ((lemmas != "") & ~lemmas.duplicated()).to_numpy()
    if not kept.any():
        raise LemmaspaceError(f"No key of the vectors is a word in the language {language}.")
    broken = kept & ~np.isfinite(matrix).all(axis=1)
    if broken.any():
        raise LemmaspaceError(f"The vector of {keys[broken.argmax()]} holds NaN or infinity.")
    vocabulary = pd.DataFrame({"lemma": lemmas[kept].tolist(), "pos": "", "frequency": 0})
    info = {"model": "external", "corpus": {"language": language}, "keys_left_out": int((~kept).sum())}
    return Space(vocabulary, matrix[kept], info)


def write_word2vec(space: Space, path: PathLike, binary: bool = False) -> None:
    """gensim's own writer formats each number in Python, which is far slower."""
    space = dense(space)
    keys = _keys(space)
    with (
        replacing_file(path) as draft,
        gzip.open(draft, "wb", 6) if draft.suffix == ".gz" else draft.open("wb") as file,
    ):
        file.write(f"{len(space)} {space.matrix.shape[1]}\n".encode())
        for at in range(0, len(space), _ROWS_AT_ONCE):
            block = space.matrix[at : at + _ROWS_AT_ONCE]
            rows = [row.astype("<f4").tobytes() for row in block] if binary else _as_text(block, " ").splitlines()
            file.writelines(b"%b %b\n" % (key.encode(), row) for key, row in zip(keys[at:], rows, strict=False))


def write_projector(space: Space, path: PathLike) -> None:
    """A folder with `vectors.tsv` and `metadata.tsv`, which projector.tensorflow.org loads."""
    space = dense(space)
    with replacing_folder(path, "projector export", {}) as folder:
        (folder / "vectors.tsv").write_bytes(_as_text(space.matrix, "\t"))
        write_for_programs(space.vocabulary, folder / "metadata.tsv")


def write_sparse(space: Space, path: PathLike) -> None:
    """A folder with the exact `matrix.mtx`, in Matrix Market's text format, and `lemmas.tsv` for its rows."""
    from scipy import io, sparse

    with replacing_folder(path, "sparse export", {}) as folder:
        with (folder / "matrix.mtx").open("wb") as file:
            io.mmwrite(file, sparse.coo_array(space.matrix), symmetry="general")
        write_for_programs(space.vocabulary, folder / "lemmas.tsv")


def _as_text(matrix: np.ndarray, separator: str) -> bytes:
    import pyarrow as pa
    from pyarrow import csv

    text = pa.BufferOutputStream()
    table = pa.table({str(number): column for number, column in enumerate(matrix.T)})
    csv.write_csv(table, text, csv.WriteOptions(include_header=False, delimiter=separator))
    return bytes(text.getvalue())


def _keys(space: Space) -> list[str]:
    """A space in a key would break the file. Lemmas have none, but a graph's nodes may."""
    keys = ["_".join(lemma.split()) or "_" for lemma in space.lemmas]
    if len(set(keys)) < len(keys):
        raise LemmaspaceError("Two nodes differ only in spaces and underscores, so word2vec cannot tell them apart.")
    return keys
