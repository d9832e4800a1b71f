import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lemmaspace.eval import Relations, read_gold
from lemmaspace.eval.gold.kinds import Wordnet, load_golds, save_golds
from lemmaspace.treebanks import LemmaspaceError

CRAFT = """lemma,synset,hypernym
craft,craft,
watercraft,watercraft,craft
aircraft,aircraft,craft
airplane|plane|aeroplane,airplane,aircraft
helicopter|chopper,helicopter,aircraft
hydroplane|seaplane,hydroplane,airplane
jetplane,jetplane,airplane
jumbojet,jumbojet,jetplane
"""


def gold_of(text, name="gold.csv", language="eng", **options):
    Path(name).write_text(text, encoding="utf-8")
    return read_gold(name, language, **options)


def between(gold, first, second, pos=None):
    relations, pair = Relations(gold, [first, second], pos), (np.array([0]), np.array([1]))
    return relations.relation(*pair)[0], relations.wu_palmer(*pair)[0]


@pytest.mark.parametrize(
    ("neighbour", "relation", "score"),
    [
        ("plane", "synonym", 1), ("seaplane", "hyponym", 6 / 7), ("jetplane", "hyponym", 6 / 7), ("aircraft", "hypernym", 4 / 5),
        ("chopper", "cohyponym", 4 / 6), ("jumbojet", "other", 6 / 8), ("craft", "other", 2 / 4), ("watercraft", "other", 2 / 5),
    ],
)  # fmt: skip
def test_the_slides_hierarchy(neighbour, relation, score):
    assert between(gold_of(CRAFT), "airplane", neighbour) == (relation, pytest.approx(score))


def test_depth_and_class_of_a_word_with_several_senses():
    relations = Relations(gold_of(CRAFT + "plane,watercraft,\nplane,jumbojet,\n"), ["plane", "watercraft", "absent"])
    np.testing.assert_equal(relations.depths(), [3, 2, np.nan])
    assert relations.classes() == ["aircraft", "watercraft", ""]


@given(
    st.sets(st.tuples(st.integers(1, 7), st.integers(0, 6)).filter(lambda link: link[0] > link[1])),
    st.lists(st.sets(st.integers(0, 7), min_size=1, max_size=3), min_size=2, max_size=2),
)
def test_wu_palmer_equals_its_definition_under_multiple_inheritance(links, senses):
    graph = nx.DiGraph(links | {(node, node - 1) for node in range(1, 8) if all(node != below for below, _ in links)})
    rows = [(lemma, str(synset), "NOUN") for lemma, synsets in zip("ab", senses, strict=True) for synset in synsets]
    gold = Wordnet(
        "g",
        pd.DataFrame(rows, columns=["lemma", "synset", "pos"]),
        {str(node): list(map(str, graph[node])) for node in range(1, 8)},
    )
    up = dict(nx.shortest_path_length(graph))
    depth = {node: max(map(len, nx.all_simple_paths(graph, node, 0))) if node else 1 for node in graph}
    expected = max(
        2 * depth[top] / (up[a][top] + up[b][top] + 2 * depth[top])
        for a in senses[0]
        for b in senses[1]
        for top in up[a].keys() & up[b]
    )
    assert 0 < between(gold, "a", "b")[1] == between(gold, "b", "a")[1] == pytest.approx(expected)
    assert between(gold, "a", "a")[1] == 1


def test_verbs_share_a_root_even_through_a_cycle():
    gold = gold_of(
        "lemma,synset,hypernym,pos\nrestrain,restrain,inhibit,v\ninhibit,inhibit,restrain,v\ngo,go,,v\nbe,be,,v\n"
    )
    assert between(gold, "go", "be") == ("other", 0.5)
    assert 0 < between(gold, "restrain", "go")[1] <= 0.5 < between(gold, "restrain", "inhibit")[1] < 1


def test_not_scorable_is_its_own_outcome():
    gold = gold_of(CRAFT + "red|crimson,red,\ndog,dog,animal\n")
    for pair, relation in [(("red", "crimson"), "synonym"), (("dog", "plane"), "other"), (("dog", "absent"), "other")]:
        np.testing.assert_equal(between(gold, *pair), (relation, np.nan))


@pytest.fixture
def princeton():
    """Three synsets in WordNet's database format, where an id is a byte offset."""
    records = [
        "  licence",
        "00000100 03 n 01 entity 0 000 |",
        "00000200 06 n 01 tool 0 001 @ 00000100 n 0000 |",
        "00000300 09 n 01 x 0 001 @i 00000200 n 0000 |",
    ]
    with zipfile.ZipFile("wordnet.zip", "w") as archive:
        archive.writestr("wordnet/data.noun", "".join(f"{record:99}\n" for record in records))
        archive.writestr("wordnet/lexnames", "03\tnoun.Tops\t1\n06\tnoun.artifact\t1\n09\tnoun.cognition\t1\n")
        for name in ("verb", "adj", "adv"):
            archive.writestr(f"wordnet/data.{name}", "")


OMW = "# A wordnet\tgrc\n#00000200-n\teng:def\t0\ta tool\n00000200-n\tgrc:lemma\tὄργανον\n00000300-n\tgrc:lemma\tλ\u1f79γος\n"


def test_omw_over_princeton_and_stored_again(princeton):
    gold = gold_of(OMW, "gold.tab", "grc")
    save_golds([gold], "stored", "grc")
    for each in (gold, *load_golds("stored")):
        assert between(each, "ὄργανον", "λόγος", "NOUN") == ("hyponym", 0.8)
        assert Relations(each, ["ὄργανον", "λόγος"]).classes() == ["object", "thought"]


def test_shifted_offsets_are_an_error_that_names_the_cause(princeton):
    with pytest.raises(LemmaspaceError, match=r"00000301-n.*Debian"):
        gold_of(OMW.replace("00000300", "00000301"), "gold.tab", "grc")


def test_flat_sets_include_their_headword():
    gold = gold_of(
        "#SETS\n#1\theadword\t0\tξίφος\t\n1\tgrc:lemma\tφάσγανον\t\n2\tgrc:lemma\tναῦς\t\n", "sets.tab", "grc"
    )
    assert [between(gold, "ξίφος", other, "NOUN")[0] for other in ("φάσγανον", "ναῦς")] == ["synonym", "other"]


def test_a_table_of_words_and_their_hypernyms():
    assert between(gold_of("word;parent\ndog;animal\ncat;animal\n"), "dog", "cat") == ("cohyponym", 0.5)


def test_wn_lmf():
    entries = "".join(
        f'<LexicalEntry id="{w}"><Lemma writtenForm="{w}" partOfSpeech="n"/><Sense id="{w}-1" synset="s-{w}"/></LexicalEntry>'
        for w in ("dog", "animal")
    )
    text = (
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
        f'<LexicalResource><Lexicon id="x" label="x" language="en" email="" license="" version="1">{entries}'
        '<Synset id="s-dog" ili=""><SynsetRelation relType="hypernym" target="s-animal"/></Synset><Synset id="s-animal" ili=""/></Lexicon></LexicalResource>'
    )
    assert between(gold_of(text, "gold.xml"), "dog", "animal") == ("hypernym", 2 / 3)
    with pytest.raises(LemmaspaceError, match="not valid WN-LMF"):
        gold_of(text[:-30], "gold.xml")


@pytest.mark.parametrize(
    "text",
    [
        "PAIR\tR1\tR2\tWORDCLASS\ncat/dog\trelated\tSame domain\tn\n",
        "word1;word2;rater 1;rater 2\ncat;dog;3,0;1\n",
        "cat,dog,3.0E+00,1\n",
    ],
)
def test_graded_pairs(text):
    assert gold_of(text).pairs.to_numpy().tolist() == [["cat", "dog", 3, 1]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a gold"),
        ("just words\n", "not a gold"),
        ("word1,word2,score\ncat,dog,high\n", "line 2: 'high'"),
        ("lemma,synset\ncat,\n", "line 2"),
        ("lemma,synset\n", "no lemma"),
    ],
)
def test_bad_gold_files(text, message):
    with pytest.raises(LemmaspaceError, match=message):
        gold_of(text)


@given(
    st.lists(
        st.sampled_from(
            [
                "lemma",
                "synset",
                "pair",
                "word1",
                "word2",
                "1",
                "a/b",
                "cat",
                "x:lemma",
                "#",
                '"',
                ",",
                ",",
                "\t",
                ";",
                "\n",
                "\n",
                "\0",
                "r1",
            ]
        )
    )
)
def test_any_table_is_read_or_refused(pieces):
    try:
        gold = gold_of("".join(pieces))
    except LemmaspaceError as error:
        assert "gold.csv" in str(error)
    else:
        assert len(gold.senses if isinstance(gold, Wordnet) else gold.pairs)
