"""Scores against word pairs: rank correlation with ratings, or how high a word ranks its partner."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.ranks import ranks_in_rows
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import SynonymChoice, WordPairs
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import clusters_of_pairs, interval, means_with_intervals, resampled_rows
from lemmaspace.eval.tasks.targets import halves, pair_halves

RATERS = "raters' agreement"

_COLUMNS = ["gold", "half", "model", "measure", "n", "coverage", "value", "low", "high"]
_FEWEST_GRADED_PAIRS = 3
_PAIRS_AT_ONCE = 2000
_DRAWS_AT_ONCE = 2_000_000
_MOST_DRAWS, _FEWEST_RESAMPLES, _MOST_RESAMPLES = 20_000_000, 200, 1000
"""Every resample is ranked afresh, so many pairs, whose interval is narrow anyway, get fewer resamples."""

Scorer = Callable[[pd.DataFrame, str, np.ndarray], pd.DataFrame]


def score_pairs(
    spaces: Mapping[str, Space], lemmas: list[str], gold: WordPairs, settings: EvaluationSettings
) -> pd.DataFrame:
    """Scores on the pairs whose words are both in `lemmas`."""
    usable = gold.pairs[covered(gold, lemmas)]
    if usable.empty:
        return pd.DataFrame()
    if gold.ratings.columns.empty:
        return by_half(gold, usable, _retrieval(spaces, lemmas, settings))
    return by_half(gold, usable, _correlation(spaces, usable, settings), _FEWEST_GRADED_PAIRS)


def covered(gold: WordPairs | SynonymChoice, lemmas: list[str]) -> pd.Series:
    """The rows that have no word outside `lemmas`."""
    return (gold.words.isin(lemmas) | gold.words.isna()).all(axis=1)


def by_half(gold: WordPairs | SynonymChoice, usable: pd.DataFrame, score: Scorer, fewest: int = 1) -> pd.DataFrame:
    """What `score` makes of the usable rows of each half, given also the half's name and the rows' clusters."""
    left, right = gold.words.columns[:2]
    half_of_row = pd.Series(pair_halves(gold.rows[left].tolist(), gold.rows[right].tolist()), gold.rows.index)
    tables = []
    for half in ("all", "dev", "test"):
        in_half = (half_of_row == half) | (half == "all")
        rows = usable[in_half[usable.index]]
        if len(rows) >= fewest:
            table = score(rows, half, clusters_of_pairs(rows[left].tolist(), rows[right].tolist()))
            tables.append(table.assign(gold=gold.name, half=half, coverage=len(rows) / in_half.sum()))
    return pd.concat(tables)[_COLUMNS] if tables else pd.DataFrame()


def similarities(space: Space, left: pd.Series, right: pd.Series) -> np.ndarray:
    """The cosine of each pair of lemmas; 0 where either has no vector."""
    lefts, rights = space.rows(left.tolist()), space.rows(right.tolist())
    blocks = (slice(start, start + _PAIRS_AT_ONCE) for start in range(0, len(lefts), _PAIRS_AT_ONCE))
    return np.concatenate(
        [(space.unit_vectors(lefts[block]) * space.unit_vectors(rights[block])).sum(axis=1) for block in blocks]
    )


def _retrieval(spaces: Mapping[str, Space], lemmas: list[str], settings: EvaluationSettings) -> Scorer:
    dev_lemmas = [lemma for lemma, half in zip(lemmas, halves(lemmas), strict=True) if half == "dev"]

    def score(pairs: pd.DataFrame, half: str, clusters: np.ndarray) -> pd.DataFrame:
        candidates = dev_lemmas if half == "dev" else lemmas
        ranks = pd.DataFrame({name: _ranks(space, candidates, pairs) for name, space in spaces.items()})
        measures = pd.concat({"mrr": 1 / ranks, "recall@10": (ranks <= 10) * 1.0}, axis=1, names=["measure", "model"])
        return means_with_intervals(measures, settings.resamples, settings.seed, clusters).reset_index()

    return score


def _ranks(space: Space, candidates: list[str], pairs: pd.DataFrame) -> np.ndarray:
    """The place of each right word among the neighbours of the left one."""
    asked, words = pd.factorize(pairs["left"])
    partner = pd.Index(candidates).get_indexer(pairs["right"])
    ranks = np.empty(len(pairs))

    def fill_in(block: slice, scores: np.ndarray) -> None:
        here = (block.start <= asked) & (asked < block.stop)
        ranks[here] = ranks_in_rows(scores, asked[here] - block.start, partner[here])

    space.rank(space.rows(words.tolist()), space.rows(candidates), fill_in)
    return ranks


def _correlation(spaces: Mapping[str, Space], usable: pd.DataFrame, settings: EvaluationSettings) -> Scorer:
    of_space = {name: similarities(space, usable["left"], usable["right"]) for name, space in spaces.items()}
    cosines = pd.DataFrame(of_space, usable.index)

    def score(pairs: pd.DataFrame, _: str, clusters: np.ndarray) -> pd.DataFrame:
        ratings = pairs.filter(like="rating_")
        batches = [_rhos(cosines.loc[pairs.index], ratings, times) for times in _draws(clusters, settings)]
        value, resamples = batches[0].iloc[0], pd.concat(batches[1:]).to_numpy()
        low, high = interval(resamples, clusters)
        table = pd.DataFrame({"measure": "spearman", "n": len(pairs), "value": value, "low": low, "high": high})
        return table.rename_axis("model").reset_index()

    return score


def _draws(clusters: np.ndarray, settings: EvaluationSettings) -> Iterator[np.ndarray]:
    """How often each pair is drawn: first once each, and then in batches of resamples."""
    yield np.ones((1, len(clusters)), np.float32)
    affordable = max(_MOST_DRAWS // len(clusters), _FEWEST_RESAMPLES)
    resamples = min(settings.resamples, _MOST_RESAMPLES, affordable)
    size = max(_DRAWS_AT_ONCE // len(clusters), 1)
    for done in range(0, resamples, size):
        yield resampled_rows(clusters, min(size, resamples - done), settings.seed + done)


def _rhos(cosines: pd.DataFrame, ratings: pd.DataFrame, times: np.ndarray) -> pd.DataFrame:
    """Resamples × models: Spearman's ρ with the mean rating, and the mean ρ between two raters."""
    mean_rating = _standard_ranks(ratings.mean(axis=1), times)
    rhos = {name: _spearman(_standard_ranks(column, times), mean_rating, times) for name, column in cosines.items()}
    agreements = []
    for raters in combinations(ratings, 2):
        rated = ratings[list(raters)].notna().all(axis=1).to_numpy()
        if rated.sum() >= _FEWEST_GRADED_PAIRS:
            first, second = (_standard_ranks(ratings[rater][rated], times[:, rated]) for rater in raters)
            agreements.append(_spearman(first, second, times[:, rated]))
    if agreements:
        rhos[RATERS] = np.mean(agreements, axis=0)
    return pd.DataFrame(rhos)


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
