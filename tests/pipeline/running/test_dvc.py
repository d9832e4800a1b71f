import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from builders import ROOT, agdt, chain, run

PACKAGES = ("treebanks", "embeddings", "eval", "pipeline")
SMALL = "corpus: sample\ninputs: {}\ncorpora: {}\nevaluation: {resamples: 100}\ntaggers_to_evaluate: []\nmodels:\n  bow1: {cutoff: 1}\n  dependency: {}\n"


def call(*command):
    identity = {f"GIT_{role}_{field}": "test" for role in ("AUTHOR", "COMMITTER") for field in ("NAME", "EMAIL")}
    environment = (
        os.environ
        | identity
        | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "DVC_SITE_CACHE_DIR": str(Path("../site-cache").resolve()),
        }
    )
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def repro():
    return set(re.findall(r"Running stage '(.*)'", call("dvc", "repro")))


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for name in PACKAGES:
        shutil.copytree(ROOT / name, tmp_path / "checkout" / name, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path / "checkout")
    Path(".dvc").mkdir()
    for name in ("dvc.yaml", ".dvcignore", ".gitignore", ".dvc/config", ".dvc/.gitignore"):
        shutil.copy(ROOT / name, name)
    Path("params.yaml").write_text(SMALL)
    call("git", "init", "--quiet")


def test_only_what_changed_runs_again(checkout):
    assert repro() == {"fetch", "parse", "gold", "graph", "train@bow1", "train@dependency", "evaluate"}
    Path("embeddings/__pycache__").mkdir()
    Path("embeddings/__pycache__/space.pyc").write_text("compiled")
    assert repro() == set()
    assert re.search(r"metrics.random\.json", call("dvc", "metrics", "show"))
    call("dvc", "plots", "show")
    assert "dependency" in Path("dvc_plots/index.html").read_text()
    call("git", "add", "--all")
    call("git", "commit", "--quiet", "--message", "baseline")

    assert set(re.findall(r"Running stage '(.*)'", call("dvc", "exp", "run", "-S", "models.bow1.cutoff=12"))) == {
        "train@bow1",
        "evaluate",
    }
    assert [Path(name).name for name in json.loads(call("dvc", "metrics", "diff", "--json"))] == ["bow1.json"]

    edit("params.yaml", "  dependency: {}\n", "")
    assert repro() == {"evaluate"}
    assert (
        "dependency" not in Path("results/sample/summary.csv").read_text()
        and not Path("results/sample/metrics/dependency.json").exists()
    )

    edit("embeddings/weighting.py", "From counts", "From all counts")
    assert "train@bow1" in json.loads(call("dvc", "status", "--json"))


def test_own_folders_are_watched_and_kept_apart(checkout):
    Path("my trees").mkdir()
    Path("my trees/a.xml").write_text(
        agdt(*[chain(["ξίφος", "ἔχω", "μάχαιρα"]), chain(["ναῦς", "πλέω"])] * 6), encoding="utf-8"
    )
    edit(
        "params.yaml",
        "inputs: {}\ncorpora: {}",
        "inputs: {trees: my trees}\ncorpora: {mine: {treebanks: trees, gold: sample-gold}}",
    )
    edit("params.yaml", "  dependency: {}\n", "")
    run("use", "mine")
    assert "watch@trees" in repro() and repro() == set()
    assert [path.name for path in Path("results").iterdir()] == ["mine"]
    edit("my trees/a.xml", "πλέω", "ἄγω")
    assert {"parse", "train@bow1"} <= repro()


def test_commands_need_no_shell():
    stages = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
    for stage in stages.values():
        assert re.fullmatch(r"lemmaspace [\w ./${}-]+", stage.get("do", stage)["cmd"])
