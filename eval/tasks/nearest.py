"""Each target's nearest neighbour and ranking of synonyms, for a model or by chance. One row a target."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.space.search import NOTHING, best_in_rows
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.relations import OTHER, RELATIONS, Relations

TOP = 10
CUTOFFS = (1, 5, 10)
RANKING = ("map", "mrr", *(f"{measure}@{k}" for measure in ("precision", "recall") for k in CUTOFFS))
MEASURES = ("wup", "related", *RELATIONS, *RANKING)
RANDOM, FREQUENCY_MATCHED = BASELINES = ("random", "frequency-matched")

_DRAWS = 40
_FREQUENCY_REACH = 25


def score_model(space: Space, lemmas: list[str], relations: Relations) -> tuple[dict[str, pd.DataFrame], np.ndarray]:
    """A table for each protocol, indexed by place in `lemmas`, and every target's ten nearest.

    A measure is NaN for a target that it does not apply to.
    """
    known, rows = np.flatnonzero(relations.known), space.rows(lemmas)
    synonyms = relations.synonyms[:, known]

    def measure(block: slice, scores: np.ndarray) -> tuple[Any, ...]:
        asked = np.flatnonzero(relations.known[block])
        closed = scores[asked].take(known, axis=1)
        return (
            *best_in_rows(scores, TOP),
            *best_in_rows(closed, 1),
            _ranking_measures(closed, synonyms[asked + block.start]),
        )

    *arrays, rankings = zip(*space.rank(rows, rows, measure), strict=True)
    top, top_similarity, best, best_similarity = map(np.vstack, arrays)
    nearest = {"closed": (np.append(known, -1)[best[:, 0]], best_similarity), "open": (top[:, 0], top_similarity)}
    tables = {}
    for protocol, (neighbour, similarity) in nearest.items():
        asked = _asked(relations, protocol)
        table = _pair_measures(relations, asked, neighbour, protocol).set_axis(asked)
        tables[protocol] = table.assign(
            neighbour=np.array([*lemmas, ""], object)[neighbour], similarity=similarity[:, 0]
        )
    tables["closed"] = tables["closed"].join(pd.concat(rankings).set_axis(known))
    return tables, top


def score_chance(baseline: str, relations: Relations, protocol: str, seed: int) -> pd.DataFrame:
    """The mean over many random neighbours: any other word, or one of those nearest in frequency."""
    asked = _asked(relations, protocol)
    count = len(asked)
    target = np.repeat(np.arange(count), _DRAWS)
    pool = count - 1 if baseline == RANDOM else min(2 * _FREQUENCY_REACH, count - 1)
    other = np.clip(target - pool // 2, 0, count - 1 - pool) + np.random.default_rng(seed).integers(
        pool, size=len(target)
    )
    other += other >= target
    draws = _pair_measures(relations, asked[target], asked[other], protocol).drop(columns="relation")
    table = draws.groupby(target).mean()
    if baseline == RANDOM and protocol == "closed":
        table = table.join(_ranking_by_chance(np.diff(relations.synonyms[asked].indptr), count - 1))
    return table.set_axis(asked)


def _asked(relations: Relations, protocol: str) -> np.ndarray:
    return np.flatnonzero(relations.known | (protocol == "open"))


def _pair_measures(relations: Relations, target: np.ndarray, neighbour: np.ndarray, protocol: str) -> pd.DataFrame:
    in_gold = (neighbour >= 0) & relations.known[target] & relations.known[neighbour]
    relation, wup = np.full(len(target), OTHER, object), np.full(len(target), np.nan)
    relation[in_gold] = relations.relation(target[in_gold], neighbour[in_gold])
    wup[in_gold] = relations.wu_palmer(target[in_gold], neighbour[in_gold])
    # In the closed protocol a model that has no neighbour to offer has missed; leaving it out would flatter it.
    counted = np.where(in_gold | (protocol == "closed"), 1.0, np.nan)
    shares = {name: (relation == name) * counted for name in RELATIONS}
    return pd.DataFrame({"relation": relation, "wup": wup, "related": (relation != OTHER) * counted, **shares})


def _ranking_measures(scores: np.ndarray, synonyms: sparse.csr_array) -> pd.DataFrame:
    relevant = np.diff(synonyms.indptr)
    target, synonym = np.repeat(np.arange(len(scores)), relevant), synonyms.indices
    rank = np.empty(len(target))
    step = max(2_000_000 // scores.shape[1], 1)
    for at in range(0, len(target), step):
        rows, column = scores[target[at : at + step]], synonym[at : at + step, None]
        own = np.take_along_axis(rows, column, axis=1)
        ahead = (rows > own) | ((rows == own) & (np.arange(rows.shape[1]) < column))
        rank[at : at + step] = np.where(own[:, 0] == NOTHING, np.inf, np.count_nonzero(ahead, axis=1) + 1)
    rank = rank[np.lexsort((rank, target))]
    found_so_far = np.arange(len(rank)) - synonyms.indptr[target] + 1

    def total(values: np.ndarray) -> np.ndarray:
        return np.where(relevant > 0, np.bincount(target, values, len(scores)), np.nan)

    measures = {"map": total(found_so_far / rank) / np.maximum(relevant, 1), "mrr": total((found_so_far == 1) / rank)}
    for k in CUTOFFS:
        measures[f"precision@{k}"] = total(rank <= k) / k
        measures[f"recall@{k}"] = total(rank <= k) / np.maximum(relevant, 1)
    return pd.DataFrame(measures)


def _ranking_by_chance(relevant: np.ndarray, candidates: int) -> pd.DataFrame:
    """The exact expectations for a random order of `candidates` words, `relevant` of them synonyms."""
    ranks = np.arange(1, candidates + 1)
    harmonic = (1 / ranks).sum()

    def expected(synonyms: int) -> dict[str, float]:
        first_at = synonyms / (candidates - ranks + 1)
        none_before = np.cumprod(np.append(1, np.maximum(1 - first_at[:-1], 0)))
        return {
            "map": (harmonic + (synonyms - 1) * (candidates - harmonic) / max(candidates - 1, 1)) / candidates,
            "mrr": (none_before * first_at / ranks).sum(),
            **{f"precision@{k}": synonyms / candidates * min(k, candidates) / k for k in CUTOFFS},
            **{f"recall@{k}": min(k / candidates, 1) for k in CUTOFFS},
        }

    by_count = pd.DataFrame({count: expected(count) for count in {1, *relevant.tolist()} - {0}}).T
    return by_count.reindex(relevant).reset_index(drop=True)
