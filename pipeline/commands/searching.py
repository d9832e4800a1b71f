"""The command that searches the text for a pattern."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path
from lemmaspace.pipeline.terminal import aligned, print_table, say, say_if_constructed

if TYPE_CHECKING:
    pass


@click.command()
@click.argument("pattern", nargs=-1, required=True)
@options.corpus
@click.option("--frequencies", is_flag=True, help="Count the matching lemmas instead of showing passages.")
@click.option("--min-score", type=int, help="Also take partial matches that fulfil this many places.")
@click.option(
    "--limit", type=click.IntRange(0), help="How many rows; 0 for all. By default 50, or all for JSON and CSV."
)
@options.as_json
@options.as_csv
def search(
    pattern: tuple[str, ...],
    corpus: str | None,
    frequencies: bool,
    min_score: int | None,
    limit: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Find adjacent tokens, such as `ADJ NOUN` or `ADJ lemma=ἀνήρ`.

    A place is a UD tag, lemma=…, form=…, a feature such as Case=Gen, or * for any token.
    Alternatives are separated by | and conditions joined by &.
    """
    from lemmaspace.pipeline.queries import reading_note
    from lemmaspace.treebanks.corpus.stored import Corpus
    from lemmaspace.treebanks.queries.patterns import search as find

    loaded = Corpus.load(corpus_path(corpus))
    matches = find(loaded, " ".join(pattern), min_score)
    limit = (50 if limit is None and not (as_json or as_csv) else limit) or None
    table = matches.frequencies(limit) if frequencies else matches.concordance(limit)
    for typed, match in matches.readings.items():
        say(reading_note(typed, match))
    say_if_constructed(loaded.provenance)
    shown = f"; showing the first {limit} rows (--limit)" if len(table) == limit else ""
    say(f"{len(matches):,} {'match' if len(matches) == 1 else 'matches'}{shown}.")
    if as_json or as_csv or (frequencies and len(table)):
        print_table(table, as_json, as_csv)
    elif len(table):
        columns = ["score"] * (min_score is not None) + ["left", "match", "right", "citation"]
        click.echo(aligned(table[columns].astype(str).to_numpy().tolist(), [name == "left" for name in columns]))


COMMANDS = [search]
