"""Reading gold standards. The kind of a file is told from what it holds."""

import codecs
import gzip
import lzma
import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from lemmaspace.eval.gold.columns import Table
from lemmaspace.eval.gold.kinds import Gold, Wordnet
from lemmaspace.eval.gold.louw_nida import read_louw_nida
from lemmaspace.eval.gold.pairs import implied_header, is_choice_header, is_pairs_header, read_choices, read_pairs
from lemmaspace.eval.gold.taxonomies import is_taxonomy_header, read_taxonomy
from lemmaspace.eval.gold.wordnets import Princeton, is_omw, read_lmf, read_omw
from lemmaspace.treebanks.languages.normalise import DEFAULT_LANGUAGE, normalise_lemma
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import HEADER_ROWS, Row, decode_text, split_rows, without_titles

_UNPACKERS: dict[str, Callable[[Path], Any]] = {".gz": gzip.open, ".xz": lzma.open}
_MOST_BYTES = 512 << 20
_DECLARATION = re.compile(rb"made[ _]from[ _]glosses\W+(yes|true|no|false)\b", re.IGNORECASE)
_TOP_BYTES = 4096


def read_gold(
    path: PathLike, language: str = DEFAULT_LANGUAGE, wordnet: Princeton = None, made_from_glosses: bool | None = None
) -> Gold:
    """A wordnet, a taxonomy, synonym sets, word pairs or synonym choices; docs/gold.md has the formats.

    OMW files need Princeton WordNet 3.0: a `wordnet.zip` beside the file, or `wordnet`, which may be a
    function so that it is fetched only when needed. `made_from_glosses` overrules what the file says or suggests.
    """
    path = Path(path)
    gold = read_louw_nida(path) if path.is_dir() else _read_file(path, wordnet)
    gold = gold.respelled(lambda lemmas: [normalise_lemma(lemma, language) for lemma in lemmas])
    if gold.rows.empty:
        reasons = "".join(f" Left out: {each}." for each in gold.left_out)
        raise LemmaspaceError(f"{path} has no lemma in the language {language} that can be scored.{reasons}")
    return gold if made_from_glosses is None else replace(gold, made_from_glosses=made_from_glosses)


def _read_file(path: Path, wordnet: Princeton) -> Gold:
    content = _content(path).removeprefix(codecs.BOM_UTF8)
    name = (path.with_suffix("") if path.suffix.lower() in _UNPACKERS else path).stem
    if content[:_TOP_BYTES].lstrip().startswith(b"<"):
        gold: Gold = read_lmf(name, path, content.lstrip(), wordnet)
    else:
        rows_and_comments = split_rows(decode_text(content, str(path)), str(path), keep_comments=True)
        rows = [row for row in rows_and_comments if not row.cells[0].startswith("#")]
        gold = read_omw(name, path, rows_and_comments, wordnet) if is_omw(rows) else _read_table(name, path, rows)
    if declared := _DECLARATION.search(content[:_TOP_BYTES]):
        return replace(gold, made_from_glosses=declared[1].lower() in (b"yes", b"true"))
    return replace(gold, made_from_glosses=isinstance(gold, Wordnet) and gold.borrows_english_synsets)


def _content(path: Path) -> bytes:
    if path.suffix.lower() not in _UNPACKERS:
        return path.read_bytes()
    file: IO[bytes]
    try:
        with _UNPACKERS[path.suffix.lower()](path) as file:
            content = file.read(_MOST_BYTES + 1)
    except (gzip.BadGzipFile, lzma.LZMAError, zlib.error, EOFError) as error:
        raise LemmaspaceError(f"{path} is not a whole {path.suffix} file ({error}).") from None
    if len(content) > _MOST_BYTES:
        raise LemmaspaceError(f"{path} unpacks to more than {_MOST_BYTES >> 20} MB, which no gold standard does.")
    return content


def _read_table(name: str, path: Path, rows: list[Row]) -> Gold:
    for at, (_, headings) in enumerate(rows[:HEADER_ROWS]):
        if read := _reader_for(headings):
            return read(name, Table.of(str(path), headings, rows[at + 1 :]))
    rows = without_titles(rows)
    headings = implied_header([row.cells for row in rows]) if rows else []
    if read := _reader_for(headings):
        return read(name, Table.of(str(path), headings, rows))
    raise LemmaspaceError(
        f"{path}, line {rows[0].line if rows else 1}: not a gold standard, or its header is missing or unknown. "
        "Expected an OMW tab file, WN-LMF, or a table with commas, semicolons or tabs, headed "
        "`set, lemma`; `lemma, synset, hypernym`; `word1, word2`; `word1, word2, rating`; or `word, synonym, decoy`."
    )


def _reader_for(headings: list[str]) -> Callable[[str, Table], Gold] | None:
    if is_choice_header(headings):
        return read_choices
    # An `id` may only number the rows of a table of pairs.
    if is_pairs_header(headings) and not is_taxonomy_header([each for each in headings if each.lower() != "id"]):
        return read_pairs
    return read_taxonomy if is_taxonomy_header(headings) else None
