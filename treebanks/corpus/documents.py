"""What is known about a text: which work it is, who wrote it, and when."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lemmaspace.treebanks.languages.wordlists import DATA
from lemmaspace.treebanks.support.tables import read_rows, under_header

GLAUX_METADATA = "metadata.txt"

_TLG = re.compile(r"tlg(\d{4})\.tlg(\d{3}[a-z]?)|^(\d{4})-(\d{3}[a-z]?)$")
_OTHER_CTS = re.compile(r"urn:cts:\w+:(\w+\.\w+)")
_GLAUX_COLUMNS = {
    "work": ("tlg",),
    "author": ("authorstandard",),
    "title": ("titlestandard",),
    "genre": ("genrestandard",),
    "date_from": ("startdate",),
    "date_to": ("enddate",),
}


class Document(NamedTuple):
    """The sentences of one file that belong to one text."""

    work: str = ""
    """A catalogue number (TLG, CTS or Trismegistos), or "" if the file gives none."""
    name: str = ""
    """What the file calls the text, where that is no catalogue number."""
    author: str = ""
    title: str = ""
    genre: str = ""
    date_from: int | None = None
    date_to: int | None = None
    language: str = ""
    automatic: bool = False
    """Tagged and lemmatised by lemmaspace from plain text."""
    has_trees: bool = True


def identify(document_id: str) -> Document:
    """A document from the id that a file gives it."""
    document_id = document_id.strip()
    if tlg := _TLG.search(document_id):
        return Document(work=f"tlg{tlg[1] or tlg[3]}.tlg{tlg[2] or tlg[4]}")
    if cts := _OTHER_CTS.search(document_id):
        return Document(work=cts[1])
    if re.fullmatch(r"[1-9]\d{2,}", document_id):  # Shorter numbers are more often a user's own count.
        return papyrus(document_id)
    return Document(name=document_id)


def papyrus(trismegistos: str) -> Document:
    return Document(work=f"tm{trismegistos}", title=f"TM {trismegistos}")


def year(text: str | None) -> int | None:
    found = re.match(r"\s*(-?\d{1,4})\b", text or "")
    return int(found[1]) if found else None


def with_catalogue(document: Document, file: Path) -> Document:
    """Fill in names and dates from a GLAUx `metadata.txt` beside or above the file, or from our own list."""
    for catalogue in (_glaux_works(file.parent), _glaux_works(file.parent.parent), _named_works()):
        if known := catalogue.get(document.work):
            return known._replace(
                language=document.language, automatic=document.automatic, has_trees=document.has_trees
            )
    return document._replace(title=document.title or document.name or document.work or file.stem)


@cache
def _named_works() -> dict[str, Document]:
    rows = (row.cells for row in read_rows(DATA / "works.tsv"))
    return {work: Document(work, author=author, title=title) for work, author, title in rows}


def _glaux_works(folder: Path) -> dict[str, Document]:
    path = folder / GLAUX_METADATA
    return _read_glaux_metadata(path.resolve(), path.stat().st_mtime_ns) if path.is_file() else {}


@cache
def _read_glaux_metadata(path: Path, modified: int) -> dict[str, Document]:
    with path.open("rb") as file:
        if b"AUTHOR_STANDARD" not in file.read(2000).upper():  # The name is common, and the file may be anyone's.
            return {}
    documents = (
        identify(row["work"])._replace(
            author=row["author"],
            title=row["title"],
            genre=row["genre"],
            date_from=year(row["date_from"]),
            date_to=year(row["date_to"]),
        )
        for _, row in under_header(read_rows(path), _GLAUX_COLUMNS, required=["work"]) or []
    )
    return {document.work: document for document in documents if document.work}
