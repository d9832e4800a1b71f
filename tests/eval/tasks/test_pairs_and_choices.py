import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import agdt, chain
from scipy import sparse, stats

from lemmaspace.embeddings import Space, train
from lemmaspace.eval import read_gold
from lemmaspace.eval.gold.kinds import SynonymChoice, Wordnet, WordPairs
from lemmaspace.eval.gold.matching import account_for_rows, describe_rows, judged_by, matched
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.synonym_choice import score_choices
from lemmaspace.eval.tasks.targets import halves
from lemmaspace.eval.tasks.word_pairs import score_pairs

SETTINGS = EvaluationSettings(resamples=100)
WORDS = [f"w{number}" for number in range(600)]
DEV, TEST = ([word for word in WORDS if halves([word])[0] == half] for half in ("dev", "test"))


def space_of(lemmas, matrix, **info):
    return Space(pd.DataFrame({"lemma": lemmas, "pos": "", "frequency": 0}), matrix, info)


def on_a_circle(angles):
    radians = np.radians(list(angles.values()))
    return space_of(list(angles), np.column_stack([np.cos(radians), np.sin(radians)]))


def scored(score, space, gold):
    return score({"m": space}, space.lemmas, gold, SETTINGS).set_index(["half", "model", "measure"]).sort_index()


def choices(*items):
    return SynonymChoice("g", pd.DataFrame(items, columns=["word", "synonym", "decoy_1", "decoy_2"]))


def test_synonym_choice_by_hand():
    space = on_a_circle({"a": 0, "b": 10, "c": 40, "d": 90, "twin": 10})
    right, wrong, tied, uncovered = "abcd", "dbca", ["a", "b", "twin", None], ["a", "b", "c", "absent"]
    table = scored(score_choices, space, choices(list(right), list(wrong), tied, uncovered))
    assert table.loc[("all", "m", "accuracy"), ["n", "coverage", "value"]].tolist() == [3, 0.75, 0.5]
    assert table.loc[("all", "random", "accuracy"), "value"] == pytest.approx((1 / 3 + 1 / 3 + 1 / 2) / 3)


def test_a_model_with_no_evidence_scores_as_guessing_does():
    space = space_of(list("abcd"), sparse.csr_array(np.eye(4)))
    assert scored(score_choices, space, choices(list("abcd")))["value"].tolist() == pytest.approx([1 / 3] * 4)


def test_a_choice_also_gives_synonym_sets_that_leave_out_the_decoys():
    sets, choice = matched(choices(list("abcd"), list("becd")), {"m": on_a_circle({"a": 0})})
    assert isinstance(sets, Wordnet) and isinstance(choice, SynonymChoice)
    assert sorted(sets.senses.groupby("synset")["lemma"].agg("".join)) == ["ab", "be"]


def test_a_decoy_in_lower_case_may_be_a_name_but_a_synonym_may_not():
    space = space_of(["amo", "Erebus", "gallus", "Gallus", "Venus"], np.ones((5, 2)), corpus={"language": "lat"})
    _, choice = matched(choices(["amo", "venus", "erebus", "gallus"]), {"m": space})
    assert choice.items.to_numpy().tolist() == [["amo", "uenus", "Erebus", "gallus"]]


def test_dev_scores_do_not_depend_on_any_test_word():
    random = np.random.default_rng(0)
    pairs = pd.DataFrame({"left": WORDS[:300], "right": random.permutation(WORDS[300:])})
    matrix = random.normal(size=(len(WORDS), 8))
    moved = np.where(np.isin(WORDS, TEST)[:, None], random.normal(size=matrix.shape), matrix)
    for rows in (pairs, pairs.assign(rating_1=random.random(300))):
        before, after = (scored(score_pairs, space_of(WORDS, each), WordPairs("g", rows)) for each in (matrix, moved))
        pd.testing.assert_frame_equal(before.loc["dev"], after.loc["dev"])
        assert (before.loc["dev", "n"] == pairs.isin(DEV).all(axis=1).sum()).all()
        assert (before.loc["dev", "n"] + before.loc["test", "n"] == 300).all()
        assert not before.loc["test"].equals(after.loc["test"])


def test_many_pairs_equal_the_slow_way_in_little_memory():
    random = np.random.default_rng(0)
    matrix = random.random((len(WORDS), 2000), np.float32)
    left, right = np.divmod(random.choice(len(WORDS) ** 2, 40_000, replace=False), len(WORDS))
    left, right = left[left != right], right[left != right]
    space, names = space_of(WORDS, matrix - 0.5), np.array(WORDS)
    cosines = space.similarities(WORDS)
    ratings = np.round(40 * cosines[left, right] + random.normal(size=len(left)))
    pairs = pd.DataFrame({"left": names[left], "right": names[right]})

    tracemalloc.start()
    graded = scored(score_pairs, space, WordPairs("g", pairs.assign(rating_1=ratings))).loc["all", "m", "spearman"]
    related = scored(score_pairs, space, WordPairs("g", pairs)).loc["all", "m", "mrr"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert peak < 150e6  # One side's vectors alone, for all the pairs, would take 320 MB.
    assert graded["low"] < graded["value"] < graded["high"]
    assert graded["value"] == pytest.approx(stats.spearmanr(cosines[left, right], ratings)[0], abs=1e-4)
    ranks = stats.rankdata(-cosines, "max", axis=1) - 1
    assert related["value"] == pytest.approx(np.mean(1 / ranks[left, right]), abs=1e-4)


def test_corrections_reach_the_gold_and_every_row_is_accounted_for(parsed):
    Path("fix.csv").write_text("lemma,correction\nθάλαττα,θάλασσα\n", encoding="utf-8")
    space = train("bow1", parsed(agdt(*[chain(["θάλαττα", "πόντος", "ναῦς"])] * 5), corrections="fix.csv"))
    rows = ["θάλαττα,πόντος,", "θάλασσα,πόντος,", "θάλαττα,θάλασσα,", "nau=s,ploi=on,", "ναῦς,πλοῖον,sure"]
    Path("sea.csv").write_text("\n".join(["word1,word2,note", *rows]), encoding="utf-8")
    golds = matched(read_gold("sea.csv"), {"m": space})
    assert golds[0].pairs.to_numpy().tolist() == [["θάλασσα", "πόντος"], ["ναῦς", "πλοῖον"]]
    assert describe_rows(account_for_rows(golds, space.lemmas)) == [
        "sea: 1 of 5 rows can be used, as related pairs. Left out: "
        "a word without the language's letters (1: nau=s, ploi=on); the same word twice (1: θάλασσα, θάλασσα); "
        "a repeated row (1: θάλασσα, πόντος); a word that some space lacks (1: ναῦς, πλοῖον). Columns not used: note."
    ]


@pytest.mark.parametrize(("made_from_glosses", "judged"), [(True, ["plain"]), (False, ["plain", "mine"])])
def test_a_gold_made_from_glosses_does_not_judge_a_model_that_read_them(made_from_glosses, judged):
    spaces = {"plain": on_a_circle({"a": 0}), "mine": space_of(["a"], np.ones((1, 2)), model="glossed", settings={})}
    choice = SynonymChoice("g", choices(list("abcd")).items, made_from_glosses=made_from_glosses)
    assert [list(judged_by(gold, spaces)) for gold in matched(choice, spaces)] == [judged, judged]
