"""Joining a pattern's words: start from the rarest, and follow one operator at a time for all matches at once."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.treebanks.queries.conditions import Conditions
from lemmaspace.treebanks.queries.grammar import Node
from lemmaspace.treebanks.queries.links_at import distinct, marked, starts_of_runs
from lemmaspace.treebanks.queries.pattern_errors import PatternError
from lemmaspace.treebanks.queries.relations import Budget, Pairs, Relation, pair_keys
from lemmaspace.treebanks.queries.token_tests import DERIVED_COST, Test, Word

Table = dict[Node | None, np.ndarray]
"""Partial matches: a column of tokens for each word. Under a negation, None has the row that each grew from."""


class Edge(NamedTuple):
    source: Node
    relation: Relation
    target: Node

    @property
    def opposite(self) -> "Edge":
        return Edge(self.target, self.relation.opposite, self.source)


@dataclass
class Scope:
    """Words that must be found together, and groups of words that must not be found with them."""

    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    negated: list["Scope"] = field(default_factory=list)


class Query:
    """A pattern that has been checked against a corpus."""

    def __init__(self, root: Node, conditions: Conditions) -> None:
        self._conditions, self._part = conditions, conditions.text.part
        self._budget = Budget(root.span._replace(start=0, end=len(root.span.pattern)))
        self._scope = Scope()
        self._words: dict[Node, Word] = {}
        self._add(root, self._scope)
        self._resolve_names(self._scope, {})
        if not self._scope.nodes:
            raise PatternError("A pattern needs a word of its own.", root.span, root.span.replaced(root.refers_to))
        self.nodes = sorted(self._scope.nodes, key=lambda node: node.span.start)
        """The words that a match holds, in the order in which they were typed."""

    @property
    def is_row(self) -> bool:
        """Whether it only names adjacent tokens, in their order."""
        pairs = {edge[::2] if edge.relation.symbol == "." else edge[::-2] for edge in self._scope.edges}
        adjacent = all(edge.relation.symbol in (".", "-") for edge in self._scope.edges)
        return adjacent and not self._scope.negated and pairs == set(zip(self.nodes, self.nodes[1:], strict=False))

    def matches(self) -> np.ndarray:
        """Matches × words, in the order of the text, with each set of tokens once."""
        first = min(self.nodes, key=self._cost_of_starting)
        tokens = self._words[first].tokens
        if not any(edge.relation.annotated for edge in self._scope.edges):
            tokens = tokens[self._part.written[tokens]]
        table = self._extended({first: tokens}, self._scope)
        rows = np.stack([table[node] for node in self.nodes], axis=1, dtype=np.int32, casting="same_kind")
        return rows if self.is_row else _each_set_once(rows)

    def partial_matches(self, min_score: int) -> tuple[np.ndarray, np.ndarray]:
        """For a row of adjacent words: the windows that fulfil so many of them, best first, and their scores."""
        rows = self._conditions.text.rows
        written, length = rows[self._part.written[rows]], len(self.nodes)
        windows = max(len(written) - length + 1, 0)
        score = np.zeros(windows, np.int8)
        for offset, node in enumerate(self.nodes):
            score += marked(self._part, self._words[node].tokens)[written[offset : offset + windows]]
        first = np.flatnonzero(score >= min_score)
        first = first[self._part.sentence[written[first]] == self._part.sentence[written[first + length - 1]]]
        first = first[np.argsort(-score[first], kind="stable")]
        self._budget.spend(len(first) * length)
        return written[first[:, None] + np.arange(length)], score[first]

    def _add(self, node: Node, scope: Scope) -> None:
        if not node.refers_to:
            scope.nodes.append(node)
            self._words[node] = self._conditions.word(node.conditions)
        for operator, other in node.branches:
            inner = Scope() if operator.negated else scope
            if operator.negated:
                scope.negated.append(inner)
            inner.edges.append(Edge(node, Relation.read(operator, self._conditions), other))
            self._add(other, inner)

    def _resolve_names(self, scope: Scope, outer: dict[str, Node]) -> None:
        names = dict(outer)
        for node in scope.nodes:
            if node.name and names.setdefault(node.name, node) is not node:
                raise PatternError(f"Two words are named {node.name}.", node.span)

        def meant(node: Node) -> Node:
            if node.refers_to and node.refers_to not in names:
                reason = f"No word is named {node.refers_to}. Name one as in {node.refers_to}:NOUN."
                glued = node.span.pattern[: node.span.start].rstrip() + node.span.pattern[node.span.start :]
                raise PatternError(
                    reason, node.span, [glued, *node.span.replaced("*", *(f"={each}" for each in names))]
                )
            return names[node.refers_to] if node.refers_to else node

        scope.edges = [Edge(meant(source), relation, meant(target)) for source, relation, target in scope.edges]
        for inner in scope.negated:
            self._resolve_names(inner, names)

    def _extended(self, table: Table, scope: Scope) -> Table:
        waiting = list(scope.edges)
        while waiting:
            edge = min(
                (each for each in waiting if each.source in table or each.target in table),
                key=lambda each: self._cost(each, table),
            )
            waiting.remove(edge)
            edge = edge if edge.source in table else edge.opposite
            table = self._checked(table, edge) if edge.target in table else self._joined(table, edge, scope)
        for inner in scope.negated:
            count = len(next(iter(table.values())))
            kept = np.ones(count, bool)
            kept[self._extended(table | {None: np.arange(count)}, inner)[None]] = False
            table = _rows(table, np.flatnonzero(kept))
        return table

    def _cost_of_starting(self, node: Node) -> int:
        """Following chains down, and working out every token's shape or frame, cost far more than the other steps."""
        word = self._words[node]
        edges = [each for edge in self._scope.edges for each in (edge, edge.opposite) if each.source is node]
        cheap = [test for test in word.tests if test.cost < DERIVED_COST]
        if len(cheap) < len(word.tests):
            return Word(word.text, cheap).estimate * DERIVED_COST
        return word.estimate * (4 if any(edge.relation.symbol == ">>" for edge in edges) else 1)

    def _cost(self, edge: Edge, table: Table) -> tuple[bool, int]:
        """Edges that fan out little come first, and of those the one to the rarest word."""
        new = [self._words[node].estimate for node in (edge.source, edge.target) if node not in table]
        return edge.relation.symbol in ("..", "--", "~", ">>"), sum(new)

    def _joined(self, table: Table, edge: Edge, scope: Scope) -> Table:
        order = np.argsort(table[edge.source], kind="stable")
        tokens = table[edge.source][order]
        first = starts_of_runs(tokens)
        pairs = edge.relation.pairs(tokens[first], self._words[edge.source], self._words[edge.target], self._budget)
        if len(table) == 1:
            return {edge.source: pairs.source, edge.target: pairs.target}
        bounds = np.append(np.flatnonzero(first), len(tokens))
        run = tokens[first].searchsorted(pairs.source)
        pair, row = self._budget.ranges(bounds[run], bounds[run + 1], len(table) + 1)
        table, found = _rows(table, order[row]), pairs.target[pair]
        # Two words of a pattern are never the same token.
        apart = np.ones(len(found), bool)
        for node in scope.nodes:
            if node in table:
                apart &= table[node] != found
        return _rows(table | {edge.target: found}, np.flatnonzero(apart))

    def _checked(self, table: Table, edge: Edge) -> Table:
        ends = Pairs(table[edge.source], table[edge.target])
        targets = marked(self._part, ends.target)
        word = Word(self._conditions.text, [Test(targets.__getitem__, split=self._words[edge.target].split)])
        pairs = edge.relation.pairs(distinct(ends.source), self._words[edge.source], word, self._budget)
        return _rows(table, np.flatnonzero(pd.Index(pair_keys(ends)).isin(pair_keys(pairs))))


def _rows(table: Table, rows: np.ndarray) -> Table:
    return {node: column[rows] for node, column in table.items()}


def _each_set_once(rows: np.ndarray) -> np.ndarray:
    """Of matches that hold the same tokens, the one whose words come earliest is kept."""
    ordered = np.sort(rows, axis=1) if rows.shape[1] != 2 else np.stack([np.minimum(*rows.T), np.maximum(*rows.T)], 1)
    key = _sort_key(ordered)
    order = np.argsort(key, kind="stable")
    first = starts_of_runs(key[order])
    if not first.all():
        order = np.lexsort((_sort_key(rows), key))
    return rows.take(order.compress(first), axis=0)


def _sort_key(rows: np.ndarray) -> np.ndarray:
    """A number for each row that sorts as the rows do. The tokens of a row are close together, so few bits serve."""
    key = rows[:, 0].astype(np.int64)
    for column in rows.T[1:]:
        offset = column - rows[:, 0]
        offset -= offset.min(initial=0)
        size = int(offset.max(initial=0)) + 1
        if (int(key.max(initial=0)) + 1) * size >= 2**63:
            key = np.unique(key, return_inverse=True)[1]
        key = key * size + offset
    return key
