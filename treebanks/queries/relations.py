"""A pattern's operators: for some tokens, the tokens that they lead to."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.queries.conditions import Conditions
from lemmaspace.treebanks.queries.grammar import Operator
from lemmaspace.treebanks.queries.keys import labels_named
from lemmaspace.treebanks.queries.links_at import (
    among,
    are_few,
    distinct,
    links_at,
    links_in,
    marked,
    sentences_of,
    tokens_in,
)
from lemmaspace.treebanks.queries.pattern_errors import PatternError, Span
from lemmaspace.treebanks.queries.token_tests import Word
from lemmaspace.treebanks.schemes.links import RELATIONS
from lemmaspace.treebanks.support.columns import Coded, spread

_OPPOSITE = str.maketrans("<>+-", "><-+")
_OPPOSITE_ORDER = {".": "-", "-": ".", "..": "--", "--": "..", "~": "~", "<>": "<>"}


class Pairs(NamedTuple):
    source: np.ndarray
    target: np.ndarray

    def take(self, places: np.ndarray) -> "Pairs":
        """`places` are numbers or a mask. NumPy is much faster with numbers."""
        places = np.flatnonzero(places) if places.dtype == bool else places
        return Pairs(self.source.take(places), self.target.take(places))


@dataclass
class Budget:
    """Stops a pattern that would take minutes or gigabytes, before it takes them."""

    pattern: Span
    at_once: float = 40_000_000
    left: float = 150_000_000

    def spend(self, cells: int) -> None:
        self.left -= cells + 20_000
        if cells > self.at_once or self.left < 0:
            reason = "This pattern fits too many combinations of words. Add conditions, or search a subcorpus."
            raise PatternError(reason, self.pattern)

    def ranges(self, first: np.ndarray, end: np.ndarray, width: int = 2) -> tuple[np.ndarray, np.ndarray]:
        """As `spread`, for a result that will have `width` columns."""
        lengths = np.maximum(end - first, 0)
        self.spend(int(lengths.sum()) * width)
        return spread(first, lengths)


@dataclass(frozen=True)
class Relation:
    symbol: str
    least: int = 1
    most: int | None = None
    annotated: bool = False
    """Whether it follows the treebank's own heads and labels, and not the common relations."""
    names: frozenset[str] | None = None
    prepositions: frozenset[str] | None = None

    @classmethod
    def read(cls, operator: Operator, conditions: Conditions) -> "Relation":
        plain = cls(operator.symbol, operator.least, operator.most)
        label, text = operator.label, conditions.text
        if label is None:
            return plain
        names, colon, after = label.text.partition(":")
        typed = [name for name in names.lower().split("|") if name not in ("", "*")]
        if not set(typed) <= set(RELATIONS):
            labels: list[str] = []
            for span in _alternatives(label._replace(start=label.start + label.text.startswith("@"))):
                if span.text.lower() in RELATIONS and not label.text.startswith("@"):
                    continue
                labels += labels_named(text.part, span.text, span, RELATIONS) if span.text else []
            if set(typed) & set(RELATIONS):
                raise PatternError("Common relations and a treebank's own labels cannot be mixed here.", label)
            return replace(plain, annotated=True, names=frozenset(labels) or None)
        plain = replace(plain, names=frozenset(typed) or None)
        if not colon:
            return plain
        present = set(text.part.links.preposition.values)
        by_rule = {"*": present - {""}, "none": {""}}
        spans = _alternatives(label._replace(start=label.end - len(after)))
        found = [by_rule[each.text] if each.text in by_rule else _preposition(each, conditions) for each in spans]
        return replace(plain, prepositions=frozenset().union(*found))

    @property
    def opposite(self) -> "Relation":
        return replace(self, symbol=_OPPOSITE_ORDER.get(self.symbol) or self.symbol.translate(_OPPOSITE))

    @property
    def is_order(self) -> bool:
        return self.symbol[0] in ".-~"

    def pairs(self, tokens: np.ndarray, source: Word, target: Word, budget: Budget) -> Pairs:
        """Each pair once. `tokens` are distinct and ascending, and fit `source`."""
        part = source.text.part
        budget.spend(len(tokens))
        if self.symbol in ("..", "--", "~"):
            return self._at_a_distance(part, tokens, target, budget)
        if self.is_order:
            found = self._adjacent(part, tokens, source, target)
        elif self.symbol in (">>", "<<"):
            return self._chains(part, tokens, target, budget)
        elif self.symbol == "<>":
            found = _union([self._step(part, tokens, True), self._step(part, tokens, False)])
        elif self.symbol[0] == "$":
            return self._sisters(part, tokens, target, budget)
        else:
            found = self._in_order(part, self._step(part, tokens, self.symbol[0] == ">"))
        return found.take(target.fits(found.target))

    def _step(self, part: Part, tokens: np.ndarray, downward: bool) -> Pairs:
        if self.annotated and not downward:
            edges = tokens
        elif self.names and not are_few(part, tokens):
            names = part.column("relation") if self.annotated else part.links.relation
            edges = np.flatnonzero(_has_one_of(names, self.names))
            edges = edges.compress(marked(part, tokens).take(self._ends(part, downward).take(edges), mode="clip"))
        elif self.annotated:
            edges = tokens_in(part, sentences_of(part, tokens))
            edges = edges.compress(marked(part, tokens).take(part.parent.take(edges), mode="clip"))
        else:
            edges = links_at(part, tokens, self._ends(part, downward))
        heads, dependents = self._edges(part, edges, self.names, self.prepositions)
        return Pairs(heads, dependents) if downward else Pairs(dependents, heads)

    def _ends(self, part: Part, downward: bool) -> np.ndarray:
        """For each edge, the token that a step starts from."""
        return part.parent if self.annotated else part.links.head if downward else part.links.dependent

    def _edges(
        self, part: Part, edges: np.ndarray, names: frozenset[str] | None, prepositions: frozenset[str] | None
    ) -> Pairs:
        """Heads and dependents. An edge is the number of a link or, as annotated, the row of its dependent."""

        def having(edges: np.ndarray, column: Coded, wanted: frozenset[str] | None) -> np.ndarray:
            return (
                edges
                if wanted is None
                else edges.compress(_has_one_of(Coded(column.codes.take(edges), column.values), wanted))
            )

        if self.annotated:
            edges = having(edges, part.column("relation"), names)
            pairs = Pairs(part.parent.take(edges), edges)
            return pairs.take(pairs.source >= 0)
        links = part.links
        edges = having(having(edges, links.relation, names), links.preposition, prepositions)
        return Pairs(links.head.take(edges), links.dependent.take(edges))

    def _in_order(self, part: Part, pairs: Pairs) -> Pairs:
        """`++` keeps targets to the right and `--` to the left; one sign keeps only those that are next to it."""
        signs = self.symbol[1:]
        if not signs:
            return pairs
        if len(signs) == 1:
            return pairs.take(_neighbours(part, pairs.source, 1 if signs == "+" else -1) == pairs.target)
        return pairs.take(pairs.target > pairs.source if signs == "++" else pairs.target < pairs.source)

    def _chains(self, part: Part, tokens: np.ndarray, target: Word, budget: Budget) -> Pairs:
        """As in Semgrex, a name applies to the lowest link of the chain."""
        sentences, downward = sentences_of(part, tokens), self.symbol == ">>"
        edges = tokens_in(part, sentences) if self.annotated else links_in(part, sentences)
        every = _Steps(self._edges(part, edges, None, None), downward)
        unnamed = self.names is None and self.prepositions is None
        named = every if unnamed else _Steps(self._edges(part, edges, self.names, self.prepositions), downward)
        reached, found, depth = Pairs(tokens, tokens), [Pairs(tokens[:0], tokens[:0])], 0
        while len(reached.source) and depth != self.most:
            depth += 1
            further = _union([(named if depth == 1 and not downward else every).after(reached, budget)])
            ends = named.after(reached, budget) if downward and not unnamed else further
            if depth >= self.least:
                found.append(ends.take(target.fits(ends.target)))
            reached = further
        return _union(found)

    def _sisters(self, part: Part, tokens: np.ndarray, target: Word, budget: Budget) -> Pairs:
        upward = self._step(part, tokens, False)
        downward = self._step(part, distinct(upward.target), True)
        found = _Steps(downward.take(target.fits(downward.target)), True).after(upward, budget)
        return _union([self._in_order(part, found.take(found.source != found.target))])

    def _adjacent(self, part: Part, tokens: np.ndarray, source: Word, target: Word) -> Pairs:
        """A split word that was asked for as a whole is stepped over as a whole."""
        tokens = tokens[part.written[tokens]]
        step = 1 if self.symbol == "." else -1
        found = _neighbours(part, tokens, step)
        if step == 1 and len(source.split):
            again = np.flatnonzero(np.isin(tokens, source.split))
            found[again] = _neighbours(part, found[again], step)
        if step == -1 and len(target.split):
            found[np.isin(found, target.split)] = -1
            again = np.flatnonzero(np.isin(found, _neighbours(part, target.split, 1)))
            found[again] = _neighbours(part, found[again], step)
        return Pairs(tokens, found).take(found >= 0)

    def _at_a_distance(self, part: Part, tokens: np.ndarray, target: Word, budget: Budget) -> Pairs:
        tokens = tokens[part.written[tokens]]
        if self.symbol == "~" and self.most == 1:  # Without listing every token of their sentences.
            beside = np.stack([_neighbours(part, tokens, step) for step in (-1, 1)], axis=1).ravel()
            found = Pairs(tokens.repeat(2), beside).take(beside >= 0)
            return found.take(target.fits(found.target))
        sentence = part.sentence[tokens]
        first, last = part.starts[sentence], part.starts[sentence + 1] - 1
        written = tokens_in(part, sentences_of(part, tokens))
        written = written[part.written[written]]
        if self.most is not None:
            place = written.searchsorted(tokens)
            first = np.maximum(first, written.take(place - self.most, mode="clip"))
            last = np.minimum(last, written.take(place + self.most, mode="clip"))
        first, last = (tokens + 1 if self.symbol == ".." else first), (tokens - 1 if self.symbol == "--" else last)
        targets = written[target.fits(written)]
        which, place = budget.ranges(targets.searchsorted(first), targets.searchsorted(last, side="right"))
        found = Pairs(tokens[which], targets[place])
        return found.take(found.source != found.target) if self.symbol == "~" else found


class _Steps:
    """Edges, given in the order of their dependents, arranged so that pairs can be led one edge further."""

    def __init__(self, edges: Pairs, downward: bool) -> None:
        start, end = edges if downward else edges[::-1]
        order = np.argsort(start, kind="stable") if downward else slice(None)
        self._start, self._end = start[order], end[order]
        # A table with a place for every token pays only if many of them have an edge.
        many = len(start) * 10 > start.max(initial=0)
        self._first = np.bincount(start + 1).cumsum() if many else None

    def after(self, pairs: Pairs, budget: Budget) -> Pairs:
        which, edge = budget.ranges(self._first_of(pairs.target), self._first_of(pairs.target + 1))
        return Pairs(pairs.source.take(which), self._end.take(edge))

    def _first_of(self, tokens: np.ndarray) -> np.ndarray:
        if self._first is None:
            return self._start.searchsorted(tokens.astype(self._start.dtype))
        return self._first.take(tokens, mode="clip")


def _has_one_of(column: Coded, wanted: frozenset[str]) -> np.ndarray:
    return among(column.codes, np.array([value in wanted for value in column.values], bool))


def pair_keys(pairs: Pairs) -> np.ndarray:
    return pairs.source.astype(np.int64) << 32 | pairs.target


def _union(many: list[Pairs]) -> Pairs:
    keys = distinct(np.concatenate(list(map(pair_keys, many))))
    return Pairs(keys >> 32, keys & 0xFFFFFFFF)


def _neighbours(part: Part, tokens: np.ndarray, step: int) -> np.ndarray:
    """The next written token in a direction, or -1 at the end of the sentence."""
    found = tokens.astype(np.int64) + step
    moving = np.flatnonzero(~part.written.take(found, mode="clip"))
    while len(moving := moving[(found[moving] >= 0) & (found[moving] < len(part.sentence))]):
        found[moving] += step
        moving = moving[~part.written.take(found[moving], mode="clip")]
    inside = (found < len(part.sentence)) & (part.sentence.take(found, mode="clip") == part.sentence.take(tokens))
    return np.where(inside, found, -1)


def _alternatives(span: Span) -> list[Span]:
    spans, start = [], span.start
    for piece in span.text.split("|"):
        spans.append(span._replace(start=start, end=start + len(piece)))
        start += len(piece) + 1
    return spans


def _preposition(span: Span, conditions: Conditions) -> set[str]:
    """`eis` is εἰς here and not εἷς, since only prepositions come into question."""
    present = conditions.text.part.links.preposition.values
    if span.text and span.text in present:
        return {span.text}
    return {conditions.lemma(span.text, span, among=present)}
