"""A word's corner of the supergraph."""

import numpy as np

from lemmaspace.treebanks.queries.concordance import Text


def graph_corner(text: Text, lemma: str, limit: int) -> tuple[list[str], np.ndarray]:
    """A lemma and the content words most strongly linked to it, and the counts of the links among them all."""
    part, lemmas = text.part, text.corpus.unselected.lemmas
    head, dependent = part.links.head, part.links.dependent
    if text.corpus.chosen is not None:
        inside = text.corpus.chosen[text.document_of(head)]
        head, dependent = head[inside], dependent[inside]
    own, frequency = text.corpus.unselected.lemma_numbers[lemma], lemmas["frequency"].to_numpy()
    is_own = part.lemma == own
    others = part.lemma[np.concatenate([head[is_own.take(dependent)], dependent[is_own.take(head)]])]
    links = np.bincount(others, minlength=len(lemmas)) * ~lemmas["stop"].to_numpy()
    links[own] = 0
    strength = links * np.log1p(links) / np.sqrt(frequency[own] + frequency)
    rows = np.append(own, np.argsort(-strength, kind="stable")[: min(limit, np.count_nonzero(links))])

    place = np.full(len(lemmas) + 1, -1, np.int8 if limit < 127 else np.int32)
    place[rows] = np.arange(len(rows))
    place = place.take(part.lemma)
    near = np.flatnonzero(place.take(head) >= 0)
    near = near[place.take(dependent[near]) >= 0]
    among = np.zeros((len(rows), len(rows)), int)
    np.add.at(among, (place[head[near]], place[dependent[near]]), 1)
    return lemmas["lemma"].iloc[rows].tolist(), among + among.T
