"""Works that public treebanks call by a name of their own, where others give a catalogue number."""

import re
from functools import cache, lru_cache
from pathlib import Path

from lemmaspace.treebanks.corpus.documents import Document
from lemmaspace.treebanks.support.tables import read_rows


@lru_cache(maxsize=1 << 12)
def known_work(field: str, name: str) -> Document | None:
    """The work that a treebank calls `name` in this field of `data/names.tsv`."""
    return next((work for pattern, work in _patterns().get(field, []) if pattern.match(name)), None)


@cache
def _patterns() -> dict[str, list[tuple[re.Pattern[str], Document]]]:
    patterns: dict[str, list[tuple[re.Pattern[str], Document]]] = {}
    for row in read_rows(Path(__file__).parent / "data" / "names.tsv"):
        field, pattern, work, author, title = ("" if cell == "-" else cell for cell in row.cells)
        document = Document(work, "" if work else title, author, title)
        patterns.setdefault(field, []).append((re.compile(pattern), document))
    return patterns
