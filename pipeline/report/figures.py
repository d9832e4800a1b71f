"""The figures of an evaluation."""

from collections.abc import Callable, Iterable, Iterator

import matplotlib as mpl
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import PercentFormatter

from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.results import Evaluation
from lemmaspace.eval.tasks.heylen import TRIOS
from lemmaspace.eval.tasks.shown import FAMILY, FOUND
from lemmaspace.eval.tasks.subclasses import PROPERTIES
from lemmaspace.eval.tasks.word_scores import BASELINES, RANDOM
from lemmaspace.pipeline.report.drawing import BLUE, ORANGE, sized_figure
from lemmaspace.pipeline.report.summary import display_names, distinct_models, leading_half, task_half
from lemmaspace.pipeline.report.wording import measure_name

_COLOURS = dict(zip(RELATIONS, (BLUE, "#56B4E9", "#009E73", ORANGE), strict=True))
_AXIS_LABELS = {"frequency": "occurrences in the corpus", "depth": "depth in the hierarchy", "class": "semantic class"}
_PANELS = 4
_SLANT = 0.77
"""The height of a label at 50 degrees, as a share of its length."""


def figures_of(evaluation: Evaluation) -> Iterator[tuple[str, Figure]]:
    """The study's figures for the first gold and part of speech, and the overall one for any other hierarchy."""
    names, distinct = display_names(evaluation), distinct_models(evaluation)
    models = [names.get(name, name) for name in distinct]

    def drawn(table: pd.DataFrame) -> pd.DataFrame:
        return table[table["model"].isin([*distinct, *BASELINES])].replace({"model": names, "other": names})

    leading = drawn(evaluation.leading_rows(leading_half(evaluation)))
    if len(lists := leading[leading["measure"].isin([FOUND, FAMILY]) & leading["model"].isin(models)]):
        yield "shown", _shown(lists, models)
    for gold, pos in evaluation.tasks:
        scores = evaluation.table(
            "scores", gold=gold, pos=pos, protocol="closed", half=task_half(evaluation, gold, pos)
        )
        if (gold, pos) == evaluation.tasks[0] or (scores["measure"] == "wup").any():
            yield evaluation.file_stem("relations", gold, pos), _overall(drawn(scores))
    first = dict(zip(("gold", "pos"), evaluation.tasks[0], strict=True)) if evaluation.tasks else {}
    for name in PROPERTIES:
        if len(table := evaluation.table("breakdowns", **first, protocol="closed", property=name)):
            yield name, _breakdown(drawn(table), _AXIS_LABELS[name])
    if len(overlap := evaluation.table("overlap", **first)):
        square = drawn(overlap).pivot(index="other", columns="model", values="overlap")
        square = square.reindex(index=models, columns=models).dropna(how="all").dropna(axis=1, how="all")
        if len(square) > 1:
            yield "overlap", _heatmap(square, "", "")
    if "confusion" in evaluation.tables:
        confusion = evaluation.table("confusion", tagger=evaluation.tables["confusion"]["tagger"].iloc[0])
        counts = confusion.pivot(index="gold", columns="predicted", values="tokens")
        shares = counts.div(counts.sum(axis=1), axis=0).reindex(columns=counts.index)
        yield "confusion", _heatmap(shares, "predicted", "gold")


def _shown(rows: pd.DataFrame, models: list[str]) -> Figure:
    figure = sized_figure(7, 0.25 * len(models), left=_room_for(models), bottom=0.5, top=0.15)
    groups = rows.groupby("column", sort=False)
    panels = figure.subplots(1, groups.ngroups, sharey=True, squeeze=False)[0]
    places = np.arange(len(models))
    for panel, (_, group) in zip(panels, groups, strict=True):
        measure, values = group["measure"].iloc[0], group.set_index("model").reindex(models)
        panel.barh(places, values["value"], color=BLUE if measure == FOUND else ORANGE)
        panel.hlines(places, values["low"], values["high"], color="#333333")
        panel.set_xlabel(measure_name(measure, group["gold"].iloc[0]))
        panel.set_xlim(left=0)
        panel.locator_params(axis="x", nbins=4)
    panels[0].set_yticks(places, models)
    panels[0].set_ylim(len(models) - 0.4, -0.6)
    return figure


def _overall(scores: pd.DataFrame) -> Figure:
    order = list(dict.fromkeys(scores["model"]))
    shares = scores.pivot(index="model", columns="measure", values="value").reindex(index=order, columns=RELATIONS)
    wup = scores[scores["measure"] == "wup"].set_index("model").reindex(order)
    figure = sized_figure(7, 0.25 * len(order), left=_room_for(order), bottom=0.5, top=0.35)
    bars, *others = figure.subplots(1, 2 if wup["value"].notna().any() else 1, sharey=True, squeeze=False)[0]
    places = np.arange(len(order))
    _stack(bars.barh, shares)
    bars.set_yticks(places, order)
    bars.set_ylim(len(order) - 0.4, -0.6)
    bars.set_xlabel(f"share of nearest neighbours (n = {scores['n'].max():,})")
    bars.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    for dots in others:
        dots.hlines(places, wup["low"], wup["high"], color="#333333")
        dots.plot(wup["value"], places, "o", color="#333333", markersize=4)
        dots.axvline(wup["value"][RANDOM], color="#999999", linestyle=":")
        dots.set_xlabel("mean Wu & Palmer, 95% interval (dotted: chance)")
    _legend(figure, bars)
    return figure


def _breakdown(table: pd.DataFrame, label: str) -> Figure:
    """The study's three models come first."""
    scored = [name for name in table["model"].unique() if name not in BASELINES]
    models = [name for name in dict.fromkeys([*next(iter(TRIOS.values())), *scored]) if name in scored][:_PANELS]
    labels = [f"{name} ({n})" for name, n in table.groupby("bin", sort=False)["n"].max().items()]
    figure = sized_figure(max(2 * len(models), 4), 1.9, left=0.8, bottom=0.3 + _SLANT * _room_for(labels), top=0.6)
    panels = figure.subplots(1, len(models), sharey=True, squeeze=False)[0]
    for panel, model in zip(panels, models, strict=True):
        _stack(panel.bar, table[table["model"] == model])
        panel.set_xticks(
            range(len(labels)),
            labels,
            rotation=50,
            ha="right",
            rotation_mode="anchor",
        )
        panel.set_title(model, fontsize=10)
    panels[0].set_ylabel("share of nearest neighbours")
    panels[0].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.supxlabel(f"{label} (n)", fontsize=9)
    _legend(figure, panels[0])
    return figure


def _heatmap(shares: pd.DataFrame, across: str, down: str) -> Figure:
    figure = sized_figure(
        0.42 * shares.shape[1],
        0.3 * shares.shape[0],
        left=0.2 + _room_for([*shares.index, *shares.columns]),
        bottom=0.2 + _SLANT * _room_for(shares.columns),
        top=0.15,
    )
    axes = figure.subplots()
    values = shares.to_numpy(float)
    axes.pcolormesh(
        np.arange(values.shape[1]), np.arange(values.shape[0]), values, cmap=mpl.colormaps["Blues"], vmin=0, vmax=1
    )
    for row, column in np.argwhere(values >= 0.005):
        colour = "white" if values[row, column] > 0.55 else "black"
        axes.text(
            column,
            row,
            f"{values[row, column]:.0%}",
            ha="center",
            va="center",
            fontsize=8,
            color=colour,
        )
    axes.set_xticks(range(shares.shape[1]), shares.columns, rotation=50, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(shares.shape[0]), shares.index)
    axes.invert_yaxis()
    axes.set(xlabel=across, ylabel=down)
    return figure


def _stack(draw: Callable[..., object], shares: pd.DataFrame) -> None:
    """A bar for each row, in parts for the relations that the gold has."""
    start = np.zeros(len(shares))
    for relation, share in shares[list(RELATIONS)].dropna(axis=1, how="all").items():
        style = {"color": _COLOURS[str(relation)], "label": relation, "edgecolor": "white", "linewidth": 0.5}
        draw(range(len(shares)), share, 0.8, start, **style)
        start = start + share.to_numpy()


def _room_for(labels: Iterable[str]) -> float:
    """The width of the longest, with its tick, in inches."""
    font = FontProperties()
    return 0.2 + max(text_to_path.get_text_width_height_descent(label, font, False)[0] for label in labels) / 72


def _legend(figure: Figure, axes: Axes) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="upper center", ncols=len(RELATIONS), frameon=False)
