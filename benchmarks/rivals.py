"""A modest sweep for each published recipe, on the dev half.

`python -m benchmarks.rivals data/greek data/latin --confirm data/glaux` adds what is missing to rivals.csv, beside this
file, and prints a summary. Delete the table to start afresh.
"""

import argparse
from pathlib import Path
from typing import Any

import pandas as pd

from lemmaspace.embeddings import train
from lemmaspace.eval import scoreboard
from lemmaspace.eval.gold.kinds import load_golds
from lemmaspace.treebanks import Corpus

Settings = dict[str, Any]

TABLE = Path(__file__).with_name("rivals.csv")

_PPMI = {"smoothing": 0.75, "keep_stopwords": False}
_GENSIM = {
    "window": 5,
    "cbow": False,
    "learning_rate": 0.025,
    "subsample": 0.001,
    "centre": False,
    "keep_stopwords": False,
}
USUAL: dict[str, Settings] = {
    "dependency": {**_PPMI, "relations": "all"},
    "dependency-svd": {**_PPMI, "relations": "untyped", "dimensions": 300},
    "bow1": {**_PPMI, "window": 5},
    "bow1-svd": {**_PPMI, "window": 5, "dimensions": 300},
    "bow2": {**_PPMI, "window": 5, "dimensions": 300},
    "lsa": {"passage_sentences": 5, "dimensions": 300},
    "word2vec": _GENSIM,
    "fasttext": _GENSIM,
}
"""Where each recipe starts: the customary values, before any tuning."""

_STOP_WORDS = {"keep_stopwords": True}
_UNSMOOTHED = {"smoothing": 1.0}
_SKIP_GRAM = {"window": 2, "learning_rate": 0.075, "centre": True}
_CBOW = {"cbow": True, "learning_rate": 0.1, "centre": True}
CHANGES: dict[str, list[Settings]] = {
    "dependency": [
        {"smoothing": 0.5}, _UNSMOOTHED, {"relations": "untyped"}, _STOP_WORDS, {"smoothing": 0.5, **_STOP_WORDS},
    ],
    "dependency-svd": [
        _UNSMOOTHED, {"dimensions": 150}, {"relations": "all"}, {"relations": "all", **_UNSMOOTHED},
        {"dimensions": 150, **_UNSMOOTHED}, {"relations": "all", **_UNSMOOTHED, **_STOP_WORDS},
    ],
    "bow1": [{"window": 1}, {"window": 2}, {"window": 3}, {"window": 3, **_UNSMOOTHED}, {"window": 3, **_STOP_WORDS}],
    "bow1-svd": [
        {"window": 2}, {"window": 2, **_UNSMOOTHED}, {"window": 2, "dimensions": 150, **_UNSMOOTHED},
        {"window": 3, **_UNSMOOTHED, **_STOP_WORDS},
    ],
    "bow2": [{"window": 1}, {"window": 2}, {"window": 2, **_UNSMOOTHED}],
    "lsa": [{"passage_sentences": 1}, {"passage_sentences": 2}, {"passage_sentences": 1, "dimensions": 150}],
    "word2vec": [_SKIP_GRAM, _CBOW, {**_CBOW, **_STOP_WORDS}, {**_CBOW, "subsample": 0.0001}],
    "fasttext": [_SKIP_GRAM, _CBOW],
}  # fmt: skip
_SLOW = ("word2vec", "fasttext")


def label(changes: Settings) -> str:
    return " ".join(f"{key}={value}".lower() for key, value in changes.items()) or "usual"


def scored(folder: Path, recipe: str, trials: list[Settings]) -> pd.DataFrame:
    """`found` and other-family MAP, the mean over the gold standards, for trials that are scored on the same words."""
    corpus = Corpus.load(folder / "corpus")
    spaces = {label(changes): train(recipe, corpus, **USUAL[recipe] | changes) for changes in trials}
    board = scoreboard(spaces, load_golds(folder / "gold"), half="dev")
    table = board[["family", "found"]].assign(map_other=board.filter(like="map_other:").mean(axis=1))
    return table.rename_axis(index="changes", columns=None).reset_index().assign(corpus=folder.name, recipe=recipe)


def ranked(table: pd.DataFrame, recipe: str) -> list[str]:
    """The changes that were tried on every corpus, from the one that found the most."""
    found = table[table["recipe"] == recipe].pivot(index="changes", columns="corpus", values="found").dropna()
    return found.sum(axis=1).sort_values(ascending=False, kind="stable").index.tolist()


def finalists(table: pd.DataFrame, recipe: str) -> list[Settings]:
    """What a large corpus tries: the best three and the usual setting, or only the best of a slow recipe."""
    labels = ranked(table, recipe)[:1] if recipe in _SLOW else ["usual", *ranked(table, recipe)[:3]]
    return [changes for changes in [{}, *CHANGES[recipe]] if label(changes) in labels]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sweep", nargs="+", type=Path, help="folders of a run, such as data/greek")
    parser.add_argument("--confirm", nargs="*", type=Path, default=[], help="large ones, for the best few settings")
    parser.add_argument("--recipes", nargs="+", choices=USUAL, default=list(USUAL))
    arguments = parser.parse_args()
    columns = ["recipe", "changes", "corpus", "family", "found", "map_other"]
    table = pd.read_csv(TABLE) if TABLE.exists() else pd.DataFrame(columns=columns)
    for recipe in arguments.recipes:
        for folder in arguments.sweep + arguments.confirm:
            if not ((table["recipe"] == recipe) & (table["corpus"] == folder.name)).any():
                trials = [{}, *CHANGES[recipe]] if folder in arguments.sweep else finalists(table, recipe)
                table = pd.concat([table, scored(folder, recipe, trials).round(3)], ignore_index=True)
                table.to_csv(TABLE, index=False, lineterminator="\n")

    corpora = [folder.name for folder in arguments.sweep + arguments.confirm]
    print(f"| Recipe | Trials | Best change | {' | '.join(corpora)} |\n|---|--:|---|{'--:|' * len(corpora)}")
    for recipe, rows in table.groupby("recipe", sort=False):
        found = rows.pivot(index="changes", columns="corpus", values="found").reindex(columns=corpora)
        best = ranked(table, str(recipe))[0]
        cells = [" → ".join(map("{:.3f}".format, found[name][["usual", best]].dropna())) or "–" for name in corpora]
        print(f"| `{recipe}` | {len(found)} | {best} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
