"""The real treebanks, as read. These skip where there is no mirror of them."""

import pytest
from builders import needs_mirror

from lemmaspace.treebanks import Corpus, parse
from lemmaspace.treebanks.schemes.links import HEYLEN_RELATIONS

pytestmark = needs_mirror


EXAMPLES = {
    ("appian-bc-1-11-14-bu1.xml", "154"): "ἀπαντάω subject Σερτώριος; ἀπαντάω subject Περπέννας; Σερτώριος coordination Περπέννας; ἀπαντάω complement ἀπό Λυσιτανία",
    ("athen12-10-19-2019.xml", "73"): "συνουσιάζω adverbial κατά ἑταιρεία; συνουσιάζω adverbial κατά συγγένεια; ἑταιρεία coordination συγγένεια",
    ("tlg0007.tlg004.perseus-grc1.tb.xml", "369"): "προσορίζω object χρόνος; προσορίζω object ἡμέρα; χρόνος apposition ἡμέρα; χρόνος adjective ὀλίγος",
    ("genesis1.xml", "153"): "λέγω subject Καιν; λέγω complement πρός Αβελ; Αβελ apposition ἀδελφός",
    ("chron.xml", "121084"): "ἀπέρχομαι adverbial μετά εἰρήνη; ἀπέρχομαι adverbial μετά ἀγάπη; εἰρήνη coordination ἀγάπη; ἀπέρχομαι complement εἰς Σοφία; Σοφία adjective ἅγιος",
    ("chron.xml", "89622"): "ἐξέρχομαι subject δεσπότης; δεσπότης apposition Θωμᾶς; ἐξέρχομαι adverbial κατά ἡμέρα",
    ("grc_proiel-ud-dev.conllu", "22192"): "ἀποστέλλω subject ὑμεῖς; ἀποστέλλω adverbial πρός Ἰωάννης; ἀποστέλλω coordination μαρτυρέω",
    ("grc_perseus-ud-dev.conllu", "tlg0007.tlg015.perseus-grc1.tb.xml@251"): "κατηγορέω subject πολύς; κατηγορέω object οὗτος; κατηγορέω adverbial πρός Ἄγις",
}  # fmt: skip


def test_counts(greek):
    counts = Corpus.load(greek / "data/greek/corpus").counts
    assert (counts["files"], counts["sentences"], counts["tokens"]) == (787, 68_013, 1_283_763)
    assert counts["duplicate_tokens"] == pytest.approx(245_000, rel=0.02)


@pytest.mark.parametrize(("name", "sentence"), EXAMPLES)
def test_example_sentences(greek, name, sentence):
    table = parse(next((greek / "data/sources").rglob(name)), "corpus").triples()
    table = table[(table["sentence_id"] == sentence) & table["relation"].isin(HEYLEN_RELATIONS)]
    assert {
        " ".join(filter(None, row)) for row in table[["head", "relation", "preposition", "dependent"]].to_numpy()
    } == set(EXAMPLES[name, sentence].split("; "))
