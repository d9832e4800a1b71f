"""Gold standards, and scores against them as DataFrames."""

from lemmaspace.treebanks.runtime import lazy_exports

_MODULES = {
    "Evaluation": "evaluation",
    "Relations": "relations",
    "evaluate": "evaluation",
    "evaluate_tagger": "tagging",
    "read_gold": "gold_files",
}
__all__ = list(_MODULES)
__getattr__ = lazy_exports(__name__, _MODULES)
