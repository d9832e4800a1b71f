"""XML as lxml reads it: a whole tree, or blocks of UTF-8 that it has found well-formed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
from lxml import etree

from lemmaspace.treebanks.support.errors import LemmaspaceError

_BLOCK_BYTES = 8 << 20
_SAFE: dict[str, Any] = {"resolve_entities": False, "no_network": True, "huge_tree": False}
_PLAIN_PROLOG = re.compile(
    rb"""(?:\xef\xbb\xbf)?(?:<\?xml(?![^>]*encoding\s*=\s*["'](?!(?i:utf-8)["']))[^>]*>)?(?>\s+|<!--.*?-->)*+(?=<\w)""",
    re.DOTALL,
)
_VALUE = re.compile(rb'( \w+=")(.{0,200}?)(?="(?: \w+="|/>))')


class _NoEvents:
    """A parser target that wants nothing, so that libxml2 only checks."""

    def close(self) -> None:
        pass


class _NothingOutside(etree.Resolver):
    """Makes every external DTD empty, so that no other file is ever opened."""

    def resolve(self, url: str | None, public_id: str | None, context: Any, /) -> Any:
        return self.resolve_string(" ", context)


def root_name(path: Path) -> str:
    """The name of the root element, without its namespace; "" if the file does not start as XML."""
    with path.open("rb") as file:
        start = _without_leading_space(file.read(1 << 16))
    parser = etree.XMLPullParser(["start"], **_SAFE)
    with suppress(etree.XMLSyntaxError):
        parser.feed(start)
    return next((re.split("[}:]", element.tag)[-1] for _, element in parser.read_events()), "")


def read_tree(path: Path) -> etree._Element:
    with _naming_faults(path):
        return _tree(_without_leading_space(path.read_bytes()))


def checked_blocks(path: Path) -> tuple[Iterator[bytes], bool]:
    """Blocks from the root element on, and whether the attribute values that GLAUx leaves raw had to be escaped.

    The whole file is checked before any of it is given out, since libxml2 may notice a fault only at the end.
    """
    with _naming_faults(path):
        try:
            return _checked(path, repair=False), False
        except etree.XMLSyntaxError:
            return _checked(path, repair=True), True


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? (use XML_PARSE_HUGE.*|see xmlCtxt.*|line \d+, column \d+$)", "", error.msg).strip()
        problem = f"the file is cut short or is not well-formed XML ({cause})"
        if re.match("Entity .* not defined", cause):
            problem = f"{cause}, and no DTD outside the file is read. Write the character in place of the entity"
        raise LemmaspaceError(f"{path}, line {max(error.lineno or 1, 1)}: {problem}.") from None


def _checked(path: Path, repair: bool) -> Iterator[bytes]:
    blocks = _blocks(path, repair)
    first = next(blocks, b"")
    prolog = _PLAIN_PROLOG.match(first)
    if prolog is None:
        # lxml reads any other encoding or prolog, and writes the same elements without them.
        return iter([etree.tostring(_tree(b"".join([first, *blocks])), encoding="utf-8")])
    parser = etree.XMLParser(target=_NoEvents(), **_SAFE)
    for block in chain([first], blocks):
        parser.feed(block)
    parser.close()
    _raise_first(parser.feed_error_log.filter_from_errors())  # With a target, an undeclared prefix is only logged.
    return chain([first[prolog.end() :]], islice(_blocks(path, repair), 1, None) if block is not first else ())


def _blocks(path: Path, repair: bool) -> Iterator[bytes]:
    with path.open("rb") as file:
        block = _without_leading_space(file.read(_BLOCK_BYTES))
        while block := block + file.readline(_BLOCK_BYTES):
            yield _with_values_escaped(block) if repair else block
            block = file.read(_BLOCK_BYTES)


def _without_leading_space(start: bytes) -> bytes:
    return start.lstrip() if re.match(rb"\s+<\?xml", start) else start


def _tree(content: bytes) -> etree._Element:
    parser = etree.XMLParser(attribute_defaults=True, **_SAFE | {"resolve_entities": "internal"})
    parser.resolvers.add(_NothingOutside())
    root = etree.fromstring(content, parser)
    # Where a DTD might have declared it, libxml2 may only log an unknown entity, and drop its letter.
    _raise_first(parser.error_log.filter_types([etree.ErrorTypes.WAR_UNDECLARED_ENTITY]))
    return root


def _raise_first(logged: Iterable[etree._LogEntry]) -> None:
    for entry in logged:
        raise etree.XMLSyntaxError(entry.message, entry.type, entry.line, entry.column)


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
