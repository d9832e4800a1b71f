"""English glosses of lemmas, from Logeion's short definitions or a user's own table."""

import os
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from lemmaspace.treebanks.languages.language import known_languages, language_of
from lemmaspace.treebanks.languages.normalise import normalise_lemma
from lemmaspace.treebanks.languages.word_rules import word_rules_of
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import Row, read_rows, read_text, under_header, without_titles

_SHORTDEFS = {name for language in known_languages().values() for name in language.dictionary_files}
_COLUMNS = {
    "lemma": ("lemma", "lemmas", "lemmata", "headword", "word", "entry", "greek", "latin"),
    "gloss": ("gloss", "glosses", "def", "definition", "shortdef", "meaning", "translation", "english", "sense"),
}
_REFERENCE = re.compile(r"(?:(?:comp|sup)\.?; )?(?:see|=|\[?>|v\.) ?\d? ?(?P<headword>[^\s\];,]+)\]?")
_ASIDE = re.compile(r"\[[^\]]*\]|\((?:see|cf\.|=|LSJ) [^)]*\)|[;,] see \d? ?\w+$")
_ENGLISH = re.compile("[A-Za-z]")
_SENSES_OF_A_HOMOGRAPH = 4


class Glossary:
    """Dictionaries, the preferred one first. Each has, for a headword, a line of text for each of its homographs."""

    def __init__(self, tables: list[dict[str, str]], shortdefs: list[dict[str, str]], language: str) -> None:
        self._tables, self._shortdefs, self._language = tables, shortdefs, language
        self._rules = word_rules_of(language)
        self.headwords: frozenset[str] = frozenset().union(*tables, *shortdefs)
        """Spelled as lemmas are, and so without homograph numbers."""

    @classmethod
    def read(cls, paths: PathLike | Iterable[PathLike], language: str) -> "Glossary":
        """Each path is the folder of `shortdefs`, one of its files, or a table of lemma and gloss.

        Where several have a word, a user's table wins over `shortdefs`, and an earlier table over a later one.
        """
        given = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]
        files = [file for path in given for file in _files_in(path)]
        tables = [_read_table(file, language) for file in files if file.name not in _SHORTDEFS]
        names = language_of(language).dictionary_files
        shortdefs = [_read_shortdefs(file, language) for name in names for file in files if file.name == name]
        if given and not tables + shortdefs:
            raise LemmaspaceError(
                f"{given[0]} has no short definitions for the language {language}. Give a table of lemma and gloss."
            )
        return cls(tables, shortdefs, language)

    def of(self, lemmas: Iterable[str]) -> dict[str, str]:
        """The gloss of each lemma that has one, under its own spelling or another that is surely the same word."""
        return {lemma: gloss for lemma in lemmas if (gloss := self._gloss(lemma) or self._gloss_of_variant(lemma))}

    def _gloss_of_variant(self, lemma: str) -> str:
        lemma = normalise_lemma(lemma, self._language)
        for guess in (lemma, *self._rules.other_headwords(lemma)):
            plain = self._rules.plain_spelling(guess)
            if gloss := self._gloss(guess) or self._gloss(plain) or self._gloss(self._by_spelling.get(plain, "")):
                return gloss
        return ""

    def _gloss(self, headword: str, follow: bool = True) -> str:
        for table in self._tables:
            if headword in table:
                return "; ".join(dict.fromkeys(table[headword].split("\n")))
        for table in self._shortdefs:
            cleaned = (self._cleaned(text, follow) for text in table.get(headword, "").splitlines())
            if glosses := [gloss for gloss in dict.fromkeys(cleaned) if _ENGLISH.search(gloss)]:
                return _merged(glosses)
        return ""

    def _cleaned(self, text: str, follow: bool) -> str:
        """A short definition without its editors' notes or, if it is only a cross-reference, what that points to."""
        reference = _REFERENCE.fullmatch(text)
        if reference and (target := normalise_lemma(reference["headword"], self._language)):
            return self._gloss(target, follow=False) if follow else ""
        return " ".join(_ASIDE.sub("", text).split()).strip(",; ")

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        """The headwords that are not in plain spelling, by their plain spelling."""
        plain_spelling = self._rules.plain_spelling
        return dict(sorted((plain, word) for word in self.headwords if (plain := plain_spelling(word)) != word))


def _merged(glosses: list[str]) -> str:
    """The start of each homograph's gloss. Numbers follow no frequency, but the commoner word has the longer entry."""
    if len(glosses) == 1:
        return glosses[0]
    senses = sorted((re.split(r", (?![^(]*\))", gloss) for gloss in glosses), key=len, reverse=True)
    return "; ".join(", ".join(each[:_SENSES_OF_A_HOMOGRAPH]) for each in senses)


def _files_in(path: Path) -> list[Path]:
    if not path.exists():
        raise LemmaspaceError(f"There is no dictionary at {path}.")
    files = sorted(file for file in path.rglob("*") if file.name in _SHORTDEFS) if path.is_dir() else [path]
    if not files:
        raise LemmaspaceError(f"The folder {path} has none of the files of shortdefs. Name your own table itself.")
    return files


def _read_shortdefs(path: Path, language: str) -> dict[str, str]:
    lines = (line.partition("\t") for line in read_text(path).split("\n"))
    return _by_headword(((headword.rstrip("0123456789"), gloss.strip()) for headword, _, gloss in lines), language)


def _read_table(path: Path, language: str) -> dict[str, str]:
    rows = [row for row in without_titles(read_rows(path)) if len(row.cells) > 1]
    has_header = under_header(rows, _COLUMNS, required=list(_COLUMNS)) is not None
    # In a table of two columns, further cells are parts of a gloss whose commas were not quoted.
    if any(len(row.cells) == 2 for row in (rows[:1] if has_header else rows)):
        rows = [Row(line, [cells[0], ", ".join(filter(None, cells[1:]))]) for line, cells in rows]
    named = under_header(rows, _COLUMNS, required=list(_COLUMNS))
    if named is None:
        pairs = [(cells[0], " ".join(cells[1].split())) for _, cells in rows]
    else:
        pairs = [(cells["lemma"], " ".join(cells["gloss"].split())) for _, cells in named]
    entries = _by_headword(pairs, language)
    if not entries:
        raise LemmaspaceError(
            f"{path} has no glosses for the language {language}. It needs two columns, headed lemma and gloss."
        )
    return entries


def _by_headword(pairs: Iterable[tuple[str, str]], language: str) -> dict[str, str]:
    is_normalised = word_rules_of(language).is_normalised
    entries: dict[str, str] = {}
    for written, gloss in pairs:
        headword = written if is_normalised(written) else normalise_lemma(written, language)
        if headword and gloss:
            entries[headword] = f"{entries[headword]}\n{gloss}" if headword in entries else gloss
    return entries
