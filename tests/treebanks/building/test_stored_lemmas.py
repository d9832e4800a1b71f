"""What parsing records of each word: joins, corrections, stop words, glosses and homographs."""

from pathlib import Path

import pytest
from builders import agdt, chain

from lemmaspace.embeddings import Space, train
from lemmaspace.treebanks import LemmaspaceError

SPELLINGS = agdt(chain(["συλλέγω", "θάλαττα"]), chain(["συλλέγω", "ναῦς"]), chain(["σύν-λέγω", "θάλασσα"]))
HOMOGRAPHS = agdt(*(chain([lemma, "ναῦς1"]) for lemma in ["ἄπειμι1", "ἄπειμι2", "ἄπειμι2", "ἄπειμι"]), chain(["ναῦς"]))


def table(text):
    Path("table.csv").write_text(text, encoding="utf-8")
    return "table.csv"


def frequencies(corpus):
    stored = dict(corpus.lemmas[["lemma", "frequency"]].to_numpy().tolist())
    assert corpus.tokens()["lemma"].astype(str).value_counts().to_dict() == stored
    assert corpus.words.forms.to_pandas().groupby("lemma")["frequency"].sum().to_dict() == stored
    return stored


def test_a_join_is_applied_listed_and_remembered(parsed):
    corpus = parsed(SPELLINGS, strict=True)
    assert frequencies(corpus) == {"συλλέγω": 3, "θάλασσα": 2, "ναῦς": 1}
    assert corpus.tokens()["source_lemma"].tolist()[4] == "σύν-λέγω"
    [note] = corpus.notes("lemma joined")["value"]
    assert note.startswith("σύν-λέγω → συλλέγω (1 ×; ")
    train("bow1", corpus, min_count=1).save("space")
    assert Space.load("space").words.canonical(["σύν-λέγω", "γίνομαι", "ναῦς2"]) == ["συλλέγω", "γίγνομαι", "ναῦς"]


def test_a_join_can_be_overruled_or_turned_round(parsed):
    assert frequencies(parsed(SPELLINGS, keep_spellings=True))["σύν-λέγω"] == 1
    assert frequencies(parsed(SPELLINGS, corrections=table("σύν-λέγω,σύν-λέγω")))["σύν-λέγω"] == 1
    assert frequencies(parsed(SPELLINGS, corrections=table("συλλέγω,σύν-λέγω")))["σύν-λέγω"] == 3


def test_corrections_and_joins_reach_the_stop_list(parsed):
    corpus = parsed(SPELLINGS, stopwords=table("θάλαττα\nσύν-λέγω\nἵππος\n"))
    assert corpus.lemmas.query("stop")["lemma"].tolist() == ["συλλέγω", "θάλασσα"]
    assert corpus.notes("stop word unused")["value"].tolist() == ["ἵππος"]


def test_a_stop_list_that_matches_nothing_is_refused(parsed):
    with pytest.raises(LemmaspaceError, match="No word of the stop list"):
        parsed(SPELLINGS, stopwords=table("naus\nthalassa\n"))
    assert not parsed(SPELLINGS, stopwords=table("")).lemmas["stop"].any()


def test_glosses_are_stored(parsed):
    corpus = parsed(SPELLINGS, dictionary=table("lemma,gloss\nναῦς,ship\nἵππος,horse\n"))
    assert corpus.words.glosses == {"ναῦς": "ship"}


def test_homographs_are_one_lemma_and_counted(parsed):
    corpus = parsed(HOMOGRAPHS)
    assert frequencies(corpus) == {"ναῦς": 5, "ἄπειμι": 4}
    assert [each[:2] for each in corpus.words.homographs("ἄπειμι")] == [("ἄπειμι", 1), ("ἄπειμι1", 1), ("ἄπειμι2", 2)]
    assert "ἄπειμι2 2 (as in" in corpus.words.homograph_note("ἄπειμι")
    assert corpus.words.homograph_note("ναῦς") == ""
    assert corpus.words.canonical(["ἄπειμι2"]) == ["ἄπειμι"]


def test_homograph_numbers_can_be_kept(parsed):
    corpus = parsed(HOMOGRAPHS, keep_homographs=True, stopwords=table("ἄπειμι"))
    assert frequencies(corpus) == {"ναῦς": 5, "ἄπειμι2": 2, "ἄπειμι1": 1, "ἄπειμι": 1}
    assert corpus.lemmas.query("not stop")["lemma"].tolist() == ["ναῦς"]
    assert corpus.words.canonical(["ἄπειμι2", "ναῦς1"]) == ["ἄπειμι2", "ναῦς"]
    assert corpus.words.homograph_note("ἄπειμι") == ""


def test_a_correction_takes_one_homograph_away(parsed):
    corpus = parsed(HOMOGRAPHS, keep_homographs=True, corrections=table("ἄπειμι2,ἀπέρχομαι"))
    assert frequencies(corpus) == {"ναῦς": 5, "ἀπέρχομαι": 2, "ἄπειμι": 2}


def test_a_correction_that_does_nothing_is_named_or_refused(parsed):
    corpus = parsed(HOMOGRAPHS, corrections=table("ἄπειμι2,ἀπέρχομαι\nἄπειμι3,ἀπέρχομαι\nναῦς,πλοῖον\nἵππος,πῶλος"))
    assert corpus.notes("correction unused")["value"].tolist() == ["ἄπειμι3", "ἵππος"]
    with pytest.raises(LemmaspaceError, match="line 1: 'ploion' is no lemma"):
        parsed(HOMOGRAPHS, corrections=table("ναῦς,ploion"))
