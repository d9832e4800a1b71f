"""The conditions of a pattern's words, checked against a corpus and turned into tests on its tokens."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.queries import valency
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.grammar import Choice, Condition, quoted
from lemmaspace.treebanks.queries.keys import KEYS, features_of, nearest, tag_named
from lemmaspace.treebanks.queries.links_at import among, distinct
from lemmaspace.treebanks.queries.lookup import Match, UnknownWord
from lemmaspace.treebanks.queries.pattern_errors import PatternError, Span, UnknownWordInPattern, listed
from lemmaspace.treebanks.queries.valency import NONE
from lemmaspace.treebanks.queries.written_words import find_forms
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS, feature
from lemmaspace.treebanks.support.columns import Coded

Tokens = np.ndarray | slice
_NO_TOKENS = np.empty(0, np.int64)
DERIVED_COST = 5
"""Of a test on what is worked out from the tree, where looking up a column costs 1."""
_SAMPLE = 2000
_BEFORE_SUBSCRIPT = re.compile(r"[ahw][)(/\\=]*$", re.IGNORECASE)
_BETA_CODE = re.compile(r"[a-z|'-]*[)(/\\=+*][a-z)(/\\=+*|'-]*", re.IGNORECASE)


class Test(NamedTuple):
    fits: Callable[[Tokens], np.ndarray]
    cost: int = 1
    """Cheap tests go first."""
    tokens: np.ndarray | None = None
    """All that fit, where an index knows them."""
    split: np.ndarray = _NO_TOKENS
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
        if self.text.corpus.chosen is not None or not self.tests:
            return self.text.rows[self.fits(self.text.rows)]
        tokens = np.flatnonzero(self.tests[0].fits(slice(None)))
        return tokens[Word(self.text, self.tests[1:]).fits(tokens)] if self.tests[1:] else tokens

    @cached_property
    def estimate(self) -> int:
        """Roughly how many tokens of the whole corpus fit."""
        known = [len(test.tokens) for test in self.tests if test.tokens is not None]
        step = len(self.text.part.sentence) // _SAMPLE + 1
        return min(known) if known else step * (len(self.fits(np.arange(0, len(self.text.part.sentence), step))) + 1)

    @cached_property
    def split(self) -> np.ndarray:
        return np.concatenate([_NO_TOKENS, *(test.split for test in self.tests)])


@dataclass
class Conditions:
    """Reads conditions for one corpus, and keeps how it read each lemma that needs a word of explanation."""

    text: Text
    readings: dict[str, Match] = field(default_factory=dict)

    def word(self, conditions: Sequence[Condition]) -> Word:
        tests = [self._test(condition) for condition in conditions if not _is_anything(condition)]
        return Word(self.text, sorted(tests, key=lambda test: test.cost))

    def lemma(self, typed: str, span: Span, exact: bool = False, among: Collection[str] = ()) -> str:
        """A word that the subcorpus lacks is no error. If it may be several, one that is `among` those is taken."""
        if exact and typed and typed in self.text.part.column("lemma").values:
            return typed
        try:
            match = self.text.corpus.unselected.lexicon.resolve(typed)
        except UnknownWord as error:
            if error.ambiguous and (likely := [each for each in error.candidates if each.lemma in among]):
                self.readings[typed] = likely[0]
                return likely[0].lemma
            mended = [quoted(each.lemma) for each in error.candidates[:4]]
            if error.ambiguous:
                mended.append("|".join(mended))
            if re.search(r"\w[,;.]\w", typed):
                mended = [re.sub("[,;.]", sign, typed) for sign in "| "]
            elif "=" in typed:
                key, _, value = typed.partition("=")
                mended += [f"{each}={value}" for each in nearest(key, KEYS)]
            raise UnknownWordInPattern(error, span, span.replaced(*mended)) from None
        if match.how:
            self.readings[typed] = match
        return match.lemma

    def _test(self, condition: Condition) -> Test:
        by_key: dict[str, list[Choice]] = {}
        for choice in self._keyed(condition.choices):
            by_key.setdefault(choice.key, []).append(choice)
        builders = {"lemma": self._lemmas, "form": self._forms, "pos": self._tags, "label": self._labels}
        builders |= {"as": self._shapes, "frame": self._shapes, "": lambda _: self._where("pos", lambda _: True)}
        tests = [builders.get(key, self._features)(choices) for key, choices in by_key.items()]
        if len(tests) == 1 and not condition.negated:
            return tests[0]
        return Test(
            lambda tokens: np.logical_or.reduce([test.fits(tokens) for test in tests]) ^ condition.negated,
            max(test.cost for test in tests) + 1,
            split=_NO_TOKENS if condition.negated else np.concatenate([test.split for test in tests]),
        )

    def _keyed(self, choices: list[Choice]) -> list[Choice]:
        """Each choice with its key spelled out: a value that has none continues the one before."""
        keyed: list[Choice] = []
        inherited = ""
        for choice in choices:
            if choice.key:
                key = inherited = choice.key.lower() if choice.key.lower() in KEYS else self._feature_key(choice)
            elif choice.style == "plain" and choice.value in UD_TAGS and inherited != "label":
                key = "pos"
            else:
                key = inherited or _bare_key(choice)
            choice = choice._replace(key=key)
            if keyed and (joined := self._with_subscript(keyed[-1], choice)):
                keyed[-1] = joined
            else:
                keyed.append(choice)
        return keyed

    def _with_subscript(self, left: Choice, right: Choice) -> Choice | None:
        """In Beta Code a bar is also the iota subscript: `zw=|on` is one word, and `fe/rw|a)/gw` two."""
        span = left.span._replace(end=right.span.end)
        whole = f"{left.value}|{right.value}"
        touching = right.span.start == left.span.end + 1 and left.style == right.style == "plain"
        if not (touching and _BEFORE_SUBSCRIPT.search(left.value) and _BETA_CODE.fullmatch(whole)):
            return None
        if left.key == "form":
            return left._replace(value=whole, span=span) if find_forms(self.text, whole).any() else None
        if left.key != "lemma":
            return None
        try:
            self.text.corpus.unselected.lexicon.resolve(whole)
        except UnknownWord as error:
            if not error.ambiguous:
                return None
        return left._replace(value=whole, span=span)

    def _lemmas(self, choices: list[Choice]) -> Test:
        column = self.text.part.column("lemma")
        wanted, lemmas = np.zeros(len(column.values), bool), []
        for choice in choices:
            if (found := _by_rule(column, choice)) is not None:
                wanted |= found
            else:
                lemmas.append(self.lemma(choice.value, choice.span, choice.style == "quoted"))
        known = None if wanted.any() else distinct(np.concatenate([_NO_TOKENS, *map(self.text.part.tokens_of, lemmas)]))
        wanted[[column.values.index(lemma) for lemma in lemmas]] = True
        return Test(lambda tokens: _has(column, tokens, wanted), 0, known)

    def _forms(self, choices: list[Choice]) -> Test:
        column = self.text.part.column("form")
        wanted, split = np.zeros(len(column.values), bool), [_NO_TOKENS]
        for choice in choices:
            if (found := _by_rule(column, choice)) is None:
                forms = find_forms(self.text, choice.value)
                found = forms.whole
                split.append(forms.split)
            wanted |= found
        pieces = np.concatenate(split)

        def fits(tokens: Tokens) -> np.ndarray:
            found = _has(column, tokens, wanted)
            if len(pieces):
                found[pieces if isinstance(tokens, slice) else np.isin(tokens, pieces)] = True
            return found

        return Test(fits, 0, split=pieces)

    def _tags(self, choices: list[Choice]) -> Test:
        plain = [choice for choice in choices if choice.style != "regex" and choice.value not in ("*", NONE)]
        tags = {tag_named(choice) for choice in plain}
        return self._where("pos", tags.__contains__, [choice for choice in choices if choice not in plain])

    def _labels(self, choices: list[Choice]) -> Test:
        plain = [choice for choice in choices if choice.style != "regex" and choice.value != NONE]
        labels = {label for choice in plain for label in labels_named(self.text, choice.value, choice.span)}
        return self._where("relation", labels.__contains__, [choice for choice in choices if choice not in plain])

    def _feature_key(self, choice: Choice) -> str:
        present = features_of(self.text.part)
        if key := next((key for key in present if key.lower() == choice.key.lower()), ""):
            return key
        span, keys = choice.key_span._replace(end=choice.key_span.start + len(choice.key)), [*KEYS, *present]
        reason = f"No token has {choice.key}={choice.value}. Choose from: {listed(keys)}."
        raise PatternError(reason, span, span.replaced(*nearest(choice.key, keys)))

    def _features(self, choices: list[Choice]) -> Test:
        rules = [self._feature_rule(choice) for choice in choices]
        return self._where("features", lambda bundle: any(rule(bundle) for rule in rules))

    def _feature_rule(self, choice: Choice) -> Callable[[str], bool]:
        """`Voice=Mid` takes in `Mid,Pass`, unless it is quoted."""
        key, typed, present = choice.key, choice.value.lower(), features_of(self.text.part)
        if typed in ("*", NONE):
            return lambda bundle: bool(feature(bundle, key)) == (typed == "*")
        if key == "Tense" and typed not in map(str.lower, present[key]):
            tenses = [tense for tense in present.get("TraditionalTense", []) if tense.lower().startswith(typed)]
            if tenses and len(typed) > 2:
                return lambda bundle: feature(bundle, "TraditionalTense") == min(tenses, key=len)
        wanted = set(typed.split(","))
        having = [value for value in present[key] if wanted <= set(value.lower().split(","))]
        if not having:
            values = sorted({each for value in present[key] for each in value.split(",")})
            values += present.get("TraditionalTense", []) if key == "Tense" else []
            mended = [choice.value.replace(",", "|")] if "," in typed else nearest(choice.value, values)
            reason = f"No token has {key}={choice.value}. Choose from: {listed([f'{key}={each}' for each in values])}."
            raise PatternError(reason, choice.span, choice.span.replaced(*mended))
        if choice.style == "quoted":
            having = [value for value in having if wanted == set(value.lower().split(","))]
        return lambda bundle: feature(bundle, key) in having

    def _shapes(self, choices: list[Choice]) -> Test:
        part, key = self.text.part, choices[0].key
        wanted = {
            valency.frame_name(self._shape(each, choice) for each in choice.value.split(",")) for choice in choices
        }
        # A preposition alone stands for itself with any case.
        starts = tuple(f"{name} + " for name in wanted if key == "as" and name not in valency.SHAPE_WORDS)

        def fits(tokens: Tokens) -> np.ndarray:
            rows = np.arange(len(part.sentence)) if isinstance(tokens, slice) else tokens
            found = valency.shapes(part, rows) if key == "as" else valency.frames(part, rows)
            return found.compute(lambda name: name in wanted or name.startswith(starts))

        return Test(fits, DERIVED_COST)

    def _shape(self, typed: str, choice: Choice) -> str:
        before, plus, name = (piece.strip() for piece in typed.rpartition("+"))
        words = name.lower().split()
        if words and set(words) <= set(valency.SHAPE_WORDS):
            return (f"{self._introducer(before, choice)} + " if plus else "") + " ".join(words)
        close = nearest(name, valency.SHAPE_WORDS)
        if choice.key == "as" and not plus and not (close and len(name) > 2):
            return self._introducer(name, choice)
        reason = f'"{name}" is no case or kind of clause. Write, say, dative, infinitive or "ἐν + dative".'
        mended = [quoted(choice.value.replace(name, each)) for each in close]
        raise PatternError(reason, choice.span, choice.span.replaced(*mended))

    def _introducer(self, typed: str, choice: Choice) -> str:
        return self.lemma(typed, choice.span, exact=True, among=self.text.part.links.preposition.values)

    def _where(self, name: str, holds: Callable[[str], bool], rules: Sequence[Choice] = ()) -> Test:
        column = self.text.part.column(name)
        wanted = np.array(list(map(holds, column.values)), bool)
        for choice in rules:
            wanted |= _by_rule(column, choice)
        return Test(lambda tokens: _has(column, tokens, wanted))


def labels_named(text: Text, typed: str, span: Span, others: Sequence[str] = ()) -> list[str]:
    """The labels of the treebanks that are meant, in which `*` stands for any letters."""
    names = sorted(filter(None, text.part.column("relation").values))
    labels = pa.array(names, pa.string())
    rule = "^" + ".*".join(map(re.escape, typed.split("*"))) + "$"
    for ignore_case in (False, True):
        if found := labels.filter(pc.match_substring_regex(labels, rule, ignore_case=ignore_case)).to_pylist():
            return found
    reason = f"{typed} is no {'relation' if others else 'label'} here. Choose from: {listed(others or names)}."
    if others:
        reason += f" The treebanks' own labels are: {listed(names, 20) or 'none, as there are no trees'}."
    mended = span.replaced(*nearest(typed, [*others, *names]))
    raise PatternError(reason, span, mended + (span.replaced(f" {span.text}") if others else []))


def _has(column: Coded, tokens: Tokens, wanted: np.ndarray) -> np.ndarray:
    return among(column.codes if isinstance(tokens, slice) else column.codes.take(tokens), wanted)


def _is_anything(condition: Condition) -> bool:
    return not condition.negated and any(
        not each.key and each.span.text in ("*", "_") for each in condition.choices[:1]
    )


def _bare_key(choice: Choice) -> str:
    """A value without a key is a tag, or else a lemma. What looks like a mistyped tag is never read as Greek."""
    if choice.style != "plain":
        return "lemma"
    if choice.value in ("*", "_"):
        return ""
    has_tag = any(run in UD_TAGS and len(run) > 1 for run in re.findall("[A-Z]+", choice.value))
    looks_like_tag = has_tag or re.fullmatch("[A-Z]+", choice.value) or choice.value.upper().strip(",;.") in UD_TAGS
    return "pos" if looks_like_tag else "lemma"


def _by_rule(column: Coded, choice: Choice) -> np.ndarray | None:
    """Which of the column's values a regular expression, `*` or `none` takes in; None for any other choice."""
    if choice.style == "regex":
        try:
            found = pc.match_substring_regex(pa.array(column.values, pa.string()), f"^(?:{choice.value})$")
        except pa.ArrowInvalid as error:
            raise PatternError(f"{error}.", choice.span) from None
        return found.to_numpy(zero_copy_only=False)
    if choice.style == "quoted":
        return None
    if choice.value == "*" or (choice.value == NONE and choice.key in ("pos", "label")):
        return (np.array(column.values, object) != "") == (choice.value == "*")
    if "*" in choice.value and (choice.value.endswith("*") or not choice.value.isascii()):
        mended = choice.span.replaced(f"/{choice.value.replace('*', '.*')}/")
        raise PatternError("For part of a word, write a regular expression between slashes.", choice.span, mended)
    return None
