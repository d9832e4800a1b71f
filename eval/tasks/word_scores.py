"""Every word's score under every model, from which come the means, the paired tests and the ratios."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import clusters_of, holm, interval, means_with_intervals, paired_tests, resampled_means

RANDOM, FREQUENCY_MATCHED = BASELINES = ("random", "frequency-matched")


@dataclass(frozen=True)
class WordScores:
    values: pd.DataFrame
    """A row for each word, by its place among the frequent words, and a column for each measure and model."""
    links: sparse.csr_array
    """Rows × rows: how strongly two words' scores depend on each other."""

    @classmethod
    def of(
        cls, words: np.ndarray, by_model: Mapping[str, Mapping[str, np.ndarray]], links: sparse.csr_array
    ) -> "WordScores":
        names = [(measure, model) for model, measures in by_model.items() for measure in measures]
        values = np.array([by_model[model][measure] for measure, model in names], float).T
        return cls(pd.DataFrame(values, words, pd.MultiIndex.from_tuples(names, names=["measure", "model"])), links)

    @classmethod
    def joined(cls, parts: Sequence["WordScores"]) -> "WordScores":
        return cls(pd.concat(part.values for part in parts), sparse.block_diag([part.links for part in parts], "csr"))

    def where(self, kept: np.ndarray) -> "WordScores":
        """`kept` has a truth value for each frequent word."""
        return self.rows(kept[self.values.index])

    def rows(self, kept: np.ndarray) -> "WordScores":
        return WordScores(self.values[kept], self.links[kept][:, kept])

    @cached_property
    def clusters(self) -> np.ndarray:
        return clusters_of(self.links)

    def means(self, settings: EvaluationSettings) -> pd.DataFrame:
        """`measure`, `model`, `n`, `value`, `low` and `high`, where there is anything to take the mean of."""
        table = means_with_intervals(self.values, settings.resamples, settings.seed, self.clusters)
        return table[table["n"] > 0].reset_index()

    def comparisons(self, measures: Sequence[str], settings: EvaluationSettings) -> pd.DataFrame:
        """`value` is `model` less `other`, on the words that both have a score for."""
        columns = {name: place for place, name in enumerate(self.values.columns)}
        pairs = [
            (measure, model, other)
            for measure in measures
            for model, other in combinations([model for each, model in columns if each == measure], 2)
        ]
        if not pairs:
            return pd.DataFrame()
        numbers = self.values.to_numpy()
        first, second = (numbers[:, [columns[pair[0], pair[side]] for pair in pairs]] for side in (1, 2))
        names = pd.MultiIndex.from_tuples(pairs, names=["measure", "model", "other"])
        differences = pd.DataFrame(first - second, columns=names)
        table = paired_tests(differences, settings.resamples, settings.seed, self.clusters)
        table = table[table["n"] > 0].reset_index()
        return table.assign(p_holm=table.groupby("measure")["p"].transform(holm))

    def ratios(self, measure: str, rivals: Sequence[str], settings: EvaluationSettings) -> pd.DataFrame:
        """Each model's mean over that of the best of `rivals`, which is chosen afresh in each resample."""
        values = self.values[measure].drop(columns=list(BASELINES), errors="ignore")
        means, is_rival = values.mean(), values.columns.isin(rivals)
        if not means[is_rival].max() > 0:
            return pd.DataFrame()
        best = means[is_rival].idxmax()
        drawn = resampled_means(values, settings.resamples, settings.seed, self.clusters)
        tops = drawn[:, is_rival].max(axis=1, keepdims=True)
        low, high = interval(drawn / tops, self.clusters) if tops.all() else (np.nan, np.nan)
        table = pd.DataFrame(
            {"rival": best, "n": values.count(), "value": means / means[best], "low": low, "high": high}
        )
        table = table[~is_rival].reset_index()
        table.insert(0, "measure", measure)
        return table


def by_half(whole: WordScores, among_dev: WordScores, is_dev: np.ndarray) -> dict[str, WordScores]:
    """A test word is scored against all its partners, and a dev word against its dev partners alone."""
    halves = {"all": whole, "dev": among_dev, "test": whole.where(~is_dev)}
    return {half: scores for half, scores in halves.items() if len(scores.values)}
