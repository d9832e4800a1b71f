"""Sentences as they are read and cited."""

import re

from builders import agdt, chain

from lemmaspace.treebanks import search
from lemmaspace.treebanks.queries.concordance import Text


def test_a_sentence_stands_in_the_order_of_its_work_across_files(parsed):
    def file(chapter, *words):
        text = agdt(*(f"{word}/n/0/PRED" for word in words), document="0003-001")
        return re.sub(r'subdoc="(\d)"', rf'subdoc="1.{chapter}.\1"', text)

    text = Text(parsed(file(101, "ὕδωρ", "πῦρ"), agdt("γῆ/n/0/PRED", document="0016-001"), file(20, "ξίφος", "δόρυ")))
    assert search(text, "NOUN", author="Thucydides").concordance()["match"].tolist() == ["ξίφος", "δόρυ", "ὕδωρ", "πῦρ"]
    found = text.surroundings(search(text, "δόρυ").passages()[0].sentence, [0, 99], reach=1)
    assert [each.text("*{}*") for each in (*found.before, found.passage, *found.after)] == ["ξίφος", "*δόρυ*", "ὕδωρ"]
    assert re.fullmatch(r"Thucydides, \w+ 1\.20\.2 \(input-0: .*02\.xml, sentence 2\)", found.reference)
    assert text.surroundings(found.previous).previous is None
    assert text.surroundings(text.surroundings(found.next).next).next is None


def test_a_long_gap_within_a_match_is_cut(parsed):
    corpus = parsed(agdt(chain(["ἀνήρ", "ξίφος", *["γῆ"] * 10, "δόρυ", "πῦρ"])))
    line = search(corpus, "δόρυ -- ξίφος").concordance().iloc[0]
    assert line[["left", "match", "right", "words"]].tolist() == [
        "ἀνήρ",
        "ξίφος γῆ γῆ γῆ … γῆ γῆ γῆ δόρυ",
        "πῦρ",
        "δόρυ ξίφος",
    ]


def test_elision_and_crasis_are_printed_as_in_an_edition(parsed):
    corpus = parsed(agdt("κ-=καί/c/4/AuxY εἶτα/d/4/ADV δ̓=δέ/c/4/AuxY ἦλθε=ἔρχομαι/v/0/PRED ./u/0/AuxK"))
    assert Text(corpus).sentence(0).text() == "κᾆτα δ’ ἦλθε."
    assert search(corpus, "form=κᾆτα form=δ'").concordance()["match"].tolist() == ["κᾆτα δ’"]


def test_straight_quotes_open_and_close_in_pairs(parsed):
    corpus = parsed(agdt('λέγω/v/0/PRED "/u/1/AuxG ξίφος/n/1/OBJ "/u/1/AuxG νῦν/d/1/ADV'))
    assert Text(corpus).sentence(0).text() == 'λέγω "ξίφος" νῦν'
