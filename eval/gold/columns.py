"""A gold standard's table, and what each of its columns stands for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.tables import Row, plain_heading


@dataclass(frozen=True)
class Table:
    origin: str
    headings: list[str]
    cells: pd.DataFrame
    """Text, with the line numbers for an index and the places 0, 1, … for columns."""

    @classmethod
    def of(cls, origin: str, headings: list[str], rows: list[Row]) -> "Table":
        if not rows:
            raise LemmaspaceError(f"{origin} has no lemma: there is nothing under its header.")
        width = len(headings)
        for line, cells in rows:
            if any(cells[width:]):
                raise LemmaspaceError(
                    f"{origin}, line {line}: the row has more cells than the {width} of the header. "
                    "Put quotation marks round a cell that holds the separator, such as a decimal comma."
                )
        padded = [(cells + [""] * width)[:width] for _, cells in rows]
        table = pd.DataFrame(padded, [line for line, _ in rows], range(width), dtype=object)
        return cls(origin, headings, table)

    def name(self, place: int) -> str:
        return self.headings[place] or f"column {place + 1}"

    def column(self, places: list[int]) -> pd.Series:
        """The first of these columns, or empty cells if there is none."""
        return self.cells[places[0]] if places else pd.Series("", self.cells.index, object)

    def others(self, used: list[int]) -> list[int]:
        """The places of all other columns that hold anything."""
        return [place for place in range(len(self.headings)) if place not in used and (self.cells[place] != "").any()]

    def unused(self, used: list[int]) -> tuple[str, ...]:
        return tuple(map(self.name, self.others(used)))

    def refuse(self, wrong: pd.Series, problem: str) -> None:
        """An error that names the first line for which `wrong` holds, if there is one."""
        if wrong.any():
            raise LemmaspaceError(f"{self.origin}, line {wrong.idxmax()}: {problem}.")


def places_of(roles: Mapping[str, str], headings: list[str]) -> dict[str, list[int]]:
    """The columns whose headings fit each role. A role's patterns are separated by spaces, the clearest first."""
    plain = [plain_heading(heading) for heading in headings]
    return {
        role: [at for pattern in patterns.split() for at, heading in enumerate(plain) if re.fullmatch(pattern, heading)]
        for role, patterns in roles.items()
    }


def several(cell: str) -> list[str]:
    """The words or labels that share a cell."""
    return [each.strip() for each in re.split("[|,;\n]", cell) if each.strip()]
