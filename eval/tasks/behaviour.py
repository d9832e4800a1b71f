"""What spaces do, with no gold standard: whose neighbours agree, and how much they know of parts of speech."""

import json
from collections.abc import Mapping
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.linalg import cholesky, lapack

from lemmaspace.embeddings.settings import settings_of
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import clusters_of, means_with_intervals
from lemmaspace.eval.tasks.pools import TOP, neighbour_links, share_of_listed
from lemmaspace.eval.tasks.targets import OPEN_CLASSES, Words
from lemmaspace.eval.tasks.word_scores import RANDOM

MAJORITY = "majority class"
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


def overlap_of_lemmas(neighbours: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """The same for lists of lemmas, in which an empty string stands for none."""
    listed = np.array(list(neighbours.values()))
    codes = np.where(listed == "", -1, pd.factorize(listed.ravel())[0].reshape(listed.shape))
    return overlap(dict(zip(neighbours, codes, strict=True)))


def seed_groups(spaces: Mapping[str, Space]) -> list[list[str]]:
    """Spaces that differ in nothing but their seed."""
    groups: dict[str, dict[int, str]] = {}
    for name, space in spaces.items():
        if settings := space.info.get("settings"):
            key = json.dumps({**space.info, "settings": {**settings, "seed": None}}, sort_keys=True)
            groups.setdefault(key, {}).setdefault(settings["seed"], name)
    return [list(names.values()) for names in groups.values() if len(names) > 1]


class Sample:
    """Frequent words of the open classes, drawn at random, with their ten nearest among all frequent words."""

    def __init__(self, spaces: Mapping[str, Space], words: Words, seed: int) -> None:
        self.table = words.table
        open_class = words.table[words.table["pos"].isin(OPEN_CLASSES)]
        self.places = open_class.sample(min(len(open_class), _MOST_WORDS), random_state=seed).index.to_numpy()
        self.pos = words.table["pos"].to_numpy(object)[self.places]
        self.nearest, self.pos_guessed = {}, {}
        for name, space in spaces.items():
            rows = space.rows(words.lemmas)
            self.nearest[name], _ = space.nearest(rows[self.places], rows, TOP)
            cosines = space.similarities([space.lemmas[row] for row in rows[self.places]])
            self.pos_guessed[name] = _guess_pos(cosines, self.pos)
        count = len(self.places)
        in_sample = np.full(len(words.table) + 1, -1)
        in_sample[self.places] = np.arange(count)
        self.clusters = clusters_of(neighbour_links((in_sample[each] for each in self.nearest.values()), count))

    @cached_property
    def same_pos(self) -> pd.DataFrame:
        """Words × models: the share of the ten that have the word's own part of speech."""
        code = pd.factorize(self.table["pos"])[0]
        own = code[self.places, None]
        shares = {name: share_of_listed(code[found] == own, found >= 0) for name, found in self.nearest.items()}
        return pd.DataFrame({**shares, RANDOM: (np.bincount(code)[own[:, 0]] - 1) / max(len(code) - 1, 1)})


def same_pos(sample: Sample, settings: EvaluationSettings) -> pd.DataFrame:
    by_pos = sample.same_pos.groupby(sample.pos).mean().T
    by_pos = by_pos.reindex(columns=[name for name in OPEN_CLASSES if name in by_pos])
    return _summary(sample.same_pos, sample, settings).join(by_pos, on="model")


def _guess_pos(cosines: np.ndarray, pos: np.ndarray) -> np.ndarray:
    """Whether a linear classifier, trained on all the other words, tells each word's part of speech from its vector."""
    classes = pd.get_dummies(pos).to_numpy(np.float32)
    # Ridge regression on the cosines is the same as on the vectors, and gives leave-one-out answers in one solve.
    cosines = cosines - (cosines.mean(axis=0) + cosines.mean(axis=1, keepdims=True) - cosines.mean())
    cosines /= max(cosines.diagonal().mean(), 1e-4)
    # The added constant is an intercept. Without one, centring would let the other words give a label away.
    factor = cholesky(cosines + 1 + np.eye(len(cosines), dtype=np.float32), lower=True, check_finite=False)
    root, _ = lapack.strtri(factor, lower=True)  # The inverse is root.T @ root, which need not be multiplied out.
    predicted = classes - root.T @ (root @ classes) / (root * root).sum(axis=0)[:, None]
    return predicted.argmax(axis=1) == classes.argmax(axis=1)


def pos_probe(sample: Sample, spaces: Mapping[str, Space], settings: EvaluationSettings) -> pd.DataFrame:
    """How often a lemma's part of speech can be told from its vector (after Al-Ghezi & Kurimo 2020)."""
    classes, sizes = np.unique(sample.pos, return_counts=True)
    if len(sample.pos) < _FEWEST_WORDS or len(classes) < 2:
        return pd.DataFrame()
    table = _summary(
        pd.DataFrame({**sample.pos_guessed, MAJORITY: sample.pos == classes[sizes.argmax()]}, dtype=float),
        sample,
        settings,
    )
    return table.assign(input=[_input_of(spaces[name]) if name in spaces else "" for name in table["model"]])


def _summary(values: pd.DataFrame, sample: Sample, settings: EvaluationSettings) -> pd.DataFrame:
    table = means_with_intervals(values, settings.resamples, settings.seed, sample.clusters)
    table = table.rename_axis("model").reset_index()
    table.insert(2, "coverage", table["n"] / len(values))
    return table


def _input_of(space: Space) -> str:
    """What gives away the answer, if anything does."""
    settings = settings_of(space.info)
    if settings is None:
        return "unknown"
    sees = {"POS": settings.sees_pos, "spelling": settings.sees_spelling, "dictionary": settings.uses_dictionary}
    return ", ".join(name for name, seen in sees.items() if seen) or "neither"
