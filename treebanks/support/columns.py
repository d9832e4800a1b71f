"""Columns of repeated text held as codes, so that Python runs once per distinct value and never per token."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc


@dataclass(frozen=True)
class Coded:
    """`values[codes[i]]` is the text in row i. Values are distinct, and "" stands for none."""

    codes: np.ndarray
    values: list[str]

    @classmethod
    def from_arrow(cls, column: pa.ChunkedArray | pa.Array) -> "Coded":
        array = pc.dictionary_encode(column)
        if isinstance(array, pa.ChunkedArray):
            array = array.combine_chunks()
        values = array.dictionary.to_numpy(zero_copy_only=False).tolist()
        if "" not in values:
            values.append("")
        return cls(array.indices.fill_null(values.index("")).to_numpy(), values)

    @classmethod
    def merging(cls, codes: np.ndarray, values: Sequence[str]) -> "Coded":
        """From values that may repeat."""
        numbers: dict[str, int] = {}
        merged = np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int32)
        return cls(merged[codes], list(numbers))

    def to_arrow(self) -> pa.DictionaryArray:
        indices = pa.array(self.codes.astype(np.int32, copy=False), mask=self.equals(""))
        return pa.DictionaryArray.from_arrays(indices, pa.array(self.values, pa.string()))

    def map(self, function: Callable[[str], str]) -> "Coded":
        values = list(map(function, self.values))
        return self if values == self.values else Coded.merging(self.codes, values)

    def compute(self, function: Callable[[str], Any], dtype: type = bool) -> np.ndarray:
        """The function's result for each row."""
        return np.array(list(map(function, self.values)), dtype)[self.codes]

    def equals(self, value: str) -> np.ndarray:
        return self.codes == (self.values.index(value) if value in self.values else -1)

    def isin(self, values: Collection[str]) -> np.ndarray:
        return self.compute(values.__contains__)

    def replace(self, rows: np.ndarray, value: str) -> "Coded":
        """With `value` wherever the mask `rows` is true."""
        values = self.values if value in self.values else [*self.values, value]
        return Coded(np.where(rows, np.int32(values.index(value)), self.codes), values)

    def join(self, other: "Coded", between: str = " ") -> "Coded":
        """Each row's two texts, with `between` if both are there."""
        codes, both = pd.factorize(self.codes.astype(np.int64) * len(other.values) + other.codes)
        halves = zip(*np.divmod(both, len(other.values)), strict=True)
        texts = [f"{self.values[left]}{between}{other.values[right]}".strip() for left, right in halves]
        return Coded.merging(codes, texts)

    def take(self, rows: np.ndarray) -> "Coded":
        return Coded(self.codes[rows].astype(np.int32, copy=False), self.values)

    def compact(self) -> "Coded":
        """Without the values that no row has."""
        used = np.flatnonzero(np.bincount(self.codes))
        return Coded(np.searchsorted(used, self.codes), [self.values[code] for code in used.tolist()])

    def texts(self, start: int, end: int) -> list[str]:
        return [self.values[code] for code in self.codes[start:end].tolist()]

    def strings(self) -> np.ndarray:
        return np.array(self.values, object)[self.codes]


def spread(starts: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For ranges given by start and length: which range each element is from, and the element.

    >>> spread(np.array([10, 20]), np.array([2, 1]))
    (array([0, 0, 1]), array([10, 11, 20]))
    """
    which = np.repeat(np.arange(len(lengths)), lengths)
    return which, np.arange(len(which)) + (starts - (np.cumsum(lengths) - lengths))[which]


def pairs_within(groups: np.ndarray, reach: int) -> tuple[np.ndarray, np.ndarray]:
    """Places i < j, at most `reach` apart, that hold the same value of the sorted array `groups`."""
    places = np.arange(len(groups))
    later = np.minimum(np.searchsorted(groups, groups, side="right") - places - 1, reach)
    return spread(places + 1, later)
