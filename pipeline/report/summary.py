"""The few figures that come first: in the terminal, in `summary.csv` and in DVC's metrics."""

import pandas as pd

from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.results import Evaluation
from lemmaspace.eval.tasks.shown import FAMILY, FOUND
from lemmaspace.eval.tasks.word_scores import BASELINES
from lemmaspace.pipeline.report.wording import HALVES, POOLED_GOLDS, WORD_CLASSES
from lemmaspace.pipeline.terminal import aligned, cell_text, table_text

_HEYLEN_COLUMNS = ["n", "coverage", "wup", *RELATIONS, "map", "n_map"]


def display_names(evaluation: Evaluation) -> dict[str, str]:
    """Wherever people read it, a model that uses a dictionary says so."""
    models = evaluation.tables["models"]
    return {name: f"{name} (dictionary)" for name in models["model"][models["uses_dictionary"]]}


def distinct_models(evaluation: Evaluation) -> list[str]:
    """All but those that only repeat another with a different seed."""
    return evaluation.table("models", repeats="")["model"].tolist()


def leading_half(evaluation: Evaluation) -> str:
    """The half that the settings ask for, unless some gold is so small that it has nothing to score there."""
    asked, whole = (set(evaluation.leading_rows(half)["column"]) for half in (None, "all"))
    return evaluation.settings.half if asked == whole or FOUND in asked else "all"


def task_half(evaluation: Evaluation, gold: str, pos: str) -> str:
    """The half that the settings ask for, unless the gold has none of its words."""
    return evaluation.settings.half if len(evaluation.scores(gold=gold, pos=pos)) else "all"


def summary(evaluation: Evaluation) -> pd.DataFrame:
    """A row for each model: the leading measures, Heylen et al.'s for the first gold, and the n of each.

    With word pairs alone, it has their rows, each with its model's `found` and `family`.
    """
    if not evaluation.tasks and "word_pairs" in evaluation.tables:
        leading = evaluation.leading(leading_half(evaluation))[[FOUND, FAMILY]]
        return evaluation.table("word_pairs", half="all").drop(columns="half").join(leading, on="model")
    return _by_model(evaluation).reset_index()


def metrics(evaluation: Evaluation) -> dict[str, dict[str, float]]:
    """For `dvc metrics`: the summary by model, with the dev half's figures to choose settings by."""
    table = _by_model(evaluation).join(evaluation.leading("dev").add_suffix("_dev"))
    if evaluation.tasks:
        table = table.assign(wup_all=evaluation.scores(half="all")["wup"], map_dev=evaluation.scores(half="dev")["map"])
    elif len(pairs := evaluation.table("word_pairs", half="all")):
        table = table.join(pairs.pivot_table(index="model", columns="measure", values="value"))
    return {
        str(model): {key: value for key, value in row.items() if pd.notna(value)}
        for model, row in table.round(4).to_dict("index").items()
    }


def headline(evaluation: Evaluation) -> str:
    """The leading measures as text, and under them Heylen et al.'s."""
    names, half = display_names(evaluation), leading_half(evaluation)
    rows, texts = evaluation.leading_rows(half), []
    if len(rows):
        columns = rows.groupby("column", sort=False).agg({"measure": "first", "gold": "first", "n": "max"})
        values = evaluation.leading(half)[columns.index]
        lines = [
            ["", *columns["measure"]],
            ["model", *(POOLED_GOLDS.get(gold, gold) for gold in columns["gold"])],
            *([names.get(str(model), str(model)), *map(cell_text, row)] for model, *row in values.itertuples()),
            ["n", *map(cell_text, columns["n"].astype(int).tolist())],
        ]
        caption = f"Synonyms from other families among the neighbours that you are shown, {HALVES[half]}"
        texts.append(f"{caption}\n\n{aligned(lines, [False] + [True] * len(columns))}")
    if evaluation.tasks:
        gold, pos = evaluation.tasks[0]
        table = _heylen(evaluation).rename(names).reset_index().astype({"n_map": float})
        table["n_map"] = table["n_map"].map(lambda count: f"{count:,.0f}" if count == count else "–")
        caption = f"Nearest neighbours of {WORD_CLASSES[pos]} against {gold}: closed protocol"
        texts.append(f"{caption}, {HALVES[task_half(evaluation, gold, pos)]}\n\n{table_text(table)}")
    return "\n\n".join(texts)


def _heylen(evaluation: Evaluation) -> pd.DataFrame:
    return evaluation.scores(half=task_half(evaluation, *evaluation.tasks[0]))[_HEYLEN_COLUMNS]


def _by_model(evaluation: Evaluation) -> pd.DataFrame:
    models, rows = evaluation.tables["models"].set_index("model"), evaluation.leading_rows(leading_half(evaluation))
    values, sizes = (
        rows.pivot(index="model", columns="column", values=each).reindex(
            columns=list(dict.fromkeys([FOUND, FAMILY, *rows["column"]]))
        )
        for each in ("value", "n")
    )
    heylen = _heylen(evaluation).astype({"n": "Int64"}) if evaluation.tasks else pd.DataFrame(columns=_HEYLEN_COLUMNS)
    table = pd.concat([values, heylen, sizes.astype("Int64").add_prefix("n_")], axis=1)
    order = [*models.index, *(name for name in BASELINES if name in table.index)]
    uses_dictionary = models["uses_dictionary"].reindex(order, fill_value=False)
    return table.reindex(order).assign(uses_dictionary=uses_dictionary).rename_axis(index="model", columns=None)
