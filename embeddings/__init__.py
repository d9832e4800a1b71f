"""A corpus to word spaces, and the questions that can be asked of them."""

from lemmaspace.treebanks.runtime import lazy_exports

_MODULES = {
    "Explainer": "explanation",
    "Space": "space",
    "Supergraph": "supergraph",
    "embed_graph": "training",
    "from_keyed_vectors": "interchange",
    "read_vectors": "interchange",
    "to_keyed_vectors": "interchange",
    "train": "training",
    "write_projector": "interchange",
    "write_word2vec": "interchange",
}
__all__ = list(_MODULES)
__getattr__ = lazy_exports(__name__, _MODULES)
