"""The order in which a reader would take the documents of a work."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd

_DIGITS = re.compile(r"(\d{1,18})")


class ReadingOrder(NamedTuple):
    """Each has a value for every document."""

    work: np.ndarray
    """The same number for the documents of one work, rising with the work's first appearance."""
    place: np.ndarray
    """Sorting by this keeps each work together, and its documents in the order of their passages."""


def natural_key(text: str) -> list[tuple[str, int]]:
    """Sorts numbers by their value.

    >>> sorted(["1.101", "1.20b", "1.20"], key=natural_key)
    ['1.20', '1.20b', '1.101']
    """
    pieces = _DIGITS.split(text)
    return list(zip(pieces[::2], [*map(int, pieces[1::2]), -1], strict=True))


def reading_order(documents: pd.DataFrame, sentences: pd.DataFrame) -> ReadingOrder:
    """Documents of a work go by their first passages. Those that cite none follow, by the names of their files."""
    # A named text may fill several files. Without an author, the name may be anyone's "1" or "test".
    named = documents["author"] + "\n" + documents["title"]
    alone = "\n" + documents["document"].astype(str)
    work = pd.factorize(
        documents["work"].where(documents["work"] != "", named.where(documents["author"] != "", alone))
    )[0]

    cited = sentences[sentences["passage"] != ""].drop_duplicates("document")
    passage = cited.set_index("document")["passage"].reindex(documents["document"], fill_value="")
    keys = [
        (number, not text, natural_key(text), natural_key(file))
        for number, text, file in zip(work.tolist(), passage.tolist(), documents["file"].tolist(), strict=True)
    ]
    return ReadingOrder(work, np.argsort(sorted(range(len(keys)), key=keys.__getitem__)))
