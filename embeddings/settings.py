"""The settings of each kind of model, and the named models."""

import os
from collections.abc import Collection, Mapping
from typing import Any, Literal, Self, TypeVar

from pydantic import Field, field_validator, model_validator

from lemmaspace.treebanks.corpus.selection import Selection
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.validation import unknown


class VocabularySettings(Selection):
    """Which documents and which lemmas a model sees."""

    min_count: int = Field(5, ge=1)
    keep_stopwords: bool = False


class ModelSettings(VocabularySettings):
    seed: int = Field(1, ge=0, lt=2**32)

    @property
    def syntactic(self) -> bool:
        """Whether the model reads trees, and so leaves out sentences that have none."""
        return False

    @property
    def sees_pos(self) -> bool:
        """Whether tags shape the contexts, beyond telling stop words."""
        return False

    @property
    def sees_spelling(self) -> bool:
        return False

    @property
    def uses_dictionary(self) -> bool:
        return False

    @property
    def idle(self) -> dict[str, str]:
        """The settings that the others leave without effect, each with what it would need."""
        return {}


Checked = TypeVar("Checked", bound=ModelSettings)


class GraphSettings(VocabularySettings):
    min_count: int = Field(1, ge=1)
    reconnect: Literal["ancestor", "drop", "blank", "links"] = "ancestor"


class SkipGramSettings(ModelSettings):
    dimensions: int = Field(128, ge=1, le=4096)
    window: int = Field(5, ge=1, le=1000)
    negative: int = Field(5, ge=1, le=100)
    epochs: int = Field(1, ge=1)
    workers: int | None = Field(None, ge=1, le=256)


class Node2vecSettings(GraphSettings, SkipGramSettings):
    walk_length: int = Field(80, ge=2, le=100_000)
    num_walks: int = Field(10, ge=1)
    p: float = Field(1.0, ge=1e-6, le=1e6)
    q: float = Field(1.0, ge=1e-6, le=1e6)
    weighted: bool = True
    hub_damping: float = Field(0.0, ge=0, le=1)
    centre: bool = False
    engine: Literal["numba", "reference"] = "numba"

    @property
    def idle(self) -> dict[str, str]:
        return _unmet(hub_damping=(self.weighted or not self.hub_damping, "weighted=true"))

    @property
    def syntactic(self) -> bool:
        return True


class GensimSettings(SkipGramSettings):
    dimensions: int = Field(100, ge=1, le=4096)
    epochs: int = Field(10, ge=1)
    workers: int | None = Field(1, ge=1, le=256)  # gensim repeats itself only on one thread.
    subwords: bool = False
    cbow: bool = False
    learning_rate: float = Field(0.025, gt=0, le=1)
    subsample: float = Field(0.001, ge=0, lt=1)
    centre: bool = False

    @property
    def sees_spelling(self) -> bool:
        return self.subwords


class CountSettings(ModelSettings):
    contexts: Literal["window", "dependency", "passage"] = "window"
    window: int = Field(5, ge=1, le=1000)
    relations: Literal["all", "heylen", "untyped"] = "all"
    passage_sentences: int = Field(5, ge=1)
    cutoff: int = Field(1, ge=1)
    features: int | None = Field(None, ge=1)
    smoothing: float = Field(0.75, gt=0, le=1)
    order: Literal[1, 2] = 1
    reduction: Literal["none", "svd", "random-indexing"] = "none"
    dimensions: int = Field(300, ge=1, le=20_000)

    @model_validator(mode="after")
    def _second_order_has_context_words(self) -> Self:
        if self.order == 2 and self.contexts == "passage":
            raise ValueError("order 2 sums the vectors of context words, so contexts must be window or dependency.")
        return self

    @property
    def idle(self) -> dict[str, str]:
        weighted_by_ppmi = self.contexts != "passage", "contexts=window or contexts=dependency"
        return _unmet(
            window=(self.contexts == "window", "contexts=window"),
            relations=(self.contexts == "dependency", "contexts=dependency"),
            passage_sentences=(self.contexts == "passage", "contexts=passage"),
            cutoff=weighted_by_ppmi,
            smoothing=weighted_by_ppmi,
            dimensions=(self.reduction != "none", "reduction=svd or reduction=random-indexing"),
        )

    @property
    def syntactic(self) -> bool:
        return self.contexts == "dependency"

    @property
    def sees_pos(self) -> bool:
        return self.syntactic and self.relations != "untyped"


class FusedSettings(ModelSettings):
    spelling: bool = True
    dimensions: int = Field(192, ge=1, le=4096)

    @property
    def sees_pos(self) -> bool:
        return True

    @property
    def sees_spelling(self) -> bool:
        return self.spelling


class GlossedSettings(FusedSettings):
    dictionary: str | None = None
    """A table of lemma and gloss, or the folder of `shortdefs`, in place of the corpus's own glosses."""
    encoder: str | None = "Xenova/all-MiniLM-L6-v2"
    """A sentence encoder's folder, or its name on the Hugging Face hub. With none, glosses are compared by words."""

    @field_validator("dictionary", "encoder", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> object:
        return None if str(value).lower() == "none" else os.fspath(value) if isinstance(value, os.PathLike) else value

    @property
    def uses_dictionary(self) -> bool:
        return True


def _unmet(**conditions: tuple[bool, str]) -> dict[str, str]:
    return {key: needed for key, (holds, needed) in conditions.items() if not holds}


_HEYLEN: dict[str, Any] = {"features": 4000, "smoothing": 1.0}

MODELS: dict[str, tuple[type[ModelSettings], dict[str, Any]]] = {
    "glossed": (GlossedSettings, {}),
    "fused": (FusedSettings, {}),
    "node2vec": (
        Node2vecSettings,
        {"reconnect": "links", "min_count": 5, "hub_damping": 0.25, "centre": True},
    ),
    "node2vec-classic": (
        Node2vecSettings,
        {
            "reconnect": "blank", "weighted": False, "dimensions": 16, "num_walks": 10, "walk_length": 80,
            "window": 5, "min_count": 1, "epochs": 5,
        },
    ),
    "bow1": (CountSettings, {}),
    "bow2": (CountSettings, {"order": 2, "reduction": "svd"}),
    "dependency": (CountSettings, {"contexts": "dependency"}),
    "bow1-heylen": (CountSettings, {**_HEYLEN, "window": 3, "cutoff": 5}),
    "bow2-heylen": (CountSettings, {**_HEYLEN, "window": 3, "cutoff": 5, "order": 2}),
    "dependency-heylen": (CountSettings, {**_HEYLEN, "contexts": "dependency", "relations": "heylen"}),
    "bow1-svd": (CountSettings, {"reduction": "svd"}),
    "dependency-svd": (CountSettings, {"contexts": "dependency", "relations": "untyped", "reduction": "svd"}),
    "lsa": (CountSettings, {"contexts": "passage", "reduction": "svd"}),
    "word2vec": (GensimSettings, {"cbow": True, "learning_rate": 0.1, "centre": True, "keep_stopwords": True}),
    "fasttext": (GensimSettings, {"subwords": True, "window": 2, "learning_rate": 0.075, "centre": True}),
}  # fmt: skip


def settings_of(info: Mapping[str, Any]) -> ModelSettings | None:
    """The settings that a space records; None for vectors from elsewhere."""
    return MODELS[info["model"]][0].model_construct(**info["settings"]) if info.get("model") in MODELS else None


def model_settings(model: str, changes: Mapping[str, Any] | None = None, where: str = "") -> ModelSettings:
    """The settings of a named model, with `changes` made and checked."""
    if model not in MODELS:
        raise LemmaspaceError(unknown("model", model, MODELS))
    record, preset = MODELS[model]
    return effective(record.checked({**preset, **(changes or {})}, where), changes or {}, where)


def effective(settings: Checked, given: Collection[str], where: str = "") -> Checked:
    """The settings, unless one of those `given` would do nothing."""
    for key, needed in settings.idle.items():
        if key in given:
            raise LemmaspaceError(f"Setting {where}{key} does nothing in this model: it needs {needed} as well.")
    return settings
