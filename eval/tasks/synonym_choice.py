"""Synonym choice: is a word nearer to its synonym than to any of the decoys?"""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import SynonymChoice
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import means_with_intervals
from lemmaspace.eval.tasks.word_pairs import by_half, covered, similarities


def score_choices(
    spaces: Mapping[str, Space], lemmas: list[str], gold: SynonymChoice, settings: EvaluationSettings
) -> pd.DataFrame:
    """Accuracy, beside that of guessing, on the items whose words are all in `lemmas`."""
    items = gold.items[covered(gold, lemmas)]
    if items.empty:
        return pd.DataFrame()
    credit = pd.DataFrame({name: _credit(space, items) for name, space in spaces.items()}, items.index)
    credit["random"] = 1 / items.drop(columns="word").notna().sum(axis=1)

    def accuracy(rows: pd.DataFrame, _: str, clusters: np.ndarray) -> pd.DataFrame:
        table = means_with_intervals(credit.loc[rows.index], settings.resamples, settings.seed, clusters)
        return table.rename_axis("model").reset_index().assign(measure="accuracy")

    return by_half(gold, items, accuracy)


def _credit(space: Space, items: pd.DataFrame) -> np.ndarray:
    """1 if the synonym is nearest, 0 if a decoy is. A model that cannot tell k answers apart guesses, for 1/k."""
    answers = items.drop(columns="word")
    cosines = np.column_stack([similarities(space, items["word"], column.fillna("")) for _, column in answers.items()])
    cosines[answers.isna().to_numpy()] = -np.inf
    nearest = cosines == cosines.max(axis=1, keepdims=True)
    return nearest[:, 0] / nearest.sum(axis=1)
