"""Writing outputs so that a crash never costs the earlier ones, and knowing damaged ones on opening."""

import glob
import json
import os
import shutil
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lemmaspace.treebanks.support.errors import LemmaspaceError

MANIFEST = "lemmaspace.json"
FORMAT = 1

PathLike = str | os.PathLike[str]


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
    if target.exists() and not target.is_file():  # A pipe or a device must never be renamed over.
        yield target
        return
    target = target.resolve()
    with _scratch_beside(target) as scratch:
        draft = scratch / target.name
        yield draft
        _flush(draft)
        draft.replace(target)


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
            _flush(draft / file)
            files[file] = checksum(draft / file)
        manifest = {"kind": kind, "format": FORMAT, **info, "files": files}
        write_json(draft / MANIFEST, {**manifest, "checksum": _checksum_of_json(manifest)})
        _flush(draft / MANIFEST)
        shutil.rmtree(_set_aside(target), ignore_errors=True)
        if target.exists():
            _copy_users_files(target, draft)
            target.rename(_set_aside(target))
        draft.rename(target)
        shutil.rmtree(_set_aside(target), ignore_errors=True)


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
    _undo_interrupted_swap(folder.resolve())
    if not (folder / MANIFEST).is_file():
        reason = f"it has no {MANIFEST}" if folder.exists() else "it does not exist"
        raise LemmaspaceError(f"{path} is not a lemmaspace {kind}: {reason}.")
    manifest = _manifest_or_empty(folder)
    if isinstance(manifest.get("format"), int) and manifest["format"] > FORMAT:
        raise LemmaspaceError(
            f"{path} has the newer format {manifest['format']}; this lemmaspace reads format {FORMAT}. "
            "Upgrade lemmaspace."
        )
    if manifest.pop("checksum", None) != _checksum_of_json(manifest):
        raise LemmaspaceError(f"{path} is damaged: {MANIFEST} is cut short or changed. Build the {kind} again.")
    if manifest.get("kind") != kind:
        raise LemmaspaceError(f"{path} is a lemmaspace {manifest.get('kind')}, not a {kind}.")
    for name, expected in manifest["files"].items() if check else ():
        if not (folder / name).is_file() or checksum(folder / name) != expected:
            raise LemmaspaceError(f"{path} is damaged: {name} is missing or changed. Build the {kind} again.")
    return manifest


def fingerprint(manifest: dict[str, Any]) -> str:
    """A short name for the content of a stored folder."""
    return _checksum_of_json(manifest["files"])


def _checksum_of_json(content: Any) -> str:
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"


@contextmanager
def _scratch_beside(target: Path) -> Iterator[Path]:
    prefix = f".{target.name}.partial-"
    for left_by_a_crash in target.parent.glob(glob.escape(prefix) + "?" * 8):
        shutil.rmtree(left_by_a_crash, ignore_errors=True)
    scratch = target.with_name(prefix + uuid.uuid4().hex[:8])
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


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


def _files_under(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_file() or path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def _copy_users_files(old: Path, new: Path) -> None:
    ours = _manifest_or_empty(old).get("files", {})
    for name in _files_under(old):
        if name not in ours and not (new / name).exists():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(old / name, new / name, follow_symlinks=False)


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
