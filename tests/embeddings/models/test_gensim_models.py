import numpy as np
import pytest
from builders import agdt, chain

from lemmaspace.embeddings import train

PLAIN = {"dimensions": 8, "epochs": 2, "cbow": False, "learning_rate": 0.025, "subsample": 0.0, "centre": False}


@pytest.fixture
def corpus(parsed):
    return parsed(agdt(*[chain(["ξίφος", "φέρω", "ἀνήρ"]), chain(["δόρυ", "φέρω", "παῖς", "ἀνήρ"])] * 10))


@pytest.mark.parametrize("change", [{"cbow": True}, {"learning_rate": 0.1}, {"subsample": 0.01}])
def test_each_setting_reaches_gensim(corpus, change):
    plain, again, changed = (train("word2vec", corpus, **PLAIN | each).matrix for each in ({}, {}, change))
    assert np.array_equal(plain, again) and not np.allclose(plain, changed)


def test_centring_takes_away_the_mean_vector(corpus):
    plain, centred = (train("word2vec", corpus, **PLAIN | {"centre": centre}).matrix for centre in (False, True))
    np.testing.assert_allclose(centred, plain - plain.mean(axis=0), atol=1e-6)
