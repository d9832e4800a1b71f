"""A word space: lemmas, their vectors, and what made them."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from scipy import sparse

from lemmaspace.embeddings.space.evidence import Evidence
from lemmaspace.embeddings.space.linear import Matrix, mostly_zeros, row_lengths, scale_rows
from lemmaspace.embeddings.space.lists import neighbour_lists
from lemmaspace.embeddings.space.search import NOTHING, best_in_rows, map_blocks, nearest_each_other
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.corpus.word_tables import WordTables
from lemmaspace.treebanks.languages.families import Families
from lemmaspace.treebanks.queries.lookup import Lexicon, UnknownWord
from lemmaspace.treebanks.support.storage import PathLike, open_folder, replacing_folder

_CSR_ARRAYS = ("data", "indices", "indptr")
_FEW_QUERIES = 16
_WORTH_MAPPING = 0.8
"""Where a smaller share of the words have a vector, only those are stored."""


class Space:
    """Similarity is the cosine, in every method and for every model."""

    def __init__(
        self,
        vocabulary: pd.DataFrame,
        matrix: Matrix,
        info: dict[str, Any] | None = None,
        words: WordTables | None = None,
        evidence: Evidence | None = None,
    ) -> None:
        """`vocabulary` has `lemma`, `pos` and `frequency` for each row of `matrix`; "" and 0 mean unknown.

        With the corpus's `words`, inflected words can be asked for, and absent ones explained.
        """
        if len(vocabulary) != matrix.shape[0]:
            raise ValueError(f"{len(vocabulary)} lemmas for {matrix.shape[0]} vectors")
        self.vocabulary = vocabulary
        self.matrix = matrix.astype(np.float32, copy=False)
        self.info = info or {}
        self.lemmas: list[str] = vocabulary["lemma"].tolist()
        self.words = words or WordTables(self.language)
        self.lexicon = Lexicon(vocabulary, self.words, self._nearest_lemmas)
        self.evidence = evidence or Evidence()

    @classmethod
    def load(cls, path: PathLike) -> "Space":
        manifest, folder = open_folder(path, "space"), Path(path)
        vocabulary = pq.ParquetFile(folder / "lemmas.parquet").read().to_pandas()
        if "vectors.npy" in manifest["files"]:
            matrix = np.asarray(np.load(folder / "vectors.npy", mmap_mode="c"))
        elif "rows.npy" in manifest["files"]:
            matrix = mostly_zeros(len(vocabulary), manifest["columns"])
            matrix[np.load(folder / "rows.npy")] = np.load(folder / "filled.npy", mmap_mode="r")
        else:
            arrays = tuple(np.load(folder / f"{name}.npy") for name in _CSR_ARRAYS)
            matrix = sparse.csr_array(arrays, (len(vocabulary), manifest["columns"]))
        language = manifest["info"].get("corpus", {}).get("language", "und")
        words = WordTables.read(folder, manifest["files"], language)
        return cls(vocabulary, matrix, manifest["info"], words, Evidence.load(folder, manifest))

    def save(self, path: PathLike) -> None:
        record = {"info": self.info, "columns": int(self.matrix.shape[1]), "blocks": list(self.evidence.widths.items())}
        with replacing_folder(path, "space", record) as folder:
            self.evidence.save(folder)
            self.vocabulary.to_parquet(folder / "lemmas.parquet", index=False)
            self.words.write(folder)
            if isinstance(self.matrix, np.ndarray) and self.has_vector.sum() < _WORTH_MAPPING * len(self):
                np.save(folder / "rows.npy", np.flatnonzero(self.has_vector))
                np.save(folder / "filled.npy", self.matrix[self.has_vector])
            elif isinstance(self.matrix, np.ndarray):
                np.save(folder / "vectors.npy", self.matrix)
            else:
                for name in _CSR_ARRAYS:
                    np.save(folder / f"{name}.npy", getattr(self.matrix, name))

    @property
    def provenance(self) -> dict[str, Any]:
        """What is known of the corpus that made it."""
        return dict(self.info.get("corpus", {}))

    @property
    def language(self) -> str:
        return str(self.provenance.get("language", "und"))

    @property
    def is_sparse(self) -> bool:
        return not isinstance(self.matrix, np.ndarray)

    def __len__(self) -> int:
        return len(self.lemmas)

    def __contains__(self, lemma: object) -> bool:
        return isinstance(lemma, str) and self.rows([lemma])[0] >= 0

    def __repr__(self) -> str:
        return f"<Space {self.info.get('model', '')}: {len(self):,} lemmas × {self.matrix.shape[1]:,}>"

    @cached_property
    def has_vector(self) -> np.ndarray:
        """False for a lemma whose vector is all zero, because the model found no context for it."""
        return self._lengths > 0

    @cached_property
    def families(self) -> Families:
        return Families(self.lemmas, self.language)

    def rows(self, lemmas: Sequence[str]) -> np.ndarray:
        """The row of each lemma, or -1."""
        known = self._row_of
        rows = np.fromiter((known.get(lemma, -1) for lemma in lemmas), np.int64, len(lemmas))
        if len(absent := np.flatnonzero(rows < 0)):
            rows[absent] = [
                known.get(lemma, -1) for lemma in self.words.canonical(lemmas[place] for place in absent.tolist())
            ]
        return rows

    def resolve(self, typed: str) -> str:
        """The lemma of this space that a user means, or an `UnknownWord` that says why there is none."""
        return self.lemmas[self._resolve(typed)]

    def unit_vectors(self, rows: np.ndarray) -> Matrix:
        """Vectors of length 1; zeros for row -1 and for lemmas without a vector."""
        usable = (rows >= 0) & self.has_vector[rows]
        factors, vectors = usable / np.where(usable, self._lengths[rows], 1), self.matrix[rows]
        if self.is_sparse:
            return scale_rows(vectors, factors)
        vectors *= factors.astype(np.float32)[:, None]  # It is a copy already, and may take gigabytes.
        return vectors

    def similarities(self, lemmas: Sequence[str]) -> np.ndarray:
        """The square matrix of the similarities that `neighbours` ranks by; 0 for a lemma without a vector."""
        units = self.unit_vectors(np.array([self._resolve(lemma) for lemma in lemmas], np.int64))
        return np.vstack(map_blocks(units, units, lambda _, scores: scores))

    def neighbours(
        self,
        lemma: str,
        k: int = 10,
        *,
        pos: str | Collection[str] | None = None,
        min_frequency: int = 0,
        hide_family: bool = False,
    ) -> pd.DataFrame:
        """The k most similar lemmas. The word may be typed any way.

        Each has its `similarity`, `pos`, `frequency` and `gloss`, whether it is of the word's own `family`,
        and how far to `trust` it.
        """
        lemma = self.resolve(lemma)
        if reason := self.why_no_neighbours(lemma):
            raise UnknownWord(reason)
        found = self.thesaurus([lemma], k, pos=pos, min_frequency=min_frequency, hide_family=hide_family)
        return found.drop(columns=["target", "rank", "target_gloss"])

    def why_no_neighbours(self, lemma: str) -> str:
        """The reason in a sentence, or "" if the lemma has a vector."""
        if lemma in self._row_of:
            return (
                ""
                if self.has_vector[self._row_of[lemma]]
                else f"{lemma} has no neighbours: the model found no context for it."
            )
        match, settings = self.lexicon.exact(lemma), self.info.get("settings", {})
        floor = settings.get("min_count", 1)
        if match is None:
            return f"{lemma} is not in this space."
        if match.stop and not settings.get("keep_stopwords"):
            return (
                f"{lemma} is a stop word, so it has no vector. Train with keep_stopwords=true, or edit the stop list."
            )
        if match.frequency < floor:
            return f"{lemma} is too rare: its frequency is {match.frequency}, under the floor of {floor} (min_count)."
        where = "the texts that this space was trained on"
        trees = ", which leave out those without trees" if self.info.get("trees_only") else ""
        return f"{lemma} is under the frequency floor of {floor} (min_count) in {where}{trees}."

    def described_by(self, corpus: Corpus) -> "Space":
        """Vectors from elsewhere, cut down to a corpus's lemmas and given their frequencies and parts of speech."""
        lemmas = corpus.lemmas[~corpus.lemmas["stop"]].drop(columns="stop")
        rows = self.rows(lemmas["lemma"].tolist())
        info = {**self.info, "corpus": corpus.provenance}
        return Space(lemmas[rows >= 0].reset_index(drop=True), self.matrix[rows[rows >= 0]], info, corpus.words)

    def thesaurus(
        self,
        lemmas: Sequence[str] | None = None,
        k: int = 10,
        *,
        pos: str | Collection[str] | None = None,
        min_frequency: int = 0,
        hide_family: bool = False,
    ) -> pd.DataFrame:
        """The neighbours of many lemmas, or of all, with the columns `target` and `rank` in front."""
        queries = np.arange(len(self)) if lemmas is None else np.array(list(map(self._resolve, lemmas)), np.int64)
        return neighbour_lists(
            self, queries, k, [pos] if isinstance(pos, str) else pos or (), min_frequency, hide_family
        )

    def nearest(self, queries: np.ndarray, candidates: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
        """For rows of this space: the places in `candidates` of each query's k nearest, and their similarities."""
        usable = np.append(self.has_vector, False)
        asked, offered = np.flatnonzero(usable[queries]), np.flatnonzero(usable[candidates])
        if not self.is_sparse and len(asked) and np.array_equal(queries, candidates):
            blocks = [nearest_each_other(self.unit_vectors(queries[asked]), k)]
        else:
            blocks = self.rank(queries[asked], candidates[offered], lambda _, scores: best_in_rows(scores, k))
        places, values = np.full((len(queries), k), -1), np.full((len(queries), k), np.nan, np.float32)
        places[asked] = np.append(offered, -1)[np.vstack([each for each, _ in blocks])]
        values[asked] = np.vstack([each for _, each in blocks])
        return places, values

    def rank(self, queries: np.ndarray, candidates: np.ndarray, use: Any) -> list[Any]:
        """`map_blocks` over similarities, with `NOTHING` for a word and itself, and where there is no evidence."""
        place = np.full(len(self) + 1, -1)
        place[candidates[candidates >= 0]] = np.flatnonzero(candidates >= 0)
        usable = np.append(self.has_vector, False)
        unusable_candidates = np.flatnonzero(~usable[candidates])

        def masked(block: slice, scores: np.ndarray) -> Any:
            if self.is_sparse:
                np.putmask(scores, scores == 0, NOTHING)  # No shared context: any order among these would be arbitrary.
            own = place[queries[block]]
            scores[np.flatnonzero(own >= 0), own[own >= 0]] = NOTHING
            scores[~usable[queries[block]]] = NOTHING
            scores[:, unusable_candidates] = NOTHING
            return use(block, scores)

        units = self.unit_vectors(queries)
        if len(queries) > _FEW_QUERIES:
            return map_blocks(units, self.unit_vectors(candidates), masked)
        # For a few words, reading the matrix in place is faster than making a copy of it with unit rows.
        products = (self.matrix @ (units if isinstance(units, np.ndarray) else units.toarray()).T)[candidates].T
        return [masked(slice(0, len(queries)), products / np.where(self.has_vector, self._lengths, 1)[candidates])]

    def _nearest_lemmas(self, lemma: str) -> list[str]:
        """A few of the same part of speech, which an English word for this one may mean too."""
        row, pos = self.rows([lemma]), self.vocabulary["pos"].to_numpy()
        alike = np.flatnonzero(pos == pos[row[0]])
        return [self.lemmas[alike[place]] for place in self.nearest(row, alike, 4)[0][0] if place >= 0]

    @cached_property
    def _lengths(self) -> np.ndarray:
        return row_lengths(self.matrix)

    @cached_property
    def _row_of(self) -> dict[str, int]:
        return dict(zip(self.lemmas, range(len(self)), strict=True))

    def _resolve(self, typed: str) -> int:
        if typed in self._row_of:
            return self._row_of[typed]
        match = self.lexicon.resolve(typed)
        if match.lemma not in self._row_of:
            raise UnknownWord(f"{self.why_no_neighbours(match.lemma)} {match.note(typed)}".strip(), match.alternatives)
        return self._row_of[match.lemma]
