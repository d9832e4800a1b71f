"""Passages as a reader would cite them, from the ways in which treebanks write them."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from lemmaspace.treebanks.readers.records import Sentence

_MOST_SENTENCES_IN_A_RANGE = 40
_SPREADSHEET_NUMBER = re.compile(r"\d+,\d+|\d+\.\d{12,}")
_NO_PASSAGE = re.compile(r"entire \w+|\d+_\d+")
"""Pedalion numbers some sentences as 226_1."""
_STANDARD_PAGES = ("div_bekker_page", "div_stephanus_section", "div_stephpage", "div_stephanus_page")
_STEPHANUS_LETTERS = str.maketrans("αβγδεςϛ", "abcdeff")
_PAGE_OF_AN_EDITION = re.compile(r"page|folio|blancard|section2")


@lru_cache(maxsize=1 << 12)
def passage_of_subdoc(subdoc: str, previous: str) -> str:
    """AGDT's `subdoc`. Some went through a spreadsheet, which took section 1.10 for the number 1.1.

    >>> passage_of_subdoc("1,1000000000000001", ""), passage_of_subdoc("1,1000000000000001", "1.9")
    ('1.1', '1.10')
    """
    subdoc = subdoc.strip()
    if _SPREADSHEET_NUMBER.fullmatch(subdoc):
        chapter, _, section = f"{float(subdoc.replace(',', '.')):.10g}".partition(".")
        before = re.fullmatch(rf"{re.escape(chapter)}\.(\d{{1,4}})", previous)
        lost_zero = before and section.isdecimal() and 0 <= 10 * int(section) - int(before[1]) <= 2
        return f"{chapter}.{section}{'0' if lost_zero else ''}".rstrip(".")
    if subdoc.startswith("urn:"):
        return passage_of_urn(subdoc)
    if _NO_PASSAGE.fullmatch(subdoc):
        return ""
    return (subdoc.rstrip(".") if subdoc[-2:-1].isdecimal() else subdoc).replace(":", ".")


def passage_of_urn(citation: str) -> str:
    """The passage in the first of some Canonical Text Services names, or a bare one.

    >>> passage_of_urn("urn:cts:greekLit:tlg9999.tlg001:3.14@ἄγει[1]")
    '3.14'
    """
    if not citation.startswith("urn:"):
        return citation.strip()
    return ".".join(citation.split()[0].split(":")[4:]).partition("@")[0]


def passage_of_word(word: Mapping[str, str]) -> str:
    """From the attributes of GLAUx and PapyGreek."""
    if line := word.get("line") or word.get("line_n"):
        return f"{word['div_book']}.{line}" if "div_book" in word else line
    if page := next(filter(None, map(word.get, _STANDARD_PAGES)), ""):
        return page.translate(_STEPHANUS_LETTERS)
    divisions = {name: value for name, value in word.items() if name.startswith("div_") and value}
    if "div_chapter" in divisions or "div_section" in divisions:
        divisions = {name: value for name, value in divisions.items() if not _PAGE_OF_AN_EDITION.search(name)}
    passage = ""
    # GLAUx repeats the outer divisions in the inner ones: book 1, chapter 1.2, section 1.2.3.
    for division in divisions.values():
        passage = division if not passage or division.startswith(f"{passage}.") else f"{passage}.{division}"
    return passage


def passage_of_hierarchy(hierarchy: str) -> str:
    """LASLA's and UDante's named levels, less the lines of a prose edition.

    >>> passage_of_hierarchy("Liber_2,Paragraphus_11,Linea_4"), passage_of_hierarchy("Liber_Primus,ix,Paragraphus_1")
    ('2.11', '1.ix.1')
    """
    ordinals = {"Primus": "1", "Secundus": "2", "Tertius": "3"}
    numbers: dict[str, str] = {}
    for level in hierarchy.split(","):
        named = re.fullmatch(r"([A-Z][a-z]+)_+(.*)", level)
        name, number = named.groups() if named else (level, level.strip("_"))
        if number and (named or "_" not in number):  # Anything else is a heading.
            numbers[name] = ordinals.get(number, number.replace("_", ""))
    return ".".join([number for name, number in numbers.items() if name != "Linea"] or numbers.values())


def numbering_within_ranges(sentences: list[Sentence]) -> list[Sentence]:
    """A range that is given to a whole file locates nothing, so its sentences are also cited by number."""
    ranges = Counter(each.passage for each in sentences if "-" in each.passage)
    blankets = {passage for passage, count in ranges.items() if count > _MOST_SENTENCES_IN_A_RANGE}
    if not blankets:
        return sentences
    return [
        each._replace(passage=f"{each.passage}, sentence {each.id}") if each.passage in blankets else each
        for each in sentences
    ]
