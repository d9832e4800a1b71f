"""Token attributes of well-formed XML as Arrow columns, without a Python object for each.

Asking lxml or expat for them makes some twenty strings a token, and takes several times as long as this.
"""

import html
import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.support.runtime import helper, kernel

_ATTRIBUTE = re.compile(r"""([^\s=<]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_SPACE, _OPEN, _CLOSE, _SLASH, _EQUALS, _QUESTION_MARK = b" <>/=?"
_DOUBLE_QUOTE, _SINGLE_QUOTE = b"\"'"


def attributes_of(tag: bytes) -> dict[str, str]:
    """All attributes of one start tag."""
    return {name: unescape(double or single) for name, double, single in _ATTRIBUTE.findall(tag.decode())}


def unescape(text: str) -> str:
    return html.unescape(text) if "&" in text else text


def attribute_columns(
    xml: bytes, spans: np.ndarray, element: bytes, names: Sequence[str]
) -> tuple[np.ndarray, list[pa.Array]]:
    """How many `element`s each span of `xml` holds, and a column for each of their attributes in `names`.

    The spans must hold whole tags, and no comment, CDATA section or processing instruction.
    """
    data = np.frombuffer(xml, np.uint8)
    encoded = [element, *(name.encode() for name in names)]
    name_bounds = np.cumsum([0, *map(len, encoded)])
    counts, found = _find_values(data, spans, np.frombuffer(b"".join(encoded), np.uint8), name_bounds, xml.count(b"<"))
    columns = []
    for starts, ends in found[:, :, : counts.sum()]:
        offsets, text = _gather(data, starts, ends)
        present = pa.py_buffer(np.packbits(starts > 0, bitorder="little"))
        column = pa.StringArray.from_buffers(len(starts), pa.py_buffer(offsets), pa.py_buffer(text), present)
        if (text == ord("&")).any():
            escaped = pc.match_substring(column, "&").fill_null(False)
            plain = pa.array([unescape(value) for value in column.filter(escaped).to_pylist()], pa.string())
            column = pc.replace_with_mask(column, escaped, plain)
        columns.append(column)
    return counts, columns


@kernel
def _find_values(
    data: np.ndarray, spans: np.ndarray, names: np.ndarray, name_bounds: np.ndarray, most_tokens: int
) -> tuple[np.ndarray, np.ndarray]:
    """Name 0 is the element's; `found[n - 1, :, token]` is where the value of attribute n starts and ends."""
    counts = np.zeros(len(spans), np.int64)
    found = np.zeros((len(name_bounds) - 2, 2, most_tokens), np.int64)
    token = 0
    for span in range(len(spans)):
        at, end = spans[span]
        while at < end:
            at += 1
            if data[at - 1] != _OPEN:
                continue
            start = at
            while at < end and data[at] > _SPACE and data[at] != _CLOSE and data[at] != _SLASH:
                at += 1
            if _which_name(data, start, at, names, name_bounds) != 0:
                continue
            while at < end and data[at] != _CLOSE:
                if data[at] <= _SPACE or data[at] == _SLASH:
                    at += 1
                    continue
                start = at
                while at < end and data[at] > _SPACE and data[at] != _EQUALS:
                    at += 1
                name = _which_name(data, start, at, names, name_bounds)
                while at < end and data[at] != _DOUBLE_QUOTE and data[at] != _SINGLE_QUOTE:
                    at += 1
                start = at = at + 1
                while at < end and data[at] != data[start - 1]:
                    at += 1
                if name > 0 and at < end:
                    found[name - 1, 0, token], found[name - 1, 1, token] = start, at
                at += 1
            counts[span] += 1
            token += 1
    return counts, found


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


@kernel
def nesting(data: np.ndarray, depth: int) -> tuple[int, int]:
    """How deep elements go in a block that starts at `depth`, and the depth at its end."""
    deepest = depth
    for at in range(len(data) - 1):
        if data[at] == _OPEN:
            depth += -1 if data[at + 1] == _SLASH else data[at + 1] > _QUESTION_MARK
            deepest = max(deepest, depth)
        elif data[at] == _SLASH and data[at + 1] == _CLOSE:
            depth -= 1
    return deepest, depth


@kernel
def _gather(data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    offsets = np.zeros(len(starts) + 1, np.int32)
    for row in range(len(starts)):
        offsets[row + 1] = offsets[row] + ends[row] - starts[row]
    text = np.empty(offsets[-1], np.uint8)
    for row in range(len(starts)):
        for offset in range(ends[row] - starts[row]):
            text[offsets[row] + offset] = max(data[starts[row] + offset], _SPACE)  # XML reads a line end as a space.
    return offsets, text
