"""A corpus in any language, with or without trees, a gold standard or a dictionary, runs to a report."""

import random
import re
from pathlib import Path

import pandas as pd
import pytest
from builders import SAMPLE, run

from lemmaspace.treebanks import Corpus

MODELS = "evaluation: {resamples: 100}\nmodels: {bow1: {}, bow1-heylen: {}, dependency: {}, node2vec: {}}\n"
LATIN = ["gladius", "ensis", "nauis", "puppis", "equus", "miles", "rex", "dux"]


def write_corpus(language, words=LATIN, trees=True, tags=True, sentences=60):
    draw, lines = random.Random(1), [f"# language = {language}"]
    for number in range(sentences):
        lines.append(f"# sent_id = {number}")
        for at, word in enumerate(draw.sample(words, 5), start=1):
            link = f"{at - 1}\t{'nmod' if at > 1 else 'root'}" if trees else "_\t_"
            lines.append(f"{at}\t{word}\t{word}\t{'NOUN' if tags else '_'}\t_\t_\t{link}\t_\t_")
        lines.append("")
    Path("mine.conllu").write_text("\n".join(lines) + "\n", encoding="utf-8")


def run_on(params, *options, **expecting):
    Path("mirror").mkdir(exist_ok=True)
    Path("params.yaml").write_text(f"corpus: mine\ninputs: {{mine: mine.conllu}}\n{MODELS}{params}")
    return run("run", "--mirror", "mirror", *options, **expecting).stderr


def scored():
    return set(pd.read_csv("results/mine/summary.csv")["model"]) - {"random", "frequency-matched"}


@pytest.mark.parametrize("tags", [True, False], ids=["tagged", "lemmas alone"])
def test_without_trees_or_a_gold_the_other_models_reach_the_report(tags):
    write_corpus("fin", trees=False, tags=tags)
    said = run_on("")
    assert "no gold standard" in said and "Skipped dependency. It needs dependency trees" in said
    assert (
        scored() == {"bow1", "bow1-heylen"} and "needs dependency trees" in Path("results/mine/report.html").read_text()
    )
    assert "dependency" not in run("neighbours", "rex", "--all").output
    assert "needs dependency trees" in run("neighbours", "rex", "--space", "node2vec", fails=True).stderr


def test_a_corpus_too_small_for_a_preset_skips_it():
    write_corpus("fin", [f"{word}{ending}" for word in LATIN for ending in "abcdefghijkl"], sentences=100)
    assert "Skipped bow1-heylen" in run_on("") and "bow1" in scored()


def test_an_input_by_itself_gets_what_the_mirror_has_for_its_language():
    write_corpus("lat")
    Path("mirror").mkdir()
    Path("mirror/latin-synonyms.tsv").write_text("gladius\tensis\trex\tequus\tnauis\nrex\tdux\tensis\tequus\tpuppis\n")
    said = run_on("")
    assert "Read the gold standards: latin-synonyms." in said and "Going on without the gold latin-wordnet" in said
    assert "greek" not in said and Path("results/mine/report.html").exists()


def test_a_gold_of_another_language_or_one_that_cannot_be_had_is_an_error_if_it_was_named():
    write_corpus("lat")
    assert "language grc" in run_on("corpora: {mine: {treebanks: mine, gold: sample-gold}}", fails=True)
    assert "has no latin-synonyms" in run_on("corpora: {mine: {treebanks: mine, gold: latin-synonyms}}", fails=True)


def test_a_corpus_of_ones_own_files_needs_no_download():
    write_corpus("lat")
    assert "Going on without" not in run_on("corpora: {mine: {treebanks: mine, gold: []}}")
    assert not Path("data/sources").exists()


def test_ones_own_name_comes_before_a_built_in_one():
    write_corpus("fin")
    Path("params.yaml").write_text(f"inputs: {{latin: mine.conllu, sample-gold: nowhere}}\n{MODELS}")
    run("run", "--corpus", "latin", "--stage", "parse")
    assert Corpus.load("data/latin/corpus").language == "fin"
    run("fetch", "sample")


def test_a_model_may_be_only_for_some_corpora():
    Path("params.yaml").write_text("evaluation: {resamples: 100}\nmodels: {bow1: {}, bow2: {corpora: latin}}")
    assert "bow2" not in run("run").output
    run("train", "bow2", "sample", "-o", "anyway")


def test_training_says_what_a_selection_left_out():
    Path("trees").mkdir()
    for name in ("exercises-1.xml", "exercises-2.xml"):
        Path("trees", name).write_bytes((SAMPLE / "treebanks" / name).read_bytes())
    Path("dates.csv").write_text("file,date\nexercises-1.xml,-400\n")
    run("parse", "trees", "-o", "corpus", "--metadata", "dates.csv")
    said = run("train", "bow1", "corpus", "-o", "space", "--set", "date=..-301").stderr
    assert re.search(r"uses date=\.\.-301: [\d,]+ of the corpus's", said) and "have no date" in said


def test_texts_may_be_plain_or_tei_and_what_is_neither_is_named():
    Path("texts").mkdir()
    Path("texts/letter.txt").write_text("ὁ παῖς γράφει.", encoding="utf-8")
    Path("texts/scan.pdf").write_bytes(b"%PDF")
    Path("texts/edition.xml").write_text(
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Voyage</title>'
        "<author>Nobody</author></titleStmt></fileDesc></teiHeader>"
        "<text><body><p>ὁ ναύτης <note>θάλασσα</note>πλεῖ.</p></body></text></TEI>",
        encoding="utf-8",
    )
    Path("params.yaml").write_text(
        "inputs: {texts: texts}\ncorpora: {mine: {treebanks: sample, texts: texts, gold: []}}"
    )
    assert "neither .txt nor TEI: scan.pdf" in run("run", "--corpus", "mine", "--stage", "parse").stderr
    corpus = Corpus.load("data/mine/corpus")
    assert corpus.select(author="Nobody").tokens()["form"].tolist() == ["ὁ", "ναύτης", "πλεῖ", "."]
    assert corpus.select(source="texts").provenance["tokens"] == 8
    assert "Trained the" not in run("run", "--corpus", "mine", "--stage", "parse").stderr
