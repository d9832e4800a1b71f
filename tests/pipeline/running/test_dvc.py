import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from functools import partial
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


def touch(path):
    with Path(path).open("a", encoding="utf-8") as file:
        file.write("# An edit.\n")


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

    for name in (
        "pipeline/report/outputs.py",
        "pipeline/running/score_step.py",
        *Path("pipeline/commands").glob("*.py"),
    ):
        touch(name)
    assert repro() == {"evaluate"}
    touch("embeddings/contexts/weighting.py")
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


def test_the_shipped_params_run_lemmas_without_trees_or_a_gold(checkout):
    sentences = [["rex", "dux", "miles", "equus"][at % 4 :] for at in range(40)]
    rows = ["".join(f"{n}\t{w}\t{w}\t_\t_\t_\t_\t_\t_\t_\n" for n, w in enumerate(words, 1)) for words in sentences]
    Path("../my-treebanks").mkdir()
    Path("../my-treebanks/a.conllu").write_text("# language = fin\n" + "\n".join(rows) + "\n")
    shipped = (ROOT / "params.yaml").read_text(encoding="utf-8")
    Path("params.yaml").write_text(
        re.sub(r"(?m)^  (?!bow1:|dependency:)[\w-]+: \{.*\n(?=  [\w-]+: \{|#  lsa)", "", shipped)
    )
    assert "train@bow1" in json.loads(call("dvc", "status", "--json"))
    edit("params.yaml", "#  mine:", "  mine:")
    run("use", "mine")
    assert {"watch@mine", "train@dependency"} <= repro() and repro() == set()
    assert "needs dependency trees" in Path("results/mine/report.html").read_text(encoding="utf-8")


def test_a_stage_depends_on_all_the_code_that_it_runs():
    """But for the command line, which only passes names on, and the checking of settings that are not its own."""
    stages = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
    passing_on = ("pipeline/cli.py", "pipeline/commands", "pipeline/terminal.py", "pipeline/running/workspace.py")
    checking = ("pipeline/running/yaml_values.py", "embeddings/settings.py", "eval/settings.py", "pipeline/sources")
    Path("params.yaml").write_text("evaluation: {resamples: 100}\nmodels: {fused: {}, bow2: {}, node2vec: {}}")
    for name in ("parse", "gold", "graph", "train", "evaluate"):
        called = set()
        sys.setprofile(partial(note_call, called))
        try:
            run("run", "--stage", name)
        finally:
            sys.setprofile(None)
        files = {Path(file).resolve() for file in called}
        ours = {
            file.relative_to(ROOT).as_posix() for file in files if any(file.is_relative_to(ROOT / p) for p in PACKAGES)
        }
        covered = (*stages[name].get("do", stages[name])["deps"], *passing_on, *checking)
        assert len(ours) > 8 and {file for file in ours if not file.startswith(covered)} == set(), name


def note_call(files, frame, event, _):
    is_function = frame.f_code.co_flags & inspect.CO_OPTIMIZED and not frame.f_code.co_name.startswith("<")
    if event == "call" and is_function:
        files.add(frame.f_code.co_filename)


def test_commands_need_no_shell():
    stages = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
    for stage in stages.values():
        assert re.fullmatch(r"lemmaspace [\w ./${}-]+", stage.get("do", stage)["cmd"])
