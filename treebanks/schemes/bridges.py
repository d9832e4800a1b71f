"""Edges for schemes in which function words head the words that matter.

A token that only holds others together is a *bridge*: a coordinator, a preposition, a subordinator or an
apposition node. Its *members* stand in for it on both ends of an edge.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.schemes.links import LIST_REACH, Edges, Function
from lemmaspace.treebanks.support.columns import spread

MAX_BRIDGE_DEPTH = 64
"""Bridges inside more bridges than this are not looked through."""


class Bridge(IntEnum):
    NONE = 0
    COORDINATION = 1
    APPOSITION = 2
    PREPOSITION = 3
    SUBORDINATOR = 4


class Roles(NamedTuple):
    function: np.ndarray
    bridge: np.ndarray
    member: np.ndarray
    """Whether the token is a member of its parent."""


class _Reached(NamedTuple):
    """A row for each word and each bridge that it stands in for, sorted by bridge and then by branch."""

    bridge: np.ndarray
    branch: np.ndarray
    """The member of the bridge through which the word is reached."""
    word: np.ndarray


def edges_through_bridges(parent: np.ndarray, roles: Roles) -> Edges:
    words = np.flatnonzero(roles.bridge == Bridge.NONE)
    reached, outermost, preposition = _climb(words, parent, roles)
    attached = (parent[outermost[words]] >= 0) & ~roles.member[outermost[words]]
    dependents = words[attached & (roles.function[words] != Function.NONE)]
    governors = parent[outermost[dependents]]

    # What depends on a bridge without being its member depends on each of its words.
    shared = roles.bridge[governors] != Bridge.NONE
    first = np.searchsorted(reached.bridge, governors[shared])
    members = np.searchsorted(reached.bridge, governors[shared], side="right") - first
    modifier, member = spread(first, np.minimum(members, LIST_REACH))
    heads = np.concatenate([governors[~shared], reached.word[member]])
    dependents = np.concatenate([dependents[~shared], dependents[shared][modifier]])
    edges = Edges(heads, dependents, roles.function[dependents], preposition[dependents])
    return edges.with_pairs(*_pairs_of_members(reached, roles.bridge))


def _climb(words: np.ndarray, parent: np.ndarray, roles: Roles) -> tuple[_Reached, np.ndarray, np.ndarray]:
    """Also each token's outermost bridge (or itself), and the first preposition on the way to it (or -1)."""
    outermost = np.arange(len(parent), dtype=np.int32)
    preposition = np.full(len(parent), -1, np.int32)
    steps = [np.empty((3, 0), np.int32)]
    climbing = words[roles.member[words]]
    while len(climbing) and len(steps) <= MAX_BRIDGE_DEPTH:
        above = parent[outermost[climbing]]
        steps.append(np.stack([above, outermost[climbing], climbing], dtype=np.int32))
        first_preposition = (roles.bridge[above] == Bridge.PREPOSITION) & (preposition[climbing] < 0)
        preposition[climbing[first_preposition]] = above[first_preposition]
        outermost[climbing] = above
        climbing = climbing[roles.member[above]]
    rows = np.concatenate(steps, axis=1)
    return _Reached(*rows[:, np.lexsort(rows[::-1])]), outermost, preposition


def _pairs_of_members(reached: _Reached, kinds: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Words pair only across branches: those of one branch have been paired further in."""
    kind = kinds[reached.bridge]
    next_branch, next_bridge = _end_of_run(reached.branch), _end_of_run(reached.bridge)
    end = np.minimum(next_bridge, np.arange(len(kind)) + LIST_REACH + 1)
    partners = np.maximum(end - next_branch, 0)
    partners[(kind != Bridge.COORDINATION) & (kind != Bridge.APPOSITION)] = 0
    one, other = (reached.word[rows] for rows in spread(next_branch, partners))
    function = np.where(kind == Bridge.COORDINATION, Function.COORDINATED, Function.APPOSITION).astype(np.int8)
    return np.minimum(one, other), np.maximum(one, other), np.repeat(function, partners)


def _end_of_run(values: np.ndarray) -> np.ndarray:
    ends = np.flatnonzero(np.diff(values, append=-1)) + 1
    return np.repeat(ends, np.diff(ends, prepend=0))
