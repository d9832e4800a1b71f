"""For each sentence, the one in a preferred document that has much the same words, if there is one."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.treebanks.building.shingles import GRAM_WORDS, hash_grams
from lemmaspace.treebanks.corpus.parts import starts_of
from lemmaspace.treebanks.support.columns import spread

_NONE = np.iinfo(np.int32).max
_GRAMS_AT_ONCE = 8_000_000
_GRAM = np.dtype([("hash", np.uint64), ("sentence", np.int32), ("place", np.uint16)])


class Ranked(NamedTuple):
    """Each has a value for every sentence, those of preferred documents first."""

    document: np.ndarray
    work: np.ndarray
    """A number for its catalogued work, or -1."""
    words: np.ndarray
    key: np.ndarray


HashedWords = Iterable[tuple[np.ndarray, np.ndarray]]
"""A piece at a time: the places of its sentences in `Ranked`, and the hashes of their words."""


def first_with_same_letters(text: Ranked) -> np.ndarray:
    """For each sentence, the first that has its letters, which is itself unless it repeats one."""
    own = np.arange(len(text.key), dtype=np.int32)
    return np.where(text.words > 0, _first_comparable(text.key, own, text.work), own)


def first_with_shared_words(text: Ranked, hashed: HashedWords, scratch: Path) -> tuple[np.ndarray, np.ndarray]:
    """For each sentence, the share of its words in five-word runs that earlier documents have, and where one is."""
    starts = starts_of(text.words)
    starts_shared_gram = np.zeros(starts[-1] + 1, bool)
    earliest = np.full(len(text.words), _NONE, np.int32)
    for grams in _grams_by_hash(text, hashed, scratch):
        first = _first_comparable(grams["hash"], grams["sentence"], text.work[grams["sentence"]])
        elsewhere = text.document[first] != text.document[grams["sentence"]]
        shared = grams[elsewhere]
        starts_shared_gram[starts[shared["sentence"]] + shared["place"]] = True
        np.minimum.at(earliest, shared["sentence"], first[elsewhere])

    covered = starts_shared_gram.copy()
    for step in range(1, GRAM_WORDS):
        covered[step:] |= starts_shared_gram[:-step]
    shared_words = np.add.reduceat(covered, starts[:-1], dtype=np.uint16)
    # A very short sentence may lie inside a run that starts in the one before.
    nearest = np.maximum.accumulate(np.where(earliest != _NONE, np.arange(len(earliest), dtype=np.int32), 0))
    return np.divide(shared_words, text.words, np.zeros(len(earliest), np.float32), where=text.words > 0), earliest[
        nearest
    ]


def _grams_by_hash(text: Ranked, hashed: HashedWords, scratch: Path) -> Iterator[np.ndarray]:
    """All grams that could have a match, in batches that keep equal ones together. They wait on disk."""
    compared = _has_rivals(text)
    if not compared.any():
        return
    buckets = [scratch / f"grams-{number}" for number in range(text.words[compared].sum() // _GRAMS_AT_ONCE + 1)]
    for sentences, word in hashed:
        which, place = spread(np.zeros(len(sentences), int), text.words[sentences])
        wanted = compared[sentences][which]
        sentence, place = sentences[which[wanted]], place[wanted]
        first_word, hashes = hash_grams(word[wanted], text.document[sentence])
        grams = np.rec.fromarrays([hashes, sentence[first_word], place[first_word]], dtype=_GRAM)
        bucket = ((hashes >> np.uint64(40)) % np.uint64(len(buckets))).astype(np.uint16)
        ends = np.cumsum(np.bincount(bucket, minlength=len(buckets)))
        for path, own in zip(buckets, np.split(grams[np.argsort(bucket, kind="stable")], ends[:-1]), strict=True):
            with path.open("ab") as file:
                file.write(own.tobytes())
    for path in buckets:
        yield np.fromfile(path, _GRAM)
        path.unlink()


def _has_rivals(text: Ranked) -> np.ndarray:
    """Whether each sentence could have a copy in another document."""
    works = text.work[np.flatnonzero(np.diff(text.document, prepend=-1))]
    if (works < 0).any():
        return np.full(len(text.work), len(works) > 1)
    return (np.bincount(works) > 1)[text.work]


def _first_comparable(hashes: np.ndarray, sentence: np.ndarray, work: np.ndarray) -> np.ndarray:
    """The first sentence with each hash. Two catalogued works are never compared; an unnamed text is with all."""

    def first_with(codes: np.ndarray, sentences: np.ndarray) -> np.ndarray:
        first = np.full(len(codes), _NONE, np.int32)
        np.minimum.at(first, codes, sentences)
        return first[codes]

    unnamed = work < 0
    if unnamed.all():
        return first_with(pd.factorize(hashes)[0], sentence)
    within_work = first_with(pd.factorize(hashes + work.astype(np.uint64) * np.uint64(0xD1B54A32D192ED03))[0], sentence)
    if not unnamed.any():
        return within_work
    codes = pd.factorize(hashes)[0]
    among_unnamed = first_with(codes, np.where(unnamed, sentence, _NONE))
    return np.where(unnamed, first_with(codes, sentence), np.minimum(within_work, among_unnamed))
