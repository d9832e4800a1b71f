"""The first pass of parsing: a batch of files to annotated pieces on disk, in this or a worker process."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import feather

from lemmaspace.treebanks.building.annotate import annotate
from lemmaspace.treebanks.building.shingles import Wording, hash_words
from lemmaspace.treebanks.corpus.documents import Document
from lemmaspace.treebanks.languages.normalise import (
    DEFAULT_LANGUAGE,
    UNKNOWN_LANGUAGE,
    language_by_script,
    language_code,
)
from lemmaspace.treebanks.languages.wordlists import Corrections, correction_table
from lemmaspace.treebanks.readers import read_treebank
from lemmaspace.treebanks.readers.records import CHUNK_TOKENS, NotATreebank, Sentence
from lemmaspace.treebanks.support.columns import Coded

_TABLES = ("tokens", "links", "notes", "sentences", "words")


class InputFile(NamedTuple):
    number: int
    path: Path
    source: str
    name: str
    """What the corpus calls the file: its path from the folder that was named."""
    named: bool
    """Named by the user, not found in a folder."""


class FileNote(NamedTuple):
    file: str
    reason: str
    value: str = ""


@dataclass(frozen=True)
class Piece:
    """Consecutive sentences in one language, stored under `stem`."""

    stem: Path
    language: str
    documents: list[tuple[int, Document]]
    """With the number of each one's file."""
    document: np.ndarray
    lengths: np.ndarray
    wording: Wording
    layers: np.ndarray
    """For each sentence, how many of a lemma, a tag and a head its average word has."""

    def table(self, name: str, columns: list[str] | None = None) -> pa.Table:
        return feather.read_table(f"{self.stem}.{name}", columns, memory_map=False, use_threads=False)

    def remove(self) -> None:
        for name in _TABLES:
            Path(f"{self.stem}.{name}").unlink()


@dataclass
class Batch:
    pieces: list[Piece] = field(default_factory=list)
    notes: list[FileNote] = field(default_factory=list)


class _Run(NamedTuple):
    """Consecutive sentences of one file in one language."""

    file: InputFile
    scheme: str
    language: str
    sentences: list[Sentence]
    tokens: pa.Table


def read_batch(files: list[InputFile], scratch: Path, language: str | None, corrections: Corrections) -> Batch:
    batch = Batch()
    waiting: list[_Run] = []
    tokens = 0

    def store() -> None:
        stem = scratch / f"{files[0].number}-{len(batch.pieces)}"
        batch.pieces.append(_store_piece(waiting, stem, corrections))
        waiting.clear()

    for file in files:
        for run in _runs(file, language, batch.notes):
            alike = not waiting or (run.scheme, run.language) == (waiting[0].scheme, waiting[0].language)
            if not alike or tokens >= CHUNK_TOKENS:
                store()
                tokens = 0
            waiting.append(run)
            tokens += len(run.tokens)
    if waiting:
        store()
    return batch


def _runs(file: InputFile, asked_language: str | None, notes: list[FileNote]) -> Iterator[_Run]:
    repaired = False
    undeclared = None
    try:
        for chunk in read_treebank(file.path):
            repaired |= chunk.repaired
            start = 0
            for language, group in groupby(chunk.sentences, lambda each: language_code(each.document.language)):
                sentences = list(group)
                tokens = chunk.tokens.slice(start, sum(sentence.length for sentence in sentences))
                start += len(tokens)
                if language == UNKNOWN_LANGUAGE:
                    language = undeclared = undeclared or _undeclared_language(tokens, asked_language)
                yield _Run(file, chunk.scheme, language, sentences, tokens)
    except NotATreebank:
        if file.named:
            raise
        notes.append(FileNote(file.name, "not a treebank"))
    if repaired:
        notes.append(FileNote(file.name, "XML attributes escaped"))


def _undeclared_language(tokens: pa.Table, asked: str | None) -> str:
    by_script = language_by_script(tokens["form"][:2000].drop_null().to_pylist())
    return by_script if asked in (None, DEFAULT_LANGUAGE) else str(asked)


def _store_piece(runs: list[_Run], stem: Path, corrections: Corrections) -> Piece:
    scheme, language = runs[0].scheme, runs[0].language
    sentences = [sentence for run in runs for sentence in run.sentences]
    numbers: dict[tuple[InputFile, Document], int] = {}
    document = [numbers.setdefault((run.file, each.document), len(numbers)) for run in runs for each in run.sentences]
    lengths = np.array([sentence.length for sentence in sentences], np.int32)
    treeless = np.array([not each.document.has_trees for each in sentences], bool)
    raw = pa.concat_tables([run.tokens for run in runs]).combine_chunks()
    annotated = annotate(raw, lengths, treeless, scheme, language, correction_table(corrections, language))

    words = annotated.tokens.select(["sentence", "form", "lemma", "pos", "head", "relation"])
    words = words.filter(pc.equal(annotated.tokens["kind"], "word"))
    sentence = words["sentence"].to_numpy()
    hashes, wording = hash_words(Coded.from_arrow(words["form"]), sentence, len(sentences), language)
    tables = {
        **annotated._asdict(),
        "sentences": pa.table({"id": [each.id for each in sentences], "passage": [each.passage for each in sentences]}),
        "words": pa.table({"hash": hashes}),
    }
    for name in _TABLES:
        feather.write_feather(tables[name], f"{stem}.{name}", "uncompressed", chunksize=len(raw) + 1)
    documents = [(file.number, each._replace(language=language)) for file, each in numbers]
    layers = _layers(words, len(sentences))
    return Piece(stem, language, documents, np.array(document, np.int32), lengths, wording, layers)


def _layers(words: pa.Table, sentences: int) -> np.ndarray:
    lemma, tag, relation = (words[name].is_valid().to_numpy() for name in ("lemma", "pos", "relation"))
    layers = np.sum([lemma, tag, relation & (words["head"].to_numpy() >= 0)], axis=0)
    sentence = words["sentence"].to_numpy()
    count = np.maximum(np.bincount(sentence, minlength=sentences), 1)
    return (np.bincount(sentence, layers, sentences) / count).astype(np.float32)
