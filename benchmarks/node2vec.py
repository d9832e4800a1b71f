"""node2vec beside its peers: the same graph, settings and two threads, with quality beside speed.

`python -m benchmarks.node2vec weighted tenfold --peers grape` runs only some rows, or only some peers.
"""

import argparse
import os
import tempfile
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from benchmarks.harness import LEMMASPACE, PEERS, WORK, heading, job, measure, prepared, row
from lemmaspace.embeddings import Space, Supergraph
from lemmaspace.eval import evaluate
from lemmaspace.eval.gold.kinds import load_golds
from lemmaspace.treebanks import Corpus

_AS_PUBLISHED = "min_count=1 reconnect=ancestor hub_damping=0 centre=false workers=2"
_SEEDS = 1, 2, 3


class Case(NamedTuple):
    title: str
    peers: tuple[str, ...] = ("grape", "fastnode2vec")
    graph: str = "greek"
    dimensions: int = 128
    walks: int = 3
    """Fewer than published, to spare the peers' time. That counts against us, since our start-up weighs more."""
    p: float = 1
    q: float = 1
    weighted: bool = False

    @property
    def job_arguments(self) -> tuple[object, ...]:
        return f"{self.graph}.tsv", "vectors.npz", self.dimensions, self.walks, self.p, self.q, self.weighted

    def train_command(self, *changes: str) -> list[object]:
        own = f"dimensions={self.dimensions} num_walks={self.walks} p={self.p} q={self.q} weighted={self.weighted}"
        settings = dict(each.split("=") for each in [*_AS_PUBLISHED.split(), *own.split(), *changes])
        options = (f"--set={key}={value}" for key, value in settings.items())
        return [LEMMASPACE, "train", "node2vec", prepared("greek"), "-o", "space", *options]


_PUBLISHED = Case("node2vec on greek: 128 dimensions", ("grape", "fastnode2vec", "pecanpy"), walks=10)
_VARIANTS = {
    "weighted": Case("Weighted, p = 0.5, q = 2", p=0.5, q=2, weighted=True),
    **{f"{count}-dimensions": Case(f"{count} dimensions", dimensions=count) for count in (16, 100, 300)},
    "tenfold": Case("Ten times the graph", graph="larger", walks=1),
    "subgraph": Case("A subgraph of 2,000 nodes", ("node2vec",), "smaller", walks=10),
}
_CASES = {"published": _PUBLISHED, **_VARIANTS}


def published_setting() -> None:
    _compare([_PUBLISHED], PEERS)


def variants() -> None:
    _compare(_VARIANTS.values(), PEERS)


def _compare(cases: Iterable[Case], peers: Collection[str]) -> None:
    _write_graphs()
    for case in cases:
        chosen = [peer for peer in case.peers if peer in peers]
        title = f"{case.title}; {case.walks} × 80"
        if case.graph == "greek":
            heading(title, "Wu & Palmer")
            _time_and_score(case, chosen)
        else:
            heading(title)
            ours = job("embed", "lemmaspace", *case.job_arguments, repeat=3)
            row("lemmaspace", ours)
            for peer in chosen:
                row(peer, job("embed", peer, *case.job_arguments, peer=peer), ours)


def _time_and_score(case: Case, peers: list[str]) -> None:
    """Ours is the median time of three seeds, whose scores show how much of a difference is chance."""
    runs, scores, nodes = [], [], _write_graphs().nodes
    for seed in _SEEDS:
        runs.append(measure(*case.train_command(f"seed={seed}")))
        scores.append(_quality(Space.load("space")))
    ours = sorted(runs)[len(runs) // 2]
    row("lemmaspace", ours, None, f"{np.mean(scores):.3f} ({min(scores):.3f} to {max(scores):.3f})")
    for peer in peers:
        theirs = job("embed", peer, *case.job_arguments, peer=peer)
        matrix = np.zeros((len(nodes), case.dimensions))
        with np.load("vectors.npz") as found:
            matrix[found["keys"]] = found["vectors"]
        row(peer, theirs, ours, f"{_quality(Space(nodes, matrix)):.3f}")
    if case is _PUBLISHED:
        with tempfile.TemporaryDirectory() as empty_cache:
            row("lemmaspace, compiling its kernels", measure(*case.train_command(), NUMBA_CACHE_DIR=empty_cache))
        row("lemmaspace, 1 worker", measure(*case.train_command("workers=1")))


def _quality(space: Space) -> float:
    result = evaluate({"model": space}, load_golds("data/greek/gold")[0], min_frequency=10, half="all", resamples=100)
    return float(result.scores()["wup"]["model"])


@cache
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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.node2vec")
    parser.add_argument("rows", nargs="+", choices=_CASES)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    arguments = parser.parse_args()
    WORK.mkdir(exist_ok=True)
    os.chdir(WORK)
    _compare([_CASES[name] for name in arguments.rows], arguments.peers)
