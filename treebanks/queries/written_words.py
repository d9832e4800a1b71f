"""Finding a form as it stands in an edition, also where a treebank has split it into two tokens."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.queries.concordance import Text, once_for_each
from lemmaspace.treebanks.queries.links_at import among, distinct
from lemmaspace.treebanks.queries.lookup import matching_forms
from lemmaspace.treebanks.queries.valency import combinations
from lemmaspace.treebanks.support.columns import Coded

_LONGEST_ENCLITIC = 3
_TINY = r"^\pL{1,2}\PL?$"


class Forms(NamedTuple):
    whole: np.ndarray
    """A mask over the distinct forms."""
    split: np.ndarray
    """The rows of the first pieces of split words."""

    def any(self) -> bool:
        return bool(self.whole.any() or len(self.split))


def find_forms(text: Text, typed: str) -> Forms:
    first, words = _split_words(text.part)
    joined = matching_forms(typed, pa.array(words.values, pa.string()), text.corpus.language)
    return Forms(matching_forms(typed, _distinct_forms(text.part), text.corpus.language), first[joined[words.codes]])


@once_for_each
def _distinct_forms(part: Part) -> pa.Array:
    return pa.array(part.column("form").values, pa.string())


@once_for_each
def _split_words(part: Part) -> tuple[np.ndarray, Coded]:
    """The row of the first piece of each, and the word."""
    form, forms, language = part.column("form"), _distinct_forms(part), language_of(part.corpus.language)
    # An enclitic such as que needs no hyphen, and joins any word, even itself.
    short = pc.less_equal(pc.utf8_length(forms), _LONGEST_ENCLITIC)
    enclitic = np.zeros(len(forms), bool)
    enclitic[short.to_numpy(False)] = [bool(language.joined(each, each)) for each in forms.filter(short).to_pylist()]
    found = [np.flatnonzero(among(form.codes[1:], enclitic))]
    opens = _matching(forms, pc.ends_with(forms, "-"), r"\pL\pM*-$")
    closes = _matching(forms, pc.starts_with(forms, "-"), r"^-\pL")
    tiny = _matching(forms, short, _TINY)
    is_tiny = tiny[form.codes]
    # οὔ -τε, κ- εἶτα or οὔ τε may be one word. The language says whether it is.
    found.append(np.flatnonzero(opens[form.codes[:-1]] | closes[form.codes[1:]] | (is_tiny[:-1] & is_tiny[1:])))
    first = distinct(np.concatenate(found))
    first = first[part.sentence[first] == part.sentence[first + 1]]
    kinds, examples = combinations([form.codes[first], form.codes[first + 1]])
    pieces = zip(*(form.codes[first[examples] + step].tolist() for step in (0, 1)), strict=True)
    words = Coded.merging(
        kinds, [language.joined(form.values[left], form.values[right]) or "" for left, right in pieces]
    )
    joined = np.flatnonzero(~words.equals(""))
    return first[joined], words.take(joined)


def _matching(forms: pa.Array, likely: pa.Array, rule: str) -> np.ndarray:
    """A mask of the forms that match. A regular expression is slow, so only the likely ones are tried."""
    found = np.zeros(len(forms), bool)
    found[likely.to_numpy(False)] = pc.match_substring_regex(forms.filter(likely), rule).to_numpy(False)
    return found
