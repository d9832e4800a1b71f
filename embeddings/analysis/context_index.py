"""One word's contexts and the sentences behind them, found without counting the whole corpus."""

from functools import cached_property, lru_cache

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import count_contexts, numbered
from lemmaspace.embeddings.contexts.definitions import Contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.lookup import UnknownWord

_WORDS_REMEMBERED = 16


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
        counted = [np.bincount(self._pairs(lemma)[0], minlength=len(self.totals)) for lemma in lemmas]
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
        whole = self.text.part
        excerpt = whole.excerpt(pd.unique(whole.sentence.take(self.text.within(whole.tokens_of(lemma)))))
        rows = self._row_of_code[excerpt.column("lemma").codes]
        own = rows == self.lemmas.get_loc(lemma)
        keys, tokens = [], []
        for pairs in self._contexts(excerpt, rows, own):
            kept = np.flatnonzero(own[pairs.token])
            keys.append(numbered(pairs.kind.take(kept), self._kinds) * len(self.lemmas) + rows[pairs.other[kept]])
            tokens.append(excerpt.rows[np.column_stack([pairs.token[kept], pairs.other[kept]])])
        return np.searchsorted(self._keys, np.concatenate(keys)), np.concatenate(tokens)

    @cached_property
    def _keys(self) -> np.ndarray:
        return self.totals["kind"].cat.codes.to_numpy(np.int64) * len(self.lemmas) + self.totals["word"].to_numpy()

    @cached_property
    def _row_of_code(self) -> np.ndarray:
        return self.lemmas.get_indexer(pd.Index(self.text.part.column("lemma").values, dtype=object)).astype(np.int32)
