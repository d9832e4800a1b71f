"""Ancient Greek."""

import re
from collections.abc import Callable

from lemmaspace.treebanks.languages.greek import keyboard, printing, spelling
from lemmaspace.treebanks.languages.language import Language
from lemmaspace.treebanks.languages.readings import Reading

# No elided word ends in these, so an apostrophe after one closes a quotation.
_ENDS_OF_WHOLE_WORDS = ("ς", "ω", "ῶ", "ώ", "ῳ", "ῷ", "ῃ", "ῇ", "α", "ᾳ", "ο")


class Greek(Language):
    numbers_homographs = names_by_capital = cased_objects = read_in_editions = True
    particles = frozenset({
        "ἄν", "ἄρα", "ἆρα", "αὖ", "γάρ", "γε", "γοῦν", "δέ", "δή", "δῆτα",
        "κε", "μέν", "μέντοι", "νυ", "οὖν", "περ", "ῥα", "τε", "τοι", "τοίνυν",
    })  # fmt: skip
    simple_past = "Aorist"
    script = spelling.GREEK_LETTER
    dictionary_files = ("ShortdefsforOKLemmas", "shortdefsGreekEnglishLogeion")
    typing_examples = ("θάλασσα", "θαλασσα", "qa/lassa", "thalassa")
    token = re.compile(r"[᾿῾]?(?:(?!ʼ)[\w\u0300-\u036f])+['’ʼ᾽᾿]?|\.{2,}|\S")
    sentence_enders = frozenset(".;·:?!")

    def form(self, text: str) -> str:
        return spelling.cited_form(text)

    def bare(self, text: str) -> str:
        return super().bare(spelling.usual_shapes(text))

    def decoded(self, typed: str) -> tuple[str, str]:
        return (keyboard.from_beta_code(typed), "Beta Code") if keyboard.has_beta_marks(typed) else (typed, "")

    def readings(self, word: str, whole: bool = True) -> list[Reading]:
        return super().readings(word) if spelling.GREEK_LETTER.search(word) else keyboard.readings(word, whole)

    def guesses(self, word: str) -> list[str]:
        return super().guesses(word) if spelling.GREEK_LETTER.search(word) else keyboard.guesses(word)

    def lacks_accents(self, word: str) -> bool:
        return self.bare(word) == word.lower().replace("ς", "σ")

    def pieces(self, token: str, is_known: Callable[[str], bool]) -> list[str]:
        word, sign = token[:-1], token[-1]
        if not word or sign not in "'’ʼ᾽᾿" or is_known(token):
            return [token]
        is_whole = word.endswith(_ENDS_OF_WHOLE_WORDS) or (len(word) > 3 and is_known(word))
        return [word, sign] if is_whole else [token]

    def _as_printed(self, form: str) -> str:
        return printing.with_elision(form)

    def _halves(self, first: str, second: str) -> tuple[str, str] | None:
        return printing.halves(first, second)

    def _plain_lemma(self, text: str) -> str:
        return spelling.plain_lemma(text)

    def _spelled_lemma(self, text: str) -> str:
        return spelling.spelled_lemma(text)


LANGUAGE = Greek("grc", "Greek")
