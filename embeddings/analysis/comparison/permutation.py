"""How surely a word differs: its units are shuffled between the sides, and the real division is ranked among those."""

from itertools import groupby
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import false_discovery_control

from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.embeddings.space.linear import every_core, unit_rows

_FIRST_ROUND, _FEWEST_SHUFFLES, _MOST_SHUFFLES, _SHUFFLES_AT_ONCE = 64, 250, 1_000_000, 2048
_AMPLE_EVIDENCE = 20
_ENOUGH_AS_LARGE = 10
"""Once so many shuffles have differed as much as the sides do, p is known well enough (Besag & Clifford 1991)."""
_FINEST_Q = FALSE_DISCOVERY_RATE / _ENOUGH_AS_LARGE
"""The other words are shuffled until q could be as low as this, by which time all of them are flagged."""


class Witnesses(NamedTuple):
    """The units that use one word, in the order of their strata."""

    means: np.ndarray
    weight: np.ndarray
    side: np.ndarray
    stratum: np.ndarray


def shuffle_tests(words: list[Witnesses], evidence: np.ndarray, seed: int) -> pd.DataFrame:
    """`p` and the false discovery rate `q` for each word. `evidence` is its effective number of uses."""
    as_large, shuffles = np.zeros(len(words)), np.zeros(len(words))
    pending, done, goal = np.arange(len(words)), 0, _FIRST_ROUND

    def count(places: list[int]) -> None:
        """Words with equally many units share their shuffles."""
        size = len(words[places[0]].side)
        random, tests = np.random.default_rng([seed, done, size]), [_Test(words[place]) for place in places]
        for start in range(done, goal, _SHUFFLES_AT_ONCE):
            orders = random.permuted(np.tile(np.arange(size), (min(_SHUFFLES_AT_ONCE, goal - start), 1)), axis=1)
            as_large[places] += [test.as_large(orders) for test in tests]

    sizes = [len(word.side) for word in words]
    while done < goal:
        by_size = groupby(sorted(pending.tolist(), key=sizes.__getitem__), sizes.__getitem__)
        with every_core() as threads:
            list(threads.map(count, [list(places) for _, places in by_size]))
        shuffles[pending] = goal
        pending = pending[as_large[pending] < _ENOUGH_AS_LARGE]
        needed = np.clip(len(words) / _FINEST_Q / max(len(pending), 1), _FEWEST_SHUFFLES, _MOST_SHUFFLES)
        done, goal = goal, int(min(4 * goal, needed)) if len(pending) else goal
    p = (as_large + 1) / (shuffles + 1)
    return pd.DataFrame({"p": p, "q": false_discovery_rates(p, evidence)})


def false_discovery_rates(p: np.ndarray, evidence: np.ndarray) -> np.ndarray:
    """Benjamini & Hochberg's, weighted (Genovese et al. 2006): rare words that can show little cost the rest little."""
    weights = np.minimum(evidence, _AMPLE_EVIDENCE)
    return np.maximum(false_discovery_control(np.minimum(p * weights.mean() / weights, 1)), p)


class _Test:
    """The statistic is how much better two units of one side agree than two of different sides.

    Only the direction in which a unit departs from the others counts, and only between different units, so one
    author's habit, however marked, adds nothing.
    """

    def __init__(self, word: Witnesses) -> None:
        self._stratum, self._weight = word.stratum, word.weight.astype(np.float32)
        together = (word.stratum[:, None] == word.stratum).astype(np.float32)
        centres = (together * self._weight) @ word.means / (together @ self._weight)[:, None]
        departures = unit_rows(word.means - centres) * np.sqrt(self._weight)[:, None]
        self._agreement = departures @ departures.T
        np.fill_diagonal(self._agreement, 0)
        self._signs = (word.side - together @ word.side / together.sum(axis=1)).astype(np.float32)
        observed = self._statistic(self._signs[None])[0]
        # A shuffle that repeats or mirrors the real division must tie with it, in spite of rounding.
        self._bar = observed - 1e-4 * (abs(observed) + 1e-2)

    def as_large(self, orders: np.ndarray) -> int:
        if self._stratum[0] != self._stratum[-1]:
            orders = np.argsort(self._stratum * orders.shape[1] + orders, axis=1)
        return int(np.count_nonzero(self._statistic(self._signs.take(orders)) >= self._bar))

    def _statistic(self, signs: np.ndarray) -> np.ndarray:
        return np.einsum("ij,ij->i", signs @ self._agreement, signs) / (np.square(signs) @ self._weight)
