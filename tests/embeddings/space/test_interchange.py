"""Vectors to and from other tools."""

import gzip
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from builders import run
from gensim.models import KeyedVectors

from lemmaspace.embeddings import (
    embed_graph,
    from_keyed_vectors,
    read_vectors,
    write_word2vec,
)
from lemmaspace.treebanks import LemmaspaceError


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
