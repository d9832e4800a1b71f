"""The steps that commands and stages share: call the library, show progress, and say what came of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed, table_text
from lemmaspace.treebanks.storage import check_replaceable, replacing_folder

if TYPE_CHECKING:
    import pandas as pd

    from lemmaspace.embeddings.space import Space
    from lemmaspace.eval.gold import Gold
    from lemmaspace.eval.settings import EvaluationSettings
    from lemmaspace.treebanks.corpus import Corpus

_FILES_NAMED = 12


def parse_corpus(paths: Sequence[Path], output: Path, **settings: Any) -> Corpus:
    from lemmaspace.treebanks.parsing import parse

    with progress_bar("Parsing") as progress:
        corpus = parse(paths, output, progress=progress, **settings)
    counts = corpus.counts
    say(
        f"Read {counts['files']:,} files ({corpus.language}): {counts['sentences']:,} sentences, "
        f"{counts['tokens']:,} tokens, "
        f"of which {counts['duplicate_tokens']:,} were dropped as duplicates."
    )
    reasons = {reason: count for reason, count in counts["notes"].items() if reason != "duplicate"}
    for reason, advice in (("not a treebank", ""), ("other language", " Choose the language with --language.")):
        if reasons.pop(reason, 0):
            notes = corpus.notes(reason).fillna("")
            names = [
                f"{file} ({value})" if value else file
                for file, value in zip(notes["file"], notes["value"], strict=True)
            ]
            more = f" and {len(names) - _FILES_NAMED} more" if len(names) > _FILES_NAMED else ""
            say(f"Skipped, {reason}: {', '.join(names[:_FILES_NAMED])}{more}.{advice}")
    if reasons:
        listed = ", ".join(f"{reason} {count:,}" for reason, count in reasons.items())
        say(f"Noted or mended: {listed}. `lemmaspace stats {output} --notes` lists each.")
    say_if_constructed(corpus.provenance)
    return corpus


def write_graph(corpus: Path, output: Path, changes: dict[str, Any]) -> None:
    from lemmaspace.embeddings.supergraph import Supergraph
    from lemmaspace.treebanks.corpus import Corpus

    loaded = Corpus.load(corpus)
    graph = Supergraph.from_corpus(loaded, **changes)
    graph.save(output)
    _say_if_treeless(loaded, "The supergraph")
    say(f"Wrote the supergraph to {output}: {graph.connected.sum():,} nodes, {graph.edge_count:,} edges.")


def train_space(model: str, changes: dict[str, Any], corpus: Path, output: Path) -> None:
    from lemmaspace.embeddings.settings import model_settings
    from lemmaspace.embeddings.training import train
    from lemmaspace.treebanks.corpus import Corpus

    check_replaceable(output, "space")
    loaded = Corpus.load(corpus)
    with progress_bar(f"Training {output.name}") as progress:
        space = train(model, loaded, progress=progress, **changes)
    space.save(output)
    if model_settings(model, changes).syntactic:
        _say_if_treeless(loaded, model)
    empty = int((~space.has_vector).sum())
    say(
        f"Trained {output}: {len(space):,} lemmas × {space.matrix.shape[1]:,}"
        + (f"; {empty:,} without context." if empty else ".")
    )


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


def train_tagger(corpus: Path, output: Path, kind: str) -> None:
    from lemmaspace.treebanks.corpus import Corpus
    from lemmaspace.treebanks.tagging.tagger import Tagger

    check_replaceable(output, "tagger")
    with progress_bar("Training the tagger") as progress:
        Tagger.train(Corpus.load(corpus), kind, progress).save(output)
    say(f"Trained the {kind} tagger {output}.")


def score_tagger(corpus: Path, output: Path, kind: str, folds: int = 1, hold_out: Sequence[str] = ()) -> pd.DataFrame:
    from lemmaspace.eval.tagging import evaluate_tagger
    from lemmaspace.treebanks.corpus import Corpus
    from lemmaspace.treebanks.tables import write_csv

    loaded = Corpus.load(corpus)
    with replacing_folder(output, "tagger evaluation", {}) as folder, progress_bar(f"Testing {kind}") as progress:
        tables = evaluate_tagger(loaded, kind, folds=folds, hold_out=hold_out, progress=progress)
        for name, table in tables.items():
            write_csv(table, folder / f"{name}.csv")
    say_if_constructed(loaded.provenance)
    return tables["tagging"]


def _say_if_treeless(corpus: Corpus, subject: str) -> None:
    if sentences := corpus.counts["automatic_sentences"]:
        say(f"{subject} needs trees, so it leaves out the {sentences:,} automatically tagged sentences of plain text.")
