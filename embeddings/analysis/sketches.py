"""Word sketches: how one word is used. Only the word's own sentences are read, so nothing is counted beforehand."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.embeddings.analysis.phrases import BESIDE, describe
from lemmaspace.embeddings.contexts.definitions import NEAR
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.queries.concordance import Text, once_for_each
from lemmaspace.treebanks.queries.grammar import quoted
from lemmaspace.treebanks.queries.links_at import links_at
from lemmaspace.treebanks.queries.pattern_errors import Span
from lemmaspace.treebanks.queries.relations import Budget, Relation
from lemmaspace.treebanks.queries.token_tests import Word
from lemmaspace.treebanks.queries.valency import shapes
from lemmaspace.treebanks.schemes.links import SYMMETRIC_RELATIONS
from lemmaspace.treebanks.support.columns import Coded

COLUMNS = ["relation", "kind", "total", "context", "gloss", "count", "score", "examples", "pattern", "relation_pattern"]
WINDOW = 5

_OF_ONE_SHAPE = ("subject", "object", "adjective", "other")


class _Group(NamedTuple):
    """The word's pairs with other tokens in one kind of context."""

    kind: str
    pairs: np.ndarray
    operator: str
    own_shape: str = ""
    other_shape: str = ""

    def pattern(self, lemma: str, other: str) -> str:
        """`other` is a value as a pattern writes it."""
        own, others = (f"&as={quoted(shape)}" if shape else "" for shape in (self.own_shape, self.other_shape))
        return f"lemma={quoted(lemma)}{own} {self.operator} lemma={other}{others}"


def word_sketch(
    text: Text, lemma: str, limit: int = 6, relations: int = 12, examples: int = 1, illustrated: int | None = None
) -> pd.DataFrame:
    """The commonest relations, each with its best collocates by logDice (Rychlý 2008).

    `pattern` finds the `count` matches of a row, and `relation_pattern` the `total` of its relation.
    With `illustrated`, only so many collocates of each relation get `examples`.
    """
    part, glosses = text.part, text.corpus.words.glosses
    lemmas, tokens = part.column("lemma"), text.within(part.tokens_of(lemma))
    groups = list(_linked(part, tokens))
    with_trees = text.corpus.documents["has_trees"].to_numpy()[text.document_of(tokens)]
    stop = stop_words(part)
    if stop[lemmas.codes[tokens[:1]]].any() and sum(len(group.pairs) for group in groups) < len(tokens) / 2:
        groups.append(_nearby(text, tokens, BESIDE, 1))  # Links look through particles and prepositions.
    elif not groups or with_trees.mean() < 0.5:
        groups.append(_nearby(text, tokens, NEAR, WINDOW))
    others = [lemmas.codes.take(group.pairs[:, 1]) for group in groups]
    sizes = [int(np.count_nonzero(~stop.take(codes))) for codes in others]
    if not any(sizes):
        stop, sizes = np.zeros_like(stop), list(map(len, others))
    frequency = frequencies(text)

    rows = []
    for place in sorted(np.flatnonzero(sizes), key=lambda place: (-sizes[place], groups[place].kind))[:relations]:
        group = groups[place]
        kind, pairs = group.kind, group.pairs
        codes, counts = np.unique(others[place][~stop.take(others[place])], return_counts=True)
        scores = 14 + np.log2(2 * counts / (len(pairs) + frequency[codes]))
        # A single co-occurrence with a rare word would otherwise outscore real collocations.
        for rank, best in enumerate(np.lexsort((-scores, counts == 1))[:limit]):
            other = lemmas.values[codes[best]]
            wanted = examples and (illustrated is None or rank < illustrated)
            shown = text.shortest(pairs[others[place] == codes[best]], examples) if wanted else []
            about = describe(kind), kind, len(pairs), other, glosses.get(other, ""), counts[best], scores[best], shown
            rows.append((*about, group.pattern(lemma, quoted(other)), group.pattern(lemma, "*")))
    return pd.DataFrame(rows, columns=COLUMNS)


def stop_words(part: Part) -> np.ndarray:
    """For each code of the column `lemma`, whether it is a stop word."""
    return np.append(part.corpus.lemmas["stop"], False)[_rows_in_lemmas(part)]


def frequencies(text: Text) -> np.ndarray:
    if text.corpus.chosen is None:
        return np.append(text.corpus.lemmas["frequency"], 0)[_rows_in_lemmas(text.part)]
    return np.bincount(text.part.column("lemma").codes.take(text.rows))


@once_for_each
def _rows_in_lemmas(part: Part) -> np.ndarray:
    lemmas = pa.array(part.column("lemma").values, pa.large_string())
    return pc.index_in(lemmas, pa.array(part.corpus.lemmas["lemma"], pa.large_string())).fill_null(-1).to_numpy()


def _linked(part: Part, tokens: np.ndarray) -> Iterator[_Group]:
    links = part.links
    downward, upward = links_at(part, tokens, links.head), links_at(part, tokens, links.dependent)
    for name in SYMMETRIC_RELATIONS:
        both = np.concatenate([each[links.relation.take(each).equals(name)] for each in (downward, upward)])
        numbers, first = np.unique(both, return_index=True)
        pairs = np.stack([links.head[numbers], links.dependent[numbers]], axis=1)
        is_second = first >= np.count_nonzero(links.relation.take(downward).equals(name))
        pairs[is_second] = pairs[is_second, ::-1]
        if len(pairs):
            yield _Group(name, pairs, f"<>{name}")
    for numbers, is_head in ((downward, True), (upward, False)):
        numbers = numbers[~links.relation.take(numbers).isin(SYMMETRIC_RELATIONS)]
        ends = links.head.take(numbers), links.dependent.take(numbers)
        relation = links.relation.take(numbers)
        varied = np.flatnonzero(~relation.isin(_OF_ONE_SHAPE))
        found = shapes(part, ends[1][varied])
        shape = Coded(np.zeros(len(numbers), np.int32), ["", *found.values])
        shape.codes[varied] = found.codes + 1
        pairs = np.stack(ends if is_head else ends[::-1], axis=1)
        for rows in split_by(shape.codes * len(relation.values) + relation.codes):
            name, form = relation.values[relation.codes[rows[0]]], shape.values[shape.codes[rows[0]]]
            named = "" if form == "other" else form.removeprefix("predicate ")
            if is_head:
                yield _Group(f"has {name} {named}".strip(), pairs[rows], f">{name}", other_shape=form)
            else:
                yield _Group(f"{name} of {named}".strip(), pairs[rows], f"<{name}", own_shape=form)


def split_by(codes: np.ndarray) -> list[np.ndarray]:
    """The rows of each code, ascending."""
    order = np.argsort(codes.astype(np.min_scalar_type(codes.max(initial=0))), kind="stable")
    return np.split(order, np.flatnonzero(np.diff(codes[order])) + 1) if len(codes) else []


def _nearby(text: Text, tokens: np.ndarray, kind: str, reach: int) -> _Group:
    lemmas, anything = text.part.column("lemma"), Word(text, [])
    word, other = Relation("~", most=reach).pairs(
        tokens, anything, anything, Budget(Span("", 0, 0), math.inf, math.inf)
    )
    codes = lemmas.take(other)
    counted_before = (codes.codes == lemmas.codes.take(word)) & (other < word)
    return _Group(kind, np.stack([word, other], axis=1)[~codes.equals("") & ~counted_before], f"~{reach}")
