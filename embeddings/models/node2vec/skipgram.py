"""The arithmetic of skip-gram with negative sampling: a step moves one vector, and reads sixteen that hold still.

A step is written out, for each width of row, in LLVM's portable vectors of sixteen floats. LLVM splits them to fit any
CPU's registers, so sums have one order on all. It shares a file with its kernel, as Numba's cache watches only one.
"""

from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from lemmaspace.treebanks.support.runtime import helper, kernel

LANES = 16
PLACES_PER_DRAW = 2
"""The negatives of a place are a slice of one list of draws, which moves on by one draw after this many places."""
_NEAR, _FAR = 11, 5  # The lanes of a step: places of the window, and negatives.
_PAIRS_PER_DRAW = 6
_LOOK_AHEAD = 4
_LINE = 4 * LANES
_INT, _ADDRESS, _FLOAT = ir.IntType(32), ir.IntType(64), ir.FloatType()
_FLOATS = ir.VectorType(_FLOAT, LANES)


def lane_weights(window: int, negative: int) -> np.ndarray:
    """What each lane counts for, in each of the steps that a place takes. One step does for the default settings.

    word2vec shrinks the window at random and draws `negative` nodes for each pair in it. Here a pair is weighted by
    its chance of being in the window, and the pairs pool their negatives. The expected change is the same.
    """
    distance = np.abs(np.arange(-window, window + 1))
    steps = max(-(-len(distance) // _NEAR), -(-negative * (window + 1) // (_PAIRS_PER_DRAW * _FAR)))
    near = np.zeros(steps * _NEAR)
    near[: len(distance)] = np.where(distance > 0, (window + 1 - distance) / window, 0)
    far = np.full((steps, _FAR), negative / (steps * _FAR))
    return np.hstack([near.reshape(steps, _NEAR), far]).astype(np.float32)


def _all(number: float) -> Any:
    return _FLOATS([float(number)] * LANES)


class _Vectors:
    """Emits LLVM's instructions for rows of a number of cache lines."""

    def __init__(self, builder: Any, lines: int) -> None:
        self._builder, self._lines = builder, lines

    def _pointer(self, address: Any, kind: Any, index: int) -> Any:
        return self._builder.gep(self._builder.inttoptr(address, kind.as_pointer()), [_ADDRESS(index)])

    def load(self, address: Any, index: int = 0, kind: Any = _FLOATS) -> Any:
        return self._builder.load(self._pointer(address, kind, index), align=4)

    def store(self, value: Any, address: Any, index: int = 0) -> None:
        self._builder.store(value, self._pointer(address, _FLOATS, index), align=4)

    def row(self, address: Any) -> list[Any]:
        return [self.load(address, line) for line in range(self._lines)]

    def row_of_lane(self, lane: int, base: Any, near: Any, far: Any) -> list[Any]:
        node = self.load(near, lane, _INT) if lane < _NEAR else self.load(far, lane - _NEAR, _INT)
        offset = self._builder.mul(self._builder.zext(node, _ADDRESS), _ADDRESS(self._lines * _LINE))
        return self.row(self._builder.add(base, offset))

    def shuffle(self, left: Any, right: Any, order: list[int]) -> Any:
        return self._builder.shuffle_vector(left, right, ir.VectorType(_INT, LANES)(order))

    def spread(self, number: Any) -> Any:
        first = self._builder.insert_element(_all(0), number, _INT(0))
        return self.shuffle(first, first, [0] * LANES)

    def call(self, name: str, result: Any, *values: Any) -> Any:
        kind = ir.FunctionType(result, [value.type for value in values])
        return self._builder.call(cgutils.get_or_insert_function(self._builder.module, kind, name), values)

    def multiply_add(self, left: Any, right: Any, addend: Any = None) -> Any:
        if addend is None:
            return self._builder.fmul(left, right)
        return self.call(f"llvm.fmuladd.v{LANES}f32", _FLOATS, left, right, addend)

    def sums(self, vectors: list[Any]) -> Any:
        """Lane k is the sum of all lanes of the kth of sixteen vectors."""
        for run in (1, 2, 4, 8):  # Each fold halves the number of vectors, and the lanes that hold one sum.
            low = [lane - run + LANES if lane & run else lane for lane in range(LANES)]
            high = [lane + run for lane in low]
            pairs = zip(vectors[::2], vectors[1::2], strict=True)
            vectors = [self._builder.fadd(self.shuffle(a, b, low), self.shuffle(a, b, high)) for a, b in pairs]
        return vectors[0]

    def sigmoid_less_half(self, score: Any) -> Any:
        """By a Padé fraction for tanh that is right to 0.001."""
        builder = self._builder
        for comparison, limit in ((">", 7.29), ("<", -7.29)):
            score = builder.select(builder.fcmp_ordered(comparison, score, _all(limit)), _all(limit), score)
        square = builder.fmul(score, score)
        above = self.multiply_add(builder.fadd(square, _all(420)), square, _all(15120))
        below = self.multiply_add(self.multiply_add(square, _all(60), _all(6720)), square, _all(60480))
        return builder.fdiv(builder.fmul(score, above), below)


def _instruction(typed: Any) -> Any:
    """A function for kernels. Numba supplies its first argument, which a type checker cannot know."""
    return intrinsic(typed)


@_instruction
def _find_amounts(
    _: Any, lines: Any, own: Any, base: Any, near: Any, far: Any, amounts: Any, weights: Any, rate: Any, push: Any
) -> Any:
    """Store at `amounts` how much of each lane's row the row at `own` should gain.

    The lanes' nodes are at the addresses `near` and `far`, and node 0's row is at `base`.
    """

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        own, base, near, far, amounts, weights, rate, push = values[1:]
        emit, products = _Vectors(builder, len(lines)), []
        own_row = emit.row(own)
        for lane in range(LANES):
            total = None
            for left, right in zip(own_row, emit.row_of_lane(lane, base, near, far), strict=True):
                total = emit.multiply_add(left, right, total)
            products.append(total)
        label_less_half = _FLOATS([0.5] * _NEAR + [-0.5] * _FAR)
        error = builder.fsub(label_less_half, emit.sigmoid_less_half(emit.sums(products)))
        rates = emit.shuffle(emit.spread(rate), emit.spread(builder.fmul(rate, push)), [0] * _NEAR + [LANES] * _FAR)
        emit.store(builder.fmul(error, builder.fmul(emit.load(weights), rates)), amounts)
        return context.get_dummy_value()

    return types.void(lines, *[types.int64] * 6, types.float32, types.float32), generate


@_instruction
def _add_amounts(_: Any, lines: Any, own: Any, base: Any, near: Any, far: Any, amounts: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        own, base, near, far, amounts = values[1:]
        emit = _Vectors(builder, len(lines))
        # A narrow row is summed in several chains, since each addition waits for the one before it.
        chains: list[list[Any]] = [[None] * len(lines) for _ in range(max(4 // len(lines), 1))]
        for lane in range(LANES):
            amount, chain = emit.spread(emit.load(amounts, lane, _FLOAT)), chains[lane % len(chains)]
            for line, lanes in enumerate(emit.row_of_lane(lane, base, near, far)):
                chain[line] = emit.multiply_add(amount, lanes, chain[line])
        for line, parts in enumerate(zip(*chains, emit.row(own), strict=True)):
            emit.store(reduce(builder.fadd, parts), own, line)
        return context.get_dummy_value()

    return types.void(lines, *[types.int64] * 5), generate


@_instruction
def _prefetch_row(_: Any, lines: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        for line in range(len(lines)):
            pointer = builder.inttoptr(builder.add(values[1], _ADDRESS(line * _LINE)), ir.IntType(8).as_pointer())
            _Vectors(builder, len(lines)).call("llvm.prefetch.p0", ir.VoidType(), pointer, _INT(0), _INT(3), _INT(1))
        return context.get_dummy_value()

    return types.void(lines, types.int64), generate


@helper
def _address(array: np.ndarray) -> Any:
    return np.int64(array.ctypes.data)


def descend(moving: np.ndarray, *arguments: Any) -> None:
    """`_descend`, compiled for this width of row: the length of a tuple is part of its type."""
    _descend((0,) * (moving.shape[1] // LANES), moving, *arguments)


@kernel
def _descend(
    lines: tuple[int, ...],
    moving: np.ndarray,
    still: np.ndarray,
    nodes: np.ndarray,
    pushes: np.ndarray,
    draws: np.ndarray,
    weights: np.ndarray,
    window: int,
    rate: float,
    share: int,
    shares: int,
) -> None:
    """Step the rows of `moving` at each place of `nodes` whose node falls to this share, in order.

    A row's steps read nothing but itself and `still`, so how the rows are shared out cannot change the result.
    Rows are a multiple of `LANES` wide. The last is zero, and stands for the gaps between walks.
    `nodes` and `draws` run on for `weights.size` beyond their last use.
    """
    width, gap, base = len(lines) * _LINE, len(moving) - 1, _address(still)
    mine, count = np.empty(len(nodes), np.uint32), 0
    for place in range(len(nodes)):
        mine[np.uint64(count)] = place
        scattered = (np.int64(nodes[place]) * 0x9E3779B1) & 0xFFFFFFFF
        count += ((scattered * shares) >> 32 == share) & (nodes[place] != gap)

    # A step's amounts are added after the next step's are found, so that the processor can work on both at once.
    scratch = np.empty((2, LANES), np.float32)
    amounts, last_amounts = _address(scratch), _address(scratch) + _LINE
    last_own = last_near = last_far = fetched = 0
    for turn in range(count):
        ahead = mine[np.uint64(min(turn + _LOOK_AHEAD, count - 1))]
        _prefetch_row(lines, _address(moving) + nodes[ahead] * width)
        _prefetch_row(lines, base + draws[np.uint64(ahead // PLACES_PER_DRAW + _FAR * len(weights) - 1)] * width)
        for place in range(max(fetched, ahead - window), ahead + window + 1):
            _prefetch_row(lines, base + nodes[np.uint64(place)] * width)
        fetched = ahead + window + 1
        here = mine[turn]
        own = _address(moving) + nodes[here] * width
        for step in range(len(weights)):
            if own == last_own:
                _add_amounts(lines, last_own, base, last_near, last_far, last_amounts)
                last_own = 0
            near = _address(nodes) + 4 * (here - window + step * _NEAR)
            far = _address(draws) + 4 * (here // PLACES_PER_DRAW + step * _FAR)
            _find_amounts(lines, own, base, near, far, amounts, _address(weights) + step * _LINE, rate, pushes[here])
            if last_own:
                _add_amounts(lines, last_own, base, last_near, last_far, last_amounts)
            last_own, last_near, last_far = own, near, far
            amounts, last_amounts = last_amounts, amounts
    if last_own:
        _add_amounts(lines, last_own, base, last_near, last_far, last_amounts)
    scratch[0, 0] = 0  # Numba frees an array after its last mention, and addresses do not count as one.
