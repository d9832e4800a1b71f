"""What a corpus knows of its words, in files that every space trained on it carries along."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lemmaspace.treebanks.languages.normalise import normalise_lemma
from lemmaspace.treebanks.languages.wordlists import Corrections, correction_table

FORMS, SPELLINGS, GLOSSES = "forms.parquet", "spellings.parquet", "glosses.parquet"
HOMOGRAPHS = "homographs.parquet"
WORD_FILES = (FORMS, SPELLINGS, GLOSSES, HOMOGRAPHS)

_OPEN: "WeakValueDictionary[tuple, WordTables]" = WeakValueDictionary()


class Homograph(NamedTuple):
    spelling: str
    """The lemma with its number, or bare for the tokens that have none."""
    frequency: int
    form: str
    """Its commonest, since sources do not agree on what a number means."""


class WordTables:
    """Any file may be absent, as all are for vectors from elsewhere. Each is decoded when first needed."""

    def __init__(self, language: str, files: Mapping[str, bytes] | None = None) -> None:
        self.language, self.files = language, dict(files or {})

    @classmethod
    def read(cls, folder: Path, checksums: Mapping[str, str], language: str) -> "WordTables":
        """Spaces with the same files, by their manifests' `checksums`, share one object and what it has decoded."""
        names = [name for name in WORD_FILES if name in checksums]
        key = (language, *((name, checksums[name]) for name in names))
        words = _OPEN.get(key) or cls(language, {name: (folder / name).read_bytes() for name in names})
        return _OPEN.setdefault(key, words)

    def write(self, folder: Path) -> None:
        for name, content in self.files.items():
            (folder / name).write_bytes(content)

    def with_glosses(self, glosses: Mapping[str, str]) -> "WordTables":
        return self._with_mapping(GLOSSES, "lemma", "gloss", glosses)

    def with_spellings(self, spellings: Mapping[str, str]) -> "WordTables":
        return self._with_mapping(SPELLINGS, "spelling", "lemma", spellings)

    @cached_property
    def forms(self) -> pa.Table | None:
        """`form`, `lemma`, `frequency` and `stop`."""
        return self._table(FORMS, ["form", "lemma", "frequency", "stop"])

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The lemma that each corrected or joined spelling has become."""
        if SPELLINGS in self.files or self.forms is None:
            return self._mapping(SPELLINGS, "spelling", "lemma")
        # Release 0.1 kept no list. A built-in correction that it did not apply has left its lemma in the corpus.
        built_in = correction_table(Corrections.read(None), self.language)
        unapplied = self.forms["lemma"].filter(pc.is_in(self.forms["lemma"], pa.array(list(built_in), pa.string())))
        return {old: built_in[old] for old in sorted(built_in.keys() - set(unapplied.to_pylist()))}

    @cached_property
    def glosses(self) -> dict[str, str]:
        """The English gloss of each lemma that has one."""
        return self._mapping(GLOSSES, "lemma", "gloss")

    def canonical(self, lemmas: Iterable[str]) -> list[str]:
        """Lemmas from a word list or a gold standard, spelled as the corpus spells them."""
        standard = (
            self._numbered.get(written) or self.spellings.get(written) or self.spellings.get(lemma, lemma)
            for written, lemma in ((written, normalise_lemma(written, self.language)) for written in lemmas)
        )
        return [self._as_format_1_has_it.get(lemma, lemma) for lemma in standard]

    def homographs(self, lemma: str) -> list[Homograph]:
        """The words that some sources number apart and this corpus keeps under one lemma; none for most lemmas."""
        if self._homographs is None:
            return []
        rows = self._homographs.filter(pc.equal(self._homographs["lemma"], lemma)).select(Homograph._fields)
        return [Homograph(**row) for row in rows.to_pylist()] if len(rows) > 1 else []

    def homograph_note(self, lemma: str) -> str:
        """A sentence to show beside a lemma that has `homographs`, or else ""."""
        counted = ", ".join(
            f"{'unnumbered' if spelling == lemma else spelling} {frequency:,} (as in {form})"
            for spelling, frequency, form in sorted(self.homographs(lemma), key=lambda each: -each.frequency)
        )
        return counted and f"{lemma} is one lemma here, but some sources number its homographs: {counted}."

    @cached_property
    def _as_format_1_has_it(self) -> dict[str, str]:
        """Release 0.1 kept letters apart that are now one, so today's uir is its vir."""
        if SPELLINGS in self.files or self.forms is None:
            return {}
        stored = set(pc.unique(self.forms["lemma"]).drop_null().to_pylist())
        old = {normalise_lemma(lemma, self.language): lemma for lemma in sorted(stored)}
        return {new: old[new] for new in old.keys() - stored - {""}}

    @cached_property
    def _homographs(self) -> pa.Table | None:
        return self._table(HOMOGRAPHS, ["lemma", *Homograph._fields])

    @cached_property
    def _numbered(self) -> dict[str, str]:
        return self._mapping(HOMOGRAPHS, "spelling", "lemma")

    def _table(self, name: str, columns: list[str]) -> pa.Table | None:
        return pq.ParquetFile(pa.BufferReader(self.files[name])).read(columns) if name in self.files else None

    def _mapping(self, name: str, key: str, value: str) -> dict[str, str]:
        table = self._table(name, [key, value])
        return {} if table is None else dict(zip(table[key].to_pylist(), table[value].to_pylist(), strict=True))

    def _with_mapping(self, name: str, key: str, value: str, mapping: Mapping[str, str]) -> "WordTables":
        schema, stored = pa.schema({key: pa.string(), value: pa.string()}), pa.BufferOutputStream()
        pq.write_table(pa.table({key: list(mapping), value: list(mapping.values())}, schema), stored)
        return WordTables(self.language, self.files | {name: stored.getvalue().to_pybytes()})
