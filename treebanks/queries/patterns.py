"""Searching for patterns of adjacent tokens, such as `ADJ NOUN` or `ADJ lemma=ἀνήρ`."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.languages import typed_patterns
from lemmaspace.treebanks.languages.normalise import normalise_form
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.lookup import MAX_QUERY_LETTERS, Match
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS, feature, universal_tag
from lemmaspace.treebanks.support.errors import LemmaspaceError

MAX_PATTERN_TOKENS = 20


@dataclass(frozen=True)
class Matches:
    text: Text
    rows: np.ndarray
    """Matches × places in the pattern: rows of the token table. Better scores first, then in the order of the text."""
    score: np.ndarray
    """How many places of the pattern each match fulfils."""
    readings: dict[str, Match]
    """The lemmas that were typed in some other way, and how they were read."""

    def __len__(self) -> int:
        return len(self.rows)

    def concordance(self, limit: int | None = None, offset: int = 0) -> pd.DataFrame:
        shown = slice(offset, None if limit is None else offset + limit)
        return self.text.lines(self.rows[shown, 0], self.rows.shape[1]).assign(score=self.score[shown].astype(int))

    def frequencies(self, limit: int | None = None) -> pd.DataFrame:
        """Each sequence of lemmas that matched, with its `score` and `count`. A token without a lemma shows as `_`."""
        lemma = self.text.part.column("lemma")
        keys = pa.table(
            {"score": self.score, **{str(place): lemma.codes[rows] for place, rows in enumerate(self.rows.T)}}
        )
        counts = keys.group_by(keys.column_names, use_threads=False).aggregate([([], "count_all")])
        counts = counts.sort_by([("score", "descending"), ("count_all", "descending")])[:limit]
        places = [counts[name].to_pylist() for name in keys.column_names[1:]]
        lemmas = [" ".join(lemma.values[code] or "_" for code in codes) for codes in zip(*places, strict=True)]
        return pd.DataFrame(
            {"lemmas": lemmas, "score": counts["score"].to_numpy().astype(int), "count": counts["count_all"].to_numpy()}
        )


def search(corpus: Corpus | Text, pattern: str, min_score: int | None = None) -> Matches:
    """Find a pattern within sentences. With `min_score`, windows that fulfil only so many places count too.

    A place is a UD tag, `lemma=…`, `form=…`, a feature such as `Case=Gen`, or `*` for any token.
    `|` separates alternatives and `&` joins conditions: `NOUN|PROPN&Case=Gen`.
    """
    text = corpus if isinstance(corpus, Text) else Text(corpus)
    places = re.sub(r"\b(lemma|form|pos)\s*=\s*", r"\1=", pattern, flags=re.IGNORECASE).split()
    if not 1 <= len(places) <= MAX_PATTERN_TOKENS:
        raise LemmaspaceError(
            f"A pattern has 1 to {MAX_PATTERN_TOKENS} places, such as `ADJ NOUN` or `ADJ lemma=ἀνήρ`."
        )
    if min_score is not None and not 1 <= min_score <= len(places):
        raise LemmaspaceError(f"The least score is {min_score}, but this pattern's scores run from 1 to {len(places)}.")
    written, sentence = text.written
    windows = max(len(written) - len(places) + 1, 0)
    score = np.zeros(windows, np.int8)
    readings: dict[str, Match] = {}
    for offset, place in enumerate(places):
        fits = np.logical_and.reduce([_condition(text, condition, readings) for condition in place.split("&")])
        score += fits[written[offset : offset + windows]]
    first = np.flatnonzero(score >= (min_score or len(places)))
    first = first[sentence[first] == sentence[first + len(places) - 1]]
    first = first[np.argsort(-score[first], kind="stable")]
    return Matches(text, written[first[:, None] + np.arange(len(places))], score[first], readings)


def _condition(text: Text, condition: str, readings: dict[str, Match]) -> np.ndarray:
    if condition in ("*", "_"):
        return np.ones(len(text.part.sentence), bool)
    key, equals, value = condition.partition("=")
    if not equals or (key.lower() not in ("lemma", "form", "pos") and typed_patterns.has_beta_marks(key + value)):
        tags = all(each.upper() in UD_TAGS for each in condition.split("|")) or re.fullmatch("[A-Z|]+", condition)
        key, value = "pos" if tags else "lemma", condition
    # In Beta Code a bar is the iota subscript, and follows the accent or the vowel at a word's end.
    beta = value.isascii() and typed_patterns.has_beta_marks(value.replace("|", ""))
    choices = [value] if beta else value.split("|")
    if not all(choices) or len(value) > 10 * MAX_QUERY_LETTERS:
        raise LemmaspaceError(
            f"Cannot read {condition[:50]!r}. Write a tag, lemma=…, form=… or a feature such as Case=Gen."
        )
    if key.lower() == "pos":
        return text.part.column("pos").isin(set(map(universal_tag, choices)))
    if key.lower() == "lemma":
        matches = {typed: text.corpus.lexicon.resolve(typed) for typed in choices}
        readings |= {typed: match for typed, match in matches.items() if match.how}
        return np.logical_or.reduce([text.part.column("lemma").equals(match.lemma) for match in matches.values()])
    if key.lower() == "form":
        return _forms(
            text, [typed_patterns.from_beta_code(value)] if beta and text.corpus.language == "grc" else choices
        )
    return _features(text, key, choices)


def _forms(text: Text, choices: list[str]) -> np.ndarray:
    """Case is ignored, and so are the accents that were not typed."""
    language, wanted = text.corpus.language, np.zeros(len(text.distinct_forms), bool)
    for typed in choices:
        typed = normalise_form(typed, language)
        has_letters = any(map(str.isalnum, typed))
        pattern = typed_patterns.loose_pattern(typed) if has_letters else f"^{re.escape(typed)}$"
        for code in pc.indices_nonzero(pc.match_substring_regex(text.distinct_forms, pattern)).to_pylist():
            wanted[code] |= typed_patterns.has_marks_of(
                typed, normalise_form(text.distinct_forms[code].as_py(), language)
            )
    return wanted[text.part.column("form").codes]


def _features(text: Text, key: str, choices: list[str]) -> np.ndarray:
    features = text.part.column("features")
    present = {pair.lower(): pair for bundle in features.values for pair in bundle.split("|") if pair}
    for choice in choices:
        if f"{key}={choice}".lower() not in present:
            same_key = sorted(pair for low, pair in present.items() if low.startswith(f"{key.lower()}="))
            keys = ["pos", "lemma", "form", *sorted({pair.partition("=")[0] for pair in present.values()})]
            raise LemmaspaceError(f"No token has {key}={choice}. Choose from: {', '.join(same_key or keys)}.")
    wanted = {choice.lower() for choice in choices}
    return features.compute(lambda bundle: feature(bundle.lower(), key.lower()) in wanted)
