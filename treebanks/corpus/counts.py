"""Frequencies of lemmas and forms, added up a part at a time."""

from collections.abc import Iterable

import pandas as pd
import pyarrow as pa

_ROWS_WORTH_ADDING = 2_000_000


def count_rows(table: pa.Table) -> pa.Table:
    """The distinct rows that have a lemma, as plain text, with their `frequency`."""
    table = table.unify_dictionaries().filter(table["lemma"].is_valid())
    counted = table.group_by(table.column_names, use_threads=False).aggregate([([], "count_all")])
    columns = {name: counted[name].cast(pa.string()) for name in table.column_names}
    return pa.table({**columns, "frequency": counted["count_all"]})


def add_counts(tables: Iterable[pa.Table], by: list[str]) -> pa.Table:
    """Sum `frequency` over tables as they come, never holding many at once."""

    def total(waiting: list[pa.Table]) -> pa.Table:
        sums = pa.concat_tables(waiting).group_by(by, use_threads=False).aggregate([("frequency", "sum")])
        return sums.select([*by, "frequency_sum"]).rename_columns([*by, "frequency"])

    waiting: list[pa.Table] = []
    for table in tables:
        # Waiting for as many new rows as the total has keeps the time linear.
        if waiting and sum(map(len, waiting[1:])) > max(len(waiting[0]), _ROWS_WORTH_ADDING):
            waiting = [total(waiting)]
        waiting.append(table.select([*by, "frequency"]))
    return total(waiting)


def lemma_table(counts: Iterable[pa.Table]) -> pd.DataFrame:
    """Each lemma's commonest part of speech (X if it never has one) and its frequency."""
    by_tag = add_counts(counts, ["lemma", "pos"]).sort_by([("frequency", "descending"), ("pos", "ascending")])
    lemmas = by_tag.group_by("lemma", use_threads=False).aggregate([("pos", "first"), ("frequency", "sum")])
    table = pa.table(
        {"lemma": lemmas["lemma"], "pos": lemmas["pos_first"].fill_null("X"), "frequency": lemmas["frequency_sum"]}
    )
    return table.sort_by([("frequency", "descending"), ("lemma", "ascending")]).to_pandas()
