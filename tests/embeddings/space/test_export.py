"""What `export` keeps of a space."""

import re
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from builders import run, space_of
from scipy import io, sparse
from sklearn.metrics.pairwise import cosine_similarity

from lemmaspace.embeddings import Space, Supergraph, read_vectors, write_projector


@pytest.fixture
def wide():
    """As in a dependency model, most of each vector lies in contexts that few other words have."""
    matrix = sparse.random_array((600, 6000), density=0.005, rng=1, dtype=np.float32, format="csr")
    lemmas = ["".join("abcdefghij"[int(digit)] for digit in f"{number:03}") for number in range(600)]
    space = Space(
        pd.DataFrame({"lemma": lemmas, "pos": "NOUN", "frequency": 9}), matrix, {"corpus": {"language": "eng"}}
    )
    space.save("wide")
    return space


def test_reduction_keeps_the_nearest_neighbours_and_their_cosines_and_says_how_many(wide):
    said = run("export", "wide", "-o", "wide.bin").stderr
    before, after = (cosine_similarity(each.matrix) - np.eye(600) for each in (wide, read_vectors("wide.bin")))
    kept = np.mean(before.argmax(axis=1) == after.argmax(axis=1))
    assert kept > 0.8 and re.search(r"(\d+%) of its 600", said)[1] == f"{kept:.0%}"
    assert np.abs(before - after)[np.arange(600), before.argmax(axis=1)].mean() < 0.02


def test_the_sparse_format_is_exact(wide):
    run("export", "wide", "-o", "out", "--format", "sparse")
    np.testing.assert_array_equal(io.mmread("out/matrix.mtx").toarray().astype(np.float32), wide.matrix.toarray())
    assert pd.read_table("out/lemmas.tsv")["lemma"].tolist() == wide.lemmas


@pytest.mark.parametrize(
    "options",
    [
        ["narrow", "--dimensions", 2],
        ["narrow", "--format", "sparse"],
        ["narrow", "--trust-pickle"],
        ["wide", "--format", "sparse", "--dimensions", 2],
    ],
)
def test_an_option_that_would_do_nothing_is_refused(wide, options):
    space_of({"a": [1, 0, 0], "b": [0, 1, 1]}).save("narrow")
    assert options[1] in run("export", *options, "-o", "out", fails=True).stderr and not Path("out").exists()


def test_files_for_programs_have_no_spreadsheet_apostrophe():
    Supergraph.from_networkx(nx.Graph([("-que", '"et')])).save("graph.tsv")
    assert Path("graph.tsv").read_text() == '"et\t-que\t1\n'
    write_projector(space_of({"-que": [1, 0], "=et": [0, 1]}), "out")
    assert [line.split("\t")[0] for line in Path("out/metadata.tsv").read_text().splitlines()[1:]] == ["-que", "=et"]
