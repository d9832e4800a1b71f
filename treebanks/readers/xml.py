"""Streaming AGDT and PROIEL XML: metadata a tag at a time, sentences and tokens in bulk."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.readers.attributes import Tags, attribute_columns, attributes_of, find_tags, text_of
from lemmaspace.treebanks.readers.dialects import DIALECTS
from lemmaspace.treebanks.readers.passages import numbering_within_ranges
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
_TOKEN, _SENTENCE = 0, 1
_WITH_TEXT = ("author", "title")
_METADATA = ("treebank", "document_meta", "source", "div", *_WITH_TEXT)


def read_xml(path: Path) -> Iterator[Chunk]:
    blocks, repaired = checked_blocks(path)
    first = next(blocks)
    scanner = _Scanner(path, root=re.split(rb"[\s/>]", first[1:200])[0].decode(errors="replace"))
    for block in chain([first], blocks):
        if chunk := scanner.read(block):
            yield chunk._replace(repaired=repaired)


class _Scanner:
    def __init__(self, path: Path, root: str) -> None:
        prefix, colon, name = root.rpartition(":")
        if name not in DIALECTS:
            advice = " An edition has to be tagged first: see `lemmaspace tag`." if name.lower()[:3] == "tei" else ""
            problem = f"not a treebank: the root is <{root}>, not <treebank> or <proiel>.{advice}"
            raise NotATreebank(f"{path}, line 1: {problem}")
        self._path, self._dialect = path, DIALECTS[name]()
        self._names = (self._dialect.token_element, "sentence", *_METADATA)
        self._elements = [prefix + colon + each for each in self._names]
        self._unread, self._depth = b"", 0

    def read(self, block: bytes) -> Chunk | None:
        """The sentences that end within the next block of the file."""
        if len(self._unread) > MAX_BYTES_WITHOUT_SENTENCE:
            limit = MAX_BYTES_WITHOUT_SENTENCE >> 20
            raise LemmaspaceError(f"{self._path}: no sentence ends within {limit} MB, the limit.")
        xml = self._unread = self._unread + block
        tags = find_tags(xml, self._elements)
        depth = self._depth + np.cumsum(tags.opens.astype(np.int64) - tags.closes)
        self._check_structure(tags, depth)
        ends = np.flatnonzero((tags.element == _SENTENCE) & tags.closes)
        if not len(ends):
            return None
        self._unread, self._depth = xml[tags.end[ends[-1]] :], depth[ends[-1]]
        return self._chunk(xml, Tags(*(column[: ends[-1] + 1] for column in tags)))

    def _check_structure(self, tags: Tags, depth: np.ndarray) -> None:
        if (depth + tags.closes).max(initial=0) > MAX_NESTING:
            raise LemmaspaceError(f"{self._path}: elements nest more than {MAX_NESTING} deep, the limit.")
        sentence = tags.element == _SENTENCE
        open_sentences = np.cumsum(sentence & tags.opens) - np.cumsum(sentence & tags.closes)
        if not open_sentences[tags.element == _TOKEN].all():
            raise LemmaspaceError(f"{self._path}: there are tokens outside any <sentence>.")
        if (open_sentences + tags.closes)[sentence].max(initial=0) > 1:
            raise LemmaspaceError(f"{self._path}: there is a <sentence> inside another.")

    def _chunk(self, xml: bytes, tags: Tags) -> Chunk:
        tokens, sentences = (np.flatnonzero((tags.element == each) & tags.opens) for each in (_TOKEN, _SENTENCE))
        bounds = np.append(np.searchsorted(tokens, sentences), len(tokens))
        first_tokens = np.append(tokens, 0)[bounds[:-1]]
        starts, ends = tags.start[first_tokens].tolist(), tags.end[first_tokens].tolist()
        lengths = np.diff(bounds).tolist()
        first_tags = [
            xml[start:end] if length else b"" for start, end, length in zip(starts, ends, lengths, strict=True)
        ]

        wanted = self._dialect.attribute_names(attributes_of(next(filter(None, first_tags), b"")))
        names = [name for choices in wanted.values() for name in choices]
        found = dict(zip(names, attribute_columns(xml, tags.start[tokens], names), strict=True))
        columns = {column: reduce(pc.coalesce, map(found.get, choices)) for column, choices in wanted.items()}

        heads = attribute_columns(xml, tags.start[sentences], ("id", *self._dialect.sentence_attributes))
        rows = zip(*(column.to_pylist() for column in heads), strict=True)
        cited = _first_of_each(columns.pop("citation"), bounds)
        metadata = self._metadata(xml, tags)
        read = []
        for (name, *attributes), citation, tag, length, _ in zip(
            rows, cited, first_tags, lengths, metadata, strict=True
        ):
            if length > MAX_SENTENCE_TOKENS:
                raise sentence_too_long(f"{self._path}, sentence {name}")
            document, passage = self._dialect.cite(attributes, citation, tag)
            read.append(Sentence(document, name or "", passage, length))
        return Chunk(self._dialect.scheme, numbering_within_ranges(read), token_table(columns))

    def _metadata(self, xml: bytes, tags: Tags) -> Iterator[None]:
        """Tells the dialect of the metadata, and pauses at each sentence."""
        rows = np.flatnonzero((tags.element > _SENTENCE) | ((tags.element == _SENTENCE) & tags.opens))
        content_start: dict[str, int] = {}
        for element, start, end, opens, _ in zip(*(column[rows].tolist() for column in tags), strict=True):
            name = self._names[element]
            if element == _SENTENCE:
                yield
            elif opens:
                self._dialect.element(name, attributes_of(xml[start:end]))
                content_start[name] = end
            elif name in _WITH_TEXT:
                self._dialect.text(name, text_of(xml[content_start.get(name, start) : start]))


def _first_of_each(values: pa.Array, bounds: np.ndarray) -> list[str]:
    """The first value that is not empty between each two bounds, or ""."""
    if values.null_count == len(values):
        return [""] * (len(bounds) - 1)
    filled = np.flatnonzero(pc.binary_length(values).fill_null(0).to_numpy())
    first = np.append(filled, len(values))[np.searchsorted(filled, bounds[:-1])]
    return list(values.take(pa.array(first, mask=first >= bounds[1:])).fill_null("").to_pylist())
