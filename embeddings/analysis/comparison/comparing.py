"""A comparison of two subcorpora."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.comparison.cautions import cautions
from lemmaspace.embeddings.analysis.comparison.effect import Contrast, beyond_peers
from lemmaspace.embeddings.analysis.comparison.evidence import Evidence
from lemmaspace.embeddings.analysis.comparison.permutation import Witnesses, shuffle_tests
from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE, CompareSettings, Side
from lemmaspace.embeddings.analysis.comparison.sides import Sides
from lemmaspace.embeddings.analysis.comparison.usage import Usage
from lemmaspace.treebanks.corpus.stored import Corpus

_COLUMNS = [
    "lemma", "gloss", "pos", "change", "q", "p", "frequency_first", "frequency_second", "units_first", "units_second",
    "is_name", "is_stop",
]  # fmt: skip


def compare(corpus: Corpus, first: Side, second: Side, **settings: Any) -> "Comparison":
    """How differently two subcorpora use each word: `compare(corpus, {"date": "..-1"}, {"date": "1.."})`.

    `settings` are those of `CompareSettings`. Sides that overlap are an error.
    """
    checked = CompareSettings.checked(settings)
    sides = Sides.of(corpus, first, second, checked)
    return Comparison(sides, checked, Usage.of(sides, checked))


@dataclass(frozen=True, eq=False)
class Comparison:
    sides: Sides
    settings: CompareSettings
    usage: Usage

    def __repr__(self) -> str:
        return "<Comparison of {} with {}>".format(*self.labels)

    @property
    def labels(self) -> tuple[str, str]:
        return self.sides.labels

    @property
    def unit(self) -> str:
        """What was shuffled between the sides: `author`, `work` or `stretch`."""
        return self.sides.unit

    @property
    def sides_table(self) -> pd.DataFrame:
        return self.sides.table

    @property
    def mix(self) -> pd.DataFrame:
        """Each genre's share of each side; empty if no text has a genre."""
        shares = self.sides.shares("genre")
        return shares.replace({"genre": {"": "(none)"}}) if (shares["genre"] != "").any() else shares.iloc[:0]

    @cached_property
    def notes(self) -> list[str]:
        """What q means here, what else differs between the sides, and whether there is enough text."""
        return cautions(self.sides, self.changes)

    @cached_property
    def changes(self) -> pd.DataFrame:
        """A row for each word that is frequent enough on both sides, the most changed first."""
        words, glosses = self.usage.words, self.sides.corpus.words.glosses
        is_name = (words["pos"] == "PROPN") | (words["lemma"].str[0].str.isupper() & (words["pos"] != "NOUN"))
        table = words.join(self._tests()).assign(
            gloss=[glosses.get(lemma, "") for lemma in words["lemma"].tolist()],
            change=beyond_peers(self._contrast.distance, words["frequency"].to_numpy(), is_name.to_numpy()),
            is_name=is_name,
            is_stop=words["stop"],
        )
        return table[_COLUMNS].sort_values(["change", "lemma"], ascending=[False, True], ignore_index=True)

    def ranking(self, flagged: bool = False) -> pd.DataFrame:
        """`changes` without names and stop words, with each word's `rank`. `flagged` keeps those with q < 0.05."""
        table = self.changes[~self.changes["is_name"] & ~self.changes["is_stop"]].reset_index(drop=True)
        table.insert(0, "rank", table.index + 1)
        return table[table["q"] < FALSE_DISCOVERY_RATE] if flagged else table

    def word(self, lemma: str) -> Evidence:
        """The evidence for one lemma, which must occur on both sides."""
        rows = self.changes[self.changes["lemma"] == lemma].to_dict("records")
        return Evidence(lemma, rows[0] if rows else None, self.sides, self.usage, self._contrast)

    @cached_property
    def _contrast(self) -> Contrast:
        return Contrast.of(self.usage.cells, self.usage.means)

    def _tests(self) -> pd.DataFrame:
        cells = self.usage.cells
        columns = [self.usage.means, *(cells[name].to_numpy() for name in ("weight", "side", "stratum"))]
        edges = np.searchsorted(cells["word"], np.arange(len(self.usage.words) + 1))
        words = [Witnesses(*(column[start:end] for column in columns)) for start, end in pairwise(edges)]
        return shuffle_tests(words, 1 / self._contrast.uncertainty, self.settings.seed)
