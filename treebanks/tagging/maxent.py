"""The maximum-entropy tagger: scikit-learn's logistic regression over spelling, lexicon and context.

Each stretch of the training text is described with a lexicon made from the rest, so the model meets unknown
words as often as it will in a new author, and learns how far to trust each kind of evidence.
"""

import warnings
from collections.abc import Iterator

import numpy as np
from scipy import sparse

from lemmaspace.treebanks.support.runtime import Progress
from lemmaspace.treebanks.tagging.hmm import Arrays
from lemmaspace.treebanks.tagging.words import (
    BARE,
    FIRST_INNER_STEM,
    FIRST_STEM,
    FIRST_SUFFIX,
    FORM,
    MIX,
    TAGS,
    Evidence,
    Words,
    places_in,
)

_FOLDS = 8
_TOKENS_PER_FORM = 30
_MOST_EXAMPLES = 450_000
_TRUSTED, _COMMON = 5, 20
_LEAST_FEATURE_COUNT = 4
_FAINT = 0.15
_STRENGTH, _ITERATIONS = 0.3, 90


def train_maxent(words: Words, tag: np.ndarray, progress: Progress) -> Arrays:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    # The ten-thousandth καί teaches little, so frequent forms are sampled.
    chance = np.minimum(np.sqrt(_TOKENS_PER_FORM / np.bincount(words.form.codes)[words.form.codes]), 1)
    chosen = (np.random.default_rng(1).random(len(tag)) < chance * min(_MOST_EXAMPLES / chance.sum(), 1)) & (tag >= 0)
    chosen |= (tag >= 0) & (len(tag) < _MOST_EXAMPLES / 4)
    fold = words.sentence * _FOLDS // (words.sentence[-1] + 1)
    described = []
    for number in np.unique(fold):
        rows = np.flatnonzero(fold == number)
        evidence = Evidence.of(words, np.where(fold == number, -1, tag))
        described.append(_describe(words.take(rows), evidence, np.flatnonzero(chosen[rows])))
        progress(number + 1, 4 * _FOLDS)
    measures, names = sparse.vstack([each for each, _ in described], "csr"), np.vstack([each for _, each in described])
    del described
    keys, counts = np.unique(names, return_counts=True)
    keys = keys[(counts >= _LEAST_FEATURE_COUNT) & (keys > 0)]
    features = _features(measures, names, keys)

    weights = np.zeros((features.shape[1], TAGS), np.float32)
    bias = np.full(TAGS, -np.inf, np.float32)
    classes = np.unique(tag[chosen])
    bias[classes] = 0
    if len(classes) > 1:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Accuracy settles long before.
            # An equal weight on every example sets the penalty, whose own name differs between releases.
            weight = np.full(features.shape[0], _STRENGTH, np.float32)
            model = LogisticRegression(max_iter=_ITERATIONS).fit(features, tag[chosen], weight)
        fitted = classes[-len(model.coef_) :]  # With two classes there is one row, for the second.
        weights[:, fitted], bias[fitted] = model.coef_.T, model.intercept_
    progress(1, 1)
    return {"features": keys, "weights": weights, "bias": bias}


def predict_maxent(model: Arrays, evidence: Evidence, words: Words) -> np.ndarray:
    features = _features(*_describe(words, evidence, np.arange(len(words))), model["features"])
    return (features @ model["weights"] + model["bias"]).argmax(axis=1)


def _features(measures: sparse.csr_array, names: np.ndarray, known: np.ndarray) -> sparse.csr_array:
    places = places_in(known, names)
    present = places < len(known)
    bounds = np.append(0, np.cumsum(present.sum(axis=1))).astype(np.int32)
    named = sparse.csr_array(
        (np.ones(bounds[-1], np.float32), places[present].astype(np.int32), bounds), (len(names), len(known))
    )
    return sparse.hstack([measures, named], "csr")


def _describe(words: Words, evidence: Evidence, rows: np.ndarray) -> tuple[sparse.csr_array, np.ndarray]:
    """For the tokens `rows`: the lexicon's tag probabilities, and the hashed names of yes-or-no features."""
    seen = evidence.look_up(words.keys[:, FORM])
    count = seen.sum(axis=1, keepdims=True)
    rare = np.flatnonzero(count < _TRUSTED)
    counts = evidence.look_up(words.keys[rare])
    totals = counts.sum(axis=2, keepdims=True)
    ending = evidence.guess_from_ending(counts[:, FIRST_SUFFIX:FIRST_STEM])
    stem = np.broadcast_to(evidence.prior, ending.shape)
    for slot in reversed(range(FIRST_STEM, FIRST_INNER_STEM)):
        stem = (counts[:, slot] + stem) / (totals[:, slot] + 1)
    guess = ending * np.sqrt(stem / np.maximum(evidence.prior, 1e-9))
    guess /= np.maximum(guess.sum(axis=1, keepdims=True), 1e-30)

    likely = seen.copy()
    likely[rare] += guess + counts[:, BARE] / (totals[:, BARE] + 1)
    likely /= np.maximum(likely.sum(axis=1, keepdims=True), 1e-30)
    unknown = count[rare] == 0
    of_rare = [
        (counts / (totals + 0.5)).reshape(len(rare), counts.shape[1] * TAGS),
        ending,
        guess * unknown,
        guess * ~unknown,
    ]
    place = np.full(len(count), len(rare))
    place[rare] = np.arange(len(rare))
    own = words.form.codes[rows]
    beside = {offset: words.beside(offset)[rows] for offset in (-2, -1, 1, 2)}
    around = _strengths(likely)
    measures = [_strengths(np.hstack(of_rare))[place[own]], *(around[forms] for forms in (own, *beside.values()))]
    names = _names(words, count[:, 0], likely.argmax(axis=1), rows, beside)
    return sparse.hstack(measures, "csr"), np.column_stack(
        [name * (MIX + np.uint64(2 * at)) for at, name in enumerate(names)]
    )


def _strengths(chances: np.ndarray) -> sparse.csr_array:
    """Square roots, which tell "seldom" from "never", with an empty last row for "no word"."""
    roots = np.sqrt(np.vstack([chances, np.zeros(chances.shape[1])]), dtype=np.float32)
    return sparse.csr_array(roots * (roots > _FAINT))


def _names(
    words: Words, count: np.ndarray, usual: np.ndarray, rows: np.ndarray, beside: dict[int, np.ndarray]
) -> Iterator[np.ndarray]:
    """One array for each feature template; 0 where it does not apply."""

    def with_edge(values: np.ndarray) -> np.ndarray:
        return np.append(values.astype(np.uint64), np.uint64(1))

    def both(left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return ((left ^ (left >> np.uint64(31))) * MIX + right) * ((left > 0) & (right > 0))

    own, tag = words.form.codes[rows], with_edge(usual + 2)
    common_word = with_edge(words.keys[:, FORM] * (count >= _COMMON))
    endings = [with_edge(words.keys[:, FIRST_SUFFIX + length]) for length in range(4)]
    is_rare = (count < _COMMON)[own]
    shape = with_edge(
        np.array(
            [2 + form.isalpha() + 2 * any(map(str.isdigit, form)) + 4 * ("-" in form) for form in words.form.values]
        )
    )
    prefix = with_edge(
        np.array([sum(ord(letter) << 21 * at for at, letter in enumerate(bare[:2])) for bare in words.bare])
    )
    capital = (1 + words.capital[rows] + 2 * (beside[-1] == len(count))).astype(np.uint64)
    familiarity = with_edge(1 + np.digitize(count, [1, _TRUSTED, _COMMON]))[own]

    yield common_word[own]
    yield both(both(capital, familiarity), shape[own])
    yield both(both(capital, familiarity), tag[own])
    yield both(capital, endings[1][own]) * words.capital[rows]
    yield from (ending[own] * is_rare for ending in endings)
    yield prefix[own] * is_rare
    yield both(prefix[own], endings[0][own]) * is_rare
    yield both(both(tag[beside[-1]], tag[beside[1]]), tag[own])
    for offset, forms in beside.items():
        yield common_word[forms]
        # Words that agree often rhyme.
        yield both(tag[forms], tag[own]) * (endings[1][forms] == endings[1][own])
        if abs(offset) == 1:
            yield both(common_word[forms], np.where(is_rare, endings[1][own], common_word[own]))
            yield both(common_word[own], tag[forms])
            yield both(endings[1][forms], tag[own])
