"""Neighbours as people read them: with glosses, the word's own family marked, and a mark of trust."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.search import NOTHING, best_in_rows
from lemmaspace.treebanks.languages.families import Families
from lemmaspace.treebanks.schemes.tagsets import universal_tag
from lemmaspace.treebanks.support.errors import LemmaspaceError

if TYPE_CHECKING:
    from lemmaspace.embeddings.space.vectors import Space

THIN_FREQUENCY, _SOLID_FREQUENCY = 20, 50
_MUTUAL_WITHIN = 10
_LARGE_FAMILY = 200
TRUST_MEANS = {
    "high": f"both words occur {_SOLID_FREQUENCY} times or more, and the neighbour has the word among its own ten",
    "fair": f"both occur {THIN_FREQUENCY} times or more",
    "low": "one of them is rarer",
}


def neighbour_lists(
    space: Space, queries: np.ndarray, k: int, pos: Collection[str], min_frequency: int, hide_family: bool
) -> pd.DataFrame:
    if k < 1:
        raise LemmaspaceError(f"k is {k}; it must be at least 1.")
    candidates, k = _candidates(space.vocabulary, pos, min_frequency), min(k, len(space))
    if hide_family:
        places, values = _nearest_of_other_families(space, queries, candidates, k)
    else:
        places, values = space.nearest(queries, candidates, k)
    query, rank = np.nonzero(places >= 0)
    target, neighbour, similarity = queries[query], candidates[places[query, rank]], values[query, rank]

    tenth = np.full(len(space), np.nan)
    if len(candidates) == len(space) and k >= _MUTUAL_WITHIN and not hide_family:
        tenth[queries] = np.nan_to_num(values[:, _MUTUAL_WITHIN - 1], nan=-1)
    rows, pair = np.unique(np.stack([target, neighbour]), return_inverse=True)
    lemmas, pair = space.vocabulary["lemma"].array.take(rows), pair.reshape(2, -1)
    glosses = pd.array([space.words.glosses.get(lemma, "") for lemma in lemmas], dtype=str)
    found = space.vocabulary.iloc[neighbour].reset_index(drop=True)
    found.insert(1, "similarity", similarity.astype(np.float64))
    found.insert(0, "rank", rank + 1)
    found.insert(0, "target", lemmas.take(pair[0]))
    return found.assign(
        gloss=glosses.take(pair[1]),
        family=Families(lemmas, space.language).same(*pair),
        trust=_trust(space, target, neighbour, similarity, tenth),
        target_gloss=glosses.take(pair[0]),
    )


def _candidates(vocabulary: pd.DataFrame, pos: Collection[str], min_frequency: int) -> np.ndarray:
    if (pos and not vocabulary["pos"].ne("").any()) or (min_frequency and not vocabulary["frequency"].any()):
        raise LemmaspaceError("These vectors have no parts of speech or frequencies to choose neighbours by.")
    allowed = vocabulary["frequency"] >= min_frequency
    return np.flatnonzero(allowed & vocabulary["pos"].isin(list(map(universal_tag, pos))) if pos else allowed)


def _nearest_of_other_families(
    space: Space, queries: np.ndarray, candidates: np.ndarray, k: int
) -> tuple[np.ndarray, np.ndarray]:
    if len(queries) == 1:  # Finding every lemma's roots would take far longer than the search.
        places, values = space.nearest(queries, candidates, min(k + _LARGE_FAMILY, len(space)))
        rows = np.append(queries, candidates[places[places >= 0]])
        related = Families([space.lemmas[row] for row in rows], space.language).same(0, np.arange(1, len(rows)))
        if related.sum() <= _LARGE_FAMILY:
            others = np.flatnonzero(~related)[:k]
            return places[:, others], values[:, others]
    roots = space.families.roots
    of_candidates = roots[candidates].T.tocsr()

    def best(block: slice, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        scores[(roots[queries[block]] @ of_candidates).nonzero()] = NOTHING
        return best_in_rows(scores, k)

    blocks = space.rank(queries, candidates, best)
    return np.vstack([places for places, _ in blocks]), np.vstack([values for _, values in blocks])


def _trust(
    space: Space, target: np.ndarray, neighbour: np.ndarray, similarity: np.ndarray, tenth: np.ndarray
) -> np.ndarray:
    """`tenth` has the similarity of each word's tenth neighbour, or NaN where that is yet to be found."""
    frequency = space.vocabulary["frequency"].to_numpy()
    evidence = np.minimum(frequency[target], frequency[neighbour])
    solid = evidence >= _SOLID_FREQUENCY
    if len(asked := np.unique(neighbour[solid & np.isnan(tenth[neighbour])])):
        tenth[asked] = np.nan_to_num(space.nearest(asked, np.arange(len(space)), _MUTUAL_WITHIN)[1][:, -1], nan=-1)
    mutual = similarity >= tenth[neighbour] - 1e-6
    return np.select([solid & mutual, evidence >= THIN_FREQUENCY, evidence > 0], list(TRUST_MEANS), "")
