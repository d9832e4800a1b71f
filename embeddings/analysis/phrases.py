"""Kinds of context in words."""

from lemmaspace.embeddings.contexts.definitions import LINKED, NEAR
from lemmaspace.treebanks.queries.valency import SHAPE_WORDS

_NOUNS = {
    "subject": "subject", "object": "object", "complement": "complement", "adverbial": "adverbial",
    "adjective": "adjective", "postmodifier": "postmodifier", "argument": "argument", "modifier": "modifier",
    "attribute": "attribute", "predicative": "predicate", "other": "dependent", "dependent": "dependent",
}  # fmt: skip
BESIDE = "beside"
_MUTUAL = {
    NEAR: "near",
    BESIDE: "next to",
    LINKED: "linked with",
    "coordination": "coordinated with",
    "apposition": "in apposition to",
}


def describe(kind: str, both: bool = False) -> str:
    """A kind of context in words.

    >>> describe("object of", both=True), describe("has adverbial ἐν"), describe("argument of dative")
    ('both are objects of', 'takes as adverbial (with ἐν)', 'argument (dative) of')
    """
    first, *rest = kind.split(" ")
    if first in _MUTUAL:
        return ("both " if both else "") + _MUTUAL[first] + _in_brackets(rest)
    relation, shape = rest[0] if first == "has" else first, rest[1:]
    noun = "other argument" if relation == "argument" and not shape else _NOUNS[relation]
    if first == "has":
        return f"{'both take' if both else 'takes'} as {noun}{_in_brackets(shape)}"
    return f"{f'both are {noun}s' if both else noun}{_in_brackets(shape)} of"


def _in_brackets(words: list[str]) -> str:
    is_preposition = len(words) == 1 and words[0] not in SHAPE_WORDS
    return f" ({'with ' if is_preposition else ''}{' '.join(words)})" if words else ""
