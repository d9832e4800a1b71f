"""From what a user types to a lemma. The command line, the library and the page all come here."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.word_tables import WordTables
from lemmaspace.treebanks.languages import typed_patterns
from lemmaspace.treebanks.languages.normalise import (
    GREEK,
    GREEK_LETTER,
    normalise_form,
    normalise_lemma,
    without_accents,
)
from lemmaspace.treebanks.support.errors import LemmaspaceError

MAX_QUERY_LETTERS = 100
# Treebanks hold slips: a form under the wrong lemma, or a lemma with the wrong accents. They make nothing ambiguous.
_SLIP_SHARE, _SLIP_FREQUENCY = 0.05, 5


class Match(NamedTuple):
    lemma: str
    frequency: int
    stop: bool
    how: str = ""
    """How the typed word was read, or "" if it was the lemma itself."""


class UnknownWord(LemmaspaceError):
    """The word is absent or ambiguous; `candidates` are the lemmas that may have been meant."""

    def __init__(self, message: str, candidates: Sequence[Match] = (), ambiguous: bool = False) -> None:
        super().__init__(message)
        self.candidates, self.ambiguous = list(candidates), ambiguous


class _Reading(NamedTuple):
    how: str
    pattern: str
    fits_closely: Callable[[str], bool]


class Lexicon:
    def __init__(self, vocabulary: pd.DataFrame, words: WordTables) -> None:
        self._vocabulary, self.language, self.words = vocabulary, words.language, words

    def resolve(self, typed: str) -> Match:
        """The lemma for a word in any Unicode form or case, unaccented, in Beta Code, transliterated or inflected."""
        typed = typed.strip()
        if not any(map(str.isalnum, typed)) or len(typed) > MAX_QUERY_LETTERS:
            raise UnknownWord(f"Type a word of 1 to {MAX_QUERY_LETTERS} letters.")
        beta = self.language == GREEK and typed.isascii() and typed_patterns.has_beta_marks(typed)
        word = typed_patterns.from_beta_code(typed) if beta else typed
        word = normalise_lemma(word, self.language) or word
        how = "Beta Code" if beta else "standard spelling" if word != typed else ""
        # An unaccented Greek lemma is more often an annotator's slip than what the user wants.
        unaccented = self.language == GREEK and without_accents(word) == word.lower().replace("ς", "σ")
        own = self._vocabulary[self._vocabulary["lemma"] == word]
        if len(own) and (not unaccented or own["frequency"].iloc[0] >= _SLIP_FREQUENCY):
            return _as_matches(own)[0]._replace(how=how)
        for matches in self._candidates(word, how, unaccented):
            if len(matches) == 1:
                return matches[0]._replace(how="") if matches[0].lemma == typed else matches[0]
            if matches:
                raise UnknownWord(f"{typed} may be {_listed(matches)}. Type one of them.", matches, ambiguous=True)
        close = self.suggest(word)
        raise UnknownWord(f"{typed} was not found." + (f" Did you mean {_listed(close)}?" if close else ""), close)

    def exact(self, lemma: str) -> Match | None:
        found = self._lemmas.filter(pc.equal(self._lemmas["lemma"], lemma)).to_pylist()
        return Match(**found[0]) if found else None

    def complete(self, start: str, limit: int = 8) -> list[Match]:
        """The most frequent lemmas that begin like this, typed in any of the ways that `resolve` takes."""
        start = start.strip()[:MAX_QUERY_LETTERS]
        if not any(map(str.isalnum, start)):
            return []
        # The last Latin letter may be half of th, ph or ch.
        starts = [start, f"{start}h"] if self.language == GREEK and start[-1].lower() in "tpkc" else [start]
        pattern = "|".join(reading.pattern.removesuffix("$") for each in starts for reading in self._readings(each, ""))
        found = self._vocabulary[self._vocabulary["lemma"].astype("string[pyarrow]").str.contains(pattern)]
        return _as_matches(found.head(limit))

    def suggest(self, word: str, limit: int = 5) -> list[Match]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        keys = {without_accents(word)}
        if self.language == GREEK and not GREEK_LETTER.search(word):
            keys = {without_accents(typed_patterns.from_beta_code(word)), typed_patterns.rough_greek(word)}
        most_edits = 1 if len(word) < 5 else 2
        near = (
            process.extract(key, self._bare_lemmas, scorer=OSA.distance, score_cutoff=most_edits, limit=50)
            for key in keys
        )
        rows = dict.fromkeys(row for _, row in sorted((edits, row) for found in near for _, edits, row in found))
        return _as_matches(self._vocabulary.iloc[list(rows)[:limit]])

    def _readings(self, word: str, how: str) -> list[_Reading]:
        def as_greek(greek: str, how: str) -> _Reading:
            return _Reading(
                how, typed_patterns.loose_pattern(greek), lambda found: typed_patterns.has_marks_of(greek, found)
            )

        if self.language != GREEK or GREEK_LETTER.search(word):
            return [as_greek(normalise_form(word, self.language), how or "other accents or case")]
        readings = [as_greek(typed_patterns.from_beta_code(word), "Beta Code")]
        if pattern := typed_patterns.transliteration_pattern(word):
            aspirated = word.lower().startswith(("h", "r"))
            readings.insert(
                0, _Reading("transliteration", pattern, lambda found: typed_patterns.is_aspirated(found) == aspirated)
            )
        return readings

    def _candidates(self, word: str, how: str, unaccented: bool) -> Iterator[list[Match]]:
        """Groups of equally good lemmas, the best first: lemmas before forms, and the typed accents before others."""
        if not unaccented and (exact := self.exact(word)):
            yield [exact._replace(how=how)]
        readings = self._readings(word, how)
        for closely in (True, False):
            for column in ("lemma", "form") if self.words.forms is not None else ("lemma",):
                for reading in readings:
                    table: pa.Table = self._lemmas if column == "lemma" else self.words.forms
                    rows = table.filter(pc.match_substring_regex(table[column], reading.pattern)).to_pylist()
                    if closely:
                        rows = [row for row in rows if reading.fits_closely(normalise_form(row[column], self.language))]
                    yield self._likely(word, rows, reading.how if column == "lemma" else "inflected form")

    def _likely(self, word: str, rows: list[dict], how: str) -> list[Match]:
        counts: dict[str, int] = {}
        for row in rows:
            counts[row["lemma"]] = counts.get(row["lemma"], 0) + row["frequency"]
        top = max(counts.values(), default=0)
        floor = top * _SLIP_SHARE if how == "inflected form" else min(top / 4, _SLIP_FREQUENCY)
        lemmas = [lemma for lemma, count in counts.items() if count >= floor]
        if not word.isupper():
            lemmas = [lemma for lemma in lemmas if lemma[0].isupper() == word[0].isupper()] or lemmas
        found = self._lemmas.filter(pc.is_in(self._lemmas["lemma"], pa.array(lemmas, pa.string())))
        return [Match(**row, how=how) for row in found.sort_by([("frequency", "descending")]).to_pylist()]

    @cached_property
    def _lemmas(self) -> pa.Table:
        if self.words.forms is None:
            return pa.table(self._vocabulary[["lemma", "frequency"]].assign(stop=False).reset_index(drop=True))
        sums = self.words.forms.group_by(["lemma", "stop"], use_threads=False).aggregate([("frequency", "sum")])
        return pa.table({"lemma": sums["lemma"], "frequency": sums["frequency_sum"], "stop": sums["stop"]})

    @cached_property
    def _bare_lemmas(self) -> list[str]:
        return without_accents("\n".join(self._vocabulary["lemma"].tolist())).split("\n")


def _as_matches(vocabulary: pd.DataFrame) -> list[Match]:
    return [Match(row["lemma"], row["frequency"], row.get("stop", False)) for row in vocabulary.to_dict("records")]


def _listed(matches: Sequence[Match]) -> str:
    names = [f"{match.lemma} ({match.frequency:,})" if match.frequency else match.lemma for match in matches]
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
