"""From a form and its tag to a lemma: by look-up, or by analogy with known endings, augments and preverbs."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

import pandas as pd

from lemmaspace.treebanks.languages.letters import without_accents

Rewrites = dict[str, list[tuple[str, float]]]
Tables = dict[str, Any]

_LONGEST_ENDING, _LONGEST_PREFIX, _SHORTEST_STEM = 8, 6, 2
# What a new lemma, a shared stem and a known verb under a preverb are worth, beside a rewrite into a known lemma.
_NEW, _STEM, _COMPOUND = 0.002, 0.01, 0.5
_ACCENTS = "\u0301\u0342"


def learn(lexicon: pd.DataFrame) -> dict[str, Tables]:
    """Tables for each tag, in plain JSON types, from the columns `form`, `tag`, `lemma` and `count`."""
    lexicon = lexicon.sort_values(["count", "form", "lemma"], ascending=[False, True, True])
    return {str(tag): _learn_tag(entries) for tag, entries in lexicon.groupby("tag")}


class Lemmatiser:
    def __init__(self, tables: dict[str, Tables]) -> None:
        self.tables = tables
        self._by_size = sorted(tables.values(), key=lambda table: -len(table["forms"]))
        # Most trial stems begin no lemma at all, and one look here saves trying every ending on them.
        self._beginnings = {
            tag: {lemma[:end] for lemma in table["lemmas"] for end in range(len(lemma) + 1)}
            for tag, table in tables.items()
        }

    def lemma(self, form: str, bare: str, tag: str) -> str:
        """`form` is in lower case, and `bare` is the same without accents."""
        own = self.tables.get(tag)
        if own and form in own["forms"]:
            return str(own["forms"][form])
        for other in self._by_size:
            if form in other["forms"]:
                return str(other["forms"][form])
        if not own:
            return form
        if bare in own["bare_forms"]:
            return str(own["bare_forms"][bare])
        scores = _known_lemmas(own, self._beginnings[tag], bare)
        guess, confidence = _new_lemma(own, bare)
        if scores and max(scores.values()) > confidence * _NEW:
            return max(scores, key=scores.__getitem__)
        # The tag may be off, as when an adjective stands for a noun, while the guessed spelling is right.
        for other in self._by_size[:5]:
            if other is not own and guess in other["lemmas"]:
                return str(other["lemmas"][guess][0])
        spelled = form if guess == bare else _spelled(own, form, guess)
        return spelled.capitalize() if tag == "PROPN" else spelled


def _known_lemmas(table: Tables, beginnings: set[str], bare: str) -> dict[str, float]:
    """Lemmas of the corpus that the form may belong to, each scored by all the analogies that lead to it."""
    lemmas, stems, endings, prefixes = table["lemmas"], table["stems"], table["endings"], table["prefixes"]
    scores: defaultdict[str, float] = defaultdict(float)
    for compound, chance in _compounds(table, bare):
        if found := lemmas.get(compound):
            scores[found[0]] += _COMPOUND * chance * found[1]
    variants = [(bare, 1.0)]
    for size in range(min(_LONGEST_PREFIX, len(bare) - 2) + 1):
        for start, chance in prefixes.get(bare[:size], ()):
            variants.append((start + bare[size:], chance))
    for size in range(min(_LONGEST_ENDING, len(bare) - 1) + 1):
        if rewrites := endings.get(bare[len(bare) - size :]):
            for variant, likelihood in variants:
                stem = variant[: len(variant) - size]
                if lemma := stems.get(stem):
                    scores[lemma] += _STEM * likelihood * (min(len(stem) / 5, 1) * len(stem) / len(variant)) ** 3
                if stem in beginnings:
                    weight = likelihood * min(len(stem) / 5, 1) ** 3
                    for ending, chance in rewrites:
                        if found := lemmas.get(stem + ending):
                            scores[found[0]] += weight * chance * found[1]
    return scores


def _compounds(table: Tables, bare: str) -> Iterator[tuple[str, float]]:
    """The lemmas that the form would have if it were a preverb on a known form."""
    for size in range(2, min(_LONGEST_PREFIX, len(bare) - 2) + 1):
        if bare[:size] in table["preverbs"] and (simple := table["bare_forms"].get(bare[size:])):
            simple = without_accents(simple)
            for preverb, chance in table["preverbs"][bare[:size]]:
                yield preverb + simple, chance


def _new_lemma(table: Tables, bare: str) -> tuple[str, float]:
    """A lemma that the corpus lacks: a preverb on a known verb, or else the usual rewrite of its ending."""
    for compound, chance in _compounds(table, bare):
        if chance > 0.2:
            return compound, 1.0
    for size in range(min(_LONGEST_ENDING, len(bare)), -1, -1):
        if rule := table["guesses"].get(bare[len(bare) - size :]):
            cut, ending, chance = rule
            return bare[: len(bare) - cut] + ending, chance
    return bare, 0.0


def _spelled(table: Tables, form: str, bare: str) -> str:
    """Put diacritics on a new lemma: the form's own, and the accent where known lemmas with its ending have it."""
    written = [unicodedata.normalize("NFD", letter) for letter in form]
    letters, shared = list(bare), 0
    while shared < min(len(written), len(bare)) and written[shared][0].replace("ς", "σ") == bare[shared]:
        letters[shared] = bare[shared] + written[shared][1:]
        shared += 1
    accent = next(
        (table["accents"][bare[-size:]] for size in range(6, 0, -1) if bare[-size:] in table["accents"]), None
    )
    if accent and accent[0] <= len(letters) and letters[-accent[0]][0] in "αεηιουω":
        letters = [letter.replace(_ACCENTS[0], "").replace(_ACCENTS[1], "") for letter in letters]
        letters[-accent[0]] += accent[1]
    text = unicodedata.normalize("NFC", "".join(letters))
    return text[:-1] + "ς" if text.endswith("σ") else text


def _learn_tag(entries: pd.DataFrame) -> Tables:
    forms, lemmas = entries["form"].tolist(), entries["lemma"].tolist()
    bare_forms, bare_lemmas = (without_accents("\0".join(words)).split("\0") for words in (forms, lemmas))
    frequency = entries.groupby("lemma")["count"].sum().sort_values(kind="stable")
    known = {without_accents(lemma): (lemma, round(count**0.25, 2)) for lemma, count in frequency.items()}
    pairs = dict(zip(reversed(bare_forms), reversed(bare_lemmas), strict=True))

    endings: Counter[tuple[str, str]] = Counter()
    prefixes: Counter[tuple[str, str]] = Counter()
    preverbs: Counter[tuple[str, str]] = Counter()
    could_be_compound: Counter[str] = Counter()
    guesses: defaultdict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for form, lemma in pairs.items():
        at, lemma_at, size = SequenceMatcher(None, form, lemma).find_longest_match()
        if size >= _SHORTEST_STEM:
            cut, ending = form[at + size :], lemma[lemma_at + size :]
            endings[cut, ending] += 1
            prefixes[form[:at], lemma[:lemma_at]] += form[:at] != lemma[:lemma_at]
            for length in range(len(cut), min(len(form), _LONGEST_ENDING) + 1):
                guesses[form[len(form) - length :]][len(cut), ending] += 1
        for split in range(2, min(_LONGEST_PREFIX, len(form) - 2) + 1):
            if simple := pairs.get(form[split:]):
                could_be_compound[form[:split]] += 1
                preverbs[form[:split], lemma.removesuffix(simple)] += lemma.endswith(simple) and lemma != simple

    ending_in = Counter(
        form[len(form) - size :] for form in pairs for size in range(min(len(form), _LONGEST_ENDING) + 1)
    )
    starting_with = Counter(form[:size] for form in pairs for size in range(min(len(form), _LONGEST_PREFIX) + 1))
    ending_table = _rewrites(endings, ending_in, least=2, most=8)
    stems = {
        form[: len(form) - size]: lemma
        for form, lemma in zip(reversed(bare_forms), reversed(lemmas), strict=True)
        for size in range(min(len(form) - 3, _LONGEST_ENDING) + 1)
        if form[len(form) - size :] in ending_table
    }
    best_guesses = {
        ending: (*rules.most_common(1)[0], rules.total()) for ending, rules in guesses.items() if rules.total() >= 3
    }
    return {
        "forms": dict(zip(reversed(forms), reversed(lemmas), strict=True)),
        "bare_forms": dict(zip(reversed(bare_forms), reversed(lemmas), strict=True)),
        "lemmas": known,
        "stems": stems,
        "endings": ending_table,
        "prefixes": _rewrites(prefixes, starting_with, least=4, most=2),
        "preverbs": _rewrites(preverbs, could_be_compound, least=3, most=4),
        "guesses": {ending: (*rule, round(count / total, 3)) for ending, (rule, count, total) in best_guesses.items()},
        "accents": _accent_places(frequency.index.tolist()),
    }


def _rewrites(counts: Counter[tuple[str, str]], occasions: Counter[str], least: int, most: int) -> Rewrites:
    """For each string, what it most often becomes, and how often out of all the times that it could."""
    table: Rewrites = {}
    for (old, new), count in counts.most_common():
        if count >= least and old in occasions and len(table.setdefault(old, [])) < most:
            table[old].append((new, round(count / (occasions[old] + 1), 5)))
    return table


def _accent_places(lemmas: list[str]) -> dict[str, tuple[int, str]]:
    """For each ending of a lemma, how many letters from the end its accent usually stands, and which it is."""
    places: defaultdict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for lemma in lemmas:
        bare = without_accents(lemma)
        for place, letter in enumerate(reversed(lemma), start=1):
            for accent in _ACCENTS:
                if accent in unicodedata.normalize("NFD", letter):
                    for size in range(1, min(len(bare), 6) + 1):
                        places[bare[-size:]][place, accent] += 1
    return {ending: counts.most_common(1)[0][0] for ending, counts in places.items() if counts.total() >= 2}
