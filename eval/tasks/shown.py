"""What users are shown: the ten default neighbours, and synonyms that the spelling does not give away."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet, WordPairs
from lemmaspace.eval.gold.matching import judged_by
from lemmaspace.eval.tasks.pools import (
    TOP,
    Pool,
    Standings,
    neighbour_links,
    ranking_by_chance,
    ranking_measures,
    synonym_links,
)
from lemmaspace.eval.tasks.targets import ANY_POS, Words
from lemmaspace.eval.tasks.word_scores import RANDOM, WordScores, by_half
from lemmaspace.treebanks.languages.families import Families

ALL_GOLDS, PEOPLES_GOLDS, NO_GOLD = "all golds", "golds made by people", "none"
FAMILY, FOUND, OTHER_MAP = "family", "found", "map_other"


class Question(NamedTuple):
    measure: str
    gold: str
    pos: str
    half: str


class SynonymSource(NamedTuple):
    """A gold standard, or several taken together."""

    judged: list[str]
    known: np.ndarray
    """Whether it has each target."""
    synonyms: sparse.csr_array
    """Targets × lemmas; a word's own family is left out."""


def lists_of(space: Space, lemmas: Sequence[str]) -> np.ndarray:
    """Words × ten: the rows of what `Space.neighbours` gives by default, or -1."""
    own = [space.lemmas[row] for row in space.rows(lemmas)]
    listed = space.thesaurus(own, TOP)
    rows = np.full((len(own), TOP), -1)
    rows[pd.Index(own).get_indexer(listed["target"]), listed["rank"] - 1] = space.rows(listed["lemma"].tolist())
    return rows


class Shown:
    """Scores the lists of the frequent nouns, verbs and adjectives."""

    def __init__(
        self, spaces: Mapping[str, Space], words: Words, golds: Sequence[Gold], classes: Sequence[str]
    ) -> None:
        self.spaces, self.words = spaces, words
        by_pos = {pos: words.targets(pos) for pos in (classes if words.tagged else [ANY_POS])}
        self.classes = {pos: places for pos, places in by_pos.items() if len(places)}
        self.targets = np.unique(np.concatenate(list(by_pos.values())))
        self.asked = [words.lemmas[place] for place in self.targets]
        # The targets come first, so that a target's place in either list is the same.
        others = (lemma for space in spaces.values() for lemma in space.lemmas)
        self.lemmas = pd.Index(list(dict.fromkeys([*self.asked, *words.shared["lemma"].tolist(), *others])), object)
        self.family = sparse.csr_array(Families(self.lemmas.tolist(), words.language).matrix[: len(self.targets)])
        self.sources = self._sources(golds)
        self._pools = {
            (gold.name, pos): self._pools_of(self.sources[gold.name], pos)
            for gold in golds
            if gold.name in self.sources
            for pos in self.classes
        }

    def pools(self, model: str) -> list[Pool]:
        return [
            pool for (gold, _), pools in self._pools.items() if model in self.sources[gold].judged for pool in pools
        ]

    def listed(self, model: str) -> np.ndarray:
        """Targets × ten: places in `lemmas`, or -1."""
        space = self.spaces[model]
        return np.append(self.lemmas.get_indexer(space.lemmas), -1)[lists_of(space, self.asked)]

    def scores(self, lists: Mapping[str, np.ndarray], standings: Standings) -> dict[Question, WordScores]:
        """`lists` has what is `listed` for each model."""
        scores = {}
        for measure, gold, halves in self._of_lists(lists):
            for half, whole in halves.items():
                scores[Question(measure, gold, ANY_POS, half)] = whole
                for pos, places in self.classes.items():
                    in_class = np.isin(np.arange(len(self.words.lemmas)), places)
                    scores[Question(measure, gold, pos, half)] = whole.where(in_class)
        parts: dict[Question, list[WordScores]] = {}
        for (gold, pos), pools in self._pools.items():
            if pools and self.sources[gold].judged:
                whole, among_dev = (_average_precision(pool, standings[pool]) for pool in pools)
                for half, part in by_half(whole, among_dev, self.words.is_dev).items():
                    for name in {pos: None, ANY_POS: None}:
                        parts.setdefault(Question(OTHER_MAP, gold, name, half), []).append(part)
        scores |= {question: WordScores.joined(each) for question, each in parts.items()}
        return {question: each for question, each in scores.items() if len(each.values)}

    def _of_lists(self, lists: Mapping[str, np.ndarray]) -> Iterator[tuple[str, str, dict[str, WordScores]]]:
        is_dev, shared = self.words.is_dev, self.lemmas.isin(self.words.shared["lemma"].tolist())
        relatives = {model: _hits(self.family, listed) for model, listed in lists.items()}
        shares = {
            model: {
                FAMILY: pd.DataFrame(relatives[model] >= 0).where(listed >= 0).astype(float).mean(axis=1).to_numpy()
            }
            for model, listed in lists.items()
        }
        family = WordScores.of(self.targets, shares, self._links(relatives))
        yield FAMILY, NO_GOLD, by_half(family, family.where(is_dev), is_dev)
        dev_lemmas = self.words.in_dev(self.lemmas.tolist())
        for name, source in self.sources.items():
            judged = {model: lists[model] for model in source.judged}
            whole = self._found(source.synonyms, judged, shared)
            among_dev = self._found(_cells_where(source.synonyms, dev_lemmas), judged, shared).where(is_dev)
            yield FOUND, name, by_half(whole, among_dev, is_dev)

    def _found(self, synonyms: sparse.csr_array, lists: Mapping[str, np.ndarray], shared: np.ndarray) -> WordScores:
        """For the targets that have a synonym to find, among the lemmas that every space has."""
        hits = {model: _hits(synonyms, listed) for model, listed in lists.items()}
        findable = synonyms @ shared.astype(float)
        counts = {model: {FOUND: (each >= 0).sum(axis=1)} for model, each in hits.items()}
        counts[RANDOM] = {FOUND: findable * min(TOP / max(shared.sum() - 1, 1), 1)}
        scored = np.zeros(len(self.words.lemmas), bool)
        scored[self.targets] = findable > 0
        return WordScores.of(self.targets, counts, self._links(hits)).where(scored)

    def _links(self, hits: Mapping[str, np.ndarray]) -> sparse.csr_array:
        count = len(self.targets)
        return neighbour_links((np.where(each < count, each, -1) for each in hits.values()), count)

    def _sources(self, golds: Sequence[Gold]) -> dict[str, SynonymSource]:
        own, by_people = {}, []
        for gold in golds:
            if (senses := _senses(gold)) is not None:
                source = self._source(senses, list(judged_by(gold, self.spaces)))
                if source.synonyms.nnz:
                    own[gold.name] = source
                    if not gold.made_from_glosses:
                        by_people.append(source)
        together = {ALL_GOLDS: list(own.values())}
        if len(by_people) < len(own):
            together[PEOPLES_GOLDS] = by_people
        return {name: _taken_together(sources) for name, sources in together.items() if sources} | own

    def _source(self, senses: pd.DataFrame, judged: list[str]) -> SynonymSource:
        lemma = self.lemmas.get_indexer(senses["lemma"].tolist())
        senses, lemma = senses[lemma >= 0], lemma[lemma >= 0]
        synset = pd.factorize(senses["synset"])[0]
        count, synsets = len(self.targets), synset.max(initial=0) + 1
        # A target is asked about in its own part of speech, whatever else the gold has under its spelling.
        fits = lemma < count
        if self.words.tagged:
            sense_pos, target_pos = (
                senses["pos"].to_numpy(object),
                self.words.table["pos"].to_numpy(object)[self.targets],
            )
            fits[fits] = (sense_pos[fits] == "") | (sense_pos[fits] == target_pos[lemma[fits]])
        asked = sparse.csr_array((np.ones(fits.sum(), bool), (lemma[fits], synset[fits])), (count, synsets))
        members = sparse.csr_array((np.ones(len(lemma), bool), (synset, lemma)), (synsets, len(self.lemmas)))
        given_away = self.family + sparse.eye_array(count, len(self.lemmas), dtype=bool)
        return SynonymSource(judged, np.diff(asked.indptr) > 0, sparse.csr_array((asked @ members) > given_away))

    def _pools_of(self, source: SynonymSource, pos: str) -> tuple[Pool, ...]:
        """The gold's words of a part of speech, and the dev words among them; none if they have no synonyms."""
        rows = np.flatnonzero(source.known & np.isin(self.targets, self.classes[pos]))
        relatives = self.family[rows][:, rows] > sparse.eye_array(len(rows), dtype=bool)
        pool = Pool(pos, self.targets[rows], source.synonyms[rows][:, rows], sparse.csr_array(relatives))
        return (pool, pool.within(self.words.is_dev[pool.members])) if pool.synonyms.nnz else ()


def _senses(gold: Gold) -> pd.DataFrame | None:
    """The gold as synonym sets. Graded pairs give none, and a synonym choice comes with its own."""
    if isinstance(gold, WordPairs) and gold.ratings.empty:
        return gold.words.melt(value_name="lemma", ignore_index=False).reset_index(names="synset").assign(pos="")
    return gold.senses if isinstance(gold, Wordnet) else None


def _taken_together(sources: Sequence[SynonymSource]) -> SynonymSource:
    first, *others = sources
    return SynonymSource(
        [model for model in first.judged if all(model in source.judged for source in others)],
        np.logical_or.reduce([source.known for source in sources]),
        sum((source.synonyms for source in others), first.synonyms),
    )


def _hits(pairs: sparse.csr_array, listed: np.ndarray) -> np.ndarray:
    """The lists, with -1 in place of each word that is not among the target's `pairs`."""
    return np.where(pairs[np.arange(len(listed))[:, None], listed].toarray(), listed, -1)


def _cells_where(matrix: sparse.csr_array, columns: np.ndarray) -> sparse.csr_array:
    return sparse.csr_array(matrix @ sparse.diags_array(columns, dtype=bool))


def _average_precision(pool: Pool, standings: Mapping) -> WordScores:
    measures = {model: ranking_measures(pool, standing.ranks) for model, standing in standings.items()}
    measures[RANDOM] = ranking_by_chance(pool)
    scores = WordScores.of(
        pool.members,
        {model: {OTHER_MAP: each["map"]} for model, each in measures.items()},
        synonym_links(pool, standings.values()),
    )
    has_synonym = np.diff(pool.synonyms.indptr) > 0
    return WordScores(scores.values[has_synonym], scores.links[has_synonym][:, has_synonym])
