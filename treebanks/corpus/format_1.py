"""What release 0.1 stored, brought up to date in memory. The folder itself is never rewritten."""

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lemmaspace.treebanks.schemes.tenses import with_tense_name
from lemmaspace.treebanks.support.columns import Coded


def read_upgraded(name: str, file: pq.ParquetFile, columns: list[str] | None, language: str) -> pa.Table:
    """The table of the file `name`, with the columns of format 2."""
    if name == "documents.parquet":
        table = _documents(file.read())
    elif name.startswith("tokens/"):
        table = _tokens(file, columns, language)
    else:
        return file.read(columns)
    return table if columns is None else table.select(columns)


def _documents(table: pa.Table) -> pa.Table:
    blank = pa.repeat("", len(table))
    added = {"has_trees": pc.invert(table["automatic"]), "author_alias": blank, "title_alias": blank}
    return pa.table(_columns(table) | added)


def _tokens(file: pq.ParquetFile, wanted: list[str] | None, language: str) -> pa.Table:
    columns = _columns(file.read(wanted))
    # In CoNLL-U, whose roots have this label, the same features may mean an aorist or a perfect.
    if "features" in columns and "root" not in Coded.from_arrow(file.read(["relation"])["relation"]).values:
        features = Coded.from_arrow(columns["features"])
        columns["features"] = features.map(lambda bundle: with_tense_name(bundle, language)).to_arrow()
    unrecorded = pa.nulls(file.metadata.num_rows, pa.dictionary(pa.int32(), pa.string()))
    return pa.table(columns | {"source_lemma": unrecorded, "source_tag": unrecorded})


def _columns(table: pa.Table) -> dict[str, pa.ChunkedArray]:
    return dict(zip(table.column_names, table.columns, strict=True))
