"""`params.yaml`: which corpus to run, which models, and how to score them."""

import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from lemmaspace.embeddings.settings import MODELS, model_settings
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.pipeline.sources.catalogue import SOURCES
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import replacing_file
from lemmaspace.treebanks.support.tables import read_text
from lemmaspace.treebanks.support.validation import Names, Settings, unknown
from lemmaspace.treebanks.tagging.settings import TAGGERS

PARAMS = Path("params.yaml")

DEFAULT_MODELS: dict[str, dict[str, Any] | None] = {
    "fused": {}, "dependency": {}, "bow1": {}, "bow2": {},
    "dependency-heylen": {}, "bow1-heylen": {}, "bow2-heylen": {}, "dependency-svd": {}, "bow1-svd": {},
    "node2vec": {}, "node2vec-classic": {}, "node2vec-seed2": {"model": "node2vec", "seed": 2},
}  # fmt: skip

_GREEK_GOLD = ["greek-wordnet"]
_SAFE_NAME = re.compile(r"\w[\w.-]*")


class CorpusSettings(Settings):
    """Each list names built-in sources or entries under `inputs`."""

    treebanks: Names = Field(min_length=1)
    texts: Names = Field(default_factory=list)
    gold: Names = Field(default_factory=lambda: list(_GREEK_GOLD), min_length=1)
    language: str | None = None
    keep_duplicates: bool = False
    stopwords: str | None = None
    corrections: str | None = None


BUILT_IN_CORPORA: dict[str, dict[str, Any]] = {
    "sample": {"treebanks": ["sample"], "gold": ["sample-gold"]},
    # Of two copies the first is kept, and Gorman's trees are the later revision of what Perseus also has.
    "greek": {
        "treebanks": ["gorman", "perseus", "papygreek", "pedalion", "proiel"],
        "gold": [*_GREEK_GOLD, "pollux", "ratings"],
    },
    "glaux": {"treebanks": ["glaux"], "gold": [*_GREEK_GOLD, "pollux", "ratings"]},
}


class Params(Settings):
    corpus: str = "sample"
    inputs: dict[str, str] = Field(default_factory=dict)
    corpora: dict[str, CorpusSettings] = Field(default_factory=dict)
    models: dict[str, dict[str, Any] | None] = Field(default_factory=lambda: dict(DEFAULT_MODELS), min_length=1)
    evaluation: EvaluationSettings = Field(default_factory=lambda: EvaluationSettings(pos=["NOUN", "VERB"]))
    taggers_to_evaluate: Names = Field(default_factory=list)

    @classmethod
    def load(cls, path: Path = PARAMS) -> "Params":
        """The file's settings, all checked, or the defaults if there is no file."""
        if not path.exists():
            return cls()
        try:
            values = yaml.load(read_text(path), _Loader) or {}
            if not isinstance(values, dict):
                raise LemmaspaceError("Expected settings of the form `key: value`.")
            params = cls.checked({key: value for key, value in values.items() if value is not None})
            params._check_names()
        except (LemmaspaceError, yaml.YAMLError) as error:
            raise LemmaspaceError(f"{path}: {error}") from None
        return params

    def corpus_settings(self, name: str) -> CorpusSettings:
        """A corpus under `corpora`, a built-in one, or a single entry under `inputs`."""
        if name in self.corpora:
            return self.corpora[name]
        if name in BUILT_IN_CORPORA:
            return CorpusSettings(**BUILT_IN_CORPORA[name])
        if name in self.inputs:
            return CorpusSettings(treebanks=[name])
        raise LemmaspaceError(unknown("corpus", name, [*BUILT_IN_CORPORA, *self.corpora, *self.inputs]))

    def model(self, name: str, changes: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """The built-in model behind an entry of `models`, or behind a built-in name, and its checked changes."""
        if name not in self.models and name not in MODELS:
            raise LemmaspaceError(unknown("model", name, dict.fromkeys([*self.models, *MODELS])))
        entry = dict(self.models.get(name) or {})
        base = str(entry.pop("model", name))
        if base not in MODELS:
            raise LemmaspaceError(
                f"{unknown('model', base, MODELS)} Under a name of your own, add `model:` and one of these."
            )
        model_settings(base, entry, where=f"models.{name}.")
        model_settings(base, entry | (changes or {}))
        return base, entry | (changes or {})

    def _check_names(self) -> None:
        for section in ("inputs", "corpora", "models"):
            for name in getattr(self, section):
                if not _SAFE_NAME.fullmatch(name) or (section, name) in {("corpora", "sources"), ("inputs", "sources")}:
                    raise LemmaspaceError(
                        f"{section}.{name} names a folder: use letters, digits, - and _, and not `sources`."
                    )
        if taken := set(self.inputs) & {*SOURCES, *BUILT_IN_CORPORA}:
            raise LemmaspaceError(f"inputs.{taken.pop()} has the name of a built-in source. Rename it.")
        for name, corpus in self.corpora.items():
            for source in (
                *corpus.treebanks,
                *corpus.texts,
                *corpus.gold,
                *filter(None, [corpus.stopwords, corpus.corrections]),
            ):
                if source not in SOURCES and source not in self.inputs:
                    raise LemmaspaceError(f"corpora.{name}: {unknown('source', source, [*self.inputs, *SOURCES])}")
        for kind in self.taggers_to_evaluate:
            if kind not in TAGGERS:
                raise LemmaspaceError(f"taggers_to_evaluate: {unknown('tagger', kind, TAGGERS)}")
        for name in self.models:
            self.model(name)


def parse_assignments(assignments: tuple[str, ...]) -> dict[str, Any]:
    """`KEY=VALUE` options. Values are read as in `params.yaml`."""
    values: dict[str, Any] = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise LemmaspaceError(f"--set takes KEY=VALUE, not {assignment!r}.")
        try:
            values[key.strip()] = yaml.load(text, _Loader)
        except yaml.YAMLError:
            values[key.strip()] = text
    return values


def choose_corpus(name: str) -> None:
    """Set `corpus` in `params.yaml`, which is where DVC reads it, and leave every other byte as it is."""
    text = PARAMS.read_bytes().decode("utf-8")
    changed, found = re.subn(r"(?m)^(\ufeff?corpus:[ \t]*)[^\s#]*", lambda line: line[1] + name, text)
    if changed != text or not found:
        with replacing_file(PARAMS) as draft:
            draft.write_bytes((changed if found else f"{text}\ncorpus: {name}\n").encode("utf-8"))


class _Loader(yaml.SafeLoader):
    """Reads 1e-3 as a number, as DVC's YAML 1.2 does."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?\d+\.?\d*[eE][-+]?\d+$"), list("-+0123456789")
)
