import pyarrow as pa
import pytest

from lemmaspace.treebanks.building.joining import find_joins
from lemmaspace.treebanks.languages.greek.accents import could_be_form_of, is_possible
from lemmaspace.treebanks.languages.greek.compounds import as_one_word

COLUMNS = pa.schema({"lemma": "string", "form": "string", "pos": "string", "source": "string", "frequency": "int64"})
A_NAME = "Κῦρος PROPN Κῦρος:9 Κύρου:5"


def joins(*usages, language="grc", headwords=""):
    """A usage is a lemma, its part of speech with `@source` if that matters, and its forms with their counts."""
    rows = []
    for usage in usages:
        lemma, tag, *forms = usage.split()
        pos, _, source = tag.partition("@")
        for form, count in (each.split(":") for each in forms):
            rows.append({"lemma": lemma, "form": form, "pos": pos, "source": source, "frequency": int(count)})
    found = find_joins(pa.Table.from_pylist(rows, COLUMNS), language, set(headwords.split()))
    assert found == find_joins(pa.Table.from_pylist(rows[::-1], COLUMNS), language, set(headwords.split()))
    assert all(join.reason for join in found)
    return {join.spelling: join.lemma for join in found}


@pytest.mark.parametrize(
    ("variant", "word"),
    [
        ("ἀποθνήσκω VERB ἀπέθανε:25", "ἀποθνῄσκω VERB ἀποθανεῖν:13"),
        ("κηρύττω VERB κηρύττει:2", "κηρύσσω VERB ἐκήρυξε:1"),
        ("ξυμμαχία NOUN ξυμμαχίαν:1", "συμμαχία NOUN συμμαχίας:1"),
        ("ποτέ ADV ποτε:50", "ποτε ADV ποτε:5"),
        ("ῥητωρ NOUN ῥήτορσι:9", "ῥήτωρ NOUN ῥήτωρ:2"),
        ("ζέυς NOUN Δί’:3", "Ζεύς PROPN Ζεύς:90 Δί’:1"),
        ("σπάρτη NOUN Σπάρτης:4", "Σπάρτη PROPN Σπάρτην:2"),
        ("Ἀθήναιος PROPN Ἀθηναίων:23 Ἀθηναίους:9", "Ἀθηναῖος PROPN Ἀθηναῖοι:10 Ἀθηναίων:4 Ἀθηναίους:2"),
        ("ὁμοῖος ADJ ὅμοια:3 ὁμοίως:2", "ὅμοιος ADJ ὅμοιος:4 ὁμοίως:5"),
        ("ἔρημος ADJ@one ἐρήμου:3 ἔρημον:1", "ἐρῆμος ADJ@other ἐρήμου:5 ἐρῆμον:2"),
        ("Ἰβηρίη PROPN Ἰβηρίας:4", "Ἰβηρία PROPN Ἰβηρίας:5 Ἰβηρία:1"),
        ("Ἡρακλέης PROPN Ἡρακλέους:4", "Ἡρακλῆς PROPN Ἡρακλέους:5 Ἡρακλῆς:1"),
        ("θεάω VERB θεᾶσθαι:3", "θεάομαι VERB θεᾶσθαι:4 θεῶμαι:2"),
        ("σύν-λέγω VERB συνέλεξε:9", "συλλέγω VERB συλλέγει:1"),
        ("ἐπί-ἐπικουρέω VERB ἐπικουρεῖν:2", "ἐπικουρέω VERB ἐπικουρεῖ:1"),
    ],
)
def test_joined_with_or_without_a_dictionary(variant, word):
    spelling, lemma = variant.split()[0], word.split()[0]
    assert joins(variant, word, A_NAME) == joins(variant, word, A_NAME, headwords=lemma) == {spelling: lemma}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ῥώμη PROPN Ῥώμης:9", "ῥώμη NOUN ῥώμης:4 Ῥώμης:2"),
        ("Ῥώμη PROPN Ῥώμη:9", "ῥώμη NOUN Ῥώμη:1"),  # It may begin a sentence.
        ("Ῥώμη PROPN@uncial ῥώμης:9", "ῥώμη NOUN@uncial ῥώμης:4"),
        ("εἰμί VERB@one εἶ:9 ἐστί:9", "εἶμι VERB@other εἶ:9"),
        ("τις PRON τινος:20 τίς:9", "τίς PRON τίς:20"),
        ("εἰς ADP εἰς:90", "εἷς NUM ἕνα:20 ἑνός:9 εἰς:1"),
        ("ἤ CCONJ ἤ:90 ἡ:3", "ἡ DET ἡ:1"),
        ("ὄρος NOUN ὄρους:9", "ὅρος NOUN ὅρους:9"),
        ("νόμος NOUN νόμος:20 νόμου:9", "νομός NOUN νομοῦ:9 νόμου:2"),
        ("στενός ADJ στενά:9 στενοῦ:9", "στένος NOUN στένει:2"),
        ("Ἀθηναῖος PROPN Ἀθηναῖοι:30 Ἀθηναίου:9", "Ἀθήναιος PROPN Ἀθήναιος:2 Ἀθηναίου:9"),
        ("βασιλεία NOUN βασιλεία:9 βασιλείας:9", "βασίλεια NOUN βασιλείας:2"),
        ("πυρρός ADJ πυρρόν:4", "πυρσός NOUN πυρσόν:4"),
        ("ἰδία NOUN ἰδίαν:4", "ἰδίᾳ ADV ἰδίᾳ:4"),
        ("δέω VERB δεῖται:100 ἔδησε:300", "δέομαι VERB δεῖται:100"),
        ("δαίς NOUN δαῖτα:4", "δαΐς NOUN δαΐδας:4"),
        ("Βάττος PROPN Βάττου:4", "Βάσσος PROPN Βάσσου:4"),
        ("ε̅ι̅ NUM ε̅ι̅:4", "εἶ NOUN εἶ:4"),
        ("μέλλω VERB μέλλει:9", "μέλω VERB μέλει:9"),
    ],
)
def test_different_words_stay_apart(one, other):
    both = f"{one.split()[0]} {other.split()[0]}"
    assert joins(one, other, A_NAME) == joins(one, other, A_NAME, headwords=both) == {}


def test_a_dictionary_settles_what_the_corpus_leaves_in_doubt():
    usages = "βούκολος NOUN βουκόλου:2", "βουκόλος NOUN βουκόλου:1"
    assert joins(*usages) == {}
    assert joins(*usages, headwords="βουκόλος") == {"βούκολος": "βουκόλος"}


def test_an_impossible_spelling_of_either_of_two_words_needs_forms_to_choose():
    words = "νόμος NOUN νόμου:9", "νομός NOUN νομοῦ:9"
    assert joins(*words, "νομος NOUN νομος:1") == {}
    assert joins(*words, "νομος NOUN νομοῦ:1") == {"νομος": "νομός"}


def test_a_compound_follows_its_word_and_needs_no_twin():
    found = joins("ἀπό-θνήσκω VERB ἀπέθανε:1", "ἀποθνῄσκω VERB ἀπέθανε:1", "σύν-ψεύδω VERB συμψεύδεται:1")
    assert found == {"ἀπό-θνήσκω": "ἀποθνῄσκω", "σύν-ψεύδω": "συμψεύδω"}


def test_latin():
    same = ["adfero VERB adfert:5", "affero VERB attulit:2", "inmitis ADJ inmitem:1", "immitis ADJ immite:1"]
    same += ["arena NOUN harenam:3", "harena NOUN harenam:4"]
    apart = ["adsum VERB adest:9", "assum NOUN assa:1", "ora NOUN oram:9", "hora NOUN horam:9"]
    apart += ["amo VERB amor:3 amat:9", "amor NOUN amor:3", "Gallus PROPN Galli:9", "gallus NOUN galli:3"]
    assert joins(*same, *apart, language="lat") == {"adfero": "affero", "inmitis": "immitis", "arena": "harena"}


def test_other_languages_and_empty_corpora_have_no_joins():
    assert joins("e-mail NOUN email:5", "email NOUN email:5", "Email NOUN email:5", language="eng") == {}
    assert joins() == {}


@pytest.mark.parametrize(
    ("parts", "word"),
    [
        ("ἀπό-ἄγω", "ἀπάγω"), ("κατά-ἕζομαι", "καθέζομαι"), ("ἐκ-οἰκίζω", "ἐξοικίζω"), ("ἐν-χειρέω", "ἐγχειρέω"),
        ("σύν-σκέπτομαι", "συσκέπτομαι"), ("σύν-σιτέω", "συσσιτέω"), ("σύν-ῥέω", "συρρέω"), ("ἀπό-ῥίπτω", "ἀπορρίπτω"),
        ("πρό-ὑπάρχω", "προϋπάρχω"), ("πρόσ-ἔχω", "προσέχω"), ("περί-εἶμι", "περίειμι"), ("σύν-φημί", "σύμφημι"),
        ("ἐν-εἰμί", "ἔνειμι"), ("σύν,ἐν-κλείω", "συνεγκλείω"), ("-τε", "τε"),
    ],
)  # fmt: skip
def test_compounds_are_assimilated(parts, word):
    assert as_one_word(parts)[0] == word


def test_only_prepositions_are_attached():
    assert as_one_word("καλός-κἀγαθός") == as_one_word("-") == as_one_word("ἀπό-1") == []


def test_the_laws_of_accent():
    assert all(map(is_possible, ["ἄνθρωπος", "πόλεως", "δῶρον", "ὥστε", "Ζεύς", "τις", "οὐ", "ᾅδης", "πάϊς", "ῥώμη"]))
    assert not any(map(is_possible, ["ζέυς", "λογος", "Αθῆναι", "ἄνθρώπος", "δώρον", "Σκίπιων", "ρώμη", "είμί"]))


def test_accents_of_forms():
    assert could_be_form_of("Ἀθηναίων", "Ἀθήναιος") and could_be_form_of("Ἀθηναίων", "Ἀθηναῖος")
    assert not could_be_form_of("Ἀθηναῖοι", "Ἀθήναιος") and not could_be_form_of("Ἀθήναιον", "Ἀθηναῖος")
    assert could_be_form_of("νομοῦ", "νομός") and not could_be_form_of("νομοῦ", "νόμος")


def test_a_stray_third_spelling_keeps_no_two_apart():
    usages = "ρομφαία NOUN ρομφαίᾳ:90", "ῥομφαία NOUN ῥομφαίαν:80", "ῥομφαιά NOUN ῥομφαιάς:1"
    assert joins(*usages)["ρομφαία"] == "ῥομφαία"


def test_an_impossible_headword_gives_way_to_its_right_spelling():
    assert joins("ἀίσσω VERB ἤιξε:8", "ἀΐσσω VERB ἀΐξας:5", headwords="ἀίσσω ἀΐσσω") == {"ἀίσσω": "ἀΐσσω"}
