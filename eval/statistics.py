"""Bootstrap intervals and paired tests over targets. NaN marks a target that a measure does not apply to."""

import numpy as np
import pandas as pd

TOO_FEW = 100
"""Below this many scored words, no conclusion is drawn."""
FEWEST_SYNONYMS = 30
"""Nor is one drawn about synonyms if no model finds this many."""
SIGNIFICANCE = 0.05


def means_with_intervals(values: pd.DataFrame, resamples: int, seed: int) -> pd.DataFrame:
    """For each column: `n`, `value`, and the `low` and `high` ends of its 95% percentile interval."""
    present = values.notna().to_numpy(np.float32)
    filled = values.fillna(0).to_numpy(np.float32)
    random, means = np.random.default_rng(seed), []
    for size in _batches(resamples, len(values)):
        times = resampled(random, size, len(values))
        counts = times @ present
        # A resample with no scored target at all says nothing, so it stands at the mean.
        means.append(np.where(counts > 0, times @ filled / np.maximum(counts, 1), values.mean().to_numpy()))
    low, high = np.quantile(np.vstack(means), [0.025, 0.975], axis=0)
    return pd.DataFrame({"n": values.count(), "value": values.mean(), "low": low, "high": high})


def paired_tests(differences: pd.DataFrame, resamples: int, seed: int) -> pd.DataFrame:
    """The same, with the two-sided `p` of a test that flips the sign of each target's difference."""
    filled = differences.fillna(0).to_numpy(np.float64)
    random, as_extreme = np.random.default_rng(seed), np.ones(filled.shape[1])
    for size in _batches(5 * resamples, len(filled)):
        signs = random.integers(2, size=(size, len(filled)), dtype=np.int8) * 2.0 - 1
        as_extreme += (np.abs(signs @ filled) >= np.abs(filled.sum(axis=0)) - 1e-9).sum(axis=0)
    # No sampled p is under 1 / draws, which Holm's correction for many models can need. Hoeffding's bound can be.
    bound = 2 * np.exp(-(filled.sum(axis=0) ** 2) / np.maximum(2 * (filled**2).sum(axis=0), 1e-300))
    p = np.minimum(as_extreme / (5 * resamples + 1), bound)
    return means_with_intervals(differences, resamples, seed).assign(p=p)


def holm(p: pd.Series) -> pd.Series:
    """p-values corrected for having made all of these tests."""
    ascending = p.sort_values()
    return (ascending * np.arange(len(p), 0, -1)).cummax().clip(upper=1).reindex(p.index)


def resampled(random: np.random.Generator, resamples: int, size: int) -> np.ndarray:
    """How often each of `size` items is drawn in each resample."""
    drawn = random.integers(size, size=(resamples, size)) + size * np.arange(resamples)[:, None]
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape).astype(np.float32)


def _batches(resamples: int, size: int) -> list[int]:
    most = max(2_000_000 // max(size, 1), 1)
    return [min(most, resamples - done) for done in range(0, resamples, most)]
