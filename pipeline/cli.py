"""The `lemmaspace` command."""

import gc
import io
import os
import sys
from typing import Any

import click

from lemmaspace.pipeline.commands import (
    comparing,
    explaining,
    exploring,
    neighbours,
    parsing,
    running,
    scoring,
    searching,
    tagging,
    training,
)
from lemmaspace.treebanks.support.errors import LemmaspaceError


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except LemmaspaceError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}.") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="lemmaspace")
def cli() -> None:
    """Word vector spaces from dependency treebanks, and how good they are.

    Start with `lemmaspace run`, then try `lemmaspace neighbours ξίφος` or `lemmaspace explore`.
    """


for module in (running, parsing, training, neighbours, explaining, searching, comparing, exploring, scoring, tagging):
    for command in module.COMMANDS:
        cli.add_command(command)


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # Greek arguments and paths are already garbled, so start again.
        os.execve(sys.executable, [sys.executable, "-m", __package__, *sys.argv[1:]], {**os.environ, "PYTHONUTF8": "1"})
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(200_000)  # Importing the scientific libraries otherwise sets off hundreds of collections.
    try:
        cli(prog_name="lemmaspace")
    finally:
        gc.freeze()  # And one more on the way out.
