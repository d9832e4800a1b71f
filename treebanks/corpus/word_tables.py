"""What a corpus knows of its words, in files that every space trained on it carries along."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from lemmaspace.treebanks.languages.normalise import normalise_lemma

FORMS, SPELLINGS, GLOSSES = "forms.parquet", "spellings.parquet", "glosses.parquet"
HOMOGRAPHS = "homographs.parquet"
WORD_FILES = (FORMS, SPELLINGS, GLOSSES, HOMOGRAPHS)


class WordTables:
    """Any file may be absent, as all are for vectors from elsewhere. Each is decoded when first needed."""

    def __init__(self, language: str, files: Mapping[str, bytes] | None = None) -> None:
        self.language, self.files = language, dict(files or {})

    @classmethod
    def read(cls, folder: Path, stored: Collection[str], language: str) -> "WordTables":
        """`stored` names the folder's files."""
        return cls(language, {name: (folder / name).read_bytes() for name in WORD_FILES if name in stored})

    def write(self, folder: Path) -> None:
        for name, content in self.files.items():
            (folder / name).write_bytes(content)

    @cached_property
    def forms(self) -> pa.Table | None:
        """`form`, `lemma`, `frequency` and `stop`."""
        return self._table(FORMS, ["form", "lemma", "frequency", "stop"])

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The lemma that each corrected or joined spelling has become."""
        return self._mapping(SPELLINGS, "spelling", "lemma")

    @cached_property
    def glosses(self) -> dict[str, str]:
        """The English gloss of each lemma that has one."""
        return self._mapping(GLOSSES, "lemma", "gloss")

    def canonical(self, lemmas: Iterable[str]) -> list[str]:
        """Lemmas from a word list or a gold standard, spelled as the corpus spells them."""
        normalised = (normalise_lemma(lemma, self.language) for lemma in lemmas)
        return [self.spellings.get(lemma, lemma) for lemma in normalised]

    def _table(self, name: str, columns: list[str]) -> pa.Table | None:
        return pq.ParquetFile(pa.BufferReader(self.files[name])).read(columns) if name in self.files else None

    def _mapping(self, name: str, key: str, value: str) -> dict[str, str]:
        table = self._table(name, [key, value])
        return {} if table is None else dict(zip(table[key].to_pylist(), table[value].to_pylist(), strict=True))
