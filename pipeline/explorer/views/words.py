"""A lemma's page: its neighbours if it has a vector, and in any case its sketch and passages."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from flask import Blueprint, Response, g, jsonify, render_template, request

from lemmaspace.embeddings.analysis.corner import graph_corner
from lemmaspace.embeddings.analysis.frames import verb_frames
from lemmaspace.embeddings.analysis.sketches import word_sketch
from lemmaspace.embeddings.space.lists import THIN_FREQUENCY, TRUST_MEANS
from lemmaspace.pipeline.explorer import drawings
from lemmaspace.pipeline.explorer.arguments import chosen_models, chosen_text, download, number, values
from lemmaspace.pipeline.explorer.site import Model, current_site
from lemmaspace.pipeline.explorer.views import home
from lemmaspace.pipeline.queries import relations_in
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.lookup import Match, UnknownWord
from lemmaspace.treebanks.queries.match_counts import count_matches
from lemmaspace.treebanks.support.errors import LemmaspaceError

_MOST_NEIGHBOURS, _PASSAGES, _IN_CORNER = 100, 6, 12
_MOST_TOKENS_AT_ONCE = 5_000
"""A commoner word's sketch and frames are fetched after the rest of its page, as every word's corner is."""
_LEAST_FRAME_SHARE = 0.02

pages = Blueprint("words", __name__)


class Column(NamedTuple):
    model: Model
    table: pd.DataFrame | None
    note: str


@pages.get("/")
def word() -> str:
    if not values("q"):
        return home.page()
    site, match, text = current_site(), typed_word("q"), chosen_text()
    lemma, tokens = match.lemma, text.within(text.part.tokens_of(match.lemma))
    columns = [_column(model, lemma) for model in chosen_models()]
    listed = [(column.model, column.table) for column in columns if column.table is not None]
    homographs = site.corpus.words.homograph_note(lemma)
    common = columns[0].note if len({column.note for column in columns}) == 1 else ""
    row = site.corpus.lemma_numbers.get(lemma)
    pos = "" if row is None else site.corpus.lemmas["pos"].iloc[row]
    sections = _sections_for(pos, text, tokens)
    at_once = {"sketch", "frames"} & set(sections) if len(tokens) <= _MOST_TOKENS_AT_ONCE else ()
    spread = np.unique(np.linspace(0, len(tokens) - 1, min(_PASSAGES, len(tokens)), dtype=int))
    return render_template(
        "word.html",
        match=match,
        lemma=lemma,
        pos=pos,
        text=text,
        times=len(tokens),
        notes=list(filter(None, [homographs, common, *text.corpus.left_out])),
        columns=columns if listed or not common else [],
        trust_means=TRUST_MEANS,
        map_model=listed[0][0] if listed else None,
        map=drawings.neighbourhood(listed[0][0].space, lemma, listed[0][1], site.gloss) if listed else None,
        sections=sections,
        ready={name: _SECTIONS[name](text, lemma) for name in at_once},
        passages=list({each.sentence: each for each in map(text.passage, tokens[spread, None])}.values()),
        centuries=count_matches(text, tokens[:, None], ["1"], ["century"], None) if site.has_dates else None,
    )


@pages.get("/<any(sketch, frames, corner):name>")
def section(name: str) -> str:
    lemma, text = typed_word("q").lemma, chosen_text()
    if lemma not in text.corpus.unselected.lemma_numbers:
        raise UnknownWord(f"{lemma} does not occur in this corpus.")
    return render_template("section.html", name=name, lemma=lemma, text=text, content=_SECTIONS[name](text, lemma))


@pages.get("/neighbours.csv")
def neighbours_csv() -> Response:
    lemma = typed_word("q").lemma
    columns = [_column(model, lemma) for model in chosen_models()]
    tables = [column.table for column in columns if column.table is not None]
    if not tables:
        raise LemmaspaceError(columns[0].note)
    return download(pd.concat(tables), lemma, "neighbours")


@pages.get("/complete")
def complete() -> Response:
    matches = current_site().corpus.lexicon.complete(request.args.get("q", ""))
    return jsonify([{"lemma": each.lemma, "gloss": each.gloss, "frequency": int(each.frequency)} for each in matches])


def typed_word(argument: str) -> Match:
    """Any lemma of the corpus, or of vectors that were made from other texts."""
    g.typed_argument, typed, models = argument, request.args.get(argument, ""), chosen_models()
    # A space knows all the lemmas of its corpus, and offers more of them for an English word.
    lexicon = models[0].space.lexicon if _is_of_this_corpus(models[0]) else current_site().corpus.lexicon
    if not lexicon.exact(typed):
        having = (each.space.lexicon for each in models if not _is_of_this_corpus(each) and typed in each.space)
        lexicon = next(having, lexicon)
    return (lexicon.exact(typed) if values("exact") else None) or lexicon.resolve(typed)


def _is_of_this_corpus(model: Model) -> bool:
    return model.space.provenance.get("fingerprint") == current_site().corpus.provenance["fingerprint"]


def _column(model: Model, lemma: str) -> Column:
    """A model with nothing to list keeps its column, and says why."""
    space, k = model.space, number("k", 12, 1, _MOST_NEIGHBOURS)
    least, hide_family = number("min_frequency", 0, 0, 10**9), bool(values("hide_family"))
    if reason := space.why_no_neighbours(lemma):
        return Column(model, None, reason)
    try:
        table = space.thesaurus([lemma], k, pos=values("pos"), min_frequency=least, hide_family=hide_family)
    except LemmaspaceError as error:
        return Column(model, None, str(error))
    if table.empty:
        return Column(model, None, "No word that passes the filters shares a context with this one.")
    table.insert(0, "model", model.name)
    table.insert(table.columns.get_loc("frequency") + 1, "relation", relations_in(current_site().wordnet, table))
    is_thin = 0 < space.vocabulary["frequency"].iloc[space.rows([lemma])[0]] < THIN_FREQUENCY
    return Column(model, table, f"{lemma} is too rare for its neighbours to be trusted." if is_thin else "")


def _sections_for(pos: str, text: Text, tokens: np.ndarray) -> list[str]:
    if not text.corpus.documents["has_trees"].to_numpy()[text.document_of(tokens)].any():
        return ["sketch"] if len(tokens) else []
    return ["frames", "sketch", "corner"] if pos in ("VERB", "AUX") else ["sketch", "corner"]


def _frames(text: Text, lemma: str) -> pd.DataFrame:
    """Rare frames are mostly slips of annotation."""
    frames = verb_frames(text, lemma, limit=6, fillers=4)
    return frames[(frames["share"] >= _LEAST_FRAME_SHARE) | ~frames["voice"].duplicated()]


_SECTIONS: dict[str, Callable[[Text, str], Any]] = {
    "frames": _frames,
    "sketch": lambda text, lemma: word_sketch(text, lemma, examples=0),
    "corner": lambda text, lemma: drawings.graph(*graph_corner(text, lemma, _IN_CORNER), current_site().gloss),
}
