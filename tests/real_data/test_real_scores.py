"""Scores on the real corpora and gold data. These skip where there is no mirror of them."""

import warnings
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import MIRROR, needs_mirror, run

from lemmaspace.eval import Relations, read_gold
from lemmaspace.eval.gold.kinds import Wordnet
from lemmaspace.eval.gold.princeton import read_hierarchy

pytestmark = needs_mirror


def test_scores_reach_their_targets(greek):
    """On the dev half alone: a test that fails is an invitation to tune."""
    results = greek / "results/greek"
    scores, shown, pairs = (
        pd.read_csv(results / f"{name}.csv").query("half == 'dev'") for name in ("scores", "shown", "word_pairs")
    )
    nouns = scores.query("gold == 'wn-data-grc' and protocol == 'closed' and pos == 'NOUN' and measure == 'wup'")
    wup = nouns.set_index("model")["value"]
    assert wup[["dependency", "bow1", "bow2", "node2vec"]].min() >= wup["random"] + 0.08
    recipes = pd.read_csv(results / "models.csv").query("origin == 'published recipe'")["model"]
    value = shown.query("pos == 'all'").set_index(["measure", "gold", "model"])["value"].sort_index()
    found, rho = value["found", "all golds"], pairs.set_index("model")["value"]
    assert found["fused"] >= 1.3 * found[recipes].max() and value["family", "none", "fused"] < 0.2
    assert rho["fused"] >= rho[recipes].max()
    assert "glossed" not in found and "glossed" not in wup
    in_lexicon = value["map_other", "louw-nida"]
    assert in_lexicon["glossed"] >= 1.5 * in_lexicon[recipes].max()


def test_known_wu_palmer_values():
    relations = Relations(
        read_gold(MIRROR / "wn-data-grc.tab"), ["πατήρ", "μήτηρ", "ξίφος", "μάχαιρα", "ἵππος", "βοῦς"], "NOUN"
    )
    left = np.array([0, 2, 4])
    assert relations.wu_palmer(left, left + 1) == pytest.approx([0.9231, 0.8571, 0.8148], abs=1e-4)
    assert relations.relation(left, left + 1)[0] == "cohyponym"


def test_wu_palmer_equals_nltks_under_single_inheritance(tmp_path, monkeypatch):
    import nltk

    zipfile.ZipFile(MIRROR / "wordnet.zip").extractall("corpora")
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    with warnings.catch_warnings(action="ignore"):
        wordnet = nltk.corpus.reader.WordNetCorpusReader(nltk.data.find("corpora/wordnet"), None)
    ids = (
        read_gold(MIRROR / "wn-data-grc.tab")
        .senses.query("pos == 'NOUN'")["synset"]
        .drop_duplicates()
        .sample(800, random_state=1)
    )
    synsets = {each: wordnet.synset_from_pos_and_offset("n", int(each[:8])) for each in ids}
    single = [each for each, synset in synsets.items() if len(synset.hypernym_paths()) == 1]
    gold = Wordnet(
        "all",
        pd.DataFrame({"lemma": single, "synset": single, "pos": "NOUN"}),
        *read_hierarchy(MIRROR / "wordnet.zip", single),
    )
    left = np.arange(len(single) - 1)
    expected = [synsets[single[at]].wup_similarity(synsets[single[at + 1]]) for at in left]
    assert Relations(gold, single).wu_palmer(left, left + 1) == pytest.approx(expected)


def test_dutch_by_settings_alone():
    Path("params.yaml").write_text(
        "corpora: {dutch: {treebanks: ud, language: nl, gold: dutch-wordnet}}\nmodels: {dependency: , bow1: , bow2: }\n"
    )
    assert "may be chance" in run("run", "--corpus", "dutch", "--mirror", MIRROR).stdout
    thin = pd.read_csv("results/dutch/findings.csv").query("note == 'too few synonyms found'")
    assert set(thin["verdict"]) == {"undecided"} and thin["p"].isna().all()
