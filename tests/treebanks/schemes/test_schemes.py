import tracemalloc

import pytest
from builders import agdt, conllu, proiel

from lemmaspace.treebanks.schemes.links import HEYLEN_RELATIONS, LIST_REACH
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.schemes.tenses import with_tense_name


def links(corpus):
    table = corpus.triples()
    rows = table[table["relation"].isin(HEYLEN_RELATIONS)][["head", "relation", "preposition", "dependent"]]
    return {" ".join(filter(None, row)) for row in rows.to_numpy()}


def conll(*tokens):
    """Each token is `lemma tag fine-tag features head label`."""
    rows = ([str(at), token.split()[0], *token.split(), "_", "_"] for at, token in enumerate(tokens, start=1))
    return "# sent_id = 1\n" + "".join("\t".join(row) + "\n" for row in rows) + "\n"


@pytest.mark.parametrize(
    "sentence",
    [
        "goat/NOUN/2/nsubj eat/VERB/0/root hay/NOUN/2/obj of/ADP/5/case hill/NOUN/3/nmod in/ADP/7/case barn/NOUN/2/obl and/CCONJ/10/cc on/ADP/10/case field/NOUN/7/conj",
        "goat/NOUN/2/nsubjpass eat/VERB/0/root hay/NOUN/2/dobj of/ADP/5/case hill/NOUN/3/nmod in/ADP/7/case barn/NOUN/2/nmod and/CONJ/7/cc on/ADP/10/case field/NOUN/7/conj",
        "goat/NOUN/2/nsubj eat/VERB/0/ROOT hay/NOUN/2/dobj of/ADP/3/prep hill/NOUN/4/pobj in/ADP/2/prep barn/NOUN/6/pobj and/CCONJ/6/cc on/ADP/6/conj field/NOUN/9/pobj",
        "goat/NOUN/11/sb eat/VERB/11/oc hay/NOUN/2/oa of/ADP/3/mnr hill/NOUN/4/nk in/ADP/2/mo barn/NOUN/6/nk and/CCONJ/6/cd on/ADP/8/cj field/NOUN/9/nk will/AUX/0/ROOT",
    ],
    ids=["UD 2", "UD 1", "spaCy English", "spaCy German"],
)  # fmt: skip
def test_parsers_labels_give_the_same_links(parsed, sentence):
    assert links(parsed(conllu(sentence), strict=True)) == {
        "eat subject goat",
        "eat object hay",
        "hay postmodifier of hill",
        "eat adverbial in barn",
        "eat adverbial on field",
        "barn coordination field",
    }


@pytest.mark.parametrize(
    "text",
    [
        conll("ἄγω V V- PERS3|TENSa|MOODi 0 pred", "αἴξ N Nb NUMBp|CASEa 1 obj", "εἰς R R- INFLn 1 obl", "ἀγρός N Nb CASEa 3 obl"),
        conll("ἄγω v v3saia--- _ 0 PRED", "αἴξ n n-p---fa- _ 1 OBJ", "εἰς r r-------- _ 1 AuxP", "ἀγρός n n-s---ma- _ 3 OBJ"),
        conll("ἄγω v v v|3|s|a|i|a|-|-|- 0 PRED", "αἴξ n n n|-|p|-|-|-|f|a|- 1 OBJ", "εἰς r r _ 1 AuxP", "ἀγρός n n _ 3 OBJ"),
        conll("ἄγω VERB _ Tense=Past 0 PRED", "αἴξ NOUN _ Case=acc 1 OBJ", "εἰς ADP _ _ 1 AuxP", "ἀγρός NOUN _ _ 3 OBJ"),
    ],
    ids=["PROIEL", "AGDT", "AGDT with split tags", "AGDT with universal tags"],
)  # fmt: skip
def test_older_schemes_in_conll(parsed, text):
    corpus = parsed(text, strict=True)
    assert corpus.tokens()["pos"].tolist() == ["VERB", "NOUN", "ADP", "NOUN"]
    assert feature(corpus.tokens()["features"][0], "TraditionalTense") == "Aorist"
    assert links(corpus) == {"ἄγω object αἴξ", "ἄγω complement εἰς ἀγρός"}


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        (agdt("ἄγω/v/0/PRED παῖς/q/1/SBJ αἴξ/n/1/THING"), "q--------"),
        (agdt("ἄγω/v/0/PRED παῖς/n:q/1/SBJ αἴξ/n/1/THING"), "n------q-"),
        (proiel("ἄγω/V-/0/pred παῖς/Nq/1/sub αἴξ/Nb/1/THING"), "Nq ---------i"),
        (conllu("ἄγω/VERB/0/root παῖς/NN/1/nsubj αἴξ/NOUN/1/THING"), "NN"),
    ],
    ids=range(4),
)
def test_unknown_tags_and_labels_are_listed(parsed, text, tag):
    notes = parsed(text).notes()
    assert dict(zip(notes["reason"], notes["value"], strict=True)) == {"unknown tag": tag, "unknown relation": "THING"}


def test_lemma_and_tag_are_kept_as_written(parsed):
    tokens = parsed(agdt("λέγει=λέγω3/v/0/PRED")).tokens()
    assert tokens[["lemma", "source_lemma", "source_tag"]].to_numpy().tolist() == [["λέγω", "λέγω3", "v--------"]]


@pytest.mark.parametrize(
    ("language", "fine_tag", "features", "name"),
    [
        ("grc", "v3siia---", "Aspect=Imp|Tense=Past", "Imperfect"),
        ("grc", "v3saia---", "Aspect=Perf|Tense=Past", "Aorist"),
        ("grc", "v3sria---", "Aspect=Perf|Tense=Past", "Perfect"),
        ("grc", "V-", "Aspect=Perf|Tense=Past", "Aorist,Perfect"),
        ("lat", "B1", "Aspect=Perf|Tense=Past", "Perfect"),
        ("lat", "B1", "Aspect=Imp|VerbForm=Inf", "Present"),
        ("lat", "B1", "Aspect=Prosp|VerbForm=Part|Voice=Act", "Future"),
        ("lat", "B1", "Aspect=Prosp|VerbForm=Part|Voice=Pass", ""),
        ("eng", "VBD", "Tense=Past", ""),
    ],
)
def test_tenses_of_ud_are_named(parsed, language, fine_tag, features, name):
    tokens = parsed(f"# language = {language}\n" + conll(f"ἄγω VERB {fine_tag} {features} 0 root")).tokens()
    assert feature(tokens["features"][0], "TraditionalTense") == name


def test_every_tense_has_its_own_name_which_older_features_give_back(parsed):
    text = agdt(" ".join(["ἄγω/v/0/PRED"] * 7))
    for letter in "piarlft":
        text = text.replace("v--------", f"v3s{letter}ia---", 1)
    features = parsed(text).tokens()["features"].tolist()
    names = [feature(each, "TraditionalTense") for each in features]
    assert names == ["Present", "Imperfect", "Aorist", "Perfect", "Pluperfect", "Future", "FuturePerfect"]
    older = [each.replace(f"|TraditionalTense={name}", "") for each, name in zip(features, names, strict=True)]
    assert [with_tense_name(each, "grc") for each in older] == features


@pytest.mark.parametrize(
    "text",
    [
        agdt("Caesar1/n:n/2/SBJ ago1/v/0/PRED capra1/n:a/5/OBJ_CO ovis1/n:a/5/OBJ_CO -que=-que1/c/2/COORD ferrum/n:b/2/OBJ", language="la"),
        proiel("Caesar/Ne:n/2/sub ago/V-/0/pred capra/Nb:a/5/obj ovis/Nb:a/5/obj que/C-/2/obj ferrum/Nb:b/2/obl", language="lat"),
        "# language = la\n" + conllu("caesar/PROPN/2/nsubj ago/VERB/0/root capra/NOUN:Acc/2/obj ouis/NOUN:Acc/3/conj que/CCONJ/4/cc ferrum/NOUN:Abl/2/obj"),
    ],
    ids=["AGDT", "PROIEL", "UD"],
)  # fmt: skip
def test_latin_reads_alike_in_every_scheme(parsed, text):
    corpus = parsed(text, strict=True)
    assert corpus.tokens()["pos"].tolist() == ["PROPN", "VERB", "NOUN", "NOUN", "CCONJ", "NOUN"]
    assert corpus.tokens()["lemma"][4] == "que"
    assert {link.replace("ovis", "ouis") for link in links(corpus)} == {
        "ago subject Caesar",
        "ago object capra",
        "ago object ouis",
        "capra coordination ouis",
    }


def test_nested_coordinations_take_memory_in_proportion(parsed):
    depth = 3000
    comb = " ".join(f"καί/c/{max(2 * at - 1, 0)}/COORD πῦρ/n/{2 * at + 1}/SBJ_CO" for at in range(depth))
    parsed(agdt("πῦρ/n/0/SBJ"))
    tracemalloc.start()
    corpus = parsed(agdt(comb))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40 << 20
    assert len(corpus.triples()) == pytest.approx(depth * LIST_REACH, rel=0.05)
