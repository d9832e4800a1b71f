"""One lemma for each word: the spellings that are joined, the numbers that are kept, and the tables that record it."""

from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lemmaspace.treebanks.building.homographs import homograph_numbers, homograph_table
from lemmaspace.treebanks.building.joining import Join
from lemmaspace.treebanks.building.pieces import FileNote
from lemmaspace.treebanks.corpus.counts import add_counts, lemma_table
from lemmaspace.treebanks.corpus.word_tables import FORMS, HOMOGRAPHS, WordTables
from lemmaspace.treebanks.languages.glossary import Glossary
from lemmaspace.treebanks.languages.normalise import normalise_lemma
from lemmaspace.treebanks.schemes.tagsets import CLOSED_CLASSES
from lemmaspace.treebanks.support.columns import Coded

COUNTED_BY = ["form", "lemma", "pos", "source_lemma", "source"]
JOINED = "lemma joined"


def respecting(corrections: Mapping[str, str], chosen: Collection[str], joins: list[Join]) -> list[Join]:
    """The joins that take away no spelling that a user has `chosen`, and lead to none that is corrected."""
    redirected = (join._replace(lemma=corrections.get(join.lemma, join.lemma)) for join in joins)
    kept = [join for join in redirected if join.spelling not in chosen and join.spelling != join.lemma]
    onward = {join.spelling: join.lemma for join in kept}
    return [join._replace(lemma=onward.get(join.lemma, join.lemma)) for join in kept]


class Lemmas:
    """`counts` has the frequency of each combination of `COUNTED_BY`, with lemmas corrected but not yet joined."""

    def __init__(
        self, counts: pa.Table, language: str, corrections: Mapping[str, str], joins: list[Join], keep_homographs: bool
    ) -> None:
        self._counts, self._language, self._joins, self._keep_homographs = counts, language, joins, keep_homographs
        self._joined = {join.spelling: join.lemma for join in joins}
        self.spellings = self._joined | {old: self._join(new) for old, new in corrections.items() if old != new}
        self._numbers = homograph_numbers(counts["source_lemma"], language, corrections)
        joined = _with(counts, "lemma", Coded.from_arrow(counts["lemma"]).map(self._join))
        numbered = _with(joined, "number", self._number_of(counts))
        self._homographs = homograph_table(numbered.select(["lemma", "number", "form", "frequency"]))

    def in_tokens(self, tokens: pa.Table) -> pa.Table:
        """A table with the columns `lemma` and `source_lemma`, with its lemmas as the corpus will have them."""
        lemma = Coded.from_arrow(tokens["lemma"]).map(self._join)
        if self._keep_homographs:
            number = self._number_of(tokens).replace(~lemma.isin(set(self._homographs["lemma"])), "")
            lemma = lemma.join(number, between="")
        return _with(tokens, "lemma", lemma)

    def in_links(self, links: pa.Table) -> pa.Table:
        return _with(links, "preposition", Coded.from_arrow(links["preposition"]).map(self._join))

    def canonical(self, word: str) -> str:
        """A word of a list, spelled as the corpus spells it, less any homograph number."""
        lemma = normalise_lemma(word, self._language)
        return self.spellings.get(word) or self.spellings.get(lemma, lemma)

    @cached_property
    def table(self) -> pd.DataFrame:
        """`lemma`, `pos` and `frequency`, most frequent first."""
        return lemma_table([self._forms])

    @cached_property
    def unnumbered(self) -> pd.Series:
        """The lemmas of `table`, each without any homograph number."""
        numbered = dict(zip(self._numbered_spellings, self._homographs["lemma"], strict=True))
        return self.table["lemma"].map(lambda lemma: numbered.get(lemma, lemma))

    def notes(self) -> list[FileNote]:
        """A note for each join, the commonest first."""
        rows = self._counts.filter(pc.is_in(self._counts["lemma"], pa.array(list(self._joined), pa.string())))
        tokens = rows.to_pandas().groupby("lemma")["frequency"].sum().to_dict()
        return [
            FileNote("", JOINED, f"{spelling} → {lemma} ({tokens.get(spelling, 0):,} ×; {reason})")
            for spelling, lemma, reason in sorted(self._joins, key=lambda join: -tokens.get(join.spelling, 0))
        ]

    def write(self, folder: Path, stopwords: Collection[str], glossary: Glossary | None) -> None:
        lemmas = self.table.assign(stop=self.unnumbered.isin(stopwords) | self.table["pos"].isin(CLOSED_CLASSES))
        lemmas.to_parquet(folder / "lemmas.parquet", index=False)
        stop = pc.is_in(self._forms["lemma"], pa.array(lemmas["lemma"][lemmas["stop"]].tolist(), pa.string()))
        pq.write_table(self._forms.append_column("stop", stop), folder / FORMS, use_dictionary=["lemma", "pos"])
        homographs = self._homographs.assign(spelling=self._numbered_spellings)
        if self._keep_homographs:
            homographs["lemma"] = homographs["spelling"]
        homographs.to_parquet(folder / HOMOGRAPHS, index=False)
        words = WordTables(self._language).with_spellings(self.spellings)
        (words if glossary is None else words.with_glosses(self._glosses(glossary))).write(folder)

    @cached_property
    def _forms(self) -> pa.Table:
        return add_counts([self.in_tokens(self._counts)], ["form", "lemma", "pos"])

    @property
    def _numbered_spellings(self) -> pd.Series:
        return self._homographs["lemma"] + self._homographs["number"]

    def _glosses(self, glossary: Glossary) -> dict[str, str]:
        """The dictionary may know a word only by a spelling that was joined to another."""
        glosses = glossary.of(self.table["lemma"].tolist())
        for spelling, gloss in glossary.of(self._joined).items():
            glosses.setdefault(self._joined[spelling], gloss)
        return glosses

    def _join(self, lemma: str) -> str:
        return self._joined.get(lemma, lemma)

    def _number_of(self, table: pa.Table) -> Coded:
        return Coded.from_arrow(table["source_lemma"]).map(lambda text: self._numbers.get(text, ""))


def _with(table: pa.Table, name: str, column: Coded) -> pa.Table:
    """With a text column added, or replaced by one of the same type."""
    if name not in table.column_names:
        return table.append_column(name, column.to_arrow().cast(pa.string()))
    return table.set_column(table.column_names.index(name), name, column.to_arrow().cast(table[name].type))
