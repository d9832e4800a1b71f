"""The parts of a report, and how their tables are set out for reading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from lemmaspace.pipeline.terminal import cell_text

_P_VALUES = ("p", "p_holm", "p_against", "q")
_SMALLEST_P = 0.001


@dataclass(frozen=True)
class Block:
    name: str
    """The stem of its LaTeX file; "" for a table that is not worth one."""
    title: str
    text: str
    table: pd.DataFrame
    figure: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]
    text: str = ""
    terms: Mapping[str, str] = field(default_factory=dict)
    """What its measures mean."""


def with_intervals(rows: pd.DataFrame, digits: int = 3) -> list[str]:
    """Each row's `value`, followed by its interval if it has one."""
    return [
        f"{value:.{digits}f}" + (f" [{low:.{digits}f}, {high:.{digits}f}]" if pd.notna(low) else "")
        for value, low, high in rows[["value", "low", "high"]].to_numpy(float).tolist()
    ]


def interval_column(rows: pd.DataFrame, heading: str) -> pd.DataFrame:
    """The table with `value`, `low` and `high` in one column."""
    if rows.empty:
        return rows
    return rows.assign(value=with_intervals(rows)).drop(columns=["low", "high"]).rename(columns={"value": heading})


def by_model(
    rows: pd.DataFrame, columns: Sequence[str], cells: Sequence[object], models: Sequence[str]
) -> pd.DataFrame:
    """Models × `columns`, in the order given. A model without a row has dashes."""
    wide = dict(zip(zip(rows["model"], columns, strict=True), cells, strict=True))
    headings = list(dict.fromkeys(columns))
    body = [[model, *(wide.get((model, heading)) for heading in headings)] for model in models]
    return pd.DataFrame(body, columns=["model", *headings], dtype=object)


def as_text(table: pd.DataFrame, headings: Mapping[str, str], names: Mapping[str, str]) -> pd.DataFrame:
    """Every cell as it is printed. `names` are what the models are called."""

    def text(column: str, value: object) -> str:
        if pd.isna(value):
            return "–"
        if column in _P_VALUES and isinstance(value, float) and value < _SMALLEST_P:
            return f"<{_SMALLEST_P}"
        renamed = names if column in ("model", "other", "name") else headings if column == "measure" else {}
        return renamed.get(cell_text(value), cell_text(value))

    rows = [list(map(text, table.columns, row)) for row in table.astype(object).to_numpy().tolist()]
    return pd.DataFrame(rows, columns=[headings.get(name, name) for name in table.columns], dtype=object)
