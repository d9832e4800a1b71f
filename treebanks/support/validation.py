"""Settings records, and errors about them that name the key and the choices."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self, get_args

import pydantic

from lemmaspace.treebanks.support.errors import LemmaspaceError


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
    choices = list(choices)
    close = difflib.get_close_matches(name.rpartition(".")[2], choices, n=1)
    guess = f" Did you mean {close[0]}?" if close else ""
    return f"Unknown {what} {name!r}.{guess} Choose from: {', '.join(choices)}."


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
    return f"Setting {key} is {error['input']!r}: {message[0].lower()}{message[1:].rstrip('.')}."
