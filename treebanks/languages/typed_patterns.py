"""Patterns for the spellings that a typed word may stand for: any accents, any case, or Latin letters."""

import re
import unicodedata
from functools import cache

from lemmaspace.treebanks.languages.normalise import APOSTROPHE, without_accents

_MARKUP = "[^\\pL\\pN'’᾽᾿\u0313]*"
_BETA_MARKS = re.compile(r"[/\\=()|+*]")
_MACRON, _CIRCUMFLEX, _ROUGH, _SUBSCRIPT = "\u0304", "\u0302", "\u0314", "\u0345"

# Longest first. Each value lists the Greek letters that may stand in each place.
_LATIN = {
    "th": "θ", "ph": "φ", "ch": "χ", "kh": "χ", "ps": "ψ", "rh": "ρ", "ks": "ξ", "ae": "α ιεη", "oe": "ο ιεη",
    "E": "η", "O": "ω", "a": "α", "b": "β", "c": "κ", "d": "δ", "e": "εη", "f": "φ", "g": "γ", "i": "ι", "k": "κ",
    "l": "λ", "m": "μ", "n": "ν", "o": "οω", "p": "π", "r": "ρ", "s": "σ", "t": "τ", "u": "υ", "v": "β", "w": "ω",
    "x": "ξχ", "y": "υ", "z": "ζ", "h": "",
}  # fmt: skip
_LATIN_LETTER = re.compile("|".join(_LATIN))


def loose_pattern(word: str) -> str:
    """An RE2 pattern for the word with any diacritics, case and editorial marks."""
    letters = [letter for letter in without_accents(word) if letter.isalnum() or letter == APOSTROPHE]
    return _whole(["['’ʼ᾽᾿\u0313]" if letter == APOSTROPHE else _any_of(letter) for letter in letters])


def transliteration_pattern(word: str) -> str | None:
    """The same for Greek written in Latin letters, or None if it has a letter that stands for no Greek one."""
    text = re.sub(
        f"([eo])[{_MACRON}{_CIRCUMFLEX}]", lambda long: long[1].upper(), unicodedata.normalize("NFD", word.lower())
    )
    text = re.sub("[\u0300-\u036f]", "", text)
    found = list(_LATIN_LETTER.finditer(text))
    if not found or sum(len(each[0]) for each in found) < len(text):
        return None
    places = []
    for each in found:
        if each[0] == "n" and text[each.end() : each.end() + 1] in set("gkcx"):
            places.append(_any_of("νγ"))
        elif each[0] == "i" and each.start() and text[each.start() - 1] in "aeoEO" and places[-1][0] == "[":
            subscript = "".join(letter for letter in places[-1] if _SUBSCRIPT in unicodedata.normalize("NFD", letter))
            places[-1] = f"(?:{places[-1]}{_any_of('ι')}|[{subscript}])"
        else:
            places += map(_any_of, _LATIN[each[0]].split())
    return _whole(places)


def rough_greek(word: str) -> str:
    """One guess at the Greek letters of a transliteration, to look for near misses with."""
    return _LATIN_LETTER.sub(
        lambda found: "".join(place[0] for place in _LATIN[found[0]].split()), without_accents(word)
    )


def from_beta_code(word: str) -> str:
    from betacode import conv

    return unicodedata.normalize("NFC", conv.beta_to_uni(word))


def has_beta_marks(word: str) -> bool:
    return bool(_BETA_MARKS.search(word))


def has_marks_of(typed: str, spelling: str) -> bool:
    """Whether each diacritic that was typed is on the same letter of `spelling`."""
    ours, theirs = (
        re.findall("[^\u0300-\u036f]([\u0300-\u036f]*)", unicodedata.normalize("NFD", each))
        for each in (typed, spelling)
    )
    return len(ours) == len(theirs) and all(set(left) <= set(right) for left, right in zip(ours, theirs, strict=True))


def is_aspirated(spelling: str) -> bool:
    return _ROUGH in unicodedata.normalize("NFD", spelling[:2])


def _whole(places: list[str]) -> str:
    return f"^{_MARKUP}{_MARKUP.join(places)}{_MARKUP}$"


def _any_of(letters: str) -> str:
    return "[" + "".join(_variants().get(letter, letter + letter.upper()[0]) for letter in letters) + "]"


@cache
def _variants() -> dict[str, str]:
    """Every precomposed Latin, Greek and Cyrillic letter, by its bare lower-case letter."""
    variants: dict[str, str] = {}
    for point in (*range(0x41, 0x500), *range(0x1E00, 0x2000)):
        if chr(point).isalpha():
            bare = without_accents(chr(point))
            variants[bare] = variants.get(bare, "") + chr(point)
    return variants
