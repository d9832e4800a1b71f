"""Elision, crasis and the words that treebanks split, as an edition prints them."""

import re
from functools import lru_cache

from lemmaspace.treebanks.languages.greek.spelling import CIRCUMFLEX, GREEK_LETTER, ROUGH, SUBSCRIPT, with_apostrophes
from lemmaspace.treebanks.languages.letters import composed, decomposed, without_accents

# Perseus splits these with no hyphen. Only its οὐ and μη, never the free οὔ and μή, go with δέ.
_SPLIT_CONJUNCTION = re.compile("(οὐ|μη) δ[έὲ’]|(οὔ|μή|εἴ) (τε|τέ|[τθ]’)", re.IGNORECASE)
_FIRST_VOWEL = re.compile(f"([αεο][ιυ](?=[\u0313{ROUGH}])|[αεηιουω])([\u0300-\u036f]*)(.*)")
_AFTER_KAI = {"ε": "α", "ο": "ω"}
_AFTER_TO = {"ε": "ου", "ο": "ου", "ι": "οι"}
_ASPIRATED = {"κ": "χ", "τ": "θ"}


@lru_cache(maxsize=4096)
def with_elision(form: str) -> str:
    """δ’, however the treebank marks it."""
    return composed(with_apostrophes(decomposed(form))) if GREEK_LETTER.search(form) else form


def halves(first: str, second: str) -> tuple[str, str] | None:
    """
    >>> halves("οὔ", "-τε"), halves("κ-", "εἶτα"), halves("κα-", "κἀγώ"), halves("καί", "ἐγώ")
    (('οὔ', 'τε'), ('κ', 'ᾆτα'), ('', 'κἀγώ'), None)
    """
    if not (GREEK_LETTER.search(first) and GREEK_LETTER.search(second)):
        return None
    start, rest = with_elision(first.strip("-")), with_elision(second.strip("-"))
    if second.startswith("-") or _SPLIT_CONJUNCTION.fullmatch(f"{start} {rest}"):
        return start, rest
    if not first.endswith("-"):
        return None
    if _holds_whole_crasis(without_accents(start), without_accents(rest)):
        return "", rest
    return _crasis(start, rest) if start in _ASPIRATED else (start, rest)


def _holds_whole_crasis(start: str, rest: str) -> bool:
    """GLAUx writes κα- κἀγώ, τα- θάτερον and ὁ- οὑμός: its first token only stands in for the hidden word."""
    return len(start) <= 3 and rest[0] in (start[0], _ASPIRATED.get(start[0]), *("αω" if start == "ο" else ""))


def _crasis(consonant: str, word: str) -> tuple[str, str]:
    """καί or the article, and a second word that may still have its own vowel."""
    found = _FIRST_VOWEL.fullmatch(decomposed(word))
    if not found:
        return consonant, word
    vowel, marks, rest = found.groups()
    if consonant == "κ" and vowel == "ει" and CIRCUMFLEX in marks:
        vowel, marks = "α", marks + SUBSCRIPT
    elif consonant == "κ" or without_accents(rest).endswith(("α", "η", "’")):  # τά contracts as καί does.
        vowel = "ου" if consonant == "τ" and vowel == "ο" else _AFTER_KAI.get(vowel, vowel)
    else:
        vowel = _AFTER_TO.get(vowel, vowel)
    return _ASPIRATED[consonant] if ROUGH in marks else consonant, composed(vowel + marks + rest)
