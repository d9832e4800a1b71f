"""An XML file as blocks of UTF-8 that lxml has found well-formed."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
from lxml import etree

from lemmaspace.treebanks.support.errors import LemmaspaceError

_BLOCK_BYTES = 8 << 20
_SAFE: dict[str, Any] = {"resolve_entities": False, "load_dtd": False, "no_network": True, "huge_tree": False}
_PLAIN_PROLOG = re.compile(
    rb"""(?:\xef\xbb\xbf)?(?:<\?xml(?![^>]*encoding\s*=\s*["'](?!(?i:utf-8)["']))[^>]*>)?(?>\s+|<!--.*?-->)*+(?=<\w)""",
    re.DOTALL,
)
_VALUE = re.compile(rb'( \w+=")(.{0,200}?)(?="(?: \w+="|/>))')


class _NoEvents:
    """A parser target that wants nothing, so that libxml2 only checks."""

    def close(self) -> None:
        pass


def checked_blocks(path: Path) -> tuple[Iterator[bytes], bool]:
    """Blocks from the root element on, and whether the attribute values that GLAUx leaves raw had to be escaped.

    The whole file is checked before any of it is given out, since libxml2 may notice a fault only at the end.
    """
    try:
        try:
            return _checked(path, repair=False), False
        except etree.XMLSyntaxError:
            return _checked(path, repair=True), True
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? (use XML_PARSE_HUGE.*|line \d+, column \d+$)", "", error.msg).strip()
        problem = f"the file is cut short or is not well-formed XML ({cause})"
        raise LemmaspaceError(f"{path}, line {max(error.lineno or 1, 1)}: {problem}.") from None


def _checked(path: Path, repair: bool) -> Iterator[bytes]:
    blocks = _blocks(path, repair)
    first = next(blocks, b"")
    prolog = _PLAIN_PROLOG.match(first)
    if prolog is None:
        return iter([_as_plain_utf8(path, b"".join([first, *blocks]))])
    parser = etree.XMLParser(target=_NoEvents(), **_SAFE)
    for block in chain([first], blocks):
        parser.feed(block)
    parser.close()
    return chain([first[prolog.end() :]], islice(_blocks(path, repair), 1, None) if block is not first else ())


def _blocks(path: Path, repair: bool) -> Iterator[bytes]:
    with path.open("rb") as file:
        block = file.read(_BLOCK_BYTES)
        if re.match(rb"\s+<\?xml", block):
            block = block.lstrip()
        while block := block + file.readline(_BLOCK_BYTES):
            yield _with_values_escaped(block) if repair else block
            block = file.read(_BLOCK_BYTES)


def _as_plain_utf8(path: Path, content: bytes) -> bytes:
    """lxml reads any other encoding or prolog, and writes the same elements without them."""
    root = etree.fromstring(content, etree.XMLParser(**_SAFE))
    doctype = root.getroottree().docinfo.internalDTD
    if doctype is not None and doctype.entities():
        raise LemmaspaceError(f"{path}, line 1: the file declares XML entities, which are not allowed.")
    return bytes(etree.tostring(root, encoding="utf-8"))


def _with_values_escaped(block: bytes) -> bytes:
    """GLAUx has a word on each line, so a faulty one has a stray quotation mark, bracket or ampersand."""
    data = np.frombuffer(block, np.uint8)
    bounds = np.concatenate([[0], np.flatnonzero(data == ord("\n")) + 1, [len(data)]])
    quotes, equals, brackets, ampersands = (
        np.diff(np.searchsorted(np.flatnonzero(data == mark), bounds)) for mark in b'"=<&'
    )
    pieces, done = [], 0
    for line in np.flatnonzero((quotes != 2 * equals) | (brackets > 1) | (ampersands > 0)):
        start, end = bounds[line], bounds[line + 1]
        if block[start:end].lstrip().startswith(b"<word "):
            pieces += [block[done:start], _VALUE.sub(_escape, block[start:end])]
            done = end
    return b"".join([*pieces, block[done:]])


def _escape(value: re.Match[bytes]) -> bytes:
    text = re.sub(rb"&(?!#?\w+;)", b"&amp;", value[2])
    return value[1] + text.replace(b'"', b"&quot;").replace(b"<", b"&lt;")
