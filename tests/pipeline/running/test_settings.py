import re
import subprocess
import sys
from pathlib import Path

import pytest
from builders import ROOT, contents, run

from lemmaspace.embeddings.settings import model_settings
from lemmaspace.pipeline.running.params import Params
from lemmaspace.pipeline.running.yaml_values import parse_assignments


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("modles: {}", "Unknown setting 'modles'. Did you mean models?"),
        ("corpus: gerek", "Did you mean greek?"),
        ("models: {bow3: {}}", "Unknown model 'bow3'"),
        ("models: {bow1: {windw: 3}}", "'models.bow1.windw'. Did you mean window?"),
        ("models: {bow1: {window: wide}}", "models.bow1.window is 'wide'"),
        ("models: {bow1: {window: true}}", "models.bow1.window is True"),
        ("models: {node2vec: {p: 0}}", "models.node2vec.p is 0"),
        ("models: {node2vec: {engine: gpu}}", "'numba' or 'reference'"),
        ("models: {bow1: {dimensions: 50}}", "needs reduction"),
        ("models: {lsa: {order: 2}}", "contexts must be window or dependency"),
        ("models: {../x: {model: bow1}}", "names a folder"),
        ("evaluation: {halve: dev}", "Did you mean half?"),
        ("evaluation: {depth_bins: [3, 1]}", "must ascend"),
        ("corpora: {x: {treebanks: nowhere}}", "Unknown source 'nowhere'"),
        ("corpora: {x: {treebank: gorman}}", "Did you mean treebanks?"),
        ("taggers_to_evaluate: [crf]", "maxent, hmm, baseline"),
        ("models: [", "line 1"),
        ("models:\n  bow1: {}\n  bow1: {window: 9}", 'line 3: found duplicate key "bow1"'),
        ("models:\n\tbow1: {}", "Indent with spaces"),
        ("models: {bow1: {date: 2020-13-45}}", "quotation marks"),
        ("models: {bow1: {corpora: [latn]}}", "Did you mean latin?"),
        ("- a list", "key: value"),
    ],
)
def test_bad_settings_stop_before_any_work(text, message):
    Path("params.yaml").write_text(text)
    assert message in run("run", fails=True).stderr
    assert list(contents(".")) == [Path("params.yaml")]


def test_assignments_are_read_as_yaml():
    assert parse_assignments(("p=1e-2", "weighted=false", "date=-500..-301", "author=[Plato, Homer]", "features=null")) == {
        "p": 0.01, "weighted": False, "date": "-500..-301", "author": ["Plato", "Homer"], "features": None,
    }  # fmt: skip


def test_the_classic_preset_is_the_published_one():
    settings = model_settings("node2vec-classic").model_dump()
    published = {
        "reconnect": "blank",
        "weighted": False,
        "dimensions": 16,
        "num_walks": 10,
        "walk_length": 80,
        "p": 1,
        "q": 1,
        "window": 5,
        "min_count": 1,
        "epochs": 5,
        "centre": False,
    }
    assert settings | published == settings


def test_help_imports_no_heavy_library():
    program = "import sys, lemmaspace.pipeline.cli; print({'numpy', 'pandas', 'numba', 'pydantic'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"


def test_the_default_models_are_the_same_with_and_without_params_yaml():
    shipped, default = Params.load(ROOT / "params.yaml"), Params()
    assert all(shipped.models_for(name) == default.models_for(name) for name in default.corpus_names)
    for name in default.models:
        assert model_settings(*shipped.model(name)) == model_settings(*default.model(name))


def test_numbers_are_read_as_dvc_reads_them():
    Path("params.yaml").write_text("models: {bow1: {window: 010, author: no, smoothing: 5e-1}}")
    assert Params.load().models["bow1"] == {"window": 10, "author": "no", "smoothing": 0.5}


def test_names_in_assignments_stay_as_typed_and_repeated_keys_collect():
    typed = ("work=0012", "title=Letter #2: to a friend", "author=Plato", "author=Lysias", "genre!=Epic")
    assert parse_assignments(typed) == {
        "work": "0012", "title": "Letter #2: to a friend", "author": ["Plato", "Lysias"], "exclude_genre": "Epic",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("assignments", "message"),
    [(["date=2020-13-45"], "no range of years"), (["author="], "KEY=VALUE"), (["window=2", "window=3"], "[2, 3]")],
)
def test_bad_assignments_are_named(assignments, message):
    options = [f"--set={each}" for each in assignments]
    assert message in run("train", "bow1", "corpus", "-o", "space", *options, fails=True).stderr


def test_an_assignment_may_make_an_entrys_key_idle():
    params = Params(models={"bow1": {"window": 5, "cutoff": 2}})
    assert params.model("bow1", {"contexts": "dependency"}) == ("bow1", {"cutoff": 2, "contexts": "dependency"})


def test_every_example_in_params_yaml_can_be_uncommented():
    Path("params.yaml").write_text(re.sub(r"(?m)^#  ", "  ", (ROOT / "params.yaml").read_text(encoding="utf-8")))
    assert Params.load().inputs == {"mine": "../my-treebanks"} and "lsa" in Params.load().models
