"""Subcorpora."""

import json
from pathlib import Path

import pytest
from builders import agdt, chain, run

from lemmaspace.treebanks import parse


@pytest.fixture
def dated():
    Path("glaux/xml").mkdir(parents=True)
    header = "TLG\tSTARTDATE\tENDDATE\tAUTHOR_STANDARD\tTITLE_STANDARD\tGENRE_STANDARD\n"
    Path("glaux/metadata.txt").write_text(
        header + "9001-001\t-500\t-401\tEarly\tA\tHistory\n9002-001\t101\t200\tLate\tB\tLetters\n"
    )
    for work, like in (("9001-001", "ἀγορά"), ("9002-001", "ναός")):
        sentences = [chain(pair) for pair in (["ἐκκλησία", "μέγας"], [like, "μέγας"], ["πῦρ", "καίω"])]
        Path(f"glaux/xml/{work}.xml").write_text(agdt(*sentences * 5, document=work), encoding="utf-8")
    return parse("glaux", "corpus")


@pytest.mark.parametrize(
    ("early", "late"),
    [("date=..-1", "date=1.."), ("author=early", "author=[Late]"), ("genre=History", "genre=letters")],
)
def test_two_periods_side_by_side(dated, early, late):
    run("train", "dependency", "corpus", "-o", "early", "--set", early)
    run("train", "dependency", "corpus", "-o", "late", "--set", late)
    rows = json.loads(run("neighbours", "ἐκκλησία", "--space", "early", "--space", "late", "--json").stdout)
    assert [(row["model"], row["lemma"], row["frequency"]) for row in rows] == [
        ("early", "ἀγορά", 5),
        ("late", "ναός", 5),
    ]
    assert (
        "early: ναός is under the frequency floor"
        in run("neighbours", "ναός", "--space", "early", "--space", "late").stderr
    )
    assert (
        "Late, B"
        not in run("explain", "ἐκκλησία", "ἀγορά", "--space", "early", "--corpus", "corpus", "--examples", 9).stdout
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [("author=Erly", "Choose from: Early, Late"), ("date=900..", "No document"), ("date=400", "date")],
)
def test_bad_selections(dated, change, message):
    assert message in run("train", "bow1", "corpus", "-o", "space", "--set", change, fails=True).stderr
