"""The scheme of the Ancient Greek and Latin Dependency Treebanks, which Gorman, Pedalion, GLAUx and PapyGreek share."""

import re

import numpy as np

from lemmaspace.treebanks.languages import Language
from lemmaspace.treebanks.schemes.bridges import MAX_BRIDGE_DEPTH, Bridge, Roles, edges_through_bridges
from lemmaspace.treebanks.schemes.links import Edges, Function, Tree
from lemmaspace.treebanks.schemes.positional import positional_features, with_particles
from lemmaspace.treebanks.schemes.scheme import Scheme, Tag, WrittenTag
from lemmaspace.treebanks.support.columns import Coded

_POS = {
    "n": "NOUN", "v": "VERB", "t": "VERB", "a": "ADJ", "d": "ADV", "l": "DET", "p": "PRON", "c": "CCONJ",
    "b": "CCONJ", "g": "PART", "r": "ADP", "m": "NUM", "i": "INTJ", "e": "INTJ", "u": "PUNCT", "x": "X", "z": "X",
    "-": "", "_": "", "": "",
}  # fmt: skip
_FUNCTIONS = {
    "SBJ": Function.SUBJECT, "OBJ": Function.OBJECT, "ADV": Function.ADVERBIAL, "ATR": Function.ATTRIBUTE,
    "APOS": Function.APPOSITION, "PNOM": Function.PREDICATIVE, "OCOMP": Function.PREDICATIVE,
    "ATV": Function.PREDICATIVE, "ATVV": Function.PREDICATIVE, "COORD": Function.NONE,
    **dict.fromkeys(("AUX", *(f"AUX{letter}" for letter in "CGKOPRSTVXYZ")), Function.NONE),
    **dict.fromkeys(("PRED", "EXD", "CO", "XSEG", "MWE", "MWE2", "GAP", "PUNCT", "UNLINKED"), Function.OTHER),
}  # fmt: skip
_BRIDGES = {
    "COORD": Bridge.COORDINATION, "APOS": Bridge.APPOSITION, "AUXP": Bridge.PREPOSITION, "AUXC": Bridge.SUBORDINATOR,
}  # fmt: skip
_LOOKALIKES = str.maketrans("ΑΒΕΖΚΟΡΤΥΧ", "ABEZKOPTYX")
_PLACEHOLDER = re.compile(r"\[\d+\]")
_TAG_LENGTH = 9


class Agdt(Scheme):
    def tag(self, written: WrittenTag) -> Tag:
        # In CoNLL the whole tag may be in any column, and spelled `n|-|s|…` or `pos=n|per=-|…`.
        whole = (text for text in (re.sub(r"\w+=|\|", "", each) for each in written) if len(text) == _TAG_LENGTH)
        postag = next(whole, written.tag)
        pos = _POS.get(postag[:1].lower())
        features, understood = positional_features(postag[1:])
        return Tag(pos or "", features, postag, understood and pos is not None)

    def label(self, written: str) -> str:
        """Less annotators' notes and stray Greek letters."""
        label = re.sub("!!!.*!!!", "", written).strip().translate(_LOOKALIKES)
        return label if super().label(label) else ""

    def knows_label(self, label: str) -> bool:
        return _base(label) in _FUNCTIONS

    def placeholders(self, form: Coded) -> np.ndarray:
        return form.compute(_PLACEHOLDER.fullmatch)

    def refined_pos(self, tree: Tree, lemma: Coded, language: Language) -> Coded:
        pos = super().refined_pos(tree, lemma, language)
        pos = pos.replace(pos.equals("CCONJ") & tree.label.map(_base).equals("AUXC"), "SCONJ")
        return with_particles(pos, lemma, language)

    def edges(self, tree: Tree) -> Edges:
        return edges_through_bridges(tree.parent, _roles(tree.parent, tree.label))


def _base(label: str) -> str:
    return label.upper().partition("_")[0]


def _function(base: str) -> Function:
    return _FUNCTIONS.get(base, Function.NONE if base.startswith("AUX") else Function.OTHER)


def _roles(parent: np.ndarray, label: Coded) -> Roles:
    base = label.map(_base)
    bridge = base.compute(lambda name: _BRIDGES.get(name, Bridge.NONE), np.int8)
    function = base.compute(_function, np.int8)
    coordinated = label.compute(lambda text: "CO" in text.upper().split("_"))
    apposed = label.compute(lambda text: "AP" in text.upper().split("_"))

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


SCHEME = Agdt()
