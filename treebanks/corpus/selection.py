"""The keys that choose a subcorpus."""

import re
from collections.abc import Iterable
from typing import Any, Self

from pydantic import Field, field_validator

from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.validation import Names, Settings

NAMED_COLUMNS = ("source", "author", "genre", "work", "title")
EXCLUDE = "exclude_"

_YEARS = re.compile(r"\s*(-?\d+)?\s*\.\.\s*(-?\d+)?\s*")


class Selection(Settings):
    """A document is chosen if it meets every key. A key with several values is met by any of them."""

    source: Names = Field(default_factory=list)
    author: Names = Field(default_factory=list)
    genre: Names = Field(default_factory=list)
    work: Names = Field(default_factory=list)
    title: Names = Field(default_factory=list)
    date: str | None = None
    exclude_source: Names = Field(default_factory=list)
    exclude_author: Names = Field(default_factory=list)
    exclude_genre: Names = Field(default_factory=list)
    exclude_work: Names = Field(default_factory=list)
    exclude_title: Names = Field(default_factory=list)

    @field_validator("date", mode="before")
    @classmethod
    def _is_range(cls, date: object) -> object:
        try:
            if date is not None:
                year_range(str(date))
        except LemmaspaceError as error:
            raise ValueError(str(error)) from None
        return date

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Self:
        """From `KEY=VALUE` words. A key may be repeated or take `[A, B]`, and `KEY!=VALUE` excludes.

        >>> Selection.from_words(["author=Plato", "author=Lysias", "title!=Crito"]).subcorpus
        {'author': ['Plato', 'Lysias'], 'exclude_title': ['Crito']}
        """
        keys: dict[str, Any] = {}
        for word in words:
            key, value = key_and_value(word)
            if not value:
                raise LemmaspaceError(f"{word!r} chooses no texts. Write KEY=VALUE, as in author=Plato or date=..-301")
            if key == "date":
                if keys.setdefault(key, value) != value:
                    raise LemmaspaceError(f"Give one range of years, not both {keys[key]} and {value}")
            elif value.startswith("[") and value.endswith("]"):
                keys.setdefault(key, []).extend(name.strip(" '\"") for name in value[1:-1].split(","))
            else:
                keys.setdefault(key, []).append(value)
        return cls.checked(keys)

    @property
    def subcorpus(self) -> dict[str, Any]:
        """The keys that are set, for `corpus.select(**keys)`. Those that a subclass adds are left out."""
        return {key: value for key in Selection.model_fields if (value := getattr(self, key))}

    @property
    def as_words(self) -> list[str]:
        """The inverse of `from_words`."""
        return [
            f"{key}={value}"
            for key, values in self.subcorpus.items()
            for value in ([values] if isinstance(values, str) else values)
        ]


def key_and_value(word: str) -> tuple[str, str]:
    """
    >>> key_and_value("title != Crito")
    ('exclude_title', 'Crito')
    """
    key, _, value = map(str.strip, word.partition("="))
    return (EXCLUDE + key.rstrip("! ") if key.endswith("!") else key), value


def year_range(text: str) -> tuple[float, float]:
    """The years in `FROM..TO`. Either may be left out, and years BCE are negative."""
    found = _YEARS.fullmatch(text)
    years = (float(found[1] or "-inf"), float(found[2] or "inf")) if found else None
    if years is None or years[0] > years[1]:
        raise LemmaspaceError(f"{text!r} is no range of years. Write FROM..TO, earlier year first: -500..-301 or 1..")
    return years
