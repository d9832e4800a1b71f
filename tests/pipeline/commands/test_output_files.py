"""An output never costs a user their data."""

import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from builders import ROOT, contents, run

from lemmaspace.embeddings import Space
from lemmaspace.treebanks import LemmaspaceError
from lemmaspace.treebanks.support import storage

STORED = ROOT / "tests" / "stored" / "format-1"
WRITERS = [
    ["graph", STORED / "corpus"],
    ["export", STORED / "dense-space"],
    ["trees", STORED / "corpus"],
    ["thesaurus", STORED / "dense-space"],
]
each_writer = pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[0])


@each_writer
def test_only_a_commands_own_output_is_replaced(command):
    mine = Path("mine.tsv")
    mine.write_text("ξίφος\tμάχαιρα\t3\n", encoding="utf-8")
    before = contents(".")
    assert "--force" in run(*command, "-o", mine, fails=True).stderr and contents(".") == before
    run(*command, "-o", mine, "--force")
    run(*command, "-o", mine)
    with mine.open("a") as file:
        file.write("my own remark\n")
    run(*command, "-o", mine, fails=True)
    assert mine.read_bytes().rstrip().endswith(b"my own remark")


def test_exported_vectors_are_not_replaced_by_their_thesaurus():
    run("export", STORED / "dense-space", "-o", "vectors.txt")
    assert "left alone" in run("thesaurus", "vectors.txt", "-o", "vectors.txt", fails=True).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout")
@pytest.mark.parametrize("mode", ["ab", "wb"])
def test_stdout_that_goes_to_a_file_is_written_in_its_turn(mode):
    run("graph", STORED / "corpus", "-o", "graph.tsv")
    with Path("all.txt").open(mode, buffering=0) as file:
        file.write(b"before\n")
        command = [sys.executable, "-m", "lemmaspace.pipeline", "graph", STORED / "corpus", "-o", "/dev/stdout"]
        subprocess.run(command, stdout=file, check=True)
        file.write(b"after\n")
    assert Path("all.txt").read_bytes() == b"before\n" + Path("graph.tsv").read_bytes() + b"after\n"


def test_rebuilding_over_a_damaged_manifest_keeps_no_old_part_and_loses_nothing():
    shutil.copytree(STORED / "sparse-space", "space")
    Path("space/lemmaspace.json").write_text("{")
    Path("space/notes.txt").write_text("keep")
    pd.DataFrame({"mine": [1]}).to_parquet("space/mine.parquet")
    Space.load(STORED / "dense-space").save("space")
    assert set(contents("space")) == {*contents(STORED / "dense-space"), Path("notes.txt")}
    assert Path("space.damaged-1/mine.parquet").exists()


def test_a_second_writer_leaves_the_first_alone(monkeypatch):
    monkeypatch.setattr(storage, "_SECONDS_TO_WAIT_FOR_A_WRITER", 0)
    with storage.replacing_folder("out", "space", {}) as draft:
        (draft / "first").write_text("whole")
        assert "Another lemmaspace" in run("train", "bow1", STORED / "corpus", "-o", "out", fails=True).stderr
    assert list(storage.open_folder("out", "space")["files"]) == ["first"]
    assert [path.name for path in Path().iterdir()] == ["out"]


def test_a_big_file_is_read_for_its_checksum_only_once_it_is_touched_or_copied(monkeypatch):
    with storage.replacing_folder("out", "space", {}) as draft:
        (draft / "big").write_bytes(bytes(5 << 20))
    storage.add_to_manifest(Path("out"), more=1)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "checksum", pytest.fail)
        assert storage.open_folder("out", "space")["more"] == 1
    with Path("out/big").open("r+b") as file:
        file.write(b"x")
    shutil.copytree("out", "copy", copy_function=shutil.copy)
    shutil.copytree("out", "copy-with-times")
    for folder in ("out", "copy", "copy-with-times"):
        with pytest.raises(LemmaspaceError, match="big is missing or changed"):
            storage.open_folder(folder, "space")
