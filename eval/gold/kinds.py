"""Gold standards: synonym sets with or without a hierarchy, and word pairs with or without ratings."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from lemmaspace.treebanks.support.storage import PathLike, open_folder, replacing_folder


@dataclass(frozen=True)
class Wordnet:
    name: str
    senses: pd.DataFrame
    """`lemma`, `synset` and `pos`, which is a UD tag, or "" where the sense holds for any part of speech."""
    hypernyms: dict[str, list[str]] = field(default_factory=dict)
    """The direct hypernyms of each synset that has any."""
    classes: dict[str, str] = field(default_factory=dict)
    """Each synset's semantic class, where the gold gives one."""


@dataclass(frozen=True)
class WordPairs:
    name: str
    pairs: pd.DataFrame
    """`left`, `right` and, if they are graded, a column `rating_N` for each rater."""

    @property
    def ratings(self) -> pd.DataFrame:
        return self.pairs.filter(like="rating_")


Gold = Wordnet | WordPairs


def save_golds(golds: list[Gold], path: PathLike, language: str) -> None:
    """Store golds that are already read and normalised, so that a query can open them at once."""
    info: dict[str, Any] = {"language": language, "golds": [[gold.name, type(gold).__name__] for gold in golds]}
    with replacing_folder(path, "gold", info) as folder:
        for number, gold in enumerate(golds):
            if isinstance(gold, WordPairs):
                gold.pairs.to_parquet(folder / f"{number}-pairs.parquet", index=False)
                continue
            links = [(synset, above) for synset, hypernyms in gold.hypernyms.items() for above in hypernyms]
            tables = {
                "senses": gold.senses,
                "hypernyms": pd.DataFrame(links, columns=["synset", "hypernym"]),
                "classes": pd.DataFrame(gold.classes.items(), columns=["synset", "class"]),
            }
            for name, table in tables.items():
                table.to_parquet(folder / f"{number}-{name}.parquet", index=False)


def stored_language(path: PathLike) -> str:
    return str(open_folder(path, "gold", check=False)["language"])


def load_golds(path: PathLike) -> list[Gold]:
    def table(number: int, name: str) -> Any:
        return pq.ParquetFile(Path(path) / f"{number}-{name}.parquet").read()

    golds: list[Gold] = []
    for number, (name, kind) in enumerate(open_folder(path, "gold")["golds"]):
        if kind == WordPairs.__name__:
            golds.append(WordPairs(name, table(number, "pairs").to_pandas()))
            continue
        hypernyms: dict[str, list[str]] = {}
        for synset, above in zip(*table(number, "hypernyms").to_pydict().values(), strict=True):
            hypernyms.setdefault(synset, []).append(above)
        classes = dict(zip(*table(number, "classes").to_pydict().values(), strict=True))
        golds.append(Wordnet(name, table(number, "senses").to_pandas(), hypernyms, classes))
    return golds
