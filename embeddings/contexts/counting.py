"""Counting word-context pairs over a corpus, a part at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.definitions import Contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.treebanks.corpus.stored import Part
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.runtime import Progress, no_progress

_PAIRS_AT_ONCE = 12_000_000


@dataclass(frozen=True)
class Counts:
    """Words × contexts. Column j is the kind `kinds[kind[j]]` with the word in row `word[j]`."""

    matrix: sparse.csr_array
    kinds: list[str]
    kind: np.ndarray
    word: np.ndarray

    def by_word(self, weights: sparse.csr_array) -> sparse.csr_array:
        """A matrix with these columns as words × context words, whatever the kind of context."""
        return sparse.csr_array((weights.data, self.word[weights.indices], weights.indptr), (weights.shape[0],) * 2)

    @cached_property
    def column_totals(self) -> np.ndarray:
        return self.matrix.sum(axis=0)

    def totals(self) -> pd.DataFrame:
        """`kind`, `word` and `total` of each column."""
        return context_totals(self.kinds, self.kind, self.word, self.column_totals)


def context_totals(kinds: list[str], kind: np.ndarray, word: np.ndarray, total: np.ndarray) -> pd.DataFrame:
    named = pd.Categorical.from_codes(kind, pd.Index(kinds, dtype=str))
    return pd.DataFrame({"kind": named, "word": word.astype(np.int32), "total": total})


class Tally:
    """A sparse sum whose memory follows the number of distinct cells, not of pairs added."""

    def __init__(self, rows: int, columns: int = 1) -> None:
        self._total = sparse.csr_array((rows, columns), dtype=np.float64)
        self._waiting: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []
        self._size = 0

    def add(self, rows: np.ndarray, columns: np.ndarray, weight: float | np.ndarray = 1.0) -> None:
        self._waiting.append((rows, columns, np.broadcast_to(weight, rows.shape)))
        self._size += len(rows)
        if self._size > _PAIRS_AT_ONCE:
            self.total()

    def total(self) -> sparse.csr_array:
        if self._size:
            rows, columns, weights = map(np.concatenate, zip(*self._waiting, strict=True))
            shape = (self._total.shape[0], max(self._total.shape[1], int(columns.max()) + 1))
            index = np.int32 if shape[1] < 2**31 else np.int64
            self._total.resize(shape)
            self._total += sparse.csr_array((weights, (rows.astype(index), columns.astype(index))), shape)
        self._waiting, self._size = [], 0
        return self._total


class ContextTally:
    """Counts one definition of context as parts are shown to it."""

    def __init__(self, contexts: Contexts, words: int) -> None:
        self._contexts, self._words = contexts, words
        self._tally = Tally(words)
        self._kinds: dict[str, int] = {}

    def add(self, part: Part, rows: np.ndarray) -> None:
        for pairs in self._contexts(part, rows, None):
            kind = numbered(pairs.kind, self._kinds)
            self._tally.add(rows[pairs.token], kind * self._words + rows[pairs.other], pairs.weight)

    def counts(self) -> Counts:
        """Columns are sorted by kind and word, so they do not depend on how the corpus was cut into parts."""
        total, kinds = self._tally.total(), sorted(self._kinds)
        column, used = pd.factorize(total.indices)
        kind, word = np.divmod(used, self._words)
        kind = np.argsort([self._kinds[name] for name in kinds]).astype(np.int64)[kind]
        order = np.lexsort((word, kind))
        column = np.argsort(order).astype(np.int32)[column]
        matrix = sparse.csr_array((total.data, column, total.indptr), (self._words, len(used)))
        matrix.sort_indices()
        return Counts(matrix, kinds, kind[order], word[order])


class ProfileTally:
    """Counts what is said of tokens themselves, such as their case, with no second word involved."""

    def __init__(self, describe: Callable[[Part], Iterable[tuple[np.ndarray, Coded]]], words: int) -> None:
        self._describe, self._tally = describe, Tally(words)
        self._kinds: dict[str, int] = {}

    def add(self, part: Part, rows: np.ndarray) -> None:
        for tokens, kind in self._describe(part):
            kept = rows[tokens] >= 0
            self._tally.add(rows[tokens][kept], numbered(kind, self._kinds)[kept])

    def counts(self) -> sparse.csr_array:
        total = self._tally.total()
        used = set(np.unique(total.indices).tolist())
        return total[:, [number for _, number in sorted(self._kinds.items()) if number in used]].sorted_indices()


def numbered(kind: Coded, numbers: dict[str, int]) -> np.ndarray:
    """Each row's number in `numbers`, which takes in new names."""
    return kind.compute(lambda name: numbers.setdefault(name, len(numbers)), np.int64)


def count_contexts(vocabulary: Vocabulary, contexts: Contexts, progress: Progress = no_progress) -> Counts:
    tally = ContextTally(contexts, len(vocabulary))
    vocabulary.show_parts_to([tally], progress)
    return tally.counts()


def count_passages(vocabulary: Vocabulary, sentences: int) -> sparse.csr_array:
    """Words × passages, a passage being so many consecutive sentences of one document."""
    parts = vocabulary.corpus.whole().sentences
    place = parts.groupby("document").cumcount() // sentences
    passage = parts.groupby([parts["document"], place]).ngroup().to_numpy()
    tally, first = Tally(len(vocabulary)), 0
    for part in vocabulary.corpus.parts():
        rows = vocabulary.rows(part)
        tally.add(rows[rows >= 0], passage[first + part.sentence[rows >= 0]])
        first += len(part.sentences)
    return tally.total()
