"""Searching for patterns of words, such as `ADJ NOUN` or `lemma=φέρω >object NOUN&Case=Acc`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.queries.concordance import Passage, Text
from lemmaspace.treebanks.queries.conditions import Conditions
from lemmaspace.treebanks.queries.grammar import read_pattern
from lemmaspace.treebanks.queries.links_at import starts_of_runs
from lemmaspace.treebanks.queries.lookup import Match
from lemmaspace.treebanks.queries.match_counts import count_lemmas, count_matches, counted_under
from lemmaspace.treebanks.queries.matching import Query
from lemmaspace.treebanks.queries.pattern_errors import PatternError
from lemmaspace.treebanks.support.errors import LemmaspaceError

_MOST_MENDS = 3
_MOST_SUGGESTIONS = 5


@dataclass(frozen=True)
class Matches:
    text: Text
    rows: np.ndarray
    """Matches × words of the pattern: rows of the token table. Better scores first, then in the order of the works."""
    score: np.ndarray
    """How many words of the pattern each match fulfils."""
    readings: dict[str, Match]
    """The lemmas that were typed in some other way or may mean another word, and how they were read."""
    words: list[str]
    """The pattern's words as they were typed, one for each column of `rows`."""
    names: list[str]
    """The name that the pattern gives each of them, or else its number."""
    adjacent: bool
    """Whether the pattern is a plain row of adjacent tokens."""
    notes: list[str]
    """Sentences to show with the answer: how words were read, and which texts were left out."""

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def sentences(self) -> int:
        """How many sentences hold a match."""
        return len(self._by_sentence[1]) - 1

    def concordance(self, limit: int | None = None, offset: int = 0, context: int = 8) -> pd.DataFrame:
        """A line for each match. `match` runs from its first word to its last; `words` are just those that matched."""
        shown = _stretch(limit, offset)
        lines = [
            (each.citation, *each.line(context), each.sentence, score, _marked_words(each))
            for each, score in zip(map(self.text.passage, self.rows[shown]), self.score[shown].tolist(), strict=True)
        ]
        return pd.DataFrame(lines, columns=["citation", "left", "match", "right", "sentence", "score", "words"])

    def passages(self, limit: int | None = None, offset: int = 0) -> list[Passage]:
        """Each sentence once, with the words of all its matches marked."""
        order, bounds = self._by_sentence
        bounds = bounds[_stretch(None if limit is None else limit + 1, offset)]
        return [self.text.passage(np.unique(self.rows[order[first:end]])) for first, end in pairwise(bounds)]

    def frequencies(self, limit: int | None = None) -> pd.DataFrame:
        """Each sequence of lemmas that matched, with its `score` and `count`. A token without a lemma shows as `_`."""
        return count_lemmas(self.text, self.rows, self.score, limit)

    def counts(self, by: str | Sequence[str], limit: int | None = None) -> pd.DataFrame:
        """`count` and `per_10000` words for each value of the keys, such as `2.lemma`, `1.Tense` or `author`."""
        return count_matches(self.text, self.rows, self.names, [by] if isinstance(by, str) else by, limit)

    def having(self, key: str, value: str) -> "Matches":
        """The matches behind a row of `counts`, such as `having("2.lemma", "φόρος")`."""
        text, kept = counted_under(self.text, self.rows, self.names, key, value)
        return replace(self, text=text, rows=self.rows[kept], score=self.score[kept])

    @cached_property
    def _by_sentence(self) -> tuple[np.ndarray, np.ndarray]:
        """The matches with those of a sentence together, and where each sentence's begin."""
        sentence = pd.factorize(self.text.part.sentence.take(self.rows[:, 0]))[0]
        order = np.argsort(sentence, kind="stable")
        return order, np.append(np.flatnonzero(starts_of_runs(sentence[order])), len(order))


def search(corpus: Corpus | Text, pattern: str, min_score: int | None = None, **selection: Any) -> Matches:
    """Find a pattern within sentences, in the subcorpus that `selection` gives, as in `author="Herodotus"`.

    With `min_score`, rows of adjacent tokens that fulfil only so many words of the pattern count too.
    A pattern that cannot be read raises `PatternError`, which has the place and mended `suggestions`.
    """
    text = (corpus if isinstance(corpus, Text) else Text(corpus)).select(**selection)
    notes = list(text.corpus.left_out)
    try:
        root = read_pattern(pattern)
        if root.needs_trees:
            text, notes = _with_trees(text, notes)
        conditions = Conditions(text)
        query = Query(root, conditions)
    except PatternError as error:
        error.suggestions = _sound(text, error.suggestions[:_MOST_SUGGESTIONS], _MOST_MENDS)
        raise
    length = len(query.nodes)
    if min_score is not None and not query.is_row:
        raise LemmaspaceError("Partial matches are for rows of adjacent words, and this pattern has operators.")
    if min_score is not None and not 1 <= min_score <= length:
        raise LemmaspaceError(f"The least score is {min_score}, but this pattern's scores run from 1 to {length}.")
    if min_score in (None, length):
        rows = query.matches()
        score = np.full(len(rows), length, np.int8)
    else:
        rows, score = query.partial_matches(min_score or length)
    order = _in_reading_order(text, rows, score)
    return Matches(
        text,
        rows[order],
        score[order],
        conditions.readings,
        [node.span.text for node in query.nodes],
        [node.name or str(number) for number, node in enumerate(query.nodes, start=1)],
        query.is_row,
        [*(match.note(typed) for typed, match in conditions.readings.items()), *notes],
    )


def _in_reading_order(text: Text, rows: np.ndarray, score: np.ndarray) -> np.ndarray | slice:
    place = text.corpus.reading_order.place.astype(np.int32).take(text.part.document)
    if (place[1:] >= place[:-1]).all():
        return slice(None)
    place = place.take(text.part.sentence.take(rows[:, 0]))
    return np.argsort(place - score * np.int32(len(text.corpus.documents)), kind="stable")


def _sound(text: Text, patterns: list[str], mends: int) -> list[str]:
    """Those of the patterns that can be searched for, if need be once a few more faults are mended."""
    sound = []
    for pattern in patterns:
        try:
            Query(read_pattern(pattern), Conditions(text))
            sound.append(pattern)
        except PatternError as error:
            sound += _sound(text, error.suggestions[:1], mends - 1) if mends > 1 else []
    return list(dict.fromkeys(sound))


def _with_trees(text: Text, notes: list[str]) -> tuple[Text, list[str]]:
    """Text without trees would lower every rate, and each of its verbs would be one that has no object."""
    has_trees, words = text.corpus.documents["has_trees"].to_numpy(), text.words_in_documents
    without = int(words[~has_trees].sum())
    if not without:
        return text, notes
    if without == words.sum():
        raise LemmaspaceError("This pattern needs trees, and these texts have none. Try word order, as in `A ~5 B`.")
    note = f"Left out because they have no trees: {without:,} of {words.sum():,} words."
    return Text(text.corpus.restrict(has_trees)), [*notes, note]


def _stretch(limit: int | None, offset: int) -> slice:
    return slice(offset, None if limit is None else offset + limit)


def _marked_words(passage: Passage) -> str:
    return " ".join(passage.words[place].strip() or "_" for place in passage.marked)
