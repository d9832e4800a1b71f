"""A word's corner of the supergraph."""

from typing import NamedTuple

import numpy as np

from lemmaspace.embeddings.analysis.sketches import frequencies, stop_words
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.queries.concordance import Text, once_for_each
from lemmaspace.treebanks.queries.links_at import links_at


class _ContentLinks(NamedTuple):
    """The links between words that are no stop words."""

    token: np.ndarray
    head: np.ndarray
    dependent: np.ndarray
    """Both are codes of the column `lemma`."""


def graph_corner(text: Text, lemma: str, limit: int) -> tuple[list[str], np.ndarray]:
    """A lemma and the content words most strongly linked to it, and the counts of the links among them all."""
    part, lemmas = text.part, text.part.column("lemma")
    own, tokens = lemmas.values.index(lemma), text.within(part.tokens_of(lemma))
    ends = part.links.head, part.links.dependent
    others = np.concatenate([other.take(links_at(part, tokens, end)) for end, other in (ends, ends[::-1])])
    links = np.bincount(lemmas.codes.take(others), minlength=len(lemmas.values)) * _is_content(part)
    links[own] = 0
    linked = np.flatnonzero(links)
    frequency = len(tokens) + frequencies(text)[linked]
    strength = links[linked] * np.log1p(links[linked]) / np.sqrt(frequency)
    codes = linked[np.argsort(-strength, kind="stable")[:limit]]

    place = np.zeros(len(lemmas.values), np.min_scalar_type(limit))
    place[codes] = np.arange(1, len(codes) + 1)
    content = _content_links(part)
    near = np.flatnonzero(place[content.head])
    near = near[place.take(content.dependent[near]) > 0]
    if text.corpus.chosen is not None:
        near = near[text.corpus.chosen[text.document_of(content.token[near])]]
    among = np.zeros((len(codes) + 1, len(codes) + 1), int)
    np.add.at(among, (place[content.head[near]], place[content.dependent[near]]), 1)
    among[0, 1:] = links[codes]
    return [lemma, *(lemmas.values[code] for code in codes)], among + among.T


@once_for_each
def _is_content(part: Part) -> np.ndarray:
    content = ~stop_words(part)
    content[part.column("lemma").values.index("")] = False
    return content


@once_for_each
def _content_links(part: Part) -> _ContentLinks:
    codes, content, links = part.column("lemma").codes, _is_content(part), part.links
    head, dependent = codes[links.head], codes[links.dependent]
    kept = np.flatnonzero(content[head] & content[dependent])
    return _ContentLinks(links.head.take(kept), head.take(kept), dependent.take(kept))
