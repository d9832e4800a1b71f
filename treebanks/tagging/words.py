"""Running text as arrays, and what a lexicon knows of each word's spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.languages.letters import without_accents
from lemmaspace.treebanks.languages.normalise import normalise_form
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS
from lemmaspace.treebanks.support.columns import Coded

TAGS = len(UD_TAGS)
SUFFIXES, STEMS = 7, 5
FORM, BARE, FIRST_SUFFIX = 0, 1, 2
FIRST_STEM = FIRST_SUFFIX + SUFFIXES
FIRST_INNER_STEM = FIRST_STEM + STEMS
SLOTS = FIRST_INNER_STEM + STEMS
"""The keys of a word: itself, itself without accents, its endings, what is left when 0 to 4 letters are cut
from its end, and the same without its first letter, which may be an augment."""

MIX = np.uint64(0x9E3779B97F4A7C15)
_LONGEST, _SHORTEST_STEM, _RARE = 24, 3, 20


@dataclass(frozen=True)
class Words:
    """Tokens end to end."""

    form: Coded
    """In lower case and dictionary spelling."""
    capital: np.ndarray
    sentence: np.ndarray

    @classmethod
    def of(cls, written: Coded, sentence: np.ndarray, language: str) -> "Words":
        form = written.map(lambda text: normalise_form(text.lower(), language) or text)
        capital = written.compute(lambda text: text != text.lower())
        return cls(form, capital, sentence)

    @classmethod
    def of_sentences(cls, sentences: Sequence[Sequence[str]], language: str) -> "Words":
        codes, values = pd.factorize(np.array([word for words in sentences for word in words], object))
        return cls.of(
            Coded(codes, values.tolist()), np.repeat(np.arange(len(sentences)), list(map(len, sentences))), language
        )

    def __len__(self) -> int:
        return len(self.sentence)

    def take(self, rows: np.ndarray) -> "Words":
        return Words(self.form.take(rows).compact(), self.capital[rows], self.sentence[rows])

    def beside(self, offset: int) -> np.ndarray:
        """The form `offset` places on from each token; past the end of its sentence, one more than the last form."""
        there = np.clip(np.arange(len(self)) + offset, 0, len(self) - 1)
        inside = (self.sentence[there] == self.sentence) & (there - np.arange(len(self)) == offset)
        return np.where(inside, self.form.codes[there], len(self.form.values))

    @cached_property
    def bare(self) -> list[str]:
        return without_accents("\0".join(self.form.values)).split("\0")

    @cached_property
    def keys(self) -> np.ndarray:
        """Distinct forms × `SLOTS`: a hash, or 0 where the word is too short to have that key."""
        backwards, length = _running_hashes([form[::-1] for form in self.form.values], seed=1)
        forwards, bare_length = _running_hashes(self.bare, seed=2)
        inner, inner_length = _running_hashes([bare[1:] for bare in self.bare], seed=2)
        rows = np.arange(len(length))[:, None]
        suffix, cut = np.arange(1, SUFFIXES + 1), np.arange(STEMS)
        keys = [
            backwards[rows, length] + np.uint64(1),
            forwards[rows, bare_length] + np.uint64(1),
            backwards[rows, suffix] * (suffix <= length),
            forwards[rows, bare_length - cut] * (bare_length - cut >= _SHORTEST_STEM),
            inner[rows, inner_length - cut] * (inner_length - cut >= _SHORTEST_STEM),
        ]
        return np.hstack(keys)


@dataclass(frozen=True)
class Annotated:
    """Words with their tags (places in `UD_TAGS`, -1 for none) and lemmas."""

    words: Words
    tag: np.ndarray
    lemma: Coded
    document: np.ndarray
    written: Coded

    @classmethod
    def of(cls, corpus: Corpus) -> "Annotated":
        """Everything that stands in the text, less what lemmaspace tagged itself."""
        part = corpus.restrict(~corpus.documents["automatic"].to_numpy()).whole()
        rows = np.flatnonzero(part.written)
        written, sentence = part.column("form").take(rows).compact(), part.sentence[rows]
        tag = part.column("pos").take(rows).compute(lambda name: UD_TAGS.index(name) if name else -1, np.int64)
        document = part.sentences["document"].to_numpy()[sentence]
        return cls(
            Words.of(written, sentence, corpus.language), tag, part.column("lemma").take(rows), document, written
        )

    def take(self, rows: np.ndarray) -> "Annotated":
        return Annotated(
            self.words.take(rows), self.tag[rows], self.lemma.take(rows), self.document[rows], self.written.take(rows)
        )


@dataclass(frozen=True)
class Evidence:
    """Tag counts by key. Words count by tokens; endings and stems count by types, and endings for rare words only."""

    keys: np.ndarray
    counts: sparse.csr_array

    @classmethod
    def of(cls, words: Words, tag: np.ndarray) -> "Evidence":
        """From the tokens whose tag is not negative."""
        tagged = tag >= 0
        tokens = sparse.csr_array(
            (np.ones(tagged.sum()), (words.form.codes[tagged], tag[tagged])), (len(words.keys), TAGS)
        )
        total = tokens.sum(axis=1)
        weights = np.ones((len(total), FIRST_INNER_STEM)) * (total > 0)[:, None]
        weights[:, FIRST_SUFFIX:] /= np.maximum(total, 1)[:, None]
        weights[total > _RARE, FIRST_SUFFIX:FIRST_STEM] = 0
        form, slot = np.nonzero((weights > 0) & (words.keys[:, :FIRST_INNER_STEM] > 0))
        keys, row = np.unique(words.keys[form, slot], return_inverse=True)
        counts = sparse.csr_array((weights[form, slot], (row, form)), (len(keys) + 1, len(total))) @ tokens
        return cls(keys, counts.astype(np.float32))

    def look_up(self, keys: np.ndarray) -> np.ndarray:
        """The counts for each key, along a new last axis."""
        return self.counts[places_in(self.keys, keys).ravel()].toarray().reshape(*keys.shape, TAGS)

    def guess_from_ending(self, suffix_counts: np.ndarray) -> np.ndarray:
        """Tag probabilities from words × endings × tags, each longer ending refining the shorter (Brants 2000)."""
        chance = np.broadcast_to(self.prior, (len(suffix_counts), TAGS))
        for counts in suffix_counts.transpose(1, 0, 2):
            chance = (counts + 2 * chance) / (counts.sum(axis=1, keepdims=True) + 2)
        return chance

    @cached_property
    def prior(self) -> np.ndarray:
        """Roughly the tags of rare words: each key counts once."""
        seen = np.bincount(self.counts.indices, minlength=TAGS).astype(np.float32)
        return seen / max(seen.sum(), 1)


def places_in(known: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """Each key's place in the sorted array `known`, or `len(known)`."""
    if not len(known):
        return np.zeros(keys.shape, np.int64)
    order = np.argsort(keys, axis=None)  # Searching in order stays in cache.
    place = np.empty(keys.shape, np.int64)
    place.ravel()[order] = np.minimum(np.searchsorted(known, keys.ravel()[order]), len(known) - 1)
    return np.where(known[place] == keys, place, len(known))


def _running_hashes(texts: list[str], seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Column n hashes each text's first n letters. Also their lengths, as a column."""
    letters = np.array(texts, f"U{_LONGEST}").view(np.uint32).reshape(len(texts), _LONGEST)
    hashes = np.full((_LONGEST + 1, len(texts)), seed, np.uint64)
    for place, column in enumerate(letters.T):
        hashes[place + 1] = (hashes[place] ^ (hashes[place] >> np.uint64(29)) ^ column) * MIX
    return hashes.T, np.count_nonzero(letters, axis=1)[:, None]
