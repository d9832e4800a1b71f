"""Which model wins, by how much, and how sure that is, in a few sentences."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from lemmaspace.eval.contenders import OUTSIDE, WHOLE_CORPUS
from lemmaspace.eval.results import Evaluation
from lemmaspace.eval.statistics import FEWEST_SYNONYMS, SIGNIFICANCE, TOO_FEW
from lemmaspace.eval.tasks.shown import FAMILY, FOUND
from lemmaspace.eval.tasks.synonyms import ALL_GOLDS, PEOPLES_GOLDS
from lemmaspace.eval.tasks.targets import ANY_POS
from lemmaspace.eval.tasks.word_scores import RANDOM
from lemmaspace.pipeline.report.summary import display_names, distinct_models, leading_half, task_half
from lemmaspace.pipeline.report.wording import HEADINGS


def answer(evaluation: Evaluation) -> list[str]:
    """In short paragraphs."""
    models = evaluation.tables["models"]
    if from_different_corpora(evaluation):
        return ["No winner is named: the spaces come from different corpora, or from different states of one."]
    paragraphs = _by_found(evaluation) or [" ".join(_by_another_measure(evaluation))]
    if models["trained_on"].nunique() > 1 or (models["origin"] == OUTSIDE).any():
        texts = models.groupby("trained_on", sort=False)["model"].agg(", ".join)
        listed = "; ".join(f"{names} on {trained_on}" for trained_on, names in texts.items())
        paragraphs.append(f"The scores reflect the training texts as well as the models: {listed}.")
    elif (own := models["trained_on"].iloc[0]) != WHOLE_CORPUS:
        paragraphs.append(f"Training used only a subcorpus: {own}.")
    return paragraphs


def from_different_corpora(evaluation: Evaluation) -> bool:
    return len(set(evaluation.tables["models"]["corpus"]) - {""}) > 1


def ranked(evaluation: Evaluation, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows of the distinct models, best first."""
    own = rows[rows["model"].isin(distinct_models(evaluation))]
    return own.sort_values("value", ascending=False, kind="stable")


def tests_of(comparisons: pd.DataFrame, model: str) -> pd.DataFrame:
    """The paired tests that one model is in, turned so that it comes first."""
    ahead, behind = (comparisons[comparisons[side] == model] for side in ("model", "other"))
    turned = behind.assign(
        model=model, other=behind["model"], value=-behind["value"], low=-behind["high"], high=-behind["low"]
    )
    return pd.concat([turned, ahead])


def _by_found(evaluation: Evaluation) -> list[str]:
    """Models that know only the corpus are ranked among themselves; one with a dictionary is then set beside them."""
    half = leading_half(evaluation)
    rows, with_dictionary = evaluation.leading_rows(half), list(display_names(evaluation))
    found = rows[rows["measure"] == FOUND]
    everywhere = found[found["gold"] == ALL_GOLDS]
    alone = ranked(evaluation, everywhere[~everywhere["model"].isin(with_dictionary)])
    gold = PEOPLES_GOLDS if (found["gold"] == PEOPLES_GOLDS).any() else ALL_GOLDS
    on_equal_terms = ranked(evaluation, found[found["gold"] == gold])
    helped = on_equal_terms[on_equal_terms["model"].isin(with_dictionary)]
    if alone.empty and helped.empty:
        return []
    paragraphs = []
    if len(alone):
        best = alone.iloc[0]
        claim = "finds the most synonyms" if len(alone) > 1 and best["value"] > 0 else "was scored"
        sentences = [
            f"{best['model']} {claim}{' from the corpus alone' if with_dictionary else ''}: among a word's ten "
            f"neighbours, {_interval(best)} are synonyms from another family, on average over {best['n']:,.0f} words.",
            *_family_and_ratio(evaluation, best["model"], ALL_GOLDS, half),
            *_lead(evaluation, best, alone["model"].iloc[1] if len(alone) > 1 else RANDOM, ANY_POS),
        ]
        paragraphs.append(" ".join(sentences))
    if len(helped):
        best, others = helped.iloc[0], on_equal_terms[~on_equal_terms["model"].isin(with_dictionary)].head(1)
        beside = "".join(f", where {row.model} finds {row.value:.3f}" for row in others.itertuples())
        sentences = [
            f"{best['model']}, which also uses a dictionary, finds {_interval(best)}"
            f"{' in the golds made by people' if gold == PEOPLES_GOLDS else ''}{beside}.",
            *_family_and_ratio(evaluation, best["model"], gold, half),
            *(sentence for rival in others["model"] for sentence in _lead(evaluation, best, rival, ANY_POS)),
        ]
        paragraphs.append(" ".join(sentences))
    top = (alone if len(alone) else helped).iloc[0]
    if top["n"] < TOO_FEW:
        paragraphs.append(f"With n = {top['n']:.0f}, the sample of words is too small to conclude anything.")
    elif (count := round(top["value"] * top["n"])) < FEWEST_SYNONYMS:
        paragraphs.append(f"No model finds more than {count} synonyms, so n is too small to conclude much about them.")
    return paragraphs


def _by_another_measure(evaluation: Evaluation) -> Iterator[str]:
    """Where no gold has synonyms from another family: by Heylen et al.'s measures, or else by word pairs."""
    for rows, pos in _other_measures(evaluation):
        if len(order := ranked(evaluation, rows)):
            best = order.iloc[0]
            name, measure = display_names(evaluation).get(best["model"], best["model"]), best["measure"]
            yield (
                f"{name} {'scores highest' if len(order) > 1 else 'was scored alone'} on {best['gold']}: "
                f"{HEADINGS.get(measure, measure)} {_interval(best)}, n = {best['n']:,.0f}."
            )
            yield from _lead(evaluation, best, order["model"].iloc[1] if len(order) > 1 else RANDOM, pos)
            if best["n"] < TOO_FEW:
                yield f"With n = {best['n']:.0f}, the sample of words is too small to conclude anything."
            return
    reason = "No gold standard relates these words" if "golds" in evaluation.tables else "There is no gold standard"
    yield f"{reason}, so the models cannot be ranked. The report has what can be measured without one."


def _other_measures(evaluation: Evaluation) -> Iterator[tuple[pd.DataFrame, str]]:
    for gold, pos in evaluation.tasks:
        half = task_half(evaluation, gold, pos)
        for measure in ("map", "wup"):
            yield evaluation.table("scores", gold=gold, pos=pos, protocol="closed", half=half, measure=measure), pos
    for _, rows in evaluation.leading_rows(leading_half(evaluation)).groupby("column", sort=False):
        if rows["measure"].iloc[0] != FAMILY:
            yield rows, ANY_POS


def _family_and_ratio(evaluation: Evaluation, model: str, gold: str, half: str) -> Iterator[str]:
    for row in evaluation.table("ratios", model=model, gold=gold, measure=FOUND, half=half).to_dict("records"):
        within = f" ({row['low']:.2f} to {row['high']:.2f})" if pd.notna(row["low"]) else ""
        yield f"That is {row['value']:.2f}{within} times as many as the best published recipe, {row['rival']}."
    if pd.notna(share := evaluation.leading(half).at[model, FAMILY]):
        yield f"Of its neighbours, {share:.0%} are of the word's own family."


def _lead(evaluation: Evaluation, best: Any, rival: str, pos: str) -> Iterator[str]:
    tests = evaluation.table("comparisons", gold=best["gold"], pos=pos, measure=best["measure"], half=best["half"])
    if len(tests) and best["n"] >= TOO_FEW:
        for test in tests_of(tests, best["model"]).to_dict("records"):
            if test["other"] == rival:
                sure = "is clear" if test["p_holm"] < SIGNIFICANCE else "may be chance"
                p = "p < 0.001" if test["p_holm"] < 0.001 else f"p = {test['p_holm']:.2g}"
                yield (
                    f"The difference from {rival}, {_interval(test)}, {sure} "
                    f"({p}, allowing for all the pairs of models that were tested)."
                )


def _interval(row: Any) -> str:
    return f"{row['value']:.3f} (95% interval {row['low']:.3f} to {row['high']:.3f})"
