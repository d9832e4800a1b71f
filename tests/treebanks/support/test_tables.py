import unicodedata
from pathlib import Path

import pandas as pd
import pytest
from builders import agdt, chain, run

from lemmaspace.eval import read_gold
from lemmaspace.treebanks import LemmaspaceError
from lemmaspace.treebanks.support.tables import read_word_list, to_csv, write_for_programs

SAVED_AS = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n,\n\n"),
    "title": lambda text: "My table, second draft\n\n" + text,
    "title and semicolons": lambda text: "My table, second draft;\n" + text.replace(",", ";"),
    "header case": lambda text: text.replace("lemma", " LEMMA ").replace("correction", "Correction"),
    "label case": lambda text: text.replace("spear,weapon", "Spear,WEAPON"),
    "quoted": lambda text: "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines()),
    "NFD": lambda text: unicodedata.normalize("NFD", text),
    "sep line": lambda text: "sep=;\n" + text.replace(",", ";"),
}


def saved(name, text, way="clean"):
    Path(name).write_bytes(SAVED_AS[way](text).encode())
    return name


@pytest.mark.parametrize("way", SAVED_AS)
def test_tables_from_a_spreadsheet(parsed, way):
    corrections = saved("fix.csv", "lemma,correction\nλογος,λόγος\nδέω2,δεῖ\n", way)
    stopwords = saved("stop.csv", "lemma\nἔργον\nκαὶ\n", way)
    lemmas = parsed(
        agdt(chain(["λογος", "δέω2", "δέω1", "ἔργον", "καί"])), corrections=corrections, stopwords=stopwords
    ).lemmas
    assert set(lemmas["lemma"][~lemmas["stop"]]) == {"λόγος", "δεῖ", "δέω"}
    assert read_word_list(stopwords) == ["ἔργον", "καὶ"]
    gold = read_gold(saved("gold.csv", "lemma,synset,hypernym\nξίφος,sword,weapon\nδόρυ,spear,weapon\n", way))
    assert gold.senses["lemma"].tolist() == ["ξίφος", "δόρυ"] and gold.hypernyms == {
        "sword": ["weapon"],
        "spear": ["weapon"],
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("lemma,correction\nλογος,\n".encode(), "line 2: expected a lemma and its correction"),
        ("λογος,λόγος\nλογος,λοχός\n".encode(), "line 2: λογος is corrected to both"),
        ('lemma,correction\nα,"β\nγ,δ\n'.encode(), "quotation mark"),
        ("lemma,correction\nλογος,λόγος\n".encode("cp1253"), "line 2: the file is not UTF-8"),
    ],
)
def test_bad_corrections(parsed, content, message):
    Path("fix.csv").write_bytes(content)
    with pytest.raises(LemmaspaceError, match=message):
        parsed(agdt(chain(["λογος"])), corrections="fix.csv")


def test_formulas_stay_text_and_numbers_stay_numbers():
    table = pd.DataFrame({"lemma": ["=1+1", "-τε", "@x", "λόγος"], "value": [-0.5, 1, 2, 3]})
    assert to_csv(table).splitlines()[1:] == ["'=1+1,-0.5", "'-τε,1", "'@x,2", "λόγος,3"]


def test_a_table_for_programs_holds_the_words_as_they_are():
    write_for_programs(pd.DataFrame({"lemma": ["-τε", '"a'], "weight": [1, 2.5]}), Path("edges.tsv"), header=False)
    assert Path("edges.tsv").read_bytes() == '-τε\t1\n"a\t2.5\n'.encode()


@pytest.mark.parametrize(
    "text",
    [
        "λέγω ἔχω ποιέω",
        "λέγω, ἔχω; ποιέω\n",
        "λέγω\u00a0ἔχω\tποιέω\r\n",
        "# verbs\nλέγω  # to say, to speak\nἔχω\t# to have\nποιέω\n",
        "My list\n\nLemma;Frequency\nλέγω;3\nἔχω;2\n;\nποιέω;1\n",
    ],
)
def test_word_lists_as_people_type_them(text):
    Path("words.txt").write_bytes(text.encode())
    assert read_word_list("words.txt") == ["λέγω", "ἔχω", "ποιέω"]


def test_every_csv_command_keeps_formulas_as_text(parsed):
    corpus = parsed(agdt(*[chain(["=λόγος", "ἔργον", "μῦθος"])] * 5)).path
    run("train", "bow1", corpus, "-o", "space")
    run("thesaurus", "space", "-o", "all.csv")
    outputs = [
        Path("all.csv").read_text(encoding="utf-8"),
        run("neighbours", "ἔργον", "--space", "space", "--csv").stdout,
        run("search", "NOUN", "--corpus", corpus, "--csv").stdout,
    ]
    for output in outputs:
        cells = output.replace("\t", ",").replace("\n", ",").split(",")
        assert "'=λόγος" in cells and not any(cell.startswith("=") for cell in cells)
