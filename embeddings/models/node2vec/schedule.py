"""node2vec on a fixed schedule, so that the same seed gives the same bytes on any number of cores.

Walks come in rounds. In each, the input vectors learn while the output vectors hold still, and then the other way
round. A vector's steps then depend on no other that moves, so threads share the vectors out, with no locks or copies.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.models.node2vec.sampling import Examples, ExampleSampler, Walker, count_visits
from lemmaspace.embeddings.models.node2vec.skipgram import LANES, descend, lane_weights
from lemmaspace.embeddings.settings import Node2vecSettings
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, available_cores

_SIDES = _OUTPUTS, _INPUTS = 1, 0
_FIRST_RATE, _LAST_RATE = 0.025, 0.0001
_STEPS_IN_A_BATCH = 32_000
_MOST_BATCHES_IN_A_ROUND = 16
_FEWEST_ROUNDS = 100
_USUAL_STEPS = 800
"""Steps from each node. With fewer, word2vec's rate leaves the vectors half trained, so it rises, to at most double."""
_FEWEST_PASSES = 10
"""Each side takes half of the walks from a node, at twice the rate, as long as that leaves it this many."""
_FEWEST_STEPS_COUNTED = 1_000_000


def skipgram_on_walks(adjacency: sparse.csr_array, settings: Node2vecSettings, progress: Progress) -> np.ndarray:
    """A vector for each node; zeros for a node without edges."""
    nodes, dimensions = adjacency.shape[0], settings.dimensions
    workers = min(settings.workers or _MOST_BATCHES_IN_A_ROUND, available_cores())
    connected = np.diff(adjacency.indptr) > 0
    connected[adjacency.indices] = True
    walker = Walker(adjacency, settings.walk_length, settings.p, settings.q, settings.seed)
    asked = settings.num_walks * settings.epochs
    passes = max(-(-asked // 2), min(asked, _FEWEST_PASSES))
    haste = np.clip(np.sqrt(_USUAL_STEPS / (asked * settings.walk_length)), 1, 2) * asked / passes
    per_side = len(walker.starts) * passes
    batch = max(_STEPS_IN_A_BATCH // settings.walk_length, 1)
    weights = lane_weights(settings.window, settings.negative)
    inputs, outputs = _first_vectors(connected, dimensions, settings.seed)

    def visits(walks: range) -> np.ndarray:
        count = np.zeros(nodes, np.int64)
        for part in _cut(walks, batch):
            count_visits(walker.walks(part.start, len(part)), count)
        return count

    def examples(side: int, walks: range) -> Examples:
        # Each side has walks of its own. One that met the pairs just learned by the other would learn its own echo.
        first = side * per_side + walks.start
        return samplers[side].examples(walker.walks(first, len(walks)), first, weights.size)

    def learn(side: int, batches: list[Examples], rate: float, share: int) -> None:
        moving, still = (outputs, inputs) if side == _OUTPUTS else (inputs, outputs)
        for each in batches:
            descend(moving, still, *each, weights, settings.window, rate, share, workers)

    in_a_round = min(max(per_side // _FEWEST_ROUNDS, 1), batch * _MOST_BATCHES_IN_A_ROUND)
    rounds = _cut(range(per_side), in_a_round)
    with ThreadPoolExecutor(workers) as threads:
        # One walk from each node of a large graph tells frequencies well enough, and the rest need never be held.
        enough = -(-_FEWEST_STEPS_COUNTED // (len(walker.starts) * settings.walk_length))
        counted = range(min(enough, passes) * len(walker.starts))
        frequency = sum(threads.map(visits, _cut(counted, -(-len(counted) // workers))))
        frequency = np.maximum(frequency, connected)
        samplers = {
            side: ExampleSampler(frequency, side == _OUTPUTS, settings.window, settings.seed) for side in _SIDES
        }
        for done, walks in enumerate(rounds):
            rate = (_FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done / len(rounds)) * haste
            for side in _SIDES:
                batches = list(threads.map(partial(examples, side), _cut(walks, batch)))
                list(threads.map(partial(learn, side, batches, rate), range(workers)))
            progress(done + 1, len(rounds))
    vectors = inputs[:nodes, :dimensions]
    if not np.isfinite(vectors.sum()):
        raise LemmaspaceError("Training diverged. Use a smaller window or fewer negatives.")
    return np.ascontiguousarray(vectors)


def _cut(walks: range, most: int) -> list[range]:
    """The fewest even parts of at most this length."""
    count = -(-len(walks) // most)
    return [walks[start:end] for start, end in pairwise(len(walks) * part // count for part in range(count + 1))]


def _first_vectors(connected: np.ndarray, dimensions: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Small random inputs and zero outputs, filled up with zeros to whole cache lines and by one row."""
    shape = len(connected) + 1, -(-dimensions // LANES) * LANES
    inputs = _aligned_zeros(shape)
    np.random.default_rng(seed).random(dtype=np.float32, out=inputs)
    inputs -= 0.5
    inputs *= 2 / dimensions
    inputs[:, dimensions:] = inputs[np.append(~connected, True)] = 0
    return inputs, _aligned_zeros(shape)


def _aligned_zeros(shape: tuple[int, int]) -> np.ndarray:
    """Float32 zeros that start on a cache line, so that no load straddles two and no two threads write to one."""
    size = shape[0] * shape[1]
    memory = np.zeros(size + LANES, np.float32)
    skip = -memory.ctypes.data % 64 // 4
    return memory[skip : skip + size].reshape(shape)
