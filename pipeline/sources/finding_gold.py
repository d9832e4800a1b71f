"""Finding the gold standards for a command: those named, the last run's, or the usual one for the language."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet, load_golds, stored_language
from lemmaspace.pipeline.running.workspace import FETCHED, Workspace
from lemmaspace.treebanks.languages.normalise import GREEK, UNKNOWN_LANGUAGE
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import MANIFEST


def read_golds(
    paths: Sequence[Path], language: str, wordnet: Path | None = None, mirror: Path | None = None
) -> list[Gold]:
    from lemmaspace.eval.gold.reading import read_gold

    golds: list[Gold] = []
    for path in paths:
        golds += (
            load_golds(path)
            if (path / MANIFEST).is_file()
            else [read_gold(path, language, wordnet or (lambda: _fetched("wordnet", mirror)))]
        )
    names = [gold.name for gold in golds]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise LemmaspaceError(
            f"Two gold standards are called {repeated[0]}, so their scores could not be told apart. Rename one."
        )
    return golds


def golds_for(
    given: Sequence[Path], spaces: Mapping[str, Space], wordnet: Path | None, mirror: Path | None
) -> list[Gold]:
    from lemmaspace.pipeline.sources.fetching import SAMPLE

    language = common_language(spaces)
    if given:
        return read_golds(given, language, wordnet, mirror)
    if stored := _last_runs_gold(spaces):
        return load_golds(stored)
    if _constructed(spaces):
        return read_golds(sorted(SAMPLE.glob("*.csv")), language)
    if language != GREEK:
        raise LemmaspaceError(f"There is no default gold standard for the language {language}. Name one with --gold.")
    return read_golds([_fetched("greek-wordnet", mirror)], language, wordnet, mirror)


def query_wordnet(given: Path | None, spaces: Mapping[str, Space]) -> Wordnet | None:
    """The wordnet that names relations in a query. None is fetched unless one was named."""
    path = given or _last_runs_gold(spaces)
    golds = read_golds([path], common_language(spaces)) if path else []
    return next((gold for gold in golds if isinstance(gold, Wordnet)), None)


def common_language(spaces: Mapping[str, Space]) -> str:
    languages = {space.language for space in spaces.values()} - {UNKNOWN_LANGUAGE}
    if len(languages) > 1:
        raise LemmaspaceError(f"The spaces are in different languages: {', '.join(sorted(languages))}.")
    return languages.pop() if languages else UNKNOWN_LANGUAGE


def _constructed(spaces: Mapping[str, Space]) -> bool:
    return any(space.provenance.get("constructed") for space in spaces.values())


def _last_runs_gold(spaces: Mapping[str, Space]) -> Path | None:
    """It must be in the spaces' language, and the sample's toy taxonomy is only for the sample."""
    last = Workspace.last()
    if last is None or not last.gold.exists() or (last.name == "sample") != _constructed(spaces):
        return None
    return last.gold if common_language(spaces) in (stored_language(last.gold), UNKNOWN_LANGUAGE) else None


def _fetched(name: str, mirror: Path | None) -> Path:
    from lemmaspace.pipeline.sources.catalogue import SOURCES
    from lemmaspace.pipeline.sources.fetching import fetch

    already = sorted(FETCHED.glob(f"*/{name}"))
    return fetch(name, already[0] if already else FETCHED / name, mirror) / SOURCES[name].file
