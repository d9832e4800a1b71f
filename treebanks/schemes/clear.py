"""The labels of spaCy's English models (ClearNLP's) and of Stanford's, in which a preposition heads its noun."""

from lemmaspace.treebanks.schemes.links import Tree
from lemmaspace.treebanks.schemes.ud import Ud, promoted

_IN_UD = {
    "prep": "nmod", "agent": "obl", "pobj": "obj", "pcomp": "ccomp", "dative": "iobj", "npadvmod": "obl", "tmod": "obl",
    "attr": "xcomp", "acomp": "xcomp", "oprd": "xcomp", "relcl": "acl", "rcmod": "acl", "vmod": "acl",
    "poss": "nmod:poss", "possessive": "case", "nn": "compound", "num": "nummod", "number": "compound",
    "quantmod": "advmod", "predet": "det", "preconj": "cc", "prt": "compound", "intj": "discourse", "meta": "dep",
}  # fmt: skip


class Clear(Ud):
    def knows_label(self, label: str) -> bool:
        return label in _IN_UD or super().knows_label(label)

    def as_ud(self, tree: Tree) -> Tree:
        tree = promoted(tree, tree.label.equals("pobj"), "case")
        tree = promoted(tree, tree.label.equals("pcomp") & ~tree.pos.equals("ADP"), "mark")
        return super().as_ud(tree._replace(label=tree.label.map(lambda name: _IN_UD.get(name, name))))


SCHEME = Clear()
