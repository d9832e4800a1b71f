"""The labels of spaCy's German models (TIGER's), in which prepositions, conjunctions and auxiliaries are heads."""

from lemmaspace.treebanks.schemes.links import Tree
from lemmaspace.treebanks.schemes.ud import Ud, promoted

_IN_UD = {
    "root": "root", "punct": "punct", "sb": "nsubj", "oa": "obj", "oa2": "obj", "da": "iobj", "og": "iobj",
    "op": "obl:arg", "cvc": "obl:arg", "oc": "ccomp", "pd": "xcomp", "mo": "advmod", "ng": "advmod", "sbp": "obl",
    "ams": "obl", "cc": "advcl", "nk": "amod", "ag": "nmod", "pg": "nmod", "mnr": "nmod", "rc": "acl", "app": "appos",
    "cj": "conj", "cd": "conj", "ju": "cc", "cp": "mark", "cm": "mark", "pm": "mark", "ac": "case", "svp": "compound",
    **dict.fromkeys(("adc", "avc", "nmc", "pnc", "uc"), "flat"),
    **dict.fromkeys(("dep", "dm", "ep", "par", "ph", "re", "rs", "sp", "vo"), "dep"),
}  # fmt: skip


class Tiger(Ud):
    def knows_label(self, label: str) -> bool:
        return label in _IN_UD

    def as_ud(self, tree: Tree) -> Tree:
        above = tree.pos.take(tree.parent.clip(0))
        noun = tree.pos.isin(("NOUN", "PROPN", "PRON"))
        tree = promoted(tree, tree.label.equals("nk") & noun & above.equals("ADP"), "ac")
        tree = promoted(tree, tree.label.equals("oc") & tree.pos.equals("VERB") & above.equals("AUX"), "pm")
        tree = promoted(tree, tree.label.equals("cj") & tree.label.take(tree.parent.clip(0)).equals("cd"), "ju")
        return tree._replace(label=tree.label.map(lambda name: _IN_UD.get(name, name)))


SCHEME = Tiger()
