"""From what a user types to a lemma."""

import unicodedata

import pytest
from builders import agdt, chain

from lemmaspace.embeddings import train
from lemmaspace.treebanks import UnknownWord

WORDS = "θάλασσα θαλάττης=θάλασσα εἰμί εἶμι Ἀθῆναι προΐστημι ἀλλ’ ᾠδή ὄρος ὅρος ἄγγελος ψυχή λόγος ῥήτωρ ἀγαθός"


@pytest.fixture
def space(parsed):
    return train("bow1", parsed(agdt(*[chain(WORDS.split())] * 6, chain(["σπάνιος", "θαλασσα"]))))


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [
        (each, "θάλασσα")
        for each in [
            "θ\u1f71λασσα",
            unicodedata.normalize("NFD", "θάλασσα"),
            "θαλασσα",
            "ΘΑΛΑΣΣΑ",
            "qa/lassa",
            "thalassa",
            " θάλασσα\t",
            "θαλάττης",
            "θαλαττης",
        ]
    ]
    + [
        ("*)aqh=nai", "Ἀθῆναι"),
        ("proi+/sthmi", "προΐστημι"),
        ("a)ll'", "ἀλλ’"),
        ("w)|dh/", "ᾠδή"),
        ("LO/GOS", "λόγος"),
        ("λόγοσ", "λόγος"),
        ("ἀγαθὸς", "ἀγαθός"),
    ]
    + [
        ("horos", "ὅρος"),
        ("oros", "ὄρος"),
        ("angelos", "ἄγγελος"),
        ("psychē", "ψυχή"),
        ("rhetor", "ῥήτωρ"),
        ("oide", "ᾠδή"),
        ("ei)=mi", "εἶμι"),
    ],
)
def test_a_word_typed_any_way(space, typed, lemma):
    assert space.resolve(typed) == lemma


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("ειμι", r"may be εἰμί \(6\) or εἶμι \(6\)"), ("θάλασα", "Did you mean θάλασσα"), ("thalasa", "Did you mean θάλασσα"),
        ("σπάνιος", "frequency is 1, under the floor of 5"), ("εἰμί", "stop word"), ("", "Type a word"), ("[.*", "Type a word"), ("a(\\", "not found"),
    ],
)  # fmt: skip
def test_words_without_an_answer(space, typed, message):
    with pytest.raises(UnknownWord, match=message):
        space.neighbours(typed)


def test_a_latin_word_is_found_before_its_enclitic(parsed):
    lexicon = parsed(agdt("populus/n/2/SBJ itaque/c/0/AuxY ita/d/2/ADV", language="lat")).lexicon
    assert lexicon.resolve("populusque").note("populusque") == "Reading populusque as populus (before -que)."
    assert lexicon.resolve("itaque").lemma == "itaque"
