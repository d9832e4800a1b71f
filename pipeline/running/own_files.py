"""Telling the files that a command wrote from a user's own, which may look just the same.

A hidden ledger in the file's folder has a line for each file written there: the command, the size and the checksum.
So an output may be renamed, but one that its user has edited counts as theirs.
"""

from pathlib import Path

from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import checksum, is_stream

LEDGER = ".lemmaspace-outputs"


def check_replaceable(path: Path, command: str) -> None:
    if _holds_data(path) and not _is_recorded(path, _entry(path, command)):
        raise LemmaspaceError(
            f"{path} exists, and is not a file as `lemmaspace {command}` wrote it, so it is left alone. "
            "Name another file, or add --force to replace it."
        )


def record(path: Path, command: str) -> None:
    if _holds_data(path) and not _is_recorded(path, entry := _entry(path, command)):
        with _ledger(path).open("ab") as ledger:
            ledger.write(entry + b"\n")


def _holds_data(path: Path) -> bool:
    return path.is_file() and not is_stream(path) and path.stat().st_size > 0


def _ledger(path: Path) -> Path:
    return path.resolve().with_name(LEDGER)


def _entry(path: Path, command: str) -> bytes:
    return f"{command} {path.stat().st_size} {checksum(path)}".encode()


def _is_recorded(path: Path, entry: bytes) -> bool:
    return _ledger(path).is_file() and entry in _ledger(path).read_bytes().splitlines()
