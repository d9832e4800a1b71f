"""What the explorer shows: one corpus, and models that are opened when they are first asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from flask import current_app

from lemmaspace.embeddings.analysis.explanation import Explainer
from lemmaspace.embeddings.settings import CountSettings, GensimSettings, Node2vecSettings, settings_of
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.treebanks.corpus.selection import NAMED_COLUMNS
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.support.errors import LemmaspaceError

_OUR_OWN = {
    "glossed": "The corpus and an English dictionary together. Start here for synonyms.",
    "fused": "The corpus alone: it learns to predict each word's company.",
}
_COUNTED = {
    "window": "Counts the words that stand nearby, so it finds words of one topic.",
    "dependency": "Counts heads and dependents in the trees, so it finds words that fill the same places.",
    "passage": "Counts the passages that words share, so it finds words of one topic.",
}


@dataclass(frozen=True)
class Model:
    name: str
    info: Mapping[str, Any]
    load: Callable[[], Space]

    @classmethod
    def of(cls, name: str, space: Space) -> "Model":
        return cls(name, space.info, lambda: space)

    @cached_property
    def space(self) -> Space:
        return self.load()

    @property
    def uses_dictionary(self) -> bool:
        settings = settings_of(self.info)
        return settings is not None and settings.uses_dictionary

    @property
    def description(self) -> str:
        match settings_of(self.info):
            case CountSettings() as settings:
                traits = {
                    "with stop words": settings.keep_stopwords,
                    "through its contexts' own contexts": settings.order == 2,
                    "from the commonest contexts only": settings.features is not None,
                    f"reduced to {settings.dimensions} dimensions": settings.reduction != "none",
                }
                named = ", ".join(trait for trait, holds in traits.items() if holds)
                return f"{_COUNTED[settings.contexts]} {named.capitalize()}." if named else _COUNTED[settings.contexts]
            case Node2vecSettings():
                return "Learns from random walks on the supergraph, which is all the trees joined at their lemmas."
            case GensimSettings(subwords=subwords):
                return f"Learns to predict the words nearby{', and also sees spelling' if subwords else ''}."
        return _OUR_OWN.get(self.info.get("model", ""), "Vectors that were made elsewhere.")


@dataclass(frozen=True, eq=False)
class Site:
    corpus: Corpus
    models: dict[str, Model]
    shown: list[str]
    """The models that a word's page has unless others are ticked."""
    wordnet: Wordnet | None = None
    report: Path | None = None
    comparisons: dict[str, Any] = field(default_factory=dict)
    """The last few, by what was asked."""

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self.corpus)

    @cached_property
    def name(self) -> str:
        """A run keeps its corpus in data/NAME/corpus."""
        path = self.corpus.path.resolve()
        return path.parent.name if path.name == "corpus" and path.parent.parent.name == "data" else path.name

    @cached_property
    def trained_on(self) -> dict[str, Corpus | None]:
        """The texts that made each model; None if they are another corpus's."""
        return {name: self._behind(model) for name, model in self.models.items()}

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """The values that each key of a subcorpus has."""
        documents = self.corpus.documents[self.corpus.documents["tokens"] > 0]
        return {key: sorted(set(documents[key].tolist()) - {""}) for key in NAMED_COLUMNS}

    @cached_property
    def has_dates(self) -> bool:
        return bool(self.corpus.documents["date_from"].notna().any())

    @property
    def can_be_divided(self) -> bool:
        return self.has_dates or any(len(names) > 1 for names in self.choices.values())

    def gloss(self, lemma: str) -> str:
        """The corpus's, or else that of the first model, which may have a dictionary of its own."""
        return self.corpus.words.glosses.get(lemma) or self.models[self.shown[0]].space.words.glosses.get(lemma, "")

    def _behind(self, model: Model) -> Corpus | None:
        settings = settings_of(model.info)
        try:
            texts = self.corpus.behind(model.info.get("corpus", {}), settings)
        except LemmaspaceError:
            return None
        # A model that merely could not use the text without trees was not trained on a subcorpus of anyone's choosing.
        return self.corpus if settings and settings.syntactic and not texts.selection else texts


def current_site() -> Site:
    site: Site = current_app.config["SITE"]
    return site
