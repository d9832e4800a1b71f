"""Each part of `fused` does the job that it is there for."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from builders import agdt, chain, conllu, contents
from scipy import sparse

from lemmaspace.embeddings import Space, to_keyed_vectors, train
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.models.fused import model
from lemmaspace.embeddings.models.fused.examples import ExampleTally
from lemmaspace.embeddings.models.fused.model import Learned, Weights, combine
from lemmaspace.embeddings.models.fused.peers import Shortlist
from lemmaspace.embeddings.models.fused.predictor import Predictor
from lemmaspace.embeddings.settings import FusedSettings
from lemmaspace.embeddings.space.linear import unit_rows
from lemmaspace.treebanks.support.runtime import no_progress

FILLERS = [f"{first}{second}ος" for first in ("βαμ", "γυζ", "δωξ", "ζεφ", "θιψ", "λοβ") for second in "γδκλμνπρ"]


@pytest.fixture
def cosines(sample):
    """Combine made-up evidence. A word's usage is a sum of named directions, with a share of its own."""

    def combined(usage, frequency=None, sharing=(), inflected_alike=(), **weights):
        usage = {**usage, **{word: {f"filler {place % 6}": 1, word: 0.6} for place, word in enumerate(FILLERS)}}
        lemmas = list(usage)
        table = pd.DataFrame(
            {"lemma": lemmas, "pos": "NOUN", "frequency": [(frequency or {}).get(each, 500) for each in lemmas]}
        )
        vectors = unit_rows(pd.DataFrame(usage).fillna(0).T.to_numpy(np.float32))

        def alike(words):
            return np.float32([[each in words, each not in words] for each in lemmas])

        learned = Learned(vectors, sparse.csr_array(alike(sharing)[:, :1]), alike(inflected_alike), None)
        matrix, _ = combine(Vocabulary(sample, table, None), learned, Weights(**weights), seed=1)
        return pd.DataFrame(matrix @ matrix.T, lemmas, lemmas)

    return combined


def rivals(count):
    """Words that are all equally like θυμός, and not like each other."""
    return {
        f"{stem}ος": {"anger": 0.5, stem: 1}
        for stem in ("ὀργ", "μην", "χολ", "κοτ", "λυσσ", "φθον", "ζηλ", "μισ")[:count]
    }


def test_peers_join_words_that_are_like_the_same_words(cosines):
    usage = {"ξίφος": {"a": 1, "x": 0.3}, "μάχαιρα": {"b": 1, "y": 0.3}, "φάσγανον": {"a": 1, "b": 1}}
    assert abs(cosines(usage, peers=0)["ξίφος"]["μάχαιρα"]) < 0.2 < 0.6 < cosines(usage)["ξίφος"]["μάχαιρα"]


def test_a_family_lends_evidence_to_a_rare_word_but_hardly_to_a_common_one(cosines):
    usage = {**rivals(8), "θυμός": {"anger": 1}, "θυμόω": {"rage": 1, "p": 0.3}, "μισέω": {"rage": 1, "q": 0.3}}
    rare, common = (
        (cosines(usage, counts) - cosines(usage, counts, family=0))["θυμός"][list(rivals(8))]
        for counts in (dict.fromkeys(usage, 40), dict.fromkeys(usage, 100_000))
    )
    assert rare.idxmax() == "μισος" and rare["μισος"] > 0.02 > 2 * abs(common["μισος"])


def test_shared_contexts_in_the_trees_choose_among_equals(cosines):
    usage, others = {**rivals(8), "θυμός": {"anger": 1}}, list(rivals(8))
    for word in ("μισος", "χολος"):
        assert cosines(usage, sharing=["θυμός", word])["θυμός"][others].idxmax() == word


def test_grammar_parts_words_of_the_same_contexts(cosines):
    usage = {word: {"anger": 1, word: 0.5} for word in ("θυμός", "ὀργή", "χόλος")}
    with_it, without = (
        cosines(usage, inflected_alike=["θυμός", "χόλος"], **each)["θυμός"] for each in ({}, {"grammar": 0})
    )
    assert without["χόλος"] - without["ὀργή"] < 0.05 < with_it["χόλος"] - with_it["ὀργή"]


def test_a_rare_word_must_be_much_closer_to_come_first(cosines):
    usage = {"θυμός": {"anger": 1}, "κότος": {"anger": 1, "x": 0.3}, "ὀργή": {"anger": 1, "y": 0.7}}
    for weights, first in (({}, "ὀργή"), ({"rarity": 0}, "κότος")):
        assert cosines(usage, {"κότος": 5}, **weights)["θυμός"][["κότος", "ὀργή"]].idxmax() == first


def test_a_word_in_a_crowd_makes_a_worse_peer():
    """Word 0 is as near to 1 as to 2, but 1 is nearer still to everything."""
    others, vectors = np.array([[1, 2], [0, 2], [0, 1]]), np.eye(3, dtype=np.float32)
    scores, one_way = np.float32([[0.5, 0.5], [0.9, 0.9], [0.2, 0.2]]), np.float32([[1, 1], [0, 0], [0, 0]])
    peers = Shortlist(others, scores, np.ones(3, np.float32)).mean_of_peers(vectors, scores, one_way)
    assert peers[0, 2] > peers[0, 1]


@pytest.mark.parametrize("look_alike", ["τείνω", "κατακτείνω", "Κτείνω"])
@pytest.mark.parametrize("times", [2, 20])
def test_looking_alike_makes_no_neighbours(parsed, look_alike, times):
    groups = {
        ("κτείνω", "φονεύω", "σφάζω"): FILLERS[:3],
        (look_alike, "ἕλκω", "σπάω"): FILLERS[3:6],
        ("πίνω", "ἐσθίω"): FILLERS[6:9],
    }
    sentences = [chain([word, context]) for words, contexts in groups.items() for word in words for context in contexts]
    space = train("fused", parsed(agdt(*sentences * times), keep_duplicates=True))
    killing = space.similarities(["κτείνω", "σφάζω", look_alike, "ἕλκω"])[0]
    assert killing[2] < killing[3] + 0.1 and killing[2] < killing[1] - 0.3


def test_without_spelling_the_letters_do_not_matter(parsed):
    def matrix(words):
        sentences = [
            chain([word, context])
            for place, word in enumerate(words)
            for context in FILLERS[place : place + 3] * (place + 4)
        ]
        return train("fused", parsed(agdt(*sentences), keep_duplicates=True), spelling=False).matrix

    assert np.array_equal(matrix(["ἀγορά", "ἀγοραῖος", "ἀγών"]), matrix(["ἀήρ", "ἀκτή", "ἀλκή"]))


def test_lemmas_alone_are_enough(parsed):
    sentences = [
        f"{word}/_/_/_ {context}/_/_/_"
        for words, context in (("gladius ensis", "ferio"), ("aqua unda", "bibo"))
        for word in words.split()
    ]
    assert (
        train("fused", parsed(conllu(*sentences * 6), language="lat")).neighbours("gladius", 1)["lemma"][0] == "ensis"
    )


@pytest.fixture
def examples(sample):
    vocabulary = Vocabulary.of(sample, FusedSettings(), syntactic=False)
    tally = ExampleTally(vocabulary, epochs=100, seed=1)
    vocabulary.show_parts_to([tally])
    return vocabulary, tally.examples()


@pytest.mark.parametrize("table", ["outputs", "relations", "inflections"])
def test_gradients_match_finite_differences(examples, table):
    vocabulary, examples = examples
    predictor = Predictor(examples, np.random.default_rng(0).standard_normal((len(vocabulary), 8), np.float32), seed=1)
    batch, vectors = np.arange(0, 400, 10), getattr(predictor, table).vectors
    found, expected = predictor.gradients(batch), np.zeros_like(vectors)
    rows, gradients = {
        "outputs": (found.lemmas, found.of_outputs),
        "relations": (np.arange(len(vectors)), found.of_relations),
        "inflections": (examples.inflection[batch], found.of_sums),
    }[table]
    np.add.at(expected, rows, gradients)
    direction = np.random.default_rng(1).standard_normal(vectors.shape, np.float32) * 1e-3
    vectors += direction
    above = predictor.gradients(batch).loss
    vectors -= 2 * direction
    assert (above - predictor.gradients(batch).loss) / 2 == pytest.approx((expected * direction).sum(), rel=0.03)


def test_the_predictor_finds_synonyms_from_a_random_start(examples):
    vocabulary, examples = examples
    start = unit_rows(np.random.default_rng(0).standard_normal((len(vocabulary), 32), np.float32))
    space = Space(vocabulary.table, Predictor(examples, start, seed=1).train(60, no_progress))
    assert "μάχαιρα" in space.neighbours("ξίφος", 3, pos="NOUN")["lemma"].tolist()


def test_training_goes_beyond_the_counts(sample):
    vocabulary = Vocabulary.of(sample, FusedSettings(), syntactic=False)
    before, after = (
        model.learn(vocabulary, FusedSettings(), epochs, no_progress).usage
        for epochs in (0, model.epochs_for(vocabulary))
    )
    assert 0.5 < np.mean(np.sum(before * after, axis=1)) < 0.99


def test_a_batch_holds_one_authors_words(parsed):
    corpus = parsed(
        *(
            agdt(*[chain(FILLERS[at : at + 4]) for at in range(first, first + 9)], document=work)
            for first, work in ((0, "0003-001"), (20, "0543-001"))
        )
    )
    vocabulary = Vocabulary.of(corpus, FusedSettings(min_count=1), syntactic=False)
    tally = ExampleTally(vocabulary, epochs=1, seed=1)
    vocabulary.show_parts_to([tally])
    examples = tally.examples()
    words = vocabulary.table["lemma"][examples.target].groupby(examples.group).agg(set)
    assert words.tolist() == [set(FILLERS[:12]), set(FILLERS[20:32])]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="cores cannot be limited here")
def test_one_core_gives_the_same_bytes(sample, sample_run):
    script = f"import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); from lemmaspace.embeddings import train; from lemmaspace.treebanks import Corpus; train('fused', Corpus.load({str(sample.path)!r})).save('one')"
    subprocess.run([sys.executable, "-c", script], check=True)
    train("fused", sample).save("all")
    assert contents("one") == contents("all")


def test_it_exports_exactly(sample_space):
    space = sample_space("fused")
    theirs = to_keyed_vectors(space).most_similar("ξίφος", topn=5)
    assert dict(theirs) == pytest.approx(
        dict(space.neighbours("ξίφος", 5)[["lemma", "similarity"]].to_numpy()), abs=1e-5
    )
