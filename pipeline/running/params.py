"""`params.yaml`: which corpus to run, which models, and how to score them."""

import re
from pathlib import Path
from typing import Any

from pydantic import Field

from lemmaspace.embeddings.analysis.comparison.settings import CompareSettings
from lemmaspace.embeddings.settings import MODELS, model_settings
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.pipeline.running.yaml_values import read_yaml
from lemmaspace.pipeline.sources.catalogue import SOURCES, usual_sources
from lemmaspace.treebanks.corpus.selection import Selection
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import replacing_file
from lemmaspace.treebanks.support.validation import Names, Settings, unknown
from lemmaspace.treebanks.tagging.settings import TAGGERS

PARAMS = Path("params.yaml")

DEFAULT_MODELS: dict[str, dict[str, Any] | None] = {
    "fused": {}, "glossed": {}, "dependency": {}, "bow1": {}, "bow2": {},
    "dependency-tuned": {"model": "dependency", "keep_stopwords": True},
    "dependency-heylen": {}, "bow1-heylen": {}, "bow2-heylen": {}, "dependency-svd": {}, "bow1-svd": {},
    "node2vec": {}, "node2vec-classic": {}, "node2vec-seed2": {"model": "node2vec", "seed": 2},
    "word2vec": {"corpora": ["latin"]}, "fasttext": {"corpora": ["latin"]},
}  # fmt: skip

_SAFE_NAME = re.compile(r"\w[\w.-]*")
_RESERVED = ("sources", "comparisons")
"""Folders that lie beside those of the corpora."""


class CorpusSettings(Settings):
    """Each list names built-in sources or entries under `inputs`. None stands for what is usual in the language."""

    treebanks: Names = Field(min_length=1)
    texts: Names = Field(default_factory=list)
    gold: Names | None = None
    dictionary: Names | None = None
    metadata: Names | None = None
    stopwords: str | None = None
    corrections: str | None = None
    language: str | None = None
    keep_duplicates: bool = False
    keep_homographs: bool = False
    keep_spellings: bool = False

    @property
    def named_sources(self) -> list[str]:
        lists = (self.treebanks, self.texts, self.gold, self.dictionary, self.metadata)
        names = [*(name for names in lists for name in names or ()), self.stopwords, self.corrections]
        return [name for name in dict.fromkeys(names) if name]


class _ModelEntry(Settings):
    """The keys of an entry under `models` that are not settings of the model."""

    model: str
    corpora: Names = Field(default_factory=list)


class ComparisonEntry(CompareSettings):
    first: Selection
    second: Selection
    words: Names = Field(default_factory=list)
    ratings: str | None = None
    """An entry under `inputs`."""
    corpora: Names = Field(default_factory=list)


def _built_in(language: str, *treebanks: str) -> dict[str, Any]:
    """It names what is usual for its language, since its published scores rest on all of that."""
    return {"treebanks": treebanks, **usual_sources(language)._asdict()}


_UD_LATIN = ["ud-latin-circse", "ud-latin-ittb", "ud-latin-llct", "ud-latin-udante"]

BUILT_IN_CORPORA: dict[str, dict[str, Any]] = {
    "sample": {"treebanks": ["sample"], "gold": ["sample-gold"]},
    # Of two equal copies the first is kept, and Gorman's trees are the later revision of what Perseus also has.
    "greek": _built_in("grc", "gorman", "perseus", "papygreek", "pedalion", "proiel"),
    "glaux": _built_in("grc", "glaux") | {"metadata": []},  # It brings its own.
    "latin": _built_in("lat", "perseus-latin", "proiel-latin", *_UD_LATIN, "lasla"),
    "dutch": _built_in("nld", "ud-dutch-alpino", "ud-dutch-lassysmall"),
}


class Params(Settings):
    corpus: str = "sample"
    inputs: dict[str, str] = Field(default_factory=dict)
    corpora: dict[str, CorpusSettings] = Field(default_factory=dict)
    models: dict[str, dict[str, Any] | None] = Field(default_factory=lambda: dict(DEFAULT_MODELS), min_length=1)
    evaluation: EvaluationSettings = Field(default_factory=lambda: EvaluationSettings(pos=["NOUN", "VERB"]))
    taggers_to_evaluate: Names = Field(default_factory=list)
    comparisons: dict[str, ComparisonEntry] = Field(default_factory=dict)

    @classmethod
    def load(cls, path: Path = PARAMS) -> "Params":
        """The file's settings, all checked, or the defaults if there is no file."""
        if not path.exists():
            return cls()
        try:
            values = read_yaml(path) or {}
            if not isinstance(values, dict):
                raise LemmaspaceError("Expected settings of the form `key: value`.")
            params = cls.checked({key: value for key, value in values.items() if value is not None})
            params._check_names()
        except LemmaspaceError as error:
            raise LemmaspaceError(f"{path}: {error}") from None
        return params

    @property
    def corpus_names(self) -> list[str]:
        return list(dict.fromkeys([*BUILT_IN_CORPORA, *self.corpora, *self.inputs]))

    def corpus_settings(self, name: str) -> CorpusSettings:
        """A corpus under `corpora`, a single entry under `inputs`, or a built-in one: the user's names come first."""
        if name in self.corpora:
            return self.corpora[name]
        if name in self.inputs:
            return CorpusSettings(treebanks=[name])
        if name in BUILT_IN_CORPORA:
            return CorpusSettings(**BUILT_IN_CORPORA[name])
        raise LemmaspaceError(unknown("corpus", name, self.corpus_names))

    def own_paths(self, corpus: str) -> dict[str, Path]:
        """The entries of `inputs` that a corpus names. A built-in corpus has none, whatever they are called."""
        named = self.corpus_settings(corpus).named_sources if corpus in self.corpora | self.inputs else []
        return {name: Path(self.inputs[name]) for name in named if name in self.inputs}

    def models_for(self, corpus: str) -> list[str]:
        """The entries of `models`, less those whose key `corpora` lists only other corpora."""
        return [name for name in self.models if corpus in (self._entry(name).corpora or [corpus])]

    def model(self, name: str, changes: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """The built-in model behind an entry of `models`, or behind a built-in name, and its checked changes."""
        if name not in self.models and name not in MODELS:
            raise LemmaspaceError(unknown("model", name, [*self.models, *MODELS]))
        base = self._entry(name).model
        if base not in MODELS:
            raise LemmaspaceError(
                f"{unknown('model', base, MODELS)} Under a name of your own, add `model:` and one of these."
            )
        entry, changes = self.models.get(name) or {}, changes or {}
        own = {key: value for key, value in entry.items() if key not in _ModelEntry.model_fields}
        model_settings(base, own, where=f"models.{name}.")
        record, preset = MODELS[base]
        made_idle = record.checked(preset | own | changes).idle
        merged = {key: value for key, value in own.items() if key not in made_idle} | changes
        model_settings(base, merged)
        return base, merged

    def is_as_shipped(self, name: str) -> bool:
        """Whether an entry of `models` has settings that the user did not choose."""
        base, changes = self.model(name)
        shipped = Params().model(name if name in DEFAULT_MODELS else base)
        return model_settings(base, changes) == model_settings(*shipped)

    def _entry(self, name: str) -> _ModelEntry:
        given = {"model": name, **(self.models.get(name) or {})}
        own = {key: given[key] for key in _ModelEntry.model_fields if key in given}
        return _ModelEntry.checked(own, where=f"models.{name}.")

    def _check_names(self) -> None:
        for section in ("inputs", "corpora", "models", "comparisons"):
            for name in getattr(self, section):
                if not _SAFE_NAME.fullmatch(name) or (name in _RESERVED and section in ("inputs", "corpora")):
                    raise LemmaspaceError(
                        f"{section}.{name} names a folder: use letters, digits, - and _, "
                        "and not `sources` or `comparisons`."
                    )
        for name, corpus in self.corpora.items():
            for source in corpus.named_sources:
                if source not in SOURCES and source not in self.inputs:
                    raise LemmaspaceError(
                        f"corpora.{name}: {unknown('source', source, [*self.inputs, *SOURCES])} "
                        "A file of your own needs a name under `inputs`."
                    )
        for kind in self.taggers_to_evaluate:
            if kind not in TAGGERS:
                raise LemmaspaceError(f"taggers_to_evaluate: {unknown('tagger', kind, TAGGERS)}")
        for name in self.models:
            self.model(name)
            self._check_corpora(f"models.{name}", self._entry(name).corpora)
        for name, entry in self.comparisons.items():
            self._check_corpora(f"comparisons.{name}", entry.corpora)
            if entry.ratings and entry.ratings not in self.inputs:
                raise LemmaspaceError(
                    f"comparisons.{name}.ratings: {unknown('input', entry.ratings, self.inputs)} "
                    "A file of your own needs a name under `inputs`."
                )

    def _check_corpora(self, where: str, names: list[str]) -> None:
        for name in names:
            if name not in self.corpus_names:
                raise LemmaspaceError(f"{where}.corpora: {unknown('corpus', name, self.corpus_names)}")


def choose_corpus(name: str) -> None:
    """Set `corpus` in `params.yaml`, which is where DVC reads it, and leave every other byte as it is."""
    text = PARAMS.read_bytes().decode("utf-8")
    changed, found = re.subn(r"(?m)^(\ufeff?corpus[ \t]*:)[ \t]*[^\s#]*", lambda line: f"{line[1]} {name}", text)
    if changed != text or not found:
        with replacing_file(PARAMS) as draft:
            draft.write_bytes((changed if found else f"{text}\ncorpus: {name}\n").encode("utf-8"))
