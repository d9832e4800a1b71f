"""The `fused` model: several views of a word side by side, so that its cosine is a weighted mean of theirs.

The weights were chosen on the dev half; `python -m benchmarks.ablation` shows what each view is worth.
"""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts.counting import ContextTally, ProfileTally
from lemmaspace.embeddings.contexts.definitions import dependency_contexts, graph_contexts, window_contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.contexts.weighting import discounted_ppmi, with_values
from lemmaspace.embeddings.settings import FusedSettings
from lemmaspace.embeddings.space.linear import Matrix, row_lengths, scale_rows, svd, times_dense, unit_rows
from lemmaspace.embeddings.space.search import best_in_rows, map_blocks
from lemmaspace.treebanks.corpus.stored import Part
from lemmaspace.treebanks.languages.normalise import without_accents
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.runtime import Progress

WEIGHTS = {
    "syntax": 4.0,  # Typed dependency contexts, exactly.
    "topic": 1.5,  # All contexts, generalised by SVD.
    "grammar": 0.5,  # The constructions, cases, genders and voices that a word occurs in.
    "letters": 1.0,  # Shared pieces of spelling.
    "second order": 1.0,  # Within `topic`: a rare word borrows from its contexts' vectors.
    "relatives": 0.6,  # Within `topic`: a word borrows from the words that share its stem.
    "hub correction": 0.06,  # How much less similar to everything a word in a crowded region becomes.
}
SPELLING = ("letters", "relatives")

_WINDOW = 10
_HALF_TRUSTED_FREQUENCY = 30
_ENDING_SHARE, _LONGEST_ENDING, _SHORTEST_STEM = 0.1, 4, 3
_CROWD, _CROWD_WORDS = 10, 6000
_STEPS = 4


def fused_vectors(
    vocabulary: Vocabulary, settings: FusedSettings, progress: Progress, weights: Mapping[str, float] = WEIGHTS
) -> sparse.csr_array:
    weights = {name: weight * (settings.spelling or name not in SPELLING) for name, weight in weights.items()}
    words = len(vocabulary)
    contexts = [
        ContextTally(each, words)
        for each in (dependency_contexts("all"), graph_contexts("links"), window_contexts(_WINDOW, fading=True))
    ]
    profiles = [ProfileTally(each, words) for each in (_constructions, _inflections)]
    for part in vocabulary.corpus.parts():
        rows = vocabulary.rows(part)
        for add in [tally.add for tally in contexts] + [tally.add for tally in profiles]:
            add(part, rows)
    counts = [tally.counts() for tally in contexts]
    progress(1, _STEPS)

    typed, linked, near = (unit_rows(discounted_ppmi(each.matrix)) for each in counts)
    frequency = vocabulary.table["frequency"].to_numpy()
    # Frequent words have the better evidence, so they have more say in choosing the dimensions.
    everything = scale_rows(_side_by_side((typed, 1), (linked, 1), (near, 1)), frequency**0.2)
    topic = _centred(svd(everything, settings.dimensions, settings.seed), vocabulary.table)
    progress(2, _STEPS)
    context_words = counts[1].by_word(linked) + counts[2].by_word(near)
    second_order = _centred(times_dense([context_words], topic), vocabulary.table)
    doubt = 2 * _HALF_TRUSTED_FREQUENCY / (_HALF_TRUSTED_FREQUENCY + frequency)
    topic = unit_rows(topic + scale_rows(second_order, weights["second order"] * doubt))
    progress(3, _STEPS)

    constructions, inflections = (discounted_ppmi(tally.counts()) for tally in profiles)
    views = {"syntax": typed, "grammar": _side_by_side((constructions, 1), (inflections, 0.3))}
    if settings.spelling:
        bare = [without_accents(lemma) for lemma in vocabulary.table["lemma"].tolist()]
        stems = _letter_grams(_stems(bare, vocabulary.table["pos"].tolist()))
        stems = _by_coherence(stems, topic)
        of_grams = unit_rows(times_dense([stems.T.tocsr()], scale_rows(topic, np.log1p(frequency))))
        topic = topic + np.float32(weights["relatives"]) * unit_rows(times_dense([stems], of_grams))
        views["letters"] = _side_by_side((stems, 1), (_letter_grams(bare), 1))
    vectors = unit_rows(_side_by_side(*((view, weights[name]) for name, view in {"topic": topic, **views}.items())))
    vectors = _with_hubs_damped(vectors, _crowding(topic), weights["hub correction"])
    progress(_STEPS, _STEPS)
    return vectors


def _crowding(vectors: np.ndarray) -> np.ndarray:
    """How close each word is to its nearest frequent words, in standard deviations from the mean."""
    units = unit_rows(vectors)
    frequent = units[:_CROWD_WORDS]
    nearest = map_blocks(units, frequent, lambda _, scores: best_in_rows(scores, _CROWD + 1)[1])
    closeness = np.nan_to_num(np.vstack(nearest))
    # A frequent word finds itself first.
    closeness = np.append(closeness[: len(frequent), 1:].mean(axis=1), closeness[len(frequent) :, :-1].mean(axis=1))
    return (closeness - closeness[: len(frequent)].mean()) / max(closeness[: len(frequent)].std(), 0.02)


def _with_hubs_damped(units: sparse.csr_array, crowding: np.ndarray, strength: float) -> sparse.csr_array:
    """Part of a hub's length goes to a dimension of its own. That lowers its similarities, which stay cosines."""
    shared = np.exp(-strength * (np.clip(crowding, -2, 3) + 2))
    own = (np.sqrt(1 - shared**2) * (np.diff(units.indptr) > 0)).astype(np.float32)
    return sparse.hstack([scale_rows(units, shared), sparse.diags_array(own, format="csr")], "csr")


def _by_coherence(grams: sparse.csr_array, topic: np.ndarray) -> sparse.csr_array:
    """A run of letters counts for more when the words that have it agree in meaning more than chance would."""
    having = grams.sign().T.tocsr()
    words = np.maximum(np.diff(having.indptr), 1)
    coherence = np.maximum(row_lengths(times_dense([having], topic)) / words - 1 / np.sqrt(words), 0.01)
    return with_values(grams, grams.data * np.sqrt(coherence)[grams.indices])


def _side_by_side(*views: tuple[Matrix, float]) -> sparse.csr_array:
    blocks = [sparse.csr_array(unit_rows(view) * np.float32(np.sqrt(weight))) for view, weight in views if weight]
    return sparse.hstack(blocks, "csr")


def _centred(vectors: np.ndarray, vocabulary: pd.DataFrame) -> np.ndarray:
    """Unit vectors less what their whole part of speech has in common, which would make hubs of typical words."""
    vectors = np.array(unit_rows(vectors))
    present = np.flatnonzero(vectors.any(axis=1))
    for rows in vocabulary.iloc[present].groupby("pos").indices.values():
        weights = np.log1p(vocabulary["frequency"].to_numpy(np.float32)[present[rows]])
        # The extra weight keeps the few words of a small class from cancelling each other out.
        vectors[present[rows]] -= weights @ vectors[present[rows]] / (weights.sum() + 10)
    return unit_rows(vectors)


def _constructions(part: Part) -> Iterator[tuple[np.ndarray, Coded]]:
    """Each link as seen from both ends, with the preposition and the dependent's case but not the other lemma."""
    links, features = part.links, part.column("features")
    kind = links.relation.join(links.preposition).join(
        features.map(lambda each: feature(each, "Case")).take(links.dependent)
    )
    yield links.dependent, kind
    verb_form = features.map(lambda each: feature(each, "VerbForm")).take(links.dependent)
    yield links.head, kind.join(verb_form).map("has {}".format)


def _inflections(part: Part) -> Iterator[tuple[np.ndarray, Coded]]:
    kind = part.column("features").map(
        lambda each: "".join(feature(each, name) for name in ("Gender", "Number", "Voice"))
    )
    yield np.arange(len(kind.codes)), kind


def _stems(lemmas: list[str], tags: list[str]) -> list[str]:
    """Each lemma less the longest ending that a tenth of its part of speech has, in whatever language."""

    def endings(lemma: str) -> list[str]:
        return [lemma[-size:] for size in range(min(_LONGEST_ENDING, len(lemma) - _SHORTEST_STEM), 0, -1)]

    in_class = Counter(tags)
    having = Counter((tag, ending) for lemma, tag in zip(lemmas, tags, strict=True) for ending in endings(lemma))
    return [
        lemma.removesuffix(
            next((each for each in endings(lemma) if having[tag, each] >= _ENDING_SHARE * in_class[tag]), "")
        )
        for lemma, tag in zip(lemmas, tags, strict=True)
    ]


def _letter_grams(words: list[str]) -> sparse.csr_array:
    """TF-IDF of the runs of two to five letters that two words or more share."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    grams = sparse.csr_array(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), dtype=np.float32).fit_transform(words)
    )
    return unit_rows(grams[:, np.flatnonzero(np.bincount(grams.indices) > 1)])
