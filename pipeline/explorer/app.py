"""The web application. Each page is a plain GET, so every state has an address that can be bookmarked."""

from typing import Any

from flask import Flask, Response, render_template
from werkzeug.exceptions import HTTPException, SecurityError

from lemmaspace.pipeline.explorer import arguments
from lemmaspace.pipeline.explorer.drawings import brief
from lemmaspace.pipeline.explorer.site import Site
from lemmaspace.pipeline.explorer.views import comparisons, home, patterns, reasons, sentences, words
from lemmaspace.pipeline.terminal import SAMPLE_NOTE
from lemmaspace.treebanks.queries.grammar import quoted
from lemmaspace.treebanks.queries.lookup import UnknownWord
from lemmaspace.treebanks.support.errors import LemmaspaceError

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def create_app(site: Site) -> Flask:
    app = Flask(__name__)
    # A page elsewhere could otherwise point its own host name at this port and read the corpus.
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], SITE=site)
    for subject in (home, words, reasons, patterns, sentences, comparisons):
        app.register_blueprint(subject.pages)
    app.register_error_handler(LemmaspaceError, _cannot_answer)
    app.register_error_handler(HTTPException, _no_such_page)
    app.after_request(_forbid_other_origins)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(brief=brief, quoted=quoted, commas="{:,}".format, counted=_counted)
    app.jinja_env.globals.update(
        site=site,
        language=site.corpus.language,
        warning=SAMPLE_NOTE if site.corpus.provenance["constructed"] else "",
        arguments=arguments,
        link=arguments.link,
        word_link=arguments.word_link,
        changed=arguments.changed,
    )
    return app


def _counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def _cannot_answer(error: LemmaspaceError) -> tuple[str, int]:
    if not isinstance(error, UnknownWord):
        return render_template("error.html", message=str(error)), 400
    page = render_template("which.html", message=str(error), candidates=error.candidates, ambiguous=error.ambiguous)
    return page, 200 if error.ambiguous else 404


def _no_such_page(error: HTTPException) -> Any:
    if isinstance(error, SecurityError):
        return "This page answers only to 127.0.0.1 and localhost.", 400
    return render_template("error.html", message=error.description), error.code


def _forbid_other_origins(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
