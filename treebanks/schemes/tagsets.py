"""Each scheme's parts of speech and morphology in Universal Dependencies' terms."""

from functools import cache
from typing import Literal

from lemmaspace.treebanks.support.errors import LemmaspaceError

Scheme = Literal["agdt", "proiel", "ud"]

UD_TAGS = (
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X",
)  # fmt: skip
CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "INTJ", "NUM", "PART", "PRON", "PUNCT", "SCONJ", "SYM"})
NOMINALS = frozenset({"NOUN", "PROPN", "PRON", "ADJ", "NUM"})

GREEK_PARTICLES = frozenset(
    [
        "ἄν",
        "ἄρα",
        "ἆρα",
        "αὖ",
        "γάρ",
        "γε",
        "γοῦν",
        "δέ",
        "δή",
        "δῆτα",
        "κε",
        "μέν",
        "μέντοι",
        "νυ",
        "οὖν",
        "περ",
        "ῥα",
        "τε",
        "τοι",
        "τοίνυν",
    ]
)
"""Each source tags these its own way, as adverbs, particles or conjunctions. Here they are all PART."""

_AGDT = {
    "n": "NOUN", "v": "VERB", "t": "VERB", "a": "ADJ", "d": "ADV", "l": "DET", "p": "PRON", "c": "CCONJ",
    "b": "CCONJ", "g": "PART", "r": "ADP", "m": "NUM", "i": "INTJ", "e": "INTJ", "u": "PUNCT", "x": "X", "z": "X",
}  # fmt: skip
_PROIEL = {
    "Nb": "NOUN", "Ne": "PROPN", "N": "PART", "V": "VERB", "A": "ADJ", "D": "ADV", "S": "DET", "P": "PRON",
    "C": "CCONJ", "G": "SCONJ", "R": "ADP", "M": "NUM", "I": "INTJ", "F": "X", "X": "X",
}  # fmt: skip

# AGDT (after its first letter) and PROIEL share the order of these places and nearly all their letters.
_PLACES: tuple[dict[str, str], ...] = (
    {"1": "Person=1", "2": "Person=2", "3": "Person=3"},
    {"s": "Number=Sing", "p": "Number=Plur", "d": "Number=Dual"},
    {
        "p": "Tense=Pres", "i": "Aspect=Imp|Tense=Past", "a": "Tense=Past", "u": "Tense=Past", "f": "Tense=Fut",
        "r": "Aspect=Perf|Tense=Past", "l": "Tense=Pqp", "t": "Aspect=Perf|Tense=Fut",
    },
    {
        "i": "Mood=Ind|VerbForm=Fin", "s": "Mood=Sub|VerbForm=Fin", "o": "Mood=Opt|VerbForm=Fin",
        "m": "Mood=Imp|VerbForm=Fin", "n": "VerbForm=Inf", "p": "VerbForm=Part", "d": "VerbForm=Ger",
        "g": "VerbForm=Gdv", "u": "VerbForm=Sup",
    },
    {"a": "Voice=Act", "p": "Voice=Pass", "m": "Voice=Mid", "e": "Voice=Mid,Pass"},
    {"m": "Gender=Masc", "f": "Gender=Fem", "n": "Gender=Neut"},
    {
        "n": "Case=Nom", "g": "Case=Gen", "d": "Case=Dat", "a": "Case=Acc", "v": "Case=Voc", "l": "Case=Loc",
        "b": "Case=Abl", "i": "Case=Ins",
    },
    {"c": "Degree=Cmp", "s": "Degree=Sup"},
)  # fmt: skip


def universal_tag(typed: str) -> str:
    """A UD tag in any case."""
    if typed.upper() not in UD_TAGS:
        raise LemmaspaceError(f"{typed} is no part of speech. Choose from: {', '.join(UD_TAGS)}.")
    return typed.upper()


def universal_pos(scheme: Scheme, tag: str) -> str:
    """The UD tag, or "" for a token that nobody has tagged."""
    tag = tag.strip()
    if scheme == "agdt":
        return _AGDT.get(tag[:1].lower(), "")
    if scheme == "proiel":
        return _PROIEL.get(tag) or _PROIEL.get(tag[:1], "")
    return tag.upper() if tag.upper() in UD_TAGS else ""


@cache
def universal_features(scheme: Scheme, morphology: str) -> str:
    """Features as CoNLL-U writes them. AGDT's `morphology` is its whole postag."""
    if scheme == "ud":
        return "" if morphology == "_" else morphology
    letters = morphology.strip().lower()[scheme == "agdt" :]
    found = "|".join(place[letter] for place, letter in zip(_PLACES, letters, strict=False) if letter in place)
    return "|".join(sorted(found.split("|")))


def feature(features: str, name: str) -> str:
    """One value from a CoNLL-U feature string, or "".

    >>> feature("Case=Gen|Number=Plur", "Case")
    'Gen'
    """
    return f"|{features}".partition(f"|{name}=")[2].partition("|")[0]
