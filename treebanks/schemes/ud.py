"""Universal Dependencies, versions 1 and 2: later conjuncts hang from the first, and prepositions from their noun."""

import re

import numpy as np

from lemmaspace.treebanks.languages import Language
from lemmaspace.treebanks.schemes.forest import ROOT, nearest_ancestor
from lemmaspace.treebanks.schemes.links import LIST_REACH, Edges, Function, Tree
from lemmaspace.treebanks.schemes.positional import positional_features
from lemmaspace.treebanks.schemes.scheme import Scheme, Tag, WrittenTag
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS, bundled, feature
from lemmaspace.treebanks.schemes.tenses import TENSE_NAME
from lemmaspace.treebanks.support.columns import pairs_within

_POS = {**{tag: tag for tag in UD_TAGS}, "CONJ": "CCONJ", "SPACE": "PUNCT", "": ""}
_FUNCTIONS = {
    "nsubj": Function.SUBJECT, "csubj": Function.SUBJECT, "obj": Function.OBJECT, "iobj": Function.ARGUMENT,
    "obl:arg": Function.ARGUMENT, "ccomp": Function.ARGUMENT, "xcomp": Function.PREDICATIVE,
    "obl": Function.ADVERBIAL, "advmod": Function.ADVERBIAL, "advcl": Function.ADVERBIAL,
    "amod": Function.ATTRIBUTE, "nmod": Function.ATTRIBUTE, "acl": Function.ATTRIBUTE, "det": Function.ATTRIBUTE,
    "nummod": Function.ATTRIBUTE, "compound": Function.ATTRIBUTE, "appos": Function.APPOSITION,
    **dict.fromkeys(("case", "mark", "cc", "punct", "aux", "cop", "conj"), Function.NONE),
    **dict.fromkeys(("root", "dep", "clf", "discourse", "dislocated", "expl", "fixed", "flat"), Function.OTHER),
    **dict.fromkeys(("goeswith", "list", "orphan", "parataxis", "reparandum", "vocative"), Function.OTHER),
}  # fmt: skip
_VERSION_1 = {
    "dobj": "obj", "nsubjpass": "nsubj", "csubjpass": "csubj", "auxpass": "aux", "neg": "advmod", "name": "flat",
    "foreign": "flat", "mwe": "fixed", "remnant": "orphan",
}  # fmt: skip
_AGDT_VERB = re.compile(r"[vt][-123][-sdp][a-z][-a-z]{5}")


class Ud(Scheme):
    """A scheme that has UD's tags and other labels overrides `knows_label` and `as_ud`."""

    attaches_artificial_tokens = False

    def tag(self, written: WrittenTag) -> Tag:
        features = re.sub(r"(?<=[=,])[a-z]", lambda first: first[0].upper(), written.morphology)
        if _AGDT_VERB.fullmatch(written.fine_tag) and not feature(features, TENSE_NAME):
            name = feature(positional_features(written.fine_tag[1:])[0], TENSE_NAME)
            features = bundled([features, f"{TENSE_NAME}={name}"]) if name else features
        pos = _POS.get(written.tag.upper())
        return Tag(pos or "", features, written.fine_tag or written.tag, pos is not None)

    def knows_label(self, label: str) -> bool:
        return _in_version_2(label).partition(":")[0] in _FUNCTIONS

    def is_direct_object(self, features: str, language: Language) -> bool:
        has_case = language.cased_objects and feature(features, "Case")
        return not has_case or super().is_direct_object(features, language)

    def as_ud(self, tree: Tree) -> Tree:
        """The tree with the shape and labels of version 2."""
        label = tree.label.map(_in_version_2)
        # Version 1 has no `obl`. A verb with a case is a participle used as a noun, and may really have an `nmod`.
        verb = tree.pos.isin(("VERB", "AUX")) & ~tree.features.compute(lambda text: feature(text, "Case"))
        under_verb = (tree.parent >= 0) & verb.take(tree.parent, mode="clip")
        modifier = label.compute(lambda name: name.startswith("nmod") and name != "nmod:poss")
        return tree._replace(label=label.replace(modifier & under_verb, "obl"))

    def edges(self, tree: Tree) -> Edges:
        parent, label, *_ = self.as_ud(tree)
        base = label.map(lambda name: name.partition(":")[0])
        conjunct = base.equals("conj") & (parent >= 0)
        first_above = nearest_ancestor(np.where(conjunct, parent, ROOT), ~conjunct)
        first = np.where(conjunct, first_above, np.arange(len(parent)))
        preposition = np.full(len(parent), -1)
        marks = np.flatnonzero(base.equals("case") & (parent >= 0))[::-1]
        preposition[parent[marks]] = marks
        preposition = np.where(preposition >= 0, preposition, preposition[first])
        function = label.compute(_function, np.int8)[first]
        dependents = np.flatnonzero((parent[first] >= 0) & (function != Function.NONE))
        edges = Edges(parent[first[dependents]], dependents, function[dependents], preposition[dependents])

        by_list = np.argsort(first, kind="stable")
        left, right = pairs_within(first[by_list], LIST_REACH)
        return edges.with_pairs(by_list[left], by_list[right], np.full(len(left), Function.COORDINATED, np.int8))


def promoted(tree: Tree, content: np.ndarray, function_label: str) -> Tree:
    """The tree in which each `content` word has changed places with the function word above it, as UD has it.

    Where a function word has several, the last is taken.
    """
    words = np.flatnonzero(content & (tree.parent >= 0))
    words = words[~np.isin(words, tree.parent[words])]
    stand_in = np.arange(len(content))
    stand_in[tree.parent[words]] = words
    demoted = stand_in != np.arange(len(content))
    place = np.arange(len(content))
    place[stand_in[demoted]] = np.flatnonzero(demoted)
    parent = tree.parent[place]
    parent = np.where(parent >= 0, stand_in.take(parent, mode="clip"), parent)
    label = tree.label.take(place).replace(demoted, function_label)
    return tree._replace(parent=np.where(demoted, stand_in, parent), label=label)


def _in_version_2(label: str) -> str:
    return _VERSION_1.get(label.partition(":")[0], label)


def _function(label: str) -> Function:
    return _FUNCTIONS.get(label, _FUNCTIONS.get(label.partition(":")[0], Function.OTHER))


SCHEME = Ud()
