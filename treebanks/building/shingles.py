"""Hashes of a text's wording, by which copies are known whatever their annotation."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.support.columns import Coded

GRAM_WORDS = 5
_BASE = np.uint64(0x9E3779B97F4A7C15)


class Wording(NamedTuple):
    """Each has a value for every sentence."""

    words: np.ndarray
    letters: np.ndarray
    key: np.ndarray
    """A hash of all its letters, since sources split words differently."""


def hash_words(forms: Coded, sentence: np.ndarray, sentences: int, language: str) -> tuple[np.ndarray, Wording]:
    """A hash of each word that has letters, and what the sentences come to. `forms` holds the words alone."""
    form_hash, form_length = _hash_letters(forms.values, language)
    spoken = form_length[forms.codes] > 0
    codes, sentence = forms.codes[spoken], sentence[spoken]
    word, length = form_hash[codes], form_length[codes]
    words, letters = (np.bincount(sentence, weights, sentences).astype(np.int32) for weights in (None, length))
    return word, Wording(words, letters, _concatenated(word, length, sentence, sentences))


def hash_grams(word: np.ndarray, document: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each run of five words of a document starts, and its hash. Editors end sentences at different places."""
    reach = GRAM_WORDS - 1
    starts = np.flatnonzero(document[:-reach] == document[reach:])
    gram = np.zeros(len(starts), np.uint64)
    for offset in range(GRAM_WORDS):
        gram = (gram ^ (gram >> np.uint64(29)) ^ word[starts + offset]) * _BASE
    return starts, gram


def _hash_letters(forms: list[str], language: str) -> tuple[np.ndarray, np.ndarray]:
    rules = language_of(language)
    text = rules.bare("\0".join(forms))
    if rules.enclitics:  # Sources put them before the word, after it or in it, so they are not compared.
        text = re.sub(f"(?:{'|'.join(rules.enclitics)}){{1,3}}(?![^\0])", "", text)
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
