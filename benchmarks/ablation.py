"""What each part of `fused` and `node2vec` is worth on the dev half: `python -m benchmarks.ablation data/greek`."""

import sys
from pathlib import Path

from lemmaspace.embeddings import Space, train
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.models.fused import WEIGHTS, fused_vectors
from lemmaspace.embeddings.settings import FusedSettings
from lemmaspace.eval import evaluate
from lemmaspace.eval.gold.kinds import load_golds
from lemmaspace.treebanks import Corpus
from lemmaspace.treebanks.support.runtime import no_progress

corpus, golds = Corpus.load(Path(sys.argv[1], "corpus")), load_golds(Path(sys.argv[1], "gold"))


def show(name: str, space: Space) -> None:
    result = evaluate({name: space}, golds, pos=["NOUN", "VERB"], half="dev", resamples=100)
    nouns, verbs = (result.scores(pos=pos).loc[name] for pos in ("NOUN", "VERB"))
    rho = result.table("word_pairs", half="dev", model=name)["value"].iloc[0]
    print(
        f"| {name} | {nouns['map']:.3f} | {nouns['synonym']:.3f} | {nouns['wup']:.3f} | "
        f"{verbs['map']:.3f} | {rho:.2f} |",
        flush=True,
    )


print("| | MAP | synonym | Wu & Palmer | verbs' MAP | ρ |\n|---|--:|--:|--:|--:|--:|")
vocabulary = Vocabulary.of(corpus, FusedSettings(), syntactic=False)
for left_out in ("", *WEIGHTS):
    vectors = fused_vectors(vocabulary, FusedSettings(), no_progress, {**WEIGHTS, left_out: 0})
    show(
        f"without {left_out}" if left_out else "fused", Space(vocabulary.table, vectors, {"corpus": corpus.provenance})
    )
for changes in ({}, {"reconnect": "ancestor"}, {"hub_damping": 0}, {"centre": False}, {"window": 3}):
    show(
        " ".join(["node2vec", *(f"{key}={value}" for key, value in changes.items())]),
        train("node2vec", corpus, **changes),
    )
