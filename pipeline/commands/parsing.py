"""Commands that build a corpus and say what it holds."""

import json
from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import corpus_path
from lemmaspace.pipeline.terminal import aligned, cell_text, print_table, say, say_if_constructed
from lemmaspace.treebanks.support.errors import LemmaspaceError


@click.command()
@click.argument("paths", nargs=-1, required=True, type=options.EXISTING, metavar="PATH...")
@options.output("The folder for the corpus.")
@click.option("--keep-duplicates", is_flag=True, help="Keep second copies of a text.")
@click.option("--keep-spellings", is_flag=True, help="Do not join the spellings of one lemma.")
@click.option("--keep-homographs", is_flag=True, help="Keep the numbers by which some sources tell homographs apart.")
@click.option("--strict", is_flag=True, help="Refuse whatever would be skipped or mended.")
@options.language
@click.option("--stopwords", type=options.EXISTING_FILE, help="A list of lemmas, in place of the built-in one.")
@click.option(
    "--corrections", type=options.EXISTING_FILE, help="A table of lemma and correction, in place of the built-in one."
)
@click.option(
    "--metadata",
    type=options.EXISTING_FILE,
    multiple=True,
    help="A table of file, author, title, genre and date, or GLAUx's metadata.txt; may be repeated.",
)
@click.option(
    "--dictionary",
    type=options.EXISTING,
    multiple=True,
    help="The folder of shortdefs, or a table of lemma and gloss; may be repeated.",
)
def parse(paths: tuple[Path, ...], output: Path, **settings: object) -> None:
    """Read AGDT, PROIEL and CoNLL-U files or folders into a corpus."""
    from lemmaspace.pipeline.running.parse_step import parse_corpus

    parse_corpus(paths, output, **settings)


@click.command()
@click.argument("corpus", required=False)
@click.option("--notes", is_flag=True, help="List everything that was skipped or mended, by file and sentence.")
@click.option("--documents", is_flag=True, help="List the documents, with author, genre and date.")
@options.as_json
@options.as_csv
def stats(corpus: str | None, notes: bool, documents: bool, as_json: bool, as_csv: bool) -> None:
    """Say what a corpus holds, and what was dropped or mended."""
    from lemmaspace.treebanks.corpus.stored import Corpus

    if notes and documents:
        raise click.UsageError("Choose one of --notes and --documents.")
    loaded = Corpus.load(corpus_path(corpus))
    counts = {"language": loaded.language, **loaded.counts}
    if notes or documents:
        table = loaded.notes() if notes else loaded.documents
        print_table(table if as_json or as_csv else table.astype(object).fillna(""), as_json, as_csv)
    elif as_json:
        click.echo(json.dumps(counts, ensure_ascii=False, indent=1))
    elif as_csv:
        raise click.UsageError("--csv goes with --notes or --documents.")
    else:
        reasons = {f"  {reason}": count for reason, count in counts.pop("notes").items()}
        rows = {**counts, **({"skipped or mended": ""} if reasons else {}), **reasons}
        click.echo(aligned([(key.replace("_", " "), cell_text(value)) for key, value in rows.items()], [False, True]))
    say_if_constructed(loaded.provenance)


@click.command()
@click.argument("corpus")
@options.output_file("The text file to write.")
@click.option("--content-words", is_flag=True, help="Leave out stop words; their dependents move up.")
def trees(corpus: str, output: Path, content_words: bool) -> None:
    """Write one parenthetical lemma tree a line."""
    from lemmaspace.treebanks.corpus.stored import Corpus
    from lemmaspace.treebanks.queries.lemma_trees import lemma_trees
    from lemmaspace.treebanks.support.storage import replacing_file

    loaded = Corpus.load(corpus_path(corpus))
    say_if_constructed(loaded.provenance)
    documents = loaded.documents
    if not documents["has_trees"].any():
        raise LemmaspaceError(f"{corpus} has no trees: its texts have no heads or relations.")
    if treeless := documents["tokens"][~documents["has_trees"]].sum():
        say(f"Left out because they have no trees: {treeless:,} tokens.")
    lines = lemma_trees(loaded, keep_stopwords=not content_words)
    with replacing_file(output) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)


COMMANDS = [parse, stats, trees]
