"""The tags and attributes of well-formed XML as columns, without a Python object for each.

Asking lxml or expat for them makes some twenty strings a token, and takes several times as long as this.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.support.runtime import helper, kernel

_ATTRIBUTE = re.compile(r"""([^\s=<]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_REFERENCE = re.compile(r"&(?:#x([0-9a-fA-F]+)|#([0-9]+)|(\w+));")
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_MARKUP_OR_TEXT = re.compile(
    r"""<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(.*?)\]\]>|<(?:[^>"']|"[^"]*"|'[^']*')*+>|([^<]+)""", re.DOTALL
)
_TO_SPACES = bytes.maketrans(b"\t\r\n", b"   ")
_SPACE, _OPEN, _CLOSE, _SLASH, _EQUALS, _QUESTION_MARK, _BANG, _DASH, _BRACKET = b" <>/=?!-]"
_DOUBLE_QUOTE, _SINGLE_QUOTE, _RETURN, _LINE_FEED = b"\"'\r\n"


class Tags(NamedTuple):
    """Start and end tags in order. An empty element, `<a/>`, is one tag that both opens and closes."""

    element: np.ndarray
    """The place of its name among those asked for, or -1."""
    start: np.ndarray
    end: np.ndarray
    opens: np.ndarray
    closes: np.ndarray


def find_tags(xml: bytes, elements: Sequence[str]) -> Tags:
    """Every whole tag of a piece of a document that starts outside any markup."""
    data = np.frombuffer(xml, np.uint8)
    element, start, end = _find_tags(data, *_packed(tuple(elements)), np.count_nonzero(data == _OPEN))
    end_tag = data[start + 1] == _SLASH
    return Tags(element, start, end, ~end_tag, end_tag | (data[end - 2] == _SLASH))


def attribute_columns(xml: bytes, starts: np.ndarray, names: Sequence[str]) -> list[pa.Array]:
    """A column for each attribute in `names`, with a row for the start tag at each of `starts`."""
    data = np.frombuffer(xml, np.uint8)
    columns = []
    for value_starts, value_ends in _find_values(data, starts, *_packed(tuple(names))):
        offsets, text = _gather(data, value_starts, value_ends)
        present = pa.py_buffer(np.packbits(value_starts > 0, bitorder="little"))
        column = pa.StringArray.from_buffers(len(starts), pa.py_buffer(offsets), pa.py_buffer(text), present)
        if b"&" in text.tobytes():
            escaped = pc.match_substring(column, "&").fill_null(False)
            plain = pa.array([_unescape(value) for value in column.filter(escaped).to_pylist()], pa.string())
            column = pc.replace_with_mask(column, escaped, plain)
        columns.append(column)
    return columns


def attributes_of(tag: bytes) -> dict[str, str]:
    """All attributes of one start tag."""
    text = tag.replace(b"\r\n", b" ").translate(_TO_SPACES).decode()
    values = {name: double or single for name, double, single in _ATTRIBUTE.findall(text)}
    return {name: _unescape(value) for name, value in values.items()} if "&" in text else values


def text_of(content: bytes) -> str:
    """The text of an element's content, on one line."""
    pieces = (literal or _unescape(text) for literal, text in _MARKUP_OR_TEXT.findall(content.decode()))
    return " ".join("".join(pieces).split())


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    hexadecimal, decimal, name = reference.groups()
    return _ENTITIES[name] if name else chr(int(hexadecimal, 16) if hexadecimal else int(decimal.lstrip("0")))


@cache
def _packed(names: tuple[str, ...]) -> tuple[np.ndarray, np.ndarray]:
    encoded = [name.encode() for name in names]
    return np.frombuffer(b"".join(encoded), np.uint8), np.cumsum([0, *map(len, encoded)])


@kernel
def _find_tags(data: np.ndarray, names: np.ndarray, name_bounds: np.ndarray, most: int) -> np.ndarray:
    """Three rows: which name each tag has, where it starts, and where it ends."""
    found = np.empty((3, most), np.int64)
    count, at, size = 0, 0, len(data)
    while at + 2 < size:
        if data[at] != _OPEN:
            at = _next(data, at, _OPEN)
        elif data[at + 1] == _QUESTION_MARK:
            at = _past(data, at + 2, _QUESTION_MARK, 1)
        elif data[at + 1] == _BANG:
            at = _past(data, at + 4, _DASH if data[at + 2] == _DASH else _BRACKET, 2)
        else:
            start = at
            name = at = at + 1 + (data[at + 1] == _SLASH)
            while at < size and data[at] > _SPACE and data[at] != _CLOSE and data[at] != _SLASH:
                at += 1
            element = _which_name(data, name, at, names, name_bounds)
            while at < size and data[np.uint64(at)] != _CLOSE:
                byte = data[np.uint64(at)]
                at = 1 + (_next(data, at + 1, byte) if byte in (_DOUBLE_QUOTE, _SINGLE_QUOTE) else at)
            if at < size:
                found[0, count], found[1, count], found[2, count] = element, start, at + 1
                count += 1
    return found[:, :count]


@kernel
def _find_values(data: np.ndarray, starts: np.ndarray, names: np.ndarray, name_bounds: np.ndarray) -> np.ndarray:
    """`found[n, :, tag]` is where the value of attribute n starts and ends; 0 if the tag has none."""
    found = np.zeros((len(name_bounds) - 1, 2, len(starts)), np.int32)
    for tag in range(len(starts)):
        at = starts[tag]
        while data[at] > _SPACE and data[at] != _CLOSE:
            at += 1
        while data[at] != _CLOSE:
            if data[at] <= _SPACE or data[at] == _SLASH:
                at += 1
                continue
            start = at
            while data[np.uint64(at)] > _SPACE and data[np.uint64(at)] != _EQUALS:
                at += 1
            name = _which_name(data, start, at, names, name_bounds)
            while data[at] != _DOUBLE_QUOTE and data[at] != _SINGLE_QUOTE:
                at += 1
            end = _next(data, at + 1, data[at])
            if name >= 0:
                found[name, 0, tag], found[name, 1, tag] = at + 1, end
            at = end + 1
    return found


@kernel
def _gather(data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The values end to end. XML reads a tab or any line end in one as a space."""
    offsets = np.zeros(len(starts) + 1, np.int32)
    text = np.empty(ends.sum() - starts.sum(), np.uint8)
    size = 0
    for row in range(len(starts)):
        for at in range(starts[row], ends[row]):
            if data[at] != _LINE_FEED or data[at - 1] != _RETURN:
                text[size] = max(data[at], _SPACE)
                size += 1
        offsets[row + 1] = size
    return offsets, text[:size]


@helper
def _next(data: np.ndarray, at: int, byte: int) -> int:
    while at < len(data) and data[np.uint64(at)] != byte:  # Unsigned, an index needs no test for being negative.
        at += 1
    return at


@helper
def _past(data: np.ndarray, at: int, byte: int, times: int) -> int:
    """The end of a comment, CDATA section or processing instruction: `byte` so many times, and then `>`."""
    at = _next(data, at + times, _CLOSE)
    while at < len(data) and (data[at - 1] != byte or data[at - times] != byte):
        at = _next(data, at + 1, _CLOSE)
    return at + 1


@helper
def _which_name(data: np.ndarray, start: int, end: int, names: np.ndarray, name_bounds: np.ndarray) -> int:
    for name in range(len(name_bounds) - 1):
        if name_bounds[name + 1] - name_bounds[name] == end - start:
            same = 0
            while same < end - start and data[start + same] == names[name_bounds[name] + same]:
                same += 1
            if same == end - start:
                return name
    return -1
