"""Kinds of context in words."""

from lemmaspace.embeddings.contexts.definitions import LINKED, NEAR

_NOUNS = {
    "subject": "subject", "object": "object", "complement": "complement", "adverbial": "adverbial",
    "adjective": "adjective", "postmodifier": "postmodifier", "argument": "other argument", "modifier": "modifier",
    "attribute": "attribute", "predicative": "predicate", "other": "dependent", "dependent": "dependent",
}  # fmt: skip
_MUTUAL = {NEAR: "near", LINKED: "linked with", "coordination": "coordinated with", "apposition": "in apposition to"}


def describe(kind: str, both: bool = False) -> str:
    """A kind of context in words.

    >>> describe("object of", both=True), describe("has adverbial ἐν")
    ('both are objects of', 'takes as adverbial (with ἐν)')
    """
    first, *rest = kind.split(" ")
    if first in _MUTUAL:
        phrase, preposition = "both " * both + _MUTUAL[first], rest
    elif first == "has":
        phrase, preposition = f"{'both take' if both else 'takes'} as {_NOUNS[rest[0]]}", rest[1:]
    else:
        noun, preposition = _NOUNS[first], rest[1:]
        return f"{f'both are {noun}s' if both else noun}{''.join(f' (with {each})' for each in preposition)} of"
    return phrase + "".join(f" (with {each})" for each in preposition)
