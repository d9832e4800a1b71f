"""A lemma's page: its neighbours if it has a vector, and in any case its sketch and passages."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from flask import Blueprint, Response, g, jsonify, render_template, request

from lemmaspace.embeddings.analysis.corner import graph_corner
from lemmaspace.embeddings.analysis.frames import verb_frames
from lemmaspace.embeddings.analysis.sketches import word_sketch
from lemmaspace.embeddings.space.lists import TRUST_MEANS
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.pipeline.explorer import drawings
from lemmaspace.pipeline.explorer.arguments import chosen_models, chosen_text, download, number, values
from lemmaspace.pipeline.explorer.site import Model, current_site
from lemmaspace.pipeline.explorer.views import home
from lemmaspace.pipeline.queries import first_reading, rarity_note, with_relations
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.lookup import Match, UnknownWord
from lemmaspace.treebanks.queries.match_counts import count_matches
from lemmaspace.treebanks.support.errors import LemmaspaceError

_MOST_NEIGHBOURS, _PASSAGES, _IN_CORNER = 100, 6, 12
_MOST_TOKENS_AT_ONCE = 2_000
"""A commoner word's sketch and frames are fetched after the rest of its page, as every word's corner is."""
_LEAST_FRAME_SHARE = 0.02
"""Rarer frames are mostly slips of annotation."""

pages = Blueprint("words", __name__)
_threads = ThreadPoolExecutor(3)


class Column(NamedTuple):
    model: Model
    table: pd.DataFrame | None
    note: str


@pages.get("/")
def word() -> str:
    if not values("q"):
        return home.page()
    site, match, text = current_site(), typed_word("q"), chosen_text()
    searches = _columns(match.lemma)
    usage = _usage(text, match.lemma)
    columns = list(searches)
    shared_note = columns[0].note if len({column.note for column in columns}) == 1 else ""
    mapped = next((column for column in columns if column.table is not None), None)
    return render_template(
        "word.html",
        match=match,
        lemma=match.lemma,
        text=text,
        notes=list(filter(None, [site.corpus.words.homograph_note(match.lemma), shared_note, *text.corpus.left_out])),
        columns=columns if mapped or not shared_note else [],
        trust_means=TRUST_MEANS,
        mapped=mapped,
        map=mapped and drawings.neighbourhood(mapped.model.space, match.lemma, mapped.table, site.gloss),
        **usage,
    )


@pages.get("/<any(sketch, frames, corner):name>")
def section(name: str) -> str:
    lemma, text = typed_word("q").lemma, chosen_text()
    if lemma not in text.corpus.unselected.lemma_numbers:
        raise UnknownWord(f"{lemma} does not occur in this corpus.")
    return render_template("section.html", name=name, lemma=lemma, content=_section(name, text.corpus, lemma))


@pages.get("/neighbours.csv")
def neighbours_csv() -> Response:
    lemma = typed_word("q").lemma
    columns = list(_columns(lemma))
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
    lexicons = [lexicon, *(model.space.lexicon for model in models if not _is_of_this_corpus(model))]
    lexicons.sort(key=lambda each: each.exact(typed) is None)
    return (lexicons[0].exact(typed) if values("exact") else None) or first_reading(lexicons, typed)


def _is_of_this_corpus(model: Model) -> bool:
    return model.space.provenance.get("fingerprint") == current_site().corpus.provenance["fingerprint"]


def _columns(lemma: str) -> Iterator[Column]:
    """The searches start at once, in other threads, so the caller can do the rest of the page meanwhile."""
    k, least = number("k", 12, 1, _MOST_NEIGHBOURS), number("min_frequency", 0, 0, 10**9)
    filters = {"k": k, "pos": values("pos"), "min_frequency": least, "hide_family": bool(values("hide_family"))}
    return _threads.map(partial(_column, lemma, filters, current_site().wordnet), chosen_models())


def _column(lemma: str, filters: dict[str, Any], wordnet: Wordnet | None, model: Model) -> Column:
    """A model with nothing to list keeps its column, and says why."""
    space = model.space
    if reason := space.why_no_neighbours(lemma):
        return Column(model, None, reason)
    try:
        table = space.thesaurus([lemma], **filters)
    except LemmaspaceError as error:
        return Column(model, None, str(error))
    if table.empty:
        return Column(model, None, "No word that passes the filters shares a context with this one.")
    return Column(model, with_relations(table.assign(model=model.name), wordnet), rarity_note(space, lemma))


def _usage(text: Text, lemma: str) -> dict[str, Any]:
    """All that needs no model. The passages are taken evenly from the first token to the last."""
    site, tokens = current_site(), text.within(text.part.tokens_of(lemma))
    row = site.corpus.lemma_numbers.get(lemma)
    pos = "" if row is None else site.corpus.lemmas["pos"].iloc[row]
    sections = _sections_for(pos, text, tokens)
    at_once = {"sketch", "frames"} & set(sections) if len(tokens) <= _MOST_TOKENS_AT_ONCE else set()
    shown = tokens[np.linspace(0, len(tokens) - 1, min(_PASSAGES, len(tokens)), dtype=int), None]
    return {
        "pos": pos,
        "times": len(tokens),
        "sections": sections,
        "ready": {name: _section(name, text.corpus, lemma) for name in at_once},
        "passages": list({passage.sentence: passage for passage in map(text.passage, shown)}.values()),
        "centuries": count_matches(text, tokens[:, None], ["1"], ["century"], None) if site.has_dates else None,
    }


def _sections_for(pos: str, text: Text, tokens: np.ndarray) -> list[str]:
    if not text.corpus.documents["has_trees"].to_numpy()[text.document_of(tokens)].any():
        return ["sketch"] if len(tokens) else []
    return ["frames", "sketch", "corner"] if pos in ("VERB", "AUX") else ["sketch", "corner"]


@lru_cache(maxsize=32)
def _section(name: str, corpus: Corpus, lemma: str) -> Any:
    text = Text(corpus)
    if name == "sketch":
        return word_sketch(text, lemma, examples=0)
    if name == "corner":
        return drawings.graph(*graph_corner(text, lemma, _IN_CORNER), current_site().gloss)
    frames = verb_frames(text, lemma, limit=6, fillers=4)
    return frames[(frames["share"] >= _LEAST_FRAME_SHARE) | ~frames["voice"].duplicated()]
