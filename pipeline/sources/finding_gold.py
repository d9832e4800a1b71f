"""The gold standards of a command: those named, or the last run's if they fit, or the language's usual ones."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet, load_golds, stored_language
from lemmaspace.eval.gold.matching import corrected
from lemmaspace.pipeline.running.workspace import Workspace
from lemmaspace.pipeline.sources.catalogue import SOURCES, usual_sources
from lemmaspace.pipeline.sources.fetching import SAMPLE, fetched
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
            golds.append(read_gold(path, language, wordnet or (lambda: fetched("wordnet", mirror))))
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
    if (stored := _last_runs(spaces)) is not None:
        return stored
    if language == UNKNOWN_LANGUAGE:
        raise LemmaspaceError(
            "Without --gold, the gold standards are the last run's if they fit, or else the usual ones for the "
            "language. No run fits these vectors, and their language is unknown: use --gold or --language."
        )
    names = usual_sources(language).gold
    usual = sorted(SAMPLE.glob("*.csv")) if _of_the_sample(spaces) else [fetched(name, mirror) for name in names]
    return read_golds(usual, language, wordnet, mirror)


def query_wordnet(given: Path | None, spaces: Mapping[str, Space]) -> Wordnet | None:
    """The wordnet that names relations in a query, spelled as the spaces are. A query can do without one."""
    golds = read_golds([given], common_language(spaces)) if given else _last_runs(spaces) or []
    wordnet = next((gold for gold in golds if isinstance(gold, Wordnet)), None)
    if given and wordnet is None:
        raise LemmaspaceError(f"{given} holds {golds[0].kind}, but relations need a wordnet, taxonomy or synonym sets.")
    return wordnet and corrected(wordnet, spaces)


def common_language(spaces: Mapping[str, Space]) -> str:
    languages = {space.language for space in spaces.values()} - {UNKNOWN_LANGUAGE}
    if len(languages) > 1:
        raise LemmaspaceError(f"The spaces are in different languages: {', '.join(sorted(languages))}.")
    return languages.pop() if languages else UNKNOWN_LANGUAGE


def _last_runs(spaces: Mapping[str, Space]) -> list[Gold] | None:
    """The last run's golds, if they fit: they are in the spaces' language, and the sample's toy is for the sample."""
    last = Workspace.last()
    if last is None or not last.gold.exists() or (last.name == "sample" and not _of_the_sample(spaces)):
        return None
    return load_golds(last.gold) if common_language(spaces) in (stored_language(last.gold), UNKNOWN_LANGUAGE) else None


def _of_the_sample(spaces: Mapping[str, Space]) -> bool:
    return any(space.provenance.get("constructed") for space in spaces.values())


def _built_in_gold(name: str, mirror: Path | None) -> Path:
    built_in = [each for each, source in SOURCES.items() if each in usual_sources(source.language).gold]
    if name not in built_in:
        raise LemmaspaceError(f"There is no file {name}. {unknown('gold standard', name, built_in)}")
    return fetched(name, mirror)
