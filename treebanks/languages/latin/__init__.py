"""Latin, spelled as in the Oxford Latin Dictionary: u and V for both u and v, i for j, and no macrons."""

import re
from collections.abc import Callable

from lemmaspace.treebanks.languages.language import Language
from lemmaspace.treebanks.languages.letters import composed, decomposed

_LETTERS = str.maketrans({"v": "u", "U": "V", "j": "i", "J": "I", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ſ": "s"})
_MARKS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_BRACKETS = re.compile(r"[()\[\]<>{}⟨⟩†]")
# Perseus writes -que for an enclitic and dis-sideo for a compound, and lets punctuation stick to a lemma.
_STRAY_SIGNS = re.compile(r"[-^]|(?<=\w)[,!?]+$")
# After a vowel, -ne is nearly always an ablative, as in legione; -siue and -tiue are adverbs.
_ENCLITIC = re.compile(r"(\w{2,}?)(que|(?<!q)(?<![st]i)[uv]e|(?<=[mst])ne)", re.IGNORECASE)
_WHOLE_WORDS = re.compile(
    "(at|ne|ita|na[mn]|deni|undi|ubi|(huc|quo)?us|abs|quo|ae|utr.*|uter|pler.*|.*cu[mn]"
    "|qu(is?|id|od|ae|em|am|a|os|as|ibus)|cui(us)?|un.+qu.+)que"
)
# First names, dates and offices, whose full stop ends no sentence.
_ABBREVIATION = re.compile(r"([ACDKLMNPQT]|App?|Cn|Mam|Ser|Sex|Sp|Tib?|Kal|a|d|coss?|pl|tr)\.")


class Latin(Language):
    numbers_homographs = names_by_capital = cased_objects = read_in_editions = True
    simple_past = "Perfect"
    dictionary_files = ("LogeionLatinshortdefs.txt",)
    typing_examples = ("iuuenis", "juvenis", "iuvĕnis")
    enclitics = ("que", "ue", "ne")

    def form(self, text: str) -> str:
        return _one_spelling(_BRACKETS.sub("", text).strip("-")) or text

    def bare(self, text: str) -> str:
        return super().bare(text).replace("v", "u").replace("j", "i").replace("æ", "ae").replace("œ", "oe")

    def pieces(self, token: str, is_known: Callable[[str], bool]) -> list[str]:
        if _ABBREVIATION.fullmatch(token):
            return [token]
        word, *rest = super().pieces(token, is_known)
        found = _ENCLITIC.fullmatch(word)
        if found and not is_known(word) and not _WHOLE_WORDS.fullmatch(self.bare(word)):
            host, enclitic = found.groups()
            if enclitic.lower() == "que" or is_known(host):
                return [host, f"-{enclitic}", *rest]
        return [word, *rest]

    def _halves(self, first: str, second: str) -> tuple[str, str] | None:
        # Without a hyphen, ne may be the conjunction.
        is_enclitic = second in ("que", "ue", "ve") or (second.startswith("-") and second[1:].isalpha())
        return (first, second.removeprefix("-")) if is_enclitic and first.isalpha() else None

    def _plain_lemma(self, text: str) -> str:
        return _STRAY_SIGNS.sub("", _BRACKETS.sub("", text))

    def _spelled_lemma(self, text: str) -> str:
        return _one_spelling(text)


def _one_spelling(text: str) -> str:
    return composed(_MARKS.sub("", decomposed(text).translate(_LETTERS)))


LANGUAGE = Latin("lat", "Latin")
