import numpy as np
import pytest

from lemmaspace.embeddings.space import search


@pytest.mark.parametrize(("words", "k"), [(1, 1), (3, 5), (100, 1), (101, 3), (101, 101)])
def test_one_triangle_gives_the_order_of_a_full_sort_ties_included(monkeypatch, words, k):
    monkeypatch.setattr(search, "_STRIP", 8)
    vectors = np.random.default_rng(1).integers(-2, 3, (words, 4)).astype(np.float32)
    places, values = search.nearest_each_other(vectors, k)
    for word, products in enumerate(vectors @ vectors.T):
        best = [other for other in np.argsort(-products, kind="stable") if other != word][:k]
        assert places[word].tolist() == best + [-1] * (k - len(best))
        assert values[word, : len(best)].tolist() == products[best].tolist()
