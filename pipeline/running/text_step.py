"""Tagging a corpus's `texts`, so that they can be parsed along with its treebanks."""

from collections.abc import Mapping
from pathlib import Path

from lemmaspace.pipeline.running import tagger_step
from lemmaspace.pipeline.running.code_version import MADE_BY, code_version
from lemmaspace.pipeline.running.corpus_files import files_in
from lemmaspace.pipeline.terminal import progress_bar, say
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.readers.tei import is_tei
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import add_to_manifest, open_folder
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER
from lemmaspace.treebanks.tagging.tagger import Tagger

_FILES_NAMED = 5


def find_texts(inputs: Mapping[str, Path]) -> dict[Path, Path]:
    """Each text, under its input's name and its own place in that input. In a folder, the others are named."""
    texts = {}
    for name, path in inputs.items():
        if path.is_file():
            texts[Path(name, path.name)] = path
            continue
        files = {file: file.suffix.lower() == ".txt" or is_tei(file) for file in files_in(path)}
        others = [file.name for file, is_text in files.items() if not is_text]
        if len(others) == len(files):
            raise LemmaspaceError(f"{path} has no text to read: neither a file that ends in .txt nor a TEI edition.")
        if others:
            more = f" and {len(others) - _FILES_NAMED:,} more" if len(others) > _FILES_NAMED else ""
            say(f"Skipped in {path}, neither .txt nor TEI: {', '.join(others[:_FILES_NAMED])}{more}.")
        texts |= {name / file.relative_to(path): file for file, is_text in files.items() if is_text}
    return texts


def tag_texts(texts: Mapping[Path, Path], treebanks: Corpus, tagger_path: Path, output: Path) -> list[Path]:
    """A folder of CoNLL-U under `output` for each input."""
    tagger = _tagger_for(treebanks, tagger_path)
    with progress_bar("Tagging") as progress:
        for done, (place, file) in enumerate(texts.items(), start=1):
            tagged = output / f"{place}.conllu"
            tagged.parent.mkdir(parents=True, exist_ok=True)
            with tagged.open("w", encoding="utf-8") as conllu:
                conllu.writelines(tagger.conllu_of_file(file))
            progress(done, len(texts))
    return list(dict.fromkeys(output / place.parts[0] for place in texts))


def _tagger_for(treebanks: Corpus, path: Path) -> Tagger:
    """The tagger is kept while the treebanks and the code stay the same."""
    try:
        manifest = open_folder(path, "tagger")
        is_current = manifest["info"]["corpus"] == treebanks.provenance and manifest.get(MADE_BY) == code_version()
    except LemmaspaceError:
        is_current = False
    if not is_current:
        tagger_step.train_tagger(treebanks.path, path, DEFAULT_TAGGER)
        add_to_manifest(path, **{MADE_BY: code_version()})
    return Tagger.load(path)
