"""A user's own table of authors, titles, genres and dates, with a row for each file."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import pandas as pd

from lemmaspace.treebanks.building.pieces import FileNote
from lemmaspace.treebanks.corpus.documents import identify
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.tables import read_rows, under_header

ROW_UNUSED, COLUMN_UNUSED = "metadata row unused", "metadata column unused"

_COLUMNS = {
    "file": ("file", "filename", "path"),
    "work": ("work",),
    "author": ("author",),
    "title": ("title",),
    "genre": ("genre",),
    "date": ("date", "year"),
    "date_from": ("datefrom", "from"),
    "date_to": ("dateto", "to"),
}
_YEAR = re.compile(r"'?(?P<minus>[-−–])?\s*(?P<digits>\d{1,4})(?:\.0+)?\s*(?:(?P<before>BCE?)|CE|AD)?", re.IGNORECASE)


class _Row(NamedTuple):
    line: int
    file: str
    work: str
    values: dict[str, Any]
    """For the columns of `documents` that the row fills."""


class MetadataTable:
    def __init__(self, path: Path) -> None:
        self.path = path
        rows = read_rows(path)
        named = under_header(rows, _COLUMNS, required=["file"]) or under_header(rows, _COLUMNS, required=["work"])
        if not named:
            raise LemmaspaceError(
                f"{path} is no table of metadata. It needs a header with `file` and any of author, title, genre "
                "and date, and a row for each file."
            )
        header = rows[-len(named) - 1].cells
        for line, cells in rows[-len(named) :]:
            if any(cells[len(header) :]):
                raise LemmaspaceError(
                    f"{path}, line {line}: there are more cells than headings. Quote a cell's commas."
                )
        known = {alias for aliases in _COLUMNS.values() for alias in aliases}
        self._unused_columns = [cell for cell in header if cell and re.sub(r"[\W_]", "", cell.casefold()) not in known]
        self._rows = [self._read_row(line, cells) for line, cells in named]
        if not any(row.values for row in self._rows):
            raise LemmaspaceError(
                f"{path} gives no author, title, genre or date. Its headings are: {', '.join(header)}."
            )

    def apply(self, documents: pd.DataFrame) -> tuple[pd.DataFrame, list[FileNote]]:
        """The documents with every filled cell in place, and notes on the rows and columns that did nothing."""
        finder = _Finder(documents)
        changes: dict[str, dict[int, Any]] = defaultdict(dict)
        unused = []
        for row in self._rows:
            found = finder.documents(row, self._where(row.line))
            if not found:
                unused.append(FileNote(self.path.name, ROW_UNUSED, row.file or row.work))
            for column, value in row.values.items():
                for document in found:
                    if changes[column].setdefault(document, value) != value:
                        raise LemmaspaceError(
                            f"{self._where(row.line)}: {row.file or row.work} has two values for "
                            f"{column.partition('_')[0]}, {changes[column][document]} and {value}."
                        )
        if len(unused) == len(self._rows):
            raise LemmaspaceError(
                f"No row of {self.path} names a file that was read: it has {unused[0].value!r}, and the files have "
                f"names such as {documents['file'].iloc[0]!r}."
            )
        documents = documents.copy()
        for column, values in changes.items():
            before = documents[column].copy()
            documents.loc[list(values), column] = list(values.values())
            if f"{column}_alias" in documents:
                documents.loc[documents[column] != before, f"{column}_alias"] = ""
        return documents, [*unused, *(FileNote(self.path.name, COLUMN_UNUSED, name) for name in self._unused_columns)]

    def _read_row(self, line: int, cells: dict[str, str]) -> _Row:
        values: dict[str, Any] = {
            name: " ".join(cells[name].split()) for name in ("author", "title", "genre") if cells[name]
        }
        if date := cells["date"] or "..".join(filter(None, [cells["date_from"], cells["date_to"]])):
            years = [_YEAR.fullmatch(end.strip()) for end in re.split(r"\.\.|…", date, maxsplit=1)]
            signed = [int(each["digits"]) * (-1 if each["minus"] or each["before"] else 1) for each in years if each]
            if not all(years) or signed[0] > signed[-1]:
                raise LemmaspaceError(
                    f"{self._where(line)}: {date!r} is no date. Write a year, negative for BCE, or FROM..TO with the "
                    "earlier year first: -399 or -430..-420."
                )
            values.update(date_from=signed[0], date_to=signed[-1])
        return _Row(line, cells["file"], identify(cells["work"]).work or cells["work"], values)

    def _where(self, line: int) -> str:
        return f"{self.path}, line {line}"


class _Finder:
    """Finds a file by its name, with as much of its path as is given, and failing that by its name less the suffix."""

    def __init__(self, documents: pd.DataFrame) -> None:
        self._works = documents["work"].tolist()
        self._of_file, self._of_work = (documents.groupby(column).indices for column in ("file", "work"))
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        for file in map(str, self._of_file):
            self._by_name[_path(file).name].append(file)
            self._by_stem[_path(file).stem].append(file)

    def documents(self, row: _Row, where: str) -> list[int]:
        if not row.file:
            return list(self._of_work.get(row.work, ())) if row.work else []
        files = self._files(_path(row.file))
        if len(files) > 1:
            raise LemmaspaceError(f"{where}: {row.file} may be {files[0]} or {files[1]}. Give more of its path.")
        return [each for file in files for each in self._of_file[file] if row.work in ("", self._works[each])]

    def _files(self, wanted: PurePosixPath) -> list[str]:
        # Plain text reaches the corpus as the CoNLL-U that `tag` made of it.
        for files in (self._by_name.get(wanted.name), self._by_stem.get(wanted.name), self._by_stem.get(wanted.stem)):
            if found := [file for file in files or () if _same_folder(wanted, _path(file))]:
                return found
        return []


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", name).casefold().replace("\\", "/"))


def _same_folder(first: PurePosixPath, second: PurePosixPath) -> bool:
    """As far up as both paths go."""
    folders = zip(reversed(first.parent.parts), reversed(second.parent.parts), strict=False)
    return all(left == right for left, right in folders if left != "..")
