"""Making rare words less similar to all others, so that thin evidence cannot crowd a list.

A rare word keeps only part of its length. The rest goes into a direction of its own, so that similarities stay
plain cosines, which any other program can compute from the exported vectors.
"""

import numpy as np
from scipy import sparse

from lemmaspace.embeddings.models.fused.peers import POSSIBLE_PEERS, nearest_frequent
from lemmaspace.embeddings.space.linear import scale_rows, unit_rows
from lemmaspace.treebanks.support.runtime import kernel

_HALF_TRUSTED_FREQUENCY = 4
_DIMENSIONS, _KEPT_APART = 64, 32


def caution(units: np.ndarray, frequency: np.ndarray, rarity: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The share of its length that each word keeps, and a direction for the rest."""
    attested = np.sqrt(frequency / (frequency + rarity * _HALF_TRUSTED_FREQUENCY))
    nearest, _ = nearest_frequent(units, scale_rows(units, attested)[:POSSIBLE_PEERS], _KEPT_APART)
    word, place = np.nonzero(nearest >= 0)
    near = sparse.csr_array((np.ones(len(word), bool), (word, nearest[word, place])), (len(units),) * 2)
    earlier = sparse.tril(near + near.T, format="csr")
    directions = unit_rows(np.random.default_rng(seed).standard_normal((len(units), _DIMENSIONS), np.float32))
    _turn_at_right_angles(directions, earlier.indptr, earlier.indices)
    return attested, directions


@kernel
def _turn_at_right_angles(directions: np.ndarray, starts: np.ndarray, others: np.ndarray) -> None:
    """Random directions share little, but between near words even that little would shuffle the list."""
    for word, direction in enumerate(directions):
        for _ in range(4):
            for other in others[starts[word] : starts[word + 1]]:
                shared = np.float32(0)
                for column in range(len(direction)):
                    shared += direction[column] * directions[other, column]
                for column in range(len(direction)):
                    direction[column] -= shared * directions[other, column]
            direction /= np.sqrt((direction * direction).sum())
