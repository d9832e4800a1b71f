"""node2vec beside its peers: the same graph, settings and two threads, with quality beside speed."""

import tempfile

import numpy as np
import pandas as pd

from benchmarks.harness import LEMMASPACE, heading, job, measure, prepared, row
from lemmaspace.embeddings import Space, Supergraph
from lemmaspace.eval import evaluate
from lemmaspace.eval.gold.kinds import load_golds
from lemmaspace.treebanks import Corpus

_AS_PUBLISHED = "min_count=1 reconnect=ancestor hub_damping=0 centre=false workers=2"


def published_setting() -> None:
    graph = _write_graphs()
    _compare("node2vec on greek: 128 dimensions, 10 × 80", graph, ["grape", "fastnode2vec", "pecanpy"])
    command = _train_command(128, 10, 1, 1, False)
    with tempfile.TemporaryDirectory() as empty_cache:
        row("lemmaspace, compiling its kernels", measure(*command, NUMBA_CACHE_DIR=empty_cache))
    row("lemmaspace, 1 worker", measure(*command, "--set", "workers=1"), None, _quality(Space.load("space")))
    row("lemmaspace, 8 workers", measure(*command, "--set", "workers=8"), None, _quality(Space.load("space")))


def variants() -> None:
    """With fewer walks, to spare the peers' time. That counts against us, since our start-up weighs more."""
    graph, peers = _write_graphs(), ["grape", "fastnode2vec"]
    _compare("Weighted, p = 0.5, q = 2; 3 × 80", graph, peers, walks=3, p=0.5, q=2, weighted=True)
    for dimensions in (16, 100, 300):
        _compare(f"{dimensions} dimensions; 3 × 80", graph, peers, walks=3, dimensions=dimensions)
    for title, edges, walks, rivals in (
        ("Ten times the graph; 1 × 80", "larger", 1, peers),
        ("A subgraph of 2,000 nodes; 10 × 80", "smaller", 10, ["node2vec"]),
    ):
        heading(title)
        arguments = f"{edges}.tsv", "vectors.npz", 128, walks, 1, 1, False
        ours = job("embed", "lemmaspace", *arguments)
        row("lemmaspace", ours)
        for peer in rivals:
            row(peer, job("embed", peer, *arguments, peer=peer), ours)


def _compare(
    title: str,
    graph: Supergraph,
    peers: list[str],
    dimensions: int = 128,
    walks: int = 10,
    p: float = 1,
    q: float = 1,
    weighted: bool = False,
) -> None:
    heading(title, "Wu & Palmer")
    ours = measure(*_train_command(dimensions, walks, p, q, weighted), repeat=3)
    row("lemmaspace", ours, None, _quality(Space.load("space")))
    for peer in peers:
        theirs = job("embed", peer, "greek.tsv", "vectors.npz", dimensions, walks, p, q, weighted, peer=peer)
        matrix = np.zeros((len(graph.nodes), dimensions))
        with np.load("vectors.npz") as found:
            matrix[found["keys"]] = found["vectors"]
        row(peer, theirs, ours, _quality(Space(graph.nodes, matrix)))


def _train_command(dimensions: int, walks: int, p: float, q: float, weighted: bool) -> list[object]:
    settings = f"{_AS_PUBLISHED} dimensions={dimensions} num_walks={walks} p={p} q={q} weighted={weighted}"
    return [
        LEMMASPACE,
        "train",
        "node2vec",
        prepared("greek"),
        "-o",
        "space",
        *(f"--set={each}" for each in settings.split()),
    ]


def _quality(space: Space) -> str:
    result = evaluate({"model": space}, load_golds("data/greek/gold")[0], min_frequency=10, half="all", resamples=100)
    return f"{result.scores()['wup']['model']:.3f}"


def _write_graphs() -> Supergraph:
    """The supergraph by node number; ten copies of it with each edge led to a random copy; and a part of it."""
    graph = Supergraph.from_corpus(Corpus.load(prepared("greek")))
    edges = graph.edges()
    ends = np.column_stack([pd.Index(graph.nodes["lemma"]).get_indexer(edges[side]) for side in ("source", "target")])
    copy = np.repeat(np.arange(10), len(ends))
    other = (copy + np.tile(np.random.default_rng(1).integers(10, size=len(ends)), 10)) % 10
    larger = np.tile(ends, (10, 1)) + np.column_stack([copy, other]) * len(graph.nodes)
    inside = ((ends >= 200) & (ends < 2200)).all(axis=1)
    weights = edges["weight"].to_numpy()
    for name, pairs, weight in (
        ("greek", ends, weights),
        ("larger", larger, np.tile(weights, 10)),
        ("smaller", ends[inside] - 200, weights[inside]),
    ):
        distinct = pd.DataFrame(np.sort(pairs, axis=1)).assign(weight=weight).drop_duplicates([0, 1])
        distinct.to_csv(f"{name}.tsv", sep="\t", header=False, index=False)
    return graph
