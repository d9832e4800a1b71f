"""The stages of a run on a named corpus. `lemmaspace run` and `dvc repro` both come here."""

from __future__ import annotations

import tempfile
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lemmaspace.embeddings.settings import model_settings
from lemmaspace.pipeline.running import compare_step, own_files, parse_step, score_step, tagger_step, train_step
from lemmaspace.pipeline.running.code_version import MADE_BY, code_version
from lemmaspace.pipeline.running.corpus_files import CorpusFiles, files_in
from lemmaspace.pipeline.running.params import Params
from lemmaspace.pipeline.running.workspace import WATCHED, Workspace, open_spaces, stale_summary
from lemmaspace.pipeline.terminal import say
from lemmaspace.treebanks.support import storage
from lemmaspace.treebanks.support.errors import LemmaspaceError

if TYPE_CHECKING:
    from lemmaspace.embeddings.space.vectors import Space
    from lemmaspace.treebanks.corpus.stored import Corpus

_MADE_FROM = "made_from"
"""In the manifest of a stage's output, the settings behind it, by which a later stage knows that it is up to date."""


class Run:
    def __init__(self, params: Params, corpus: str, mirror: Path | None) -> None:
        self.params = params
        self.settings = params.corpus_settings(corpus)
        best_first = sorted(params.models_for(corpus), key=lambda name: name != "glossed")
        wanted = {name: self._wanted(name) for name in best_first}
        self.workspace = Workspace(corpus, tuple(wanted), wanted)
        self.files = CorpusFiles(self.settings, params.own_paths(corpus), self.workspace.sources, mirror)

    @property
    def training_order(self) -> list[str]:
        return sorted(self.workspace.models, key=self._starts_from_fused)

    def everything(self) -> None:
        self.fetch()
        self.parse()
        self.gold()
        self.graph()
        for name in self.training_order:
            self.train(name)
        for kind in self.params.taggers_to_evaluate:
            self.test_tagger(kind)
        self.evaluate()
        for name in self.params.comparisons:
            self.compare(name)

    def fetch(self) -> None:
        """What the corpus names. The defaults for its language follow once parsing has told the language."""
        for name in self.settings.named_sources:
            self.files.path(name)
        fingerprints = {each["source"]: storage.fingerprint(each) for each in self.files.manifests(language="")}
        with storage.replacing_file(WATCHED / "sources") as draft:
            storage.write_json(draft, fingerprints)
        if fingerprints:
            say(f"The sources of {self.workspace.name} are in {self.workspace.sources}.")

    def parse(self) -> None:
        settings, files = self.settings, self.files
        paths = [files.path(name) for name in settings.treebanks]
        switches = {"language", "keep_duplicates", "keep_homographs", "keep_spellings"}
        options: dict[str, Any] = settings.model_dump(include=switches, exclude_defaults=True)
        options |= {key: files.path(name) for key in ("stopwords", "corrections") if (name := getattr(settings, key))}
        options |= {"dictionary": partial(files.paths, "dictionary"), "metadata": partial(files.paths, "metadata")}
        with tempfile.TemporaryDirectory() as scratch:
            if settings.texts:
                from lemmaspace.pipeline.running.text_step import find_texts, tag_texts
                from lemmaspace.treebanks.building.parsing import parse

                texts = find_texts({name: files.path(name) for name in settings.texts})
                without_metadata = {key: value for key, value in options.items() if key != "metadata"}
                treebanks = parse(paths, Path(scratch, "treebanks"), **without_metadata)
                paths += tag_texts(texts, treebanks, self.workspace.tagger, Path(scratch, "texts"))
            parse_step.parse_corpus(paths, self.workspace.corpus, **options)
        storage.add_to_manifest(self.workspace.corpus, **{_MADE_FROM: self._corpus_recipe})
        self.workspace.remember()

    def gold(self) -> None:
        from lemmaspace.eval.gold.kinds import save_golds
        from lemmaspace.pipeline.sources.finding_gold import read_golds

        language = self._manifest["language"]
        paths = [gold for path in self.files.paths("gold", language) for gold in _gold_standards_in(path)]
        golds = read_golds(paths, language, self.files.wordnet, self.files.mirror)
        save_golds(golds, self.workspace.gold, language)
        storage.add_to_manifest(self.workspace.gold, **{_MADE_FROM: self._gold_recipe})
        if golds:
            say(f"Read the gold standards: {', '.join(gold.name for gold in golds)}.")
        else:
            say(f"There is no gold standard for this corpus ({language}). Name one with `gold` in params.yaml.")

    def graph(self) -> None:
        graph = self.workspace.graph
        if self._corpus.documents["has_trees"].any():
            train_step.write_graph(self._corpus, graph, {})
            own_files.record(graph, "graph")
        else:
            with storage.replacing_file(graph) as draft:
                draft.touch()
            say(f"{graph} is empty, since the corpus has no dependency trees.")

    def train(self, name: str) -> None:
        """A model is skipped if the corpus lacks what it needs, or is too small for the settings that it came with."""
        output = self.workspace.space(name)
        if name not in self.workspace.models:
            return self._skip(name, "In params.yaml it is only for other corpora.")
        storage.check_replaceable(output, "space")
        corpus, (model, changes) = self._corpus, self.params.model(name)
        self.workspace.remember()
        if lacking := train_step.what_is_lacking(corpus, model_settings(model, changes)):
            return self._skip(name, lacking)
        try:
            space = train_step.train_space(model, changes, corpus, name, self._base_for(name))
        except LemmaspaceError as error:
            if not self.params.is_as_shipped(name):
                raise LemmaspaceError(f"models.{name}: {error}") from None
            return self._skip(name, str(error))
        train_step.save_space(space, output)
        return storage.add_to_manifest(output, **{MADE_BY: code_version()})

    def test_tagger(self, name: str) -> None:
        recipe, output = storage.fingerprint(self._manifest), self.workspace.tagger_scores(name)
        tagger_step.score_tagger(self.workspace.corpus, output, name)
        storage.add_to_manifest(output, **{_MADE_FROM: recipe})
        say(f"Tested the {name} tagger: {output}.")

    def evaluate(self) -> None:
        """Only the models that are configured are read, so one that was removed leaves the report."""
        import pandas as pd

        from lemmaspace.eval.gold.kinds import load_golds

        workspace, manifest = self.workspace, self._manifest
        self._open_current(workspace.gold, "gold", self._gold_recipe)
        folders = [workspace.tagger_scores(kind) for kind in self.params.taggers_to_evaluate]
        for folder in folders:
            self._open_current(folder, "tagger evaluation", storage.fingerprint(manifest))
        if stale := stale_summary({name: workspace.why_stale(name) for name in workspace.models}):
            raise LemmaspaceError(f"These spaces are out of date: {stale}. {self._advice}")
        skipped = {name: reason for name in workspace.models if (reason := workspace.why_skipped(name))}
        spaces = open_spaces({name: workspace.space(name) for name in workspace.models if name not in skipped})
        if not spaces:
            reasons = "".join(f"\n{name}: {reason}" for name, reason in skipped.items())
            raise LemmaspaceError(f"No model of params.yaml can be trained on {workspace.name}.{reasons}")
        tagging = {
            name: pd.concat([pd.read_csv(folder / f"{name}.csv") for folder in folders], ignore_index=True)
            for name in (("tagging", "confusion") if folders else ())
        }
        golds, sources = load_golds(workspace.gold), self.files.manifests(manifest["language"])
        score_step.score_spaces(spaces, golds, self.params.evaluation, workspace.results, sources, tagging, skipped)
        self.remember_as_finished()

    def compare(self, name: str) -> None:
        entry, output = self.params.comparisons[name], self.workspace.comparison(name)
        if self.workspace.name in (entry.corpora or [self.workspace.name]):
            corpus, ratings = self._corpus, Path(self.params.inputs[entry.ratings]) if entry.ratings else None
            try:
                compare_step.compare_sides(corpus, entry.first, entry.second, entry, output, entry.words, ratings)
            except LemmaspaceError as error:
                raise LemmaspaceError(f"comparisons.{name}: {error}") from None
        else:
            reason = "In params.yaml it is only for other corpora."
            with storage.replacing_folder(output, "comparison", {storage.SKIPPED: reason}):  # DVC needs an output.
                say(f"Skipped the comparison {name}. {reason}")

    def remember_as_finished(self) -> None:
        """Settings need no more checking, and `dvc checkout` may bring back spaces that have others."""
        replace(self.workspace, wanted={}).remember()

    def _starts_from_fused(self, name: str) -> bool:
        return self.params.model(name)[0] == "glossed"

    def _base_for(self, name: str) -> Space | None:
        """The run's own `fused`, if it is just what this model would train first. So DVC's order cannot matter."""
        if not self._starts_from_fused(name):
            return None
        workspace = self.workspace
        for other, wanted in workspace.wanted.items():
            fits = (
                wanted["model"] == "fused" and wanted["settings"].items() <= workspace.wanted[name]["settings"].items()
            )
            if fits and not workspace.why_stale(other):
                made_by = storage.open_folder(workspace.space(other), "space", check=False).get(MADE_BY)
                if made_by == code_version():
                    return open_spaces({other: workspace.space(other)})[other]
        return None

    def _skip(self, name: str, reason: str) -> None:
        """An empty space takes the place of any old one. It keeps the reason, and DVC needs an output."""
        info = self._wanted(name) | {"corpus": {"fingerprint": storage.fingerprint(self._manifest)}}
        with storage.replacing_folder(self.workspace.space(name), "space", {"info": info, storage.SKIPPED: reason}):
            say(f"Skipped {name}. {reason}")

    def _wanted(self, name: str) -> dict[str, Any]:
        model, changes = self.params.model(name)
        return {"model": model, "settings": model_settings(model, changes).model_dump(mode="json")}

    @cached_property
    def _manifest(self) -> dict[str, Any]:
        return self._open_current(self.workspace.corpus, "corpus", self._corpus_recipe)

    @cached_property
    def _corpus(self) -> Corpus:
        from lemmaspace.treebanks.corpus.stored import Corpus

        self._open_current(self.workspace.corpus, "corpus", self._corpus_recipe)
        return Corpus.load(self.workspace.corpus)

    @property
    def _corpus_recipe(self) -> dict[str, Any]:
        without_gold = self.settings.model_copy(update={"gold": None})
        own = self.files.own
        inputs = {name: own[name].as_posix() for name in without_gold.named_sources if name in own}
        return without_gold.model_dump(exclude_defaults=True) | {"inputs": inputs}

    @property
    def _gold_recipe(self) -> dict[str, Any]:
        own = [self.files.path(name) for name in self.settings.gold or () if name in self.files.own]
        checksums = [storage.checksum(file) for path in own for file in files_in(path)]
        return {"gold": self.settings.gold, "language": self._manifest["language"], "checksums": checksums}

    @property
    def _advice(self) -> str:
        return f"Do the whole run: `lemmaspace run --corpus {self.workspace.name}`, or `make run`."

    def _open_current(self, folder: Path, kind: str, recipe: object) -> dict[str, Any]:
        if not folder.exists():
            raise LemmaspaceError(f"{folder} has not been built yet. {self._advice}")
        manifest = storage.open_folder(folder, kind, check=False)
        if manifest.get(_MADE_FROM, recipe) != recipe:
            raise LemmaspaceError(f"{folder} is out of date: what it was made from has changed. {self._advice}")
        return manifest


def _gold_standards_in(path: Path) -> list[Path]:
    """Each file is one, but for Louw & Nida's lexicon, which is a folder with an XML file for each word."""
    files = files_in(path)
    is_lexicon = len(files) > 1 and all(file.suffix.lower() == ".xml" for file in files)
    return [path] if is_lexicon else files
