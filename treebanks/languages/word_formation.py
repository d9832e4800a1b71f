"""Takes a word apart into prefixes, roots and suffixes, given a language's lists of each."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

_LONGEST_WORD, _LONGEST_ROOT, _LONGEST_PREFIX, _LONGEST_ENDING = 32, 10, 8, 5
_SHORTEST_STEM = 4
"""An unlisted stem with fewer letters is too often shared by chance."""

# The cheapest analysis wins, so few parts beat many, and listed parts beat unlisted ones.
_PREFIX, _ROOT, _SUFFIX, _UNLISTED = 7, 10, 6, 32
_LINK, _SIMPLE_WORD = 2, 26


class Prefixes(NamedTuple):
    """Spellings that stand only before the letters `before`, and what they may hide of the word that follows."""

    spellings: str
    before: str
    hidden: tuple[str, ...] = ("",)


class Analysis(NamedTuple):
    cost: float
    roots: tuple[str, ...]


class WordFormation:
    """A word is prefixes, a root, suffixes and an ending; a compound has a link and another word for its ending.

    A line of `roots_file` has the shapes of one root. All else is in plain letters, as `letters` gives them. The first
    of the `links` is the usual one.
    """

    def __init__(
        self,
        roots_file: Path,
        letters: Callable[[str], str],
        prefixes: Iterable[Prefixes],
        suffixes: str,
        endings: str,
        links: tuple[str, ...],
    ) -> None:
        self._roots: dict[str, tuple[str, ...]] = {}
        for number, line in enumerate(roots_file.read_text(encoding="utf-8").splitlines()):
            for shape in map(letters, line.partition("#")[0].split()):
                self._roots[shape] = (*self._roots.get(shape, ()), f"line {number}")
        self._prefixes = {
            spelling + letter: group.hidden
            for group in prefixes
            for spelling in group.spellings.split()
            for letter in group.before
        }
        self._prefix_starts = _beginnings(self._prefixes)
        self._root_starts = _beginnings(self._roots)
        self._links, self._endings = links, set(endings.split())
        self._hidden = sorted({hidden for each in self._prefixes.values() for hidden in each})
        suffix, ending = ("|".join(each.split()) for each in (suffixes, endings))
        self._tails = [re.compile(f"(?:{suffix}){{{count}}}(?:{ending}|)") for count in range(4)]
        self._any_tail = re.compile(f"(?:{suffix}){{0,3}}(?:{ending}|)")
        self._suffix_counts: dict[str, int | None] = {}
        self._analyses: dict[str, Analysis | None] = {}

    def roots(self, word: str) -> set[str]:
        """The listed roots in a word or, where the list cannot explain it, whatever may be its stem."""
        if len(word) > _LONGEST_WORD:
            return set()
        if word + "." in self._roots:
            return set(self._roots[word + "."])
        analysis = self._analyse(word) or self._with_unlisted_start(word)
        # Words that differ only in their endings are akin, however they are analysed.
        shortest = _SHORTEST_STEM if analysis else _SHORTEST_STEM - 1
        cuts = range(max(shortest, len(word) - _LONGEST_ENDING), len(word))
        stems = {word[:at] for at in cuts if word[at:] in self._endings}
        return stems | (set(analysis.roots) if analysis else self._stems(word))

    def _analyse(self, word: str) -> Analysis | None:
        if word not in self._analyses:
            self._analyses[word] = min(self._candidates(word), default=None)
        return self._analyses[word]

    def _candidates(self, word: str) -> Iterator[Analysis]:
        for rest in self._without_prefix(word):
            if found := self._analyse(rest):
                # A tie goes to the longer root: ἀ-παίδευτος, not ἀπ-αίδευτος.
                yield Analysis(found.cost + _PREFIX + (len(word) - len(rest)) / 10, found.roots)
        for length in range(2, min(len(word), _LONGEST_ROOT) + 1):
            start = word[:length]
            if start not in self._root_starts:
                break
            if start in self._roots:
                yield from self._after_root(start, word[length:])

    def _after_root(self, root: str, rest: str) -> Iterator[Analysis]:
        names = self._roots[root]
        suffixes = self._count_suffixes(rest)
        # The shorter a root, the more easily an unrelated word seems to be that root with suffixes.
        if suffixes is not None and suffixes <= 2 * (len(root) - 2):
            yield Analysis(_ROOT + _SUFFIX * suffixes + len(rest), names)
        if len(root) > 2 and (suffixes is None or suffixes > 1):
            for link in self._links:
                if rest.startswith(link) and (second := self._second_part(rest[len(link) :])):
                    doubt = 0 if link or len(root) >= _SHORTEST_STEM else _SUFFIX
                    yield Analysis(_ROOT + _LINK + doubt + second.cost, names + second.roots)
            if rest.startswith(self._links[0]) and (stems := self._stems(rest[1:])):
                yield Analysis(_ROOT + _UNLISTED, names + tuple(sorted(stems)))
            elif len(root) > _SHORTEST_STEM:
                yield Analysis(_ROOT + _UNLISTED + len(rest), names)

    def _second_part(self, word: str) -> Analysis | None:
        return min(filter(None, (self._analyse(hidden + word) for hidden in self._hidden)), default=None)

    def _with_unlisted_start(self, word: str) -> Analysis | None:
        """A compound of which only the last part is listed."""
        for at in range(3, len(word) - 4):
            if word[at] == self._links[0] and self._count_suffixes(word[at + 1 :]) is None:
                last = self._analyse(word[at + 1 :])
                if last and last.cost < _SIMPLE_WORD:
                    return Analysis(_UNLISTED + last.cost, (*last.roots, *self._stems(word[:at])))
        return None

    def _stems(self, word: str) -> set[str]:
        stems = {
            word[:at] for at in range(_SHORTEST_STEM, len(word) + 1) if self._count_suffixes(word[at:]) is not None
        }
        for rest in self._without_prefix(word):
            # What is left of a stem that reaches barely past a prefix is no stem.
            stems = {stem for stem in stems if len(stem) > len(word) - len(rest) + 1} | self._stems(rest)
        return stems

    def _without_prefix(self, word: str) -> list[str]:
        rests = []
        for length in range(1, min(len(word) - 1, _LONGEST_PREFIX)):
            start = word[: length + 1]
            if start not in self._prefix_starts:
                break
            rests += [hidden + word[length:] for hidden in self._prefixes.get(start, ())]
        return rests

    def _count_suffixes(self, tail: str) -> int | None:
        """How many suffixes stand before the ending, or None if `tail` is not made of such."""
        if tail not in self._suffix_counts:
            counts = (count for count, pattern in enumerate(self._tails) if pattern.fullmatch(tail))
            self._suffix_counts[tail] = next(counts) if self._any_tail.fullmatch(tail) else None
        return self._suffix_counts[tail]


def _beginnings(words: Iterable[str]) -> set[str]:
    return {word[:length] for word in words for length in range(1, len(word) + 1)}
