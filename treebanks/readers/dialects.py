"""Where AGDT and PROIEL XML keep tokens, citations and metadata."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from lemmaspace.treebanks.corpus.documents import Document, identify, papyrus, year
from lemmaspace.treebanks.readers.attributes import attributes_of
from lemmaspace.treebanks.readers.passages import passage_of_subdoc, passage_of_urn, passage_of_word
from lemmaspace.treebanks.readers.works import known_work

Attributes = dict[str, str]


class Dialect(Protocol):
    scheme: str
    token_element: str
    sentence_attributes: tuple[str, ...]

    def element(self, name: str, attributes: Attributes) -> None:
        """Take note of the start of an element that may carry metadata."""

    def text(self, name: str, text: str) -> None:
        """Take note of the text of an `author` or `title`."""

    def cite(self, sentence: Sequence[str | None], citation: str, first_tag: bytes) -> tuple[Document, str]:
        """A sentence's document and passage, from its `sentence_attributes`, first `citation` and first token's tag."""

    def attribute_names(self, first_token: Attributes) -> Mapping[str, tuple[str, ...]]:
        """For each token column and for `citation`, the attributes to look for, best first."""


class Agdt:
    """Perseus, Gorman, Pedalion, GLAUx, PapyGreek, and whatever Arethusa saves."""

    scheme = "agdt"
    token_element = "word"
    sentence_attributes: tuple[str, ...] = ("document_id", "Author", "subdoc")

    def __init__(self) -> None:
        self._file = Document()
        self._header: dict[str, str] = {}
        self._documents: dict[tuple[str, str], Document] = {}
        self._misnamed: Document | None = None
        self._last_subdoc = ""

    def element(self, name: str, attributes: Attributes) -> None:
        if name == "treebank":
            language = attributes.get("xml:lang") or attributes.get("lang", "")
            self._file = identify(attributes.get("cts", ""))._replace(language=language)
            self._misnamed = known_work("cts", attributes.get("cts", ""))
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

    def cite(self, sentence: Sequence[str | None], citation: str, first_tag: bytes) -> tuple[Document, str]:
        document_id, author, subdoc = sentence
        key = document_id or "", author or ""
        if key not in self._documents:
            self._documents[key] = self._document(*key)._replace(language=self._file.language)
        passage = self._last_subdoc = passage_of_subdoc(subdoc or "", self._last_subdoc)
        # A word's own citation is the more exact, unless the sentence gives the range that starts there.
        if (cited := passage_of_urn(citation)) and not passage.startswith(f"{cited}-"):
            passage = cited
        if not passage and (b"line" in first_tag or b"div_" in first_tag):
            passage = passage_of_word(attributes_of(first_tag))
        return self._documents[key], passage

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
            "citation": ("cite",),
        }

    def _document(self, document_id: str, author: str) -> Document:
        if known := self._misnamed or known_work("document_id", document_id):
            return known._replace(author=known.author or author)
        among_papyri = document_id.isdecimal() and any(each.work[:2] == "tm" for each in self._documents.values())
        named = papyrus(document_id) if among_papyri else identify(document_id)
        document = named if named.work or (named.name and not self._file.work) else self._file
        return document._replace(
            author=author or self._header.get("author", ""), title=document.title or self._header.get("title", "")
        )


class Proiel:
    scheme = "proiel"
    token_element = "token"
    sentence_attributes: tuple[str, ...] = ()

    def __init__(self) -> None:
        self._source = Document()
        self._in_header = False

    def element(self, name: str, attributes: Attributes) -> None:
        if name == "source":
            source = known_work("proiel", attributes.get("id", "")) or Document(name=attributes.get("id", ""))
            self._source = source._replace(language=attributes.get("language", ""))
        if name in ("source", "div"):
            self._in_header = name == "source"

    def text(self, name: str, text: str) -> None:
        if self._in_header and not getattr(self._source, name):
            source = self._source
            self._source = source._replace(author=text) if name == "author" else source._replace(title=text)

    def cite(self, sentence: Sequence[str | None], citation: str, first_tag: bytes) -> tuple[Document, str]:
        return self._source, citation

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
            "citation": ("citation-part",),
        }


DIALECTS: dict[str, Callable[[], Dialect]] = {"treebank": Agdt, "proiel": Proiel}
"""By the name of the root element."""
