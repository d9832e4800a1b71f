"""Authors, titles, genres and dates, from catalogues and from a user's table."""

import unicodedata
from pathlib import Path

import pytest
from builders import agdt, chain, run

from lemmaspace.treebanks import Corpus, LemmaspaceError, parse

GLAUX = """TLG\tSTARTDATE\tENDDATE\tAUTHOR_STANDARD\tTITLE_STANDARD\tGENRE_STANDARD
0007-004\t1\t200\tPlutarchus\tLycurgus\tBiography
0007-090\t1\t200\tPlutarchus\tDe Pythiae oraculis\tDialogue
0059-002\t-500\t-301\tPlato\tApologia Socratis\tPhilosophic Dialogue
0059-004\t-500\t-301\tPlato\tPhaedo\tPhilosophic Dialogue
0059-038\t-400\t-101\tPseudo-Plato\tSpuria\tPhilosophic Dialogue
0541-044\t-400\t-201\tMenander\tEpigrammata\tLyric poetry
2586-001\t201\t400\tMenander\tDivisio\tRhetoric
"""
WORKS = ["0007-004", "0007-090", "0007-999", "0059-002", "0059-038", "0541-007", "2586-001"]


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8", newline="")


def described(corpus):
    columns = corpus.documents[["author", "title", "genre", "date_from", "date_to"]].astype(object)
    return columns.where(columns.notna(), None).to_numpy().tolist()


@pytest.fixture
def works():
    for work in WORKS:
        write(f"texts/{work}.xml", agdt(chain(["λόγος", "μέγας"]), document=work))


def test_a_catalogue_gives_dates_genres_and_one_name_for_each_author(works):
    write("glaux-metadata.txt", GLAUX)
    assert described(parse("texts", "corpus", metadata=lambda language: ["glaux-metadata.txt"])) == [
        ["Plutarch", "Lycurgus", "Biography", 1, 200],
        ["Plutarch", "De Pythiae oraculis", "Dialogue", 1, 200],
        ["Plutarch", "tlg0007.tlg999", "", 1, 200],
        ["Plato", "Apology", "Philosophic Dialogue", -500, -301],
        ["Pseudo-Plato", "Spuria", "Philosophic Dialogue", -400, -101],
        ["Menander", "Dyscolus", "Comedy", -400, -201],
        ["Menander Rhetor", "Divisio", "Rhetoric", 201, 400],
    ]


def test_glaux_keeps_its_own_names_and_either_name_selects(works):
    write("texts/metadata.txt", GLAUX)
    corpus = parse("texts", "corpus")
    assert list(corpus.documents["author"].unique()) == [
        "Plutarchus",
        "Plato",
        "Pseudo-Plato",
        "Menander",
        "Menander Rhetor",
    ]
    for keys, tokens in [
        ({"author": "Plutarch"}, 6),
        ({"author": "plutarchus"}, 6),
        ({"author": "Plato"}, 2),
        ({"title": "Apology"}, 2),
    ]:
        assert corpus.select(**keys).provenance["tokens"] == tokens
    assert corpus.notes().empty


def test_an_alias_is_never_another_authors_name():
    rows = (
        "0548-001\t1\t200\tPseudo-Apollodorus\tBibliotheca\tMyth\n0365-001\t-600\t-401\tApollodorus\tFragmenta\tLyric\n"
    )
    write("texts/metadata.txt", GLAUX + rows)
    for work in ("0548-001", "0365-001"):
        write(f"texts/{work}.xml", agdt(chain(["λόγος"]), document=work))
    assert parse("texts", "corpus").select(author="Apollodorus").provenance["tokens"] == 1


def test_a_text_that_is_called_metadata_is_read():
    write("texts/metadata.txt", agdt(chain(["λόγος"])))
    assert parse("texts", "corpus").counts["tokens"] == 1


@pytest.fixture
def letters():
    write("texts/a.xml", agdt(chain(["λόγος"]), document="0059-002"))
    write("texts/more/Χίων.xml", agdt(chain(["ἔργον"])))


@pytest.mark.parametrize(
    "table",
    [
        "file,author,genre,date\na.xml,,Speech,-399\nΧίων.xml,Chion,Letters,1..100\n",
        "\ufeffMy texts;;;\r\n\r\nDate;File;Author;Genre\r\n399 BC;A;;Speech\r\n1 .. 100;more\\Χίων.xml;Chion;Letters\r\n;;;\r\n",
        unicodedata.normalize(
            "NFD", "file\tauthor\tgenre\tdate\n./texts/a.xml\t\tSpeech\t−399\nΧίων.txt\tChion\tLetters\t1…100\n"
        ),
        "file,work,author,genre,date_from,date_to\n,0059-002,,Speech,-399.0,\nΧίων.xml,,Chion,Letters,1,100\n",
    ],
)
def test_a_users_table_fills_and_overrules(letters, table):
    write("texts/table.csv", table)
    run("parse", "texts", "-o", "corpus", "--metadata", "texts/table.csv", "--strict")
    corpus = Corpus.load("corpus")
    assert described(corpus) == [["Plato", "Apology", "Speech", -399, -399], ["Chion", "Χίων", "Letters", 1, 100]]
    assert corpus.notes().empty


def test_rows_and_columns_that_do_nothing_are_named(letters):
    write("table.csv", "file,author,gnere\na.xml,Socrates,x\nlost.xml,Nobody,y\n")
    said = run("parse", "texts", "-o", "corpus", "--metadata", "table.csv").stderr
    assert "lost.xml" in said and "gnere" in said


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("file,date\na.xml,fifth century\n", "line 2: 'fifth century' is no date"),
        ("file,date\na.xml,430..420\n", "earlier year first"),
        ("file,date\na.xml,100-200\n", "is no date"),
        ("file,author\na.xml,A\na.xml,B\n", "line 3: a.xml has two values for author, A and B"),
        ("file,author\nz.xml,A\n", "No row of table.csv names a file"),
        ("file,title\na.xml,One, Two\n", "more cells than headings"),
        ("name,author\na.xml,A\n", "needs a header with `file`"),
        ("file,writer\na.xml,A\n", "gives no author"),
    ],
)
def test_a_table_that_is_unclear_is_refused(letters, table, message):
    write("table.csv", table)
    with pytest.raises(LemmaspaceError, match=message):
        parse("texts", "corpus", metadata="table.csv")


def test_a_name_that_two_files_have_needs_its_folder(letters):
    write("texts/more/a.xml", agdt(chain(["ἵππος"])))
    write("table.csv", "file,author\na.xml,A\n")
    with pytest.raises(LemmaspaceError, match="Give more of its path"):
        parse("texts", "corpus", metadata="table.csv")
    write("table.csv", "file,author\nmore/a.xml,A\n")
    assert parse("texts", "corpus", metadata="table.csv").documents["author"].tolist() == ["Plato", "A", ""]
