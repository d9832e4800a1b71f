"""Treebank files to a stored corpus: which files, which language, which copies."""

import os
import shutil
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import loky
import numpy as np
import pandas as pd

from lemmaspace.treebanks.building.assemble import write_corpus
from lemmaspace.treebanks.building.duplicates import find_duplicates
from lemmaspace.treebanks.building.pieces import Batch, FileNote, InputFile, Piece, read_batch
from lemmaspace.treebanks.corpus.documents import GLAUX_METADATA, Document
from lemmaspace.treebanks.corpus.files import CorpusFiles
from lemmaspace.treebanks.corpus.index import write_index
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.languages.normalise import GREEK, UNKNOWN_LANGUAGE, language_code, normalise_lemma
from lemmaspace.treebanks.languages.wordlists import Corrections, read_stopwords
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, available_cores, no_progress
from lemmaspace.treebanks.support.storage import MANIFEST, PathLike, replacing_folder

_BATCH_BYTES = 8 << 20
_MAX_READERS = 8
_NOT_FAULTS = ("duplicate", "lemma respelled", "lemma corrected")


def parse(
    paths: PathLike | Sequence[PathLike],
    output: PathLike,
    *,
    language: str | None = None,
    keep_duplicates: bool = False,
    strict: bool = False,
    stopwords: PathLike | None = None,
    corrections: PathLike | None = None,
    metadata: PathLike | Sequence[PathLike] | None = None,
    dictionary: PathLike | Sequence[PathLike] | None = None,
    progress: Progress = no_progress,
) -> Corpus:
    """Read files and folders of AGDT, PROIEL or CoNLL-U, and store them as a corpus at `output`.

    Of two copies of a text, the one in the earlier path is kept. With `strict`, whatever would be
    skipped or mended is an error.
    """
    if language is not None and language_code(language) == UNKNOWN_LANGUAGE:
        raise LemmaspaceError(f"{language!r} is no language code. Use two or three letters, such as grc, la or nld.")
    language = language and language_code(language)
    stop_list, correction_list = read_stopwords(stopwords), Corrections.read(corrections)
    files = _find_files([paths] if isinstance(paths, str | os.PathLike) else paths)
    info: dict[str, Any] = {}
    with replacing_folder(output, "corpus", info) as folder:
        scratch = folder / "pieces"
        scratch.mkdir()
        batches = list(_read_all(files, scratch, language, correction_list, progress))
        notes = [note for batch in batches for note in batch.notes]
        pieces = [piece for batch in batches for piece in batch.pieces]
        language = _choose_language(pieces, language, paths)
        foreign = {(number, piece.language) for piece in pieces for number, _ in piece.documents}
        notes += [FileNote(files[n].name, "other language", code) for n, code in sorted(foreign) if code != language]
        pieces = [piece for piece in pieces if piece.language == language]

        documents, document = _number_documents(pieces, files)
        copied_from = np.full(len(document), -1) if keep_duplicates else _copies(pieces, documents, document)
        stop_lemmas = {normalise_lemma(word, language) for word in stop_list}
        counts = write_corpus(folder, pieces, documents, document, copied_from, stop_lemmas, notes)
        info.update(language=language, counts=counts)
        shutil.rmtree(scratch)
        write_index(Corpus(CorpusFiles.draft(folder, language)).whole())
        if strict:
            _refuse_faults(pd.read_parquet(folder / "notes"))
    return Corpus.load(output)


def _find_files(paths: Sequence[PathLike]) -> list[InputFile]:
    files: list[InputFile] = []
    taken = set()
    for given in map(Path, paths):
        if not given.exists():
            raise LemmaspaceError(f"{given} does not exist.")
        named = not given.is_dir()
        top = Path(os.path.abspath(given.parent if named else given))  # noqa: PTH100 - a link keeps its own name.
        for path in [given] if named else visible_files(given):
            if path.resolve() not in taken:
                taken.add(path.resolve())
                name = path.name if named else f"{top.name}/{path.relative_to(given).as_posix()}"
                files.append(InputFile(len(files), path, _printable(top.name), _printable(name), named))
    return files


def visible_files(folder: Path) -> Iterator[Path]:
    visited = set()
    for here, folders, names in os.walk(folder, followlinks=True):
        looped = Path(here).resolve() in visited
        visited.add(Path(here).resolve())
        folders[:] = [] if looped else sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith(".") and name not in (MANIFEST, GLAUX_METADATA):
                yield Path(here, name)


def _printable(name: str) -> str:
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


def _read_all(
    files: list[InputFile], scratch: Path, language: str | None, corrections: Corrections, progress: Progress
) -> Iterator[Batch]:
    """Read batches on every core: one here, and the others in processes that start only when needed."""
    batches: list[list[InputFile]] = []
    size = _BATCH_BYTES
    for file in files:
        if size >= _BATCH_BYTES:
            batches.append([])
            size = 0
        batches[-1].append(file)
        size += file.path.stat().st_size
    readers = min(available_cores(), _MAX_READERS)
    this_process = threading.Lock()

    def read(batch: list[InputFile]) -> Batch:
        if not this_process.acquire(blocking=False):
            return processes.submit(read_batch, batch, scratch, language, corrections).result()
        try:
            return read_batch(batch, scratch, language, corrections)
        finally:
            this_process.release()

    # Unlike multiprocessing, loky spawns without importing the caller's script again.
    processes = loky.ProcessPoolExecutor(max(readers - 1, 1), timeout=30)
    threads = ThreadPoolExecutor(readers)
    try:
        for batch, result in zip(batches, threads.map(read, batches), strict=True):
            progress(batch[-1].number + 1, len(files))
            yield result
    finally:
        threads.shutdown(cancel_futures=True)
        processes.shutdown(wait=False)


def _choose_language(pieces: list[Piece], asked: str | None, paths: object) -> str:
    found = Counter(piece.language for piece in pieces)
    listed = ", ".join(sorted(found))
    if not found:
        where = ", ".join(map(str, paths)) if isinstance(paths, list | tuple) else paths
        raise LemmaspaceError(f"There is no AGDT, PROIEL or CoNLL-U file in {where}.")
    if asked and asked not in found:
        raise LemmaspaceError(f"No file is in the language {asked}; they are in: {listed}.")
    if not asked and len(found) > 1 and GREEK not in found:
        raise LemmaspaceError(f"The files are in several languages ({listed}). Choose one with --language.")
    return asked or (GREEK if GREEK in found else listed)


def _number_documents(pieces: list[Piece], files: list[InputFile]) -> tuple[pd.DataFrame, np.ndarray]:
    """The table of documents and each sentence's row in it. A document may span pieces."""
    rows: dict[tuple[int, str, str], tuple[int, Document]] = {}
    document = []
    for piece in pieces:
        own = [rows.setdefault((file, each.work, each.name), (len(rows), each))[0] for file, each in piece.documents]
        document.append(np.array(own, np.int32)[piece.document])
    table = pd.DataFrame(
        {"file_number": file, "file": files[file].name, "source": files[file].source, **each._asdict()}
        for (file, _, _), (_, each) in rows.items()
    )
    with_trees = [
        rows[file, each.work, each.name][0]
        for piece in pieces
        for file, each in piece.documents
        if each.has_trees and not each.automatic
    ]
    table["has_trees"] = table.index.isin(with_trees)
    return table.astype({"date_from": "Int32", "date_to": "Int32"}), np.concatenate(document)


def _copies(pieces: list[Piece], documents: pd.DataFrame, document: np.ndarray) -> np.ndarray:
    def grams() -> Iterator[tuple[np.ndarray, np.ndarray]]:
        first_sentence = 0
        for piece in pieces:
            table = piece.table("grams")
            yield table["hash"].to_numpy(), table["sentence"].to_numpy() + first_sentence
            first_sentence += len(piece.lengths)

    words, key = np.concatenate([piece.words for piece in pieces]), np.concatenate([piece.key for piece in pieces])
    return find_duplicates(documents, document, words, key, grams)


def _refuse_faults(notes: pd.DataFrame) -> None:
    faults = notes[~notes["reason"].isin(_NOT_FAULTS)].fillna("")
    if len(faults):
        first = faults.iloc[0]
        sentence = f", sentence {first['sentence_id']}" if first["sentence_id"] else ""
        value = f" ({first['value']})" if first["value"] else ""
        raise LemmaspaceError(
            f"{first['file']}{sentence}: {first['reason']}{value}. --strict refuses this; there are "
            f"{len(faults):,} such faults in all. Without it they are mended or skipped, and listed."
        )
