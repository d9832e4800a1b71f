"""Where a run keeps its outputs, and what the last run built."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import replacing_file, write_json

if TYPE_CHECKING:
    from lemmaspace.embeddings.space.vectors import Space

DATA, RESULTS = Path("data"), Path("results")
FETCHED = DATA / "sources"
_SHOWN_FIRST = ("fused", "dependency", "node2vec")
_LAST_RUN = DATA / "last-run.json"


@dataclass(frozen=True)
class Workspace:
    """The outputs for one named corpus. dvc.yaml spells out the same paths."""

    name: str
    models: tuple[str, ...] = ()
    """For the last run, the models that it had."""

    @property
    def sources(self) -> Path:
        return FETCHED / self.name

    @property
    def corpus(self) -> Path:
        return DATA / self.name / "corpus"

    @property
    def graph(self) -> Path:
        return DATA / self.name / "supergraph.tsv"

    @property
    def gold(self) -> Path:
        return DATA / self.name / "gold"

    @property
    def tagger(self) -> Path:
        return DATA / self.name / "tagger"

    @property
    def results(self) -> Path:
        return RESULTS / self.name

    def space(self, model: str) -> Path:
        return DATA / self.name / "spaces" / model

    def tagger_scores(self, kind: str) -> Path:
        return DATA / self.name / "tagger-scores" / kind

    def remember(self, models: Iterable[str]) -> None:
        with replacing_file(_LAST_RUN) as draft:
            write_json(draft, {"corpus": self.name, "models": list(models)})

    @classmethod
    def last(cls) -> Workspace | None:
        try:
            last = json.loads(_LAST_RUN.read_bytes())
            return cls(str(last["corpus"]), tuple(last["models"]))
        except (OSError, ValueError, KeyError, TypeError):
            return None


def last_run(option: str) -> Workspace:
    workspace = Workspace.last()
    if workspace is None:
        raise LemmaspaceError(
            f"Nothing has been built in this folder yet. Start with `lemmaspace run`, or use {option}."
        )
    return workspace


def corpus_path(given: str | Path | None) -> Path:
    """A corpus by its path, by its name in this folder, or the last run's."""
    if given is None:
        return last_run("--corpus").corpus
    by_name = Workspace(str(given)).corpus
    return by_name if by_name.exists() and not (Path(given) / "tokens").exists() else Path(given)


def corpus_of(space: Path) -> Path:
    """The corpus of the run that built a space, or else the last run's."""
    beside = space.parent.parent / "corpus"
    return beside if space.parent.name == "spaces" and beside.exists() else corpus_path(None)


def first_shown(paths: dict[str, Path]) -> dict[str, Path]:
    """The models that a query shows unless others are asked for: the best, a count model and a graph model."""
    names = [name for name in _SHOWN_FIRST if name in paths] + [name for name in paths if name not in _SHOWN_FIRST]
    return {name: paths[name] for name in names[: len(_SHOWN_FIRST)]}


def space_paths(given: Sequence[str]) -> dict[str, Path]:
    """Spaces by path or by name in the last run, or all that it built; each under a short name of its own."""
    if not given:
        workspace = last_run("--space")
        built = {name: workspace.space(name) for name in workspace.models if workspace.space(name).exists()}
        if not built:
            raise LemmaspaceError(f"The last run, on {workspace.name}, built no space. Run it again, or use --space.")
        return built
    last = Workspace.last()
    paths = [
        last.space(each) if last and not Path(each).exists() and last.space(each).exists() else Path(each)
        for each in given
    ]
    paths = list(dict.fromkeys(paths))
    names = [path.stem if path.is_file() else path.resolve().name for path in paths]
    return {name if names.count(name) == 1 else path.as_posix(): path for name, path in zip(names, paths, strict=True)}


def open_spaces(paths: dict[str, Path], trust_pickle: bool = False, language: str | None = None) -> dict[str, Space]:
    from lemmaspace.embeddings.space.interchange import read_vectors
    from lemmaspace.embeddings.space.vectors import Space

    return {
        name: read_vectors(path, language, trust_pickle) if path.is_file() else Space.load(path)
        for name, path in paths.items()
    }
