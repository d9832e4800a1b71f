"""Commands that fetch sources and do a whole run."""

from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import FETCHED, WATCHED
from lemmaspace.pipeline.terminal import say


@click.command()
@click.option(
    "--corpus",
    metavar="NAME",
    help="sample, greek, glaux, latin, dutch, or one of params.yaml. By default its `corpus`, else sample.",
)
@options.mirror
@click.option(
    "--stage",
    type=click.Choice(["parse", "gold", "graph", "train", "test-tagger", "evaluate", "compare"]),
    help="Run only this stage, as DVC does.",
)
@click.option("--only", metavar="NAME", help="With --stage train, test-tagger or compare, just this entry.")
def run(corpus: str | None, mirror: Path | None, stage: str | None, only: str | None) -> None:
    """Do the whole job in this folder, without DVC."""
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.pipeline.running.whole_run import Run
    from lemmaspace.treebanks.support.validation import unknown

    params = Params.load()
    job = Run(params, corpus or params.corpus, mirror)
    if stage == "train":
        step, known, usual = job.train, list(params.models), job.training_order
    elif stage == "test-tagger":
        step, known, usual = job.test_tagger, params.taggers_to_evaluate, params.taggers_to_evaluate
    elif stage == "compare":
        step, known, usual = job.compare, list(params.comparisons), list(params.comparisons)
    elif only:
        raise click.UsageError("--only goes with --stage train, test-tagger or compare.")
    else:
        getattr(job, stage or "everything")()
        return
    if only and only not in known:
        raise click.ClickException(unknown("entry of params.yaml", only, known))
    if not known:
        lacking = "entry under comparisons" if stage == "compare" else "tagger under taggers_to_evaluate"
        raise click.ClickException(f"params.yaml lists no {lacking}.")
    for name in [only] if only else usual:
        step(name)


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@options.mirror
def fetch(names: tuple[str, ...], mirror: Path | None) -> None:
    """Get sources, or all that a corpus names, into data/sources/NAME."""
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.pipeline.running.whole_run import Run
    from lemmaspace.pipeline.sources.catalogue import SOURCES
    from lemmaspace.pipeline.sources.fetching import fetch as fetch_source
    from lemmaspace.treebanks.support.validation import unknown

    params = Params.load()
    for name in names:
        if name not in params.corpus_names and name not in SOURCES:
            raise click.ClickException(unknown("source or corpus", name, [*SOURCES, *params.corpus_names]))
    for name in names:
        if name in params.corpus_names:
            Run(params, name, mirror).fetch()
        else:
            say(f"{name} is in {fetch_source(name, FETCHED / name, mirror)}.")


@click.command(hidden=True)
@click.argument("name")
@options.mirror
def use(name: str, mirror: Path | None) -> None:
    """Set `corpus` in params.yaml, for `make run CORPUS=NAME`."""
    from lemmaspace.pipeline.running.params import Params, choose_corpus
    from lemmaspace.pipeline.running.whole_run import Run

    job = Run(Params.load(), name, mirror)
    choose_corpus(name)
    if job.workspace.results.exists():  # DVC may find nothing to do, and then no stage would do this.
        job.workspace.remember()
        if mirror:
            job.fetch()


@click.command(hidden=True)
@click.argument("name")
def watch(name: str) -> None:
    """Write a fingerprint of an entry under `inputs`, through which DVC sees it change."""
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.treebanks.support.storage import checksum, replacing_file, write_json
    from lemmaspace.treebanks.support.validation import unknown

    inputs = Params.load().inputs
    if name not in inputs:
        raise click.ClickException(unknown("input", name, inputs))
    path = Path(inputs[name])
    files = sorted(file for file in [path, *path.rglob("*")] if file.is_file())
    with replacing_file(WATCHED / name) as draft:
        write_json(draft, {ascii(file.as_posix()): checksum(file) for file in files})


COMMANDS = [run, fetch, use, watch]
