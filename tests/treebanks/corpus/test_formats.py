"""Every format that a release has stored still opens whole, and is left as it is."""

import numpy as np
import pandas as pd
import pytest
from builders import ROOT, contents

from lemmaspace.embeddings import Space, train
from lemmaspace.embeddings.settings import settings_of
from lemmaspace.treebanks import Corpus, LemmaspaceError, search

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_a_stored_corpus_answers_as_its_tables_say(name):
    before = contents(STORED / name)
    corpus = Corpus.load(STORED / name / "corpus")
    stored, tokens = pd.read_parquet(corpus.path / "tokens"), corpus.tokens()
    for column in stored.columns.drop("features"):
        assert tokens[column].astype(object).equals(stored[column].astype(object))
    assert {"source_lemma", "source_tag"} <= set(tokens) and tokens["features"].str.contains("TraditionalTense").any()
    assert corpus.documents["has_trees"].all() and len(corpus.triples()) == len(pd.read_parquet(corpus.path / "links"))
    lemma, _, frequency, _ = corpus.lemmas.query("not stop").iloc[0]
    assert len(search(corpus, f"lemma={lemma}")) == len(corpus.whole().tokens_of(lemma)) == frequency
    assert corpus.words.canonical(["γίνομαι"]) == ["γίγνομαι"] and corpus.words.homograph_note(lemma) == ""

    space = Space.load(STORED / name / "sparse-space")
    assert corpus.behind(space.provenance, settings_of(space.info)) is corpus
    assert len(train("dependency", corpus.select(title=corpus.documents["title"][0]), min_count=1))
    assert contents(STORED / name) == before


def test_a_stored_fused_space_answers_as_its_vectors_say():
    path = STORED / "format-2" / "fused-space"
    space, vectors = Space.load(path), np.load(path / "vectors.npy")
    cosines = vectors @ vectors[0] / np.linalg.norm(vectors, axis=1) / np.linalg.norm(vectors[0])
    nearest = space.neighbours(space.lemmas[0], 1)
    assert len(space) == len(vectors) and nearest["lemma"].tolist() == [space.lemmas[1 + cosines[1:].argmax()]]


def test_a_selection_that_release_0_1_did_not_record_is_never_guessed():
    corpus = Corpus.load(STORED / "format-1" / "corpus")
    with pytest.raises(LemmaspaceError, match="does not record which texts"):
        corpus.behind({**corpus.provenance, "tokens": 17})
