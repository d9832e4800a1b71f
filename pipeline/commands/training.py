"""Commands that train and export spaces."""

from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path, open_spaces, space_paths
from lemmaspace.pipeline.terminal import say, say_if_constructed
from lemmaspace.treebanks.support.storage import check_replaceable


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
def train(model: str, corpus: str, output: Path, assignments: tuple[str, ...]) -> None:
    """Train a built-in model, or one named in params.yaml."""
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.pipeline.running.yaml_values import parse_assignments

    base, changes = Params.load().model(model, parse_assignments(assignments))
    from lemmaspace.pipeline.running.train_step import save_space, train_space
    from lemmaspace.treebanks.corpus.stored import Corpus

    check_replaceable(output, "space")
    save_space(train_space(base, changes, Corpus.load(corpus_path(corpus)), output.name), output)


@click.command()
@click.argument("space")
@options.output_file("The file to write, or the folder for `projector`.")
@click.option(
    "--format", "kind", type=click.Choice(["text", "binary", "projector"]), help="By default text, or binary for .bin."
)
@click.option("--dimensions", type=click.IntRange(1), default=300, help="For a sparse space, the size of its SVD.")
@options.trust_pickle
def export(space: str, output: Path, kind: str | None, dimensions: int, trust_pickle: bool) -> None:
    """Write a space in word2vec's format or for the Embedding Projector."""
    from lemmaspace.embeddings.space.interchange import dense, write_projector, write_word2vec

    (whole,) = open_spaces(space_paths([space]), trust_pickle).values()
    say_if_constructed(whole.provenance)
    reduced = dense(whole, dimensions)
    if whole.is_sparse:
        say(
            f"The space is sparse, so it is exported by SVD to {reduced.matrix.shape[1]} dimensions; "
            "cosines will differ somewhat."
        )
    if len(reduced) < len(whole):
        say(f"{len(whole) - len(reduced):,} lemmas have no vector in this model and are left out.")
    if kind == "projector":
        write_projector(reduced, output)
    else:
        write_word2vec(reduced, output, binary=kind == "binary" or (kind is None and ".bin" in output.suffixes))


COMMANDS = [graph, train, export]
