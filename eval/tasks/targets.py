"""The words that every model is asked about, and which of them are for tuning."""

import unicodedata
import zlib
from collections.abc import Iterable, Mapping

import numpy as np

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.pools import TOP, Pool, no_pairs

ANY_POS = "all"
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV", "PROPN")


def halves(names: Iterable[str]) -> np.ndarray:
    """`dev` where the CRC-32 of the NFC UTF-8 bytes is even, else `test`."""
    odd = [zlib.crc32(unicodedata.normalize("NFC", name).encode()) % 2 for name in names]
    return np.array(["dev", "test"], object)[np.array(odd, int)]


def pair_halves(left: Iterable[str], right: Iterable[str]) -> np.ndarray:
    """`dev` only where both words are: synonymy is symmetric, so tuning on any other pair would reward a test word."""
    return np.where((halves(left) == "dev") & (halves(right) == "dev"), "dev", "test").astype(object)


class Words:
    """The lemmas that every space has, and the frequent ones among them, which tasks know by their places."""

    def __init__(self, spaces: Mapping[str, Space], settings: EvaluationSettings) -> None:
        counted = [space for space in spaces.values() if space.vocabulary["frequency"].any()]
        described = (counted or list(spaces.values()))[0]
        self.language, self.glosses = described.language, described.words.glosses
        self.floor = (settings.min_frequency or _default_floor(described)) if counted else 0
        self.most = settings.targets
        in_all = np.logical_and.reduce([space.rows(described.lemmas) >= 0 for space in spaces.values()])
        self.shared = described.vocabulary.loc[in_all, ["lemma", "pos", "frequency"]]
        self.table = self.shared[self.shared["frequency"] >= self.floor].reset_index(drop=True)
        self.lemmas: list[str] = self.table["lemma"].tolist()
        self.is_dev = halves(self.lemmas) == "dev"
        self.tagged = bool(self.table["pos"].isin(OPEN_CLASSES).any())
        self._pools: dict[tuple[str, bytes], Pool] = {}

    def targets(self, pos: str, gold: Wordnet | None = None) -> np.ndarray:
        """The places of the most frequent words of a part of speech. For vectors that know none, the gold decides."""
        if pos == ANY_POS:
            chosen = np.ones(len(self.table), bool)
        elif self.tagged or gold is None:
            chosen = self.table["pos"] == pos
        else:
            chosen = self.table["lemma"].isin(gold.senses["lemma"][gold.senses["pos"].isin([pos, ""])].tolist())
        return np.flatnonzero(chosen)[: self.most]

    def open_pool(self, pos: str, places: np.ndarray) -> Pool:
        """Targets that rank each other with no gold in view, so that all golds can share the one ranking."""
        nothing = no_pairs(len(places))
        return self._pools.setdefault((pos, places.tobytes()), Pool(pos, places, nothing, nothing, TOP))


def _default_floor(space: Space) -> int:
    tokens = space.provenance.get("tokens", 0)
    return 5 if tokens < 200_000 else 10 if tokens < 3_000_000 else 50
