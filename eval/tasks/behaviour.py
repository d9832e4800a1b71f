"""What spaces do, with no gold standard: whose neighbours agree, and how much they know of parts of speech."""

import json
from collections.abc import Mapping
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import linalg

from lemmaspace.embeddings.settings import settings_of
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import means_with_intervals
from lemmaspace.eval.tasks.nearest import TOP

MAJORITY = "majority class"
_OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV", "PROPN")
_MOST_WORDS, _FEWEST_WORDS = 1200, 10


def overlap(neighbours: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """For each two models, the share of the ten nearest that they have in common, where both have any."""
    rows = []
    for (first, ours), (second, theirs) in combinations(neighbours.items(), 2):
        both = (ours[:, 0] >= 0) & (theirs[:, 0] >= 0)
        ours, theirs = ours[both], theirs[both]
        common = ((ours[:, :, None] == theirs[:, None, :]) & (ours[:, :, None] >= 0)).sum()
        longer = np.maximum((ours >= 0).sum(axis=1), (theirs >= 0).sum(axis=1)).sum()
        if longer:
            rows.append((first, second, len(ours), both.mean(), common / longer, (ours[:, 0] == theirs[:, 0]).mean()))
    return pd.DataFrame(rows, columns=["model", "other", "n", "coverage", "overlap", "same_nearest"])


def seed_groups(spaces: Mapping[str, Space]) -> list[list[str]]:
    """Spaces that differ in nothing but their seed."""
    groups: dict[str, dict[int, str]] = {}
    for name, space in spaces.items():
        if settings := space.info.get("settings"):
            key = json.dumps({**space.info, "settings": {**settings, "seed": None}}, sort_keys=True)
            groups.setdefault(key, {}).setdefault(settings["seed"], name)
    return [list(names.values()) for names in groups.values() if len(names) > 1]


def sample_of_open_classes(vocabulary: pd.DataFrame, seed: int) -> pd.DataFrame:
    words = vocabulary[vocabulary["pos"].isin(_OPEN_CLASSES)]
    return words.sample(min(len(words), _MOST_WORDS), random_state=seed)


def same_pos(spaces: Mapping[str, Space], vocabulary: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    """The share of a word's ten nearest, among all words, that have its part of speech."""
    words = sample_of_open_classes(vocabulary, settings.seed)
    own, pos = words["pos"].to_numpy(object), vocabulary["pos"].to_numpy(object)
    shares = {}
    for name, space in spaces.items():
        found, _ = space.nearest(space.rows(words["lemma"].tolist()), space.rows(vocabulary["lemma"].tolist()), TOP)
        shares[name] = pd.DataFrame(pos[found] == own[:, None]).where(found >= 0).astype(float).mean(axis=1)
    shares["random"] = pd.Series(own).map((vocabulary["pos"].value_counts() - 1) / max(len(vocabulary) - 1, 1))
    table = pd.DataFrame(shares)
    by_pos = table.groupby(own).mean().T.reindex(columns=[name for name in _OPEN_CLASSES if name in own])
    return _summary(table, settings).join(by_pos, on="model")


def pos_probe(spaces: Mapping[str, Space], vocabulary: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    """How often a linear classifier, cross-validated, tells a lemma's POS from its vector (Al-Ghezi & Kurimo 2020)."""
    words = sample_of_open_classes(vocabulary, settings.seed)
    classes = pd.get_dummies(words["pos"].to_numpy(object)).to_numpy(float)
    if len(words) < _FEWEST_WORDS or classes.shape[1] < 2:
        return pd.DataFrame()
    truth, prior = classes.argmax(axis=1), classes.mean(axis=0)
    right = {}
    for name, space in spaces.items():
        # Ridge regression on the cosines is the same as on the vectors, and gives leave-one-out answers in one solve.
        cosines = space.similarities(words["lemma"].tolist())
        cosines -= cosines.mean(axis=0) + cosines.mean(axis=1, keepdims=True) - cosines.mean()
        cosines /= max(cosines.diagonal().mean(), 1e-4)
        # The added constant is an intercept. Without one, centring would let the other words give a label away.
        inverse = linalg.inv(cosines + 1 + np.eye(len(cosines), dtype=np.float32))
        predicted = classes - inverse @ classes / inverse.diagonal()[:, None]
        right[name] = (predicted.argmax(axis=1) == truth) * 1.0
    right[MAJORITY] = (truth == prior.argmax()) * 1.0
    table = _summary(pd.DataFrame(right), settings)
    return table.assign(input=[_input_of(spaces[name]) if name in spaces else "" for name in table["model"]])


def _summary(values: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    table = means_with_intervals(values, settings.resamples, settings.seed).rename_axis("model").reset_index()
    table.insert(2, "coverage", table["n"] / len(values))
    return table


def _input_of(space: Space) -> str:
    """What gives away the answer, if anything does."""
    settings = settings_of(space.info)
    if settings is None:
        return "unknown"
    return ", ".join(["POS"] * settings.sees_pos + ["spelling"] * settings.sees_spelling) or "neither"
