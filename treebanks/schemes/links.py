"""Links between words, named alike for every scheme."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.schemes.tagsets import NOMINALS
from lemmaspace.treebanks.support.columns import Coded

HEYLEN_RELATIONS = (
    "subject", "object", "complement", "adverbial", "adjective", "postmodifier", "apposition", "coordination",
)  # fmt: skip
RELATIONS = (*HEYLEN_RELATIONS, "argument", "modifier", "attribute", "predicative", "other")
SYMMETRIC_RELATIONS = ("coordination", "apposition")

LIST_REACH = 64
"""In a list longer than this, a member pairs only with so many others, which keeps the work linear."""


class Function(IntEnum):
    """What a label says, before parts of speech and case are looked at. A token with none gets no link."""

    NONE = 0
    SUBJECT = 1
    OBJECT = 2
    ARGUMENT = 3
    ADVERBIAL = 4
    ATTRIBUTE = 5
    APPOSITION = 6
    PREDICATIVE = 7
    COORDINATED = 8
    OTHER = 9


class Tree(NamedTuple):
    """Whole sentences as annotated, with a row for each token."""

    parent: np.ndarray
    label: Coded
    pos: Coded
    features: Coded
    mark: Coded
    """What the file says of an artificial token."""


class Edges(NamedTuple):
    """Rows of the token table, and how they are joined."""

    head: np.ndarray
    dependent: np.ndarray
    function: np.ndarray
    preposition: np.ndarray
    """The row of the preposition passed on the way, or -1."""

    def with_pairs(self, left: np.ndarray, right: np.ndarray, function: np.ndarray) -> "Edges":
        """These edges, and one for each pair of members of a coordination or an apposition."""
        pairs = Edges(left, right, function, np.full(len(left), -1, np.int32))
        return Edges(*(np.concatenate(both, dtype=np.int32) for both in zip(self, pairs, strict=True)))


def name_relations(edges: Edges, tree: Tree, is_direct_object: Callable[[str], bool]) -> np.ndarray:
    """Each edge's place in `RELATIONS`. `is_direct_object` judges an object by its features."""
    pos = tree.pos
    nominal, verb = pos.isin(NOMINALS), pos.isin({"VERB", "AUX"})
    under_verb = verb[edges.head] & nominal[edges.dependent]
    under_nominal = nominal[edges.head] & nominal[edges.dependent]
    governed = edges.preposition >= 0
    direct = tree.features.compute(is_direct_object)[edges.dependent]

    def has(*functions: int) -> np.ndarray:
        return np.isin(np.arange(len(Function)), functions)[edges.function]

    first_that_holds = {
        "coordination": has(Function.COORDINATED),
        "subject": has(Function.SUBJECT) & under_verb & ~governed,
        "complement": has(Function.OBJECT, Function.ARGUMENT) & under_verb & governed,
        "object": has(Function.OBJECT) & under_verb & direct,
        "adverbial": has(Function.ADVERBIAL) & under_verb & governed,
        "postmodifier": has(Function.ATTRIBUTE) & under_nominal & governed,
        "adjective": has(Function.ATTRIBUTE) & under_nominal & pos.equals("ADJ")[edges.dependent],
        "apposition": has(Function.APPOSITION) & under_nominal,
        "argument": has(Function.SUBJECT, Function.OBJECT, Function.ARGUMENT),
        "modifier": has(Function.ADVERBIAL),
        "attribute": has(Function.ATTRIBUTE),
        "predicative": has(Function.PREDICATIVE),
    }
    places = [np.int8(RELATIONS.index(name)) for name in first_that_holds]
    return np.select(list(first_that_holds.values()), places, np.int8(RELATIONS.index("other")))
