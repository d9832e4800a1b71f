from pathlib import Path

import pytest

from lemmaspace.treebanks import LemmaspaceError
from lemmaspace.treebanks.readers.tei import is_tei, read_tei

HEADER = """<teiHeader><fileDesc><titleStmt><title>On <hi>Goats</hi></title><author>
<persName>Nemo</persName><note>unknown</note></author></titleStmt>
<publicationStmt>{}</publicationStmt></fileDesc></teiHeader>"""


def tei(body, numbers=""):
    text = f"<text><front><p>Preface</p></front><body>{body}</body></text>"
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en">{HEADER.format(numbers)}{text}</TEI>'


def edition(body, numbers=""):
    Path("a.xml").write_text(tei(body, numbers), encoding="utf-8")
    (only,) = read_tei(Path("a.xml"))
    return only


@pytest.mark.parametrize(
    "markup",
    [
        "ὁ <note>see <hi>above</hi></note>ποιμὴν <!-- x --><del>οὐκ</del> <surplus>καὶ</surplus> ἄγει",
        "ὁ <app>\n<lem>ποιμὴν</lem>\n<rdg>παῖς</rdg></app> <app><rdg>οὐκ</rdg></app> ἄγει",
        "ὁ <app><rdg>ποιμὴν</rdg><rdg>παῖς</rdg></app> ἄγει",
        "ὁ ποι<choice> <sic>ν</sic> <corr>μ</corr> </choice>ὴν <choice><reg>ἄγει</reg><orig>ἄγι</orig></choice>",
        "ὁ ποι<subst> <del>ν</del> <add>μ</add> </subst>ὴν ἄ<supplied>γ</supplied><unclear>ει</unclear>",
        "ὁ <expan><abbr>ποι<am>/</am></abbr><ex>μὴν</ex></expan><lb/>ἄγει",
        'ὁ ποι\n   <lb break="no"/>μὴν ἄ-<pb break="no"/><fw>12</fw>\n γει',
        "ὁ ποι-\n <note>5</note> <lb/>μὴν ἄ-<lb/>γει",
        'ὁ ποι<pb n="2"/>μὴν<gap><desc>lost</desc></gap>ἄγει <bibl>Il. 1.1</bibl>',
        '<w>ὁ</w><w part="I">ποι</w> <w part="F">μὴν</w><w>ἄγει</w>',
        '<div xml:lang="grc"><head xml:lang="deu">Brief</head><head xml:lang="grc">ὁ</head>ποιμὴν ἄγει</div>',
        "<sp><speaker>ΧΟ.</speaker><l>ὁ ποι-</l><l>μὴν ἄγει</l></sp>",
    ],
)
def test_only_the_editors_text_is_read(markup):
    assert edition(f"<p>{markup}</p>").text.split() == ["ὁ", "ποιμὴν", "ἄγει"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<div n="1"><div n="2"><p>a</p></div><div n="3"><p>b</p></div></div>', {"1.2": "a", "1.3": "b"}),
        ('<div1 n="9"><l>a</l><l>b</l><l n="5">c</l><l>d</l></div1>', {"9.1": "a", "9.2": "b", "9.5": "c", "9.6": "d"}),
        ('<div subtype="strophe" n="1"><l n="100">a</l></div>', {"100": "a"}),
        ('<div n="17"><milestone unit="section" n="17a"/>a <milestone unit="section" n="17b"/>b</div>', {"17a": "a", "17b": "b"}),
        ('<ab><lb n="1"/>a b\n<lb n="2" break="no"/>c d</ab>', {"1": "a bc", "2": "d"}),
        ('<p><pb n="7"/>a b<pb n="8"/>c d</p>', {"p. 7": "a bc", "p. 8": "d"}),
        ('<div n="1"><p><seg type="textpart" n="4">a</seg> <lb n="5"/>b</p></div>', {"1.4": "a", "1": "b"}),
    ],
)  # fmt: skip
def test_each_stretch_is_cited(body, expected):
    read = edition(body)
    assert {passage: text.strip() for passage, text in read.stretches} == expected
    lines = enumerate(read.text.split("\n"), start=1)
    assert {read.passage_of_line(number): line for number, line in lines if line} == expected


def test_a_heading_ends_a_sentence_and_a_verse_does_not():
    assert edition('<head>a</head><l n="1">b</l><l n="2">c</l>').text.strip() == "a\n\nb\nc"


def test_the_edition_is_read_and_named_without_what_stands_beside_it():
    body = '<div type="praefatio">Vorwort</div><div type="edition" xml:lang="grc" n="urn:cts:x:a1.b2.c">ὁ</div>'
    read = edition(body + '<div type="translation">the</div>')
    assert read.text.split() == ["ὁ"]
    assert read.document[:4] == ("a1.b2", "", "Nemo", "On Goats") and read.document.language == "grc"
    assert edition(body, '<idno type="TLG">tlg9999.tlg001</idno>').document.work == "tlg9999.tlg001"
    assert edition(body, '<idno type="TM">77</idno>').document.work == "tm77"


def test_a_translation_is_read_if_it_is_all_there_is():
    read = edition('<div type="translation" xml:lang="eng"><p>the goat</p></div>')
    assert (read.text.strip(), read.document.language) == ("the goat", "eng")


def test_a_corpus_gives_each_of_its_editions_in_any_encoding():
    Path("a.txt").write_text(f"<teiCorpus>{tei('<p>α</p>')}{tei('<p>β</p>')}</teiCorpus>", encoding="utf-16")
    assert is_tei(Path("a.txt"))
    assert [each.text.strip() for each in read_tei(Path("a.txt"))] == ["α", "β"]


@pytest.mark.parametrize("text", ["", "μῆνιν ἄειδε", "<ὁ> ποιμήν", "<treebank/>"])
def test_other_files_are_not_tei(text):
    Path("a.xml").write_text(text, encoding="utf-8")
    assert not is_tei(Path("a.xml"))


@pytest.mark.parametrize(("body", "message"), [("<note>x</note>", "no text"), ("<p>", "line 3"), ("&eta;", "eta")])
def test_faults_are_named(body, message):
    with pytest.raises(LemmaspaceError, match=rf"a\.xml.*{message}"):
        edition(body)
