"""Which spaces answer the same synonym choices."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import SynonymChoice
from lemmaspace.eval.tasks.word_pairs import covered


class Group(NamedTuple):
    spaces: dict[str, Space]
    lemmas: list[str]
    """Those that all its spaces have."""


def choice_groups(spaces: Mapping[str, Space], gold: SynonymChoice) -> Iterator[Group]:
    """Spaces that can answer about as many items, the widest first.

    An item needs all of its words, so one small vocabulary would otherwise leave almost no item for anyone.
    """
    items = {name: covered(gold, space.lemmas).sum() for name, space in spaces.items()}
    waiting = dict(spaces)
    while waiting:
        most = max(items[name] for name in waiting)
        alike = {name: waiting.pop(name) for name in list(waiting) if 2 * items[name] >= most}
        yield Group(alike, sorted(set.intersection(*(set(space.lemmas) for space in alike.values()))))
