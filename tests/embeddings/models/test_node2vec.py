from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from builders import SAMPLE, agdt, contents, run, run_apart
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, special, stats

from lemmaspace.embeddings import Space, Supergraph, embed_graph, train
from lemmaspace.embeddings.models.node2vec import schedule
from lemmaspace.embeddings.models.node2vec.sampling import ExampleSampler, Walker
from lemmaspace.embeddings.models.node2vec.skipgram import descend, lane_weights
from lemmaspace.treebanks import LemmaspaceError, parse

WEIGHTS = np.array([[0, 1, 2, 0, 1], [1, 0, 3, 1, 0], [2, 3, 1, 0, 0], [0, 1, 0, 0, 0], [1, 0, 0, 0, 0]], float)


def edges(graph):
    return {(frozenset([a, b]), weight) for a, b, weight in graph.edges(data="weight")}


def test_the_two_sayings_merge_at_their_shared_words():
    graph = Supergraph.from_corpus(parse(SAMPLE / "treebanks/sayings.xml", "corpus"), keep_stopwords=True).to_networkx()
    pairs = "δύσκολος-τίς δύσκολος-γιγνώσκω γιγνώσκω-ὁ γιγνώσκω-ἑαυτοῦ εὔκολος-τίς εὔκολος-ὑποτίθημι ὑποτίθημι-ὁ ὑποτίθημι-ἄλλος"
    assert edges(graph) == {(frozenset(pair.split("-")), 1) for pair in pairs.split()}


@pytest.mark.parametrize(
    ("reconnect", "pairs"),
    [
        ("ancestor", "φεύγω-πόλις φεύγω-γῆ"),
        ("links", "φεύγω-πόλις φεύγω-γῆ πόλις-γῆ"),
        ("drop", ""),
        ("blank", "φεύγω-_ _-_ _-πόλις _-γῆ"),
    ],
)
def test_ways_to_reconnect(parsed, reconnect, pairs):
    corpus = parsed(agdt(*["παῖς/n/2/SBJ φεύγω/v/0/PRED ἐκ/r/2/AuxP πόλις/n/5/ADV_CO καί/c/3/COORD γῆ/n/5/ADV_CO"] * 2))
    expected = {(frozenset(pair.split("-")), 2) for pair in ["παῖς-φεύγω", *pairs.split()]}
    assert edges(Supergraph.from_corpus(corpus, reconnect=reconnect).to_networkx()) == expected


def test_graphml_and_tsv_hold_the_same_graph(sample):
    run("graph", sample.path, "-o", "graph.graphml")
    run("graph", sample.path, "-o", "graph.tsv")
    assert edges(nx.read_graphml("graph.graphml")) == edges(
        nx.read_weighted_edgelist(Path("graph.tsv"), delimiter="\t")
    )


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize(("p", "q"), [(1, 1), (0.5, 2), (4, 0.25), (0.01, 1), (1000, 1000)])
def test_transitions_follow_the_formula(p, q, directed):
    weights = WEIGHTS * (1 - directed * np.eye(5, k=-2))
    walks = Walker(sparse.csr_array(weights), 40, p, q, seed=1).walks(0, 5000)
    seen = np.zeros((5, 5, 5))
    np.add.at(seen, (walks[:, :-2], walks[:, 1:-1], walks[:, 2:]), walks[:, 2:] >= 0)
    for last, node in np.argwhere(seen.any(axis=2)):
        expected = weights[node] * np.where(np.arange(5) == last, 1 / p, np.where(weights[last] > 0, 1, 1 / q))
        for count, chance in zip(seen[last, node], expected / expected.sum(), strict=True):
            assert stats.binomtest(int(count), int(seen[last, node].sum()), chance).pvalue > 1e-5


@given(
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=1),
    st.sampled_from([0.1, 1, 9]),
    st.sampled_from([0.1, 1, 9]),
)
def test_every_step_is_an_edge_and_only_dead_ends_stop(links, p, q):
    adjacency = sparse.csr_array((np.ones(len(links)), tuple(zip(*links, strict=True))), (7, 7))
    walker = Walker(adjacency, 8, p, q, seed=1)
    walks = walker.walks(0, 20)
    for node, following in zip(walks[:, :-1].ravel(), walks[:, 1:].ravel(), strict=True):
        assert (node, following) in links if following >= 0 else all(node != source for source, _ in links)
    assert (np.vstack([walker.walks(0, 7), walker.walks(7, 13)]) == walks).all()  # So workers cannot change them.


def test_a_hub_needs_no_table_of_edge_pairs():
    walks = Walker(nx.to_scipy_sparse_array(nx.star_graph(100_000), dtype=float), 6, 0.5, 2, seed=1).walks(0, 50)
    assert ((walks[:, :-1] == 0) != (walks[:, 1:] == 0)).all()


def test_the_two_sides_weigh_each_negative_pair_alike():
    frequency = np.array([2.0, 16, 81, 1e5])
    walks = np.random.default_rng(1).choice(4, (4000, 100), p=[0.25] * 4).astype(np.int32)
    threshold = 1e-3 * frequency.sum() / frequency
    keep = np.minimum(np.sqrt(threshold) + threshold, 1)
    noise, kept = (each / each.sum() for each in (frequency**0.75, frequency * keep))
    for for_outputs, drawn, push in [(False, noise, np.ones(4)), (True, kept, noise / kept)]:
        nodes, pushes, draws = ExampleSampler(frequency, for_outputs, 1, seed=1).examples(walks, 0, 16)
        np.testing.assert_allclose(np.bincount(nodes)[:4] / 100_000, keep, atol=0.015)
        np.testing.assert_allclose(np.bincount(draws) / len(draws), drawn, atol=0.005)
        places = np.flatnonzero(nodes < 4)
        pairs = (nodes[places - 1] < 4).astype(int) + (nodes[places + 1] < 4)
        np.testing.assert_allclose(pushes[places], pairs * push[nodes[places]], rtol=1e-5)


def test_windows_stay_in_their_walk():
    walks = np.int32([[0, 1, 0, -1], [2, 2, -1, -1]])
    nodes, pushes, _ = ExampleSampler(np.array([1.0, 1, 1, 1e6]), False, 2, seed=1).examples(walks, 0, 1)
    assert nodes.tolist() == [4, 4, 0, 1, 0, 4, 4, 2, 2, 4, 4, 4]
    assert pushes[:11][nodes[:11] < 4].tolist() == [1.5, 2, 1.5, 1, 1]


@pytest.mark.parametrize(("width", "window", "negative"), [(16, 5, 5), (32, 1, 1), (128, 8, 13)])
def test_the_kernel_equals_plain_gradient_descent(width, window, negative):
    random = np.random.default_rng(1)
    moving, still = random.normal(scale=width**-0.25, size=(2, 13, width)).astype(np.float32)
    still[12] = 0
    weights, walk = lane_weights(window, negative), random.integers(12, size=20)
    nodes = np.concatenate([np.full(window, 12), walk, np.full(weights.size, 12)]).astype(np.int32)
    pushes, draws = random.random(len(nodes), np.float32), random.integers(12, size=2 * len(nodes), dtype=np.int32)
    pooled, expected = 5 * len(weights), np.zeros((13, width))
    for place, node in enumerate(walk):
        for reach in range(1, window + 1):  # word2vec takes one of these windows at random.
            for other in range(max(place - reach, 0), min(place + reach + 1, len(walk))):
                row = still[walk[other]]
                expected[node] += (other != place) * special.expit(-moving[node] @ row) * row / window
        for row in still[draws[(window + place) // 2 :][:pooled]]:
            expected[node] -= pushes[window + place] * negative / pooled * special.expit(moving[node] @ row) * row
    before, rate = moving.copy(), 1e-4  # So small that the order of the steps does not matter.
    descend(moving, still, nodes, pushes, draws, weights, window, rate, 0, 1)
    np.testing.assert_allclose((moving - before) / rate, expected, atol=0.04)


def community_share(space, size):
    table = space.thesaurus(k=3)
    return (table["target"].astype(int) // size == table["lemma"].astype(int) // size).mean()


@pytest.mark.parametrize("changes", [{}, {"window": 15, "negative": 20}, {"walk_length": 3, "num_walks": 300}])
def test_communities_are_found(changes):
    graph = nx.planted_partition_graph(10, 20, 0.5, 0.01, seed=1)
    assert community_share(embed_graph(graph, dimensions=20, **changes), 20) > 0.98


@pytest.mark.parametrize("changes", [{}, {"p": 0.5, "q": 2, "window": 7, "epochs": 2}])
def test_any_number_of_cores_gives_the_same_bytes(monkeypatch, changes):
    def vectors(cores, **limit):
        monkeypatch.setattr(schedule, "available_cores", lambda: cores)
        graph = nx.barabasi_albert_graph(300, 2, seed=1)
        return embed_graph(graph, dimensions=20, num_walks=2, **changes, **limit).matrix.tobytes()

    assert vectors(1) == vectors(2) == vectors(7) == vectors(7, workers=3)


def test_our_engine_agrees_with_the_node2vec_package():
    pytest.importorskip("node2vec")
    graph = nx.planted_partition_graph(5, 12, 0.6, 0.03, seed=1)
    spaces = [
        embed_graph(graph, dimensions=16, p=0.5, q=2, num_walks=20, engine=engine) for engine in ("numba", "reference")
    ]
    ours, theirs = (space.similarities(space.lemmas)[np.triu_indices(60, 1)] for space in spaces)
    assert np.corrcoef(ours, theirs)[0, 1] > 0.9


def test_any_networkx_graph():
    graph = nx.MultiDiGraph([((0, 1), "a b"), ("a b", 3), ("a b", 3), (3, 3), (3, "end")])
    graph.add_node("alone")
    space = embed_graph(graph, dimensions=4)
    assert dict(zip(space.lemmas, space.has_vector, strict=True)) == {
        "(0, 1)": True,
        "3": True,
        "a b": True,
        "alone": False,
        "end": True,
    }


@pytest.mark.parametrize("weight", [-1, float("nan"), float("inf"), "heavy"])
def test_bad_weights_are_named(weight):
    with pytest.raises(LemmaspaceError, match="edge a – b has the weight"):
        embed_graph(nx.Graph([("a", "b", {"weight": weight})]))


@pytest.mark.parametrize("model", ["node2vec", "fused", "word2vec"])
def test_two_processes_write_the_same_bytes(sample, model):
    for seed in "12":
        run_apart("train", model, sample.path, "-o", seed, PYTHONHASHSEED=seed)
    assert contents("1") == contents("2")


def test_the_seed_matters(sample):
    assert not np.allclose(train("node2vec", sample, seed=1).matrix, train("node2vec", sample, seed=2).matrix)


def test_kernels_are_right_without_avx2(sample, tmp_path):
    run_apart(
        "train",
        "node2vec",
        sample.path,
        "-o",
        "plain",
        NUMBA_CPU_NAME="generic",
        NUMBA_CACHE_DIR=str(tmp_path / "cache"),
    )
    np.testing.assert_allclose(Space.load("plain").matrix, train("node2vec", sample).matrix, atol=1e-3)
