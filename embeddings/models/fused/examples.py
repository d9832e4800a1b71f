"""What the predictor learns from: tokens, each with the words around it in the tree and in the text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.contexts.counting import numbered
from lemmaspace.embeddings.contexts.definitions import Pairs, links_with_case
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.treebanks.corpus.parts import Part, starts_of
from lemmaspace.treebanks.support.columns import Coded, pairs_within

WINDOW = 4
_SIBLING_REACH = 4
_SUBSAMPLING = 1e-4
_MOST_STORED = 16_000_000
_COMMON_STOP_WORD = 20
_COMMON_RELATION, _MOST_RELATIONS = 300, 400
_HEAD, _DEPENDENT, _SIBLING, _NEAR = "head", "dependent", "sibling", "near"


class Examples(NamedTuple):
    """Example i has the contexts from `starts[i]` to `starts[i + 1]`."""

    target: np.ndarray
    inflection: np.ndarray
    group: np.ndarray
    """Examples of one author and one part of speech share a group."""
    starts: np.ndarray
    word: np.ndarray
    """For each context, a row of the vocabulary or, past its end, a stop word or a kind of rare word."""
    relation: np.ndarray
    is_link: np.ndarray
    """For each relation, whether it leads to a head or a dependent."""
    chance: np.ndarray
    """For each word of the vocabulary, how likely one of its examples is to be used in an epoch."""


class ExampleTally:
    """Collects examples as parts are shown to it. Of frequent words it keeps only as many as `epochs` will use."""

    def __init__(self, vocabulary: Vocabulary, epochs: int, seed: int) -> None:
        frequency = vocabulary.table["frequency"].to_numpy()
        used = _share_used(frequency, epochs)
        self._stored = np.append(np.minimum(used * max(epochs, 1), 1), 0)
        self._chance = used / self._stored[:-1]
        self._context_row = _context_rows(vocabulary)
        self._pos = pd.factorize(vocabulary.table["pos"])[0]
        documents = vocabulary.corpus.documents
        self._author = pd.factorize(documents["author"].where(documents["author"] != "", documents["source"]))[0]
        self._random = np.random.default_rng(seed)
        self._relations: dict[str, int] = {}
        self._inflections: dict[str, int] = {}
        self._columns: list[list[np.ndarray]] = [[] for _ in range(6)]

    def add(self, part: Part, rows: np.ndarray) -> None:
        chosen = self._random.random(len(rows)) < self._stored[rows]
        found = []
        for pairs in _surroundings(part, rows):
            kept = np.flatnonzero(chosen[pairs.token])
            found.append((pairs.token[kept], pairs.other[kept], numbered(pairs.kind, self._relations)[kept]))
        token, other, relation = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(token, kind="stable")
        tokens, contexts = np.unique(token[order], return_counts=True)
        inflection = numbered(part.column("features").map(_without_gender), self._inflections)[tokens]
        group = self._pos[rows[tokens]] * len(self._author) + self._author[part.document[part.sentence[tokens]]]
        word = self._context_row[part.lemma[other[order]]]
        for column, values in zip(
            self._columns, (rows[tokens], inflection, group, contexts, word, relation[order]), strict=True
        ):
            column.append(values.astype(np.int32))

    def examples(self) -> Examples:
        """Empties the tally, a column at a time, so that nothing is held twice."""
        target, inflection, group, contexts, word, relation = (np.concatenate(self._columns.pop(0)) for _ in range(6))
        merged = _with_rare_relations_merged(relation, list(self._relations))
        is_link = np.array([name.startswith((_HEAD, _DEPENDENT)) for name in merged.values], bool)
        return Examples(target, inflection, group, starts_of(contexts), word, merged.codes, is_link, self._chance)


def _share_used(frequency: np.ndarray, epochs: int) -> np.ndarray:
    """word2vec's subsampling, made harsher until the examples of a very large corpus fit in memory."""
    share = np.sqrt(_SUBSAMPLING * max(frequency.sum(), 100_000) / frequency)
    while np.minimum(share * epochs, 1) @ frequency > _MOST_STORED:
        share *= 0.9
    return np.minimum(share, 1)


def _context_rows(vocabulary: Vocabulary) -> np.ndarray:
    """A row for each lemma of the corpus. Common stop words get their own; rarer words count as their tag."""
    lemmas, rows = vocabulary.corpus.lemmas, vocabulary.row_of_lemma.copy()
    outside = np.flatnonzero(rows[:-1] < 0)
    common = lemmas["frequency"] >= _COMMON_STOP_WORD
    rows[outside] = len(vocabulary) + pd.factorize(lemmas["lemma"].where(common, lemmas["pos"]).iloc[outside])[0]
    return rows


def _surroundings(part: Part, rows: np.ndarray) -> Iterator[Pairs]:
    links, kind = part.links, links_with_case(part)
    yield Pairs(links.dependent, links.head, kind.map(f"{_HEAD} {{}}".format))
    yield Pairs(links.head, links.dependent, kind.map(f"{_DEPENDENT} {{}}".format))

    under = np.flatnonzero((rows[links.dependent] >= 0) & ~links.relation.equals("coordination"))
    under = under[np.argsort(links.head[under], kind="stable")]
    left, right = (under[places] for places in pairs_within(links.head[under], _SIBLING_REACH))
    sibling = links.relation.map(f"{_SIBLING} {{}}".format)
    yield Pairs(links.dependent[left], links.dependent[right], sibling.take(right))
    yield Pairs(links.dependent[right], links.dependent[left], sibling.take(left))

    words = np.flatnonzero(rows >= 0)
    left, right = pairs_within(part.sentence[words], WINDOW)
    for token, other, side in ((left, right, "after"), (right, left, "before")):
        distances = [f"{_NEAR} {side}{distance}" for distance in range(1, WINDOW + 1)]
        yield Pairs(words[token], words[other], Coded(right - left - 1, distances))


def _without_gender(features: str) -> str:
    """A noun's gender would give it away, and put nouns of one gender together."""
    return "|".join(each for each in features.split("|") if not each.startswith("Gender="))


def _with_rare_relations_merged(relation: np.ndarray, names: list[str]) -> Coded:
    """A rare relation loses its preposition and case."""
    counts = pd.Series(np.bincount(relation, minlength=len(names)))
    common = (counts >= _COMMON_RELATION) & (counts.rank(ascending=False) <= _MOST_RELATIONS)
    return Coded.merging(
        relation, [name if kept else " ".join(name.split()[:2]) for name, kept in zip(names, common, strict=True)]
    )
