"""Authors, titles, genres and dates by catalogue number, from our own lists and from GLAUx's `metadata.txt`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lemmaspace.treebanks.corpus.documents import Document, identify, year
from lemmaspace.treebanks.support.tables import read_rows, under_header

GLAUX_METADATA = "metadata.txt"
_DATA = Path(__file__).parent / "data"
_GLAUX_COLUMNS = {
    "work": ("tlg",),
    "author": ("authorstandard",),
    "title": ("titlestandard",),
    "genre": ("genrestandard",),
    "date_from": ("startdate",),
    "date_to": ("enddate",),
}


class Entry(NamedTuple):
    """What a list says of a work, or of all works of an author."""

    author: str = ""
    title: str = ""
    genre: str = ""
    date_from: int | None = None
    date_to: int | None = None
    alias: str = ""
    """The author's other name."""


_UNLISTED = Entry()


def is_glaux_metadata(path: Path) -> bool:
    """The name `metadata.txt` is common, so only the content tells."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return b"AUTHOR_STANDARD" in file.read(2000).upper()


class Catalogue:
    """Our English names are preferred and GLAUx's Latin ones are aliases, unless `glaux_names` turns that round."""

    def __init__(self, glaux_files: Iterable[Path], glaux_names: bool) -> None:
        self._glaux_names = glaux_names
        self._our_works, self._our_authors = _own_list("works.tsv"), _own_list("authors.tsv")
        works = {work: entry for path in glaux_files for work, entry in _read_glaux(path).items()}
        self._glaux_works = self._with_namesakes_apart(works)
        self._glaux_authors = _authors_of(self._glaux_works)
        self._names_in_glaux = {entry.author for entry in self._glaux_works.values()}
        self._number_of_name = {
            name.casefold(): number
            for authors in (self._glaux_authors, self._our_authors)
            for number, entry in authors.items()
            for name in (entry.author, entry.alias)
            if name
        }

    def describe(self, document: Document, file: Path) -> dict[str, Any]:
        """The document's fields, completed from the lists, with an `author_alias` and a `title_alias`."""
        number = _author_number(document.work) or self._number_of_name.get(document.author.casefold(), "")
        our_work = self._our_works.get(document.work or document.title, _UNLISTED)
        glaux_work = self._glaux_works.get(document.work, _UNLISTED)
        our_author, glaux_author = (each.get(number, _UNLISTED) for each in (self._our_authors, self._glaux_authors))

        glaux_name = glaux_work.author or glaux_author.author
        spurious = glaux_name != glaux_author.author  # As Pseudo-Plato is, under Plato's number.
        authors = [our_work.author or (glaux_name if spurious else our_author.author), glaux_name]
        titles = [our_work.title, glaux_work.title]
        if self._glaux_names:
            authors.reverse()
            titles.reverse()
        author, author_alias = _first_two(*authors, our_author.alias, document.author)
        if author_alias != glaux_name and author_alias in self._names_in_glaux:
            author_alias = ""  # GLAUx has an Apollodorus besides the one whom it calls Pseudo-Apollodorus.
        title, title_alias = _first_two(*titles, document.title)

        closest_first: list[Entry | Document] = [glaux_work, our_work, document, our_author, glaux_author]
        dated = next((each for each in closest_first if (each.date_from, each.date_to) != (None, None)), document)
        described = document._replace(
            author=author,
            title=title or document.name or document.work or file.stem,
            genre=next((each.genre for each in closest_first if each.genre), ""),
            date_from=dated.date_from,
            date_to=dated.date_to,
        )
        return {**described._asdict(), "author_alias": author_alias, "title_alias": title_alias}

    def _with_namesakes_apart(self, works: dict[str, Entry]) -> dict[str, Entry]:
        """GLAUx calls both the poet and the rhetorician Menander. Our list has a name for each."""
        numbers = defaultdict(set)
        for work, entry in works.items():
            numbers[entry.author].add(_author_number(work))
        renamed = {}
        for work, entry in works.items():
            ours = self._our_authors.get(_author_number(work), _UNLISTED)
            if len(numbers[entry.author]) > 1 and ours.author:
                renamed[work] = entry._replace(author=ours.alias or ours.author)
        return works | renamed


def _author_number(work: str) -> str:
    return work.partition(".")[0]


def _first_two(*names: str) -> tuple[str, str]:
    """The first name that is given, and the first that differs from it."""
    distinct = [*dict.fromkeys(filter(None, names)), "", ""]
    return distinct[0], distinct[1]


def _authors_of(works: dict[str, Entry]) -> dict[str, Entry]:
    """For each author's number, the name and the dates that most of the works have."""
    found: dict[str, Counter[Entry]] = defaultdict(Counter)
    for work, entry in works.items():
        found[_author_number(work)][entry._replace(title="", genre="")] += 1
    return {number: entries.most_common(1)[0][0] for number, entries in found.items()}


@cache
def _own_list(name: str) -> dict[str, Entry]:
    columns = {field: (field.replace("_", ""),) for field in ("number", *Entry._fields)}
    rows = under_header(read_rows(_DATA / name), columns, required=["number"]) or []
    return {row["number"] or row["author"] or row["title"]: _entry(row) for _, row in rows}


def _read_glaux(path: Path) -> dict[str, Entry]:
    rows = under_header(read_rows(path), _GLAUX_COLUMNS, required=["work"]) or []
    return {work: _entry(row) for _, row in rows if (work := identify(row["work"]).work)}


def _entry(row: dict[str, str]) -> Entry:
    dates = year(row["date_from"]), year(row["date_to"])
    return Entry(row["author"], row["title"], row["genre"], *dates, row.get("alias", ""))
