import csv
import json
import unicodedata
from pathlib import Path

import pytest
from builders import agdt, chain, conllu, run

from lemmaspace.embeddings import Explainer, train
from lemmaspace.treebanks import LemmaspaceError, UnknownWord, parse, search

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


def test_models_side_by_side(in_sample_run):
    result = run("neighbours", "xiphos", "-k", 2)
    assert result.stdout.splitlines()[2].split() == ["fused", "dependency", "node2vec"]
    assert result.stdout.splitlines()[3].split()[::5] == ["μάχαιρα"] * 3 and "synonym" in result.stdout
    assert "Reading xiphos as ξίφος" in result.stderr and "constructed" in result.stderr


def test_json_and_csv_hold_only_results(in_sample_run, tmp_path):
    (tmp_path / "words.txt").write_text("ξιφος\nzzz\n\nναῦς\n", encoding="utf-8")
    arguments = "neighbours", "--from", tmp_path / "words.txt", "--space", "bow1", "-k", 1, "--pos", "NOUN"
    as_json = run(*arguments, "--json")
    for rows in (json.loads(as_json.stdout), csv.DictReader(run(*arguments, "--csv").stdout.splitlines())):
        assert [(row["target"], row["lemma"], row["relation"]) for row in rows] == [
            ("ξίφος", "μάχαιρα", "synonym"),
            ("ναῦς", "πλοῖον", "synonym"),
        ]
    assert "zzz was not found" in as_json.stderr


def test_a_rare_word_gets_a_note(in_sample_run):
    assert "to be trusted" in run("neighbours", "ξύλινος").stderr


def test_nothing_built_yet():
    assert "lemmaspace run" in run("neighbours", "λόγος", fails=True).stderr


@pytest.mark.parametrize("model", ["dependency", "bow1", "dependency-heylen"])
def test_shares_are_the_cosines_own_terms(sample, sample_space, model):
    found = Explainer(sample).explain(sample_space(model), "ξίφος", "δόρυ", limit=1000)
    shared = found.contexts[found.contexts["side"] == "both"]
    left, right = (sample_space(model).unit_vectors(sample_space(model).rows([word])) for word in found.words)
    terms = sorted(left.multiply(right).data / found.similarity)
    assert sorted(shared["share"]) == pytest.approx(terms, abs=1e-5)


def test_counts_and_examples_are_real(sample, sample_space):
    explainer, triples = Explainer(sample), sample.triples()
    contexts = explainer.explain(sample_space("dependency"), "ξίφος", "μάχαιρα").contexts
    row = contexts[(contexts["relation"] == "both are objects of") & (contexts["context"] == "σπάω")].iloc[0]
    expected = len(triples.query("head == 'σπάω' and relation == 'object' and dependent == 'ξίφος'"))
    assert row["count_a"] == expected == len(explainer.sketch_index().occurrences("ξίφος", "object of", "σπάω"))
    passage = row["examples"][0]
    assert [passage.words[place].strip(" .") for place in passage.marked] == ["ξίφος", "σπᾷ"]
    assert passage.citation.startswith("Constructed sample (model-labelled), Exercises")


def test_examples_are_the_shortest_sentences_however_many_are_searched_first(sample, monkeypatch):
    explainer, lengths = Explainer(sample), sample.tokens().groupby("sentence").size()
    monkeypatch.setattr("lemmaspace.embeddings.context_index._SENTENCES_SEARCHED_FIRST", 3)
    for row in explainer.sketch("ξίφος", examples=2).itertuples():
        pairs = explainer.sketch_index().occurrences("ξίφος", row.kind, row.context)
        every = {explainer.text.passage(pair).sentence for pair in pairs}
        assert [lengths[each.sentence] for each in row.examples] == sorted(lengths[list(every)])[:2]


def test_explain_and_sketch_commands(in_sample_run):
    assert "both are objects of" in run("explain", "ξίφος", "machaira").stdout
    assert "both linked with" in run("explain", "ξίφος", "μάχαιρα", "--space", "node2vec").stdout
    sketch = json.loads(run("explain", "ξίφος", "--json").stdout)["contexts"]
    assert set([row["context"] for row in sketch if row["relation"] == "object of"][:2]) == {"σπάω", "ἕλκω"}


def test_explaining_with_another_corpus_is_refused(sample_space, parsed):
    with pytest.raises(LemmaspaceError, match="not trained on"):
        Explainer(parsed(agdt(chain(["ξίφος", "δόρυ"])))).explain(sample_space("bow1"), "ξίφος", "δόρυ")


@pytest.fixture
def dated():
    Path("glaux/xml").mkdir(parents=True)
    header = "TLG\tSTARTDATE\tENDDATE\tAUTHOR_STANDARD\tTITLE_STANDARD\tGENRE_STANDARD\n"
    Path("glaux/metadata.txt").write_text(
        header + "9001-001\t-500\t-401\tEarly\tA\tHistory\n9002-001\t101\t200\tLate\tB\tLetters\n"
    )
    for work, like in (("9001-001", "ἀγορά"), ("9002-001", "ναός")):
        sentences = [chain(pair) for pair in (["ἐκκλησία", "μέγας"], [like, "μέγας"], ["πῦρ", "καίω"])]
        Path(f"glaux/xml/{work}.xml").write_text(agdt(*sentences * 5, document=work), encoding="utf-8")
    return parse("glaux", "corpus")


@pytest.mark.parametrize(
    ("early", "late"),
    [("date=..-1", "date=1.."), ("author=early", "author=[Late]"), ("genre=History", "genre=letters")],
)
def test_two_periods_side_by_side(dated, early, late):
    run("train", "dependency", "corpus", "-o", "early", "--set", early)
    run("train", "dependency", "corpus", "-o", "late", "--set", late)
    rows = json.loads(run("neighbours", "ἐκκλησία", "--space", "early", "--space", "late", "--json").stdout)
    assert [(row["model"], row["lemma"], row["frequency"]) for row in rows] == [
        ("early", "ἀγορά", 5),
        ("late", "ναός", 5),
    ]
    assert (
        "early: ναός is under the frequency floor"
        in run("neighbours", "ναός", "--space", "early", "--space", "late").stderr
    )
    assert (
        "Late, B"
        not in run("explain", "ἐκκλησία", "ἀγορά", "--space", "early", "--corpus", "corpus", "--examples", 9).stdout
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [("author=Erly", "Choose from: Early, Late"), ("date=900..", "No document"), ("date=400", "date")],
)
def test_bad_selections(dated, change, message):
    assert message in run("train", "bow1", "corpus", "-o", "space", "--set", change, fails=True).stderr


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
    [("ADJ NUON", "NUON is no part of speech"), ("Case=Foo", "Case=Nom"), ("lemma=", "Cannot read")],
)
def test_bad_patterns(english, pattern, message):
    assert message in run("search", pattern, "--corpus", english.path, fails=True).stderr
