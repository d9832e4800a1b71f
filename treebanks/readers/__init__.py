"""Readers for AGDT, PROIEL and CoNLL-U, chosen by what a file holds."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from lemmaspace.treebanks.readers.conllu import read_conllu
from lemmaspace.treebanks.readers.records import Chunk, NotATreebank
from lemmaspace.treebanks.readers.xml import read_xml
from lemmaspace.treebanks.support.errors import LemmaspaceError

_TOKEN_LINE = re.compile(rb"(?:^|\r)1(?:-\d+)?(?:\t[^\t\r\n]*){9}", re.MULTILINE)


def read_treebank(path: Path) -> Iterator[Chunk]:
    with path.open("rb") as file:
        start = file.read(1 << 16)
    suffix = path.suffix.lower()
    # Zero bytes are UTF-16's; lxml itself reads the byte order mark and the declaration.
    text = start.replace(b"\0", b"").lstrip(codecs.BOM_UTF8 + codecs.BOM_UTF16 + b" \t\r\n")
    if re.match(rb"<(\?xml|(\w+:)?treebank|proiel)", text):
        reader = read_xml
    elif _TOKEN_LINE.search(text) or suffix == ".conllu":
        reader = read_conllu
    elif suffix == ".xml" or re.match(rb"<!.*<(treebank|proiel)", text, re.DOTALL):
        reader = read_xml
    else:
        raise NotATreebank(f"{path}, line 1: not a treebank: it is neither AGDT nor PROIEL XML, nor CoNLL-U.")
    if not text:
        raise LemmaspaceError(f"{path}, line 1: the file is empty.")
    tokens = 0
    for chunk in reader(path):
        tokens += len(chunk.tokens)
        yield chunk
    if not tokens:
        raise LemmaspaceError(f"{path}, line 1: the treebank is empty: it has no sentence with a token.")
