"""How Latin words are formed, and how the spellings of one word vary."""

import re
from collections.abc import Sequence
from pathlib import Path

from lemmaspace.treebanks.languages.letters import without_accents
from lemmaspace.treebanks.languages.word_formation import Prefixes, WordFormation
from lemmaspace.treebanks.languages.word_rules import WordRules

_VOWELS, _CONSONANTS = "aeiouyh", "bcdfgilmnpqrstu"
_DOUBLING = "ac af ag al an ap ar as at col cor dif ef il ir oc of op pel suc suf sug sum sup sur"
_PREFIXES = (
    Prefixes(
        "ab ad ante circum con de dis ex in inter intro ob per post prae praeter pro re sub subter super trans semi",
        _VOWELS + _CONSONANTS,
    ),
    Prefixes("co red prod amb dir circu", _VOWELS),
    Prefixes("e di se contra", _CONSONANTS),
    Prefixes("a", "mu"),
    Prefixes("tra", "dinu"),
    Prefixes("abs sus os", "cpt"),
    Prefixes("com im", "bmp"),
    Prefixes("a su tran ex", "s"),
    Prefixes("co i a", "gn"),
    Prefixes("ex", "cptu", hidden=("", "s")),
    *(Prefixes(prefix, prefix[-1]) for prefix in _DOUBLING.split()),
)
_SUFFIXES = """
    a e i u t s at it et ut ic ac oc id il al ar an in on or ur os iu ul ol ell ill cul icul esc isc asc ant ent
    ient and end und bund abund ibund abil ibil bil ment ament iment ument min amin tor ator itor ion tat itat ens
    est ern itud itim imoni ici el ign inqu cund estr ib ulent olent ific ifer iger
"""
_ENDINGS = """
    us um eum crum culum bulum trum cris bris a ae i o or is e es er ir s ns ans ens iens io ior eo eor ia ius ium
    eus ies tas itas etas tus tio atio itio tor ator trix men amen imen tudo itudo edo ido ago igo ax ox ex ix ter
    iter im tim atim issimus itia ities ar al
"""
_LINKS = ("i",)

_ASSIMILATED = re.compile("^(?:ad(?=[cfglnprst])|(?:con|in)(?=[lr])|ob(?=[cfgp])|sub(?=[cfgmpr])|(?:ec|ex)(?=f))")
_SPELLINGS = (
    (re.compile("^a[ds](?=s[cpt]|gn)"), "a"),
    (re.compile("^(co|i)n(?=[bmp])"), r"\1m"),
    (re.compile("^exs(?!pol)"), "ex"),
    (re.compile("^(intel|neg)lig"), r"\1leg"),
    (re.compile("^transs"), "trans"),
    (re.compile("m(?=qu|d|c)"), "n"),
    (re.compile("(?<=..)(?:mpt)"), "mt"),
)
_LOOSELY = (
    ("ph", "f"),
    ("h", ""),
    ("[ao]e", "e"),
    ("y", "i"),
    ("k", "c"),
    ("uo", "uu"),
    ("[ct]i(?=[aeou])", "ti"),
    ("b(?=[st])", "p"),
    ("[iu](?=[mbpf])", "i"),
    ("o(?=l)", "u"),
    ("nx$", "x"),
    ("es$", "is"),
    (r"([a-z])\1", r"\1"),
    ("or$", "o"),  # Active or deponent.
)


class LatinWordRules(WordRules):
    def roots(self, lemma: str) -> set[str]:
        word = _letters(lemma)
        return _FORMATION.roots(word) | {"=" + (self.plain_spelling(word) or lemma)}

    def plain_spelling(self, lemma: str) -> str:
        for pattern, replacement in _SPELLINGS:
            lemma = pattern.sub(replacement, lemma)
        return _ASSIMILATED.sub(lambda prefix: prefix[0][:-1] + lemma[prefix.end()], lemma)

    def loose_spellings(self, lemmas: Sequence[str]) -> list[str]:
        text = "\n".join(self.plain_spelling(lemma.lower()) for lemma in lemmas)
        for pattern, replacement in _LOOSELY:
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        return text.split("\n") if lemmas else []

    def orthodoxy(self, lemma: str) -> int:
        return int(not re.match(f"{_ASSIMILATED.pattern}|(?:co|i)n[bmp]|(?:intel|neg)lig", lemma))

    def other_headwords(self, lemma: str) -> list[str]:
        """Some sources write names in lower case, and a verb may be cited as active or as deponent."""
        others = [lemma.capitalize()]
        if lemma.islower() and lemma.endswith("o") and len(lemma) > 6:
            others.append(lemma + "r")
        # An adjective that is used as a noun: boni, publicum.
        if lemma.islower() and len(lemma) > 3 and lemma.endswith(("i", "um")):
            others.append(re.sub("(?:i|um)$", "us", lemma))
        return others


def _letters(lemma: str) -> str:
    return re.sub("[^a-z.]", "", without_accents(lemma)).replace("v", "u").replace("j", "i")


_FORMATION = WordFormation(
    Path(__file__).parent / "data" / "roots.txt", _letters, _PREFIXES, _SUFFIXES, _ENDINGS, _LINKS
)
RULES = LatinWordRules()
