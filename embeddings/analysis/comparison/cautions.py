"""What a reader must know before trusting a comparison, in sentences."""

from collections.abc import Iterator
from math import comb

import pandas as pd

from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.embeddings.analysis.comparison.sides import FEWEST_UNITS, PLURALS, SIDES, Sides

_UNLIKE = 0.2
"""Two mixes differ if this share of one side would have to change to match the other."""
_DOMINANT = 1 / 3
_LITTLE_TEXT = 50_000


def cautions(sides: Sides, changes: pd.DataFrame) -> list[str]:
    return [*_what_q_means(sides), *_too_little(sides, changes), *_what_else_differs(sides), *_left_out(sides)]


def _what_q_means(sides: Sides) -> Iterator[str]:
    first, second = sides.table["units"]
    shuffled = f"q comes from shuffling {PLURALS[sides.unit]} between the sides ({first:,} and {second:,})"
    if sides.unit == "author":
        yield f"{shuffled}, so one author's habit is not taken for a change."
        return
    if not sides.table["authors"].any():
        why = "No authors are known."
    elif sides.table["authors"].min() < FEWEST_UNITS:
        why = "A side has too few authors to shuffle."
    else:
        why = "You chose not to shuffle authors."
    if sides.unit == "work":
        yield (
            f"{why} {shuffled}. A low q says that these works differ, which may be the habit of an author "
            "and no change in the language."
        )
    else:
        few_works = " A side has too few works to shuffle." if sides.table["works"].min() < FEWEST_UNITS else ""
        yield (
            f"{why}{few_works} {shuffled}. A low q says only that these very texts differ, perhaps in author or "
            "subject: it is no evidence of a change in the language. Go by the change, and read the passages."
        )


def _too_little(sides: Sides, changes: pd.DataFrame) -> Iterator[str]:
    first, second = sides.table["units"]
    divisions = comb(first + second, first) // (2 if first == second else 1)
    if divisions < len(changes) / FALSE_DISCOVERY_RATE:
        finer = {"author": " To test only whether these works differ, set unit to work."}.get(sides.unit, "")
        yield (
            f"There are too few {PLURALS[sides.unit]} to be sure of a lone change among {len(changes):,} words: "
            f"they can be divided in only {divisions:,} ways. A high q does not show that a word is unchanged.{finer}"
        )
    for side, tokens in zip(SIDES, sides.table["tokens"], strict=True):
        if tokens < _LITTLE_TEXT:
            yield (
                f"There is too little text on the {side} side ({tokens:,} tokens) to tell much of any but the "
                "commonest words."
            )


def _what_else_differs(sides: Sides) -> Iterator[str]:
    for column, plural in (("genre", "genres"), ("source", "sources, whose annotators may differ")):
        shares = sides.shares(column)
        if column != sides.hold and (shares["first"] - shares["second"]).abs().sum() / 2 >= _UNLIKE:
            named = shares[shares[column] != ""].head(3)
            examples = ", ".join(f"{name} {one:.0%} against {other:.0%}" for name, one, other in named.to_numpy())
            can_be_held = (shares[list(SIDES)] > 0).all(axis=1).any()
            advice = f" To compare like with like, hold the {column} equal." if can_be_held else ""
            yield f"The sides also differ in their mix of {plural}: {examples}.{advice}"

    authors = sides.shares("author").set_index("author").drop("", errors="ignore")
    for side, count in zip(SIDES, sides.table["authors"], strict=True):
        if count > 1 and authors[side].max() >= _DOMINANT:
            yield f"{authors[side].idxmax()} makes up {authors[side].max():.0%} of the {side} side."

    texts = sides.texts
    automatic = (texts["tokens"] * texts["automatic"]).groupby(texts["side"]).sum() / sides.table["tokens"]
    if abs(automatic[0] - automatic[1]) >= _UNLIKE:
        yield (
            f"{automatic[0]:.0%} of the first side and {automatic[1]:.0%} of the second were tagged automatically, "
            "so some differences may be the tagger's mistakes."
        )
    if texts["has_trees"].nunique() > 1:
        yield "Some of the texts have no trees, so only neighbouring words were used, in all of them."


def _left_out(sides: Sides) -> Iterator[str]:
    yield from dict.fromkeys(note for selected in sides.selected for note in selected.left_out)
    if sides.hold:
        chosen = [selected.provenance["tokens"] for selected in sides.selected]
        first, second = 1 - sides.table["tokens"] / chosen
        yield (
            f"The {sides.hold} is held equal: each word is compared only within a {sides.hold} where both sides "
            f"use it. That leaves out {first:.0%} of the first side and {second:.0%} of the second."
        )
