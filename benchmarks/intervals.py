"""Do 95% intervals cover, and do tests keep their level? `python -m benchmarks.intervals [WORLDS]`

Each simulated world has overlapping synonym sets and two models that are equally good by construction. How well a
model learns a set is drawn once for the set, so its words are right or wrong together. The true value of a measure
is its mean over all worlds.
"""

import sys
from collections.abc import Iterator

import numpy as np
import pandas as pd

from lemmaspace.embeddings import Space
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import SIGNIFICANCE, means_with_intervals, paired_tests
from lemmaspace.eval.tasks.nearest import Nearest
from lemmaspace.eval.tasks.pools import rank_pools
from lemmaspace.eval.tasks.shown import FOUND, OTHER_MAP, Question, Shown, Targets
from lemmaspace.eval.tasks.targets import Words
from lemmaspace.eval.tasks.word_scores import WordScores
from lemmaspace.eval.verdicts import all_positive, near_zero, rank_products

MODELS = ("first", "second")
_DIMENSIONS = 24


def world(seed: int, size: int) -> tuple[dict[str, Space], Wordnet, np.ndarray]:
    """Spaces, their gold standard, and a property of each word that goes weakly with how well it is learnt."""
    random = np.random.default_rng(seed)
    lemmas = ["".join(letters) for letters in random.choice(list("bcdfgklmnprtaeiou"), (size, 9))]
    sets = size // 3
    # Every word has a sense, and a third have a second one, which chains the sets together.
    word = np.concatenate([np.arange(size), random.choice(size, size // 3, replace=False)])
    synset = random.integers(sets, size=len(word))
    ease = random.normal(size=sets)
    spaces = {}
    for name in MODELS:
        strength = 0.55 * np.exp(0.35 * ease + 0.35 * random.normal(size=sets))
        vectors = random.normal(size=(size, _DIMENSIONS))
        np.add.at(vectors, word, (strength[:, None] * random.normal(size=(sets, _DIMENSIONS)))[synset])
        spaces[name] = Space(pd.DataFrame({"lemma": lemmas, "pos": "NOUN", "frequency": 100}), vectors)
    senses = pd.DataFrame({"lemma": np.array(lemmas)[word], "synset": synset.astype(str), "pos": "NOUN"})
    depth = (0.3 * ease + random.normal(size=sets))[synset[:size]]
    return spaces, Wordnet("sets", senses), depth


def scores_of(spaces: dict[str, Space], gold: Wordnet, settings: EvaluationSettings) -> dict[str, WordScores]:
    """By measure, for both halves, as an evaluation computes them."""
    words = Words(spaces, settings)
    targets = Targets(words, ["NOUN"])
    shown, task = Shown(spaces, words, [gold], targets), Nearest(words, gold, "NOUN", MODELS)
    pools = [*shown.pools(MODELS[0]), *task.pools["closed"]]
    ranked = {name: rank_pools(space, words.lemmas, pools) for name, space in spaces.items()}
    standings = {pool: {name: ranked[name][pool] for name in MODELS} for pool in pools}
    lists = shown.scores(shown.read({name: targets.neighbours(space) for name, space in spaces.items()}), standings)
    closed = task.answers("closed", standings, settings.seed).whole
    return {measure: lists[Question(measure, gold.name, "NOUN", "all")] for measure in (FOUND, OTHER_MAP)} | {
        "synonym": closed
    }


def simulate(worlds: int, size: int, resamples: int = 1000) -> pd.DataFrame:
    """The share of worlds in which each interval covers, or each test wrongly rejects."""
    settings = EvaluationSettings(resamples=resamples)
    scored, correlations = [], []
    for seed in range(worlds):
        spaces, gold, depth = world(seed, size)
        scored.append(scores_of(spaces, gold, settings))
        synonym = scored[-1]["synonym"].values["synonym"]
        correlations.append(rank_products(pd.Series(depth), synonym[list(MODELS)].mean(axis=1)))
    outcomes = pd.DataFrame(_outcomes(scored, correlations, settings), columns=["check", "resampling", "happened"])
    return outcomes.pivot_table("happened", "check", "resampling", sort=False)


def _outcomes(
    scored: list[dict[str, WordScores]], correlations: list[pd.Series], settings: EvaluationSettings
) -> Iterator[tuple[str, str, bool]]:
    truth = {name: np.mean([each[name].values[name][list(MODELS)].mean() for each in scored]) for name in scored[0]}
    true_rho = float(np.mean([rho.mean() for rho in correlations]))
    for seed, (by_measure, rho) in enumerate(zip(scored, correlations, strict=True)):
        for name, scores in by_measure.items():
            values = scores.values[name][list(MODELS)]
            lead = values.diff(axis=1).iloc[:, 1:]
            for resampling, clusters in (("clusters", scores.clusters), ("words", np.arange(len(values)))):
                means = means_with_intervals(values, settings.resamples, seed, clusters)
                for low, high in zip(means["low"], means["high"], strict=True):
                    yield f"the interval covers: {name}", resampling, low <= truth[name] <= high
                p = paired_tests(lead, settings.resamples, seed, clusters)["p"].item()
                yield f"equal models differ: {name}", resampling, p < SIGNIFICANCE
                if name == "synonym":
                    # The margin is the true correlation, which is the hardest case for the test.
                    equivalence = near_zero(rho, true_rho, clusters, settings)
                    yield "a real effect counts as none", resampling, equivalence.p < SIGNIFICANCE
                    place = np.arange(len(lead))
                    overlapping = pd.concat([lead.iloc[:, 0].where(place % step == 0) for step in (1, 2, 3)], axis=1)
                    decided = min(all_positive(overlapping, clusters, settings)) < SIGNIFICANCE
                    yield "equal models get a verdict in overlapping subclasses", resampling, decided


if __name__ == "__main__":
    print(simulate(int(sys.argv[1]) if len(sys.argv) > 1 else 400, size=600).map("{:.1%}".format).to_string())
