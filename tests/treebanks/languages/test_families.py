from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from lemmaspace.treebanks.languages.families import Families, same_family


def pairs(language, text):
    return [(*pair.split("/"), language) for pair in text.split()]


KIN = [
    *pairs("grc", "τρέχω/ἐπιτρέχω λέγω/συλλέγω ἵημι/ἀφίημι ὁδός/μέθοδος ῥέω/ἀπορρέω ἄγω/συνεξάγω"),
    *pairs("grc", "ἐλεύθερος/ἀπελευθερόω ψυχή/ἔμψυχος λέγω/λόγος πράσσω/πρᾶγμα ἀνήρ/ἀνδρεία παῖς/ἀπαίδευτος"),
    *pairs("grc", "ναυμαχία/ναῦς ναυμαχία/μάχομαι φιλόσοφος/σοφία ἀμπελουργός/ἔργον"),
    *pairs("grc", "ψυχή/Ψυχή θάλασσα/θάλαττα μήτηρ/μάτηρ ξένος/ξεῖνος ἡμέρα/ἡμέρη"),
    *pairs("grc", "σκορπίος/σκορπίζω σκορπίζω/διασκορπίζω"),  # A root that is not listed.
    *pairs("lat", "facio/conficio capio/acceptus amicus/inimicus rex/regnum uoco/vox fero/affero Roma/romanus"),
    *pairs("eng", "work/worker nation/National"),
    *pairs("nld", "huis/zieken_huis"),
]
STRANGERS = [
    *pairs("grc", "κτείνω/τείνω κτείνω/θείνω θάλασσα/μαλάσσω ξίφος/στῖφος τρέχω/τρέφω"),
    *pairs("grc", "καταβαίνω/καταβάλλω ἀδικία/ἀμαθία εὐτυχία/εὐγένεια"),  # An affix is no root.
    *pairs("grc", "πόλις/πόλεμος πόλις/πολύς δοῦλος/δόλος ὄρος/ὅρος ἀπάτη/ἄτη μάχη/μάχαιρα νόσος/τερπνός"),
    *pairs("lat", "deus/reus deus/meus concedo/contendo lis/fidelis rus/humerus"),
    *pairs("eng", "house/mouse understand/undergo"),
]


@pytest.mark.parametrize(("left", "right", "language"), KIN)
def test_compounds_derivatives_and_dialect_forms_are_kin(left, right, language):
    assert same_family(left, right, language) and same_family(right, left, language)


@pytest.mark.parametrize(("left", "right", "language"), STRANGERS)
def test_words_that_only_look_alike_are_not(left, right, language):
    assert not same_family(left, right, language)


def test_all_three_ways_to_ask_agree():
    lemmas = sorted({word for *words, language in KIN + STRANGERS if language == "grc" for word in words} | {"ὁ", "?"})
    expected = np.array([[same_family(left, right, "grc") for right in lemmas] for left in lemmas])
    families, places = Families(lemmas, "grc"), np.arange(len(lemmas))
    assert (families.matrix.toarray() == expected).all()
    assert (families.same(places[:, None], places) == expected).all()
    assert expected.diagonal().all()


@pytest.mark.parametrize(("language", "floor"), [("grc", 0.93), ("lat", 0.8)])
def test_precision_and_recall_on_the_labelled_neighbours(language, floor):
    sample = pd.read_csv(Path(__file__).parents[2] / "labelled" / "families.tsv", sep="\t", comment="#")
    sample = sample[sample["language"] == language]
    labelled = (sample["same_family"] == "yes").to_numpy()
    found = np.array([same_family(*pair, language) for pair in sample[["word", "neighbour"]].to_numpy()])
    assert labelled[found].mean() > floor and found[labelled].mean() > floor


def test_a_run_of_prefixes_is_no_word():
    assert not same_family("ἀνα" * 2000 + "βαίνω", "βαίνω", "grc")


def test_no_lemmas_and_no_pairs():
    assert Families([], "grc").matrix.shape == (0, 0)
    assert Families(["λόγος"], "grc").same([], []).shape == (0,)


@pytest.mark.parametrize("language", ["grc", "lat", "eng"])
def test_words_with_none_of_the_languages_letters_are_not_all_kin(language):
    assert not same_family("дом", "кот", language)
    assert not same_family("12", "34", language)
