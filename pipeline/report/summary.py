"""The few figures and sentences that come first: in the terminal, in DVC's metrics and at the top of the report."""

from collections.abc import Mapping

import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.evaluation import Evaluation
from lemmaspace.eval.gold.relations import RELATIONS
from lemmaspace.eval.statistics import FEWEST_SYNONYMS, SIGNIFICANCE, TOO_FEW
from lemmaspace.eval.tasks.behaviour import seed_groups
from lemmaspace.eval.tasks.nearest import RANDOM

WORD_CLASSES = {"NOUN": "nouns", "VERB": "verbs", "ADJ": "adjectives", "ADV": "adverbs"}
HALVES = {"test": "the test half", "dev": "the dev half", "all": "both halves"}


def headline(evaluation: Evaluation) -> tuple[str, pd.DataFrame]:
    """A caption and the main table: the first wordnet's closed protocol or, with no wordnet, the word pairs."""
    if "scores" not in evaluation.tables:
        pairs = evaluation.tables["word_pairs"]
        return "Word pairs, both halves", pairs[pairs["half"] == "all"].drop(columns="half")
    gold, pos = evaluation.tasks[0]
    half = shown_half(evaluation, gold, pos)
    table = evaluation.scores(half=half)[["n", "coverage", "wup", *RELATIONS, "map"]].dropna(axis=1, how="all")
    return (
        f"Nearest neighbours of {WORD_CLASSES[pos]} against {gold}: closed protocol, {HALVES[half]}",
        table.reset_index(),
    )


def shown_half(evaluation: Evaluation, gold: str, pos: str) -> str:
    """The half that the settings ask for, unless the gold has none of its words."""
    return evaluation.settings.half if len(evaluation.scores(gold=gold, pos=pos)) else "all"


def other_seeds(spaces: Mapping[str, Space]) -> list[str]:
    """Spaces that only repeat another with a different seed."""
    return [name for names in seed_groups(spaces) for name in names[1:]]


def answer(evaluation: Evaluation, spaces: Mapping[str, Space]) -> list[str]:
    """Which model wins, by how much, and how sure that is."""
    if "scores" not in evaluation.tables:
        pairs = headline(evaluation)[1]
        best = (
            pairs[pairs["model"].isin(spaces) & (pairs["measure"] == pairs["measure"].iloc[0])]
            .nlargest(1, "value")
            .iloc[0]
        )
        caution = f" With n = {best['n']}, that is too few pairs to conclude anything." * (int(best["n"]) < TOO_FEW)
        return [
            f"{best['model']} scores highest on {best['gold']}: {best['measure']} {_interval(best)}, "
            f"n = {best['n']:,}.{caution}"
        ]
    gold, pos = evaluation.tasks[0]
    half = shown_half(evaluation, gold, pos)
    scores = evaluation.scores(half=half)
    measure, name = ("map", "MAP") if scores["map"].notna().any() else ("wup", "Wu & Palmer")
    ranked = scores.loc[
        [model for model in spaces if model in scores.index and model not in other_seeds(spaces)], measure
    ]
    ranked = ranked.dropna().sort_values(ascending=False, kind="stable")
    if ranked.empty:
        return [f"{gold} relates none of these words to each other, so the models cannot be ranked."]
    best, count = ranked.index[0], int(scores["n"].max())
    winner, chance = scores.loc[best], scores.loc[RANDOM]
    sentences = [
        f"{best} {'finds synonyms best' if len(ranked) > 1 else 'was scored alone'}: {name} "
        f"{winner[measure]:.3f} (chance "
        f"{chance[measure]:.3f}), and a synonym as nearest neighbour for {winner['synonym']:.1%} of "
        f"{count:,} {WORD_CLASSES[pos]}."
    ]
    rival = ranked.index[1] if len(ranked) > 1 else RANDOM
    tests = evaluation.table("comparisons", gold=gold, pos=pos, measure=measure)
    for test in tests.to_dict("records"):
        if {test["model"], test["other"]} == {best, rival}:
            sign = 1 if test["model"] == best else -1
            low, high = sorted([sign * test["low"], sign * test["high"]])
            sure = "a clear difference" if test["p_holm"] < SIGNIFICANCE else "which may be chance"
            sentences.append(
                f"Its lead over {rival} is {_interval({'value': sign * test['value'], 'low': low, 'high': high})}"
                + (
                    f", {sure} (paired test, p = {test['p_holm']:.2g} after Holm's correction)."
                    if count >= TOO_FEW
                    else "."
                )
            )
    if count < TOO_FEW:
        sentences.append(f"With n = {count}, the sample of words is too small to conclude anything.")
    elif (found := round(scores["synonym"].max() * count)) < FEWEST_SYNONYMS:
        sentences.append(f"No model finds more than {found} synonyms, so n is too small to conclude much about them.")
    return sentences


def metrics(evaluation: Evaluation) -> dict[str, dict[str, float]]:
    """For `dvc metrics`: the headline by model, with the dev half's MAP to choose settings by."""
    if "scores" not in evaluation.tables:
        table = headline(evaluation)[1].pivot_table(index="model", columns="measure", values="value")
    else:
        table = headline(evaluation)[1].set_index("model")
        table = table.assign(wup_all=evaluation.scores(half="all")["wup"], map_dev=evaluation.scores(half="dev")["map"])
    return {
        str(model): {key: value for key, value in row.items() if value == value}
        for model, row in table.round(4).to_dict("index").items()
    }


def _interval(row: Mapping[str, float]) -> str:
    return f"{row['value']:.3f} (95% interval {row['low']:.3f} to {row['high']:.3f})"
