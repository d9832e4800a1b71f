"""Settings records, and errors about them that name the key and the choices."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Self, get_args

import pydantic

from lemmaspace.treebanks.support.errors import LemmaspaceError

_MOST_CHOICES_LISTED = 40


def _as_names(value: object) -> object:
    values = [] if value is None else value if isinstance(value, list | tuple) else [value]
    return [str(each) if isinstance(each, int) else each for each in values]


Names = Annotated[list[str], pydantic.BeforeValidator(_as_names)]
"""A list of text; one item may stand for a list of one."""


class Settings(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def checked(cls, values: Mapping[str, Any], where: str = "") -> Self:
        """`where` goes before the key in messages, as in `models.bow1.`"""
        try:
            return cls.model_validate(dict(values))
        except pydantic.ValidationError as error:
            raise LemmaspaceError("\n".join(_describe(cls, where, each) for each in error.errors())) from None


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    return f"Unknown {what} {name!r}.{suggestions(name.rpartition('.')[2], choices)}"


def suggestions(typed: str, choices: Iterable[str]) -> str:
    """What follows a sentence about a name that is not among `choices`: the likeliest, and all if they are few."""
    from rapidfuzz import fuzz, process, utils

    choices = list(dict.fromkeys(choices))
    few = len(choices) <= _MOST_CHOICES_LISTED
    close = process.extract(
        typed,
        choices,
        scorer=fuzz.ratio if few else fuzz.WRatio,
        processor=utils.default_process,
        score_cutoff=60,
        limit=1 if few else 5,
    )
    listed = f" Choose from: {', '.join(choices)}." if few and choices else ""
    return did_you_mean([choice for choice, _, _ in close]) + listed


def did_you_mean(candidates: Sequence[str]) -> str:
    """The question, after a space; nothing if there is no candidate.

    >>> did_you_mean(["νόος", "νοῦσος", "ναῦς"])
    ' Did you mean νόος, νοῦσος or ναῦς?'
    """
    return f" Did you mean {one_of(candidates)}?" if candidates else ""


def one_of(names: Iterable[str]) -> str:
    """As in "a, b or c"."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def _describe(record: Any, where: str, error: Mapping[str, Any]) -> str:
    key = where + ".".join(map(str, error["loc"]))
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        for step in error["loc"][:-1]:
            if step in record.model_fields:
                annotation = record.model_fields[step].annotation
                record = [annotation, *get_args(annotation)][-1]
        return unknown("setting", key, record.model_fields)
    if not error["loc"]:
        return f"{key.rstrip('.') or 'Settings'}: {message}"
    sentence = f"Setting {key} is {error['input']!r}: {message[0].lower()}{message[1:]}"
    return sentence if sentence.endswith(".") else f"{sentence}."
