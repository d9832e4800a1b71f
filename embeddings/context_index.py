"""From a cell of the counts back to the sentences that were counted in it."""

from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts import Contexts
from lemmaspace.embeddings.counting import Counts, count_contexts
from lemmaspace.embeddings.vocabulary import Vocabulary
from lemmaspace.embeddings.weighting import discounted_ppmi
from lemmaspace.treebanks.concordance import Passage, Text
from lemmaspace.treebanks.lookup import UnknownWord

_SENTENCES_FOR_EXAMPLES = 1500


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
        sentences = np.intersect1d(self._sentences_with(lemma), self._sentences_with(context), assume_unique=True)
        found = self._pairs(lemma, sentences)
        found = found[(found["kind"] == kind) & (found["word"] == self.row(context))]
        return found.sort_values(["token", "other"])[["token", "other"]].to_numpy()

    def examples(self, lemma: str, columns: np.ndarray, each: int) -> list[list[Passage]]:
        """For each column of the counts, up to `each` of the shortest sentences in which the lemma has it."""
        lengths = self.text.part.sentences["tokens"].to_numpy()
        sentences = self._sentences_with(lemma)
        shortest = np.sort(sentences[np.argsort(lengths[sentences], kind="stable")[:_SENTENCES_FOR_EXAMPLES]])
        found = self._pairs(lemma, shortest)
        kinds, words, tokens = found["kind"].to_numpy(), found["word"].to_numpy(), found[["token", "other"]].to_numpy()
        examples = []
        for kind, word in zip(self.counts.kind[columns], self.counts.word[columns], strict=True):
            with_word = np.flatnonzero(words == word)
            pairs = tokens[with_word[kinds[with_word] == self.counts.kinds[kind]]]
            if each and not len(pairs):
                pairs = self.occurrences(lemma, self.counts.kinds[kind], self.lemmas[word])
            sentence, first = np.unique(self.text.part.sentence[pairs[:, 0]], return_index=True)
            examples.append(
                [self.text.passage(pair) for pair in pairs[first[np.argsort(lengths[sentence], kind="stable")[:each]]]]
            )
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
        sentences = np.unique(self.text.part.sentence[self.text.tokens_of(lemma)])
        chosen = self.vocabulary.corpus.chosen
        return (
            sentences
            if chosen is None
            else sentences[chosen[self.text.part.sentences["document"].to_numpy()[sentences]]]
        )

    def _pairs(self, lemma: str, sentences: np.ndarray) -> pd.DataFrame:
        excerpt = self.text.part.excerpt(sentences)
        rows, own = self._row_of_code[excerpt.column("lemma").codes], self.row(lemma)
        tables = []
        for pairs in self._contexts(excerpt, rows):
            kept = np.flatnonzero(rows[pairs.token] == own)
            token, other = pairs.token[kept], pairs.other[kept]
            tables.append((excerpt.rows[token], excerpt.rows[other], rows[other], pairs.kind.take(kept).strings()))
        columns = zip(("token", "other", "word", "kind"), zip(*tables, strict=True), strict=True)
        return pd.DataFrame({name: pd.Series(np.concatenate(each), dtype=each[0].dtype) for name, each in columns})
