"""The findings of Heylen et al. (2008), put to the test."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import FEWEST_SYNONYMS
from lemmaspace.eval.tasks.word_scores import WordScores
from lemmaspace.eval.verdicts import Claim, all_positive, group_contrast, near_zero, rank_products, verdicts

TRIOS = {
    "corpus-sized settings": ("dependency", "bow1", "bow2"),
    "their settings": ("dependency-heylen", "bow1-heylen", "bow2-heylen"),
}
NEGLIGIBLE = 0.1
"""A correlation smaller than this counts as no clear effect."""
_CONCRETE, _ABSTRACT = ("object", "location"), ("situation", "thought")
_SMALLEST_SUBCLASS = 30


def findings(
    closed: WordScores, targets: pd.DataFrame, bins: pd.DataFrame, settings: EvaluationSettings
) -> pd.DataFrame:
    """Their five conclusions against each trio of models that is there; those that the gold cannot test are absent."""
    tables = []
    for name, trio in TRIOS.items():
        if set(trio) <= set(closed.values["related"]):
            values = closed.values.reindex(
                columns=pd.MultiIndex.from_product([["wup", "related", "synonym", "hyponym"], trio])
            )
            checks = _Checks(values, targets, closed.clusters, settings)
            table = verdicts(
                [*checks.order(), *checks.frequency(), *checks.depth(), *checks.abstract(), *checks.best(bins)]
            )
            table.insert(0, "models", name)
            tables.append(table)
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


@dataclass(frozen=True)
class _Checks:
    values: pd.DataFrame
    targets: pd.DataFrame
    clusters: np.ndarray
    settings: EvaluationSettings

    @property
    def scarce(self) -> str:
        return "too few synonyms found" if self.values["synonym"].sum().max() < FEWEST_SYNONYMS else ""

    def order(self) -> Iterator[Claim]:
        wup = self.values["wup"]
        wup = wup.where(wup.notna().all(axis=1), axis=0)
        if count := wup.count().min():
            yield Claim(
                "Wu & Palmer: dependency > first order > second order (0.62 / 0.52 / 0.31)",
                "paired tests of both steps",
                " / ".join(f"{mean:.3f}" for mean in wup.mean()),
                count,
                all_positive(-wup.diff(axis=1).iloc[:, 1:], self.clusters, self.settings),
            )

    def frequency(self) -> Iterator[Claim]:
        tight = self.values["synonym"].add(self.values["hyponym"], fill_value=0).mean(axis=1)
        rho = rank_products(self.targets["frequency"], tight)
        if rho.count():
            yield Claim(
                "Frequent words have tighter relations",
                "Spearman's ρ of frequency with synonym or hyponym",
                f"ρ = {rho.mean():.2f}",
                rho.count(),
                all_positive(rho.to_frame(), self.clusters, self.settings),
                self.scarce,
            )

    def depth(self) -> Iterator[Claim]:
        rho = rank_products(self.targets["depth"], self.values["related"].mean(axis=1))
        if rho.count():
            yield Claim(
                "Depth has no clear effect",
                f"equivalence: Spearman's ρ of depth with any relation is within ±{NEGLIGIBLE}",
                f"ρ = {rho.mean():.2f}",
                rho.count(),
                near_zero(rho, NEGLIGIBLE, self.clusters, self.settings),
            )

    def abstract(self) -> Iterator[Claim]:
        synonym = self.values["synonym"].mean(axis=1)
        abstract, concrete = (self.targets["class"].isin(names) & synonym.notna() for names in (_ABSTRACT, _CONCRETE))
        if abstract.any() and concrete.any():
            yield Claim(
                "Abstract classes have more synonyms",
                "situation and thought against object and location",
                f"{synonym[abstract].mean():.3f} against {synonym[concrete].mean():.3f}",
                min(abstract.sum(), concrete.sum()),
                all_positive(group_contrast(synonym, abstract, concrete).to_frame(), self.clusters, self.settings),
                self.scarce,
            )

    def best(self, bins: pd.DataFrame) -> Iterator[Claim]:
        related = self.values["related"]
        leads = related.iloc[:, 1:].rsub(related.iloc[:, 0], axis=0)
        in_class = {
            (name, label): leads.where(column == label, axis=0)
            for name, column in bins.items()
            for label, size in column.value_counts().items()
            if size >= _SMALLEST_SUBCLASS
        }
        if in_class:
            ahead = sum((each.mean() > 0).all() for each in in_class.values())
            yield Claim(
                "The dependency model is best in every subclass",
                "it must have significantly more related neighbours than both others, in each subclass",
                f"ahead in {ahead} of {len(in_class)}",
                len(related),
                all_positive(pd.concat(in_class, axis=1), self.clusters, self.settings),
            )
