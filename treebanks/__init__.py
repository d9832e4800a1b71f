"""Treebank files to one token table, and the questions that can be asked of it."""

from lemmaspace.treebanks.runtime import lazy_exports

_MODULES = {
    "Corpus": "corpus",
    "LemmaspaceError": "errors",
    "Tagger": "tagging.tagger",
    "UnknownWord": "lookup",
    "lemma_trees": "brackets",
    "normalise_lemma": "normalise",
    "parse": "parsing",
    "search": "patterns",
}
__all__ = list(_MODULES)
__getattr__ = lazy_exports(__name__, _MODULES)
