"""Streaming AGDT and PROIEL XML: sentences and metadata by pattern, their tokens in bulk."""

import re
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.documents import Document
from lemmaspace.treebanks.readers.attributes import attribute_columns, attributes_of, nesting, unescape
from lemmaspace.treebanks.readers.dialects import DIALECTS, Attributes
from lemmaspace.treebanks.readers.records import (
    MAX_SENTENCE_TOKENS,
    Chunk,
    NotATreebank,
    Sentence,
    sentence_too_long,
    token_table,
)
from lemmaspace.treebanks.readers.wellformed import checked_blocks
from lemmaspace.treebanks.support.errors import LemmaspaceError

MAX_NESTING = 256
MAX_BYTES_WITHOUT_SENTENCE = 64 << 20
_REST_OF_TAG = rb"""(?=[\s/>])((?:[^>"']++|"[^"]*+"|'[^']*+')*+)>"""


def read_xml(path: Path) -> Iterator[Chunk]:
    blocks, repaired = checked_blocks(path)
    first = next(blocks)
    scanner = _Scanner(path, root=re.split(rb"[\s/>]", first[1:200])[0].decode(errors="replace"))
    unread, depth = b"", 0
    for block in chain([first], blocks):
        deepest, depth = nesting(np.frombuffer(block, np.uint8), depth)
        if deepest > MAX_NESTING:
            raise LemmaspaceError(f"{path}: elements nest more than {MAX_NESTING} deep, the limit.")
        unread += block
        if len(unread) - len(block) > MAX_BYTES_WITHOUT_SENTENCE:
            raise LemmaspaceError(f"{path}: no sentence ends within {MAX_BYTES_WITHOUT_SENTENCE >> 20} MB, the limit.")
        chunk, used = scanner.whole_sentences(unread)
        unread = unread[used:]
        if chunk:
            yield chunk._replace(repaired=repaired)


@cache
def _patterns(prefix: str, token_element: str) -> tuple[re.Pattern[bytes], re.Pattern[bytes]]:
    """One for what has to be seen singly, and one for a token."""
    start = re.escape(prefix).encode()
    names = rb"(sentence|source|div|author|title|document_meta|treebank)"
    not_elements = rb"!--.*?(?:-->|\Z)|!\[CDATA\[.*?(?:\]\]>|\Z)|\?.*?(?:\?>|\Z)"
    token = start + token_element.encode()
    return (
        re.compile(
            b"<(?!" + token + b")(?:(/?)" + start + names + _REST_OF_TAG + b"|" + not_elements + b")", re.DOTALL
        ),
        re.compile(b"<" + token + _REST_OF_TAG),
    )


class _Scanner:
    def __init__(self, path: Path, root: str) -> None:
        prefix, colon, name = root.rpartition(":")
        if name not in DIALECTS:
            raise NotATreebank(f"{path}, line 1: not a treebank: the root is <{root}>, not <treebank> or <proiel>.")
        self._path, self._dialect = path, DIALECTS[name]()
        self._token_element = (prefix + colon + self._dialect.token_element).encode()
        self._markup, self._token = _patterns(prefix + colon, self._dialect.token_element)

    def whole_sentences(self, xml: bytes) -> tuple[Chunk | None, int]:
        """The sentences that end within `xml`, and where the last one ends."""
        heads: list[tuple[Document, str, str]] = []
        spans: list[tuple[int, int, int]] = []
        sentence: Attributes | None = None
        after_last_markup = used = spans_used = 0
        for found in self._markup.finditer(xml):
            closing, name, rest = found.groups()
            spans.append((after_last_markup, found.start(), -1 if sentence is None else len(heads)))
            if name == b"sentence":
                sentence = sentence if closing else attributes_of(rest)
                if sentence is not None and (closing or rest.endswith(b"/")):
                    document, passage = self._dialect.cite(sentence, self._first_token(xml, spans[spans_used:]))
                    heads.append((document, sentence.get("id", ""), passage))
                    sentence, used, spans_used = None, found.end(), len(spans)
            elif closing and name in (b"author", b"title"):
                text = re.sub("<[^>]*>", "", xml[after_last_markup : found.start()].decode())
                self._dialect.text(name.decode(), " ".join(unescape(text).split()))
            elif name and not closing:
                self._dialect.element(name.decode(), attributes_of(rest))
            after_last_markup = found.end()
        return (self._chunk(xml, heads, spans[:spans_used]) if heads else None), used

    def _first_token(self, xml: bytes, spans: list[tuple[int, int, int]]) -> Callable[[], Attributes]:
        def attributes() -> Attributes:
            tags = (self._token.search(xml, start, end) for start, end, _ in spans)
            return next((attributes_of(tag[1]) for tag in tags if tag), {})

        return attributes

    def _chunk(self, xml: bytes, heads: list[tuple[Document, str, str]], spans: list[tuple[int, int, int]]) -> Chunk:
        wanted = self._dialect.attribute_names(self._first_token(xml, spans)())
        names = [name for choices in wanted.values() for name in choices]
        bounds, sentence = np.hsplit(np.array(spans, np.int64), [2])
        counts, found = attribute_columns(xml, bounds.copy(), self._token_element, names)
        outside, *lengths = np.bincount(sentence[:, 0] + 1, counts, len(heads) + 1).astype(int).tolist()
        if outside:
            raise LemmaspaceError(f"{self._path}: there are tokens outside any <sentence>.")
        if max(lengths) > MAX_SENTENCE_TOKENS:
            raise sentence_too_long(f"{self._path}, sentence {heads[np.argmax(lengths)][1]}")
        by_name = dict(zip(names, found, strict=True))
        columns = {column: reduce(pc.coalesce, map(by_name.get, choices)) for column, choices in wanted.items()}
        sentences = [Sentence(*head, length) for head, length in zip(heads, lengths, strict=True)]
        return Chunk(self._dialect.scheme, sentences, token_table(columns))
