"""Reading a page's address, and writing the addresses that it links to."""

import re
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import urlencode

import pandas as pd
from flask import Response, abort, g, request, send_file

from lemmaspace.pipeline.explorer.site import Model, current_site
from lemmaspace.treebanks.corpus.selection import Selection
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.tables import to_csv

TEXT_FILTERS = tuple(Selection.model_fields)
NEIGHBOUR_FILTERS = ("model", "pos", "min_frequency", "k", "hide_family")
FILTERS = (*NEIGHBOUR_FILTERS, *TEXT_FILTERS, "all_texts")
"""These follow the reader from page to page."""
PAGE_LENGTH = 50
_LONGEST_FILE_NAME = 100


class Paging(NamedTuple):
    page: int
    pages: int

    @classmethod
    def over(cls, rows: int) -> "Paging":
        """A page beyond the last is the last."""
        pages = max(-(-rows // PAGE_LENGTH), 1)
        return cls(min(number("page", 1, 1, 10**9), pages), pages)

    @property
    def offset(self) -> int:
        return (self.page - 1) * PAGE_LENGTH

    @property
    def rows(self) -> slice:
        return slice(self.offset, self.offset + PAGE_LENGTH)


def values(name: str) -> list[str]:
    """A form sends its empty fields too, which count for nothing."""
    return list(dict.fromkeys(filter(None, map(str.strip, request.args.getlist(name)))))


def number(name: str, default: int, least: int, most: int) -> int:
    text = request.args.get(name, "").strip() or str(default)
    if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
        raise LemmaspaceError(f"{name} must be a whole number from {least} to {most:,}.")
    return int(text)


def chosen_models(argument: str = "model") -> list[Model]:
    site = current_site()
    names = values(argument) or values("model") or site.shown
    if missing := [name for name in names if name not in site.models]:
        abort(404, f"There is no model {missing[0]} here. Choose from: {', '.join(site.models)}.")
    return [site.models[name] for name in names]


def selection(prefix: str = "") -> dict[str, Any]:
    keys: dict[str, Any] = {key: given for key in TEXT_FILTERS if (given := values(prefix + key))}
    return keys | {"date": keys["date"][0]} if "date" in keys else keys


def own_texts() -> Corpus:
    """The texts that the first model was trained on, unless the reader has asked for all."""
    site = current_site()
    return (not values("all_texts") and site.trained_on[chosen_models()[0].name]) or site.corpus


def chosen_text() -> Text:
    return Text(own_texts().select(**selection()))


def filters() -> dict[str, list[str]]:
    if "filters" not in g:
        g.filters = {name: given for name in FILTERS if (given := values(name))}
    return dict(g.filters)


def link(path: str, **arguments: Any) -> str:
    """The address of a page, with the filters that are in force. An argument of None is left out."""
    given = {name: value for name, value in (filters() | arguments).items() if value is not None}
    query = urlencode({name: given[name] for name in (*arguments, *given) if name in given}, doseq=True)
    return f"{path}?{query}" if query else path


def word_link(lemma: str, path: str = "/") -> str:
    """`exact` spares the lemma the guessing that a typed word gets, which may prefer a commoner one."""
    return link(path, q=lemma, exact=1)


def changed(path: str | None = None, /, **changes: Any) -> str:
    """This page's address with some arguments changed, and back at its first page."""
    query = {name: values(name) for name in request.args if name != "page"} | changes
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path or request.path}?{urlencode(given, doseq=True)}".rstrip("?")


def without(*names: str) -> str:
    return changed(**dict.fromkeys(names))


def download(table: pd.DataFrame, *about: str) -> Response:
    """Named for the corpus and what was asked, and with a byte order mark, without which Excel garbles Greek."""
    *asked, kind = about
    name = re.sub(r"\W+", "-", " ".join([current_site().name, *asked]))[:_LONGEST_FILE_NAME].strip("-")
    content = BytesIO(to_csv(table).encode("utf-8-sig"))
    return send_file(content, "text/csv", as_attachment=True, download_name=f"{name}-{kind}.csv")
