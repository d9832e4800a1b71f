"""Why two words are close: the contexts they share, those they don't, and the sentences behind each."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.analysis.context_index import ContextIndex
from lemmaspace.embeddings.analysis.phrases import describe
from lemmaspace.embeddings.analysis.sketches import word_sketch
from lemmaspace.embeddings.contexts.definitions import (
    dependency_contexts,
    graph_contexts,
    window_contexts,
)
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.models.counts import first_order_weights
from lemmaspace.embeddings.settings import (
    CountSettings,
    ModelSettings,
    Node2vecSettings,
    VocabularySettings,
    settings_of,
)
from lemmaspace.embeddings.space.linear import unit_rows
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.queries.concordance import Passage, Text
from lemmaspace.treebanks.support.errors import LemmaspaceError


@dataclass(frozen=True)
class Explanation:
    words: tuple[str, str]
    similarity: float
    basis: str
    """What the contexts are to the model, in a sentence."""
    contexts: pd.DataFrame
    """`side` (`both`, or the one word), `relation`, `kind`, `context`, `share`, `count_a`, `count_b`, `examples`."""


class Explainer:
    """Answers questions about the words of one corpus. Counts are made when first needed, and kept."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.text = corpus, Text(corpus)
        self._indices: dict[str, ContextIndex] = {}
        self._weights: dict[str, sparse.csr_array] = {}

    def explain(self, space: Space, first: str, second: str, limit: int = 12, examples: int = 1) -> Explanation:
        """The `limit` contexts that do most for the similarity, and half as many that each word has alone."""
        words = space.resolve(first), space.resolve(second)
        if words[0] == words[1]:
            raise LemmaspaceError(f"Both words are {words[0]}. Name two different ones.")
        index, weights, basis = self.evidence(space)
        rows = [index.row(word) for word in words]
        columns = np.unique(index.counts.matrix[rows].indices)
        counts, (a, b) = _cells(index.counts.matrix, rows, columns), _cells(unit_rows(weights[rows]), [0, 1], columns)
        strengths = {
            "both": a * b,
            words[0]: a * np.log1p(counts[0]) * (counts[1] == 0),
            words[1]: b * np.log1p(counts[1]) * (counts[0] == 0),
        }
        tables = []
        for side, strength in strengths.items():
            top = np.argsort(-strength, kind="stable")[: limit if side == "both" else -(-limit // 2)]
            top = top[strength[top] > 0]
            table = index.name_columns(columns[top]).assign(column=columns[top], share=(a * b)[top] / max(a @ b, 1e-30))
            table = table.assign(side=side, count_a=counts[0, top].astype(int), count_b=counts[1, top].astype(int))
            tables.append(table.iloc[np.argsort(pd.factorize(table["kind"])[0], kind="stable")])
        table = pd.concat(tables, ignore_index=True)
        table["relation"] = [
            describe(kind, side == "both") for kind, side in zip(table["kind"], table["side"], strict=True)
        ]
        passages: list[list[Passage]] = [[] for _ in table.index]
        for word, count in zip(words, ("count_a", "count_b"), strict=True):
            having = table.index[table[count] > 0]
            for place, found in zip(
                having, index.examples(word, table["column"][having].to_numpy(), examples), strict=True
            ):
                passages[place] += found
        table = table[["side", "relation", "kind", "context", "share", "count_a", "count_b"]].assign(
            examples=pd.Series(passages, dtype=object)
        )
        return Explanation(words, float(space.similarities(words)[0, 1]), basis, table)

    def sketch(self, lemma: str, limit: int = 6, relations: int = 12, examples: int = 1) -> pd.DataFrame:
        """A word sketch: the commonest relations, each with its best collocates by logDice (Rychlý 2008)."""
        lemma = self.corpus.lexicon.resolve(lemma).lemma
        return word_sketch(self.sketch_index(), lemma, limit, relations, examples)

    def sketch_index(self) -> ContextIndex:
        has_trees = len(self.text.part.links.head) > 0
        return self._index(VocabularySettings(min_count=1), "all" if has_trees else 5)

    def graph_corner(self, lemma: str, limit: int = 14) -> tuple[list[str], np.ndarray]:
        """A lemma and those most strongly linked to it, and the counts of the edges among them all."""
        index = self._index(VocabularySettings(min_count=1), ("graph", "links"))
        row = index.row(lemma)
        own = index.counts.matrix[[row]]
        strength = own.data * np.log1p(own.data) / np.sqrt(own.data.sum() + index.counts.column_totals[own.indices])
        others = index.counts.word[own.indices[np.argsort(-strength, kind="stable")]]
        rows = [row, *others[others != row][:limit]]
        counts = index.counts.matrix[rows].tocoo()
        place = pd.Index(rows).get_indexer(index.counts.word[counts.col])
        among = np.zeros((len(rows), len(rows)), int)
        among[counts.row[place >= 0], place[place >= 0]] = counts.data[place >= 0]
        return index.lemmas[rows].tolist(), among

    def evidence(self, space: Space) -> tuple[ContextIndex, sparse.csr_array, str]:
        """The contexts behind a space, their weights, and a sentence on how they bear on it."""
        made_from = space.provenance.get("fingerprint")
        if made_from not in (None, self.corpus.provenance["fingerprint"]):
            raise LemmaspaceError(
                f"This space was not trained on the corpus {self.corpus.path}. Name its corpus with --corpus."
            )
        settings = settings_of(space.info) or ModelSettings(min_count=1)
        if isinstance(settings, CountSettings) and settings.contexts != "passage":
            index = self._index(settings, settings.relations if settings.syntactic else settings.window)
            exact = settings.order == 1 and settings.reduction == "none"
            basis = "These contexts are the model's dimensions; shares are of the cosine itself." if exact else (
                "The model is built from these contexts; shares are of the cosine before they are combined."
            )  # fmt: skip
            key = settings.model_dump_json(exclude={"order", "reduction", "dimensions", "seed"})
            if key not in self._weights:
                self._weights[key] = first_order_weights(index.counts, settings)
            return index, self._weights[key], basis
        if isinstance(settings, Node2vecSettings):
            index, basis = (
                self._index(settings, ("graph", settings.reconnect)),
                "Neighbours in the supergraph that the walks run on.",
            )
        elif settings.sees_pos and len(self.text.part.links.head):
            index, basis = (
                self._index(settings, "all"),
                "The model also weighs other evidence; these are its syntactic contexts.",
            )
        else:
            index, basis = (
                self._index(settings, getattr(settings, "window", 5)),
                "The model's dimensions have no names; these are the words nearby.",
            )
        return index, index.association, basis

    def _index(
        self, settings: VocabularySettings, definition: int | str | tuple[Literal["graph"], str]
    ) -> ContextIndex:
        """`definition` is a window, a set of relations, or a way to reconnect the graph."""
        key = f"{settings.model_dump_json(include=set(VocabularySettings.model_fields))} {definition}"
        if key not in self._indices:
            if isinstance(definition, int):
                contexts = window_contexts(definition)
            else:
                contexts = (
                    dependency_contexts(definition) if isinstance(definition, str) else graph_contexts(definition[1])
                )
            self._indices[key] = ContextIndex(
                self.text, Vocabulary.of(self.corpus, settings, not isinstance(definition, int)), contexts
            )
        return self._indices[key]


def _cells(matrix: sparse.csr_array, rows: list[int], columns: np.ndarray) -> np.ndarray:
    chosen = matrix[rows].tocoo()
    cells = np.zeros((len(rows), len(columns)))
    cells[chosen.row, np.searchsorted(columns, chosen.col)] = chosen.data
    return cells
