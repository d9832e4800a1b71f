"""The links at some tokens, found without an index by head: a link never leaves its sentence.

A whole column is used as an index with brackets, since `take` would first copy it into 64 bits.
"""

import numpy as np

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.support.columns import spread

_MOST_COMPARED = 6
_FEW = 300
"""With fewer than one token in so many, looking through their sentences beats looking through everything."""


def links_at(part: Part, tokens: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The ascending numbers of the links whose `end` (`links.head` or `links.dependent`) is one of the tokens."""
    if not are_few(part, tokens):
        return np.flatnonzero(marked(part, tokens)[end])
    numbers = links_in(part, sentences_of(part, tokens))
    return numbers[marked(part, tokens).take(end.take(numbers))]


def are_few(part: Part, tokens: np.ndarray) -> bool:
    return len(tokens) * _FEW <= len(part.sentence)


def among(codes: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """`wanted[codes]`. Comparing narrow codes is ten times as fast as looking them up, so it is done for a few."""
    chosen = np.flatnonzero(wanted).tolist()
    if len(chosen) > _MOST_COMPARED:
        return wanted[codes]
    found = np.zeros(len(codes), bool)
    for code in chosen:
        found |= codes == code
    return found


def links_in(part: Part, sentences: np.ndarray) -> np.ndarray:
    dependents = part.links.dependent
    first, end = (dependents.searchsorted(part.starts[sentences + step].astype(dependents.dtype)) for step in (0, 1))
    return spread(first, end - first)[1]


def tokens_in(part: Part, sentences: np.ndarray) -> np.ndarray:
    return spread(part.starts[sentences], part.starts[sentences + 1] - part.starts[sentences])[1]


def sentences_of(part: Part, tokens: np.ndarray) -> np.ndarray:
    return distinct(part.sentence.take(tokens))


def marked(part: Part, tokens: np.ndarray) -> np.ndarray:
    mask = np.zeros(len(part.sentence), bool)
    mask[tokens] = True
    return mask


def distinct(numbers: np.ndarray) -> np.ndarray:
    """As `np.unique`, which hashes and is several times slower on rows that are nearly in order."""
    numbers = np.sort(numbers)
    return numbers[starts_of_runs(numbers)]


def starts_of_runs(values: np.ndarray) -> np.ndarray:
    """A mask of the values that differ from the one before."""
    first = np.ones(len(values), bool)
    first[1:] = values[1:] != values[:-1]
    return first
