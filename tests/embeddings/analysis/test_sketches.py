"""Word sketches and valency frames."""

import json
from math import log2

import pytest
from builders import SAMPLE, agdt, conllu, proiel

from lemmaspace.embeddings.analysis.frames import verb_frames
from lemmaspace.embeddings.analysis.sketches import word_sketch
from lemmaspace.pipeline.usage import print_usage
from lemmaspace.treebanks import parse, search
from lemmaspace.treebanks.queries.concordance import Text

TAGS = {"ACTIVE": "v3spia---", "PASSIVE": "v3saip---", "INFINITIVE": "v--pna---"}


def with_verbs(*sentences, **options):
    """The tags v:A, v:P and v:I stand for an active, a passive and an infinitive."""
    text = agdt(*sentences, **options)
    for name, tag in TAGS.items():
        text = text.replace(f"v------{name[0]}-", tag)
    return text


@pytest.fixture
def greek(parsed):
    herodotus = with_verbs(
        "ἀνήρ/n:n/2/SBJ λέγω/v:A/0/PRED παῖς/n:d/2/OBJ ὅτι/c/2/AuxC φεύγω/v:A/6/OBJ_CO καί/c/4/COORD τρέχω/v:A/6/OBJ_CO",
        "λέγω/v:A/0/PRED λόγος/n:a/3/OBJ_CO καί/c/1/COORD μῦθος/n:a/3/OBJ_CO πρός/r/1/AuxP παῖς/n:a/5/OBJ",
        "λέγω/v:A/0/PRED πρός/r/1/AuxP δῆμος/n:a/2/OBJ λόγος/n:a/1/OBJ ἐν/r/1/AuxP ἀγορά/n:d/5/ADV",
        "λέγω/v:P/0/PRED φεύγω/v:I/1/SBJ",
        document="0016-001",
    )
    polybius = with_verbs(
        "ὁ/l:n/2/SBJ λέγω/v:A/0/PRED",
        "διδάσκω/v:A/0/PRED ὁ/l:a/3/ATR παῖς/n:a/1/OBJ τέχνη/n:a/1/OBJ ἀνήρ/n:g/4/ATR",
        "ξίφος/n:n/2/SBJ_CO καί/c/0/COORD ξίφος/n:n/2/SBJ_CO δόρυ/n:n/2/SBJ_CO",
        document="0543-001",
    )
    return Text(parsed(herodotus, polybius))


def test_a_sketch_names_arguments_by_case_preposition_and_kind_of_clause(greek):
    sketch = word_sketch(greek, "λέγω")
    assert sketch.groupby("relation")["context"].apply(set).to_dict() == {
        "takes as subject": {"ἀνήρ"},
        "takes as object": {"λόγος", "μῦθος"},
        "takes as argument (dative)": {"παῖς"},
        "takes as argument (infinitive)": {"φεύγω"},
        "takes as argument (ὅτι + clause)": {"φεύγω", "τρέχω"},
        "takes as complement (πρός + accusative)": {"παῖς", "δῆμος"},
        "takes as adverbial (ἐν + dative)": {"ἀγορά"},
    }
    best = sketch.iloc[0]
    assert (best["context"], best["count"], best["total"]) == ("λόγος", 2, 3)
    assert best["score"] == pytest.approx(14 + log2(2 * 2 / (3 + 2)))
    assert "argument (dative) of" in set(word_sketch(greek, "παῖς")["relation"])


def test_frames_by_voice(greek):
    frames = verb_frames(greek, "λέγω")
    assert frames[["voice", "frame", "count", "share"]].to_numpy().tolist() == [
        ["active", "accusative, πρός + accusative", 2, 0.5],
        ["active", "dative, ὅτι + clause", 1, 0.25],
        ["active", "none", 1, 0.25],
        ["passive", "infinitive", 1, 1],
    ]
    assert [(each.slot, each.lemma, each.times) for each in frames["fillers"][0]][:2] == [
        ("accusative", "λόγος", 2),
        ("accusative", "μῦθος", 1),
    ]
    assert frames["examples"][3][0].text("*{}*") == "*λέγω* *φεύγω*"
    assert verb_frames(greek, "διδάσκω")["frame"].tolist() == ["accusative, accusative"]
    assert verb_frames(greek, "παῖς").empty


@pytest.mark.parametrize(
    "treebank",
    [
        proiel("λέγω/V-/0/pred παῖς/Nb:d/1/obl ὅτι/G-/1/comp φεύγω/V-/3/pred"),
        conllu("λέγω/VERB/0/root παῖς/NOUN:Dat/1/iobj ὅτι/SCONJ/4/mark φεύγω/VERB/1/ccomp"),
    ],
)
def test_every_scheme_gives_the_same_frame(parsed, treebank):
    assert verb_frames(Text(parsed(treebank)), "λέγω")["frame"].tolist() == ["dative, ὅτι + clause"]


def test_sketches_and_frames_respect_a_subcorpus(greek):
    polybius = greek.select(author="Polybius")
    assert word_sketch(polybius, "παῖς")["context"].tolist() == ["διδάσκω"]
    assert verb_frames(polybius, "λέγω")["count"].tolist() == [1]
    assert word_sketch(polybius, "μῦθος").empty


def test_every_lemma_has_a_sketch(greek):
    assert not [lemma for lemma in greek.corpus.lemmas["lemma"] if word_sketch(greek, lemma).empty]
    assert set(word_sketch(greek, "ὅτι")["relation"]) == {"next to"}


def test_a_word_without_trees_is_sketched_from_the_words_nearby(parsed):
    text = Text(parsed(conllu("sword/NOUN/_/_ sharp/ADJ/_/_ sword/NOUN/_/_"), language="en"))
    sketch = word_sketch(text, "sword")
    assert sketch[["relation", "context", "count"]].to_numpy().tolist() == [["near", "sharp", 2], ["near", "sword", 1]]
    assert_patterns_are_exact(text, "sword")


def assert_patterns_are_exact(text, lemma):
    for row in word_sketch(text, lemma, limit=2, examples=0).to_dict("records"):
        assert (len(search(text, row["pattern"])), len(search(text, row["relation_pattern"]))) == (
            row["count"],
            row["total"],
        )
    for row in verb_frames(text, lemma, fillers=2, examples=0).to_dict("records"):
        assert len(search(text, row["pattern"])) == row["count"]
        assert [len(search(text, each.pattern)) for each in row["fillers"]] == [each.times for each in row["fillers"]]


def test_each_row_has_the_pattern_that_finds_its_matches(greek, tmp_path):
    for lemma in greek.corpus.lemmas["lemma"]:
        assert_patterns_are_exact(greek, lemma)
    sample = Text(parse(SAMPLE / "treebanks", tmp_path / "sample"))
    for lemma in sample.corpus.lemmas["lemma"][::25]:
        assert_patterns_are_exact(sample, lemma)


def test_usage_in_the_terminal(greek, capsys):
    print_usage(greek.corpus, "λέγω", 8, 1, as_json=False)
    assert (
        "Frames, active (4)\n  accusative, πρός + accusative (2; 50%)\n    accusative: λόγος 2, μῦθος 1"
        in capsys.readouterr().out
    )
    print_usage(greek.corpus.select(author="Polybius"), "λέγω", 8, 1, as_json=True)
    answer = json.loads(capsys.readouterr().out)
    assert (answer["frequency"], answer["frames"][0]["frame"]) == (1, "none")


def test_a_particle_gets_the_words_next_to_it(parsed):
    corpus = parsed(agdt("ξίφος/n:a/3/OBJ γάρ/g/3/AuxY φέρω/v/0/PRED ἀνήρ/n:n/3/SBJ"))
    sketch = word_sketch(Text(corpus), "γάρ")
    assert set(zip(sketch["relation"], sketch["context"], strict=True)) == {("next to", "ξίφος"), ("next to", "φέρω")}
    assert len(search(corpus, sketch["relation_pattern"][0])) == sketch["total"][0] == 2
