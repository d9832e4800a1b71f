from pathlib import Path

import pytest

from lemmaspace.treebanks.readers import read_treebank


def read(*sentences):
    """Each sentence is its own attributes and those of its second word."""
    body = "".join(f'<sentence id="7" {own}><word cite=""/><word {word}/></sentence>' for own, word in sentences)
    Path("a.xml").write_text(f"<treebank>{body}</treebank>".replace('<word cite=""/><word div', "<word div"), "utf-8")
    return [sentence for chunk in read_treebank(Path("a.xml")) for sentence in chunk.sentences]


CITE = 'cite="urn:cts:greekLit:tlg9999.tlg001:3.14"'


@pytest.mark.parametrize(
    ("sentence", "word", "passage"),
    [
        ('subdoc=""', CITE, "3.14"),
        ('subdoc="3"', CITE, "3.14"),
        ('subdoc="3.14-3.16"', CITE, "3.14-3.16"),
        ('subdoc="2"', 'cite="urn:cts:greekLit:tlg9999.tlg001"', "2"),
        ("", 'cite="urn:cts:greekLit:a.b:8 urn:cts:greekLit:a.b:9"', "8"),
        ('subdoc="226_1"', "", ""),
        ('subdoc="11187."', "", "11187"),
        ('subdoc="1:prologus"', "", "1.prologus"),
        ('subdoc="entire text"', "", ""),
        ("", 'div_book="1" div_chapter="1.2" div_ed1page="47"', "1.2"),
        ("", 'div_volume="17" div_page="165"', "17.165"),
        ("", 'div_book="1" div_letter="12"', "1.12"),
        ("", 'div_perseus_section="4" div_stephanus_page="4" div_stephanus_section="4b"', "4b"),
        ("", 'div_stephanus_page="777ε"', "777e"),
    ],
)
def test_passages(sentence, word, passage):
    assert read((sentence, word))[0].passage == passage


def test_sections_that_a_spreadsheet_took_for_numbers():
    written = ["1,1000000000000001", "1,9", "1,1000000000000001", "1,1", "1,1299999999999999", "1,19", "1,2", "2,2"]
    passages = [each.passage for each in read(*((f'subdoc="{subdoc}"', "") for subdoc in written))]
    assert passages == ["1.1", "1.9", "1.10", "1.10", "1.13", "1.19", "1.20", "2.2"]


def test_one_range_for_a_whole_file_is_not_enough():
    assert {each.passage for each in read(*[('subdoc="1-154"', "")] * 50)} == {"1-154, sentence 7"}


@pytest.mark.parametrize(
    ("name", "work", "title"),
    [("0059-00x", "tlg0059.tlg029", "Clitophon"), ("Pedalion2", "", "Pedalion example sentences")],
)
def test_pedalions_own_names(name, work, title):
    document = read((f'document_id="{name}"', ""))[0].document
    assert (document.work, document.title) == (work, title)


def test_a_short_number_is_a_papyrus_only_among_papyri():
    ids = [(f'document_id="{number}"', "") for number in (12, 11103, 76)]
    assert [each.document.work for each in read(*ids)] == ["", "tm11103", "tm76"]
