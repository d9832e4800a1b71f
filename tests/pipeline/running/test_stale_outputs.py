"""An answer comes from the data that it names, whatever state a run was left in."""

from pathlib import Path

import pytest
from builders import ROOT, SAMPLE, run

PARAMS = """corpus: mine
inputs: {trees: trees, gold: gold.csv}
corpora: {mine: {treebanks: trees, gold: gold}}
evaluation: {resamples: 100}
models:
  bow1: {window: 2}
  second: {model: bow1, min_count: 5}
  dependency: {cutoff: 1}
"""


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(autouse=True)
def finished_run(empty_folder):
    Path("trees").mkdir()
    Path("trees/a.xml").write_bytes((SAMPLE / "treebanks/exercises-1.xml").read_bytes())
    Path("gold.csv").write_bytes((SAMPLE / "sample-taxonomy.csv").read_bytes())
    Path("params.yaml").write_text(PARAMS)
    run("run")


def fail_after_the_first_model():
    edit("params.yaml", "min_count: 5", "min_count: 100000")
    assert "models.second" in run("run", fails=True).stderr


def models_shown():
    result = run("neighbours", "ξίφος", "--all", "--csv")
    return {line.split(",")[0] for line in result.stdout.splitlines()[1:]}, result.stderr


def test_spaces_of_an_earlier_corpus_are_left_out_and_named():
    edit("trees/a.xml", "μάχαιρα", "φάσγανον")
    fail_after_the_first_model()
    shown, said = models_shown()
    assert shown == {"bow1"} and "second, dependency (trained on an earlier state of the corpus)" in said
    run("evaluate", "-o", "scores")
    assert "dependency" not in Path("scores/summary.csv").read_text()
    for command in (
        ["neighbours", "ξίφος", "--space", "dependency"],
        ["explain", "ξίφος", "ναῦς", "--space", "dependency"],
        ["explore", "--no-browser", "--port", 0, "--space", "dependency"],
        ["evaluate", "bow1", "data/mine/spaces/dependency", "-o", "scores"],
        ["run", "--stage", "evaluate"],
    ):
        assert "out of date" in run(*command, fails=True).stderr


def test_a_space_whose_new_settings_were_never_reached_is_left_out():
    edit("params.yaml", "cutoff: 1", "cutoff: 2")
    assert models_shown()[0] == {"bow1", "second", "dependency"}
    fail_after_the_first_model()
    shown, said = models_shown()
    assert shown == {"bow1"} and "dependency (trained before cutoff changed)" in said


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("params.yaml", "window: 2", "window: 3", "bow1 (trained before window changed)"),
        ("params.yaml", "model: bow1", "model: bow2", "second (trained before model"),
        ("params.yaml", "models:", "models:\n  lsa: {}", "lsa (not trained yet)"),
        ("params.yaml", "gold: gold}", "gold: gold, keep_duplicates: true}", "corpus is out of date"),
        ("params.yaml", "gold: gold}", "gold: sample-gold}", "gold is out of date"),
        ("gold.csv", "ξίφος", "ἄορ", "gold is out of date"),
    ],
)
def test_the_last_stage_alone_scores_nothing_that_has_changed(file, old, new, named):
    edit(file, old, new)
    assert named in run("run", "--stage", "evaluate", fails=True).stderr


def test_an_unknown_space_or_corpus_is_refused_with_the_likeliest():
    assert "Did you mean dependency?" in run("neighbours", "ξίφος", "--space", "dependncy", fails=True).stderr
    assert "nonexistent" in run("explain", "ξίφος", "--space", "nonexistent", fails=True).stderr
    assert "Did you mean mine?" in run("stats", "mien", fails=True).stderr


def test_a_space_is_explained_by_its_own_corpus_and_never_by_the_last_runs():
    run("train", "dependency", "mine", "-o", "own")
    Path("params.yaml").write_text("models: {bow1: {}}\nevaluation: {resamples: 100}")
    run("run")
    assert "similarity" in run("explain", "ξίφος", "μάχαιρα", "--space", "own").stdout
    foreign = ROOT / "tests/stored/format-1/sparse-space"
    Path("copy").symlink_to(foreign)
    assert "--corpus" in run("explain", "ναύτης", "ἐρέτης", "--space", "copy", fails=True).stderr
