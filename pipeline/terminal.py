"""Talking to the user: results on stdout, everything else on stderr."""

from __future__ import annotations

import shutil
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import compress, zip_longest
from typing import TYPE_CHECKING, Any

import click

from lemmaspace.treebanks.support.runtime import Progress

if TYPE_CHECKING:
    import pandas as pd

    from lemmaspace.treebanks.queries.concordance import Passage

SAMPLE_NOTE = (
    "The sample corpus is constructed and model-labelled: it shows that things work, and its scores are no results."
)


def say(message: str) -> None:
    click.echo(message, err=True)


class _Lines:
    """Takes tqdm's redrawings and writes each as a line."""

    def write(self, text: str) -> None:
        if text.strip():
            say(text.strip())


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar that appears once a step has taken a second or, in a log, a line every five."""
    from tqdm import tqdm

    if sys.stderr.isatty():
        bar = tqdm(desc=label, bar_format="{desc} {percentage:3.0f}% {bar} {elapsed}", delay=1, leave=False)
    else:
        bar = tqdm(
            desc=label,
            bar_format="{desc} {percentage:.0f}%",
            delay=5,
            mininterval=5,
            miniters=0,
            file=_Lines(),
            leave=False,
        )
    with bar:

        def report(done: int, total: int) -> None:
            bar.total = total or None
            bar.update(done - bar.n)

        yield report


def aligned(rows: Sequence[Sequence[str]], right: Sequence[bool] = ()) -> str:
    """Rows of cells as columns of text; `right` marks the columns of numbers."""
    rows = [list(map(_printable, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    sides = [*right, *[False] * len(widths)]

    def padded(cell: str, width: int, to_the_right: bool) -> str:
        padding = " " * (width - _width(cell))
        return padding + cell if to_the_right else cell + padding

    return "\n".join("  ".join(compress(map(padded, row, widths, sides), widths)).rstrip() for row in rows)


def cell_text(value: object) -> str:
    if isinstance(value, float):
        return "–" if value != value else f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) and not isinstance(value, bool) else str(value)


def table_text(table: pd.DataFrame) -> str:
    rows = [[cell_text(value) for value in row] for row in table.astype(object).to_numpy().tolist()]
    return aligned([list(map(str, table.columns)), *rows], [kind.kind in "iuf" for kind in table.dtypes])


def print_table(table: pd.DataFrame, as_json: bool = False, as_csv: bool = False) -> None:
    from lemmaspace.treebanks.support.tables import to_csv

    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    if as_json:
        click.echo(table.to_json(orient="records", force_ascii=False, double_precision=6))
    else:
        click.echo(to_csv(table).removesuffix("\n") if as_csv else table_text(table))


def say_if_constructed(*provenances: dict[str, Any]) -> None:
    if any(corpus.get("constructed") for corpus in provenances):
        say(SAMPLE_NOTE)


def side_by_side(blocks: Sequence[str]) -> str:
    """Blocks of lines as columns, as many in a row as the terminal has room for."""
    room = shutil.get_terminal_size((160, 0)).columns

    def joined(row: list[str]) -> str:
        return aligned(
            [[f"{cell}  " for cell in cells] for cells in zip_longest(*map(str.splitlines, row), fillvalue="")]
        )

    rows: list[list[str]] = []
    for block in blocks:
        if rows and max(map(len, joined([*rows[-1], block]).splitlines())) <= room:
            rows[-1].append(block)
        else:
            rows.append([block])
    return "\n\n".join(map(joined, rows))


def passage_line(passage: Passage) -> str:
    """A sentence cut down to the words around the marked ones, and its citation."""
    return _printable(f"{passage.around_marks().text('*{}*')}  ({passage.citation})")


def cited_records(table: pd.DataFrame) -> list[dict[Any, Any]]:
    """Rows for JSON, with the passages in `examples` as citation and text."""
    cited = ([{"citation": each.citation, "text": each.text()} for each in shown] for shown in table["examples"])
    return [{**row, "examples": examples} for row, examples in zip(table.to_dict("records"), cited, strict=True)]


def with_gloss(lemma: str, gloss: str) -> str:
    """With the first sense of its gloss, which is all that a list has room for."""
    sense = gloss.replace(";", ",").partition(",")[0]
    return f"{lemma} ‘{sense}’" if sense else lemma


def _width(text: str) -> int:
    return len(text) - sum(map(bool, map(unicodedata.combining, text)))


def _printable(text: str) -> str:
    """Corpus text must not be able to send a terminal commands."""
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)
