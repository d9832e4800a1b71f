"""Tagging a corpus's `texts`, so that they can be parsed along with its treebanks."""

from collections.abc import Mapping
from pathlib import Path

from lemmaspace.pipeline.running import tagger_step
from lemmaspace.pipeline.running.corpus_files import files_in
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import open_folder
from lemmaspace.treebanks.support.tables import read_text
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER
from lemmaspace.treebanks.tagging.tagger import Tagger


def tag_texts(inputs: Mapping[str, Path], treebanks: Corpus, tagger_path: Path, output: Path) -> list[Path]:
    """A folder of CoNLL-U under `output` for each input."""
    texts = {name: {file: read_text(file) for file in files_in(path, (".txt",))} for name, path in inputs.items()}
    tagger = _tagger_for(treebanks, tagger_path)
    for name, contents in texts.items():
        for file, text in contents.items():
            conllu = "".join(tagger.conllu(text, file.stem))
            if not conllu:
                raise LemmaspaceError(f"{file} is empty.")
            inner = file.name if file == inputs[name] else file.relative_to(inputs[name])
            tagged = output / name / f"{inner}.conllu"
            tagged.parent.mkdir(parents=True, exist_ok=True)
            tagged.write_text(conllu, encoding="utf-8")
    return [output / name for name in texts]


def _tagger_for(treebanks: Corpus, path: Path) -> Tagger:
    """The tagger is kept while the treebanks stay the same."""
    try:
        is_current = open_folder(path, "tagger")["info"]["corpus"] == treebanks.provenance
    except LemmaspaceError:
        is_current = False
    if not is_current:
        tagger_step.train_tagger(treebanks.path, path, DEFAULT_TAGGER)
    return Tagger.load(path)
