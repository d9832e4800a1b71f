"""How Greek words are formed, and how the spellings of one word vary."""

import re
from collections.abc import Sequence
from pathlib import Path

from lemmaspace.treebanks.languages.greek import accents, compounds
from lemmaspace.treebanks.languages.letters import composed, decomposed, without_accents
from lemmaspace.treebanks.languages.word_formation import Prefixes, WordFormation
from lemmaspace.treebanks.languages.word_rules import WordRules

_VOWELS, _CONSONANTS = "αεηιουω", "βγδζθκλμνξπρστφχψ"
_ROUGH, _SUBSCRIPT, _DIAERESIS, _OVERLINE = "\u0314", "\u0345", "\u0308", "\u0305"

# A rough breathing is written h. It is lost after a prefix, or shows in the prefix's last letter.
_PREFIXES = (
    Prefixes("α ανα αντι απο δια εκ επι κατα μετα παρα παραι hυπο αμφι συ ξυ", _CONSONANTS),
    Prefixes("απ αντ επ κατ μετ hυπ", _VOWELS),
    Prefixes("αφ ανθ εφ καθ μεθ hυφ", _VOWELS, hidden=("h",)),
    Prefixes("α αν δι εξ παρ αμφ", _VOWELS, hidden=("", "h")),
    Prefixes("εν εισ εσ περι προ προσ συν ξυν hυπερ ευ δυσ hημι", _VOWELS, hidden=("", "h")),
    Prefixes("εν εισ εσ περι προ προσ ποτι συν ξυν hυπερ ευ δυσ hημι", _CONSONANTS),
    Prefixes("εμ συμ ξυμ", "βμπφψ"),
    Prefixes("εγ συγ ξυγ", "γκξχ"),
    Prefixes("ελ συλ ξυλ", "λ"),
)
_SUFFIXES = """
    α ε η ι ο υ ω ει αι ευ σ τ ικ ιακ ιδ αδ ιζ αζ ισ ασ εσ ισμ ασμ ιστ αστ εστ ισκ εσκ ασκ ησκ ατ ετ ητ ιτ οτ ωτ υτ
    ευτ ησ ωσ υσ ευσ ημ ωμ ευμ ματ ηματ ιμ σιμ αν αιν υν ιν ειν ην ον ων οσυν ωσυν νυ ηρ ερ αρ υρ ωρ τηρ τορ τωρ τρ
    ητηρ οτερ ωτερ οτατ ωτατ εστερ αλε ν ηλ ιλ ωλ υλ αλ ωπ θρ εν ωτηρ ητρ ωδ οειδ ομεν ουμεν ημεν μεν οντ ουντ
"""
_ENDINGS = """
    οσ ον α η ασ ησ ισ υσ υ ι ευσ ων ωρ ηρ αρ ην ωσ ω ομαι μαι μι μα μη μοσ μων οι αι ουσ ειν εισ ηεισ οεισ ε ιοσ
    ιον ια ιη εια ειοσ ειον αιοσ εοσ σισ σια τοσ τησ τεοσ τεον οτησ υτησ εω αω οω ευω εομαι αομαι οομαι ευομαι ηδων
    αιρω θεν οθεν οθι οσε δε δον δην αδην ηδον ακισ ιστι
"""
_LINKS = ("ο", "", "ι", "ε", "α", "η", "υ", "ιο", "εο", "ατο", "ρο", "σι", "εσι", "ησι")

_ROUGH_START = re.compile(f"[{_VOWELS}]{{1,2}}{_ROUGH}")
_NOT_LETTERS = re.compile("[^α-ωh.]")
_DIALECTS = re.compile("η|ρσ|^h|^ξ(?=υ)|(?<=γι)γ")
_COMMON_FORM = {"η": "α", "ρσ": "ρ", "ξ": "σ"}
_PLAIN_WORD = re.compile("[^\\W\\d_][α-ωάέήίόύώϊϋΐΰἀἁἄ-ἇἐἑἔἕἠἡἤ-ἧἰἱἴ-ἷὀὁὄὅὐὑὔ-ὗὠὡὤ-ὧᾳᾴᾶᾷῃῄῆῇῖῤῥῦῳῴῶῷ]*[ςνρξψωηαιήάῶ]")
_MAY_VARY = re.compile("[ᾀ-ᾯᾲ-ᾴᾷῂ-ῄῇῲ-ῴῷϊϋΐΰ]|ττ|ρρ|γν|^ξ|^[Ἀ-ἏἨ-ἯὨ-Ὧ]ι")
_ADSCRIPT = re.compile("^([ΑΗΩ][\u0313\u0314][\u0301\u0342])ι(?!\u0308)")
_SHORT_WITH_DIAERESIS = re.compile(f"[{_CONSONANTS}]...")  # δαΐς is a torch, and δαίς a feast.
_ATTIC = re.compile("ττ|(?:(?<=θ[αά]ρ)|(?<=^[ἀἄ]ρ)(?=ρ[εη]ν))ρ|(?<=γ[ιί])γ(?=ν)|^ξ(?=[υύ][νμγλσ].{3})")
_KOINE = {"ττ": "σσ", "ρ": "σ", "ξ": "σ"}
_ACCENTED_ENCLITICS = {
    "τέ": "τε", "γέ": "γε", "πέρ": "περ", "τοί": "τοι", "κέ": "κε", "νύ": "νυ", "νύν": "νυν", "πού": "που",
    "ποί": "ποι", "πή": "πη", "πώ": "πω", "πώς": "πως", "ποτέ": "ποτε", "ποθέν": "ποθεν", "ποθί": "ποθι",
}  # fmt: skip
_LOOSELY = (
    ("ττ", "σσ"),
    ("ρσ", "ρ"),
    ("^εισ", "εσ"),
    ("^σμ", "μ"),
    (r"([βκλμνπρσ])\1", r"\1"),
    ("(?:ομαι|(?<=υ)μι|(?<=υ)μαι)$", "ω"),  # Active or middle; δείκνυμι or δεικνύω.
    ("[εο]οσ$|ουσ$", "οσ"),
    ("(?<=τω)σ$|(?<=χρι)σ$", ""),
    ("εησ$", "ησ"),
    ("(?<=[ηω])ι", ""),
    ("^εθελ", "θελ"),
    ("η", "α"),
    ("ει", "ι"),
)
_ACTIVE_AND_MIDDLE = (("έω", "έομαι"), ("άω", "άομαι"), ("όω", "όομαι"), ("ω", "ομαι"), ("υμι", "υμαι"))


class GreekWordRules(WordRules):
    def roots(self, lemma: str) -> set[str]:
        word = _letters(lemma)
        in_any_dialect = _DIALECTS.sub(lambda found: _COMMON_FORM.get(found[0], ""), word) if len(lemma) > 4 else word
        return _FORMATION.roots(word) | {"=" + (in_any_dialect or lemma)}

    def is_normalised(self, headword: str) -> bool:
        return headword > "Ά" and bool(_PLAIN_WORD.fullmatch(headword))

    def plain_spelling(self, lemma: str) -> str:
        if not _MAY_VARY.search(lemma):
            return _ACCENTED_ENCLITICS.get(lemma, lemma)
        letters = _ADSCRIPT.sub(r"\1", decomposed(lemma))
        if not _SHORT_WITH_DIAERESIS.fullmatch(lemma):
            letters = letters.replace(_DIAERESIS, "")
        # In a short word or an ending, an iota subscript tells words apart: ἡ and ᾗ, ἰδία and ἰδίᾳ.
        if len(lemma) > 3:
            letters = letters[:-1].replace(_SUBSCRIPT, "") + letters[-1]
        plain = composed(letters)
        return _ATTIC.sub(lambda found: _KOINE.get(found[0], ""), plain) if lemma.islower() else plain

    def loose_spellings(self, lemmas: Sequence[str]) -> list[str]:
        text = "\n".join(map(self.plain_spelling, lemmas))
        text = without_accents(text.replace(_OVERLINE, "ʹ"))  # It marks a numeral, and is no accent.
        for pattern, replacement in _LOOSELY:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        return text.split("\n") if lemmas else []

    def orthodoxy(self, lemma: str) -> int:
        letters = decomposed(lemma)
        marks = (_SUBSCRIPT in letters) + (_DIAERESIS in letters) + ("γν" in lemma)
        return 2 + marks - len(re.findall("ττ|ρρ|^ξ", lemma)) - (lemma in _ACCENTED_ENCLITICS)

    def as_one_word(self, lemma: str) -> list[str]:
        return compounds.as_one_word(lemma)

    def is_possible(self, lemma: str) -> bool:
        return accents.is_possible(lemma)

    def is_told_by_accent(self, lemma: str) -> bool:
        return lemma in accents.ENCLITICS

    def could_be_form_of(self, form: str, lemma: str) -> bool:
        return accents.could_be_form_of(form, lemma)

    def other_headwords(self, lemma: str) -> list[str]:
        others = [lemma.lower()] if lemma.endswith(("ω", "μαι", "μι")) else []
        for active, middle in _ACTIVE_AND_MIDDLE:
            for ours, theirs in ((active, middle), (middle, active)):
                if lemma.endswith(ours) and lemma.islower() and len(lemma) > len(ours) + 2:
                    others.append(lemma.removesuffix(ours) + theirs)
        return others


def _letters(lemma: str) -> str:
    text = decomposed(lemma).lower()
    breathing = "h" if _ROUGH_START.match(text) else ""
    return breathing + _NOT_LETTERS.sub("", text).replace("ς", "σ").replace("ττ", "σσ").replace("ρρ", "ρ")


_FORMATION = WordFormation(
    Path(__file__).parent / "data" / "roots.txt", _letters, _PREFIXES, _SUFFIXES, _ENDINGS, _LINKS
)
RULES = GreekWordRules()
