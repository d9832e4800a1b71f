"""A stored corpus: a folder of Parquet tables that can be read a part at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.counts import count_rows, lemma_table
from lemmaspace.treebanks.corpus.files import CorpusFiles
from lemmaspace.treebanks.corpus.index import STARTS, MappedPart
from lemmaspace.treebanks.corpus.ordering import ReadingOrder, reading_order
from lemmaspace.treebanks.corpus.parts import Excerpt, Part
from lemmaspace.treebanks.corpus.selection import Selection, year_range
from lemmaspace.treebanks.corpus.subcorpora import as_runs, choose, from_runs
from lemmaspace.treebanks.corpus.word_tables import WORD_FILES, WordTables
from lemmaspace.treebanks.queries.lookup import Lexicon
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike, fingerprint

CONSTRUCTED_AUTHOR = "Constructed sample (model-labelled)"
"""The author of the built-in sample, by which everything made from it is labelled."""

_SENTENCES_AT_ONCE = 200_000


@dataclass(frozen=True, eq=False)
class Corpus:
    files: CorpusFiles
    chosen: np.ndarray | None = None
    """For a subcorpus, which documents are in it."""
    selection: tuple[str, ...] = ()
    """The `KEY=VALUE` words that chose it."""
    left_out: tuple[str, ...] = ()
    """Sentences that say how much text the selection could not judge, for lack of a date or a name."""
    chosen_from: "Corpus | None" = None

    @classmethod
    def load(cls, path: PathLike) -> "Corpus":
        return cls(CorpusFiles.open(path))

    def __repr__(self) -> str:
        return f"<Corpus {' '.join([str(self.path), *self.selection])}>"

    @property
    def path(self) -> Path:
        return self.files.path

    @property
    def manifest(self) -> dict[str, Any]:
        return self.files.manifest

    @property
    def unselected(self) -> "Corpus":
        """The whole corpus: one object for all its subcorpora, which share what it has read."""
        return self.chosen_from or self

    @property
    def language(self) -> str:
        return str(self.manifest["language"])

    @property
    def counts(self) -> dict[str, Any]:
        """What was read, dropped and mended in the whole corpus."""
        return dict(self.manifest["counts"])

    @cached_property
    def provenance(self) -> dict[str, Any]:
        """What a space or a tagger records of the corpus that made it."""
        documents = self.documents if self.chosen is None else self.documents[self.chosen]
        return {
            "fingerprint": fingerprint(self.manifest),
            "language": self.language,
            "sources": list(dict.fromkeys(documents["source"])),
            "tokens": int(documents["tokens"].sum()),
            "constructed": bool((documents["author"] == CONSTRUCTED_AUTHOR).any()),
            **self._subcorpus_record,
        }

    @property
    def _subcorpus_record(self) -> dict[str, Any]:
        if self.chosen is None or self.chosen[self.documents["tokens"] > 0].all():
            return {}
        return {
            "selection": list(self.selection),
            "documents": as_runs(self.chosen & (self.documents["tokens"].to_numpy() > 0)),
        }

    @cached_property
    def documents(self) -> pd.DataFrame:
        if self.chosen_from:
            return self.chosen_from.documents
        return self.files.table("documents.parquet").to_pandas()

    @cached_property
    def reading_order(self) -> ReadingOrder:
        """Which documents make one work, and in what order."""
        if self.chosen_from:
            return self.chosen_from.reading_order
        return reading_order(self.documents, self.whole().sentences)

    @cached_property
    def lemmas(self) -> pd.DataFrame:
        """`lemma`, its usual `pos`, `frequency` and `stop`; most frequent first. A lemma's row is its number."""
        if self.chosen is None:
            return self.files.table("lemmas.parquet").to_pandas()
        whole, stored = self.unselected.whole(), self.unselected.lemmas
        sentences = np.flatnonzero(self.chosen[whole.document])
        excerpts = map(whole.excerpt, np.array_split(sentences, len(sentences) // _SENTENCES_AT_ONCE + 1))
        tables = (pa.table({name: each.column(name).to_arrow() for name in ("lemma", "pos")}) for each in excerpts)
        lemmas = lemma_table(map(count_rows, tables))
        return lemmas.assign(stop=lemmas["lemma"].isin(stored["lemma"][stored["stop"]]))

    @cached_property
    def lemma_numbers(self) -> dict[str, int]:
        return {lemma: number for number, lemma in enumerate(self.lemmas["lemma"].tolist())}

    @cached_property
    def lexicon(self) -> Lexicon:
        """Finds the lemma that a user means."""
        return Lexicon(self.lemmas, self.words)

    @cached_property
    def words(self) -> WordTables:
        if self.chosen_from:
            return self.chosen_from.words
        stored = {name: self.files.checked(name).read_bytes() for name in WORD_FILES if name in self.files}
        return WordTables(self.language, stored)

    def select(self, **keys: Any) -> "Corpus":
        """The subcorpus of the documents that meet every key of a `Selection`, as in `select(author="Plato")`."""
        selection = Selection.checked(keys)
        if not selection.subcorpus:
            return self
        within = np.ones(len(self.documents), bool) if self.chosen is None else self.chosen
        chosen, left_out = choose(self.documents, within, selection)
        words = (*self.selection, *selection.as_words)
        return replace(self.restrict(chosen), selection=words, left_out=(*self.left_out, *left_out))

    def behind(self, provenance: Mapping[str, Any], settings: Selection | None = None) -> "Corpus":
        """Exactly the texts that made a space, whatever is selected now; an error if they are not in this corpus.

        `settings` are the space's own, which are all that release 0.1 recorded of a selection.
        """
        if "fingerprint" not in provenance:
            return self
        if provenance["fingerprint"] != fingerprint(self.manifest):
            raise LemmaspaceError(
                f"This space was not trained on the corpus {self.path}. Name its corpus with --corpus."
            )
        whole = self.unselected
        if "documents" in provenance:
            chosen = from_runs(provenance["documents"], len(self.documents))
            return replace(whole.restrict(chosen), selection=tuple(provenance["selection"]))
        if provenance["tokens"] == whole.provenance["tokens"]:
            return whole
        selected = whole.select(**settings.subcorpus) if settings else whole
        if settings and settings.date:  # Release 0.1 did not round a middle year down.
            middle = self.documents[["date_from", "date_to"]].astype(float).mean(axis=1)
            selected = selected.restrict((middle <= year_range(settings.date)[1]).to_numpy())
        for candidate in (selected, selected.restrict(~self.documents["automatic"].to_numpy())):
            if candidate.provenance["tokens"] == provenance["tokens"]:
                return candidate
        raise LemmaspaceError(f"This space does not record which texts of {self.path} made it. Train it again.")

    def restrict(self, documents: np.ndarray) -> "Corpus":
        """The subcorpus given by a mask over `documents`."""
        chosen = np.asarray(documents, bool) & (True if self.chosen is None else self.chosen)
        return replace(self, chosen=chosen, chosen_from=self.unselected)

    def parts(self) -> Iterator[Part]:
        for name in self.part_names:
            part = Part(self, [name])
            if len(part.sentences):
                yield part

    def whole(self) -> Part:
        """All parts as one, for queries."""
        return self._whole

    @cached_property
    def _whole(self) -> Part:
        if self.chosen is not None:
            whole = self.unselected.whole()
            return Excerpt(whole, np.flatnonzero(self.chosen[whole.document]), self)
        return (MappedPart if STARTS in self.files else Part)(self, self.part_names)

    @property
    def part_names(self) -> list[str]:
        return self.files.part_names

    def tokens(self) -> pd.DataFrame:
        return self.whole().read("tokens").to_pandas()

    def notes(self, reason: str | None = None) -> pd.DataFrame:
        """Everything that was skipped or mended, with its file, sentence and reason."""
        notes = self.files.parts("notes", self.part_names)
        return (notes if reason is None else notes.filter(pc.equal(notes["reason"], reason))).to_pandas()

    def triples(self) -> pd.DataFrame:
        """Every link as `head`, `relation`, `preposition` and `dependent`, with its `file` and `sentence_id`.

        `case` is the dependent's.
        """
        whole = self.whole()
        links, lemma = whole.links, whole.column("lemma")
        cases = whole.column("features").take(links.dependent).map(lambda bundle: feature(bundle, "Case"))
        sentences = whole.sentences.iloc[whole.sentence[links.head]]
        return pd.DataFrame(
            {
                "file": self.documents["file"].to_numpy()[sentences["document"]],
                "sentence_id": sentences["id"].to_numpy(),
                "head": lemma.take(links.head).strings(),
                "relation": links.relation.strings(),
                "preposition": links.preposition.strings(),
                "dependent": lemma.take(links.dependent).strings(),
                "case": cases.strings(),
            }
        )
