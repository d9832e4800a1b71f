"""Writing outputs so that a crash never costs the earlier ones, and knowing damaged ones on opening."""

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from lemmaspace.treebanks.support.errors import LemmaspaceError

MANIFEST = "lemmaspace.json"
FORMAT = 2
SKIPPED = "skipped"
"""In the manifest of an output that a run could not make, the reason."""

PathLike = str | os.PathLike[str]

_BIG_FILE = 4 << 20
_SEAL_TICK_NS = 2 * 10**9
"""The coarsest clock of any common file system."""
_SECONDS_TO_WAIT_FOR_A_WRITER = 2
_STORED_SUFFIXES = {".parquet", ".npy", ".npz"}


def checksum(path: Path) -> str:
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return f"{crc:08x}"


def write_json(path: Path, content: Any) -> None:
    text = json.dumps(content, ensure_ascii=False, indent=1, allow_nan=False)
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


@contextmanager
def replacing_file(path: PathLike) -> Iterator[Path]:
    """Yield a temporary path that takes the place of `path` if the block ends well."""
    target = Path(path)
    if target.is_dir():
        raise LemmaspaceError(f"{path} is a folder; name a file to write.")
    if is_stream(target):
        with tempfile.TemporaryDirectory() as scratch:
            draft = Path(scratch, target.name)
            yield draft
            descriptor = _open_descriptor(target)
            stream = target.open("ab") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")
            with stream, draft.open("rb") as content:
                shutil.copyfileobj(content, stream)
        return
    target = target.resolve()
    with _scratch_beside(target) as scratch:
        draft = scratch / target.name
        yield draft
        _flush(draft)
        draft.replace(target)


def is_stream(path: Path) -> bool:
    """A pipe, a device, or a file that the shell has opened for us: written to, and never replaced."""
    return path.exists() and not path.is_dir() and (not path.is_file() or _open_descriptor(path) is not None)


@contextmanager
def replacing_folder(path: PathLike, kind: str, info: dict[str, Any]) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `path` if the block ends well.

    `info` goes into the manifest as it stands at the end of the block.
    """
    target = Path(path).resolve()
    check_replaceable(path, kind)
    with _scratch_beside(target) as draft:
        yield draft
        files = {}
        for file in _files_under(draft):
            # Flushing thousands of small files is slow, and with nothing earlier to lose their checksums are enough.
            if target.exists() or (draft / file).stat().st_size >= _BIG_FILE:
                _flush(draft / file)
            files[file] = checksum(draft / file)
        _write_manifest(draft / MANIFEST, {"kind": kind, "format": FORMAT, **info, "files": files})
        _flush(draft / MANIFEST)
        _seal(draft, files)
        shutil.rmtree(_set_aside(target), ignore_errors=True)
        doubtful = _copy_users_files(target, draft)
        if target.exists():
            target.rename(_set_aside(target))
        draft.rename(target)
        if doubtful:
            names = (target.with_name(f"{target.name}.damaged-{number}") for number in count(1))
            _set_aside(target).rename(next(name for name in names if not name.exists()))
        shutil.rmtree(_set_aside(target), ignore_errors=True)


def add_to_manifest(folder: Path, **entries: Any) -> None:
    """Record more about a folder that has just been written. Its fingerprint stays the same."""
    manifest, sealed = _whole_manifest(folder), (folder / MANIFEST).stat()
    with replacing_file(folder / MANIFEST) as draft:
        _write_manifest(draft, manifest | entries)
        if sealed.st_mtime_ns % _SEAL_TICK_NS == 0:
            os.utime(draft, ns=(sealed.st_atime_ns, sealed.st_mtime_ns))


def check_replaceable(path: PathLike, kind: str) -> None:
    """Refuse an output path unless it is free, an empty folder, or an earlier output of this kind."""
    target = Path(path).resolve()
    _undo_interrupted_swap(target)
    if not target.exists():
        return
    if not target.is_dir():
        raise LemmaspaceError(f"{path} is a file, but a {kind} is stored as a folder. Choose another name.")
    if Path.cwd().is_relative_to(target):
        raise LemmaspaceError(f"{path} is the current folder or above it. Name a folder inside it.")
    ours = (target / MANIFEST).is_file() and _manifest_or_empty(target).get("kind", kind) == kind
    if not ours and any(target.iterdir()):
        raise LemmaspaceError(
            f"{path} holds files that are not a lemmaspace {kind}, so it is left alone. Name a new folder."
        )


def open_folder(path: PathLike, kind: str, check: bool = True) -> dict[str, Any]:
    """The manifest of a stored folder, once every file in it is known to be whole (unless `check` is off)."""
    folder = Path(path)
    if not is_stored(folder):
        reason = f"it has no {MANIFEST}" if folder.exists() else "it does not exist"
        raise LemmaspaceError(f"{path} is not a lemmaspace {kind}: {reason}.")
    version = _manifest_or_empty(folder).get("format")
    if isinstance(version, int) and version > FORMAT:
        raise LemmaspaceError(
            f"{path} has the newer format {version}; this lemmaspace reads format {FORMAT}. Upgrade lemmaspace."
        )
    manifest = _whole_manifest(folder)
    if not manifest:
        raise LemmaspaceError(f"{path} is damaged: {MANIFEST} is cut short or changed. Build the {kind} again.")
    if manifest.get("kind") != kind:
        raise LemmaspaceError(f"{path} is a lemmaspace {manifest.get('kind')}, not a {kind}.")
    if check and SKIPPED in manifest:
        raise LemmaspaceError(f"{path} holds no {kind}, since the run skipped it. {manifest[SKIPPED]}")
    if check:
        check_files(folder, manifest, manifest["files"])
    return manifest


def check_files(folder: Path, manifest: dict[str, Any], names: Iterable[str]) -> None:
    """Refuse a stored folder unless these files of it are whole."""
    for name in names:
        file = folder / name
        if not (file.is_file() and (_is_sealed(file, folder) or checksum(file) == manifest["files"][name])):
            raise LemmaspaceError(
                f"{folder} is damaged: {name} is missing or changed. Build the {manifest['kind']} again."
            )


def is_stored(path: Path) -> bool:
    """Whether there is a stored folder of any kind, whole or not."""
    _undo_interrupted_swap(path.resolve())
    return (path / MANIFEST).is_file()


def kind_of(path: Path) -> str:
    """What a stored folder says that it holds; "" for anything else."""
    return str(_manifest_or_empty(path).get("kind", ""))


def fingerprint(manifest: dict[str, Any]) -> str:
    """A short name for the content of a stored folder."""
    return _checksum_of_json(manifest["files"])


def _checksum_of_json(content: Any) -> str:
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"


def _seal(folder: Path, names: Iterable[str]) -> None:
    """Give big files and then the manifest one round time of modification, which any later write or copy loses."""
    big = [folder / name for name in names if (folder / name).stat().st_size >= _BIG_FILE]
    moment = (folder / MANIFEST).stat().st_mtime_ns // _SEAL_TICK_NS * _SEAL_TICK_NS - _SEAL_TICK_NS
    if big:
        for file in [*big, folder / MANIFEST]:
            with suppress(OSError):
                os.utime(file, ns=(moment, moment))


def _is_sealed(file: Path, folder: Path) -> bool:
    """Whether a file is untouched since `_seal`, so that a question need not read it all for its checksum."""
    own, manifest = file.stat(), (folder / MANIFEST).stat()
    has_the_seal = own.st_mtime_ns == manifest.st_mtime_ns and own.st_mtime_ns % _SEAL_TICK_NS == 0
    return has_the_seal and own.st_size >= _BIG_FILE and own.st_ctime_ns <= manifest.st_ctime_ns


def _open_descriptor(path: Path) -> int | None:
    """The number under which this process already has `path` open for output, as with /dev/stdout or /dev/fd/3."""
    numbered = path.name.isdigit() and path.parent.name == "fd"
    for descriptor in [int(path.name)] if numbered else [1, 2]:
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _scratch_beside(target: Path) -> Iterator[Path]:
    """An empty folder for the one process that may write `target`. The lock ends with that process."""
    from filelock import FileLock, Timeout

    scratch = target.with_name(f".{target.name}.partial-output")
    scratch.mkdir(parents=True, exist_ok=True)
    lock = FileLock(scratch / "lock")
    try:
        lock.acquire(_SECONDS_TO_WAIT_FOR_A_WRITER)
    except Timeout:
        raise LemmaspaceError(f"Another lemmaspace is writing {target}. Wait for it, or name another output.") from None
    try:
        shutil.rmtree(scratch / "draft", ignore_errors=True)  # What a crash left.
        (scratch / "draft").mkdir(parents=True)
        yield scratch / "draft"
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        lock.release()


def _set_aside(target: Path) -> Path:
    return target.parent / f".{target.name}.replaced"


def _undo_interrupted_swap(target: Path) -> None:
    if not target.exists() and _set_aside(target).is_dir():
        _set_aside(target).rename(target)


def _manifest_or_empty(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _whole_manifest(folder: Path) -> dict[str, Any]:
    """Empty if it is damaged."""
    manifest = _manifest_or_empty(folder)
    return manifest if manifest.pop("checksum", None) == _checksum_of_json(manifest) else {}


def _write_manifest(path: Path, manifest: dict[str, Any]) -> None:
    write_json(path, {**manifest, "checksum": _checksum_of_json(manifest)})


def _files_under(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_file() or path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def _copy_users_files(old: Path, new: Path) -> list[str]:
    """Carry over what a user has put into `old`, and return the files that could be either theirs or ours.

    Only a damaged manifest leaves that in doubt. Such files must neither join the new output nor be lost.
    """
    manifest = _whole_manifest(old)
    others = [name for name in _files_under(old) if name not in manifest.get("files", ()) and not (new / name).exists()]
    our_suffixes = _STORED_SUFFIXES | {Path(name).suffix for name in _files_under(new)}
    doubtful = [] if manifest else [name for name in others if Path(name).suffix in our_suffixes]
    for name in set(others).difference(doubtful):
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(old / name, new / name, follow_symlinks=False)
    return doubtful


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
