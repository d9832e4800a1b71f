"""The command that compares two subcorpora."""

import re
from pathlib import Path
from typing import Any

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path

_SIDES = ("--first", "--second")
_KEY = re.compile(r"\w+\s*!?=")


class _WithSeveralKeys(click.Command):
    """Lets one `--first` or `--second` take several `KEY=VALUE` words."""

    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        side = ""
        for word in args:
            if not _KEY.match(word):
                side = option if (option := word.partition("=")[0]) in _SIDES else ""
            elif side and spelled_out[-1] != side:
                spelled_out.append(side)
            spelled_out.append(word)
        return super().parse_args(context, spelled_out)


@click.command(cls=_WithSeveralKeys)
@click.argument("corpus", required=False)
@click.option(
    "--first",
    multiple=True,
    required=True,
    metavar="KEY=VALUE...",
    help="The texts of one side, by author, genre, work, title, source or date=FROM..TO. KEY!=VALUE leaves out.",
)
@click.option("--second", multiple=True, required=True, metavar="KEY=VALUE...", help="The texts of the other side.")
@click.option("-o", "--output", type=options.PATH, help="The folder for changes.csv, the figures and the report.")
@click.option("--word", "words", multiple=True, metavar="WORD", help="Show the evidence for it; may be repeated.")
@click.option("--hold", type=click.Choice(["genre", "source"]), help="Compare only texts that agree in this.")
@click.option(
    "--unit",
    type=click.Choice(["auto", "author", "work", "stretch"]),
    help="What to shuffle between the sides. By default authors if there are enough, else works, else stretches.",
)
@click.option("--min-count", type=int, help="How often a word must occur on each side. By default 10.")
@click.option("--seed", type=int, help="For the shuffles and the vectors. By default 1.")
@click.option("--ratings", type=options.EXISTING_FILE, help="Score against this table of `lemma` and `rating`.")
@click.option("-k", type=click.IntRange(1), default=20, help="How many words to print.")
def compare(
    corpus: str | None,
    first: tuple[str, ...],
    second: tuple[str, ...],
    output: Path | None,
    words: tuple[str, ...],
    ratings: Path | None,
    k: int,
    **given: Any,
) -> None:
    """Rank words by how differently two periods, authors or genres use them.

    \b
    lemmaspace compare glaux --first date=..-1 --second date=1.. -o christ
    lemmaspace compare glaux --first author=Plato --second author=Aristotle --word ψυχή
    """
    from lemmaspace.embeddings.analysis.comparison.settings import CompareSettings
    from lemmaspace.pipeline.running.compare_step import compare_sides
    from lemmaspace.treebanks.corpus.stored import Corpus

    settings = CompareSettings.checked({key: value for key, value in given.items() if value is not None})
    compare_sides(Corpus.load(corpus_path(corpus)), first, second, settings, output, words, ratings, k)


COMMANDS = [compare]
