import random
import re

import pytest
from builders import agdt, chain

from lemmaspace.treebanks.building import counterparts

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
        overlap * 10,
        0,
    ]


def test_a_block_pasted_twice_is_dropped_once(parsed):
    assert dropped(parsed(file(text(1, 40) * 2 + text(2)), file(text(3, 2) * 50))) == [400, 0]


def test_an_anthology_loses_only_its_quotations(parsed):
    examples = [sentence for seed in range(12) for sentence in (text(seed)[3], *text(100 + seed, 2))]
    corpus = parsed(file(examples), *(file(text(seed), f"0012-{seed:03}") for seed in range(12)))
    assert dropped(corpus) == [120] + [0] * 12


def test_working_in_buckets_changes_nothing(parsed, monkeypatch):
    monkeypatch.setattr(counterparts, "_GRAMS_AT_ONCE", 50)
    assert dropped(parsed(file(text(1)), file([[*words, "καί"] for words in text(1)]))) == [200, 0]


def bare(treebank, *attributes):
    return re.sub(f' ({"|".join(attributes)})="[^"]*"', "", treebank)


def in_both_orders(parsed, first, second):
    forwards = dropped(parsed(first, second))
    assert dropped(parsed(second, first)) == forwards[::-1]
    return forwards


@pytest.mark.parametrize("document", [ILIAD, ""])
def test_the_whole_text_wins_over_excerpts(parsed, document):
    whole = text(1, 60)
    excerpts = [words for at, words in enumerate(whole) if at % 7]
    assert in_both_orders(parsed, file(excerpts, document), file(whole, document)) == [len(excerpts) * 10, 0]


@pytest.mark.parametrize("ids", [(ILIAD, ILIAD), ("", ""), (ILIAD, ""), ("", ILIAD)])
@pytest.mark.parametrize("lacking", [("lemma",), ("head", "relation"), ("lemma", "postag", "head", "relation")])
def test_the_better_annotated_copy_wins_and_the_fuller_keeps_the_rest(parsed, ids, lacking):
    plain = bare(file(text(1, 40), ids[0]), *lacking)
    assert in_both_orders(parsed, plain, file(text(1, 40)[::4], ids[1])) == [100, 0]


def test_each_half_comes_from_the_copy_that_annotates_it(parsed):
    def half_done(which):
        halves = file(text(1), ILIAD).split('<sentence id="11"')
        halves[which] = bare(halves[which], "lemma")
        return '<sentence id="11"'.join(halves)

    corpus = parsed(half_done(0), half_done(1))
    assert dropped(corpus) == [100, 100] and corpus.lemmas["frequency"].sum() == 200


def test_a_sentence_with_no_counterpart_stays_inside_a_copy(parsed):
    copy = [*text(1)[:9], ["ἔρρωσο"], text(1)[9][:5] + text(3)[0][:5], *text(1)[10:]]
    corpus = parsed(file(text(1) + text(2), ILIAD), file(copy, ILIAD))
    assert corpus.documents["tokens"].tolist() == [400, 11]


def test_a_copy_is_known_where_its_sentences_end_elsewhere(parsed):
    words = [word for sentence in text(1) for word in sentence]
    assert dropped(parsed(file(text(1)), file([words[at : at + 3] for at in range(0, 200, 3)]))) == [0, 200]


def test_latin_copies_are_known_despite_spelling_and_enclitics(parsed):
    draw = random.Random(1)
    lines = [["".join(draw.choices("aeiumnrst", k=6)) for _ in range(8)] for _ in range(20)]
    split = [[*words[:5], "-que", *words[5:]] for words in lines]
    joined = [[word.replace("u", "v").replace("i", "j") for word in words] for words in lines]
    for words in joined:
        words[5] += "que"
    assert sorted(dropped(parsed(file(split).replace("grc", "lat"), file(joined).replace("grc", "lat")))) == [0, 160]


def test_charters_that_share_a_long_formula_are_no_copies(parsed):
    def charter(seed):
        formula = [[*words, *names[:2]] for words, names in zip(text(1), text(seed), strict=True)]
        return file(formula + text(seed + 1))

    assert dropped(parsed(charter(10), charter(20))) == [0, 0]


def test_nothing_is_left_of_an_exact_copy(parsed):
    with_gaps = file([["†"], *text(1), ["."]])
    assert parsed(with_gaps, with_gaps).documents["tokens"].tolist() == [202, 0]


def test_a_formula_is_a_copy_only_as_often_as_the_other_file_has_it(parsed):
    call = [["μάρτυρες"]]
    first, rest = text(1) + call, text(2, 5) + call + text(3, 5)
    assert dropped(parsed(file(first + text(4), ILIAD), file(first + rest, ILIAD))) == [0, 201]
