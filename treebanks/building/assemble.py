"""The second pass of parsing: annotated pieces, less the copies, to the Parquet files of a corpus."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lemmaspace.treebanks.building.pieces import FileNote, Piece
from lemmaspace.treebanks.corpus.counts import add_counts, count_rows, lemma_table
from lemmaspace.treebanks.schemes.tagsets import CLOSED_CLASSES
from lemmaspace.treebanks.support.runtime import available_cores

PART_TOKENS = 350_000
_NOTE_COLUMNS = ("file", "sentence_id", "token", "reason", "value")


def write_corpus(
    folder: Path,
    pieces: list[Piece],
    documents: pd.DataFrame,
    document: np.ndarray,
    copied_from: np.ndarray,
    stopwords: set[str],
    file_notes: list[FileNote],
) -> dict[str, Any]:
    """Write every table and return the counts. `document` and `copied_from` have a value for each sentence read."""
    lengths = np.concatenate([piece.lengths for piece in pieces])
    duplicate = copied_from >= 0
    kept = ~duplicate & (lengths > 0)
    number = np.where(kept, np.cumsum(kept) - 1, -1).astype(np.int32)
    file_names = pa.array(documents["file"].tolist(), pa.string())
    starts = np.cumsum([0, *(len(piece.lengths) for piece in pieces)])

    reasons: list[Counter[str]] = []

    def tables_of(index: int) -> dict[str, pa.Table]:
        piece, own = pieces[index], slice(starts[index], starts[index + 1])
        sentences = piece.table("sentences")
        columns = {"sentence": np.arange(len(sentences)), "document": document[own], "tokens": piece.lengths}
        listed = pa.table({**columns, "id": sentences["id"], "passage": sentences["passage"]})
        tables = {"sentences": listed, "tokens": piece.table("tokens"), "links": piece.table("links")}
        tables = {name: _renumbered(table, number[own]) for name, table in tables.items()}
        notes = piece.table("notes")
        copies, empty = np.flatnonzero(duplicate[own]), np.flatnonzero(~duplicate[own] & (piece.lengths == 0))
        notes = pa.concat_tables(
            [
                notes.filter(kept[own][notes["sentence"].to_numpy()]),
                _sentence_notes("duplicate", copies, file_names.take(copied_from[own][copies])),
                _sentence_notes("empty sentence", empty, pa.nulls(len(empty), pa.string())),
            ]
        ).sort_by("sentence")
        where = notes["sentence"].to_numpy()
        notes = notes.append_column("file", file_names.take(document[own][where]))
        tables["notes"] = notes.append_column("sentence_id", sentences["id"].take(where)).select(_NOTE_COLUMNS)
        return tables

    def write_part(part: int, indices: np.ndarray) -> pa.Table:
        of_pieces = [tables_of(index) for index in indices]
        if part == 0:
            rows = [note._asdict() for note in file_notes]
            of_pieces.insert(0, {"notes": pa.Table.from_pylist(rows, of_pieces[0]["notes"].schema)})
        whole = {}
        for name in of_pieces[-1]:
            whole[name] = pa.concat_tables([each[name] for each in of_pieces if name in each]).combine_chunks()
            (folder / name).mkdir(exist_ok=True)
            pq.write_table(whole[name], folder / name / f"part-{part:05}.parquet", write_statistics=False)
        reasons.append(Counter(whole["notes"]["reason"].to_pylist()))
        return count_rows(whole["tokens"].select(["form", "lemma", "pos"]))

    tokens_before = np.cumsum([0, *(piece.lengths.sum() for piece in pieces[:-1])])
    groups = np.split(np.arange(len(pieces)), np.flatnonzero(np.diff(tokens_before // PART_TOKENS)) + 1)
    with ThreadPoolExecutor(min(available_cores(), 4)) as threads:
        forms = add_counts(threads.map(write_part, range(len(groups)), groups), ["form", "lemma", "pos"])

    lemmas = lemma_table([forms])
    lemmas["stop"] = lemmas["lemma"].isin(stopwords) | lemmas["pos"].isin(CLOSED_CLASSES)
    lemmas.to_parquet(folder / "lemmas.parquet", index=False)
    stop = pc.is_in(forms["lemma"], pa.array(lemmas["lemma"][lemmas["stop"]].tolist(), pa.string()))
    pq.write_table(forms.append_column("stop", stop), folder / "forms.parquet", use_dictionary=["lemma", "pos"])
    documents.drop(columns=["file_number", "language"]).assign(
        tokens=np.bincount(document, lengths * kept).astype(np.int64),
        duplicate_tokens=np.bincount(document, lengths * duplicate).astype(np.int64),
    ).rename_axis("document").reset_index().to_parquet(folder / "documents.parquet", index=False)
    return {
        "files": int(documents["file_number"].nunique()),
        "sentences": len(lengths),
        "tokens": int(lengths.sum()),
        "duplicate_sentences": int(duplicate.sum()),
        "duplicate_tokens": int(lengths[duplicate].sum()),
        "kept_sentences": int(kept.sum()),
        "kept_tokens": int(lengths[kept].sum()),
        "automatic_sentences": int((kept & documents["automatic"].to_numpy()[document]).sum()),
        "lemmas": len(lemmas),
        "notes": dict(sorted(sum(reasons, Counter[str]()).items())),
    }


def _renumbered(table: pa.Table, number: np.ndarray) -> pa.Table:
    """Only the rows of kept sentences, under their numbers in the corpus."""
    sentence = number[table["sentence"].to_numpy()]
    return table.set_column(0, "sentence", pa.array(sentence)).filter(sentence >= 0)


def _sentence_notes(reason: str, sentences: np.ndarray, values: pa.Array) -> pa.Table:
    count = len(sentences)
    columns = {"reason": pa.repeat(reason, count), "token": pa.nulls(count, pa.string()), "value": values}
    return pa.table({"sentence": sentences.astype(np.int32), **columns})
