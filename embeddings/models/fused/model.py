"""How the parts of `fused` are put together. docs/models.md gives the steps in words.

The weights were chosen on the dev half; `python -m benchmarks.ablation` shows what each part is worth.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import ContextTally
from lemmaspace.embeddings.contexts.definitions import dependency_contexts, graph_contexts, window_contexts
from lemmaspace.embeddings.contexts.sampling import sampled, share_kept
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.contexts.weighting import discounted_ppmi, strongest, without_empty_columns
from lemmaspace.embeddings.models.fused.caution import caution
from lemmaspace.embeddings.models.fused.examples import ExampleTally
from lemmaspace.embeddings.models.fused.grammar import GrammarTally
from lemmaspace.embeddings.models.fused.peers import Shortlist
from lemmaspace.embeddings.models.fused.predictor import Predictor
from lemmaspace.embeddings.settings import FusedSettings
from lemmaspace.embeddings.space.evidence import GRAMMAR, Blocks, Evidence
from lemmaspace.embeddings.space.linear import row_lengths, scale_rows, side_by_side, svd, times_dense, unit_rows
from lemmaspace.treebanks.languages.families import Families
from lemmaspace.treebanks.support.runtime import Progress

_WINDOW = 10
_LOAN, _HALF_LOAN_FREQUENCY = 2.5, 60
_MOST_TOKENS_FOR_START, _MOST_SYNTAX_CELLS = 4_000_000, 16_000_000
"""These bound the time and memory of a corpus that is larger than `glaux`."""
_TOKENS_SEEN, _FEWEST_EPOCHS, _MOST_EPOCHS = 12_000_000, 2, 6


class Weights(NamedTuple):
    peers: float = 1.0
    """The peers' mean vector, beside the word's own."""
    family: float = 5.0
    """In choosing peers: how alike the two words' families are used."""
    syntax: float = 4.0
    """In choosing peers: the very contexts in the trees that they share."""
    grammar: float = 0.18
    """Constructions, inflections and the part of speech, beside the vector of usage."""
    rarity: float = 1.0
    """How much a rare word's similarities are lowered."""


class Learned(NamedTuple):
    """All that needs the text."""

    usage: np.ndarray
    syntax: sparse.csr_array
    grammar: np.ndarray
    context_totals: pd.DataFrame


def fused_vectors(vocabulary: Vocabulary, settings: FusedSettings, progress: Progress) -> tuple[np.ndarray, Evidence]:
    weights = Weights() if settings.spelling else Weights(family=0)
    return combine(vocabulary, learn(vocabulary, settings, epochs_for(vocabulary), progress), weights, settings.seed)


def epochs_for(vocabulary: Vocabulary) -> int:
    return int(np.clip(_TOKENS_SEEN // vocabulary.table["frequency"].sum(), _FEWEST_EPOCHS, _MOST_EPOCHS))


def learn(vocabulary: Vocabulary, settings: FusedSettings, epochs: int, progress: Progress) -> Learned:
    table, words = vocabulary.table, len(vocabulary)
    share = share_kept(table["frequency"].to_numpy(), _MOST_TOKENS_FOR_START)
    untyped = graph_contexts("links"), window_contexts(_WINDOW, fading=True)
    definitions = dependency_contexts("all"), *(sampled(each, share, settings.seed) for each in untyped)
    contexts = [ContextTally(each, words) for each in definitions]
    vocabulary.show_parts_to(contexts)
    typed = contexts.pop(0).counts()
    totals, syntax = typed.totals(), strongest(discounted_ppmi(typed.matrix), _MOST_SYNTAX_CELLS)
    del typed
    syntax = without_empty_columns(syntax)
    views = [syntax, *(discounted_ppmi(contexts.pop().counts().matrix) for _ in range(2))]
    # Frequent words have the better evidence, so they have more say in choosing the dimensions.
    counted = scale_rows(side_by_side(*((view, 1) for view in views)), table["frequency"].to_numpy() ** 0.2)
    del views
    start = centred(svd(counted, settings.dimensions, settings.seed), table)
    del counted
    # A second pass, so that the examples and the counts are never held together.
    grammar, examples = GrammarTally(words), ExampleTally(vocabulary, epochs, settings.seed)
    vocabulary.show_parts_to([examples, grammar])
    usage = Predictor(examples.examples(), start, settings.seed).train(epochs, progress) if start.size else start
    usage = centred(scale_rows(usage, row_lengths(start) > 0), table)
    return Learned(usage, syntax, grammar.vectors(table["pos"], settings.seed), totals)


def combine(vocabulary: Vocabulary, learned: Learned, weights: Weights, seed: int) -> tuple[np.ndarray, Evidence]:
    own, frequency = learned.usage, vocabulary.table["frequency"].to_numpy()
    peers, without_family = _peers(vocabulary, learned, weights)
    blocks = Blocks(own + weights.peers * peers, own, weights.peers * (peers - without_family))
    blocks = blocks.beside(GRAMMAR, learned.grammar, weights.grammar)
    kept, directions = caution(blocks.vectors, frequency, weights.rarity, seed)
    return blocks.finished(kept, directions, learned.context_totals)


def centred(vectors: np.ndarray, vocabulary: pd.DataFrame) -> np.ndarray:
    """Unit vectors less what their whole part of speech has in common, which would make hubs of typical words."""
    vectors = np.array(unit_rows(vectors))
    present = np.flatnonzero(vectors.any(axis=1))
    for rows in vocabulary.iloc[present].groupby("pos").indices.values():
        weights = np.log1p(vocabulary["frequency"].to_numpy(np.float32)[present[rows]])
        # The extra weight keeps the few words of a small class from cancelling each other out.
        vectors[present[rows]] -= weights @ vectors[present[rows]] / (weights.sum() + 10)
    return unit_rows(vectors)


def _peers(vocabulary: Vocabulary, learned: Learned, weights: Weights) -> tuple[np.ndarray, np.ndarray]:
    """The mean of each word's peers, and what it would be if families had no say."""
    own, frequency = learned.usage, vocabulary.table["frequency"].to_numpy()
    families = Families(vocabulary.table["lemma"].tolist(), vocabulary.corpus.language) if weights.family else None
    with_relatives = _with_relatives(own, families, frequency) if families else own
    shortlist = Shortlist.of(side_by_side((own + with_relatives, 1), (learned.grammar, 0.2)), frequency)
    alike = shortlist.cosines_in(own)
    others = weights.syntax * shortlist.cosines_in(learned.syntax) + 0.7 * shortlist.cosines_in(learned.grammar)
    plain = shortlist.mean_of_peers(own, (1 + Weights().family) * alike + others, alike)
    if not families:
        return plain, plain
    # Two words of one family have the same relatives, which says nothing about them.
    related = families.same(shortlist.words, shortlist.others)
    families_alike = np.where(related, alike, shortlist.cosines_in(with_relatives))
    return shortlist.mean_of_peers(own, alike + weights.family * families_alike + others, alike), plain


def _with_relatives(own: np.ndarray, families: Families, frequency: np.ndarray) -> np.ndarray:
    roots, weighted = families.roots.astype(np.float32), scale_rows(own, np.log1p(frequency) ** 2)
    roots = roots[:, np.flatnonzero(roots.sum(axis=0) > 1)]
    relatives = times_dense([roots, roots.T.tocsr()], weighted) - scale_rows(weighted, roots.sum(axis=1))
    # A common word speaks for itself, and may have left its family behind, as ἀναιρέω 'kill' has αἱρέω.
    return unit_rows(own + scale_rows(unit_rows(relatives), _LOAN / (1 + frequency / _HALF_LOAN_FREQUENCY)))
