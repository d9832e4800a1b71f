"""Pattern search."""

import unicodedata

import pytest
from builders import agdt, conllu, run
from hypothesis import given
from hypothesis import strategies as st

from lemmaspace.treebanks import UnknownWord, parse, search
from lemmaspace.treebanks.queries.grammar import quoted
from lemmaspace.treebanks.queries.pattern_errors import PatternError


@pytest.fixture
def english(parsed):
    tagged = [
        "right/ADJ ones/NOUN in/ADP the/DET right/ADJ order/NOUN",
        "a/DET rightly/ADV timed/VERB pause/NOUN is/AUX good/ADJ",
        "Words/NOUN:Nom ,/PUNCT",
    ]
    return parsed(conllu(*(" ".join(f"{token}/0/root" for token in each.split()) for each in tagged)), language="en")


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("ADJ NOUN", ["right ones", "right order"]), ("adj lemma=order", ["right order"]), ("DET * VERB|NOUN", ["the right order", "a rightly timed"]),
        ("form=WORDS", ["Words"]), ("NOUN&Case=Nom form=,", ["Words,"]), ("right ones", ["right ones"]), ("NOUN DET", []), ("* " * 19, []),
    ],
)  # fmt: skip
def test_patterns_match_within_sentences(english, pattern, found):
    assert search(english, pattern).concordance()["match"].tolist() == found


def test_partial_matches_and_frequencies(english):
    table = search(english, "ADV VERB NOUN", min_score=1).concordance()
    assert table[["match", "score"]].to_numpy().tolist() == [["rightly timed pause", 3], ["the right order", 1]]
    assert search(english, "ADJ").frequencies()[["lemmas", "count"]].to_numpy().tolist() == [["right", 2], ["good", 1]]


def test_artificial_tokens_do_not_part_words(parsed):
    assert len(search(parsed(agdt("καλὸς=καλός/a/2/ATR [0]/v/0/PRED ἀνήρ/n/2/SBJ")), "form=καλός lemma=a)nh/r")) == 1


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("ADJ NUON", "NUON is no part of speech"),
        ("=x", "needs a word"),
        ("Case=Foo", "Case=Nom"),
        ("lemma=", "Cannot read"),
    ],
)
def test_bad_patterns(english, pattern, message):
    assert message in run("search", pattern, "--corpus", english.path, fails=True).stderr


@pytest.fixture(scope="module")
def greek(tmp_path_factory):
    sentences = (
        "οὔ=οὐ/d/3/AuxZ -τε=τε/c/3/AuxY ξίφει=ξίφος/n:d/0/PRED οὔ=οὐ/d/3/AuxZ τε/c/3/AuxY λόγῳ=λόγος/n:d/3/ATR ,/u/3/AuxX",
        "ὁ/l:n/2/ATR νοῦς=νόος/n:n/3/SBJ φέρει=φέρω/v/0/PRED καλὸν=καλός/a:a/5/ATR ξίφος/n:a/3/OBJ ζῴου=ζῷον/n:g/5/ATR",
        "οὐ/d/2/AuxZ ἄγει=ἄγω/v/0/PRED",
    )
    path = tmp_path_factory.mktemp("greek") / "trees.xml"
    path.write_text(agdt(*sentences), encoding="utf-8")
    return parse(path, path.with_name("corpus"))


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("Case=Gen|Dat", ["ξίφει", "λόγῳ", "ζῴου"]), ("form=ξίφος|form=ξίφει", ["ξίφει", "ξίφος"]), ("form=ξίφος|ξίφει", ["ξίφει", "ξίφος"]),
        ("lemma=lo/gos|ci/fos", ["ξίφει", "λόγῳ", "ξίφος"]), ("lemma=fe/rw|a)/gw", ["φέρει", "ἄγει"]), ("fe/rw|ADJ", ["φέρει", "καλὸν"]),
        ("lemma=zw=|on", ["ζῴου"]), ("zw=|on|no/os", ["νοῦς", "ζῴου"]), ("form=lo/gw| form=,", ["λόγῳ,"]), ("form=lo/gw||nou=s", ["λόγῳ", "νοῦς"]),
        ("lemma=o( nou=s", ["ὁ νοῦς"]), ("lemma=ou) VERB", ["οὐ ἄγει"]), ("(VERB - lemma=ou))", ["οὐ ἄγει"]), ("(VERB - lemma=ou)", ["οὐ ἄγει"]),
        ("!NOUN VERB", ["οὐ ἄγει"]), ("NOUN&!Case=Dat|Gen", ["νοῦς", "ξίφος"]), ("NOUN & Case!=Dat & ! Case=Gen", ["νοῦς", "ξίφος"]),
        ("NOUN & Case=Gen", ["ζῴου"]), ("lemma = φέρω", ["φέρει"]), ("Case=Gen | VERB", ["φέρει", "ζῴου", "ἄγει"]), ("VERB&Case=none", ["φέρει", "ἄγει"]),
        ("lemma=/.*γος/", ["λόγῳ"]), ("lemma='φέρω'", ["φέρει"]), ("lemma=“φέρω”", ["φέρει"]), ("form=xiphei", ["ξίφει"]),
        ("form=οὔτε NOUN", ["οὔτε ξίφει", "οὔτε λόγῳ"]), ("form=οὔτε", ["οὔτε", "οὔτε"]), ("NOUN&Case=Dat - form=οὔτε", ["οὔτε ξίφει", "οὔτε λόγῳ"]),
    ],
)  # fmt: skip
def test_bars_brackets_and_beta_code(greek, pattern, found):
    assert search(greek, pattern).concordance()["match"].tolist() == found


@pytest.mark.parametrize(
    ("pattern", "place", "mended"),
    [
        ("ADJ, NOUN", "ADJ,", "ADJ NOUN"), ("ADJ Gen", "Gen", "ADJ Case=Gen"), ("ADJ author=Plato", "author=Plato", "ADJ"), ("ADJ NUON", "NUON", "ADJ NOUN"), ("ADJ+ NOUN", "ADJ+", "ADJ NOUN"), ("NOUN/ADJ", "NOUN/ADJ", "NOUN|ADJ"),
        ("VERB >objet NUON", "objet", "VERB >object NOUN"), ("VERB >NOUN", "", "VERB > NOUN"), ("VERB > object NOUN", "NOUN", "VERB >object NOUN"),
        ("VERB >object NOUN Case=Acc", "Case=Acc", "VERB >object NOUN&Case=Acc"), ("VERB >object", "", "VERB >object *"),
        ("VERB >object (NOUN > ADJ", "", "VERB >object (NOUN > ADJ)"), ("NOUN)", ")", "NOUN"), ("NOUN&", "", "NOUN"), (">object NOUN", ">", "* >object NOUN"),
        ("Case=Genitive", "Genitive", "Case=Gen"), ("Case=Gen,Dat", "Gen,Dat", "Case=Gen|Dat"), ("Cas=Gen", "Cas", "Case=Gen"), ("lema=φέρω", "lema", "lemma=φέρω"),
        ("lemma=ξίφοξ", "ξίφοξ", 'lemma="ξίφος"'), ("lemma=ξίφ*", "ξίφ*", "lemma=/ξίφ.*/"), ('lemma="φέρω NOUN', '"', 'lemma="φέρω" NOUN'),
        ("{lemma:φέρω} >object {}", "{", "lemma=φέρω >object *"), ("as=dativ", "dativ", 'as="dative"'),
    ],
)  # fmt: skip
def test_errors_point_at_the_place_and_mend_it(greek, pattern, place, mended):
    with pytest.raises(PatternError) as caught:
        search(greek, pattern)
    assert caught.value.span.text == place
    assert mended in caught.value.suggestions
    assert f"Try: {mended}" in str(caught.value)


@pytest.mark.parametrize(
    "pattern", ["x:* " + "=x " * 600, "|".join(["form=a"] * 300), "&".join(["!frame=none"] * 9), "(" * 999]
)
def test_patterns_have_limits(greek, pattern):
    with pytest.raises(PatternError, match=r"A pattern|too long"):
        search(greek, pattern)


@pytest.mark.parametrize(
    "pattern", ["LEMMA=φέρω\u00a0>Object\tnoun&CASE=acc\n", unicodedata.normalize("NFD", 'lemma="φέρω" >object ξίφος')]
)
def test_case_spaces_and_unicode_forms_make_no_difference(greek, pattern):
    assert search(greek, pattern).concordance()["words"].tolist() == ["φέρει ξίφος"]


def test_an_unknown_word_has_its_candidates(greek):
    with pytest.raises(UnknownWord) as caught:
        search(greek, "ADJ lemma=ξίφοξ")
    assert caught.value.candidates[0].lemma == "ξίφος"


def test_a_pattern_says_what_else_a_word_may_mean(parsed):
    corpus = parsed(agdt(" ".join(["ποτε/d/0/ADV"] * 16 + ["ποτέ/d/0/ADV"] * 90)), keep_spellings=True)
    assert "ποτέ" in run("search", "lemma=ποτε", "--corpus", corpus.path).stderr
    assert len(search(corpus, 'lemma="ποτε"')) == 16


def test_any_lemma_can_be_quoted(parsed):
    lemmas = ["R&D", "a|b", 'say"so', "x>y", "NOUN", "(s)", "o'clock", "!a", "a=b", "a*", "none"]
    corpus = parsed(conllu(" ".join(f"{lemma}/X/0/root" for lemma in lemmas)), language="en")
    for lemma in corpus.lemmas["lemma"]:
        assert search(corpus, f"lemma={quoted(lemma)}").frequencies()["lemmas"].tolist() == [lemma]


def test_tenses_and_voices(parsed):
    tags = {
        "ἔλυε": "v3siia---",
        "ἔλυσε": "v3saia---",
        "λύεται": "v3spie---",
        "ἐλύσατο": "v3saim---",
        "λέλυκε": "v3sria---",
    }
    words = "".join(
        f'<word id="{at}" form="{form}" lemma="λύω" postag="{tag}" head="0" relation="PRED"/>'
        for at, (form, tag) in enumerate(tags.items(), 1)
    )
    corpus = parsed(f'<treebank xml:lang="grc"><sentence id="1">{words}</sentence></treebank>')
    expected = {
        "Tense=Aorist": ["ἔλυσε", "ἐλύσατο"], "Tense=Imperfect|Perf": ["ἔλυε", "λέλυκε"], "Tense=Past&Aspect=Imp": ["ἔλυε"],
        "Voice=Mid": ["λύεται", "ἐλύσατο"], 'Voice="Mid"': ["ἐλύσατο"], "Voice=Mid,Pass": ["λύεται"],
    }  # fmt: skip
    assert {pattern: search(corpus, pattern).concordance()["match"].tolist() for pattern in expected} == expected
    assert search(corpus, "VERB").counts("Tense", 1)[["Tense", "count"]].to_numpy().tolist() == [["Aorist", 2]]


PIECES = [
    *"()|&!=<>.-~$*\"'/:@, ",
    " ",
    " ",
    "NOUN",
    "lemma=",
    "form=",
    "as=",
    "frame=",
    "Case=",
    "ou)",
    "object",
    "φέρω",
    "a",
    "2",
    "x:",
    "=x",
]


def test_whatever_is_typed_is_answered_or_refused_with_a_message(greek):
    @given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
    def check(pattern):
        try:
            search(greek, pattern).concordance()
        except PatternError as error:
            for mended in error.suggestions:
                search(greek, mended)

    check()


def test_a_form_with_a_latin_enclitic(parsed):
    corpus = parsed(conllu("senatus/NOUN/0/root populus/NOUN/1/conj que/CCONJ/2/cc"), language="la")
    assert search(corpus, "NOUN form=populusque").concordance()["match"].tolist() == ["senatus populusque"]
