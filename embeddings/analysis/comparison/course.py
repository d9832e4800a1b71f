"""One word through the centuries: how often it occurs, and whether it is used as on the first side or the second."""

import numpy as np
import pandas as pd
from scipy import stats

from lemmaspace.embeddings.analysis.comparison.occurrences import Occurrences, damped, sentences_of
from lemmaspace.embeddings.analysis.comparison.sides import Sides
from lemmaspace.embeddings.analysis.comparison.usage import Usage, sums_by
from lemmaspace.treebanks.corpus.subcorpora import middle_years
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.match_counts import century_name

COLUMNS = [
    "century", "label", "tokens", "count", "authors", "frequency", "frequency_low", "frequency_high",
    "use", "use_low", "use_high",
]  # fmt: skip
PER = 10_000

_RESAMPLES = 1000
_FEWEST_WRITERS = 3
"""An interval needs so many authors, and is left empty for a century with fewer."""


def course(text: Text, tokens: np.ndarray, sides: Sides, usage: Usage) -> pd.DataFrame:
    """`tokens` are the word's in the whole corpus. Intervals come from the differences among a century's authors."""
    years = middle_years(sides.corpus.documents)
    documents = sides.documents.assign(
        century=np.sign(years) * ((years.abs() + 99) // 100),
        tokens=text.words_in_documents,
        count=np.bincount(text.part.document[sentences_of(text.part, tokens)], minlength=len(years)),
    )
    uses = Occurrences.of(text.part, tokens, usage)
    placed = documents[["century", "writer"]].iloc[text.part.document[uses.sentence]]
    placed = placed.assign(use=_between_the_sides(uses, sides, usage)).dropna()
    rows = [
        (int(century), century_name(int(century)), *_frequency(texts), *_use(placed[placed["century"] == century]))
        for century, texts in documents[documents["tokens"] > 0].groupby("century")
    ]
    return pd.DataFrame(rows, columns=COLUMNS)


def _between_the_sides(uses: Occurrences, sides: Sides, usage: Usage) -> np.ndarray:
    """Each use on a scale where the first side's mean is 0 and the second's 1; NaN if the sides cannot be told apart.

    A unit is placed on the line that the other units draw. On a line that it helped to draw, even noise would seem to
    move from one side to the other.
    """
    unit = sides.unit_of_sentence[uses.sentence]
    inside = unit >= 0
    vectors = uses.vectors - np.where(inside[:, None], usage.backgrounds[unit], usage.backgrounds.mean(axis=0))
    side_of_unit, weight = sides.units["side"].to_numpy(), damped(unit[inside])
    # The last row is for the texts on neither side.
    is_on = np.append(side_of_unit, -1) == np.array([[0], [1]])
    sums = sums_by(unit[inside], vectors[inside], weight, len(side_of_unit) + 1)
    totals = np.bincount(unit[inside], weight, len(side_of_unit) + 1)
    with np.errstate(invalid="ignore", divide="ignore"):
        first, second = (
            (on @ sums - on[:, None] * sums) / np.round(on @ totals - on * totals, 6)[:, None] for on in is_on
        )
        along = np.einsum("ij,ij->i", vectors - (first[-1] + second[-1]) / 2, (second - first)[unit])
        side = side_of_unit[unit[inside]]
        start, end = np.bincount(side, weight * along[inside], 2) / np.bincount(side, weight, 2)
    if not (np.isfinite(end - start) and end > start):
        return np.full(len(unit), np.nan)
    return (along - start) / (end - start)


def _frequency(texts: pd.DataFrame) -> tuple[int, int, int, float, float, float]:
    """The century's words, the count, its authors, and the rate with its interval."""
    count, words = texts.groupby("writer")[["count", "tokens"]].sum().to_numpy().T
    low = high = np.nan
    if len(count) >= _FEWEST_WRITERS:
        drawn = np.random.default_rng(1).integers(len(count), size=(_RESAMPLES, len(count)))
        low, high = np.quantile(count[drawn].sum(axis=1) / words[drawn].sum(axis=1), [0.025, 0.975])
        # Resampling sees no doubt where no author has the word, so the interval is never narrower than Poisson's.
        low = min(low, stats.gamma.ppf(0.025, count.sum()) / words.sum()) if count.any() else 0
        high = max(high, stats.gamma.ppf(0.975, count.sum() + 1) / words.sum())
    return words.sum(), count.sum(), len(count), PER * count.sum() / words.sum(), PER * low, PER * high


def _use(uses: pd.DataFrame) -> tuple[float, float, float]:
    if uses.empty:
        return np.nan, np.nan, np.nan
    writer = pd.factorize(uses["writer"])[0]
    share = damped(writer) / damped(writer).sum()
    mean, writers = float(share @ uses["use"]), writer.max() + 1
    if writers < _FEWEST_WRITERS:
        return mean, np.nan, np.nan
    departures = np.bincount(writer, share * (uses["use"] - mean))
    error = np.sqrt((departures**2 / (1 - np.bincount(writer, share))).sum())
    reach = stats.t.ppf(0.975, writers - 1) * error
    return mean, mean - reach, mean + reach
