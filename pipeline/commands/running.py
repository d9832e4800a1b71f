"""Commands that fetch sources and do a whole run."""

from pathlib import Path

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.running.workspace import FETCHED, Workspace
from lemmaspace.pipeline.terminal import say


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
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.pipeline.running.whole_run import Run

    params = Params.load()
    params.corpus_settings(corpus or params.corpus)
    job = Run(params, Workspace(corpus or params.corpus), mirror)
    {None: job.everything, "parse": job.parse, "gold": job.gold, "evaluate": job.evaluate}[stage]()


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@options.mirror
def fetch(names: tuple[str, ...], mirror: Path | None) -> None:
    """Get sources, or all that a corpus needs, into data/sources/NAME."""
    from lemmaspace.pipeline.running.params import BUILT_IN_CORPORA, Params
    from lemmaspace.pipeline.running.whole_run import Run
    from lemmaspace.pipeline.sources.catalogue import SOURCES
    from lemmaspace.pipeline.sources.fetching import fetch as fetch_source
    from lemmaspace.treebanks.support.validation import unknown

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


@click.command(hidden=True)
@click.argument("name")
def use(name: str) -> None:
    """Set `corpus` in params.yaml, for `make run CORPUS=NAME`."""
    from lemmaspace.pipeline.running.params import Params, choose_corpus

    params = Params.load()
    params.corpus_settings(name)
    choose_corpus(name)
    if Workspace(name).results.exists():
        Workspace(name).remember(params.models)


@click.command(hidden=True)
@click.argument("name")
def watch(name: str) -> None:
    """Write a fingerprint of an entry under `inputs`, through which DVC sees it change."""
    from lemmaspace.pipeline.running.params import Params
    from lemmaspace.treebanks.support.storage import checksum, replacing_file, write_json

    path = Path(Params.load().inputs[name])
    files = sorted(file for file in [path, *path.rglob("*")] if file.is_file())
    with replacing_file(FETCHED / f"{name}.fingerprint") as draft:
        write_json(draft, {ascii(file.as_posix()): checksum(file) for file in files})


COMMANDS = [run, fetch, use, watch]
