"""The keys and values that a pattern may name, and the nearest of them to one that is mistyped."""

import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.corpus.selection import Selection
from lemmaspace.treebanks.queries.concordance import once_for_each
from lemmaspace.treebanks.queries.grammar import Choice
from lemmaspace.treebanks.queries.pattern_errors import PatternError, Span
from lemmaspace.treebanks.queries.valency import NONE
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS, feature
from lemmaspace.treebanks.support.columns import Coded

KEYS = ("pos", "lemma", "form", "label", "as", "frame")
"""Any other key is a feature."""
TENSE_NAME = "TraditionalTense"
"""The feature that tells an aorist from an imperfect. Patterns and counts take its values under `Tense` too."""
_LABELS_SHOWN = 12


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


def feature_key(part: Part, choice: Choice) -> str:
    present = features_of(part)
    if key := next((key for key in present if key.lower() == choice.key.lower()), ""):
        return key
    if choice.key.lower() in Selection.model_fields:
        whole = choice.span._replace(start=choice.key_span.start)
        raise PatternError(f"{choice.key} chooses texts, so give it apart from the pattern.", whole, whole.replaced(""))
    span, keys = choice.key_span._replace(end=choice.key_span.start + len(choice.key)), [*KEYS, *present]
    reason = f"No token has {choice.key}={choice.value}. Choose from: {', '.join(keys)}."
    raise PatternError(reason, span, span.replaced(*nearest(choice.key, keys)))


def feature_rule(part: Part, choice: Choice) -> Callable[[str], bool]:
    """`Voice=Mid` takes in `Mid,Pass`, unless it is quoted."""
    key, typed, present = choice.key, choice.value.lower(), features_of(part)
    if typed in ("*", NONE):
        return lambda bundle: bool(feature(bundle, key)) == (typed == "*")
    if key == "Tense" and typed not in map(str.lower, present[key]):
        named = [tense for tense in _single_values(part, TENSE_NAME) if tense.lower().startswith(typed)]
        if named and len(typed) > 2:
            key, typed = TENSE_NAME, named[0].lower()
    wanted = set(typed.split(","))
    having = [value for value in present[key] if wanted <= set(value.lower().split(","))]
    if not having:
        values = _single_values(part, key) + (_single_values(part, TENSE_NAME) if key == "Tense" else [])
        mended = [choice.value.replace(",", "|")] if "," in typed else nearest(choice.value, values)
        reason = f"No token has {key}={choice.value}. Choose from: {', '.join(f'{key}={each}' for each in values)}."
        raise PatternError(reason, choice.span, choice.span.replaced(*mended))
    if choice.style == "quoted":
        having = [value for value in having if wanted == set(value.lower().split(","))]
    return lambda bundle: feature(bundle, key) in having


def _single_values(part: Part, key: str) -> list[str]:
    return sorted({each for value in features_of(part).get(key, []) for each in value.split(",")})


def labels_named(part: Part, typed: str, span: Span, others: Sequence[str] = ()) -> list[str]:
    """The labels of the treebanks that are meant, in which `*` stands for any letters."""
    names = sorted(filter(None, part.column("relation").values))
    labels = pa.array(names, pa.string())
    rule = "^" + ".*".join(map(re.escape, typed.split("*"))) + "$"
    for ignore_case in (False, True):
        if found := labels.filter(pc.match_substring_regex(labels, rule, ignore_case=ignore_case)).to_pylist():
            return found
    column = part.column("relation")
    commonest = [column.values[code] for code in np.argsort(-np.bincount(column.codes), kind="stable")[:_LABELS_SHOWN]]
    own = f"The treebanks' commonest labels are {', '.join(filter(None, commonest))}."
    reason = (
        f"{typed} is no relation. Choose from: {', '.join(others)}. {own}" if others else f"{typed} is no label. {own}"
    )
    mended = span.replaced(*nearest(typed, [*others, *names]))
    raise PatternError(reason, span, mended + (span.replaced(f" {span.text}") if others else []))


def bare_key(part: Part, choice: Choice) -> str:
    """A value without a key is a tag, or else a lemma. What looks like a tag or a feature is never read as Greek."""
    if choice.style != "plain":
        return "lemma"
    if choice.value in ("*", "_"):
        return ""
    features = [f"{key}={choice.value}" for key, values in features_of(part).items() if choice.value in values]
    if features and choice.value not in part.column("lemma").values:
        raise PatternError(f"{choice.value} needs its key.", choice.span, choice.span.replaced(*features))
    has_tag = any(run in UD_TAGS and len(run) > 1 for run in re.findall("[A-Z]+", choice.value))
    looks_like_tag = has_tag or re.fullmatch("[A-Z]+", choice.value) or choice.value.upper().strip(",;.") in UD_TAGS
    return "pos" if looks_like_tag else "lemma"


def by_rule(column: Coded, choice: Choice) -> np.ndarray | None:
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


def nearest(typed: str, choices: Iterable[str]) -> list[str]:
    """Up to two choices that are spelled almost like this, or that it abbreviates or spells out."""
    from rapidfuzz import process
    from rapidfuzz.distance import JaroWinkler

    found = process.extract(
        typed, list(choices), scorer=JaroWinkler.similarity, processor=str.lower, score_cutoff=0.75, limit=2
    )
    return [choice for choice, _, _ in found]
