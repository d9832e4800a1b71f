"""The settings of a comparison. This module is cheap to import."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from pydantic import Field

from lemmaspace.treebanks.corpus.selection import Selection
from lemmaspace.treebanks.support.validation import Settings

FALSE_DISCOVERY_RATE = 0.05
"""A word is *flagged* if its q is below this."""

Side: TypeAlias = Selection | Mapping[str, Any] | Iterable[str]
"""The keys of a subcorpus: as a record, a dictionary, or `KEY=VALUE` words."""


class CompareSettings(Settings):
    min_count: int = Field(10, ge=2)
    """A word must occur so often on each side."""
    hold: Literal["genre", "source"] | None = None
    """Compare only texts that agree in this."""
    unit: Literal["auto", "author", "work", "stretch"] = "auto"
    """What is shuffled between the sides. `auto` takes the first of which each side has enough."""
    seed: int = Field(1, ge=0)


def selection_of(side: Side) -> Selection:
    if isinstance(side, Selection):
        return side
    if isinstance(side, Mapping):
        return Selection.checked(side)
    return Selection.from_words([side] if isinstance(side, str) else side)
