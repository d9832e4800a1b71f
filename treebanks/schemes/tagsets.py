"""Universal Dependencies' parts of speech and features, in which every scheme is stored."""

from collections.abc import Iterable

from lemmaspace.treebanks.support.errors import LemmaspaceError

UD_TAGS = (
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X",
)  # fmt: skip
CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "INTJ", "NUM", "PART", "PRON", "PUNCT", "SCONJ", "SYM"})
NOMINALS = frozenset({"NOUN", "PROPN", "PRON", "ADJ", "NUM"})


def universal_tag(typed: str) -> str:
    """A UD tag in any case."""
    if typed.upper() not in UD_TAGS:
        raise LemmaspaceError(f"{typed} is no part of speech. Choose from: {', '.join(UD_TAGS)}.")
    return typed.upper()


def feature(features: str, name: str) -> str:
    """One value from a CoNLL-U feature string, or "".

    >>> feature("Case=Gen|Number=Plur", "Case")
    'Gen'
    """
    return f"|{features}".partition(f"|{name}=")[2].partition("|")[0]


def bundled(features: Iterable[str]) -> str:
    """Features, or strings of them, as one string in CoNLL-U's order."""
    return "|".join(sorted(filter(None, "|".join(features).split("|")), key=str.lower))
