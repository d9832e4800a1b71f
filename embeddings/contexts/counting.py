"""Counting word-context pairs over a corpus, a part at a time."""

import operator
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.definitions import Contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.runtime import Progress, no_progress

_PAIRS_AT_ONCE = 8_000_000
_BATCH_SHARE = 0.15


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
    """A sparse sum whose memory follows the number of distinct cells, not of pairs added.

    A pair waits as one number, its row above its column. Batches are added up on a thread while the next is read.
    """

    def __init__(self, rows: int, columns: int = 1) -> None:
        self._total = sparse.csr_array((rows, columns), dtype=np.float64)
        self._column_bits = 63 - int(rows).bit_length()
        self._waiting: dict[float, list[np.ndarray]] = {}
        self._size = 0
        self._thread = ThreadPoolExecutor(1)
        self._adding: Future[None] | None = None

    def add(self, rows: np.ndarray, columns: np.ndarray, weight: float = 1.0) -> None:
        if len(rows):
            self._waiting.setdefault(weight, []).append(rows.astype(np.int64) << self._column_bits | columns)
            self._size += len(rows)
        # Each batch copies the total, so batches must grow with it for the time to stay linear.
        if self._size > max(_PAIRS_AT_ONCE, _BATCH_SHARE * self._total.nnz):
            self._adding = self._thread.submit(self._add_up, self._next_batch())

    def total(self) -> sparse.csr_array:
        self._add_up(self._next_batch())
        return self._total

    def _next_batch(self) -> dict[float, list[np.ndarray]]:
        if self._adding:
            self._adding.result()
        batch, self._waiting, self._size = self._waiting, {}, 0
        return batch

    def _add_up(self, batch: dict[float, list[np.ndarray]]) -> None:
        if batch:
            counted = [self._counted(np.concatenate(batch.pop(weight)), weight) for weight in sorted(batch)]
            shape = self._total.shape[0], max(each.shape[1] for each in (self._total, *counted))
            for each in (self._total, *counted):
                each.resize(shape)
            self._total += reduce(operator.add, counted)

    def _counted(self, pairs: np.ndarray, weight: float) -> sparse.csr_array:
        pairs.sort()
        first = np.flatnonzero(np.append(True, pairs[1:] != pairs[:-1]))
        counts, cells = np.diff(first, append=len(pairs)) * float(weight), pairs[first]
        starts = np.searchsorted(cells, np.arange(self._total.shape[0] + 1, dtype=np.int64) << self._column_bits)
        cells &= (1 << self._column_bits) - 1
        width = int(cells.max()) + 1
        index = np.int32 if width < 2**31 else np.int64
        return sparse.csr_array((counts, cells.astype(index), starts.astype(index)), (len(starts) - 1, width))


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
