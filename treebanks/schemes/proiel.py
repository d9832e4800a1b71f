"""The scheme of PROIEL and its sister treebanks, in their XML or their CoNLL-X."""

import numpy as np

from lemmaspace.treebanks.languages import Language
from lemmaspace.treebanks.schemes.bridges import Bridge, Roles, edges_through_bridges
from lemmaspace.treebanks.schemes.forest import ROOT, nearest_ancestor
from lemmaspace.treebanks.schemes.links import Edges, Function, Tree
from lemmaspace.treebanks.schemes.positional import positional_features, with_particles
from lemmaspace.treebanks.schemes.scheme import Scheme, Tag, WrittenTag
from lemmaspace.treebanks.support.columns import Coded

_POS = {
    "Nb": "NOUN", "Ne": "PROPN", "N-": "PART", "V-": "VERB", "A-": "ADJ", "S-": "DET", "C-": "CCONJ", "G-": "SCONJ",
    "R-": "ADP", "Ma": "NUM", "Mo": "NUM", "I-": "INTJ", "F-": "X", "X-": "X", "": "",
    **{f"D{kind}": "ADV" for kind in "fqu"}, **{f"P{kind}": "PRON" for kind in "cdikprstxy"},
}  # fmt: skip
_FUNCTIONS = {
    "sub": Function.SUBJECT, "obj": Function.OBJECT, "obl": Function.ARGUMENT, "comp": Function.ARGUMENT,
    "ag": Function.ARGUMENT, "arg": Function.ARGUMENT, "adv": Function.ADVERBIAL, "xadv": Function.ADVERBIAL,
    "atr": Function.ATTRIBUTE, "narg": Function.ATTRIBUTE, "part": Function.ATTRIBUTE, "adnom": Function.ATTRIBUTE,
    "apos": Function.APPOSITION, "xobj": Function.PREDICATIVE, "aux": Function.NONE,
    **dict.fromkeys(("pred", "parpred", "voc", "expl", "nonsub", "per", "rel", "pid", "xsub"), Function.OTHER),
}  # fmt: skip
_BRIDGES = {"CCONJ": Bridge.COORDINATION, "ADP": Bridge.PREPOSITION, "SCONJ": Bridge.SUBORDINATOR}
_CONLL_PLACES = ("PERS", "NUMB", "TENS", "MOOD", "VOIC", "GEND", "CASE", "DEGR", "STRE", "INFL")


class Proiel(Scheme):
    def tag(self, written: WrittenTag) -> Tag:
        tag, letters = written.fine_tag or written.tag, written.morphology
        if letters.startswith(_CONLL_PLACES):
            named = {each[:4]: each[4:] for each in letters.split("|")}
            letters = "".join(named.get(place) or "-" for place in _CONLL_PLACES)
        features, understood = positional_features(letters)
        return Tag(_POS.get(tag, ""), features, f"{tag} {letters}".strip(), understood and tag in _POS)

    def knows_label(self, label: str) -> bool:
        return label in _FUNCTIONS

    def is_root_without_head(self, label: str) -> bool:
        """A token that nobody annotated has no label either."""
        return bool(label)

    def refined_pos(self, tree: Tree, lemma: Coded, language: Language) -> Coded:
        """Names have a tag of their own here."""
        return with_particles(tree.pos, lemma, language)

    def edges(self, tree: Tree) -> Edges:
        parent, label = tree.parent, tree.label
        function = label.compute(lambda name: _FUNCTIONS.get(name, Function.OTHER), np.int8)
        bridge = tree.pos.compute(lambda name: _BRIDGES.get(name, Bridge.NONE), np.int8)
        bridge[tree.mark.equals("C")] = Bridge.COORDINATION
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
        return edges_through_bridges(parent, Roles(np.where(member, function[outermost], function), bridge, member))


SCHEME = Proiel()
