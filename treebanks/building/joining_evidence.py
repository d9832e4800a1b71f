"""What a corpus shows of two spellings, and whether that is enough to call them one word."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.languages.word_rules import WordRules

# Sources disagree on parts of speech within these classes. An adverb often has its adjective for a lemma.
_CLASSES = (
    dict.fromkeys(["NOUN", "PROPN", "ADJ"], ("nominal",))
    | dict.fromkeys(["ADV", "NUM", "PRON", "DET"], ("nominal", "small"))
    | dict.fromkeys(["ADP", "CCONJ", "SCONJ", "PART", "INTJ"], ("small",))
    | dict.fromkeys(["VERB", "AUX"], ("verb",))
)
_FEW, _SOME, _MOST, _NEARLY_ALL = 0.05, 0.2, 0.6, 0.9
_ENOUGH_TOKENS, _TOKENS_TO_SHOW_AN_ACCENT, _MANY_TOKENS = 3, 8, 100
_SHORT_WORD = 3


@dataclass
class Usage:
    """How a spelling is used, in tokens."""

    lemma: str
    tokens: int = 0
    forms: Counter[str] = field(default_factory=Counter)
    """In lower case and plain spelling."""
    tags: Counter[str] = field(default_factory=Counter)
    sources: Counter[str] = field(default_factory=Counter)
    in_other_case: int = 0
    """With a capital that the lemma lacks, or without one that it has in a source that writes capitals."""

    @cached_property
    def classes(self) -> set[str]:
        tags = (tag for tag, count in self.tags.items() if count >= _SOME * self.tokens)
        return {name for tag in tags for name in _CLASSES.get(tag, ())} or {"nominal", "small", "verb"}

    @property
    def is_adjective(self) -> bool:
        return self.tags["ADJ"] >= _SOME * self.tokens

    def is_stray_beside(self, tokens: int) -> bool:
        return self.tokens < _FEW * tokens

    def has_mostly_forms_of(self, other: "Usage") -> bool:
        return sum(self.forms[form] for form in self.forms.keys() & other.forms) >= _MOST * self.tokens

    def shared_with(self, other: "Usage") -> int:
        """Tokens whose form the other has too, leaving out forms that it has so seldom that they may be slips."""
        return sum(
            count
            for form, count in self.forms.items()
            if other.forms[form] and 10 * other.forms[form] / other.tokens >= (count - 1) / self.tokens
        )


def usages_of(counts: pa.Table, lemmas: set[str], renamed: Mapping[str, str], rules: WordRules) -> dict[str, Usage]:
    usages = {lemma: Usage(lemma) for lemma in lemmas}
    text = {name: counts[name].cast(pa.string()).fill_null("") for name in ("lemma", "form", "pos", "source")}
    counts = pa.table(text | {"frequency": counts["frequency"]})
    cased_sources = _sources_with_capitals(counts)
    written = [*lemmas, *(lemma for lemma, word in renamed.items() if word in lemmas)]
    rows = counts.filter(pc.is_in(counts["lemma"], pa.array(written, pa.string())))
    for lemma, form, tag, source, count in zip(*rows.to_pydict().values(), strict=True):
        usage = usages[renamed.get(lemma, lemma)]
        usage.tokens += count
        usage.forms[rules.plain_spelling(form).lower()] += count
        usage.tags[tag] += count
        usage.sources[source] += count
        if lemma[0].istitle() != form[:1].istitle() and source in cased_sources and not form.isupper():
            usage.in_other_case += count
    return usages


def _sources_with_capitals(counts: pa.Table) -> set[str]:
    """Those whose texts give most names a capital."""
    is_name, has_capital = (pc.utf8_is_title(pc.utf8_slice_codeunits(counts[name], 0, 1)) for name in ("lemma", "form"))
    names = pa.table({"source": counts["source"], "capital": has_capital.cast(pa.int8())}).filter(is_name)
    shares = names.group_by("source").aggregate([("capital", "mean")])
    return {row["source"] for row in shares.to_pylist() if row["capital_mean"] >= _MOST}


class Judge:
    def __init__(self, rules: WordRules, headwords: Collection[str]) -> None:
        self._rules, self._headwords = rules, headwords

    def best_first(self, group: list[Usage]) -> list[Usage]:
        """The order in which spellings deserve to be the lemma."""
        tokens = sum(usage.tokens for usage in group)

        def merits(usage: Usage) -> tuple[bool | int, ...]:
            return (
                self._rules.is_possible(usage.lemma) or usage.lemma in self._headwords,
                not self._has_wrong_case(usage),
                usage.lemma in self._headwords,
                not any(self._is_belied(usage, other) for other in group if other is not usage),
                0 if usage.is_stray_beside(tokens) else self._rules.orthodoxy(usage.lemma),
                usage.tokens,
            )

        return sorted(group, key=merits, reverse=True)

    def reason_to_join(self, usage: Usage, better: Usage) -> str:
        """Why `usage` is a spelling of `better`, or "" if that is in doubt."""
        ours, theirs = usage.lemma, better.lemma
        if not usage.classes & better.classes and self._rules.is_possible(ours):
            return ""
        if ours[0].istitle() == theirs[0].istitle():
            return self._reason_by_spelling(usage, better)
        if not self._has_wrong_case(usage) or self._has_wrong_case(better):
            return ""
        # The adjective germanicus has a capital in the texts too, but is not the man Germanicus.
        if usage.is_adjective and not better.is_adjective and better.tokens > _SOME * usage.tokens:
            return ""
        if ours.lower() == theirs.lower():
            return "written with a capital in the texts" if theirs[0].istitle() else "no name in the texts"
        return self._reason_by_spelling(usage, better)

    def _reason_by_spelling(self, usage: Usage, better: Usage) -> str:
        rules = self._rules
        ours, theirs = (rules.plain_spelling(each.lemma).lower() for each in (usage, better))
        both_listed = usage.lemma in self._headwords and better.lemma in self._headwords
        if ours == theirs:
            may_be_two_words = both_listed and rules.is_possible(usage.lemma) and _overlap(usage, better) < _SOME
            return "" if may_be_two_words else "another spelling"
        if rules.letters(usage.lemma) == rules.letters(better.lemma):
            return self._reason_by_accent(usage, better)
        if both_listed or len(ours) <= _SHORT_WORD or min(usage.tokens, better.tokens) < _ENOUGH_TOKENS:
            return ""
        is_vouched_for = better.lemma in self._headwords and usage.has_mostly_forms_of(better)
        return "the same forms" if is_vouched_for or _have_the_same_forms(usage, better) else ""

    def _reason_by_accent(self, usage: Usage, better: Usage) -> str:
        rules = self._rules
        listed, other_listed = usage.lemma in self._headwords, better.lemma in self._headwords
        is_short = len(usage.lemma) <= _SHORT_WORD
        if not listed and not rules.is_possible(usage.lemma):
            is_alike = bool(usage.classes & better.classes) and not is_short
            return "an impossible accent or breathing" if usage.has_mostly_forms_of(better) or is_alike else ""
        if is_short or rules.is_told_by_accent(usage.lemma) or rules.is_told_by_accent(better.lemma):
            return ""
        if self._is_belied(usage, better):
            return "its forms never have its accent"
        if listed and other_listed:
            return ""
        if other_listed and (usage.has_mostly_forms_of(better) or self._tokens_against(usage, better) == usage.tokens):
            return "the dictionary has only the other accent"
        # A source that tells two words apart by their accents uses both.
        in_other_sources = usage.sources.keys().isdisjoint(better.sources)
        return "the same forms, in other sources" if in_other_sources and _have_the_same_forms(usage, better) else ""

    def _has_wrong_case(self, usage: Usage) -> bool:
        if usage.lemma[0].istitle() and "nominal" not in usage.classes:  # A verb or a particle is no name.
            return True
        # A single capital may only begin a sentence.
        is_sure = usage.tokens > 1 or (bool(self._headwords) and usage.lemma not in self._headwords)
        return is_sure and usage.in_other_case >= _NEARLY_ALL * usage.tokens

    def _is_belied(self, usage: Usage, other: Usage) -> bool:
        """Whether its forms could all be the other's, and would have shown its own accent if it were a word.

        A lemmatiser may give Ἀθηναίων to Ἀθήναιος. Where the man is meant, the form Ἀθήναιος occurs too.
        """
        if "nominal" not in usage.classes or self._rules.letters(usage.lemma) != self._rules.letters(other.lemma):
            return False
        if self._tokens_for(usage, other) > _FEW * usage.tokens or not self._tokens_for(other, usage):
            return False
        is_contradicted = self._tokens_against(usage, other) >= max(_SOME * usage.tokens, _ENOUGH_TOKENS)
        is_unconfirmed = usage.tokens >= _TOKENS_TO_SHOW_AN_ACCENT and usage.shared_with(other) >= _MOST * usage.tokens
        return is_contradicted or is_unconfirmed

    def _tokens_for(self, usage: Usage, other: Usage) -> int:
        return self._tokens_only_of(usage, usage.lemma, other.lemma)

    def _tokens_against(self, usage: Usage, other: Usage) -> int:
        return self._tokens_only_of(usage, other.lemma, usage.lemma)

    def _tokens_only_of(self, usage: Usage, lemma: str, rival: str) -> int:
        fits = self._rules.could_be_form_of
        lemma, rival = self._rules.plain_spelling(lemma), self._rules.plain_spelling(rival)
        return sum(count for form, count in usage.forms.items() if fits(form, lemma) and not fits(form, rival))


def _overlap(left: Usage, right: Usage) -> float:
    """The share of the rarer's tokens whose form the commoner has too."""
    rarer, commoner = sorted((left, right), key=lambda usage: usage.tokens)
    return rarer.shared_with(commoner) / max(rarer.tokens, 1)


def _have_the_same_forms(left: Usage, right: Usage) -> bool:
    rarer, commoner = sorted((left, right), key=lambda usage: usage.tokens)
    # Given many tokens, each should have the other's forms. δέω has those of δέομαι, but many more of its own.
    is_mutual = rarer.tokens < _MANY_TOKENS or 2 * commoner.shared_with(rarer) >= commoner.tokens
    return rarer.tokens >= _ENOUGH_TOKENS and _overlap(left, right) >= _MOST and is_mutual
