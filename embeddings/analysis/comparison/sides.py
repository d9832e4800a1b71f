"""The two sides of a comparison, cut into the units that count as independent witnesses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.comparison.settings import CompareSettings, Side, selection_of
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.support.errors import LemmaspaceError

SIDES = ("first", "second")
FEWEST_UNITS = 4
"""With fewer authors than this on a side, works are the units; with fewer works, stretches of text."""
PLURALS = {"author": "authors", "work": "works", "stretch": "stretches of text"}

_KEYS_IN_A_LABEL = 6
_STRETCHES, _FEWEST_STRETCHES = 96, 16
_SHORTEST_STRETCH = 100


@dataclass(frozen=True, eq=False)
class Sides:
    corpus: Corpus
    """The whole corpus."""
    selected: tuple[Corpus, Corpus]
    """What the user chose, before anything was held equal."""
    documents: pd.DataFrame
    """All of the corpus's, with a number for their work (`opus`) and `writer`. Each anonymous work has its own."""
    texts: pd.DataFrame
    """The documents that are compared, with `side` (0 or 1) and `stratum`."""
    unit: str
    hold: str | None

    @classmethod
    def of(cls, corpus: Corpus, first: Side, second: Side, settings: CompareSettings) -> "Sides":
        selected = _selected(corpus, first, "first"), _selected(corpus, second, "second")
        documents = _with_witnesses(corpus)
        in_first, in_second = (np.asarray(each.chosen) for each in selected)
        _refuse_overlap(documents[in_first & in_second])
        texts = documents.assign(side=in_second.astype(int), stratum=0)[in_first | in_second]
        if settings.hold:
            texts = _in_shared_strata(texts, settings.hold)
        unit = _largest_unit(texts) if settings.unit == "auto" else settings.unit
        if unit == "author" and (texts["author"] == "").all():
            raise LemmaspaceError("These texts have no authors. Give them to `lemmaspace parse` with --metadata.")
        return cls(corpus.unselected, selected, documents, texts, unit, settings.hold)

    @property
    def labels(self) -> tuple[str, str]:
        """The keys that chose each side, cut short if they are many."""
        first, second = (each.selection for each in self.selected)
        return _label(first), _label(second)

    @property
    def units(self) -> pd.DataFrame:
        """`side`, `stratum` and `witness`: the author, work or stretch, which has a unit in each of its strata."""
        return self._division[0]

    @property
    def unit_of_sentence(self) -> np.ndarray:
        """For each sentence of the whole corpus its row in `units`, or -1."""
        return self._division[1]

    @property
    def sentences(self) -> np.ndarray:
        """Those of either side."""
        return np.flatnonzero(self.unit_of_sentence >= 0)

    @cached_property
    def table(self) -> pd.DataFrame:
        """The size of each side."""
        by_side = self.texts.groupby("side")
        return pd.DataFrame(
            {
                "side": SIDES,
                "texts": self.labels,
                "tokens": by_side["tokens"].sum(),
                "authors": by_side["author"].agg(lambda names: names[names != ""].nunique()),
                "works": by_side["opus"].nunique(),
                "units": self.units.groupby("side")["witness"].nunique(),
            }
        ).reset_index(drop=True)

    def shares(self, column: str) -> pd.DataFrame:
        """How each side's tokens are divided among the values of a column, the greatest difference first."""
        tokens = self.texts.groupby([column, "side"])["tokens"].sum().unstack(fill_value=0)
        shares = (tokens / tokens.sum()).set_axis(list(SIDES), axis=1)
        return shares.iloc[np.argsort(-(shares["first"] - shares["second"]).abs(), kind="stable")].reset_index()

    @cached_property
    def _division(self) -> tuple[pd.DataFrame, np.ndarray]:
        whole = self.corpus.whole()
        text = self.texts.index.get_indexer(whole.document)
        inside = np.flatnonzero(text >= 0)
        side, stratum = (self.texts[name].to_numpy()[text[inside]] for name in ("side", "stratum"))
        if self.unit == "stretch":
            witness = _stretches(np.diff(whole.starts)[inside], side)
        else:
            witness = self.texts["writer" if self.unit == "author" else "opus"].to_numpy()[text[inside]]
        shape = (2, stratum.max() + 1, witness.max() + 1)
        numbers, keys = pd.factorize(np.ravel_multi_index((side, stratum, witness), shape), sort=True)
        unit_of_sentence = np.full(len(text), -1, np.int32)
        unit_of_sentence[inside] = numbers
        columns = zip(("side", "stratum", "witness"), np.unravel_index(keys, shape), strict=True)
        return pd.DataFrame(dict(columns)), unit_of_sentence


def _with_witnesses(corpus: Corpus) -> pd.DataFrame:
    documents, opus = corpus.documents, corpus.reading_order.work
    author, names = pd.factorize(documents["author"])
    return documents.assign(opus=opus, writer=np.where(documents["author"] == "", len(names) + opus, author))


def _label(keys: tuple[str, ...]) -> str:
    more = len(keys) - _KEYS_IN_A_LABEL
    return " ".join(keys[:_KEYS_IN_A_LABEL]) + (f" and {more:,} more" if more > 0 else "")


def _selected(corpus: Corpus, side: Side, name: str) -> Corpus:
    try:
        keys = selection_of(side).subcorpus
        if not keys:
            raise LemmaspaceError("Nothing is chosen. Write KEY=VALUE, as in author=Plato or date=..-1")
        return corpus.select(**keys)
    except LemmaspaceError as error:
        raise LemmaspaceError(f"The {name} side: {error}") from None


def _refuse_overlap(shared: pd.DataFrame) -> None:
    if len(shared):
        largest = shared.loc[shared["tokens"].idxmax()]
        example = ", ".join(filter(None, largest[["author", "title"]])) or largest["file"]
        raise LemmaspaceError(
            f"The sides overlap: {shared['tokens'].sum():,} tokens are on both, such as those of {example}. "
            "Narrow one side; KEY!=VALUE leaves texts out, as in author!=Plato."
        )


def _in_shared_strata(texts: pd.DataFrame, column: str) -> pd.DataFrame:
    shared = texts[(texts.groupby(column)["side"].transform("nunique") == 2) & (texts[column] != "")]
    if shared.empty:
        raise LemmaspaceError(f"The {column} cannot be held equal, since no {column} is known on both sides.")
    return shared.assign(stratum=pd.factorize(shared[column], sort=True)[0])


def _largest_unit(texts: pd.DataFrame) -> str:
    fewest = texts.groupby("side")[["writer", "opus"]].nunique().min()
    if fewest["writer"] >= FEWEST_UNITS and (texts["author"] != "").any():
        return "author"
    return "work" if fewest["opus"] >= FEWEST_UNITS else "stretch"


def _stretches(lengths: np.ndarray, side: np.ndarray) -> np.ndarray:
    """Numbers the sentences of each side by runs of text. Runs are of one length on both sides, where they can be."""
    stretch = np.zeros(len(lengths), np.int64)
    for own in (side == 0, side == 1):
        ends = np.cumsum(lengths[own])
        wanted = max(round(_STRETCHES * ends[-1] / lengths.sum()), _FEWEST_STRETCHES)
        count = np.clip(ends[-1] // _SHORTEST_STRETCH, 1, wanted)
        stretch[own] = (ends - lengths[own]) * count // ends[-1]
    return stretch
