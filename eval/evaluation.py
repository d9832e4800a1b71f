"""A whole evaluation: spaces and gold standards to tidy tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import pandas as pd

from lemmaspace.embeddings.space.linear import one_blas_thread
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.contenders import PUBLISHED, contenders
from lemmaspace.eval.gold.kinds import Gold, SynonymChoice, Wordnet, WordPairs
from lemmaspace.eval.gold.matching import account_for_rows, describe_rows, judged_by, matched
from lemmaspace.eval.results import Evaluation
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tabulating import Tables, examples, labelled, nearest_tables, pair_ratios, shown_tables
from lemmaspace.eval.tasks import behaviour, pedrazzini
from lemmaspace.eval.tasks.choice_groups import choice_groups
from lemmaspace.eval.tasks.nearest import Nearest
from lemmaspace.eval.tasks.pools import Pool, Standing, Standings, rank_pools
from lemmaspace.eval.tasks.shown import NO_GOLD, Lists, Shown, Targets
from lemmaspace.eval.tasks.synonym_choice import score_choices
from lemmaspace.eval.tasks.targets import ANY_POS, Words
from lemmaspace.eval.tasks.word_pairs import score_pairs
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress

_STEPS = 5


def evaluate(
    spaces: Mapping[str, Space],
    golds: Gold | Sequence[Gold] = (),
    *,
    must_score: bool = True,
    progress: Progress = no_progress,
    **changes: Any,
) -> Evaluation:
    """Score named spaces, all on the same words. `changes` are `EvaluationSettings`.

    With no gold standard, the result has what needs none. If there are golds and none fits the words, that is an
    error, unless `must_score` is false.
    """
    scoring = _Scoring(spaces, EvaluationSettings.checked(changes))
    # Searching leaves the interpreter free, so what needs no gold standard is searched while the rest is tabulated.
    with one_blas_thread(), _background() as background:
        neighbours = {name: background.submit(scoring.targets.neighbours, space) for name, space in spaces.items()}
        sample = background.submit(scoring.sample)
        shown = scoring.take(golds)
        tasks = scoring.nearest_tasks()
        progress(1, _STEPS)
        standings = scoring.rank(shown, tasks)
        progress(2, _STEPS)
        scoring.score_nearest(tasks, standings)
        scoring.score_pairs()
        progress(3, _STEPS)
        lists = shown.read({name: each.result() for name, each in neighbours.items()})
        scoring.score_lists(shown, lists, standings)
        progress(4, _STEPS)
        scoring.describe_behaviour(lists, sample.result())
    progress(_STEPS, _STEPS)
    return scoring.finish(must_score)


def scoreboard(
    spaces: Mapping[str, Space],
    golds: Gold | Sequence[Gold],
    half: str = "dev",
    *,
    by_pos: bool = False,
    **changes: Any,
) -> pd.DataFrame:
    """The leading measures alone, quickly enough to choose settings by: a row for each model, or for each and POS."""
    scoring = _Scoring(spaces, EvaluationSettings.checked({"half": half, "resamples": 100, **changes}))
    shown = scoring.take(golds)
    lists = shown.read({name: scoring.targets.neighbours(space) for name, space in spaces.items()})
    scoring.score_lists(shown, lists, scoring.rank(shown, []))
    scoring.score_pairs()
    evaluation = scoring.finish(must_score=False)
    if not by_pos:
        return evaluation.leading()
    return pd.concat(
        {pos: evaluation.leading(pos=pos) for pos in [ANY_POS, *scoring.targets.by_pos]}, names=["pos"]
    ).swaplevel()


@contextmanager
def _background() -> Iterator[ThreadPoolExecutor]:
    """One thread, which does not go on with its queue after an error or Ctrl-C."""
    thread = ThreadPoolExecutor(1)
    try:
        yield thread
    finally:
        thread.shutdown(cancel_futures=True)


class _Scoring:
    """The steps of an evaluation, which gather its tables."""

    def __init__(self, spaces: Mapping[str, Space], settings: EvaluationSettings) -> None:
        self.spaces, self.settings = spaces, settings
        models = contenders(spaces, settings)
        self.rivals = models["model"][models["origin"] == PUBLISHED].tolist()
        self.words = Words(spaces, settings)
        self.targets = Targets(self.words, settings.shown_pos)
        self.golds: list[Gold] = []
        self.answered: dict[str, list[str]] = {}
        """For each synonym choice, the lemmas of the widest group of spaces."""
        self.parts = {"models": [models]}

    def take(self, golds: Gold | Sequence[Gold]) -> Shown:
        self.golds = matched(golds, self.spaces)
        return Shown(self.spaces, self.words, self.golds, self.targets)

    def sample(self) -> behaviour.Sample | None:
        return behaviour.Sample(self.spaces, self.words, self.settings.seed) if self.words.tagged else None

    def nearest_tasks(self) -> list[Nearest]:
        tasks = []
        for gold in self.golds:
            if isinstance(gold, Wordnet) and (judged := list(judged_by(gold, self.spaces))):
                tasks += [Nearest(self.words, gold, pos, judged) for pos in self._classes(gold)]
        return [task for task in tasks if task.relations.known.sum() >= 2]

    def rank(self, shown: Shown, tasks: Sequence[Nearest]) -> Standings:
        standings: dict[Pool, dict[str, Standing]] = {}
        for name, space in self.spaces.items():
            own = [pool for task in tasks if name in task.judged for pools in task.pools.values() for pool in pools]
            for pool, standing in rank_pools(space, self.words.lemmas, dict.fromkeys(own + shown.pools(name))).items():
                standings.setdefault(pool, {})[name] = standing
        return standings

    def score_lists(self, shown: Shown, lists: Mapping[str, Lists], standings: Standings) -> None:
        scores = shown.scores(lists, standings)
        self._keep(shown_tables(scores, self.rivals, self.settings))
        self._keep([("examples", examples(shown, lists, scores, self.settings))])

    def score_nearest(self, tasks: Sequence[Nearest], standings: Standings) -> None:
        groups = behaviour.seed_groups(self.spaces)
        for task in tasks:
            tables = nearest_tables(task, standings, groups, self.settings)
            self._keep((name, labelled(table, gold=task.gold.name, pos=task.pos)) for name, table in tables)

    def score_pairs(self) -> None:
        for gold in self.golds:
            self._keep(self._pair_tables(gold))

    def describe_behaviour(self, lists: Mapping[str, Lists], sample: behaviour.Sample | None) -> None:
        """What needs no gold standard, and Pedrazzini's claim."""
        spaces, words, settings = self.spaces, self.words, self.settings
        if "scores" not in self.parts:
            overlap = behaviour.overlap_of_lemmas({name: each.lemmas for name, each in lists.items()})
            self._keep([("overlap", labelled(overlap, gold=NO_GOLD, pos=ANY_POS))])
        self._keep([("pedrazzini", pedrazzini.published_beside_ours(spaces, words))])
        if sample:
            tables = {
                "same_pos": behaviour.same_pos(sample, settings),
                "pos_probe": behaviour.pos_probe(sample, spaces, settings),
                "claims": pedrazzini.claims(sample, words, self.golds, settings),
            }
            self._keep(tables.items())

    def finish(self, must_score: bool) -> Evaluation:
        shared = self.words.shared["lemma"].tolist()
        accounts = {gold.name: account_for_rows([gold], self.answered.get(gold.name, shared)) for gold in self.golds}
        rows = pd.concat(accounts.values(), ignore_index=True) if accounts else pd.DataFrame()
        about = {gold.name: (gold.name, gold.kind, gold.made_from_glosses) for gold in self.golds}
        self._keep(
            [
                ("gold_rows", rows),
                ("golds", pd.DataFrame(about.values(), columns=["gold", "kind", "made_from_glosses"])),
            ]
        )
        tables = {name: pd.concat(parts, ignore_index=True) for name, parts in self.parts.items()}
        evaluation = Evaluation(self.settings, self.words.floor, tables, [])
        unfit = self._unfit_golds(evaluation)
        if must_score and unfit and len(unfit) == len(about):
            advice = "Check its language, or lower min_frequency."
            raise LemmaspaceError(" ".join(["Nothing can be scored.", *unfit, *describe_rows(rows), advice]))
        evaluation.skipped.extend([*unfit, *self._missing_classes(evaluation), *self._barred_models()])
        return evaluation

    def _keep(self, tables: Iterable[tuple[str, pd.DataFrame]]) -> None:
        for name, table in tables:
            if len(table):
                self.parts.setdefault(name, []).append(table)

    def _classes(self, gold: Wordnet) -> list[str]:
        """If neither the corpus nor the gold has parts of speech, all words are taken together."""
        return (
            list(dict.fromkeys(self.settings.pos))
            if self.words.tagged or gold.senses["pos"].ne("").any()
            else [ANY_POS]
        )

    def _pair_tables(self, gold: Gold) -> Tables:
        judged = judged_by(gold, self.spaces)
        if judged and isinstance(gold, WordPairs):
            name, tables = "word_pairs", [score_pairs(judged, self.words.shared["lemma"].tolist(), gold, self.settings)]
        elif judged and isinstance(gold, SynonymChoice):
            groups = list(choice_groups(judged, gold))
            self.answered[gold.name] = groups[0].lemmas
            name, tables = "synonym_choice", [score_choices(*group, gold, self.settings) for group in groups]
        else:
            return
        for number, table in enumerate(table for table in tables if len(table)):
            if number:
                yield name, table[table["model"].isin(judged)]
            else:
                yield name, table
                yield from pair_ratios(table, list(judged), self.rivals, self.settings.half)

    def _unfit_golds(self, evaluation: Evaluation) -> list[str]:
        tables = [evaluation.tables.get(name, {}) for name in ("shown", "scores", "word_pairs", "synonym_choice")]
        scored = {name for table in tables for name in table.get("gold", ())}
        frequent = f" that occur {self.words.floor} times or more" if self.words.floor else ""
        return [
            f"{name} has too few of the lemmas{frequent} ({len(self.words.shared):,} lemmas are in every space)."
            for name, gold in {gold.name: gold for gold in self.golds}.items()
            if name not in scored and judged_by(gold, self.spaces)
        ]

    def _missing_classes(self, evaluation: Evaluation) -> list[str]:
        """A list of nouns that has no verbs is no news, so long as another gold has them."""
        if not self.words.tagged:
            return ["The lemmas have no parts of speech, so their lists are scored all together, and not for grammar."]
        scored = {pos for _, pos in evaluation.tasks}
        if not scored:
            return []
        return [f"No gold standard has enough frequent {pos} lemmas." for pos in self.settings.pos if pos not in scored]

    def _barred_models(self) -> list[str]:
        reasons = (
            f"{name} uses a dictionary, so it is not scored against {gold.name}, which was itself made from glosses."
            for gold in self.golds
            for name in self.spaces
            if name not in judged_by(gold, self.spaces)
        )
        return list(dict.fromkeys(reasons))
