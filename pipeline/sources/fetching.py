"""Getting a source from the network or a mirror into a folder, whole or not at all."""

import gzip
import hashlib
import lzma
import shutil
import tarfile
import time
import zipfile
import zlib
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from lemmaspace.pipeline.sources.catalogue import SOURCES, Source
from lemmaspace.pipeline.terminal import progress_bar, say
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import open_folder, replacing_folder

SAMPLE = Path(__file__).parent.parent / "sample"
ATTEMPTS = 3
MAX_EXPANSION = 200
"""Times an archive's size, once past `_ALWAYS_ALLOWED`. The real ones expand less than 20 times."""
MAX_MEMBERS = 200_000

_ALWAYS_ALLOWED = 64 << 20
_ARCHIVES = (".tar.xz", ".tar.gz", ".tgz", ".tar.bz2", ".tar")
_SHIPPED = {"sample": "treebanks/*", "sample-gold": "*.csv"}


class _Corrupt(Exception):
    pass


def fetch(name: str, folder: Path, mirror: Path | None) -> Path:
    """Put a source into `folder`, unless it is already there and whole."""
    source = SOURCES[name]
    if name not in _SHIPPED and _is_current(folder, source):
        return folder
    info: dict[str, Any] = {"source": name, "commit": source.commit}
    with replacing_folder(folder, "source", info) as draft:
        if name in _SHIPPED:
            info["copy"] = "package"
            for file in SAMPLE.glob(_SHIPPED[name]):
                shutil.copyfile(file, draft / file.name)
        elif mirror is not None:
            info["copy"] = "mirror"
            _from_mirror(name, source, mirror, draft)
        else:
            info["copy"] = "download"
            _from_network(name, source, draft)
    return folder


def _is_current(folder: Path, source: Source) -> bool:
    try:
        return bool(open_folder(folder, "source")["commit"] == source.commit)
    except LemmaspaceError:
        return False


def _from_mirror(name: str, source: Source, mirror: Path, draft: Path) -> None:
    archives = [stem + extension for stem in (source.file, source.also_in) if stem for extension in _ARCHIVES]
    names = archives if source.members else [source.file]
    found = next((mirror / each for each in names if (mirror / each).is_file()), None)
    if found is None:
        raise LemmaspaceError(f"The mirror {mirror} has no {names[0]}, which is the source {name}.")
    try:
        _install(name, source, found, draft)
    except _Corrupt as error:
        raise LemmaspaceError(f"{found}, the mirror's copy of {name}, is damaged: {error}.") from None


def _from_network(name: str, source: Source, draft: Path) -> None:
    import requests

    advice = "With a folder that holds a copy, use --mirror DIR or set LEMMASPACE_MIRROR."
    if not source.url:
        raise LemmaspaceError(f"{name} has no pinned address to download it from. {advice}")
    download = draft / ".download"
    for attempt in range(1, ATTEMPTS + 1):
        try:
            with requests.get(source.url, stream=True, timeout=60) as response, download.open("wb") as file:
                response.raise_for_status()
                with progress_bar(f"Downloading {name}") as progress:
                    for block in response.iter_content(1 << 20):
                        file.write(block)
                        progress(file.tell(), int(response.headers.get("Content-Length", 0)))
            _install(name, source, download, draft)
            download.unlink()
            return
        except (requests.RequestException, _Corrupt) as error:
            cause = str(error) if isinstance(error, _Corrupt | requests.HTTPError) else type(error).__name__
            if attempt == ATTEMPTS:
                raise LemmaspaceError(f"Could not download {name} from {source.url} ({cause}). {advice}") from None
            say(f"Downloading {name} failed ({cause}); trying again.")
            shutil.rmtree(draft)
            draft.mkdir()
            time.sleep(attempt / 2)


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
    if not _is_whole_zip(file) if source.file.endswith(".zip") else b"\t" not in content[:4096]:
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
        for count, member in enumerate(tar):
            size += member.size
            if size > _limit(archive) or count > MAX_MEMBERS:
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
