"""How the lemmas of a language are related by their spelling. Greek and Latin refine these plain rules."""

import re
from collections.abc import Sequence

from lemmaspace.treebanks.languages.language import language_of
from lemmaspace.treebanks.languages.letters import without_accents

_PARTS = re.compile("[-_ ]")
_SHORTEST_STEM, _LONGEST_SUFFIX = 4, 3


class WordRules:
    def roots(self, lemma: str) -> set[str]:
        """Two lemmas are of one family if these sets meet.

        Here, if they agree but for case, accents and a few last letters, or in a part marked off as in `zieken_huis`.
        """
        word = without_accents(lemma)
        roots = {word}
        for part in _PARTS.split(word):
            shortest = max(_SHORTEST_STEM, len(part) - _LONGEST_SUFFIX)
            roots |= {part[:length] for length in range(shortest, len(part) + 1)}
        return roots

    def is_normalised(self, headword: str) -> bool:
        """A quick test that spares most of a large dictionary the work of normalising. It may say no in doubt."""
        return False

    def plain_spelling(self, lemma: str) -> str:
        """The same for all spellings of a word that editors choose between, and different for different words."""
        return lemma

    def other_headwords(self, lemma: str) -> list[str]:
        """Under what else a dictionary may list a word that it does not list as it is, the likeliest first."""
        return [lemma.lower()]

    def loose_spellings(self, lemmas: Sequence[str]) -> list[str]:
        """Only lemmas that are alike here are ever joined, and then on evidence. By default, none are."""
        return list(lemmas)

    def look_alikes(self, lemmas: Sequence[str]) -> dict[str, list[str]]:
        """The lemmas of each loose spelling, in order."""
        groups: dict[str, list[str]] = {}
        for spelling, lemma in zip(self.loose_spellings(lemmas), lemmas, strict=True):
            groups.setdefault(spelling, []).append(lemma)
        return groups

    def letters(self, lemma: str) -> str:
        return without_accents(self.plain_spelling(lemma))

    def orthodoxy(self, lemma: str) -> int:
        """Higher for the spelling that dictionaries prefer, among those with one `plain_spelling`."""
        return 0

    def as_one_word(self, lemma: str) -> list[str]:
        """The words that a lemma with a hyphen may stand for, the likeliest first."""
        return []

    def is_possible(self, lemma: str) -> bool:
        """Whether its accents obey the language's laws."""
        return True

    def is_told_by_accent(self, lemma: str) -> bool:
        """Whether another accent makes another word of it, though the two may share their forms."""
        return False

    def could_be_form_of(self, form: str, lemma: str) -> bool:
        """Judging by accents alone."""
        return True


def word_rules_of(language: str) -> WordRules:
    """A language has rules of its own if its package has a module `words` that sets `RULES`."""
    module = language_of(language).module("words")
    rules: WordRules = module.RULES if module else WordRules()
    return rules
