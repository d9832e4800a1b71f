"""Tenses by their grammar-book names. UD's `Tense` and `Aspect` alone cannot tell an aorist from a perfect."""

from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.schemes.tagsets import bundled, feature

TENSE_NAME = "TraditionalTense"

_BY_TENSE_AND_ASPECT = {
    ("Pres", "Perf"): "Perfect", ("Past", "Imp"): "Imperfect", ("Past", "Perf"): "Perfect",
    ("Fut", "Perf"): "FuturePerfect", ("", "Imp"): "Present", ("", "Perf"): "Perfect",
}  # fmt: skip
_BY_TENSE = {"Pres": "Present", "Imp": "Imperfect", "Fut": "Future", "Pqp": "Pluperfect"}


def with_tense_name(features: str, language_code: str, *, perfect_may_be_aorist: bool = False) -> str:
    """The features with the name that their tense and aspect stand for, in a language that has such names.

    >>> with_tense_name("Tense=Past", "grc")
    'Tense=Past|TraditionalTense=Aorist'
    """
    simple_past = language_of(language_code).simple_past
    if not simple_past or feature(features, TENSE_NAME):
        return features
    tense, aspect = feature(features, "Tense"), feature(features, "Aspect")
    name = _BY_TENSE_AND_ASPECT.get((tense, aspect)) or {**_BY_TENSE, "Past": simple_past}.get(tense)
    if (tense, aspect) == ("Past", "Perf") and perfect_may_be_aorist:
        name = ",".join(sorted({simple_past, "Perfect"}))
    if aspect == "Prosp" and feature(features, "VerbForm") in ("Part", "Inf") and feature(features, "Voice") != "Pass":
        name = "Future"
    return bundled([features, f"{TENSE_NAME}={name}"]) if name else features
