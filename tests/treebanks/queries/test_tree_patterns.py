"""Patterns on trees: worked examples, and random patterns against a search by brute force."""

import json
from itertools import product

import pytest
from builders import SAMPLE, agdt, conllu, run
from hypothesis import given
from hypothesis import strategies as st

from lemmaspace.treebanks import LemmaspaceError, parse, search

SENTENCES = (
    "ἀνήρ/n:n/2/SBJ φέρει=φέρω/v/0/PRED ξίφος/n:a/4/OBJ_CO καί/c/2/COORD δόρυ/n:a/4/OBJ_CO εἰς/r/2/AuxP πόλιν=πόλις/n:a/6/OBJ",
    "καλὸν=καλός/a:a/2/ATR δῶρον/n:a/4/OBJ παιδὶ=παῖς/n:d/4/OBJ φέρει=φέρω/v/0/PRED",
    "γυνή/n:n/2/SBJ λέγει=λέγω/v/0/PRED ὅτι/c/2/AuxC ὕδωρ/n:a/5/OBJ φέρει=φέρω/v/3/OBJ",
    "ἀνήρ/n:n/2/SBJ [0]/v/0/PRED ἀγαθός/a:n/2/PNOM",
)


@pytest.fixture(scope="module")
def greek(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    (folder / "herodotus.xml").write_text(agdt(*SENTENCES[:2], document="0016-001"), encoding="utf-8")
    (folder / "polybius.xml").write_text(agdt(*SENTENCES[2:], document="0543-001"), encoding="utf-8")
    return parse(folder, f"{folder}-corpus")


def found(corpus, pattern, **selection):
    return search(corpus, pattern, **selection).concordance()["words"].tolist()


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("lemma=φέρω >object NOUN&Case=Acc", ["φέρει ξίφος", "φέρει δόρυ", "φέρει δῶρον", "φέρει ὕδωρ"]),
        ("δόρυ <object *", ["δόρυ φέρει"]), ("λέγω > *", ["λέγει γυνή", "λέγει φέρει"]),
        ("VERB >complement:εἰς *", ["φέρει πόλιν"]), ("VERB >:ei)s *", ["φέρει πόλιν"]), ("VERB >:* *", ["φέρει πόλιν"]),
        ("VERB >complement|argument:none NOUN", ["φέρει παιδὶ"]),
        ("VERB >subject * >object *", ["φέρει ἀνήρ ξίφος", "φέρει ἀνήρ δόρυ"]),
        ("VERB >subject * & >object δόρυ", ["φέρει ἀνήρ δόρυ"]),
        ("VERB >object * >object *", ["φέρει ξίφος δόρυ"]),
        ("VERB >object (NOUN >adjective ADJ)", ["φέρει δῶρον καλὸν"]), ("VERB >object (ADJ NOUN)", ["φέρει καλὸν δῶρον"]),
        ("ADJ NOUN <object VERB", ["καλὸν δῶρον φέρει"]),
        ("VERB >object * !>subject *", ["φέρει δῶρον", "φέρει ὕδωρ"]), ("VERB !>object (* !>adjective *)", ["φέρει", "λέγει"]),
        ("λέγω >> NOUN", ["λέγει γυνή", "λέγει ὕδωρ"]), ("λέγω >>object *", ["λέγει ὕδωρ"]), ("λέγω 2,2>> *", ["λέγει ὕδωρ"]),
        ("ὕδωρ <<object *", ["ὕδωρ λέγει", "ὕδωρ φέρει"]),
        ("VERB >--object *", ["φέρει δῶρον", "φέρει ὕδωρ"]), ("VERB >-object *", ["φέρει ὕδωρ"]), ("* <--object *", ["ξίφος φέρει", "δόρυ φέρει"]),
        ("δόρυ <>coordination *", ["δόρυ ξίφος"]), ("* <>coordination *", ["ξίφος δόρυ"]), ("δόρυ >coordination *", []),
        ("ἀνήρ .. δόρυ", ["ἀνήρ δόρυ"]), ("ἀνήρ ..3 δόρυ", []), ("δόρυ --4 ἀνήρ", ["δόρυ ἀνήρ"]), ("ἀνήρ ~1 ADJ", ["ἀνήρ ἀγαθός"]),
        ("δῶρον $+ *", ["δῶρον παιδὶ"]), ("παῖς $-- *", ["παιδὶ δῶρον"]),
        ("VERB >object o:* >argument (* -- =o)", ["φέρει δῶρον παιδὶ"]), ("VERB >object o:* >argument (* .. =o)", []),
        ("* >OBJ_CO *", ["καί ξίφος", "καί δόρυ"]), ("VERB >AuxP (* >OBJ *)", ["φέρει εἰς πόλιν"]), ("* >pnom *", ["_ ἀγαθός"]),
        ("λέγω >@ *", ["λέγει γυνή", "λέγει ὅτι"]), ("label=OBJ_*", ["ξίφος", "δόρυ"]),
        ("as=dative", ["παιδὶ"]), ("as=εἰς", ["πόλιν"]), ('VERB&frame="dative, accusative" > as=dative', ["φέρει παιδὶ"]),
    ],
)  # fmt: skip
def test_operators(greek, pattern, words):
    assert found(greek, pattern) == words


def test_a_search_takes_a_subcorpus_and_counts_with_rates(greek):
    assert found(greek, "φέρω >object *", author="Polybius") == ["φέρει ὕδωρ"]
    assert found(greek.select(author="Polybius"), "δόρυ") == []
    matches = search(greek, "φέρω >object thing:*")
    assert matches.counts("author").to_numpy().tolist() == [
        ["Herodotus", 3, 11, pytest.approx(30_000 / 11)],
        ["Polybius", 1, 7, pytest.approx(10_000 / 7)],
    ]
    assert matches.counts("thing.case")[["thing.Case", "count", "words"]].to_numpy().tolist() == [["Acc", 4, 18]]
    assert matches.counts(["author", "2.lemma"])["2.lemma"].tolist() == ["ξίφος", "δόρυ", "δῶρον", "ὕδωρ"]
    assert search(greek, "δόρυ").counts("author")["count"].tolist() == [1, 0]
    assert (len(matches), matches.sentences) == (4, 3)
    assert matches.passages(1)[0].text("*{}*") == "ἀνήρ *φέρει* *ξίφος* καί *δόρυ* εἰς πόλιν"
    with pytest.raises(LemmaspaceError, match="no word 3"):
        matches.counts("3.lemma")


def test_centuries_run_from_the_year_1_to_100(parsed, tmp_path):
    (tmp_path / "dates.csv").write_text("file,date\n00.xml,101\n01.xml,100\n02.xml,-401\n03.xml,-400\n")
    corpus = parsed(
        *(agdt(f"{word}/n/0/PRED") for word in ("ναῦς", "δόρυ", "ὕδωρ", "πῦρ", "γῆ")), metadata=["dates.csv"]
    )
    centuries = search(corpus, "NOUN").counts("century")["century"].tolist()
    assert centuries == ["5th c. BCE", "4th c. BCE", "1st c. CE", "2nd c. CE", "unknown"]


def test_the_command_takes_the_keys_of_a_subcorpus_in_three_ways(greek):
    for keys in (["--author", "Polybius"], ["--set", "author!=Herodotus"], ["author=polybius"]):
        result = run("search", "φέρω >object *", "--corpus", greek.path, *keys)
        assert result.stdout == "γυνή λέγει ὅτι *ὕδωρ* *φέρει*  (Polybius, Histories 1)\n"
    rows = json.loads(run("search", "φέρω >object *", "--corpus", greek.path, "--by", "author", "--json").stdout)
    assert [(row["author"], row["count"]) for row in rows] == [("Herodotus", 3), ("Polybius", 1)]
    assert "adjacent" in run("search", "φέρω > *", "--min-score", 1, "--corpus", greek.path, fails=True).stderr


@pytest.mark.parametrize("pattern", ["* ~ * ~ * ~ * ~ *", "* >> * >> * >> *", "* !~ (* ~ (* ~ *))"])
def test_a_pattern_that_would_run_away_is_stopped(parsed, pattern):
    corpus = parsed(conllu(" ".join(f"w/NOUN/{head}/nmod" for head in range(600))), language="en")
    with pytest.raises(LemmaspaceError, match="too many combinations"):
        search(corpus, pattern)


@pytest.fixture(scope="module")
def exercises(tmp_path_factory):
    return parse(SAMPLE / "treebanks", tmp_path_factory.mktemp("exercises") / "corpus")


def test_relations_are_those_of_the_triples(exercises):
    triples = exercises.triples()
    assert len(search(exercises, "* > *")) == len(search(exercises, "* <> *")) == len(triples)
    for relation, rows in triples.groupby("relation"):
        assert len(search(exercises, f"* <{relation} *")) == len(rows)


@pytest.fixture(scope="module")
def trees(exercises, tmp_path_factory):
    """Some of the sample's sentences as CoNLL-U, read by us and by udapi."""
    from udapi.core.document import Document

    tokens = exercises.tokens().query("sentence % 30 == 0").astype({"form": str, "pos": str, "relation": str})
    path = tmp_path_factory.mktemp("trees") / "trees.conllu"
    sentences = (
        " ".join(f"w/{row.pos}/{row.head}/{row.relation.lower()}" for row in rows.itertuples())
        for _, rows in tokens.groupby("sentence")
    )
    path.write_text(conllu(*sentences))
    corpus = parse(path, path.with_name("corpus"), language="en", keep_duplicates=True)
    return corpus, [tree.descendants for tree in Document(str(path)).trees]


OPERATORS = {
    ">@": lambda a, b: b.parent is a,
    "<@": lambda a, b: a.parent is b,
    ">atr": lambda a, b: b.parent is a and b.deprel == "atr",
    "<>obj": lambda a, b: (b.parent is a and b.deprel == "obj") or (a.parent is b and a.deprel == "obj"),
    ">>@": lambda a, b: b.is_descendant_of(a),
    ">>atr": lambda a, b: b.is_descendant_of(a) and b.deprel == "atr",
    "<<atr": lambda a, b: a.is_descendant_of(b) and a.deprel == "atr",
    "2,2<<@": lambda a, b: a.parent.parent is b,
    ">++@": lambda a, b: b.parent is a and a.precedes(b),
    "<++@": lambda a, b: a.parent is b and a.precedes(b),
    "<-@": lambda a, b: a.parent is b and a.prev_node is b,
    ".": lambda a, b: a.next_node is b,
    "-": lambda a, b: a.prev_node is b,
    "..": lambda a, b: a.precedes(b),
    "--2": lambda a, b: 0 < a.ord - b.ord <= 2,
    "~2": lambda a, b: 0 < abs(a.ord - b.ord) <= 2,
}
WORDS = {
    "*": lambda node: True,
    "!NOUN": lambda node: node.upos != "NOUN",
    "NOUN|ADJ": lambda node: node.upos in ("NOUN", "ADJ"),
}
WORDS |= {tag: lambda node, tag=tag: node.upos == tag for tag in ("VERB", "NOUN", "DET")}
words, operators = st.sampled_from(list(WORDS)), st.sampled_from(list(OPERATORS))


@given(words, operators, words, operators, words, st.booleans(), st.booleans())
def test_random_patterns_agree_with_udapi(trees, first, to_second, second, to_third, third, nested, negated):
    corpus, sentences = trees
    tail = f"{second} {'!' if negated else ''}{to_third} {third}"
    pattern = f"{first} {to_second} " + (f"({tail})" if nested else tail)
    expected, start = set(), 0
    for nodes in sentences:
        for a, b in product(filter(WORDS[first], nodes), filter(WORDS[second], nodes)):
            if OPERATORS[to_second](a, b):
                thirds = [c for c in filter(WORDS[third], nodes) if OPERATORS[to_third](b if nested else a, c)]
                matches = [(a, b, c) for c in thirds if c not in (a, b)] if not negated else [] if thirds else [(a, b)]
                expected |= {frozenset(start + node.ord - 1 for node in match) for match in matches}
        start += len(nodes)
    rows = search(corpus, pattern).rows.tolist()
    assert len(rows) == len(expected)
    assert set(map(frozenset, rows)) == expected


def test_text_without_trees_is_left_out_of_tree_patterns_and_their_rates(parsed):
    plain = conllu("sleep/VERB/_/_ well/ADV/_/_ now/ADV/_/_")
    corpus = parsed(conllu("run/VERB/0/root fast/ADV/1/advmod"), plain, language="en")
    for pattern in ("VERB !>object *", "VERB&frame=none"):
        matches = search(corpus, pattern)
        assert matches.counts("lemma").to_numpy().tolist() == [["run", 1, 2, 5000]]
        assert matches.notes == ["Left out because they have no trees: 3 of 5 words."]
    assert search(corpus, "VERB").counts("frame")["frame"].tolist() == ["none", "no tree"]
    with pytest.raises(LemmaspaceError, match="needs trees"):
        search(parsed(plain, language="en"), "VERB > *")
