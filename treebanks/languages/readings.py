"""The spellings that a typed word may stand for, as patterns that Arrow can try on a whole column."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from lemmaspace.treebanks.languages.letters import APOSTROPHE, decomposed

Bare = Callable[[str], str]

_MARKUP = "[^\\pL\\pN'’᾽᾿\u0313]*"
_MARKS_OF_A_LETTER = re.compile("[^\u0300-\u036f]([\u0300-\u036f]*)")


class Reading(NamedTuple):
    how: str
    places: list[str]
    """An RE2 pattern for each letter, which allows any diacritics and either case."""
    fits_closely: Callable[[str], bool]
    """Whether a spelling that matches also has the accents and breathing that were typed."""
    likelihood: float = 1.0

    def pattern(self, whole: bool = True) -> str:
        """Editorial marks may stand between the letters."""
        return _MARKUP.join(["^", *self.places, "$" if whole else ""])


def with_any_accents(word: str, how: str, bare: Bare) -> Reading:
    letters = [letter for letter in bare(word) if letter.isalnum() or letter == APOSTROPHE]
    places = ["['’ʼ᾽᾿\u0313]" if letter == APOSTROPHE else any_of(letter, bare) for letter in letters]
    return Reading(how, places, lambda spelling: has_marks_of(word, spelling))


def has_marks_of(typed: str, spelling: str) -> bool:
    """Whether each diacritic that was typed is on the same letter of `spelling`, which may be longer."""
    ours, theirs = (_MARKS_OF_A_LETTER.findall(decomposed(each)) for each in (typed, spelling))
    return all(set(left) <= set(right) for left, right in zip(ours, theirs, strict=False))


def any_of(letters: Iterable[str], bare: Bare) -> str:
    return "[" + "".join(_variants(bare).get(letter, letter + letter.upper()[0]) for letter in letters) + "]"


@cache
def _variants(bare: Bare) -> dict[str, str]:
    """Every precomposed Latin, Greek and Cyrillic letter, by its bare letter."""
    letters = [chr(point) for point in (*range(0x41, 0x500), *range(0x1E00, 0x2000)) if chr(point).isalpha()]
    variants: dict[str, str] = {}
    for letter, key in zip(letters, bare(" ".join(letters)).split(" "), strict=True):
        variants[key] = variants.get(key, "") + letter
    return variants
