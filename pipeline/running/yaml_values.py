"""Settings as YAML 1.2, read by the library that DVC reads them with, so that both see the same values."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from lemmaspace.treebanks.corpus.selection import Selection, key_and_value
from lemmaspace.treebanks.support.errors import LemmaspaceError

# A date that does not exist, such as 2020-13-45, is a ValueError, and a list as a key is a TypeError.
_NOT_YAML = (YAMLError, ValueError, TypeError, RecursionError)


def read_yaml(path: Path) -> Any:
    try:
        return _load(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise LemmaspaceError("The file is not UTF-8. Save it as UTF-8.") from None
    except MarkedYAMLError as error:
        problem = str(error.problem).partition(" with value ")[0]
        advice = " Indent with spaces, not tabs." if "\\t" in problem else ""
        raise LemmaspaceError(f"line {error.problem_mark.line + 1}: {problem}.{advice}") from None
    except _NOT_YAML as error:
        raise LemmaspaceError(f"A value cannot be read ({error}). If it is text, put it in quotation marks.") from None


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE` options. A key that is repeated collects its values, and `KEY!=VALUE` is `exclude_KEY=VALUE`."""
    values: dict[str, Any] = {}
    for assignment in assignments:
        key, text = key_and_value(assignment)
        if not (key and text):
            raise LemmaspaceError(f"--set takes KEY=VALUE, not {assignment!r}.")
        value = _value(text, is_name=key in Selection.model_fields)
        values[key] = [*_listed(values[key]), *_listed(value)] if key in values else value
    return values


def _value(text: str, is_name: bool) -> Any:
    """What YAML makes of the text, unless that would spoil a name, as with `0012`, `Book: 1` or `Letter #2`."""
    try:
        value = _load(text)
    except _NOT_YAML:
        return text
    is_literal = text[0] in "[\"'" or text in ("null", "~")
    return value if is_literal or (isinstance(value, int | float) and not is_name) else text


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _load(text: str) -> Any:
    return YAML(typ="safe", pure=True).load(text)
