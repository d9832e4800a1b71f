"""Writing an evaluation's folder."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
import matplotlib as mpl
import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.results import Evaluation, safe_name
from lemmaspace.pipeline.report.answer import answer
from lemmaspace.pipeline.report.blocks import Block, Section, as_text
from lemmaspace.pipeline.report.figures import write_figures
from lemmaspace.pipeline.report.provenance import provenance_section
from lemmaspace.pipeline.report.shown_sections import about_section, pairs_section, shown_section
from lemmaspace.pipeline.report.study_sections import behaviour_section, pedrazzini_section, task_sections
from lemmaspace.pipeline.report.summary import display_names, metrics, summary
from lemmaspace.pipeline.report.wording import HEADINGS
from lemmaspace.pipeline.terminal import SAMPLE_NOTE
from lemmaspace.treebanks.support.storage import replacing_folder, write_json
from lemmaspace.treebanks.support.tables import write_csv

_PAIR_COLUMNS = ["model", "protocol", "target", "neighbour", "similarity", "wup", "relation"]
_LATEX_SIGNS = str.maketrans({"<": "$<$", ">": "$>$", "ρ": r"$\rho$", "–": "--", "±": r"$\pm$"})
_LAST_RESORT_FONT = Path(mpl.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")


def write_results(
    evaluation: Evaluation, spaces: Mapping[str, Space], sources: Sequence[dict[str, Any]], output: Path
) -> None:
    constructed = any(space.provenance.get("constructed") for space in spaces.values())
    warning = SAMPLE_NOTE if constructed else ""
    sections = _sections(evaluation, spaces, sources)
    with replacing_folder(output, "evaluation", {}) as folder:
        for name in ("figures", "latex", "metrics"):
            (folder / name).mkdir()
        _write_tables(evaluation, folder)
        for model, values in metrics(evaluation).items():
            write_json(folder / "metrics" / f"{safe_name(model)}.json", values)
        for block in (block for section in sections for block in section.blocks if block.name):
            (folder / "latex" / f"{block.name}.tex").write_text(_latex(block, warning), encoding="utf-8")
        write_figures(evaluation, folder / "figures", "constructed, model-labelled sample" if constructed else "")
        templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True
        )
        page = templates.get_template("report.html").render(
            answer=answer(evaluation),
            warning=warning,
            skipped=evaluation.skipped,
            sections=sections,
            pictures={path.stem: _embedded(path) for path in (folder / "figures").glob("*.svg")},
            font=_embedded(_LAST_RESORT_FONT),
        )
        (folder / "report.html").write_text(page, encoding="utf-8")


def _sections(evaluation: Evaluation, spaces: Mapping[str, Space], sources: Sequence[dict[str, Any]]) -> list[Section]:
    """Those that have anything to show, with their tables as text."""
    names, filled = display_names(evaluation), []
    for section in (
        shown_section(evaluation),
        about_section(evaluation),
        pairs_section(evaluation),
        pedrazzini_section(evaluation),
        *task_sections(evaluation),
        behaviour_section(evaluation),
        provenance_section(evaluation, spaces, sources),
    ):
        blocks = [
            replace(each, table=as_text(each.table, HEADINGS, names)) for each in section.blocks if len(each.table)
        ]
        if blocks:
            filled.append(replace(section, blocks=blocks))
    return filled


def _write_tables(evaluation: Evaluation, folder: Path) -> None:
    write_csv(summary(evaluation), folder / "summary.csv")
    write_csv(pd.DataFrame(columns=_PAIR_COLUMNS), folder / "pairs.csv")
    for gold, pos in evaluation.tasks:
        pairs = evaluation.table("pairs", gold=gold, pos=pos)[_PAIR_COLUMNS]
        write_csv(pairs, folder / f"{evaluation.file_stem('pairs', gold, pos)}.csv")
    for name, table in evaluation.tables.items():
        if name != "pairs":
            write_csv(table, folder / f"{name}.csv")


def _latex(block: Block, warning: str) -> str:
    """A `tabular` for the booktabs package."""
    sides = "".join("r" if re.match(r"[-–<\d]", cell) else "l" for cell in block.table.iloc[0])
    tabular = block.table.to_latex(index=False, escape=True, column_format=sides).translate(_LATEX_SIGNS)
    return f"% {' '.join(f'{block.title}. {block.text} {warning}'.split())}\n{tabular}"


def _embedded(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()
