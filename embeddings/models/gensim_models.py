"""The models that gensim trains: word2vec and fastText on lemma sequences, and the `node2vec` package."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from gensim.models import FastText, Word2Vec
from gensim.models.word2vec import MAX_WORDS_IN_BATCH
from scipy import sparse

from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.settings import GensimSettings, Node2vecSettings, SkipGramSettings
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, available_cores

_SUBWORD_BUCKETS = 500_000


class _Sentences:
    """Lemma sequences, read again for each epoch."""

    def __init__(self, vocabulary: Vocabulary, epochs: int, progress: Progress) -> None:
        self._vocabulary, self._progress = vocabulary, progress
        self._parts_read, self._parts = 0, len(vocabulary.corpus.part_names) * (epochs + 1)

    def __iter__(self) -> Iterator[list[str]]:
        names = self._vocabulary.table["lemma"].to_numpy(object)
        for part in self._vocabulary.corpus.parts():
            rows = self._vocabulary.rows(part)
            words = names[rows[rows >= 0]].tolist()
            bounds = np.searchsorted(np.flatnonzero(rows >= 0), part.starts).tolist()
            for start, end in pairwise(bounds):
                for at in range(start, end, MAX_WORDS_IN_BATCH):  # gensim would cut off the rest.
                    yield words[at : min(at + MAX_WORDS_IN_BATCH, end)]
            self._parts_read += 1
            self._progress(self._parts_read, self._parts)


def sequence_vectors(vocabulary: Vocabulary, settings: GensimSettings, progress: Progress) -> np.ndarray:
    options = _options(settings) | {
        "vector_size": settings.dimensions,
        "workers": settings.workers or available_cores(),
        "sg": int(not settings.cbow),
        "alpha": settings.learning_rate,
        "sample": settings.subsample,
    }
    sentences = _Sentences(vocabulary, settings.epochs, progress)
    model = (
        FastText(sentences, bucket=_SUBWORD_BUCKETS, **options) if settings.subwords else Word2Vec(sentences, **options)
    )
    vectors = np.asarray(model.wv[vocabulary.table["lemma"].tolist()])
    # On a small corpus all vectors lean one way, and rare words most, which makes these each other's neighbours.
    return vectors - vectors.mean(axis=0) if settings.centre else vectors


def reference_vectors(adjacency: sparse.csr_array, settings: Node2vecSettings) -> np.ndarray:
    """The `node2vec` package, on one thread so that it repeats. It needs memory for every pair of adjacent edges."""
    import networkx as nx

    try:
        from node2vec import Node2Vec
    except ImportError:
        raise LemmaspaceError(
            "The engine `reference` needs the node2vec package: pip install '.[reference]', in an "
            "environment of its own."
        ) from None
    directed = (adjacency != adjacency.T).nnz > 0
    graph = nx.from_scipy_sparse_array(adjacency, create_using=nx.DiGraph if directed else nx.Graph)
    graph.remove_nodes_from(list(nx.isolates(graph)))
    walks = {"walk_length": settings.walk_length, "num_walks": settings.num_walks, "p": settings.p, "q": settings.q}
    model = Node2Vec(graph, settings.dimensions, workers=1, quiet=True, seed=settings.seed, **walks).fit(
        **_options(settings)
    )
    vectors = np.zeros((adjacency.shape[0], settings.dimensions), np.float32)
    vectors[[int(key) for key in model.wv.index_to_key]] = model.wv.vectors
    return vectors


def _options(settings: SkipGramSettings) -> dict[str, Any]:
    shared = settings.model_dump(include={"window", "negative", "epochs", "seed"})
    return {**shared, "sg": 1, "min_count": 1}
