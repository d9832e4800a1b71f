"""Greek that is typed in Latin letters: Beta Code, transliteration, or the Latin form of a name."""

import re

from lemmaspace.treebanks.languages.greek.spelling import ROUGH, SUBSCRIPT
from lemmaspace.treebanks.languages.letters import composed, decomposed, without_accents
from lemmaspace.treebanks.languages.readings import Reading, any_of, with_any_accents

_BETA_MARKS = re.compile(r"[/\\=()|+*]")

# Longest first. A value has the letters that may stand in each place; E and O are ē and ō.
_GREEK_FOR = {
    "th": "θ", "ph": "φ", "ch": "χ", "kh": "χ", "ps": "ψ", "rh": "ρ", "ks": "ξ", "ae": "α ιεη", "oe": "ο ιεη",
    "E": "η", "O": "ω", "a": "α", "b": "β", "c": "κ", "d": "δ", "e": "εη", "f": "φ", "g": "γ", "i": "ι", "k": "κ",
    "l": "λ", "m": "μ", "n": "ν", "o": "οω", "p": "π", "r": "ρ", "s": "σ", "t": "τ", "u": "υ", "v": "β", "w": "ω",
    "x": "ξχ", "y": "υ", "z": "ζ", "h": "", "'": "’", "’": "’",
}  # fmt: skip
_LATIN_LETTER = re.compile("|".join(_GREEK_FOR).replace("|h|", "|^h|h(?=[aeiouyEO])|"))
_LATINISED = ((r"(?<=[^eo])us$", "os"), (r"(?<=[^aeo])um$", "on"), (r"(?<![aeo])u", "ou"))
_UNUSUAL = 0.2


def has_beta_marks(word: str) -> bool:
    return word.isascii() and bool(_BETA_MARKS.search(word))


def from_beta_code(word: str) -> str:
    from betacode import conv

    return composed(conv.beta_to_uni(word))


def readings(word: str, whole: bool) -> list[Reading]:
    """With `whole` false, the word may be unfinished, and its last letter half of th, ph or ch."""
    word = latinised = word.lower()
    for ending, greek in _LATINISED:
        latinised = re.sub(ending, greek, latinised)
    likelihoods = {latinised: _UNUSUAL, word: 1.0}
    if not whole and word[-1] in "tpkc":
        likelihoods[f"{word}h"] = 1.0
    found = [_transliteration(each, likelihood) for each, likelihood in likelihoods.items()]
    if word.isascii() and (whole or not any(found)):
        beta = with_any_accents(from_beta_code(word), "Beta Code", without_accents)
        found.append(beta._replace(likelihood=_UNUSUAL))
    return [reading for reading in found if reading]


def guesses(word: str) -> list[str]:
    """The word in bare Greek letters, to look for near misses with."""
    transliterated = _LATIN_LETTER.sub(
        lambda found: "".join(place[0] for place in _GREEK_FOR[found[0]].split()), without_accents(word)
    )
    return [transliterated, without_accents(from_beta_code(word))]


def _transliteration(word: str, likelihood: float) -> Reading | None:
    text = re.sub("([eo])[\u0304\u0302]", lambda long: long[1].upper(), decomposed(word))
    text = re.sub("[\u0300-\u036f]", "", text)
    found = list(_LATIN_LETTER.finditer(text))
    if not found or sum(len(each[0]) for each in found) < len(text):
        return None
    places: list[str] = []
    for each in found:
        if each[0] == "n" and text[each.end() : each.end() + 1] in set("gkcx"):
            places.append(any_of("νγ", without_accents))
        elif each[0] == "i" and each.start() and text[each.start() - 1] in "aeoEO" and places[-1][0] == "[":
            subscript = "".join(letter for letter in places[-1] if SUBSCRIPT in decomposed(letter))
            places[-1] = f"(?:{places[-1]}{any_of('ι', without_accents)}|[{subscript}])"
        else:
            places += [any_of(letters, without_accents) for letters in _GREEK_FOR[each[0]].split()]
    aspirated = text.startswith(("h", "r"))
    return Reading("transliteration", places, lambda greek: (ROUGH in decomposed(greek[:2])) == aspirated, likelihood)
