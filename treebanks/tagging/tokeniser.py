"""Plain text to sentences of tokens, cut as the treebanks cut them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.languages.letters import WORD, composed, decomposed

MAX_TOKENS = 1000
"""Text with no sentence punctuation, such as an inscription, is cut into sentences of this length."""

_NUMBER = r"[\[(]?\d+(?:[.,]\d+)*[a-e]?[.\])]?"
_MARGINAL_NUMBER = re.compile(rf"^[ \t]*{_NUMBER}(?!\S)|(?<=[ \t]){_NUMBER}[ \t]*$|\[\d+[a-e]?\]", re.MULTILINE)
# The number of a line or a note that has lost its space. No word has a digit, but 17a is a page.
_NUMBER_ON_A_WORD = re.compile(r"(?<=[^\W\d])\d+|\d+(?=[^\W\d])(?![a-e]\b)")
_EDITORIAL = re.compile("[\\[\\]<>{}⟦⟧⟨⟩\u3008\u3009†|‖⁰¹²³⁴-⁹\u0323\u00ad]")
# Round brackets that touch a word expand an abbreviation, and double ones a symbol. Others are punctuation.
_EXPANSION = re.compile(rf"\(\(({WORD})\)\)|(?<=[^\W\d])\(({WORD})\)|\(({WORD})\)(?=[^\W\d])")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d])[-‐][ \t]*(\n\s*)(\S+)")
_CLOSERS = frozenset("\"'’”»).!?;")


class Sentence(NamedTuple):
    line: int
    words: list[str]


def split_on_spaces(text: str) -> list[Sentence]:
    """For text that has a sentence on each line, already cut into tokens."""
    return [Sentence(number, line.split()) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]


def tokenise(text: str, language: str, is_known: Callable[[str], bool]) -> list[Sentence]:
    """A sentence ends at its punctuation or at an empty line. `is_known` tells abbreviations and clitics."""
    rules = language_of(language)
    text = composed(text)  # This also makes ano teleia `·` and the Greek question mark `;`.
    is_empty = [not line.strip() for line in text.split("\n")]
    if rules.read_in_editions:
        text = _without_editing(text)
    sentences: list[Sentence] = []
    ended = paragraph_ended = True
    for number, line in enumerate(text.split("\n"), start=1):
        paragraph_ended |= is_empty[number - 1]
        for chunk in line.split():
            tokens = [piece for token in rules.token.findall(chunk) for piece in rules.pieces(token, is_known)]
            for place, token in enumerate(tokens):
                closes = token in _CLOSERS and (place > 0 or token not in "\"'")
                if paragraph_ended or (ended and not closes) or len(sentences[-1].words) >= MAX_TOKENS:
                    sentences.append(Sentence(number, []))
                    ended = paragraph_ended = False
                sentences[-1].words.append(token)
                ended |= token in rules.sentence_enders
    return sentences


def _without_editing(text: str) -> str:
    """The words alone, on the lines where they start."""
    text = _MARGINAL_NUMBER.sub("", text.replace("\r", ""))
    text = _NUMBER_ON_A_WORD.sub("", composed(_EDITORIAL.sub("", decomposed(text))))
    return _BROKEN_WORD.sub(r"\2\1", _EXPANSION.sub(r"\1\2\3", text))
