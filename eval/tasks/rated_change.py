"""A comparison's ranking against people's ratings of how much each word changed."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from lemmaspace.embeddings.analysis.comparison.comparing import Comparison
from lemmaspace.eval.gold.columns import Table, places_of
from lemmaspace.eval.gold.pairs import is_rating, ratings_in
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import HEADER_ROWS, read_rows, without_titles

_ROLES = {
    "word": "lemma word target(word)?",
    "rating": "rating (graded)?change(graded)? graded (mean|average)(rating|score)? score",
    "raters": r"(r|rater|rating|annotator|judge)\d+",
}
_FEWEST_WORDS = 4


class RatedChange(NamedTuple):
    rho: float
    """Spearman's correlation between `change` and the ratings."""
    low: float
    high: float
    """The ends of its 95% interval (Bonett & Wright 2000)."""
    frequency_rho: float
    """What ranking the same words by the change in their frequency alone would score."""
    words: pd.DataFrame
    """`lemma`, `gloss`, `rating`, `change` and `q`, the highest rated first."""
    missing: list[str]
    """The rated words that were not compared."""


def read_ratings(path: PathLike) -> pd.Series:
    """Each word's rating, from columns headed `lemma` and `rating` (or `r1`, `r2`, …), or two without a header."""
    rows = read_rows(path)
    for at, (_, headings) in enumerate(rows[:HEADER_ROWS]):
        places = places_of(_ROLES, headings)
        if places["word"] and (rated := places["rating"][:1] or places["raters"]):
            table, word = Table.of(str(path), headings, rows[at + 1 :]), places["word"][0]
            break
    else:
        rows = without_titles(rows)
        if not (rows and len(rows[0].cells) > 1 and is_rating(rows[0].cells[1]) and not any(rows[0].cells[2:])):
            raise LemmaspaceError(f"{path} is no table of rated words. Head its columns `lemma` and `rating`.")
        table, word, rated = Table.of(str(path), ["lemma", "rating"], rows), 0, [1]
    table.refuse(table.cells[word] == "", "expected a word")
    ratings = pd.concat([ratings_in(table, place) for place in rated], axis=1).mean(axis=1)
    return ratings.set_axis(table.cells[word].tolist()).dropna().rename("rating")


def score_change(comparison: Comparison, ratings: pd.Series) -> RatedChange:
    """`ratings` has words for an index, and is larger for more change. A word rated twice gets the mean."""
    lemmas = comparison.sides.corpus.words.canonical(ratings.index)
    known = set(comparison.sides.corpus.lemmas["lemma"].tolist())
    lemmas = [lemma if lemma in known or lemma.lower() not in known else lemma.lower() for lemma in lemmas]
    ratings = ratings.groupby(np.array(lemmas, object), sort=False).mean().rename("rating")
    words = comparison.changes.join(ratings, on="lemma", how="inner")
    if len(words) < _FEWEST_WORDS or words["rating"].nunique() < 2:
        raise LemmaspaceError(
            f"A correlation needs {_FEWEST_WORDS} words whose ratings are not all equal. Of the {len(ratings):,} rated "
            f"words, {len(words)} occur {comparison.settings.min_count} times on each side."
        )
    first, second = comparison.sides_table["tokens"]
    shift = np.log(words["frequency_second"] / second * first / words["frequency_first"]).abs()
    rho, frequency_rho = (_spearman(each, words["rating"]) for each in (words["change"], shift))
    reach = stats.norm.ppf(0.975) * np.sqrt((1 + rho**2 / 2) / (len(words) - 3))
    low, high = np.tanh(np.arctanh(np.clip(rho, -1 + 1e-9, 1 - 1e-9)) + np.array([-reach, reach])).tolist()
    table = words[["lemma", "gloss", "rating", "change", "q"]].sort_values("rating", ascending=False, kind="stable")
    missing = ratings.index.difference(words["lemma"], sort=False).tolist()
    return RatedChange(rho, low, high, frequency_rho, table.reset_index(drop=True), missing)


def _spearman(values: pd.Series, ratings: pd.Series) -> float:
    return float(values.corr(ratings, method="spearman")) if values.nunique() > 1 else np.nan
