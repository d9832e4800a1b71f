"""Words that are spelled alike, and that some sources tell apart by a number."""

import re
from collections.abc import Container

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.languages.normalise import normalise_lemma

_NUMBERED = re.compile(r"(.*?[^\d#])#?(\d+)")


def homograph_numbers(source_lemmas: pa.ChunkedArray, language: str, corrected: Container[str]) -> dict[str, str]:
    """The number of each source lemma that has one. A correction that names the number has used it up."""
    distinct = pc.unique(source_lemmas)
    numbers = {}
    for text in distinct.filter(pc.match_substring_regex(distinct, r"\d$")).to_pylist():
        found = _NUMBERED.fullmatch(text)
        if found and text not in corrected and normalise_lemma(found[1], language) == normalise_lemma(text, language):
            numbers[text] = found[2]
    return numbers


def homograph_table(counts: pa.Table) -> pd.DataFrame:
    """`lemma`, `number` ("" for none), `frequency` and the commonest `form`, from counts that have these columns.

    A lemma that has no number but 1 is left out: some sources number every word.
    """
    numbered = counts["lemma"].filter(pc.invert(pc.is_in(counts["number"].fill_null("1"), pa.array(["1"]))))
    rows = counts.filter(pc.is_in(counts["lemma"], pc.unique(numbered))).to_pandas().fillna({"number": "", "form": ""})
    forms = rows.groupby(["lemma", "number", "form"], as_index=False)["frequency"].sum()
    by_number = forms.sort_values("frequency", ascending=False, kind="stable").groupby(["lemma", "number"])
    return by_number.agg(frequency=("frequency", "sum"), form=("form", "first")).reset_index()
