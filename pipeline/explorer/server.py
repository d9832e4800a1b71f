"""Starting the explorer: open the last run, do once what every page needs, and listen on loopback."""

import gc
import logging
import socket
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

import click
import waitress
from flask import Flask

from lemmaspace.embeddings.space.linear import one_blas_thread
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.pipeline.explorer.app import create_app
from lemmaspace.pipeline.explorer.site import Model, Site
from lemmaspace.pipeline.explorer.views.home import example_words
from lemmaspace.pipeline.running.workspace import (
    Workspace,
    corpus_of,
    corpus_path,
    first_shown,
    open_spaces,
    space_paths,
)
from lemmaspace.pipeline.sources.finding_gold import query_wordnet
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.support.storage import open_folder

_HOST, _USUAL_PORT = "127.0.0.1", 8765


def open_site(spaces: Sequence[str] = (), corpus: str | None = None) -> Site:
    paths = space_paths(spaces)
    opened = open_spaces(paths if spaces else first_shown(paths))
    loaded = Corpus.load(corpus_path(corpus) if corpus else corpus_of(next(iter(paths.values()))))
    models = {name: Model.of(name, _sharing_words(space, loaded)) for name, space in opened.items()}
    models |= {name: _unopened(name, path, loaded) for name, path in paths.items() if name not in opened}
    run = Workspace(loaded.path.parent.name)
    report = run.results / "report.html"
    has_report = loaded.path == run.corpus and report.is_file()
    return Site(loaded, models, list(opened), query_wordnet(None, opened), report if has_report else None)


def serve(spaces: Sequence[str], corpus: str | None, port: int | None, browser: bool) -> None:
    try:
        listener = socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            raise click.ClickException(f"Port {port} cannot be used. Choose another with --port.") from None
        listener = socket.create_server((_HOST, 0))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with listener, one_blas_thread():  # A page's models are searched side by side instead.
        site = open_site(spaces, corpus)
        app = create_app(site)
        warm_up(app, site)
        server = waitress.create_server(app, sockets=[listener])
        address = f"http://{_HOST}:{listener.getsockname()[1]}/"
        click.echo(f"The explorer is at {address} (Ctrl+C stops it).")
        if browser:
            webbrowser.open(address)
        server.run()


def warm_up(app: Flask, site: Site) -> None:
    """Ask for a page of each kind, so that no reader waits for what is read or compiled only once."""

    def visit(*pages: str) -> None:
        for page in pages:
            app.test_client().get(page)

    word, neighbour, _ = example_words(site)
    asked = urlencode({"q": word, "a": word, "b": neighbour, "exact": 1})
    commonest = urlencode({"q": site.corpus.lemmas["lemma"].head(1).tolist(), "exact": 1}, doseq=True)
    # These mostly scan arrays, which another core can do meanwhile.
    scans = ["/search?pattern=form=a", f"/corner?{asked}", f"/sketch?{commonest}"]
    Thread(target=visit, args=scans, daemon=True).start()
    visit(f"/?{urlencode({'q': word})}", f"/explain?{asked}", "/sentence/0")
    gc.freeze()


def _unopened(name: str, path: Path, corpus: Corpus) -> Model:
    info = open_folder(path, "space", check=False)["info"]
    return Model(name, info, lambda: _sharing_words(Space.load(path), corpus))


def _sharing_words(space: Space, corpus: Corpus) -> Space:
    """So that the same glosses are decoded only once."""
    if space.words.files == corpus.words.files:
        space.words = corpus.words
    return space
