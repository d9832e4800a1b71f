"""The `fused` model: several views of a word side by side, so that its cosine is a weighted mean of theirs.

The weights were chosen on the dev half; `python -m benchmarks.ablation` shows what each view is worth.
"""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.contexts import dependency_contexts, graph_contexts, window_contexts
from lemmaspace.embeddings.counting import ContextTally, ProfileTally
from lemmaspace.embeddings.linear import Matrix, scale_rows, svd, times_dense, unit_rows
from lemmaspace.embeddings.settings import FusedSettings
from lemmaspace.embeddings.vocabulary import Vocabulary
from lemmaspace.embeddings.weighting import discounted_ppmi
from lemmaspace.treebanks.columns import Coded
from lemmaspace.treebanks.corpus import Part
from lemmaspace.treebanks.normalise import without_accents
from lemmaspace.treebanks.runtime import Progress
from lemmaspace.treebanks.tagsets import feature

WEIGHTS = {
    "syntax": 3.0,  # Typed dependency contexts, exactly.
    "topic": 1.5,  # All contexts, generalised by SVD.
    "grammar": 0.5,  # The constructions, cases, genders and voices that a word occurs in.
    "letters": 1.0,  # Shared pieces of spelling.
    "second order": 1.0,  # Within `topic`: a rare word borrows from its contexts' vectors.
    "relatives": 0.7,  # Within `topic`: a word borrows from the words that share its stem.
}
SPELLING = ("letters", "relatives")

_WINDOW = 10
_HALF_TRUSTED_FREQUENCY = 30
_ENDING_SHARE, _LONGEST_ENDING, _SHORTEST_STEM = 0.1, 4, 3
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
        of_grams = unit_rows(times_dense([stems.T.tocsr()], scale_rows(topic, np.log1p(frequency))))
        topic = topic + np.float32(weights["relatives"]) * unit_rows(times_dense([stems], of_grams))
        views["letters"] = _side_by_side((stems, 1), (_letter_grams(bare), 1))
    progress(_STEPS, _STEPS)
    return unit_rows(_side_by_side(*((view, weights[name]) for name, view in {"topic": topic, **views}.items())))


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
