"""What AGDT and PROIEL share: morphology as a letter in each of eight places, and a word list for particles."""

from lemmaspace.treebanks.languages import Language
from lemmaspace.treebanks.schemes.tagsets import bundled
from lemmaspace.treebanks.schemes.tenses import TENSE_NAME
from lemmaspace.treebanks.support.columns import Coded

_SAYS_NOTHING = "-_xz"
_TENSES = {
    "p": ("Present", "Tense=Pres"), "i": ("Imperfect", "Aspect=Imp|Tense=Past"), "a": ("Aorist", "Tense=Past"),
    "f": ("Future", "Tense=Fut"), "r": ("Perfect", "Aspect=Perf|Tense=Past"), "l": ("Pluperfect", "Tense=Pqp"),
    "t": ("FuturePerfect", "Aspect=Perf|Tense=Fut"), "u": ("Past", "Tense=Past"), "s": ("Resultative", "Aspect=Res"),
}  # fmt: skip
_PLACES: tuple[dict[str, str], ...] = (
    {"1": "Person=1", "2": "Person=2", "3": "Person=3"},
    {"s": "Number=Sing", "p": "Number=Plur", "d": "Number=Dual"},
    {letter: f"{features}|{TENSE_NAME}={name}" for letter, (name, features) in _TENSES.items()},
    {
        "i": "Mood=Ind|VerbForm=Fin", "s": "Mood=Sub|VerbForm=Fin", "o": "Mood=Opt|VerbForm=Fin",
        "m": "Mood=Imp|VerbForm=Fin", "n": "VerbForm=Inf", "p": "VerbForm=Part", "d": "VerbForm=Ger",
        "g": "VerbForm=Gdv", "u": "VerbForm=Sup", "t": "VerbForm=Fin", "e": "Mood=Ind,Sub|VerbForm=Fin",
        "f": "Mood=Imp,Ind|VerbForm=Fin", "h": "Mood=Imp,Sub|VerbForm=Fin", "y": "",
    },
    # The other Latin treebanks all tag a deponent by its form, as passive.
    {"a": "Voice=Act", "p": "Voice=Pass", "m": "Voice=Mid", "e": "Voice=Mid,Pass", "d": "Voice=Pass"},
    {
        "m": "Gender=Masc", "f": "Gender=Fem", "n": "Gender=Neut", "c": "Gender=Fem,Masc", "p": "Gender=Fem,Masc",
        "o": "Gender=Masc,Neut", "r": "Gender=Fem,Neut", "q": "Gender=Fem,Masc,Neut",
    },
    {
        "n": "Case=Nom", "g": "Case=Gen", "d": "Case=Dat", "a": "Case=Acc", "v": "Case=Voc", "l": "Case=Loc",
        "b": "Case=Abl", "i": "Case=Ins", "c": "Case=Dat,Gen", "e": "Case=Acc,Dat", "o": "",
    },
    {"c": "Degree=Cmp", "s": "Degree=Sup", "p": ""},
)  # fmt: skip


def positional_features(letters: str) -> tuple[str, bool]:
    """The features, and whether every letter was understood.

    >>> positional_features("-p---fg-")
    ('Case=Gen|Gender=Fem|Number=Plur', True)
    """
    places = zip(_PLACES, letters.lower(), strict=False)
    found = [place.get(letter) for place, letter in places if letter not in _SAYS_NOTHING]
    return bundled(filter(None, found)), None not in found


def with_particles(pos: Coded, lemma: Coded, language: Language) -> Coded:
    """Each source tags particles its own way, as adverbs, particles or conjunctions."""
    return pos.replace(pos.isin(("ADV", "CCONJ", "SCONJ")) & lemma.isin(language.particles), "PART")
