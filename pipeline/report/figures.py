"""The figures, in Okabe and Ito's colours, which readers with any kind of colour blindness can tell apart."""

import io
from collections.abc import Iterator
from typing import Any

import matplotlib as mpl
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from lemmaspace.eval.evaluation import Evaluation
from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.tasks.heylen import PROPERTIES, TRIOS
from lemmaspace.eval.tasks.nearest import BASELINES, RANDOM
from lemmaspace.pipeline.report.summary import shown_half

STYLE: Any = {
    "font.size": 9, "axes.spines.top": False, "axes.spines.right": False, "svg.fonttype": "none", "pdf.fonttype": 42,
    "svg.hashsalt": "lemmaspace", "text.parse_math": False,
}  # fmt: skip
_COLOURS = dict(zip(RELATIONS, ("#0072B2", "#56B4E9", "#009E73", "#E69F00"), strict=True))
_AXIS_LABELS = {"frequency": "natural log of frequency", "depth": "depth in the hierarchy", "class": "semantic class"}
_PANELS = 4


def figures(evaluation: Evaluation, models: list[str]) -> Iterator[tuple[str, Figure]]:
    """The study's figures for the first gold and part of speech, and the overall one for the others."""
    for number, (gold, pos) in enumerate(evaluation.tasks):
        scores = evaluation.table(
            "scores", gold=gold, pos=pos, protocol="closed", half=shown_half(evaluation, gold, pos)
        )
        yield (
            evaluation.file_stem("relations", gold, pos),
            _overall(scores[scores["model"].isin([*models, *BASELINES])]),
        )
        if number == 0:
            panels = list(dict.fromkeys(name for name in (*next(iter(TRIOS.values())), *models) if name in models))[
                :_PANELS
            ]
            for name in PROPERTIES:
                table = evaluation.table("breakdowns", gold=gold, pos=pos, protocol="closed", property=name)
                if len(table):
                    yield name, _breakdown(table, panels, _AXIS_LABELS[name])
            overlap = evaluation.table("overlap", gold=gold, pos=pos)
            if len(overlap) and len(models) > 2:
                square = overlap.pivot(index="other", columns="model", values="overlap").reindex(
                    index=models[1:], columns=models[:-1]
                )
                yield "overlap", _heatmap(square, "", "")
    if "confusion" in evaluation.tables:
        confusion = evaluation.tables["confusion"]
        counts = confusion[confusion["tagger"] == confusion["tagger"].iloc[0]].pivot(
            index="gold", columns="predicted", values="tokens"
        )
        yield (
            "confusion",
            _heatmap(counts.div(counts.sum(axis=1), axis=0).reindex(columns=counts.index), "predicted", "gold"),
        )


def render(figure: Figure, kind: str) -> bytes:
    """Without a date, so that the same results give the same bytes."""
    stream = io.BytesIO()
    figure.savefig(stream, format=kind, metadata={"Date" if kind == "svg" else "CreationDate": None})
    figure.set_layout_engine("none")  # Laying out takes longer than drawing, and once is enough.
    return stream.getvalue()


def _overall(scores: pd.DataFrame) -> Figure:
    order = list(dict.fromkeys(scores["model"]))
    shares = scores.pivot(index="model", columns="measure", values="value").reindex(order)
    wup = scores[scores["measure"] == "wup"].set_index("model").reindex(order)
    figure = Figure((8.5, 1.3 + 0.27 * len(order)), layout="constrained")
    bars, *others = figure.subplots(1, 2 if wup["value"].notna().any() else 1, sharey=True, squeeze=False)[0]
    places, left = np.arange(len(order)), np.zeros(len(order))
    for relation, colour in _COLOURS.items():
        bars.barh(places, shares[relation], left=left, color=colour, label=relation, edgecolor="white", linewidth=0.5)
        left = left + shares[relation].to_numpy()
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


def _breakdown(table: pd.DataFrame, models: list[str], label: str) -> Figure:
    figure = Figure((max(2.4 * len(models), 5), 3.5), layout="constrained")
    panels = figure.subplots(1, len(models), sharey=True, squeeze=False)[0]
    for panel, model in zip(panels, models, strict=True):
        rows = table[table["model"] == model]
        places, bottom = np.arange(len(rows)), np.zeros(len(rows))
        for relation, colour in _COLOURS.items():
            panel.bar(
                places, rows[relation], bottom=bottom, color=colour, label=relation, edgecolor="white", linewidth=0.5
            )
            bottom = bottom + rows[relation].to_numpy()
        panel.set_xticks(
            places,
            [f"{name} ({n})" for name, n in zip(rows["bin"], rows["n"], strict=True)],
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
    figure = Figure((2.2 + 0.42 * shares.shape[1], 1.6 + 0.3 * shares.shape[0]), layout="constrained")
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
            in_layout=False,
        )
    axes.set_xticks(range(shares.shape[1]), shares.columns, rotation=50, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(shares.shape[0]), shares.index)
    axes.invert_yaxis()
    axes.set(xlabel=across, ylabel=down)
    return figure


def _legend(figure: Figure, axes: Axes) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=len(RELATIONS), frameon=False)
