"""One lemma for each word: finds the spellings that a corpus's sources use for the same word."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.building.joining_evidence import Judge, Usage, usages_of
from lemmaspace.treebanks.languages.word_rules import WordRules, word_rules_of


class Join(NamedTuple):
    spelling: str
    lemma: str
    reason: str


def find_joins(counts: pa.Table, language: str, headwords: Collection[str] = ()) -> list[Join]:
    """Each spelling that is to give way to another, in order. No `lemma` is itself a `spelling`.

    `counts` has the `frequency` of each `lemma`, `form`, `pos` and `source`. `headwords` are a dictionary's, if any.
    """
    rules = word_rules_of(language)
    # Capitals alone make a numeral, or the name of a line in a diagram.
    lemmas = [lemma for lemma in pc.unique(counts["lemma"]).to_pylist() if lemma and not lemma.isupper()]
    compounds = _compounds(lemmas, rules, headwords)
    look_alikes = rules.look_alikes(sorted({compounds.get(lemma, lemma) for lemma in lemmas}))
    groups = [group for group in look_alikes.values() if len(group) > 1]
    usages = usages_of(counts, {lemma for group in groups for lemma in group}, compounds, rules)
    judge = Judge(rules, headwords)
    joins = {join.spelling: join for group in groups for join in _join([usages[each] for each in group], judge)}
    for parts, word in compounds.items():
        joins[parts] = Join(parts, joins[word].lemma if word in joins else word, "written with a hyphen")
    return sorted(joins[lemma] for lemma in lemmas if lemma in joins)


def _compounds(lemmas: list[str], rules: WordRules, headwords: Collection[str]) -> dict[str, str]:
    """Of the words that a hyphenated lemma may stand for, the first that is known, or else the last.

    One with a hyphen at either end may be a mere fragment, and is left alone unless the word is known.
    """
    known = set(lemmas)
    compounds = {}
    for lemma in lemmas:
        if "-" in lemma and (words := rules.as_one_word(lemma)):
            word = next((word for word in words if word in known or word in headwords), None)
            if word or lemma == lemma.strip("-"):
                compounds[lemma] = word or words[-1]
    return compounds


def _join(group: list[Usage], judge: Judge) -> Iterator[Join]:
    """Each spelling, from the best down, joins a better one or is kept. So nothing is joined through a third."""
    kept: list[Usage] = []
    for usage in judge.best_first(group):
        matches = [(other, reason) for other in kept if (reason := judge.reason_to_join(usage, other))]
        if len(matches) > 1:
            most = max(usage.shared_with(other) for other, _ in matches)
            matches = [(other, reason) for other, reason in matches if usage.shared_with(other) == most]
            # Where the forms do not decide, a stray misspelling is no rival to a common word.
            commonest = max(other.tokens for other, _ in matches)
            matches = [(other, reason) for other, reason in matches if not other.is_stray_beside(commonest)]
        if len(matches) == 1:
            yield Join(usage.lemma, matches[0][0].lemma, matches[0][1])
        else:
            kept.append(usage)
