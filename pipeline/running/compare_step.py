"""Comparing two subcorpora, as the command and the stage do it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lemmaspace.embeddings.analysis.comparison.settings import CompareSettings, Side
from lemmaspace.pipeline.terminal import passage_line, say, say_if_constructed, table_text, with_gloss
from lemmaspace.treebanks.support.storage import check_replaceable

if TYPE_CHECKING:
    from lemmaspace.pipeline.report.change_sections import WordStudy
    from lemmaspace.treebanks.corpus.stored import Corpus

_WORDS_STUDIED = 4
"""Unless words are named, the report gives the evidence for so many."""


def compare_sides(
    corpus: Corpus,
    first: Side,
    second: Side,
    settings: CompareSettings,
    output: Path | None,
    words: Sequence[str] = (),
    ratings: Path | None = None,
    shown: int = 20,
) -> None:
    """Prints the evidence for `words` or, if there are none, the top of the ranking."""
    from lemmaspace.embeddings.analysis.comparison.comparing import compare
    from lemmaspace.eval.tasks.rated_change import read_ratings, score_change
    from lemmaspace.pipeline.report import change_sections as report

    if output:
        check_replaceable(output, "comparison")
    lemmas = list(dict.fromkeys(_meant(corpus, typed) for typed in words))
    given = read_ratings(ratings) if ratings else None
    comparison = compare(corpus, first, second, **settings.model_dump(include=set(CompareSettings.model_fields)))
    rated = None if given is None else score_change(comparison, given)
    ranking, flagged = comparison.ranking(), comparison.ranking(flagged=True)
    leading = (flagged if len(flagged) else ranking)["lemma"][:_WORDS_STUDIED].tolist() if output else []
    studies = [report.WordStudy.of(comparison, lemma) for lemma in lemmas or leading]
    if output:
        from lemmaspace.pipeline.report.change_outputs import write_comparison

        write_comparison(comparison, studies, rated, output)

    if lemmas:
        paragraphs = [paragraph for study in studies for paragraph in _paragraphs(study)]
    else:
        top = ranking[report.RANKING_COLUMNS].head(shown)
        top = top.assign(lemma=list(map(with_gloss, top["lemma"], top["gloss"]))).drop(columns="gloss")
        paragraphs = [table_text(top.rename(columns=report.HEADINGS))]
    click.echo("\n\n".join([*paragraphs, "\n".join(report.answer(comparison, rated))]))
    for note in filter(None, [*comparison.notes, rated and report.missing_words(rated)]):
        say(note)
    say_if_constructed(corpus.provenance)
    if output:
        say(f"The report is {output / 'report.html'}, and every word is in {output / 'changes.csv'}.")


def _meant(corpus: Corpus, typed: str) -> str:
    match = corpus.lexicon.resolve(typed)
    if note := match.note(typed):
        say(note)
    return match.lemma


def _paragraphs(study: WordStudy) -> Iterator[str]:
    from lemmaspace.pipeline.report.change_sections import HEADINGS, course_table

    yield study.summary
    for side, passages in study.passages.items():
        neighbours, contexts = (table[table["side"] == side] for table in (study.neighbours, study.contexts))
        counted = contexts[["relation", "context", "count_first", "count_second"]].to_numpy()
        lines = {
            "used like": ", ".join(neighbours["lemma"]),
            "more often": "; ".join("{} {} ({}/{})".format(*row) for row in counted),
        }
        facts = [f"  {name}: {line}" for name, line in lines.items() if line]
        yield "\n".join([f"On the {side} side", *facts, *(f"  {passage_line(each)}" for each in passages)])
    if len(study.course):
        yield table_text(course_table(study.course).rename(columns=HEADINGS))
