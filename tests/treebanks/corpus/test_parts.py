"""The index and excerpts, against the plain Parquet tables."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import SAMPLE, agdt, chain, conllu, run

from lemmaspace.treebanks import Corpus, LemmaspaceError, parse
from lemmaspace.treebanks.building import assemble, reading
from lemmaspace.treebanks.corpus import files
from lemmaspace.treebanks.corpus.parts import Part


@pytest.fixture(scope="module")
def in_parts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assemble, "PART_TOKENS", 1)
        patch.setattr(reading, "_BATCH_BYTES", 1)
        patch.setattr(reading, "available_cores", lambda: 1)
        corpus = parse(SAMPLE / "treebanks", tmp_path_factory.mktemp("parts") / "corpus")
    assert len(corpus.part_names) > 2
    return corpus


@pytest.mark.parametrize("every", [1, 2])
def test_the_index_holds_what_the_tables_hold(in_parts, every):
    corpus = in_parts if every == 1 else in_parts.restrict(in_parts.documents.index % every == 0)
    mapped, decoded = corpus.whole(), Part(corpus, corpus.part_names)
    tokens = pd.read_parquet(corpus.path / "tokens")
    tokens = tokens[tokens["sentence"].isin(decoded.sentences["sentence"])]
    for name in tokens.select_dtypes("category"):
        assert mapped.column(name).strings().tolist() == tokens[name].astype(object).fillna("").tolist()
    for name in ("starts", "sentence", "document", "parent", "lemma", "written"):
        assert np.array_equal(getattr(mapped, name), getattr(decoded, name))
    for own, other in zip(mapped.links, decoded.links, strict=True):
        assert np.array_equal(*(each if isinstance(each, np.ndarray) else each.strings() for each in (own, other)))
    lemma, _, frequency, _ = corpus.lemmas.iloc[5]
    assert mapped.tokens_of(lemma).tolist() == np.flatnonzero(tokens["lemma"] == lemma).tolist()
    assert len(mapped.tokens_of(lemma)) == frequency and len(corpus.tokens()) == len(tokens)


def test_an_excerpt_is_a_whole_part(in_parts):
    whole = in_parts.whole()
    excerpt = whole.excerpt(np.array([1, 7]))
    assert excerpt.sentences["sentence"].tolist() == [1, 7]
    assert excerpt.read("tokens")["form"].to_pylist() == whole.column("form").take(excerpt.rows).strings().tolist()
    assert len(whole.excerpt(np.array([], int)).links.head) == 0


@pytest.mark.parametrize("name", ["index/tokens-lemma.npy", "tokens/part-00001.parquet"])
def test_damage_to_a_large_corpus_is_caught_before_it_is_read(in_parts, monkeypatch, name):
    monkeypatch.setattr(files, "_BYTES_CHECKED_ON_OPENING", 0)
    shutil.copytree(in_parts.path, "copy")
    content = bytearray(Path("copy", name).read_bytes())
    content[200] ^= 1
    Path("copy", name).write_bytes(content)
    corpus = Corpus.load("copy")
    with pytest.raises(LemmaspaceError, match=f"is damaged: {name}"):
        corpus.whole().column("lemma"), corpus.tokens()
    Path("copy", name).unlink()
    with pytest.raises(LemmaspaceError, match="is damaged"):
        Corpus.load("copy")


def test_a_work_is_read_in_the_order_of_its_passages():
    Path("texts").mkdir()
    texts = {
        "a": ("0003-001", "2.1"),
        "b-101": ("0003-001", "1.101"),
        "b-20": ("0003-001", "1.20"),
        "b-30": ("0016-001", "1.1"),
    }
    for name, (work, passage) in texts.items():
        text = agdt(chain(["λόγος"]), chain(["ἔργον"]), document=work).replace('subdoc="1"', f'subdoc="{passage}"')
        Path(f"texts/{name}.xml").write_text(text, encoding="utf-8")
    whole = parse("texts", "corpus", keep_duplicates=True).whole()
    assert whole.sentences["passage"].tolist()[::2] == ["2.1", "1.20", "1.1", "1.101"]
    assert whole.sentences_of_work(0).tolist() == [2, 3, 6, 7, 0, 1]


def test_triples_have_the_dependents_case(in_parts):
    triples = in_parts.triples()
    assert triples.query("relation == 'subject'")["case"].mode().tolist() == ["Nom"]
    assert triples.query("preposition == 'ἐν'")["case"].unique().tolist() == ["Dat"]


def test_trees_says_what_has_none(parsed):
    lemmas_alone = conllu("ναῦς/NOUN/_/_ πλέω/VERB/_/_")
    mixed = parsed(agdt(chain(["λόγος", "μέγας"])), lemmas_alone)
    assert "no trees: 2 tokens" in run("trees", mixed.path, "-o", "trees.txt").stderr
    assert Path("trees.txt").read_text(encoding="utf-8") == "(λόγος (μέγας))\n"
    assert "has no trees" in run("trees", parsed(lemmas_alone).path, "-o", "none.txt", fails=True).stderr
