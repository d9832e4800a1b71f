"""One spelling for lemmas, whether they come from a treebank, a gold standard, a word list or a query."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

GREEK = "grc"
UNKNOWN_LANGUAGE = "und"
CLASSICAL = {GREEK, "lat"}
"""Languages whose treebanks number homographs with a bare digit and mark names only by a capital."""

APOSTROPHE = "’"
GREEK_LETTER = re.compile(r"(?=[^\W\d_])[\u0386-\u03e1\u1f00-\u1ffc]")
_LETTER = re.compile(r"[^\W\d_]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\u00ad\u200b\u2060\ufeff]")
_HASH_NUMBER = re.compile(r"(?<=.)(#\d+)+$")
_BARE_NUMBER = re.compile(r"(?<=[^\d\s_#.,:/-])[\d#]+$")
_EDITORIAL = re.compile("[()\\[\\]\u0304\u0306\u0323]")
_FORM_MARKUP = re.compile(r"[-|<>{}⟦⟧⟨⟩\u2329\u232a\u3008\u3009†*?\\/]")
_MARKED_LETTER = re.compile("[ʼ\u0304\u0306]|ρ\u0313")
_APOSTROPHES = re.compile("['ʼ᾽᾿]|(?<=[βγδζθκλμνξπσςτφχψ])\u0313|(?<=.ρ)\u0313$")
_EARLY_BREATHING = re.compile(
    "^([\u0313\u0314᾿῾᾽ʼ])([\u0300\u0301\u0342]?)([αεου]ι(?!\u0308)|[αεηο]υ(?!\u0308)|[αεηιουωρ])", re.IGNORECASE
)
_MARKS = re.compile("[\u0300-\u036f]")


@lru_cache(maxsize=1 << 18)
def normalise_lemma(text: str, language: str = GREEK) -> str:
    """The canonical spelling of a lemma, or "" for a placeholder such as `_` or `punc1`.

    Accents and case are kept, since they tell words apart: εἰμί and εἶμι, Ῥώμη and ῥώμη.

    >>> normalise_lemma("λέγω3"), normalise_lemma("ἢ"), normalise_lemma("mp3", "eng")
    ('λέγω', 'ἤ', 'mp3')
    """
    text = _INVISIBLE.sub("", text)
    if language == GREEK:
        text = _EDITORIAL.sub("", unicodedata.normalize("NFD", text.partition("|")[0]))
    text = "_".join(text.split())
    text = _HASH_NUMBER.sub("", text)
    if language in CLASSICAL:
        text = _BARE_NUMBER.sub("", text)
    if language == GREEK:
        text = _greek_spelling(text)
    text = unicodedata.normalize("NFC", text)
    return text if (GREEK_LETTER if language == GREEK else _LETTER).search(text) else ""


@lru_cache(maxsize=1 << 18)
def normalise_form(text: str, language: str = GREEK) -> str:
    """A word form as a dictionary would cite it: no editorial marks, grave or accent from an enclitic."""
    if language != GREEK or not GREEK_LETTER.search(text):
        return unicodedata.normalize("NFC", text)
    letters = unicodedata.normalize("NFD", text)
    if not text.isalpha() or _MARKED_LETTER.search(letters):  # Few forms have any marks.
        letters = _FORM_MARKUP.sub("", _EDITORIAL.sub("", letters))
        letters = _APOSTROPHES.sub(APOSTROPHE, _breathing_after_letter(letters))
    letters = letters.replace("\u0300", "\u0301")
    before, accent, after = letters.rpartition("\u0301")
    if accent and ("\u0301" in before or "\u0342" in before):
        letters = before + after
    return unicodedata.normalize("NFC", letters)


def without_accents(text: str) -> str:
    """Lower-case letters with no diacritics and one sigma: for loose matching, never for storing."""
    return _MARKS.sub("", unicodedata.normalize("NFD", text)).lower().replace("ς", "σ")


@cache
def language_code(declared: str | None) -> str:
    """The three-letter code for a two- or three-letter one; `und` if there is none."""
    code = re.split("[-_]", (declared or "").strip().lower())[0]
    if code in CLASSICAL:
        return code
    import langcodes

    try:
        return str(langcodes.Language.get(code).to_alpha3())
    except (LookupError, ValueError):
        return UNKNOWN_LANGUAGE


def language_by_script(words: Iterable[str]) -> str:
    """Greek if most words are in Greek letters, otherwise unknown."""
    greek = [bool(GREEK_LETTER.search(word)) for word in words if _LETTER.search(word)]
    return GREEK if 2 * sum(greek) > len(greek) else UNKNOWN_LANGUAGE


def _breathing_after_letter(decomposed: str) -> str:
    """A breathing stands before its letter only where that is a capital, as Beta Code has it."""
    found = _EARLY_BREATHING.match(decomposed)
    if not found:
        return decomposed
    rest = decomposed[found.end() :]
    if rest.startswith(("\u0313", "\u0314")):
        return found[3].capitalize() + rest
    return found[3] + ("\u0314" if found[1] in "\u0314῾" else "\u0313") + found[2] + rest


def _greek_spelling(decomposed: str) -> str:
    if decomposed == "τι\u0300ς":  # PROIEL's way to write the indefinite; an acute would make it the interrogative.
        return "τις"
    return _APOSTROPHES.sub(APOSTROPHE, _breathing_after_letter(decomposed)).replace("\u0300", "\u0301")
