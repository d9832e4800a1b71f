"""The pattern language: from what is typed to a tree of words and operators. It knows nothing of any corpus."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from lemmaspace.treebanks.queries.pattern_errors import PatternError, Span

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

MAX_WORDS, MAX_VALUES, MAX_LETTERS = 20, 200, 3000

# Beta Code writes breathings, the circumflex and the iota subscript with signs that patterns use too.
# They belong to a word only after the letters that can bear them.
_LETTER = r"""(?:[^\s&|!<>()"“”{}=$~]|(?<=[aeiouhwrAEIOUHWR*])(?:\(|\)(?=[a-zA-Z\/\\=|]))|(?<=[aiuhwAIUHW)(+*|])=)"""
_FINAL_SUBSCRIPT = r"(?<=[ahwAHW\/\\=)(])\|(?=[\s&|)\/\\=]|$)"
_CIRCUMFLEX_NOT_KEY = r"(?!lemma=)[a-z]*[aiuhw]=(?:[a-z|&)\s]|$)"
_LABEL = rf"[\w@*][\w@*|]*(?::(?:{_LETTER}|\|)+)?|:(?:{_LETTER}|\|)+"
_TREE_SYMBOL = r">>|<<|<>|[<>](?:\+\+|--|\+|-)?"
_ORDER_SYMBOL = r"\.\.|--|~|\.|-(?![^\s(*])|\$(?:\+\+|--|\+|-)?"
_OPERATOR = re.compile(
    rf"(?:&\s*)?(?P<no>!\s*)?(?:(?:(?P<least>\d+),(?P<most>\d+)(?=>>|<<))?(?P<tree>{_TREE_SYMBOL})(?P<label>{_LABEL})?"
    rf"|(?P<order>{_ORDER_SYMBOL})(?:(?<=[.~-])(?P<reach>\d+))?)"
)

_GRAMMAR = rf"""
start: row
row: _place+ relation*
relation: OPERATOR _place
_place: word | REFERENCE | "(" row ")"
word: [NAME] condition ("&" condition)*
condition: [NOT] choice ("|" choice)*
choice: [KEY] (WORD | QUOTED | REGEX | SIGN)

OPERATOR.5: /{re.sub(r"[?]P<[a-z]+>", "?:", _OPERATOR.pattern)}/
NAME.4: /[A-Za-z]\w*:(?=\S)/
KEY.3: /(?!{_CIRCUMFLEX_NOT_KEY})[A-Za-z][\w\[\]]*(?:\s*!=|=|\s+=(?=\s)|(?:(?<=lemma)|(?<=form)|(?<=pos))\s+=)/
QUOTED.2: /"(?:[^"]|"")*"|'(?:[^']|'')+'(?![^\s&|)])|“[^”]*”/
REGEX.2: /\/(?:[^\/\\]|\\.)+\//
WORD.1: /(?=[a-zA-Z*]*[\/\\=()])(?:{_LETTER}|{_FINAL_SUBSCRIPT})+|{_LETTER}+/
SIGN: /(?<=[=|])[!<>()"“”{{}}=$~](?![^\s&|)])/
REFERENCE: /=[A-Za-z]\w*/
NOT: "!"
%ignore " "
"""
_FINAL_BREATHING = re.compile(r"(?<![^\s=|(:*])[aeiouhw]{1,2}\)(?![\w/\\=|])", re.IGNORECASE)
_STAND_IN = "\ue000"
"""For a bracket that has turned out to be a breathing."""


class Choice(NamedTuple):
    key: str
    """As typed, or "" for a value that stands alone."""
    value: str
    style: Literal["plain", "quoted", "regex"]
    span: Span
    """Of the value."""
    key_span: Span


class Condition(NamedTuple):
    """Holds if any choice does or, when negated, if none does."""

    choices: list[Choice]
    negated: bool


class Operator(NamedTuple):
    symbol: str
    label: Span | None = None
    negated: bool = False
    least: int = 1
    most: int | None = None
    """The longest chain of relations, or the greatest distance in tokens."""


@dataclass(eq=False)
class Node:
    """A word of the pattern, with the words that its operators lead to."""

    span: Span
    conditions: list[Condition] = field(default_factory=list)
    name: str = ""
    refers_to: str = ""
    branches: list[tuple[Operator, Node]] = field(default_factory=list)

    @property
    def needs_trees(self) -> bool:
        keys = {choice.key.lower() for condition in self.conditions for choice in condition.choices}
        return bool(keys & {"label", "as", "frame"}) or any(
            operator.symbol[0] in "<>$" or other.needs_trees for operator, other in self.branches
        )


def quoted(text: str) -> str:
    """Any lemma or other value, written so that a pattern takes it exactly as it is.

    >>> f"lemma={quoted('R&D')}"
    'lemma="R&D"'
    """
    return '"' + text.replace('"', '""') + '"'


def read_pattern(pattern: str) -> Node:
    pattern = re.sub(r"[\s\x00-\x1f]", " ", pattern).strip()
    if not 0 < len(pattern) <= MAX_LETTERS or pattern.count("(") > 5 * MAX_WORDS:
        shown = pattern[:60]
        reason = "This pattern is too long." if pattern else "Type a pattern, such as `ADJ NOUN`."
        raise PatternError(reason, Span(shown, 0, len(shown)), [] if pattern else ["ADJ NOUN"])
    tree = _parsed(pattern, pattern)
    kinds = Counter(token.type for token in tree.scan_values(lambda token: token is not None))
    whole = Span(pattern, 0, len(pattern))
    if len(list(tree.find_data("word"))) + kinds["REFERENCE"] > MAX_WORDS:
        raise PatternError(f"A pattern has 1 to {MAX_WORDS} words.", whole)
    if len(list(tree.find_data("choice"))) > MAX_VALUES:
        raise PatternError(f"A pattern names at most {MAX_VALUES} values. A regular expression can name more.", whole)
    return _place(tree.children[0], pattern)


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def _parsed(text: str, pattern: str) -> Tree:
    from lark import UnexpectedInput, UnexpectedToken

    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        at = len(text) if ended else error.pos_in_stream or 0
    # In `ou)` the bracket is a breathing only if it is not needed to close a group.
    if text[at : at + 1] == ")" and (found := _FINAL_BREATHING.search(text, 0, at + 1)):
        return _parsed(text[: found.end() - 1] + _STAND_IN + text[found.end() :], pattern)
    raise _syntax_error(pattern, at)


def _place(part: Any, pattern: str) -> Node:
    """A row of adjacent words stands for its last, to which its relations belong."""
    if getattr(part, "type", "") == "REFERENCE":
        return Node(_span(part, pattern), refers_to=part[1:])
    if part.data == "word":
        name, *conditions = part.children
        span = Span(pattern, part.meta.start_pos, part.meta.end_pos)
        return Node(span, [_condition(each, pattern) for each in conditions], (name or ":")[:-1])
    node = None
    for child in part.children:
        if getattr(child, "data", "") == "relation":
            assert node is not None
            node.branches.append((_operator(child.children[0], pattern), _place(child.children[1], pattern)))
        else:
            before, node = node, _place(child, pattern)
            if before is not None:
                node.branches.append((Operator("-"), before))
    assert node is not None
    return node


def _condition(tree: Any, pattern: str) -> Condition:
    negation, *parts = tree.children
    choices, negated = [], negation is not None
    for place, (key, token) in enumerate(part.children for part in parts):
        key_span = _span(key, pattern) if key else Span(pattern, token.start_pos, token.start_pos)
        if key and "!" in key:
            if place:
                raise PatternError("A negation covers all the alternatives. Put it before the first.", key_span)
            negated = not negated
        value = token.replace(_STAND_IN, ")")
        style: Literal["plain", "quoted", "regex"] = "plain"
        if token.type == "QUOTED":
            value, style = value[1:-1].replace(value[-1] * 2, value[-1]), "quoted"
        elif token.type == "REGEX":
            value, style = value[1:-1], "regex"
        choices.append(Choice((key or "").rstrip("!= "), value, style, _span(token, pattern), key_span))
    return Condition(choices, negated)


def _operator(token: Token, pattern: str) -> Operator:
    span = _span(token, pattern)
    found = _OPERATOR.match(pattern, span.start)
    assert found is not None
    label = span._replace(start=found.start("label")) if found["label"] else None
    symbol, least, most = found["tree"] or found["order"], int(found["least"] or 1), found["most"] or found["reach"]
    if found["reach"] and symbol not in ("..", "--", "~"):
        raise PatternError("Only .., -- and ~ take a distance.", span, span.replaced(span.text.replace(".", "..")))
    if most and not 1 <= least <= int(most) < 10**6:
        raise PatternError("Distances count from 1, and the smaller comes first.", span)
    return Operator(symbol, label, bool(found["no"]), least, int(most) if most else None)


def _span(token: Token, pattern: str) -> Span:
    return Span(pattern, token.start_pos or 0, token.end_pos or 0)


def _syntax_error(pattern: str, at: int) -> PatternError:
    before, rest = pattern[:at].rstrip(), pattern[at:]
    here = Span(pattern, at, at + len(rest.partition(" ")[0]))
    sign = here._replace(end=min(at + 1, len(pattern)))
    operator = next(reversed(list(_OPERATOR.finditer(before))), None)
    if rest[:1] in ("{", "}"):
        mended = re.sub(r"\{(.*?)\}", _from_semgrex, pattern)
        return PatternError("Words are written without braces, as in lemma=φέρω&Voice=Act.", sign, [mended])
    if pattern.count('"') % 2:
        opening = Span(pattern, pattern.rindex('"'), pattern.rindex('"') + 1)
        closed = re.sub(r'("[^"\s]*)(?=[^"]*$)', r'\1"', pattern, count=1)
        return PatternError("This quotation mark is not closed.", opening, [closed, *opening.replaced("")])
    if before.endswith(("=", "&", "|", "!")) or not before:
        dropped = re.sub(r"[&|!]?(\w+\s*!?=)?$", "", before, count=1) + " " + rest
        suggestions = [f"* {rest}"] if not before else [dropped.strip(), f"{before}* {rest}".strip()]
        return PatternError("Cannot read this: a tag, a word or a value is missing here.", sign, suggestions)
    if operator and operator.end() == len(before):
        label = operator.start("label")
        spaced = [f"{pattern[:label]} {pattern[label:]}"] if operator["label"] else []
        return PatternError("A word must follow the operator.", sign, [f"{before} * {rest}".strip(), *spaced])
    if not rest:
        return PatternError(
            "A bracket is not closed.", sign, [pattern + ")" * max(pattern.count("(") - pattern.count(")"), 1)]
        )
    if rest[0] == ")":
        return PatternError("This bracket closes nothing.", sign, sign.replaced(""))
    if operator and rest[0] not in "&|=":
        target = pattern[operator.end() : at].strip()
        head, tail = pattern[: operator.end()], pattern[here.end :]
        suggestions = [f"{head}{target} {rest}", f"{head} {target}&{rest}", f"{head} ({target} {here.text}){tail}"]
        reason = "An operator leads to one word. Join its conditions with &, or put adjacent words in brackets."
        return PatternError(reason, here, suggestions if operator["label"] is None else suggestions[1:])
    return PatternError(f"Cannot read {rest[0]} here. A value that holds it needs quotes.", sign, sign.replaced(""))


def _from_semgrex(braces: re.Match[str]) -> str:
    conditions = re.sub(r"\btag\b|\bupos\b", "pos", re.sub(r"\bword\b", "form", braces[1]))
    return conditions.replace(":", "=").replace(";", "&") or "*"
