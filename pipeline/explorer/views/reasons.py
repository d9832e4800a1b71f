"""Why two words are close, and the passages behind each reason."""

from flask import Blueprint, render_template, request

from lemmaspace.embeddings.analysis.phrases import describe
from lemmaspace.pipeline.explorer.arguments import Paging, chosen_models
from lemmaspace.pipeline.explorer.site import current_site
from lemmaspace.pipeline.explorer.views.words import typed_word
from lemmaspace.pipeline.queries import word_notes
from lemmaspace.treebanks.support.errors import LemmaspaceError

pages = Blueprint("reasons", __name__)


@pages.get("/explain")
def explain() -> str:
    """Two words that a model cannot compare still get a page, which says why and leads to the other models."""
    model, first, second = chosen_models("in")[0], typed_word("a"), typed_word("b")
    a, b = first.lemma, second.lemma
    found, similarity = None, None
    reason = model.space.why_no_neighbours(a) or model.space.why_no_neighbours(b)
    if not reason:
        try:
            found = current_site().explainer.explain(model.space, a, b)
            similarity = found.similarity
        except LemmaspaceError as error:
            reason, similarity = str(error), model.space.similarities([a, b])[0, 1]
    notes = [*word_notes(request.args["a"], first, model.space), *word_notes(request.args["b"], second, model.space)]
    return render_template(
        "explain.html",
        a=a,
        b=b,
        model=model,
        others=[each for each in chosen_models() if each is not model],
        found=found,
        similarity=similarity,
        notes=list(filter(None, [*notes, reason])),
    )


@pages.get("/concordance")
def concordance() -> str:
    explainer, model = current_site().explainer, chosen_models("in")[0]
    a, b = (typed_word(name).lemma for name in "ab")
    kind, context = (request.args.get(name, "") for name in ("kind", "context"))
    sentences = explainer.passages(model.space, a, b, kind, context)
    if not len(sentences):
        raise LemmaspaceError(f"Neither {a} nor {b} has that context in {model.name}.")
    paging = Paging.over(len(sentences))
    return render_template(
        "concordance.html",
        a=a,
        b=b,
        model=model,
        relation=describe(kind),
        context=context,
        total=len(sentences),
        passages=[explainer.text.passage(tokens) for tokens in sentences[paging.rows]],
        paging=paging,
    )
