"""How the words of a list are related in a wordnet: Wu & Palmer, relation, depth and class."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from lemmaspace.eval.gold.kinds import Wordnet

RELATIONS = ("synonym", "hyponym", "hypernym", "cohyponym")
OTHER = "other"
_VERB_ROOT = "\0simulated root"


class Relations:
    """Methods take places in `lemmas`. With a `pos`, only senses of that part of speech count."""

    def __init__(self, wordnet: Wordnet, lemmas: Sequence[str], pos: str | None = None) -> None:
        senses = wordnet.senses[wordnet.senses["lemma"].isin(lemmas)]
        if pos is not None:
            senses = senses[senses["pos"].isin([pos, ""])]
        synsets_of: dict[str, list[str]] = {}
        for lemma, synset in zip(senses["lemma"].tolist(), senses["synset"].tolist(), strict=True):
            synsets_of.setdefault(lemma, []).append(synset)
        self._wordnet = wordnet
        self._verbs = set(senses["synset"][senses["pos"] == "VERB"].tolist())
        self._synsets = [synsets_of.get(lemma, []) for lemma in lemmas]
        self.known = np.array([bool(synsets) for synsets in self._synsets], bool)

    def relation(self, targets: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
        """What each neighbour is to its target: the first of `RELATIONS` that holds, or `other`."""
        own, above = self._senses_and_hypernyms
        sides = ((own, own), (own, above), (above, own), (above, above))
        holds = [np.diff(left[targets].multiply(right[neighbours]).indptr) > 0 for left, right in sides]
        return np.select(holds, RELATIONS, OTHER).astype(object)

    def wu_palmer(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """The maximum of 2k / (i + j + 2k) over senses and shared ancestors; NaN if there is no shared ancestor."""
        steps, depth = self._ancestors
        ours, theirs = steps[left], steps[right]
        shared = sparse.csr_array(ours.multiply(theirs.sign()) + theirs.multiply(ours.sign()))
        scores = 2 * depth[shared.indices] / (shared.data - 2 + 2 * depth[shared.indices])
        best = np.full(len(left), np.nan)
        scorable = np.diff(shared.indptr) > 0
        best[scorable] = np.maximum.reduceat(scores, shared.indptr[:-1][scorable])
        return best

    @cached_property
    def synonyms(self) -> sparse.csr_array:
        """Lemmas × lemmas, with a cell for each pair of different words that share a synset."""
        own = self._senses_and_hypernyms[0]
        shared = own @ own.T
        shared = sparse.csr_array(shared - sparse.diags_array(shared.diagonal()))
        shared.eliminate_zeros()
        return shared

    def depths(self) -> np.ndarray:
        """Each word's depth: the lower median over its senses, the root being 1."""
        found = [
            sorted(self._depth[synset] for synset in synsets if synset in self._depth) for synsets in self._synsets
        ]
        return np.array([depths[(len(depths) - 1) // 2] if depths else np.nan for depths in found])

    def classes(self) -> list[str]:
        """Each word's semantic class: that of most of its senses, or of the first listed among equals."""
        counts = (Counter(filter(None, map(self._class_of, synsets))) for synsets in self._synsets)
        return [count.most_common(1)[0][0] if count else "" for count in counts]

    def _class_of(self, synset: str) -> str:
        """The nearest class that the gold names; where it names none, the ancestor just under the root."""
        ancestors = self._steps_up.get(synset, {synset: 0})
        if self._wordnet.classes:
            return next((self._wordnet.classes[each] for each in ancestors if each in self._wordnet.classes), "")
        return next((each for each in ancestors if self._depth.get(each) == 2), "")

    @cached_property
    def _senses_and_hypernyms(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        hypernyms = self._wordnet.hypernyms
        above = [[each for synset in synsets for each in hypernyms.get(synset, ())] for synsets in self._synsets]
        both = _matrix([dict.fromkeys(synsets, 1) for synsets in self._synsets + above], {})
        return both[: len(above)], both[len(above) :]

    @cached_property
    def _graph(self) -> dict[str, list[str]]:
        """The hypernyms of everything at or above our senses that is part of a hierarchy."""
        hypernyms = self._wordnet.hypernyms
        tops = {above for each in hypernyms.values() for above in each}
        graph: dict[str, list[str]] = {}
        # A verb with no link of its own still hangs from the verbs' root, unless the gold has no hierarchy at all.
        placed = tops | hypernyms.keys() | self._verbs if hypernyms else set()
        waiting = [(each, each in self._verbs) for synsets in self._synsets for each in synsets if each in placed]
        verbs = []
        while waiting:
            synset, is_verb = waiting.pop()
            if synset not in graph:
                graph[synset] = hypernyms.get(synset, [])
                if is_verb:
                    verbs.append(synset)
                waiting += [(above, is_verb) for above in graph[synset]]
        # Verbs have many tops, and one cycle with none: all of these hang from one simulated root.
        depth = _longest_paths(graph)
        return (
            graph | {synset: [*graph[synset], _VERB_ROOT] for synset in verbs if depth[synset] == 1} | {_VERB_ROOT: []}
        )

    @cached_property
    def _depth(self) -> dict[str, int]:
        return _longest_paths(self._graph)

    @cached_property
    def _steps_up(self) -> dict[str, dict[str, int]]:
        own = {synset for synsets in self._synsets for synset in synsets if synset in self._graph}
        return {synset: _fewest_links(self._graph, [synset]) for synset in own}

    @cached_property
    def _ancestors(self) -> tuple[sparse.csr_array, np.ndarray]:
        """Lemmas × synsets holding 1 + the fewest links up from any sense, and each synset's depth."""
        columns: dict[str, int] = {}
        rows = [
            _fewest_links(self._graph, [each for each in synsets if each in self._graph]) for synsets in self._synsets
        ]
        steps = _matrix([{synset: links + 1 for synset, links in row.items()} for row in rows], columns)
        return steps, np.array([self._depth[synset] for synset in columns], float)


def _matrix(rows: Sequence[Mapping[str, int]], columns: dict[str, int]) -> sparse.csr_array:
    indices = np.array([columns.setdefault(name, len(columns)) for row in rows for name in row], np.int32)
    values = np.array([value for row in rows for value in row.values()], float)
    bounds = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((values, indices, bounds), (len(rows), max(len(columns), 1))).sorted_indices()


def _fewest_links(graph: Mapping[str, list[str]], starts: Iterable[str]) -> dict[str, int]:
    """Breadth first, so nearer ancestors come first and cycles do no harm."""
    links = dict.fromkeys(starts, 0)
    queue = list(links)
    for synset in queue:
        for above in graph[synset]:
            if above not in links:
                links[above] = links[synset] + 1
                queue.append(above)
    return links


def _longest_paths(graph: Mapping[str, list[str]]) -> dict[str, int]:
    """The nodes on each synset's longest path to a root. A link that closes a cycle is not followed."""
    depth: dict[str, int] = {}
    entered = set()
    stack = sorted(graph, reverse=True)
    while stack:
        synset = stack[-1]
        if synset not in entered:
            entered.add(synset)
            stack += [above for above in graph[synset] if above not in entered]
        else:
            stack.pop()
            depth.setdefault(synset, 1 + max((depth.get(above, 0) for above in graph[synset]), default=0))
    return depth
