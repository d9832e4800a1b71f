"""Whatever lxml reads, we read alike; whatever it refuses, we refuse."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from lemmaspace.treebanks import LemmaspaceError
from lemmaspace.treebanks.readers import read_treebank, wellformed

VALUE_PIECES = ["λ", "a", " ", "\t", "\n", "\r\n", "\r", ">", "/>", "=", "&amp;", "&lt;", "&quot;", "&apos;", "&#150;"]
VALUE_PIECES += ["&#x3bb;", "&#10;", "&#13;", "&#x80;", "&#xFDD0;", "&amp;lt;", "&amp;copy", "-->", "\x85", "\xa0"]
ASIDES = ["", "\n", "/>", "'", "&#150;", "<!-- <a><b> -->", "<!--> <word/> -->", "<!---->", '<!-- </sentence> " -->']
ASIDES += ["<?pi <word/> > ?>", "<![CDATA[<word/> ]> ]] <a>]]>", "<![CDATA[]]>", "<wordy form='x'/>", "<a b='>'>c</a>"]

values = st.lists(st.sampled_from(VALUE_PIECES), max_size=4).map("".join)
asides = st.lists(st.sampled_from(ASIDES), max_size=3).map("".join)


@st.composite
def words(draw):
    names = draw(st.lists(st.sampled_from(["form", "lemma", "forms", "xml:form"]), unique=True))
    quote, space = draw(st.sampled_from("\"'")), draw(st.sampled_from(["", " ", "\r\n\t"]))
    attributes = "".join(f" {name}{space}={space}{quote}{draw(values)}{quote}" for name in names)
    return f"<word{attributes}{space}" + draw(st.sampled_from(["/>", f">{draw(asides)}</word{space}>"])) + draw(asides)


@st.composite
def treebanks(draw):
    sentences = [
        f'<sentence id="{draw(values)}">{draw(asides)}{"".join(draw(st.lists(words(), max_size=3)))}</sentence >'
        for _ in range(draw(st.integers(0, 3)))
    ]
    title = f"<title>{draw(asides)}{draw(values)}</title>"
    return f"<treebank>{title}{draw(asides).join(sentences)}<sentence id='z'><word/></sentence></treebank>"


def assert_read_as_by_lxml(content):
    Path("a.xml").write_bytes(content)
    root = etree.fromstring(content)
    chunks = list(read_treebank(Path("a.xml")))
    sentences = [sentence for chunk in chunks for sentence in chunk.sentences]
    assert [(each.id, each.length) for each in sentences] == [
        (each.get("id"), len(each.findall(".//word"))) for each in root.iter("sentence")
    ]
    assert [(row["form"], row["lemma"]) for chunk in chunks for row in chunk.tokens.to_pylist()] == [
        (word.get("form"), word.get("lemma")) for word in root.iter("word")
    ]
    assert sentences[0].document.title == " ".join(root.xpath("string(title)").split())


@given(treebanks(), st.sampled_from([16, 1 << 20]))
def test_any_layout_and_any_value(monkeypatch, text, block):
    monkeypatch.setattr(wellformed, "_BLOCK_BYTES", block)
    assert_read_as_by_lxml(text.encode())


def treebank(before="", form="é", inside=""):
    return f'{before}<treebank><sentence id="1">{inside}<word form="{form}"/></sentence></treebank>'


@pytest.mark.parametrize(
    "content",
    [
        treebank(inside="<!-- <a> -->" * 600).encode(),
        treebank(inside="<a>" * 254 + "</a>" * 254).encode(),
        treebank('<!DOCTYPE treebank [<!ENTITY s "&#962;">]>', "τί&s;").encode(),
        treebank("<!DOCTYPE treebank [<!ENTITY w \"<word form='a'/>\">]>", inside="&w;").encode(),
        treebank('<!DOCTYPE treebank [<!ATTLIST word lemma CDATA "x">]>').encode(),
        treebank('<!DOCTYPE treebank SYSTEM "absent.dtd">').encode(),
        treebank('<?xml version="1.0" encoding="ISO-8859-1"?>').encode("latin-1"),
        treebank('<?xml-stylesheet href="a"?><!-- b -->').encode(),
    ],
    ids=range(8),
)
def test_rarer_parts_of_xml(content):
    assert_read_as_by_lxml(content)


@pytest.mark.parametrize(
    "text",
    [
        treebank('<!DOCTYPE treebank SYSTEM "own.dtd">', "τί&sigmaf;"),
        treebank(form="&nbsp;"),
        treebank(form="&#0;"),
        treebank(inside="<x:a/>"),
        treebank(inside="<a>" * 255 + "</a>" * 255),
        treebank() + "<a/>",
    ],
    ids=range(6),
)
def test_what_lxml_refuses_is_refused(text):
    Path("own.dtd").write_text('<!ENTITY sigmaf "&#962;">')
    Path("a.xml").write_text(text, encoding="utf-8")
    with pytest.raises(etree.XMLSyntaxError):
        etree.parse("a.xml")
    with pytest.raises(LemmaspaceError, match=r"a\.xml"):
        list(read_treebank(Path("a.xml")))
