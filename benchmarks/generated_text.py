"""Parsed text of any size, whose vocabulary grows as it does from `greek` to `glaux`.

Trees, tags and stop words are those of sentences drawn from a real corpus. Every other word is dealt from a deck that
holds each lemma as often as a corpus of that size would have it. The text means nothing.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.optimize import brentq

from lemmaspace.treebanks import Corpus
from lemmaspace.treebanks.corpus.parts import Part, starts_of
from lemmaspace.treebanks.languages.letters import without_accents
from lemmaspace.treebanks.schemes.forest import ROOT
from lemmaspace.treebanks.support.columns import Coded, spread

GROWTH = {50: 0.696, 5: 0.547, 1: 0.493}
"""From `greek` to `glaux`, the lemmas with so many tokens or more grow as this power of the words."""

_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
_ENDINGS = [vowel + end for vowel in "οαεηω" for end in ("ς", "ν", "ι", "τος", "μεν")]
_SENTENCES_OF_WORK, _WORKS_OF_AUTHOR = 3000, 10
_CLUMP = 4
"""A work that has a word has it several times."""
_HEAD_SHARE = 0.1
"""Of the lemmas with 50 tokens. It sets how many pairs are distinct, and is fitted for 300 million words."""
_GOLD_NOUNS, _SYNSETS, _SENSES, _HYPONYMS = 12_000, 8_000, 24_000, 4
_HEADER = (
    "# global.columns = FORM LEMMA XPOS HEAD DEPREL\n# newdoc id = Work {work}\n"
    "# author = Author {author}\n# title = Work {work}\n# language = grc\n# automatic = true\n"
)


class Work(NamedTuple):
    tokens: np.ndarray
    """Rows of the real corpus."""
    lemma: np.ndarray
    """For each token, a place in `Text.lemmas`, or -1 if it keeps its own."""


class Text:
    """`words` leaves out punctuation."""

    def __init__(self, real: Corpus, words: int, seed: int = 1) -> None:
        self.real, self._random = real.whole(), np.random.default_rng(seed)
        content = real.lemmas[~real.lemmas["stop"]]
        is_content = np.append(~real.lemmas["stop"], False)[self.real.lemma]
        number = self.real.column("pos").compute(lambda pos: _CLASSES.index(pos) if pos in _CLASSES else -1, np.int8)
        self._class = np.where(is_content, number, -1)
        is_word = self.real.column("kind").equals("word")
        self._sentences = self._draw_sentences(is_word, words)
        uses = np.bincount(self._sentences, minlength=len(self.real.document))[self.real.sentence]

        self.lemmas: list[str] = []
        self._decks = []
        taken = set(real.lemmas["lemma"])
        for number, pos in enumerate(_CLASSES):
            known = content[content["pos"] == pos]
            slots = uses[self._class == number].sum()
            frequency = _frequencies(known["frequency"].to_numpy(), words / is_word.sum(), slots)
            self._decks.append(len(self.lemmas) + self._shuffled(frequency))
            self.lemmas += self._with_compounds(known["lemma"].tolist(), len(frequency), taken)

    def works(self) -> Iterator[Work]:
        starts, dealt = self.real.starts, [0] * len(_CLASSES)
        for number, first in enumerate(range(0, len(self._sentences), _SENTENCES_OF_WORK)):
            sentences = self._sentences[first : first + _SENTENCES_OF_WORK]
            tokens = spread(starts[sentences], starts[sentences + 1] - starts[sentences])[1]
            lemma, classes, random = np.full(len(tokens), -1), self._class[tokens], np.random.default_rng(number)
            for each, deck in enumerate(self._decks):
                slots = np.flatnonzero(classes == each)
                lemma[slots] = random.permutation(deck[dealt[each] : dealt[each] + len(slots)])
                dealt[each] += len(slots)
            yield Work(tokens, lemma)

    def write(self, folder: Path) -> None:
        """A CoNLL-U Plus file for each work. A line is four strings of one list, so a file is one `take`."""
        lines = _Lines(self.real, self.lemmas)
        folder.mkdir(parents=True)
        for number, work in enumerate(self.works()):
            ending = self._random.geometric(0.3, len(work.tokens)) % len(_ENDINGS)
            with (folder / f"{number}.conllup").open("wb") as file:
                file.write(_HEADER.format(work=number + 1, author=number // _WORKS_OF_AUTHOR + 1).encode())
                file.write(lines.of(work, ending))

    def wordnet(self) -> pd.DataFrame:
        """The most frequent nouns, each with one sense or more, in a tree of synsets."""
        nouns = np.array(self.lemmas[: min(_GOLD_NOUNS, self._decks[0].max() + 1)])
        noun = np.append(np.arange(len(nouns)), self._random.integers(len(nouns), size=_SENSES - len(nouns)))
        synset = self._random.permutation(_SENSES) % _SYNSETS
        above = np.where(synset > 0, np.char.add("s", ((synset - 1) // _HYPONYMS).astype(str)), "")
        senses = {"lemma": nouns[noun], "synset": np.char.add("s", synset.astype(str)), "hypernym": above, "pos": "n"}
        return pd.DataFrame(senses).drop_duplicates()

    def _draw_sentences(self, is_word: np.ndarray, words: int) -> np.ndarray:
        """Whole trees that have a word to replace, as many as make up `words`."""
        lengths, slots, unattached = (
            np.bincount(self.real.sentence, each) for each in (is_word, self._class >= 0, self.real.parent < ROOT)
        )
        usable = np.flatnonzero((slots > 0) & (unattached == 0))
        drawn = self._random.choice(usable, int(1.1 * words / lengths[usable].mean()))
        return drawn[: np.searchsorted(np.cumsum(lengths[drawn]), words) + 1]

    def _shuffled(self, frequency: np.ndarray) -> np.ndarray:
        clumps = np.repeat(np.arange(len(frequency), dtype=np.int32), frequency // _CLUMP)
        singles = np.repeat(np.arange(len(frequency), dtype=np.int32), frequency % _CLUMP)
        order = self._random.permutation(len(clumps) + len(singles))
        return np.repeat(np.append(clumps, singles)[order], np.where(order < len(clumps), _CLUMP, 1))

    def _with_compounds(self, known: list[str], count: int, taken: set[str]) -> list[str]:
        """The real lemmas, and then new compounds of two of them."""
        plain = [lemma for lemma in known if re.match("[βγδθκλμνπστφχ].{3,8}$", lemma.lower())]
        stems = [re.sub("[αεηιουω]+[^αεηιουω]*$", "ο", without_accents(lemma)).replace("ς", "σ") for lemma in plain]
        lemmas = known[:count]
        while len(lemmas) < count:
            for first, last in self._random.integers(len(plain), size=(count - len(lemmas), 2)).tolist():
                compound = stems[first] + plain[last].lower()
                compound = compound.capitalize() if plain[first].istitle() else compound
                if compound not in taken:
                    taken.add(compound)
                    lemmas.append(compound)
        return lemmas


def _frequencies(real: np.ndarray, times: float, tokens: int) -> np.ndarray:
    """By rank, for `times` the text. The commonest lemmas keep their proportions, and `GROWTH` fixes the tail."""
    tail = np.array([round((real >= least).sum() * times**power) for least, power in GROWTH.items()])
    head = real[: max(int(_HEAD_SHARE * (real >= max(GROWTH)).sum()), 1)]
    knots, ranks = np.log(np.append(np.arange(len(head)) + 1, tail)), np.log(np.arange(tail[-1]) + 1)

    def curve(scale: float) -> np.ndarray:
        return np.exp(np.interp(ranks, knots, np.log(np.append(scale * head, list(GROWTH))))).astype(np.int64)

    frequency = np.maximum(curve(brentq(lambda scale: curve(scale).sum() - tokens, times / 100, times * 100)), 1)
    frequency[0] += tokens - frequency.sum()
    return frequency


class _Lines:
    def __init__(self, real: Part, lemmas: list[str]) -> None:
        artificial = real.column("kind").equals("artificial")
        form = real.column("form").replace(artificial, "[0]").map("{}\t".format)
        head = np.where(real.parent >= 0, real.parent - real.starts[real.sentence] + 1, 0)
        ends_sentence = np.diff(real.sentence, append=-1) != 0
        cells = real.column("source_tag").map(lambda tag: tag or "_")
        cells = cells.join(Coded(head, list(map(str, range(head.max() + 1)))), between="\t")
        cells = cells.join(real.column("relation").map(lambda name: name or "_"), between="\t")
        rest = Coded(
            2 * cells.codes + ends_sentence, [f"\t{each}\n{end}" for each in cells.values for end in ("", "\n")]
        )
        own_lemma = real.column("lemma").map(lambda lemma: lemma or "_")
        stems = [re.sub("(?<=...)[αεηιουω]+[ςν]?$", "", lemma) for lemma in lemmas]
        lists = ([""], form.values, own_lemma.values, rest.values, stems, [f"{each}\t" for each in _ENDINGS], lemmas)
        first = starts_of(np.array(list(map(len, lists))))
        self._strings = pa.array([text for texts in lists for text in texts])
        own = (np.zeros(len(head), int), form.codes, own_lemma.codes, rest.codes)
        self._own = (np.stack(own, axis=1) + first[:4]).astype(np.int32)
        self._first_new = first[4:7]

    def of(self, work: Work, ending: np.ndarray) -> pa.Buffer:
        places, new = self._own[work.tokens], np.flatnonzero(work.lemma >= 0)
        places[new, :3] = np.stack([work.lemma[new], ending[new], work.lemma[new]], axis=1) + self._first_new
        return self._strings.take(places.ravel()).buffers()[2]
