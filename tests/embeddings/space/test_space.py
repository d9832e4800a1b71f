"""Similarities and neighbour search."""

import unicodedata

import numpy as np
import pandas as pd
import pytest
from builders import space_of
from scipy import sparse

from lemmaspace.embeddings import Space, to_keyed_vectors
from lemmaspace.embeddings.space import search
from lemmaspace.treebanks import UnknownWord


@pytest.mark.parametrize("model", ["fused", "bow1", "node2vec"])
def test_neighbours_rank_by_similarities(sample_space, model):
    space = sample_space(model)
    table = space.neighbours("ξίφος", k=5)
    row = pd.Series(space.similarities(space.lemmas)[space.lemmas.index("ξίφος")], space.lemmas).drop("ξίφος")
    np.testing.assert_allclose(table["similarity"], row.nlargest(5), atol=1e-5)
    np.testing.assert_allclose(table["similarity"], row[table["lemma"]], atol=1e-5)


@pytest.mark.parametrize("is_sparse", [False, True])
def test_search_in_blocks_equals_gensims(monkeypatch, is_sparse):
    monkeypatch.setattr(search, "_CELLS_AT_ONCE", 1)
    random = np.random.default_rng(1)
    matrix = random.random((700, 60)) * (random.random((700, 60)) < np.linspace(0.01, 0.6, 60))
    space = space_of({f"w{row}": vector for row, vector in enumerate(matrix)})
    vectors = to_keyed_vectors(space)
    table = Space(space.vocabulary, sparse.csr_array(matrix) if is_sparse else matrix).thesaurus(k=4)
    assert table["lemma"].tolist() == [key for lemma in space.lemmas for key, _ in vectors.most_similar(lemma, topn=4)]


def test_ties_go_to_the_earlier_word_and_nothing_is_arbitrary():
    dense = space_of({"a": [1, 0], "b": [2, 0], "c": [1, 0], "far": [0, 1], "zero": [0, 0]})
    assert dense.neighbours("c")["lemma"].tolist() == ["a", "b", "far"]
    assert Space(dense.vocabulary, sparse.csr_array(dense.matrix)).neighbours("c")["lemma"].tolist() == ["a", "b"]
    with pytest.raises(UnknownWord, match="no context"):
        dense.neighbours("zero")


def test_filters_and_membership(sample_space):
    space = sample_space("fused")
    table = space.neighbours("ξίφος", 4, pos="verb", min_frequency=25)
    assert len(table) == 4 and set(table["pos"]) == {"VERB"} and table["frequency"].min() >= 25
    assert (
        unicodedata.normalize("NFD", "λόγος") in space and "λ\u1f79γος" in space and "ὁ" not in space and 3 not in space
    )
