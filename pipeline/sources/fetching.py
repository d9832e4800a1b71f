"""Getting a source from the network or a mirror into a folder, whole or not at all."""

import gzip
import hashlib
import lzma
import shutil
import sys
import tarfile
import tempfile
import zipfile
import zlib
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from lemmaspace.pipeline.running.workspace import FETCHED
from lemmaspace.pipeline.sources.catalogue import SOURCES, Source
from lemmaspace.pipeline.terminal import progress_bar, say
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import checksum, open_folder, replacing_folder

SAMPLE = Path(__file__).parent.parent / "sample"
ATTEMPTS = 3
MAX_EXPANSION = 200
"""Times an archive's size, once past `_ALWAYS_ALLOWED`. The real ones expand less than 20 times."""
MAX_MEMBERS = 200_000

_ALWAYS_ALLOWED = 64 << 20
_PATIENCE = (10, 60)
"""Seconds to wait for a connection, and then for data."""
_ARCHIVES = (".tar.xz", ".tar.gz", ".tgz", ".tar.bz2", ".tar")
_SHIPPED = {"sample": "treebanks/*", "sample-gold": "*.csv"}


class Unavailable(LemmaspaceError):
    """The network or the mirror does not have a source."""


class _Corrupt(ValueError):
    """pooch tries again after a ValueError."""


def fetch(name: str, folder: Path, mirror: Path | None, attempts: int = ATTEMPTS) -> Path:
    """Put a source into `folder`, unless it is there, whole, and the same as any mirror that is named has it."""
    source = SOURCES[name]
    info: dict[str, Any] = {"source": name, "commit": source.commit}
    if name in _SHIPPED:
        with replacing_folder(folder, "source", info | {"copy": "package"}) as draft:
            for file in SAMPLE.glob(_SHIPPED[name]):
                shutil.copyfile(file, draft / file.name)
    elif mirror is not None:
        copy = _in_mirror(name, source, mirror)
        info |= {"copy": "mirror", "mirrored": checksum(copy)}
        if not _is_current(folder, info):
            with replacing_folder(folder, "source", info) as draft:
                _from_mirror(name, source, copy, draft)
    elif not _is_current(folder, info):
        with replacing_folder(folder, "source", info | {"copy": "download"}) as draft:
            _from_network(name, source, draft, attempts)
    return folder


def fetched(name: str, mirror: Path | None) -> Path:
    """A source's file or an archive's folder, for a command outside a run. A run's copy is used if there is one."""
    folder = fetch(name, min(FETCHED.glob(f"*/{name}"), default=FETCHED / name), mirror)
    return folder if SOURCES[name].members else folder / SOURCES[name].file


def _is_current(folder: Path, info: dict[str, Any]) -> bool:
    try:
        return info.items() <= open_folder(folder, "source").items()
    except LemmaspaceError:
        return False


def _in_mirror(name: str, source: Source, mirror: Path) -> Path:
    archives = [stem + extension for stem in (source.file, source.also_in) if stem for extension in _ARCHIVES]
    names = archives if source.members else [source.file]
    for each in names:
        if (mirror / each).is_file():
            return mirror / each
    raise Unavailable(f"The mirror {mirror} has no {names[0]}, which is the source {name}.")


def _from_mirror(name: str, source: Source, copy: Path, draft: Path) -> None:
    try:
        _install(name, source, copy, draft)
    except _Corrupt as error:
        raise LemmaspaceError(f"{copy}, the mirror's copy of {name}, is damaged: {error}.") from None


def _from_network(name: str, source: Source, draft: Path, attempts: int) -> None:
    """pooch downloads and tries again. It does not unpack, since it sets an archive no limits."""
    import pooch
    import requests

    advice = "With a folder that holds a copy, use --mirror DIR or set LEMMASPACE_MIRROR."
    if not source.url:
        raise Unavailable(f"{name} has no pinned address to download it from. {advice}")
    tried = count()

    def download_and_install(url: str, file: str, _: object) -> None:
        say(f"Downloading {name} failed; trying again." if next(tried) else f"Downloading {name}.")
        pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), chunk_size=1 << 20, timeout=_PATIENCE)(url, file, None)
        shutil.rmtree(draft)
        draft.mkdir()
        _install(name, source, Path(file), draft)

    pooch.get_logger().setLevel("WARNING")
    with tempfile.TemporaryDirectory(dir=draft.parent) as scratch:
        store = pooch.Pooch(scratch, "", {name: None}, {name: source.url}, retry_if_failed=attempts - 1)
        try:
            store.fetch(name, downloader=download_and_install)
        except (requests.RequestException, _Corrupt) as error:
            cause = str(error) if isinstance(error, _Corrupt | requests.HTTPError) else type(error).__name__
            raise Unavailable(f"Could not download {name} from {source.url} ({cause}). {advice}") from None


def _install(name: str, source: Source, file: Path, draft: Path) -> None:
    if source.members:
        try:
            _unpack(name, source, file, draft)
        except (tarfile.TarError, EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
            raise _Corrupt(f"not a whole archive: {str(error).splitlines()[0].rstrip(':')}") from None
        return
    content = file.read_bytes()
    if source.sha256 and hashlib.sha256(content).hexdigest() != source.sha256:
        raise _Corrupt("its SHA-256 is not the pinned one")
    looks_whole = _is_whole_zip(file) if source.file.endswith(".zip") else b"\t" in content[:4096]
    if not looks_whole:
        raise _Corrupt(f"it is not a whole {source.file}")
    (draft / source.file).write_bytes(content)


def _is_whole_zip(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            size = sum(member.file_size for member in archive.infolist())
            return size <= _limit(file) and archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error):
        return False


def _limit(archive: Path) -> int:
    return max(MAX_EXPANSION * archive.stat().st_size, _ALWAYS_ALLOWED)


def _unpack(name: str, source: Source, archive: Path, draft: Path) -> None:
    """Only regular files are written, by us, so links and devices in an archive can do nothing."""
    unpacked = size = 0
    with archive.open("rb") as raw, tarfile.open(fileobj=raw) as tar, progress_bar(f"Unpacking {name}") as progress:
        for number, member in enumerate(tar):
            size += member.size
            if size > _limit(archive) or number > MAX_MEMBERS:
                raise LemmaspaceError(
                    f"The archive of {name} expands more than {MAX_EXPANSION} times or to over "
                    f"{MAX_MEMBERS:,} files, the limits."
                )
            path = PurePosixPath(member.name.replace("\\", "/"))
            inner = "/".join(path.parts[1:])
            if path.is_absolute() or ".." in path.parts or not (draft / inner).is_relative_to(draft):
                raise LemmaspaceError(f"The archive of {name} tries to write outside its folder: {member.name}.")
            if member.isfile() and any(fnmatchcase(inner, pattern) for pattern in source.members):
                (draft / inner).parent.mkdir(parents=True, exist_ok=True)
                with (draft / inner).open("wb") as file:
                    shutil.copyfileobj(tar.extractfile(member), file, 1 << 20)  # type: ignore[arg-type]
                unpacked += 1
            progress(raw.tell(), archive.stat().st_size)
        # The checksum of a compressed stream is only checked at its very end.
        if len(tar.fileobj.read(_ALWAYS_ALLOWED)) == _ALWAYS_ALLOWED:
            raise _Corrupt("it goes on long after its last file")
    if not unpacked:
        raise _Corrupt(f"it holds no {' or '.join(source.members)}")
