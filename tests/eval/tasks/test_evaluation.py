import json
import re
import zlib
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import SAMPLE, run, space_of
from scipy import stats
from sklearn.metrics import average_precision_score

from lemmaspace.eval import evaluate, statistics
from lemmaspace.eval.gold.kinds import Wordnet, WordPairs
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks import heylen
from lemmaspace.treebanks import LemmaspaceError


def synonym_sets(sets):
    return Wordnet(
        "sets",
        pd.DataFrame(
            [(word, str(number), "") for number, words in enumerate(sets) for word in words],
            columns=["lemma", "synset", "pos"],
        ),
    )


def at_angles(**degrees):
    return space_of({word: [np.cos(np.radians(angle)), np.sin(np.radians(angle))] for word, angle in degrees.items()})


def test_open_and_closed_protocols():
    result = evaluate({"m": at_angles(a=0, stranger=5, b=20, c=80, d=85)}, synonym_sets(["ab", "c", "d"]), half="all")
    pairs = result.tables["pairs"].set_index(["protocol", "target"])["neighbour"]
    assert (pairs["closed", "a"], pairs["open", "a"]) == ("b", "stranger")
    assert result.scores("closed").loc["m", ["n", "coverage", "synonym"]].tolist() == [4, 0.8, 0.5]
    assert result.scores("open").loc["m", ["n", "coverage", "synonym"]].tolist() == [2, 0.4, 0]


def test_a_model_without_an_answer_has_missed():
    space = space_of({"a": [1, 0], "b": [1, 1], "c": [0, 0], "d": [0, 0]})
    scores = evaluate({"m": space}, synonym_sets(["ab", "cd"]), half="all").scores()
    assert scores.loc["m", ["n", "coverage", "synonym", "map"]].tolist() == [4, 0.5, 0.5, 0.5]


def test_ranking_measures_equal_scikit_learns_on_each_half():
    words = [f"w{number}" for number in range(40)]
    space = space_of(dict(zip(words, np.random.default_rng(1).normal(size=(40, 5)), strict=True)))
    result, cosines = (
        evaluate({"m": space}, synonym_sets([words[at : at + 4] for at in range(0, 40, 4)])),
        space.similarities(words),
    )
    for half, parity in (("dev", 0), ("test", 1)):
        expected = []
        for row in (row for row in range(40) if zlib.crc32(words[row].encode()) % 2 == parity):
            relevant, scores = np.delete(np.arange(40) // 4 == row // 4, row), np.delete(cosines[row], row)
            hits = relevant[np.argsort(-scores)]
            expected.append(
                [
                    average_precision_score(relevant, scores),
                    1 / (hits.argmax() + 1),
                    hits[:5].mean(),
                    hits[:10].sum() / 3,
                ]
            )
        np.testing.assert_allclose(
            result.scores(half=half).loc["m", ["map", "mrr", "precision@5", "recall@10"]].astype(float),
            np.mean(expected, axis=0),
        )


def test_chance_equals_the_mean_over_all_orders():
    scores = evaluate({"m": at_angles(a=0, b=1, c=2, d=3, e=4, f=5)}, synonym_sets(["abc", "def"]), half="all").scores()
    orders = list(permutations([1, 1, 0, 0, 0]))
    assert scores["map"]["random"] == pytest.approx(
        np.mean([average_precision_score(order, [5, 4, 3, 2, 1]) for order in orders])
    )
    assert scores["mrr"]["random"] == pytest.approx(np.mean([1 / (order.index(1) + 1) for order in orders]))
    assert scores["synonym"]["random"] == pytest.approx(0.4, abs=0.08)


def test_intervals_and_paired_tests_agree_with_scipy():
    values = np.random.default_rng(1).normal(0.12, 1, 200)
    found = statistics.paired_tests(pd.DataFrame({"x": np.append(values, np.nan)}), 4000, seed=1).loc["x"]
    np.testing.assert_allclose(
        found[["low", "high"]],
        stats.bootstrap([values], np.mean, method="percentile", rng=1).confidence_interval,
        atol=0.015,
    )
    assert found["n"] == 200 and found["p"] == pytest.approx(stats.ttest_1samp(values, 0).pvalue, abs=0.02)
    assert statistics.holm(pd.Series([0.04, 0.01, 0.03])).tolist() == pytest.approx([0.06, 0.03, 0.06])


def test_graded_pairs_equal_scipys_spearman():
    random = np.random.default_rng(1)
    words = [f"w{number}" for number in range(31)]
    space = space_of(dict(zip(words[:30], random.normal(size=(30, 4)), strict=True)))
    pairs = pd.DataFrame(
        {
            "left": words[:-1],
            "right": words[1:],
            "rating_1": random.integers(5, size=30),
            "rating_2": random.integers(5, size=30),
        }
    )
    found = evaluate({"m": space}, WordPairs("graded", pairs)).table("word_pairs", half="all")
    first, second = pairs["rating_1"][:29], pairs["rating_2"][:29]
    expected = [
        stats.spearmanr(space.similarities(words[:30]).diagonal(1), first + second)[0],
        stats.spearmanr(first, second)[0],
    ]
    assert found["value"].tolist() == pytest.approx(expected) and found["coverage"].tolist() == [29 / 30] * 2


def test_related_pairs():
    pairs = WordPairs("related", pd.DataFrame({"left": ["a", "a"], "right": ["b", "d"]}))
    found = evaluate({"m": at_angles(a=0, b=10, c=20, d=30)}, pairs).table("word_pairs", half="all", measure="mrr")
    assert found["value"].tolist() == pytest.approx([(1 + 1 / 3) / 2])


@pytest.mark.parametrize(
    ("count", "order", "verdict"), [(400, 1, "reproduced"), (400, -1, "not reproduced"), (60, 1, "too few words")]
)
def test_verdicts_are_computed(count, order, verdict):
    place = np.arange(count)
    abstract = place % 2 == 0
    targets = pd.DataFrame(
        {"frequency": 10 + place, "depth": 1 + place // 2 % 5, "class": np.where(abstract, "thought", "object")}
    )
    if order < 0:
        targets = targets.assign(frequency=1000 - place, **{"class": np.where(abstract, "object", "thought")})
    tight = (abstract & (place > count / 2)) * 1.0
    closed = pd.concat(
        pd.DataFrame(
            {
                "model": model,
                "wup": quality,
                "synonym": tight,
                "hyponym": 0.0,
                "related": quality + place // 10 % 2 + targets["depth"] * (order < 0),
            }
        )
        for model, quality in zip(("dependency", "bow1", "bow2"), (0.6, 0.5, 0.3)[::order], strict=True)
    )
    settings = EvaluationSettings()
    assert (
        heylen.findings(closed, targets, heylen.subclasses(targets, settings), settings)["verdict"].tolist()
        == [verdict] * 5
    )


def test_the_studys_own_bins_are_a_setting():
    targets = pd.DataFrame({"frequency": [500, 30_000, 10], "depth": [1, 9, 4], "class": ""})
    bins = heylen.subclasses(
        targets, EvaluationSettings(frequency_bins=[6, 7, 8, 9, 10, 12], depth_bins=[1, 3, 5, 7, 9, 13])
    )
    assert bins["frequency"].tolist()[:2] == ["6–7", "10–12"] and bins["depth"].tolist() == ["1–3", "9–13", "3–5"]


def test_the_probe_finds_pos_only_where_it_is():
    random, is_verb = np.random.default_rng(1), np.arange(300) % 3 == 0
    noise = random.normal(size=(300, 400))
    spaces = {
        name: space_of({f"w{row}": vector for row, vector in enumerate(matrix)})
        for name, matrix in (("noise", noise), ("telling", noise + is_verb[:, None]))
    }
    for space in spaces.values():
        space.vocabulary["pos"] = np.where(is_verb, "VERB", "NOUN")
    tables = evaluate(spaces, synonym_sets([["w1", "w2"], ["w4"]])).tables
    probe, same = (tables[name].set_index("model")["value"] for name in ("pos_probe", "same_pos"))
    assert probe["telling"] > 0.98 and 0.5 < probe["noise"] < 0.72 and probe["majority class"] == pytest.approx(2 / 3)
    assert same["telling"] > same["noise"] == pytest.approx(same["random"], abs=0.04)


def test_a_gold_with_no_overlap_is_an_error():
    with pytest.raises(LemmaspaceError, match="Nothing can be scored"):
        evaluate({"m": at_angles(a=0, b=1)}, synonym_sets(["xy"]))


def test_the_results_folder(sample_run):
    results = sample_run / "results/sample"
    pairs, scores = pd.read_csv(results / "pairs.csv"), pd.read_csv(results / "scores.csv")
    assert list(pairs) == ["model", "protocol", "target", "neighbour", "similarity", "wup", "relation"]
    reported = scores.query("pos == 'NOUN' and half == 'all' and measure == 'wup'").set_index(["model", "protocol"])[
        "value"
    ]
    recomputed = pairs.groupby(["model", "protocol"])["wup"].mean()
    np.testing.assert_allclose(reported[recomputed.index], recomputed, atol=1e-5)
    assert json.loads((results / "metrics/random.json").read_text())["wup"] < 0.5
    assert pd.read_csv(results / "seeds.csv")["model"].unique().tolist() == ["node2vec"]
    assert (results / "figures/class.pdf").read_bytes().startswith(b"%PDF") and r"Wu \& Palmer" in (
        results / "latex/closed.tex"
    ).read_text(encoding="utf-8")
    report = (results / "report.html").read_text(encoding="utf-8")
    assert (
        report.index("too small to conclude")
        < report.index("model-labelled")
        < report.index("<img")
        < report.index('id="provenance"')
    )
    assert not re.search(r'(src|href)="(?!data:|#)', report) and ">nan<" not in report


def test_anyones_vectors_and_any_name(sample_run, sample):
    run("export", sample_run / "data/sample/spaces/node2vec", "-o", "<b>&_x.bin")
    for options in ((), ("--corpus", sample.path)):
        run("evaluate", "<b>&_x.bin", "--gold", SAMPLE / "sample-taxonomy.csv", "-o", "out", *options)
        assert pd.read_csv("out/pairs.csv").query("protocol == 'closed'")["relation"].eq("synonym").mean() > 0.8
    assert "<b>" not in Path("out/report.html").read_text(encoding="utf-8") and r"\&\_x" in Path(
        "out/latex/closed.tex"
    ).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "gold",
    [
        "word1,word2\nξίφος,μάχαιρα\n",
        "set,lemma\n1,ξίφος\n1,μάχαιρα\n",
        "set,lemma\n1,ξίφος\n2,ναῦς\n",
        "ξίφος,μάχαιρα,5\nξίφος,δόρυ,3\nξίφος,ναῦς,1\n",
    ],
)
def test_tiny_golds_give_a_report_without_nan(sample_run, gold):
    Path("gold.csv").write_text(gold, encoding="utf-8")
    said = run("evaluate", sample_run / "data/sample/spaces/fused", "--gold", "gold.csv", "-o", "out").stdout
    assert not re.search(
        r"\bnan\b", said + re.sub('src="[^"]*"', "", Path("out/report.html").read_text(encoding="utf-8"))
    )
    assert "conclude" in said or "cannot be ranked" in said


def test_a_clear_lead_stays_significant_among_many_models():
    wins, losses = 60, 10
    differences = pd.DataFrame({pair: [1.0] * wins + [-1.0] * losses for pair in range(800)})
    p = statistics.paired_tests(differences, 100, 1)["p"]
    assert p[0] >= stats.binomtest(wins, wins + losses).pvalue
    assert statistics.holm(p).max() < 0.001
