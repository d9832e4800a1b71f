"""Writing an evaluation's folder."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.results import Evaluation, safe_name
from lemmaspace.pipeline.report.answer import answer
from lemmaspace.pipeline.report.blocks import Section, as_text
from lemmaspace.pipeline.report.drawing import save_figures
from lemmaspace.pipeline.report.figures import figures_of
from lemmaspace.pipeline.report.page import write_page
from lemmaspace.pipeline.report.provenance import provenance_section
from lemmaspace.pipeline.report.shown_sections import about_section, pairs_section, shown_section
from lemmaspace.pipeline.report.study_sections import behaviour_section, pedrazzini_section, task_sections
from lemmaspace.pipeline.report.summary import display_names, metrics, summary
from lemmaspace.pipeline.report.wording import HEADINGS
from lemmaspace.treebanks.support.storage import replacing_folder, write_json
from lemmaspace.treebanks.support.tables import write_csv

_PAIR_COLUMNS = ["model", "protocol", "target", "neighbour", "similarity", "wup", "relation"]


def write_results(
    evaluation: Evaluation, spaces: Mapping[str, Space], sources: Sequence[dict[str, Any]], output: Path
) -> None:
    constructed = any(space.provenance.get("constructed") for space in spaces.values())
    sections = _sections(evaluation, spaces, sources)
    with replacing_folder(output, "evaluation", {}) as folder:
        (folder / "metrics").mkdir()
        _write_tables(evaluation, folder)
        for model, values in metrics(evaluation).items():
            write_json(folder / "metrics" / f"{safe_name(model)}.json", values)
        save_figures(figures_of(evaluation), folder / "figures", constructed)
        write_page(
            folder,
            sections,
            title="Synonymy evaluation",
            question="Which model finds synonyms?",
            answer=answer(evaluation),
            cautions_heading="Not scored",
            cautions=evaluation.skipped,
            constructed=constructed,
        )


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
