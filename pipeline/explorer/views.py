"""The pages. Each is a plain GET, so every state has an address that can be bookmarked."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from flask import Blueprint, Flask, Response, abort, current_app, jsonify, render_template, request, send_file, url_for
from werkzeug.exceptions import HTTPException, SecurityError

from lemmaspace.embeddings.analysis.explanation import Explainer
from lemmaspace.embeddings.analysis.phrases import describe
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.pipeline.explorer import drawings
from lemmaspace.pipeline.queries import Neighbours, find_neighbours, reading_note
from lemmaspace.pipeline.terminal import SAMPLE_NOTE
from lemmaspace.treebanks.queries.lookup import UnknownWord
from lemmaspace.treebanks.queries.patterns import Matches, search
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress
from lemmaspace.treebanks.support.tables import to_csv

_PAGE, _MOST_NEIGHBOURS, _MOST_CSV_LINES = 50, 100, 100_000
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_REPORT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"

pages = Blueprint("pages", __name__)


@dataclass(frozen=True)
class Site:
    explainer: Explainer
    spaces: dict[str, Space]
    shown: list[str]
    """The models that a word's page has unless others are ticked."""
    wordnet: Wordnet | None
    report: Path | None

    def prepare(self, progress: Progress) -> None:
        """Do now whatever is done once, so that no request waits for it."""
        for done, space in enumerate(self.spaces.values()):
            progress(done, len(self.spaces) + 1)
            with suppress(LemmaspaceError):  # A space that cannot be explained says why when it is asked.
                space.lexicon.exact(space.lemmas[0])
                space.lexicon.suggest(space.lemmas[0])
                space.neighbours(space.lemmas[0])
                self.explainer.explain(space, space.lemmas[0], space.lemmas[-1])
        self.explainer.text.tokens(0)
        with suppress(LemmaspaceError):
            word = next(iter(self.spaces.values())).lemmas[0]
            self.explainer.corpus.lexicon.suggest(word)
            search(self.explainer.text, f"form={word}")
            self.explainer.sketch(word)
            self.explainer.graph_corner(word)


def create_app(site: Site) -> Flask:
    app = Flask(__name__)
    # A page elsewhere could otherwise point its own host name at this port and read the corpus.
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], SITE=site)
    app.register_blueprint(pages)
    corpus = site.explainer.corpus
    app.jinja_env.globals.update(
        site=site, corpus=corpus, warning=SAMPLE_NOTE * corpus.provenance["constructed"], with_arguments=_with_arguments
    )
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)  # Compiled now, so that no request waits for it.
    return app


@pages.get("/")
def word() -> str:
    site, typed = _site(), request.args.get("q", "")
    if not typed.strip():
        lemmas = next(iter(site.spaces.values())).vocabulary
        return render_template("home.html", examples=lemmas["lemma"][lemmas["pos"].isin(["NOUN", ""])].head(8).tolist())
    models, answer = _models(), _neighbours()
    lemma, first = answer.table["target"].iloc[0], answer.table["model"].iloc[0]
    sketch, corner = pd.DataFrame(columns=["relation", "total"]), None
    with suppress(LemmaspaceError):  # Plain text has no graph, and vectors from elsewhere may have other words.
        sketch = site.explainer.sketch(lemma, examples=0)
        corner = drawings.graph(*site.explainer.graph_corner(lemma))
    space = site.spaces[first]
    return render_template(
        "word.html",
        entry=space.vocabulary.iloc[space.rows([lemma])[0]],
        models=models,
        notes=answer.notes,
        columns=answer.table.groupby("model", sort=False),
        sketch=sketch.groupby(["relation", "total"], sort=False),
        map_model=first,
        neighbourhood=drawings.neighbourhood(space, lemma),
        corner=corner,
    )


@pages.get("/neighbours.csv")
def neighbours_csv() -> Response:
    return _csv(_neighbours().table, "neighbours.csv")


@pages.get("/complete")
def complete() -> Response:
    matches = _site().explainer.corpus.lexicon.complete(request.args.get("q", ""))
    return jsonify([{"lemma": match.lemma, "frequency": int(match.frequency)} for match in matches])


@pages.get("/explain")
def explain() -> str:
    model = _models()[0]
    found = _site().explainer.explain(_site().spaces[model], request.args.get("a", ""), request.args.get("b", ""))
    return render_template("explain.html", model=model, found=found)


@pages.get("/concordance")
def concordance() -> str:
    explainer, arguments = _site().explainer, request.args
    index = explainer.evidence(_site().spaces[_models()[0]])[0] if "model" in arguments else explainer.sketch_index()
    lemma, kind, context = (arguments.get(name, "") for name in ("word", "kind", "context"))
    if kind not in index.counts.kinds:
        abort(404, "There is no such kind of context.")
    pairs, first = index.occurrences(lemma, kind, context), _first_row()
    passages = [explainer.text.passage(pair) for pair in pairs[first : first + _PAGE]]
    return render_template(
        "concordance.html",
        word=lemma,
        relation=describe(kind),
        context=context,
        passages=passages,
        **_paging(len(pairs)),
    )


@pages.get("/sentence/<int:number>")
def sentence(number: int) -> str:
    text = _site().explainer.text
    row = text.row_of_sentence(number)
    if row is None:
        abort(404, f"The corpus has no sentence {number}.")
    marked = request.args.getlist("mark", int)
    passage = text.passage([text.part.starts[row]])._replace(marked=marked)
    return render_template("sentence.html", passage=passage, tree=drawings.tree(text.tokens(row)))


@pages.get("/search")
def pattern() -> str:
    if not request.args.get("pattern", "").strip():
        return render_template("search.html", matches=None)
    matches, first = _matches(), _first_row()
    counted = request.args.get("view") == "frequencies"
    table = matches.frequencies(_PAGE) if counted else matches.concordance(_PAGE, first)
    notes = [reading_note(typed, match) for typed, match in matches.readings.items()]
    return render_template(
        "search.html", matches=matches, table=table, counted=counted, notes=notes, **_paging(len(matches))
    )


@pages.get("/search.csv")
def pattern_csv() -> Response:
    matches = _matches()
    if request.args.get("view") == "frequencies":
        return _csv(matches.frequencies(), "frequencies.csv")
    if len(matches) > _MOST_CSV_LINES:
        raise LemmaspaceError(
            f"That is more than {_MOST_CSV_LINES:,} lines. `lemmaspace search PATTERN --csv` writes them all."
        )
    return _csv(matches.concordance(), "concordance.csv")


@pages.get("/report")
def report() -> Response:
    path = _site().report
    if path is None or not path.is_file():
        abort(404, "There is no report for these spaces yet. `lemmaspace run` makes one.")
    response = send_file(path.resolve())
    response.headers["Content-Security-Policy"] = _REPORT_POLICY
    return response


@pages.app_errorhandler(LemmaspaceError)
def cannot_answer(error: LemmaspaceError) -> tuple[str, int]:
    candidates = error.candidates if isinstance(error, UnknownWord) else []
    return render_template("error.html", message=str(error), candidates=candidates), 404 if isinstance(
        error, UnknownWord
    ) else 400


@pages.app_errorhandler(HTTPException)
def no_such_page(error: HTTPException) -> Any:
    if isinstance(error, SecurityError):
        return "This page answers only to 127.0.0.1 and localhost.", 400
    return render_template("error.html", message=error.description, candidates=[]), error.code


@pages.after_app_request
def forbid_other_origins(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _site() -> Site:
    site: Site = current_app.config["SITE"]
    return site


def _models() -> list[str]:
    models = request.args.getlist("model") or _site().shown
    if missing := [name for name in models if name not in _site().spaces]:
        abort(404, f"There is no model {missing[0]} here. Choose from: {', '.join(_site().spaces)}.")
    return models


def _number(name: str, default: int, least: int, most: int) -> int:
    text = request.args.get(name, "").strip() or str(default)
    if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
        raise LemmaspaceError(f"{name} must be a whole number from {least} to {most:,}.")
    return int(text)


def _neighbours() -> Neighbours:
    spaces = {name: _site().spaces[name] for name in _models()}
    filters = list(filter(None, request.args.getlist("pos"))), _number("min_frequency", 0, 0, 10**9)
    return find_neighbours(
        spaces, _site().wordnet, [request.args.get("q", "")], _number("k", 12, 1, _MOST_NEIGHBOURS), *filters
    )


def _matches() -> Matches:
    return search(_site().explainer.text, request.args.get("pattern", ""), _number("min_score", 0, 0, 100) or None)


def _first_row() -> int:
    return (_number("page", 1, 1, 10**9) - 1) * _PAGE


def _paging(total: int) -> dict[str, int]:
    return {"total": total, "page": _first_row() // _PAGE + 1, "pages": -(-total // _PAGE)}


def _with_arguments(endpoint: str, **changes: Any) -> str:
    """The address of a page with this request's arguments, less those that `url_for` would take for its own."""
    kept: dict[str, Any] = {
        name: values for name, values in request.args.lists() if not name.startswith("_") and name != "endpoint"
    }
    return url_for(endpoint, **kept | changes)


def _csv(table: pd.DataFrame, name: str) -> Response:
    """With a byte order mark, without which Excel garbles Greek."""
    return Response(
        to_csv(table).encode("utf-8-sig"),
        mimetype="text/csv",
        headers={"Content-Disposition": f"attachment; filename={name}"},
    )
