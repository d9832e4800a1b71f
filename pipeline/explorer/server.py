"""Starting the page: load the last run, make its indices, and listen on loopback."""

import logging
import socket
import webbrowser
from collections.abc import Sequence

import click
import waitress

from lemmaspace.embeddings.analysis.explanation import Explainer
from lemmaspace.pipeline.explorer.views import Site, create_app
from lemmaspace.pipeline.running.workspace import (
    Workspace,
    corpus_of,
    corpus_path,
    first_shown,
    open_spaces,
    space_paths,
)
from lemmaspace.pipeline.sources.finding_gold import query_wordnet
from lemmaspace.pipeline.terminal import progress_bar
from lemmaspace.treebanks.corpus.stored import Corpus

_HOST, _USUAL_PORT = "127.0.0.1", 8765


def open_site(spaces: Sequence[str] = (), corpus: str | None = None) -> Site:
    paths = space_paths(spaces)
    opened = open_spaces(paths)
    loaded = Corpus.load(corpus_path(corpus) if corpus else corpus_of(next(iter(paths.values()))))
    run = Workspace(loaded.path.parent.name)
    report = run.results / "report.html" if loaded.path == run.corpus else None
    site = Site(
        Explainer(loaded), opened, list((spaces and paths) or first_shown(paths)), query_wordnet(None, opened), report
    )
    with progress_bar("Indexing") as progress:
        site.prepare(progress)
    return site


def serve(spaces: Sequence[str], corpus: str | None, port: int | None, browser: bool) -> None:
    try:
        listener = socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            raise click.ClickException(f"Port {port} cannot be used. Choose another with --port.") from None
        listener = socket.create_server((_HOST, 0))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with listener:
        server = waitress.create_server(create_app(open_site(spaces, corpus)), sockets=[listener])
        address = f"http://{_HOST}:{listener.getsockname()[1]}/"
        click.echo(f"The explorer is at {address} (Ctrl+C stops it).")
        if browser:
            webbrowser.open(address)
        server.run()
