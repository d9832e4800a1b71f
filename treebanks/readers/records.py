"""What every reader produces: sentences, and their tokens as columns of text."""

from typing import NamedTuple

import pyarrow as pa

from lemmaspace.treebanks.corpus.documents import Document
from lemmaspace.treebanks.schemes.tagsets import Scheme
from lemmaspace.treebanks.support.errors import LemmaspaceError

TOKEN_COLUMNS = ("id", "form", "lemma", "tag", "morphology", "head", "relation", "artificial", "after")
"""All text, as the file has it. `artificial` is any non-null mark; `after` is punctuation that is no token."""

CHUNK_TOKENS = 100_000
MAX_SENTENCE_TOKENS = 50_000


class NotATreebank(LemmaspaceError):
    """A sound file of some other kind: an error if it was named, a stray if it was found in a folder."""


class Sentence(NamedTuple):
    document: Document
    id: str
    passage: str
    length: int


class Chunk(NamedTuple):
    """Whole consecutive sentences of one file."""

    scheme: Scheme
    sentences: list[Sentence]
    tokens: pa.Table
    repaired: bool = False
    """The file was not well-formed until its attribute values were escaped."""


def sentence_too_long(where: str) -> LemmaspaceError:
    return LemmaspaceError(f"{where}: a sentence has more than {MAX_SENTENCE_TOKENS:,} tokens, the limit.")


def token_table(columns: dict[str, pa.Array]) -> pa.Table:
    """The table of `TOKEN_COLUMNS`, with nulls for those that a format lacks."""
    absent = pa.nulls(len(columns["id"]), pa.string())
    return pa.table({name: columns.get(name, absent) for name in TOKEN_COLUMNS})
