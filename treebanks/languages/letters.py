"""Letters and diacritics, in any script."""

import re
import unicodedata

APOSTROPHE = "’"
LETTER = re.compile(r"[^\W\d_]")
WORD = r"[\w\u0300-\u036f]+"
_MARKS = re.compile("[\u0300-\u036f]")


def without_accents(text: str) -> str:
    """Lower-case letters with no diacritics and one sigma: for loose matching, never for storing."""
    return _MARKS.sub("", decomposed(text)).lower().replace("ς", "σ")


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)
