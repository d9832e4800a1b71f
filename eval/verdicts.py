"""Putting a published claim to the test. It is reproduced or contradicted only by a test that says so."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import SIGNIFICANCE, TOO_FEW, holm, paired_tests

REPRODUCED, CONTRADICTED, UNDECIDED = "reproduced", "contradicted", "undecided"


class Evidence(NamedTuple):
    p: float
    """Small if the data support the claim."""
    p_against: float
    """Small if they tell against it."""


class Claim(NamedTuple):
    finding: str
    test: str
    observed: str
    n: int
    evidence: Evidence
    too_little: str = ""
    """Why no test can be trusted, if that is so although there are enough words."""


def all_positive(values: pd.DataFrame, clusters: np.ndarray, settings: EvaluationSettings) -> Evidence:
    """For the claim that every column has a mean above zero, however the columns overlap.

    Every column must pass its own test, which is the intersection–union test. One that fails after Holm's correction
    contradicts the claim.
    """
    tests = paired_tests(values, settings.resamples, settings.seed, clusters)
    above, below = (tests["p"].where(side, 1.0) for side in (tests["value"] > 0, tests["value"] < 0))
    return Evidence(above.max(), holm(below.reset_index(drop=True)).min())


def near_zero(values: pd.Series, margin: float, clusters: np.ndarray, settings: EvaluationSettings) -> Evidence:
    """For the claim that the mean is within `margin` of zero: an equivalence test, by two one-sided tests."""
    room = pd.DataFrame({"below": margin - values, "above": values + margin})
    tests = paired_tests(room, settings.resamples, settings.seed, clusters)
    inside = (tests["p"] / 2).where(tests["value"] > 0, 1 - tests["p"] / 2)
    return Evidence(inside.max(), tests["p"].where(tests["value"] < 0, 1.0).min())


def rank_products(left: pd.Series, right: pd.Series) -> pd.Series:
    """Each word's part in Spearman's ρ, which is their mean; NaN for all if either side is constant."""
    ranks = pd.concat([left, right], axis=1).dropna().rank()
    standard = (ranks - ranks.mean()) / ranks.std(ddof=0)
    return standard.prod(axis=1, skipna=False).reindex(left.index)


def group_contrast(values: pd.Series, first: pd.Series, second: pd.Series) -> pd.Series:
    """Each word's part in the first group's mean less the second's, which is their mean."""
    count = (first | second).sum()
    ours, theirs = values[first], values[second]
    parts = pd.concat([(ours - ours.mean()) * count / len(ours), (theirs.mean() - theirs) * count / len(theirs)])
    return (parts + ours.mean() - theirs.mean()).reindex(values.index)


def verdicts(claims: list[Claim]) -> pd.DataFrame:
    rows = []
    for claim in claims:
        note = "too few words" if claim.n < TOO_FEW else claim.too_little
        p, p_against = (np.nan, np.nan) if note else claim.evidence
        verdict = REPRODUCED if p < SIGNIFICANCE else CONTRADICTED if p_against < SIGNIFICANCE else UNDECIDED
        rows.append((claim.finding, claim.observed, claim.test, claim.n, p, p_against, verdict, note))
    return pd.DataFrame(rows, columns=["finding", "observed", "test", "n", "p", "p_against", "verdict", "note"])
