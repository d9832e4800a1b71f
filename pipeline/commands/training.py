"""Commands that train and export spaces."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path, open_spaces, space_paths
from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed
from lemmaspace.treebanks.support.storage import check_replaceable

if TYPE_CHECKING:
    from lemmaspace.embeddings.space.vectors import Space


@click.command()
@click.argument("corpus")
@options.output_file("A .graphml file, or a .tsv file of lemma, lemma and weight.")
@options.changes
def graph(corpus: str, output: Path, assignments: tuple[str, ...]) -> None:
    """Merge the trees into a lemma supergraph."""
    from lemmaspace.pipeline.running.train_step import write_graph
    from lemmaspace.pipeline.running.yaml_values import parse_assignments
    from lemmaspace.treebanks.corpus.stored import Corpus

    write_graph(Corpus.load(corpus_path(corpus)), output, parse_assignments(assignments))


@click.command()
@click.argument("model")
@click.argument("corpus")
@options.output("The folder for the space.")
@options.changes
@options.mirror
def train(model: str, corpus: str, output: Path, assignments: tuple[str, ...], mirror: Path | None) -> None:
    """Train a built-in model, or one named in params.yaml."""
    from lemmaspace.embeddings.settings import model_settings
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.pipeline.running.yaml_values import parse_assignments

    base, changes = Params.load().model(model, parse_assignments(assignments))
    from lemmaspace.pipeline.running.train_step import save_space, train_space, usual_dictionary
    from lemmaspace.treebanks.corpus.stored import Corpus

    check_replaceable(output, "space")
    loaded = Corpus.load(corpus_path(corpus))
    changes |= usual_dictionary(loaded, model_settings(base, changes), mirror)
    save_space(train_space(base, changes, loaded, output.name), output)


@click.command()
@click.argument("space")
@options.output_file("The file to write, or the folder for `projector` and `sparse`.")
@click.option(
    "--format",
    "kind",
    type=click.Choice(["text", "binary", "projector", "sparse"]),
    help="By default word2vec's text, or binary for .bin. `sparse` is a sparse space's exact matrix (Matrix Market).",
)
@click.option("--dimensions", type=click.IntRange(1), help="What a sparse space is reduced to. By default 300.")
@options.trust_pickle
def export(space: str, output: Path, kind: str | None, dimensions: int | None, trust_pickle: bool) -> None:
    """Write a space in word2vec's format, for the Embedding Projector, or as a sparse matrix."""
    from lemmaspace.embeddings.space import interchange

    (whole,) = open_spaces(space_paths([space]), trust_pickle).values()
    if not whole.is_sparse and (dimensions or kind == "sparse"):
        option = "--dimensions" if dimensions else "--format sparse"
        raise click.UsageError(
            f"{option} is for sparse spaces. {space} is dense, and is exported exactly, "
            f"with the {whole.matrix.shape[1]:,} dimensions that it was trained with."
        )
    if dimensions and kind == "sparse":
        raise click.UsageError("--format sparse keeps every dimension, so leave out --dimensions.")
    if kind is None and output.suffix.lower() in (".mtx", ".npz", ".npy"):
        raise click.UsageError(f"That would be word2vec text named {output}. For a matrix, add --format sparse.")
    if kind in ("projector", "sparse"):
        check_replaceable(output, f"{kind} export")
    say_if_constructed(whole.provenance)
    if kind == "sparse":
        interchange.write_sparse(whole, output)
        say(f"Wrote the exact matrix to {output / 'matrix.mtx'}, and its rows' lemmas to {output / 'lemmas.tsv'}.")
        return
    with progress_bar("Reducing") as progress:
        reduced = interchange.dense(whole, dimensions or interchange.EXPORT_DIMENSIONS, progress)
    if whole.is_sparse:
        say(_account_of_reduction(whole, reduced))
    if len(reduced) < len(whole):
        say(f"{len(whole) - len(reduced):,} lemmas have no vector in this model and are left out.")
    if kind == "projector":
        interchange.write_projector(reduced, output)
    else:
        is_binary = kind == "binary" or (kind is None and ".bin" in output.suffixes)
        interchange.write_word2vec(reduced, output, is_binary)


def _account_of_reduction(whole: Space, reduced: Space) -> str:
    from lemmaspace.embeddings.space.reduction import FREQUENT_WORDS, keeps_its_nearest

    kept = keeps_its_nearest(whole.matrix[whole.has_vector.nonzero()[0]], reduced.matrix)
    frequent, others = kept[:FREQUENT_WORDS], kept[FREQUENT_WORDS:]
    shares = f"{frequent.mean():.0%} of its {len(frequent):,} most frequent lemmas keep their nearest neighbour"
    if len(others):
        shares += f", and {others.mean():.0%} of the other {len(others):,}"
    return (
        f"The space is sparse, so it is reduced to {reduced.matrix.shape[1]:,} dimensions (an SVD, adjusted to keep "
        f"cosines). {shares}. More --dimensions keep more, and `--format sparse` is exact."
    )


COMMANDS = [graph, train, export]
