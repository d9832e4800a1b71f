"""Text, word lists and tables as people save them, and CSV that spreadsheets keep as text."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike

if TYPE_CHECKING:
    import pandas as pd

HEADER_ROWS = 10
"""A header is looked for in so many rows at the top of a table."""

_SEPARATORS = "\t;,"
_LIST_WORD = re.compile(rf"[^\s{_SEPARATORS}]+")
_WORD_HEADERS = {"lemma", "lemmas", "lemmata", "word", "words", "stopword", "stopwords", "stop word", "stop words"}


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_text(path: PathLike) -> str:
    return decode_text(Path(path).read_bytes(), str(path))


def decode_text(content: bytes, origin: str) -> str:
    """UTF-8 as text in NFC, with `\\n` for every kind of line end."""
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise LemmaspaceError(
            f"{origin}, line {line}: the file is not UTF-8 text. Save it as UTF-8; in a spreadsheet, as “CSV UTF-8”."
        ) from None
    return unicodedata.normalize("NFC", text).replace("\0", "")


def read_rows(path: PathLike, keep_comments: bool = False) -> list[Row]:
    return split_rows(read_text(path), str(path), keep_comments)


def split_rows(text: str, origin: str, keep_comments: bool = False) -> list[Row]:
    """The rows of a comma-, semicolon- or tab-separated table, less empty rows and `#` comments."""
    lines = text.split("\n")
    start = [line for line in lines[:2000] if not line.startswith("#")]
    separator = max(_SEPARATORS, key=lambda candidate: sum(candidate in line for line in start))
    rows, numbered = [], enumerate(lines, start=1)
    for number, line in numbered:
        cells = line.split(separator)
        if '"' in line and not line.startswith("#"):
            # Tab-separated files often have no quoting at all, so there a quotation mark must never swallow a row.
            following = () if separator == "\t" else (each for _, each in numbered)
            record = (each.rstrip(" ") + "\n" for each in chain([line], following))
            try:
                cells = next(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error:
                if separator != "\t":
                    raise LemmaspaceError(f"{origin}, line {number}: a quotation mark is not closed.") from None
        cells = [cell.strip() for cell in cells]
        if any(cells) and not cells[0].lower().startswith("sep=" if keep_comments else ("sep=", "#")):
            rows.append(Row(number, cells))
    return rows


def under_header(
    rows: list[Row], columns: Mapping[str, Sequence[str]], required: Sequence[str]
) -> list[tuple[int, dict[str, str]]] | None:
    """The line and named cells of each row below the header, or None if no early row is the header.

    `columns` gives the headings that each column may have. Rows above the header are titles.
    """
    for at, (_, cells) in enumerate(rows[:HEADER_ROWS]):
        headings = [plain_heading(cell) for cell in cells]
        places = {
            name: next((headings.index(alias) for alias in aliases if alias in headings), None)
            for name, aliases in columns.items()
        }
        if all(places[name] is not None for name in required):
            return [
                (line, {name: _cell(cells, place) for name, place in places.items()}) for line, cells in rows[at + 1 :]
            ]
    return None


def plain_heading(cell: str) -> str:
    """A heading's letters and digits in lower case, so that `Word 1` is `word1`."""
    return "".join(filter(str.isalnum, cell.casefold()))


def without_titles(rows: list[Row]) -> list[Row]:
    """The rows of a table that has no header, from the first that fills two cells."""
    first = next((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows))
    return rows[first:]


def read_word_list(path: PathLike) -> list[str]:
    """The column headed `lemma` or `word` or, with no such header, every word of every line up to a `#`."""
    rows = read_rows(path)
    # An English list may hold "word" itself, so only a row at the top, or under titles, is a header.
    for at, (_, cells) in enumerate(rows[:HEADER_ROWS]):
        for place, cell in enumerate(cells):
            if cell.casefold() in _WORD_HEADERS:
                return [word for row in rows[at + 1 :] if (word := _cell(row.cells, place))]
        if " " not in cells[0]:
            break
    return [word for row in rows for word in _LIST_WORD.findall(" ".join(row.cells).partition(" #")[0])]


def to_csv(table: pd.DataFrame, separator: str = ",", header: bool = True) -> str:
    """CSV in which text that a spreadsheet would run as a formula is kept as text by a leading apostrophe."""
    safe = table.copy()
    for name in table.select_dtypes(exclude=["number", "bool"]):
        text = table[name].astype("string")
        safe[name] = text.mask(text.str.match("[-=+@\t\r]", na=False), "'" + text)
    return str(safe.to_csv(index=False, sep=separator, header=header, lineterminator="\n", float_format="%.6g"))


def write_csv(table: pd.DataFrame, path: Path, separator: str = ",", header: bool = True) -> None:
    path.write_text(to_csv(table, separator, header), encoding="utf-8", newline="")


def write_for_programs(table: pd.DataFrame, path: Path, header: bool = True) -> None:
    """Tab-separated cells exactly as they are, for programs that split at tabs and know no quoting."""
    table.to_csv(
        path, sep="\t", header=header, index=False, quoting=csv.QUOTE_NONE, lineterminator="\n", float_format="%.6g"
    )


def _cell(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""
