"""What each scheme's labels mean: a token's function, and whether it only holds other tokens together.

Such a token is a *bridge*: a coordinator, a preposition, a subordinator or an apposition node. Its *members*
stand in for it on both ends of an edge.
"""

import re
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from lemmaspace.treebanks.schemes.forest import ROOT, nearest_ancestor
from lemmaspace.treebanks.schemes.tagsets import Scheme
from lemmaspace.treebanks.support.columns import Coded

MAX_BRIDGE_DEPTH = 64
"""Bridges inside more bridges than this are not looked through."""


class Function(IntEnum):
    NONE = 0
    SUBJECT = 1
    OBJECT = 2
    ARGUMENT = 3
    ADVERBIAL = 4
    ATTRIBUTE = 5
    APPOSITION = 6
    PREDICATIVE = 7
    OTHER = 8


class Bridge(IntEnum):
    NONE = 0
    COORDINATION = 1
    APPOSITION = 2
    PREPOSITION = 3
    SUBORDINATOR = 4


@dataclass(frozen=True)
class Roles:
    function: np.ndarray
    bridge: np.ndarray
    member: np.ndarray
    """Whether the token is a member of its parent."""


_AGDT = {
    "SBJ": Function.SUBJECT, "OBJ": Function.OBJECT, "ADV": Function.ADVERBIAL, "ATR": Function.ATTRIBUTE,
    "APOS": Function.APPOSITION, "PNOM": Function.PREDICATIVE, "OCOMP": Function.PREDICATIVE,
    "ATV": Function.PREDICATIVE, "ATVV": Function.PREDICATIVE,
}  # fmt: skip
_AGDT_BRIDGES = {
    "COORD": Bridge.COORDINATION, "APOS": Bridge.APPOSITION, "AUXP": Bridge.PREPOSITION, "AUXC": Bridge.SUBORDINATOR,
}  # fmt: skip
_PROIEL = {
    "sub": Function.SUBJECT, "obj": Function.OBJECT, "obl": Function.ARGUMENT, "comp": Function.ARGUMENT,
    "ag": Function.ARGUMENT, "adv": Function.ADVERBIAL, "xadv": Function.ADVERBIAL, "atr": Function.ATTRIBUTE,
    "narg": Function.ATTRIBUTE, "part": Function.ATTRIBUTE, "apos": Function.APPOSITION,
    "xobj": Function.PREDICATIVE, "aux": Function.NONE,
}  # fmt: skip
_PROIEL_BRIDGES = {"C-": Bridge.COORDINATION, "R-": Bridge.PREPOSITION, "G-": Bridge.SUBORDINATOR}
_UD = {
    "nsubj": Function.SUBJECT, "csubj": Function.SUBJECT, "obj": Function.OBJECT, "iobj": Function.ARGUMENT,
    "obl:arg": Function.ARGUMENT, "ccomp": Function.ARGUMENT, "xcomp": Function.PREDICATIVE,
    "obl": Function.ADVERBIAL, "advmod": Function.ADVERBIAL, "advcl": Function.ADVERBIAL,
    "amod": Function.ATTRIBUTE, "nmod": Function.ATTRIBUTE, "acl": Function.ATTRIBUTE, "det": Function.ATTRIBUTE,
    "nummod": Function.ATTRIBUTE, "compound": Function.ATTRIBUTE, "appos": Function.APPOSITION,
    **dict.fromkeys(("case", "mark", "cc", "punct", "aux", "cop", "conj"), Function.NONE),
}  # fmt: skip


def clean_label(scheme: Scheme, label: str) -> str:
    """A relation label less annotators' notes and stray Greek letters; "" if it says nothing."""
    label = re.sub("!!!.*!!!", "", label).strip().translate(str.maketrans("ΑΒΕΖΚΟΡΤΥΧ", "ABEZKOPTYX"))
    return "" if label.lower() in ("_", "nil", "undefined") else label if scheme == "agdt" else label.lower()


def agdt_roles(parent: np.ndarray, label: Coded) -> Roles:
    parts = label.map(str.upper)
    base = parts.map(lambda text: text.partition("_")[0])
    bridge = base.compute(lambda name: _AGDT_BRIDGES.get(name, Bridge.NONE), np.int8)
    function = base.compute(lambda name: _AGDT.get(name, Function.OTHER), np.int8)
    function[base.compute(lambda name: name.startswith("AUX") or name == "COORD")] = Function.NONE
    coordinated = parts.compute(lambda text: "CO" in text.split("_"))
    apposed = parts.compute(lambda text: "AP" in text.split("_"))

    under = np.flatnonzero((parent >= 0) & (bridge.take(parent, mode="clip") != Bridge.NONE))
    above = parent[under]
    joins, apposes = bridge[above] == Bridge.COORDINATION, bridge[above] == Bridge.APPOSITION
    member = np.zeros(len(parent), bool)
    own_function, has_members = function.copy(), np.zeros(len(parent), bool)
    coordinates_within = bridge == Bridge.COORDINATION
    # Functions and suffixes stand on the words, so they are handed up through the bridges until nothing moves.
    for _ in range(MAX_BRIDGE_DEPTH):
        labelled = np.where(joins, coordinated[under], np.where(apposes, apposed[under], True))
        sisters_function = np.zeros(len(parent), np.int8)
        sisters_function[above[labelled]] = function[under[labelled]]
        # An inner coordination has no suffix of its own. With another function it is a shared modifier.
        alike = (sisters_function[above] == function[under]) | (sisters_function[above] == Function.NONE)
        found = (labelled | (joins & coordinates_within[under] & alike)) & (function[under] != Function.NONE)
        before = function.copy(), member.copy()
        member[under] = found
        has_members[:] = False
        has_members[above[found]] = True
        function = own_function.copy()
        function[above[found]] = before[0][under[found]]
        coordinated[above[found & ~joins & coordinated[under]]] = True
        apposed[above[found & ~apposes & apposed[under]]] = True
        coordinates_within[above[found & coordinates_within[under]]] = True
        if np.array_equal(before[0], function) and np.array_equal(before[1], member):
            break
    return Roles(function, np.where(has_members, bridge, Bridge.NONE), member)


def proiel_roles(parent: np.ndarray, label: Coded, tag: Coded, empty_sort: Coded) -> Roles:
    function = label.compute(lambda name: _PROIEL.get(name, Function.OTHER), np.int8)
    bridge = tag.compute(lambda name: _PROIEL_BRIDGES.get(name, Bridge.NONE), np.int8)
    bridge[empty_sort.equals("C")] = Bridge.COORDINATION
    bridge[function == Function.NONE] = Bridge.NONE
    kind_above = np.where(parent >= 0, bridge.take(parent, mode="clip"), Bridge.NONE)
    member = (
        ((kind_above == Bridge.COORDINATION) & (label.codes == label.codes.take(parent, mode="clip")))
        | ((kind_above == Bridge.PREPOSITION) & label.equals("obl"))
        | ((kind_above == Bridge.SUBORDINATOR) & label.equals("pred"))
    )
    bridge[np.bincount(parent[member], minlength=len(parent)) == 0] = Bridge.NONE
    # Here the function stands on the outermost bridge.
    outermost = nearest_ancestor(np.where(member, parent, ROOT), ~member)
    return Roles(np.where(member, function[outermost], function), bridge, member)


def ud_functions(label: Coded) -> np.ndarray:
    return label.compute(lambda name: _UD.get(name, _UD.get(name.partition(":")[0], Function.OTHER)), np.int8)
