"""From each word's scores to the tidy tables of an evaluation."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks import behaviour, heylen
from lemmaspace.eval.tasks.nearest import ANSWERED, PROTOCOLS, Nearest
from lemmaspace.eval.tasks.pools import RANKING, Standings
from lemmaspace.eval.tasks.shown import FAMILY, FOUND, Lists, Question, Shown
from lemmaspace.eval.tasks.subclasses import breakdown, subclasses
from lemmaspace.eval.tasks.synonyms import ALL_GOLDS
from lemmaspace.eval.tasks.targets import ANY_POS
from lemmaspace.eval.tasks.word_scores import WordScores, by_half

Tables = Iterator[tuple[str, pd.DataFrame]]

COMPARED = ("map", "synonym", "wup")
_EXAMPLES = 2
"""For each part of speech."""


def labelled(table: pd.DataFrame, **labels: str) -> pd.DataFrame:
    return pd.concat([pd.DataFrame(labels, table.index), table], axis=1)


def shown_tables(scores: Mapping[Question, WordScores], rivals: Sequence[str], settings: EvaluationSettings) -> Tables:
    """Means for every question; tests and ratios for all parts of speech together, in the half that is reported."""
    for (measure, gold, pos, half), each in scores.items():
        yield "shown", labelled(each.means(settings), gold=gold, pos=pos, half=half)
        if pos == ANY_POS and half == settings.half and measure != FAMILY:
            yield "comparisons", labelled(each.comparisons([measure], settings), gold=gold, pos=pos).assign(half=half)
            yield "ratios", labelled(each.ratios(measure, rivals, settings), gold=gold, half=half)


def pair_ratios(scores: pd.DataFrame, models: Sequence[str], rivals: Sequence[str], half: str) -> Tables:
    """The same ratios for word pairs and synonym choices, without intervals."""
    for (gold, measure), rows in scores[scores["half"] == half].groupby(["gold", "measure"], sort=False):
        best = rows[rows["model"].isin(rivals) & (rows["value"] > 0)].nlargest(1, "value")
        for rival, top in zip(best["model"], best["value"], strict=True):
            others = rows[rows["model"].isin(models) & ~rows["model"].isin(rivals)]
            table = others[["model", "n"]].assign(rival=rival, value=others["value"] / top, low=np.nan, high=np.nan)
            yield "ratios", labelled(table, gold=str(gold), half=half, measure=str(measure))


def examples(
    shown: Shown, lists: Mapping[str, Lists], scores: Mapping[Question, WordScores], settings: EvaluationSettings
) -> pd.DataFrame:
    """Every model's list for a few of the words behind the headline, drawn at random so that none is picked."""
    random, chosen = np.random.default_rng(settings.seed), []
    for pos, places in shown.targets.by_pos.items():
        scored = scores.get(Question(FOUND, ALL_GOLDS, pos, settings.half))
        chosen += random.permutation(places if scored is None else scored.values.index)[:_EXAMPLES].tolist()
    rows = []
    for model, listed in lists.items() if chosen else ():
        synonyms = np.zeros(listed.places.shape, bool)
        for source in shown.sources.values():
            if model in source.judged:
                synonyms |= source.among(listed.places)
        for target in np.searchsorted(shown.targets.places, chosen):
            counts_as = np.select([listed.own_family[target], synonyms[target]], [FAMILY, FOUND], "").tolist()
            rows += [
                (shown.lemmas[target], model, rank, lemma, mark)
                for rank, (lemma, mark) in enumerate(zip(listed.lemmas[target], counts_as, strict=True), start=1)
                if lemma
            ]
    table = pd.DataFrame(rows, columns=["target", "model", "rank", "lemma", "counts_as"])
    glosses = table[["lemma", "target"]].map(lambda lemma: shown.words.glosses.get(lemma, ""))
    return table.assign(gloss=glosses["lemma"], target_gloss=glosses["target"])


def nearest_tables(
    task: Nearest, standings: Standings, seed_groups: list[list[str]], settings: EvaluationSettings
) -> Tables:
    in_gold = task.targets[task.targets["in_gold"]]
    bins = subclasses(in_gold, settings)
    of_half = task.targets["half"].value_counts().to_dict() | {"all": len(task.targets)}
    open_pool = task.pools["open"][0]
    overlap = behaviour.overlap({model: standings[open_pool][model].neighbours for model in task.judged})
    yield "targets", task.targets.drop(columns="pos")
    yield "overlap", overlap
    for protocol in PROTOCOLS:
        answers = task.answers(protocol, standings, settings.seed)
        yield "pairs", answers.pairs
        by_subclass = breakdown(answers.whole.values, bins)
        by_subclass.insert(1, "protocol", protocol)
        yield "breakdowns", by_subclass
        for half, scores in by_half(answers.whole, answers.among_dev, task.words.is_dev).items():
            means = _with_coverage(scores, of_half[half], settings)
            yield "scores", labelled(means, protocol=protocol, half=half)
            if protocol == "closed" and half == settings.half:
                yield "comparisons", scores.comparisons(COMPARED, settings).assign(half=half)
                yield "seeds", _seed_spread(seed_groups, means[means["measure"].isin(COMPARED)], overlap)
        if protocol == "closed":
            yield "findings", heylen.findings(answers.whole, in_gold, bins, settings)


def _with_coverage(scores: WordScores, targets: int, settings: EvaluationSettings) -> pd.DataFrame:
    """`coverage` is the share of all targets for which a pair in the gold was scored, or synonyms were ranked."""
    means = scores.means(settings)
    means = means[means["measure"] != ANSWERED]
    answered = means["model"].map(scores.values[ANSWERED].sum())
    coverage = means["n"].where(means["measure"].isin(RANKING), answered) / targets
    return means.assign(coverage=coverage)[["model", "measure", "n", "coverage", "value", "low", "high"]]


def _seed_spread(groups: list[list[str]], means: pd.DataFrame, overlap: pd.DataFrame) -> pd.DataFrame:
    rows = []
    for names in groups:
        stability = overlap["overlap"][overlap["model"].isin(names) & overlap["other"].isin(names)].mean()
        for measure, runs in means[means["model"].isin(names)].groupby("measure"):
            spread = runs["value"].agg(["mean", "std", "min", "max"]).to_dict()
            about = {"model": names[0], "seeds": len(names), "measure": measure, "n": runs["n"].min()}
            rows.append({**about, **spread, "stability": stability})
    return pd.DataFrame(rows)
