"""The rules for any language, which a package beside this file refines for one."""

import importlib
import importlib.util
import pkgutil
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType

from lemmaspace.treebanks.languages.letters import LETTER, WORD, composed, without_accents
from lemmaspace.treebanks.languages.readings import Reading, with_any_accents

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\u00ad\u200b\u2060\ufeff]")
_HASH_NUMBER = re.compile(r"(?<=.)(#\d+)+$")
_BARE_NUMBER = re.compile(r"(?<=[^\d\s_#.,:/-])[\d#]+$")
_CLITIC = re.compile(r"(.+?)(n['’]t|['’]\w+)", re.IGNORECASE)


class Language:
    """To add a language, add a package beside `greek` that sets `LANGUAGE` to an instance of a subclass."""

    numbers_homographs = False
    """Whether a digit at the end of a lemma tells homographs apart, as in sum1, and is no part of the word."""
    names_by_capital = False
    """Whether a noun is a name just when its lemma has a capital."""
    cased_objects = False
    """Whether only an accusative is a direct object, whatever a treebank calls one."""
    simple_past = ""
    """What its grammars call the past that is no imperfect, if they name tenses as Greek and Latin ones do."""
    particles: frozenset[str] = frozenset()
    """Lemmas that older schemes tag as adverbs or conjunctions."""
    script: re.Pattern[str] | None = None
    """Its letters, if they are enough to recognise the language."""
    dictionary_files: tuple[str, ...] = ()
    """Its files in the source `shortdefs`, the preferred one first."""
    typing_examples: tuple[str, ...] = ()
    """One word, typed in each way that finds it."""

    enclitics: tuple[str, ...] = ()
    """Endings, as `bare` spells them, that some sources split off as words, before or after their host."""
    token = re.compile(rf"\d+(?:[.,:]\d+)+|{WORD}(?:['’.-]{WORD})*\.?|\.{{2,}}|\S")
    """A token of plain text, before `pieces` has looked at it."""
    sentence_enders = frozenset(".?!")
    read_in_editions = False
    """Whether its plain texts come with an editor's brackets, line numbers and words broken over lines."""

    def __init__(self, code: str, name: str = "") -> None:
        self.code, self.name = code, name or code

    def lemma(self, text: str) -> str:
        """The one spelling of a lemma, or "" for a placeholder such as `_`."""
        text = self._plain_lemma(_INVISIBLE.sub("", text))
        text = _HASH_NUMBER.sub("", "_".join(text.split()))
        if self.numbers_homographs:
            text = _BARE_NUMBER.sub("", text)
        text = composed(self._spelled_lemma(text))
        return text if (self.script or LETTER).search(text) else ""

    def as_name(self, lemma: str) -> str:
        """The lemma of a word that is tagged as a name, which some sources write in lower case."""
        return self.lemma(lemma[:1].title() + lemma[1:]) if self.names_by_capital else lemma

    def form(self, text: str) -> str:
        """A word form as a dictionary would cite it."""
        return composed(text)

    def bare(self, text: str) -> str:
        """Without case, diacritics or what else varies between editions. Any number of words may be passed at once."""
        return without_accents(text)

    def decoded(self, typed: str) -> tuple[str, str]:
        """What was typed, in the language's own letters, and the name of the code that it was in, if any."""
        return typed, ""

    def readings(self, word: str, whole: bool = True) -> list[Reading]:
        """The ways to take a typed word, or the start of one."""
        return [with_any_accents(self.form(word), "other accents or case", self.bare)]

    def guesses(self, word: str) -> list[str]:
        """Bare spellings of a typed word, to look for near misses with."""
        return [self.bare(word)]

    def lacks_accents(self, word: str) -> bool:
        """Whether it has none of the accents that nearly every word of the language has."""
        return False

    def pieces(self, token: str, is_known: Callable[[str], bool]) -> list[str]:
        """A token cut as the treebanks cut it. `is_known` tells abbreviations and words that only seem to be two."""
        if token[0] != "." and token.endswith(".") and not is_known(token):
            return [*self.pieces(token[:-1], is_known), "."]
        clitic = _CLITIC.fullmatch(token)
        return list(clitic.groups()) if clitic and is_known(clitic[2]) and not is_known(token) else [token]

    def printed(self, forms: Sequence[str]) -> list[str]:
        """A sentence's written tokens as an edition prints them, each with a space unless the next is joined to it."""
        words = [self._as_printed(form) for form in forms]
        for place in range(len(forms) - 1):
            if halves := self._halves(forms[place], forms[place + 1]):
                words[place : place + 2] = halves
            else:
                words[place] += " "
        return [*words[:-1], f"{words[-1]} "] if words else []

    def joined(self, first: str, second: str) -> str | None:
        """The written word that a treebank has split into these two tokens, if it has."""
        return "".join(self._halves(first, second) or ()) or None

    def data_file(self, name: str) -> Path | None:
        """A file in the language's folder `data`, such as `stopwords.txt` or `corrections.csv`, if it has it."""
        path = Path(str(sys.modules[type(self).__module__].__file__)).parent / "data" / name
        return path if path.exists() else None

    def module(self, name: str) -> ModuleType | None:
        """A module of the language's own package, such as `families`, if it has it. It is imported only now."""
        path = f"{type(self).__module__}.{name}"
        return importlib.import_module(path) if type(self) is not Language and importlib.util.find_spec(path) else None

    def _as_printed(self, form: str) -> str:
        return form

    def _halves(self, first: str, second: str) -> tuple[str, str] | None:
        """What each of two tokens contributes to the one word that they make."""
        return None

    def _plain_lemma(self, text: str) -> str:
        """Without the marks of editors and annotators."""
        return text

    def _spelled_lemma(self, text: str) -> str:
        return text


@cache
def known_languages() -> dict[str, Language]:
    """The languages that have a package of their own, by code."""
    parent = sys.modules[__name__.rpartition(".")[0]]
    packages = [each.name for each in pkgutil.iter_modules(parent.__path__, f"{parent.__name__}.") if each.ispkg]
    languages: list[Language] = [importlib.import_module(name).LANGUAGE for name in packages]
    return {language.code: language for language in languages}


@cache
def language_of(code: str) -> Language:
    """The rules for a three-letter code, such as `grc`, `lat` or `nld`."""
    return known_languages().get(code) or Language(code)
