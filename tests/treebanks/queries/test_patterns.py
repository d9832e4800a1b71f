"""Pattern search."""

import pytest
from builders import agdt, conllu, run

from lemmaspace.treebanks import search


@pytest.fixture
def english(parsed):
    tagged = [
        "right/ADJ ones/NOUN in/ADP the/DET right/ADJ order/NOUN",
        "a/DET rightly/ADV timed/VERB pause/NOUN is/AUX good/ADJ",
        "Words/NOUN:Nom ,/PUNCT",
    ]
    return parsed(conllu(*(" ".join(f"{token}/0/root" for token in each.split()) for each in tagged)), language="en")


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("ADJ NOUN", ["right ones", "right order"]), ("adj lemma=order", ["right order"]), ("DET * VERB|NOUN", ["the right order", "a rightly timed"]),
        ("form=WORDS", ["Words"]), ("NOUN&Case=Nom form=,", ["Words,"]), ("right ones", ["right ones"]), ("NOUN DET", []), ("* " * 19, []),
    ],
)  # fmt: skip
def test_patterns_match_within_sentences(english, pattern, found):
    assert search(english, pattern).concordance()["match"].tolist() == found


def test_partial_matches_and_frequencies(english):
    table = search(english, "ADV VERB NOUN", min_score=1).concordance()
    assert table[["match", "score"]].to_numpy().tolist() == [["rightly timed pause", 3], ["the right order", 1]]
    assert search(english, "ADJ").frequencies()[["lemmas", "count"]].to_numpy().tolist() == [["right", 2], ["good", 1]]


def test_artificial_tokens_do_not_part_words(parsed):
    assert len(search(parsed(agdt("καλὸς=καλός/a/2/ATR [0]/v/0/PRED ἀνήρ/n/2/SBJ")), "form=καλός lemma=a)nh/r")) == 1


@pytest.mark.parametrize(
    ("pattern", "message"),
    [("ADJ NUON", "NUON is no part of speech"), ("Case=Foo", "Case=Nom"), ("lemma=", "Cannot read")],
)
def test_bad_patterns(english, pattern, message):
    assert message in run("search", pattern, "--corpus", english.path, fails=True).stderr
