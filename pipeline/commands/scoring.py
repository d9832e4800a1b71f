"""The command that scores spaces."""

from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path, open_spaces, space_paths


@click.command()
@click.argument("spaces", nargs=-1, metavar="SPACE...")
@click.option(
    "--gold",
    "golds",
    multiple=True,
    type=options.EXISTING,
    help="A gold standard; may be repeated. By default the last run's.",
)
@options.output("The folder for tables, figures and the report.")
@click.option(
    "--wordnet", type=options.EXISTING, help="Princeton WordNet 3.0, if no wordnet.zip lies beside an OMW gold."
)
@click.option("--pos", multiple=True, metavar="POS", help="NOUN, VERB, ADJ or ADV; may be repeated. By default NOUN.")
@click.option("--corpus", metavar="CORPUS", help="Gives frequencies and parts of speech to vectors from elsewhere.")
@options.changes
@options.language
@options.mirror
@options.trust_pickle
def evaluate(
    spaces: tuple[str, ...],
    golds: tuple[Path, ...],
    output: Path,
    wordnet: Path | None,
    pos: tuple[str, ...],
    corpus: str | None,
    assignments: tuple[str, ...],
    language: str | None,
    mirror: Path | None,
    trust_pickle: bool,
) -> None:
    """Score spaces, or word2vec files, against gold standards."""
    from lemmaspace.eval.settings import EvaluationSettings
    from lemmaspace.pipeline.running.params import parse_assignments

    settings = EvaluationSettings.checked(({"pos": pos} if pos else {}) | parse_assignments(assignments))
    from lemmaspace.pipeline.running.score_step import score_spaces
    from lemmaspace.pipeline.sources.finding_gold import golds_for
    from lemmaspace.treebanks.corpus.stored import Corpus

    opened = open_spaces(space_paths(spaces), trust_pickle, language)
    if corpus:
        described = Corpus.load(corpus_path(corpus))
        opened = {
            name: space if "settings" in space.info else space.described_by(described) for name, space in opened.items()
        }
    score_spaces(opened, golds_for(golds, opened, wordnet, mirror), settings, output)


COMMANDS = [evaluate]
