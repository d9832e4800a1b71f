"""Links between words: dependencies with the bridges looked through, named alike for every scheme."""

from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.schemes.forest import ROOT, nearest_ancestor
from lemmaspace.treebanks.schemes.roles import MAX_BRIDGE_DEPTH, Bridge, Function, Roles, ud_functions
from lemmaspace.treebanks.schemes.tagsets import NOMINALS, feature
from lemmaspace.treebanks.support.columns import Coded, pairs_within, spread

HEYLEN_RELATIONS = (
    "subject", "object", "complement", "adverbial", "adjective", "postmodifier", "apposition", "coordination",
)  # fmt: skip
RELATIONS = (*HEYLEN_RELATIONS, "argument", "modifier", "attribute", "predicative", "other")
SYMMETRIC_RELATIONS = ("coordination", "apposition")

LIST_REACH = 64
"""In a list longer than this, a member pairs only with so many others, which keeps the work linear."""

_COORDINATED = -1


class Edges(NamedTuple):
    """Rows of the token table, and how they are joined."""

    head: np.ndarray
    dependent: np.ndarray
    function: np.ndarray
    preposition: np.ndarray
    """The row of the preposition passed on the way, or -1."""


def edges_through_bridges(parent: np.ndarray, roles: Roles) -> Edges:
    """For AGDT and PROIEL, where function words head the words that matter."""
    words = np.flatnonzero(roles.bridge == Bridge.NONE)
    outermost = np.arange(len(parent))
    preposition = np.full(len(parent), -1)
    steps = [np.empty((3, 0), np.int64)]
    climbing = words[roles.member[words]]
    for _ in range(MAX_BRIDGE_DEPTH):
        if not len(climbing):
            break
        above = parent[outermost[climbing]]
        steps.append(np.stack([above, climbing, outermost[climbing]]))
        first_preposition = (roles.bridge[above] == Bridge.PREPOSITION) & (preposition[climbing] < 0)
        preposition[climbing[first_preposition]] = above[first_preposition]
        outermost[climbing] = above
        climbing = climbing[roles.member[above]]
    reached = np.concatenate(steps, axis=1)
    bridge, word, branch = reached[:, np.lexsort((reached[1], reached[0]))]

    dependents = words[(parent[outermost[words]] >= 0) & (roles.function[words] != Function.NONE)]
    governors = parent[outermost[dependents]]
    shared = roles.bridge[governors] != Bridge.NONE
    first = np.searchsorted(bridge, governors[shared])
    members = np.searchsorted(bridge, governors[shared], side="right") - first
    modifier, member = spread(first, np.minimum(members, LIST_REACH))
    heads = np.concatenate([governors[~shared], word[member]])
    dependents = np.concatenate([dependents[~shared], dependents[shared][modifier]])

    left, right = pairs_within(bridge, LIST_REACH)
    kind = roles.bridge[bridge[left]]
    paired = (branch[left] != branch[right]) & np.isin(kind, (Bridge.COORDINATION, Bridge.APPOSITION))
    return _joined(
        Edges(heads, dependents, roles.function[dependents], preposition[dependents]),
        word[left[paired]],
        word[right[paired]],
        np.where(kind[paired] == Bridge.COORDINATION, _COORDINATED, Function.APPOSITION),
    )


def edges_of_ud(parent: np.ndarray, label: Coded) -> Edges:
    """For UD, where later conjuncts hang from the first and prepositions from their noun."""
    rows = np.arange(len(parent))
    base = label.map(lambda name: name.partition(":")[0])
    conjunct = base.equals("conj") & (parent >= 0)
    first = np.where(conjunct, nearest_ancestor(np.where(conjunct, parent, ROOT), ~conjunct), rows)
    preposition = np.full(len(parent), -1)
    marks = np.flatnonzero(base.equals("case") & (parent >= 0))[::-1]
    preposition[parent[marks]] = marks
    preposition = np.where(preposition >= 0, preposition, preposition[first])
    function = ud_functions(label)[first]
    dependents = np.flatnonzero((parent[first] >= 0) & (function != Function.NONE))

    by_list = np.argsort(first, kind="stable")
    left, right = pairs_within(first[by_list], LIST_REACH)
    return _joined(
        Edges(parent[first[dependents]], dependents, function[dependents], preposition[dependents]),
        by_list[left],
        by_list[right],
        np.full(len(left), _COORDINATED),
    )


def name_relations(edges: Edges, pos: Coded, features: Coded, cased_objects: bool) -> np.ndarray:
    """Each edge's place in `RELATIONS`. `cased_objects` says that only an accusative is a direct object."""
    nominal, verb = pos.isin(NOMINALS), pos.isin({"VERB", "AUX"})
    under_verb = verb[edges.head] & nominal[edges.dependent]
    under_nominal = nominal[edges.head] & nominal[edges.dependent]
    governed = edges.preposition >= 0
    direct = features.compute(lambda text: not cased_objects or feature(text, "Case") == "Acc")[edges.dependent]

    def has(*functions: int) -> np.ndarray:
        return np.isin(edges.function, functions)

    first_that_holds = {
        "coordination": has(_COORDINATED),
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
    places = [RELATIONS.index(name) for name in first_that_holds]
    return np.select(list(first_that_holds.values()), places, RELATIONS.index("other"))


def _joined(edges: Edges, left: np.ndarray, right: np.ndarray, function: np.ndarray) -> Edges:
    pairs = Edges(left, right, function, np.full(len(left), -1))
    return Edges(*(np.concatenate(both) for both in zip(edges, pairs, strict=True)))
