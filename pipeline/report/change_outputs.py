"""Writing a comparison's folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from lemmaspace.embeddings.analysis.comparison.comparing import Comparison
from lemmaspace.eval.tasks.rated_change import RatedChange
from lemmaspace.pipeline.report.change_figures import course_figure, ranking_figure, ratings_figure
from lemmaspace.pipeline.report.change_sections import WordStudy, answer, sections
from lemmaspace.pipeline.report.drawing import save_figures
from lemmaspace.pipeline.report.page import write_page
from lemmaspace.treebanks.support.storage import replacing_folder, write_json
from lemmaspace.treebanks.support.tables import write_csv


def write_comparison(
    comparison: Comparison, studies: Sequence[WordStudy], rated: RatedChange | None, output: Path
) -> None:
    constructed = comparison.sides.corpus.provenance["constructed"]
    with replacing_folder(output, "comparison", {}) as folder:
        for name, table in _tables(comparison, studies, rated):
            write_csv(table, folder / f"{name}.csv")
        write_json(folder / "summary.json", _summary(comparison, rated))
        save_figures(_figures(comparison, studies, rated), folder / "figures", constructed)
        write_page(
            folder,
            sections(comparison, studies, rated),
            title="{} and {}".format(*comparison.labels),
            question="Which words are used differently?",
            answer=answer(comparison, rated),
            cautions_heading="Read with care",
            cautions=comparison.notes,
            constructed=constructed,
        )


def _summary(comparison: Comparison, rated: RatedChange | None) -> dict[str, object]:
    summary = {
        "corpus": comparison.sides.corpus.provenance["fingerprint"],
        "sides": comparison.sides_table.to_dict("records"),
        "settings": comparison.settings.model_dump(),
        "unit": comparison.unit,
        "ranked": len(comparison.ranking()),
        "flagged": len(comparison.ranking(flagged=True)),
        "notes": comparison.notes,
    }
    if rated:
        scores = {"rho": rated.rho, "low": rated.low, "high": rated.high, "frequency_rho": rated.frequency_rho}
        known = {name: round(value, 6) for name, value in scores.items() if value == value}
        summary["ratings"] = known | {"words": len(rated.words), "missing": rated.missing}
    return summary


def _tables(
    comparison: Comparison, studies: Sequence[WordStudy], rated: RatedChange | None
) -> Iterator[tuple[str, pd.DataFrame]]:
    yield "changes", comparison.changes
    if rated:
        yield "ratings", rated.words
    by_word = {study.lemma: _word_tables(study) for study in studies}
    for name in next(iter(by_word.values()), ()):
        tables = {lemma: each[name] for lemma, each in by_word.items()}
        yield name, pd.concat(tables, names=["word"]).reset_index("word").reset_index(drop=True)


def _word_tables(study: WordStudy) -> dict[str, pd.DataFrame]:
    examples = study.contexts["example"]
    passages = [(side, each.citation, each.text()) for side, found in study.passages.items() for each in found]
    return {
        "neighbours": study.neighbours,
        "contexts": study.contexts.assign(
            example=[each.text() for each in examples], citation=[each.citation for each in examples]
        ),
        "passages": pd.DataFrame(passages, columns=["side", "citation", "text"]),
        "centuries": study.course,
    }


def _figures(
    comparison: Comparison, studies: Sequence[WordStudy], rated: RatedChange | None
) -> Iterator[tuple[str, Figure]]:
    if len(ranking := comparison.ranking()):
        yield "ranking", ranking_figure(ranking)
    if rated:
        yield "ratings", ratings_figure(rated.words)
    for number, study in enumerate(studies, start=1):
        if len(study.course):
            yield f"word-{number}-course", course_figure(study.course)
