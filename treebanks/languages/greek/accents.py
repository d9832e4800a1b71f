"""Where a Greek word can have its accent and breathing, and where its forms then have theirs."""

import re
from functools import lru_cache
from typing import NamedTuple

from lemmaspace.treebanks.languages.letters import decomposed

ACUTE, CIRCUMFLEX, SMOOTH, ROUGH = "\u0301", "\u0342", "\u0313", "\u0314"
ENCLITICS = frozenset({
    "τις", "τε", "γε", "περ", "τοι", "κε", "νυ", "νυν", "ῥα", "θην", "που", "ποι", "πη", "πῃ", "πω", "πως", "ποτε",
    "ποθεν", "ποθι", "μιν", "νιν", "σφε", "εἰμί", "φημί",
})  # fmt: skip
_PROCLITICS = frozenset({"ὁ", "ἡ", "ἐν", "εἰς", "ἐς", "ἐκ", "ἐξ", "εἰ", "αἰ", "ὡς", "οὐ", "οὐκ", "οὐχ", "κἀν"})

_ACCENT = re.compile(f"[{ACUTE}{CIRCUMFLEX}]")
_DIPHTHONG = "(?:[αεου]ι|[αεηο]υ)(?!\u0308)"
_SYLLABLE = re.compile(f"(?:{_DIPHTHONG}|[αεηιουω])[\u0300-\u036f]*")
_STRAY_MARK = re.compile(
    "[βγδζθκλμνξπσςτφχψ][\u0300-\u036f]|[ρεο][\u0342]|ρ\u0301|[εο][\u0313\u0314]\u0342|^ρ(?!\u0314)"
)
_SPLIT_DIPHTHONG = re.compile("^[αεο][\u0313\u0314][ιυ](?!\u0308)|ε\u0301υς$|ο\u0301[ιυ](?!\u0308)[^αεηιουω]+[αεηιουω]")
_BREATHING = re.compile(f"(?:{_DIPHTHONG}|[αεηιουω])[{SMOOTH}{ROUGH}]|[^αεηιουω]")
_LONG = re.compile(f"[ηω]|{_DIPHTHONG}")
_SHORT_ENDING = re.compile("(?:ος|ον|ε|ες|οι|αι)$")


def is_possible(lemma: str) -> bool:
    """Whether it has a breathing if it needs one, and one accent, in a place that the laws of accent allow."""
    if lemma in ENCLITICS or lemma in _PROCLITICS:
        return True
    word = decomposed(lemma).lower()
    if len(_ACCENT.findall(word)) != 1 or _STRAY_MARK.search(word) or _SPLIT_DIPHTHONG.search(word):
        return False
    last, second, third = [*reversed(_SYLLABLE.findall(word)), "", "", ""][:3]
    long_ending = bool(_LONG.match(last)) and not word.endswith(("οι", "αι", "εως", "εων", "κερως", "γελως"))
    if ACUTE in third or CIRCUMFLEX in second:
        in_place = not long_ending
    elif ACUTE in second:
        # A long vowel before a short ending has the circumflex, but for a word and its enclitic, as ὥστε.
        in_place = not (_LONG.match(second) and word.endswith(("ος", "ον")))
    else:
        in_place = bool(_ACCENT.search(last))
    return in_place and bool(_BREATHING.match(word))


def could_be_form_of(form: str, lemma: str) -> bool:
    """Whether the form has the breathing and accent that a noun or adjective so spelled would give it."""
    ours, theirs = _Accented.of(form), _Accented.of(lemma)
    if ours.letters == theirs.letters:
        return ours == theirs
    stem = theirs.letters[: max(2, len(theirs.letters) - 3)]
    if not ours.letters.startswith(stem) or (ROUGH in ours.letters[:3]) != (ROUGH in theirs.letters[:3]):
        return False
    if ours.place <= theirs.place or theirs.place < 0:
        return ours.place == theirs.place
    # It moves on only to keep near the end, and in monosyllables and the genitive in -ῶν.
    is_forced = ours.syllables - theirs.place > (3 if _SHORT_ENDING.search(ours.letters) else 2)
    return is_forced or theirs.syllables == 1 or form.endswith("ῶν")


class _Accented(NamedTuple):
    letters: str
    """With the breathing."""
    syllables: int
    place: int
    """The accented syllable, counted from 0, or -1."""
    is_circumflex: bool

    @staticmethod
    @lru_cache(maxsize=1 << 14)
    def of(word: str) -> "_Accented":
        text = re.sub("[\u0308\u0345]", "", decomposed(word).lower())
        syllables = _SYLLABLE.findall(text)
        place = next((at for at, syllable in enumerate(syllables) if _ACCENT.search(syllable)), -1)
        return _Accented(_ACCENT.sub("", text), len(syllables), place, CIRCUMFLEX in text)
