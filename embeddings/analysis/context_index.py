"""One word's contexts and the sentences behind them, found without counting the whole corpus."""

from functools import cached_property, lru_cache

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import count_contexts, numbered
from lemmaspace.embeddings.contexts.definitions import Contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.space.linear import every_core
from lemmaspace.treebanks.corpus.parts import Excerpt, Links, Part
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.links_at import distinct, links_at, sentences_of
from lemmaspace.treebanks.queries.lookup import UnknownWord

_WORDS_REMEMBERED = 16


class _AroundTokens(Excerpt):
    """The sentences of some tokens, with only the links at those tokens, since no other is one of their contexts."""

    def __init__(self, whole: Part, tokens: np.ndarray) -> None:
        super().__init__(whole, sentences_of(whole, tokens), whole.corpus)
        self._tokens = tokens

    @cached_property
    def links(self) -> Links:
        links = self._whole.links
        at_either_end = [links_at(self._whole, self._tokens, end) for end in (links.head, links.dependent)]
        kept = distinct(np.concatenate(at_either_end))
        shifts = np.zeros(len(self._whole.document), np.int32)
        shifts[self._chosen] = self._shift
        shift = shifts[self._whole.sentence[links.head[kept]]]
        head, dependent = links.head[kept] + shift, links.dependent[kept] + shift
        return Links(head, dependent, links.relation.take(kept), links.preposition.take(kept))


class ContextIndex:
    """A column is a context: a row of `totals`."""

    def __init__(self, vocabulary: Vocabulary, contexts: Contexts, totals: pd.DataFrame | None) -> None:
        """`totals` are those that the model recorded. Without them, the corpus is counted once."""
        self.text, self._contexts = Text(vocabulary.corpus), contexts
        self.totals = count_contexts(vocabulary, contexts).totals() if totals is None else totals
        self.lemmas = pd.Index(vocabulary.table["lemma"].tolist(), dtype=object)
        self._kinds = {kind: number for number, kind in enumerate(self.totals["kind"].cat.categories)}
        self._pairs = lru_cache(_WORDS_REMEMBERED)(self._find_pairs)

    def counts(self, lemmas: tuple[str, ...]) -> sparse.csr_array:
        """These words × all contexts."""
        with every_core() as threads:
            counted = [np.bincount(found, minlength=len(self.totals)) for found, _ in threads.map(self._pairs, lemmas)]
        return sparse.csr_array(np.array(counted, np.float64))

    def names(self, columns: np.ndarray) -> pd.DataFrame:
        """The `kind` and the `context` word of each column."""
        named = self.totals.iloc[columns]
        return pd.DataFrame({"kind": named["kind"].astype(str).tolist(), "context": self.lemmas[named["word"]]})

    def column(self, kind: str, context: str) -> int:
        """-1 for a context that no word has."""
        word = self.lemmas.get_indexer([context])[0]
        found = np.flatnonzero((self.totals["word"] == word) & (self.totals["kind"] == kind))
        return int(found[0]) if len(found) else -1

    def occurrences(self, lemma: str, column: int) -> np.ndarray:
        """The rows of the word's token and of the context's, each time that they meet, in the order of the text."""
        columns, tokens = self._pairs(lemma)
        found = tokens[columns == column]
        return found[np.lexsort(found.T[::-1])]

    def _find_pairs(self, lemma: str) -> tuple[np.ndarray, np.ndarray]:
        if lemma not in self.lemmas:
            raise UnknownWord(f"{lemma} is a stop word, or does not occur in these texts.")
        excerpt = _AroundTokens(self.text.part, self.text.within(self.text.part.tokens_of(lemma)))
        rows = self._row_of_code[excerpt.column("lemma").codes]
        own = rows == self.lemmas.get_loc(lemma)
        keys, tokens = [], []
        for pairs in self._contexts(excerpt, rows, own):
            kept = np.flatnonzero(own[pairs.token])
            keys.append(numbered(pairs.kind.take(kept), self._kinds) * len(self.lemmas) + rows[pairs.other[kept]])
            tokens.append(excerpt.rows[np.column_stack([pairs.token[kept], pairs.other[kept]])])
        key_of_pair, seen = pd.factorize(np.concatenate(keys))
        return self._keys.searchsorted(seen)[key_of_pair], np.concatenate(tokens)

    @cached_property
    def _keys(self) -> np.ndarray:
        return self.totals["kind"].cat.codes.to_numpy(np.int64) * len(self.lemmas) + self.totals["word"].to_numpy()

    @cached_property
    def _row_of_code(self) -> np.ndarray:
        return self.lemmas.get_indexer(pd.Index(self.text.part.column("lemma").values, dtype=object)).astype(np.int32)
