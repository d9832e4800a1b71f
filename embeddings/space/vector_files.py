"""Reading the files of vectors that other tools write."""

import gzip
import pickle
import re
import struct
import zlib
from collections.abc import Iterator
from io import BufferedIOBase
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lemmaspace.treebanks.support.errors import LemmaspaceError

_GZIP, _PICKLE, _FASTTEXT = b"\x1f\x8b", b"\x80", struct.pack("<i", 793712314)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_HEADER = re.compile(rb"\s*(\d+)[ \t,;]+(\d+)[\s,;]*")
_NUMBER_AT_LINE_END = re.compile(rb"[ \t,;][-+]?[\d.][-+\d.eE]*[ \t,;]*[\r\n]")
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_LONGEST_KEY = 1 << 16


class Vectors(NamedTuple):
    keys: list[str]
    """Empty for a key that its writer cut off in the middle of a letter, as word2vec does with long ones."""
    matrix: np.ndarray


def read_vector_file(path: Path, trust_pickle: bool) -> Vectors:
    """The kind is told from the content. Errors do not name the file."""
    with path.open("rb") as raw:
        is_compressed = raw.read(2) == _GZIP
    try:
        with gzip.open(path) if is_compressed else path.open("rb") as file:
            start = file.read(4)
            file.seek(0)
            if start == _FASTTEXT or start.startswith(_PICKLE):
                return _through_gensim(path, start == _FASTTEXT, trust_pickle)
            return _word2vec(file)
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise LemmaspaceError("the compressed file is cut short or damaged.") from None


def _through_gensim(path: Path, is_fasttext: bool, trust_pickle: bool) -> Vectors:
    if not (is_fasttext or trust_pickle):
        raise LemmaspaceError(
            "it is a pickle, as gensim's save() writes, and opening one can run any code. "
            "If you trust its maker, add --trust-pickle."
        )
    from gensim.models import KeyedVectors
    from gensim.models.fasttext import load_facebook_vectors

    name = str(path.resolve())  # gensim would fetch anything that looks like an address.
    try:
        loaded: Any = load_facebook_vectors(name) if is_fasttext else KeyedVectors.load(name)
        vectors = getattr(loaded, "wv", loaded)
        return Vectors([str(key) for key in vectors.index_to_key], vectors.vectors)
    except NotImplementedError:
        raise LemmaspaceError("it is a supervised or quantised fastText model. Use its .vec file.") from None
    except (ValueError, EOFError, AssertionError, AttributeError, MemoryError, struct.error, pickle.UnpicklingError):
        raise LemmaspaceError(f"it is not a whole {'fastText' if is_fasttext else 'gensim'} model.") from None


def _word2vec(file: BufferedIOBase) -> Vectors:
    header = _HEADER.fullmatch(file.readline(_LONGEST_KEY).removeprefix(_BYTE_ORDER_MARK))
    if header is None:
        file.seek(0)
        keys, rows = _text_rows(_lines(file, 1), None)
    else:
        count, width, body = int(header[1]), int(header[2]), file.tell()
        start = file.read(_LONGEST_KEY) + b"\n"
        file.seek(body)
        is_text = _NUMBER_AT_LINE_END.search(start) and not _CONTROL_BYTE.search(start)
        keys, rows = _text_rows(_lines(file, 2), width) if is_text else _binary_rows(file, width)
        if len(keys) != count:
            raise LemmaspaceError(f"its first line promises {count:,} vectors, but it has {len(keys):,}.")
    if not keys or not len(rows[0]):
        raise LemmaspaceError("it holds no vector.")
    return Vectors(keys, np.stack(rows))


def _binary_rows(file: BufferedIOBase, width: int) -> tuple[list[str], list[np.ndarray]]:
    keys: list[str] = []
    rows: list[np.ndarray] = []
    while True:
        key = bytearray()
        while (byte := file.read(1)) not in (b" ", b"") and len(key) < _LONGEST_KEY:
            key += byte
        if not byte and not key.strip():
            return keys, rows
        numbers = file.read(4 * min(width, _LONGEST_KEY))
        if len(numbers) < 4 * width:
            raise LemmaspaceError(f"vector {len(keys) + 1:,} is cut short, or is not {width:,} numbers.")
        keys.append(_key(bytes(key), f"vector {len(keys) + 1:,}"))
        rows.append(np.frombuffer(numbers, "<f4"))


def _lines(file: BufferedIOBase, first: int) -> Iterator[tuple[int, bytes]]:
    lines = (line for block in file for line in block.removeprefix(_BYTE_ORDER_MARK).splitlines())
    return ((number, line) for number, line in enumerate(lines, first) if line.strip(b" \t,;"))


def _text_rows(lines: Iterator[tuple[int, bytes]], width: int | None) -> tuple[list[str], list[np.ndarray]]:
    """A word and its numbers on each line. Without word2vec's header, a table may have headings instead."""
    keys: list[str] = []
    rows: list[np.ndarray] = []
    opening = [line for _, line in zip(range(2), lines, strict=False)]
    if not opening:
        return keys, rows
    if b"\0" in opening[0][1]:
        raise LemmaspaceError("it is neither UTF-8 text nor word2vec's or fastText's binary format.")
    separator = _separator(opening[-1][1])
    if width is None:
        if len(opening) == 2 and _is_heading(_cells(opening[0][1], separator)[1:]):
            del opening[0]
        width = len(_cells(opening[0][1], separator)) - 1
    for number, line in chain(opening, lines):
        cells = _cells(line, separator)
        key, numbers = cells[: len(cells) - width], cells[len(cells) - width :]
        try:
            if len(cells) <= width or not width or (len(key) > 1 and _is_number(key[-1])):
                raise ValueError
            rows.append(np.array(numbers, np.float32))
        except ValueError:
            expected = f"{width:,} numbers" if width else "its numbers"
            raise LemmaspaceError(f"line {number:,} is not a word and {expected} (with decimal points).") from None
        keys.append(_key(b" ".join(key), f"line {number:,}"))
    return keys, rows


def _separator(line: bytes) -> bytes | None:
    """The first that cuts the line into a word and numbers. None is any run of spaces and tabs."""
    for separator in (b"\t", b";", b","):
        cells = _cells(line, separator)
        if len(cells) > 1 and all(map(_is_number, cells[1:])):
            return separator
    return None


def _cells(line: bytes, separator: bytes | None) -> list[bytes]:
    cells = line.rstrip(b" \t" + (separator or b"")).split(separator)
    return [cell.strip(b' "') for cell in cells] if b'"' in line else cells


def _is_heading(cells: list[bytes]) -> bool:
    """Names, as R and spreadsheets write, or pandas's 0, 1, 2."""
    counting = len(cells) > 2 and cells == [b"%d" % number for number in range(len(cells))]
    return counting or not any(map(_is_number, cells))


def _is_number(cell: bytes) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def _key(content: bytes, where: str) -> str:
    try:
        return content.decode("utf-8").strip()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            return ""
        raise LemmaspaceError(f"the word of {where} is not UTF-8. Save the file as UTF-8.") from None
