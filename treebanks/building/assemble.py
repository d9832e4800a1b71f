"""The second pass of parsing: annotated pieces, less the copies, to the Parquet files of a corpus."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from lemmaspace.treebanks.building.lemmas import COUNTED_BY, Lemmas
from lemmaspace.treebanks.building.pieces import FileNote, Piece
from lemmaspace.treebanks.corpus.counts import add_counts, count_rows
from lemmaspace.treebanks.corpus.parts import starts_of
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.runtime import available_cores

PART_TOKENS = 350_000
_MOST_THREADS = 4
_NOTES = pa.schema(dict.fromkeys(("file", "sentence_id", "token", "reason", "value"), pa.string()))

Result = TypeVar("Result")


class Assembly:
    """All that was read. `document` and `copied_from` have a value for each sentence of the pieces."""

    def __init__(
        self, pieces: list[Piece], documents: pd.DataFrame, document: np.ndarray, copied_from: np.ndarray
    ) -> None:
        self.pieces, self.documents, self.document, self.copied_from = pieces, documents, document, copied_from
        self.lengths = np.concatenate([piece.lengths for piece in pieces])
        self.duplicate = copied_from >= 0
        self.kept = ~self.duplicate & (self.lengths > 0)
        self._number = np.where(self.kept, np.cumsum(self.kept, dtype=np.int32) - 1, -1)
        self._first_sentence = starts_of(np.array([len(piece.lengths) for piece in pieces]))
        self._file_names = pa.array(documents["file"].tolist(), pa.string())
        part = starts_of(np.array([piece.lengths.sum() for piece in pieces]))[:-1] // PART_TOKENS
        self._parts = np.split(np.arange(len(pieces)), np.flatnonzero(np.diff(part)) + 1)

    def count_words(self) -> pa.Table:
        """The frequency of each combination of `COUNTED_BY` in the sentences that are kept."""
        treebanks = _treebanks(self.documents)

        def count(part: int) -> pa.Table:
            stored = ["sentence", *(name for name in COUNTED_BY if name != "source")]
            tables = []
            for piece in self._parts[part]:
                own, tokens = self._sentences_of(piece), self.pieces[piece].table("tokens", stored)
                sentence = tokens["sentence"].to_numpy()
                source = treebanks.take(self.document[own][sentence]).to_arrow()
                tables.append(tokens.append_column("source", source).filter(self.kept[own][sentence]))
            return count_rows(pa.concat_tables(tables).select(COUNTED_BY))

        return add_counts(self._for_each_part(count), COUNTED_BY)

    def write_parts(self, folder: Path, lemmas: Lemmas, file_notes: list[FileNote]) -> dict[str, int]:
        """Write the tables that come in parts, using up the pieces. Returns the number of notes for each reason."""

        def write(part: int) -> Counter[str]:
            pieces = self._parts[part]
            notes = pa.Table.from_pylist([note._asdict() for note in file_notes if part == 0], _NOTES)
            tables = {
                "sentences": pa.concat_tables(map(self._sentences, pieces)),
                "tokens": lemmas.in_tokens(self._kept_rows("tokens", pieces)),
                "links": lemmas.in_links(self._kept_rows("links", pieces)),
                "notes": pa.concat_tables([notes, *map(self._notes, pieces)]),
            }
            for name, table in tables.items():
                (folder / name).mkdir(exist_ok=True)
                pq.write_table(table, folder / name / f"part-{part:05}.parquet", write_statistics=False)
            for piece in pieces:
                self.pieces[piece].remove()
            reasons = tables["notes"]["reason"].value_counts().to_pylist()
            return Counter({reason["values"]: reason["counts"] for reason in reasons})

        return dict(sorted(sum(self._for_each_part(write), Counter[str]()).items()))

    def write_documents(self, folder: Path) -> None:
        documents = self.documents.drop(columns=["file_number", "language"]).assign(
            tokens=np.bincount(self.document, self.lengths * self.kept).astype(np.int64),
            duplicate_tokens=np.bincount(self.document, self.lengths * self.duplicate).astype(np.int64),
        )
        documents.rename_axis("document").reset_index().to_parquet(folder / "documents.parquet", index=False)

    def counts(self) -> dict[str, Any]:
        kept_documents = self.document[self.kept]
        return {
            "files": int(self.documents["file_number"].nunique()),
            "sentences": len(self.lengths),
            "tokens": int(self.lengths.sum()),
            "duplicate_sentences": int(self.duplicate.sum()),
            "duplicate_tokens": int(self.lengths[self.duplicate].sum()),
            "kept_sentences": len(kept_documents),
            "kept_tokens": int(self.lengths[self.kept].sum()),
            "automatic_sentences": int(self.documents["automatic"].to_numpy()[kept_documents].sum()),
            "sentences_without_trees": int((~self.documents["has_trees"].to_numpy())[kept_documents].sum()),
        }

    def _for_each_part(self, job: Callable[[int], Result]) -> Iterator[Result]:
        """On several threads, which stay only a few parts ahead so that results do not pile up."""
        workers = min(available_cores(), _MOST_THREADS)
        running: deque[Future[Result]] = deque()
        with ThreadPoolExecutor(workers) as threads:
            for part in range(len(self._parts)):
                running.append(threads.submit(job, part))
                if len(running) > 2 * workers:
                    yield running.popleft().result()
            yield from (each.result() for each in running)

    def _sentences_of(self, piece: int) -> slice:
        return slice(self._first_sentence[piece], self._first_sentence[piece + 1])

    def _sentences(self, piece: int) -> pa.Table:
        own, stored = self._sentences_of(piece), self.pieces[piece].table("sentences")
        columns = {"sentence": self._number[own], "document": self.document[own], "tokens": self.lengths[own]}
        return pa.table({**columns, "id": stored["id"], "passage": stored["passage"]}).filter(self.kept[own])

    def _kept_rows(self, name: str, pieces: np.ndarray) -> pa.Table:
        """The rows of kept sentences, under their numbers in the corpus."""
        tables = []
        for piece in pieces:
            table = self.pieces[piece].table(name)
            sentence = self._number[self._sentences_of(piece)][table["sentence"].to_numpy()]
            table = table.set_column(0, "sentence", pa.array(sentence))
            tables.append(table if (sentence >= 0).all() else table.filter(sentence >= 0))
        return pa.concat_tables(tables).combine_chunks()

    def _notes(self, piece: int) -> pa.Table:
        own, stored = self._sentences_of(piece), self.pieces[piece].table("notes")
        copies = np.flatnonzero(self.duplicate[own])
        empty = np.flatnonzero(~self.duplicate[own] & ~self.kept[own])
        notes = pa.concat_tables(
            [
                stored.filter(self.kept[own][stored["sentence"].to_numpy()]),
                _sentence_notes("duplicate", copies, self._file_names.take(self.copied_from[own][copies])),
                _sentence_notes("empty sentence", empty, pa.nulls(len(empty), pa.string())),
            ]
        ).sort_by("sentence")
        sentence = notes["sentence"].to_numpy()
        notes = notes.append_column("file", self._file_names.take(self.document[own][sentence]))
        ids = self.pieces[piece].table("sentences")["id"].take(sentence)
        return notes.append_column("sentence_id", ids).select(_NOTES.names)


def _treebanks(documents: pd.DataFrame) -> Coded:
    """Each document's source or, if one folder holds them all, its subfolder, which is most likely a treebank."""
    labels = documents["source"]
    if labels.nunique() == 1:
        labels = documents["file"].str.extract(r"^([^/]*/[^/]*)/", expand=False).fillna(labels)
    return Coded.merging(np.arange(len(labels)), labels.tolist())


def _sentence_notes(reason: str, sentences: np.ndarray, values: pa.Array) -> pa.Table:
    count = len(sentences)
    columns = {"reason": pa.repeat(reason, count), "token": pa.nulls(count, pa.string()), "value": values}
    return pa.table({"sentence": sentences.astype(np.int32), **columns})
