"""The `neighbours` command."""

import csv
import json

from builders import run


def test_models_side_by_side(in_sample_run):
    result = run("neighbours", "xiphos", "-k", 2, "--pos", "NOUN")
    assert result.stdout.splitlines()[2].split() == ["fused", "dependency", "node2vec"]
    assert result.stdout.splitlines()[3].count("μάχαιρα") == 3 and "synonym" in result.stdout
    assert "Reading xiphos as ξίφος" in result.stderr and "constructed" in result.stderr


def test_json_and_csv_hold_only_results(in_sample_run, tmp_path):
    (tmp_path / "words.txt").write_text("ξιφος\nzzz\n\nναῦς\n", encoding="utf-8")
    arguments = "neighbours", "--from", tmp_path / "words.txt", "--space", "bow1", "-k", 1, "--pos", "NOUN"
    as_json = run(*arguments, "--json")
    for rows in (json.loads(as_json.stdout), csv.DictReader(run(*arguments, "--csv").stdout.splitlines())):
        assert [(row["target"], row["lemma"], row["relation"]) for row in rows] == [
            ("ξίφος", "μάχαιρα", "synonym"),
            ("ναῦς", "πλοῖον", "synonym"),
        ]
    assert "zzz was not found" in as_json.stderr


def test_a_rare_word_gets_a_note(in_sample_run):
    assert "to be trusted" in run("neighbours", "ξύλινος").stderr


def test_nothing_built_yet():
    assert "lemmaspace run" in run("neighbours", "λόγος", fails=True).stderr
