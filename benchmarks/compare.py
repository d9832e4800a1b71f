"""Comparisons in which the truth is known: changes that are planted, and authors divided at random."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.harness import LEMMASPACE, heading, measure, prepared, row
from lemmaspace.embeddings import Comparison, compare
from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.treebanks import Corpus, parse
from lemmaspace.treebanks.corpus.index import MappedPart
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.support.columns import Coded

SEEDS = (21, 22, 23)
"""The method's constants were chosen with other seeds."""
PLANTS = 20
COMMON, RARE = (50, np.inf), (15, 50)
"""How often a noun occurs on the side that has it less."""
SHARES, PLANTS_OF_A_SHARE = (0, 0.1, 0.25, 0.5, 0.75, 1), 10
BEFORE, AFTER = {"date": "..-1"}, {"date": "1.."}

Keys = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Altered(Corpus):
    """A corpus in which some tokens have another lemma."""

    lemma: Coded | None = None

    def whole(self) -> Part:
        return self._altered if self.chosen is None else super().whole()

    @cached_property
    def _altered(self) -> Part:
        lemma = self.lemma

        class AlteredPart(MappedPart):
            def column(self, name: str) -> Coded:
                return lemma if lemma and name == "lemma" else super().column(name)

        return AlteredPart(self, self.part_names)


def run() -> None:
    glaux = prepared("glaux")
    heading("All of GLAUx, before and after Christ, with the report")
    sides = "--first", "date=..-1", "--second", "date=1.."
    row("compare", measure(LEMMASPACE, "compare", glaux, *sides, "-o", "christ", repeat=3))
    quality(Corpus.load(glaux), Corpus.load(prepared("latin")), SEEDS)


def quality(glaux: Corpus, latin: Corpus, seeds: tuple[int, ...]) -> None:
    trials = {
        "GLAUx's authors divided at random": partial(random_division, glaux),
        f"The same, with {PLANTS} common nouns given another's uses on one side": partial(whole_changes, glaux),
        "The same, with a quarter of the authors on one side": partial(whole_changes, glaux, one_in=4),
        "Equal sides, with rare nouns": partial(whole_changes, glaux, band=RARE),
        "Latin lemmas alone, in one file for each period, with graded changes": partial(graded_changes, latin),
        "Latin lemmas alone, dealt at random into files of a sixth and five sixths": partial(random_deal, latin),
    }
    for title, trial in trials.items():
        table = pd.DataFrame([trial(np.random.default_rng(seed)) for seed in seeds], pd.Index(seeds, name="seed"))
        print(f"\n### {title}\n\n{table.round(2).to_string()}", flush=True)


def random_division(corpus: Corpus, random: np.random.Generator) -> dict[str, float]:
    return _summary(compare(corpus, *_divided(corpus, random, 2)))


def whole_changes(
    corpus: Corpus, random: np.random.Generator, one_in: int = 2, band: tuple[float, float] = COMMON
) -> dict[str, float]:
    first, second = _divided(corpus, random, one_in)
    lemma, shares = _planted(corpus, first, second, [1] * PLANTS, band, random)
    comparison = compare(Altered(corpus.files, lemma=lemma), first, second)
    planted = comparison.changes[comparison.changes["lemma"].isin(shares.index)]
    return {
        "found": (planted["q"] < FALSE_DISCOVERY_RATE).sum(),
        "in the top 50": comparison.ranking()["lemma"][:50].isin(shares.index).sum(),
        "median change": planted["change"].median(),
        **_summary(comparison, shares.index),
    }


def graded_changes(corpus: Corpus, random: np.random.Generator) -> dict[str, float]:
    """The sides are real periods, so the planted changes lie on top of real ones."""
    lemma, shares = _planted(corpus, BEFORE, AFTER, list(SHARES) * PLANTS_OF_A_SHARE, COMMON, random)
    sides = [random.permutation(np.flatnonzero(_sentences_in(corpus, keys))) for keys in (BEFORE, AFTER)]
    comparison = _of_lemmas_alone(corpus, lemma, sides)
    rho = shares.corr(comparison.changes.set_index("lemma")["change"], method="spearman")
    return {"ρ with the planted share": rho, **_summary(comparison, shares.index)}


def random_deal(corpus: Corpus, random: np.random.Generator) -> dict[str, float]:
    sentences = random.permutation(len(corpus.whole().document))
    return _summary(
        _of_lemmas_alone(corpus, corpus.whole().column("lemma"), np.split(sentences, [len(sentences) // 6]))
    )


def _of_lemmas_alone(corpus: Corpus, lemma: Coded, sides: list[np.ndarray]) -> Comparison:
    """Each side's sentences go into one file, with nothing but their lemmas."""
    starts, lemmas, folder = corpus.whole().starts, lemma.strings(), Path("lemmas-alone")
    folder.mkdir(exist_ok=True)
    files = [folder / "earlier.conllu", folder / "later.conllu"]
    for path, sentences in zip(files, sides, strict=True):
        with path.open("w", encoding="utf-8") as file:
            for start, end in zip(starts[sentences], starts[sentences + 1], strict=True):
                words = enumerate(filter(None, lemmas[start:end]), start=1)
                file.write("".join(f"{at}\t{word}\t{word}" + "\t_" * 7 + "\n" for at, word in words) + "\n")
    (folder / "dates.csv").write_text("file,date\nearlier.conllu,-50\nlater.conllu,400\n", encoding="utf-8")
    bare = parse(files, folder / "corpus", language=corpus.language, metadata=folder / "dates.csv", keep_spellings=True)
    return compare(bare, BEFORE, AFTER)


def _divided(corpus: Corpus, random: np.random.Generator, one_in: int) -> tuple[Keys, Keys]:
    authors = random.permutation(sorted(set(corpus.documents["author"]) - {""})).tolist()
    return {"author": authors[len(authors) // one_in :]}, {"author": authors[: len(authors) // one_in]}


def _sentences_in(corpus: Corpus, keys: Keys) -> np.ndarray:
    return np.asarray(corpus.select(**keys).chosen)[corpus.whole().document]


def _planted(
    corpus: Corpus,
    first: Keys,
    second: Keys,
    shares: list[float],
    band: tuple[float, float],
    random: np.random.Generator,
) -> tuple[Coded, pd.Series]:
    """On the second side, each of some nouns trades a share of its uses for those of the next rarer noun.

    The uses that it gives up lose their lemma. Returns the new column, and each noun's share.
    """
    column = corpus.whole().column("lemma")
    on_first, on_second = (_sentences_in(corpus, keys)[corpus.whole().sentence] for keys in (first, second))
    fewest = np.minimum(*(np.bincount(column.codes[on], minlength=len(column.values)) for on in (on_first, on_second)))
    nouns = pd.Index(column.values).get_indexer(corpus.lemmas.query("pos == 'NOUN' and not stop")["lemma"])
    nouns = nouns[(fewest[nouns] >= band[0]) & (fewest[nouns] < band[1])]
    places = random.choice(np.arange(0, len(nouns) - 1, 2), len(shares), replace=False)
    codes = column.codes.copy()
    for noun, donor, share in zip(nouns[places], nouns[places + 1], shares, strict=True):
        for old, new in ((noun, column.values.index("")), (donor, noun)):
            tokens = np.flatnonzero((column.codes == old) & on_second)
            codes[tokens[random.random(len(tokens)) < share]] = new
    return Coded(codes, column.values), pd.Series(shares, [column.values[noun] for noun in nouns[places]])


def _summary(comparison: Comparison, planted: Collection[str] = ()) -> dict[str, float]:
    others = comparison.changes[~comparison.changes["lemma"].isin(planted)]
    counts = others[["frequency_first", "frequency_second"]]
    return {
        "other words": len(others),
        "flagged": (others["q"] < FALSE_DISCOVERY_RATE).sum(),
        "ρ with frequency": others["change"].corr(counts.sum(axis=1), method="spearman"),
        "with the rarer side's": others["change"].corr(counts.min(axis=1), method="spearman"),
        "names in the top 100": others["is_name"][:100].sum(),
    }
