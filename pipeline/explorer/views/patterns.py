"""Searching by pattern: the passages that match, and counts of them."""

from typing import Any

import pandas as pd
from flask import Blueprint, Response, render_template, request

from lemmaspace.pipeline.explorer.arguments import PAGE_LENGTH, Paging, changed, chosen_text, download, number, values
from lemmaspace.pipeline.explorer.site import Site, current_site
from lemmaspace.pipeline.explorer.views.home import example_words
from lemmaspace.treebanks.queries.grammar import quoted
from lemmaspace.treebanks.queries.keys import features_of
from lemmaspace.treebanks.queries.pattern_errors import PatternError
from lemmaspace.treebanks.queries.patterns import Matches, search
from lemmaspace.treebanks.support.errors import LemmaspaceError

_MOST_CSV_LINES, _MOST_COUNTED_ROWS = 100_000, 10_000
_USUAL_FEATURES = ("Case", "Number", "Tense", "Voice", "Mood", "VerbForm")
_NUMBERS = ("count", "words", "per_10000")

pages = Blueprint("patterns", __name__)


@pages.get("/search")
def pattern() -> tuple[str, int]:
    """A fault is shown under the pattern, which stays in its box to be mended."""
    if not values("pattern"):
        return render_template("search.html", examples=_examples(current_site())), 200
    try:
        matches = _matches()
        shown = _counts(matches) if _is_counted() else _passages(matches)
    except LemmaspaceError as error:
        fault = error if isinstance(error, PatternError) else None
        return render_template("search.html", message=fault.reason if fault else str(error), fault=fault), 400
    page = render_template("search.html", matches=matches, keys=_keys(matches), lemmas=_lemmas(matches), **shown)
    return page, 200


@pages.get("/search.csv")
def pattern_csv() -> Response:
    matches = _matches()
    about = request.args["pattern"], *matches.text.corpus.selection, *values("only")
    if _is_counted():
        return download(_table(matches), *about, "counts")
    if len(matches) > _MOST_CSV_LINES:
        raise LemmaspaceError(
            f"That is more than {_MOST_CSV_LINES:,} lines. `lemmaspace search PATTERN --csv` writes them all."
        )
    return download(matches.concordance(), *about, "concordance")


def _matches() -> Matches:
    matches = search(chosen_text(), request.args.get("pattern", ""), number("min_score", 0, 0, 100) or None)
    for key, _, value in (each.partition("=") for each in values("only")):
        matches = matches.having(key, value)
    return matches


def _is_counted() -> bool:
    return bool(values("by")) or request.args.get("view") == "frequencies"


def _table(matches: Matches, limit: int | None = None) -> pd.DataFrame:
    return matches.counts(values("by") or "lemma", limit)


def _counts(matches: Matches) -> dict[str, Any]:
    table = _table(matches, _MOST_COUNTED_ROWS)
    paging = Paging.over(len(table))
    keys = [name for name in table.columns if name not in _NUMBERS and not name.endswith("gloss")]
    rows = table.iloc[paging.rows].to_dict("records")
    for row in rows:
        row["link"] = changed(by=None, view=None, only=[*values("only"), *(f"{key}={row[key]}" for key in keys)])
    return {
        "counted_by": keys,
        "rows": rows,
        "highest": table["per_10000"].max(),
        "cut_at": _MOST_COUNTED_ROWS if len(table) == _MOST_COUNTED_ROWS else None,
        "paging": paging,
        "can_download": True,
    }


def _passages(matches: Matches) -> dict[str, Any]:
    """A row of adjacent words lines up in a column. The words of a tree are scattered, and need their sentence."""
    paging = Paging.over(len(matches) if matches.adjacent else matches.sentences)
    if matches.adjacent:
        passages = list(map(matches.text.passage, matches.rows[paging.rows]))
    else:
        passages = matches.passages(PAGE_LENGTH, paging.offset)
    return {"passages": passages, "paging": paging, "can_download": len(matches) <= _MOST_CSV_LINES}


def _keys(matches: Matches) -> dict[str, dict[str, str]]:
    """What can be counted by, in groups: each key with its name in the menu."""
    site, features = current_site(), features_of(matches.text.part)
    texts = {key: key for key in ("author", "title", "genre", "source") if len(site.choices[key]) > 1}
    groups = {"Texts": texts | {"century": "century"} if site.has_dates else texts}
    keys = {"lemma": "lemma", "form": "form", "pos": "part of speech", "as": "construction", "frame": "frame"}
    keys |= {name: name for name in _USUAL_FEATURES if name in features}
    for name, word in zip(matches.names, matches.words, strict=True):
        groups[f"Word {name}: {word}"] = {f"{name}.{key}": f"{title} of word {name}" for key, title in keys.items()}
    if len(matches.names) > 1:
        groups["All words"] = {"lemma": "lemmas of all words"}
    return groups


def _lemmas(matches: Matches) -> list[str]:
    """The lemmas that every match has in the same place, which are those that the pattern is about."""
    column = matches.text.part.column("lemma")
    codes = [column.codes.take(tokens) for tokens in matches.rows.T if len(tokens)]
    return list(dict.fromkeys(filter(None, (column.values[each[0]] for each in codes if (each == each[0]).all()))))


def _examples(site: Site) -> dict[str, str]:
    """Each pattern with what it finds. A corpus without tags or trees is not offered those that need them."""
    (noun, _, verb), text = example_words(site), chosen_text()
    features, examples = features_of(text.part), {}
    if noun:
        examples[f"lemma={quoted(noun)}"] = f"Every form of {noun}"
        examples[f"lemma={quoted(noun)} ~3 *"] = "The words within three of it"
    if verb:
        examples["ADJ NOUN"] = "An adjective directly before a noun"
    if verb and "Gen" in features.get("Case", ()):
        examples["ADP NOUN|PROPN&Case=Gen"] = "A preposition before a noun or name in the genitive"
    has_trees = text.corpus.documents["has_trees"][text.words_in_documents > 0].any()
    if verb and has_trees and (objects := search(text, "VERB&lemma=* >object NOUN")):
        verb = objects.counts("1.lemma", 1)["1.lemma"].iloc[0]
        examples[f"lemma={quoted(verb)} >object NOUN"] = f"The nouns that {verb} takes as its object"
        examples["VERB >subject NOUN >object (NOUN >adjective *)"] = "A subject, and an object with an adjective"
        examples[f"lemma={quoted(verb)} !>object *"] = f"{verb} without an object"
    return examples
