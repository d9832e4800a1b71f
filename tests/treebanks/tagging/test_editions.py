"""Tagging text as editors print and encode it."""

from pathlib import Path

import conllu as conllu_library
import pytest
from builders import agdt, run

from lemmaspace.treebanks import LemmaspaceError, Tagger, parse
from lemmaspace.treebanks.tagging.tokeniser import tokenise

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>
<title>Aeneis</title><author>Vergilius</author></titleStmt></fileDesc></teiHeader>
<text><body><div type="edition" xml:lang="{}"><div type="textpart" n="1">
<l n="1">arma virumque<note>sic</note> cano.</l><l n="2">cano, virum.</l></div></div></body></text></TEI>"""
KNOWN = {"λόγον", "ἵν’", "legio", "uidit", "bis", "successi", "C.", "atque"}


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("δραχ(μὰς) ἔλαβεν. οἱ ἄν-\n5 θρωποι ‘τοῦτο λέγω’", "grc", "δραχμὰς ἔλαβεν . | οἱ ἄνθρωποι ‘ τοῦτο λέγω ’"),
        ("οἱ ἄν-   10\r\nθρωποι\r\nλέγουσι [3] ταῦτα 15", "grc", "οἱ ἄνθρωποι λέγουσι ταῦτα"),
        ("((ἔτους)) (κα)λῶς (ὡς ἔφη) τ̣ό̣", "grc", "ἔτους καλῶς ( ὡς ἔφη ) τό"),
        ("‘λόγον’ ἵν’ ἔλθῃ", "grc", "‘ λόγον ’ ἵν’ ἔλθῃ"),
        ("virumque atque denique uiditne legione bisve", "lat", "virum -que atque denique uidit -ne legione bis -ve"),
        ("unumquodque quousque successive", "lat", "unumquodque quousque successive"),
        ("5 C. Imp(erator) co[n]-\nsul. venit", "lat", "C. Imperator consul . | venit"),
        ("οἱ ἄν-\n5\nθρωποι λέ-\n10γουσι² ταῦ|τα3 | πάντα", "grc", "οἱ ἄνθρωποι λέγουσι ταῦτα πάντα"),
        ("M. Tullius et Cn. Pompeius. Non. venit", "lat", "M. Tullius et Cn. Pompeius . | Non . | venit"),
        ("5 men (tall) came", "eng", "5 men ( tall ) came"),
    ],
)
def test_an_editors_marks_and_enclitics(text, language, expected):
    assert " | ".join(" ".join(words) for _, words in tokenise(text, language, KNOWN.__contains__)) == expected


@pytest.fixture
def latin_tagger(parsed):
    sentence = "arma/n/4/OBJ uirum=vir/n/4/OBJ -que/c/4/AuxY cano/v/0/PRED ,=cano/v/4/ADV"
    Tagger.train(parsed(agdt(*[sentence] * 3, language="lat")), "hmm").save("tagger")


@pytest.mark.parametrize("file", ["aeneid.xml", "-"])
def test_tei_keeps_its_author_title_and_citations(latin_tagger, file):
    Path("aeneid.xml").write_text(TEI.format("lat"))
    tagged = run("tag", file, "--tagger", "tagger", input=TEI.format("lat")).stdout
    sentences = conllu_library.parse(tagged)
    assert [" ".join(token["lemma"] for token in each) for each in sentences] == ["arma uir que cano .", "cano , uir ."]
    assert [each.metadata["passage"] for each in sentences] == ["1.1", "1.2"]
    Path("tagged.conllu").write_text(tagged)
    assert parse("tagged.conllu", "corpus").documents[["author", "title"]].to_numpy().tolist() == [
        ["Vergilius", "Aeneis"]
    ]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (TEI.format("eng"), [], "is in eng, but the tagger is for lat"),
        (TEI.format("lat"), ["--pretokenized"], "Leave out --pretokenized"),
        (agdt("a/n/0/PRED"), [], "XML but not TEI"),
        (" \n", [], "is empty"),
    ],
)
def test_files_that_cannot_be_tagged(latin_tagger, content, options, message):
    Path("text.xml").write_text(content)
    assert message in run("tag", "text.xml", "--tagger", "tagger", *options, fails=True).stderr


def test_markup_is_never_tagged_as_words(latin_tagger):
    with pytest.raises(LemmaspaceError, match="conllu_of_file"):
        Tagger.load("tagger").conllu(TEI.format("lat"))
