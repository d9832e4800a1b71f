"""Heylen et al. (2008): results by frequency, depth and class, and their findings put to the test."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import stats

from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import FEWEST_SYNONYMS, SIGNIFICANCE, TOO_FEW, paired_tests

TRIOS = {
    "corpus-sized settings": ("dependency", "bow1", "bow2"),
    "their settings": ("dependency-heylen", "bow1-heylen", "bow2-heylen"),
}
PROPERTIES = ("frequency", "depth", "class")
CLASS_ORDER = ("object", "person", "location", "event", "situation", "thought")
_CONCRETE, _ABSTRACT = ("object", "location"), ("situation", "thought")
_FREQUENT, _MORE_SYNONYMS = "Frequent words have tighter relations", "Abstract classes have more synonyms"
_BINS, _MOST_CLASSES, _SMALLEST_SUBCLASS = 5, 7, 30


def subclasses(targets: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    """Each target's bin for each of `PROPERTIES`, as ordered categories. `targets` are those in the gold."""
    log_frequency = np.log(targets["frequency"].where(targets["frequency"] > 0))
    commonest = targets["class"][targets["class"] != ""].value_counts().sort_index().nlargest(_MOST_CLASSES).index
    order = [name for name in CLASS_ORDER if name in commonest] + [
        name for name in commonest if name not in CLASS_ORDER
    ]
    return pd.DataFrame(
        {
            "frequency": _binned(log_frequency, settings.frequency_bins, step=0.5),
            "depth": _binned(targets["depth"], settings.depth_bins, step=1),
            "class": pd.Categorical(targets["class"].where(targets["class"].isin(order)), order, ordered=True),
        },
        targets.index,
    )


def breakdown(scored: pd.DataFrame, bins: pd.DataFrame) -> pd.DataFrame:
    """Means by model, protocol and subclass. `scored` is indexed by target."""
    tables = []
    for name in PROPERTIES:
        groups = scored.assign(bin=bins[name].reindex(scored.index)).groupby(
            ["protocol", "model", "bin"], observed=True
        )
        table = groups[["wup", "related", *RELATIONS]].mean()
        table.insert(0, "coverage", groups["answered"].mean())
        table.insert(0, "n", groups["related"].count())
        tables.append(table.reset_index().astype({"bin": str}).assign(property=name))
    whole = pd.concat(tables, ignore_index=True)
    return whole[["property", *whole.columns[:-1]]]


def findings(
    closed: pd.DataFrame, targets: pd.DataFrame, bins: pd.DataFrame, settings: EvaluationSettings
) -> pd.DataFrame:
    """Their five conclusions against each trio of models that is there, in the closed protocol."""
    rows = []
    for name, trio in TRIOS.items():
        if set(trio) <= set(closed["model"]):
            by_model = closed.pivot(columns="model", values=["wup", "related", "synonym", "hyponym"])
            measures = {measure: by_model[measure][list(trio)].astype(float) for measure in by_model.columns.levels[0]}
            for finding, test, observed, n, p, holds in _checks(measures, targets, bins, settings):
                scarce = finding in (_FREQUENT, _MORE_SYNONYMS) and measures["synonym"].sum().max() < FEWEST_SYNONYMS
                verdict = "too few words" if n < TOO_FEW or scarce else "reproduced" if holds else "not reproduced"
                rows.append((name, finding, observed, test, n, p, verdict))
    return pd.DataFrame(rows, columns=["models", "finding", "observed", "test", "n", "p", "verdict"])


def _checks(
    measures: dict[str, pd.DataFrame], targets: pd.DataFrame, bins: pd.DataFrame, settings: EvaluationSettings
) -> Iterator[tuple[str, str, str, int, float, bool]]:
    wup = measures["wup"].dropna()
    if len(wup):
        steps = paired_tests(-wup.diff(axis=1).iloc[:, 1:], settings.resamples, settings.seed)
        yield (
            "Wu & Palmer: dependency > first order > second order (0.62 / 0.52 / 0.31)",
            "paired sign flips; the larger p of the two steps",
            " / ".join(f"{mean:.3f}" for mean in wup.mean()),
            len(wup),
            steps["p"].max(),
            bool(((steps["value"] > 0) & (steps["p"] < SIGNIFICANCE)).all()),
        )

    tight = (measures["synonym"] + measures["hyponym"]).mean(axis=1)
    rho, n, p = _correlation(targets["frequency"], tight)
    test = "Spearman: frequency against synonym or hyponym"
    yield _FREQUENT, test, f"ρ = {rho:.2f}", n, p, rho > 0 and p < SIGNIFICANCE

    rho, n, p = _correlation(targets["depth"], measures["related"].mean(axis=1))
    yield "Depth has no clear effect", "Spearman: depth against any relation", f"ρ = {rho:.2f}", n, p, p >= SIGNIFICANCE

    synonym = measures["synonym"].mean(axis=1)
    abstract, concrete = (synonym[targets["class"].isin(names)] for names in (_ABSTRACT, _CONCRETE))
    if len(abstract) and len(concrete):
        p = stats.mannwhitneyu(abstract, concrete).pvalue
        yield (
            _MORE_SYNONYMS,
            "Mann–Whitney: situation and thought against object and location",
            f"{abstract.mean():.3f} against {concrete.mean():.3f}",
            min(len(abstract), len(concrete)),
            p,
            abstract.mean() > concrete.mean() and p < SIGNIFICANCE,
        )

    groups = [measures["related"].groupby(bins[name], observed=True) for name in PROPERTIES]
    shares = pd.concat(group.mean()[group.size() >= _SMALLEST_SUBCLASS] for group in groups)
    wins = int((shares.iloc[:, 0] > shares.iloc[:, 1:].max(axis=1)).sum())
    yield (
        "The dependency model is best in every subclass",
        "share of related neighbours; binomial against one win in three",
        f"best in {wins} of {len(shares)}",
        len(synonym) if len(shares) else 0,
        stats.binomtest(wins, len(shares), 1 / 3, "greater").pvalue if len(shares) else 1.0,
        wins == len(shares),
    )


def _correlation(left: pd.Series, right: pd.Series) -> tuple[float, int, float]:
    both = pd.concat([left, right], axis=1).dropna()
    if len(both) < 3 or (both.nunique() < 2).any():
        return 0.0, 0, 1.0
    result = stats.spearmanr(both)
    return float(result.statistic), len(both), float(result.pvalue)


def _binned(values: pd.Series, edges: list[float] | None, step: float) -> pd.Series:
    """Bins hold their lower edge. By default they are fifths of the targets, rounded to `step`."""
    if values.isna().all():
        return values.astype("category")
    if edges is None:
        inner = np.round(values.quantile(np.arange(1, _BINS) / _BINS) / step) * step
        edges = sorted({values.min() // step * step, *inner, (values.max() // step + 1) * step})
    return pd.cut(values, edges, right=False, labels=[f"{low:g}–{high:g}" for low, high in pairwise(edges)])
