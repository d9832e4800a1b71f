"""English glosses of lemmas, from Logeion's short definitions or a user's own table."""

import os
import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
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
_REFERENCE = re.compile(r"(?:(?:comp|sup)\.?; )?(?:see |= ?|\[?> ?|v\. )(?:\d )?(?P<headword>[^\s\];,]+)\]?")
_LAST_REFERENCE = re.compile(r"[;,] see (?:also )?(?:\d )?(?P<headword>\w+)$")
_ASIDE = re.compile(r"\[[^\]]*\]|\((?:see|cf\.|=|LSJ) [^)]*\)")
_ENGLISH = re.compile("[A-Za-z]")
_SENSES_OF_A_HOMOGRAPH, _SENSES_OF_A_COMMON_WORD = 4, 8
_SHORT_WORD = 4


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
        glosses = {lemma: self._gloss(lemma) for lemma in lemmas}
        for lemma, gloss in glosses.items():
            if not gloss:
                headwords = self._other_spellings(normalise_lemma(lemma, self._language))
                glosses[lemma] = next(filter(None, map(self._gloss, headwords)), "")
        return {lemma: gloss for lemma, gloss in glosses.items() if gloss}

    def _other_spellings(self, lemma: str) -> Iterator[str]:
        """Headwords that may stand for a lemma, the safest first."""
        rules = self._rules
        guesses = [lemma, *rules.other_headwords(lemma)]
        for guess, loose in zip(guesses, rules.loose_spellings(guesses), strict=True):
            yield guess
            plain = rules.plain_spelling(guess)
            yield from (word for word in self._look_alikes.get(loose, ()) if rules.plain_spelling(word) == plain)
        # Where a full dictionary lacks a word, its only look-alike will do. A small table lacks too many real words.
        if self._shortdefs and lemma.islower() and len(lemma) > _SHORT_WORD:
            alike = self._look_alikes.get(rules.loose_spellings([lemma])[0], ())
            if len(alike) == 1 and _differ_in_one_place(rules.letters(lemma), rules.letters(alike[0])):
                yield alike[0]

    def _gloss(self, headword: str, follow: bool = True) -> str:
        for table in self._tables:
            if headword in table:
                return "; ".join(dict.fromkeys(table[headword].split("\n")))
        for table in self._shortdefs:
            texts = table.get(headword, "").splitlines()
            targets = {text: target for text in texts if (target := self._target(_REFERENCE.fullmatch(text)))}
            glosses = [self._cleaned(text) for text in dict.fromkeys(texts) if text not in targets]
            if glosses := list(filter(_ENGLISH.search, glosses)):
                return _merged(glosses)
            if targets and follow:
                return self._gloss(next(iter(targets.values())), follow=False)
        return ""

    def _cleaned(self, text: str) -> str:
        """A short definition without its editors' notes."""
        reference = _LAST_REFERENCE.search(text)
        if reference and self._target(reference) in self.headwords:
            text = text[: reference.start()]
        return " ".join(_ASIDE.sub("", text).split()).strip(",; ")

    def _target(self, reference: re.Match[str] | None) -> str:
        return normalise_lemma(reference["headword"], self._language) if reference else ""

    @cached_property
    def _look_alikes(self) -> dict[str, list[str]]:
        return self._rules.look_alikes(sorted(self.headwords))


def _differ_in_one_place(left: str, right: str) -> bool:
    """At most, and not in the last letter, which tells the noun motor from the verb moto."""
    changes = [change for change, *_ in SequenceMatcher(None, left, right).get_opcodes() if change != "equal"]
    return len(changes) <= 1 and left[-1] == right[-1]


def _merged(glosses: list[str]) -> str:
    """The start of each homograph's gloss, in the dictionary's order, except that a long entry marks a common word."""
    if len(glosses) == 1:
        return glosses[0]
    entries = [re.split(r", (?![^(]*\))", gloss) for gloss in glosses]
    entries.sort(key=lambda senses: len(senses) < _SENSES_OF_A_COMMON_WORD)
    return "; ".join(", ".join(senses[:_SENSES_OF_A_HOMOGRAPH]) for senses in entries)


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
