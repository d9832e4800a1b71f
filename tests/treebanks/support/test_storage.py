import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from builders import ROOT, SAMPLE, contents, run, run_apart

from lemmaspace.embeddings import Explainer, Space, train
from lemmaspace.treebanks import Corpus, LemmaspaceError, Tagger

STORED = ROOT / "tests" / "stored" / "format-1"
LOADERS = {"corpus": Corpus.load, "sparse-space": Space.load, "dense-space": Space.load, "tagger": Tagger.load}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

# Each runs a command after making writes go wrong: death once the first file is written, or a disk with no room.
KILLED = "import os; os.fsync = lambda file: os.kill(os.getpid(), 9)"
DISK_FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))"


def test_format_1_still_opens_whole():
    corpus = Corpus.load(STORED / "corpus")
    assert len(corpus.tokens()) == corpus.counts["tokens"] == 1003
    assert len(corpus.triples()) > 300 and corpus.notes().empty
    for name in ("sparse-space", "dense-space"):
        space = Space.load(STORED / name)
        assert space.neighbours("ναυτης", 1, pos="NOUN")["lemma"].tolist() == ["ἐρέτης"]
        assert len(Explainer(corpus).explain(space, "ναύτης", "ἐρέτης").contexts)
    assert len(train("fused", corpus)) == len(space)
    assert Tagger.load(STORED / "tagger").tag([["ὁ", "παῖς", "γράφει"]])[["pos", "lemma"]].to_numpy().tolist()[2] == [
        "VERB",
        "γράφω",
    ]


@pytest.mark.parametrize("name", LOADERS)
def test_damage_and_newer_formats_are_refused(name):
    for file, content in contents(STORED / name).items():
        for damaged in (content[: len(content) // 2], content[:-20] + b"\0" + content[-19:] + b" "):
            shutil.copytree(STORED / name, "copy", dirs_exist_ok=True)
            Path("copy", file).write_bytes(damaged)
            with pytest.raises(LemmaspaceError, match="is damaged"):
                LOADERS[name]("copy")
    Path("copy/lemmaspace.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(LemmaspaceError, match="newer format 99"):
        LOADERS[name]("copy")


def test_a_changed_manifest_is_damage():
    shutil.copytree(STORED / "corpus", "copy")
    manifest = Path("copy/lemmaspace.json")
    manifest.write_bytes(manifest.read_bytes().replace(b'"language"', b'"languagf"'))
    with pytest.raises(LemmaspaceError, match="is damaged"):
        Corpus.load("copy")


def test_the_wrong_kind_is_named():
    assert "is a lemmaspace corpus, not a space" in run("export", STORED / "corpus", "-o", "x", fails=True).stderr


@posix_only
@pytest.mark.parametrize("fault", [KILLED, DISK_FULL], ids=["killed", "disk full"])
@pytest.mark.parametrize(
    "command",
    [
        ["fetch", "sample"],
        ["parse", SAMPLE / "treebanks", "-o", "out"],
        ["graph", STORED / "corpus", "-o", "out.tsv"],
        ["train", "bow1", STORED / "corpus", "-o", "out"],
        ["train-tagger", STORED / "corpus", "--kind", "hmm", "-o", "out"],
        ["evaluate", STORED / "sparse-space", "--gold", SAMPLE / "sample-taxonomy.csv", "-o", "out"],
    ],
    ids=lambda command: command[0],
)
def test_a_failed_write_costs_nothing(command, fault):
    run(*command)
    before = contents(".")
    program = f"import sys; sys.dont_write_bytecode = True; {fault}; from lemmaspace.pipeline.cli import main; main()"
    failed = subprocess.run([sys.executable, "-c", program, *map(str, command)], capture_output=True, encoding="utf-8")
    assert failed.returncode != 0 and "Traceback" not in failed.stderr
    assert {name: content for name, content in contents(".").items() if ".partial-" not in str(name)} == before
    run(*command)
    assert contents(".") == before


def test_death_between_the_two_renames_is_undone():
    shutil.copytree(STORED / "dense-space", ".space.replaced")
    assert len(Space.load("space")) and not Path(".space.replaced").exists()


@pytest.mark.parametrize("target", ["thesis", "thesis/chapter.txt", ".", "corpus"])
def test_output_never_replaces_what_is_not_ours(target):
    Path("thesis").mkdir()
    Path("thesis/chapter.txt").write_text("years of work")
    shutil.copytree(STORED / "corpus", "corpus")
    before = contents(".")
    run("train", "bow1", "corpus", "-o", target, fails=True)
    assert contents(".") == before


def test_a_users_files_inside_our_folder_survive():
    run("train", "bow1", STORED / "corpus", "-o", "space")
    Path("space/notes").mkdir()
    Path("space/notes/mine.txt").write_text("keep")
    run("train", "bow1-svd", STORED / "corpus", "-o", "space")
    assert Path("space/notes/mine.txt").read_text() == "keep" and not Path("space/data.npy").exists()


@pytest.mark.parametrize(
    "locale", [{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}]
)
def test_greek_survives_other_locales(locale):
    run_apart("train", "bow1", STORED / "corpus", "-o", "χῶρος", **locale)
    assert "ἐρέτης" in run_apart("neighbours", "ναύτης", "--space", "χῶρος", **locale).stdout
