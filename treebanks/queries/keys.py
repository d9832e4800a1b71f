"""The keys and values that a pattern may name, and the nearest of them to one that is mistyped."""

import re
from collections.abc import Iterable

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.queries.concordance import once_for_each
from lemmaspace.treebanks.queries.grammar import Choice
from lemmaspace.treebanks.queries.pattern_errors import PatternError
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS

KEYS = ("pos", "lemma", "form", "label", "as", "frame")
"""Any other key is a feature."""


@once_for_each
def features_of(part: Part) -> dict[str, list[str]]:
    """The values that each feature has in the corpus."""
    pairs = {pair for bundle in part.column("features").values for pair in bundle.split("|") if "=" in pair}
    values: dict[str, list[str]] = {}
    for key, _, value in sorted(pair.partition("=") for pair in pairs):
        values.setdefault(key, []).append(value)
    return values


def tag_named(choice: Choice) -> str:
    if choice.value.upper() in UD_TAGS:
        return choice.value.upper()
    runs = re.findall("[A-Z]+", choice.value.upper())
    if runs and set(runs) <= set(UD_TAGS):
        mended = [" ".join(runs), "|".join(runs)]
    else:
        mended = [*nearest(choice.value, UD_TAGS), *([] if choice.key_span.text else [f"label={choice.value}"])]
    reason = f"{choice.value} is no part of speech. Choose from: {', '.join(UD_TAGS)}."
    raise PatternError(reason, choice.span, choice.span.replaced(*mended))


def nearest(typed: str, choices: Iterable[str]) -> list[str]:
    """Up to two choices that are spelled almost like this, or that it abbreviates or spells out."""
    from rapidfuzz import process
    from rapidfuzz.distance import JaroWinkler

    found = process.extract(
        typed, list(choices), scorer=JaroWinkler.similarity, processor=str.lower, score_cutoff=0.75, limit=2
    )
    return [choice for choice, _, _ in found]
