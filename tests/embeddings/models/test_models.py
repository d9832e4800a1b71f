"""What every model must find."""

import pytest
from builders import SAMPLE, agdt, chain

from lemmaspace.embeddings import (
    train,
)
from lemmaspace.embeddings.settings import MODELS
from lemmaspace.eval import evaluate, read_gold

VARIANTS = [
    ("dependency", {"order": 2}),
    ("bow1", {"reduction": "random-indexing", "dimensions": 80}),
    ("fused", {"spelling": False}),
]


@pytest.mark.parametrize(
    ("model", "changes"), [(name, {}) for name in MODELS if name not in ("lsa", "glossed")] + VARIANTS
)
def test_planted_synonyms_are_recovered(sample, model, changes):
    if model in ("word2vec", "fasttext"):
        changes = {"epochs": 150, "dimensions": 20}
    scores = evaluate(
        {model: train(model, sample, **changes)}, read_gold(SAMPLE / "sample-taxonomy.csv"), resamples=100
    )
    assert scores.scores(half="all")["synonym"][model] > 0.8


def test_lsa_joins_words_of_the_same_passages(parsed):
    corpus = parsed(agdt(*[chain(["ναῦς"]), chain(["κώπη"]), chain(["ξίφος"]), chain(["δόρυ"])] * 5))
    assert train("lsa", corpus, passage_sentences=2).neighbours("ναῦς", 1)["lemma"].tolist() == ["κώπη"]
