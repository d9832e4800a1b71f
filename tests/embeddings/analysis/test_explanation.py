"""Why two words are close."""

import json

import pytest
from builders import agdt, chain, run

from lemmaspace.embeddings import Explainer
from lemmaspace.treebanks import LemmaspaceError


@pytest.mark.parametrize("model", ["dependency", "bow1", "dependency-heylen"])
def test_shares_are_the_cosines_own_terms(sample, sample_space, model):
    found = Explainer(sample).explain(sample_space(model), "ξίφος", "δόρυ", limit=1000)
    shared = found.contexts[found.contexts["side"] == "both"]
    left, right = (sample_space(model).unit_vectors(sample_space(model).rows([word])) for word in found.words)
    terms = sorted(left.multiply(right).data / found.similarity)
    assert sorted(shared["share"]) == pytest.approx(terms, abs=1e-5)


def test_counts_and_examples_are_real(sample, sample_space):
    explainer, triples = Explainer(sample), sample.triples()
    contexts = explainer.explain(sample_space("dependency"), "ξίφος", "μάχαιρα").contexts
    row = contexts[(contexts["relation"] == "both are objects of") & (contexts["context"] == "σπάω")].iloc[0]
    expected = len(triples.query("head == 'σπάω' and relation == 'object' and dependent == 'ξίφος'"))
    assert row["count_a"] == expected == len(explainer.sketch_index().occurrences("ξίφος", "object of", "σπάω"))
    passage = row["examples"][0]
    assert [passage.words[place].strip(" .") for place in passage.marked] == ["ξίφος", "σπᾷ"]
    assert passage.citation.startswith("Constructed sample (model-labelled), Exercises")


def test_examples_are_the_shortest_sentences_however_many_are_searched_first(sample, monkeypatch):
    explainer, lengths = Explainer(sample), sample.tokens().groupby("sentence").size()
    monkeypatch.setattr("lemmaspace.embeddings.analysis.context_index._SENTENCES_SEARCHED_FIRST", 3)
    for row in explainer.sketch("ξίφος", examples=2).itertuples():
        pairs = explainer.sketch_index().occurrences("ξίφος", row.kind, row.context)
        every = {explainer.text.passage(pair).sentence for pair in pairs}
        assert [lengths[each.sentence] for each in row.examples] == sorted(lengths[list(every)])[:2]


def test_explain_and_sketch_commands(in_sample_run):
    assert "both are objects of" in run("explain", "ξίφος", "machaira").stdout
    assert "both linked with" in run("explain", "ξίφος", "μάχαιρα", "--space", "node2vec").stdout
    sketch = json.loads(run("explain", "ξίφος", "--json").stdout)["contexts"]
    assert set([row["context"] for row in sketch if row["relation"] == "object of"][:2]) == {"σπάω", "ἕλκω"}


def test_explaining_with_another_corpus_is_refused(sample_space, parsed):
    with pytest.raises(LemmaspaceError, match="not trained on"):
        Explainer(parsed(agdt(chain(["ξίφος", "δόρυ"])))).explain(sample_space("bow1"), "ξίφος", "δόρυ")
