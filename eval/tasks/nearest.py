"""Heylen et al.'s measures: what each target's nearest neighbour is to it, and how high its synonyms rank."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.gold.relations import OTHER, RELATIONS, Relations
from lemmaspace.eval.tasks.pools import (
    RANKING,
    Pool,
    Standing,
    Standings,
    neighbour_links,
    no_pairs,
    ranking_by_chance,
    ranking_measures,
    synonym_links,
)
from lemmaspace.eval.tasks.targets import ANY_POS, Words
from lemmaspace.eval.tasks.word_scores import BASELINES, RANDOM, WordScores

MEASURES = ("wup", "related", *RELATIONS, *RANKING)
PROTOCOLS = ("closed", "open")
ANSWERED = "answered"

_DRAWS = 40
_FREQUENCY_REACH = 25
_PAIRS_AT_ONCE = 50_000


class Answers(NamedTuple):
    """The results in one protocol."""

    whole: WordScores
    among_dev: WordScores
    pairs: pd.DataFrame
    """Each model's nearest neighbour for each target."""


class Nearest:
    """The targets of one part of speech, against one gold standard."""

    def __init__(self, words: Words, gold: Wordnet, pos: str, judged: Sequence[str]) -> None:
        self.words, self.gold, self.pos, self.judged = words, gold, pos, judged
        self.places = words.targets(pos, gold)
        self.relations = Relations(
            gold, [words.lemmas[place] for place in self.places], None if pos == ANY_POS else pos
        )
        known = self.relations.known
        self.targets = words.table.iloc[self.places].assign(
            half=np.where(words.is_dev[self.places], "dev", "test"),
            in_gold=known,
            depth=self.relations.depths(),
            **{"class": self.relations.classes()},
        )
        closed = Pool(pos, self.places, self.relations.synonyms, no_pairs(len(known))).within(known)
        self.pools = {
            "closed": (closed, closed.within(words.is_dev[closed.members])),
            "open": (words.open_pool(pos, self.places), words.open_pool(pos, self.places[words.is_dev[self.places]])),
        }

    @property
    def lacking(self) -> list[str]:
        """The relations that this gold cannot give, whatever a model answers."""
        lacking = [] if self.gold.senses["synset"].duplicated().any() else ["synonym"]
        return lacking if self.targets["depth"].notna().any() else [*lacking, "hyponym", "hypernym", "cohyponym"]

    def answers(self, protocol: str, standings: Standings, seed: int) -> Answers:
        whole, among_dev = (
            self._score(pool, protocol, {model: standings[pool][model] for model in self.judged}, seed)
            for pool in self.pools[protocol]
        )
        return Answers(whole[0], among_dev[0], whole[1])

    def _score(
        self, pool: Pool, protocol: str, standings: Mapping[str, Standing], seed: int
    ) -> tuple[WordScores, pd.DataFrame]:
        count = len(pool.members)
        asked = np.searchsorted(self.places, pool.members)
        nearest = np.array([standing.neighbours[:, 0] for standing in standings.values()]).T
        draws = [_drawn_neighbours(baseline, count, seed) for baseline in BASELINES]
        neighbours = np.append(asked, -1)[np.hstack([nearest, *draws])]
        relation, measures = self._measure_pairs(asked, neighbours, protocol)

        by_model = {
            model: {name: values[:, column] for name, values in measures.items()}
            for column, model in enumerate(standings)
        }
        for number, baseline in enumerate(BASELINES):
            columns = len(standings) + number * _DRAWS + np.arange(_DRAWS)
            by_model[baseline] = {name: _mean_of_known(values[:, columns]) for name, values in measures.items()}
            by_model[baseline][ANSWERED] = np.ceil(by_model[baseline][ANSWERED])
        if protocol == "closed":
            for model, standing in standings.items():
                by_model[model] |= ranking_measures(pool, standing.ranks)
            by_model[RANDOM] |= ranking_by_chance(pool)

        lemmas = np.array([*self.targets["lemma"], ""], object)
        of_models = slice(len(standings))
        pairs = {
            "model": np.repeat(list(standings), count),
            "protocol": protocol,
            "target": np.tile(lemmas[asked], len(standings)),
            "neighbour": lemmas[neighbours[:, of_models]].T.ravel(),
            "similarity": np.concatenate([standing.similarities[:, 0] for standing in standings.values()]),
            "wup": measures["wup"][:, of_models].T.ravel(),
            "relation": relation[:, of_models].T.ravel(),
        }
        links = neighbour_links([nearest], count) + synonym_links(pool, standings.values())
        return WordScores.of(pool.members, by_model, links), pd.DataFrame(pairs)

    def _measure_pairs(
        self, asked: np.ndarray, neighbours: np.ndarray, protocol: str
    ) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """`neighbours` has a row for each of `asked`, and all results have its shape."""
        known = self.relations.known
        in_gold = (neighbours >= 0) & known[asked, None] & known[neighbours]
        distinct, which = np.unique((asked[:, None] * len(known) + neighbours)[in_gold], return_inverse=True)
        target, neighbour = np.divmod(distinct, len(known))
        names = np.array([*RELATIONS, OTHER], object)
        code, wup = np.full(neighbours.shape, len(RELATIONS)), np.full(neighbours.shape, np.nan)
        code[in_gold] = pd.Index(names, object).get_indexer(self.relations.relation(target, neighbour))[which]
        # Each pair brings the ancestors of both its words, which for all the random draws would take gigabytes.
        batches = np.array_split(np.arange(len(target)), len(target) // _PAIRS_AT_ONCE + 1)
        wup[in_gold] = np.concatenate([self.relations.wu_palmer(target[at], neighbour[at]) for at in batches])[which]
        # In the closed protocol a model that has no neighbour to offer has missed; leaving it out would flatter it.
        counted = np.where(in_gold | (protocol == "closed"), 1.0, np.nan)
        lacking = self.lacking
        shares = {name: (code == number) * counted for number, name in enumerate(RELATIONS) if name not in lacking}
        return names[code], {"wup": wup, "related": (code < len(RELATIONS)) * counted, **shares, ANSWERED: in_gold}


def _drawn_neighbours(baseline: str, count: int, seed: int) -> np.ndarray:
    """Words × draws: any other word, or one of those nearest in frequency; -1 if there is no other."""
    if count < 2:
        return np.full((count, _DRAWS), -1)
    target = np.arange(count)[:, None]
    reach = count - 1 if baseline == RANDOM else min(2 * _FREQUENCY_REACH, count - 1)
    first = np.clip(target - reach // 2, 0, count - 1 - reach)
    other = first + np.random.default_rng(seed).integers(reach, size=(count, _DRAWS))
    return other + (other >= target)


def _mean_of_known(values: np.ndarray) -> np.ndarray:
    return np.ma.masked_invalid(values.astype(float)).mean(axis=1).filled(np.nan)
