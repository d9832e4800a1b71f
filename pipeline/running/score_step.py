"""Scoring spaces, as the command and the stage do it: with progress, a report and the headline."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed, table_text
from lemmaspace.treebanks.support.storage import check_replaceable

if TYPE_CHECKING:
    import pandas as pd

    from lemmaspace.embeddings.space.vectors import Space
    from lemmaspace.eval.gold.kinds import Gold
    from lemmaspace.eval.settings import EvaluationSettings


def score_spaces(
    spaces: Mapping[str, Space],
    golds: list[Gold],
    settings: EvaluationSettings,
    output: Path,
    sources: Sequence[dict[str, Any]] = (),
    tagging: Mapping[str, pd.DataFrame] | None = None,
) -> None:
    from lemmaspace.eval.evaluation import evaluate
    from lemmaspace.pipeline.report.outputs import write_results
    from lemmaspace.pipeline.report.summary import answer, headline

    check_replaceable(output, "evaluation")
    with progress_bar("Scoring") as progress:
        evaluation = evaluate(spaces, golds, progress=progress, **settings.model_dump())
    evaluation.tables.update(tagging or {})
    write_results(evaluation, spaces, sources, output)
    for reason in evaluation.skipped:
        say(f"Not scored: {reason}")
    caption, table = headline(evaluation)
    click.echo(f"\n{caption}\n\n{table_text(table)}\n\n{' '.join(answer(evaluation, spaces))}\n")
    say_if_constructed(*(space.provenance for space in spaces.values()))
    say(f"The report is {output / 'report.html'}.")
