"""Finding a form as it stands in an edition, also where a treebank has split it into two tokens."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.languages import language_of, typed_patterns
from lemmaspace.treebanks.languages.normalise import normalise_form
from lemmaspace.treebanks.queries.concordance import Text, once_for_each
from lemmaspace.treebanks.queries.valency import combinations
from lemmaspace.treebanks.support.columns import Coded


class Forms(NamedTuple):
    whole: np.ndarray
    """A mask over the distinct forms."""
    split: np.ndarray
    """The rows of the first pieces of split words."""

    def any(self) -> bool:
        return bool(self.whole.any() or len(self.split))


def find_forms(text: Text, typed: str) -> Forms:
    first, words = _split_words(text.part)
    joined = _matching(typed, pa.array(words.values, pa.string()), text.corpus.language)
    return Forms(_matching(typed, _distinct_forms(text.part), text.corpus.language), first[joined[words.codes]])


def _matching(typed, forms, language):
    if typed.isascii() and typed_patterns.has_beta_marks(typed) and language == "grc":
        typed = typed_patterns.from_beta_code(typed)
    wanted = np.zeros(len(forms), bool)
    typed = normalise_form(typed, language)
    pattern = typed_patterns.loose_pattern(typed) if any(map(str.isalnum, typed)) else f"^{re.escape(typed)}$"
    for code in pc.indices_nonzero(pc.match_substring_regex(forms, pattern)).to_pylist():
        wanted[code] |= typed_patterns.has_marks_of(typed, normalise_form(forms[code].as_py(), language))
    return wanted


@once_for_each
def _distinct_forms(part: Part) -> pa.Array:
    return pa.array(part.column("form").values, pa.string())


@once_for_each
def _split_words(part: Part) -> tuple[np.ndarray, Coded]:
    """The row of the first piece of each, and the word."""
    form, forms, language = part.column("form"), _distinct_forms(part), language_of(part.corpus.language)
    opens, closes = (pc.match_substring_regex(forms, rule).to_numpy(False) for rule in (r"\pL\pM*-$", r"^-\pL"))
    first = np.flatnonzero(opens.take(form.codes[:-1]) | closes.take(form.codes[1:]))
    first = first[part.sentence[first] == part.sentence[first + 1]]
    kinds, examples = combinations([form.codes[first], form.codes[first + 1]])
    pieces = zip(*(form.codes[first[examples] + step].tolist() for step in (0, 1)), strict=True)
    words = Coded.merging(
        kinds, [language.joined(form.values[left], form.values[right]) or "" for left, right in pieces]
    )
    joined = np.flatnonzero(~words.equals(""))
    return first[joined], words.take(joined)
