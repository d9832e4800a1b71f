"""One way to write Greek letters, breathings and elision."""

import re

from lemmaspace.treebanks.languages.letters import APOSTROPHE, composed, decomposed

GREEK_LETTER = re.compile(r"(?=[^\W\d_])[\u0386-\u03e1\u1f00-\u1ffc]")
SMOOTH, ROUGH, GRAVE, ACUTE, CIRCUMFLEX, SUBSCRIPT = "\u0313", "\u0314", "\u0300", "\u0301", "\u0342", "\u0345"

_EDITORIAL = re.compile("[()\\[\\]\u0304\u0306\u0323]")
_FORM_MARKUP = re.compile(r"[-|<>{}⟦⟧⟨⟩\u2329\u232a\u3008\u3009†*?\\/]")
_MARKED_LETTER = re.compile("[ʼ\u0304\u0306]|ρ\u0313")
_APOSTROPHES = re.compile("['ʼ᾽᾿]|(?<=[βγδζθκλμνξπσςτφχψ])\u0313|(?<=.ρ)\u0313$")
_EARLY_BREATHING = re.compile(
    "^([\u0313\u0314᾿῾᾽ʼ])([\u0300\u0301\u0342]?)([αεου]ι(?!\u0308)|[αεηο]υ(?!\u0308)|[αεηιουωρ])", re.IGNORECASE
)
# Other shapes of a letter, then the micro and increment signs.
SHAPES = dict(zip("ϐϑϕϖϰϱϲϹϵϒϴ\u00b5\u2206", "βθφπκρσΣεΥΘμΔ", strict=True))
_LATIN_TWINS = dict(zip("ABEZHIKMNOPTYXaikvopux", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ", strict=True))
_CYRILLIC_TWINS = dict(zip("АВГЕНІКМОПРТФХаікорфх", "ΑΒΓΕΗΙΚΜΟΠΡΤΦΧαικορφχ", strict=True))
_TWINS = str.maketrans(_LATIN_TWINS | _CYRILLIC_TWINS)
_ODD_SHAPE = re.compile(f"[{''.join(SHAPES)}]")
_FOREIGN_LETTER = re.compile("[A-Za-z\u0400-\u04ff]")
_INNER_SIGMA = re.compile("ς(?=[α-ω])")
_FINAL_SIGMA = re.compile(f"(?<=[Α-ω\u0300-\u036f])σ(?![Α-ω\u0300-\u036f{APOSTROPHE}-])")


def plain_lemma(text: str) -> str:
    """Decomposed, and without editorial marks or what PapyGreek adds after a bar."""
    return _EDITORIAL.sub("", decomposed(text.partition("|")[0]))


def spelled_lemma(letters: str) -> str:
    if letters == f"τι{GRAVE}ς":  # PROIEL's way to write the indefinite; an acute would make it the interrogative.
        return "τις"
    return _with_sigmas(with_apostrophes(greek_letters(letters))).replace(GRAVE, ACUTE)


def cited_form(text: str) -> str:
    if not GREEK_LETTER.search(text):
        return composed(text)
    letters = greek_letters(decomposed(text))
    if not text.isalpha() or _MARKED_LETTER.search(letters):  # Few forms have any marks.
        letters = with_apostrophes(_FORM_MARKUP.sub("", _EDITORIAL.sub("", letters)))
    if _ODD_SHAPE.search(text):
        letters = _with_sigmas(letters)
    letters = letters.replace(GRAVE, ACUTE)
    before, accent, after = letters.rpartition(ACUTE)
    if accent and (ACUTE in before or CIRCUMFLEX in before):  # The second accent comes from an enclitic.
        letters = before + after
    return composed(letters)


def usual_shapes(text: str) -> str:
    return _ODD_SHAPE.sub(lambda found: SHAPES[found[0]], text)


def greek_letters(letters: str) -> str:
    """Decomposed text with the usual shapes, and Greek letters for the Latin ones that slipped into a Greek word."""
    letters = usual_shapes(letters)
    if _FOREIGN_LETTER.search(letters) and len(GREEK_LETTER.findall(letters)) >= len(_FOREIGN_LETTER.findall(letters)):
        mended = letters.translate(_TWINS)
        return letters if _FOREIGN_LETTER.search(mended) else mended
    return letters


def with_apostrophes(letters: str) -> str:
    """Treebanks mark elision with five signs, one of them a breathing on the consonant."""
    return _APOSTROPHES.sub(APOSTROPHE, _breathing_after_letter(letters))


def _with_sigmas(letters: str) -> str:
    return _FINAL_SIGMA.sub("ς", _INNER_SIGMA.sub("σ", letters))


def _breathing_after_letter(letters: str) -> str:
    """A breathing stands before its letter only where that is a capital, as Beta Code has it."""
    found = _EARLY_BREATHING.match(letters)
    if not found:
        return letters
    rest = letters[found.end() :]
    if rest.startswith((SMOOTH, ROUGH)):
        return found[3].capitalize() + rest
    return found[3] + (ROUGH if found[1] in f"{ROUGH}῾" else SMOOTH) + found[2] + rest
