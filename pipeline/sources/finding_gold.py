"""The gold standards of a command: those that it names, and if it names none, the last run's."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet, load_golds, stored_language
from lemmaspace.eval.gold.matching import corrected
from lemmaspace.pipeline.running.workspace import FETCHED, Workspace, last_run
from lemmaspace.pipeline.sources.catalogue import SOURCES, usual_sources
from lemmaspace.treebanks.languages.normalise import UNKNOWN_LANGUAGE
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import kind_of
from lemmaspace.treebanks.support.validation import unknown


def read_golds(
    paths: Sequence[Path], language: str, wordnet: Path | None = None, mirror: Path | None = None
) -> list[Gold]:
    """Each path is a gold standard, a run's folder of them, or the name of a built-in one."""
    from lemmaspace.eval.gold.reading import read_gold

    golds: list[Gold] = []
    for given in paths:
        path = given if given.exists() else _built_in_gold(str(given), mirror)
        if kind_of(path) == "gold":
            golds += load_golds(path)
        else:
            golds.append(read_gold(path, language, wordnet or (lambda: _fetched("wordnet", mirror))))
    names = [gold.name for gold in golds]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise LemmaspaceError(
            f"Two gold standards are called {repeated[0]}, so their scores could not be told apart. Rename one."
        )
    return golds


def golds_for(
    given: Sequence[Path], spaces: Mapping[str, Space], wordnet: Path | None, mirror: Path | None
) -> list[Gold]:
    language = common_language(spaces)
    if given:
        return read_golds(given, language, wordnet, mirror)
    if reason := _why_not_the_last_runs(spaces):
        usual = " ".join(f"--gold {name}" for name in usual_sources(language).gold)
        raise LemmaspaceError(
            f"Without --gold, the gold standards are those of the last run in this folder, but {reason}. "
            + (f"Name a file with --gold, or the built-in ones: {usual}" if usual else "Name a file with --gold.")
        )
    return _last_runs_golds()


def query_wordnet(given: Path | None, spaces: Mapping[str, Space]) -> Wordnet | None:
    """The wordnet that names relations in a query, spelled as the spaces are. A query can do without one."""
    if given:
        golds = read_golds([given], common_language(spaces))
    else:
        golds = [] if _why_not_the_last_runs(spaces) else _last_runs_golds()
    wordnet = next((gold for gold in golds if isinstance(gold, Wordnet)), None)
    if given and wordnet is None:
        raise LemmaspaceError(f"{given} holds {golds[0].kind}, but relations need a wordnet, taxonomy or synonym sets.")
    return wordnet and corrected(wordnet, spaces)


def common_language(spaces: Mapping[str, Space]) -> str:
    languages = {space.language for space in spaces.values()} - {UNKNOWN_LANGUAGE}
    if len(languages) > 1:
        raise LemmaspaceError(f"The spaces are in different languages: {', '.join(sorted(languages))}.")
    return languages.pop() if languages else UNKNOWN_LANGUAGE


def _why_not_the_last_runs(spaces: Mapping[str, Space]) -> str:
    """What keeps the last run's gold standards from judging these spaces; "" if nothing does."""
    last = Workspace.last()
    if last is None:
        return "there has been no run"
    if not last.gold.exists():
        return f"that run, on {last.name}, stored none"
    if common_language(spaces) not in (stored_language(last.gold), UNKNOWN_LANGUAGE):
        return f"that run, on {last.name}, was in another language"
    if last.name == "sample" and not any(space.provenance.get("constructed") for space in spaces.values()):
        return "that run was on the sample, whose gold standard is a toy"
    return ""


def _last_runs_golds() -> list[Gold]:
    return load_golds(last_run("--gold").gold)


def _built_in_gold(name: str, mirror: Path | None) -> Path:
    built_in = [each for each, source in SOURCES.items() if each in usual_sources(source.language).gold]
    if name not in built_in:
        raise LemmaspaceError(f"There is no file {name}. {unknown('gold standard', name, built_in)}")
    return _fetched(name, mirror)


def _fetched(name: str, mirror: Path | None) -> Path:
    """A source's file, or an archive's folder. A copy that a run has fetched here is used again."""
    from lemmaspace.pipeline.sources.fetching import fetch

    folder = fetch(name, min(FETCHED.glob(f"*/{name}"), default=FETCHED / name), mirror)
    return folder if SOURCES[name].members else folder / SOURCES[name].file
