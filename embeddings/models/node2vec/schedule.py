"""node2vec on a fixed schedule, so that the same seed and workers give the same bytes.

Each worker trains its own copy of the vectors on its share of the walks, and the copies are merged at fixed points.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.models.node2vec.sampling import ExampleSampler, Walker
from lemmaspace.embeddings.models.node2vec.skipgram import WIDE_LANES, descend, merge
from lemmaspace.embeddings.settings import Node2vecSettings
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress

_FIRST_RATE, _LAST_RATE = 0.025, 0.0001
_DRAWS_AT_ONCE = 1_500_000  # Enough to reuse the alias tables while they are in cache.
_STEPS_PER_NODE_BETWEEN_MERGES = 16
_FEWEST_MERGES = 24


def skipgram_on_walks(adjacency: sparse.csr_array, settings: Node2vecSettings, progress: Progress) -> np.ndarray:
    """A vector for each node; zeros for a node without edges."""
    nodes, workers = adjacency.shape[0], settings.workers or 1
    connected = (np.diff(adjacency.indptr) > 0) | (np.bincount(adjacency.indices, minlength=nodes) > 0)
    walker = Walker(adjacency, settings.walk_length, settings.p, settings.q, settings.seed)
    per_epoch = len(walker.starts) * settings.num_walks
    total = per_epoch * settings.epochs
    batch = max(_DRAWS_AT_ONCE // (settings.walk_length * (1 + settings.negative)), 1)

    width = -(-settings.dimensions // WIDE_LANES) * WIDE_LANES
    common, copies = _aligned_zeros(2 * nodes, width), _aligned_zeros(workers, 2 * nodes, width)
    start = np.random.default_rng(settings.seed).random((nodes, settings.dimensions), np.float32)
    common[:nodes, : settings.dimensions] = (2 * start - 1) / settings.dimensions
    del start
    copies[:] = common

    def visits(first: int, end: int) -> np.ndarray:
        count = np.zeros(nodes + 1, np.int64)
        for at in range(first, end, 4 * batch):
            count += np.bincount(walker.walks(at, min(4 * batch, end - at)).ravel() + 1, minlength=nodes + 1)
        return count[1:]

    def train(worker: int, at: int, end: int) -> None:
        inputs, outputs = copies[worker, :nodes], copies[worker, nodes:]
        while at < end:
            epoch, first = divmod(at, per_epoch)
            count = min(batch, end - at, per_epoch - first)
            rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * at / total
            descend(inputs, outputs, *sampler.examples(walker.walks(first, count), first, epoch), rate)
            at += count

    steps_per_node = settings.num_walks * settings.walk_length * settings.epochs
    rounds = max(steps_per_node // _STEPS_PER_NODE_BETWEEN_MERGES, _FEWEST_MERGES)
    with ThreadPoolExecutor(workers) as threads:
        # One walk from each node tells frequencies well enough, and the rest need never be held.
        frequency = sum(threads.map(visits, *_shares(0, len(walker.starts), workers)))
        sampler = ExampleSampler(np.maximum(frequency, connected), settings.window, settings.negative, settings.seed)
        for done, (first, end) in enumerate(zip(*_shares(0, total, rounds), strict=True), start=1):
            list(threads.map(train, range(workers), *_shares(first, end, workers)))
            list(threads.map(partial(merge, common, copies), *_shares(0, 2 * nodes, workers)))
            progress(done, rounds)
    vectors = common[:nodes, : settings.dimensions] * connected[:, None]
    if not np.isfinite(vectors).all():
        raise LemmaspaceError("Training diverged. Use a smaller window or fewer negatives.")
    return vectors


def _shares(first: int, end: int, count: int) -> tuple[list[int], list[int]]:
    """The starts and the ends of `count` equal shares of a range."""
    bounds = [first + (end - first) * share // count for share in range(count + 1)]
    return bounds[:-1], bounds[1:]


def _aligned_zeros(*shape: int) -> np.ndarray:
    """Float32 zeros that start on a cache line, so that no load straddles two."""
    size = int(np.prod(shape))
    memory = np.zeros(size + 16, np.float32)
    skip = -memory.ctypes.data % 64 // 4
    return memory[skip : skip + size].reshape(shape)
