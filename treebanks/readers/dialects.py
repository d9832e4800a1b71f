"""Where AGDT and PROIEL XML keep tokens, citations and metadata."""

from collections.abc import Callable, Mapping
from typing import Protocol

from lemmaspace.treebanks.corpus.documents import Document, identify, papyrus, year
from lemmaspace.treebanks.schemes.tagsets import Scheme

Attributes = dict[str, str]


class Dialect(Protocol):
    scheme: Scheme
    token_element: str

    def element(self, name: str, attributes: Attributes) -> None:
        """Take note of the start of an element that may carry metadata."""

    def text(self, name: str, text: str) -> None:
        """Take note of the text of an `author` or `title`."""

    def cite(self, sentence: Attributes, first_token: Callable[[], Attributes]) -> tuple[Document, str]:
        """The document of a sentence and its passage."""

    def attribute_names(self, first_token: Attributes) -> Mapping[str, tuple[str, ...]]:
        """For each token column, the attributes to look for, best first."""


class Agdt:
    """Perseus, Gorman, Pedalion, GLAUx, PapyGreek, and whatever Arethusa saves."""

    scheme: Scheme = "agdt"
    token_element = "word"

    def __init__(self) -> None:
        self._file = Document()
        self._header: dict[str, str] = {}
        self._documents: dict[tuple[str, str], Document] = {}

    def element(self, name: str, attributes: Attributes) -> None:
        if name == "treebank":
            language = attributes.get("xml:lang") or attributes.get("lang", "")
            self._file = identify(attributes.get("cts", ""))._replace(language=language)
        elif name == "document_meta":
            number = attributes.get("tm_id", "").strip()
            self._file = (papyrus(number) if number else self._file)._replace(
                title=attributes.get("name", "").removesuffix(".xml"),
                genre=attributes.get("series_type", ""),
                date_from=year(attributes.get("date_not_before")),
                date_to=year(attributes.get("date_not_after")),
                language=self._file.language,
            )

    def text(self, name: str, text: str) -> None:
        self._header.setdefault(name, text)

    def cite(self, sentence: Attributes, first_token: Callable[[], Attributes]) -> tuple[Document, str]:
        key = sentence.get("document_id", ""), sentence.get("Author", "")
        if key not in self._documents:
            named = identify(key[0])
            document = named if named.work or (named.name and not self._file.work) else self._file
            self._documents[key] = document._replace(
                author=key[1] or self._header.get("author", ""),
                title=document.title or self._header.get("title", ""),
                language=self._file.language,
            )
        return self._documents[key], sentence.get("subdoc") or _passage_of_word(first_token())

    def attribute_names(self, first_token: Attributes) -> Mapping[str, tuple[str, ...]]:
        # PapyGreek annotates twice; its regularised layer is the more complete.
        layer = "_reg" if "form_reg" in first_token else "_orig" if "orig_form" in first_token else ""
        return {
            "id": ("id",),
            "form": ("orig_form" if layer == "_orig" else f"form{layer}",),
            "lemma": (f"lemma{layer}",),
            "tag": (f"postag{layer}",),
            "head": (f"head{layer}",),
            "relation": (f"relation{layer}",),
            "artificial": ("artificial", "insertion_id"),
        }


class Proiel:
    scheme: Scheme = "proiel"
    token_element = "token"

    def __init__(self) -> None:
        self._source = Document()
        self._in_header = False

    def element(self, name: str, attributes: Attributes) -> None:
        if name == "source":
            self._source = Document(name=attributes.get("id", ""), language=attributes.get("language", ""))
        if name in ("source", "div"):
            self._in_header = name == "source"

    def text(self, name: str, text: str) -> None:
        if self._in_header:
            source = self._source
            self._source = source._replace(author=text) if name == "author" else source._replace(title=text)

    def cite(self, sentence: Attributes, first_token: Callable[[], Attributes]) -> tuple[Document, str]:
        return self._source, first_token().get("citation-part", "")

    def attribute_names(self, first_token: Attributes) -> Mapping[str, tuple[str, ...]]:
        return {
            "id": ("id",),
            "form": ("form",),
            "lemma": ("lemma",),
            "tag": ("part-of-speech",),
            "morphology": ("morphology",),
            "head": ("head-id",),
            "relation": ("relation",),
            "artificial": ("empty-token-sort",),
            "after": ("presentation-after",),
        }


DIALECTS: dict[str, Callable[[], Dialect]] = {"treebank": Agdt, "proiel": Proiel}
"""By the name of the root element."""


def _passage_of_word(word: Attributes) -> str:
    if line := word.get("line") or word.get("line_n"):
        return f"{word['div_book']}.{line}" if "div_book" in word else line
    divisions = [value for name, value in word.items() if name.startswith("div_")]
    # GLAUx repeats the outer divisions in the inner ones: book 1, chapter 1.2, section 1.2.3.
    if divisions and all(divisions[-1].startswith(outer) for outer in divisions):
        return divisions[-1]
    return ".".join(divisions)
