"""Choosing a subcorpus by its documents' metadata."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lemmaspace.treebanks.support.errors import LemmaspaceError

if TYPE_CHECKING:
    from collections.abc import Sequence

    import numpy as np
    import pandas as pd

_YEARS = re.compile(r"\s*(-?\d+)?\s*\.\.\s*(-?\d+)?\s*")


def year_range(text: str) -> tuple[float, float]:
    """The years in `FROM..TO`. Either may be left out, and years BCE are negative."""
    found = _YEARS.fullmatch(text)
    years = (float(found[1] or "-inf"), float(found[2] or "inf")) if found else None
    if years is None or years[0] > years[1]:
        raise LemmaspaceError(f"{text!r} is no range of years. Write FROM..TO, earlier year first: -500..-301 or 1..")
    return years


def select_documents(documents: pd.DataFrame, date: str | None, **names: Sequence[str]) -> np.ndarray:
    """Which documents have one of the given values in each named column, and their middle year within `date`."""
    chosen = documents["tokens"] > 0
    for column, wanted in names.items():
        values = documents[column].str.casefold()
        for name in wanted:
            if name.casefold() not in set(values):
                raise LemmaspaceError(f"No document has the {column} {name!r}. {_choices(documents[column], name)}")
        if wanted:
            chosen &= values.isin([name.casefold() for name in wanted])
    if date is not None:
        middle = documents[["date_from", "date_to"]].astype(float).mean(axis=1)
        if middle.isna().all():
            raise LemmaspaceError("No document has a date. Dates come from GLAUx's metadata.txt and from PapyGreek.")
        chosen &= middle.between(*year_range(date))
    if not chosen.any():
        raise LemmaspaceError("No document meets the whole selection. `lemmaspace stats --documents` lists them.")
    return chosen.to_numpy()


def _choices(column: pd.Series, name: str) -> str:
    from rapidfuzz import process, utils

    values = sorted(set(column) - {""})
    if len(values) > 12:
        closest = process.extract(name, values, processor=utils.default_process, limit=5)
        return f"Closest: {', '.join(value for value, _, _ in closest)}."
    return f"Choose from: {', '.join(values)}." if values else "This corpus does not record it."
