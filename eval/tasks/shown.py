"""What users are shown: the ten default neighbours, and synonyms that the spelling does not give away."""

from collections.abc import Iterator, Mapping, Sequence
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


def shown_targets(words: Words, classes: Sequence[str]) -> dict[str, np.ndarray]:
    """The places of the targets of each part of speech; of all words, in a corpus that has no parts of speech."""
    return {pos: words.targets(pos) for pos in (classes if words.tagged else [ANY_POS])}


def lists_of(space: Space, lemmas: Sequence[str]) -> np.ndarray:
    """Words × ten: the lemmas that `Space.neighbours` gives by default, and then empty strings."""
    own = [space.lemmas[row] for row in space.rows(lemmas)]
    lists = np.full((len(own), TOP), "", object)
    if own:
        listed = space.thesaurus(own, TOP)
        lists[pd.Index(own).get_indexer(listed["target"]), listed["rank"] - 1] = listed["lemma"].tolist()
    return lists


class Shown:
    """Scores each model's lists for the frequent nouns, verbs and adjectives."""

    def __init__(
        self, spaces: Mapping[str, Space], words: Words, golds: Sequence[Gold], classes: Sequence[str]
    ) -> None:
        self.words = words
        self.classes = shown_targets(words, classes)
        self.targets = np.unique(np.concatenate(list(self.classes.values())))
        asked = [words.lemmas[place] for place in self.targets]
        lists = {name: lists_of(space, asked) for name, space in spaces.items()}
        offered = pd.unique(np.concatenate([each[each != ""] for each in lists.values()]))
        shared = words.shared["lemma"]
        in_golds = shared[shared.isin({lemma for gold in golds for lemma in gold.words.to_numpy().ravel()})]
        # The targets come first, so that a target's place in either list is the same.
        self.lemmas = pd.Index(list(dict.fromkeys([*asked, *offered, *in_golds.tolist()])), object)
        self.lists = {name: self.lemmas.get_indexer(each.ravel()).reshape(each.shape) for name, each in lists.items()}
        self.families = Families(self.lemmas.tolist(), words.language)
        pos = words.table["pos"].to_numpy(object)[self.targets] if words.tagged else np.full(len(asked), "", object)
        self.together, self.sources = synonym_sources(golds, spaces, self.lemmas, pos, self.families)
        relatives = Families(asked, words.language).matrix > sparse.eye_array(len(asked), dtype=bool)
        self._pools = {
            (gold, pos): self._pools_of(source, pos, sparse.csr_array(relatives))
            for gold, source in self.sources.items()
            for pos in self.classes
        }

    def pools(self, model: str) -> list[Pool]:
        return [
            pool for (gold, _), pools in self._pools.items() if model in self.sources[gold].judged for pool in pools
        ]

    def relatives(self, model: str) -> np.ndarray:
        """Targets × ten: whether each neighbour is of the target's family."""
        listed = self.lists[model]
        return (listed >= 0) & self.families.same(np.arange(len(listed))[:, None], np.maximum(listed, 0))

    def scores(self, standings: Standings) -> dict[Question, WordScores]:
        """For each part of speech, and for all of them together."""
        if not len(self.targets):
            return {}
        scores = {}
        for measure, gold, of_half in self._score_lists():
            for half, whole in of_half.items():
                scores[Question(measure, gold, ANY_POS, half)] = whole
                for pos, places in self.classes.items():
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

    def _score_lists(self) -> Iterator[tuple[str, str, dict[str, WordScores]]]:
        is_dev = self.words.is_dev
        relatives = {model: self.relatives(model) for model in self.lists}
        shares = {model: {FAMILY: share_of_listed(each, self.lists[model] >= 0)} for model, each in relatives.items()}
        family = WordScores.of(self.targets, shares, self._links(relatives))
        yield FAMILY, NO_GOLD, by_half(family, family.where(is_dev), is_dev)

        dev_lemmas = sparse.diags_array(halves(self.lemmas.tolist()) == "dev", dtype=bool)
        shared = self.lemmas.isin(self.words.shared["lemma"].tolist())
        for name, source in (self.together | self.sources).items():
            among_dev = source._replace(synonyms=sparse.csr_array(source.synonyms @ dev_lemmas))
            yield (
                FOUND,
                name,
                by_half(self._found(source, shared), self._found(among_dev, shared).where(is_dev), is_dev),
            )

    def _found(self, source: SynonymSource, shared: np.ndarray) -> WordScores:
        """For the targets that have a synonym to find, among the lemmas that every space has."""
        hits = {model: source.among(self.lists[model]) for model in source.judged}
        findable = source.synonyms @ shared.astype(float)
        counts = {model: {FOUND: each.sum(axis=1)} for model, each in hits.items()}
        counts[RANDOM] = {FOUND: findable * TOP / max(len(self.words.shared) - 1, TOP)}
        return WordScores.of(self.targets, counts, self._links(hits)).where(
            self._among_words(self.targets[findable > 0])
        )

    def _links(self, counted: Mapping[str, np.ndarray]) -> sparse.csr_array:
        """Two targets depend on each other where one counts in the other's list."""
        count = len(self.targets)
        lists = (np.where(each & (self.lists[model] < count), self.lists[model], -1) for model, each in counted.items())
        return neighbour_links(lists, count)

    def _among_words(self, places: np.ndarray) -> np.ndarray:
        return np.bincount(places, minlength=len(self.words.lemmas)) > 0

    def _pools_of(self, source: SynonymSource, pos: str, relatives: sparse.csr_array) -> tuple[Pool, ...]:
        """The gold's words of a part of speech, and the dev words among them; none if they have no synonyms."""
        rows = np.flatnonzero(source.known & np.isin(self.targets, self.classes[pos]))
        pool = Pool(pos, self.targets[rows], source.synonyms[rows][:, rows], relatives[rows][:, rows])
        return (pool, pool.within(self.words.is_dev[pool.members])) if pool.synonyms.nnz else ()


def _average_precision(pool: Pool, standings: Mapping[str, Standing]) -> WordScores:
    measures = {model: ranking_measures(pool, standing.ranks) for model, standing in standings.items()}
    measures[RANDOM] = ranking_by_chance(pool)
    by_model = {model: {OTHER_MAP: each["map"]} for model, each in measures.items()}
    scores = WordScores.of(pool.members, by_model, synonym_links(pool, standings.values()))
    return scores.rows(np.diff(pool.synonyms.indptr) > 0)
