"""The real treebanks and gold data. These skip where there is no mirror of them."""

import shutil
import warnings
import zipfile
from contextlib import chdir
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import MIRROR, needs_mirror, run

from lemmaspace.eval import Relations, evaluate_tagger, read_gold
from lemmaspace.eval.gold import Wordnet
from lemmaspace.eval.princeton import read_hierarchy
from lemmaspace.treebanks import Corpus, parse
from lemmaspace.treebanks.links import HEYLEN_RELATIONS

pytestmark = needs_mirror

EXAMPLES = {
    ("appian-bc-1-11-14-bu1.xml", "154"): "ἀπαντάω subject Σερτώριος; ἀπαντάω subject Περπέννας; Σερτώριος coordination Περπέννας; ἀπαντάω complement ἀπό Λυσιτανία",
    ("athen12-10-19-2019.xml", "73"): "συνουσιάζω adverbial κατά ἑταιρεία; συνουσιάζω adverbial κατά συγγένεια; ἑταιρεία coordination συγγένεια",
    ("tlg0007.tlg004.perseus-grc1.tb.xml", "369"): "προσορίζω object χρόνος; προσορίζω object ἡμέρα; χρόνος apposition ἡμέρα; χρόνος adjective ὀλίγος",
    ("genesis1.xml", "153"): "λέγω subject Καιν; λέγω complement πρός Αβελ; Αβελ apposition ἀδελφός",
    ("chron.xml", "121084"): "ἀπέρχομαι adverbial μετά εἰρήνη; ἀπέρχομαι adverbial μετά ἀγάπη; εἰρήνη coordination ἀγάπη; ἀπέρχομαι complement εἰς Σοφία; Σοφία adjective ἅγιος",
    ("chron.xml", "89622"): "ἐξέρχομαι subject δεσπότης; δεσπότης apposition Θωμᾶς; ἐξέρχομαι adverbial κατά ἡμέρα",
    ("grc_proiel-ud-dev.conllu", "22192"): "ἀποστέλλω subject ὑμεῖς; ἀποστέλλω adverbial πρός Ἰωάννης; ἀποστέλλω coordination μαρτυρέω",
    ("grc_perseus-ud-dev.conllu", "tlg0007.tlg015.perseus-grc1.tb.xml@251"): "κατηγορέω subject πολύς; κατηγορέω object οὗτος; κατηγορέω adverbial πρός Ἄγις",
}  # fmt: skip


@pytest.fixture(scope="module")
def greek(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    with chdir(folder):
        run("run", "--corpus", "greek", "--mirror", MIRROR)
        run("fetch", "ud", "--mirror", MIRROR)
    return folder


def test_counts(greek):
    counts = Corpus.load(greek / "data/greek/corpus").counts
    assert (counts["files"], counts["sentences"], counts["tokens"]) == (787, 68_013, 1_283_763)
    assert counts["duplicate_tokens"] == pytest.approx(245_000, rel=0.02)


@pytest.mark.parametrize(("name", "sentence"), EXAMPLES)
def test_example_sentences(greek, name, sentence):
    table = parse(next((greek / "data/sources").rglob(name)), "corpus").triples()
    table = table[(table["sentence_id"] == sentence) & table["relation"].isin(HEYLEN_RELATIONS)]
    assert {" ".join(filter(None, row)) for row in table.iloc[:, 2:].to_numpy()} == set(
        EXAMPLES[name, sentence].split("; ")
    )


def test_scores_reach_their_targets(greek):
    scores = pd.read_csv(greek / "results/greek/scores.csv").query("gold == 'wn-data-grc' and protocol == 'closed'")
    value = scores.set_index(["pos", "half", "measure", "model"])["value"].sort_index()
    for model, least in {"dependency": 0.56, "bow1": 0.525, "bow2": 0.52, "node2vec": 0.49}.items():
        assert value["NOUN", "all", "wup", model] >= least
    recipes = ["dependency-svd", "bow1-svd", "bow1-heylen"]
    for pos in ("NOUN", "VERB"):
        assert value[pos, "test", "synonym", "fused"] >= 1.7 * value[pos, "test", "synonym"][recipes].max()
    rho = pd.read_csv(greek / "results/greek/word_pairs.csv").query("half == 'all'").set_index("model")["value"]
    assert rho["fused"] >= rho[recipes].max()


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
    assert "too small to conclude" in run("run", "--corpus", "dutch", "--mirror", MIRROR).stdout
    assert "too few words" in set(pd.read_csv("results/dutch/findings.csv")["verdict"])


def test_tagging_english(greek):
    for file in (greek / "data/sources/ud").glob("en_ewt*"):
        shutil.copy(file, ".")
    accuracy = evaluate_tagger(parse(sorted(Path().glob("*.conllu")), "corpus"))["tagging"].set_index("measure")[
        "accuracy"
    ]
    assert accuracy["tags, all tokens"] > 0.9 and accuracy["lemmas, all words"] > 0.93
