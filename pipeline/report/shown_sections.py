"""The report's first sections: what users are shown, and what the models and gold standards are."""

from collections.abc import Iterator

import pandas as pd

from lemmaspace.eval.results import Evaluation
from lemmaspace.eval.statistics import TOO_FEW
from lemmaspace.eval.tasks.shown import FAMILY, FOUND
from lemmaspace.eval.tasks.synonyms import ALL_GOLDS, PEOPLES_GOLDS
from lemmaspace.eval.tasks.targets import ANY_POS
from lemmaspace.eval.tasks.word_scores import RANDOM
from lemmaspace.pipeline.report import wording
from lemmaspace.pipeline.report.answer import from_different_corpora, ranked, tests_of
from lemmaspace.pipeline.report.blocks import Block, Section, by_model, interval_column, with_intervals
from lemmaspace.pipeline.report.summary import display_names, distinct_models, leading_half
from lemmaspace.pipeline.report.wording import HALVES, WORD_CLASSES, measure_name
from lemmaspace.pipeline.terminal import with_gloss

_COLUMNS_ON_A_PAGE = 7
_MODELS_IN_EXAMPLES = 3
_MARKS = {FOUND: "✓ ", FAMILY: "≈ "}


def shown_section(evaluation: Evaluation) -> Section:
    blocks = [*_leading_blocks(evaluation), *_margin_blocks(evaluation), *_example_blocks(evaluation)]
    return Section("What you would be shown", blocks, wording.INTRODUCTION, wording.TERMS)


def about_section(evaluation: Evaluation) -> Section:
    models = evaluation.tables["models"]
    what = [
        f"{repeats} with another random seed." if repeats else wording.MODELS.get(kind, "Not trained by lemmaspace.")
        for kind, repeats in zip(models["kind"], models["repeats"], strict=True)
    ]
    table = models[["model", "origin", "trained_on"]].assign(**{"what it is": what})
    if from_different_corpora(evaluation):
        table["trained_on"] += models["corpus"].map(lambda corpus: f" ({corpus})" if corpus else "")
    golds = evaluation.table("golds").reindex(columns=["gold", "kind", "made_from_glosses"])
    about = [
        f"{wording.GOLDS.get(gold, '')} {wording.MADE_FROM_GLOSSES if from_glosses else ''}".strip()
        for gold, from_glosses in zip(golds["gold"], golds["made_from_glosses"], strict=True)
    ]
    golds = golds[["gold", "kind"]].rename(columns={"kind": "its rows are"}).assign(**{"what it is": about})
    used = "Every model is scored on the same words, so a row with a word that some model lacks cannot be used."
    blocks = [
        Block("", "Models", "", table),
        Block("", "Gold standards", "", golds),
        Block("gold-rows", "What became of each gold standard's rows", used, evaluation.table("gold_rows")),
    ]
    return Section("The models and the gold standards", blocks)


def pairs_section(evaluation: Evaluation) -> Section:
    blocks = [
        _pair_block(f"{name.replace('_', '-')}-{number}", str(gold), rows, evaluation.settings.half)
        for name in ("word_pairs", "synonym_choice")
        if name in evaluation.tables
        for number, (gold, rows) in enumerate(evaluation.tables[name].groupby("gold", sort=False), start=1)
    ]
    return Section("Word pairs and synonym choice", blocks)


def _pair_block(name: str, gold: str, rows: pd.DataFrame, half: str) -> Block:
    half = half if (rows["half"] == half).any() else "all"
    rows = rows[rows["half"] == half].drop(columns=["gold", "half"])
    text = (
        f"{wording.PAIR_MEASURES[rows['measure'].iloc[0]]} These are the items of {HALVES[half]} whose words every "
        "model has; coverage is their share."
    )
    if rows["n"].nunique() > 1:
        text += " Models with far smaller vocabularies are scored apart: compare only rows with the same n."
    if rows["n"].max() < TOO_FEW:
        text += " They are too few to conclude anything."
    table = interval_column(rows, "value")
    if published := wording.PUBLISHED_ACCURACY.get(gold):
        text += " The published figures rest on other selections of text and items, so compare them loosely."
        quoted = pd.DataFrame({"model": list(published), "measure": "accuracy", "value": list(published.values())})
        table = pd.concat([table.astype(object), quoted])
    return Block(name, gold, text, table)


def _leading_blocks(evaluation: Evaluation) -> Iterator[Block]:
    half = leading_half(evaluation)
    rows = evaluation.leading_rows(half)
    text = (
        f"For the words of {HALVES[half]} that occur {max(evaluation.min_frequency, 1)} times or more, with the ten "
        "neighbours that lemmaspace gives by default."
    )
    if (rows["gold"] == PEOPLES_GOLDS).any():
        text += (
            " People's golds are those that were not made from English glosses. They are the only fair judges of a "
            "model that uses a dictionary, so its other cells are empty."
        )
    columns = list(dict.fromkeys(rows["column"]))
    for first in range(0, len(columns), _COLUMNS_ON_A_PAGE):
        table = _with_sizes(evaluation, rows[rows["column"].isin(columns[first : first + _COLUMNS_ON_A_PAGE])])
        if first:
            yield Block(f"shown-{first // _COLUMNS_ON_A_PAGE + 1}", "The leading measures, continued", "", table)
        else:
            yield Block("shown", "The leading measures", text, table, figure="shown")
    for pos in dict.fromkeys(evaluation.table("shown", half=half).get("pos", ())):
        if pos != ANY_POS:
            of_pos = evaluation.leading_rows(half, pos)
            first_columns = of_pos["column"].isin(of_pos["column"].unique()[:_COLUMNS_ON_A_PAGE])
            table = _with_sizes(evaluation, of_pos[first_columns].assign(low=float("nan")))
            yield Block(f"shown-{pos.lower()}", f"For {WORD_CLASSES[pos]} alone", "", table)


def _with_sizes(evaluation: Evaluation, rows: pd.DataFrame) -> pd.DataFrame:
    headings = list(map(measure_name, rows["measure"], rows["gold"]))
    models = [*evaluation.tables["models"]["model"], *([RANDOM] if (rows["model"] == RANDOM).any() else [])]
    table = by_model(rows, headings, with_intervals(rows), models)
    table.loc[len(table)] = ["n", *rows["n"].groupby(pd.Index(headings), sort=False).max().astype(int).tolist()]
    return table


def _margin_blocks(evaluation: Evaluation) -> Iterator[Block]:
    if from_different_corpora(evaluation):
        return
    ratios = evaluation.table("ratios")
    if len(ratios):
        ratios = ratios.sort_values("measure", kind="stable")
        ratios = ratios[ratios["model"].isin(distinct_models(evaluation))].assign(
            cell=lambda rows: with_intervals(rows, 2)
        )
        table = ratios[["measure", "gold", "rival", "model", "cell"]].rename(
            columns={"rival": "best recipe", "cell": "times as high"}
        )
        text = (
            "Each score over that of the published recipe that does best on the same measure here. Above 1, the recipe "
            "is beaten."
        )
        wide = table.pivot_table("times as high", ["measure", "gold", "best recipe"], "model", "first", sort=False)
        wide = wide.rename(columns=display_names(evaluation)).rename_axis(columns=None).reset_index()
        yield Block("ratios", "Against the best published recipe", text, wide)
    tests = evaluation.table("comparisons", gold=ALL_GOLDS, measure=FOUND)
    if len(tests):
        best = ranked(evaluation, evaluation.table("shown", gold=ALL_GOLDS, pos=ANY_POS, half=evaluation.settings.half))
        text = (
            "The first model's found less the other's, word by word. Holm's p allows for having tested every pair of "
            "models; comparisons.csv has them all, for every measure."
        )
        table = tests_of(tests, best["model"].iloc[0])[["model", "other", "n", "value", "low", "high", "p", "p_holm"]]
        yield Block("shown-comparisons", "Is the lead real?", text, interval_column(table, "difference"))


def _example_blocks(evaluation: Evaluation) -> Iterator[Block]:
    examples = evaluation.table("examples")
    if examples.empty:
        return
    names, models = display_names(evaluation), _models_for_examples(evaluation)
    text = (
        "These words were drawn at random. ✓ marks a gold synonym from another family, and ≈ a word of the same "
        "family. An unmarked word may be a good neighbour that the gold standards miss, and a model with a "
        "dictionary is marked by people's golds alone."
    )
    for (word, gloss), rows in examples.groupby(["target", "target_gloss"], sort=False):
        cells = rows["counts_as"].map(_MARKS).fillna("") + list(map(with_gloss, rows["lemma"], rows["gloss"]))
        lists = {names.get(model, model): pd.Series(cells[rows["model"] == model].tolist()) for model in models}
        yield Block("", f"Example: {with_gloss(str(word), str(gloss))}", text, pd.DataFrame(lists))
        text = ""


def _models_for_examples(evaluation: Evaluation) -> list[str]:
    """Those with a dictionary, the best of the rest, and the best published recipe."""
    found = evaluation.leading(leading_half(evaluation))[FOUND][distinct_models(evaluation)]
    order = found.sort_values(ascending=False, kind="stable").index
    rival = evaluation.table("ratios", measure=FOUND, gold=ALL_GOLDS).get("rival", ())
    return list(dict.fromkeys([*display_names(evaluation), order[0], *rival, *order]))[:_MODELS_IN_EXAMPLES]
