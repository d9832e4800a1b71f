"""Training, as the commands and the stages do it: with progress, and an account of what was left out."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lemmaspace.pipeline.terminal import progress_bar, say
from lemmaspace.treebanks.support.storage import check_replaceable

if TYPE_CHECKING:
    from lemmaspace.treebanks.corpus.stored import Corpus


def write_graph(corpus: Path, output: Path, changes: dict[str, Any]) -> None:
    from lemmaspace.embeddings.models.node2vec.supergraph import Supergraph
    from lemmaspace.treebanks.corpus.stored import Corpus

    loaded = Corpus.load(corpus)
    graph = Supergraph.from_corpus(loaded, **changes)
    graph.save(output)
    _say_if_treeless(loaded, "The supergraph")
    say(f"Wrote the supergraph to {output}: {graph.connected.sum():,} nodes, {graph.edge_count:,} edges.")


def train_space(model: str, changes: dict[str, Any], corpus: Path, output: Path) -> None:
    from lemmaspace.embeddings.models.training import train
    from lemmaspace.embeddings.settings import model_settings
    from lemmaspace.treebanks.corpus.stored import Corpus

    check_replaceable(output, "space")
    loaded = Corpus.load(corpus)
    with progress_bar(f"Training {output.name}") as progress:
        space = train(model, loaded, progress=progress, **changes)
    space.save(output)
    if model_settings(model, changes).syntactic:
        _say_if_treeless(loaded, model)
    empty = int((~space.has_vector).sum())
    say(
        f"Trained {output}: {len(space):,} lemmas × {space.matrix.shape[1]:,}"
        + (f"; {empty:,} without context." if empty else ".")
    )


def _say_if_treeless(corpus: Corpus, subject: str) -> None:
    if sentences := corpus.counts["automatic_sentences"]:
        say(f"{subject} needs trees, so it leaves out the {sentences:,} automatically tagged sentences of plain text.")
