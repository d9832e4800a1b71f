import random

import pytest
from builders import agdt, chain

from lemmaspace.treebanks.building import duplicates

ILIAD, ODYSSEY = "0012-001", "urn:cts:greekLit:tlg0012.tlg002.perseus-grc1"


def text(seed, sentences=20):
    draw = random.Random(seed)
    return [["".join(draw.choices("αβγδεικλμνο", k=6)) for _ in range(10)] for _ in range(sentences)]


def file(sentences, document=""):
    return agdt(*map(chain, sentences), document=document)


def dropped(corpus):
    return corpus.documents["duplicate_tokens"].tolist()


@pytest.mark.parametrize("ids", [(ILIAD, "urn:cts:greekLit:tlg0012.tlg001.x"), ("", ""), (ILIAD, "my copy")])
def test_a_copy_is_dropped_despite_other_splits_accents_and_readings(parsed, ids):
    copy = text(1)
    copy[0] = [copy[0][0][:3], "-" + copy[0][0][3:], *copy[0][1:]]
    copy[1] = [word.replace("α", "ά").upper() for word in copy[1]]
    copy[2][4] = "ἄλλως"
    corpus = parsed(file(text(1), ids[0]), file(copy, ids[1]))
    assert dropped(corpus) == [0, 201]
    assert set(corpus.notes("duplicate")["value"]) == {"input-0/00.xml"}


def test_keep_duplicates(parsed):
    assert dropped(parsed(file(text(1)), file(text(1)), keep_duplicates=True)) == [0, 0]


def test_different_works_are_never_copies(parsed):
    assert dropped(parsed(file(text(1), ILIAD), file(text(1), ODYSSEY))) == [0, 0]


@pytest.mark.parametrize("document", [ILIAD, ""])
def test_formulae_and_refrains_stay(parsed, document):
    formulae = [["ἔρρωσο"], *text(9, 1)]
    assert sum(dropped(parsed(*(file(text(seed, 5) + formulae * 2, document) for seed in range(15))))) == 0


@pytest.mark.parametrize("overlap", [20, 60])
def test_only_the_overlap_of_two_files_is_dropped(parsed, overlap):
    assert dropped(parsed(file(text(1, overlap), ILIAD), file(text(1, overlap) + text(2, 40), ILIAD))) == [
        0,
        overlap * 10,
    ]


def test_a_block_pasted_twice_is_dropped_once(parsed):
    assert dropped(parsed(file(text(1, 40) * 2 + text(2)), file(text(3, 2) * 50))) == [400, 0]


def test_an_anthology_loses_only_its_quotations(parsed):
    examples = [sentence for seed in range(12) for sentence in (text(seed)[3], *text(100 + seed, 2))]
    corpus = parsed(file(examples), *(file(text(seed), f"0012-{seed:03}") for seed in range(12)))
    assert dropped(corpus) == [120] + [0] * 12


def test_working_in_buckets_changes_nothing(parsed, monkeypatch):
    monkeypatch.setattr(duplicates, "_GRAMS_AT_ONCE", 50)
    assert dropped(parsed(file(text(1)), file([[*words, "καί"] for words in text(1)]))) == [0, 220]
