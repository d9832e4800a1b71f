"""Training, as the commands and the stages do it: with progress, and an account of what was left out."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lemmaspace.embeddings.settings import GraphSettings, ModelSettings, VocabularySettings, model_settings
from lemmaspace.pipeline.terminal import progress_bar, say

if TYPE_CHECKING:
    from lemmaspace.embeddings.space.vectors import Space
    from lemmaspace.treebanks.corpus.stored import Corpus


def write_graph(corpus: Corpus, output: Path, changes: dict[str, Any]) -> None:
    from lemmaspace.embeddings.models.node2vec.supergraph import Supergraph

    _say_what_is_left_out(corpus, GraphSettings.checked(changes), "The supergraph", needs_trees=True)
    graph = Supergraph.from_corpus(corpus, **changes)
    graph.save(output)
    say(f"Wrote the supergraph to {output}: {graph.connected.sum():,} nodes, {graph.edge_count:,} edges.")


def train_space(model: str, changes: dict[str, Any], corpus: Corpus, name: str, base: Space | None = None) -> Space:
    """`base` is a space that the model would otherwise have to train first."""
    from lemmaspace.embeddings.models.training import train

    settings = model_settings(model, changes)
    _say_what_is_left_out(corpus, settings, name, settings.syntactic)
    with progress_bar(f"Training {name}") as progress:
        return train(model, corpus, progress=progress, base=base, **changes)


def save_space(space: Space, output: Path) -> None:
    space.save(output)
    empty = int((~space.has_vector).sum())
    say(
        f"Trained {output}: {len(space):,} lemmas × {space.matrix.shape[1]:,}"
        + (f"; {empty:,} without context." if empty else ".")
    )


def what_is_lacking(corpus: Corpus, settings: ModelSettings) -> str:
    """What a model needs and the corpus has not got, in a sentence; "" if nothing."""
    if settings.syntactic and not corpus.documents["has_trees"].any():
        return "It needs dependency trees, and the corpus has none."
    if _lacks_a_dictionary(corpus, settings):
        return "It needs a dictionary, and the corpus has none."
    return ""


def usual_dictionary(corpus: Corpus, settings: ModelSettings, mirror: Path | None) -> dict[str, Any]:
    """The setting that gives a model the language's dictionary, if it needs one and the corpus has none."""
    from lemmaspace.pipeline.sources.catalogue import usual_sources
    from lemmaspace.pipeline.sources.fetching import fetched

    names = usual_sources(corpus.language).dictionary
    return {"dictionary": str(fetched(names[0], mirror))} if names and _lacks_a_dictionary(corpus, settings) else {}


def _lacks_a_dictionary(corpus: Corpus, settings: ModelSettings) -> bool:
    return settings.uses_dictionary and not (settings.model_dump().get("dictionary") or corpus.words.glosses)


def _say_what_is_left_out(corpus: Corpus, settings: VocabularySettings, subject: str, needs_trees: bool) -> None:
    selected = corpus.select(**settings.subcorpus)
    tokens = selected.provenance["tokens"]
    if settings.subcorpus:
        whole = corpus.provenance["tokens"]
        say(f"{subject} uses {', '.join(selected.selection)}: {tokens:,} of the corpus's {whole:,} tokens.")
    for note in selected.left_out:
        say(note)
    documents = selected.documents if selected.chosen is None else selected.documents[selected.chosen]
    treeless = int(documents["tokens"][~documents["has_trees"]].sum())
    if needs_trees and 0 < treeless < tokens:
        say(f"{subject} needs trees, so it leaves out the {treeless:,} tokens ({treeless / tokens:.0%}) without them.")
