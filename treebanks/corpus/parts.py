"""Whole sentences of a corpus as arrays with a row for each token."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from lemmaspace.treebanks.support.columns import Coded, spread

if TYPE_CHECKING:
    from lemmaspace.treebanks.corpus.stored import Corpus


class Links(NamedTuple):
    """In the order of their dependents, and then of their heads."""

    head: np.ndarray
    dependent: np.ndarray
    relation: Coded
    preposition: Coded


class Part:
    """The corpus's sentences in the Parquet files `names`. Each column is read when first used, and then kept."""

    def __init__(self, corpus: Corpus, names: list[str]) -> None:
        self.corpus, self.names = corpus, names
        self._columns: dict[str, Coded] = {}

    def read(self, table: str, columns: list[str] | None = None) -> pa.Table:
        """These sentences' rows of the table `tokens` or `links`."""
        rows = self.corpus.files.parts(table, self.names, columns)
        if self._is_complete:
            return rows
        numbers = self.corpus.files.parts(table, self.names, ["sentence"])["sentence"].to_numpy()
        return rows.filter(np.isin(numbers, self.sentences["sentence"]))

    def column(self, name: str) -> Coded:
        """A text column of the token table."""
        if name not in self._columns:
            self._columns[name] = self._load_column(name)
        return self._columns[name]

    def tokens_of(self, lemma: str) -> np.ndarray:
        """The rows of a lemma's tokens, ascending."""
        return np.flatnonzero(self.column("lemma").equals(lemma))

    def excerpt(self, sentences: np.ndarray) -> Excerpt:
        """Some sentences, given as ascending rows of `sentences`."""
        return Excerpt(self, sentences, self.corpus)

    def sentences_of_work(self, sentence: int) -> np.ndarray:
        """All sentences of the work that holds this one, as rows of `sentences`, in the order of the work."""
        texts = self.corpus.reading_order
        rows = np.flatnonzero((texts.work == texts.work[self.document[sentence]])[self.document])
        return rows[np.argsort(texts.place[self.document[rows]], kind="stable")]

    @cached_property
    def sentences(self) -> pd.DataFrame:
        table = self.corpus.files.parts("sentences", self.names)
        if self.corpus.chosen is not None:
            table = table.filter(self.corpus.chosen[table["document"].to_numpy()])
        return table.to_pandas()

    @cached_property
    def document(self) -> np.ndarray:
        """Each sentence's row in `corpus.documents`."""
        return self.sentences["document"].to_numpy()

    @cached_property
    def starts(self) -> np.ndarray:
        """The first row of each sentence, and then the number of rows."""
        return starts_of(self.sentences["tokens"].to_numpy())

    @cached_property
    def sentence(self) -> np.ndarray:
        """Each token's row in `sentences`."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))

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

    @property
    def _is_complete(self) -> bool:
        """Whether it has every sentence of its files."""
        return self.corpus.chosen is None

    def _load_column(self, name: str) -> Coded:
        return Coded.from_arrow(self.read("tokens", [name])[name])


class Excerpt(Part):
    """Some sentences of another part, as a part of `corpus`."""

    def __init__(self, whole: Part, sentences: np.ndarray, corpus: Corpus) -> None:
        super().__init__(corpus, whole.names)
        self._whole, self._chosen = whole, sentences

    @cached_property
    def rows(self) -> np.ndarray:
        """Each token's row in the other part."""
        return np.arange(self.starts[-1]) - np.repeat(self._shift, np.diff(self.starts))

    @cached_property
    def sentences(self) -> pd.DataFrame:
        return self._whole.sentences.iloc[self._chosen].reset_index(drop=True)

    @cached_property
    def document(self) -> np.ndarray:
        return self._whole.document[self._chosen]

    @cached_property
    def starts(self) -> np.ndarray:
        return starts_of(self._whole.starts[self._chosen + 1] - self._whole.starts[self._chosen])

    @cached_property
    def parent(self) -> np.ndarray:
        parent = self._whole.parent[self.rows]
        return np.where(parent >= 0, parent + self._shift[self.sentence], parent)

    @cached_property
    def links(self) -> Links:
        links = self._whole.links
        # With bounds of another type, NumPy would first convert every link.
        bounds = (self._whole.starts[self._chosen + step].astype(links.dependent.dtype) for step in (0, 1))
        first, end = (np.searchsorted(links.dependent, bound) for bound in bounds)
        sentence, kept = spread(first, end - first)
        shift = self._shift[sentence]
        return Links(
            links.head[kept] + shift,
            links.dependent[kept] + shift,
            links.relation.take(kept),
            links.preposition.take(kept),
        )

    @cached_property
    def _shift(self) -> np.ndarray:
        """For each sentence, its first row here less its first row in the other part."""
        return self.starts[:-1] - self._whole.starts[self._chosen]

    @property
    def _is_complete(self) -> bool:
        return False

    def _load_column(self, name: str) -> Coded:
        return self._whole.column(name).take(self.rows)


def starts_of(lengths: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])
