"""Each target's gold synonyms from other families than its own, by gold standard and for several together."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet, WordPairs
from lemmaspace.eval.gold.matching import judged_by
from lemmaspace.treebanks.languages.families import Families

ALL_GOLDS, PEOPLES_GOLDS = "all golds", "golds made by people"


class SynonymSource(NamedTuple):
    judged: list[str]
    """The models that it may score."""
    known: np.ndarray
    """Whether it has each target."""
    synonyms: sparse.csr_array
    """Targets × lemmas."""

    def among(self, lists: np.ndarray) -> np.ndarray:
        """Which of each target's neighbours, given as places among the lemmas or -1, are its synonyms."""
        rows = np.repeat(np.arange(len(lists)), lists.shape[1])
        return (lists >= 0) & self.synonyms[rows, lists.ravel()].reshape(lists.shape)


Sources = dict[str, SynonymSource]


def synonym_sources(
    golds: Sequence[Gold], spaces: Mapping[str, Space], lemmas: pd.Index, pos: np.ndarray, families: Families
) -> tuple[Sources, Sources]:
    """The golds taken together, and each by itself. `lemmas` starts with the targets, and `pos` is theirs, or "".

    A model is scored against several golds only if each may judge it. So where some were made from glosses, the rest
    are also taken together, and there a model that reads a dictionary meets the others on equal terms.
    """
    own, by_people = {}, []
    for gold in golds:
        senses, judged = _as_senses(gold), list(judged_by(gold, spaces))
        if senses is None or not judged:
            continue
        source = SynonymSource(judged, *_synonyms(senses, lemmas, pos, families))
        if source.synonyms.nnz:
            own[gold.name] = source
            if not gold.made_from_glosses:
                by_people.append(source)
    together = {ALL_GOLDS: list(own.values())}
    if len(by_people) < len(own):
        together[PEOPLES_GOLDS] = by_people
    return {name: _taken_together(sources) for name, sources in together.items() if sources}, own


def _as_senses(gold: Gold) -> pd.DataFrame | None:
    """The gold as synonym sets. Graded pairs give none, and a synonym choice comes with its own."""
    if isinstance(gold, WordPairs) and gold.ratings.columns.empty:
        return gold.words.melt(value_name="lemma", ignore_index=False).reset_index(names="synset").assign(pos="")
    return gold.senses if isinstance(gold, Wordnet) else None


def _synonyms(
    senses: pd.DataFrame, lemmas: pd.Index, pos: np.ndarray, families: Families
) -> tuple[np.ndarray, sparse.csr_array]:
    lemma = lemmas.get_indexer(senses["lemma"].tolist())
    senses, lemma = senses[lemma >= 0], lemma[lemma >= 0]
    synset, synsets = pd.factorize(senses["synset"])
    # A target is asked about in its own part of speech, whatever else the gold has under its spelling.
    asked = lemma < len(pos)
    sense_pos, target_pos = senses["pos"].to_numpy(object)[asked], pos[lemma[asked]]
    asked[asked] = (sense_pos == target_pos) | (sense_pos == "") | (target_pos == "")
    own = sparse.csr_array((np.ones(asked.sum(), bool), (lemma[asked], synset[asked])), (len(pos), len(synsets)))
    members = sparse.csr_array((np.ones(len(lemma), bool), (synset, lemma)), (len(synsets), len(lemmas)))
    pairs = (own @ members).tocoo()
    news = (pairs.row != pairs.col) & ~families.same(pairs.row, pairs.col)
    return np.diff(own.indptr) > 0, sparse.csr_array(
        (pairs.data[news], (pairs.row[news], pairs.col[news])), pairs.shape
    )


def _taken_together(sources: Sequence[SynonymSource]) -> SynonymSource:
    first, *others = sources
    return SynonymSource(
        [model for model in first.judged if all(model in source.judged for source in others)],
        np.logical_or.reduce([source.known for source in sources]),
        sum((source.synonyms for source in others), first.synonyms),
    )
