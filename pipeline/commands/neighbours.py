"""Commands that list nearest neighbours."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import first_shown, open_spaces, space_paths
from lemmaspace.pipeline.terminal import aligned, print_table, say, say_if_constructed, side_by_side

if TYPE_CHECKING:
    import pandas as pd

_GLOSS_WIDTH = 34
_MARKS = {"high": "●●●", "fair": "●●○", "low": "●○○", "": ""}
_hide_family = click.option(
    "--hide-family", is_flag=True, help="Leave out the word's own compounds, derivatives and other forms."
)


@click.command()
@click.argument("lemma", required=False)
@options.spaces
@click.option("--all", "every_model", is_flag=True, help="Every model of the last run, not just the first few.")
@options.how_many
@options.pos
@options.min_frequency
@_hide_family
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
    hide_family: bool,
    word_list: Path | None,
    gold: Path | None,
    as_json: bool,
    as_csv: bool,
    language: str | None,
    trust_pickle: bool,
) -> None:
    """Show a word's nearest neighbours, models side by side.

    Type the word in any way: θάλασσα, θαλασσα, ΘΑΛΑΣΣΑ, qa/lassa, thalassa or θαλάττης.
    If the corpus has a dictionary, an English word offers lemmas.
    """
    from lemmaspace.embeddings.space.lists import TRUST_MEANS
    from lemmaspace.pipeline.queries import find_neighbours, model_label
    from lemmaspace.pipeline.sources.finding_gold import query_wordnet
    from lemmaspace.treebanks.support.tables import read_word_list

    if (lemma is None) == (word_list is None):
        raise click.UsageError("Give either a lemma or --from FILE.")
    if spaces and every_model:
        raise click.UsageError("Choose one of --all and --space.")
    paths = space_paths(spaces)
    opened = open_spaces(paths if spaces or every_model else first_shown(paths), trust_pickle, language)
    words = read_word_list(word_list) if word_list else [str(lemma)]
    wordnet = query_wordnet(gold, opened)
    if gold and wordnet is None:
        raise click.UsageError(f"--gold names relations by a wordnet, and {gold} holds none.")
    answer = find_neighbours(opened, wordnet, words, k, pos, min_frequency, hide_family)
    for note in answer.notes:
        say(note)
    say_if_constructed(*(space.provenance for space in opened.values()))
    if as_json or as_csv:
        print_table(answer.table, as_json, as_csv)
        return
    table = answer.table.assign(model=answer.table["model"].map(lambda name: model_label(name, opened[name])))
    click.echo("\n\n".join(_neighbour_columns(rows) for _, rows in table.groupby("target", sort=False)))
    if table["trust"].any():
        say("\nTrust: " + "; ".join(f"{_MARKS[level]} {meaning}" for level, meaning in TRUST_MEANS.items()) + ".")


def _neighbour_columns(table: pd.DataFrame) -> str:
    heading = aligned([table[["target", "target_gloss"]].iloc[0].tolist()])
    columns = [_model_column(str(model), rows) for model, rows in table.groupby("model", sort=False)]
    return f"{heading}\n\n{side_by_side(columns)}"


def _model_column(model: str, table: pd.DataFrame) -> str:
    cells = [
        (
            row.lemma,
            f"{row.similarity:.3f}",
            _MARKS[row.trust],
            row.pos,
            f"{row.frequency:,}" if row.frequency else "",
            row.relation,
            textwrap.shorten(row.gloss, _GLOSS_WIDTH, placeholder="…"),
        )
        for row in table.sort_values("family", kind="stable").itertuples()
    ]
    lines = aligned(cells, [False, True, False, False, True]).split("\n")
    if relatives := int(table["family"].sum()):
        lines.insert(len(lines) - relatives, "Of its own family:")
    return "\n".join([model, *lines])


@click.command()
@click.argument("space")
@options.output_file("The CSV or .tsv file to write.")
@options.how_many
@options.pos
@options.min_frequency
@_hide_family
@options.trust_pickle
def thesaurus(
    space: str, output: Path, k: int, pos: tuple[str, ...], min_frequency: int, hide_family: bool, trust_pickle: bool
) -> None:
    """Write the nearest neighbours of every word."""
    from lemmaspace.treebanks.support.storage import replacing_file
    from lemmaspace.treebanks.support.tables import write_csv

    (opened,) = open_spaces(space_paths([space]), trust_pickle).values()
    say_if_constructed(opened.provenance)
    table = opened.thesaurus(k=k, pos=pos, min_frequency=min_frequency, hide_family=hide_family)
    with replacing_file(output) as draft:
        write_csv(table, draft, "\t" if output.suffix.lower() == ".tsv" else ",")
    say(f"Wrote the neighbours of {table['target'].nunique():,} lemmas to {output}.")


COMMANDS = [neighbours, thesaurus]
