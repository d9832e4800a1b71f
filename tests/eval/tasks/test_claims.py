import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from lemmaspace.embeddings import Space
from lemmaspace.eval import evaluate
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks import heylen
from lemmaspace.eval.tasks.subclasses import subclasses
from lemmaspace.eval.tasks.word_scores import WordScores

SETTINGS = EvaluationSettings(resamples=500)


def findings(count, effect, depth_effect):
    """In a world where the study's effects have this size, beside noise."""
    random, place = np.random.default_rng(1), np.arange(count)
    abstract = place % 2 == 0
    targets = pd.DataFrame(
        {"frequency": 10 + place, "depth": 1 + place // 2 % 5, "class": np.where(abstract, "thought", "object")}
    )
    by_model = {}
    for model, quality in zip(("dependency", "bow1", "bow2"), (1, 0, -1), strict=True):
        wup, related, synonym = random.random((3, count))
        by_model[model] = {
            "wup": wup + effect * quality,
            "related": related + effect * quality + depth_effect * targets["depth"].to_numpy(),
            "synonym": 2 + synonym + effect * (abstract + place / count),
        }
    scores = WordScores.of(place, by_model, sparse.csr_array((count, count)))
    return heylen.findings(scores, targets, subclasses(targets, SETTINGS), SETTINGS)


@pytest.mark.parametrize(
    ("count", "effect", "depth_effect", "verdict"),
    [
        (2000, 0.3, 0, "reproduced"),
        (2000, -0.3, 0.1, "contradicted"),
        (150, 0, 0, "undecided"),
        (90, 0.3, 0, "undecided"),
    ],
)
def test_verdicts_follow_their_p(count, effect, depth_effect, verdict):
    table = findings(count, effect, depth_effect)
    assert table["verdict"].tolist() == [verdict] * 5
    assert (table["p"] < 0.05).tolist() == [verdict == "reproduced"] * 5
    assert (table["p_against"] < 0.05).tolist() == [verdict == "contradicted"] * 5


def test_being_ahead_everywhere_by_a_little_is_not_being_best():
    best = findings(2000, 0.04, 0).iloc[-1]
    ahead, _, classes = best["observed"].split()[2:]
    assert ahead == classes and best["verdict"] == "undecided"


def test_bins_are_named_by_what_they_hold():
    targets = pd.DataFrame({"frequency": [500, 30_000, 10, 900], "depth": [7, 9, 4, 12], "class": ""})
    bins = subclasses(targets, EvaluationSettings(frequency_bins=[6, 7, 8, 9, 10, 12], depth_bins=[1, 3, 5, 7, 9, 13]))
    assert bins["frequency"].dropna().tolist() == ["500–900", "30,000", "500–900"]
    assert bins["depth"].tolist() == ["7", "9–12", "4", "9–12"]


@pytest.mark.parametrize(("syntactic", "verdict"), [("node2vec", "reproduced"), ("bow1", "contradicted")])
def test_pedrazzinis_claim(syntactic, verdict):
    place, lemmas = np.arange(300), ["ἐλεύθερος", *(f"λ{number}" for number in range(1, 300))]
    vocabulary = pd.DataFrame({"lemma": lemmas, "pos": np.where(place % 2, "NOUN", "ADJ"), "frequency": 50})
    noise = np.random.default_rng(1).normal(0, 0.2, (300, 10))
    spaces = {
        name: Space(vocabulary, np.eye(10)[place % 2 if name == syntactic else place // 30] + noise)
        for name in ("bow1", "node2vec")
    }
    senses = pd.DataFrame({"lemma": lemmas, "synset": (place // 2).astype(str), "pos": ""})
    domains = Wordnet("domains", senses, classes={str(number): str(number // 15) for number in range(150)})
    tables = evaluate(spaces, domains, resamples=200).tables
    assert tables["claims"]["verdict"].tolist() == [verdict] * 2
    lists = tables["pedrazzini"].groupby("model")["lemma"].agg(list)
    assert lists["node2vec"] == spaces["node2vec"].neighbours("ἐλεύθερος", 5)["lemma"].tolist()
    assert lists["published: count model"][0] == "δοῦλος"
