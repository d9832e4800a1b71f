"""The outcome of an evaluation: tidy tables, and ways to read them."""

import re
from dataclasses import dataclass

import pandas as pd

from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.nearest import MEASURES
from lemmaspace.eval.tasks.shown import FAMILY, FOUND, NO_GOLD, OTHER_MAP
from lemmaspace.eval.tasks.synonyms import ALL_GOLDS, PEOPLES_GOLDS
from lemmaspace.eval.tasks.targets import ANY_POS

_ROW = ["gold", "half", "model", "measure", "n", "value", "low", "high"]


@dataclass(frozen=True)
class Evaluation:
    settings: EvaluationSettings
    min_frequency: int
    tables: dict[str, pd.DataFrame]
    """By name; docs/evaluation.md describes each. A table that would be empty is absent."""
    skipped: list[str]
    """What was asked for and could not be scored, with the reason."""

    @property
    def tasks(self) -> list[tuple[str, str]]:
        """Each wordnet and part of speech that was scored by Heylen et al.'s measures."""
        if "scores" not in self.tables:
            return []
        return list(self.tables["scores"][["gold", "pos"]].drop_duplicates().itertuples(index=False, name=None))

    def table(self, name: str, **conditions: str) -> pd.DataFrame:
        """The rows of a table that have these values, as in `table("scores", model="bow1")`."""
        table = self.tables.get(name, pd.DataFrame(columns=list(conditions)))
        for column, value in conditions.items():
            table = table[table[column] == value]
        return table

    def scores(self, protocol: str = "closed", half: str | None = None, **task: str) -> pd.DataFrame:
        """Models × Heylen et al.'s measures, for the first `gold` and `pos` or those named.

        `n` and `coverage` are those of the nearest neighbours, and `n_map` is that of the ranking measures.
        """
        task = dict(zip(("gold", "pos"), self.tasks[0], strict=True)) | task
        table = self.table("scores", protocol=protocol, half=half or self.settings.half, **task)
        wide = table.pivot(index="model", columns="measure", values="value").reindex(columns=list(MEASURES))
        related, ranked = (table[table["measure"] == each].set_index("model") for each in ("related", "map"))
        return related[["n", "coverage"]].join(wide).assign(n_map=ranked["n"].astype("Int64")).rename_axis(columns=None)

    def leading_rows(self, half: str | None = None, pos: str = ANY_POS) -> pd.DataFrame:
        """The measures that choose the winner, with n and interval, each with its `column` in `leading`."""
        half = half or self.settings.half
        shown = self.table("shown", half=half, pos=pos).reindex(columns=_ROW)
        pooled = shown["gold"].isin([NO_GOLD, ALL_GOLDS, PEOPLES_GOLDS])
        parts = [
            shown[pooled & (shown["measure"] == FOUND)],
            shown[shown["measure"] == FAMILY],
            shown[shown["measure"] == OTHER_MAP],
        ]
        if pos == ANY_POS:
            parts += [self.table(name, half=half).reindex(columns=_ROW) for name in ("word_pairs", "synonym_choice")]
            # Spaces that could answer only a few of the choices are not comparable with the rest.
            parts[-1] = parts[-1][parts[-1]["n"] == parts[-1].groupby("gold")["n"].transform("max")]
        rows = pd.concat([part for part in parts if len(part)] or [shown], ignore_index=True)
        return rows.assign(column=list(map(column_name, rows["measure"], rows["gold"])))

    def leading(self, half: str | None = None, pos: str = ANY_POS) -> pd.DataFrame:
        """Models × the measures that choose the winner. `found` and `family` are always there, if only as NaN."""
        rows = self.leading_rows(half, pos)
        columns = list(dict.fromkeys([FOUND, FAMILY, *rows["column"]]))
        wide = rows.pivot(index="model", columns="column", values="value").rename_axis(columns=None)
        return wide.reindex(index=self.tables["models"]["model"], columns=columns).astype(float)

    def file_stem(self, name: str, gold: str, pos: str) -> str:
        """`name` for the first task, and a longer name for each other one."""
        first_gold, first_pos = self.tasks[0]
        parts = [name, gold if gold != first_gold else "", pos.lower() if pos != first_pos else ""]
        return safe_name("-".join(filter(None, parts)))


def column_name(measure: str, gold: str) -> str:
    return {NO_GOLD: measure, ALL_GOLDS: measure, PEOPLES_GOLDS: f"{measure}_people"}.get(gold, f"{measure}:{gold}")


def safe_name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "_", text).strip("._")
