"""Sentences as people read and cite them."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from lemmaspace.treebanks.corpus.stored import Corpus, Part

_OPENING = frozenset("([{«“‘⟨")


class Passage(NamedTuple):
    sentence: int
    """Its number in the corpus."""
    citation: str
    words: list[str]
    """Each token's text with the space after it; "" for an artificial token."""
    marked: list[int]
    """Places in `words`."""

    def around_marks(self, reach: int = 6) -> "Passage":
        """With an ellipsis for the words that are further than `reach` from any mark."""
        near = [any(abs(place - mark) <= reach for mark in self.marked) for place in range(len(self.words))]
        cut = [word if near[place] else "… " * (place == 0 or near[place - 1]) for place, word in enumerate(self.words)]
        return self._replace(words=cut)

    def text(self, mark: str = "{}") -> str:
        """The sentence, with the marked words put through the format `mark`."""
        words = list(self.words)
        for place in self.marked:
            words[place] = mark.format(words[place].rstrip()) + words[place][len(words[place].rstrip()) :]
        return "".join(words).strip()


class Text:
    """A corpus held in memory for queries."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.part: Part = corpus.whole()

    @cached_property
    def written(self) -> tuple[np.ndarray, np.ndarray]:
        """The rows of the tokens that stand in the text, unlike artificial ones, and the sentence of each."""
        rows = np.flatnonzero(~self.part.column("kind").equals("artificial") & ~self.part.column("form").equals(""))
        return rows, self.part.sentence[rows]

    @cached_property
    def distinct_forms(self) -> pa.Array:
        return pa.array(self.part.column("form").values, pa.string())

    def passage(self, tokens: Iterable[int]) -> Passage:
        """The sentence that holds these rows of the token table, with them marked."""
        tokens = list(map(int, tokens))
        sentence = int(self.part.sentence[tokens[0]])
        start, end = self.part.starts[sentence : sentence + 2].tolist()
        forms, afters, kinds = (self.part.column(name).texts(start, end) for name in ("form", "after", "kind"))
        words, last = [""] * len(forms), -1
        for place, (form, after, kind) in enumerate(zip(forms, afters, kinds, strict=True)):
            if kind != "artificial" and form:
                if last >= 0 and (form.startswith("-") or (kind == "punctuation" and form not in _OPENING)):
                    words[last] = words[last].rstrip()
                words[place], last = form + after + " " * (form not in _OPENING), place
        return Passage(
            int(self._numbers[sentence]), self.citation(sentence), words, [token - start for token in tokens]
        )

    def tokens(self, sentence: int) -> pd.DataFrame:
        """One sentence's rows of the token table. `head` counts from 1, and is 0 for a token without one."""
        start, end = self.part.starts[sentence : sentence + 2].tolist()
        names = ("form", "lemma", "pos", "features", "relation", "kind")
        table = pd.DataFrame({name: self.part.column(name).texts(start, end) for name in names})
        return table.assign(head=np.maximum(self.part.parent[start:end] - start + 1, 0))

    def row_of_sentence(self, number: int) -> int | None:
        row = int(np.searchsorted(self._numbers, number))
        return row if row < len(self._numbers) and self._numbers[row] == number else None

    def citation(self, sentence: int) -> str:
        """Author, work and passage, or as many of them as the treebank gives."""
        documents, passages, ids = self._places
        passage = passages[sentence] or f"sentence {ids[sentence]}"
        return f"{self._works[documents[sentence]]} {passage}"

    def lines(self, first: np.ndarray, length: int, context: int = 8) -> pd.DataFrame:
        """A concordance of the matches that start at the rows `first` and cover `length` words."""
        rows = []
        for token in first.tolist():
            passage = self.passage([token])
            before = [word for word in passage.words[: passage.marked[0]] if word]
            after = [word for word in passage.words[passage.marked[0] :] if word]
            pieces = before[-context:], after[:length], after[length : length + context]
            rows.append((passage.citation, *("".join(piece).strip() for piece in pieces), passage.sentence))
        return pd.DataFrame(rows, columns=["citation", "left", "match", "right", "sentence"])

    @cached_property
    def _numbers(self) -> np.ndarray:
        return self.part.sentences["sentence"].to_numpy()

    @cached_property
    def _places(self) -> tuple[np.ndarray, ...]:
        return tuple(self.part.sentences[name].to_numpy() for name in ("document", "passage", "id"))

    @cached_property
    def _works(self) -> list[str]:
        return [
            ", ".join(filter(None, [author, title])) + " (tagged automatically)" * automatic
            for author, title, automatic in self.corpus.documents[["author", "title", "automatic"]].to_numpy().tolist()
        ]
