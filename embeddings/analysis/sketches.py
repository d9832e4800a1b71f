"""Word sketches: how one word is used."""

import numpy as np
import pandas as pd

from lemmaspace.embeddings.analysis.context_index import ContextIndex
from lemmaspace.embeddings.analysis.phrases import describe


def word_sketch(index: ContextIndex, lemma: str, limit: int, relations: int, examples: int) -> pd.DataFrame:
    own = index.counts.matrix[[index.row(lemma)]]
    table = index.name_columns(own.indices).assign(count=own.data.astype(int), column=own.indices)
    table["total"] = table.groupby("kind")["count"].transform("sum")
    table["score"] = 14 + np.log2(2 * table["count"] / (table["total"] + index.counts.column_totals[own.indices]))
    # A single co-occurrence with a rare word would otherwise outscore real collocations.
    table = table.assign(once=table["count"] == 1).sort_values(
        ["total", "kind", "once", "score"], ascending=[False, True, True, False]
    )
    table = (
        table[table["kind"].isin(table["kind"].unique()[:relations])].groupby("kind").head(limit).reset_index(drop=True)
    )
    table["examples"] = pd.Series(index.examples(lemma, table["column"].to_numpy(), examples), dtype=object)
    return table.assign(relation=table["kind"].map(describe))[
        ["relation", "kind", "total", "context", "count", "score", "examples"]
    ]
