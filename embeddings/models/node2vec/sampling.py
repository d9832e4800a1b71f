"""Everything random in node2vec: the walks, and the skip-gram examples drawn from them.

Each walk's numbers come from the seed and the walk's own number, never from the thread that makes it.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.models.node2vec.skipgram import PLACES_PER_DRAW
from lemmaspace.treebanks.support.runtime import helper, kernel

_STEP = np.uint64(0x9E3779B97F4A7C15)
_LOW = np.uint64(0xFFFFFFFF)
_HALF = np.uint64(32)
_TRIES_BEFORE_SCAN = 48


class Examples(NamedTuple):
    nodes: np.ndarray
    """Walks end to end, a window apart. The number after the last node's fills the gaps."""
    pushes: np.ndarray
    """The weight of each place's negatives."""
    draws: np.ndarray
    """The negatives."""


class Walker:
    """Second-order walks by rejection from alias tables: memory is linear in the edges, and hubs are cheap."""

    def __init__(self, adjacency: sparse.csr_array, length: int, p: float, q: float, seed: int) -> None:
        if not adjacency.has_sorted_indices:
            adjacency = adjacency.sorted_indices()
        self._length, self._p, self._q, self._seed = length, float(p), float(q), seed
        self._bounds, targets = adjacency.indptr.astype(np.int64), adjacency.indices.astype(np.int32, copy=False)
        weights = adjacency.data.astype(np.float32, copy=False)
        self._table = alias_tables(self._bounds, weights, targets)
        self._edges = None if p == q == 1 else _edge_tables(self._bounds, targets, weights)
        self.starts = np.random.default_rng(seed).permutation(np.flatnonzero(np.diff(self._bounds))).astype(np.int32)

    def walks(self, first: int, count: int) -> np.ndarray:
        """Walks `first`, `first + 1`, … as rows. One that meets a dead end is filled up with -1."""
        paths = np.full((self._length, count), -1, np.int32)
        paths[0] = self.starts[np.arange(first, first + count) % len(self.starts)]
        states = _seeds(self._seed, 0, first, count)
        _first_order(paths if self._edges is None else paths[:2], states, self._bounds, self._table)
        if self._edges is not None:
            _second_order(paths, states, self._bounds, self._table, *self._edges, self._p, self._q)
        return np.ascontiguousarray(paths.T)


class ExampleSampler:
    """word2vec's draws, for input or for output vectors: dropping frequent nodes from walks, and choosing negatives.

    A pair is negative as often as its input is kept and its output is noise. So an input is pushed from noise, and
    an output from kept nodes, the harder the more often it is noise for each time that it is kept.
    """

    def __init__(self, frequency: np.ndarray, for_outputs: bool, window: int, seed: int) -> None:
        self._window, self._seed = window, seed
        threshold = 1e-3 * frequency.sum() / np.maximum(frequency, 1e-9)
        keep = np.minimum(np.sqrt(threshold) + threshold, 1)
        self._keep = (keep * 0xFFFFFFFF).astype(np.uint32)
        noise, kept = ((each / each.sum()).astype(np.float32) for each in (frequency**0.75, frequency * keep))
        self._push = np.divide(noise, kept, out=np.ones_like(kept), where=for_outputs & (kept > 0))
        nodes = np.arange(len(noise), dtype=np.int32)
        self._negatives = alias_tables(np.array([0, len(nodes)]), kept if for_outputs else noise, nodes)

    def examples(self, walks: np.ndarray, first: int, margin: int) -> Examples:
        """Those of walks `first`, `first + 1`, …, with `margin` spare nodes and draws at the end."""
        states = _seeds(self._seed, 1, first, len(walks))
        nodes, pushes = _kept(walks, states, self._keep, self._push, self._window, margin)
        state = _seeds(self._seed, 2, first, 1)
        return Examples(nodes, pushes, _draws(self._negatives, state, len(nodes) // PLACES_PER_DRAW + margin))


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


def alias_tables(bounds: np.ndarray, weights: np.ndarray, outcome: np.ndarray) -> np.ndarray:
    """Vose's method for each range of `bounds`. A row is a threshold, the outcome up to it, and the one above."""
    table = np.empty(
        (len(weights), 3), np.uint32
    )  # NumPy, unlike Numba, asks for the huge pages that random reads need.
    _fill_alias_tables(table, bounds, weights, outcome)
    return table


@helper
def _total(weights: np.ndarray, start: int, end: int) -> float:
    total = 0.0
    for slot in range(start, end):
        total += weights[slot]
    return total


@kernel
def _fill_alias_tables(table: np.ndarray, bounds: np.ndarray, weights: np.ndarray, outcome: np.ndarray) -> None:
    longest = 0
    for group in range(len(bounds) - 1):
        longest = max(longest, bounds[group + 1] - bounds[group])
    scaled, waiting = np.empty(longest), np.empty(longest, np.int64)
    for group in range(len(bounds) - 1):
        start, size = bounds[group], bounds[group + 1] - bounds[group]
        mean = _total(weights, start, start + size) / size
        small, large = 0, size  # Two stacks that grow towards each other.
        for slot in range(size):
            table[start + slot, 0] = _LOW
            table[start + slot, 1] = table[start + slot, 2] = outcome[start + slot]
            scaled[slot] = weights[start + slot] / mean
            if scaled[slot] < 1:
                waiting[small] = slot
                small += 1
            else:
                large -= 1
                waiting[large] = slot
        while small > 0 and large < size:
            small -= 1
            slot, donor = waiting[small], waiting[large]
            table[start + slot, 0] = np.uint32(max(scaled[slot], 0) * 0xFFFFFFFF)
            table[start + slot, 2] = outcome[start + donor]
            scaled[donor] -= 1 - scaled[slot]
            if scaled[donor] < 1:
                waiting[small] = donor
                small += 1
                large += 1


@helper
def _slot(start: int, size: int, bits: np.uint64) -> np.uint64:
    return np.uint64(start) + (((bits >> _HALF) * np.uint64(size)) >> _HALF)


@helper
def _outcome(table: np.ndarray, slot: np.uint64, bits: np.uint64) -> np.uint32:
    return table[slot, np.uint64(1) + np.uint64((bits & _LOW) > table[slot, 0])]


@helper
def _propose(
    nodes: np.ndarray, states: np.ndarray, bounds: np.ndarray, table: np.ndarray, walks: np.ndarray, room: np.ndarray
) -> None:
    """Leave in `room[0]`, for each of these walks in turn, a neighbour of its node drawn by weight."""
    for turn in range(len(walks)):
        walk = walks[turn]
        states[walk] += _STEP
        node, bits = np.uint64(nodes[walk]), _mixed(states[walk])
        room[0, turn], room[1, turn] = _slot(bounds[node], bounds[node + np.uint64(1)] - bounds[node], bits), bits
    for turn in range(len(walks)):  # A loop so short that dozens of its cache misses overlap.
        room[0, turn] = _outcome(table, room[0, turn], room[1, turn])


@helper
def _find_going(nodes: np.ndarray, bounds: np.ndarray, going: np.ndarray) -> int:
    """List the walks that have not met a dead end, and count them."""
    count = 0
    for walk in range(len(nodes)):
        going[np.uint64(count)] = walk
        node = np.uint64(nodes[walk])
        count += nodes[walk] >= 0 and bounds[node + np.uint64(1)] > bounds[node]
    return count


@kernel
def _first_order(paths: np.ndarray, states: np.ndarray, bounds: np.ndarray, table: np.ndarray) -> None:
    """Fill in `paths`, which has a row for each step and a column for each walk."""
    going, room = np.empty(len(states), np.uint32), np.empty((2, len(states)), np.uint64)
    for step in range(1, len(paths)):
        count = _find_going(paths[step - 1], bounds, going)
        _propose(paths[step - 1], states, bounds, table, going[:count], room)
        for turn in range(count):
            paths[step, going[turn]] = room[0, turn]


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


def _edge_tables(bounds: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """A hash table of each node's targets, a third full; the chance of the edge in each slot; each node's greatest."""
    edges, chances = np.full(3 * len(targets), -1, np.int32), np.zeros(3 * len(targets), np.float32)
    return edges, chances, _fill_edge_tables(edges, chances, bounds, targets, weights)


@kernel
def _fill_edge_tables(
    edges: np.ndarray, chances: np.ndarray, bounds: np.ndarray, targets: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    likeliest = np.zeros(len(bounds) - 1, np.float32)
    for source in range(len(bounds) - 1):
        total = _total(weights, bounds[source], bounds[source + 1])
        for edge in range(bounds[source], bounds[source + 1]):
            slot = _probe(bounds, edges, source, targets[edge])
            edges[slot], chances[slot] = targets[edge], weights[edge] / total
            likeliest[source] = max(likeliest[source], chances[slot])
    return likeliest


@helper
def _uniform(state: np.uint64) -> float:
    return np.int64(_mixed(state) >> np.uint64(11)) / 2.0**53


@kernel
def _second_order(
    paths: np.ndarray,
    states: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    edges: np.ndarray,
    chances: np.ndarray,
    likeliest: np.ndarray,
    p: float,
    q: float,
) -> None:
    """The weight of an edge is scaled by 1/p to go back, 1 to a neighbour of the last node, and 1/q further."""
    floor, ceiling = min(1, 1 / q), max(1, 1 / q)
    # What 1/p has above the ceiling is a strip of its own on the dartboard, so a small p costs little.
    # The strip is wide enough for the node's likeliest edge, and the real one is looked up only if it is hit.
    back_beyond = max(1 / p - ceiling, 0)
    pending, room = np.empty(len(states), np.uint32), np.empty((2, len(states)), np.uint64)
    first_slot, heights = np.empty(len(states), np.int32), np.empty(len(states))
    for step in range(2, len(paths)):
        lasts, nodes, targets = paths[step - 2], paths[step - 1], paths[step]
        count, tries = _find_going(nodes, bounds, pending), 0
        while count:
            # Loops without branches fetch for all walks at once; the deciding loop then finds it in cache.
            _propose(nodes, states, bounds, table, pending[:count], room)
            unsure = 0
            for turn in range(count):
                walk = pending[turn]
                targets[walk] = room[0, turn]
                states[walk] += _STEP
                heights[walk] = _uniform(states[walk]) * (ceiling + back_beyond * likeliest[np.uint64(nodes[walk])])
                pending[np.uint64(unsure)] = walk
                unsure += (heights[walk] >= floor) | (targets[walk] == lasts[walk])
            for turn in range(unsure):
                walk = pending[turn]
                first_slot[walk] = edges[_home_slot(bounds, lasts[walk], targets[walk])]
            tries, count = tries + 1, 0
            for turn in range(unsure):
                walk = pending[turn]
                last, node, target, height = lasts[walk], nodes[walk], targets[walk], heights[walk]
                if height > ceiling:
                    targets[walk] = last
                    taken = height - ceiling < back_beyond * chances[_probe(bounds, edges, node, last)]
                else:
                    near = first_slot[walk] >= 0 and edges[_probe(bounds, edges, last, target)] >= 0
                    taken = height < (1 / p if target == last else 1 if near else 1 / q)
                if tries > _TRIES_BEFORE_SCAN and not taken and tries > bounds[node + 1] - bounds[node]:
                    states[walk] += _STEP
                    targets[walk], taken = _scan(bounds, edges, chances, last, node, p, q, _uniform(states[walk])), True
                pending[np.uint64(count)] = walk
                count += not taken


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
def count_visits(walks: np.ndarray, visits: np.ndarray) -> None:
    for walk in range(len(walks)):
        for step in range(walks.shape[1]):
            if walks[walk, step] >= 0:
                visits[walks[walk, step]] += 1


@kernel
def _draws(table: np.ndarray, state: np.ndarray, count: int) -> np.ndarray:
    drawn = np.empty(count, np.int32)
    for draw in range(count):
        bits = _mixed(state[0] + np.uint64(draw) * _STEP)
        drawn[draw] = _outcome(table, _slot(0, len(table), bits), bits)
    return drawn


@kernel
def _kept(
    walks: np.ndarray, states: np.ndarray, keep: np.ndarray, push: np.ndarray, window: int, margin: int
) -> tuple[np.ndarray, np.ndarray]:
    nodes = np.empty(window + len(walks) * (walks.shape[1] + window) + margin, np.int32)
    pushes = np.empty(len(nodes), np.float32)
    pairs_within = np.zeros(window + 1, np.float32)
    for distance in range(1, window + 1):
        pairs_within[distance] = pairs_within[distance - 1] + (window + 1 - distance) / window
    gap, count = len(keep), window
    nodes[:count] = gap
    for walk in range(len(walks)):
        state, first = states[walk], count
        for step in range(walks.shape[1]):
            node = walks[walk, step]
            if node < 0:
                break
            state += _STEP
            nodes[np.uint64(count)] = node
            count += (_mixed(state) & _LOW) <= keep[np.uint64(node)]
        for place in range(first, count):
            before, after = np.uint64(min(place - first, window)), np.uint64(min(count - 1 - place, window))
            at = np.uint64(place)
            pushes[at] = (pairs_within[before] + pairs_within[after]) * push[np.uint64(nodes[at])]
        nodes[count : count + window] = gap
        count += window
    nodes[count:] = gap
    return nodes[: count + margin], pushes
