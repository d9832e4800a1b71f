"""From a cell of the counts back to the sentences that were counted in it."""

from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import Counts, count_contexts
from lemmaspace.embeddings.contexts.definitions import Contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.contexts.weighting import discounted_ppmi
from lemmaspace.treebanks.queries.concordance import Passage, Text
from lemmaspace.treebanks.queries.lookup import UnknownWord

_SENTENCES_SEARCHED_FIRST = 1500


class ContextIndex:
    """The counts of one definition of context, and the sentences behind any cell of them."""

    def __init__(self, text: Text, vocabulary: Vocabulary, contexts: Contexts) -> None:
        self.text, self.vocabulary, self._contexts = text, vocabulary, contexts
        self.counts: Counts = count_contexts(vocabulary, contexts)
        self.lemmas = pd.Index(vocabulary.table["lemma"].tolist(), dtype=object)

    def row(self, lemma: str) -> int:
        if lemma not in self.lemmas:
            raise UnknownWord(f"{lemma} has no counted contexts: it is a stop word, or too rare in these texts.")
        return int(self.lemmas.get_loc(lemma))

    def occurrences(self, lemma: str, kind: str, context: str) -> np.ndarray:
        """Every pair of tokens behind one cell, in the order of the text."""
        word = self.row(context)
        found = self._pairs(lemma, self._sentences_with(lemma), [word])
        return found[found["kind"] == kind].sort_values(["token", "other"])[["token", "other"]].to_numpy()

    def examples(self, lemma: str, columns: np.ndarray, each: int) -> list[list[Passage]]:
        """For each column of the counts, up to `each` of the shortest sentences in which the lemma has it."""
        examples: list[list[Passage]] = [[] for _ in columns]
        lengths, words = self.text.part.sentences["tokens"].to_numpy(), self.counts.word[columns]
        sentences = self._sentences_with(lemma)
        sentences = sentences[np.argsort(lengths[sentences], kind="stable")]
        # The shortest sentences show most contexts of a frequent word; the rest are searched only for the others.
        for batch in np.split(sentences, [_SENTENCES_SEARCHED_FIRST]):
            lacking = [place for place, passages in enumerate(examples) if len(passages) < each]
            if not (lacking and len(batch)):
                break
            found = self._pairs(lemma, np.sort(batch), words[lacking])
            pairs, kinds, others = (found[names].to_numpy() for names in (["token", "other"], "kind", "word"))
            for place in lacking:
                with_word = np.flatnonzero(others == words[place])
                cell = pairs[with_word[kinds[with_word] == self.counts.kinds[self.counts.kind[columns[place]]]]]
                sentence, first = np.unique(self.text.part.sentence[cell[:, 0]], return_index=True)
                shortest = first[np.argsort(lengths[sentence], kind="stable")[: each - len(examples[place])]]
                examples[place] += map(self.text.passage, cell[shortest])
        return examples

    def name_columns(self, columns: np.ndarray) -> pd.DataFrame:
        kinds = [self.counts.kinds[kind] for kind in self.counts.kind[columns]]
        return pd.DataFrame({"kind": kinds, "context": self.lemmas[self.counts.word[columns]]})

    @cached_property
    def association(self) -> sparse.csr_array:
        return discounted_ppmi(self.counts.matrix)

    @cached_property
    def _row_of_code(self) -> np.ndarray:
        return self.lemmas.get_indexer(self.text.part.column("lemma").values)

    def _sentences_with(self, lemma: str) -> np.ndarray:
        sentences = pd.unique(self.text.part.sentence[np.flatnonzero(self.text.part.column("lemma").equals(lemma))])
        chosen = self.vocabulary.corpus.chosen
        return (
            sentences
            if chosen is None
            else sentences[chosen[self.text.part.sentences["document"].to_numpy()[sentences]]]
        )

    def _having(self, sentences: np.ndarray, words: ArrayLike) -> np.ndarray:
        """Those of the sentences that hold any of these rows of the vocabulary."""
        excerpt = self.text.part.excerpt(sentences)
        wanted = np.isin(self._row_of_code, words)[excerpt.column("lemma").codes]
        return sentences[pd.unique(excerpt.sentence[wanted])]

    def _pairs(self, lemma: str, sentences: np.ndarray, words: ArrayLike) -> pd.DataFrame:
        """The lemma's pairs with any of `words`, in sentences given in the order of the text."""
        excerpt = self.text.part.excerpt(self._having(sentences, words))
        rows, own = self._row_of_code[excerpt.column("lemma").codes], self.row(lemma)
        tables = []
        for pairs in self._contexts(excerpt, rows):
            kept = np.flatnonzero(rows[pairs.token] == own)
            kept = kept[np.isin(rows[pairs.other[kept]], words)]
            token, other = pairs.token[kept], pairs.other[kept]
            tables.append((excerpt.rows[token], excerpt.rows[other], rows[other], pairs.kind.take(kept).strings()))
        columns = zip(("token", "other", "word", "kind"), zip(*tables, strict=True), strict=True)
        return pd.DataFrame({name: pd.Series(np.concatenate(each), dtype=each[0].dtype) for name, each in columns})
