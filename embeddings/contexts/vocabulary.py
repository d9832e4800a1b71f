"""The lemmas that get a row in a space."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pandas as pd

from lemmaspace.embeddings.settings import VocabularySettings
from lemmaspace.embeddings.space.linear import every_core
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress


class Counter(Protocol):
    def add(self, part: Part, rows: np.ndarray) -> None:
        """`rows` has each token's row in the vocabulary, or -1."""


@dataclass(frozen=True)
class Vocabulary:
    corpus: Corpus
    table: pd.DataFrame
    """`lemma`, `pos` and `frequency`, most frequent first."""
    row_of_lemma: np.ndarray
    """For each lemma of the corpus its row or -1, and a last -1 for tokens without a lemma."""

    @classmethod
    def of(cls, corpus: Corpus, settings: VocabularySettings, syntactic: bool) -> "Vocabulary":
        """The vocabulary of the subcorpus that `settings` select. `syntactic` leaves out text without trees."""
        corpus = corpus.select(**settings.subcorpus)
        has_trees = corpus.documents["has_trees"].to_numpy()
        if syntactic and not has_trees.all():
            corpus = corpus.restrict(has_trees)
            if not corpus.provenance["tokens"]:
                raise LemmaspaceError("This model needs dependency trees, and these texts have none.")
        lemmas = corpus.lemmas
        kept = ((lemmas["frequency"] >= settings.min_count) & (~lemmas["stop"] | settings.keep_stopwords)).to_numpy()
        if not kept.any():
            raise LemmaspaceError(
                f"The vocabulary is empty: no lemma but stop words occurs {settings.min_count} times or more. "
                "Lower min_count, or use a larger corpus."
            )
        rows = np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1).astype(np.int32)
        return cls(corpus, lemmas.loc[kept, ["lemma", "pos", "frequency"]].reset_index(drop=True), rows)

    def __len__(self) -> int:
        return len(self.table)

    def rows(self, part: Part) -> np.ndarray:
        """Each token's row, or -1."""
        return self.row_of_lemma[part.lemma]

    def show_parts_to(self, counters: Sequence[Counter], progress: Progress = no_progress) -> None:
        """One pass over the corpus. Each counter sees the parts in order, while the next is being read."""
        with every_core() as threads:
            adding: list[Future[None]] = []
            for done, part in enumerate(self.corpus.parts(), start=1):
                rows = self.rows(part)
                for each in adding:
                    each.result()
                adding = [threads.submit(counter.add, part, rows) for counter in counters]
                progress(done, len(self.corpus.part_names))
            for each in adding:
                each.result()
