"""Which documents a selection chooses, which it cannot judge, and how a space records them."""

import unicodedata
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.treebanks.corpus.documents import identify
from lemmaspace.treebanks.corpus.selection import EXCLUDE, NAMED_COLUMNS, Selection, year_range
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.validation import suggestions

_USUALLY_UNNAMED = {"author": 0.25, "title": 0.25, "work": 0.25}
"""Every text has a date and a genre, known or not. But many have no author, so up to this share goes without saying."""


class Choice(NamedTuple):
    documents: np.ndarray
    left_out: list[str]
    """A sentence for each key that some text has no value for."""


def choose(documents: pd.DataFrame, within: np.ndarray, selection: Selection) -> Choice:
    """Those of the documents in the mask `within` that meet the selection."""
    meets, lacks = {}, {}
    for column in NAMED_COLUMNS:
        if excluded := getattr(selection, EXCLUDE + column):
            within = within & ~_named(documents, column, excluded)
        if wanted := getattr(selection, column):
            meets[column], lacks[column] = _named(documents, column, wanted), (documents[column] == "").to_numpy()
    if selection.date is not None:
        year = middle_years(documents)
        if year.isna().all():
            raise LemmaspaceError("No document has a date. Give dates to `lemmaspace parse` with --metadata.")
        meets["date"], lacks["date"] = year.between(*year_range(selection.date)).to_numpy(), year.isna().to_numpy()

    tokens = documents["tokens"].to_numpy()
    chosen = np.logical_and.reduce([within, tokens > 0, *meets.values()])
    possible = np.logical_and.reduce([within, *(meets[key] | lacks[key] for key in meets)])
    left_out = [
        f"Left out because they have no {key}: {unknown:,} tokens, {_percent(unknown / tokens.sum())} of the corpus."
        for key in lacks
        if (unknown := tokens[possible & lacks[key]].sum()) > _USUALLY_UNNAMED.get(key, 0) * tokens.sum()
    ]
    if not chosen.any():
        advice = "`lemmaspace stats --documents` lists them."
        raise LemmaspaceError(" ".join(["No document meets the whole selection.", advice, *left_out]))
    return Choice(chosen, left_out)


def middle_years(documents: pd.DataFrame) -> pd.Series:
    """The one year that stands for each document, or NaN: whole, and never 0, so that adjacent ranges miss none."""
    return (documents[["date_from", "date_to"]].astype(float).mean(axis=1) // 1).replace(0, -1)


def as_runs(chosen: np.ndarray) -> str:
    """A mask as the places where it is true.

    >>> as_runs(np.array([True, True, False, True]))
    '0-1 3-3'
    """
    edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
    return " ".join(f"{start}-{end - 1}" for start, end in edges.tolist())


def from_runs(runs: str, length: int) -> np.ndarray:
    chosen = np.zeros(length, bool)
    for run in runs.split():
        first, last = map(int, run.split("-"))
        chosen[first : last + 1] = True
    return chosen


def _named(documents: pd.DataFrame, column: str, names: list[str]) -> np.ndarray:
    """The documents that have one of the names as their own or as an alias, as Plutarch has Plutarchus."""
    columns = documents[[each for each in (column, f"{column}_alias") if each in documents]]
    folded = columns.map(_folded)
    found = np.zeros(len(documents), bool)
    for name in names:
        wanted = (identify(name).work or name) if column == "work" else name
        having = (folded == _folded(wanted)).any(axis=1).to_numpy() & bool(wanted.strip())
        if not having.any():
            choices = sorted(set(documents[column]) - {""})
            advice = suggestions(name, choices) if choices else " This corpus does not record it."
            raise LemmaspaceError(f"No document has the {column} {name!r}.{advice}")
        found |= having
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else "under 1%"
