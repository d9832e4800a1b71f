"""Sentences as people read and cite them."""

from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.queries.links_at import tokens_in

_OPENING = frozenset("([{«“‘⟨")
_PAUSES = frozenset(",.;:·")
_LONGEST_GAP = 6
"""Between the words of a match in a concordance line, more words than this give way to an ellipsis."""

Kept = TypeVar("Kept")


def once_for_each(work: Callable[[Part], Kept]) -> Callable[[Part], Kept]:
    """Keeps a result for as long as its corpus is in use, for all its subcorpora. It must not refer to the part."""
    kept: WeakKeyDictionary[Part, Kept] = WeakKeyDictionary()

    @wraps(work)
    def get(part: Part) -> Kept:
        if part not in kept:
            kept[part] = work(part)
        return kept[part]

    return get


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
        cut, skipping = [], False
        for place, word in enumerate(self.words):
            near = any(abs(place - mark) <= reach for mark in self.marked)
            if skipping and word.strip() in _PAUSES and place not in self.marked:
                near = False
            cut.append(word if near else "… " if word and not skipping else "")
            skipping = not near and (skipping or bool(word))
        return self._replace(words=cut)

    def text(self, mark: str = "{}") -> str:
        """The sentence, with the marked words put through the format `mark`."""
        words = list(self.words)
        for place in set(self.marked):
            if word := words[place].rstrip():
                words[place] = mark.format(word) + words[place][len(word) :]
        return "".join(words).strip()

    def line(self, context: int) -> tuple[str, str, str]:
        """The stretch from the first marked word to the last, and up to `context` words on each side."""
        first, end = min(self.marked), max(self.marked) + 1
        while first and _are_one_word(*self.words[first - 1 : first + 1]):
            first -= 1
        while end < len(self.words) and _are_one_word(*self.words[end - 1 : end + 1]):
            end += 1
        before, after = (list(filter(None, side)) for side in (self.words[:first], self.words[end:]))
        stretch = self.around_marks(_LONGEST_GAP // 2).words if end - first > _LONGEST_GAP + 2 else self.words
        left, match, right = (
            "".join(each).strip() for each in (before[-context:], stretch[first:end], after[:context])
        )
        return left, match, right


class Surroundings(NamedTuple):
    """A sentence in its place in the work."""

    passage: Passage
    before: list[Passage]
    after: list[Passage]
    previous: int | None
    next: int | None
    """The numbers of the neighbouring sentences; None at either end of the work."""
    treebank: str
    file: str
    sentence_id: str
    has_tree: bool

    @property
    def reference(self) -> str:
        """A citation to copy, which also says whose annotation it is."""
        return f"{self.passage.citation} ({self.treebank}: {self.file}, sentence {self.sentence_id})"


class Text:
    """A corpus or subcorpus, for queries. Rows and sentence numbers are always those of the whole corpus."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.part: Part = corpus.unselected.whole()

    def select(self, **keys: Any) -> "Text":
        return Text(self.corpus.select(**keys)) if keys else self

    @cached_property
    def rows(self) -> np.ndarray:
        """The rows of all its tokens."""
        if self.corpus.chosen is None:
            return np.arange(self.part.starts[-1], dtype=np.int32)
        return tokens_in(self.part, np.flatnonzero(self.corpus.chosen[self.part.document]))

    @property
    def words_in_documents(self) -> np.ndarray:
        """How many words each document has, without punctuation; none if it is outside the subcorpus."""
        words = _words_in_documents(self.part)
        return words if self.corpus.chosen is None else words * self.corpus.chosen

    @property
    def is_small_share(self) -> bool:
        """Whether going through its own rows is quicker than scanning the whole corpus."""
        return self.corpus.chosen is not None and self.words_in_documents.sum() * 10 < self.part.starts[-1]

    def within(self, tokens: np.ndarray) -> np.ndarray:
        """Those of the tokens that are in the subcorpus."""
        return tokens if self.corpus.chosen is None else tokens[self.corpus.chosen[self.document_of(tokens)]]

    def document_of(self, tokens: np.ndarray) -> np.ndarray:
        return self.part.document.take(self.part.sentence.take(tokens))

    def passage(self, tokens: Iterable[int]) -> Passage:
        """The sentence that holds these rows of the token table, with them marked."""
        tokens = list(map(int, tokens))
        sentence = int(self.part.sentence[tokens[0]])
        return self.sentence(sentence, [token - int(self.part.starts[sentence]) for token in tokens])

    def sentence(self, number: int, marked: Iterable[int] = ()) -> Passage:
        start, end = self.part.starts[number : number + 2].tolist()
        forms, afters, kinds = (self.part.column(name).texts(start, end) for name in ("form", "after", "kind"))
        places = [place for place, form in enumerate(forms) if form and kinds[place] != "artificial"]
        printed = language_of(self.corpus.language).printed([forms[place] for place in places])
        words = [""] * len(forms)
        quotes = [place for place in places if forms[place] == '"']
        opening_quotes = quotes[::2] if len(quotes) % 2 == 0 else []
        for last, place, word in zip([-1, *places], places, printed, strict=False):
            opens = forms[place] in _OPENING or place in opening_quotes
            if last >= 0 and kinds[place] == "punctuation" and not opens:
                words[last] = words[last].rstrip()
            space = " " if word.endswith(" ") and not opens else ""
            words[place] = word.rstrip() + afters[place] + space
        return Passage(number, self.citation(number), words, [place for place in marked if 0 <= place < len(words)])

    def surroundings(self, number: int, marked: Iterable[int] = (), reach: int = 3) -> Surroundings:
        """A sentence with up to `reach` on each side, in the order of the work, whatever files they are in."""
        work = self.part.sentences_of_work(number)
        place = int(np.flatnonzero(work == number)[0])
        document = self.corpus.documents.iloc[self.part.document[number]]
        return Surroundings(
            self.sentence(number, marked),
            [self.sentence(each) for each in work[max(place - reach, 0) : place].tolist()],
            [self.sentence(each) for each in work[place + 1 : place + 1 + reach].tolist()],
            int(work[place - 1]) if place else None,
            int(work[place + 1]) if place + 1 < len(work) else None,
            document["source"],
            document["file"],
            _places(self.part).ids[number],
            bool(document["has_trees"]),
        )

    def shortest(self, rows: np.ndarray, limit: int) -> list[Passage]:
        """As examples, the shortest of the sentences that hold these matches, with the first match in each marked."""
        sentences, first = np.unique(self.part.sentence.take(rows[:, 0]), return_index=True)
        lengths = self.part.starts[sentences + 1] - self.part.starts[sentences]
        return [self.passage(rows[match]) for match in first[np.argsort(lengths, kind="stable")[:limit]]]

    def tokens(self, sentence: int) -> pd.DataFrame:
        """One sentence's rows of the token table. `head` counts from 1, and is 0 for a token without one."""
        start, end = self.part.starts[sentence : sentence + 2].tolist()
        names = ("form", "lemma", "pos", "features", "relation", "kind")
        table = pd.DataFrame({name: self.part.column(name).texts(start, end) for name in names})
        return table.assign(head=np.maximum(self.part.parent[start:end] - start + 1, 0))

    def row_of_sentence(self, number: int) -> int | None:
        return number if 0 <= number < len(self.part.document) else None

    def citation(self, sentence: int) -> str:
        """Author, work and passage, or as many of them as the treebank gives."""
        works, passages, ids = _places(self.part)
        return f"{works[self.part.document[sentence]]} {passages[sentence] or f'sentence {ids[sentence]}'}"


def _are_one_word(left: str, right: str) -> bool:
    return left[-1:].isalpha() and right[:1].isalpha()


class _Places(NamedTuple):
    works: list[str]
    passages: pd.api.extensions.ExtensionArray
    ids: pd.api.extensions.ExtensionArray


@once_for_each
def _places(part: Part) -> _Places:
    works = [
        ", ".join(filter(None, [author, title])) + (" (tagged automatically)" if automatic else "")
        for author, title, automatic in part.corpus.documents[["author", "title", "automatic"]].to_numpy().tolist()
    ]
    return _Places(works, part.sentences["passage"].array, part.sentences["id"].array)


@once_for_each
def _words_in_documents(part: Part) -> np.ndarray:
    words = np.add.reduceat(part.column("kind").equals("word") & part.written, part.starts[:-1], dtype=np.int32)
    return np.bincount(part.document, words, len(part.corpus.documents)).astype(np.int64)
