"""The columns that questions need, stored as arrays over the whole corpus, which are mapped and never decoded."""

from collections.abc import Callable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from lemmaspace.treebanks.corpus.parts import Links, Part, starts_of
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import available_cores

STARTS = "index/starts.npy"
_ROW = np.dtype(np.int32)
_TOKEN_COLUMNS = ("form", "lemma", "pos", "features", "relation", "kind", "after")
_LINK_COLUMNS = ("relation", "preposition")


class MappedPart(Part):
    """All of a corpus that has an index. Arrays are read-only, and codes as narrow as their values allow."""

    @cached_property
    def document(self) -> np.ndarray:
        return self._array("document")

    @cached_property
    def starts(self) -> np.ndarray:
        return self._array("starts")

    @cached_property
    def parent(self) -> np.ndarray:
        return self._array("parent")

    @cached_property
    def links(self) -> Links:
        texts = (self._coded(f"links-{name}") for name in _LINK_COLUMNS)
        return Links(self._array("links-head"), self._array("links-dependent"), *texts)

    def _load_column(self, name: str) -> Coded:
        return self._coded(f"tokens-{name}") if name in _TOKEN_COLUMNS else super()._load_column(name)

    def _array(self, name: str) -> np.ndarray:
        return np.asarray(np.load(self.corpus.files.checked(f"index/{name}.npy"), mmap_mode="r"))

    def _coded(self, name: str) -> Coded:
        values = self.corpus.files.table(f"index/{name}.parquet")["value"]
        return Coded(self._array(name), values.to_numpy().tolist())


def write_index(whole: Part) -> None:
    """From the Parquet files of `whole`, into its corpus's folder, never holding more than a column or two."""
    folder = whole.corpus.path / "index"
    folder.mkdir()
    columns = [*(("tokens", name) for name in _TOKEN_COLUMNS), *(("links", name) for name in _LINK_COLUMNS)]
    with ThreadPoolExecutor(min(available_cores(), 2)) as threads:
        jobs = [threads.submit(_write_rows, folder, whole)]
        jobs += [threads.submit(_write_text, folder, whole, table, name) for table, name in columns]
        for job in jobs:
            job.result()


def _write_rows(folder: Path, whole: Part) -> None:
    sentences = whole.corpus.files.parts("sentences", whole.names, ["document", "tokens"])
    starts = starts_of(sentences["tokens"].to_numpy())
    if starts[-1] > np.iinfo(_ROW).max:
        raise LemmaspaceError(f"A corpus can hold {np.iinfo(_ROW).max:,} tokens. Parse these files as several.")
    np.save(folder / "document.npy", sentences["document"].to_numpy())
    np.save(folder / "starts.npy", starts)
    links = sum(pq.read_metadata(whole.corpus.path / "links" / name).num_rows for name in whole.names)
    with (
        _array_file(folder / "parent.npy", int(starts[-1]), _ROW) as parents,
        _array_file(folder / "links-head.npy", links, _ROW) as heads,
        _array_file(folder / "links-dependent.npy", links, _ROW) as dependents,
    ):
        before = 0
        for part in whole.corpus.parts():
            parents(np.where(part.parent >= 0, part.parent + before, part.parent))
            heads(part.links.head + before)
            dependents(part.links.dependent + before)
            before += part.starts[-1]


def _write_text(folder: Path, whole: Part, table: str, name: str) -> None:
    numbers = {"": 0}
    pieces = []
    for part_name in whole.names:
        column = Coded.from_arrow(whole.corpus.files.table(f"{table}/{part_name}", [name])[name])
        codes = [numbers.setdefault(value, len(numbers)) for value in column.values]
        pieces.append(np.array(codes, _narrowest(numbers))[column.codes])
    with _array_file(folder / f"{table}-{name}.npy", sum(map(len, pieces)), _narrowest(numbers)) as append:
        for piece in pieces:
            append(piece)
    pq.write_table(pa.table({"value": list(numbers)}), folder / f"{table}-{name}.parquet", use_dictionary=False)


def _narrowest(values: Sized) -> np.dtype:
    """Signed, and with room for one more value."""
    return np.min_scalar_type(-len(values) - 1)


@contextmanager
def _array_file(path: Path, length: int, dtype: np.dtype) -> Iterator[Callable[[np.ndarray], int]]:
    """A NumPy file that is written a piece at a time, through the function that this yields."""
    with path.open("wb") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": dtype.str, "fortran_order": False, "shape": (length,)})
        yield lambda piece: file.write(piece.astype(dtype, copy=False).data)
