"""A tree that reads downwards: a row for each word, in the order of the sentence, indented under its head.

However long the sentence, it fits the width of a phone or a sheet of paper, and can break between any two rows.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.phrases import describe
from lemmaspace.treebanks.queries.concordance import Passage, Text
from lemmaspace.treebanks.queries.links_at import links_in
from lemmaspace.treebanks.schemes.links import SYMMETRIC_RELATIONS
from lemmaspace.treebanks.schemes.tenses import TENSE_NAME

_NOT_DRAWN = -2
_IN_ORDER = (
    "Person", "Case", "Gender", "Number", TENSE_NAME, "Tense", "Aspect", "Mood", "VerbForm", "Voice", "Degree",
)  # fmt: skip
_SPELLED_OUT = {
    "1": "1st", "2": "2nd", "3": "3rd", "Fin": "", "Pos": "", "Dual": "dual", "Past": "past", "Part": "participle",
    "Inf": "infinitive", "Sub": "subj.", "Cmp": "comp.", "FuturePerfect": "future perfect",
}  # fmt: skip


class Stem(NamedTuple):
    """The part, within one row, of the upright line that joins a head and its dependents."""

    column: int
    above: bool
    below: bool


class Role(NamedTuple):
    """A word's relation as patterns name it, and the place of the word at the other end."""

    name: str
    partner: int


class Row(NamedTuple):
    place: int
    word: str
    lemma: str
    grammar: str
    label: str
    """Its relation, as annotated."""
    role: Role | None
    artificial: bool
    marked: bool
    column: int
    head_column: int | None
    stems: list[Stem]

    @property
    def width(self) -> int:
        return max([self.column, *(stem.column for stem in self.stems)]) + 1


def tree_rows(text: Text, passage: Passage) -> dict[int, Row]:
    """By place in the sentence. Punctuation that heads nothing goes with the word before it."""
    tokens = text.tokens(passage.sentence)
    heads, roles = tokens["head"].to_numpy() - 1, _roles(text, passage.sentence)
    words, stands_alone = _words(tokens, passage, heads)
    columns, stems = branches(np.where(stands_alone, heads, _NOT_DRAWN))
    return {
        place: Row(
            place=place,
            word=words[place],
            lemma=token["lemma"],
            grammar=f"{token['pos']} {morphology(token['features'])}".strip(),
            label=token["relation"],
            role=roles.get(place),
            artificial=token["kind"] == "artificial",
            marked=place in passage.marked,
            column=columns[place],
            head_column=columns[heads[place]] if heads[place] >= 0 else None,
            stems=stems[place],
        )
        for place, token in enumerate(tokens.to_dict("records"))
        if stands_alone[place]
    }


def branches(heads: np.ndarray) -> tuple[list[int], list[list[Stem]]]:
    """Each word's column, and the stems in its row. `heads` has the place of each word's head, or -1 for a root.

    A word is one column right of its head, or more where crossing branches would put two stems on one line.
    """
    dependents: dict[int, list[int]] = {}
    for place, head in enumerate(heads.tolist()):
        dependents.setdefault(head, []).append(place)
    columns, stems = [0] * len(heads), [dict[int, Stem]() for _ in heads]
    waiting = [(root, 0) for root in dependents.get(-1, [])]
    for place, column in waiting:
        own = dependents.get(place, [])
        first, last = min([place, *own]), max([place, *own])
        while any(column in row for row in stems[first : last + 1]):
            column += 1
        columns[place] = column
        for row in range(first, last + 1):
            stems[row][column] = Stem(column, row > first, row < last)
        waiting += [(dependent, column + 1) for dependent in own]
    return columns, [list(row.values()) for row in stems]


def morphology(features: str) -> str:
    """
    >>> morphology("Mood=Ind|Number=Sing|Person=1|Tense=Past|TraditionalTense=Aorist|VerbForm=Fin|Voice=Mid,Pass")
    '1st sing. aorist ind. mid./pass.'
    """
    given = dict(pair.split("=", 1) for pair in features.split("|") if "=" in pair)
    if TENSE_NAME in given:
        given = {key: value for key, value in given.items() if key not in ("Tense", "Aspect")}
    words = [
        "/".join(_SPELLED_OUT.get(each, each.lower() + ("" if key == TENSE_NAME else ".")) for each in values)
        for key in _IN_ORDER
        if key in given and (values := given.pop(key).split(","))
    ]
    return " ".join(filter(None, [*words, *map("=".join, given.items())]))


def _words(tokens: pd.DataFrame, passage: Passage, heads: np.ndarray) -> tuple[list[str], np.ndarray]:
    places = np.arange(len(tokens))
    stands_alone = (tokens["kind"] != "punctuation").to_numpy() | np.isin(places, [*heads, *passage.marked])
    words = [printed.strip() or form or "∅" for printed, form in zip(passage.words, tokens["form"], strict=True)]
    for place in places[~stands_alone]:
        before = np.flatnonzero(stands_alone[:place] & (tokens["kind"][:place] != "artificial"))
        if len(before) and not passage.words[place - 1].endswith(" "):
            words[before[-1]] += words[place]
    return words, stands_alone


def _roles(text: Text, sentence: int) -> dict[int, Role]:
    """For each word, its first link to a head, or else that to the word it is coordinated with."""
    links, start = text.part.links, int(text.part.starts[sentence])
    numbers = links_in(text.part, np.array([sentence]))
    found = zip(links.relation.take(numbers).strings(), links.head[numbers], links.dependent[numbers], strict=True)
    roles: dict[int, Role] = {}
    for relation, head, dependent in sorted(found, key=lambda link: link[0] in SYMMETRIC_RELATIONS):
        role = describe(relation if relation in SYMMETRIC_RELATIONS else f"{relation} of").removeprefix("other ")
        roles.setdefault(int(dependent) - start, Role(role, int(head) - start))
    return roles
