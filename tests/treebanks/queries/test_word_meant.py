"""Which lemma is taken when several could be, and what else is offered."""

import io

import pandas as pd
import pyarrow as pa
import pytest

from lemmaspace.treebanks import UnknownWord
from lemmaspace.treebanks.corpus.word_tables import FORMS, GLOSSES, SPELLINGS, WordTables
from lemmaspace.treebanks.queries.lookup import Lexicon, matching_forms

COUNTS = {
    "Ζεύς": 789, "ζέυς": 33, "ζεύς": 28, "Κῦρος": 495, "κῦρος": 11, "νοῦς": 2, "νόος": 150, "νοῦς=νόος": 43,
    "ποτε": 16, "ποτέ": 896, "τε": 9000, "τέ": 40, "θαλασσα": 2, "θάλασσα": 400, "ξίφος": 48, "φάσγανον": 7,
    "ξιφήρης": 60, "ἔαρ": 50, "οὖς": 52, "λώβη": 7, "ἔρως": 137, "ἅμα": 90, "ἀνήρ": 900, "ἄπειμι1": 30, "ἄπειμι2": 40,
}  # fmt: skip
ENGLISH = {"ξίφος": "a sword", "φάσγανον": "sword", "ξιφήρης": "sword in hand", "οὖς": "ear", "ἔρως": "love, desire"}


def stored(rows, *columns):
    file = io.BytesIO()
    pd.DataFrame(list(rows), columns=columns).to_parquet(file)
    return file.getvalue()


def lexicon_of(counts, language="grc", nearest=None):
    forms = [(word.split("=")[0], word.split("=")[-1], count, False) for word, count in counts.items()]
    files = {
        FORMS: stored(forms, "form", "lemma", "frequency", "stop"),
        GLOSSES: stored(ENGLISH.items(), "lemma", "gloss"),
        SPELLINGS: stored([("θάλαττα", "θάλασσα")], "spelling", "lemma"),
    }
    return Lexicon(pd.DataFrame(), WordTables(language, files), nearest)


def answer(lexicon, typed):
    """The lemma, or ? if the user is asked, and then all that is offered."""
    try:
        match = lexicon.resolve(typed)
    except UnknownWord as error:
        return ["?", *(each.lemma for each in error.candidates)]
    return [match.lemma, *(each.lemma for each in match.alternatives)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("zeus", "Ζεύς ζέυς ζεύς"), ("kyros", "Κῦρος κῦρος"), ("Cyrus", "Κῦρος κῦρος"), ("κῦρος", "κῦρος Κῦρος"),
        ("nous", "νόος"), ("νοῦς", "νοῦς νόος"), ("ποτε", "ποτε ποτέ"), ("τε", "τε"), ("θαλασσα", "θάλασσα"),
        ("θάλαττα", "θάλασσα"), ("thalatta", "θάλασσα"), ("ἄπειμι", "? ἄπειμι2 ἄπειμι1"), ("ξίφος2", "ξίφος"),
        ("sword", "? ξίφος φάσγανον ξιφήρης"), ("ear", "ἔαρ οὖς"), ("love", "? ἔρως λώβη"), ("to desire", "ἔρως"),
    ],
)  # fmt: skip
def test_the_word_that_is_meant_and_its_alternatives(typed, expected):
    lexicon = lexicon_of(COUNTS)
    assert answer(lexicon, typed) == expected.split()
    assert all(lexicon.resolve(lemma).lemma == lemma for lemma in expected.strip("? ").split())


def test_notes_name_the_reading_the_alternatives_and_their_glosses():
    lexicon = lexicon_of(COUNTS)
    assert lexicon.resolve("ear").note("ear") == "Reading ear as ἔαρ (transliteration). ear may also be οὖς “ear” (52)."
    assert lexicon.resolve("ξίφος").note("ξίφος") == "" and lexicon.resolve("xiphos").gloss == "a sword"


@pytest.mark.parametrize(
    ("start", "expected"),
    [("ha", ["ἅμα"]), ("a", ["ἀνήρ", "ἄπειμι2", "ἄπειμι1"]), ("ἁ", ["ἅμα"]), ("thal", ["θάλασσα"]), ("a(/m", ["ἅμα"])],
)
def test_completion_respects_breathings_and_offers_no_slip(start, expected):
    assert [match.lemma for match in lexicon_of(COUNTS).complete(start)] == expected


def test_latin_that_was_stored_with_v_and_j_still_answers():
    lexicon = lexicon_of({"vir": 50, "jam": 30, "Venus": 9}, "lat")
    typed = ["vir", "uir", "VIR", "iam", "jām", "uenus"]
    assert [lexicon.resolve(word).lemma for word in typed] == ["vir", "vir", "vir", "jam", "jam", "Venus"]


def test_a_common_lemma_is_found_without_the_forms_and_spaces_share_the_index(monkeypatch):
    first, second = (lexicon_of(COUNTS | {"λόγος": 700}) for _ in range(2))
    monkeypatch.delattr(WordTables, "forms")
    assert first.resolve("λόγος").frequency == 700 and first._index is second._index


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("xiphei", "ξίφει"),
        ("ci/fei", "ξίφει"),
        ("ξιφει", "ξίφει"),
        ("horos", "ὅρος"),
        ("ορος", "ὅρος ὄρος"),
        (".", "."),
    ],
)
def test_forms_are_typed_as_lemmas_are(typed, expected):
    forms = pa.array(["ξίφει", "ὅρος", "ὄρος", ".", ","])
    assert forms.filter(matching_forms(typed, forms, "grc")).to_pylist() == expected.split()


def test_a_space_adds_the_neighbours_whose_gloss_lacks_the_english_word():
    lexicon = lexicon_of(COUNTS | {"μάχαιρα": 30}, nearest={"ξίφος": ["φάσγανον", "μάχαιρα"]}.get)
    assert answer(lexicon, "sword") == ["?", "ξίφος", "φάσγανον", "μάχαιρα", "ξιφήρης"]
