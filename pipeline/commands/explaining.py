"""The command that says why two words are close, or how one is used."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_of, corpus_path, first_shown, open_spaces, space_paths
from lemmaspace.pipeline.terminal import passage_line, say, say_if_constructed

if TYPE_CHECKING:
    import pandas as pd


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="LEMMA [LEMMA]")
@click.option("--space", metavar="SPACE", help="A path, or a model of the last run. By default its first.")
@options.corpus
@click.option("-k", type=click.IntRange(1), default=8, help="How many contexts.")
@click.option("--examples", type=click.IntRange(0), default=1, help="Sentences for each word in each context.")
@options.as_json
def explain(
    words: tuple[str, ...], space: str | None, corpus: str | None, k: int, examples: int, as_json: bool
) -> None:
    """Say why two words are close, with passages; for one word, give its sketch."""
    from lemmaspace.embeddings.analysis.explanation import Explainer
    from lemmaspace.pipeline.queries import reading_note
    from lemmaspace.treebanks.corpus.stored import Corpus

    if len(words) > 2:
        raise click.UsageError("Give one lemma or two.")
    if len(words) == 1:
        loaded = Corpus.load(corpus_path(corpus))
    else:
        name, path = next(iter(first_shown(space_paths([space] if space else [])).items()))
        opened = open_spaces({name: path})[name]
        loaded = Corpus.load(corpus_path(corpus) if corpus else corpus_of(path))
    matches = [loaded.lexicon.resolve(word) for word in words]
    for typed, match in zip(words, matches, strict=True):
        if match.how:
            say(reading_note(typed, match))
    say_if_constructed(loaded.provenance)
    if len(words) == 1:
        table = Explainer(loaded).sketch(matches[0].lemma, k, examples=examples)
        head: dict[str, object] = {"lemma": matches[0].lemma, "frequency": matches[0].frequency}
        lines = [f"{matches[0].lemma} ({matches[0].frequency:,})", *_sketch_lines(table)]
    else:
        found = Explainer(loaded).explain(opened, matches[0].lemma, matches[1].lemma, k, examples)
        table = found.contexts
        head = {"words": found.words, "model": name, "similarity": round(found.similarity, 6), "basis": found.basis}
        lines = [f"{' and '.join(found.words)}: similarity {found.similarity:.3f} in {name}", found.basis]
        lines += _explanation_lines(table, *found.words)
    if as_json:
        cited = [
            [{"citation": each.citation, "text": each.text()} for each in passages] for passages in table["examples"]
        ]
        lines = [json.dumps({**head, "contexts": table.assign(examples=cited).to_dict("records")}, ensure_ascii=False)]
    click.echo("\n".join(lines))


def _explanation_lines(table: pd.DataFrame, first: str, second: str) -> list[str]:
    lines = [] if (table["side"] == "both").any() else ["", "They share no context that the model gives weight to."]
    for side, of_side in table.groupby("side", sort=False):
        lines += ["", "Shared" if side == "both" else f"Only {side}"]
        for relation, rows in of_side.groupby("relation", sort=False):
            lines.append(f"  {relation}")
            for row in rows.itertuples():
                both = f"{first} {row.count_a}, {second} {row.count_b}; {row.share:.0%}"
                lines.append(f"    {row.context} ({both if side == 'both' else row.count_a + row.count_b})")
                lines += [f"      {passage_line(passage)}" for passage in row.examples]
    return lines


def _sketch_lines(table: pd.DataFrame) -> list[str]:
    lines = []
    for (relation, total), rows in table.groupby(["relation", "total"], sort=False):
        lines += [
            "",
            f"{relation} ({total:,})",
            "  " + ", ".join(f"{row.context} {row.count}" for row in rows.itertuples()),
        ]
        lines += [f"    {passage_line(passage)}" for passage in rows["examples"].iloc[0]]
    return lines


COMMANDS = [explain]
