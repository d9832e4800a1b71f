"""A whole evaluation: spaces and gold standards to tidy tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet, WordPairs
from lemmaspace.eval.gold.relations import Relations
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.statistics import holm, means_with_intervals, paired_tests
from lemmaspace.eval.tasks import behaviour, heylen
from lemmaspace.eval.tasks.nearest import BASELINES, MEASURES, score_chance, score_model
from lemmaspace.eval.tasks.targets import choose_targets, frequency_floor, shared_vocabulary
from lemmaspace.eval.tasks.word_pairs import score_pairs
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress

PAIR_COLUMNS = ["model", "protocol", "target", "neighbour", "similarity", "wup", "relation"]
COMPARED = ("map", "synonym", "wup")


@dataclass(frozen=True)
class Evaluation:
    settings: EvaluationSettings
    min_frequency: int
    tables: dict[str, pd.DataFrame]
    """By name; docs/evaluation.md describes each. A table that would be empty is absent."""
    skipped: list[str]
    """What was asked for and could not be scored, with the reason."""

    @property
    def tasks(self) -> list[tuple[str, str]]:
        """Each wordnet and part of speech that was scored."""
        if "scores" not in self.tables:
            return []
        return list(self.tables["scores"][["gold", "pos"]].drop_duplicates().itertuples(index=False, name=None))

    def table(self, name: str, **conditions: str) -> pd.DataFrame:
        """The rows of a table that have these values, as in `table("scores", model="bow1")`."""
        table = self.tables.get(name, pd.DataFrame(columns=list(conditions)))
        for column, value in conditions.items():
            table = table[table[column] == value]
        return table

    def scores(self, protocol: str = "closed", half: str | None = None, **task: str) -> pd.DataFrame:
        """Models × measures, with `n` and `coverage`, for the first `gold` and `pos` or those named."""
        task = dict(zip(("gold", "pos"), self.tasks[0], strict=True)) | task
        table = self.table("scores", protocol=protocol, half=half or self.settings.half, **task)
        wide = table.pivot(index="model", columns="measure", values="value").reindex(columns=list(MEASURES))
        sizes = table[table["measure"] == "related"].set_index("model")[["n", "coverage"]]
        return sizes.join(wide).rename_axis(columns=None)

    def file_stem(self, name: str, gold: str, pos: str) -> str:
        """`name` for the first task, and a longer name for each other one."""
        first_gold, first_pos = self.tasks[0]
        return safe_name("-".join([name, *[gold] * (gold != first_gold), *[pos.lower()] * (pos != first_pos)]))


def safe_name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "_", text).strip("._")


def evaluate(
    spaces: Mapping[str, Space], golds: Gold | Sequence[Gold], *, progress: Progress = no_progress, **changes: Any
) -> Evaluation:
    """Score named spaces against gold standards, all on the same words. `changes` are `EvaluationSettings`."""
    settings = EvaluationSettings.checked(changes)
    golds = [golds] if isinstance(golds, Wordnet | WordPairs) else golds
    if taken := set(spaces) & set(BASELINES):
        raise LemmaspaceError(f"A space cannot be called {taken.pop()!r}, which is a baseline's name. Rename it.")
    floor = frequency_floor(spaces, settings)
    shared = shared_vocabulary(spaces)
    frequent = shared[shared["frequency"] >= floor]
    parts: dict[str, list[pd.DataFrame]] = {}
    failed = {}
    tasks = [
        (gold, pos) for gold in golds for pos in (dict.fromkeys(settings.pos) if isinstance(gold, Wordnet) else [""])
    ]
    for done, (gold, pos) in enumerate(tasks):
        progress(done, len(tasks) + 1)
        if isinstance(gold, WordPairs):
            found = {"word_pairs": score_pairs(spaces, shared["lemma"].tolist(), gold, settings)}
        else:
            found = dict(
                _score_wordnet(spaces, choose_targets(frequent, pos, settings.targets, gold), gold, pos, settings)
            )
        for name, table in found.items():
            labels = pd.DataFrame({"gold": gold.name, "pos": pos} if pos else {}, table.index)
            parts.setdefault(name, []).append(pd.concat([labels, table], axis=1))
        if all(table.empty for table in found.values()):
            words = f"{pos} lemmas that occur {floor} times or more" if pos and floor else "lemmas"
            failed[gold.name, pos] = (
                f"{gold.name} has too few of the {words} ({len(shared):,} lemmas are in every space)."
            )
    if len(failed) == len(tasks):
        raise LemmaspaceError(
            " ".join(["Nothing can be scored.", *failed.values(), "Check its language, or lower min_frequency."])
        )
    # A list of nouns that has no verbs is no news, so long as another gold has them.
    scored = {name for gold, pos in tasks if (gold.name, pos) not in failed for name in (gold.name, pos)}
    skipped = [reason for task, reason in failed.items() if not scored.issuperset(task)]
    if (frequent["pos"] != "").any():
        parts["same_pos"] = [behaviour.same_pos(spaces, frequent, settings)]
        parts["pos_probe"] = [behaviour.pos_probe(spaces, frequent, settings)]
    progress(len(tasks) + 1, len(tasks) + 1)
    filled = {name: [table for table in tables if not table.empty] for name, tables in parts.items()}
    return Evaluation(
        settings, floor, {name: pd.concat(each, ignore_index=True) for name, each in filled.items() if each}, skipped
    )


def _score_wordnet(
    spaces: Mapping[str, Space], targets: pd.DataFrame, gold: Wordnet, pos: str, settings: EvaluationSettings
) -> Iterator[tuple[str, pd.DataFrame]]:
    lemmas = targets["lemma"].tolist()
    relations = Relations(gold, lemmas, pos)
    if relations.known.sum() < 2:
        return
    targets = targets.assign(in_gold=relations.known, depth=relations.depths(), **{"class": relations.classes()})
    of_space = {name: score_model(space, lemmas, relations) for name, space in spaces.items()}
    runs: dict[tuple[str, str], pd.DataFrame] = {}
    for protocol in ("closed", "open"):
        runs |= {(protocol, name): tables[protocol] for name, (tables, _) in of_space.items()}
        runs |= {(protocol, name): score_chance(name, relations, protocol, settings.seed) for name in BASELINES}
    scored = pd.concat(runs, names=["protocol", "model"]).reset_index(["protocol", "model"])
    scored["answered"] = (scored["neighbour"] != "") & scored["related"].notna()
    of_models = scored[scored["model"].isin(spaces)]
    closed = of_models[of_models["protocol"] == "closed"]
    bins = heylen.subclasses(targets[targets["in_gold"]], settings)
    scores = _scores(scored, targets, settings)
    overlap = behaviour.overlap({name: top for name, (_, top) in of_space.items()})

    yield (
        "pairs",
        of_models.assign(target=targets["lemma"].to_numpy()[of_models.index])[PAIR_COLUMNS].reset_index(drop=True),
    )
    yield "targets", targets.drop(columns="pos")
    yield "scores", scores
    yield "comparisons", _comparisons(scored[scored["protocol"] == "closed"], targets, settings)
    yield "breakdowns", heylen.breakdown(scored, bins)
    yield "findings", heylen.findings(closed, targets[targets["in_gold"]], bins, settings)
    yield "overlap", overlap
    yield "seeds", _seed_spread(behaviour.seed_groups(spaces), scores, overlap, settings)


def _in_half(scored: pd.DataFrame, targets: pd.DataFrame, half: str) -> pd.DataFrame:
    return scored if half == "all" else scored[targets["half"].to_numpy()[scored.index] == half]


def _scores(scored: pd.DataFrame, targets: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    """`coverage` is the share of all targets of the half for which a pair in the gold was scored."""
    tables = []
    for protocol, of_protocol in scored.groupby("protocol"):
        for half in ("all", "dev", "test"):
            rows = _in_half(of_protocol, targets, half)
            if len(rows):
                wide = rows.pivot(columns="model", values=list(MEASURES)).rename_axis(columns=["measure", "model"])
                table = means_with_intervals(wide.astype(float), settings.resamples, settings.seed).reset_index()
                answered = rows.groupby("model")["answered"].sum() / len(_in_half(targets, targets, half))
                tables.append(table.assign(protocol=protocol, half=half, coverage=table["model"].map(answered)))
    scores = pd.concat(tables, ignore_index=True)
    order = {name: place for place, name in enumerate(dict.fromkeys(scored["model"]))}
    scores = scores[scores["n"] > 0].sort_values("model", key=lambda names: names.map(order), kind="stable")
    return scores[["protocol", "half", "model", "measure", "n", "coverage", "value", "low", "high"]]


def _comparisons(closed: pd.DataFrame, targets: pd.DataFrame, settings: EvaluationSettings) -> pd.DataFrame:
    """`value` is `model` less `other`, on the targets that both have a score for."""
    rows = _in_half(closed, targets, settings.half)
    if rows.empty:
        return pd.DataFrame()
    wide = rows.pivot(columns="model", values=list(COMPARED)).astype(float)
    differences = pd.DataFrame(
        {
            (measure, model, other): wide[measure, model] - wide[measure, other]
            for measure in COMPARED
            for model, other in combinations(dict.fromkeys(rows["model"]), 2)
        }
    ).rename_axis(columns=["measure", "model", "other"])
    table = paired_tests(differences, settings.resamples, settings.seed).reset_index().query("n > 0")
    return table.assign(p_holm=table.groupby("measure")["p"].transform(holm), half=settings.half)


def _seed_spread(
    groups: list[list[str]], scores: pd.DataFrame, overlap: pd.DataFrame, settings: EvaluationSettings
) -> pd.DataFrame:
    scores = scores[
        (scores["protocol"] == "closed") & (scores["half"] == settings.half) & scores["measure"].isin(COMPARED)
    ]
    rows = []
    for names in groups:
        stability = overlap["overlap"][overlap["model"].isin(names) & overlap["other"].isin(names)].mean()
        for measure, runs in scores[scores["model"].isin(names)].groupby("measure"):
            spread = runs["value"].agg(["mean", "std", "min", "max"]).to_dict()
            rows.append(
                {
                    "model": names[0],
                    "seeds": len(names),
                    "measure": measure,
                    "n": runs["n"].min(),
                    **spread,
                    "stability": stability,
                }
            )
    return pd.DataFrame(rows)
