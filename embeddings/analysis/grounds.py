"""What each model's similarities rest on, and how far its contexts account for them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.definitions import (
    Contexts,
    contexts_for,
    dependency_contexts,
    graph_contexts,
    window_contexts,
)
from lemmaspace.embeddings.contexts.weighting import discounted_ppmi
from lemmaspace.embeddings.models.counts import first_order_weights
from lemmaspace.embeddings.models.fused.examples import WINDOW
from lemmaspace.embeddings.settings import CountSettings, FusedSettings, ModelSettings, Node2vecSettings, settings_of
from lemmaspace.embeddings.space import evidence
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.treebanks.queries.concordance import Text

_OVERLAP = "the overlap of their contexts"
_MEANINGS = {
    evidence.CONTEXTS: "their own contexts",
    evidence.PEERS: "the words that each is most like",
    evidence.FAMILY: "how their families are used (spelling)",
    evidence.GRAMMAR: "constructions, inflections and part of speech",
    evidence.DICTIONARY: "their glosses in the dictionary",
    evidence.CAUTION: "caution about thin evidence",
}


class Grounds(NamedTuple):
    settings: ModelSettings
    contexts: Contexts
    totals: pd.DataFrame | None
    basis: str
    weigh: Callable[[sparse.csr_array, np.ndarray], sparse.csr_array] = discounted_ppmi
    share_of: str = _OVERLAP


def grounds_for(space: Space, text: Text, words: tuple[str, str]) -> Grounds:
    settings, totals = settings_of(space.info) or ModelSettings(min_count=1), space.evidence.context_totals
    spelling = " It also sees spelling, and does not record how much that adds." if settings.sees_spelling else ""
    if isinstance(settings, CountSettings) and settings.contexts != "passage":
        counted = partial(Grounds, settings, contexts_for(settings), totals)
        weigh = partial(first_order_weights, settings=settings)
        if settings.order == 1 and settings.reduction == "none":
            return counted("These contexts are the model's dimensions.", weigh, "the similarity")
        return counted("The model is built from these contexts, and from others that are like them.", weigh)
    if isinstance(settings, Node2vecSettings):
        basis = "These are their neighbours in the supergraph that the walks run on."
        return Grounds(settings, graph_contexts(settings.reconnect), totals, basis)
    if isinstance(settings, FusedSettings):
        beyond = spelling if space.evidence.parts is None else " It also likens contexts that are not the very same."
        if all(_mostly_in_trees(text, word) for word in words):
            basis = f"The model learns most from these contexts in the trees.{beyond}"
            return Grounds(settings, dependency_contexts("all"), totals, basis)
        basis = f"Trees are lacking for these words, so the model learns most from the words nearby.{beyond}"
        return Grounds(settings, window_contexts(WINDOW), None, basis)
    basis = f"The model's dimensions have no names; these are the words nearby.{spelling}"
    return Grounds(settings, window_contexts(getattr(settings, "window", 5)), None, basis)


def kinds_of_evidence(space: Space, words: tuple[str, str]) -> pd.DataFrame:
    added = {} if space.evidence.parts is None else space.evidence.contributions(space.matrix, *space.rows(words))
    meanings = dict(_MEANINGS)
    if unglossed := [word for word in words if word not in space.words.glosses]:
        meanings[evidence.DICTIONARY] += f" (guessed from similar words for {' and '.join(unglossed)})"
    rows = [(kind, meanings[kind], value) for kind, value in added.items() if value]
    return pd.DataFrame(rows, columns=["kind", "meaning", "adds"])


def _mostly_in_trees(text: Text, lemma: str) -> bool:
    has_trees = text.corpus.documents["has_trees"].to_numpy()
    return bool(has_trees.all() or has_trees[text.document_of(text.within(text.part.tokens_of(lemma)))].mean() >= 0.5)
