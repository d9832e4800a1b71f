import gzip
import unicodedata
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from builders import SAMPLE, agdt, chain, run, space_of
from gensim.models import KeyedVectors
from scipy import sparse

from lemmaspace.embeddings import (
    Space,
    embed_graph,
    from_keyed_vectors,
    read_vectors,
    search,
    to_keyed_vectors,
    train,
    write_word2vec,
)
from lemmaspace.embeddings.settings import MODELS
from lemmaspace.eval import evaluate, read_gold
from lemmaspace.treebanks import LemmaspaceError, UnknownWord

VARIANTS = [
    ("dependency", {"order": 2}),
    ("bow1", {"reduction": "random-indexing", "dimensions": 80}),
    ("fused", {"spelling": False}),
]


@pytest.mark.parametrize(("model", "changes"), [(name, {}) for name in MODELS if name != "lsa"] + VARIANTS)
def test_planted_synonyms_are_recovered(sample, model, changes):
    if model in ("word2vec", "fasttext"):
        changes = {"epochs": 150, "dimensions": 20}
    scores = evaluate(
        {model: train(model, sample, **changes)}, read_gold(SAMPLE / "sample-taxonomy.csv"), resamples=100
    )
    assert scores.scores(half="all")["synonym"][model] > 0.8


def test_lsa_joins_words_of_the_same_passages(parsed):
    corpus = parsed(agdt(*[chain(["ναῦς"]), chain(["κώπη"]), chain(["ξίφος"]), chain(["δόρυ"])] * 5))
    assert train("lsa", corpus, passage_sentences=2).neighbours("ναῦς", 1)["lemma"].tolist() == ["κώπη"]


def test_fused_sees_spelling_only_when_asked(parsed):
    corpus = parsed(
        agdt(*[chain(pair.split()) for pair in ["στρατός ἄγω", "στρατιά πέμπω", "ὕδωρ πίνω", "πῦρ καίω"]] * 5)
    )
    with_spelling, without = (
        train("fused", corpus, spelling=each).similarities(["στρατός", "στρατιά", "ὕδωρ"])[0] for each in (True, False)
    )
    assert with_spelling[1] > with_spelling[2] + 0.05
    assert without[1] == pytest.approx(without[2], abs=1e-3)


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


@pytest.mark.parametrize("name", ["vectors.txt", "vectors.bin", "vectors.txt.gz"])
@pytest.mark.parametrize("model", ["bow1-heylen", "node2vec"])
def test_exports_load_in_gensim_and_here(in_sample_run, sample_space, tmp_path, model, name):
    space = sample_space(model)
    assert ("SVD" in run("export", model, "-o", tmp_path / name).stderr) == space.is_sparse
    vectors = KeyedVectors.load_word2vec_format(str(tmp_path / name), binary="bin" in name)
    expected = space.similarities(["ξίφος", "μάχαιρα"])[0, 1]
    assert vectors.similarity("ξίφος", "μάχαιρα") == pytest.approx(expected, abs=1e-3)
    assert read_vectors(tmp_path / name).similarities(["ξίφος", "μάχαιρα"])[0, 1] == pytest.approx(expected, abs=1e-3)


def test_a_key_with_a_space_still_loads():
    write_word2vec(embed_graph(nx.Graph([("New York", "Rome")]), dimensions=3), "cities.txt")
    assert KeyedVectors.load_word2vec_format("cities.txt").index_to_key == ["New_York", "Rome"]


def test_projector_files_line_up(in_sample_run, sample_space, tmp_path):
    run("export", "node2vec", "--format", "projector", "-o", tmp_path / "out")
    np.testing.assert_allclose(
        np.loadtxt(tmp_path / "out/vectors.tsv", delimiter="\t"), sample_space("node2vec").matrix, atol=1e-6
    )
    assert pd.read_table(tmp_path / "out/metadata.tsv")["lemma"].tolist() == sample_space("node2vec").lemmas


def test_foreign_keys_are_normalised_and_pickles_need_consent():
    vectors = KeyedVectors(2)
    vectors.add_vectors(["λ\u1f79γος1", "λόγος2", "μυ\u0342θος", "</s>"], np.float32([[1, 0], [0, 1], [1, 1], [3, 1]]))
    assert from_keyed_vectors(vectors).lemmas == ["λόγος", "μῦθος"]
    vectors.save("model.kv")
    assert "--trust-pickle" in run("neighbours", "λόγος", "--space", "model.kv", fails=True).stderr
    assert "μῦθος  0.707" in run("neighbours", "λόγος", "--space", "model.kv", "--trust-pickle").stdout


@pytest.mark.parametrize(
    "content",
    [b"", b"2 2\na 1 2\n", b"1 2\na 1 nan\n", b"1 2\na 1\n", b"\xff\xfe\0", b"some words here", gzip.compress(b"x")],
)
def test_bad_vector_files_are_refused(content):
    Path("vectors.txt").write_bytes(content)
    with pytest.raises(LemmaspaceError):
        read_vectors("vectors.txt")
