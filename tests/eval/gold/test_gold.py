import gzip
import lzma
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


def write_princeton(ends_as_version_3=True):
    """A few synsets in WordNet's database format, where an id is a byte offset."""
    records = [
        "  licence",
        "00000100 03 n 01 entity 0 000 |",
        "00000200 06 n 01 tool 0 001 @ 00000100 n 0000 |",
        "00000300 09 n 01 x 0 001 @i 00000200 n 0000 |",
        *(f"{offset:08} 03 n 01 x 0 000 |" for offset in range(400, 4000, 100)),
    ]
    nouns = "".join(f"{record:99}\n" for record in records)
    if ends_as_version_3:
        nouns = f"{nouns:15300050}\n15300051 03 n 01 last 0 000 |\n"
    with zipfile.ZipFile("wordnet.zip", "w") as archive:
        archive.writestr("wordnet/data.noun", nouns)
        archive.writestr("wordnet/lexnames", "03\tnoun.Tops\t1\n06\tnoun.artifact\t1\n09\tnoun.cognition\t1\n")
        for name in ("verb", "adj", "adv"):
            archive.writestr(f"wordnet/data.{name}", "")


@pytest.fixture
def princeton():
    write_princeton(ends_as_version_3=False)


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


def omw_with(offsets):
    return "".join(f"{offset:08}-n\teng:lemma\tword{offset}\n" for offset in offsets)


def test_a_few_stale_ids_are_counted_and_left_out():
    write_princeton()
    gold = gold_of(omw_with([200, 300, 301]) + "00000200-n\teng:def\t0\ta tool\n", "gold.tab")
    assert gold.senses["lemma"].tolist() == ["word200", "word300"]
    assert [(each.rows, each.example) for each in gold.left_out] == [(1, "00000200-n eng:def"), (1, "word301")]


@pytest.mark.parametrize("offsets", [[200, 301, 401], [*range(400, 4000, 100), *range(401, 412)]])
def test_many_stale_ids_blame_the_gold(offsets):
    write_princeton()
    with pytest.raises(LemmaspaceError, match=r"gold.tab: \d+ of its \d+ synset ids.*another version"):
        gold_of(omw_with(offsets), "gold.tab")


def test_a_wordnet_on_english_synsets_counts_as_made_from_glosses(princeton):
    assert gold_of(OMW, "any name.txt", "grc").made_from_glosses
    assert gold_of("lemma,synset\nὄργανον,00000200-n\n", language="grc").made_from_glosses
    assert not gold_of("# Made from glosses: no\n" + OMW, "gold.tab", "grc").made_from_glosses
    assert not gold_of(OMW, "gold.tab", "grc", made_from_glosses=False).made_from_glosses
    assert not gold_of(CRAFT).made_from_glosses
    assert gold_of("# made from glosses: yes,,\n" + CRAFT).made_from_glosses


def test_every_kind_is_stored_whole():
    golds = [
        gold_of("# made from glosses: yes\nword1,word2,note\ncat,dog,pets\ncat,cat,\n", "pairs.csv"),
        gold_of("word,synonym,decoys\nbig,large,red|wet\nsmall,little,dry\n", "choices.csv"),
    ]
    save_golds(golds, "stored", "eng")
    for gold, loaded in zip(golds, load_golds("stored"), strict=True):
        pd.testing.assert_frame_equal(gold.rows, loaded.rows, check_dtype=False)
        assert gold.with_rows(None) == loaded.with_rows(None)


def test_flat_sets_include_their_headword():
    gold = gold_of(
        "#SETS\n#1\theadword\t0\tξίφος\t\n1\tgrc:lemma\tφάσγανον\t\n2\tgrc:lemma\tναῦς\t\n", "sets.tab", "grc"
    )
    assert [between(gold, "ξίφος", other, "NOUN")[0] for other in ("φάσγανον", "ναῦς")] == ["synonym", "other"]


def test_a_table_of_words_and_their_hypernyms():
    assert between(gold_of("word;parent\ndog;animal\ncat;animal\n"), "dog", "cat") == ("cohyponym", 0.5)


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("id,word,parent\n1,dog,animal\n2,cat,animal\n3,animal,thing\n", ("id",)),
        ("id,word,parent\n1,dog,3.0\n2,cat,3.0\n3,animal,\n", ()),
        ('word,note,parent\n"hound\ndog","first line\n\nthird, last",animal\ncat,,animal\n', ("note",)),
        ("id,word,parent\n1,dog,3\n2,cat,3\n3,animal,\n", ()),
        ("id,word,parent\n1,dog,animal\n1,hound,animal\n2,cat,beast\n3,animal|beast,\n", ()),
        ("synset,lemma,hypernym,gloss\nA,dog,animal,barks\nB,cat,c,\nC,animal,,\n", ("gloss",)),
        ("word,parent,\ndog,animal,sure\ncat,beast,\nanimal|beast,,\n", ("column 3",)),
    ],
)
def test_a_parent_is_found_by_its_id_or_by_a_word(text, unused):
    gold = gold_of(text)
    assert [between(gold, "dog", other)[0] for other in ("cat", "animal")] == ["cohyponym", "hypernym"]
    assert gold.unused_columns == unused


def louw_nida_entry(lemma, label, *meanings):
    senses = "".join(
        f'<LEXMeaning EntryCode="{code}"><LEXCollocations>{phrase and f"<LEXCollocation>{phrase}</LEXCollocation>"}'
        "</LEXCollocations></LEXMeaning>"
        for code, phrase in meanings
    )
    Path("lexicon/greek").mkdir(parents=True, exist_ok=True)
    Path(f"lexicon/greek/{len(list(Path('lexicon/greek').iterdir()))}.xml").write_text(
        f'<Lexicon_Entry Lemma="{lemma}"><BaseForms><BaseForm><PartsOfSpeech><PartOfSpeech>{label}</PartOfSpeech>'
        f"</PartsOfSpeech><LEXMeanings>{senses}</LEXMeanings></BaseForm></BaseForms></Lexicon_Entry>",
        encoding="utf-8",
    )


def test_louw_and_nida_without_names_and_idioms():
    louw_nida_entry("ξίφος", "noun, n.", ("1.1", ""), ("2.2", "ξίφος ἕλκω"), ("", ""))
    louw_nida_entry("μάχαιρα", "noun, f.", ("1.1{N:001}", ""))
    louw_nida_entry("ταχύς", "adjc., advb.", ("3.3", "ταχύ"))
    louw_nida_entry("Κῦρος", "noun-name, m.", ("4.4", ""))
    louw_nida_entry("Περσικός", "adjc.", ("93.1a", ""))
    gold = read_gold("lexicon")
    assert (gold.name, gold.made_from_glosses) == ("louw-nida", False)
    assert Relations(gold, ["ξίφος", "ταχύς"]).classes() == ["1", "3"]
    assert gold.senses.to_numpy().tolist() == [
        ["ξίφος", "1.1", "NOUN"], ["μάχαιρα", "1.1", "NOUN"], ["ταχύς", "3.3", "ADJ"], ["ταχύς", "3.3", "ADV"],
    ]  # fmt: skip
    assert [(each.rows, each.example) for each in gold.left_out] == [(2, "Κῦρος"), (1, "ξίφος"), (1, "ξίφος")]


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
    for suffix, pack in {".gz": gzip.compress, ".xz": lzma.compress}.items():
        packed = Path("animals.xml" + suffix)
        packed.write_bytes(pack(text.encode("utf-8-sig")))
        gold = read_gold(packed, "eng")
        assert (gold.name, gold.hypernyms) == ("animals", {"s-dog": ["s-animal"]})
        packed.write_bytes(packed.read_bytes()[:-20])
        with pytest.raises(LemmaspaceError, match=f"not a whole {suffix} file"):
            read_gold(packed, "eng")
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
    ("text", "rows", "unused"),
    [
        ("word1\tword2\tPOS\tSimLex999\ncat\tdog\tN\t0.1\n", [["cat", "dog", 0.1]], ("POS",)),
        ("id,Word 1,Word 2,Human (mean)\n7,cat,dog,2\n8,cat,cow,NA\n", [["cat", "dog", 2]], ("id",)),
        ("word1,word2,r1,r2,mean\ncat,dog,1,3,2\n", [["cat", "dog", 1, 3]], ("mean",)),
        ("word1,word2,score,rating,count\ncat,dog,1,3,2\n", [["cat", "dog", 3]], ("score", "count")),
        (",word1,word2,note\n0,cat,dog,pets\n", [["cat", "dog"]], ("column 1", "note")),
        ("id,word,synonyms\n1,big,large|huge\n", [["big", "large"], ["big", "huge"]], ("id",)),
        ("big\tlarge\tred\twet\n", [["big", "large", "red", "wet"]], ()),
        ("Decoy 1;Word;Synonym;Source\nred;big;large;mine\n", [["big", "large", "red"]], ("Source",)),
    ],
)
def test_each_column_is_used_or_named(text, rows, unused):
    gold = gold_of(text)
    assert (gold.rows.to_numpy().tolist(), gold.unused_columns) == (rows, unused)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word1,word2,closeness\ncat,dog,0.1\n", "whether the pairs are rated in closeness"),
        ("word1,word2,same\ncat,dog,no\n", "whether the pairs are rated in same"),
        ("word1,word2,\ncat,dog,unrelated\n", "whether the pairs are rated in column 3"),
        ("word1,word2,similarity,relatedness\ncat,dog,1,2\n", "in similarity or in relatedness"),
        ("word1,word2,rating\ncat,dog,\n", "ratings is empty"),
        ("word1,word2,rating\ncat,dog,3,5\n", "line 2: the row has more cells"),
        ("big,large,huge\n", "header is missing"),
        ("big,large,huge,vast\nsmall,little\n", "header is missing"),
        ("cat,dog,N,0.1\n", "header is missing"),
        ("word,synonym,decoy\nbig,large,\n", "line 2: expected a word, its synonym and a decoy"),
        ("id,lemma\n1,cat\n2,dog\n", "an id of its own"),
        ("set,lemma,parent\n1,bank,\n2,bank,\n3,branch,bank\n", "line 4: the parent bank is a word of several"),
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
                "id",
                "parent",
                "word,synonym,decoy\n",
                "|",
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
        assert len(gold.rows)
