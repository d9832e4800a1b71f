"""Counting the contexts of only some of each word's tokens, for a corpus in which all would be too many."""

from collections.abc import Iterator

import numpy as np

from lemmaspace.embeddings.contexts.definitions import Contexts, Pairs
from lemmaspace.treebanks.corpus.parts import Part


def share_kept(frequency: np.ndarray, tokens: int) -> np.ndarray:
    """Of each word's tokens, so that at most `tokens` are left. Frequent words lose most, as in word2vec."""
    share = np.sqrt(frequency.max() / frequency)
    while np.minimum(share, 1) @ frequency > tokens:
        share *= 0.9
    return np.minimum(share, 1)


def sampled(contexts: Contexts, share: np.ndarray, seed: int) -> Contexts:
    """The contexts of a `share` of each word's tokens. The others still serve as contexts."""
    random = np.random.default_rng(seed)

    def pairs(part: Part, rows: np.ndarray, focus: np.ndarray | None) -> Iterator[Pairs]:
        chosen = (rows >= 0) & (random.random(len(rows)) < share[rows])
        for each in contexts(part, rows, chosen if focus is None else chosen & focus):
            kept = np.flatnonzero(chosen[each.token])
            yield Pairs(each.token[kept], each.other[kept], each.kind.take(kept), each.weight)

    return contexts if (share == 1).all() else pairs
