"""What release 0.1 stored, brought up to date in memory. The folder itself is never rewritten."""

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

_UNRECORDED_TOKEN_COLUMNS = ("source_lemma", "source_tag")


def read_upgraded(name: str, file: pq.ParquetFile, columns: list[str] | None, language: str) -> pa.Table:
    """The table of the file `name`, with the columns of format 2."""
    if name == "documents.parquet":
        table = _documents(file.read())
    elif name.startswith("tokens/"):
        table = _tokens(file.read(columns), file.metadata.num_rows, language)
    else:
        return file.read(columns)
    return table if columns is None else table.select(columns)


def _documents(table: pa.Table) -> pa.Table:
    blank = pa.repeat("", len(table))
    added = {"has_trees": pc.invert(table["automatic"]), "author_alias": blank, "title_alias": blank}
    return pa.table(added | dict(zip(table.column_names, table.columns, strict=True))).select(
        list(dict.fromkeys([*table.column_names, *added]))
    )


def _tokens(table: pa.Table, rows: int, language: str) -> pa.Table:
    columns = dict(zip(table.column_names, table.columns, strict=True))
    for name in _UNRECORDED_TOKEN_COLUMNS:
        columns.setdefault(name, pa.nulls(rows, pa.dictionary(pa.int32(), pa.string())))
    return pa.table(columns)
