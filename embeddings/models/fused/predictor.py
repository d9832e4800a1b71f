"""A linear model that guesses a token's lemma from its surroundings, and so learns a vector for each lemma.

Each context is its lemma's vector times a vector for its relation. Their sum, with a vector for the token's
inflection, should point at the lemma's output vector more than at those of the other lemmas in its batch.
A batch holds one author's words of one part of speech, so dialect, genre and subject are of no help in guessing,
and stay out of the vectors.

The batches of a step all read the same vectors, and each row takes its updates in the order of the batches.
The result is therefore the same on any number of cores.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from lemmaspace.embeddings.models.fused.examples import Examples
from lemmaspace.embeddings.space.linear import every_core, row_lengths, scale_rows, unit_rows
from lemmaspace.treebanks.support.runtime import Progress, available_cores, kernel

_BATCH, _BATCHES_IN_STEP = 256, 8
_SHARPNESS = np.float32(10)
_RATE, _EXAMPLES_FOR_FULL_RATE = 0.4, 10_000
_WEIGHT_OF_WORDS_NEARBY = 0.3


class _Table:
    """Vectors that learn by Adagrad, with one rate for each row."""

    def __init__(self, vectors: np.ndarray) -> None:
        self.vectors = np.array(vectors, np.float32)
        self.squares = np.full(len(vectors), 0.1, np.float32)

    def descend(self, rows: np.ndarray, gradients: np.ndarray, rate: float, share: int = 0, shares: int = 1) -> None:
        _descend(self.vectors, self.squares, rows, gradients, row_lengths(gradients), rate, share, shares)


class _Gradients(NamedTuple):
    batch: np.ndarray
    loss: float
    of_sums: np.ndarray
    lemmas: np.ndarray
    of_outputs: np.ndarray
    of_relations: np.ndarray


class Predictor:
    def __init__(self, examples: Examples, start: np.ndarray, seed: int) -> None:
        """`start` has a first vector for each word of the vocabulary."""
        self._examples, self._random = examples, np.random.default_rng(seed)
        words, width = start.shape
        others = max(examples.word.max(initial=0) + 1 - words, 0)
        self.inputs = _Table(np.vstack([start, 0.3 * unit_rows(self._random.standard_normal((others, width)))]))
        self.outputs = _Table(start)
        self.relations = _Table(np.outer(np.where(examples.is_link, 1, _WEIGHT_OF_WORDS_NEARBY), np.ones(width)))
        self.inflections = _Table(np.zeros((examples.inflection.max(initial=0) + 1, width)))

    def train(self, epochs: int, progress: Progress) -> np.ndarray:
        """Each word's input and output vectors, added."""
        cores = min(available_cores(), _BATCHES_IN_STEP)
        # A few sentences teach nothing that the start lacks, and large steps would only spoil it.
        first_rate = _RATE * min(len(self._examples.target) / _EXAMPLES_FOR_FULL_RATE, 1)
        with every_core() as threads:
            for done, step in self._steps(epochs):
                rate = first_rate * min(1, 2 * (1 - done))
                shares = threads.map(lambda share: list(map(self.gradients, share)), np.array_split(step, cores))
                found = [gradients for share in shares for gradients in share]
                list(threads.map(partial(self._update_words, found, rate, shares=cores), range(cores)))
                of_relations = np.sum([each.of_relations for each in found], axis=0)
                self.relations.descend(np.arange(len(of_relations)), of_relations, rate)
                progress(int(100 * done), 100)
        return unit_rows(self.inputs.vectors[: len(self.outputs.vectors)]) + unit_rows(self.outputs.vectors)

    def gradients(self, batch: np.ndarray) -> _Gradients:
        examples, inputs, relations = self._examples, self.inputs.vectors, self.relations.vectors
        contexts = batch, examples.starts, examples.word, examples.relation
        sums = self.inflections.vectors[examples.inflection[batch]]
        _add_contexts(sums, *contexts, inputs, relations)
        lemmas, right = np.unique(examples.target[batch], return_inverse=True)
        guesses, outputs = _Directions(sums), _Directions(self.outputs.vectors[lemmas])

        errors = guesses.units @ (outputs.units.T * _SHARPNESS)
        np.exp(errors, out=errors)
        errors /= errors.sum(axis=1, keepdims=True)
        loss = -float(np.log(errors[np.arange(len(batch)), right]).sum())
        errors[np.arange(len(batch)), right] -= 1

        of_sums = guesses.before_scaling(errors @ outputs.units)
        of_relations = np.zeros_like(relations)
        _add_relation_gradients(of_relations, *contexts, inputs, of_sums)
        return _Gradients(batch, loss, of_sums, lemmas, outputs.before_scaling(errors.T @ guesses.units), of_relations)

    def _steps(self, epochs: int) -> Iterator[tuple[float, np.ndarray]]:
        """The share of the training that is done, and the next batches as rows."""
        examples = self._examples
        for epoch in range(epochs):
            used = np.flatnonzero(self._random.random(len(examples.target)) < examples.chance[examples.target])
            used = self._random.permutation(used)
            size = min(_BATCH, max(len(used), 1))
            used = used[: len(used) - len(used) % size]
            batches = self._random.permutation(used[np.argsort(examples.group[used], kind="stable")].reshape(-1, size))
            for first in range(0, len(batches), _BATCHES_IN_STEP):
                yield (epoch + first / len(batches)) / epochs, batches[first : first + _BATCHES_IN_STEP]

    def _update_words(self, found: list[_Gradients], rate: float, share: int, shares: int) -> None:
        examples, inputs, relations = self._examples, self.inputs, self.relations.vectors
        sizes = row_lengths(relations) / np.float32(np.sqrt(relations.shape[1]))
        for each in found:
            contexts = each.batch, examples.starts, examples.word, examples.relation
            steps = each.of_sums, row_lengths(each.of_sums), relations, sizes
            _descend_contexts(inputs.vectors, inputs.squares, *contexts, *steps, rate, share, shares)
            self.outputs.descend(each.lemmas, each.of_outputs, rate, share, shares)
            self.inflections.descend(examples.inflection[each.batch], each.of_sums, rate, share, shares)


class _Directions:
    """Vectors scaled to length 1, and the way back for gradients."""

    def __init__(self, vectors: np.ndarray) -> None:
        self._factors = 1 / (row_lengths(vectors) + np.float32(1e-3))
        self.units = scale_rows(vectors, self._factors)

    def before_scaling(self, gradients: np.ndarray) -> np.ndarray:
        _project(gradients, self.units, np.einsum("ij,ij->i", gradients, self.units), self._factors * _SHARPNESS)
        return gradients


@kernel
def _project(gradients: np.ndarray, units: np.ndarray, along: np.ndarray, factors: np.ndarray) -> None:
    for row in range(len(gradients)):
        gradient, unit, length, factor = gradients[row], units[row], along[row], factors[row]
        for column in range(len(gradient)):
            gradient[column] = (gradient[column] - length * unit[column]) * factor


@kernel
def _add_contexts(
    sums: np.ndarray, batch: np.ndarray, starts: np.ndarray, word: np.ndarray, relation: np.ndarray,
    inputs: np.ndarray, relations: np.ndarray,
) -> None:  # fmt: skip
    for place, example in enumerate(batch):
        total = sums[place]
        for context in range(starts[example], starts[example + 1]):
            vector, weights = inputs[word[context]], relations[relation[context]]
            for column in range(len(total)):
                total[column] += vector[column] * weights[column]


@kernel
def _add_relation_gradients(
    of_relations: np.ndarray, batch: np.ndarray, starts: np.ndarray, word: np.ndarray, relation: np.ndarray,
    inputs: np.ndarray, of_sums: np.ndarray,
) -> None:  # fmt: skip
    for place, example in enumerate(batch):
        gradient = of_sums[place]
        for context in range(starts[example], starts[example + 1]):
            vector, total = inputs[word[context]], of_relations[relation[context]]
            for column in range(len(total)):
                total[column] += vector[column] * gradient[column]


@kernel
def _descend_contexts(
    inputs: np.ndarray, squares: np.ndarray, batch: np.ndarray, starts: np.ndarray, word: np.ndarray,
    relation: np.ndarray, of_sums: np.ndarray, lengths: np.ndarray, relations: np.ndarray, sizes: np.ndarray,
    rate: float, share: int, shares: int,
) -> None:  # fmt: skip
    """Only the rows of this share. A gradient's length is taken as that of the sum's, times the relation's size."""
    for place, example in enumerate(batch):
        gradient = of_sums[place]
        for context in range(starts[example], starts[example + 1]):
            row = word[context]
            if (row >> 4) % shares == share:
                squares[row] += (lengths[place] * sizes[relation[context]]) ** 2
                step = np.float32(rate / np.sqrt(squares[row]))
                vector, weights = inputs[row], relations[relation[context]]
                for column in range(len(vector)):
                    vector[column] -= step * gradient[column] * weights[column]


@kernel
def _descend(
    vectors: np.ndarray, squares: np.ndarray, rows: np.ndarray, gradients: np.ndarray, lengths: np.ndarray,
    rate: float, share: int, shares: int,
) -> None:  # fmt: skip
    """Shares take turns at sixteen rows, whose `squares` fill one cache line."""
    for place, row in enumerate(rows):
        if (row >> 4) % shares == share:
            squares[row] += lengths[place] ** 2
            step = np.float32(rate / np.sqrt(squares[row]))
            vector, gradient = vectors[row], gradients[place]
            for column in range(len(vector)):
                vector[column] -= step * gradient[column]
