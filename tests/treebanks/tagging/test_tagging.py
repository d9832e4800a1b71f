import unicodedata
from itertools import pairwise, product
from pathlib import Path

import conllu as conllu_library
import numpy as np
import pandas as pd
import pytest
from builders import agdt, conllu, run

from lemmaspace.embeddings import Space
from lemmaspace.eval import evaluate_tagger
from lemmaspace.eval.tasks.tagging import held_out
from lemmaspace.treebanks import Corpus, Tagger
from lemmaspace.treebanks.tagging.hmm import viterbi
from lemmaspace.treebanks.tagging.settings import TAGGERS
from lemmaspace.treebanks.tagging.tokeniser import tokenise
from lemmaspace.treebanks.tagging.words import Annotated


def test_viterbi_equals_brute_force():
    random, lengths = np.random.default_rng(1), np.array([3, 1, 5, 2, 5, 4] * 3)
    transitions, emissions = random.normal(size=(4, 4)), random.normal(size=(lengths.sum(), 3))

    def best(rows):
        paths = product(range(3), repeat=len(rows))
        return max(
            paths,
            key=lambda path: (
                rows[range(len(rows)), path].sum() + sum(transitions[step] for step in pairwise([3, *path, 3]))
            ),
        )

    assert viterbi(transitions, emissions, lengths).tolist() == [
        state for rows in np.split(emissions, lengths.cumsum()[:-1]) for state in best(rows)
    ]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("ἀλλ’ἐγώ, δʼ ἔφ᾽ ‘λόγος’", "grc", "ἀλλ’ ἐγώ , δʼ ἔφ᾽ ‘ λόγος ’"),
        ("τίς\u037e οὗτος\u0387 «ναί.» καί", "grc", "τίς ; | οὗτος · | « ναί . » | καί"),
        ("κα[ὶ] ⟨τὸν⟩ λό-\nγον\n\nτέλος", "grc", "καὶ τὸν λόγον | τέλος"),
        (unicodedata.normalize("NFD", "ἄνθρωπός τις"), "grc", "ἄνθρωπός τις"),
        ("Mr. Lee doesn't pay 3.50; go. Now", "eng", "Mr. Lee does n't pay 3.50 ; go . | Now"),
    ],
)
def test_tokenising(text, language, expected):
    assert " | ".join(" ".join(words) for _, words in tokenise(text, language, {"Mr.", "n't"}.__contains__)) == expected


@pytest.mark.parametrize(
    ("kind", "expected"), [("maxent", "NOUN VERB"), ("hmm", "NOUN VERB"), ("baseline", "NOUN NOUN")]
)
def test_context_decides_between_tags(parsed, kind, expected):
    sentences = [
        "the/DET/0/root shot/NOUN/0/root",
        "the/DET/0/root shot/NOUN/0/root",
        "we/PRON/0/root shot/VERB/0/root",
    ]
    tagged = Tagger.train(parsed(conllu(*sentences * 40), language="en"), kind).tag(
        [["the", "shot"], [], ["We", "shot", "!"]]
    )
    assert tagged["pos"].tolist()[1::2] == expected.split() and tagged["pos"].iloc[-1] == "PUNCT"


@pytest.mark.parametrize("kind", ["maxent", "hmm"])
def test_unknown_words_are_tagged_by_ending_and_context(sample, kind):
    tagged = Tagger.train(sample, kind).tag([["ὁ", "στρατηγέτης", "τὸν", "ὀρθὸν", "λόγον", "γράφει"]])
    assert tagged["pos"].tolist() == ["DET", "NOUN", "DET", "ADJ", "NOUN", "VERB"]


def test_lemmas_by_tag_ending_augment_and_preverb(parsed):
    stems = ["γράφ", "λέγ", "πέμπ", "τρέπ", "φέρ", "μέν", "βλέπ", "τρέφ"]
    forms = [
        f"ἔ{unicodedata.normalize('NFC', unicodedata.normalize('NFD', stem).replace(chr(0x301), ''))}ε={stem}ω"
        for stem in stems
    ]
    forms += [f"{preverb}{stem}ει={preverb}{stem}ω" for stem in stems for preverb in ("", "κατα")] + [
        "φεύγει=φεύγω",
        "εἷλε=αἱρέω",
    ]
    sentences = [f"οὐ/d/2/AuxZ {form}/v/0/PRED" for form in [*forms, "φύσει=φύω"]] + [
        "τῇ=ὁ/l/2/ATR φύσει=φύσις/n/0/ADV"
    ]
    tagger = Tagger.train(parsed(agdt(*sentences * 3)), "hmm")
    expected = {
        "οὐ φύσει": "φύω",
        "τῇ φύσει": "φύσις",
        "οὐ ἔφευγε": "φεύγω",
        "οὐ καταφεύγει": "καταφεύγω",
        "οὐ κλέπτει": "κλέπτω",
        "οὐ ΕΙΛΕ": "αἱρέω",
    }
    assert tagger.tag([phrase.split() for phrase in expected])["lemma"].tolist()[1::2] == list(expected.values())


@pytest.mark.parametrize("kind", TAGGERS)
def test_the_commands_give_valid_conllu(sample, kind):
    run("train-tagger", sample.path, "-o", "tagger", "--kind", kind)
    text = "Ὁ παῖς τὴν ᾠδὴν ᾄδει. ὁ ναύτης πλεῖ·\r\n"
    Path("text.txt").write_bytes(unicodedata.normalize("NFD", text).encode("utf-8-sig"))
    first, second = conllu_library.parse(run("tag", "text.txt", "--tagger", "tagger").stdout)
    assert [(token["lemma"], token["upos"]) for token in first[3:]] == [
        ("ᾠδή", "NOUN"),
        ("ᾄδω", "VERB"),
        (".", "PUNCT"),
    ] and len(second) == 4
    (line,) = conllu_library.parse(run("tag", "-", "--tagger", "tagger", "--pretokenized", input=text.encode()).stdout)
    assert [token["form"] for token in line] == text.split()


def test_works_are_held_out_whole_and_each_once(sample):
    text = Annotated.of(sample)
    splits = held_out(sample, text, 3, ())
    assert (np.sum(splits, axis=0) == 1).all()
    assert all(not set(text.document[held]) & set(text.document[~held]) for held in splits)
    tables = evaluate_tagger(sample, "hmm", folds=3)
    confusion, overall = tables["confusion"], tables["tagging"].iloc[0]
    assert confusion["tokens"].sum() == overall["n"] == len(text.tag)
    assert overall["accuracy"] == pytest.approx(confusion.query("gold == predicted")["tokens"].sum() / overall["n"])


def test_plain_text_feeds_only_the_bag_of_words_models():
    Path("texts").mkdir()
    Path("texts/new.TXT").write_text("ὁ παῖς τὸν λόγον γράφει. " * 6, encoding="utf-8")
    Path("params.yaml").write_text(
        "corpus: mixed\ninputs: {mine: texts}\ncorpora: {mixed: {treebanks: sample, texts: mine, gold: sample-gold}}\n"
        "models: {bow1: , dependency: , fused: }\ntaggers_to_evaluate: [hmm]\n"
    )
    assert "dependency needs trees, so it leaves out the 36 tokens" in run("run").stderr
    assert ["γράφω" in Space.load(f"data/mixed/spaces/{model}") for model in ("bow1", "fused", "dependency")] == [
        True,
        True,
        False,
    ]
    assert Corpus.load("data/mixed/corpus").counts["notes"] == {}
    assert "new (tagged automatically) line 1" in run("search", "lemma=γράφω").stdout
    assert "tags, unknown forms" in Path("results/mixed/report.html").read_text(encoding="utf-8")
    assert pd.read_csv("results/mixed/tagging.csv")["tagger"].eq("hmm").all()
