"""The real treebanks, as read. These skip where there is no mirror of them."""

import re
import tarfile
from pathlib import Path

import pytest
from builders import MIRROR, needs_mirror
from lxml import etree

from lemmaspace.treebanks import Corpus, parse
from lemmaspace.treebanks.readers import read_treebank
from lemmaspace.treebanks.readers.tei import read_tei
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


def unpacked(source, pattern):
    """Each matching file of an archive in turn."""
    with tarfile.open(MIRROR / f"{source}.tar.xz") as archive:
        for member in archive:
            if member.isfile() and re.search(pattern, member.name):
                path = Path(Path(member.name).name)
                path.write_bytes(archive.extractfile(member).read())
                yield path


@pytest.mark.parametrize("source", ["perseus-latin", "pedalion"])
def test_tokens_equal_lxmls_and_passages_are_plain(source):
    files = list(unpacked(source, r"/(texts|xml)/.*\.xml$"))
    assert files
    for path in files:
        chunks = list(read_treebank(path))
        words = etree.parse(path).findall(".//word")
        for column, attribute in {"form": "form", "lemma": "lemma", "tag": "postag", "head": "head"}.items():
            read = [value for chunk in chunks for value in chunk.tokens[column].to_pylist()]
            assert read == [word.get(attribute) for word in words]
        passages = " ".join(sentence.passage for chunk in chunks for sentence in chunk.sentences)
        assert not re.search(r"\d{7}|\d,\d|urn|entire", passages)


def test_lasla_and_perseus_know_a_work_by_one_number():
    lasla = parse(next(unpacked("lasla", "CaesBG2")), "lasla")
    perseus = parse(next(unpacked("perseus-latin", "phi0448")), "perseus")
    assert lasla.language == perseus.language == "lat"
    assert set(lasla.documents["work"]) == set(perseus.documents["work"]) == {"phi0448.phi001"}
    assert not lasla.documents["has_trees"].any() and "missing head" not in lasla.counts["notes"]
    assert lasla.whole().sentences["passage"][0] == "2.1.1"


def test_editions_are_cited_greek_text():
    editions = [edition for path in unpacked("tei", r"\.xml$") for edition in read_tei(path)]
    assert len(editions) == 42
    for edition in editions:
        words = edition.text.split()
        assert edition.document.work and edition.document.title and edition.document.language == "grc"
        assert sum(bool(re.search("[A-Za-z]", word)) for word in words) < 20 + len(words) / 1000
        assert all(stretch.passage for stretch in edition.stretches[1:])
