"""Commands for part-of-speech tagging."""

import sys
from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path, last_run
from lemmaspace.pipeline.terminal import print_table
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER, TAGGERS

_kind = click.option("--kind", type=click.Choice(TAGGERS), default=DEFAULT_TAGGER, help="The kind of tagger.")


@click.command("train-tagger")
@click.argument("corpus")
@options.output("The folder for the tagger.")
@_kind
def train_tagger(corpus: str, output: Path, kind: str) -> None:
    """Learn to tag and lemmatise from a parsed corpus."""
    from lemmaspace.pipeline.running import tagger_step

    tagger_step.train_tagger(corpus_path(corpus), output, kind)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--tagger", type=options.PATH, help="By default the last run's, if it had plain text.")
@click.option("--pretokenized", is_flag=True, help="The file has a sentence on each line, with spaces between tokens.")
def tag(file: Path, tagger: Path | None, pretokenized: bool) -> None:
    """Tag and lemmatise plain text (- for stdin) or a TEI edition, and print CoNLL-U."""
    from tempfile import TemporaryDirectory

    from lemmaspace.treebanks.tagging.tagger import Tagger

    loaded = Tagger.load(tagger or last_run("--tagger").tagger)
    with TemporaryDirectory() as folder:
        if not file.is_file():  # A pipe can be read only once.
            with click.open_file(str(file), "rb") as pipe:
                file = Path(folder, "stdin")
                file.write_bytes(pipe.read())
        sys.stdout.writelines(loaded.conllu_of_file(file, pretokenized))


@click.command("evaluate-tagger")
@click.argument("corpus")
@options.output("The folder for tagging.csv and confusion.csv.")
@_kind
@click.option(
    "--folds", type=click.IntRange(1), default=1, help="Cross-validate over works. With 1, a tenth of them is held out."
)
@click.option("--hold-out", multiple=True, metavar="WORK", help="Test on this work, title or author; may be repeated.")
def evaluate_tagger(corpus: str, output: Path, kind: str, folds: int, hold_out: tuple[str, ...]) -> None:
    """Measure a kind of tagger on works that it was not trained on."""
    from lemmaspace.pipeline.running.tagger_step import score_tagger

    if hold_out and folds > 1:
        raise click.UsageError("Choose one of --folds and --hold-out.")
    print_table(score_tagger(corpus_path(corpus), output, kind, folds, hold_out))


COMMANDS = [train_tagger, tag, evaluate_tagger]
