"""Scoring spaces, as the command and the stage do it: with progress, a report and the headline."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed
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
    skipped: Mapping[str, str] | None = None,
    must_score: bool = False,
) -> None:
    """`skipped` says why each of the models that are not here could not be trained."""
    from lemmaspace.eval.evaluation import evaluate
    from lemmaspace.eval.gold.matching import describe_rows
    from lemmaspace.pipeline.report.answer import answer
    from lemmaspace.pipeline.report.outputs import write_results
    from lemmaspace.pipeline.report.summary import headline

    check_replaceable(output, "evaluation")
    with progress_bar("Scoring") as progress:
        evaluation = evaluate(spaces, golds, must_score=must_score, progress=progress, **settings.model_dump())
    evaluation.tables.update(tagging or {})
    evaluation.skipped.extend(_untrained(skipped or {}))
    write_results(evaluation, spaces, sources, output)
    for line in describe_rows(evaluation.tables["gold_rows"]) if golds else ():
        say(line)
    for reason in evaluation.skipped:
        say(f"Not scored: {reason}")
    click.echo("\n" + "\n\n".join([headline(evaluation), *answer(evaluation)]) + "\n")
    say_if_constructed(*(space.provenance for space in spaces.values()))
    say(f"The report is {output / 'report.html'}.")


def _untrained(reasons: Mapping[str, str]) -> list[str]:
    models: dict[str, list[str]] = {}
    for model, reason in reasons.items():
        models.setdefault(reason, []).append(model)
    return [f"{', '.join(names)} could not be trained. {reason}" for reason, names in models.items()]
