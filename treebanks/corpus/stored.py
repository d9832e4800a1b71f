"""A stored corpus: a folder of Parquet tables that can be read a part at a time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lemmaspace.treebanks.corpus.selection import Selection, year_range
from lemmaspace.treebanks.corpus.subcorpora import as_runs, choose, from_runs
from lemmaspace.treebanks.corpus.word_tables import WordTables
from lemmaspace.treebanks.queries.lookup import Lexicon
from lemmaspace.treebanks.support.columns import Coded, spread
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike, fingerprint, open_folder


@dataclass(frozen=True, eq=False)
class Corpus:
    path: Path
    manifest: dict[str, Any]
    chosen: np.ndarray | None = None
    """For a subcorpus, which documents are in it."""
    selection: tuple[str, ...] = ()
    """The `KEY=VALUE` words that chose it."""
    left_out: tuple[str, ...] = ()
    """Sentences that say how much text the selection could not judge, for lack of a date or a name."""

    @classmethod
    def load(cls, path: PathLike) -> "Corpus":
        return cls(Path(path), open_folder(path, "corpus"))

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
        documents = pq.ParquetFile(self.path / "documents.parquet").read().to_pandas()
        return documents if "has_trees" in documents else documents.assign(has_trees=~documents["automatic"])

    @cached_property
    def lemmas(self) -> pd.DataFrame:
        """`lemma`, its usual `pos`, `frequency` and `stop`; most frequent first. A lemma's row is its number."""
        stored = pq.ParquetFile(self.path / "lemmas.parquet").read().to_pandas()
        if self.chosen is None:
            return stored
        lemmas = lemma_table(count_rows(part.read("tokens", ["lemma", "pos"])) for part in self.parts())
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
        return WordTables.read(self.path, self.manifest["files"], self.language)

    def select(self, **keys: Any) -> "Corpus":
        """The subcorpus of the documents that meet every key of a `Selection`, as in `select(author="Plato")`."""
        selection = Selection.checked(keys)
        if not selection.subcorpus:
            return self
        within = np.ones(len(self.documents), bool) if self.chosen is None else self.chosen
        chosen, left_out = choose(self.documents, within, selection)
        words = (*self.selection, *selection.as_words)
        return replace(self, chosen=chosen, selection=words, left_out=(*self.left_out, *left_out))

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
        whole = self if self.chosen is None else Corpus(self.path, self.manifest)
        if "documents" in provenance:
            chosen = from_runs(provenance["documents"], len(self.documents))
            return replace(whole, chosen=chosen, selection=tuple(provenance["selection"]))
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
        return replace(self, chosen=documents if self.chosen is None else documents & self.chosen)

    def parts(self) -> Iterator["Part"]:
        for name in self.part_names:
            part = Part(self, [name])
            if len(part.sentences):
                yield part

    def whole(self) -> "Part":
        """All parts as one, for queries. Columns are read when first used and then kept."""
        return Part(self, self.part_names)

    @property
    def part_names(self) -> list[str]:
        return [name.removeprefix("tokens/") for name in self.manifest["files"] if name.startswith("tokens/")]

    def tokens(self) -> pd.DataFrame:
        return self.whole().read("tokens").to_pandas()

    def notes(self, reason: str | None = None) -> pd.DataFrame:
        """Everything that was skipped or mended, with its file, sentence and reason."""
        notes = pa.concat_tables(pq.ParquetFile(self.path / "notes" / name).read() for name in self.part_names)
        return (notes if reason is None else notes.filter(pc.equal(notes["reason"], reason))).to_pandas()

    def triples(self) -> pd.DataFrame:
        """Every link as `head`, `relation`, `preposition` and `dependent`, with its `file` and `sentence_id`."""
        whole = self.whole()
        links, lemma = whole.links, whole.column("lemma")
        sentences = whole.sentences.iloc[whole.sentence[links.head]]
        return pd.DataFrame(
            {
                "file": self.documents["file"].to_numpy()[sentences["document"]],
                "sentence_id": sentences["id"].to_numpy(),
                "head": lemma.take(links.head).strings(),
                "relation": links.relation.strings(),
                "preposition": links.preposition.strings(),
                "dependent": lemma.take(links.dependent).strings(),
            }
        )


CONSTRUCTED_AUTHOR = "Constructed sample (model-labelled)"
"""The author of the built-in sample, by which everything made from it is labelled."""


class Links(NamedTuple):
    head: np.ndarray
    dependent: np.ndarray
    relation: Coded
    preposition: Coded


class Part:
    """Whole sentences as arrays with a row for each token."""

    def __init__(self, corpus: Corpus, names: list[str]) -> None:
        self.corpus = corpus
        self._names = names
        self._columns: dict[str, Coded] = {}

    def read(self, table: str, columns: list[str] | None = None) -> pa.Table:
        if self.corpus.chosen is None:
            return self._read_all(table, columns)
        wanted = np.isin(self._read_all(table, ["sentence"])["sentence"].to_numpy(), self.sentences["sentence"])
        return self._read_all(table, columns).filter(wanted)

    def column(self, name: str) -> Coded:
        """A text column of the token table."""
        if name not in self._columns:
            self._columns[name] = Coded.from_arrow(self.read("tokens", [name])[name])
        return self._columns[name]

    @cached_property
    def sentences(self) -> pd.DataFrame:
        table = self._read_all("sentences", None)
        if self.corpus.chosen is not None:
            table = table.filter(self.corpus.chosen[table["document"].to_numpy()])
        return table.to_pandas()

    @cached_property
    def starts(self) -> np.ndarray:
        """The first row of each sentence, and then the number of rows."""
        return np.concatenate([[0], np.cumsum(self.sentences["tokens"].to_numpy(), dtype=np.int64)])

    @cached_property
    def sentence(self) -> np.ndarray:
        """Each token's row in `sentences`."""
        return np.repeat(np.arange(len(self.sentences), dtype=np.int32), np.diff(self.starts))

    @cached_property
    def written(self) -> np.ndarray:
        """Whether each token stands in the text, unlike an artificial one."""
        return ~self.column("kind").equals("artificial") & ~self.column("form").equals("")

    @cached_property
    def lemma(self) -> np.ndarray:
        """Each token's row in `corpus.lemmas`, or -1."""
        numbers = self.corpus.lemma_numbers
        return self.column("lemma").compute(lambda lemma: numbers.get(lemma, -1), np.int32)

    @cached_property
    def parent(self) -> np.ndarray:
        """The row of each token's head as annotated, or `ROOT` or `DETACHED`."""
        head = self.read("tokens", ["head"])["head"].to_numpy()
        return np.where(head > 0, self.starts[self.sentence], 0) + head - 1

    @cached_property
    def links(self) -> Links:
        table = self.read("links")
        numbers = self.sentences["sentence"].to_numpy()
        before = self.starts[np.searchsorted(numbers, table["sentence"].to_numpy())] - 1
        return Links(
            before + table["head"].to_numpy(),
            before + table["dependent"].to_numpy(),
            Coded.from_arrow(table["relation"]),
            Coded.from_arrow(table["preposition"]),
        )

    def excerpt(self, sentences: np.ndarray) -> "Excerpt":
        """Some sentences, given as ascending rows of `sentences`."""
        return Excerpt(self, sentences)

    def _read_all(self, table: str, columns: list[str] | None) -> pa.Table:
        files = (pq.ParquetFile(self.corpus.path / table / name) for name in self._names)
        return pa.concat_tables(file.read(columns) for file in files)


class Excerpt(Part):
    """Some sentences of a part that is in memory. `rows` are their tokens' rows in that part."""

    def __init__(self, whole: Part, sentences: np.ndarray) -> None:
        self.corpus, self._whole, self._chosen = whole.corpus, whole, sentences
        lengths = whole.starts[sentences + 1] - whole.starts[sentences]
        self.sentence, self.rows = spread(whole.starts[sentences], lengths)
        self._shift = np.cumsum(lengths) - lengths - whole.starts[sentences]

    def column(self, name: str) -> Coded:
        return self._whole.column(name).take(self.rows)

    @cached_property
    def parent(self) -> np.ndarray:
        parent = self._whole.parent[self.rows]
        return np.where(parent >= 0, parent + self._shift[self.sentence], parent)

    @cached_property
    def links(self) -> Links:
        links, starts = self._whole.links, self._whole.starts
        first, end = (np.searchsorted(links.dependent, starts[self._chosen + step]) for step in (0, 1))
        sentence, kept = spread(first, end - first)
        shift = self._shift[sentence]
        return Links(
            links.head[kept] + shift,
            links.dependent[kept] + shift,
            links.relation.take(kept),
            links.preposition.take(kept),
        )


def count_rows(table: pa.Table) -> pa.Table:
    """The distinct rows that have a lemma, as plain text, with their `frequency`."""
    table = table.unify_dictionaries().filter(table["lemma"].is_valid())
    counted = table.group_by(table.column_names, use_threads=False).aggregate([([], "count_all")])
    columns = {name: counted[name].cast(pa.string()) for name in table.column_names}
    return pa.table({**columns, "frequency": counted["count_all"]})


def add_counts(tables: Iterable[pa.Table], by: list[str]) -> pa.Table:
    """Sum `frequency` over tables as they come, never holding many at once."""

    def total(waiting: list[pa.Table]) -> pa.Table:
        sums = pa.concat_tables(waiting).group_by(by, use_threads=False).aggregate([("frequency", "sum")])
        return sums.select([*by, "frequency_sum"]).rename_columns([*by, "frequency"])

    waiting: list[pa.Table] = []
    for table in tables:
        waiting = [*(waiting if len(waiting) < 16 else [total(waiting)]), table.select([*by, "frequency"])]
    return total(waiting)


def lemma_table(counts: Iterable[pa.Table]) -> pd.DataFrame:
    """Each lemma's commonest part of speech (X if it never has one) and its frequency."""
    by_tag = add_counts(counts, ["lemma", "pos"]).sort_by([("frequency", "descending"), ("pos", "ascending")])
    lemmas = by_tag.group_by("lemma", use_threads=False).aggregate([("pos", "first"), ("frequency", "sum")])
    table = pa.table(
        {"lemma": lemmas["lemma"], "pos": lemmas["pos_first"].fill_null("X"), "frequency": lemmas["frequency_sum"]}
    )
    return table.sort_by([("frequency", "descending"), ("lemma", "ascending")]).to_pandas()
