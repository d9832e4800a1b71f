"""The supergraph: every tree of a corpus merged, with a node for each lemma."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import Tally
from lemmaspace.embeddings.contexts.definitions import tree_edges
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.settings import GraphSettings
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike, is_stream, replacing_file
from lemmaspace.treebanks.support.tables import write_for_programs

if TYPE_CHECKING:
    import networkx as nx

BLANK = "_"
"""The node that stands for every removed word when `reconnect` is `blank`."""


@dataclass(frozen=True)
class Supergraph:
    nodes: pd.DataFrame
    """`lemma`, `pos` and `frequency`."""
    adjacency: sparse.csr_array
    """Symmetric, unless it comes from a directed networkx graph."""

    @classmethod
    def from_corpus(cls, corpus: Corpus, **settings: object) -> Supergraph:
        checked = GraphSettings.checked(settings)
        return cls.of(Vocabulary.of(corpus, checked, syntactic=True), checked)

    @classmethod
    def of(cls, vocabulary: Vocabulary, settings: GraphSettings) -> Supergraph:
        nodes = vocabulary.table
        if settings.reconnect == "blank":
            nodes = pd.concat([nodes, pd.DataFrame({"lemma": [BLANK], "pos": "X", "frequency": 0})], ignore_index=True)
        tally = Tally(len(nodes), len(nodes))
        for part in vocabulary.corpus.parts():
            rows = vocabulary.rows(part)
            head, dependent = tree_edges(part, rows, settings.reconnect)
            rows = np.where(rows >= 0, rows, len(nodes) - 1)
            tally.add(rows[head], rows[dependent])
        counts = tally.total()
        if not counts.nnz:
            raise LemmaspaceError(
                "The graph has no edges: no lemma of the vocabulary depends on another. "
                "Check that the files have heads (`lemmaspace stats`), or lower min_count."
            )
        return cls(nodes, sparse.csr_array(counts + counts.T - sparse.diags_array(counts.diagonal())))

    @classmethod
    def from_networkx(cls, graph: nx.Graph) -> Supergraph:
        """Any graph, directed or with parallel edges. Nodes are named by `str`; a missing weight is 1."""
        import networkx as nx

        order = sorted(graph, key=str)
        if len(set(map(str, order))) < len(order):
            raise LemmaspaceError("Two nodes of the graph have the same name as text, such as 1 and '1'.")
        for left, right, weight in graph.edges(data="weight", default=1):
            if not isinstance(weight, int | float | np.number) or not 0 <= weight < np.inf:
                raise LemmaspaceError(
                    f"The edge {left} – {right} has the weight {weight!r}; it must be a number from 0 up."
                )
        if not graph.number_of_edges():
            raise LemmaspaceError("The graph has no edges.")
        adjacency = nx.to_scipy_sparse_array(graph, order, dtype=np.float64)
        adjacency.eliminate_zeros()
        rows = [(str(node), graph.nodes[node].get("pos", ""), graph.nodes[node].get("frequency", 0)) for node in order]
        return cls(pd.DataFrame(rows, columns=["lemma", "pos", "frequency"]), adjacency)

    @property
    def connected(self) -> np.ndarray:
        """Which nodes have an edge. The others are left out of exports."""
        return np.diff(self.adjacency.indptr) > 0

    @property
    def edge_count(self) -> int:
        return int(self.adjacency.nnz + np.count_nonzero(self.adjacency.diagonal())) // 2

    def edges(self) -> pd.DataFrame:
        """Each undirected edge once: `source`, `target` and `weight`, which is its count."""
        upper = sparse.triu(self.adjacency, format="csr").tocoo()
        names = self.nodes["lemma"].to_numpy()
        return pd.DataFrame({"source": names[upper.row], "target": names[upper.col], "weight": upper.data.astype(int)})

    def to_networkx(self) -> nx.Graph:
        import networkx as nx

        graph = nx.Graph()
        graph.add_nodes_from(self.nodes[self.connected].set_index("lemma").to_dict("index").items())
        graph.add_weighted_edges_from(zip(*(column.tolist() for _, column in self.edges().items()), strict=True))
        return graph

    def save(self, path: PathLike) -> None:
        """As `.graphml`, or as `.tsv` with lemma, lemma and weight and no header."""
        suffix = Path(path).suffix.lower() or (".tsv" if is_stream(Path(path)) else "")
        if suffix not in (".graphml", ".tsv"):
            raise LemmaspaceError(f"Cannot tell the format of {path}. End its name in .graphml or .tsv.")
        with replacing_file(path) as draft:
            if suffix == ".tsv":
                write_for_programs(self.edges(), draft, header=False)
            else:
                import networkx as nx

                nx.write_graphml(self.to_networkx(), draft)
