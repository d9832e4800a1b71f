"""The report's content: tables set out for reading, each with the words that it needs."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from lemmaspace.eval.evaluation import Evaluation
from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.statistics import TOO_FEW
from lemmaspace.eval.tasks.heylen import PROPERTIES
from lemmaspace.eval.tasks.nearest import RANKING
from lemmaspace.pipeline.report.summary import HALVES, WORD_CLASSES, shown_half

_HEADINGS = {
    "wup": "Wu & Palmer",
    "map": "MAP",
    "mrr": "MRR",
    "cohyponym": "co-hyponym",
    "p_holm": "p (Holm)",
    "value": "value (95% interval)",
}
_HEADINGS |= {name: f"{name[0].upper()}@{name.partition('@')[2]}" for name in RANKING if "@" in name}
_BY_PROPERTY = {
    "frequency": "Bins of the natural logarithm of the target's frequency; each holds its lower edge.",
    "depth": "A word's depth is the lower median over its senses, the root being 1.",
    "class": "A word's class is that of most of its senses.",
}


class Block(NamedTuple):
    name: str
    """The stem of its LaTeX file, and of its figure if it has one."""
    title: str
    text: str
    table: pd.DataFrame
    folded: bool = False
    figure: str = ""


def sections(evaluation: Evaluation) -> dict[str, list[Block]]:
    found: dict[str, list[Block]] = {}
    for number, (gold, pos) in enumerate(evaluation.tasks):
        found[f"{WORD_CLASSES[pos].capitalize()} against {gold}"] = list(
            _wordnet_blocks(evaluation, gold, pos, first=number == 0)
        )
    found["Word pairs"] = list(_pair_blocks(evaluation))
    found["Parts of speech"] = list(_pos_blocks(evaluation))
    return {
        title: [block._replace(table=block.table.rename(columns=_HEADINGS)) for block in blocks if len(block.table)]
        for title, blocks in found.items()
        if any(len(block.table) for block in blocks)
    }


def _wordnet_blocks(evaluation: Evaluation, gold: str, pos: str, first: bool) -> Iterator[Block]:
    half = shown_half(evaluation, gold, pos)

    def table(name: str, **conditions: str) -> pd.DataFrame:
        return evaluation.table(name, gold=gold, pos=pos, **conditions).drop(
            columns=["gold", "pos", *conditions], errors="ignore"
        )

    def scores(protocol: str, measures: list[str], intervals: list[str]) -> pd.DataFrame:
        rows = table("scores", protocol=protocol, half=half)
        rows = rows[rows["measure"].isin(measures)]
        if rows.empty:
            return rows
        cells = _with_interval(rows)["value"].where(rows["measure"].isin(intervals), rows["value"].map("{:.3f}".format))
        wide = rows.assign(cell=cells).pivot(index="model", columns="measure", values="cell")
        sizes = rows.groupby("model", sort=False)[["n", "coverage"]].max()
        return sizes.join(wide[[measure for measure in measures if measure in wide]]).reset_index()

    def block(name: str, title: str, text: str, rows: pd.DataFrame, folded: bool = True, figure: str = "") -> Block:
        return Block(evaluation.file_stem(name, gold, pos), title, text, rows, folded, figure)

    closed = scores("closed", ["wup", *RELATIONS], ["wup", "synonym"])
    caution = f" With n = {closed['n'].max()}, this is too small to conclude anything." * int(
        closed["n"].max() < TOO_FEW
    )
    yield block(
        "closed",
        "Nearest neighbours, closed protocol",
        f"Targets and candidates are the words that the gold has, in {HALVES[half]}; brackets give "
        "95% intervals. Coverage is "
        "the share of all targets for which a pair was scored. Where a model has no neighbour to "
        "offer it has missed, and "
        f"Wu & Palmer is the mean of its other answers.{caution}",
        closed,
        folded=False,
        figure=evaluation.file_stem("relations", gold, pos),
    )
    text = (
        "The study's protocol: the nearest of all targets, scored only if both words are in the gold. "
        "Models differ in n."
    )
    yield block(
        "open", "Nearest neighbours, open protocol", text, scores("open", ["wup", *RELATIONS], ["wup", "synonym"])
    )
    text = (
        "How high each target's synonyms rank, for the targets that have one among the candidates. P is "
        "precision and R recall."
    )
    yield block("ranking", "Ranking of all synonyms", text, scores("closed", list(RANKING), ["map"]), folded=not first)
    text = "The difference is the first model less the second, on the targets that both have a score for."
    comparisons = table("comparisons", half=half)
    yield block("comparisons", "Paired tests", text, _with_interval(comparisons).replace({"measure": _HEADINGS}))
    text = (
        "Closed protocol, both halves. Tests of frequency, depth and class use each target's mean over "
        "the three models."
    )
    yield block("findings", "Heylen et al.'s findings, checked", text, table("findings"), folded=not first)
    for name in PROPERTIES:
        rows = table("breakdowns", protocol="closed", property=name).dropna(axis=1, how="all")
        yield block(
            name, f"By {name}", f"{_BY_PROPERTY[name]} Closed protocol, both halves.", rows, figure=name * first
        )
    text = "Stability is the share of the ten nearest neighbours that two seeds have in common."
    yield block("seeds", "Spread over seeds", text, table("seeds").replace({"measure": _HEADINGS}), folded=not first)
    text = "The share of the ten nearest targets that two models have in common."
    yield block("overlap", "Overlap between models", text, table("overlap"), figure="overlap" * first)


def _pair_blocks(evaluation: Evaluation) -> Iterator[Block]:
    pairs = evaluation.tables.get("word_pairs", pd.DataFrame(columns=["gold"]))
    for number, (gold, rows) in enumerate(pairs.groupby("gold", sort=False)):
        half = evaluation.settings.half if (rows["half"] == evaluation.settings.half).any() else "all"
        rows = rows[rows["half"] == half].drop(columns=["gold", "half"])
        graded = (rows["measure"] == "spearman").any()
        text = (
            "Spearman's ρ between similarity and mean rating"
            if graded
            else "How high each word ranks its partner among all words"
        )
        caution = " That is too few pairs to conclude anything." * int(rows["n"].max() < TOO_FEW)
        yield Block(f"word-pairs-{number + 1}", str(gold), f"{text}, in {HALVES[half]}.{caution}", _with_interval(rows))


def _pos_blocks(evaluation: Evaluation) -> Iterator[Block]:
    text = "The share of a word's ten nearest neighbours that have its part of speech: in all, and by the word's own."
    yield Block("same-pos", "Functional similarity", text, _with_interval(evaluation.table("same_pos")))
    text = (
        "Accuracy of a linear classifier that tells a lemma's part of speech from its vector, by "
        "leave-one-out cross-validation. "
        "A model that had POS or spelling as input is partly being told the answer."
    )
    yield Block("pos-probe", "POS probe", text, _with_interval(evaluation.table("pos_probe")))
    if "tagging" in evaluation.tables:
        wide = evaluation.tables["tagging"].pivot_table(
            index=["measure", "n"], columns="tagger", values="accuracy", sort=False
        )
        text = "Accuracy on held-out works. The figure shows what the first tagger makes of each gold tag."
        yield Block("tagging", "Taggers", text, wide.reset_index().rename_axis(columns=None), figure="confusion")


def _with_interval(table: pd.DataFrame) -> pd.DataFrame:
    if table.empty:
        return table
    cells = [f"{value:.3f} [{low:.3f}, {high:.3f}]" for value, low, high in table[["value", "low", "high"]].to_numpy()]
    return table.assign(value=cells).drop(columns=["low", "high"])
