"""What an annotation scheme has to say about tags, labels and trees."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.languages import Language
from lemmaspace.treebanks.schemes.links import Edges, Tree
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.columns import Coded


class WrittenTag(NamedTuple):
    """A token's columns of morphology as the file has them, with "" for an empty one."""

    tag: str
    fine_tag: str = ""
    morphology: str = ""


class Tag(NamedTuple):
    """In Universal Dependencies' terms."""

    pos: str
    """Empty if the token is untagged, or its part of speech unknown."""
    features: str
    source: str
    """The tag in the scheme's own terms."""
    understood: bool = True


class Scheme(ABC):
    attaches_artificial_tokens = True
    """Whether it is a fault for an artificial token to lack a head."""

    @abstractmethod
    def tag(self, written: WrittenTag) -> Tag:
        """What a tag of this scheme says."""

    @abstractmethod
    def knows_label(self, label: str) -> bool:
        """Whether a result of `label` belongs to this scheme."""

    @abstractmethod
    def edges(self, tree: Tree) -> Edges:
        """The dependencies between words, with coordinations and prepositions looked through."""

    def label(self, written: str) -> str:
        """A relation label in its usual spelling; "" if it says nothing."""
        label = written.strip().lower()
        return "" if label in ("_", "nil", "undefined") else label

    def is_root_without_head(self, label: str) -> bool:
        """Whether a token with this label is a root if it has no head."""
        return label == "root"

    def placeholders(self, form: Coded) -> np.ndarray:
        """The tokens whose form shows that they are artificial."""
        return np.zeros(len(form.codes), bool)

    def refined_pos(self, tree: Tree, lemma: Coded, language: Language) -> Coded:
        """With the distinctions that only lemmas or labels make."""
        if not language.names_by_capital:
            return tree.pos
        capital = lemma.compute(lambda text: text[:1] != text[:1].lower())
        return tree.pos.replace(tree.pos.equals("NOUN") & capital, "PROPN")

    def is_direct_object(self, features: str, language: Language) -> bool:
        """Whether a token with the function of an object is a direct one."""
        return "Acc" in feature(features, "Case")
