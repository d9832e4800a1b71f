"""The first page, which shows what can be asked, and the files that belong to no subject."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, render_template, send_file

from lemmaspace.pipeline.explorer.site import Site, current_site
from lemmaspace.treebanks.languages import language_of

_REPORT_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"

pages = Blueprint("home", __name__)


class Examples(NamedTuple):
    """Each is "" if the corpus has no such word."""

    noun: str
    neighbour: str
    verb: str


@lru_cache(maxsize=1)
def example_words(site: Site) -> Examples:
    """Words that are frequent enough to have good answers, and not so frequent that they mean everything."""
    space, lemmas = site.models[site.shown[0]].space, site.corpus.lemmas
    content = lemmas[~lemmas["stop"]].head(400)
    nouns, verbs = (content["lemma"][content["pos"].isin(tags)].tolist() for tags in (["NOUN", ""], ["VERB"]))
    liked = [*language_of(site.corpus.language).typing_examples[:1], *nouns[len(nouns) // 8 :], *content["lemma"]]
    noun = next((each for each in liked if each in space and not space.why_no_neighbours(each)), "")
    neighbours = space.neighbours(noun, 1)["lemma"].tolist() if noun else []
    return Examples(noun, "".join(neighbours), verbs[len(verbs) // 12] if verbs else "")


def page() -> str:
    site = current_site()
    spellings = language_of(site.corpus.language).typing_examples
    found = example_words(site)
    return render_template(
        "home.html",
        examples=found,
        spellings=spellings[1:] if found.noun in spellings else (),
        english=_english_for(site, found.noun),
    )


def _english_for(site: Site, lemma: str) -> str:
    """A word of the lemma's gloss that leads back to it."""
    words = site.corpus.words.glosses.get(lemma, "").replace(";", ",").split(",")[0].split()[-1:]
    leads_back = words and lemma in [match.lemma for match in site.corpus.lexicon.glossed_as(words[0])]
    return words[0] if leads_back else ""


@pages.get("/report")
def report() -> Response:
    path = current_site().report
    if path is None or not path.is_file():
        abort(404, "There is no report for these spaces yet. `lemmaspace run` makes one.")
    response = send_file(path.resolve())
    response.headers["Content-Security-Policy"] = _REPORT_POLICY
    return response


@pages.get("/font")
def last_resort_font() -> Response:
    """A browser asks for it only if no system font of the style sheet has some letter."""
    import matplotlib

    return send_file(Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf"), "font/ttf", max_age=86400)
