"""What is particular to Greek, to Latin and to any other language."""

from lemmaspace.treebanks.languages.language import Language, language_of

__all__ = ["Language", "language_of"]
