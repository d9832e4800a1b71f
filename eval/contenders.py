"""The spaces in an evaluation: what each is, what it was trained on, and whether they may be compared."""

from collections.abc import Mapping

import pandas as pd

from lemmaspace.embeddings.settings import settings_of
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.behaviour import seed_groups
from lemmaspace.eval.tasks.word_scores import BASELINES
from lemmaspace.treebanks.support.errors import LemmaspaceError

OURS, PUBLISHED, OUTSIDE = "lemmaspace's own", "published recipe", "vectors from elsewhere"
WHOLE_CORPUS, UNKNOWN_TEXTS = "the whole corpus", "unknown texts"
_OUR_MODELS = ("fused", "glossed", "node2vec")


def contenders(spaces: Mapping[str, Space], settings: EvaluationSettings) -> pd.DataFrame:
    """A row for each space. It is an error if they cannot be compared."""
    if not spaces:
        raise LemmaspaceError("There is no space to score.")
    if taken := set(spaces) & set(BASELINES):
        raise LemmaspaceError(f"A space cannot be called {taken.pop()!r}, which is a baseline's name. Rename it.")
    repeats = {name: names[0] for names in seed_groups(spaces) for name in names[1:]}
    table = pd.DataFrame(
        [{"model": name, **_about(space), "repeats": repeats.get(name, "")} for name, space in spaces.items()]
    )
    corpora = table[table["corpus"] != ""].groupby("corpus", sort=False)["model"].agg(", ".join)
    if len(corpora) > 1 and not settings.different_corpora:
        raise LemmaspaceError(
            f"These spaces come from different corpora, or from a corpus before and after it changed: "
            f"{' against '.join(corpora)}. Their scores would compare the corpora as much as the models. "
            "Train them again on one corpus, or set different_corpora=true to score them with no winner."
        )
    return table


def _about(space: Space) -> dict[str, object]:
    settings, corpus = settings_of(space.info), space.provenance
    if settings is None or "fingerprint" not in corpus:
        return {"kind": "", "origin": OUTSIDE, "uses_dictionary": False, "corpus": "", "trained_on": UNKNOWN_TEXTS}
    part = "the texts that have trees" if settings.syntactic else "a part of the corpus"
    unselected = part if "documents" in corpus else WHOLE_CORPUS
    return {
        "kind": space.info["model"],
        "origin": OURS if space.info["model"] in _OUR_MODELS else PUBLISHED,
        "uses_dictionary": settings.uses_dictionary,
        "corpus": corpus["fingerprint"],
        "trained_on": " ".join(corpus.get("selection") or settings.as_words) or unselected,
    }
