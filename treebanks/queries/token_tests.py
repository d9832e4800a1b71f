"""Tests on tokens, and the tokens that pass all the tests of one word of a pattern."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.links_at import among
from lemmaspace.treebanks.support.columns import Coded

Tokens = np.ndarray | slice
NO_TOKENS = np.empty(0, np.int64)
DERIVED_COST = 5
"""Of a test on what is worked out from the tree, where looking up a column costs 1."""
_SAMPLE = 2000


class Test(NamedTuple):
    fits: Callable[[Tokens], np.ndarray]
    cost: int = 1
    """Cheap tests go first."""
    tokens: np.ndarray | None = None
    """All that fit, where an index knows them."""
    split: np.ndarray = NO_TOKENS
    """Those that fit as the first piece of a word that the treebank has split in two."""


@dataclass(eq=False)
class Word:
    """The tokens that one word of a pattern stands for."""

    text: Text
    tests: list[Test]

    def fits(self, tokens: np.ndarray) -> np.ndarray:
        """The places in `tokens` of those that pass every test."""
        if not self.tests:
            return np.arange(len(tokens))
        places = np.flatnonzero(self.tests[0].fits(tokens))
        for test in self.tests[1:]:
            places = places.compress(test.fits(tokens.take(places)))
        return places

    @cached_property
    def tokens(self) -> np.ndarray:
        known = [test.tokens for test in self.tests if test.tokens is not None]
        if known:
            tokens = self.text.within(min(known, key=len))
            return tokens[self.fits(tokens)]
        if not self.tests or self.text.is_small_share:
            return self.text.rows[self.fits(self.text.rows)]
        tokens = self.text.within(np.flatnonzero(self.tests[0].fits(slice(None))))
        return tokens[Word(self.text, self.tests[1:]).fits(tokens)] if self.tests[1:] else tokens

    @cached_property
    def estimate(self) -> int:
        """Roughly how many tokens of the whole corpus fit."""
        known = [len(test.tokens) for test in self.tests if test.tokens is not None]
        step = len(self.text.part.sentence) // _SAMPLE + 1
        return min(known) if known else step * (len(self.fits(np.arange(0, len(self.text.part.sentence), step))) + 1)

    @cached_property
    def split(self) -> np.ndarray:
        return np.concatenate([NO_TOKENS, *(test.split for test in self.tests)])


def has_value(column: Coded, tokens: Tokens, wanted: np.ndarray) -> np.ndarray:
    """`wanted` is a mask over the column's values."""
    return among(column.codes if isinstance(tokens, slice) else column.codes.take(tokens), wanted)
