"""Streaming CoNLL-U. Lines are only sorted here; Arrow splits them into columns."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from lemmaspace.treebanks.corpus.documents import Document, identify
from lemmaspace.treebanks.readers.records import (
    CHUNK_TOKENS,
    MAX_SENTENCE_TOKENS,
    Chunk,
    Sentence,
    sentence_too_long,
    token_table,
)
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.tables import read_text

_FIELDS = ["id", "form", "lemma", "tag", "xpos", "morphology", "head", "relation", "deps", "misc"]
_REFERENCE = re.compile(r"[\t|]Ref=([^|\s]+)")
_UD_FILE_NAME = re.compile(r"([a-z]{2,3})_\w+-ud-", re.IGNORECASE)


def read_conllu(path: Path) -> Iterator[Chunk]:
    named = _UD_FILE_NAME.match(path.name)
    document = Document(language=named[1] if named else "")
    sentences: list[Sentence] = []
    tokens: list[str] = []
    for number, (comments, lines) in enumerate(_sentences(path), start=1):
        document = _document(comments, document)
        sentences.append(
            Sentence(document, comments.get("sent_id", str(number)), _passage(comments, lines), len(lines))
        )
        tokens += lines
        if len(tokens) >= CHUNK_TOKENS:
            yield _chunk(sentences, tokens)
            sentences, tokens = [], []
    if sentences:
        yield _chunk(sentences, tokens)


def _sentences(path: Path) -> Iterator[tuple[dict[str, str], list[str]]]:
    comments: dict[str, str] = {}
    lines: list[str] = []
    number = 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(file, start=1):
                if line[0].isdigit() and line.count("\t") == 9:
                    if "-" not in line[: line.index("\t")]:  # A range only spells out the tokens after it.
                        lines.append(line)
                    if len(lines) > MAX_SENTENCE_TOKENS:
                        raise sentence_too_long(f"{path}, line {number}")
                elif line[0] == "#":
                    key, _, value = line[1:].partition("=")
                    comments[key.strip()] = value.strip()
                elif not line.isspace():
                    raise LemmaspaceError(
                        f"{path}, line {number}: expected a token number and nine more tab-separated columns. "
                        "The file is cut short or is not CoNLL-U."
                    )
                elif lines:
                    yield comments, lines
                    comments, lines = {}, []
    except UnicodeDecodeError:
        read_text(path)  # Raises the error that names the line.
    heads = [line.split("\t")[6] for line in lines]
    lost_head = any(head.isdecimal() and int(head) > len(lines) for head in heads)
    if lost_head or ("sent_id" in comments and not lines):
        raise LemmaspaceError(f"{path}, line {number}: the file is cut short in its last sentence.")
    if lines:
        yield comments, lines


def _document(comments: dict[str, str], current: Document) -> Document:
    language = comments.get("language", current.language)
    if "newdoc id" in comments:
        current = identify(comments["newdoc id"])
    elif "newdoc" in comments:
        current = Document(name=comments.get("sent_id", ""))
    automatic = current.automatic or comments.get("automatic") == "true"
    unchanged = (language, automatic) == (current.language, current.automatic)
    return current if unchanged else current._replace(language=language, automatic=automatic)


def _passage(comments: dict[str, str], lines: list[str]) -> str:
    reference = _REFERENCE.search(lines[0])
    return reference[1] if reference else comments.get("passage", "")


def _chunk(sentences: list[Sentence], lines: list[str]) -> Chunk:
    content = "".join(lines).encode()
    fields = csv.read_csv(
        pa.BufferReader(content),
        csv.ReadOptions(column_names=_FIELDS, block_size=len(content) + 1, use_threads=False),
        csv.ParseOptions(delimiter="\t", quote_char=False),
        csv.ConvertOptions(column_types=dict.fromkeys(_FIELDS, pa.string()), check_utf8=False),
    )
    columns = {name: fields[name].combine_chunks() for name in _FIELDS}
    columns["artificial"] = pc.if_else(pc.match_substring(columns["id"], "."), "empty node", None)
    return Chunk("ud", sentences, token_table(columns))
