"""Plain text to sentences of tokens, cut as the treebanks cut them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lemmaspace.treebanks.languages.normalise import GREEK

MAX_TOKENS = 1000
"""Text with no sentence punctuation, such as an inscription, is cut into sentences of this length."""

_LETTERS = r"[\w\u0300-\u036f]"
_EDITORIAL = re.compile("[\\[\\]<>{}⟦⟧⟨⟩〈〉〈〉†\u0323\u00ad]")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d])[-‐][ \t]*\n[ \t]*(\S+)")
# An apostrophe marks elision, and belongs to its word, unless the word is complete and it closes a quotation.
_GREEK_TOKEN = re.compile(rf"[᾿῾]?(?:(?!ʼ){_LETTERS})+(?:(?<!ς)['’ʼ᾽᾿])?|\.{{2,}}|\S")
_OTHER_TOKEN = re.compile(rf"\d+(?:[.,:]\d+)+|{_LETTERS}+(?:['’.-]{_LETTERS}+)*\.?|\.{{2,}}|\S")
_CLITIC = re.compile(r"(.+?)(n['’]t|['’]\w+)", re.IGNORECASE)
_CLOSERS = frozenset("\"'’”»).!?;")


class Sentence(NamedTuple):
    line: int
    words: list[str]


def split_on_spaces(text: str) -> list[Sentence]:
    """For text that has a sentence on each line, already cut into tokens."""
    return [Sentence(number, line.split()) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]


def tokenise(text: str, language: str, is_known: Callable[[str], bool]) -> list[Sentence]:
    """A sentence ends at its punctuation or at an empty line. `is_known` tells abbreviations and clitics."""
    text = unicodedata.normalize("NFC", text)  # This also makes ano teleia `·` and the Greek question mark `;`.
    if language == GREEK:
        text = _BROKEN_WORD.sub("\\1\n", _EDITORIAL.sub("", text))
    enders = frozenset(".;·:?!" if language == GREEK else ".?!")
    sentences: list[Sentence] = []
    ended = paragraph_ended = True
    for number, line in enumerate(text.split("\n"), start=1):
        paragraph_ended |= not line.strip()
        for token, joined in _greek_tokens(line) if language == GREEK else _other_tokens(line, is_known):
            closes = token in _CLOSERS and (joined or token not in "\"'")
            if paragraph_ended or (ended and not closes) or len(sentences[-1].words) >= MAX_TOKENS:
                sentences.append(Sentence(number, []))
                ended = paragraph_ended = False
            sentences[-1].words.append(token)
            ended |= token in enders
    return sentences


def _greek_tokens(line: str) -> Iterator[tuple[str, bool]]:
    """Each token, and whether it touches the one before."""
    for chunk in line.split():
        for place, token in enumerate(_GREEK_TOKEN.findall(chunk)):
            yield token, place > 0


def _other_tokens(line: str, is_known: Callable[[str], bool]) -> Iterator[tuple[str, bool]]:
    for chunk in line.split():
        tokens = []
        for token in _OTHER_TOKEN.findall(chunk):
            stop = token[0] != "." and token.endswith(".") and not is_known(token)
            word = token[:-1] if stop else token
            clitic = _CLITIC.fullmatch(word)
            tokens += [
                *(clitic.groups() if clitic and is_known(clitic[2]) and not is_known(word) else [word]),
                *"." * stop,
            ]
        for place, token in enumerate(tokens):
            yield token, place > 0
