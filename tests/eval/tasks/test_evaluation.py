import zlib
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from builders import space_of
from scipy import stats
from sklearn.metrics import average_precision_score

from lemmaspace.embeddings.space.ranks import ranks_in_rows
from lemmaspace.embeddings.space.search import NOTHING, best_in_rows
from lemmaspace.eval import evaluate
from lemmaspace.eval.gold.kinds import Wordnet, WordPairs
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
            # A dev word meets only dev words, and a test word all words.
            others = [at for at in range(40) if at != row and (parity or zlib.crc32(words[at].encode()) % 2 == 0)]
            relevant, scores = np.array(others) // 4 == row // 4, cosines[row, others]
            if not relevant.any():
                continue
            hits = relevant[np.argsort(-scores)]
            expected.append(
                [
                    average_precision_score(relevant, scores),
                    1 / (hits.argmax() + 1),
                    hits[:5].mean(),
                    hits[:10].sum() / hits.sum(),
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
    lenient = evaluate({"m": at_angles(a=0, b=1)}, synonym_sets(["xy"]), must_score=False)
    assert "sets has too few" in lenient.skipped[0]


def test_each_measure_has_its_own_n_and_a_lacking_relation_is_no_zero():
    scores = evaluate({"m": at_angles(a=0, b=10, c=80, d=85)}, synonym_sets(["ab", "c", "d"]), half="all").scores()
    assert scores.loc["m", ["n", "n_map", "synonym"]].tolist() == [4, 2, 0.5]
    assert scores[["wup", "hyponym", "hypernym", "cohyponym"]].isna().all(axis=None)


def test_ranks_break_ties_as_the_lists_do():
    scores = np.random.default_rng(1).integers(4, size=(6, 30)).astype(np.float32)
    scores[:, 5] = NOTHING
    best, _ = best_in_rows(scores, 29)
    rows = np.repeat(np.arange(6), 29)
    assert ranks_in_rows(scores, rows, best.ravel()).tolist() == [*range(1, 30)] * 6
    assert ranks_in_rows(scores, np.array([0]), np.array([5])).tolist() == [np.inf]
