"""Options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from lemmaspace.pipeline.running import own_files

PATH = click.Path(path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

mirror = click.option(
    "--mirror", type=PATH, envvar="LEMMASPACE_MIRROR", help="Take sources from this folder, not the network."
)
changes = click.option(
    "--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change a setting; may be repeated."
)
corpus = click.option("--corpus", metavar="CORPUS", help="A corpus, by path or name. By default the last run's.")
spaces = click.option(
    "--space", "spaces", multiple=True, metavar="SPACE", help="A path, or a model of the last run; may be repeated."
)
trust_pickle = click.option(
    "--trust-pickle", is_flag=True, help="Open gensim's own files, which are pickles and can run code."
)
language = click.option("--language", metavar="CODE", help="Two or three letters, such as grc, la or nld.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
as_csv = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
pos = click.option(
    "--pos", multiple=True, metavar="POS", help="Only neighbours with this UD tag, such as NOUN; may be repeated."
)
min_frequency = click.option(
    "--min-frequency", type=click.IntRange(0), default=0, help="Only neighbours at least this frequent."
)
how_many = click.option("-k", type=click.IntRange(1), default=10, help="How many neighbours.")


def output(what: str) -> Callable[[Any], Any]:
    return click.option("-o", "--output", type=PATH, required=True, help=what)


def output_file(what: str) -> Callable[[Any], Any]:
    """`-o` and `--force`, for a command that may replace a file only if that same command wrote it."""

    def decorate(command: Callable[..., None]) -> Any:
        @functools.wraps(command)
        def guarded(*, output: Path, force: bool, **others: Any) -> None:
            name = str(click.get_current_context().command.name)
            if not force:
                own_files.check_replaceable(output, name)
            command(output=output, **others)
            own_files.record(output, name)

        force = click.option("--force", is_flag=True, help="Replace the file even if this command did not write it.")
        return output(what)(force(guarded))

    return decorate
