"""Why two words are close."""

import json

import pandas as pd
import pytest
from builders import agdt, chain, conllu, run

from lemmaspace.embeddings import Explainer, Space, train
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
    assert row["count_a"] == expected
    passage = row["examples"][0]
    assert [passage.words[place].strip(" .") for place in passage.marked] == ["ξίφος", "σπᾷ"]
    assert passage.citation.startswith("Constructed sample (model-labelled), Exercises")


@pytest.mark.parametrize("model", ["fused", "bow1", "bow2", "dependency-svd", "node2vec", "node2vec-classic"])
def test_recorded_totals_give_the_same_reasons_as_counting_again(sample, sample_space, model):
    space = sample_space(model)
    unrecorded = Space(space.vocabulary, space.matrix, space.info, space.words)
    quick, slow = (Explainer(sample).explain(each, "ξίφος", "δόρυ").contexts for each in (space, unrecorded))
    assert len(quick) > 3
    pd.testing.assert_frame_equal(quick, slow)


def test_the_kinds_of_evidence_sum_to_the_similarity(sample, sample_space):
    found = Explainer(sample).explain(sample_space("fused"), "ξίφος", "μάχαιρα")
    assert found.evidence["adds"].sum() == pytest.approx(found.similarity, abs=1e-4)
    adds = found.evidence.set_index("kind")["adds"]
    assert min(adds["contexts"], adds["peers"], adds["grammar"]) > 0 > adds["caution"]


def test_a_sentence_with_both_words_is_one_passage(parsed):
    listed = "ξίφος/n:a/3/OBJ_CO μάχαιρα/n:a/3/OBJ_CO καί/c/5/COORD δόρυ/n:a/3/OBJ_CO φέρω/v/0/PRED"
    corpus = parsed(agdt(listed, chain(["ναῦς", "κώπη"])))
    space, explainer = train("dependency", corpus, min_count=1), Explainer(corpus)
    row = explainer.explain(space, "ξίφος", "μάχαιρα").contexts.set_index("context").loc["φέρω"]
    assert (row["count_a"], row["count_b"], row["passages"], len(row["examples"])) == (1, 1, 1, 1)
    assert [each.tolist() for each in explainer.passages(space, "ξίφος", "μάχαιρα", "object of", "φέρω")] == [[0, 1, 4]]


@pytest.fixture
def two_authors(parsed):
    def text(noun, work):
        return agdt(
            *[chain([word, noun]) for word in ("ξίφος", "δόρυ")] * 5, *[chain(["ναῦς", "κώπη"])] * 5, document=work
        )

    return parsed(text("ἀσπίς", "0003-001"), text("κράνος", "0543-001"))


@pytest.mark.parametrize("model", ["fused", "dependency", "node2vec"])
def test_a_space_is_explained_by_the_texts_that_made_it(two_authors, model):
    for space in (train(model, two_authors.select(author="Polybius")), train(model, two_authors, author="Polybius")):
        found = Explainer(two_authors).explain(space, "ξίφος", "δόρυ")
        assert found.contexts["context"].tolist() == ["κράνος"]
        assert all(each.citation.startswith("Polybius") for each in found.contexts["examples"][0])


def test_a_sketch_follows_the_space_that_is_named(two_authors):
    train("bow1", two_authors, author="Polybius").save("polybius")
    sketch = run("explain", "ξίφος", "--space", "polybius", "--corpus", two_authors.path).stdout
    assert "κράνος" in sketch and "ἀσπίς" not in sketch
    assert (
        "nonexistent"
        in run("explain", "ξίφος", "--space", "nonexistent", "--corpus", two_authors.path, fails=True).stderr
    )


def test_words_known_only_from_text_without_trees_are_explained(parsed):
    plain = conllu(*[f"{word}/NOUN/_/_ ἀσπίς/NOUN/_/_" for word in ("ξίφος", "δόρυ")] * 5)
    corpus = parsed(agdt(*[chain(["ναῦς", "κώπη"])] * 5), plain)
    found = Explainer(corpus).explain(train("fused", corpus), "ξίφος", "δόρυ")
    assert found.contexts[["relation", "context", "count_a"]].to_numpy().tolist() == [["both near", "ἀσπίς", 5]]
    with pytest.raises(LemmaspaceError, match="without trees"):
        Explainer(corpus).explain(train("dependency", corpus), "ξίφος", "ναῦς")


def test_a_word_without_a_vector_has_no_similarity(parsed):
    corpus = parsed(agdt(*[chain(["ναῦς", "κώπη"]), chain(["ξίφος"])] * 5))
    with pytest.raises(LemmaspaceError, match="no context"):
        Explainer(corpus).explain(train("bow1", corpus), "ξίφος", "ναῦς")


def test_the_corner_of_the_graph_counts_links(parsed):
    corpus = parsed(agdt(*[chain(["ξίφος", "δόρυ", "ἀσπίς"])] * 3, chain(["ἀσπίς", "ξίφος"]), chain(["δόρυ", "ναῦς"])))
    lemmas, links = Explainer(corpus).graph_corner("ξίφος")
    assert lemmas == ["ξίφος", "δόρυ", "ἀσπίς"] and links.tolist() == [[0, 3, 1], [3, 0, 3], [1, 3, 0]]


def test_explain_and_sketch_commands(in_sample_run):
    assert "both are objects of" in run("explain", "ξίφος", "machaira").stdout
    assert "both linked with" in run("explain", "ξίφος", "μάχαιρα", "--space", "node2vec").stdout
    sketch = json.loads(run("explain", "ξίφος", "--json").stdout)["contexts"]
    assert set([row["context"] for row in sketch if row["relation"] == "object of"][:2]) == {"σπάω", "ἕλκω"}


def test_explaining_with_another_corpus_is_refused(sample_space, parsed):
    with pytest.raises(LemmaspaceError, match="not trained on"):
        Explainer(parsed(agdt(chain(["ξίφος", "δόρυ"])))).explain(sample_space("bow1"), "ξίφος", "δόρυ")
