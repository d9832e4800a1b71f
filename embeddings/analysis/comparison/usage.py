"""How each unit uses each word: the mean vector of its uses, less what is common to all that the unit wrote."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.analysis.comparison.settings import CompareSettings
from lemmaspace.embeddings.analysis.comparison.sides import Sides
from lemmaspace.embeddings.analysis.comparison.surroundings import (
    Surroundings,
    as_matrix,
    batches,
    context_vectors,
    use_vectors,
)
from lemmaspace.embeddings.contexts.counting import Tally
from lemmaspace.embeddings.space.linear import every_core
from lemmaspace.treebanks.support.errors import LemmaspaceError

_SATURATION = 6
"""A unit's uses of a word are so alike that any number of them count for no more than this many independent ones."""
_MOST_UNITS = 96
"""Of each side, for one word."""
_USES_OF_A_SIDE, _USES_OF_A_UNIT, _FEWEST_USES, _USES_IN_ALL = 2000, 40, 30, 15_000_000
"""Of a frequent word, a sample is read."""
_MOST_CONTEXT_LEMMAS, _RAREST_CONTEXT = 20_000, 5
_BACKGROUND_PRIOR = 50
"""A short text's background leans on its side's, as if it had so many more uses of that."""
_USES_AT_ONCE = 50_000


class Uses(NamedTuple):
    """Sampled tokens, in the order of their cells."""

    cell: np.ndarray
    contexts: np.ndarray


@dataclass(frozen=True, eq=False)
class Usage:
    words: pd.DataFrame
    """Rows of `corpus.lemmas`, with each side's frequency and number of units."""
    cells: pd.DataFrame
    """One word in one unit: `word`, `stratum` and `unit`, by which they are sorted; `side`, `count`, `weight`."""
    means: np.ndarray
    """For each cell."""
    backgrounds: np.ndarray
    """For each unit, how its uses of all words lean: its subjects and style."""
    surroundings: Surroundings
    vectors: np.ndarray
    """For each context."""

    @classmethod
    def of(cls, sides: Sides, settings: CompareSettings) -> "Usage":
        counts = _count_lemmas(sides)
        lemmas = _lemmas_by_side(sides, counts)
        words, cells = _comparable(lemmas, counts, sides.units, settings.min_count)
        surroundings = _surroundings(lemmas, counts.shape[0], bool(sides.texts["has_trees"].all()))
        uses = _sample(sides, surroundings, words, cells, settings.seed)
        vectors, sums = _embedded(uses, cells["word"].to_numpy()[uses.cell], surroundings.size, settings.seed)
        cells = cells.assign(weight=weight_of(cells["count"].to_numpy()))
        sums /= np.bincount(uses.cell)[:, None].astype(np.float32)
        backgrounds = _backgrounds(cells, sums, sides.units["side"].to_numpy())
        for rows in in_blocks(len(cells)):
            sums[rows] -= backgrounds[cells["unit"].to_numpy()[rows]]
        return cls(words, cells, sums, backgrounds, surroundings, vectors)


def weight_of(uses: np.ndarray) -> np.ndarray:
    """How many independent uses so many in one unit are worth."""
    return uses * _SATURATION / (uses + _SATURATION - 1)


def in_blocks(length: int) -> list[slice]:
    """For work on the means that would otherwise copy them all."""
    return [slice(start, start + _USES_AT_ONCE) for start in range(0, length, _USES_AT_ONCE)]


def sums_by(group: np.ndarray, rows: Any, weights: np.ndarray | None = None, groups: int = 0) -> Any:
    """The weighted sum of each group's rows, which may be dense or sparse, for at least so many `groups`."""
    weights = np.ones(len(group)) if weights is None else weights
    shape = (max(groups, group.max() + 1), len(group))
    return sparse.csr_array((weights.astype(np.float32), (group, np.arange(len(group)))), shape) @ rows


def _count_lemmas(sides: Sides) -> sparse.csr_array:
    """Codes of the column `lemma` × units."""
    tally = Tally(len(sides.corpus.whole().column("lemma").values), len(sides.units))
    for sentences in batches(sides.sentences):
        excerpt = sides.corpus.whole().excerpt(sentences)
        tally.add(excerpt.column("lemma").codes, sides.unit_of_sentence[sentences][excerpt.sentence])
    return tally.total()


def _lemmas_by_side(sides: Sides, counts: sparse.csr_array) -> pd.DataFrame:
    """The lemmas of the two sides with their `code` in the column, most frequent first."""
    lemmas = sides.corpus.lemmas
    code = pd.Index(sides.corpus.whole().column("lemma").values).get_indexer(lemmas["lemma"])
    first, second = ((counts @ (sides.units["side"].to_numpy() == side))[code].astype(np.int64) for side in (0, 1))
    lemmas = lemmas.assign(code=code, frequency=first + second, frequency_first=first, frequency_second=second)
    return lemmas.sort_values(["frequency", "lemma"], ascending=[False, True])


def _comparable(
    lemmas: pd.DataFrame, counts: sparse.csr_array, units: pd.DataFrame, min_count: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The words that both sides use often enough, and their cells."""
    words = lemmas[lemmas[["frequency_first", "frequency_second"]].min(axis=1) >= min_count]
    found = counts[words["code"].to_numpy()].tocoo()
    cells = pd.DataFrame({"word": found.row, "unit": found.col, "count": found.data.astype(np.int64)})
    cells = _on_both_sides(cells.join(units, on="unit"))
    fewest = cells.groupby(["word", "side"])["count"].transform("sum").groupby(cells["word"]).transform("min")
    cells = cells[fewest >= min_count].sort_values("count", ascending=False, kind="stable")
    # An author who wrote in several genres is still one witness.
    cells = cells.drop_duplicates(["word", "side", "witness"])
    by_side = cells.groupby(["word", "side"])
    cells = cells.assign(witnesses=by_side["unit"].transform("size"))[by_side.cumcount() < _MOST_UNITS]
    cells = _on_both_sides(cells).sort_values(["word", "stratum", "unit"], ignore_index=True)
    if cells.empty:
        raise LemmaspaceError(
            f"There is too little text to compare: no lemma occurs {min_count} times on each side. "
            "Choose more texts, or lower min_count."
        )
    numbers, kept = pd.factorize(cells["word"])
    first, second = cells.groupby(["word", "side"])["witnesses"].first().to_numpy().reshape(-1, 2).T
    words = words.iloc[kept].reset_index(drop=True)
    return words.assign(units_first=first, units_second=second), cells.assign(word=numbers)


def _on_both_sides(cells: pd.DataFrame) -> pd.DataFrame:
    """Those in strata where both sides use the word."""
    return cells[cells.groupby(["word", "stratum"])["side"].transform("mean").between(0, 1, inclusive="neither")]


def _surroundings(lemmas: pd.DataFrame, codes: int, with_trees: bool) -> Surroundings:
    lemmas = lemmas[lemmas["frequency"] >= _RAREST_CONTEXT].head(_MOST_CONTEXT_LEMMAS)
    number_of_code = np.zeros(codes, np.int32)
    number_of_code[lemmas["code"]] = np.arange(1, len(lemmas) + 1)
    return Surroundings(number_of_code, np.append(False, ~lemmas["stop"]), with_trees)


def _sample(sides: Sides, surroundings: Surroundings, words: pd.DataFrame, cells: pd.DataFrame, seed: int) -> Uses:
    """About its quota of tokens from each cell."""
    whole, count = sides.corpus.whole(), cells["count"].to_numpy()
    quota = np.minimum(count, np.maximum(_USES_OF_A_SIDE // cells["witnesses"].to_numpy(), _USES_OF_A_UNIT))
    quota = np.maximum(quota * min(1, _USES_IN_ALL / quota.sum()), _FEWEST_USES)
    chance = np.append(quota / count, 0)  # The last is for tokens in no cell.
    cell_of = sparse.csr_array(
        (np.arange(1, len(cells) + 1, dtype=np.int32), (words["code"].to_numpy()[cells["word"]], cells["unit"])),
        (len(surroundings.number_of_code), len(sides.units)),
    )

    def read(sentences: np.ndarray) -> Uses:
        excerpt = whole.excerpt(sentences)
        cell = cell_of[excerpt.column("lemma").codes, sides.unit_of_sentence[sentences][excerpt.sentence]] - 1
        tokens = np.flatnonzero(np.random.default_rng([seed, sentences[0]]).random(len(cell)) < chance[cell])
        return Uses(cell[tokens], surroundings.of(excerpt, tokens))

    with every_core() as threads:
        cell, contexts = map(np.concatenate, zip(*threads.map(read, batches(sides.sentences)), strict=True))
    order = sparse.csr_array((np.ones(len(cell), bool), (cell, np.arange(len(cell))))).indices  # A counting sort.
    return Uses(cell[order], contexts.take(order, axis=0))


def _embedded(uses: Uses, word: np.ndarray, contexts: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """A vector for each context, and for each cell the sum of its uses' vectors. `word` is that of each use."""
    edges = np.unique(np.searchsorted(word, word[::_USES_AT_ONCE]))
    blocks = [slice(start, end) for start, end in pairwise([*edges, len(word)])]

    def counted(rows: slice) -> sparse.csr_array:
        return sums_by(word[rows] - word[rows.start], as_matrix(uses.contexts[rows], contexts))

    def summed(rows: slice) -> np.ndarray:
        return sums_by(uses.cell[rows] - uses.cell[rows.start], use_vectors(uses.contexts[rows], vectors))

    with every_core() as threads:
        vectors = context_vectors(sparse.vstack(list(threads.map(counted, blocks)), format="csr"), seed)
        return vectors, np.vstack(list(threads.map(summed, blocks)))


def _backgrounds(cells: pd.DataFrame, means: np.ndarray, side: np.ndarray) -> np.ndarray:
    """Measured against other units' uses of the same words, so that a unit's choice of words plays no part."""
    word, unit, weight = cells["word"].to_numpy(), cells["unit"].to_numpy(), cells["weight"].to_numpy(np.float32)
    by_word = sparse.csr_array((weight, (unit, word)), (len(side), word[-1] + 1))
    of_words = sums_by(word, means, weight / by_word.sum(axis=0)[word])
    by_cell = sparse.csr_array((weight, (unit, cells.index)), (len(side), len(cells)))
    sums, totals = by_cell @ means - by_word @ of_words, by_cell.sum(axis=1)[:, None]
    of_sides = sums_by(side, sums) / sums_by(side, totals)
    return (sums + _BACKGROUND_PRIOR * of_sides[side]) / (totals + _BACKGROUND_PRIOR) + of_words.mean(axis=0)
