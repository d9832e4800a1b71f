"""Intervals and tests that resample clusters of words. NaN marks a word that a measure does not apply to.

Two words that are each other's neighbours are right or wrong together, so they count as one piece of evidence.
"""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd
from scipy import sparse, special

TOO_FEW = 100
"""Below this many scored words, no conclusion is drawn."""
FEWEST_SYNONYMS = 30
"""Nor is one drawn about synonyms if no model finds this many."""
SIGNIFICANCE = 0.05

_FEWEST_CLUSTERS = 40
_LINKS_PER_WORD = 3
_CELLS_AT_ONCE = 2_000_000
_ROUNDING = 1e-7


def clusters_of(links: sparse.sparray) -> np.ndarray:
    """A cluster number for each word, from words × words that says how strongly two scores depend on each other.

    Links chain nearly all words together, so the strongest are joined first, and no cluster grows past a fortieth.
    """
    count = links.shape[0]
    largest = max(count // _FEWEST_CLUSTERS, 2)
    both_ways = sparse.triu(links + links.T, k=1, format="coo")
    strongest = np.argsort(-both_ways.data, kind="stable")[: _LINKS_PER_WORD * count]
    cluster, members = list(range(count)), [[word] for word in range(count)]
    for left, right in zip(both_ways.row[strongest].tolist(), both_ways.col[strongest].tolist(), strict=True):
        kept, joined = cluster[left], cluster[right]
        if kept != joined and len(members[kept]) + len(members[joined]) <= largest:
            for word in members[joined]:
                cluster[word] = kept
            members[kept] += members[joined]
    return np.unique(np.array(cluster, int), return_inverse=True)[1]


def clusters_of_pairs(left: Iterable[str], right: Iterable[str]) -> np.ndarray:
    """A cluster number for each pair of words. Pairs that share a word go together, so far as clusters have room."""
    words = pd.factorize(np.array([*left, *right], object))[0]
    count = len(words) // 2
    by_word = np.argsort(words, kind="stable")
    pairs, words = by_word % max(count, 1), words[by_word]
    same_word = words[1:] == words[:-1]
    # A word that is in many pairs ties more of them together.
    strength = np.bincount(words)[words[1:][same_word]]
    return clusters_of(sparse.csr_array((strength, (pairs[:-1][same_word], pairs[1:][same_word])), (count, count)))


def resampled_rows(clusters: np.ndarray, resamples: int, seed: int) -> np.ndarray:
    """Resamples × rows: how often each row is drawn, when whole clusters are."""
    labels, cluster = np.unique(clusters, return_inverse=True)
    return resampled(np.random.default_rng(seed), resamples, len(labels))[:, cluster]


def interval(estimates: np.ndarray, clusters: np.ndarray, level: float = 0.95) -> tuple[np.ndarray, np.ndarray]:
    """The ends of an interval, from a statistic's value in each resample; a column is a statistic.

    Plain percentiles cover too seldom. These are widened for few clusters, and moved for skew as in Efron's BCa.
    """
    sizes = np.unique(clusters, return_counts=True)[1]
    effective = max(sizes.sum() ** 2 / (sizes**2).sum(), 2)
    reach = special.stdtrit(effective - 1, (1 + level) / 2) * np.sqrt(effective / (effective - 1))
    centred = estimates - estimates.mean(axis=0, dtype=float)
    squares = centred * centred
    acceleration = (squares * centred).mean(axis=0) / np.maximum(squares.mean(axis=0) ** 1.5, 1e-30) / 6
    ordered = np.sort(estimates, axis=0)

    def end(reach: float) -> np.ndarray:
        moved = acceleration + reach
        share = special.ndtr(acceleration + moved / np.maximum(1 - acceleration * moved, 0.01))
        place = np.rint(share * (len(ordered) - 1)).astype(int)
        return np.take_along_axis(ordered, place[None], axis=0)[0].astype(float)

    return end(-reach), end(reach)


def resampled_means(values: pd.DataFrame, resamples: int, seed: int, clusters: np.ndarray) -> np.ndarray:
    """Resamples × columns: each column's mean when clusters are drawn with replacement."""
    sums, counts = _by_cluster(values, clusters)
    overall = sums.sum(axis=0) / np.maximum(counts.sum(axis=0), 1)
    random, means = np.random.default_rng(seed), []
    for size in _batches(resamples, len(sums)):
        times = resampled(random, size, len(sums))
        drawn = times @ counts.astype(np.float32)
        # A resample with no scored word at all says nothing, so it stands at the mean.
        means.append(np.where(drawn > 0, times @ sums.astype(np.float32) / np.maximum(drawn, 1), overall))
    return np.vstack(means)


def means_with_intervals(
    values: pd.DataFrame, resamples: int, seed: int, clusters: np.ndarray | None = None
) -> pd.DataFrame:
    """For each column: `n`, `value`, and the `low` and `high` ends of its 95% interval.

    `clusters` has a number for each row. Without it, the rows are independent.
    """
    clusters = np.arange(len(values)) if clusters is None else clusters
    low, high = interval(resampled_means(values, resamples, seed, clusters), clusters)
    return _table(values, low, high)


def paired_tests(
    differences: pd.DataFrame, resamples: int, seed: int, clusters: np.ndarray | None = None
) -> pd.DataFrame:
    """For each column: `n`, `value`, the two-sided `p` of a test that flips the signs of whole clusters, and the
    interval of the values that this test does not reject, so that the two never disagree.
    """
    sums, counts = _by_cluster(differences, np.arange(len(differences)) if clusters is None else clusters)
    overall = sums.sum(axis=0) / np.maximum(counts.sum(axis=0), 1)
    # Flipping some clusters raises the sum just if their own mean is negative (Hartigan 1969).
    random, batches = np.random.default_rng(seed), []
    for size in _batches(5 * resamples, max(sums.shape)):
        flipped = random.integers(2, size=(size, len(sums)), dtype=np.int8).astype(np.float32)
        words = counts.T.astype(np.float32) @ flipped.T
        batches.append(np.where(words > 0, sums.T.astype(np.float32) @ flipped.T / np.maximum(words, 1), np.nan))
    means = np.hstack(batches)
    draws, empty = means.shape[1] + 1, np.isnan(means)
    against = np.minimum((~(means > _ROUNDING)).sum(axis=1), (~(means < -_ROUNDING)).sum(axis=1))
    # No sampled p is under 2 / draws, which Holm's correction for many models can need. Hoeffding's bound can be.
    bound = 2 * np.exp(-(sums.sum(axis=0) ** 2) / np.maximum(2 * (sums**2).sum(axis=0), 1e-300))
    p = np.minimum(np.minimum(2 * (against + 1) / draws, bound), 1)
    ordered, tail = np.sort(np.where(empty, overall[:, None], means), axis=1), int(draws * SIGNIFICANCE / 2) - 1
    return _table(differences, ordered[:, tail], ordered[:, -1 - tail]).assign(p=p)


def holm(p: pd.Series) -> pd.Series:
    """p-values corrected for having made all of these tests."""
    ascending = p.sort_values()
    return (ascending * np.arange(len(p), 0, -1)).cummax().clip(upper=1).reindex(p.index)


def resampled(random: np.random.Generator, resamples: int, size: int) -> np.ndarray:
    """How often each of `size` items is drawn in each resample."""
    drawn = random.integers(size, size=(resamples, size)) + size * np.arange(resamples)[:, None]
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape).astype(np.float32)


def _table(values: pd.DataFrame, low: np.ndarray, high: np.ndarray) -> pd.DataFrame:
    numbers = values.to_numpy(float)
    count = (~np.isnan(numbers)).sum(axis=0)
    known = np.where(count > 0, 1.0, np.nan)
    columns = {
        "n": count,
        "value": np.nansum(numbers, axis=0) / (count * known),
        "low": low * known,
        "high": high * known,
    }
    return pd.DataFrame(columns, values.columns)


def _by_cluster(values: pd.DataFrame, clusters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Clusters × columns: the sum of the values, and how many there are."""
    cluster = np.unique(clusters, return_inverse=True)[1]
    members = sparse.csr_array((np.ones(len(cluster)), (cluster, np.arange(len(cluster)))))
    numbers = values.to_numpy(float)
    return members @ np.nan_to_num(numbers), members @ ~np.isnan(numbers)


def _batches(resamples: int, size: int) -> Iterator[int]:
    most = max(_CELLS_AT_ONCE // max(size, 1), 1)
    return (min(most, resamples - done) for done in range(0, resamples, most))
