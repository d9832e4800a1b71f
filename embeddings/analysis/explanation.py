"""Why two words are close: what each kind of evidence adds, the contexts they share, and the sentences behind them."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.context_index import ContextIndex
from lemmaspace.embeddings.analysis.corner import graph_corner
from lemmaspace.embeddings.analysis.frames import verb_frames
from lemmaspace.embeddings.analysis.grounds import Grounds, grounds_for, kinds_of_evidence
from lemmaspace.embeddings.analysis.phrases import describe
from lemmaspace.embeddings.analysis.sketches import word_sketch
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.settings import settings_of
from lemmaspace.embeddings.space.linear import unit_rows
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.lookup import UnknownWord
from lemmaspace.treebanks.support.errors import LemmaspaceError

BOTH = "both"
_COLUMNS = ["side", "relation", "kind", "context", "share", "count_a", "count_b", "examples", "gloss", "passages"]


@dataclass(frozen=True)
class Explanation:
    words: tuple[str, str]
    similarity: float
    basis: str
    """What the contexts are to the model, in a sentence."""
    contexts: pd.DataFrame
    """`side` (`both`, or the one word), `relation`, `kind`, `context`, `share`, `count_a`, `count_b`, `examples`,
    the context's `gloss`, and how many `passages` show it."""
    share_of: str
    """What `share` is a share of."""
    evidence: pd.DataFrame
    """Each `kind` of evidence, its `meaning`, and what it `adds` to the similarity; no rows if there is one kind."""
    glosses: tuple[str, str]
    selection: tuple[str, ...]
    """The keys of the subcorpus that the space was trained on, and that the passages come from."""


class Explainer:
    """Answers questions about the words of one corpus. A space is explained by just the texts that made it."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.text = corpus, Text(corpus)
        self._indices: WeakKeyDictionary[Space, dict[str, ContextIndex]] = WeakKeyDictionary()

    def explain(self, space: Space, first: str, second: str, limit: int = 12, examples: int = 1) -> Explanation:
        """The `limit` contexts that do most for the similarity, and half as many that each word has alone."""
        words = space.resolve(first), space.resolve(second)
        if words[0] == words[1]:
            raise LemmaspaceError(f"Both words are {words[0]}. Name two different ones.")
        grounds, index = self._grounds(space, words)
        if reason := space.why_no_neighbours(words[0]) or space.why_no_neighbours(words[1]):
            raise UnknownWord(reason)
        table = _contexts(index, grounds, words, limit)
        found = [[index.occurrences(word, column) for word in words] for column in table["column"]]
        glosses = space.words.glosses or self.corpus.words.glosses
        table = table.assign(
            relation=list(map(describe, table["kind"], table["side"] == BOTH)),
            examples=pd.Series([_examples(index.text, each, examples) for each in found], dtype=object),
            gloss=[glosses.get(context, "") for context in table["context"]],
            passages=[len(_by_sentence(index.text, each)) for each in found],
        )
        return Explanation(
            words,
            float(space.similarities(words)[0, 1]),
            grounds.basis,
            table[_COLUMNS],
            grounds.share_of,
            kinds_of_evidence(space, words),
            (glosses.get(words[0], ""), glosses.get(words[1], "")),
            index.text.corpus.selection,
        )

    def passages(self, space: Space, first: str, second: str, kind: str, context: str) -> list[np.ndarray]:
        """For each sentence that shows a context of an explanation, for either word, the tokens to mark."""
        words = space.resolve(first), space.resolve(second)
        _, index = self._grounds(space, words)
        return _by_sentence(index.text, [index.occurrences(word, index.column(kind, context)) for word in words])

    def sketch(
        self, lemma: str, limit: int = 6, relations: int = 12, examples: int = 1, **selection: Any
    ) -> pd.DataFrame:
        """A word sketch: the commonest relations, each with its best collocates by logDice (Rychlý 2008)."""
        return word_sketch(self.text.select(**selection), self._lemma(lemma), limit, relations, examples)

    def frames(self, lemma: str, limit: int = 8, fillers: int = 5, examples: int = 1, **selection: Any) -> pd.DataFrame:
        """A verb's commonest frames in each voice, with their fillers and passages."""
        return verb_frames(self.text.select(**selection), self._lemma(lemma), limit, fillers, examples)

    def graph_corner(self, lemma: str, limit: int = 14) -> tuple[list[str], np.ndarray]:
        return graph_corner(self.text, self._lemma(lemma), limit)

    def _lemma(self, typed: str) -> str:
        whole = self.corpus.unselected
        return typed if typed in whole.lemma_numbers else whole.lexicon.resolve(typed).lemma

    def _grounds(self, space: Space, words: tuple[str, str]) -> tuple[Grounds, ContextIndex]:
        corpus = self.corpus.behind(space.provenance, settings_of(space.info))
        grounds = grounds_for(space, Text(corpus), words)
        indices = self._indices.setdefault(space, {})
        if grounds.basis not in indices:
            vocabulary = Vocabulary.of(corpus, grounds.settings, grounds.settings.syntactic)
            indices[grounds.basis] = ContextIndex(vocabulary, grounds.contexts, grounds.totals)
        return grounds, indices[grounds.basis]


def _contexts(index: ContextIndex, grounds: Grounds, words: tuple[str, str], limit: int) -> pd.DataFrame:
    counted = index.counts(words)
    columns = np.unique(counted.indices)
    counts = counted[:, columns].toarray().astype(int)
    a, b = unit_rows(grounds.weigh(counted, index.totals["total"].to_numpy())[:, columns].toarray()).astype(float)
    strengths = {
        BOTH: a * b,
        words[0]: a * np.log1p(counts[0]) * (counts[1] == 0),
        words[1]: b * np.log1p(counts[1]) * (counts[0] == 0),
    }
    tables = []
    for side, strength in strengths.items():
        top = np.argsort(-strength, kind="stable")[: limit if side == BOTH else -(-limit // 2)]
        top = top[strength[top] > 0]
        table = index.names(columns[top]).assign(column=columns[top], share=(a * b)[top] / max(a @ b, 1e-30))
        table = table.assign(side=side, count_a=counts[0, top], count_b=counts[1, top])
        tables.append(table.iloc[np.argsort(pd.factorize(table["kind"])[0], kind="stable")])
    return pd.concat(tables, ignore_index=True)


def _examples(text: Text, of_each_word: list[np.ndarray], limit: int) -> list[Any]:
    """The shortest sentences for each word. One that shows both words counts for both."""
    shown: dict[int, Any] = {}
    for passage in (passage for pairs in of_each_word for passage in text.shortest(pairs, limit)):
        earlier = shown.get(passage.sentence, passage)
        shown[passage.sentence] = passage._replace(marked=list(dict.fromkeys(earlier.marked + passage.marked)))
    return list(shown.values())


def _by_sentence(text: Text, of_each_word: list[np.ndarray]) -> list[np.ndarray]:
    tokens = np.unique(np.concatenate(of_each_word))
    return np.split(tokens, np.flatnonzero(np.diff(text.part.sentence.take(tokens))) + 1) if len(tokens) else []
