"""The hierarchy of Princeton WordNet 3.0, from its database files in a folder or a ZIP file."""

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike

SYNSET_ID = re.compile(r"\d{8}-[nvars]")
POS_OF_LETTER = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_LAST_SYNSET = {"n": "15300051-n", "v": "02772310-v", "a": "03155306-a", "r": "00516492-r"}
"""A shift anywhere in a file moves its last synset, so this tells a wrong WordNet from a wrong id."""
_HYPERNYM = re.compile(rb" @i? (\d{8}) ([nv]) ")
_MAX_FILE_BYTES = 256 << 20

# WordNet's second level has only three nodes, so Heylen's five classes are built from its lexicographer files.
_NOUN_CLASSES = {
    "object": "animal artifact body food object plant substance",
    "person": "person group",
    "location": "location",
    "event": "act event phenomenon process",
    "situation": "attribute relation state time",
    "thought": "cognition communication feeling motive",
}
_CLASS_OF_FILE = {f"noun.{file}": name for name, files in _NOUN_CLASSES.items() for file in files.split()}


def semantic_class(lexicographer_file: str) -> str:
    if lexicographer_file.startswith("verb."):
        return lexicographer_file.removeprefix("verb.")
    return _CLASS_OF_FILE.get(lexicographer_file, "other")


def read_hierarchy(path: PathLike, synsets: Iterable[str]) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The hypernyms and classes of `synsets` and of everything above them. A stale id gets no class."""
    data = {letter: _read(Path(path), f"data.{name}") for letter, name in _FILES.items()}
    file_names = dict(line.split()[:2] for line in _read(Path(path), "lexnames").decode().splitlines())
    hypernyms: dict[str, list[str]] = {}
    classes: dict[str, str] = {}
    waiting = sorted(set(synsets), reverse=True)
    while waiting:
        synset = waiting.pop()
        if synset in classes:
            continue
        record = _record(data[synset[-1]], synset)
        if not record:
            if _record(data[synset[-1]], _LAST_SYNSET[synset[-1]]):
                continue
            raise LemmaspaceError(
                f"Synset ids such as {synset} are not in {path}, which is not Princeton's own WordNet 3.0. "
                "The ids are byte offsets into its files; other versions, and Debian's wordnet-base, shift them. "
                "`lemmaspace fetch wordnet` gets the right files."
            )
        classes[synset] = semantic_class(file_names[record[9:11].decode()])
        if above := [f"{number.decode()}-{letter.decode()}" for number, letter in _HYPERNYM.findall(record)]:
            hypernyms[synset] = above
            waiting += above
    return hypernyms, classes


def _record(records: bytes, synset: str) -> bytes:
    """A synset's line up to its gloss, or nothing if no such line starts at its offset."""
    offset = int(synset[:8])
    found = records.startswith(f"\n{synset[:8]}".encode(), offset - 1)
    return records[offset : records.find(b"|", offset)] if found else b""


def _read(path: Path, name: str) -> bytes:
    if path.is_dir():
        found = sorted(path.rglob(name))
        if found:
            return found[0].read_bytes()
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                for member in archive.infolist():
                    if member.filename.rpartition("/")[2] == name and member.file_size < _MAX_FILE_BYTES:
                        return archive.read(member)
        except zipfile.BadZipFile as error:
            raise LemmaspaceError(f"{path} is not a whole ZIP file of WordNet 3.0 ({error}).") from None
    if name == "lexnames":
        raise LemmaspaceError(
            f"{path} has no file `lexnames`, so it is not Princeton's own WordNet 3.0. Debian's wordnet-base lacks it, "
            "and shifts the offsets that synset ids are. `lemmaspace fetch wordnet` gets the right files."
        )
    raise LemmaspaceError(f"{path} is not WordNet 3.0: it has no {name}.")
