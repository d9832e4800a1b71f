"""English glosses of lemmas, from Logeion's short definitions or a user's own table."""

import re
from collections.abc import Iterable, KeysView
from functools import cached_property
from pathlib import Path

from lemmaspace.treebanks.languages.normalise import normalise_lemma
from lemmaspace.treebanks.languages.word_rules import word_rules_of
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import read_rows, read_text, under_header, without_titles

_SHORTDEFS = re.compile("shortdefs(forOKLemmas|GreekEnglishLogeion)|LogeionLatinshortdefs.txt", re.IGNORECASE)
_FILES = {"grc": ("ShortdefsforOKLemmas", "shortdefsGreekEnglishLogeion"), "lat": ("LogeionLatinshortdefs.txt",)}
_COLUMNS = {
    "lemma": ("lemma", "lemmas", "lemmata", "headword", "word", "entry", "greek", "latin"),
    "gloss": ("gloss", "glosses", "def", "definition", "shortdef", "meaning", "translation", "english", "sense"),
}
_REFERENCE = re.compile(r"(?:see|=|\[?>|v\.) ?\d? ?(?P<headword>[^\s\];,]+)\]?")
_ASIDE = re.compile(r"\[[^\]]*\]|\((?:see|cf\.|=|LSJ) [^)]*\)|[;,] see \d? ?\w+$")
_ENGLISH = re.compile("[A-Za-z]")
_SENSES_OF_A_HOMOGRAPH = 4


class Glossary:
    """`entries` has, for each headword, a line of text for each of its homographs."""

    def __init__(self, entries: dict[str, str], language: str) -> None:
        self._entries, self._language = entries, language
        self._rules = word_rules_of(language)

    @classmethod
    def read(cls, paths: PathLike | Iterable[PathLike], language: str) -> "Glossary":
        """Each path is the folder of `shortdefs`, one of its files, or a table of lemma and gloss.

        Where several have a word, a user's table wins over `shortdefs`, and an earlier table over a later one.
        """
        given = [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]
        files = [file for path in given for file in _files_in(path)]
        tables = [_read_table(file, language) for file in files if not _SHORTDEFS.fullmatch(file.name)]
        for name in _FILES.get(language, ()):
            tables += [_by_headword(_read_shortdefs(file), language) for file in files if file.name == name]
        if given and not tables:
            raise LemmaspaceError(
                f"{given[0]} has no short definitions for the language {language}. Give a table of lemma and gloss."
            )
        entries: dict[str, str] = {}
        for table in reversed(tables):
            entries |= table
        return cls(entries, language)

    @property
    def headwords(self) -> KeysView[str]:
        """Spelled as lemmas are, and so without homograph numbers."""
        return self._entries.keys()

    def of(self, lemmas: Iterable[str]) -> dict[str, str]:
        """The gloss of each lemma that has one, under its own spelling or another that is surely the same word."""
        return {lemma: gloss for lemma in lemmas if (gloss := self._find(lemma))}

    def _find(self, lemma: str) -> str:
        if lemma not in self._entries:
            lemma = normalise_lemma(lemma, self._language)
        if gloss := self._gloss(lemma):
            return gloss
        for guess in (lemma, *self._rules.other_headwords(lemma)):
            plain = self._rules.plain_spelling(guess)
            if gloss := self._gloss(guess) or self._gloss(plain) or self._gloss(self._by_spelling.get(plain, "")):
                return gloss
        return ""

    def _gloss(self, headword: str, follow: bool = True) -> str:
        glosses = []
        for text in self._entries.get(headword, "").splitlines():
            reference = _REFERENCE.fullmatch(text)
            target = normalise_lemma(reference["headword"], self._language) if reference else ""
            if target in self._entries:
                glosses.append(self._gloss(target, follow=False) if follow else "")
            else:
                glosses.append(" ".join(_ASIDE.sub("", text).split()).strip(",; "))
        return _merged([gloss for gloss in dict.fromkeys(glosses) if _ENGLISH.search(gloss)])

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        plain = map(self._rules.plain_spelling, self._entries)
        return {
            spelling: headword for spelling, headword in zip(plain, self._entries, strict=True) if spelling != headword
        }


def _merged(glosses: list[str]) -> str:
    """The start of each homograph's gloss. Numbers follow no frequency, but the commoner word has the longer entry."""
    if len(glosses) == 1:
        return glosses[0]
    senses = sorted((re.split(r", (?![^(]*\))", gloss) for gloss in glosses), key=len, reverse=True)
    return "; ".join(", ".join(each[:_SENSES_OF_A_HOMOGRAPH]) for each in senses)


def _files_in(path: Path) -> list[Path]:
    if not path.exists():
        raise LemmaspaceError(f"There is no dictionary at {path}.")
    return sorted(file for file in path.rglob("*") if _SHORTDEFS.fullmatch(file.name)) if path.is_dir() else [path]


def _read_shortdefs(path: Path) -> list[tuple[str, str]]:
    lines = (line.partition("\t") for line in read_text(path).split("\n"))
    return [(headword.rstrip("0123456789"), gloss.strip()) for headword, _, gloss in lines]


def _read_table(path: Path, language: str) -> dict[str, str]:
    rows = read_rows(path)
    named = under_header(rows, _COLUMNS, required=["lemma", "gloss"])
    if named is None:
        pairs = [(cells[0], cells[1]) for _, cells in without_titles(rows) if len(cells) > 1]
    else:
        pairs = [(cells["lemma"], cells["gloss"]) for _, cells in named]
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
