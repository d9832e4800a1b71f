"""The report's sections on the published studies: their claims, and Heylen et al.'s measures for each gold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.results import Evaluation
from lemmaspace.eval.statistics import TOO_FEW
from lemmaspace.eval.tasks.pools import RANKING
from lemmaspace.eval.tasks.subclasses import PROPERTIES
from lemmaspace.pipeline.report import wording
from lemmaspace.pipeline.report.answer import from_different_corpora, ranked, tests_of
from lemmaspace.pipeline.report.blocks import Block, Section, by_model, interval_column, with_intervals
from lemmaspace.pipeline.report.summary import display_names, distinct_models, task_half
from lemmaspace.pipeline.report.wording import HALVES, WORD_CLASSES
from lemmaspace.pipeline.terminal import with_gloss

_BY_PROPERTY = {
    "frequency": "Words are grouped by how often they occur.",
    "depth": "Depth says how specific a word is: its level in the hierarchy, the root being 1.",
    "class": "A word's class is that of most of its senses; these are the largest, as the gold names or numbers them.",
}
_HEYLEN = (
    "Heylen, Peirsman, Geeraerts & Speelman (2008) compared three models on 300 million words of Dutch, by what each "
    "noun's one nearest neighbour is to it. These are their measures. They give credit for words of the same family."
)


def task_sections(evaluation: Evaluation) -> Iterator[Section]:
    for number, (gold, pos) in enumerate(evaluation.tasks):
        task = _Task(evaluation, gold, pos, task_half(evaluation, gold, pos))
        blocks = [*task.nearest(), *task.ranking(), task.findings(), *task.breakdowns(with_figures=number == 0)]
        title = f"{WORD_CLASSES[pos].capitalize()} against {gold}"
        if number == 0:
            yield Section(title, [*blocks, task.seeds(), task.overlap()], _HEYLEN, wording.HEYLEN_TERMS)
        else:
            yield Section(title, [*blocks, task.seeds()])


def pedrazzini_section(evaluation: Evaluation) -> Section:
    text = (
        "Pedrazzini set the neighbours of one word in a count model beside those in his syntactic embeddings, and "
        "observed that the first share its topic and the second its grammatical kind. Here bow1 is the count model, "
        "and node2vec-classic follows his settings."
    )
    lists, blocks = evaluation.table("pedrazzini"), []
    if len(lists):
        columns = {
            model: pd.Series(list(map(with_gloss, rows["lemma"], rows["gloss"])))
            for model, rows in lists.groupby("model", sort=False)
        }
        note = "Embeddings start from random numbers, and the texts differ a little, so his list cannot be expected."
        blocks.append(
            Block("pedrazzini", f"The five nearest to {lists['target'].iloc[0]}", note, pd.DataFrame(columns))
        )
    note = f"On words of every open class, drawn at random. {wording.VERDICTS}"
    blocks.append(Block("claims", "The claim, tested", note, _verdicts(evaluation.table("claims"))))
    return Section("Pedrazzini's comparison", blocks, text)


def behaviour_section(evaluation: Evaluation) -> Section:
    same = "The share of a word's ten nearest neighbours that have its part of speech: in all, and by the word's own."
    probe = (
        "How often a simple classifier, trained on the other words, tells a lemma's part of speech (POS) from its "
        "vector. A model that had POS, spelling or a dictionary as input is partly being told the answer."
    )
    blocks = [
        Block("same-pos", "Functional similarity", same, interval_column(evaluation.table("same_pos"), "share")),
        Block("pos-probe", "POS probe", probe, interval_column(evaluation.table("pos_probe"), "accuracy")),
    ]
    if not evaluation.tasks:
        blocks.append(_overlap(evaluation, evaluation.table("overlap")))
    if "tagging" in evaluation.tables:
        wide = evaluation.tables["tagging"].pivot_table("accuracy", ["measure", "n"], "tagger", sort=False)
        text = "Accuracy on held-out works. The figure shows what the first tagger makes of each gold tag."
        blocks.append(Block("tagging", "Taggers", text, wide.reset_index().rename_axis(columns=None), "confusion"))
    return Section("What needs no gold standard", blocks)


@dataclass(frozen=True)
class _Task:
    evaluation: Evaluation
    gold: str
    pos: str
    half: str

    def nearest(self) -> Iterator[Block]:
        closed = self._scores("closed", ["wup", *RELATIONS], intervals=["wup", "synonym"], coverage=True)
        text = f"In {HALVES[self.half]}. Wu & Palmer is the mean over the pairs that the hierarchy connects."
        if absent := [name for name in display_names(self.evaluation) if name not in set(closed["model"])]:
            text += f" This gold was made from glosses, so it cannot judge {', '.join(absent)}."
        if closed["n"].max() < TOO_FEW:
            text += f" With n = {closed['n'].max()}, this is too small to conclude anything."
        yield self._block("closed", "Nearest neighbours, closed protocol", text, closed, self._stem("relations"))
        table = self._scores("open", ["wup", *RELATIONS], intervals=["wup", "synonym"], coverage=True)
        yield self._block("open", "Nearest neighbours, open protocol", "", table)

    def ranking(self) -> Iterator[Block]:
        text = "For the words that have a synonym among the candidates."
        yield self._block("ranking", "Ranking of all synonyms", text, self._scores("closed", RANKING, ["map"]))
        best = ranked(self.evaluation, self._table("scores", protocol="closed", half=self.half, measure="map"))
        tests = self._table("comparisons", half=self.half, measure="map")
        if len(best) and len(tests) and not from_different_corpora(self.evaluation):
            text = "The highest MAP less each other, word by word. comparisons.csv has every pair of models."
            table = interval_column(tests_of(tests, best["model"].iloc[0]), "difference")
            yield self._block("comparisons", "Paired tests", text, table)

    def findings(self) -> Block:
        text = (
            "On dependency, bow1 and bow2, with our settings or theirs, in the closed protocol and both halves. "
            f"{wording.VERDICTS}"
        )
        return self._block("findings", "Heylen et al.'s findings, checked", text, _verdicts(self._table("findings")))

    def breakdowns(self, with_figures: bool) -> Iterator[Block]:
        for name in PROPERTIES:
            rows = self._table("breakdowns", protocol="closed", property=name)
            if len(rows):
                sizes = rows.groupby("bin")["n"].transform("max")
                headings = [f"{label} (n = {size:,})" for label, size in zip(rows["bin"], sizes, strict=True)]
                table = by_model(rows, headings, rows["related"].tolist(), rows["model"].unique())
                text = f"{_BY_PROPERTY[name]} The share with a related nearest neighbour; closed protocol, both halves."
                yield self._block(name, f"By {name}", text, table, name if with_figures else "")

    def seeds(self) -> Block:
        text = (
            "The same model trained with other random seeds; std is the standard deviation. Stability is the share of "
            "the ten nearest neighbours that two seeds have in common."
        )
        return self._block("seeds", "Spread over seeds", text, self._table("seeds"))

    def overlap(self) -> Block:
        return _overlap(self.evaluation, self._table("overlap"))

    def _scores(
        self, protocol: str, measures: Sequence[str], intervals: Sequence[str], coverage: bool = False
    ) -> pd.DataFrame:
        scores = self._table("scores", protocol=protocol, half=self.half)
        rows = scores[scores["measure"].isin(measures)]
        cells = with_intervals(rows.assign(low=rows["low"].where(rows["measure"].isin(intervals))))
        counted = scores[scores["measure"] == ("related" if coverage else "map")]
        table = by_model(rows, rows["measure"].tolist(), cells, counted["model"].tolist())
        table = table.reindex(columns=["model", *measures])
        sizes = counted[["n", "coverage"] if coverage else ["n"]].reset_index(drop=True)
        if coverage:
            scorable = scores[scores["measure"] == "wup"].set_index("model")["n"]
            sizes["n (W&P)"] = table["model"].map(scorable).astype("Int64")
        return pd.concat([table[["model"]], sizes, table[list(measures)]], axis=1)

    def _table(self, name: str, **conditions: str) -> pd.DataFrame:
        rows = self.evaluation.table(name, gold=self.gold, pos=self.pos, **conditions)
        return rows.drop(columns=["pos", *conditions.keys() - {"measure"}]).drop(columns="gold")

    def _stem(self, name: str) -> str:
        return self.evaluation.file_stem(name, self.gold, self.pos)

    def _block(self, name: str, title: str, text: str, table: pd.DataFrame, figure: str = "") -> Block:
        return Block(self._stem(name), title, text, table, figure)


def _verdicts(table: pd.DataFrame) -> pd.DataFrame:
    if table.empty:
        return table
    verdict = table["verdict"] + table["note"].map(lambda note: f" ({note})" if note else "")
    return table.assign(verdict=verdict)[["finding", "models", "verdict", "observed", "n", "p", "p_against", "test"]]


def _overlap(evaluation: Evaluation, rows: pd.DataFrame) -> Block:
    """Of each model and the one that agrees with it most; the figure has the rest."""
    text = "The share of the ten nearest that two models have in common. The table has each model's closest match."
    if rows.empty:
        return Block("overlap", "", "", rows)
    both_ways = pd.concat([rows, rows.rename(columns={"model": "other", "other": "model"})], ignore_index=True)
    distinct = distinct_models(evaluation)
    both_ways = both_ways[both_ways["model"].isin(distinct) & both_ways["other"].isin(distinct)]
    closest = both_ways.loc[both_ways.groupby("model", sort=False)["overlap"].idxmax()]
    table = closest[["model", "other", "n", "overlap", "same_nearest"]].rename(columns={"same_nearest": "same nearest"})
    return Block("overlap", "Overlap between models", text, table, "overlap")
