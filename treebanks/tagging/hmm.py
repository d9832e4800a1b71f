"""The two generative taggers: each word's most frequent tag, and a hidden Markov model."""

import numpy as np

from lemmaspace.treebanks.support.runtime import Progress
from lemmaspace.treebanks.tagging.words import FIRST_STEM, FIRST_SUFFIX, FORM, TAGS, Evidence, Words

Arrays = dict[str, np.ndarray]
EDGE = TAGS
"""The state before and after a sentence."""


def train_baseline(words: Words, tag: np.ndarray, progress: Progress) -> Arrays:
    return {}


def predict_baseline(model: Arrays, evidence: Evidence, words: Words) -> np.ndarray:
    """An unknown word gets the commonest tag of rare words."""
    counts = evidence.look_up(words.keys[:, FORM]) + evidence.prior / 2
    return counts.argmax(axis=1)[words.form.codes]


def train_hmm(words: Words, tag: np.ndarray, progress: Progress) -> Arrays:
    """Transitions between tags, smoothed towards how common each tag is (Witten & Bell 1991)."""
    first = np.diff(words.sentence, prepend=-1) != 0
    last = np.append(first[1:], True)
    before = np.concatenate([np.where(first, EDGE, np.roll(tag, 1)), tag[last]])
    after = np.concatenate([tag, np.full(last.sum(), EDGE)])
    counts = np.zeros((TAGS + 1, TAGS + 1))
    np.add.at(counts, (before[(before >= 0) & (after >= 0)], after[(before >= 0) & (after >= 0)]), 1)
    overall = (counts.sum(axis=0) + 1e-6) / counts.sum()
    followers = np.maximum((counts > 0).sum(axis=1, keepdims=True), 1)
    chance = (counts + followers * overall) / (counts.sum(axis=1, keepdims=True) + followers)
    return {"transitions": np.log(chance), "overall": overall[:TAGS]}


def predict_hmm(model: Arrays, evidence: Evidence, words: Words) -> np.ndarray:
    counts = evidence.look_up(words.keys[:, :FIRST_STEM])
    given_word = counts[:, FORM] + evidence.guess_from_ending(counts[:, FIRST_SUFFIX:]) / 2
    # P(word | tag) is P(tag | word) / P(tag), up to a factor that is the same for every tag.
    emissions = np.log(np.maximum(given_word, 1e-30) / model["overall"])
    return viterbi(model["transitions"], emissions[words.form.codes], np.unique(words.sentence, return_counts=True)[1])


def viterbi(transitions: np.ndarray, emissions: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The best states for sentences laid end to end, all advancing a word at a time.

    Scores are logarithms. The last row and column of `transitions` are for the sentence's edge.
    """
    order = np.argsort(-lengths, kind="stable")
    starts, lengths = (np.cumsum(lengths) - lengths)[order], lengths[order]
    running = np.searchsorted(-lengths, -np.arange(lengths[0]), side="left")
    came_from = np.zeros(emissions.shape, np.int8)
    score = transitions[-1, :-1] + emissions[starts]
    for step in range(1, lengths[0]):
        rows = starts[: running[step]] + step
        paths = score[: len(rows), None, :] + transitions[:-1, :-1].T
        came_from[rows] = paths.argmax(axis=2)
        score[: len(rows)] = paths.max(axis=2) + emissions[rows]
    states, state = np.zeros(len(emissions), np.int64), (score + transitions[:-1, -1]).argmax(axis=1)
    for step in reversed(range(lengths[0])):
        rows = starts[: running[step]] + step
        states[rows] = state[: len(rows)]
        state[: len(rows)] = came_from[rows, state[: len(rows)]]
    return states
