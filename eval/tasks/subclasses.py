"""Heylen et al.'s subclasses of words: by frequency, by depth in the hierarchy, and by semantic class."""

import numpy as np
import pandas as pd

from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.nearest import ANSWERED

PROPERTIES = ("frequency", "depth", "class")
CLASS_ORDER = ("object", "person", "location", "event", "situation", "thought")
_BINS, _MOST_CLASSES = 5, 7


def subclasses(targets: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    """Each target's bin for each of `PROPERTIES`, as ordered categories. `targets` are those in the gold."""
    frequency = targets["frequency"].where(targets["frequency"] > 0)
    commonest = targets["class"][targets["class"] != ""].value_counts().sort_index().nlargest(_MOST_CLASSES).index
    order = [name for name in dict.fromkeys([*CLASS_ORDER, *commonest]) if name in commonest]
    return pd.DataFrame(
        {
            "frequency": _labelled(_bin_numbers(np.log(frequency), settings.frequency_bins, step=0.5), frequency),
            "depth": _labelled(_bin_numbers(targets["depth"], settings.depth_bins, step=1), targets["depth"]),
            "class": pd.Categorical(targets["class"].where(targets["class"].isin(order)), order, ordered=True),
        },
        targets.index,
    )


def breakdown(values: pd.DataFrame, bins: pd.DataFrame) -> pd.DataFrame:
    """Means by subclass and model, from the values of a `WordScores`."""
    tables = []
    for name in PROPERTIES:
        groups = values.groupby(bins[name].reindex(values.index).rename("bin"), observed=True)
        means = groups.mean().stack("model").rename(columns={ANSWERED: "coverage"})
        table = means.reindex(columns=["coverage", "wup", "related", *RELATIONS]).rename_axis(columns=None)
        table.insert(0, "n", groups.count()["related"].stack("model"))
        table = table.swaplevel().reset_index().astype({"bin": str})
        table.insert(0, "property", name)
        tables.append(table)
    return pd.concat(tables, ignore_index=True)


def _bin_numbers(values: pd.Series, edges: list[float] | None, step: float) -> pd.Series:
    """Bins hold their lower edge. By default they are fifths of the targets, rounded to `step`."""
    if values.isna().all():
        return values
    if edges is None:
        inner = np.round(values.quantile(np.arange(1, _BINS) / _BINS) / step) * step
        edges = sorted({values.min() // step * step, *inner, (values.max() // step + 1) * step})
    return pd.cut(values, edges, right=False, labels=False)


def _labelled(numbers: pd.Series, values: pd.Series) -> pd.Series:
    """Bins named by the least and the greatest value that they hold."""
    labels = {
        number: f"{low:,.0f}" if low == high else f"{low:,.0f}–{high:,.0f}"
        for number, low, high in values.groupby(numbers).agg(["min", "max"]).itertuples()
    }
    return numbers.map(labels).astype(pd.CategoricalDtype(list(labels.values()), ordered=True))
