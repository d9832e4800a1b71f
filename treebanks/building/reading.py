"""Finding the input files, and reading them on every core."""

import gc
import os
import threading
import time
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import loky

from lemmaspace.treebanks.building.catalogue import GLAUX_METADATA, is_glaux_metadata
from lemmaspace.treebanks.building.pieces import Batch, InputFile, read_batch
from lemmaspace.treebanks.corpus.ordering import natural_key
from lemmaspace.treebanks.languages.wordlists import Corrections
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, available_cores
from lemmaspace.treebanks.support.storage import MANIFEST

_BATCH_BYTES = 8 << 20
_MAX_READERS = 8
_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000
_SECONDS_BETWEEN_LOOKS_AT_PARENT = 0.1


def find_files(paths: Sequence[Path], tables: Collection[Path]) -> list[InputFile]:
    """Each file once. `tables` are the user's word lists and metadata, which may lie among the treebanks."""
    files: list[InputFile] = []
    taken = {path.resolve() for path in tables}
    for given in paths:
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
    """The files that may be texts, with 1.20 before 1.101."""
    visited = set()
    for here, folders, names in os.walk(folder, followlinks=True):
        looped = Path(here).resolve() in visited
        visited.add(Path(here).resolve())
        folders[:] = [] if looped else _visible(folders)
        for path in (Path(here, name) for name in _visible(names)):
            if path.name != MANIFEST and not (path.name == GLAUX_METADATA and is_glaux_metadata(path)):
                yield path


def _visible(names: list[str]) -> list[str]:
    return sorted((name for name in sorted(names) if not name.startswith(".")), key=natural_key)


def _printable(name: str) -> str:
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


def read_all(
    files: list[InputFile], scratch: Path, language: str | None, corrections: Corrections, progress: Progress
) -> Iterator[Batch]:
    """Read batches on every core: one here, and the others in processes that start only when needed."""
    batches = _batches(files)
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
    processes = loky.ProcessPoolExecutor(
        max(readers - 1, 1), timeout=30, initializer=_start_worker, initargs=(os.getpid(),)
    )
    threads = ThreadPoolExecutor(readers)
    try:
        for batch, result in zip(batches, threads.map(read, batches), strict=True):
            progress(batch[-1].number + 1, len(files))
            yield result
    finally:
        threads.shutdown(cancel_futures=True)
        processes.shutdown(wait=False)


def _batches(files: list[InputFile]) -> list[list[InputFile]]:
    batches: list[list[InputFile]] = []
    size = _BATCH_BYTES
    for file in files:
        if size >= _BATCH_BYTES:
            batches.append([])
            size = 0
        batches[-1].append(file)
        size += file.path.stat().st_size
    return batches


def collect_garbage_seldom() -> None:
    """For our own processes. At Python's usual pace, a tenth of parsing goes on looking at live records."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


def _start_worker(parent: int) -> None:
    collect_garbage_seldom()
    _end_with_parent(parent)


def _end_with_parent(parent: int) -> None:
    """A parent that is killed cannot stop its workers, so each watches for that itself."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_SECONDS_BETWEEN_LOOKS_AT_PARENT)
        os._exit(1)

    if os.name == "posix":  # Windows neither tells of a parent's end this way, nor starts workers directly.
        threading.Thread(target=watch, daemon=True).start()
