"""Two subcorpora side by side: the words that they use most differently, and the evidence for one."""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING, Any

from flask import Blueprint, Response, render_template, request

from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.pipeline.explorer.arguments import Paging, download, selection, values
from lemmaspace.pipeline.explorer.site import Site, current_site
from lemmaspace.pipeline.explorer.views.words import typed_word
from lemmaspace.treebanks.corpus.subcorpora import middle_years
from lemmaspace.treebanks.queries.lookup import Match
from lemmaspace.treebanks.support.errors import LemmaspaceError

if TYPE_CHECKING:
    from lemmaspace.embeddings.analysis.comparison.comparing import Comparison

_SIDES = ("first", "second")
_COMPARISONS_KEPT = 2
_one_at_a_time = Lock()

pages = Blueprint("comparisons", __name__)


@pages.get("/compare")
def comparison() -> tuple[str, int]:
    """A new comparison takes seconds, so the page comes at once and then fetches itself with `wait`."""
    site, sides = current_site(), _sides()
    if not any(sides):
        return render_template("compare.html", suggested=_suggested(site)), 200
    if not all(sides):
        return render_template("compare.html", message="Choose the texts of both sides."), 400
    match = typed_word("word") if values("word") else None
    if _key() not in site.comparisons and not values("wait"):
        return render_template("compare.html", waiting=True), 200
    try:
        found = _comparison()
    except LemmaspaceError as error:
        return render_template("compare.html", message=str(error)), 400
    shown = _evidence(found, match) if match else _ranking(found)
    return render_template("compare.html", found=found, flagged_under=FALSE_DISCOVERY_RATE, **shown), 200


@pages.get("/compare.csv")
def changes_csv() -> Response:
    found = _comparison()
    return download(found.changes, *found.labels, "changes")


def _sides() -> list[dict[str, Any]]:
    return [selection(f"{side}_") for side in _SIDES]


def _key() -> str:
    return repr((_sides(), values("hold")))


def _comparison() -> Comparison:
    from lemmaspace.embeddings.analysis.comparison.comparing import compare

    site, key = current_site(), _key()
    with _one_at_a_time:
        if key not in site.comparisons:
            found = compare(site.corpus, *_sides(), hold=request.args.get("hold") or None)
            found.ranking()  # Only a finished one is kept, since other requests read it without waiting.
            site.comparisons[key] = found
            for old in list(site.comparisons)[:-_COMPARISONS_KEPT]:
                del site.comparisons[old]
        return site.comparisons[key]


def _ranking(found: Comparison) -> dict[str, Any]:
    table = found.ranking(flagged=bool(values("flagged")))
    paging = Paging.over(len(table))
    return {
        "rows": table.iloc[paging.rows].to_dict("records"),
        "paging": paging,
        "ranked": len(found.ranking()),
        "flagged": len(found.ranking(flagged=True)),
        "highest": table["change"].max(),
    }


def _evidence(found: Comparison, match: Match) -> dict[str, Any]:
    named = {"lemma": match.lemma, "reading": match.note(request.args["word"])}
    try:
        word = found.word(match.lemma)
    except LemmaspaceError as error:
        return named | {"lacking": str(error)}
    course = word.course()
    return named | {
        "word": word,
        "neighbours": word.neighbours().to_dict("records"),
        "contexts": word.contexts(8).to_dict("records"),
        "passages": word.passages(),
        "course": course.astype(object).where(course.notna(), None).to_dict("records"),
        "most_frequent": course[["frequency", "frequency_high"]].max().max(),
    }


def _suggested(site: Site) -> dict[str, str]:
    """What the form starts with: the earlier half of the corpus against the later, or else its two chief authors."""
    documents = site.corpus.documents
    by_year = documents["tokens"].groupby(middle_years(documents)).sum()
    if len(by_year) > 1:
        last = int((by_year.cumsum() - by_year.sum() / 2).abs().iloc[:-1].idxmin())
        last = -1 if 0.25 < by_year.loc[:-1].sum() / by_year.sum() < 0.75 else last
        return {"first_date": f"..{last}", "second_date": f"{last + 1 or 1}.."}
    authors = documents[documents["author"] != ""].groupby("author")["tokens"].sum().nlargest(2).index
    return dict(zip(("first_author", "second_author"), authors, strict=True)) if len(authors) == 2 else {}
