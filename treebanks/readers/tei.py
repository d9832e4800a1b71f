"""The text of a TEI edition as its editor prints it, with a citation for each stretch."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from lxml import etree

from lemmaspace.treebanks.corpus.documents import Document, identify, papyrus
from lemmaspace.treebanks.readers.wellformed import read_tree, root_name
from lemmaspace.treebanks.support.errors import LemmaspaceError

Element: TypeAlias = etree._Element

_ROOTS = ("TEI", "TEI.2", "teiCorpus")
_NOT_THE_TEXT = frozenset({
    "am", "argument", "back", "bibl", "biblStruct", "castList", "certainty", "del", "desc", "figure", "front", "fw",
    "index", "interpGrp", "label", "listApp", "listBibl", "listWit", "metamark", "note", "noteGrp", "rdg", "speaker",
    "stage", "surplus", "wit", "witDetail",
})  # fmt: skip
_ABOUT_THE_TEXT = frozenset({"apparatus", "bibliography", "commentary", "introduction", "notes", "translation"})
_EDITORS_CHOICE = ("corr", "reg", "expan")
_ENDS_SENTENCE = frozenset({"closer", "dateline", "head", "opener", "row", "salute", "signed", "sp", "trailer"})
_OWN_LINE = frozenset({"ab", "cell", "div", "item", "l", "lb", "lg", "p"})
_OWN_WORD = frozenset({"gap", "s", "space", "w"})
_UNCITED_DIVISIONS = frozenset({"antistrophe", "card", "choral", "edition", "episode", "epode", "strophe"})
_CITED_MILESTONES = ("book", "chapter", "section", "verse")

# XML allows none of these characters, so they can stand for markup among the text.
_JOIN, _LINE, _STOP, _CITE = "\x01\x02\x03\x04"
_JOINED = re.compile(
    f"[-‐\u00ad]?(?<![ \n{_LINE}{_CITE}])[ \n{_LINE}{_CITE}]*+{_JOIN}[ \n{_LINE}{_CITE}{_JOIN}]*+(\\w*)"
)
_HYPHENATED = re.compile(f"(?<=[^\\W\\d])[-‐\u00ad](?= *[\n{_LINE}])[ \n{_LINE}{_CITE}]++(\\w+)")


class Stretch(NamedTuple):
    passage: str
    text: str
    """An empty line in it ends a sentence. A sentence may run on into the next stretch; a word never does."""


@dataclass(frozen=True)
class Edition:
    document: Document
    stretches: list[Stretch]

    @property
    def text(self) -> str:
        """Every stretch, each starting on a line of its own."""
        return "".join(stretch.text for stretch in self.stretches)

    def passage_of_line(self, number: int) -> str:
        """The citation of a line of `text`, counted from 1."""
        return self._passages[number - 1]

    @cached_property
    def _passages(self) -> list[str]:
        return [passage for passage, text in self.stretches for _ in range(text.count("\n"))]


def is_tei(path: Path) -> bool:
    return root_name(path) in _ROOTS


def read_tei(path: Path) -> list[Edition]:
    """One edition, or one for each member of a `teiCorpus`."""
    root = read_tree(path)
    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    for element in root.iter():
        element.tag = re.sub(r"^div\d$", "div", etree.QName(element).localname)
    editions = [_edition(tei, path) for tei in root.iter("TEI", "TEI.2") if tei.find("text") is not None]
    editions = [edition for edition in editions if edition.stretches]
    if not editions:
        raise LemmaspaceError(f"{path}: this TEI file has no text apart from its header and notes.")
    return editions


def _edition(tei: Element, path: Path) -> Edition:
    # Prefaces and translations stand beside the edition, and a translation may be all that there is.
    bodies = tei.xpath("text//div[@type='edition'][not(ancestor::div[@type='edition'])]") or tei.findall("text")
    transcript = _Transcript()
    for body in bodies:
        transcript.add(body)
    for body in [] if transcript.stretches() else tei.xpath("text//div[@type='translation']")[:1]:
        bodies = [body]
        transcript.add_content(body)
    languages = bodies[0].xpath("(ancestor-or-self::*[ancestor-or-self::text] | body)/@*[local-name()='lang']")
    named = _work(tei, path)
    document = named._replace(
        author=_first_text(tei, "teiHeader//titleStmt/author"),
        title=_first_text(tei, "teiHeader//titleStmt/title") or named.title,
        language=str(languages[-1]) if languages else "",
    )
    return Edition(document, transcript.stretches())


def _work(tei: Element, path: Path) -> Document:
    """By its TLG number if it has one, since that is how treebanks and catalogues know it."""
    numbers = {
        each.get("type", "").lower(): (each.text or "").strip() for each in tei.findall(".//publicationStmt/idno")
    }
    if numbers.get("tm", "").isdecimal():
        return papyrus(numbers["tm"])
    urns = tei.xpath("text//@*[(name()='n' or name()='xml:base') and starts-with(., 'urn:cts:')]")
    names = [numbers.get("tlg", ""), *map(str, urns[:1]), numbers.get("filename", ""), path.stem]
    known = (identify(name) for name in names if not name.isdecimal())
    return next((each for each in known if each.work), Document(name=path.stem))


def _first_text(tei: Element, where: str) -> str:
    for element in tei.findall(where)[:1]:
        name = element.find("persName")
        parts = (element if name is None else name).xpath(".//text()[not(ancestor::note or ancestor::idno)]")
        return " ".join("".join(parts).split())
    return ""


class _Transcript:
    """Gathers text in reading order, and follows the divisions that it is cited by."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._passages = [""]
        self._divisions: list[str] = []
        self._milestones: dict[str, str] = {}
        self._line = self._page = ""

    def add(self, element: Element) -> None:
        name = element.tag
        if name in _NOT_THE_TEXT or (name == "div" and element.get("type") in _ABOUT_THE_TEXT):
            return
        if name == "head" and _is_in_another_language(element):  # It is then a modern editor's.
            return
        division = _division_number(element)
        if division:
            self._divisions.append(division)
            self._milestones, self._line = {}, ""
        self._pieces.append(_boundary(element, continued=("M", "F")))
        self._follow(element)
        self.add_content(element)
        self._pieces.append(_boundary(element, continued=("I", "M")))
        if division:
            self._divisions.pop()
            self._milestones, self._line = {}, ""

    def add_content(self, element: Element) -> None:
        if element.tag in ("app", "choice", "subst"):  # Space between their children is only layout.
            for child in _accepted(element):
                self.add_content(child)
            return
        self._write(element.text)
        for child in element:
            self.add(child)
            self._write(child.tail)

    def stretches(self) -> list[Stretch]:
        marked = re.sub(r"[^\S\n]+", " ", "".join(self._pieces))
        for broken in (_JOINED, _HYPHENATED):  # A broken word is cited where it begins.
            marked = broken.sub(lambda found: found[1] + _CITE * found[0].count(_CITE), marked)
        stretches = []
        for passage, text in zip(self._passages, marked.split(_CITE), strict=True):
            parts = [" ".join(part.replace(_LINE, " ").split()) for part in text.split(_STOP)]
            lines = re.sub(r"\n{3,}", "\n\n", "\n\n".join(parts) + "\n")
            if lines.strip():
                stretches.append(Stretch(passage, lines))
            elif stretches and len(parts) > 1:
                stretches[-1] = stretches[-1]._replace(text=stretches[-1].text.rstrip() + "\n\n")
        return stretches

    def _write(self, text: str | None) -> None:
        if text and not text.isspace() and (passage := self._passage()) != self._passages[-1]:
            self._passages.append(passage)
            # The citation may change inside a word; it then takes effect after it.
            inside_word = "".join(self._pieces[-4:])[-1:].isalpha()
            rest_of_word = re.split(r"\W", text, maxsplit=1)[0] if inside_word else ""
            text = rest_of_word + _CITE + text.removeprefix(rest_of_word)
        self._pieces.append(text or "")

    def _follow(self, element: Element) -> None:
        name, number, unit = element.tag, element.get("n", ""), element.get("unit", "").lower()
        if name == "l" and not number and self._line.isdecimal():  # Editions often number every fifth verse.
            self._line = str(int(self._line) + (element.get("part") not in ("M", "F")))
        elif name == "l" or (name == "lb" and number and next(element.iterancestors("ab"), None) is not None):
            self._line = number or "1"
        elif name == "pb" and number:
            self._page = f"p. {number}"
        elif name == "milestone" and number and unit in _CITED_MILESTONES:
            wider = _CITED_MILESTONES[: _CITED_MILESTONES.index(unit)]
            self._milestones = {each: self._milestones[each] for each in wider if each in self._milestones}
            self._milestones[unit] = number

    def _passage(self) -> str:
        levels = list(self._divisions)
        for number in self._milestones.values():
            if levels and re.fullmatch(re.escape(levels[-1]) + "[a-fA-F]", number):  # Stephanus's 17a within 17.
                levels.pop()
            levels.append(number)
        return ".".join(filter(None, [*levels, self._line])) or self._page


def _is_in_another_language(element: Element) -> bool:
    own, around = element.xpath("@xml:lang"), element.xpath("ancestor::*[ancestor-or-self::text]/@xml:lang")
    return bool(own and around and own != around[-1:])


def _division_number(element: Element) -> str:
    number, kinds = element.get("n", ""), {element.get("type", "").lower(), element.get("subtype", "").lower()}
    cited = (element.tag == "div" or "textpart" in kinds) and not kinds & _UNCITED_DIVISIONS
    return number if cited and not number.startswith("urn:") else ""


def _boundary(element: Element, continued: tuple[str, ...]) -> str:
    """What one end of an element does to the words on either side. `continued` are the parts open at that end."""
    name = element.tag
    inside_word = element.get("break") == "no" or element.get("type") in ("worddiv", "inWord")
    if inside_word or (name == "w" and element.get("part") in continued):
        return _JOIN
    if name in _ENDS_SENTENCE or element.get("type") == "edition":
        return _STOP
    if name in _OWN_LINE:
        return _LINE
    return " " if name in _OWN_WORD else ""


def _accepted(alternatives: Element) -> list[Element]:
    if alternatives.tag == "subst":
        return alternatives.findall("add")
    if alternatives.tag == "choice":
        return sorted(alternatives, key=lambda child: child.tag not in _EDITORS_CHOICE)[:1]
    # With no lemma, the first of several witnesses is the base text, and a lone reading is a rejected addition.
    readings = alternatives.xpath("rdg | rdgGrp/rdg")
    base = readings[:1] if len(readings) > 1 and not readings[0].get("type") else []
    return list(alternatives.xpath("lem | rdgGrp/lem")[:1] or base)
