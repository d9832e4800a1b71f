"""How well a tagger does on works that it has not seen."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER
from lemmaspace.treebanks.tagging.tagger import Tagger
from lemmaspace.treebanks.tagging.words import Annotated

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ")
_FOLDS_OF_ONE_SPLIT = 10


def evaluate_tagger(
    corpus: Corpus,
    kind: str = DEFAULT_TAGGER,
    *,
    folds: int = 1,
    hold_out: Sequence[str] = (),
    progress: Progress = no_progress,
) -> dict[str, pd.DataFrame]:
    """The tables `tagging` and `confusion`: for a tenth of the works, the works named, or all by cross-validation."""
    text = Annotated.of(corpus)
    results = []
    for done, held in enumerate(held_out(corpus, text, folds, hold_out)):
        progress(done, folds)
        tagger = Tagger.from_text(text.take(np.flatnonzero(~held)), {"kind": kind, "corpus": corpus.provenance})
        test = text.take(np.flatnonzero(held))
        tags = tagger.predict(test.words)
        results.append(outcomes(test, tags, tagger.lemmatise(test.words, tags).strings(), tagger.knows(test.words)))
    progress(folds, folds)
    tokens = pd.concat(results)
    confusion = tokens.value_counts(["gold", "predicted"], sort=False).rename("tokens").reset_index()
    tables = {"tagging": accuracies(tokens), "confusion": confusion}
    return {name: table.assign(tagger=kind)[["tagger", *table.columns]] for name, table in tables.items()}


def held_out(corpus: Corpus, text: Annotated, folds: int, names: Sequence[str]) -> list[np.ndarray]:
    """For each split, which tokens are its test set. All files of one work go to the same side."""
    documents = corpus.documents
    work = documents["work"].where(
        documents["work"] != "", documents["name"].where(documents["name"] != "", documents["file"])
    )
    if names:
        labels = pd.concat([work, documents["title"], documents["author"]], axis=1)
        if missing := [name for name in names if not (labels == name).any(axis=None)]:
            raise LemmaspaceError(
                f"No work, title or author is called {missing[0]!r}. `lemmaspace stats --documents` lists them."
            )
        splits = [work.isin(work[labels.isin(names).any(axis=1)]).to_numpy()[text.document]]
    else:
        sizes = pd.Series(np.bincount(text.document, minlength=len(work))).groupby(work.to_numpy()).sum()
        sizes = sizes[sizes > 0].sort_values(ascending=False, kind="stable")
        if len(sizes) < max(folds, 2):
            raise LemmaspaceError(
                f"Holding out whole works needs at least {max(folds, 2)} of them; the corpus has {len(sizes)}."
            )
        totals = np.zeros(folds if folds > 1 else min(_FOLDS_OF_ONE_SPLIT, len(sizes)))
        fold_of = {}
        for name, size in sizes.items():
            fold_of[name] = totals.argmin()
            totals[totals.argmin()] += size
        fold = work.map(fold_of).to_numpy()[text.document]
        splits = [fold == number for number in range(len(totals) - folds, len(totals))]
    if any(held.all() or not held.any() for held in splits):
        raise LemmaspaceError("The works held out must leave some text to train on, and some to test on.")
    return splits


def outcomes(test: Annotated, tags: np.ndarray, lemmas: np.ndarray, known: np.ndarray) -> pd.DataFrame:
    """A row for each token that has a gold tag."""
    names, gold_lemmas = np.array(UD_TAGS, object), test.lemma.strings()
    columns = {"sentence": test.words.sentence, "gold": names[test.tag], "predicted": names[tags], "known": known}
    return pd.DataFrame({**columns, "has_lemma": gold_lemmas != "", "lemma": lemmas == gold_lemmas})[test.tag >= 0]


def accuracies(tokens: pd.DataFrame) -> pd.DataFrame:
    right, content, known = tokens["gold"] == tokens["predicted"], tokens["gold"].isin(_CONTENT), tokens["known"]
    lemma = tokens["lemma"].where(tokens["has_lemma"])
    measures = {
        "tags, all tokens": right,
        "tags, whole sentences": right.groupby(tokens["sentence"]).all(),
        "tags, known forms": right[known],
        "tags, unknown forms": right[~known],
        "tags, nouns, verbs and adjectives": right[content],
        "lemmas, all words": lemma,
        "lemmas, known forms": lemma[known],
        "lemmas, unknown forms": lemma[~known],
        "lemmas, nouns, verbs and adjectives": lemma[content],
    }
    rows = [(name, values.count(), values.astype(float).mean()) for name, values in measures.items() if values.count()]
    return pd.DataFrame(rows, columns=["measure", "n", "accuracy"])
