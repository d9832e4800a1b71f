"""From what a user types to a lemma. Commands, patterns, the library and the page all come here."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.word_tables import FORMS, WordTables
from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.languages.letters import composed
from lemmaspace.treebanks.queries.lemma_index import LemmaIndex, shared_index
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.validation import did_you_mean, one_of

MAX_QUERY_LETTERS = 100
_MOST_OFFERED, _LONGEST_GLOSS = 8, 40
# Treebanks hold slips: a form under the wrong lemma, or a lemma with the wrong accents. They make nothing ambiguous.
_SLIP_SHARE, _SLIP_FREQUENCY = 0.05, 5
_NEGLIGIBLE_SHARE = 0.01
# A lemma under both of these may be a form that an annotator left as it stood, as νοῦς for νόος.
_RARE_FREQUENCY, _RARE_RATE = 20, 2e-5
# A candidate weighs its frequency, times these where it differs from what was typed. One must outweigh the next.
_OTHER_MARKS, _UNTYPED_CAPITAL, _LOST_CAPITAL, _CLEAR_LEAD = 1 / 50, 1 / 3, 1 / 50, 4


class Match(NamedTuple):
    lemma: str
    frequency: int
    stop: bool
    how: str = ""
    """How the typed word was read, or "" if it was the lemma itself."""
    gloss: str = ""
    alternatives: tuple["Match", ...] = ()
    """Other lemmas that may have been meant. Typing one of them finds it."""

    def note(self, typed: str) -> str:
        """What to tell whoever typed the word; "" if there is nothing to tell."""
        reading = f"Reading {typed.strip()} as {self.lemma} ({self.how})." if self.how else ""
        others = f"{typed.strip()} may also be {_listed(self.alternatives)}." if self.alternatives else ""
        return f"{reading} {others}".strip()

    def described(self) -> str:
        """
        >>> Match("ξίφος", 1200, False, gloss="a sword").described()
        'ξίφος “a sword” (1,200)'
        """
        cut = self.gloss[:_LONGEST_GLOSS].rsplit(" ", 1)[0].rstrip(",;") + "…"
        gloss = cut if len(self.gloss) > _LONGEST_GLOSS else self.gloss
        named = f"{self.lemma} “{gloss}”" if gloss else self.lemma
        return f"{named} ({self.frequency:,})" if self.frequency else named


class UnknownWord(LemmaspaceError):
    """The word is absent or ambiguous; `candidates` are the lemmas that may have been meant."""

    def __init__(self, message: str, candidates: Sequence[Match] = (), ambiguous: bool = False) -> None:
        super().__init__(message)
        self.candidates, self.ambiguous = list(candidates), ambiguous


class _Candidate(NamedTuple):
    match: Match
    weight: float
    close: bool
    """Whether it has the accents and breathing that were typed."""


class Lexicon:
    def __init__(
        self, vocabulary: pd.DataFrame, words: WordTables, nearest: Callable[[str], list[str]] | None = None
    ) -> None:
        """`nearest` gives a lemma's neighbours in a space, if there is one."""
        self._nearest = nearest
        self._vocabulary, self.language, self.words = vocabulary, words.language, words
        self._rules = language_of(words.language)

    def resolve(self, typed: str) -> Match:
        """The lemma for a word in any Unicode form, case or spelling, in Latin letters, inflected, or in English."""
        typed = typed.strip()
        if not any(map(str.isalnum, typed)) or len(typed) > MAX_QUERY_LETTERS:
            raise UnknownWord(f"Type a word of 1 to {MAX_QUERY_LETTERS} letters.")
        decoded, code = self._rules.decoded(typed)
        word = self._rules.lemma(decoded) or decoded
        candidates = self._candidates(word, code)
        if own := self._own_lemma(composed(decoded), word):
            how = "" if own.lemma == typed else code or "standard spelling"
            floor = own.frequency * _NEGLIGIBLE_SHARE
            return self._chosen(own._replace(how=how), [each for each in candidates if each.match.frequency >= floor])
        english = self.glossed_as(typed, loosely=not candidates) if typed.isascii() and not code else []
        if not candidates and not english:
            candidates = self._hosts(word)
        if not candidates and not english:
            close = self.suggest(word)
            raise UnknownWord(f"{typed} was not found.{did_you_mean([each.described() for each in close])}", close)
        return self._likeliest(typed, candidates, english)

    def exact(self, lemma: str) -> Match | None:
        row = self._index.row(lemma)
        return self._match(row) if row else None

    def glossed_as(self, english: str, limit: int = _MOST_OFFERED, loosely: bool = True) -> list[Match]:
        """The lemmas that an English word translates, the likeliest first."""
        lemmas = self._index.glossed_as(english, loosely)
        if loosely and lemmas and self._nearest:
            # A short gloss leaves senses out: μάχαιρα is only "a large knife", but it is used as ξίφος is.
            lemmas = list(dict.fromkeys([*lemmas[:2], *self._nearest(lemmas[0]), *lemmas[2:]]))
        return [match._replace(how="English") for match in self._offered(lemmas, limit)]

    def complete(self, start: str, limit: int = _MOST_OFFERED) -> list[Match]:
        """The most frequent lemmas that begin like this, typed in any of the ways that `resolve` takes."""
        start = start.strip()[:MAX_QUERY_LETTERS]
        if not any(map(str.isalnum, start)):
            return []
        close: dict[str, int] = {}
        for reading in self._rules.readings(self._rules.decoded(start)[0], whole=False):
            rows = (row for row in self._index.spelled(reading.pattern(False)) if reading.fits_closely(row["spelling"]))
            for _, row in zip(range(3 * limit), rows, strict=False):
                close[row["lemma"]] = max(close.get(row["lemma"], 0), row["frequency"] * reading.likelihood)
        found = self._offered(sorted(close, key=lambda lemma: -close[lemma]), limit)
        if len(found) < limit and len(start) > 2 and start.isascii():
            found += [match for match in self.glossed_as(start, limit) if match.lemma not in close]
        return found[:limit]

    def suggest(self, word: str, limit: int = 5) -> list[Match]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        lemmas, most_edits = self._index.lemmas, 1 if len(word) < 5 else 2
        near = [
            (edits + (lemmas["frequency"][row].as_py() < _SLIP_FREQUENCY), row)
            for guess in self._rules.guesses(word)
            for _, edits, row in process.extract(
                guess, self._index.bare_lemmas, scorer=OSA.distance, score_cutoff=most_edits, limit=50
            )
        ]
        return self._offered(dict.fromkeys(lemmas["lemma"][row].as_py() for _, row in sorted(near)), limit)

    def _own_lemma(self, written: str, word: str) -> Match | None:
        """The lemma that is spelled just so. As written comes first: a corpus may keep ἄπειμι2, or an old one vir."""
        for spelling in dict.fromkeys([written, word, self._index.words.spellings.get(word, word)]):
            if match := self.exact(spelling):
                return None if self._is_slip(match) else match
        return None

    def _is_slip(self, match: Match) -> bool:
        """Whether it only lacks the accents of a far commoner lemma, which whoever types it surely means."""
        if not self._rules.lacks_accents(match.lemma):
            return False
        rows = (row for reading in self._rules.readings(match.lemma) for row in self._index.spelled(reading.pattern()))
        commonest = max((row["frequency"] for row in rows), default=0)
        share = 1 / _CLEAR_LEAD if match.frequency < _SLIP_FREQUENCY else _NEGLIGIBLE_SHARE
        return bool(match.frequency < commonest * share)

    def _candidates(self, word: str, code: str) -> list[_Candidate]:
        """Each lemma that the word may stand for, the likeliest first."""
        readings = self._rules.readings(word)
        found = []
        for reading in readings:
            for row in self._index.spelled(reading.pattern()):
                match = self._match(row, code or reading.how)
                close = reading.fits_closely(row["spelling"])
                found.append(_weighed(word, match, max(match.frequency, 1) * reading.likelihood, close))
        if max((each.weight for each in found), default=0) < max(_RARE_FREQUENCY, self._index.tokens * _RARE_RATE):
            for reading in readings:
                counts: Counter[tuple[str, bool]] = Counter()
                for (form, lemma), count in self._index.inflected(reading.pattern()).items():
                    counts[lemma, reading.fits_closely(form)] += count
                for (lemma, close), count in counts.items():
                    top = max(other for (_, also_close), other in counts.items() if also_close == close)
                    if count >= top * _SLIP_SHARE and (inflected := self.exact(lemma)):
                        inflected = inflected._replace(how="inflected form")
                        found.append(_weighed(word, inflected, count * reading.likelihood / 2, close))
        best: dict[str, _Candidate] = {}
        for candidate in sorted(found, key=lambda each: -each.weight):
            best.setdefault(candidate.match.lemma, candidate)
        return [each for each in best.values() if not self._is_slip(each.match)]

    def _hosts(self, word: str) -> list[_Candidate]:
        """What the word may be without an enclitic, as in virumque."""
        host, *enclitic = self._rules.pieces(word, lambda piece: piece != word)
        return self._candidates(host, f"before {enclitic[0]}") if enclitic and self._rules.enclitics else []

    def _likeliest(self, typed: str, candidates: list[_Candidate], english: list[Match]) -> Match:
        """An English word yields to a word that is spelled so, unless that one is far rarer, as λώβη for love."""
        first = candidates[0] if candidates else None
        english = [match for match in english if not first or match.lemma != first.match.lemma]
        if english and not (first and first.weight * _CLEAR_LEAD >= english[0].frequency):
            rivals = _distinct([*english, *(each.match for each in candidates[:2] if each.close)])
        else:
            rivals = [each.match for each in candidates if each.weight * _CLEAR_LEAD > candidates[0].weight]
            rivals = [match for match in rivals if match.frequency >= _SLIP_FREQUENCY] or rivals
        chosen = self._chosen(
            rivals[0], candidates, [each for each in english[:3] if each.frequency >= _SLIP_FREQUENCY]
        )
        if len(rivals) == 1:
            return chosen
        offered = _distinct([*rivals, *chosen.alternatives])
        raise UnknownWord(f"{typed} may be {_listed(offered)}. Type one of them.", offered, ambiguous=True)

    def _chosen(self, match: Match, candidates: list[_Candidate], english: Sequence[Match] = ()) -> Match:
        """With its alternatives: those that are no slips and fit as well, and any that is commoner."""
        others = [
            each.match
            for each in candidates
            if each.match.frequency > match.frequency or (each.close and each.match.frequency >= _SLIP_FREQUENCY)
        ]
        return match._replace(alternatives=tuple(_distinct([match, *others, *english])[1:_MOST_OFFERED]))

    def _offered(self, lemmas: Iterable[str], limit: int) -> list[Match]:
        matches = (match for match in map(self.exact, lemmas) if match and not self._is_slip(match))
        return [match for _, match in zip(range(limit), matches, strict=False)]

    def _match(self, row: dict, how: str = "") -> Match:
        return Match(row["lemma"], row["frequency"], row["stop"], how, self._index.words.glosses.get(row["lemma"], ""))

    @cached_property
    def _index(self) -> LemmaIndex:
        if FORMS in self.words.files:
            return shared_index(self.language, tuple(sorted(self.words.files.items())))
        lemmas = pa.array(self._vocabulary["lemma"].tolist(), pa.string())
        frequency = self._vocabulary["frequency"].to_numpy()
        return LemmaIndex(
            pa.table({"lemma": lemmas, "frequency": frequency, "stop": np.zeros(len(lemmas), bool)}), self.words
        )


def matching_forms(typed: str, forms: pa.Array, language: str) -> np.ndarray:
    """Which of the forms a typed word stands for. Case is ignored, and so are the accents that were not typed."""
    rules, wanted = language_of(language), np.zeros(len(forms), bool)
    if not any(map(str.isalpha, typed)):
        return np.array(pc.match_substring_regex(forms, f"^{re.escape(composed(typed))}$"), bool)
    for reading in sorted(rules.readings(rules.decoded(typed)[0]), key=lambda each: -each.likelihood):
        for place in pc.indices_nonzero(pc.match_substring_regex(forms, reading.pattern())).to_pylist():
            wanted[place] = reading.fits_closely(rules.form(forms[place].as_py()))
        if wanted.any():
            break
    return wanted


def _weighed(word: str, match: Match, weight: float, close: bool) -> _Candidate:
    if not word.isupper() and word[0].isupper() != match.lemma[0].isupper():
        weight *= _LOST_CAPITAL if word[0].isupper() else _UNTYPED_CAPITAL
    return _Candidate(match, weight if close else weight * _OTHER_MARKS, close)


def _distinct(matches: Iterable[Match]) -> list[Match]:
    first: dict[str, Match] = {}
    for match in matches:
        first.setdefault(match.lemma, match)
    return list(first.values())


def _listed(matches: Sequence[Match]) -> str:
    return one_of(match.described() for match in matches)
