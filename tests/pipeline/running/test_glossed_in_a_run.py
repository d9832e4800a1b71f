"""`glossed` runs where there is a dictionary, and starts from the run's `fused`."""

import io
import tarfile
from pathlib import Path

import numpy as np
import pytest
from builders import run

from lemmaspace.embeddings import Space
from lemmaspace.embeddings.models import training
from lemmaspace.pipeline.running import whole_run

GLOSSES = "ξίφος\tsword\nμάχαιρα\tshort sword\nναῦς\tship\nπλοῖον\tmerchant ship\nθάλασσα\tsea\nπόντος\topen sea\n"
PARAMS = """corpus: mine
inputs: {glosses: glosses.tsv}
corpora: {mine: {treebanks: sample, gold: [], dictionary: glosses}}
models: {glossed: {encoder: none, dimensions: 16}, fused: {dimensions: 16}}
"""


def test_fused_is_trained_once_unless_the_code_has_changed(monkeypatch):
    trained, train = [], training.train
    monkeypatch.setattr(
        training, "train", lambda model, *rest, **keys: trained.append(model) or train(model, *rest, **keys)
    )
    Path("glosses.tsv").write_text(f"lemma\tgloss\n{GLOSSES}", encoding="utf-8")
    Path("params.yaml").write_text(PARAMS)
    run("run", "--stage", "parse")
    run("run", "--stage", "train")
    assert trained == ["fused", "glossed"]
    reusing = Space.load("data/mine/spaces/glossed").matrix.copy()
    monkeypatch.setattr(whole_run, "code_version", lambda: "another")
    run("run", "--stage", "train", "--only", "glossed")
    assert trained[2:] == ["glossed", "fused"]
    np.testing.assert_array_equal(Space.load("data/mine/spaces/glossed").matrix, reusing)


@pytest.fixture
def without_a_dictionary():
    run("run", "--stage", "parse")


def test_a_run_without_a_dictionary_skips_it_and_downloads_nothing(without_a_dictionary):
    assert "needs a dictionary" in run("run", "--stage", "train", "--only", "glossed").stderr
    assert not list(Path("data").rglob("shortdefs"))


def test_the_command_fetches_the_languages_dictionary(without_a_dictionary):
    with tarfile.open("shortdefs.tar.gz", "w:gz") as tar:
        member = tarfile.TarInfo("top/ShortdefsforOKLemmas")
        member.size = len(GLOSSES.encode())
        tar.addfile(member, io.BytesIO(GLOSSES.encode()))
    run("train", "glossed", "sample", "-o", "out", "--mirror", ".", "--set", "encoder=none", "--set", "dimensions=16")
    assert Space.load("out").words.glosses["ξίφος"] == "sword"
