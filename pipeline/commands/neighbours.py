"""Commands that list nearest neighbours."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import first_shown, open_spaces, space_paths
from lemmaspace.pipeline.terminal import aligned, print_table, say, say_if_constructed, side_by_side

if TYPE_CHECKING:
    import pandas as pd


@click.command()
@click.argument("lemma", required=False)
@options.spaces
@click.option("--all", "every_model", is_flag=True, help="Every model of the last run, not just three.")
@options.how_many
@options.pos
@options.min_frequency
@click.option("--from", "word_list", type=options.EXISTING_FILE, help="A file of lemmas to ask about.")
@click.option("--gold", type=options.EXISTING, help="The wordnet that names relations. By default the last run's.")
@options.as_json
@options.as_csv
@options.language
@options.trust_pickle
def neighbours(
    lemma: str | None,
    spaces: tuple[str, ...],
    every_model: bool,
    k: int,
    pos: tuple[str, ...],
    min_frequency: int,
    word_list: Path | None,
    gold: Path | None,
    as_json: bool,
    as_csv: bool,
    language: str | None,
    trust_pickle: bool,
) -> None:
    """Show a word's nearest neighbours, models side by side.

    Type the word in any way: θάλασσα, θαλασσα, ΘΑΛΑΣΣΑ, qa/lassa, thalassa or θαλάττης.
    """
    from lemmaspace.pipeline.queries import find_neighbours
    from lemmaspace.pipeline.sources.finding_gold import query_wordnet
    from lemmaspace.treebanks.support.tables import read_word_list

    if (lemma is None) == (word_list is None):
        raise click.UsageError("Give either a lemma or --from FILE.")
    paths = space_paths(spaces)
    opened = open_spaces(paths if spaces or every_model else first_shown(paths), trust_pickle, language)
    words = read_word_list(word_list) if word_list else [str(lemma)]
    answer = find_neighbours(opened, query_wordnet(gold, opened), words, k, pos, min_frequency)
    for note in answer.notes:
        say(note)
    say_if_constructed(*(space.provenance for space in opened.values()))
    if as_json or as_csv:
        print_table(answer.table, as_json, as_csv)
    else:
        click.echo(
            "\n\n".join(
                _neighbour_columns(str(word), rows) for word, rows in answer.table.groupby("target", sort=False)
            )
        )


def _neighbour_columns(word: str, table: pd.DataFrame) -> str:
    blocks = []
    for model, rows in table.groupby("model", sort=False):
        cells = [
            (row.lemma, f"{row.similarity:.3f}", row.pos, f"{row.frequency:,}" if row.frequency else "", row.relation)
            for row in rows.itertuples()
        ]
        blocks.append(f"{model}\n{aligned(cells, [False, True, False, True])}")
    return f"{word}\n\n{side_by_side(blocks)}"


@click.command()
@click.argument("space")
@options.output_file("The CSV or .tsv file to write.")
@options.how_many
@options.pos
@options.min_frequency
@options.trust_pickle
def thesaurus(space: str, output: Path, k: int, pos: tuple[str, ...], min_frequency: int, trust_pickle: bool) -> None:
    """Write the nearest neighbours of every word."""
    from lemmaspace.treebanks.support.storage import replacing_file
    from lemmaspace.treebanks.support.tables import write_csv

    (opened,) = open_spaces(space_paths([space]), trust_pickle).values()
    say_if_constructed(opened.provenance)
    table = opened.thesaurus(k=k, pos=pos, min_frequency=min_frequency)
    with replacing_file(output) as draft:
        write_csv(table, draft, "\t" if output.suffix.lower() == ".tsv" else ",")
    say(f"Wrote the neighbours of {table['target'].nunique():,} lemmas to {output}.")


COMMANDS = [neighbours, thesaurus]
