"""The command that searches the text for a pattern."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path
from lemmaspace.pipeline.terminal import aligned, passage_line, print_table, say, say_if_constructed

if TYPE_CHECKING:
    from lemmaspace.treebanks.queries.patterns import Matches

_ROWS = 50
_NAMES = ("author", "title", "work", "genre", "source")


def subcorpus_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --author and the like, and hands the command `selection`: the keys for `Corpus.select`."""

    @wraps(command)
    def with_selection(assignments: tuple[str, ...], **given: Any) -> None:
        from lemmaspace.treebanks.corpus.selection import Selection

        words = [f"{key}={value}" for key in (*_NAMES, "date") for value in given.pop(key)]
        command(selection=Selection.from_words([*words, *assignments]).subcorpus, **given)

    decorated = click.option(
        "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Any key of a subcorpus, as in author!=Plato."
    )(with_selection)
    decorated = click.option(
        "--date", multiple=True, metavar="FROM..TO", help="Only texts of these years, negative for BCE."
    )(decorated)
    for key in reversed(_NAMES):
        described = f"Only texts with this {key}; may be repeated."
        decorated = click.option(f"--{key}", multiple=True, metavar="NAME", help=described)(decorated)
    return decorated


@click.command()
@click.argument("pattern", nargs=-1, required=True)
@options.corpus
@subcorpus_options
@click.option("--frequencies", is_flag=True, help="Count the matching lemmas instead of showing passages.")
@click.option(
    "--by", multiple=True, metavar="KEY", help="Count by author, genre, century, 2.lemma, 1.Tense…; may be repeated."
)
@click.option("--min-score", type=int, help="Also take partial matches that fulfil this many adjacent words.")
@click.option(
    "--limit", type=click.IntRange(0), help="How many rows; 0 for all. By default 50, or all for JSON and CSV."
)
@options.as_json
@options.as_csv
def search(
    pattern: tuple[str, ...],
    corpus: str | None,
    selection: dict[str, Any],
    frequencies: bool,
    by: tuple[str, ...],
    min_score: int | None,
    limit: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Find words by their place in the sentence or in its tree. Put the pattern in quotes.

    \b
      "ADJ lemma=ἀνήρ"                      adjacent words
      "lemma=φέρω >object NOUN&Case=Acc"    a word and its dependent
      "NOUN <complement:εἰς VERB"           a word and its head, with a preposition
      'VERB >object * !>subject *'          one relation, and not another

    A word is a tag, lemma=…, form=…, a feature such as Case=Gen or Tense=Aorist, or * for any token.
    | separates alternatives, & joins conditions and ! negates one.
    """
    from lemmaspace.treebanks.corpus.selection import Selection
    from lemmaspace.treebanks.corpus.stored import Corpus
    from lemmaspace.treebanks.queries.patterns import search as find

    if frequencies and by:
        raise click.UsageError("Choose one of --frequencies and --by.")
    keys = [word for word in pattern if re.split("!?=", word)[0] in Selection.model_fields and "=" in word]
    loaded = Corpus.load(corpus_path(corpus)).select(**selection).select(**Selection.from_words(keys).subcorpus)
    matches = find(loaded, " ".join(word for word in pattern if word not in keys), min_score)
    limit = (_ROWS if limit is None and not (as_json or as_csv) else limit) or None
    table = (
        matches.counts(by, limit) if by else matches.frequencies(limit) if frequencies else matches.concordance(limit)
    )
    for note in matches.notes:
        say(note)
    say_if_constructed(loaded.provenance)
    say(_summary(matches) + (f"; showing the first {limit} (--limit)." if len(table) == limit else "."))
    if as_json or as_csv or ((frequencies or by) and len(table)):
        print_table(table, as_json, as_csv)
    elif len(table) and matches.adjacent:
        columns = ["left", "match", "right", "citation"]
        columns = columns if min_score is None else ["score", *columns]
        click.echo(aligned(table[columns].astype(str).to_numpy().tolist(), [name == "left" for name in columns]))
    elif len(table):
        click.echo("\n".join(passage_line(matches.text.passage(match)) for match in matches.rows[:limit]))


def _summary(matches: Matches) -> str:
    words = int(matches.text.words_in_documents.sum())
    found = f"{len(matches):,} {'match' if len(matches) == 1 else 'matches'}"
    return f"{found} in {words:,} words, {10_000 * len(matches) / max(words, 1):,.2f} per 10,000"


COMMANDS = [search]
