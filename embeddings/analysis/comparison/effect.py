"""How much a word differs: the distance between its two mean uses, less what chance and frequency account for."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.comparison.usage import in_blocks, sums_by
from lemmaspace.embeddings.space.linear import row_lengths

_WORDS_IN_A_BAND, _MOST_BANDS = 100, 20
_FEWEST_NAMES, _STANDING_OUT = 20, 0.95
_LEAST_LENGTH = 0.1
"""Added to the squared lengths, or a word at home in any context, whose mean is near zero, would seem to move far."""
_CAUTION = 4
"""How strongly a distance is drawn towards zero when little text stands behind it."""


class Contrast(NamedTuple):
    """Each has a row for every word."""

    first: np.ndarray
    second: np.ndarray
    noise: np.ndarray
    """The squared distance between the two that the disagreement among units would cause by itself."""
    uncertainty: np.ndarray
    """The reciprocals of each side's number of independent uses, added up."""

    @classmethod
    def of(cls, cells: pd.DataFrame, means: np.ndarray) -> "Contrast":
        """Every stratum of `cells` must be on both sides. It gets the same share of each."""
        word, side, weight = (cells[name].to_numpy() for name in ("word", "side", "weight"))
        stratum = cells.groupby(["word", "stratum"]).ngroup().to_numpy()
        group = 2 * stratum + side
        totals = np.bincount(group, weight)
        share = weight / totals[group]
        evidence = (totals[::2] * totals[1::2] / (totals[::2] + totals[1::2]))[stratum]
        share_of_side = share * evidence / np.bincount(2 * word + side, share * evidence)[2 * word + side]
        of_sides = sums_by(2 * word + side, means, share_of_side)

        centres = sums_by(group, means, share)
        departure = np.concatenate([row_lengths(means[at] - centres[group[at]]) ** 2 for at in in_blocks(len(means))])
        is_alone = np.bincount(group)[group] == 1
        # No other unit can vouch for a lone one, so it is taken to be as uncertain as its weight says.
        variance = np.where(is_alone, 1 / weight, departure / np.where(is_alone, 1, 1 - share))
        noise, uncertainty = (np.bincount(word, share_of_side**2 * each) for each in (variance, 1 / weight))
        return cls(of_sides[::2], of_sides[1::2], noise, uncertainty)

    @property
    def distance(self) -> np.ndarray:
        """Much like a cosine distance, but 0 on average for a word that has not changed, whatever its frequency."""
        lengths = row_lengths(self.first) ** 2 + row_lengths(self.second) ** 2
        beyond_chance = row_lengths(self.second - self.first) ** 2 - self.noise
        return beyond_chance / (lengths + _LEAST_LENGTH + _CAUTION * self.uncertainty)


def beyond_peers(distance: np.ndarray, frequency: np.ndarray, is_name: np.ndarray) -> np.ndarray:
    """Each distance less that of the typical word of its frequency, where there are enough words to tell.

    A name moves whenever it has another bearer, so names are drawn in until they stand out no more than other words.
    """
    others = np.flatnonzero(~is_name)
    bands = min(len(others) // _WORDS_IN_A_BAND, _MOST_BANDS)
    if not bands:
        return distance
    scale = np.log(frequency)
    groups = np.array_split(others[np.argsort(scale[others], kind="stable")], bands)
    middles, typical = ([np.median(values[group]) for group in groups] for values in (scale, distance))
    change = distance - np.interp(scale, middles, typical)
    if is_name.sum() >= _FEWEST_NAMES:
        of_names, of_others = (np.quantile(change[each], _STANDING_OUT) for each in (is_name, ~is_name))
        if of_names > of_others > 0:
            change[is_name] *= of_others / of_names
    return change
