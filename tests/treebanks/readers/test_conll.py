from pathlib import Path

import pytest
from builders import conllu

from lemmaspace.treebanks import LemmaspaceError, parse
from lemmaspace.treebanks.readers import conllu as conllu_reader
from lemmaspace.treebanks.readers import read_treebank

GOAT = "the/DET/2/det goat/NOUN/3/nsubj eat/VERB/0/root hay/NOUN/3/obj"
TWO = conllu(GOAT, "sleep/VERB/0/root", "kid/NOUN/2/nsubj play/VERB/0/root")
STANDARD = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC"


def corpus_of(text, name="a.conllu", **options):
    Path(name).write_text(text, encoding="utf-8")
    return parse(name, "corpus", **options)


def tokens_of(text, columns=("sentence", "form", "lemma", "pos", "head", "relation")):
    return corpus_of(text).tokens()[list(columns)].astype(str).to_numpy().tolist()


def sentences_of(text, name="a.conllu"):
    Path(name).write_text(text, encoding="utf-8")
    return [sentence for chunk in read_treebank(Path(name)) for sentence in chunk.sentences]


def with_columns(text, names, undeclared=""):
    lines = [f"# global.columns = {names}"]
    for line in text.splitlines():
        cells = dict(zip(STANDARD.split(), line.split("\t"), strict=False))
        lines.append("\t".join(cells.get(name, "*") for name in names.split()) + undeclared if "\t" in line else line)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("names", "undeclared"),
    [
        (f"{STANDARD} PARSEME:MWE", ""),
        (f"{STANDARD} LILA:LINE", "\tlemma:1\turi"),
        ("ID LEMMA FORM XPOS UPOS FEATS DEPREL HEAD DEPS MISC", ""),
        ("FORM MY:NOTE DEPREL HEAD UPOS LEMMA", ""),
    ],
)
def test_declared_columns_are_followed(names, undeclared):
    text = TWO.replace("\tgoat\tgoat", "\tgoats\tgoat")
    assert tokens_of(with_columns(text, names, undeclared)) == tokens_of(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_columns(TWO, "ID FORM LEMMA", "\textra"), "line 3: expected 3"),
        (with_columns(TWO, "ID UPOS"), "FORM or LEMMA"),
        (TWO.replace("\t_\n", "\t_\t*\n"), "line 2: .*global.columns"),
        (TWO.replace("1\tkid", "0\tkid"), "line 11: .*numbered from 1"),
        (TWO + with_columns(TWO, STANDARD.replace("FORM LEMMA", "LEMMA FORM")), "sentence 4: global.columns changes"),
    ],
    ids=range(5),
)
def test_columns_that_could_be_misread_are_refused(text, message):
    with pytest.raises(LemmaspaceError, match=message):
        corpus_of(text)


@pytest.mark.parametrize("names", ["ID FORM LEMMA", "LEMMA", "ID FORM LEMMA UPOS"])
def test_lemmas_alone_have_no_trees_and_no_faults(names):
    corpus = corpus_of(with_columns(TWO, names), strict=True)
    assert corpus.documents[["has_trees", "automatic"]].to_numpy().tolist() == [[False, False]]
    assert len(corpus.lemmas) == 7 and corpus.triples().empty


def test_a_scheme_is_told_by_its_tags_alone():
    assert tokens_of("1\tἄγει\tἄγω\t_\tv3spia---\t_\t_\t_\t_\t_\n", ["pos"]) == [["VERB"]]


def test_a_sentence_without_a_tree_among_others_is_a_fault():
    assert corpus_of(conllu(GOAT, "kid/NOUN/_/_")).counts["notes"] == {"missing head": 1, "missing relation": 1}


@pytest.mark.parametrize("block", [20, 1 << 20])
@pytest.mark.parametrize("comments", [True, False])
def test_a_missing_blank_line_merges_nothing(monkeypatch, block, comments):
    monkeypatch.setattr(conllu_reader, "_BLOCK_CHARACTERS", block)
    whole = TWO.replace("1\tkid", "1-2\tkidplay" + "\t_" * 8 + "\n1\tkid")
    text = "".join(line for line in whole.splitlines(True) if line.strip() and (comments or line[0] != "#"))
    assert tokens_of(text) == tokens_of(TWO)
    assert corpus_of(text).notes()[["sentence_id", "reason"]].to_numpy().tolist() == [
        ["2", "missing blank line"],
        ["3", "missing blank line"],
    ]
    assert corpus_of(whole).counts["notes"] == {}


@pytest.mark.parametrize("block", [20, 1 << 20])
def test_a_word_given_twice_under_one_number_is_read_once(monkeypatch, block):
    monkeypatch.setattr(conllu_reader, "_BLOCK_CHARACTERS", block)
    text = "".join(line * 2 if "hay" in line or "kid" in line else line for line in TWO.splitlines(True))
    assert tokens_of(text) == tokens_of(TWO)
    assert corpus_of(text).counts["notes"] == {"repeated line": 2}


def test_a_repeated_first_number_splits_nothing():
    assert [each.length for each in sentences_of(TWO.replace("3\teat", "1\teat"))] == [4, 1, 2]


def test_comments_describe_their_document_until_the_next():
    first = "# newdoc id = pta0001.pta015\n# author = Nemo\n# title = A = B\n# date = -50..20\n# automatic = true\n"
    text = first + "# passage = 1.2\n" + TWO.replace("# sent_id = 3", "# newdoc id = 1234\n# sent_id = 3")
    one, two, three = sentences_of(text)
    assert one.document == two.document and (one.passage, two.passage) == ("1.2", "")
    assert one.document[:7] == ("pta0001.pta015", "", "Nemo", "A = B", "", -50, 20) and one.document.automatic
    assert three.document[:4] == ("", "1234", "", "") and not three.document.automatic


@pytest.mark.parametrize(
    ("comments", "misc", "cited"),
    [
        ("# sent_id = CicCat2-A-1", "CitationHierarchy=Liber_2,Paragraphus_3,Linea_4", ("phi0474.phi013", "Cicero", "2.3")),
        ("# sent_id = OvFasti6-A-1", "CitationHierarchy=Liber_6,Poema_6,Versus_59", ("phi0959.phi007", "Ovid", "6.59")),
        ("# sent_id = Unknown-A-1", "_", ("", "Nemo", "")),
    ],
)  # fmt: skip
def test_lasla_is_latin_and_names_its_works(comments, misc, cited):
    text = f"# global.columns = ID FORM LEMMA MISC LILA:LINE\n{comments}\n1\tamat\tamo\t{misc}\t1\n"
    (sentence,) = sentences_of(text, "Nemo_DeCapris_Unknown.conllup")
    assert (sentence.document.work, sentence.document.author, sentence.passage) == cited
    assert sentence.document.language == "lat"


@pytest.mark.parametrize(
    ("comment", "work", "passage"),
    [
        ("sent_id = Latin_Tacitus_Ger_prose-12", "phi1351.phi002", "sentence 12"),
        ("source = De officiis, Book 1", "phi0474.phi055", ""),
        ("newdoc id = phi0690.phi003.perseus-lat1.tb.xml", "phi0690.phi003", ""),
        ("sent_id = Mon-1", "", ""),
    ],
)
def test_ud_treebanks_name_their_works(comment, work, passage):
    (sentence,) = sentences_of(f"# {comment}\n1\tamat\tamo\tVERB\t_\t_\t0\troot\t_\t_\n")
    assert (sentence.document.work, sentence.passage) == (work, passage)
    assert bool(sentence.document.author) <= bool(work)


LATIN = """1-2\tCapraque\t_\t_\t_\t_\t_\t_\t_\t{misc}
1\tCapra\tcapra\tNOUN\tA1\tCase=Nom\t4\tnsubj\t_\t_
2\tque\tque\tCCONJ\tO4\t_\t4\tcc\t_\t_
3\therbam\therba\tNOUN\tA1\tCase=Acc\t4\tobj\t_\t{misc}
4\tcarpit\tcarpo\tVERB\tL3\tTense=Pres\t0\t{root}\t_\t{misc}

"""
PARSERS = {
    "Stanza": "# text = Capraque herbam carpit\n# sent_id = 0\n" + LATIN.format(root="root", misc="start_char=0|end_char=8"),
    "UDPipe": "# generator = UDPipe 2\n# udpipe_model = latin-ittb-ud-2.12\n# newdoc\n# newpar\n# sent_id = 1\n"
    + LATIN.format(root="root", misc="SpacesAfter=\\n|TokenRange=0:8"),
    "spaCy": LATIN.format(root="ROOT", misc="SpaceAfter=No"),
}  # fmt: skip


@pytest.mark.parametrize("parser", PARSERS)
def test_a_parsers_output_gives_links(parser):
    corpus = corpus_of(PARSERS[parser], "capra.conllu", language="lat", strict=True)
    assert corpus.triples()[["head", "relation", "dependent"]].to_numpy().tolist() == [
        ["carpo", "subject", "capra"],
        ["carpo", "object", "herba"],
    ]
    assert corpus.documents[["title", "has_trees"]].to_numpy().tolist() == [["capra", True]]
