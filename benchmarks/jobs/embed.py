"""node2vec by one implementation: NAME EDGES OUTPUT DIMENSIONS WALKS P Q WEIGHTED. Nodes are numbers from 0."""

import sys

import numpy as np

name, edges, output = sys.argv[1:4]
dimensions, walks, p, q, weighted = (
    int(sys.argv[4]),
    int(sys.argv[5]),
    float(sys.argv[6]),
    float(sys.argv[7]),
    sys.argv[8] == "True",
)
LENGTH, WINDOW, NEGATIVE, WORKERS = 80, 5, 5, 2


def adjacency():
    from scipy import sparse

    source, target, weight = np.loadtxt(edges, np.int32, unpack=True)
    nodes = max(source.max(), target.max()) + 1
    upper = sparse.csr_array((weight.astype(np.float32), (source, target)), (nodes, nodes))
    return upper.maximum(upper.T)


def lemmaspace():
    import pandas as pd

    from lemmaspace.embeddings import Supergraph, embed_graph

    matrix = adjacency()
    graph = Supergraph(pd.DataFrame({"lemma": map(str, range(matrix.shape[0]))}), matrix)
    space = embed_graph(graph, dimensions=dimensions, num_walks=walks, p=p, q=q, weighted=weighted, workers=WORKERS)
    return space.lemmas, space.matrix


def fastnode2vec():
    from fastnode2vec import Graph, Node2Vec

    with open(edges) as file:  # noqa: PTH123
        links = [(a, b, float(weight))[: 2 + weighted] for a, b, weight in map(str.split, file)]
    model = Node2Vec(
        Graph(links, directed=False, weighted=weighted), dimensions, LENGTH, WINDOW, p, q, WORKERS, negative=NEGATIVE
    )
    model.train(epochs=walks)  # Its epoch is one walk from each node.
    return model.wv.index_to_key, model.wv.vectors


def pecanpy():
    from pecanpy import pecanpy

    graph = (pecanpy.FirstOrderUnweighted if p == q == 1 and not weighted else pecanpy.SparseOTF)(p, q, WORKERS)
    graph.read_edg(edges, weighted=weighted, directed=False)
    return graph.nodes, graph.embed(dimensions, walks, LENGTH, WINDOW, epochs=1)


def grape():
    from ensmallen import Graph, models

    columns = {
        "sources_column_number": 0,
        "destinations_column_number": 1,
        **({"weights_column_number": 2} if weighted else {}),
    }
    graph = Graph.from_csv(edge_path=edges, directed=False, edge_list_header=False, edge_list_separator="\t", **columns)
    graph.enable()
    model = models.SkipGram(
        embedding_size=dimensions, window_size=WINDOW, number_of_negative_samples=NEGATIVE, walk_length=LENGTH,
        iterations=walks, epochs=1, return_weight=1 / p, explore_weight=1 / q, verbose=False,
    )  # fmt: skip
    return graph.get_node_names(), model.fit_transform(graph)[0]


def node2vec():
    import networkx as nx
    from node2vec import Node2Vec

    graph = nx.read_edgelist(edges, data=[("weight" if weighted else "count", float)])
    model = Node2Vec(graph, dimensions, LENGTH, walks, p, q, workers=WORKERS, quiet=True).fit(
        window=WINDOW, min_count=1, epochs=1
    )
    return model.wv.index_to_key, model.wv.vectors


if __name__ == "__main__":
    keys, vectors = globals()[name]()
    np.savez(output, keys=np.array(keys, int), vectors=vectors)
