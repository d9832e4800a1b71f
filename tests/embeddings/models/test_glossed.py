"""`glossed`: the corpus and a dictionary. The encoder here is a table of word vectors, so nothing is downloaded."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import agdt, chain, run
from onnx import TensorProto, helper, numpy_helper, save

from lemmaspace.embeddings import Explainer, Space, train
from lemmaspace.embeddings.models.glossed.encoder import Encoder
from lemmaspace.embeddings.models.glossed.model import GlossWeights, combine
from lemmaspace.embeddings.space.evidence import Blocks
from lemmaspace.treebanks import LemmaspaceError

GLOSSES = {
    "ξίφος": "a sword",
    "φάσγανον": "blade",
    "ἀσπίς": "shield",
    "σάκος": "a buckler, shield",
    "ναῦς": "ship",
    "πλοῖον": "boat",
    "κώπη": "oar",
}
MEANINGS = {"[UNK]": 0, "sword": 1, "blade": 1, "shield": 2, "buckler": 2, "ship": 3, "boat": 3, "oar": 4}
WEAPONS, SHIPS = ["ξίφος", "ἀσπίς", "σάκος", "φάσγανον", "ἄορ"], ["ναῦς", "κώπη", "πλοῖον"]


@pytest.fixture
def encoder():
    Path("encoder").mkdir()
    table = np.eye(5, dtype=np.float32)[list(MEANINGS.values())] * np.float32([0, 1, 1, 1, 1])
    ids, out = (
        helper.make_tensor_value_info("input_ids", TensorProto.INT64, [None, None]),
        helper.make_tensor_value_info("out", TensorProto.FLOAT, None),
    )
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["out"])],
        "words",
        [ids],
        [out],
        [numpy_helper.from_array(table, "table")],
    )
    save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 13)]), "encoder/model.onnx")
    words = {"type": "WordLevel", "vocab": {word: place for place, word in enumerate(MEANINGS)}, "unk_token": "[UNK]"}
    Path("encoder/tokenizer.json").write_text(
        json.dumps({"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "Whitespace"}, "model": words})
    )
    return "encoder"


@pytest.fixture
def corpus(parsed):
    Path("glosses.csv").write_text(
        "lemma;gloss\n" + "".join(f"{lemma};{gloss}\n" for lemma, gloss in GLOSSES.items()), encoding="utf-8"
    )
    sentences = [
        chain([word, context])
        for words, contexts in ((WEAPONS, ["χείρ", "ὁπλίτης"]), (SHIPS, ["λιμήν", "ναύτης"]))
        for word in words
        for context in contexts
    ]
    return parsed(agdt(*sentences * 20), keep_duplicates=True)


def test_the_encoder_averages_tokens_and_keeps_the_order(encoder):
    vectors = Encoder(encoder).encode(["ship oar", "sword", "oar boat", "sword"])
    np.testing.assert_allclose(vectors, [[0, 0, 0, 0.7071, 0.7071], [0, 1, 0, 0, 0]] * 2, atol=1e-4)


def test_glosses_part_what_the_corpus_cannot(corpus, encoder):
    space = train("glossed", corpus, dictionary="glosses.csv", encoder=encoder)
    found = space.neighbours("ξίφος", 7).set_index("lemma")
    assert found.index[0] in ("φάσγανον", "ἄορ") and found["gloss"]["φάσγανον"] == "blade"
    assert found["similarity"]["φάσγανον"] > found["similarity"]["ἀσπίς"] + 0.1
    assert space.neighbours("ναῦς", 1)["lemma"][0] == "πλοῖον"


def test_without_an_encoder_glosses_meet_in_their_words(corpus):
    space = train("glossed", corpus, dictionary=Path("glosses.csv"), encoder="none")
    shield = space.similarities(["ἀσπίς", "σάκος", "ξίφος"])[0]
    assert shield[1] > shield[2] + 0.05


def test_a_word_without_a_gloss_ranks_by_its_use_and_the_reasons_say_so(corpus, encoder):
    space = train("glossed", corpus, dictionary="glosses.csv", encoder=encoder)
    assert set(space.neighbours("ἄορ", 4)["lemma"]) == set(WEAPONS) - {"ἄορ"}
    sword = space.similarities(["ξίφος", "ἄορ", "ἀσπίς", "φάσγανον"])[0]
    assert sword[2] < sword[1] < sword[3]
    found = Explainer(corpus).explain(space, "ξίφος", "ἄορ")
    assert found.evidence["adds"].sum() == pytest.approx(found.similarity, abs=1e-3)
    assert "guessed from similar words for ἄορ" in found.evidence.set_index("kind")["meaning"]["dictionary"]


@pytest.mark.parametrize(
    ("part", "first", "second"),
    [("dictionary", "ξίφος", "δόρυ"), ("peers", "ξίφος", "κοπίς"), ("wording", "ξίφος", "δόρυ"), ("other_family", "ξίφος", "κοπίς")],
)  # fmt: skip
def test_each_part_brings_a_synonym_closer(part, first, second):
    """All are used alike. ξιφίδιον and ξιφήρης are nearest in meaning, and δόρυ has the very word of the gloss."""
    lemmas = ["ξίφος", "ξιφίδιον", "ξιφήρης", "ξιφηφόρος", "κοπίς", "ἄορ", "μάχαιρα", "δόρυ"]
    own = np.eye(len(lemmas), dtype=np.float32)
    shared = np.float32([[3, 1, 1, 1, 0.9, 0.9, 0.9, 0.8]]).T
    matrix, evidence = Blocks(own, own, 0 * own).finished(np.ones(len(own)), own, None)
    fused = Space(
        pd.DataFrame({"lemma": lemmas, "pos": "NOUN", "frequency": 1000}),
        matrix,
        {"corpus": {"language": "grc"}},
        evidence=evidence,
    )
    glosses = ["weapon" if lemma in ("ξίφος", "δόρυ") else lemma for lemma in lemmas]
    full, less = (
        Space(
            fused.vocabulary, combine(fused, glosses, np.hstack([shared, own]), GlossWeights(**each), 1)[0], fused.info
        )
        for each in ({}, {part: 0})
    )
    assert full.similarities([first, second])[0, 1] > less.similarities([first, second])[0, 1] + 0.002


def test_a_trained_fused_is_reused_only_if_it_is_the_same(corpus, encoder):
    options = {"dictionary": "glosses.csv", "encoder": encoder}
    afresh = train("glossed", corpus, **options).matrix
    for base in (train("fused", corpus), train("fused", corpus, dimensions=3), train("bow1", corpus)):
        assert np.array_equal(train("glossed", corpus, base=base, **options).matrix, afresh)


def test_it_is_labelled_as_using_a_dictionary(corpus, encoder):
    run("train", "glossed", corpus.path, "-o", "mine", "--set", "dictionary=glosses.csv", "--set", f"encoder={encoder}")
    shown = run("neighbours", "ξίφος", "--space", "mine").stdout
    assert "mine (uses a dictionary)" in shown and "a sword" in shown and "blade" in shown


def test_what_is_missing_is_named(corpus, encoder):
    with pytest.raises(LemmaspaceError, match="needs a dictionary"):
        train("glossed", corpus)
    Path("encoder/model.onnx").write_text("cut short")
    with pytest.raises(LemmaspaceError, match="damaged"):
        train("glossed", corpus, dictionary="glosses.csv", encoder=encoder)
    with pytest.raises(LemmaspaceError, match=r"tokenizer\.json"):
        train("glossed", corpus, dictionary="glosses.csv", encoder=".")
