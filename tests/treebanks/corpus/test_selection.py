"""Subcorpora."""

import json
from pathlib import Path

import pytest
from builders import agdt, chain, run

from lemmaspace.embeddings import Space, train
from lemmaspace.treebanks import Corpus, LemmaspaceError, parse
from lemmaspace.treebanks.corpus.selection import Selection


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


@pytest.fixture
def library(parsed):
    rows = [
        "00.xml,Plutarch,Lives,1..200",
        "01.xml,Strabo,Geography,-100..100",
        "02.xml,Plato,Crito,-500..-301",
        "03.xml,,Graffiti,",
    ]
    Path("table.csv").write_text("\n".join(["file,author,title,date", *rows]))
    texts = (agdt(*[chain(["λόγος", "μέγας"])] * 2**number, document=f"900{number}-001") for number in range(4))
    return parsed(*texts, metadata="table.csv")


def titles(corpus):
    return corpus.documents["title"][corpus.chosen].tolist()


@pytest.mark.parametrize(("last", "first"), [(100, 101), (-1, 1), (0, 1), (-1, 0), (-401, -400), (99, 100)])
def test_adjacent_ranges_partition_the_dated_texts(library, last, first):
    def tokens(date):
        try:
            return library.select(date=date).provenance["tokens"]
        except LemmaspaceError:
            return 0

    assert tokens(f"..{last}") + tokens(f"{first}..") == 14


def test_text_that_a_key_cannot_judge_is_counted(library):
    assert library.select(date="1..").left_out == ("Left out because they have no date: 16 tokens, 53% of the corpus.",)
    assert "no author: 16 tokens" in library.select(author="Plato").left_out[0]
    assert library.select(date="1..", title="Lives").left_out == library.select(exclude_author="Plato").left_out == ()


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["work=9001-001", "work=urn:cts:greekLit:tlg9002.tlg001.x"], ["Geography", "Crito"]),
        (["title=[lives, Crito]"], ["Lives", "Crito"]),
        (["author!=Plato", "exclude_work=tlg9000.tlg001"], ["Geography", "Graffiti"]),
        (["date=..100", "title!=Lives"], ["Geography", "Crito"]),
    ],
)
def test_keys_as_words(library, words, expected):
    selection = Selection.from_words(words)
    assert titles(library.select(**selection.subcorpus)) == expected
    assert Selection.from_words(selection.as_words) == selection


def test_a_space_finds_its_own_texts_again(library, parsed):
    chosen = library.select(date="..100").restrict(library.documents["title"] != "Geography")
    train("bow1", chosen, min_count=1).save("space")
    made_from = Space.load("space").provenance
    assert titles(Corpus.load(library.path).select(author="Strabo").behind(made_from)) == ["Lives", "Crito"]
    assert made_from["documents"] != library.select(date="..100").provenance["documents"]
    assert library.select(author="Plato").behind(library.provenance) is library
    with pytest.raises(LemmaspaceError, match="not trained on the corpus"):
        parsed(agdt(chain(["ναῦς"]))).behind(made_from)
