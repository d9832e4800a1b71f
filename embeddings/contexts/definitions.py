"""What counts as a context of a word. Each definition gives pairs of tokens; counting and explaining share them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from lemmaspace.embeddings.settings import CountSettings
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.schemes.forest import nearest_ancestor
from lemmaspace.treebanks.schemes.links import HEYLEN_RELATIONS, SYMMETRIC_RELATIONS
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.columns import Coded

NEAR, LINKED = "near", "linked"


class Pairs(NamedTuple):
    """Tokens, each with another token whose lemma, under the name `kind`, is a context of it."""

    token: np.ndarray
    other: np.ndarray
    kind: Coded
    weight: float = 1.0


Contexts = Callable[[Part, np.ndarray, np.ndarray | None], Iterator[Pairs]]
"""Takes a part, each token's row in the vocabulary (-1 for none), and perhaps a mask of the only tokens of interest."""


def window_contexts(window: int, fading: bool = False) -> Contexts:
    """Words at most `window` apart in one sentence, once tokens outside the vocabulary are taken out.

    With `fading`, a word counts for 1 / its distance.
    """

    def pairs(part: Part, rows: np.ndarray, focus: np.ndarray | None) -> Iterator[Pairs]:
        words = np.flatnonzero(rows >= 0)
        sentence = part.sentence[words]
        for distance in range(1, window + 1):
            left = np.flatnonzero(sentence[:-distance] == sentence[distance:])
            if focus is not None:
                left = left[focus[words[left]] | focus[words[left + distance]]]
            yield from both_ways(words[left], words[left + distance], NEAR, 1 / distance if fading else 1)

    return pairs


def dependency_contexts(relations: str) -> Contexts:
    """Both ends of each link. A kind reads from the word to its context: `object of`, `has adverbial ἐν`."""

    def pairs(part: Part, rows: np.ndarray, focus: np.ndarray | None) -> Iterator[Pairs]:
        links = part.links
        is_word = rows >= 0
        kept = is_word[links.head] & is_word[links.dependent]
        if focus is not None:
            kept &= focus[links.head] | focus[links.dependent]
        if relations == "heylen":
            kept &= links.relation.isin(HEYLEN_RELATIONS)
        head, dependent = links.head[kept], links.dependent[kept]
        relation = links.relation.take(kept)
        if relations == "untyped":
            relation = relation.map(lambda name: name if name == "coordination" else "dependent")
        else:
            relation = relation.join(links.preposition.take(kept))
        yield Pairs(dependent, head, relation.map(lambda name: _directed(name, "{} of")))
        yield Pairs(head, dependent, relation.map(lambda name: _directed(name, "has {}")))

    return pairs


def links_with_case(part: Part) -> Coded:
    """Each link's relation, its preposition, and its dependent's case or verb form."""
    case = part.column("features").map(lambda each: feature(each, "Case") or feature(each, "VerbForm"))
    return part.links.relation.join(part.links.preposition).join(case.take(part.links.dependent))


def graph_contexts(reconnect: str) -> Contexts:
    """Both ends of each edge that the supergraph has between two lemmas."""

    def pairs(part: Part, rows: np.ndarray, focus: np.ndarray | None) -> Iterator[Pairs]:
        head, dependent = tree_edges(part, rows, "drop" if reconnect == "blank" else reconnect)
        yield from both_ways(head, dependent, LINKED)

    return pairs


def tree_edges(part: Part, rows: np.ndarray, reconnect: str) -> tuple[np.ndarray, np.ndarray]:
    """The head and dependent tokens of each edge. `rows` is negative for tokens that are no node."""
    is_node = rows >= 0
    if reconnect == "links":
        head, dependent = part.links.head, part.links.dependent
    else:
        parent = nearest_ancestor(part.parent, is_node) if reconnect == "ancestor" else part.parent
        dependent = np.flatnonzero(parent >= 0)
        head = parent[dependent]
    kept = (is_node[head] & is_node[dependent]) | (reconnect == "blank")
    return head[kept], dependent[kept]


def both_ways(left: np.ndarray, right: np.ndarray, kind: str, weight: float = 1.0) -> Iterator[Pairs]:
    kinds = Coded(np.zeros(len(left), np.int8), [kind])
    yield Pairs(left, right, kinds, weight)
    yield Pairs(right, left, kinds, weight)


def contexts_for(settings: CountSettings) -> Contexts:
    return dependency_contexts(settings.relations) if settings.syntactic else window_contexts(settings.window)


def _directed(relation: str, template: str) -> str:
    name, _, preposition = relation.partition(" ")
    return f"{name if name in SYMMETRIC_RELATIONS else template.format(name)} {preposition}".strip()
