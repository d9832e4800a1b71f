"""Compounds that a treebank cites in parts, as σύν-λέγω, written as one word."""

import re

from lemmaspace.treebanks.languages.greek.accents import ACUTE, CIRCUMFLEX, ROUGH, SMOOTH
from lemmaspace.treebanks.languages.letters import composed, decomposed

_ELIDED = ("ἀνα", "ἀντι", "ἀπο", "δια", "ἐπι", "κατα", "μετα", "παρα", "ὑπο", "ἀμφι")
_WHOLE = ("ἐν", "ἐκ", "ἐξ", "εἰς", "εἰσ", "ἐς", "ἐσ", "περι", "προ", "προς", "προσ", "συν", "ξυν", "ὑπερ")
_ASPIRATED = {"π": "φ", "τ": "θ"}
_NASAL = dict.fromkeys("βμπφψ", "μ") | dict.fromkeys("γκξχ", "γ") | {"λ": "λ"}
_ACCENT_MOVES_TO_PREFIX = {"εἰμί", "εἶμι", "φημί", "κεῖμαι", "ἧμαι", "οἶδα"}


def as_one_word(lemma: str) -> list[str]:
    """The words that it may stand for, the likeliest first; none unless all its parts but the last are prepositions.

    >>> as_one_word("σύν,ἐν-κλείω"), as_one_word("ἐπί-ἐπικουρέω")
    (['συνεγκλείω'], ['ἐπεπικουρέω', 'ἐπικουρέω'])
    """
    *parts, base = re.split("[-,_]+", lemma.strip("-"))
    prefixes = [composed(_unaccented(part)) for part in parts]
    if not base[:1].isalpha() or any(prefix not in _ELIDED + _WHOLE for prefix in prefixes):
        return []
    word = base
    for prefix in reversed(prefixes):
        word = _attach(prefix, word)
    # A lemmatiser that finds a preposition in a form sometimes adds it to a lemma that already has it.
    doubled = len(prefixes) == 1 and _unaccented(base).startswith(_shapes(prefixes[0]))
    return [word, base] if doubled else [word]


def _attach(prefix: str, base: str) -> str:
    letters = decomposed(base).lower()
    start, before_vowel = letters[0], letters[0] in "αεηιουω"
    if before_vowel and prefix in _ELIDED:
        prefix = prefix[:-1]
        if ROUGH in letters[:3]:
            prefix = prefix[:-1] + _ASPIRATED.get(prefix[-1], prefix[-1])
    elif prefix in ("ἐκ", "ἐξ"):
        prefix = "ἐξ" if before_vowel else "ἐκ"
    elif prefix.endswith("υν") and start in "σζρ":
        prefix = prefix[:-1] + (start if re.match("ρ|σ[αεηιουω]", letters) else "")
    elif prefix.endswith("ν"):
        prefix = prefix[:-1] + _NASAL.get(start, "ν")
    elif prefix[-1] in "αιο" and start == "ρ":
        prefix += "ρ"
    letters = letters.replace(SMOOTH, "").replace(ROUGH, "")
    if prefix == "προ" and start in "ιυ":
        letters = f"{start}\u0308{letters[1:]}"
    prefix = decomposed(prefix).replace("ς", "σ")
    if base in _ACCENT_MOVES_TO_PREFIX:
        prefix, letters = re.sub("(?=[βγδθκλμνξπρστφ]*$)", ACUTE, prefix, count=1), _unaccented(letters)
    return composed(prefix + letters)


def _shapes(prefix: str) -> tuple[str, ...]:
    """The preposition as it stands before each kind of letter."""
    return tuple(_unaccented(_attach(prefix, letter))[:-1] for letter in "ἀἁβκλτ")


def _unaccented(word: str) -> str:
    return decomposed(word).replace(ACUTE, "").replace(CIRCUMFLEX, "")
