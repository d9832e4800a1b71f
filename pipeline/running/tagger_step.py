"""Training and testing taggers, as the commands and the stages do it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed
from lemmaspace.treebanks.support.storage import check_replaceable, replacing_folder

if TYPE_CHECKING:
    import pandas as pd


def train_tagger(corpus: Path, output: Path, kind: str) -> None:
    from lemmaspace.treebanks.corpus.stored import Corpus
    from lemmaspace.treebanks.tagging.tagger import Tagger

    check_replaceable(output, "tagger")
    with progress_bar("Training the tagger") as progress:
        Tagger.train(Corpus.load(corpus), kind, progress).save(output)
    say(f"Trained the {kind} tagger {output}.")


def score_tagger(corpus: Path, output: Path, kind: str, folds: int = 1, hold_out: Sequence[str] = ()) -> pd.DataFrame:
    from lemmaspace.eval.tasks.tagging import evaluate_tagger
    from lemmaspace.treebanks.corpus.stored import Corpus
    from lemmaspace.treebanks.support.tables import write_csv

    loaded = Corpus.load(corpus)
    with replacing_folder(output, "tagger evaluation", {}) as folder, progress_bar(f"Testing {kind}") as progress:
        tables = evaluate_tagger(loaded, kind, folds=folds, hold_out=hold_out, progress=progress)
        for name, table in tables.items():
            write_csv(table, folder / f"{name}.csv")
    say_if_constructed(loaded.provenance)
    return tables["tagging"]
