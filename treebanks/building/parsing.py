"""Treebank files to a stored corpus: which files, which language, which copies."""

import os
import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lemmaspace.treebanks.building.assemble import Assembly
from lemmaspace.treebanks.building.catalogue import GLAUX_METADATA, Catalogue, is_glaux_metadata
from lemmaspace.treebanks.building.duplicates import find_duplicates
from lemmaspace.treebanks.building.joining import Join, find_joins
from lemmaspace.treebanks.building.lemmas import JOINED, Lemmas, respecting
from lemmaspace.treebanks.building.metadata import COLUMN_UNUSED, ROW_UNUSED, MetadataTable
from lemmaspace.treebanks.building.pieces import FileNote, InputFile, Piece
from lemmaspace.treebanks.building.reading import find_files, read_all
from lemmaspace.treebanks.building.users_lists import (
    CORRECTION_UNUSED,
    STOP_WORD_UNUSED,
    stop_lemmas,
    unused_corrections,
)
from lemmaspace.treebanks.corpus.documents import Document
from lemmaspace.treebanks.corpus.files import CorpusFiles
from lemmaspace.treebanks.corpus.index import write_index
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.languages.glossary import Glossary
from lemmaspace.treebanks.languages.normalise import DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE, language_code
from lemmaspace.treebanks.languages.wordlists import Corrections, correction_table
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress
from lemmaspace.treebanks.support.storage import PathLike, replacing_folder

Paths = PathLike | Sequence[PathLike]
PathsByLanguage = Paths | Callable[[str], Paths] | None
"""A function is given the corpus's language, once that is known."""

_NOT_FAULTS = (
    *("duplicate", "lemma respelled", "lemma corrected", JOINED),
    *(STOP_WORD_UNUSED, CORRECTION_UNUSED, ROW_UNUSED, COLUMN_UNUSED),
)


def parse(
    paths: Paths,
    output: PathLike,
    *,
    language: str | None = None,
    keep_duplicates: bool = False,
    keep_spellings: bool = False,
    keep_homographs: bool = False,
    strict: bool = False,
    stopwords: PathLike | None = None,
    corrections: PathLike | None = None,
    metadata: PathsByLanguage = None,
    dictionary: PathsByLanguage = None,
    progress: Progress = no_progress,
) -> Corpus:
    """Read files and folders of AGDT, PROIEL or CoNLL-U, and store them as a corpus at `output`.

    Of two copies of a text the better annotated and fuller one is kept, spellings of one lemma are joined, and
    homograph numbers are dropped; each `keep_` option turns one of these off. With `strict`, whatever would be
    skipped or mended is an error. `metadata` names GLAUx's `metadata.txt` or tables with a row for each file, of
    which the later wins. `dictionary` names `shortdefs` or tables of lemma and gloss.
    """
    if language is not None and language_code(language) == UNKNOWN_LANGUAGE:
        raise LemmaspaceError(f"{language!r} is no language code. Use two or three letters, such as grc, la or nld.")
    language = language and language_code(language)
    correction_list = Corrections.read(corrections)
    tables = [
        path for each in (stopwords, corrections, metadata, dictionary) if not callable(each) for path in _listed(each)
    ]
    files = find_files(_listed(paths), tables)
    info: dict[str, Any] = {}
    with replacing_folder(output, "corpus", info) as folder:
        scratch = folder / "pieces"
        scratch.mkdir()
        batches = list(read_all(files, scratch, language, correction_list, progress))
        pieces = [piece for batch in batches for piece in batch.pieces]
        language = _choose_language(pieces, language, paths)
        notes = [*(note for batch in batches for note in batch.notes), *_other_languages(pieces, files, language)]
        pieces = [piece for piece in pieces if piece.language == language]

        documents, document = _describe_documents(pieces, files, _for_language(metadata, language), notes)
        copied_from = (
            np.full(len(document), -1) if keep_duplicates else find_duplicates(pieces, documents, document, scratch)
        )
        assembly = Assembly(pieces, documents, document, copied_from)

        dictionaries = _for_language(dictionary, language)
        glossary = Glossary.read(dictionaries, language) if dictionaries else None
        counts = assembly.count_words()
        notes += unused_corrections(correction_list, counts, language)
        joins = [] if keep_spellings else _joins(counts, language, correction_list, glossary)
        lemmas = Lemmas(counts, language, correction_table(correction_list, language), joins, keep_homographs)
        stop, unused_stopwords = stop_lemmas(stopwords, lemmas, language)

        lemmas.write(folder, stop, glossary)
        reasons = assembly.write_parts(folder, lemmas, [*notes, *unused_stopwords, *lemmas.notes()])
        assembly.write_documents(folder)
        shutil.rmtree(scratch)
        if strict:
            _refuse_faults(pd.read_parquet(folder / "notes", filters=[("reason", "not in", _NOT_FAULTS)]))
        info.update(language=language, counts={**assembly.counts(), "lemmas": len(lemmas.table), "notes": reasons})
        del batches, pieces, document, copied_from, assembly, counts, lemmas  # Gigabytes, at 300 million words.
        write_index(Corpus(CorpusFiles.draft(folder, language)).whole())
    return Corpus.load(output)


def _listed(paths: Paths | None) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths or ()))


def _for_language(paths: PathsByLanguage, language: str) -> list[Path]:
    return _listed(paths(language) if callable(paths) else paths)


def _choose_language(pieces: list[Piece], asked: str | None, paths: Paths) -> str:
    found = Counter(piece.language for piece in pieces)
    listed = ", ".join(sorted(found))
    if not found:
        raise LemmaspaceError(f"There is no AGDT, PROIEL or CoNLL-U file in {', '.join(map(str, _listed(paths)))}.")
    if asked and asked not in found:
        raise LemmaspaceError(f"No file is in the language {asked}; they are in: {listed}.")
    if not asked and len(found) > 1 and DEFAULT_LANGUAGE not in found:
        raise LemmaspaceError(f"The files are in several languages ({listed}). Choose one with --language.")
    return asked or (DEFAULT_LANGUAGE if DEFAULT_LANGUAGE in found else listed)


def _other_languages(pieces: list[Piece], files: list[InputFile], language: str) -> list[FileNote]:
    found = sorted({(number, piece.language) for piece in pieces for number, _ in piece.documents})
    return [FileNote(files[number].name, "other language", code) for number, code in found if code != language]


def _describe_documents(
    pieces: list[Piece], files: list[InputFile], metadata: list[Path], notes: list[FileNote]
) -> tuple[pd.DataFrame, np.ndarray]:
    """The table of documents and each sentence's row in it. A document may span pieces."""
    rows: dict[tuple[int, str, str], int] = {}
    found: dict[int, tuple[InputFile, Document]] = {}
    document = []
    for piece in pieces:
        own = [rows.setdefault((file, each.work, each.name), len(rows)) for file, each in piece.documents]
        document.append(np.array(own, np.int32)[piece.document])
        for row, (file, each) in zip(own, piece.documents, strict=True):
            first = found[row][1] if row in found else each
            found[row] = files[file], first._replace(has_trees=first.has_trees or each.has_trees)

    folders = sorted({folder for file in files for folder in (file.path.parent, file.path.parent.parent)})
    glaux_itself = [folder / GLAUX_METADATA for folder in folders if is_glaux_metadata(folder / GLAUX_METADATA)]
    catalogue = Catalogue([*glaux_itself, *filter(is_glaux_metadata, metadata)], glaux_names=bool(glaux_itself))
    documents = pd.DataFrame(
        {"file_number": file.number, "file": file.name, "source": file.source, **catalogue.describe(each, file.path)}
        for file, each in found.values()
    ).astype({"date_from": "Int32", "date_to": "Int32"})
    for path in metadata:
        if not is_glaux_metadata(path):
            documents, unused = MetadataTable(path).apply(documents)
            notes += unused
    return documents, np.concatenate(document)


def _joins(counts: pa.Table, language: str, corrections: Corrections, glossary: Glossary | None) -> list[Join]:
    corrected = correction_table(corrections, language)
    users_choices = set(corrected.values()) if corrections.origin else set()
    return respecting(corrected, users_choices, find_joins(counts, language, glossary.headwords if glossary else ()))


def _refuse_faults(faults: pd.DataFrame) -> None:
    if len(faults):
        first = faults.iloc[0].fillna("")
        sentence = f", sentence {first['sentence_id']}" if first["sentence_id"] else ""
        value = f" ({first['value']})" if first["value"] else ""
        raise LemmaspaceError(
            f"{first['file']}{sentence}: {first['reason']}{value}. --strict refuses this; there are "
            f"{len(faults):,} such faults in all. Without it they are mended or skipped, and listed."
        )
