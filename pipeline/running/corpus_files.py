"""The files that the keys of a corpus stand for: a user's inputs, and built-in sources, fetched when first needed."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from lemmaspace.pipeline.running.params import CorpusSettings
from lemmaspace.pipeline.sources.catalogue import SOURCES, usual_sources
from lemmaspace.pipeline.sources.fetching import ATTEMPTS, Unavailable, fetch
from lemmaspace.pipeline.terminal import say
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import open_folder

Key = Literal["gold", "dictionary", "metadata"]
"""The keys that have a default in each language."""


@dataclass
class CorpusFiles:
    settings: CorpusSettings
    own: dict[str, Path]
    folder: Path
    """Where built-in sources are kept."""
    mirror: Path | None
    _fetched: set[str] = field(default_factory=set)
    _attempts: int = ATTEMPTS

    def path(self, name: str) -> Path:
        """An input, the one file of a built-in source, or its folder."""
        if name in self.own:
            if not self.own[name].exists():
                raise LemmaspaceError(f"{self.own[name]} does not exist. It is inputs.{name} in params.yaml.")
            return self.own[name]
        source = SOURCES[name]
        for needed in self._with_needs([name]):
            if needed not in self._fetched:
                fetch(needed, self.folder / needed, self.mirror, self._attempts)
                self._fetched.add(needed)
        return self.folder / name if source.members else self.folder / name / source.file

    def paths(self, key: Key, language: str) -> list[Path]:
        """A default that cannot be fetched is left out, with a note: nobody asked for it."""
        paths = []
        for name in self._names(key, language):
            if name not in self.own and SOURCES[name].language not in ("", language):
                raise LemmaspaceError(
                    f"The {key} {name} is in the language {SOURCES[name].language}, and the corpus in {language}. "
                    f"Leave `{key}` out, to get what is usual for the language."
                )
            try:
                paths.append(self.path(name))
            except Unavailable as error:
                if getattr(self.settings, key) is not None:
                    raise
                say(f"Going on without the {key} {name}. {error}")
                self._attempts = 1  # There is probably no network, and waiting for it again would be slow.
        return paths

    @property
    def wordnet(self) -> Path | None:
        """Princeton's WordNet, once a gold standard has needed it."""
        return self.path("wordnet") if "wordnet" in self._fetched else None

    def manifests(self, language: str) -> list[dict[str, Any]]:
        """The record of each built-in source that the corpus has used."""
        names = [*self.settings.named_sources, *(name for key in get_args(Key) for name in self._names(key, language))]
        folders = [self.folder / name for name in self._with_needs(names)]
        return [open_folder(folder, "source", check=False) for folder in folders if folder.exists()]

    def _names(self, key: Key, language: str) -> list[str]:
        named: list[str] | None = getattr(self.settings, key)
        if named is not None:
            return named
        needs_no_download = self.settings.gold is not None and not any(
            SOURCES[name].file for name in self._with_needs(self.settings.named_sources)
        )
        return [] if needs_no_download else list(getattr(usual_sources(language), key))

    def _with_needs(self, names: list[str]) -> list[str]:
        built_in = [name for name in names if name not in self.own]
        return list(dict.fromkeys(built_in + [SOURCES[name].needs for name in built_in if SOURCES[name].needs]))


def files_in(path: Path) -> list[Path]:
    """A file itself, or the files in a folder."""
    from lemmaspace.treebanks.building.reading import visible_files

    files = [path] if path.is_file() else list(visible_files(path))
    if not files:
        raise LemmaspaceError(f"{path} has no file to read.")
    return files
