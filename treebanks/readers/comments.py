"""What the comments of a CoNLL file say about each sentence's text and passage."""

import re
from collections.abc import Mapping
from pathlib import Path

from lemmaspace.treebanks.corpus.documents import Document, identify, year
from lemmaspace.treebanks.readers.passages import passage_of_hierarchy
from lemmaspace.treebanks.readers.works import known_work

Comments = Mapping[str, str]

_UD_FILE_NAME = re.compile(r"([a-z]{2,3})_\w+-ud-", re.IGNORECASE)
_UDPIPE_LANGUAGES = {"ancient_greek": "grc", "latin": "lat"}
_WORK_NUMBER = re.compile(r"(?:tlg|phi|pta|stoa)\d{4}[a-z]?\.[a-z]+\d+[a-z]?|tm\d+$")
_IN_MISC = re.compile(r"(?:^|\|)(Ref|CitationHierarchy)=([^|]+)")
_NUMBERED_IN_WORK = re.compile(r"(?:^Latin_.*-|^ittb-\w+-s|\.xml@)(\d+)$")
_FASTI = "phi0959.phi007"
_CHARTER = re.compile(r"document_id='([^']+)'")


class Citations:
    """Follows one file. What a comment says of a document holds until the next `newdoc`."""

    def __init__(self, path: Path, columns: list[str]) -> None:
        named = _UD_FILE_NAME.match(path.name)
        self._lasla = any(name.startswith("LILA:") for name in columns)
        self._path, self._documents = path, 0
        self._document = Document(language="lat" if self._lasla else named[1] if named else "")

    def cite(self, comments: Comments, first_misc: str) -> tuple[Document, str]:
        self._document = _described(self._next_document(comments), comments)
        document = self._document
        if not document.author and (known := self._known_work(comments)):
            document = known._replace(language=document.language, automatic=document.automatic)
        if document.work == _FASTI:  # LASLA counts each of its books once more as a poem.
            first_misc = re.sub(r",Poema_\d+", "", first_misc)
        return document, _passage(comments, first_misc)

    def _next_document(self, comments: Comments) -> Document:
        if "newdoc id" not in comments and "newdoc" not in comments:
            return self._document
        self._documents += 1
        unnamed = f"{self._path.stem} ({self._documents})" if self._documents > 1 else ""
        name = comments.get("newdoc id") or unnamed
        work = _WORK_NUMBER.match(name)
        document = Document(work=work[0]) if work else Document(name=name) if name.isdecimal() else identify(name)
        return document._replace(language=self._document.language)

    def _known_work(self, comments: Comments) -> Document | None:
        sentence = comments.get("sent_id", "").rstrip("0123456789")
        if self._lasla:
            return known_work("lasla", sentence) or _named_by_lasla_file(self._path)
        if "source" in comments:
            return known_work("source", comments["source"])
        if "reference" in comments:
            return known_work("reference", comments["reference"])
        return known_work("udante" if "citation_hierarchy" in comments else "sent_id", sentence)


def _described(document: Document, comments: Comments) -> Document:
    said: dict[str, object] = {
        key: comments[key] for key in ("author", "title", "genre", "language") if key in comments
    }
    if language := _UDPIPE_LANGUAGES.get(comments.get("udpipe_model", "").partition("-")[0]):
        said.setdefault("language", language)
    if comments.get("automatic") == "true" or "udpipe_model" in comments:
        said["automatic"] = True
    if "date" in comments:
        first, dots, last = comments["date"].partition("..")
        said.update(date_from=year(first), date_to=year(last if dots else first))
    return document._replace(**said) if said else document  # type: ignore[arg-type]


def _named_by_lasla_file(path: Path) -> Document | None:
    """They are called Author_TitleOfWork_Abbreviation."""
    parts = path.stem.split("_")
    if len(parts) != 3:
        return None
    title = re.sub(r"(?<=.)(?=[A-Z])", " ", parts[1].removeprefix(parts[0]) or parts[1])
    return Document(name=title, author=parts[0], title=title)


def _passage(comments: Comments, first_misc: str) -> str:
    if "passage" in comments:
        return comments["passage"]
    if found := _IN_MISC.search(first_misc):
        return found[2].replace("_", " ") if found[1] == "Ref" else passage_of_hierarchy(found[2])
    if "citation_hierarchy" in comments:
        return passage_of_hierarchy(comments["citation_hierarchy"])
    reference = comments.get("reference") or comments.get("sent_id", "")
    if charter := _CHARTER.match(reference):
        return f"document {charter[1]}"
    numbered = _NUMBERED_IN_WORK.search(reference)
    return f"sentence {numbered[1]}" if numbered else ""
