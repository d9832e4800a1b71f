import unicodedata
from pathlib import Path

import conllu as conllu_library
import pandas as pd
import pytest
from builders import SAMPLE, agdt, chain, conllu, contents, proiel, run
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from lemmaspace.treebanks import LemmaspaceError, lemma_trees, parse
from lemmaspace.treebanks.building import reading
from lemmaspace.treebanks.readers import read_treebank, wellformed

CLEAN = agdt("ὁ/l/2/ATR ἵππος/n:n/3/SBJ τρέχει=τρέχω/v/0/PRED ./u/0/AuxK", "ἄνθρωπος/n:n/2/SBJ λέγει=λέγω/v/0/PRED")
UD = conllu("de/DET/2/det hond/NOUN/3/nsubj blaffen/VERB/0/root", "kat/NOUN/2/nsubj slapen/VERB/0/root")
SAVED_AS = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": ('<?xml version="1.0" encoding="UTF-16"?>\n' + CLEAN).encode("utf-16"),
    "NFD": unicodedata.normalize("NFD", CLEAN),
    "namespace": CLEAN.replace("<treebank", '<treebank xmlns="urn:example"'),
    "prefix": CLEAN.replace("<", "<t:")
    .replace("<t:/", "</t:")
    .replace("<t:treebank", '<t:treebank xmlns:t="urn:example"'),
    "single quotes": CLEAN.replace('"', "'"),
    "one line": CLEAN.replace("\n", ""),
    "spaced": CLEAN.replace('="', ' =\n "').replace("/>", " ></word>"),
    "references": CLEAN.encode("ascii", "xmlcharrefreplace"),
    "doctype": "<!DOCTYPE treebank>\n" + CLEAN,
    "comments": "<!-- <a> -->"
    + CLEAN.replace("</sentence>", '<!-- <word id="9"/></sentence> --><![CDATA[<word id="8"/>]]></sentence>'),
    "blank line first": '\n<?xml version="1.0"?>' + CLEAN,
}


def rows(path):
    return [row for chunk in read_treebank(path) for row in chunk.tokens.to_pylist()]


@pytest.mark.parametrize("way", SAVED_AS)
def test_xml_as_people_save_it(parsed, way):
    pd.testing.assert_frame_equal(parsed(SAVED_AS[way]).tokens().astype(object), parsed(CLEAN).tokens().astype(object))


@pytest.mark.parametrize(
    "text", [UD.encode("utf-8-sig"), UD.replace("\n", "\r\n"), UD.rstrip(), UD.replace("\n\n", "\n \n\n")]
)
def test_conllu_as_people_save_it(parsed, text):
    assert parsed(text).tokens().astype(object).equals(parsed(UD).tokens().astype(object))


def test_the_format_is_told_by_content_whatever_the_name():
    Path("κείμενα μου").mkdir()
    Path("κείμενα μου/ΕΝΑ.XML").write_text(CLEAN, encoding="utf-8")
    Path("κείμενα μου/δύο.txt").write_text(conllu("θεός/NOUN/0/root"), encoding="utf-8")
    assert parse("κείμενα μου", "σῶμα").counts["files"] == 2


def test_xml_tokens_equal_lxmls_across_block_boundaries(monkeypatch):
    monkeypatch.setattr(wellformed, "_BLOCK_BYTES", 700)
    path = SAMPLE / "treebanks/exercises-1.xml"
    expected = [
        (word.get("id"), word.get("form"), word.get("postag"), word.get("head"))
        for word in etree.parse(path).iter("word")
    ]
    assert [(row["id"], row["form"], row["tag"], row["head"]) for row in rows(path)] == expected


@given(st.lists(st.text("<>&\"'=/ aλ;#\n", max_size=8), min_size=1, max_size=4))
def test_any_attribute_value_is_read_as_lxml_wrote_it(forms):
    root = etree.Element("treebank")
    sentence = etree.SubElement(root, "sentence")
    for form in forms:
        etree.SubElement(sentence, "word", note=' form="x" />', form=form)
    Path("a.xml").write_bytes(etree.tostring(root))
    assert [row["form"] for row in rows(Path("a.xml"))] == forms


def test_conllu_equals_the_conllu_library():
    text = UD.replace("1\tkat", "1-2\tkatslaapt" + "\t_" * 8 + "\n1\tkat").replace(
        "\n\n#", "\n3.1\tx\tx\tVERB" + "\t_" * 6 + "\n\n#"
    )
    Path("a.conllu").write_text(text)
    expected = [token["form"] for each in conllu_library.parse(text) for token in each if "-" not in str(token["id"])]
    tokens = parse("a.conllu", "corpus").tokens()
    assert tokens["form"].tolist() == expected
    assert tokens["kind"].tolist().count("artificial") == 1


def test_papygreek_is_read_on_its_regularised_layer(parsed):
    corpus = parsed(
        '<treebank xml:lang="grc"><document_meta name="p.x.1.xml" tm_id="7" date_not_before="-20" date_not_after=""/><sentence id="1">'
        '<word id="1" orig_form="χερειν" lemma_orig="χείρ" head_orig="" form_reg="χαίρειν" lemma_reg="χαίρω" postag_reg="v" head_reg="0" '
        'relation_reg="PRED" line_n="4"/></sentence></treebank>'
    )
    assert corpus.tokens()[["form", "lemma", "head"]].to_numpy().tolist() == [["χαίρειν", "χαίρω", 0]]
    assert corpus.documents[["work", "title", "date_from"]].to_numpy().tolist() == [["tm7", "p.x.1", -20]]


GLAUX = CLEAN.replace('form="λέγει"', 'form="λέγει" form_original="<λέ>γει" speaker="<Παῖς>"').replace(
    'form="." lemma="."', 'form=""" lemma="""'
)


@pytest.mark.parametrize("block", [120, 1 << 20])
def test_glaux_attributes_are_escaped_and_nothing_is_read_twice(parsed, monkeypatch, block):
    monkeypatch.setattr(wellformed, "_BLOCK_BYTES", block)
    for text in (GLAUX, GLAUX.replace('"""', '"."'), CLEAN.replace('form="."', 'form="""')):
        corpus = parsed(text)
        assert corpus.tokens()["head"].tolist() == [2, 3, 0, 0, 2, 0]
        assert corpus.counts["notes"] == {"XML attributes escaped": 1}
    assert parsed(GLAUX).tokens()["form"][3] == '"'


@pytest.mark.parametrize("text", [CLEAN, GLAUX])
def test_no_truncated_file_passes(text):
    content = text.rstrip().encode()
    for length in range(0, len(content), 7):
        Path("cut.xml").write_bytes(content[:length])
        with pytest.raises(LemmaspaceError, match=r"cut\.xml, line \d+"):
            rows(Path("cut.xml"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.xml", "", "empty"),
        ("a.xml", "<treebank/>", "empty"),
        ("a.xml", "<TEI><text/></TEI>", "not a treebank"),
        ("a.txt", "μῆνιν ἄειδε", "not a treebank"),
        ("a.xml", '<treebank><word id="1"/><sentence><word id="1"/></sentence></treebank>', "outside any"),
        ("a.conllu", UD[:-12], "line 8"),
        ("a.conllu", UD[: UD.index("3\tblaffen")], "cut short"),
        ("a.conllu", UD.replace("hond", "hónd").encode("latin-1"), "line 3: the file is not UTF-8"),
        ("a.xml", "<treebank>" + "<a>" * 5000 + "</a>" * 5000 + CLEAN[CLEAN.index(">") + 1 :], "nest"),
        ("a.xml", "<treebank><sentence>" + "<word/>" * 50_001 + "</sentence></treebank>", "50,000 tokens"),
    ],
    ids=range(10),
)
def test_bad_files_are_refused_by_name(name, text, message):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    result = run("parse", name, "-o", "corpus", fails=True)
    assert name in result.stderr and message in result.stderr
    assert [path.name for path in Path().iterdir()] == [name]


def test_entities_are_refused_unread(parsed, tmp_path):
    (tmp_path / "own.txt").write_text("private")
    external = f'<!DOCTYPE treebank [<!ENTITY x SYSTEM "{(tmp_path / "own.txt").as_uri()}">]>'
    growing = (
        '<!DOCTYPE treebank [<!ENTITY a0 "x">'
        + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
        + "]>"
    )
    for text in (
        external + CLEAN.replace("<sentence", "<title>&x;</title><sentence"),
        growing + CLEAN.replace("ἵππος", "&a9;"),
    ):
        with pytest.raises(LemmaspaceError, match=r"(?i)entit"):
            parsed(text)


@given(st.sampled_from([CLEAN, UD, proiel("λέγω/V-/0/pred C/--/1/obj λόγος/Nb:a/2/obj")]), st.data())
def test_mutated_files_parse_or_are_refused(text, data):
    content = bytearray(text.encode())
    for _ in range(data.draw(st.integers(1, 4))):
        at, size = data.draw(st.integers(0, len(content) - 1)), data.draw(st.integers(0, 3))
        content[at : at + size] = data.draw(
            st.sampled_from([b"", b"\t", b"\n", b'"', b"<", b"&", b"0", b"9", b"\xff", b"\0", b"-", b" ", b"_"])
        )
    Path("mutant").write_bytes(content)
    try:
        corpus = parse("mutant", "corpus")
    except LemmaspaceError as error:
        assert "mutant" in str(error)
    else:
        assert len(corpus.tokens()) == corpus.counts["kept_tokens"]
        assert all(tree.count("(") == tree.count(")") for tree in lemma_trees(corpus))


def test_strays_and_other_languages_are_reported():
    Path("in").mkdir()
    files = {
        "a.xml": CLEAN,
        "b.xml": proiel("amo/V-/0/pred", language="lat"),
        "README.md": "# Notes",
        "tags.xml": "<tags/>",
    }
    for name, text in files.items():
        Path("in", name).write_text(text, encoding="utf-8")
    said = run("parse", "in", "-o", "corpus").stderr
    assert "in/README.md, in/tags.xml" in said and "in/b.xml (lat)" in said
    assert parse("in", "latin", language="la").lemmas["lemma"].tolist() == ["amo"]
    assert "not a treebank" in run("parse", "in", "-o", "corpus", "--strict", fails=True).stderr


def test_a_mixture_without_greek_needs_a_choice(parsed):
    with pytest.raises(LemmaspaceError, match=r"\(chu, lat\).*--language"):
        parsed(proiel("amo/V-/0/pred", language="la"), proiel("бꙑти/V-/0/pred", language="chu"))


def test_one_pos_set_across_schemes(parsed):
    corpus = parsed(
        agdt("Κῦρος/n/0/SBJ ὅτι/c/0/AuxC καί/b/0/COORD δέ/d/0/AuxY"),
        proiel("Κῦρος/Ne/0/sub ὅτι/G-/0/comp καί/C-/0/aux δέ/Df/0/aux"),
        keep_duplicates=True,
    )
    assert corpus.tokens()["pos"].tolist() == ["PROPN", "SCONJ", "CCONJ", "PART"] * 2


def test_half_finished_annotation_changes_nothing_else(parsed):
    unfinished = CLEAN.replace(
        "</treebank>",
        '<sentence id="3"><word id="1" form="ὕδωρ" lemma="" postag="" head="" relation=""/><word id="2" form="."/></sentence><sentence id="4"/></treebank>',
    )
    corpus = parsed(unfinished)
    assert corpus.triples().drop(columns="file").equals(parsed(CLEAN).triples().drop(columns="file"))
    assert corpus.counts["notes"] == {
        "empty sentence": 1,
        "missing head": 2,
        "missing relation": 2,
        "no usable lemma": 1,
    }


def test_artificial_tokens_are_no_words(parsed):
    text = agdt("[0]=εἰμί/v/0/PRED ἐστί=εἰμί/v/0/PRED καλός/a/2/PNOM").replace(
        'form="ἐστί"', 'form="ἐστί" artificial="elliptic"'
    )
    assert parsed(text).lemmas["lemma"].tolist() == ["καλός"]


def test_worker_processes_give_the_same_bytes(monkeypatch):
    monkeypatch.setattr(reading, "_BATCH_BYTES", 1)
    for cores in (1, 3):
        monkeypatch.setattr(reading, "available_cores", lambda cores=cores: cores)
        parse(SAMPLE / "treebanks", f"corpus-{cores}")
    assert contents("corpus-1") == contents("corpus-3")


def test_a_long_chain_overflows_nothing(parsed):
    corpus = parsed(
        agdt(chain(["λόγος", "ἔργον"] * 5000), " ".join(f"ἐν/r/{at}/AuxP" for at in range(9999)) + " λόγος/n/9999/ADV")
    )
    assert [tree.count("(") for tree in lemma_trees(corpus)] == [10_000, 10_000]
    run("graph", corpus.path, "-o", "graph.tsv")
    assert Path("graph.tsv").read_text(encoding="utf-8") == "λόγος\tἔργον\t9999\n"
