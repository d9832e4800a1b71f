import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lemmaspace.treebanks.languages.normalise import language_code, normalise_form, normalise_lemma

GREEKISH = st.text("αειουωρλσςΑΕἀἁὰάᾶῳ\u1f71\u0300\u0301\u0313\u0314\u0304'᾽ʼ#12|()-_ a", max_size=10)


@pytest.mark.parametrize(
    ("written", "lemma"),
    [
        ("λ\u1f79γος", "λόγος"), ("λο\u0301γος", "λόγος"), ("λέγω3", "λέγω"), ("καί#1", "καί"), ("ἢ", "ἤ"), ("τὶς", "τις"),
        ("\u0313Ασία", "Ἀσία"), ("\u0314Ιέρων", "Ἱέρων"), ("\u0313Αιγινα", "Αἰγινα"), ("\u0313ἀχαιός", "Ἀχαιός"),
        ("οὐδʼ", "οὐδ’"), ("οὐδ᾽", "οὐδ’"), ("οὐδ\u0313", "οὐδ’"), ("ἀρχᾱ", "ἀρχα"), ("οὕτω(ς)", "οὕτως"), ("ε|num:5|", "ε"),
        ("Ἁγία Σοφία", "Ἁγία_Σοφία"), ("ἐν-οἰκέω", "ἐν-οἰκέω"), ("Ῥώμη", "Ῥώμη"),
        ("punc1", ""), ("_", ""), ("G", ""), ("??", ""), ("28", ""), ("", ""),
    ],
)  # fmt: skip
def test_greek_lemmas(written, lemma):
    assert normalise_lemma(written) == lemma


def test_accents_and_breathings_keep_words_apart():
    words = ["εἰμί", "εἶμι", "τις", "τίς", "εἰς", "εἷς", "Ὅμηρος", "ὅμηρος"]
    assert [normalise_lemma(word) for word in words] == words


@pytest.mark.parametrize(
    ("written", "language", "lemma"),
    [
        ("sum1", "lat", "sum"),
        ("mp3", "eng", "mp3"),
        ("crème", "nld", "crème"),
        ("бꙑти#1", "chu", "бꙑти"),
        ("a|b", "eng", "a|b"),
    ],
)
def test_greek_rules_leave_other_languages_alone(written, language, lemma):
    assert normalise_lemma(written, language) == lemma


@pytest.mark.parametrize(
    ("written", "form"), [("ἄνθρωπός", "ἄνθρωπος"), ("δῶρόν", "δῶρον"), ("κα[ὶ]", "καί"), ("-τε", "τε"), ("δ᾽", "δ’")]
)
def test_forms(written, form):
    assert normalise_form(written) == form


def test_language_codes():
    assert list(map(language_code, ["la", "LAT", "nl", "dut", "cu", "grc-x-attic", "", "?"])) == [
        "lat",
        "lat",
        "nld",
        "nld",
        "chu",
        "grc",
        "und",
        "und",
    ]


@given(GREEKISH)
def test_a_lemma_is_stable_whatever_its_unicode_form(text):
    lemma = normalise_lemma(text)
    assert normalise_lemma(lemma) == lemma == normalise_lemma(unicodedata.normalize("NFD", text))
    assert unicodedata.is_normalized("NFC", lemma) and " " not in lemma
