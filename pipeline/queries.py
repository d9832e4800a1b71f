"""Neighbours in several spaces at once, as the command line and the page show them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.lists import THIN_FREQUENCY
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.gold.relations import OTHER, Relations
from lemmaspace.treebanks.queries.lookup import Lexicon, Match, UnknownWord
from lemmaspace.treebanks.support.errors import LemmaspaceError


class Neighbours(NamedTuple):
    table: pd.DataFrame
    """`model`, `target`, `rank`, `lemma`, `similarity`, `pos`, `frequency`, `relation`, and then the
    further columns of `Space.thesaurus`."""
    notes: list[str]


def word_notes(typed: str, match: Match, space: Space) -> list[str]:
    """How a typed word was read, what else it may be, and whether its lemma joins homographs."""
    return list(filter(None, [match.note(typed), space.words.homograph_note(match.lemma)]))


def model_label(name: str, space: Space) -> str:
    """A space's name, with what a reader must know of it."""
    facts = ["uses a dictionary"] if space.info.get("model") == "glossed" else []
    facts += space.provenance.get("selection", [])
    return f"{name} ({', '.join(facts)})" if facts else name


def find_neighbours(
    spaces: Mapping[str, Space],
    wordnet: Wordnet | None,
    words: Sequence[str],
    k: int,
    pos: Sequence[str] = (),
    min_frequency: int = 0,
    hide_family: bool = False,
) -> Neighbours:
    """A word that one space lacks gives a note. It is an error only if no space can answer for any word."""
    notes: list[str] = []
    lemmas: list[str] = []
    for typed in words:
        try:
            match = first_reading([space.lexicon for space in spaces.values()], typed)
            lemmas.append(match.lemma)
            notes += word_notes(typed, match, next(iter(spaces.values())))
        except UnknownWord as error:
            if len(words) == 1:
                raise
            notes.append(str(error))
    tables = []
    lacking: dict[str, list[str]] = {}
    for name, space in spaces.items():
        present = []
        for lemma in dict.fromkeys(lemmas):
            if reason := space.why_no_neighbours(lemma):
                lacking.setdefault(reason, []).append(name)
            else:
                present.append(lemma)
        notes += filter(None, (rarity_note(space, lemma) for lemma in present))
        if present:
            tables.append(
                space.thesaurus(present, k, pos=pos, min_frequency=min_frequency, hide_family=hide_family).assign(
                    model=name
                )
            )
    notes += [
        reason if len(names) == len(spaces) else f"{', '.join(names)}: {reason}" for reason, names in lacking.items()
    ]
    notes = list(dict.fromkeys(notes))
    if not tables:
        raise UnknownWord("\n".join(notes) or "No word was given.")
    table = pd.concat(tables, ignore_index=True)
    if table.empty:
        raise LemmaspaceError("No word that passes the filters shares a context with this one.")
    table = table.iloc[np.argsort(pd.Index(list(dict.fromkeys(lemmas))).get_indexer(table["target"]), kind="stable")]
    return Neighbours(with_relations(table, wordnet), notes)


def rarity_note(space: Space, lemma: str) -> str:
    frequency = space.vocabulary["frequency"].iloc[space.rows([lemma])[0]]
    is_thin = 0 < frequency < THIN_FREQUENCY
    return f"{lemma} is too rare for its neighbours to be trusted (frequency {frequency})." if is_thin else ""


def with_relations(table: pd.DataFrame, wordnet: Wordnet | None) -> pd.DataFrame:
    """Rows of `Space.thesaurus` that have a `model`, with the columns of `Neighbours.table`."""
    table = table[["model", *table.columns.drop("model")]]
    table.insert(table.columns.tolist().index("frequency") + 1, "relation", _relations(wordnet, table))
    return table


def first_reading(lexicons: Sequence[Lexicon], typed: str) -> Match:
    """Every space is asked about the same lemma: the one that the first space to know the word finds."""
    errors = []
    for lexicon in lexicons:
        try:
            return lexicon.resolve(typed)
        except UnknownWord as error:
            errors.append(error)
            if error.ambiguous:
                break
    raise errors[-1] if errors[-1].ambiguous else errors[0]


def _relations(wordnet: Wordnet | None, table: pd.DataFrame) -> np.ndarray:
    if wordnet is None:
        return np.full(len(table), "", object)
    places, lemmas = pd.factorize(pd.concat([table["target"], table["lemma"]]))
    found = Relations(wordnet, lemmas.tolist()).relation(places[: len(table)], places[len(table) :])
    return np.where(found == OTHER, "", found)
