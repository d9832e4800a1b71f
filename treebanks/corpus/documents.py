"""What is known about a text: which work it is, who wrote it, and when."""

import re
from typing import NamedTuple

_TLG = re.compile(r"tlg(\d{4})\.tlg(\d{3}[a-z]?)|^(\d{4})-(\d{3}[a-z]?)$")
_OTHER_CTS = re.compile(r"urn:cts:\w+:(\w+\.\w+)")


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
