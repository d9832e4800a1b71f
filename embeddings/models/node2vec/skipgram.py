"""The arithmetic of skip-gram with negative sampling, on eight or sixteen floats at a time.

A centre node and its negatives are shared by the whole window (Ji et al. 2016), so six output rows stay in
registers while the window's rows pass by. `Lanes` is LLVM's portable vector type, which it splits to fit
any CPU's registers. The kernels and their helpers share this file because Numba's cache watches only one.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic, models, register_model

from lemmaspace.treebanks.support.runtime import helper, kernel

_LANES = 8
WIDE_LANES = 16 if "+avx512f" in str(cpu_target.target_context.codegen().magic_tuple()) else 8
"""Updates use the widest registers. Sums never do, since their order, and so the result, would depend on the CPU."""
_TILE = 6
_LOOK_AHEAD = 2
_INT = ir.IntType(32)


class Lanes(types.Type):
    def __init__(self, count: int) -> None:
        super().__init__(f"Lanes{count}")
        self.vector = ir.VectorType(ir.FloatType(), count)


_NARROW, _WIDE = Lanes(_LANES), Lanes(WIDE_LANES)


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Lanes) -> None:
        super().__init__(manager, kind, kind.vector)


def _instruction(result: Any = None) -> Callable[[Callable[..., Any]], Any]:
    """Turn `emit(builder, *values)` into a function for kernels that returns `result`, or its first value's type."""

    def decorate(emit: Callable[..., Any]) -> Any:
        def typed(context: Any, *arguments: Any) -> Any:
            def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
                emitted = emit(builder, *cgutils.unpack_tuple(builder, values[0]))
                return context.get_dummy_value() if result is types.void else emitted

            return (result or arguments[0])(types.StarArgTuple(arguments)), generate

        return intrinsic(typed)

    return decorate


def _shuffle(builder: Any, left: Any, right: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(left, right, ir.Constant(ir.VectorType(_INT, len(order)), order))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _all(number: float, kind: Lanes = _NARROW) -> Any:
    return ir.Constant(kind.vector, [number] * kind.vector.count)


def _emit_load(builder: Any, address: Any, element: Any) -> Any:
    return builder.load(builder.inttoptr(address, element.as_pointer()), align=4)


def _emit_store(builder: Any, address: Any, lanes: Any) -> None:
    builder.store(lanes, builder.inttoptr(address, lanes.type.as_pointer()), align=4)


_zeros = _instruction(_NARROW)(lambda _: _all(0.0))
_wide_zeros = _instruction(_WIDE)(lambda _: _all(0.0, _WIDE))
_load = _instruction(_NARROW)(partial(_emit_load, element=_NARROW.vector))
_load_wide = _instruction(_WIDE)(partial(_emit_load, element=_WIDE.vector))
_store = _instruction(types.void)(_emit_store)


@_instruction(_WIDE)
def _load_one_into_all(builder: Any, address: Any) -> Any:
    first = builder.insert_element(_all(0.0), _emit_load(builder, address, ir.FloatType()), _INT(0))
    return _shuffle(builder, first, first, [0] * WIDE_LANES)


@_instruction(types.void)
def _add_into(builder: Any, address: Any, lanes: Any) -> None:
    _emit_store(builder, address, builder.fadd(_emit_load(builder, address, lanes.type), lanes))


@_instruction(types.void)
def _prefetch(builder: Any, address: Any) -> None:
    pointer = builder.inttoptr(address, ir.IntType(8).as_pointer())
    _call(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, _INT(0), _INT(3), _INT(1))


def _emit_multiply_add(builder: Any, left: Any, right: Any, addend: Any) -> Any:
    return _call(builder, f"llvm.fmuladd.v{left.type.count}f32", left.type, left, right, addend)


_multiply_add = _instruction()(_emit_multiply_add)


@_instruction()
def _sums(builder: Any, *vectors: Any) -> Any:
    """Lane k is the sum of all lanes of the kth of six vectors."""

    def fold(left: Any, right: Any, evens: list[int], odds: list[int]) -> Any:
        return builder.fadd(_shuffle(builder, left, right, evens), _shuffle(builder, left, right, odds))

    within_halves = [0, 2, 8, 10, 4, 6, 12, 14], [1, 3, 9, 11, 5, 7, 13, 15]
    a, b, c = (fold(vectors[k], vectors[k + 1], *within_halves) for k in (0, 2, 4))
    across_halves = [0, 1, 2, 3, 8, 9, 10, 11], [4, 5, 6, 7, 12, 13, 14, 15]
    return fold(fold(a, b, *within_halves), fold(c, c, *within_halves), *across_halves)


@_instruction()
def _gradient(builder: Any, score: Any, label_less_half: Any, rate: Any) -> Any:
    """rate · (label − sigmoid(score)), by a Padé fraction for tanh that is right to 0.001."""
    for comparison, limit in ((">", 7.29), ("<", -7.29)):
        score = builder.select(builder.fcmp_ordered(comparison, score, _all(limit)), _all(limit), score)
    square = builder.fmul(score, score)
    above = _emit_multiply_add(builder, builder.fadd(square, _all(420.0)), square, _all(15120.0))
    below = _emit_multiply_add(
        builder, _emit_multiply_add(builder, square, _all(60.0), _all(6720.0)), square, _all(60480.0)
    )
    return builder.fmul(rate, builder.fsub(label_less_half, builder.fdiv(builder.fmul(score, above), below)))


@helper
def _broadcast_six(address: int) -> tuple[Any, ...]:
    a, b, c = _load_one_into_all(address), _load_one_into_all(address + 4), _load_one_into_all(address + 8)
    return a, b, c, _load_one_into_all(address + 12), _load_one_into_all(address + 16), _load_one_into_all(address + 20)


@helper
def _dot_step(output: int, x: Any, y: Any, x_sum: Any, y_sum: Any) -> tuple[Any, Any]:
    lanes = _load(output)
    return _multiply_add(x, lanes, x_sum), _multiply_add(y, lanes, y_sum)


@helper
def _update_step(output: int, x: Any, y: Any, x_step: Any, y_step: Any, dx: Any, dy: Any) -> tuple[Any, Any]:
    lanes = _load_wide(output)
    dx, dy = _multiply_add(x_step, lanes, dx), _multiply_add(y_step, lanes, dy)
    _store(output, _multiply_add(y_step, y, _multiply_add(x_step, x, lanes)))
    return dx, dy


@kernel
def descend(
    inputs: np.ndarray, outputs: np.ndarray, nodes: np.ndarray, windows: np.ndarray, negatives: np.ndarray, rate: float
) -> None:
    """One step for each example. The rows of `inputs` and `outputs` are a multiple of `WIDE_LANES` wide."""
    width, draws, last = inputs.shape[1] * 4, negatives.shape[1], len(nodes) - 1
    input_base, output_base = np.int64(inputs.ctypes.data), np.int64(outputs.ctypes.data)
    widest = 1
    for place in range(len(nodes)):
        widest = max(widest, windows[place, 1] - windows[place, 0])
    # Rows: labels less a half, for the first tile and for later ones; the rate; the rate by lane; then gradients.
    scratch = np.empty((5 + widest, _LANES), np.float32)
    scratch[:2], scratch[2] = -0.5, rate
    scratch[0, 0] = 0.5
    labels = np.int64(scratch.ctypes.data)
    rates, lane_rates, gradients = labels + 64, labels + 96, labels + 128
    context, tile, coming = np.empty(widest + 1, np.int64), np.empty(_TILE, np.int64), np.empty(draws + 2, np.int64)

    for place in range(len(nodes)):
        # The rows of a later example are fetched into cache, one during each pass over this example's rows.
        ahead, unfetched = min(place + _LOOK_AHEAD, last), draws + 2
        coming[draws] = output_base + nodes[ahead] * width
        coming[draws + 1] = input_base + nodes[min(ahead + widest // 2, last)] * width
        for draw in range(draws):
            coming[draw] = output_base + negatives[ahead, draw] * width
        centre, size = nodes[place], 0
        for other in range(windows[place, 0], windows[place, 1]):
            context[size] = input_base + nodes[other] * width
            size += other != place
        context[size] = input_base + centre * width  # Fills up an odd window, and gets no gradient.

        for first in range(-1, draws, _TILE):
            # A lane that has no negative, or whose negative is the centre itself, learns at rate 0.
            rate_lanes = _load(rates)
            for lane in range(_TILE):
                draw = first + lane
                node = negatives[place, draw] if 0 <= draw < draws else centre
                tile[lane] = output_base + node * width
                if node == centre and draw >= 0:
                    _store(lane_rates, rate_lanes)
                    scratch[3, lane] = 0
                    rate_lanes = _load(lane_rates)
            label_lanes = _load(labels + 32 * (first >= 0))
            t0, t1, t2, t3, t4, t5 = tile[0], tile[1], tile[2], tile[3], tile[4], tile[5]

            for word in range(0, size, 2):
                row, next_row = context[word], context[word + 1]
                unfetched = max(unfetched - 1, 0)
                wanted = coming[unfetched]
                a0 = a1 = a2 = a3 = a4 = a5 = b0 = b1 = b2 = b3 = b4 = b5 = _zeros()
                for at in range(0, width, 32):
                    _prefetch(wanted + at)
                    x, y = _load(row + at), _load(next_row + at)
                    a0, b0 = _dot_step(t0 + at, x, y, a0, b0)
                    a1, b1 = _dot_step(t1 + at, x, y, a1, b1)
                    a2, b2 = _dot_step(t2 + at, x, y, a2, b2)
                    a3, b3 = _dot_step(t3 + at, x, y, a3, b3)
                    a4, b4 = _dot_step(t4 + at, x, y, a4, b4)
                    a5, b5 = _dot_step(t5 + at, x, y, a5, b5)
                _store(gradients + 32 * word, _gradient(_sums(a0, a1, a2, a3, a4, a5), label_lanes, rate_lanes))
                _store(gradients + 32 * word + 32, _gradient(_sums(b0, b1, b2, b3, b4, b5), label_lanes, rate_lanes))
            _store(gradients + 32 * size, _zeros())

            for word in range(0, size, 2):
                row, next_row = context[word], context[word + 1]
                unfetched = max(unfetched - 1, 0)
                wanted = coming[unfetched]
                g0, g1, g2, g3, g4, g5 = _broadcast_six(gradients + 32 * word)
                h0, h1, h2, h3, h4, h5 = _broadcast_six(gradients + 32 * word + 32)
                for at in range(0, width, 4 * WIDE_LANES):
                    _prefetch(wanted + at)
                    u, v = _load_wide(row + at), _load_wide(next_row + at)
                    du, dv = _update_step(t0 + at, u, v, g0, h0, _wide_zeros(), _wide_zeros())
                    du, dv = _update_step(t1 + at, u, v, g1, h1, du, dv)
                    du, dv = _update_step(t2 + at, u, v, g2, h2, du, dv)
                    du, dv = _update_step(t3 + at, u, v, g3, h3, du, dv)
                    du, dv = _update_step(t4 + at, u, v, g4, h4, du, dv)
                    du, dv = _update_step(t5 + at, u, v, g5, h5, du, dv)
                    _add_into(row + at, du)
                    _add_into(next_row + at, dv)
        for draw in range(unfetched):
            for at in range(0, width, 64):
                _prefetch(coming[draw] + at)
    scratch[0, 0] = 0  # Numba frees an array after its last mention, and addresses do not count as one.


@kernel
def merge(common: np.ndarray, copies: np.ndarray, first_row: int, end_row: int) -> None:
    """Fold what each worker learned into `common`, and hand the result back to every copy.

    Changes to a row add up where they are independent, and are averaged where they agree: otherwise
    a hub, which every worker moves to the same place, would overshoot it.
    """
    total = np.empty(common.shape[1], np.float32)
    squares = np.empty(common.shape[1], np.float32)
    for row in range(first_row, end_row):
        total[:] = 0
        squares[:] = 0
        for worker in range(len(copies)):
            for column in range(len(total)):
                change = copies[worker, row, column] - common[row, column]
                total[column] += change
                squares[column] += change * change
        apart = together = np.float32(0)
        for column in range(len(total)):
            apart += squares[column]
            together += total[column] * total[column]
        if apart > 0:
            scale = apart / together if together > apart else np.float32(1)
            for column in range(len(total)):
                common[row, column] += scale * total[column]
            for worker in range(len(copies)):
                for column in range(len(total)):
                    copies[worker, row, column] = common[row, column]
