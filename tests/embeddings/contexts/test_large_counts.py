"""What keeps the counts of a very large corpus small."""

import numpy as np
import pytest
from scipy import sparse

from lemmaspace.embeddings.contexts import counting
from lemmaspace.embeddings.contexts.definitions import both_ways
from lemmaspace.embeddings.contexts.sampling import sampled, share_kept
from lemmaspace.embeddings.contexts.weighting import strongest


@pytest.mark.parametrize("batch", [7, 10_000])
def test_a_tally_is_the_sum_of_its_pairs_however_they_are_batched(monkeypatch, batch):
    monkeypatch.setattr(counting, "_PAIRS_AT_ONCE", batch)
    random, tally, expected = np.random.default_rng(1), counting.Tally(8), np.zeros((8, 30))
    for width in range(1, 31):
        rows, columns, weight = random.integers(8, size=width), np.arange(width), 1 / (1 + width % 3)
        tally.add(rows, columns, weight)
        np.add.at(expected, (rows, columns), weight)
    np.testing.assert_allclose(tally.total().toarray(), expected)


def test_a_tally_takes_columns_beyond_32_bits():
    tally = counting.Tally(2)
    tally.add(np.array([1, 1, 0], np.int32), np.array([2**33, 2**33, 4]))
    total = tally.total()
    assert (total.indices.tolist(), total.data.tolist()) == ([4, 2**33], [1, 2])


def test_only_the_longest_rows_lose_their_weakest_cells():
    weights = sparse.csr_array(np.array([[1, 4, 3, 2], [0, 1, 0, 0], [5, 0, 6, 7]], np.float32))
    assert strongest(weights, 8) is weights
    assert strongest(weights, 6).toarray().tolist() == [[0, 4, 3, 0], [0, 1, 0, 0], [0, 0, 6, 7]]


def test_frequent_words_give_up_tokens_first():
    frequency = np.array([10_000, 100, 5])
    assert share_kept(frequency, 10_105).tolist() == [1, 1, 1]
    share = share_kept(frequency, 1000)
    assert 900 <= share @ frequency <= 1000
    assert share[0] < share[1] < share[2] == 1


def test_a_token_that_is_not_sampled_is_still_a_context():
    def neighbours(part, rows, focus):
        return both_ways(np.array([0, 1]), np.array([1, 2]), "near")

    found = sampled(neighbours, np.array([1, 0]), seed=1)(None, np.array([1, 0, 1]), None)
    assert sorted(pair for each in found for pair in zip(each.token, each.other, strict=True)) == [(1, 0), (1, 2)]
