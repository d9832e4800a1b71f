"""A setting that would do nothing is refused."""

import networkx as nx
import pytest

from lemmaspace.embeddings import embed_graph
from lemmaspace.embeddings.settings import model_settings
from lemmaspace.treebanks import LemmaspaceError


@pytest.mark.parametrize(
    ("model", "key", "value", "cure"),
    [
        ("dependency", "window", 50, {"contexts": "window"}),
        ("lsa", "window", 2, {"contexts": "window"}),
        ("bow1", "relations", "heylen", {"contexts": "dependency"}),
        ("bow1", "passage_sentences", 3, {"contexts": "passage"}),
        ("lsa", "smoothing", 1.0, {"contexts": "window"}),
        ("lsa", "cutoff", 2, {"contexts": "dependency"}),
        ("dependency", "dimensions", 50, {"reduction": "svd"}),
        ("node2vec-classic", "hub_damping", 0.5, {"weighted": True}),
    ],
)
def test_an_idle_setting_names_what_it_needs(model, key, value, cure):
    with pytest.raises(LemmaspaceError, match=f"{key} does nothing.*{next(iter(cure))}="):
        model_settings(model, {key: value})
    assert getattr(model_settings(model, {key: value, **cure}), key) == value


def test_asking_for_what_is_done_anyway_is_no_fault():
    assert model_settings("node2vec", {"weighted": False, "hub_damping": 0}).hub_damping == 0
    assert len(embed_graph(nx.path_graph(4), min_count=1, workers=1)) == 4


@pytest.mark.parametrize("change", [{"min_count": 3}, {"author": "Plato"}, {"weighted": False, "hub_damping": 0.5}])
def test_a_finished_graph_takes_no_setting_of_a_corpus(change):
    with pytest.raises(LemmaspaceError, match="does nothing"):
        embed_graph(nx.path_graph(4), **change)
