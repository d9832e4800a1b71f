"""The stages of a run on a named corpus. `lemmaspace run` and `dvc repro` both come here."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lemmaspace.pipeline.running import parse_step, score_step, tagger_step, train_step
from lemmaspace.pipeline.running.params import CorpusSettings, Params
from lemmaspace.pipeline.running.workspace import Workspace, open_spaces
from lemmaspace.pipeline.sources.catalogue import SOURCES
from lemmaspace.pipeline.terminal import say
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import open_folder
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER


@dataclass(frozen=True)
class Run:
    params: Params
    workspace: Workspace
    mirror: Path | None

    @property
    def settings(self) -> CorpusSettings:
        return self.params.corpus_settings(self.workspace.name)

    def everything(self) -> None:
        corpus = self.workspace.corpus
        self.fetch()
        self.parse()
        self.gold()
        train_step.write_graph(corpus, self.workspace.graph, {})
        for name in self.params.models:
            train_step.train_space(*self.params.model(name), corpus, self.workspace.space(name))
        for kind in self.params.taggers_to_evaluate:
            tagger_step.score_tagger(corpus, self.workspace.tagger_scores(kind), kind)
        self.evaluate()

    def fetch(self) -> None:
        from lemmaspace.pipeline.sources.fetching import fetch

        for name in self._built_in_sources():
            fetch(name, self.workspace.sources / name, self.mirror)
        self.workspace.sources.mkdir(parents=True, exist_ok=True)
        say(f"The sources of {self.workspace.name} are in {self.workspace.sources}.")

    def parse(self) -> None:
        settings = self.settings
        paths = [self._path(name) for name in settings.treebanks]
        options: dict[str, Any] = settings.model_dump(include={"language", "keep_duplicates"})
        options |= {key: self._path(name) for key in ("stopwords", "corrections") if (name := getattr(settings, key))}
        with tempfile.TemporaryDirectory() as scratch:
            if settings.texts:
                parse_step.parse_corpus(paths, Path(scratch, "treebanks"), **options)
                paths += self._tag_texts(Path(scratch, "treebanks"), Path(scratch, "texts"))
            parse_step.parse_corpus(paths, self.workspace.corpus, **options)
        self.workspace.remember(self.params.models)

    def gold(self) -> None:
        from lemmaspace.eval.gold.kinds import save_golds
        from lemmaspace.pipeline.sources.finding_gold import read_golds

        language = open_folder(self.workspace.corpus, "corpus")["language"]
        files = [file for name in self.settings.gold for file in self._files(name, "*")]
        wordnet = self._files("wordnet", "*")[0] if "wordnet" in self._built_in_sources() else None
        golds = read_golds(files, language, wordnet, self.mirror)
        save_golds(golds, self.workspace.gold, language)
        say(f"Read the gold standards: {', '.join(gold.name for gold in golds)}.")

    def evaluate(self) -> None:
        """Only the models that are configured are read, so one that was removed leaves the report."""
        import pandas as pd

        from lemmaspace.eval.gold.kinds import load_golds

        workspace = self.workspace
        folders = [workspace.tagger_scores(kind) for kind in self.params.taggers_to_evaluate]
        tagging = {
            name: pd.concat([pd.read_csv(folder / f"{name}.csv") for folder in folders], ignore_index=True)
            for name in (("tagging", "confusion") if folders else ())
        }
        spaces = open_spaces({name: workspace.space(name) for name in self.params.models})
        sources = [open_folder(workspace.sources / name, "source", check=False) for name in self._built_in_sources()]
        score_step.score_spaces(
            spaces, load_golds(workspace.gold), self.params.evaluation, workspace.results, sources, tagging
        )
        workspace.remember(self.params.models)

    def _tag_texts(self, treebanks: Path, folder: Path) -> list[Path]:
        """A folder of CoNLL-U for each entry. The tagger is kept while the treebanks stay the same."""
        from lemmaspace.treebanks.corpus.stored import Corpus
        from lemmaspace.treebanks.support.tables import read_text
        from lemmaspace.treebanks.tagging.tagger import Tagger

        texts = {
            name: {file: read_text(file) for file in self._files(name, "*.[tT][xX][tT]")}
            for name in self.settings.texts
        }
        try:
            current = (
                open_folder(self.workspace.tagger, "tagger")["info"]["corpus"] == Corpus.load(treebanks).provenance
            )
        except LemmaspaceError:
            current = False
        if not current:
            tagger_step.train_tagger(treebanks, self.workspace.tagger, DEFAULT_TAGGER)
        tagger = Tagger.load(self.workspace.tagger)
        for name, contents in texts.items():
            for file, text in contents.items():
                tagged = (
                    folder
                    / name
                    / f"{file.name if file == self._path(name) else file.relative_to(self._path(name))}.conllu"
                )
                conllu = "".join(tagger.conllu(text, file.stem))
                if not conllu:
                    raise LemmaspaceError(f"{file} is empty.")
                tagged.parent.mkdir(parents=True, exist_ok=True)
                tagged.write_text(conllu, encoding="utf-8")
        return [folder / name for name in texts]

    def _built_in_sources(self) -> list[str]:
        names = [name for name in (*self.settings.treebanks, *self.settings.gold) if name in SOURCES]
        return list(dict.fromkeys(names + [SOURCES[name].needs for name in names if SOURCES[name].needs]))

    def _path(self, name: str) -> Path:
        path = Path(self.params.inputs[name]) if name in self.params.inputs else self.workspace.sources / name
        if not path.exists():
            advice = (
                f"It is inputs.{name} in params.yaml"
                if name in self.params.inputs
                else f"Run `lemmaspace fetch {self.workspace.name}`"
            )
            raise LemmaspaceError(f"{path} does not exist. {advice}.")
        return path

    def _files(self, name: str, pattern: str) -> list[Path]:
        from lemmaspace.treebanks.building.parsing import visible_files

        path = self._path(name)
        files = [path] if path.is_file() else [file for file in visible_files(path) if file.match(pattern)]
        if not files:
            raise LemmaspaceError(
                f"{path} has no file to read" + (": plain texts end in .txt." if pattern != "*" else ".")
            )
        return files
