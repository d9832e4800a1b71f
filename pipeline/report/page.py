"""A report as one HTML file, with its tables also in LaTeX."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path

import jinja2
import matplotlib as mpl

from lemmaspace.pipeline.report.blocks import Block, Section
from lemmaspace.pipeline.terminal import SAMPLE_NOTE

_LATEX_SIGNS = str.maketrans({"<": "$<$", ">": "$>$", "ρ": r"$\rho$", "–": "--", "±": r"$\pm$"})
_LAST_RESORT_FONT = Path(mpl.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")


def write_page(
    folder: Path,
    sections: Sequence[Section],
    *,
    title: str,
    question: str,
    answer: Sequence[str],
    cautions_heading: str,
    cautions: Sequence[str],
    constructed: bool,
) -> None:
    """Every cell must be text, and the figures already in `folder`. The last section is the provenance."""
    warning = SAMPLE_NOTE if constructed else ""
    (folder / "latex").mkdir()
    for block in (block for section in sections for block in section.blocks if block.name):
        (folder / "latex" / f"{block.name}.tex").write_text(_latex(block, warning), encoding="utf-8")
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True)
    page = templates.get_template("report.html").render(
        title=title,
        question=question,
        answer=answer,
        warning=warning,
        cautions_heading=cautions_heading,
        cautions=cautions,
        sections=sections,
        pictures={path.stem: _embedded(path) for path in (folder / "figures").glob("*.svg")},
        font=_embedded(_LAST_RESORT_FONT),
    )
    (folder / "report.html").write_text(page, encoding="utf-8")


def _latex(block: Block, warning: str) -> str:
    """A `tabular` for the booktabs package."""
    sides = "".join("r" if re.match(r"[-–<\d]", cell) else "l" for cell in block.table.iloc[0])
    tabular = block.table.to_latex(index=False, escape=True, column_format=sides).translate(_LATEX_SIGNS)
    return f"% {' '.join(f'{block.title}. {block.text} {warning}'.split())}\n{tabular}"


def _embedded(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()
