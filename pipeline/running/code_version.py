"""Whether an earlier stage's output may be used again in place of making it anew."""

import zlib
from functools import cache
from pathlib import Path

import lemmaspace.embeddings
import lemmaspace.treebanks

MADE_BY = "made_by"
"""In a manifest, the `code_version` that made the folder."""


@cache
def code_version() -> str:
    """A checksum of the code and word lists that train taggers and models. It changes with any edit or upgrade."""
    version = 0
    for package in (lemmaspace.treebanks, lemmaspace.embeddings):
        for file in sorted(Path(package.__path__[0]).rglob("*.*")):
            if file.is_file() and file.parent.name != "__pycache__":
                version = zlib.crc32(file.read_bytes(), version)
    return f"{version:08x}"
