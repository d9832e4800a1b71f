"""Everything random in node2vec: the walks, and the skip-gram examples drawn from them.

Each walk's numbers come from the seed and the walk's own number, never from the thread that makes it.
"""

import numpy as np
from scipy import sparse

from lemmaspace.treebanks.support.runtime import helper, kernel

_STEP = np.uint64(0x9E3779B97F4A7C15)
_LOW = np.uint64(0xFFFFFFFF)
_HALF = np.uint64(32)
_WALKS_ABREAST = 16
_TRIES_BEFORE_SCAN = 48


class Walker:
    """Second-order walks by rejection from alias tables: memory is linear in the edges, and hubs are cheap."""

    def __init__(self, adjacency: sparse.csr_array, length: int, p: float, q: float, seed: int) -> None:
        adjacency = adjacency.sorted_indices()
        self._length, self._p, self._q, self._seed = length, float(p), float(q), seed
        self._bounds, targets = adjacency.indptr.astype(np.int64), adjacency.indices.astype(np.int32)
        degree = np.diff(self._bounds)
        chance = adjacency.data / np.repeat(adjacency.sum(axis=1), degree).astype(np.float64)
        self._table = alias_tables(self._bounds, chance, targets)
        self._edges = None if p == q == 1 else _edge_tables(self._bounds, targets, chance)
        self.starts = np.random.default_rng(seed).permutation(np.flatnonzero(degree)).astype(np.int32)

    def walks(self, first: int, count: int) -> np.ndarray:
        """Walks `first`, `first + 1`, … as rows. One that meets a dead end is filled up with -1."""
        walks = np.full((count, self._length), -1, np.int32)
        walks[:, 0] = self.starts[np.arange(first, first + count) % len(self.starts)]
        states = _seeds(self._seed, 0, first, count)
        _first_order(walks, states, self._bounds, self._table, self._length if self._edges is None else 2)
        if self._edges is not None:
            _second_order(walks, states, self._bounds, self._table, *self._edges, self._p, self._q)
        return walks


class ExampleSampler:
    """word2vec's three draws: dropping frequent nodes, shrinking the window, and choosing negatives."""

    def __init__(self, frequency: np.ndarray, window: int, negative: int, seed: int) -> None:
        self._window, self._negative, self._seed = window, negative, seed
        threshold = 1e-3 * frequency.sum() / np.maximum(frequency, 1e-9)
        self._keep = (np.minimum(np.sqrt(threshold) + threshold, 1) * 0xFFFFFFFF).astype(np.uint32)
        noise = frequency**0.75
        nodes = np.arange(len(noise), dtype=np.int32)
        self._noise = alias_tables(np.array([0, len(noise)]), noise / noise.sum(), nodes)

    def examples(self, walks: np.ndarray, first: int, epoch: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The nodes kept, end to end; for each, the range of its window; and for each, its negatives."""
        states = _seeds(self._seed, 1 + epoch, first, len(walks))
        return _examples(walks, states, self._keep, self._noise, self._window, self._negative)


@helper
def _mixed(state: np.uint64) -> np.uint64:
    """SplitMix64's output function: a counter in, 64 random bits out."""
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state ^ (state >> np.uint64(31))


@kernel
def _seeds(seed: int, stream: int, first: int, count: int) -> np.ndarray:
    base = _mixed((np.uint64(seed) << _HALF) + np.uint64(stream) + _STEP)
    states = np.empty(count, np.uint64)
    for walk in range(count):
        states[walk] = _mixed(base + np.uint64(first + walk) * _STEP)
    return states


def alias_tables(bounds: np.ndarray, chance: np.ndarray, outcome: np.ndarray) -> np.ndarray:
    """Vose's method for each range of `bounds`. A row is a threshold, the outcome up to it, and the one above."""
    table = np.empty((len(chance), 3), np.uint32)  # NumPy asks for huge pages, which random reads need; Numba does not.
    _fill_alias_tables(table, bounds, chance, outcome)
    return table


@kernel
def _fill_alias_tables(table: np.ndarray, bounds: np.ndarray, chance: np.ndarray, outcome: np.ndarray) -> None:
    scaled = np.empty(len(chance))
    waiting = np.empty(len(chance), np.int64)
    for group in range(len(bounds) - 1):
        start, end = bounds[group], bounds[group + 1]
        small, large = start, end  # Two stacks that grow towards each other.
        for slot in range(start, end):
            table[slot, 0], table[slot, 1], table[slot, 2] = _LOW, outcome[slot], outcome[slot]
            scaled[slot] = chance[slot] * (end - start)
            if scaled[slot] < 1:
                waiting[small] = slot
                small += 1
            else:
                large -= 1
                waiting[large] = slot
        while small > start and large < end:
            small -= 1
            slot, donor = waiting[small], waiting[large]
            table[slot, 0], table[slot, 2] = np.uint32(max(scaled[slot], 0) * 0xFFFFFFFF), outcome[donor]
            scaled[donor] -= 1 - scaled[slot]
            if scaled[donor] < 1:
                waiting[small] = donor
                small += 1
                large += 1


@helper
def _draw(table: np.ndarray, start: int, size: int, bits: np.uint64) -> np.uint32:
    slot = np.uint64(start) + (((bits >> _HALF) * np.uint64(size)) >> _HALF)
    return table[slot, np.uint64(1) + np.uint64((bits & _LOW) > table[slot, 0])]


@kernel
def _first_order(walks: np.ndarray, states: np.ndarray, bounds: np.ndarray, table: np.ndarray, length: int) -> None:
    # Several walks advance together, so that their cache misses overlap.
    for group in range(0, len(walks), _WALKS_ABREAST):
        for step in range(1, length):
            for walk in range(group, min(group + _WALKS_ABREAST, len(walks))):
                node = walks[walk, step - 1]
                if node >= 0 and bounds[node + 1] > bounds[node]:
                    states[walk] += _STEP
                    walks[walk, step] = _draw(
                        table, bounds[node], bounds[node + 1] - bounds[node], _mixed(states[walk])
                    )


@helper
def _home_slot(bounds: np.ndarray, source: int, target: int) -> np.uint64:
    start, size = np.uint64(3 * bounds[source]), np.uint64(3 * (bounds[source + 1] - bounds[source]))
    return start + ((((np.uint64(target) * _STEP) >> _HALF) * size) >> _HALF)


@helper
def _probe(bounds: np.ndarray, edges: np.ndarray, source: int, target: int) -> np.uint64:
    """The slot of an edge in its source's hash table, or the empty slot where it would be."""
    start, end = np.uint64(3 * bounds[source]), np.uint64(3 * bounds[source + 1])
    slot = _home_slot(bounds, source, target)
    while edges[slot] != target and edges[slot] >= 0:
        slot = slot + np.uint64(1) if slot + np.uint64(1) < end else start
    return slot


def _edge_tables(bounds: np.ndarray, targets: np.ndarray, chance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A hash table of each node's targets, a third full, and the chance of the edge in each slot."""
    edges, chances = np.full(3 * len(targets), -1, np.int32), np.zeros(3 * len(targets), np.float32)
    _fill_edge_tables(edges, chances, bounds, targets, chance)
    return edges, chances


@kernel
def _fill_edge_tables(
    edges: np.ndarray, chances: np.ndarray, bounds: np.ndarray, targets: np.ndarray, chance: np.ndarray
) -> None:
    for source in range(len(bounds) - 1):
        for edge in range(bounds[source], bounds[source + 1]):
            slot = _probe(bounds, edges, source, targets[edge])
            edges[slot], chances[slot] = targets[edge], chance[edge]


@helper
def _uniform(state: np.uint64) -> float:
    return np.int64(_mixed(state) >> np.uint64(11)) / 2.0**53


@kernel
def _second_order(
    walks: np.ndarray,
    states: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    edges: np.ndarray,
    chances: np.ndarray,
    p: float,
    q: float,
) -> None:
    """The weight of an edge is scaled by 1/p to go back, 1 to a neighbour of the last node, and 1/q further."""
    ceiling = max(1, 1 / q)
    back_beyond = max(1 / p - ceiling, 0)
    pending, proposed = np.empty(len(walks), np.int64), np.empty(len(walks), np.int64)
    board, first_slot = np.empty(len(walks)), np.empty(len(walks), np.int32)
    for step in range(2, walks.shape[1]):
        count = tries = 0
        for walk in range(len(walks)):
            node = walks[walk, step - 1]
            if node >= 0 and bounds[node + 1] > bounds[node]:
                pending[count] = walk
                count += 1
                first_slot[walk] = edges[_home_slot(bounds, node, walks[walk, step - 2])]
        for walk in pending[:count]:
            # What 1/p has above the ceiling is a strip of its own on the dartboard, so a small p costs nothing.
            back = chances[_probe(bounds, edges, walks[walk, step - 1], walks[walk, step - 2])] if back_beyond else 0
            board[walk] = ceiling + back_beyond * back
        while count:
            # Loops without branches fetch for all walks at once; the deciding loop then finds it in cache.
            for walk in pending[:count]:
                node = walks[walk, step - 1]
                states[walk] += _STEP
                proposed[walk] = _draw(table, bounds[node], bounds[node + 1] - bounds[node], _mixed(states[walk]))
            for walk in pending[:count]:
                first_slot[walk] = edges[_home_slot(bounds, walks[walk, step - 2], proposed[walk])]
            tries, rejected = tries + 1, 0
            for walk in pending[:count]:
                last, node, target = walks[walk, step - 2], walks[walk, step - 1], proposed[walk]
                states[walk] += _STEP
                height = _uniform(states[walk]) * board[walk]
                near = first_slot[walk] >= 0 and edges[_probe(bounds, edges, last, target)] >= 0
                bias = 1 / p if target == last else 1 if near else 1 / q
                if height > ceiling or height < bias:
                    walks[walk, step] = last if height > ceiling else target
                elif tries > _TRIES_BEFORE_SCAN + bounds[node + 1] - bounds[node]:
                    states[walk] += _STEP
                    walks[walk, step] = _scan(bounds, edges, chances, last, node, p, q, _uniform(states[walk]))
                else:
                    pending[rejected] = walk
                    rejected += 1
            count = rejected


@helper
def _scan(
    bounds: np.ndarray, edges: np.ndarray, chances: np.ndarray, last: int, node: int, p: float, q: float, at: float
) -> int:
    """The same distribution edge by edge, for when extreme p or q reject nearly everything."""
    chosen, stop = -1, np.inf
    for _ in range(2):  # Once to learn the total, and once to stop at the share `at` of it.
        running = 0.0
        for slot in range(3 * bounds[node], 3 * bounds[node + 1]):
            if edges[slot] >= 0 and running <= stop:
                chosen = edges[slot]
                near = edges[_probe(bounds, edges, last, chosen)] >= 0
                running += chances[slot] * (1 / p if chosen == last else 1 if near else 1 / q)
        stop = at * running
    return chosen


@kernel
def _examples(
    walks: np.ndarray, states: np.ndarray, keep: np.ndarray, noise: np.ndarray, window: int, negative: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    nodes = np.empty(walks.size, np.int32)
    windows = np.empty((walks.size, 2), np.int32)
    negatives = np.empty((walks.size, negative), np.int32)
    count = 0
    for walk in range(len(walks)):
        state, first = states[walk], count
        for step in range(walks.shape[1]):
            node = walks[walk, step]
            if node < 0:
                break
            state += _STEP
            bits = _mixed(state)
            nodes[count] = node
            windows[count, 1] = 1 + np.int64(((bits >> _HALF) * np.uint64(window)) >> _HALF)
            count += (bits & _LOW) <= keep[node]
        for place in range(first, count):
            reach = windows[place, 1]
            windows[place, 0], windows[place, 1] = max(place - reach, first), min(place + reach + 1, count)
            for draw in range(negative):
                state += _STEP
                negatives[place, draw] = _draw(noise, 0, len(noise), _mixed(state))
    return nodes[:count], windows[:count], negatives[:count]
