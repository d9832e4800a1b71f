"""A sentence in its passage, with its tree."""

from flask import Blueprint, abort, render_template, request

from lemmaspace.pipeline.explorer.site import current_site
from lemmaspace.pipeline.explorer.trees import tree_rows

pages = Blueprint("sentences", __name__)


@pages.get("/sentence/<int:number>")
def sentence(number: int) -> str:
    text = current_site().explainer.text
    if text.row_of_sentence(number) is None:
        abort(404, f"The corpus has no sentence {number}.")
    around = text.surroundings(number, request.args.getlist("mark", int))
    return render_template("sentence.html", around=around, rows=tree_rows(text, around.passage))
