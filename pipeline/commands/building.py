"""Commands that fetch, parse and train."""

import json
from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.terminal import aligned, print_table, say, say_if_constructed
from lemmaspace.pipeline.workspace import FETCHED, Workspace, corpus_path, open_spaces, space_paths


@click.command()
@click.option(
    "--corpus",
    metavar="NAME",
    help="sample, greek, glaux, or one of params.yaml. By default its `corpus`, else sample.",
)
@options.mirror
@click.option("--stage", type=click.Choice(["parse", "gold", "evaluate"]), help="Run only this stage, as DVC does.")
def run(corpus: str | None, mirror: Path | None, stage: str | None) -> None:
    """Do the whole job in this folder, without DVC."""
    from lemmaspace.pipeline.settings import Params
    from lemmaspace.pipeline.stages import Run

    params = Params.load()
    params.corpus_settings(corpus or params.corpus)
    job = Run(params, Workspace(corpus or params.corpus), mirror)
    {None: job.everything, "parse": job.parse, "gold": job.gold, "evaluate": job.evaluate}[stage]()


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@options.mirror
def fetch(names: tuple[str, ...], mirror: Path | None) -> None:
    """Get sources, or all that a corpus needs, into data/sources/NAME."""
    from lemmaspace.pipeline.fetching import fetch as fetch_source
    from lemmaspace.pipeline.settings import BUILT_IN_CORPORA, Params
    from lemmaspace.pipeline.sources import SOURCES
    from lemmaspace.pipeline.stages import Run
    from lemmaspace.treebanks.validation import unknown

    params = Params.load()
    corpora = [*BUILT_IN_CORPORA, *params.corpora, *params.inputs]
    for name in names:
        if name not in corpora and name not in SOURCES:
            raise click.ClickException(unknown("source or corpus", name, dict.fromkeys([*SOURCES, *corpora])))
    for name in names:
        if name in corpora:
            Run(params, Workspace(name), mirror).fetch()
        else:
            say(f"{name} is in {fetch_source(name, FETCHED / name, mirror)}.")


@click.command()
@click.argument("paths", nargs=-1, required=True, type=options.EXISTING, metavar="PATH...")
@options.output("The folder for the corpus.")
@click.option("--keep-duplicates", is_flag=True, help="Keep second copies of a text.")
@click.option("--strict", is_flag=True, help="Refuse whatever would be skipped or mended.")
@options.language
@click.option("--stopwords", type=options.EXISTING_FILE, help="A list of lemmas, in place of the built-in one.")
@click.option(
    "--corrections", type=options.EXISTING_FILE, help="A table of lemma and correction, in place of the built-in one."
)
def parse(paths: tuple[Path, ...], output: Path, **settings: object) -> None:
    """Read AGDT, PROIEL and CoNLL-U files or folders into a corpus."""
    from lemmaspace.pipeline.steps import parse_corpus

    parse_corpus(paths, output, **settings)


@click.command()
@click.argument("corpus", required=False)
@click.option("--notes", is_flag=True, help="List everything that was skipped or mended, by file and sentence.")
@click.option("--documents", is_flag=True, help="List the documents, with author, genre and date.")
@options.as_json
@options.as_csv
def stats(corpus: str | None, notes: bool, documents: bool, as_json: bool, as_csv: bool) -> None:
    """Say what a corpus holds, and what was dropped or mended."""
    from lemmaspace.treebanks.corpus import Corpus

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
        click.echo(
            aligned(
                [
                    (key.replace("_", " "), f"{value:,}" if isinstance(value, int) else value)
                    for key, value in rows.items()
                ],
                [False, True],
            )
        )
    say_if_constructed(loaded.provenance)


@click.command()
@click.argument("corpus")
@options.output("The text file to write.")
@click.option("--content-words", is_flag=True, help="Leave out stop words; their dependents move up.")
def trees(corpus: str, output: Path, content_words: bool) -> None:
    """Write one parenthetical lemma tree a line."""
    from lemmaspace.treebanks.brackets import lemma_trees
    from lemmaspace.treebanks.corpus import Corpus
    from lemmaspace.treebanks.storage import replacing_file

    loaded = Corpus.load(corpus_path(corpus))
    say_if_constructed(loaded.provenance)
    lines = lemma_trees(loaded, keep_stopwords=not content_words)
    with replacing_file(output) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)


@click.command()
@click.argument("corpus")
@options.output("A .graphml file, or a .tsv file of lemma, lemma and weight.")
@options.changes
def graph(corpus: str, output: Path, assignments: tuple[str, ...]) -> None:
    """Merge the trees into a lemma supergraph."""
    from lemmaspace.pipeline.settings import parse_assignments
    from lemmaspace.pipeline.steps import write_graph

    write_graph(corpus_path(corpus), output, parse_assignments(assignments))


@click.command()
@click.argument("model")
@click.argument("corpus")
@options.output("The folder for the space.")
@options.changes
def train(model: str, corpus: str, output: Path, assignments: tuple[str, ...]) -> None:
    """Train a built-in model, or one named in params.yaml."""
    from lemmaspace.pipeline.settings import Params, parse_assignments

    base, changes = Params.load().model(model, parse_assignments(assignments))
    from lemmaspace.pipeline.steps import train_space

    train_space(base, changes, corpus_path(corpus), output)


@click.command()
@click.argument("space")
@options.output("The file to write, or the folder for `projector`.")
@click.option(
    "--format", "kind", type=click.Choice(["text", "binary", "projector"]), help="By default text, or binary for .bin."
)
@click.option("--dimensions", type=click.IntRange(1), default=300, help="For a sparse space, the size of its SVD.")
@options.trust_pickle
def export(space: str, output: Path, kind: str | None, dimensions: int, trust_pickle: bool) -> None:
    """Write a space in word2vec's format or for the Embedding Projector."""
    from lemmaspace.embeddings.interchange import dense, write_projector, write_word2vec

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


@click.command(hidden=True)
@click.argument("name")
def use(name: str) -> None:
    """Set `corpus` in params.yaml, for `make run CORPUS=NAME`."""
    from lemmaspace.pipeline.settings import Params, choose_corpus

    params = Params.load()
    params.corpus_settings(name)
    choose_corpus(name)
    if Workspace(name).results.exists():
        Workspace(name).remember(params.models)


@click.command(hidden=True)
@click.argument("name")
def watch(name: str) -> None:
    """Write a fingerprint of an entry under `inputs`, through which DVC sees it change."""
    from lemmaspace.pipeline.settings import Params
    from lemmaspace.treebanks.storage import checksum, replacing_file, write_json

    path = Path(Params.load().inputs[name])
    files = sorted(file for file in [path, *path.rglob("*")] if file.is_file())
    with replacing_file(FETCHED / f"{name}.fingerprint") as draft:
        write_json(draft, {ascii(file.as_posix()): checksum(file) for file in files})


COMMANDS = [run, fetch, parse, stats, trees, graph, train, export, use, watch]
