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
    type=options.PATH,
    metavar="GOLD",
    help="A gold standard's file or built-in name; may be repeated. By default the last run's.",
)
@options.output("The folder for tables, figures and the report.")
@click.option(
    "--wordnet", type=options.EXISTING, help="Princeton WordNet 3.0, if no wordnet.zip lies beside an OMW gold."
)
@click.option("--pos", multiple=True, metavar="POS", help="Score only NOUN, VERB, ADJ or ADV; may be repeated.")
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
    from lemmaspace.pipeline.running.yaml_values import parse_assignments

    changes = parse_assignments(assignments)
    if pos and changes.keys() & {"pos", "shown_pos"}:
        raise click.UsageError("--pos sets both pos and shown_pos. Use either it or --set.")
    settings = EvaluationSettings.checked({"pos": pos, "shown_pos": pos, **changes} if pos else changes)
    from lemmaspace.eval.gold.kinds import Wordnet
    from lemmaspace.pipeline.running.score_step import score_spaces
    from lemmaspace.pipeline.sources.finding_gold import golds_for
    from lemmaspace.treebanks.corpus.stored import Corpus

    opened = open_spaces(space_paths(spaces), trust_pickle, language)
    if corpus:
        foreign = {name: space for name, space in opened.items() if "settings" not in space.info}
        if not foreign:
            raise click.UsageError("--corpus describes vectors from elsewhere, and none were named. Leave it out.")
        described = Corpus.load(corpus_path(corpus))
        opened |= {name: space.described_by(described) for name, space in foreign.items()}
    read = golds_for(golds, opened, wordnet, mirror)
    if wordnet and not (golds and any(isinstance(gold, Wordnet) and gold.borrows_english_synsets for gold in read)):
        raise click.UsageError(
            "--wordnet is for a --gold with Princeton's synset ids, and none has them. Leave it out."
        )
    score_spaces(opened, read, settings, output, must_score=True)


COMMANDS = [evaluate]
