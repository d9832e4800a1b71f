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
    for name in shipped.models.keys() & default.models.keys():
        assert model_settings(*shipped.model(name)) == model_settings(*default.model(name))
