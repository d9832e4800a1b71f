"""How glosses are joined to a `fused` space. The weights were chosen on the dev half of golds made by people."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.models.fused.caution import caution
from lemmaspace.embeddings.models.fused.model import Weights, centred
from lemmaspace.embeddings.models.fused.peers import Shortlist
from lemmaspace.embeddings.settings import GlossedSettings
from lemmaspace.embeddings.space.evidence import DICTIONARY, Blocks, Evidence
from lemmaspace.embeddings.space.linear import principal_components, row_lengths, scale_rows, svd, unit_rows
from lemmaspace.embeddings.space.vectors import Space

_DIMENSIONS = 160
_GUESSED = 0.95
"""A guessed gloss is a mean, and so near many. With this factor, hiding a gloss leaves a word in as many lists."""
_ASIDE, _ARTICLE = re.compile(r"\(.*?\)"), re.compile("^(a|an|the) ")
_EMPTY_WORDS = ["a", "an", "and", "be", "in", "of", "one", "or", "the", "to"]


class GlossWeights(NamedTuple):
    dictionary: float = 0.6
    """The gloss, beside all that the corpus says."""
    peers: float = 0.7
    wording: float = 0.3
    """In choosing peers: the very words that two glosses share."""
    other_family: float = 0.4
    """In choosing peers: a start for words of other families, since relatives' glosses repeat each other."""


def meanings(glosses: list[str], vocabulary: pd.DataFrame, settings: GlossedSettings) -> np.ndarray:
    """A vector for each gloss; zeros where it is empty."""
    if settings.encoder is None:
        return centred(svd(_wording(glosses), _DIMENSIONS, settings.seed), vocabulary)
    from lemmaspace.embeddings.models.glossed.encoder import Encoder

    encoder, rows = Encoder(settings.encoder), np.flatnonzero([bool(gloss) for gloss in glosses])
    senses = [(row, place, sense) for row in rows for place, sense in enumerate(_senses(glosses[row]))]
    row, place, sense = zip(*senses, strict=True)
    encoded = encoder.encode([*(glosses[each] for each in rows), *sense])
    # A whole gloss has each word in context, but blurs a long list of senses. Earlier senses are the commoner.
    of_senses = sparse.csr_array((1 / (1 + 0.3 * np.array(place)), (row, range(len(row)))), (len(glosses), len(row)))
    vectors = unit_rows(of_senses.astype(np.float32) @ encoded[len(rows) :])
    vectors[rows] += encoded[: len(rows)]
    return unit_rows(principal_components(centred(vectors, vocabulary), _DIMENSIONS))


def combine(
    fused: Space, glosses: list[str], meaning: np.ndarray, weights: GlossWeights, seed: int
) -> tuple[np.ndarray, Evidence]:
    frequency = fused.vocabulary["frequency"].to_numpy()
    blocks = Blocks.of(fused.matrix, fused.evidence)
    blocks = blocks.beside(DICTIONARY, _with_gaps_filled(meaning, blocks.vectors, frequency), weights.dictionary)
    shortlist = Shortlist.of(blocks.vectors, frequency)
    related = fused.families.same(shortlist.words, shortlist.others)
    scores = shortlist.cosines + weights.wording * shortlist.cosines_in(_wording(glosses))
    peers = shortlist.mean_of_peers(blocks.vectors, scores - weights.other_family * related, shortlist.cosines)
    blocks = blocks.plus(weights.peers * peers)
    kept, directions = caution(blocks.vectors, frequency, Weights().rarity, seed)
    kept = np.where(meaning.any(axis=1), kept, kept * _GUESSED)
    return blocks.finished(kept, directions, fused.evidence.context_totals)


def _with_gaps_filled(meaning: np.ndarray, usage: np.ndarray, frequency: np.ndarray) -> np.ndarray:
    """A word without a gloss gets the mean gloss of the words that are used most like it."""
    shortlist = Shortlist.of(usage, frequency)
    guessed = shortlist.mean_of_peers(meaning, shortlist.cosines, shortlist.cosines)
    return meaning + scale_rows(guessed, row_lengths(meaning) == 0)


def _senses(gloss: str) -> list[str]:
    senses = (_ARTICLE.sub("", sense.strip()) for sense in re.split("[,;]", _ASIDE.sub("", gloss)))
    return list(filter(None, senses)) or [gloss]


def _wording(glosses: list[str]) -> sparse.csr_array:
    """Glosses × their words, each weighted by its rarity."""
    words = pd.Series(glosses).str.lower().str.findall(r"\w+").explode().dropna()
    words = words[~words.isin(_EMPTY_WORDS)].reset_index().drop_duplicates()
    columns, distinct = pd.factorize(words[0])
    rarity = 1 + np.log(len(glosses) / np.bincount(columns, minlength=1), dtype=np.float32)
    return unit_rows(sparse.csr_array((rarity[columns], (words["index"], columns)), (len(glosses), len(distinct))))
