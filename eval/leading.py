"""The leading measures alone, with no intervals: quick enough to choose settings by."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, WordPairs
from lemmaspace.eval.gold.matching import judged_by, matched
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.pools import Pool, Standing, rank_pools
from lemmaspace.eval.tasks.shown import ALL_GOLDS, NO_GOLD, PEOPLES_GOLDS, Shown
from lemmaspace.eval.tasks.targets import ANY_POS, Words
from lemmaspace.eval.tasks.word_pairs import score_pairs


def column_name(measure: str, gold: str) -> str:
    return {NO_GOLD: measure, ALL_GOLDS: measure, PEOPLES_GOLDS: f"{measure}_people"}.get(gold, f"{measure}:{gold}")


def scoreboard(
    spaces: Mapping[str, Space],
    golds: Gold | Sequence[Gold],
    half: str = "dev",
    *,
    by_pos: bool = False,
    **changes: Any,
) -> pd.DataFrame:
    """A row for each model, and the columns that lead `summary.csv`. `changes` are `EvaluationSettings`."""
    settings = EvaluationSettings.checked({"half": half, **changes})
    golds = matched(golds, spaces)
    words = Words(spaces, settings)
    shown = Shown(spaces, words, golds, settings.shown_pos)
    standings: dict[Pool, dict[str, Standing]] = {}
    for name, space in spaces.items():
        for pool, standing in rank_pools(space, words.lemmas, shown.pools(name)).items():
            standings.setdefault(pool, {})[name] = standing
    scores = shown.scores({name: shown.listed(name) for name in spaces}, standings)
    means = {
        (asked.pos, column_name(asked.measure, asked.gold)): each.values[asked.measure].mean()
        for asked, each in scores.items()
        if asked.half == half
    }
    few = settings.model_copy(update={"resamples": 100})
    for gold in golds:
        if isinstance(gold, WordPairs) and (judged := judged_by(gold, spaces)):
            found = score_pairs(judged, words.shared["lemma"].tolist(), gold, few)
            for measure, rows in found[found["half"] == half].groupby("measure") if len(found) else ():
                means[ANY_POS, column_name(str(measure), gold.name)] = rows.set_index("model")["value"]
    table = pd.DataFrame(means).reindex(list(spaces))
    return table.stack(0).rename_axis(["model", "pos"]) if by_pos else table[ANY_POS]
