"""The command that opens the explorer."""

import click

from lemmaspace.pipeline.commands import options


@click.command()
@options.spaces
@options.corpus
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8765, or any free one if that is taken.")
@click.option("--browser/--no-browser", default=True, help="Open the page.")
def explore(spaces: tuple[str, ...], corpus: str | None, port: int | None, browser: bool) -> None:
    """Open a local web page for browsing neighbours, reasons and passages."""
    from lemmaspace.pipeline.explorer.server import serve

    serve(spaces, corpus, port, browser)


COMMANDS = [explore]
