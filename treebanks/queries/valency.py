"""How a word depends on its head (as a dative, with εἰς, as a ὅτι clause), and the frames that a verb is found in."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.queries.concordance import once_for_each
from lemmaspace.treebanks.queries.links_at import links_at, marked, starts_of_runs
from lemmaspace.treebanks.schemes.links import SYMMETRIC_RELATIONS
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.columns import Coded

FRAME_RELATIONS = ("object", "argument", "complement", "predicative")
NONE = "none"
"""What patterns and tables call an absent value, or a frame without arguments."""

_CASES = {
    "Acc": "accusative", "Gen": "genitive", "Dat": "dative", "Abl": "ablative", "Loc": "locative",
    "Ins": "instrumental", "Nom": "nominative", "Voc": "vocative",
}  # fmt: skip
_VERB_FORMS = {"Inf": "infinitive", "Ger": "gerund", "Gdv": "gerundive", "Sup": "supine", "Fin": "clause"}
SHAPE_WORDS = (*_CASES.values(), *_VERB_FORMS.values(), "participle", "predicate", "other", "or", NONE)
"""All the words in the names of shapes, but for prepositions and conjunctions."""

_SUBJECT_LABELS = ("sbj", "sub", "nsubj", "csubj")
_CLAUSE_LABELS = ("ccomp", "advcl", "csubj", "acl")
"""In Universal Dependencies, a noun or adjective heads the clause of which it is the predicate."""
_MOST_COORDINATORS = 4
_MOST_ALIKE = 2
"""A verb may take two accusatives. More are a list whose coordination was not annotated."""


def shapes(part: Part, tokens: np.ndarray) -> Coded:
    """Such as `dative`, `εἰς + accusative`, `infinitive` or `ὅτι + clause`; `other` for a word with no such form."""
    links, features = part.links, part.column("features")
    number = _governing_links(part, tokens)
    linked = np.flatnonzero(number >= 0)
    number, dependents = number[linked], tokens[linked]
    relation, preposition = links.relation.take(number), links.preposition.take(number)
    case, inflection = _inflections(part)
    own_features = features.codes.take(dependents)
    # The case of an article or participle that agrees with its noun says nothing about the noun.
    agrees = relation.equals("attribute") & preposition.equals("")
    agrees &= case.codes.take(own_features) == case.codes.take(features.codes.take(links.head.take(number)))
    agrees &= ~part.column("pos").take(dependents).isin(("NOUN", "PROPN"))
    conjunction = _conjunctions(part, dependents)
    clausal = part.column("relation").take(dependents).compute(lambda label: label.startswith(_CLAUSE_LABELS))
    lemmas = part.column("lemma")

    traits = (
        inflection.codes.take(own_features),
        preposition.codes,
        conjunction + 1,
        relation.equals("predicative"),
        agrees,
        clausal,
    )
    kinds, first = combinations(traits)
    names = [
        _shape(inflection.values[bundle], preposition.values[before], lemmas.values[under - 1] if under else "", *flags)
        for bundle, before, under, *flags in zip(*(trait[first].tolist() for trait in traits), strict=True)
    ]
    codes = np.full(len(tokens), len(names))
    codes[linked] = kinds
    return Coded.merging(codes, [*names, NONE])


def arguments(part: Part, verbs: np.ndarray) -> tuple[np.ndarray, Coded]:
    """The numbers of the links that fill the frames of these tokens, and the shape of each.

    A subject is part of a frame only if it is a clause or an infinitive, since any other may be left unsaid.
    """
    links = part.links
    numbers = links_at(part, verbs, links.head)
    numbers = numbers[links.relation.take(numbers).isin(FRAME_RELATIONS)]
    dependents = links.dependent.take(numbers)
    subject = part.column("relation").take(dependents).compute(lambda label: label.lower().startswith(_SUBJECT_LABELS))
    numbers = numbers[~(subject & part.column("features").take(dependents).compute(lambda bundle: "Case=" in bundle))]
    return numbers, shapes(part, links.dependent.take(numbers))


def frames(part: Part, verbs: np.ndarray, filled: tuple[np.ndarray, Coded] | None = None) -> Coded:
    """The frame of each token, such as `accusative, dative`. `filled` is their `arguments`, if those are at hand."""
    numbers, shape = filled or arguments(part, verbs)
    counted = ~_later_members(part).take(part.links.dependent.take(numbers))
    slots = np.sort(part.links.head.take(numbers[counted]).astype(np.int64) * len(shape.values) + shape.codes[counted])
    surplus = np.flatnonzero(slots[_MOST_ALIKE:] == slots[:-_MOST_ALIKE]) + _MOST_ALIKE
    heads, slots = np.divmod(np.delete(slots, surplus), len(shape.values))
    starts = np.flatnonzero(starts_of_runs(heads))
    ends = np.append(starts[1:], len(heads))
    # A sum of random numbers, one for each shape, tells one set of shapes from another.
    marks = np.random.default_rng(0).integers(2**62, size=len(shape.values))
    kinds, first = combinations([pd.factorize(np.add.reduceat(marks[slots], starts))[0]])
    names = [frame_name(shape.values[slot] for slot in slots[starts[row] : ends[row]]) for row in first.tolist()]
    place = pd.Index(heads[starts]).get_indexer(verbs)
    return Coded.merging(np.append(kinds, len(names))[place], [*names, NONE])


def frame_name(slots: Iterable[str]) -> str:
    """Cases first, then what has a preposition or a conjunction.

    >>> frame_name(["εἰς + accusative", "dative", "accusative"])
    'accusative, dative, εἰς + accusative'
    """
    order = {word: place for place, word in enumerate(SHAPE_WORDS)}
    return ", ".join(sorted(slots, key=lambda slot: (order.get(slot.split()[0], len(order)), slot)))


def combinations(columns: Iterable[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """For columns of codes: the number of each row's combination, and the first row that has each."""
    key, room = np.int64(0), 1
    for column in columns:
        size = int(column.max(initial=0)) + 1
        if room * size >= 2**62:
            key, seen = pd.factorize(key)
            room = len(seen)
        key, room = key * size + column, room * size
    kinds = pd.factorize(key)[0]
    return kinds, np.flatnonzero(starts_of_runs(np.maximum.accumulate(kinds)))


@once_for_each
def _inflections(part: Part) -> tuple[Coded, Coded]:
    """For each distinct bundle of features: its case, and all of it that bears on a shape."""
    values = part.column("features").values
    bundles = Coded(np.arange(len(values)), values)
    return bundles.map(lambda bundle: feature(bundle, "Case")), bundles.map(
        lambda bundle: "|".join(pair for pair in bundle.split("|") if pair.startswith(("Case=", "VerbForm=", "Mood=")))
    )


def _shape(features: str, preposition: str, conjunction: str, predicative: bool, agrees: bool, clausal: bool) -> str:
    verb_form = feature(features, "VerbForm")
    cases = [_CASES[case] for case in feature(features, "Case").split(",") if case in _CASES]
    case = "" if agrees else " or ".join(cases)
    if verb_form == "Part" and not preposition:
        name = "participle" if case in ("", "nominative") else f"{case} participle"
    elif verb_form in _VERB_FORMS or feature(features, "Mood"):
        name = _VERB_FORMS.get(verb_form, "clause")
    elif (clausal or (conjunction and not case)) and not preposition:
        name = "clause"
    elif case and predicative and not preposition:
        name = f"predicate {case}"
    else:
        name = case or "other"
    introduced_by = preposition or conjunction
    return f"{introduced_by} + {name}" if introduced_by else name


def _governing_links(part: Part, tokens: np.ndarray) -> np.ndarray:
    """Each token's first link to a head that is not merely coordinated with it or in apposition; -1 for none."""
    links = part.links
    number = links.dependent.searchsorted(tokens.astype(links.dependent.dtype))
    found = np.full(len(tokens), -1)
    seeking = np.flatnonzero(number < len(links.dependent))
    while len(seeking):
        seeking = seeking[links.dependent.take(number[seeking]) == tokens[seeking]]
        relation = links.relation.take(number[seeking])
        mutual, unnamed = relation.isin(SYMMETRIC_RELATIONS), relation.equals("other")
        found[seeking[~mutual]] = number[seeking[~mutual]]
        # An apposition between a noun and a verb is called `other`, so a later link may be the real one.
        seeking = seeking[mutual | unnamed]
        number[seeking] += 1
        seeking = seeking[number[seeking] < len(links.dependent)]
    return found


@once_for_each
def _later_members(part: Part) -> np.ndarray:
    """A mask of the tokens that are coordinated with an earlier one, or in apposition to it."""
    mutual = np.logical_or.reduce([part.links.relation.equals(name) for name in SYMMETRIC_RELATIONS])
    return marked(part, part.links.dependent.take(np.flatnonzero(mutual)))


def _conjunctions(part: Part, tokens: np.ndarray) -> np.ndarray:
    """The code of the lemma of each token's subordinating conjunction, or -1."""
    label, pos, lemma, parent = part.column("relation"), part.column("pos"), part.column("lemma"), part.parent
    found = np.full(len(tokens), -1)
    # AGDT and PROIEL put the conjunction above its verb, perhaps with coordinators between.
    above = parent.take(tokens)
    leads_up = np.array([name.lower().startswith(("auxc", "coord")) for name in label.values])
    climbing = np.flatnonzero(leads_up[label.codes[above]] | Coded(label.codes[tokens], label.values).equals("pred"))
    above = above[climbing]
    for _ in range(_MOST_COORDINATORS):
        climbing, above = climbing[above >= 0], above[above >= 0]
        labels, in_proiel = label.take(above), label.take(tokens[climbing]).equals("pred")
        subordinates = labels.compute(lambda name: name.lower().startswith("auxc"))
        subordinates |= in_proiel & pos.take(above).equals("SCONJ")
        found[climbing[subordinates]] = lemma.codes.take(above[subordinates])
        coordinates = labels.compute(lambda name: name.upper().startswith("COORD")) | (
            in_proiel & labels.equals("pred")
        )
        climbing, above = climbing[coordinates & ~subordinates], parent.take(above[coordinates & ~subordinates])
    # Universal Dependencies puts it below.
    if "mark" in label.values:
        marks = np.flatnonzero(label.equals("mark"))
        marks = marks[(parent[marks] >= 0) & ~pos.take(marks).equals("PART")]
        marked_words, first = np.unique(parent[marks], return_index=True)
        clauses = np.where(label.take(tokens).equals("conj"), parent.take(tokens), tokens)
        for words in (clauses, tokens):
            place = pd.Index(marked_words).get_indexer(words)
            found[place >= 0] = lemma.codes[marks[first[place[place >= 0]]]]
    return found
