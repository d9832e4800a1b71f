"""The constructions and inflections in which a word occurs, whatever words it occurs with."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lemmaspace.embeddings.contexts.counting import ProfileTally
from lemmaspace.embeddings.contexts.definitions import links_with_case
from lemmaspace.embeddings.contexts.weighting import discounted_ppmi
from lemmaspace.embeddings.space.linear import side_by_side, svd
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.columns import Coded

_DIMENSIONS = 28


class GrammarTally:
    def __init__(self, words: int) -> None:
        self._tallies = ProfileTally(_constructions, words), ProfileTally(_inflections, words)

    def add(self, part: Part, rows: np.ndarray) -> None:
        for tally in self._tallies:
            tally.add(part, rows)

    def vectors(self, pos: pd.Series, seed: int) -> np.ndarray:
        """With no columns if the corpus has only lemmas."""
        constructions, inflections = (discounted_ppmi(tally.counts()) for tally in self._tallies)
        profile = svd(side_by_side((constructions, 1), (inflections, 0.3)), _DIMENSIONS, seed, power=1)
        tags = pd.get_dummies(pos, dtype=np.float32).drop(columns="X", errors="ignore").to_numpy(np.float32)
        return side_by_side((profile, 1), (tags, 1))


def _constructions(part: Part) -> Iterator[tuple[np.ndarray, Coded]]:
    kind = links_with_case(part)
    yield part.links.dependent, kind
    yield part.links.head, kind.map("has {}".format)


def _inflections(part: Part) -> Iterator[tuple[np.ndarray, Coded]]:
    kind = part.column("features").map(
        lambda each: "".join(feature(each, name) for name in ("Gender", "Number", "Voice"))
    )
    tokens = np.flatnonzero(~kind.equals(""))
    yield tokens, kind.take(tokens)
