import networkx as nx
import numpy as np
import pyarrow as pa
import pytest
from builders import agdt, conllu, proiel
from hypothesis import given
from hypothesis import strategies as st

from lemmaspace.treebanks import lemma_trees
from lemmaspace.treebanks.schemes.forest import find_parents, nearest_ancestor
from lemmaspace.treebanks.schemes.links import HEYLEN_RELATIONS


def triples(corpus):
    table = corpus.triples()
    return {
        " ".join(filter(None, row))
        for row in table[table["relation"].isin(HEYLEN_RELATIONS)][
            ["head", "relation", "preposition", "dependent"]
        ].to_numpy()
    }


FROM_AND = {"φεύγω adverbial ἐκ πόλις", "φεύγω adverbial ἐκ χώρα", "πόλις coordination χώρα"}


@pytest.mark.parametrize(
    "text",
    [
        agdt("φεύγω/v/0/PRED ἐκ/r/1/AuxP πόλις/n:g/4/ADV_CO καί/c/2/COORD χώρα/n:g/4/ADV_CO"),
        agdt("φεύγω/v/0/PRED ἐκ/r/4/AuxP πόλις/n:g/2/ADV_CO ,/u/1/COORD ἐκ/r/4/AuxP χώρα/n:g/5/ADV_CO"),
        proiel("φεύγω/V-/0/pred ἐκ/R-/1/adv πόλις/Nb:g/4/obl καί/C-/2/obl χώρα/Nb:g/4/obl"),
        proiel("φεύγω/V-/0/pred ἐκ/R-/4/adv πόλις/Nb:g/2/obl C/--/1/adv ἐκ/R-/4/adv χώρα/Nb:g/5/obl"),
        proiel("φεύγω/V-/0/pred ἐκ/R-/1/adv πόλις/Nb:g/4/obl τε/C-/2/obl χώρα/Nb:g/4/obl"),
        conllu("φεύγω/VERB/0/root ἐκ/ADP/3/case πόλις/NOUN/1/obl καί/CCONJ/5/cc χώρα/NOUN/3/conj"),
    ],
    ids=["preposition over list", "list over prepositions", "proiel", "proiel empty conjunction", "particle", "ud"],
)
def test_every_scheme_gives_the_same_links(parsed, text):
    assert triples(parsed(text)) == FROM_AND


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "ὁράω/v/0/PRED Κῦρος/n:a/3/OBJ_AP ,/u/1/APOS βασιλεύς/n:a/3/OBJ_AP",
            "ὁράω object Κῦρος; ὁράω object βασιλεύς; Κῦρος apposition βασιλεύς",
        ),
        ("ὁράω/v/0/PRED Κῦρος/n:a/1/OBJ βασιλεύς/n:a/2/APOS", "ὁράω object Κῦρος; Κῦρος apposition βασιλεύς"),
        (
            "παῖς/n:n/3/SBJ τρέχω/v/3/PRED_CO καί/c/0/COORD πίπτω/v/3/PRED_CO",
            "τρέχω subject παῖς; πίπτω subject παῖς; τρέχω coordination πίπτω",
        ),
        (
            "παῖς/n:n/2/SBJ_CO καί/c/5/COORD ἀνήρ/n:n/2/SBJ_CO τρέχω/v/5/PRED_CO καί/c/0/COORD πίπτω/v/5/PRED_CO",
            "τρέχω subject παῖς; πίπτω subject παῖς; τρέχω subject ἀνήρ; πίπτω subject ἀνήρ; τρέχω coordination πίπτω; παῖς coordination ἀνήρ",
        ),
        (
            "πῦρ/n/2/SBJ_CO καί/c/0/COORD γῆ/n/4/SBJ_CO ἤ/c/2/COORD ἀήρ/n/4/SBJ_CO",
            "πῦρ coordination γῆ; πῦρ coordination ἀήρ; γῆ coordination ἀήρ",
        ),
        (
            "δίδωμι/v/0/PRED παῖς/n:d/1/OBJ δῶρον/n:a/1/OBJ καλός/a/3/ATR ὁ/l/3/ATR",
            "δίδωμι object δῶρον; δῶρον adjective καλός",
        ),
        ("μάχη/n/0/ExD ἐν/r/1/AuxP πεδίον/n/2/ATR", "μάχη postmodifier ἐν πεδίον"),
        ("λέγω/v/0/PRED πρός/r/1/AuxP παῖς/n:a/2/!!!note!!!OBJ", "λέγω complement πρός παῖς"),
        ("[0]/v/0/PRED παῖς/n:n/1/SBJ καλός/a/1/NEW_LABEL", ""),
    ],
)
def test_agdt_constructions(parsed, sentence, expected):
    assert triples(parsed(agdt(sentence))) == set(filter(None, expected.split("; ")))


def test_faults_are_mended_and_listed(parsed):
    corpus = parsed(agdt("πῦρ/n/1/ATR γῆ/n/9/ATR ἀήρ/n//ATR ὕδωρ/n/3/ATR", "πῦρ/n/2/ATR γῆ/n/1/ATR"))
    assert corpus.tokens()["head"].tolist() == [-1, -1, -1, 3, -1, 1]
    assert set(corpus.notes()[["file", "sentence_id", "token", "reason"]].itertuples(index=False, name=None)) == {
        ("input-0/00.xml", "1", "1", "self-loop"),
        ("input-0/00.xml", "1", "2", "head names no token"),
        ("input-0/00.xml", "1", "3", "missing head"),
        ("input-0/00.xml", "2", "1", "cycle"),
    }


@given(st.lists(st.integers(0, 13), min_size=1, max_size=12), st.sets(st.integers(0, 11)))
def test_repair_cuts_one_edge_of_each_cycle_and_no_other(heads, wanted):
    count = len(heads)
    parent, _ = find_parents(
        np.zeros(count, int), pa.array(map(str, range(1, count + 1))), pa.array(map(str, heads)), np.zeros(count, bool)
    )
    written = nx.DiGraph((token, head - 1) for token, head in enumerate(heads) if 0 < head <= count)
    forest = nx.DiGraph((token, head) for token, head in enumerate(parent) if head >= 0)
    assert nx.is_directed_acyclic_graph(forest) and set(forest.edges) <= set(written.edges)
    assert len(written.edges) - len(forest.edges) == len(list(nx.simple_cycles(written)))
    for token, found in enumerate(nearest_ancestor(parent, np.isin(np.arange(count), list(wanted)))):
        above = list(nx.dfs_preorder_nodes(forest, token))[1:] if token in forest else []
        assert max(found, -1) == next((each for each in above if each in wanted), -1)


def test_parenthetical_trees(parsed):
    corpus = parsed(
        agdt("ὁ/l/2/ATR παῖς/n/3/SBJ φεύγω/v/0/PRED ἐκ/r/3/AuxP πόλις/n/4/ADV ./u/0/AuxK", "πῦρ/n/0/ExD γῆ/n/0/ExD")
    )
    assert list(lemma_trees(corpus)) == ["(φεύγω (παῖς (ὁ)) (ἐκ (πόλις)))", "(ROOT (πῦρ) (γῆ))"]
    assert next(lemma_trees(corpus, keep_stopwords=False)) == "(φεύγω (παῖς) (πόλις))"
