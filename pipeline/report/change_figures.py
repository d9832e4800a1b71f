"""The figures of a comparison."""

import io
from threading import Lock

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lemmaspace.embeddings.analysis.comparison.course import PER
from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.pipeline.report.drawing import BLUE, GREY, ORANGE, house_style, sized_figure

_LABELLED = 25
_LABEL_ROOM = (0.11, 0.05)
"""The share of a plot's width and height that one label takes."""
_USE_SHOWN = (-1.5, 2.5)
_MOST_TICKS = 13
_ONE_AT_A_TIME = Lock()
"""matplotlib's style is global, and a server draws on several threads."""


def ranking_figure(ranking: pd.DataFrame) -> Figure:
    """Every word's change against its frequency."""
    figure = sized_figure(6.2, 3.0, left=0.7, bottom=0.5, top=0.3)
    axes, frequency = figure.subplots(), np.log10(ranking["frequency_first"] + ranking["frequency_second"])
    flagged = ranking["q"] < FALSE_DISCOVERY_RATE
    for chosen, colour, label in ((~flagged, GREY, "other words"), (flagged, BLUE, f"q < {FALSE_DISCOVERY_RATE}")):
        axes.plot(frequency[chosen], ranking["change"][chosen], ".", markersize=3, color=colour, label=label)
    marks = np.array([step * 10**power for power in range(9) for step in (1, 3)])
    marks = marks[(np.log10(marks) >= frequency.min()) & (np.log10(marks) <= frequency.max())]
    axes.set_xticks(np.log10(marks), [f"{mark:,}" for mark in marks])
    axes.set(xlabel="occurrences on both sides", ylabel="change")
    figure.legend(loc="upper center", ncols=2, frameon=False, markerscale=3)
    _label(axes, frequency[:_LABELLED], ranking["change"][:_LABELLED], ranking["lemma"][:_LABELLED])
    return figure


def ratings_figure(words: pd.DataFrame) -> Figure:
    figure = sized_figure(6.2, 3.0, left=0.7, bottom=0.5, top=0.2)
    axes = figure.subplots()
    axes.plot(words["rating"], words["change"], "o", markersize=4, color=BLUE)
    axes.set(xlabel="rating", ylabel="change")
    _label(axes, words["rating"], words["change"], words["lemma"])
    return figure


def course_figure(course: pd.DataFrame) -> Figure:
    """Frequency and use by century. A hollow point has too few authors for an interval."""
    figure = sized_figure(6.4, 1.7, left=0.6, bottom=0.5, top=0.3)
    figure.subplots_adjust(wspace=0.25)
    frequency, use = figure.subplots(1, 2)
    place = (course["century"] - 0.5 * np.sign(course["century"])).to_numpy(float)
    ticked = slice(None, None, len(course) // _MOST_TICKS + 1)
    for axes, name, colour in ((frequency, "frequency", BLUE), (use, "use", ORANGE)):
        values, low, high = (course[name + end].to_numpy(float) for end in ("", "_low", "_high"))
        axes.vlines(place, low, high, color=colour, linewidth=1.2)
        axes.plot(place, values, "o", markersize=4, color=colour, markerfacecolor="white")
        axes.plot(place[low == low], values[low == low], "o", markersize=4, color=colour)
        axes.set_xticks(place[ticked], [str(century).replace("-", "−") for century in course["century"][ticked]])
        axes.tick_params(labelsize=8)
        axes.set(xlabel="century (− is BCE)", xlim=(place.min() - 0.6, place.max() + 0.6))
    frequency.set_title(f"Frequency in {PER:,} words", fontsize=9)
    # A century with little text has an interval that would dwarf all the rest.
    frequency.set_ylim(0, min(frequency.get_ylim()[1], 2 * course["frequency"].max()) or None)
    use.set_title("Use: as on which side?", fontsize=9)
    use.set_yticks([0, 1], ["first", "second"])
    use.set_ylim(min(_USE_SHOWN[0], course["use"].min() - 0.2), max(_USE_SHOWN[1], course["use"].max() + 0.2))
    use.grid(axis="y", color=GREY, linewidth=0.5)
    return figure


def course_svg(course: pd.DataFrame) -> str:
    """For a page. The course must not be empty."""
    drawn = io.StringIO()
    with _ONE_AT_A_TIME, house_style():
        course_figure(course).savefig(drawn, format="svg", metadata={"Date": None})
    return drawn.getvalue()


def _label(axes: Axes, across: pd.Series, up: pd.Series, labels: pd.Series) -> None:
    """In order, each label for which there is still room."""
    axes.margins(x=0.07, y=0.08)
    room = np.array([np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())]) * _LABEL_ROOM
    taken: list[np.ndarray] = []
    for point, label in zip(np.column_stack([across, up]), labels, strict=True):
        if all((abs(point - other) > room).any() for other in taken):
            axes.annotate(label, point, (0, 3), textcoords="offset points", ha="center", fontsize=7)
            taken.append(point)
