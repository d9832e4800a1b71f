"""Vectors to and from other tools: word2vec files, gensim's KeyedVectors, and the Embedding Projector."""

from __future__ import annotations

import gzip
import pickle
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.linear import svd, unit_rows
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.treebanks.languages.normalise import language_by_script, language_code, normalise_lemma
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike, replacing_file, replacing_folder
from lemmaspace.treebanks.support.tables import write_csv

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

EXPORT_DIMENSIONS = 300
_ROWS_AT_ONCE = 4096


def dense(space: Space, dimensions: int = EXPORT_DIMENSIONS) -> Space:
    """The lemmas that have a vector. A sparse space is reduced by the SVD that best keeps its cosines."""
    matrix = space.matrix[np.flatnonzero(space.has_vector)]
    if space.is_sparse:
        matrix = svd(unit_rows(matrix), dimensions, seed=1, power=1)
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
    language = language_code(language) if language else language_by_script(keys[:5000])
    lemmas = pd.Series([normalise_lemma(key, language) for key in keys])
    kept = ((lemmas != "") & ~lemmas.duplicated()).to_numpy()
    if not kept.any():
        raise LemmaspaceError(f"The vectors have no key that is a word in the language {language}.")
    broken = kept & ~np.isfinite(vectors.vectors).all(axis=1)
    if broken.any():
        raise LemmaspaceError(f"The vector of {keys[broken.argmax()]} holds NaN or infinity.")
    vocabulary = pd.DataFrame({"lemma": lemmas[kept].tolist(), "pos": "", "frequency": 0})
    return Space(vocabulary, vectors.vectors[kept], {"model": "external", "corpus": {"language": language}})


def read_vectors(path: PathLike, language: str | None = None, trust_pickle: bool = False) -> Space:
    """A word2vec text or binary file, gzipped or not. gensim's own format is a pickle, and needs `trust_pickle`."""
    from gensim.models import KeyedVectors

    file = Path(path).resolve()  # gensim would fetch anything that looks like an address.
    try:
        with gzip.open(file) if file.suffix == ".gz" else file.open("rb") as stream:
            first, second = stream.readline(1 << 16), stream.readline(1 << 16)
        if first.startswith(b"\x80"):
            if not trust_pickle:
                raise LemmaspaceError(
                    f"{path} is a pickle, as gensim's save() writes, and opening one can run any code. "
                    "If you trust its maker, add --trust-pickle."
                )
            loaded: Any = KeyedVectors.load(str(file))
            return from_keyed_vectors(getattr(loaded, "wv", loaded), language)
        has_header = len(first.split()) == 2 and all(
            field.isdigit() for field in first.removeprefix(b"\xef\xbb\xbf").split()
        )
        binary = has_header and not _is_text_row(second)
        if has_header and not binary and len(second.split()) <= int(first.split()[1]):
            raise ValueError("line 2 has too few numbers")  # gensim would repeat a single number silently.
        encoding = "utf-8" if binary else "utf-8-sig"
        vectors = KeyedVectors.load_word2vec_format(
            str(file), binary=binary, encoding=encoding, no_header=not has_header
        )
    except (
        ValueError,
        EOFError,
        pickle.UnpicklingError,
        MemoryError,
        TypeError,
        IndexError,
        gzip.BadGzipFile,
        zlib.error,
    ) as error:
        raise LemmaspaceError(f"{path} is neither a lemmaspace space nor a whole word2vec file ({error}).") from None
    return from_keyed_vectors(vectors, language)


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
        write_csv(space.vocabulary, folder / "metadata.tsv", "\t")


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


def _is_text_row(line: bytes) -> bool:
    numbers = line.split(b" ", 1)[-1]
    return bool(numbers.strip()) and not numbers.translate(None, b"0123456789+-.eEnaif \r\n")
