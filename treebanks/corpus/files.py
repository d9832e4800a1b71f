"""The files of a stored corpus, each known to be whole before it is read, and older formats seen as today's."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from lemmaspace.treebanks.corpus.format_1 import read_upgraded
from lemmaspace.treebanks.support.storage import FORMAT, PathLike, check_files, open_folder

_BYTES_CHECKED_ON_OPENING = 16 << 20


@dataclass(frozen=True, eq=False)
class CorpusFiles:
    path: Path
    manifest: dict[str, Any]
    unchecked: set[str] = field(default_factory=set)

    @classmethod
    def open(cls, path: PathLike) -> "CorpusFiles":
        """Checks the smaller files at once, which in a small corpus is all. The rest wait until they are read."""
        manifest = open_folder(path, "corpus", check=False)
        files = cls(Path(path), manifest, set(manifest["files"]))
        present = (name for name in manifest["files"] if (files.path / name).is_file())
        sizes = {name: (files.path / name).stat().st_size for name in present}
        total = 0
        for name in sorted(manifest["files"], key=lambda name: sizes.get(name, 0)):
            total += sizes.get(name, 0)
            if total <= _BYTES_CHECKED_ON_OPENING:
                files.checked(name)
        return files

    @classmethod
    def draft(cls, folder: Path, language: str) -> "CorpusFiles":
        """Of a corpus that is still being written, and so has no manifest yet."""
        names = sorted(f"tokens/{path.name}" for path in (folder / "tokens").iterdir())
        return cls(folder, {"format": FORMAT, "language": language, "files": dict.fromkeys(names)})

    def __contains__(self, name: object) -> bool:
        return name in self.manifest["files"]

    @cached_property
    def part_names(self) -> list[str]:
        return [name.removeprefix("tokens/") for name in self.manifest["files"] if name.startswith("tokens/")]

    def checked(self, name: str) -> Path:
        if name in self.unchecked:
            check_files(self.path, self.manifest, [name])
            self.unchecked.discard(name)
        return self.path / name

    def table(self, name: str, columns: list[str] | None = None) -> pa.Table:
        with pq.ParquetFile(self.checked(name)) as file:
            if self.manifest["format"] == 1:
                return read_upgraded(name, file, columns, self.manifest["language"])
            return file.read(columns)

    def parts(self, table: str, names: Iterable[str], columns: list[str] | None = None) -> pa.Table:
        return pa.concat_tables(self.table(f"{table}/{name}", columns) for name in names)
