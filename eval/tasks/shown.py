"""What users are shown: the ten default neighbours, and synonyms that the spelling does not give away."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold
from lemmaspace.eval.tasks.pools import (
    TOP,
    Pool,
    Standing,
    Standings,
    neighbour_links,
    ranking_by_chance,
    ranking_measures,
    share_of_listed,
    synonym_links,
)
from lemmaspace.eval.tasks.synonyms import SynonymSource, synonym_sources
from lemmaspace.eval.tasks.targets import ANY_POS, Words, halves
from lemmaspace.eval.tasks.word_scores import RANDOM, WordScores, by_half
from lemmaspace.treebanks.languages.families import Families

FAMILY, FOUND, OTHER_MAP = "family", "found", "map_other"
NO_GOLD = "none"


class Question(NamedTuple):
    measure: str
    gold: str
    pos: str
    half: str


class Lists(NamedTuple):
    """What one model shows for each target; every array is targets × ten."""

    lemmas: np.ndarray
    """Empty strings fill up a short list."""
    places: np.ndarray
    """In `Shown.lemmas`, or -1."""
    own_family: np.ndarray


class Targets:
    """The frequent words of some parts of speech; all frequent words, in a corpus that has none."""

    def __init__(self, words: Words, classes: Sequence[str]) -> None:
        self.by_pos = {pos: words.targets(pos) for pos in (classes if words.tagged else [ANY_POS])}
        self.places = np.unique(np.concatenate(list(self.by_pos.values())))
        self.lemmas = [words.lemmas[place] for place in self.places]
        self.pos = words.table["pos"].to_numpy(object)[self.places] if words.tagged else np.full(len(self.places), "")

    def neighbours(self, space: Space) -> np.ndarray:
        """Targets × ten: the lemmas that `Space.neighbours` gives by default, and then empty strings."""
        rows, _ = space.nearest(space.rows(self.lemmas), np.arange(len(space)), TOP)
        return np.array([*space.lemmas, ""], object)[rows]


class Shown:
    """Scores the targets' lists, and their rankings of synonyms from other families."""

    def __init__(self, spaces: Mapping[str, Space], words: Words, golds: Sequence[Gold], targets: Targets) -> None:
        self.words, self.targets = words, targets
        in_golds = pd.Series([lemma for gold in golds for lemma in gold.words.to_numpy().ravel()], dtype=object)
        offered = set().union(*(space.lemmas for space in spaces.values()))
        # The targets come first, so that a target's place in either list is the same.
        self.lemmas = pd.Index(list(dict.fromkeys([*targets.lemmas, *in_golds[in_golds.isin(offered)]])), object)
        families = Families(self.lemmas.tolist(), words.language)
        self.together, self.sources = synonym_sources(golds, spaces, self.lemmas, targets.pos, families)
        itself = sparse.eye_array(len(targets.lemmas), dtype=bool)
        relatives = sparse.csr_array(Families(targets.lemmas, words.language).matrix > itself)
        self._pools = {
            (gold, pos): self._pools_of(source, pos, relatives)
            for gold, source in self.sources.items()
            for pos in targets.by_pos
        }

    def pools(self, model: str) -> list[Pool]:
        return [
            pool for (gold, _), pools in self._pools.items() if model in self.sources[gold].judged for pool in pools
        ]

    def read(self, neighbours: Mapping[str, np.ndarray]) -> dict[str, Lists]:
        """From each model's `Targets.neighbours`."""
        asked = np.array(self.targets.lemmas, object)[:, None]
        code, lemmas = pd.factorize(np.hstack([asked, *neighbours.values()]).ravel())
        code = code.reshape(len(asked), 1 + TOP * len(neighbours))
        own_family = Families(lemmas.tolist(), self.words.language).same(code[:, :1], code[:, 1:])
        places = self.lemmas.get_indexer(lemmas)[code[:, 1:]]
        by_model = zip(
            neighbours.items(), *(np.hsplit(each, len(neighbours)) for each in (places, own_family)), strict=True
        )
        return {name: Lists(listed, place, family & (listed != "")) for (name, listed), place, family in by_model}

    def scores(self, lists: Mapping[str, Lists], standings: Standings) -> dict[Question, WordScores]:
        """For each part of speech, and for all of them together."""
        if not self.targets.lemmas:
            return {}
        scores = {}
        for measure, gold, of_half in self._score_lists(lists):
            for half, whole in of_half.items():
                scores[Question(measure, gold, ANY_POS, half)] = whole
                for pos, places in self.targets.by_pos.items():
                    scores[Question(measure, gold, pos, half)] = whole.where(self._among_words(places))
        parts: dict[Question, list[WordScores]] = {}
        for (gold, pos), pools in self._pools.items():
            if pools:
                whole, among_dev = (_average_precision(pool, standings[pool]) for pool in pools)
                for half, part in by_half(whole, among_dev, self.words.is_dev).items():
                    for name in dict.fromkeys([ANY_POS, pos]):
                        parts.setdefault(Question(OTHER_MAP, gold, name, half), []).append(part)
        scores |= {question: WordScores.joined(each) for question, each in parts.items()}
        return {question: each for question, each in scores.items() if len(each.values)}

    def _score_lists(self, lists: Mapping[str, Lists]) -> Iterator[tuple[str, str, dict[str, WordScores]]]:
        is_dev = self.words.is_dev
        shares = {model: {FAMILY: share_of_listed(each.own_family, each.lemmas != "")} for model, each in lists.items()}
        links = self._links(np.where(each.own_family, each.places, -1) for each in lists.values())
        family = WordScores.of(self.targets.places, shares, links)
        yield FAMILY, NO_GOLD, by_half(family, family.where(is_dev), is_dev)

        dev_lemmas = sparse.diags_array(halves(self.lemmas.tolist()) == "dev", dtype=bool)
        shared = self.lemmas.isin(self.words.shared["lemma"].tolist())
        for name, source in (self.together | self.sources).items():
            dev_source = source._replace(synonyms=sparse.csr_array(source.synonyms @ dev_lemmas))
            whole, among_dev = (self._found(each, lists, shared) for each in (source, dev_source))
            yield FOUND, name, by_half(whole, among_dev.where(is_dev), is_dev)

    def _found(self, source: SynonymSource, lists: Mapping[str, Lists], shared: np.ndarray) -> WordScores:
        """For the targets that have a synonym to find, among the lemmas that every space has."""
        hits = {model: source.among(lists[model].places) for model in source.judged}
        findable = source.synonyms @ shared.astype(float)
        counts = {model: {FOUND: each.sum(axis=1)} for model, each in hits.items()}
        counts[RANDOM] = {FOUND: findable * TOP / max(len(self.words.shared) - 1, TOP)}
        links = self._links(np.where(each, lists[model].places, -1) for model, each in hits.items())
        places = self.targets.places
        return WordScores.of(places, counts, links).where(self._among_words(places[findable > 0]))

    def _links(self, counted: Iterable[np.ndarray]) -> sparse.csr_array:
        """Two targets depend on each other where one counts in the other's list."""
        count = len(self.targets.places)
        return neighbour_links((np.where(places < count, places, -1) for places in counted), count)

    def _among_words(self, places: np.ndarray) -> np.ndarray:
        return np.bincount(places, minlength=len(self.words.lemmas)) > 0

    def _pools_of(self, source: SynonymSource, pos: str, relatives: sparse.csr_array) -> tuple[Pool, ...]:
        """The gold's words of a part of speech, and the dev words among them; none if they have no synonyms."""
        places = self.targets.places
        rows = np.flatnonzero(source.known & np.isin(places, self.targets.by_pos[pos]))
        pool = Pool(pos, places[rows], source.synonyms[rows][:, rows], relatives[rows][:, rows])
        return (pool, pool.within(self.words.is_dev[pool.members])) if pool.synonyms.nnz else ()


def _average_precision(pool: Pool, standings: Mapping[str, Standing]) -> WordScores:
    measures = {model: ranking_measures(pool, standing.ranks) for model, standing in standings.items()}
    measures[RANDOM] = ranking_by_chance(pool)
    by_model = {model: {OTHER_MAP: each["map"]} for model, each in measures.items()}
    scores = WordScores.of(pool.members, by_model, synonym_links(pool, standings.values()))
    return scores.rows(np.diff(pool.synonyms.indptr) > 0)
