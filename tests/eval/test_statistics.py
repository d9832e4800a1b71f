import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats

from lemmaspace.eval import statistics
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.verdicts import all_positive, group_contrast, near_zero, rank_products

WORDS, WORLDS = 400, 1000
SETTINGS = EvaluationSettings(resamples=500)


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


def test_a_clear_lead_stays_significant_among_many_models():
    wins, losses = 60, 10
    differences = pd.DataFrame({pair: [1.0] * wins + [-1.0] * losses for pair in range(800)})
    p = statistics.paired_tests(differences, 100, 1)["p"]
    assert p[0] >= stats.binomtest(wins, wins + losses).pvalue
    assert statistics.holm(p).max() < 0.001


@pytest.fixture(scope="module")
def worlds():
    """Hits of two equally good models, words × worlds, and the words' clusters.

    Two thirds of the words are in mutual pairs, which hit or miss together. Weak links chain all words together.
    """
    random = np.random.default_rng(1)
    unit = np.concatenate([np.arange(133).repeat(2), np.arange(133, 267)])
    first, second = (random.random((2, 267, WORLDS)) < 0.15)[:, unit] * 1.0
    strong = np.arange(0, 266, 2)
    left, right = np.append(strong, np.arange(WORDS)), np.append(strong + 1, random.permutation(WORDS))
    links = sparse.csr_array((np.append(np.ones(133), random.random(WORDS) / 4), (left, right)), (WORDS, WORDS))
    return pd.DataFrame(first), pd.DataFrame(second), statistics.clusters_of(links)


def test_strong_links_share_a_cluster_and_none_grows_too_large(worlds):
    clusters = worlds[2]
    assert (clusters[0:266:2] == clusters[1:266:2]).all() and np.bincount(clusters).max() == WORDS // 40


def test_intervals_cover_only_if_clusters_are_resampled(worlds):
    hits, _, clusters = worlds
    by_cluster, by_word = (statistics.means_with_intervals(hits, 1000, 1, each) for each in (clusters, None))
    assert 0.935 < by_cluster.eval("low <= 0.15 <= high").mean() < 0.97
    assert by_word.eval("low <= 0.15 <= high").mean() < 0.9


def test_paired_tests_keep_their_level_and_agree_with_their_intervals(worlds):
    first, second, clusters = worlds
    by_cluster, by_word = (statistics.paired_tests(first - second, 1000, 1, each) for each in (clusters, None))
    assert 0.02 < (by_cluster["p"] < 0.05).mean() < 0.06 and (by_word["p"] < 0.05).mean() > 0.09
    assert ((by_cluster["p"] < 0.05) == by_cluster.eval("low > 0 or high < 0")).all()
    assert (statistics.paired_tests(first - second + 0.15, 1000, 1, clusters)["p"] < 0.05).mean() > 0.95


def test_the_equivalence_test_keeps_its_level_at_the_margin(worlds):
    hits, _, clusters = worlds
    passed = [near_zero(hits[world], 0.15, clusters, SETTINGS).p < 0.05 for world in range(200)]
    assert 0.02 < np.mean(passed) < 0.1


def test_equal_models_seldom_get_a_verdict_in_overlapping_classes(worlds):
    first, second, clusters = worlds
    in_class = np.arange(WORDS)[:, None] % [1, 2, 3] == 0
    leads = (pd.DataFrame(np.where(in_class, first[[world]] - second[[world]], np.nan)) for world in range(200))
    assert np.mean([min(all_positive(each, clusters, SETTINGS)) < 0.05 for each in leads]) <= 0.05


def test_pairs_that_share_a_word_share_a_cluster():
    clusters = statistics.clusters_of_pairs(["a", "c", "b", "e"], ["b", "d", "x", "f"])
    assert clusters[0] == clusters[2] and len(set(clusters)) == 3


def test_each_words_part_adds_up_to_the_statistic():
    left, right = (pd.Series(each) for each in np.random.default_rng(1).integers(5, size=(2, 50)) * 1.0)
    assert rank_products(left, right).mean() == pytest.approx(stats.spearmanr(left, right).statistic)
    expected = right[left > 2].mean() - right[left < 1].mean()
    assert group_contrast(right, left > 2, left < 1).mean() == pytest.approx(expected)
