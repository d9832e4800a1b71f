from collections import Counter
from math import log

import numpy as np
import pytest
from builders import SAMPLE, agdt, chain
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

from lemmaspace.embeddings import train
from lemmaspace.embeddings.contexts import counting
from lemmaspace.embeddings.contexts.weighting import log_entropy, ppmi
from lemmaspace.embeddings.space.linear import random_indexing, svd, unit_rows
from lemmaspace.treebanks import LemmaspaceError, parse
from lemmaspace.treebanks.building import assemble, reading


def test_ppmi_worked_by_hand():
    # Of 16 pairs, the first word has 4 and the first context 4: 3 together where 1 is expected.
    # The second word has 12 and the second context 12: 11 together where 9 are expected.
    counts = sparse.csr_array([[3.0, 1], [1, 11]])
    np.testing.assert_allclose(ppmi(counts).toarray(), [[log(3), 0], [0, log(11 / 9)]], rtol=1e-6)
    np.testing.assert_allclose(ppmi(counts, cutoff=5).toarray(), [[0, 0], [0, log(11 / 9)]], rtol=1e-6)


@given(arrays(np.int64, (4, 5), elements=st.integers(0, 6)), st.sampled_from([0.75, 1.0]), st.integers(1, 3))
def test_ppmi_equals_its_definition(counts, smoothing, cutoff):
    found = ppmi(sparse.csr_array(counts.astype(float)), smoothing, cutoff).toarray()
    context = counts.sum(axis=0) ** smoothing
    for (row, column), count in np.ndenumerate(counts):
        expected = max(log(count / counts[row].sum() / (context[column] / context.sum())), 0) if count >= cutoff else 0
        assert found[row, column] == pytest.approx(expected, abs=1e-6)


def test_log_entropy_favours_words_of_few_passages():
    weights = log_entropy(sparse.csr_array([[1.0, 1, 1], [1, 0, 0]])).toarray()
    np.testing.assert_allclose(weights[:, 0], [log(2) * (1 - log(3) / log(4)), log(2)], rtol=1e-6)


def window_counts(corpus, space, window):
    counts = Counter()
    for _, lemmas in corpus.tokens().groupby("sentence")["lemma"]:
        rows = [space.lemmas.index(lemma) for lemma in lemmas if lemma in space.lemmas]
        counts.update((a, b) for i, a in enumerate(rows) for j, b in enumerate(rows) if 0 < abs(i - j) <= window)
    return sparse.csr_array((list(map(float, counts.values())), tuple(zip(*counts, strict=True))))


def test_first_and_second_order_equal_a_slow_count(sample):
    first, second = train("bow1", sample, window=2), train("bow2", sample, window=2, reduction="none")
    counts = window_counts(sample, first, 2)
    np.testing.assert_allclose(first.matrix.toarray(), ppmi(counts, 0.75).toarray(), atol=1e-6)
    np.testing.assert_allclose(second.matrix, (counts @ unit_rows(first.matrix)).toarray(), rtol=1e-4)


def test_dependency_features_tell_relation_direction_and_preposition(parsed):
    sentences = ["πῦρ/n:a/2/OBJ ἔχω/v/0/PRED", "ὕδωρ/n:a/2/OBJ ἔχω/v/0/PRED", "ἀήρ/n:n/2/SBJ ἔχω/v/0/PRED"]
    sentences += [
        f"{word}/n/2/ADV {preposition}/r/3/AuxP ἔχω/v/0/PRED" for word, preposition in [("γῆ", "ἐν"), ("πόλις", "ἐκ")]
    ]
    corpus, words = parsed(agdt(*sentences)), ["πῦρ", "ὕδωρ", "ἀήρ", "γῆ", "πόλις"]
    typed = train("dependency", corpus, min_count=1).similarities(words)
    assert np.argwhere(np.triu(typed, 1) > 0).tolist() == [[0, 1]]
    assert (train("dependency", corpus, min_count=1, relations="untyped").similarities(words) > 0.99).all()


def test_the_most_frequent_features_are_kept(sample):
    assert train("dependency-heylen", sample, features=10).matrix.shape[1] == 10


@pytest.mark.parametrize("model", ["bow1", "dependency", "lsa", "fused"])
def test_parts_and_batches_do_not_change_a_space(sample, monkeypatch, model):
    whole = train(model, sample)
    for module, name in ((reading, "_BATCH_BYTES"), (assemble, "PART_TOKENS"), (counting, "_PAIRS_AT_ONCE")):
        monkeypatch.setattr(module, name, 1)
    monkeypatch.setattr(reading, "available_cores", lambda: 1)
    corpus = parse(SAMPLE / "treebanks", "corpus")
    assert len(corpus.part_names) == 4
    np.testing.assert_allclose(
        train(model, corpus).similarities(whole.lemmas), whole.similarities(whole.lemmas), atol=1e-3
    )


def test_svd_equals_lapacks():
    random = np.random.default_rng(1)
    matrix = (random.normal(size=(80, 30)) * 0.7 ** np.arange(30) @ random.normal(size=(30, 200))).astype(np.float32)
    matrix[3] = 0
    left, values, _ = np.linalg.svd(matrix, full_matrices=False)
    found = svd(sparse.csr_array(matrix), 5, seed=1)
    np.testing.assert_allclose(np.abs(found), np.abs(left[:, :5] * np.sqrt(values[:5])), atol=2e-3)
    assert not found[3].any()


def test_random_indexing_roughly_keeps_cosines():
    matrix = unit_rows(sparse.random_array((30, 5000), density=0.2, format="csr", dtype=np.float32, rng=1))
    reduced = unit_rows(random_indexing(matrix, 2000, seed=1))
    np.testing.assert_allclose(reduced @ reduced.T, (matrix @ matrix.T).toarray(), atol=0.1)


@pytest.mark.parametrize(
    ("model", "changes", "message"),
    [
        ("bow1", {}, "vocabulary is empty"),
        ("node2vec", {"min_count": 1}, "no edges"),
        ("bow1", {"min_count": 1}, "every vector is zero"),
    ],
)
def test_nothing_to_learn_from_is_said(parsed, model, changes, message):
    with pytest.raises(LemmaspaceError, match=message):
        train(model, parsed(agdt(chain(["πῦρ"]), chain(["γῆ"]))), **changes)
