"""What a space keeps so that its similarities can be explained without training it again."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.parquet as pq

from lemmaspace.embeddings.space.linear import row_lengths, scale_rows, unit_rows

CONTEXTS, PEERS, FAMILY, GRAMMAR, DICTIONARY, CAUTION = (
    "contexts",
    "peers",
    "family",
    "grammar",
    "dictionary",
    "caution",
)
_USAGE = "usage"
_TOTALS, _PARTS = "contexts.parquet", "parts.npy"


@dataclass(frozen=True)
class Evidence:
    context_totals: pd.DataFrame | None = None
    """`kind`, `word` and `total` of every context that the model counted."""
    widths: dict[str, int] = field(default_factory=dict)
    """For a vector that is made of blocks, the columns of each."""
    parts: np.ndarray | None = None
    """Words × 2 × columns: what a word's own contexts and its family put into the first block; peers add the rest."""

    @classmethod
    def load(cls, folder: Path, manifest: dict[str, Any]) -> "Evidence":
        totals = pq.ParquetFile(folder / _TOTALS).read().to_pandas() if _TOTALS in manifest["files"] else None
        parts = np.load(folder / _PARTS, mmap_mode="r") if _PARTS in manifest["files"] else None
        return cls(totals, dict(manifest.get("blocks", ())), parts)

    def save(self, folder: Path) -> None:
        if self.context_totals is not None:
            self.context_totals.to_parquet(folder / _TOTALS, index=False)
        if self.parts is not None:
            np.save(folder / _PARTS, self.parts)

    def contributions(self, matrix: np.ndarray, first: int, second: int) -> dict[str, float]:
        """What each kind of evidence adds to the cosine of two rows. They sum to it.

        Where one word's contexts meet the other's peers, each kind gets half of the credit.
        """
        rows = [first, second]
        blocks = Blocks.of(matrix[rows], replace(self, parts=np.asarray(self.parts)[rows]))
        (left, right), usage = blocks.vectors, blocks.vectors[:, : blocks.own.shape[1]]
        ends = np.cumsum(list(blocks.widths.values()))
        added = dict(zip(blocks.widths, map(np.sum, np.split(left * right, ends[:-1])), strict=True))
        own, family = (np.sum(part * usage[::-1]) / 2 for part in (blocks.own, blocks.family))
        added = {CONTEXTS: own, PEERS: added.pop(_USAGE) - own - family, FAMILY: family, **added}
        added[CAUTION] = matrix[first] @ matrix[second] - left @ right
        return {kind: float(value) for kind, value in added.items()}


class Blocks:
    """Unit vectors in the making: blocks side by side, with a record of what went into the first."""

    def __init__(
        self, vectors: np.ndarray, own: np.ndarray, family: np.ndarray, widths: dict[str, int] | None = None
    ) -> None:
        lengths = row_lengths(vectors)
        factors = np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > 0)
        self.vectors, self.own, self.family = (scale_rows(each, factors) for each in (vectors, own, family))
        self.widths = widths or {_USAGE: vectors.shape[1]}

    @classmethod
    def of(cls, matrix: Any, evidence: Evidence) -> "Blocks":
        """The inverse of `finished`."""
        widths = {name: width for name, width in evidence.widths.items() if name != CAUTION}
        own, family = np.asarray(evidence.parts, np.float32).transpose(1, 0, 2)
        return cls(matrix[:, : sum(widths.values())], own, family, widths)

    def beside(self, name: str, block: np.ndarray, weight: float) -> "Blocks":
        """With another block, which weighs so much against all earlier ones. A word without a vector gets none."""
        block = scale_rows(unit_rows(block), np.sqrt(weight) * self.vectors.any(axis=1))
        return Blocks(np.hstack([self.vectors, block]), self.own, self.family, {**self.widths, name: block.shape[1]})

    def plus(self, borrowed: np.ndarray) -> "Blocks":
        return Blocks(self.vectors + borrowed, self.own, self.family, self.widths)

    def finished(
        self, confidence: np.ndarray, own_directions: np.ndarray, context_totals: pd.DataFrame | None
    ) -> tuple[np.ndarray, Evidence]:
        """Each vector keeps `confidence` of its length, and has the rest in its own direction."""
        rest = scale_rows(own_directions, np.sqrt(1 - confidence**2) * self.vectors.any(axis=1))
        parts = np.stack([scale_rows(each, confidence).astype(np.float16) for each in (self.own, self.family)], axis=1)
        evidence = Evidence(context_totals, {**self.widths, CAUTION: rest.shape[1]}, parts)
        return np.hstack([scale_rows(self.vectors, confidence), rest]), evidence
