"""The words that every model is asked about."""

import unicodedata
import zlib
from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.settings import EvaluationSettings

ANY_POS = "all"
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV", "PROPN")


def halves(names: Iterable[str]) -> np.ndarray:
    """`dev` where the CRC-32 of the NFC UTF-8 bytes is even, else `test`."""
    odd = [zlib.crc32(unicodedata.normalize("NFC", name).encode()) % 2 for name in names]
    return np.array(["dev", "test"], object)[np.array(odd, int)]


def pair_halves(left: Iterable[str], right: Iterable[str]) -> np.ndarray:
    """`dev` only where both words are: synonymy is symmetric, so tuning on any other pair would reward a test word."""
    return np.where((halves(left) == "dev") & (halves(right) == "dev"), "dev", "test").astype(object)


def shared_vocabulary(spaces: Mapping[str, Space]) -> pd.DataFrame:
    """The lemmas that all spaces have, with POS and frequency from the first space that knows them."""
    described = next((space for space in spaces.values() if space.vocabulary["frequency"].any()), None)
    vocabulary = (described or next(iter(spaces.values()))).vocabulary
    lemmas = vocabulary["lemma"].tolist()
    return vocabulary[np.logical_and.reduce([space.rows(lemmas) >= 0 for space in spaces.values()])]


def frequency_floor(spaces: Mapping[str, Space], settings: EvaluationSettings) -> int:
    if not any(space.vocabulary["frequency"].any() for space in spaces.values()):
        return 0
    tokens = next((size for space in spaces.values() if (size := space.provenance.get("tokens"))), 0)
    return settings.min_frequency or (5 if tokens < 200_000 else 10 if tokens < 3_000_000 else 50)


def choose_targets(vocabulary: pd.DataFrame, pos: str, most: int, wordnet: Wordnet) -> pd.DataFrame:
    """The first words of a part of speech. For vectors that know no POS, the gold's word class decides."""
    if (vocabulary["pos"] != "").any():
        chosen = vocabulary["pos"] == pos
    else:
        chosen = vocabulary["lemma"].isin(wordnet.senses["lemma"][wordnet.senses["pos"].isin([pos, ""])])
    targets = vocabulary[chosen].head(most).reset_index(drop=True)
    return targets.assign(half=halves(targets["lemma"].tolist()))


class Words:
    """The lemmas that every space has, and the frequent ones among them, which tasks know by their places."""

    def __init__(self, spaces: Mapping[str, Space], settings: EvaluationSettings) -> None:
        self.floor, self.most = frequency_floor(spaces, settings), settings.targets
        self.shared = shared_vocabulary(spaces)
        self.table = self.shared[self.shared["frequency"] >= self.floor].reset_index(drop=True)
        self.lemmas: list[str] = self.table["lemma"].tolist()
        self.is_dev = self.in_dev(self.lemmas)
        self.tagged = bool(self.table["pos"].isin(OPEN_CLASSES).any())
        self.language = next((space.language for space in spaces.values() if space.language != "und"), "und")

    @staticmethod
    def in_dev(lemmas: Iterable[str]) -> np.ndarray:
        return halves(lemmas) == "dev"

    def targets(self, pos: str) -> np.ndarray:
        """The places of the most frequent words of a part of speech."""
        return np.flatnonzero((self.table["pos"] == pos) | (pos == ANY_POS))[: self.most]
