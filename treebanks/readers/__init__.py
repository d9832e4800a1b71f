"""Readers for AGDT and PROIEL XML and for CoNLL, chosen by what a file holds."""

import codecs
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from lemmaspace.treebanks.readers.conllu import read_conllu
from lemmaspace.treebanks.readers.records import Chunk, NotATreebank, marking_treeless
from lemmaspace.treebanks.readers.xml import read_xml
from lemmaspace.treebanks.support.errors import LemmaspaceError

_CONLL_LINE = re.compile(rb"(?:^|\r)(?:1(?:-\d+)?(?:\t[^\t\r\n]*){9}|#\s*global\.columns\s*=)", re.MULTILINE)
_CONLL_SUFFIXES = (".conll", ".conllu", ".conllup", ".conllx")


def read_treebank(path: Path) -> Iterator[Chunk]:
    tokens = 0
    for chunk in _reader_of(path)(path):
        tokens += len(chunk.tokens)
        yield marking_treeless(chunk)
    if not tokens:
        raise LemmaspaceError(f"{path}, line 1: the treebank is empty: it has no sentence with a token.")


def _reader_of(path: Path) -> Callable[[Path], Iterator[Chunk]]:
    with path.open("rb") as file:
        start = file.read(1 << 16)
    suffix = path.suffix.lower()
    # Zero bytes are UTF-16's; lxml itself reads the byte order mark and the declaration.
    text = start.replace(b"\0", b"").lstrip(codecs.BOM_UTF8 + codecs.BOM_UTF16 + b" \t\r\n")
    if not text and suffix in (".xml", *_CONLL_SUFFIXES):
        raise LemmaspaceError(f"{path}, line 1: the file is empty.")
    if re.match(rb"<(\?xml|(\w+:)?(treebank|proiel))", text):
        return read_xml
    if _CONLL_LINE.search(text) or suffix in _CONLL_SUFFIXES:
        return read_conllu
    if suffix == ".xml" or re.match(rb"<[!?].*<(\w+:)?(treebank|proiel)", text, re.DOTALL):
        return read_xml
    raise NotATreebank(f"{path}, line 1: not a treebank: it is neither AGDT nor PROIEL XML, nor CoNLL-U.")
