"""What every reader produces: sentences, and their tokens as columns of text."""

from itertools import compress
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.documents import Document
from lemmaspace.treebanks.support.errors import LemmaspaceError

TOKEN_COLUMNS = (
    "id", "form", "lemma", "tag", "fine_tag", "morphology", "head", "relation", "artificial", "after", "mended",
)  # fmt: skip
"""All text, as the file has it. `artificial` is any non-null mark, `after` is punctuation that is no token, and
`mended` names a fault of layout that the reader mended at this token."""

CHUNK_TOKENS = 100_000
MAX_SENTENCE_TOKENS = 50_000
_BLANK = pa.array(["", "_", "0", "nil", "UNDEFINED", None])


class NotATreebank(LemmaspaceError):
    """A sound file of some other kind: an error if it was named, a stray if it was found in a folder."""


class Sentence(NamedTuple):
    document: Document
    id: str
    passage: str
    length: int


class Chunk(NamedTuple):
    """Whole consecutive sentences of one file."""

    scheme: str
    """The name of a module in `schemes`."""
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


def marking_treeless(chunk: Chunk) -> Chunk:
    """With `has_trees` false for each document in which no token has a relation or depends on another."""
    documents = [sentence.document for sentence in chunk.sentences]
    bounds = np.cumsum([0, *(sentence.length for sentence in chunk.sentences)])
    treeless = set(documents)
    for column in ("head", "relation"):
        filled = np.flatnonzero(~pc.is_in(chunk.tokens[column].chunk(0), _BLANK).to_numpy(zero_copy_only=False))
        treeless -= set(compress(documents, np.diff(np.searchsorted(filled, bounds)).tolist()))
        if not treeless:
            return chunk
    marked = {each: each._replace(has_trees=False) for each in treeless}
    sentences = [each._replace(document=marked.get(each.document, each.document)) for each in chunk.sentences]
    return chunk._replace(sentences=sentences)
