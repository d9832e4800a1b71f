"""Gold standards: synonym sets with or without a hierarchy, word pairs with or without ratings, and synonym choices."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from lemmaspace.treebanks.support.storage import PathLike, open_folder, replacing_folder

_ENGLISH_SYNSET = re.compile(r"\d{8}-[nvars]$")


class LeftOut(NamedTuple):
    """The rows of a gold standard that one reason keeps from being scored."""

    reason: str
    rows: int
    example: str

    def __str__(self) -> str:
        return f"{self.reason} ({self.rows:,}{':' if self.rows == 1 else ', such as'} {self.example})"


def counted(reason: str, examples: Sequence[str]) -> tuple[LeftOut, ...]:
    """What to add to `left_out` for these rows, if there are any."""
    return (LeftOut(reason, len(examples), examples[0]),) if examples else ()


@dataclass(frozen=True)
class GoldRows:
    """What every kind of gold standard has: a table of words, and an account of what it leaves out."""

    name: str
    made_from_glosses: bool = field(default=False, kw_only=True)
    """Whether its words were matched by their English translations, so that it cannot judge a model that reads them."""
    left_out: tuple[LeftOut, ...] = field(default=(), kw_only=True)
    unused_columns: tuple[str, ...] = field(default=(), kw_only=True)

    TABLE: ClassVar[str]
    """The field that holds the rows."""

    @property
    def rows(self) -> pd.DataFrame:
        return getattr(self, self.TABLE)

    @property
    def words(self) -> pd.DataFrame:
        """The columns that hold lemmas."""
        raise NotImplementedError

    @property
    def kind(self) -> str:
        """What the rows are, for messages."""
        raise NotImplementedError

    def respelled(self, spell: Callable[[list[str]], list[str]]) -> Self:
        """The gold in other spellings, less the rows that then say nothing new. `spell` gives "" for a non-word."""
        lemmas = pd.concat(column for _, column in self.words.items()).dropna().unique().tolist()
        spelling = dict(zip(lemmas, spell(lemmas), strict=True))
        no_word = self.words.isin([lemma for lemma in lemmas if not spelling[lemma]]).any(axis=1)
        gold = self.without(no_word, "a word without the language's letters")
        gold = gold.with_rows(gold.rows.assign(**{name: column.map(spelling) for name, column in gold.words.items()}))
        twice = pd.Series(False, gold.rows.index)
        for one, other in combinations(gold.words, 2):
            twice |= gold.rows[one] == gold.rows[other]
        gold = gold.without(twice, "the same word twice")
        return gold.without(gold.rows.duplicated(), "a repeated row")

    def with_rows(self, rows: pd.DataFrame) -> Self:
        return replace(self, **{self.TABLE: rows})

    def without(self, unwanted: pd.Series, reason: str) -> Self:
        """The gold less these rows, which are counted under `reason`."""
        if not unwanted.any():
            return self
        example = ", ".join(self.words[unwanted].iloc[0].dropna())
        left_out = {each.reason: each for each in self.left_out}
        earlier = left_out.get(reason, LeftOut(reason, 0, example))
        left_out[reason] = earlier._replace(rows=earlier.rows + int(unwanted.sum()))
        return replace(self.with_rows(self.rows[~unwanted].reset_index(drop=True)), left_out=tuple(left_out.values()))


@dataclass(frozen=True)
class Wordnet(GoldRows):
    senses: pd.DataFrame
    """`lemma`, `synset` and `pos`, which is a UD tag, or "" where the sense holds for any part of speech."""
    hypernyms: dict[str, list[str]] = field(default_factory=dict)
    """The direct hypernyms of each synset that has any."""
    classes: dict[str, str] = field(default_factory=dict)
    """Each synset's semantic class, where the gold gives one."""

    TABLE = "senses"

    @property
    def words(self) -> pd.DataFrame:
        return self.senses[["lemma"]]

    @property
    def kind(self) -> str:
        return "senses in a hierarchy" if self.hypernyms else "members of synonym sets"

    @property
    def borrows_english_synsets(self) -> bool:
        """Whether its synsets are Princeton WordNet's, to which words are linked by translating them."""
        return 2 * sum(bool(_ENGLISH_SYNSET.search(each)) for each in self.senses["synset"].tolist()) > len(self.senses)


@dataclass(frozen=True)
class WordPairs(GoldRows):
    pairs: pd.DataFrame
    """`left`, `right` and, if they are graded, a column `rating_N` for each rater."""

    TABLE = "pairs"

    @property
    def words(self) -> pd.DataFrame:
        return self.pairs[["left", "right"]]

    @property
    def kind(self) -> str:
        return "related pairs" if self.ratings.columns.empty else "graded pairs"

    @property
    def ratings(self) -> pd.DataFrame:
        return self.pairs.filter(like="rating_")


@dataclass(frozen=True)
class SynonymChoice(GoldRows):
    items: pd.DataFrame
    """`word`, `synonym`, and a column `decoy_N` for each wrong answer; one that an item lacks is missing."""

    TABLE = "items"

    @property
    def words(self) -> pd.DataFrame:
        return self.items

    @property
    def kind(self) -> str:
        return "synonym choices"

    def as_sets(self) -> Wordnet:
        """Each word and its synonym as a synonym set of their own."""
        pairs = self.items.assign(synset=[f"item {number}" for number in range(1, len(self.items) + 1)])
        senses = pairs.melt("synset", ["word", "synonym"], value_name="lemma")[["lemma", "synset"]].assign(pos="")
        return Wordnet(self.name, senses, made_from_glosses=self.made_from_glosses)


Gold = Wordnet | WordPairs | SynonymChoice
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in (Wordnet, WordPairs, SynonymChoice)}


def save_golds(golds: list[Gold], path: PathLike, language: str) -> None:
    """Store golds that are already read and normalised, so that a query can open them at once."""
    about = {
        gold.name: {
            "made_from_glosses": gold.made_from_glosses,
            "left_out": gold.left_out,
            "unused_columns": gold.unused_columns,
        }
        for gold in golds
    }
    info = {"language": language, "golds": [[gold.name, type(gold).__name__] for gold in golds], "about": about}
    with replacing_folder(path, "gold", info) as folder:
        for number, gold in enumerate(golds):
            tables = {gold.TABLE: gold.rows}
            if isinstance(gold, Wordnet):
                links = [(synset, above) for synset, hypernyms in gold.hypernyms.items() for above in hypernyms]
                tables["hypernyms"] = pd.DataFrame(links, columns=["synset", "hypernym"])
                tables["classes"] = pd.DataFrame(gold.classes.items(), columns=["synset", "class"])
            for name, table in tables.items():
                table.to_parquet(folder / f"{number}-{name}.parquet", index=False)


def stored_language(path: PathLike) -> str:
    return str(open_folder(path, "gold", check=False)["language"])


def load_golds(path: PathLike) -> list[Gold]:
    manifest = open_folder(path, "gold")
    golds = [_load(Path(path), number, name, _KINDS[kind]) for number, (name, kind) in enumerate(manifest["golds"])]
    return [_described(gold, manifest.get("about", {}).get(gold.name)) for gold in golds]


def _load(folder: Path, number: int, name: str, kind: type[Gold]) -> Gold:
    def table(part: str) -> pa.Table:
        return pq.ParquetFile(folder / f"{number}-{part}.parquet").read()

    gold = kind(name, table(kind.TABLE).to_pandas())
    if isinstance(gold, Wordnet):
        for synset, above in zip(*table("hypernyms").to_pydict().values(), strict=True):
            gold.hypernyms.setdefault(synset, []).append(above)
        gold.classes.update(zip(*table("classes").to_pydict().values(), strict=True))
    return gold


def _described(gold: Gold, about: dict[str, Any] | None) -> Gold:
    if about is None:  # Release 0.1 stored none.
        return replace(gold, made_from_glosses=isinstance(gold, Wordnet) and gold.borrows_english_synsets)
    return replace(
        gold,
        made_from_glosses=about["made_from_glosses"],
        left_out=tuple(LeftOut(*each) for each in about["left_out"]),
        unused_columns=tuple(about["unused_columns"]),
    )
