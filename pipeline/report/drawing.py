"""What all figures share. Their colours are Okabe and Ito's, which suit every kind of colour blindness."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

BLUE, ORANGE, GREY = "#0072B2", "#E69F00", "#999999"

_STYLE: Any = {
    "font.size": 9, "axes.spines.top": False, "axes.spines.right": False, "svg.fonttype": "none", "pdf.fonttype": 42,
    "svg.hashsalt": "lemmaspace", "text.parse_math": False, "axes.titley": 1.0,
}  # fmt: skip


def house_style() -> AbstractContextManager[None]:
    return mpl.rc_context(_STYLE)


def save_figures(figures: Iterable[tuple[str, Figure]], folder: Path, constructed: bool) -> None:
    """As SVG and PDF, without a date, so that the same results give the same bytes. Draw `figures` lazily."""
    folder.mkdir()
    with house_style():
        for name, figure in figures:
            if constructed:
                stamp = "constructed, model-labelled sample"
                figure.text(0.995, 0.995, stamp, ha="right", va="top", fontsize=6, color="#666666")
            figure.savefig(folder / f"{name}.svg", metadata={"Date": None})
            figure.savefig(folder / f"{name}.pdf", metadata={"CreationDate": None})


def sized_figure(width: float, height: float, left: float, bottom: float, top: float) -> Figure:
    """A plot and its margins, in inches. Letting matplotlib find the margins would take longer than drawing."""
    across, up = left + width + 0.25, bottom + height + top
    figure = Figure((across, up))
    figure.subplots_adjust(left / across, bottom / up, (left + width) / across, 1 - top / up, wspace=0.1)
    return figure
