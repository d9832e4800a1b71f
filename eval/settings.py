"""The settings of an evaluation."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from lemmaspace.treebanks.support.validation import Settings


def _as_tags(value: object) -> object:
    return [
        each.upper() if isinstance(each, str) else each
        for each in (value if isinstance(value, list | tuple) else [value])
    ]


WordClasses = Annotated[list[Literal["NOUN", "VERB", "ADJ", "ADV"]], BeforeValidator(_as_tags)]


class EvaluationSettings(Settings):
    pos: WordClasses = Field(["NOUN"], min_length=1)
    """For Heylen et al.'s measures."""
    shown_pos: WordClasses = Field(["NOUN", "VERB", "ADJ"], min_length=1)
    """For the measures of what users are shown."""
    targets: int = Field(10_000, ge=2)
    min_frequency: int | None = Field(None, ge=1)
    """By default 5 below 200,000 tokens, 10 below 3 million, and 50 above."""
    half: Literal["test", "dev", "all"] = "test"
    """The targets behind the headline and the tests between models."""
    frequency_bins: list[float] | None = Field(None, min_length=2)
    depth_bins: list[float] | None = Field(None, min_length=2)
    different_corpora: bool = False
    """Whether spaces from different corpora may be scored together. No winner is named then."""
    resamples: int = Field(2000, ge=100, le=100_000)
    seed: int = Field(1, ge=0)

    @field_validator("frequency_bins", "depth_bins")
    @classmethod
    def _ascending(cls, edges: list[float] | None) -> list[float] | None:
        if edges and any(low >= high for low, high in pairwise(edges)):
            raise ValueError("the edges of the bins must ascend")
        return edges
