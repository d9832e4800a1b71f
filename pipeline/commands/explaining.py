"""The command that says why two words are close, or how one is used."""

from typing import Any

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.commands.searching import subcorpus_options
from lemmaspace.pipeline.running.workspace import corpus_of, corpus_path, first_shown, open_spaces, space_paths


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="LEMMA [LEMMA]")
@click.option(
    "--space",
    metavar="SPACE",
    help="A path, or a model of the last run; by default its first. Only the texts that made it are shown.",
)
@options.corpus
@subcorpus_options
@click.option("-k", type=click.IntRange(1), default=8, help="How many contexts.")
@click.option("--examples", type=click.IntRange(0), default=1, help="Sentences for each word in each context.")
@options.as_json
def explain(
    words: tuple[str, ...],
    space: str | None,
    corpus: str | None,
    selection: dict[str, Any],
    k: int,
    examples: int,
    as_json: bool,
) -> None:
    """Say why two words are close, with passages; for one word, give its sketch and frames."""
    from lemmaspace.pipeline.usage import print_usage
    from lemmaspace.treebanks.corpus.stored import Corpus

    if len(words) > 2:
        raise click.UsageError("Give one lemma or two.")
    if len(words) == 2 and selection:
        raise click.UsageError(
            "Two words are explained by the texts that their space was trained on. "
            "For a subcorpus, train a space on it and name that with --space."
        )
    if len(words) == 1 and space is None:
        print_usage(Corpus.load(corpus_path(corpus)).select(**selection), words[0], k, examples, as_json)
        return
    from lemmaspace.embeddings.settings import settings_of
    from lemmaspace.pipeline.reasons import print_reasons

    name, path = next(iter(first_shown(space_paths([space] if space else [])).items()))
    opened = open_spaces({name: path})[name]
    loaded = Corpus.load(corpus_path(corpus) if corpus else corpus_of(path))
    behind = loaded.behind(opened.provenance, settings_of(opened.info))
    if len(words) == 1:
        print_usage(behind.select(**selection), words[0], k, examples, as_json)
    else:
        print_reasons(behind, name, opened, words, k, examples, as_json)


COMMANDS = [explain]
