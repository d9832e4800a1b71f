"""Scores against word pairs: rank correlation with ratings, or how high a word ranks its partner."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.search import NOTHING
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import WordPairs
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import means_with_intervals, resampled
from lemmaspace.eval.tasks.targets import halves

RATERS = "raters' agreement"
_LEAST_PAIRS = 3


def score_pairs(
    spaces: Mapping[str, Space], lemmas: list[str], gold: WordPairs, settings: EvaluationSettings
) -> pd.DataFrame:
    """Scores on the pairs whose words are both in `lemmas`. A pair's half is that of `left/right`."""
    pairs = gold.pairs.assign(half=halves((gold.pairs["left"] + "/" + gold.pairs["right"]).tolist()))
    covered = pairs["left"].isin(lemmas) & pairs["right"].isin(lemmas) & (pairs["left"] != pairs["right"])
    graded = not gold.ratings.empty
    if graded:
        covered &= gold.ratings.notna().any(axis=1)
    if covered.sum() < (_LEAST_PAIRS if graded else 1):
        return pd.DataFrame()
    usable = pairs[covered]
    per_pair = {
        name: _cosines(space, usable) if graded else _ranks(space, lemmas, usable) for name, space in spaces.items()
    }
    values = pd.DataFrame(per_pair, usable.index)
    tables = []
    for half in ("all", "dev", "test"):
        in_half = (pairs["half"] == half) | (half == "all")
        chosen = values[in_half[covered]]
        if len(chosen) >= (_LEAST_PAIRS if graded else 1):
            table = (
                _correlations(chosen, gold.ratings.loc[chosen.index], settings)
                if graded
                else _retrieval(chosen, settings)
            )
            tables.append(table.assign(half=half, coverage=covered[in_half].mean()))
    return pd.concat(tables).assign(gold=gold.name)[
        ["gold", "half", "model", "measure", "n", "coverage", "value", "low", "high"]
    ]


def _cosines(space: Space, pairs: pd.DataFrame) -> np.ndarray:
    left, right = (space.unit_vectors(space.rows(pairs[side].tolist())) for side in ("left", "right"))
    return np.asarray((left * right).sum(axis=1))


def _ranks(space: Space, lemmas: list[str], pairs: pd.DataFrame) -> np.ndarray:
    partner = pd.Index(lemmas).get_indexer(pairs["right"])

    def ranks(block: slice, scores: np.ndarray) -> np.ndarray:
        own = scores[np.arange(len(scores)), partner[block]]
        return np.where(own == NOTHING, np.inf, (scores >= own[:, None]).sum(axis=1))

    return np.concatenate(space.rank(space.rows(pairs["left"].tolist()), space.rows(lemmas), ranks))


def _retrieval(ranks: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    measures = pd.concat({"mrr": 1 / ranks, "recall@10": (ranks <= 10) * 1.0}, axis=1, names=["measure", "model"])
    return means_with_intervals(measures, settings.resamples, settings.seed).reset_index()


def _correlations(cosines: pd.DataFrame, ratings: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    drawn = resampled(np.random.default_rng(settings.seed), min(settings.resamples, 1000), len(cosines))
    times = np.vstack([np.ones(len(cosines), np.float32), drawn])
    mean_rating = _standard_ranks(ratings.mean(axis=1), times)
    rhos = {name: _spearman(_standard_ranks(column, times), mean_rating, times) for name, column in cosines.items()}
    agreements = []
    for raters in combinations(ratings, 2):
        rated = ratings[list(raters)].notna().all(axis=1).to_numpy()
        if rated.sum() >= _LEAST_PAIRS:
            first, second = (_standard_ranks(ratings[rater][rated], times[:, rated]) for rater in raters)
            agreements.append(_spearman(first, second, times[:, rated]))
    if agreements:
        rhos[RATERS] = np.mean(agreements, axis=0)
    rows = [
        (name, "spearman", len(cosines), rho[0], *np.quantile(rho[1:], [0.025, 0.975])) for name, rho in rhos.items()
    ]
    return pd.DataFrame(rows, columns=["model", "measure", "n", "value", "low", "high"])


def _standard_ranks(values: pd.Series, times: np.ndarray) -> np.ndarray:
    """Ranks with mean 0 and length 1 in each resample. A row of `times` says how often each pair is drawn in it."""
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    drawn = np.add.reduceat(times.take(np.argsort(group), axis=1), np.cumsum(sizes) - sizes, axis=1)
    ranks = np.cumsum(drawn, axis=1, dtype=float) - (drawn + times.sum(axis=1, keepdims=True)) / 2
    lengths = np.sqrt(np.einsum("ij,ij,ij->i", drawn, ranks, ranks))[:, None]
    return (ranks / np.where(lengths > 0, lengths, 1)).take(group, axis=1)


def _spearman(left: np.ndarray, right: np.ndarray, times: np.ndarray) -> np.ndarray:
    """ρ in each resample; 0 where one side is constant."""
    return np.einsum("ij,ij,ij->i", times, left, right)
