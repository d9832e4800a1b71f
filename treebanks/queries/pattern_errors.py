"""What is wrong with a pattern, where, and which patterns would mend it."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from lemmaspace.treebanks.queries.lookup import Match, UnknownWord
from lemmaspace.treebanks.support.errors import LemmaspaceError


class Span(NamedTuple):
    """A stretch of a pattern."""

    pattern: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.pattern[self.start : self.end]

    def replaced(self, *texts: str) -> list[str]:
        """The pattern with each of these in place of the stretch."""
        return [(self.pattern[: self.start] + text + self.pattern[self.end :]).strip() for text in texts]


class PatternError(LemmaspaceError):
    """`reason` is about the stretch `span`, and `suggestions` are whole patterns to try instead."""

    def __init__(self, reason: str, span: Span, suggestions: Iterable[str] = ()) -> None:
        Exception.__init__(self, reason)
        self.reason, self.span, self.suggestions = reason, span, list(dict.fromkeys(suggestions))

    def __str__(self) -> str:
        pointer = " " * _width(self.span.pattern[: self.span.start]) + "^" * max(_width(self.span.text), 1)
        lines = [self.reason, f"  {self.span.pattern}", f"  {pointer}"]
        return "\n".join(lines + [f"Try: {pattern}" for pattern in self.suggestions])


class UnknownWordInPattern(PatternError, UnknownWord):
    def __init__(self, cause: UnknownWord, span: Span, suggestions: Iterable[str]) -> None:
        PatternError.__init__(self, str(cause), span, suggestions)
        self.candidates: list[Match] = cause.candidates
        self.ambiguous = cause.ambiguous


def _width(text: str) -> int:
    return sum(not unicodedata.combining(letter) for letter in text)
