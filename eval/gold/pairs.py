"""Tables of related or graded word pairs, and of synonym choices."""

import re

import pandas as pd

from lemmaspace.eval.gold.columns import Table, places_of, several
from lemmaspace.eval.gold.kinds import SynonymChoice, WordPairs
from lemmaspace.treebanks.support.errors import LemmaspaceError

GRADES = ("unrelated", "same_domain", "distantly_related", "related", "synonym")

_PAIR_ROLES = {
    "pair": "(word)?pair",
    "left": "word[1a] lemma[1a] w1 left target a word lemma",
    "right": "word[2b] lemma[2b] w2 right related neighbou?r b synonyms?",
    "raters": r"(r|rater|rating|annotator|judge)\d+",
    "rating": r"rating score similarity sim relatedness grade humanmean (mean|average)(rating|score)? simlex\d*",
    "row number": "(pair|item|row)?(id|no|nr|number|index) row item",
}
_CHOICE_ROLES = {
    "word": "word lemma target word1 question",
    "synonym": "synonym answer correct(answer)? word2",
    "decoys": r"(decoy|distractor|foil|wrong)s?\d*",
}
_NUMBER = re.compile(r"[-+]?\d*[.,]?\d+([eE][-+]?\d\d?)?")
_NOT_RATED = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "?"}
_VERDICTS = {"yes", "no", "true", "false", "high", "medium", "low"}
_FEWEST_DECOYS_WITHOUT_HEADER = 2


def is_pairs_header(headings: list[str]) -> bool:
    places = places_of(_PAIR_ROLES, headings)
    return bool(places["pair"] or (places["left"] and places["right"]))


def is_choice_header(headings: list[str]) -> bool:
    return all(places_of(_CHOICE_ROLES, headings).values())


def implied_header(rows: list[list[str]]) -> list[str]:
    """The header that rows without one would have; none if they could be several things.

    Two words and then numbers are pairs. Equally long rows of four words or more are synonym choices.
    """
    lengths = {max(place for place, cell in enumerate(cells, start=1) if cell) for cells in rows}
    more = range(1, max(lengths) - 1)
    if all(is_rating(cell) or cell.lower() in _NOT_RATED for cell in rows[0][2:]):
        return ["word1", "word2", *(f"rater{number}" for number in more)]
    only_words = not any(_NUMBER.fullmatch(cell) for cells in rows for cell in cells)
    if only_words and len(lengths) == 1 and len(more) >= _FEWEST_DECOYS_WITHOUT_HEADER:
        return ["word", "synonym", *(f"decoy{number}" for number in more)]
    return []


def read_pairs(name: str, table: Table) -> WordPairs:
    places = places_of(_PAIR_ROLES, table.headings)
    if places["left"] and places["right"]:
        used = [places["left"][0], places["right"][0]]
        words = table.cells[used].set_axis(["left", "right"], axis=1)
    else:
        used = places["pair"][:1]
        words = table.column(used).str.extract(r"^([^/]*)/([^/]*)$").fillna("").set_axis(["left", "right"], axis=1)
    table.refuse((words == "").any(axis=1), "expected two words")
    rated = _rating_columns(table, places, used)
    ratings = {f"rating_{number}": ratings_in(table, place) for number, place in enumerate(rated, start=1)}
    pairs = (
        words.assign(right=words["right"].map(several), **ratings)
        .explode("right", ignore_index=True)
        .fillna({"right": ""})
    )
    gold = WordPairs(name, pairs, unused_columns=table.unused(used + rated))
    return gold.without(gold.ratings.isna().all(axis=1), "no rating") if rated else gold


def read_choices(name: str, table: Table) -> SynonymChoice:
    places = places_of(_CHOICE_ROLES, table.headings)
    word, synonym = (table.column(places[role]) for role in ("word", "synonym"))
    wrong = [several("|".join(cells)) for cells in table.cells[places["decoys"]].itertuples(index=False)]
    named = [{f"decoy_{number}": decoy for number, decoy in enumerate(each, start=1)} for each in wrong]
    decoys = pd.DataFrame(named, table.cells.index)
    table.refuse((word == "") | (synonym == "") | decoys.isna().all(axis=1), "expected a word, its synonym and a decoy")
    items = pd.concat([word.rename("word"), synonym.rename("synonym"), decoys], axis=1).reset_index(drop=True)
    used = [places["word"][0], places["synonym"][0], *places["decoys"]]
    return SynonymChoice(name, items, unused_columns=table.unused(used))


def _rating_columns(table: Table, places: dict[str, list[int]], words: list[int]) -> list[int]:
    """Each rater's column, or else the one with the pair's rating. None only if no column can hold ratings."""
    filled = table.others(words)
    raters, overall = ([place for place in places[role] if place in filled] for role in ("raters", "rating"))
    if len(raters) > 1:
        return raters
    headed_rating = places_of({"rating": "rating"}, table.headings)["rating"]
    known = [place for place in overall if place in headed_rating] or overall or raters
    if len(known) == 1:
        return known
    doubtful = known or [
        place for place in filled if place not in places["row number"] and _could_be_ratings(table.cells[place])
    ]
    if doubtful:
        names = " or in ".join(map(table.name, doubtful))
        raise LemmaspaceError(
            f"{table.origin}: it is not clear whether the pairs are rated in {names}. "
            "Head the column of ratings `rating`, or the raters' columns `r1`, `r2`, …. "
            "If all the pairs are simply related, take the column out."
        )
    if places["raters"] or places["rating"]:
        raise LemmaspaceError(f"{table.origin}: the column of ratings is empty. Fill it in, or take it out.")
    return []


def _could_be_ratings(column: pd.Series) -> bool:
    if column.tolist() in ([str(first + at) for at in range(len(column))] for first in (0, 1)) and column.name == 0:
        return False  # The rows' numbers, as pandas and R write them.
    filled = column[~column.str.lower().isin(_NOT_RATED)]
    return bool(filled.map(lambda cell: is_rating(cell) or cell.lower() in _VERDICTS).astype(float).mean() >= 0.5)


def ratings_in(table: Table, place: int) -> pd.Series:
    column = table.cells[place]
    values = column.map({cell: _rating(cell) for cell in column.unique()}).astype(float)
    wrong = values.isna() & ~column.str.lower().isin(_NOT_RATED)
    if wrong.any():
        table.refuse(wrong, f"{column[wrong].iloc[0]!r} is neither a number nor one of {', '.join(GRADES)}")
    return values


def is_rating(cell: str) -> bool:
    return _rating(cell) is not None


def _rating(cell: str) -> float | None:
    word = "_".join(cell.lower().split())
    if word in GRADES:
        return float(GRADES.index(word))
    number = cell.replace("−", "-")
    return float(number.replace(",", ".")) if _NUMBER.fullmatch(number) else None
