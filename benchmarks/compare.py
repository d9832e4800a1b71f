"""Comparisons in which the truth is known: changes that are planted, and authors divided at random."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import LEMMASPACE, heading, measure, prepared, row
from lemmaspace.embeddings import Comparison, compare
from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.treebanks import Corpus, parse
from lemmaspace.treebanks.corpus.index import MappedPart
from lemmaspace.treebanks.corpus.parts import Part
from lemmaspace.treebanks.support.columns import Coded

SEEDS = (11, 12, 13)
"""The method's constants were chosen with other seeds."""
PLANTS, RAREST_PLANT = 20, 50
SHARES, PLANTS_OF_A_SHARE = (0, 0.1, 0.25, 0.5, 0.75, 1), 10
BEFORE_AND_AFTER = ("--first", "date=..-1", "--second", "date=1..")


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
    row("compare", measure(LEMMASPACE, "compare", glaux, *BEFORE_AND_AFTER, "-o", "christ", repeat=3))
    quality(Corpus.load(glaux), Corpus.load(prepared("latin")), SEEDS)


def quality(glaux: Corpus, latin: Corpus, seeds: tuple[int, ...]) -> None:
    for title, trial, corpus in (
        ("GLAUx's authors divided at random", random_division, glaux),
        (f"The same, with {PLANTS} nouns given another's uses on one side", whole_changes, glaux),
        ("Latin lemmas alone, in one file for each period, with graded changes", graded_changes, latin),
    ):
        table = pd.DataFrame({seed: trial(corpus, np.random.default_rng(seed)) for seed in seeds}).T
        print(f"\n### {title}\n\n{table.rename_axis('seed').to_string(float_format='{:.3g}'.format)}", flush=True)


def random_division(corpus: Corpus, random: np.random.Generator) -> dict[str, float]:
    return _summary(compare(corpus, *_divided(corpus, random)), [])


def whole_changes(corpus: Corpus, random: np.random.Generator) -> dict[str, float]:
    first, second = _divided(corpus, random)
    lemma, shares = _planted(corpus, corpus.select(**second).chosen, [1] * PLANTS, random)
    comparison = compare(Altered(corpus.files, lemma=lemma), first, second)
    planted = comparison.changes.set_index("lemma").loc[shares.index]
    found = {"found": (planted["q"] < FALSE_DISCOVERY_RATE).sum(), "median change": planted["change"].median()}
    found["in the top 40"] = comparison.ranking()["lemma"][:40].isin(shares.index).sum()
    return found | _summary(comparison, shares.index.tolist())


def graded_changes(corpus: Corpus, random: np.random.Generator) -> dict[str, float]:
    """The sides are real periods, so the planted changes lie on top of real ones."""
    earlier, later = (np.asarray(corpus.select(date=years).chosen) for years in ("..-1", "1.."))
    lemma, shares = _planted(corpus, later, list(SHARES) * PLANTS_OF_A_SHARE, random, earlier)
    whole, folder = corpus.whole(), Path("lemmas-alone")
    folder.mkdir(exist_ok=True)
    lemmas = lemma.strings()
    for name, documents in (("earlier", earlier), ("later", later)):
        sentences = random.permutation(np.flatnonzero(documents[whole.document]))
        with (folder / f"{name}.conllu").open("w", encoding="utf-8") as file:
            for start, end in zip(whole.starts[sentences], whole.starts[sentences + 1], strict=True):
                words = enumerate(filter(None, lemmas[start:end]), start=1)
                file.write("".join(f"{at}\t{word}\t{word}" + "\t_" * 7 + "\n" for at, word in words) + "\n")
    (folder / "dates.csv").write_text("file,date\nearlier.conllu,-50\nlater.conllu,400\n", encoding="utf-8")
    files = sorted(folder.glob("*.conllu"))
    bare = parse(files, folder / "corpus", language=corpus.language, metadata=folder / "dates.csv", keep_spellings=True)
    comparison = compare(bare, {"date": "..-1"}, {"date": "1.."})
    change = comparison.changes.set_index("lemma")["change"]
    return {"ρ with the planted share": shares.corr(change, method="spearman")} | _summary(
        comparison, list(shares.index)
    )


def _divided(corpus: Corpus, random: np.random.Generator) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    authors = random.permutation(sorted(set(corpus.documents["author"]) - {""})).tolist()
    return {"author": authors[::2]}, {"author": authors[1::2]}


def _planted(
    corpus: Corpus,
    second: np.ndarray,
    shares: list[float],
    random: np.random.Generator,
    first: np.ndarray | None = None,
) -> tuple[Coded, pd.Series]:
    """On the second side, each of some nouns trades a share of its uses for those of the next rarer noun.

    The uses that it gives up lose their lemma. Returns the new column, and each noun's share.
    """
    whole = corpus.whole()
    column, document = whole.column("lemma"), whole.document[whole.sentence]
    on_first, on_second = (~second if first is None else first)[document], second[document]
    counts = np.stack([np.bincount(column.codes[side], minlength=len(column.values)) for side in (on_first, on_second)])
    lemmas = corpus.lemmas.query("pos == 'NOUN' and not stop")["lemma"]
    nouns = pd.Index(column.values).get_indexer(lemmas)
    nouns = nouns[counts.min(axis=0)[nouns] >= RAREST_PLANT]
    places = random.choice(np.arange(0, len(nouns) - 1, 2), len(shares), replace=False)
    codes = column.codes.copy()
    for noun, donor, share in zip(nouns[places], nouns[places + 1], shares, strict=True):
        for old, new in ((noun, column.values.index("")), (donor, noun)):
            tokens = np.flatnonzero((column.codes == old) & on_second)
            codes[tokens[random.random(len(tokens)) < share]] = new
    return Coded(codes, column.values), pd.Series(shares, [column.values[noun] for noun in nouns[places]])


def _summary(comparison: Comparison, planted: list[str]) -> dict[str, float]:
    others = comparison.changes[~comparison.changes["lemma"].isin(planted)]
    counts = others[["frequency_first", "frequency_second"]]
    return {
        "other words": str(len(others)),
        "flagged": (others["q"] < FALSE_DISCOVERY_RATE).sum(),
        "ρ with frequency": others["change"].corr(counts.sum(axis=1), method="spearman"),
        "with the rarer side's": others["change"].corr(counts.min(axis=1), method="spearman"),
        "names in the top 100": others["is_name"][:100].sum(),
    }
