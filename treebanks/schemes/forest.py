"""Turning head ids into a forest, and climbing it without recursion."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

ROOT = -1
DETACHED = -2
"""The parent of a token whose head was missing or faulty."""


def find_parents(
    sentence: np.ndarray, ids: pa.Array, heads: pa.Array, may_be_root: np.ndarray
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The row of each token's head, and for each kind of fault the tokens that have it.

    A faulty edge is dropped and the rest of the sentence kept, so the result has no cycles.
    `may_be_root` marks the tokens that are roots if they have no head.
    """
    count = len(sentence)
    names = pc.dictionary_encode(pc.utf8_trim_whitespace(pa.concat_arrays([ids, heads]).fill_null("")))
    keys = np.tile(sentence.astype(np.int64), 2) * len(names.dictionary) + names.indices.to_numpy()
    is_root = pc.equal(names.dictionary, "0").take(names.indices[count:]).to_numpy(zero_copy_only=False)
    is_blank = pc.is_in(names.dictionary, pa.array(["", "_"])).take(names.indices[count:])
    missing = is_blank.to_numpy(zero_copy_only=False)

    order = np.argsort(keys[:count], kind="stable")
    known = keys[:count][order]
    repeated = np.zeros(count, bool)
    repeated[order[1:][known[1:] == known[:-1]]] = True
    first = np.searchsorted(known, keys[count:])
    padded = np.append(known, [-1, -1])
    matches = (padded[first] == keys[count:]).astype(np.int8) + (padded[first + 1] == keys[count:])

    has_head = ~is_root & ~missing
    parent = np.where(has_head & (matches == 1), order[np.minimum(first, count - 1)], DETACHED)
    self_loop = parent == np.arange(count)
    parent[self_loop] = DETACHED
    parent[is_root | (may_be_root & missing)] = ROOT
    closes_cycle = _first_of_each_cycle(parent)
    parent[closes_cycle] = DETACHED
    return parent, {
        "missing head": missing & ~may_be_root,
        "head names no token": has_head & (matches == 0),
        "head names several tokens": has_head & (matches > 1),
        "repeated token id": repeated,
        "self-loop": self_loop,
        "cycle": closes_cycle,
    }


def nearest_ancestor(parent: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each token of a forest, the closest proper ancestor that is `wanted`; negative if none is."""
    ancestor = parent.copy()
    climbing = np.flatnonzero((ancestor >= 0) & ~wanted.take(ancestor, mode="clip"))
    while len(climbing):
        ancestor[climbing] = ancestor[ancestor[climbing]]
        climbing = climbing[(ancestor[climbing] >= 0) & ~wanted.take(ancestor[climbing], mode="clip")]
    return ancestor


def _first_of_each_cycle(parent: np.ndarray) -> np.ndarray:
    """Pointer doubling: whatever never reaches a root ends up on a cycle, having seen all of it."""
    jump, least = parent.copy(), np.arange(len(parent))
    climbing = np.flatnonzero(jump >= 0)
    for _ in range(len(parent).bit_length()):
        least[climbing] = np.minimum(least[climbing], least[jump[climbing]])
        jump[climbing] = jump[jump[climbing]]
        climbing = climbing[jump[climbing] >= 0]
    first = np.zeros(len(parent), bool)
    first[least[jump[climbing]]] = True
    return first
