"""Where a run keeps its outputs, what the last run built, and which of it may still be used."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lemmaspace.pipeline.terminal import say
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import (
    MANIFEST,
    SKIPPED,
    fingerprint,
    is_stored,
    open_folder,
    replacing_file,
    write_json,
)

if TYPE_CHECKING:
    from lemmaspace.embeddings.space.vectors import Space

DATA, RESULTS = Path("data"), Path("results")
FETCHED = DATA / "sources"
WATCHED = DATA / ".watched"
"""A fingerprint of each input, and one of the built-in sources. DVC watches these in place of thousands of files."""

_SHOWN_FIRST = ("glossed", "fused", "dependency", "node2vec")
_SHOWN_AT_ONCE = 3
_LAST_RUN = DATA / "last-run.json"


@dataclass(frozen=True)
class Workspace:
    """The outputs for one named corpus. dvc.yaml spells out the same paths."""

    name: str
    models: tuple[str, ...] = ()
    """For the last run, the models that it had."""
    wanted: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """While a run is unfinished, the `model` and `settings` that each of its spaces is to have."""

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

    def comparison(self, name: str) -> Path:
        return RESULTS / "comparisons" / self.name / name

    def why_stale(self, model: str) -> str:
        """Why a model's space is not what this run would make, as the end of a sentence; "" if it is."""
        if not is_stored(self.space(model)):
            return "not trained yet"
        info = open_folder(self.space(model), "space", check=False)["info"]
        if is_stored(self.corpus) and info.get("corpus", {}).get("fingerprint") != _fingerprint(self.corpus):
            return "trained on an earlier state of the corpus"
        wanted, made = _flat(self.wanted.get(model, {})), _flat(info)
        changed = [key for key in wanted if key in made and key != "workers" and wanted[key] != made[key]]
        return f"trained before {' and '.join(changed)} changed" if changed else ""

    def why_skipped(self, model: str) -> str:
        return str(open_folder(self.space(model), "space", check=False).get(SKIPPED, ""))

    def remember(self) -> None:
        with replacing_file(_LAST_RUN) as draft:
            write_json(draft, {"corpus": self.name, "models": self.models, "wanted": self.wanted})

    @classmethod
    def last(cls) -> Workspace | None:
        try:
            last = json.loads(_LAST_RUN.read_bytes())
            return cls(str(last["corpus"]), tuple(last["models"]), dict(last.get("wanted", {})))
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
    """The corpus stored at this path, or else the one of this name; by default the last run's."""
    if given is None:
        return last_run("--corpus").corpus
    if is_stored(Path(given)):
        return Path(given)
    by_name = {path.parent.name: path for path in sorted(DATA.glob("*/corpus"))}
    if str(given) not in by_name:
        raise _not_found("corpus", str(given), by_name)
    return by_name[str(given)]


def corpus_of(space: Path) -> Path:
    """The corpus that a space was trained on. Vectors from elsewhere go with the last run's."""
    info = {} if space.is_file() else open_folder(space, "space", check=False)["info"]
    recorded = info.get("corpus", {}).get("fingerprint")
    if recorded is None:
        return corpus_path(None)
    for corpus in [space.parent.parent / "corpus", *sorted(DATA.glob("*/corpus"))]:
        if is_stored(corpus) and _fingerprint(corpus) == recorded:
            return corpus
    raise LemmaspaceError(f"No run in this folder has the corpus that {space} was trained on. Name it with --corpus.")


def first_shown(paths: dict[str, Path]) -> dict[str, Path]:
    """The models that a query shows unless others are asked for: the best, and then one of each other kind."""
    names = [name for name in _SHOWN_FIRST if name in paths] + [name for name in paths if name not in _SHOWN_FIRST]
    return {name: paths[name] for name in names[:_SHOWN_AT_ONCE]}


def space_paths(given: Sequence[str]) -> dict[str, Path]:
    """Spaces by path or by name in the last run, or all that it built; each under a short name of its own.

    Every command finds its spaces here, so none can mix those of the last run with what an earlier one left.
    """
    if not given:
        return _current_spaces(last_run("--space"))
    paths = list(dict.fromkeys(map(_space_path, given)))
    names = [path.stem if path.is_file() else path.resolve().name for path in paths]
    return {name if names.count(name) == 1 else path.as_posix(): path for name, path in zip(names, paths, strict=True)}


def open_spaces(paths: dict[str, Path], trust_pickle: bool = False, language: str | None = None) -> dict[str, Space]:
    from lemmaspace.embeddings.space.interchange import read_vectors
    from lemmaspace.embeddings.space.vectors import Space

    if (trust_pickle or language) and not any(path.is_file() for path in paths.values()):
        option = "--trust-pickle" if trust_pickle else "--language"
        raise LemmaspaceError(f"{option} is for a file of vectors from elsewhere, and none was named. Leave it out.")
    spaces = {
        name: read_vectors(path, language, trust_pickle) if path.is_file() else Space.load(path)
        for name, path in paths.items()
    }
    for name, space in spaces.items():
        if count := space.info.get("keys_left_out"):
            say(f"{paths[name]}: keys left out, being cut short, no word, or an earlier lemma again: {count:,}.")
    return spaces


def stale_summary(reasons: Mapping[str, str]) -> str:
    """From each model's `why_stale`, as in "bow1, bow2 (not trained yet)"."""
    models: dict[str, list[str]] = {}
    for model, reason in reasons.items():
        models.setdefault(reason, []).append(model)
    return "; ".join(f"{', '.join(names)} ({reason})" for reason, names in models.items() if reason)


def _current_spaces(run: Workspace) -> dict[str, Path]:
    stale = {model: run.why_stale(model) for model in run.models}
    current = {model: run.space(model) for model in run.models if not stale[model] and not run.why_skipped(model)}
    unfinished = f"The last run, on {run.name}, did not finish."
    if not current:
        raise LemmaspaceError(f"{unfinished} It has no space that is up to date. Run it again, or use --space.")
    if any(stale.values()):
        say(f"{unfinished} Until it is run again, these are left out: {stale_summary(stale)}.")
    return current


def _space_path(given: str) -> Path:
    """What is stored at this path, or else the last run's model of this name."""
    path, run = Path(given), Workspace.last() or Workspace("")
    if not (path.is_file() or is_stored(path)):
        path = run.space(given)
        if not (given in run.models or is_stored(path)):
            raise _not_found("space", given, run.models)
    is_in_run = path.resolve().parent == run.space("").resolve()
    if is_in_run and (reason := run.why_stale(path.resolve().name)):
        raise LemmaspaceError(f"{given} is out of date: it is {reason}. Do the run on {run.name} again.")
    return path


def _not_found(kind: str, given: str, names: Iterable[str]) -> LemmaspaceError:
    from lemmaspace.treebanks.support.validation import suggestions

    at_path = f"it has no {MANIFEST}" if Path(given).exists() else "it does not exist"
    return LemmaspaceError(
        f"{given} is not a lemmaspace {kind}: {at_path}, and no {kind} of a run here has that name."
        + suggestions(given, names)
    )


def _fingerprint(corpus: Path) -> str:
    return fingerprint(open_folder(corpus, "corpus", check=False))


def _flat(info: Mapping[str, Any]) -> dict[str, Any]:
    return {"model": info["model"], **info.get("settings", {})} if "model" in info else {}
