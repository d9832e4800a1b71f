"""Training any model: a corpus or a graph, and settings, to a space."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from lemmaspace.embeddings.contexts.counting import context_totals
from lemmaspace.embeddings.contexts.definitions import LINKED
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.contexts.weighting import row_of_each_value, with_values
from lemmaspace.embeddings.models.counts import count_vectors
from lemmaspace.embeddings.models.node2vec.supergraph import Supergraph
from lemmaspace.embeddings.settings import (
    CountSettings,
    FusedSettings,
    GensimSettings,
    GlossedSettings,
    GraphSettings,
    ModelSettings,
    Node2vecSettings,
    effective,
    model_settings,
)
from lemmaspace.embeddings.space.evidence import Evidence
from lemmaspace.embeddings.space.linear import Matrix, one_blas_thread
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.corpus.word_tables import WordTables
from lemmaspace.treebanks.languages.glossary import Glossary
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress

if TYPE_CHECKING:
    import networkx as nx


def train(
    model: str, corpus: Corpus, *, progress: Progress = no_progress, base: Space | None = None, **changes: Any
) -> Space:
    """The space of a named model, such as `train("bow1", corpus, window=3)`.

    `base` is a `fused` space. It saves `glossed` from training that again, if its texts and settings are the same.
    """
    settings = model_settings(model, changes)
    vocabulary = Vocabulary.of(corpus, settings, settings.syntactic)
    info: dict[str, Any] = {"model": model, "settings": settings.model_dump(), "corpus": vocabulary.corpus.provenance}
    if settings.syntactic and not corpus.documents["has_trees"].all():
        info["trees_only"] = True
    words = _with_dictionary(corpus, settings) if isinstance(settings, GlossedSettings) else corpus.words
    with one_blas_thread():
        if isinstance(settings, GlossedSettings):
            matrix, evidence = _glossed(vocabulary, words, settings, base, progress)
        else:
            matrix, evidence = _vectors(vocabulary, settings, progress)
    space = Space(vocabulary.table, matrix, info, words, evidence)
    if not space.has_vector.any():
        raise LemmaspaceError(
            f"{model} found no context for any word, so every vector is zero. "
            "The corpus is too small for its cutoff or min_count, or has no trees."
        )
    return space


def embed_graph(graph: nx.Graph | Supergraph, *, progress: Progress = no_progress, **changes: Any) -> Space:
    """node2vec on any networkx graph, or a supergraph. Weights are taken as they are."""
    settings = effective(Node2vecSettings.checked(changes), changes)
    if ignored := [key for key in changes if getattr(GraphSettings(), key, changes[key]) != changes[key]]:
        raise LemmaspaceError(
            f"Setting {ignored[0]} does nothing to a finished graph. Give it to Supergraph.from_corpus."
        )
    supergraph = graph if isinstance(graph, Supergraph) else Supergraph.from_networkx(graph)
    info = {"model": "node2vec", "settings": settings.model_dump()}
    return Space(supergraph.nodes, _node_vectors(supergraph, settings, progress), info)


def _vectors(vocabulary: Vocabulary, settings: ModelSettings, progress: Progress) -> tuple[Matrix, Evidence]:
    # Numba and gensim take long to import, so only the models that need them do.
    match settings:
        case CountSettings():
            return count_vectors(vocabulary, settings, progress)
        case Node2vecSettings():
            graph, words = Supergraph.of(vocabulary, settings), len(vocabulary)
            return _node_vectors(graph, settings, progress)[:words], Evidence(_link_totals(graph, words))
        case FusedSettings():
            from lemmaspace.embeddings.models.fused.model import fused_vectors

            return fused_vectors(vocabulary, settings, progress)
        case GensimSettings():
            from lemmaspace.embeddings.models.gensim_models import sequence_vectors

            return sequence_vectors(vocabulary, settings, progress), Evidence()
    raise TypeError(settings)


def _with_dictionary(corpus: Corpus, settings: GlossedSettings) -> WordTables:
    if settings.dictionary is None:
        return corpus.words
    glosses = Glossary.read(settings.dictionary, corpus.language).of(corpus.unselected.lemmas["lemma"].tolist())
    return corpus.words.with_glosses(glosses)


def _glossed(
    vocabulary: Vocabulary, words: WordTables, settings: GlossedSettings, base: Space | None, progress: Progress
) -> tuple[Matrix, Evidence]:
    from lemmaspace.embeddings.models.glossed.model import GlossWeights, combine, meanings

    glosses = [words.glosses.get(lemma, "") for lemma in vocabulary.table["lemma"].tolist()]
    if not any(glosses):
        raise LemmaspaceError(
            "glossed needs a dictionary, and no word has a gloss. "
            "Set dictionary to a table of lemma and gloss, or parse the corpus with --dictionary."
        )
    meaning = meanings(glosses, vocabulary.table, settings)
    shared = settings.model_dump(include=set(FusedSettings.model_fields))
    wanted = {"model": "fused", "settings": shared, "corpus": vocabulary.corpus.provenance}
    if base is None or base.evidence.parts is None or any(base.info.get(key) != wanted[key] for key in wanted):
        base = train("fused", vocabulary.corpus, progress=progress, **shared)
    return combine(base, glosses, meaning, GlossWeights(), settings.seed)


def _link_totals(graph: Supergraph, words: int) -> pd.DataFrame:
    """How often each word is a context in the graph, which it is at both ends of a loop."""
    adjacency = graph.adjacency[:words, :words]
    return context_totals(
        [LINKED], np.zeros(words, int), np.arange(words), adjacency.sum(axis=0) + adjacency.diagonal()
    )


def _node_vectors(graph: Supergraph, settings: Node2vecSettings, progress: Progress) -> np.ndarray:
    adjacency = graph.adjacency
    if not settings.weighted:
        adjacency = with_values(adjacency, np.ones(adjacency.nnz))
    elif settings.hub_damping:
        strengths = adjacency.sum(axis=1)[row_of_each_value(adjacency)] * adjacency.sum(axis=0)[adjacency.indices]
        adjacency = with_values(adjacency, adjacency.data / strengths**settings.hub_damping)
    if settings.engine == "reference":
        from lemmaspace.embeddings.models.gensim_models import reference_vectors

        vectors = reference_vectors(adjacency, settings)
    else:
        from lemmaspace.embeddings.models.node2vec.schedule import skipgram_on_walks

        vectors = skipgram_on_walks(adjacency, settings, progress)
    if settings.centre:
        present = vectors.any(axis=1)
        vectors[present] -= vectors[present].mean(axis=0)
    return vectors
