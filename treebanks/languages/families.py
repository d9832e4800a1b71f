"""Which lemmas are of one family: compounds, derivatives, capitalised and dialect forms, but not rhymes."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
import numpy.typing as npt
from scipy import sparse

from lemmaspace.treebanks.languages.word_rules import word_rules_of


def same_family(left: str, right: str, language: str) -> bool:
    """Whether two lemmas share a root.

    >>> same_family("τρέχω", "ἐπιτρέχω", "grc"), same_family("κτείνω", "τείνω", "grc")
    (True, False)
    """
    rules = word_rules_of(language)
    return not rules.roots(left).isdisjoint(rules.roots(right))


class Families:
    """`same_family` for many lemmas at once. A compound is in the family of each part, so families overlap."""

    def __init__(self, lemmas: Iterable[str], language: str) -> None:
        rules = word_rules_of(language)
        places: dict[str, int] = {}
        columns: list[int] = []
        starts = [0]
        for lemma in lemmas:
            columns += [places.setdefault(root, len(places)) for root in sorted(rules.roots(lemma))]
            starts.append(len(columns))
        self.roots = sparse.csr_array(
            (np.ones(len(columns), dtype=bool), np.array(columns, dtype=np.int32), starts),
            shape=(len(starts) - 1, len(places)),
        )
        """Lemmas × roots. It stays small where `matrix` would not."""
        self.roots.sort_indices()

    def same(self, left: npt.ArrayLike, right: npt.ArrayLike) -> npt.NDArray[np.bool_]:
        """For places in `lemmas`, which are broadcast against each other. A lemma is of its own family."""
        left, right = np.broadcast_arrays(np.asarray(left, dtype=np.intp), np.asarray(right, dtype=np.intp))
        shared = self.roots[left.ravel()].multiply(self.roots[right.ravel()])
        return (np.diff(shared.indptr) > 0).reshape(left.shape)

    @cached_property
    def matrix(self) -> sparse.csr_array:
        """Lemmas × lemmas: symmetric, and true on the diagonal."""
        matrix = self.roots @ self.roots.T
        matrix.sort_indices()
        return matrix
