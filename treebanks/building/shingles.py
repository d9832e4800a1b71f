"""Hashes of a sentence's wording, by which copies are known whatever their annotation."""

import unicodedata
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.support.columns import Coded

GRAM_WORDS = 5
_BASE = np.uint64(0x9E3779B97F4A7C15)


class Shingles(NamedTuple):
    words: np.ndarray
    """For each sentence, its number of words."""
    key: np.ndarray
    """For each sentence, a hash of all its letters, since sources split words differently."""
    gram: np.ndarray
    """A hash for every five consecutive words of a sentence."""
    gram_sentence: np.ndarray


def shingle(forms: Coded, sentence: np.ndarray, sentences: int) -> Shingles:
    """`forms` holds the words alone, and `sentence` the sentence of each."""
    form_hash, form_length = _hash_letters(forms.values)
    spoken = form_length[forms.codes] > 0
    codes, sentence = forms.codes[spoken], sentence[spoken]
    word, length = form_hash[codes], form_length[codes]
    key = _concatenated(word, length, sentence, sentences)

    reach = GRAM_WORDS - 1
    starts = np.flatnonzero(sentence[:-reach] == sentence[reach:])
    gram = np.zeros(len(starts), np.uint64)
    for offset in range(GRAM_WORDS):
        gram = (gram ^ (gram >> np.uint64(29)) ^ word[starts + offset]) * _BASE
    return Shingles(np.bincount(sentence, minlength=sentences), key, gram, sentence[starts])


def _hash_letters(forms: list[str]) -> tuple[np.ndarray, np.ndarray]:
    text = unicodedata.normalize("NFD", "\0".join(forms)).lower().replace("ς", "σ")
    points = np.frombuffer(text.encode("utf-32-le"), np.uint32)
    counts_as_letter = np.bincount(points, minlength=1) > 0
    for point in np.flatnonzero(counts_as_letter):
        counts_as_letter[point] = unicodedata.category(chr(point)) in ("Ll", "Lo", "Nd")
    letters = counts_as_letter[points]
    form = np.minimum(np.cumsum(points == 0)[letters], len(forms) - 1)
    hashes = _concatenated(points[letters].astype(np.uint64), np.ones(len(form), np.int64), form, len(forms))
    return hashes, np.bincount(form, minlength=len(forms))


def _concatenated(hashes: np.ndarray, lengths: np.ndarray, group: np.ndarray, groups: int) -> np.ndarray:
    """The polynomial hash of each group's strings, joined, from the hashes and lengths of the strings."""
    before = np.cumsum(lengths) - lengths
    before -= before[np.searchsorted(group, np.arange(groups))[group]]
    powers = _BASE ** np.arange(before.max(initial=0) + 1, dtype=np.uint64)
    joined = np.zeros(groups, np.uint64)
    np.add.at(joined, group, hashes * powers[before])
    return joined
