"""The conditions of a pattern's words, checked against a corpus and turned into tests on its tokens."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from lemmaspace.treebanks.queries import valency
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.grammar import Choice, Condition, quoted
from lemmaspace.treebanks.queries.keys import (
    KEYS,
    bare_key,
    by_rule,
    feature_key,
    feature_rule,
    labels_named,
    nearest,
    tag_named,
)
from lemmaspace.treebanks.queries.links_at import distinct
from lemmaspace.treebanks.queries.lookup import Match, UnknownWord
from lemmaspace.treebanks.queries.pattern_errors import PatternError, Span, UnknownWordInPattern
from lemmaspace.treebanks.queries.token_tests import DERIVED_COST, NO_TOKENS, Test, Tokens, Word, has_value
from lemmaspace.treebanks.queries.valency import NONE
from lemmaspace.treebanks.queries.written_words import find_forms
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS

_MOST_DERIVED = 8
"""Each may have to work through the whole corpus."""
_BEFORE_SUBSCRIPT = re.compile(r"[ahw][)(/\\=]*$", re.IGNORECASE)
_BETA_CODE = re.compile(r"[a-z|'-]*[)(/\\=+*][a-z)(/\\=+*|'-]*", re.IGNORECASE)


@dataclass
class Conditions:
    """Reads conditions for one corpus, and keeps how it read each lemma that needs a word of explanation."""

    text: Text
    readings: dict[str, Match] = field(default_factory=dict)
    _derived: int = 0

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
        if match.note(typed):
            self.readings[typed] = match
        return match.lemma

    def _test(self, condition: Condition) -> Test:
        by_key: dict[str, list[Choice]] = {}
        for choice in self._keyed(condition.choices):
            by_key.setdefault(choice.key, []).append(choice)
        builders: dict[str, Callable[[list[Choice]], Test]]
        builders = {"lemma": self._lemmas, "form": self._forms, "pos": self._tags, "label": self._labels}
        builders |= {"as": self._shapes, "frame": self._shapes, "": lambda _: self._where("pos", lambda _: True)}
        tests = [builders.get(key, self._features)(choices) for key, choices in by_key.items()]
        if len(tests) == 1 and not condition.negated:
            return tests[0]
        return Test(
            lambda tokens: np.logical_or.reduce([test.fits(tokens) for test in tests]) ^ condition.negated,
            max(test.cost for test in tests) + 1,
            split=NO_TOKENS if condition.negated else np.concatenate([test.split for test in tests]),
        )

    def _keyed(self, choices: list[Choice]) -> list[Choice]:
        """Each choice with its key spelled out: a value that has none continues the one before."""
        keyed: list[Choice] = []
        inherited = ""
        for choice in choices:
            if choice.key:
                key = inherited = (
                    choice.key.lower() if choice.key.lower() in KEYS else feature_key(self.text.part, choice)
                )
            elif choice.style == "plain" and choice.value in UD_TAGS and inherited != "label":
                key = "pos"
            else:
                key = inherited or bare_key(self.text.part, choice)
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
            if (found := by_rule(column, choice)) is not None:
                wanted |= found
            else:
                lemmas.append(self.lemma(choice.value, choice.span, choice.style == "quoted"))
        known = None if wanted.any() else distinct(np.concatenate([NO_TOKENS, *map(self.text.part.tokens_of, lemmas)]))
        wanted[[column.values.index(lemma) for lemma in lemmas]] = True
        return Test(lambda tokens: has_value(column, tokens, wanted), 0, known)

    def _forms(self, choices: list[Choice]) -> Test:
        column = self.text.part.column("form")
        wanted, split = np.zeros(len(column.values), bool), [NO_TOKENS]
        for choice in choices:
            if (found := by_rule(column, choice)) is None:
                forms = find_forms(self.text, choice.value)
                found = forms.whole
                split.append(forms.split)
            wanted |= found
        pieces = np.concatenate(split)

        def fits(tokens: Tokens) -> np.ndarray:
            found = has_value(column, tokens, wanted)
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
        labels = {label for choice in plain for label in labels_named(self.text.part, choice.value, choice.span)}
        return self._where("relation", labels.__contains__, [choice for choice in choices if choice not in plain])

    def _features(self, choices: list[Choice]) -> Test:
        rules = [feature_rule(self.text.part, choice) for choice in choices]
        return self._where("features", lambda bundle: any(rule(bundle) for rule in rules))

    def _shapes(self, choices: list[Choice]) -> Test:
        part, key = self.text.part, choices[0].key
        self._derived += 1
        if self._derived > _MOST_DERIVED:
            raise PatternError(f"A pattern has at most {_MOST_DERIVED} conditions on as and frame.", choices[0].span)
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
            wanted |= by_rule(column, choice)
        return Test(lambda tokens: has_value(column, tokens, wanted))


def _is_anything(condition: Condition) -> bool:
    return not condition.negated and any(
        not each.key and each.span.text in ("*", "_") for each in condition.choices[:1]
    )
