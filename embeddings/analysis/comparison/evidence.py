"""What stands behind one word's change: its neighbours, contexts and passages on each side."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import xlogy

from lemmaspace.embeddings.analysis.comparison.course import course
from lemmaspace.embeddings.analysis.comparison.effect import Contrast
from lemmaspace.embeddings.analysis.comparison.occurrences import Occurrences, damped, in_excerpts, sentences_of
from lemmaspace.embeddings.analysis.comparison.sides import SIDES, Sides
from lemmaspace.embeddings.analysis.comparison.surroundings import WINDOW
from lemmaspace.embeddings.analysis.comparison.usage import Usage, sums_by
from lemmaspace.embeddings.analysis.phrases import describe
from lemmaspace.embeddings.contexts.definitions import dependency_contexts, window_contexts
from lemmaspace.embeddings.space.linear import unit_rows
from lemmaspace.treebanks.queries.concordance import Passage, Text
from lemmaspace.treebanks.support.errors import LemmaspaceError

_CONTEXT_COLUMNS = ["side", "relation", "context", "gloss", "count_first", "count_second", "units", "score", "example"]
_READABLE = (6, 45)
"""The lengths of sentence, in tokens, that make good examples."""


class Evidence:
    def __init__(self, lemma: str, row: dict[str, Any] | None, sides: Sides, usage: Usage, contrast: Contrast) -> None:
        self.lemma = lemma
        self.row = row
        """Its row of the comparison's `changes`, or None if it is too rare to have one."""
        self._sides, self._usage, self._contrast = sides, usage, contrast
        self._text, self._glosses = Text(sides.corpus), sides.corpus.words.glosses
        self._everywhere = self._text.part.tokens_of(lemma)
        unit = sides.unit_of_sentence[sentences_of(self._text.part, self._everywhere)]
        self._tokens = self._everywhere[unit >= 0]
        self.frequencies = np.bincount(self._side_of(unit[unit >= 0]), minlength=2).tolist()
        if not all(self.frequencies):
            raise LemmaspaceError(
                "{} cannot be compared: it occurs {:,} times on the first side and {:,} on the second.".format(
                    lemma, *self.frequencies
                )
            )

    def neighbours(self, k: int = 10) -> pd.DataFrame:
        """On each side, the words of its part of speech that are used most like it there."""
        words, lemmas = self._usage.words, self._sides.corpus.lemmas
        pos = lemmas["pos"][lemmas["lemma"] == self.lemma].iloc[0]
        is_name = self.lemma[0].isupper()
        alike = (words["pos"] == pos) & (words["lemma"].str[0].str.isupper() == is_name)
        rows = np.flatnonzero(alike & ~words["stop"] & (words["lemma"] != self.lemma))
        tables = []
        for side, own, others in zip(SIDES, self._means, self._contrast[:2], strict=True):
            similarity = unit_rows(others[rows]) @ unit_rows(own[None])[0]
            best = np.argsort(-similarity, kind="stable")[:k]
            found = words["lemma"].iloc[rows[best]].tolist()
            glosses = [self._glosses.get(lemma, "") for lemma in found]
            tables.append(
                pd.DataFrame({"side": side, "lemma": found, "gloss": glosses, "similarity": similarity[best]})
            )
        return pd.concat(tables, ignore_index=True)

    def contexts(self, k: int = 10) -> pd.DataFrame:
        """The contexts that it lost (`side` is first) and gained, each with the shortest example on that side.

        `score` is the log-likelihood ratio G², with each unit's uses damped. `units` is how many on that side have it.
        """
        pairs = pd.concat(self._pairs(), ignore_index=True).drop_duplicates(["token", "kind", "code"])
        sentence, weight = sentences_of(self._text.part, self._tokens), damped(self._unit_of(self._tokens))
        use = np.searchsorted(self._tokens, pairs["token"])
        unit = self._unit_of(self._tokens)
        side = self._side_of(unit)
        length = self._text.part.starts[sentence + 1] - self._text.part.starts[sentence]
        pairs = pairs.assign(side=side[use], unit=unit[use], weight=weight[use], length=length[use])
        table = _telling(pairs, np.bincount(side, weight))
        table = table.sort_values(["side", "score"], ascending=[True, False], kind="stable").groupby("side").head(k)
        shortest = pairs.sort_values("length", kind="stable").drop_duplicates(["kind", "code", "side"])
        table = table.merge(shortest[["kind", "code", "side", "token", "other"]])
        lemmas = [self._text.part.column("lemma").values[code] for code in table["code"]]
        return table.assign(
            side=[SIDES[number] for number in table["side"]],
            relation=list(map(describe, table["kind"])),
            context=lemmas,
            gloss=[self._glosses.get(lemma, "") for lemma in lemmas],
            example=pd.Series(map(self._text.passage, table[["token", "other"]].to_numpy()), dtype=object),
        )[_CONTEXT_COLUMNS]

    def passages(self, k: int = 3) -> dict[str, list[Passage]]:
        """On each side, the uses most like that side's and least like the other's, from as many units as possible."""
        uses, unit = self._uses, self._unit_of(self._uses.token)
        length = self._text.part.starts[uses.sentence + 1] - self._text.part.starts[uses.sentence]
        table = pd.DataFrame({"token": uses.token, "sentence": uses.sentence, "unit": unit})
        table = table.assign(awkward=(length < _READABLE[0]) | (length > _READABLE[1]))
        found = {}
        for number, side in enumerate(SIDES):
            own, other = self._means[number], self._means[1 - number]
            ranked = table.assign(unlike=-(uses.vectors @ (own - other / 2)))[self._side_of(unit) == number]
            ranked = ranked.sort_values(["awkward", "unlike"], kind="stable").drop_duplicates("sentence")
            turn = ranked.groupby("unit").cumcount().to_numpy()
            found[side] = [
                self._text.passage([token]) for token in ranked["token"].iloc[np.argsort(turn, kind="stable")[:k]]
            ]
        return found

    def course(self) -> pd.DataFrame:
        """Its frequency and use in each century of the whole corpus, with 95% intervals; empty without dates."""
        return course(self._text, self._everywhere, self._sides, self._usage)

    @cached_property
    def _uses(self) -> Occurrences:
        return Occurrences.of(self._text.part, self._tokens, self._usage)

    @cached_property
    def _means(self) -> np.ndarray:
        """Its mean use on each side."""
        unit = self._unit_of(self._uses.token)
        side, weight = self._side_of(unit), damped(unit)
        shares = weight / np.bincount(side, weight)[side]
        return sums_by(side, self._uses.vectors - self._usage.backgrounds[unit], shares, 2)

    def _unit_of(self, tokens: np.ndarray) -> np.ndarray:
        return self._sides.unit_of_sentence[sentences_of(self._text.part, tokens)]

    def _side_of(self, unit: np.ndarray) -> np.ndarray:
        return self._sides.units["side"].to_numpy()[unit]

    def _pairs(self) -> Iterator[pd.DataFrame]:
        """Its tokens with the content words that they are linked with or, without trees, that are near."""
        surroundings = self._usage.surroundings
        definition = dependency_contexts("all") if surroundings.with_trees else window_contexts(WINDOW)
        for excerpt, tokens in in_excerpts(self._text.part, self._tokens):
            codes = excerpt.column("lemma").codes
            is_own = codes == codes[tokens[0]]
            is_context = surroundings.is_content[surroundings.number_of_code[codes]]
            for pairs in definition(excerpt, np.where(is_own | is_context, 0, -1), is_own):
                kept = np.flatnonzero(is_own[pairs.token] & ~is_own[pairs.other])
                token, other = pairs.token[kept], pairs.other[kept]
                found = {"token": excerpt.rows[token], "other": excerpt.rows[other], "code": codes[other]}
                yield pd.DataFrame(found | {"kind": pd.Series(pairs.kind.take(kept).strings(), dtype="str")})


def _telling(pairs: pd.DataFrame, uses: np.ndarray) -> pd.DataFrame:
    """Each context that occurs more than once on the side that favours it. `uses` is each side's total weight."""
    grouped = pairs.groupby(["kind", "code", "side"])
    weights, counts, units = (
        values.unstack(fill_value=0).reindex(columns=[0, 1], fill_value=0)
        for values in (grouped["weight"].sum(), grouped.size(), grouped["unit"].nunique())
    )
    table, weights = weights.index.to_frame(index=False), weights.to_numpy(float)
    expected = weights.sum(axis=1, keepdims=True) * uses / uses.sum()
    side = np.argmax(weights - expected, axis=1)
    on_that_side = np.arange(len(side)), side
    table = table.assign(
        side=side,
        count_first=counts[0].to_numpy(),
        count_second=counts[1].to_numpy(),
        units=units.to_numpy()[on_that_side],
        score=2 * xlogy(weights, weights / expected).sum(axis=1),
    )
    return table[counts.to_numpy()[on_that_side] > 1]
