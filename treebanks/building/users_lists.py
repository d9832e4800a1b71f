"""A user's stop list and corrections against the corpus: what they have in vain is noted, or refused."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.building.lemmas import Lemmas
from lemmaspace.treebanks.building.pieces import FileNote
from lemmaspace.treebanks.languages.normalise import normalise_lemma
from lemmaspace.treebanks.languages.wordlists import Corrections, correction_key, read_stopwords
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike

STOP_WORD_UNUSED, CORRECTION_UNUSED = "stop word unused", "correction unused"


def stop_lemmas(path: PathLike | None, lemmas: Lemmas, language: str) -> tuple[set[str], list[FileNote]]:
    """The stop list as the corpus spells it, and a note for each word of a user's list that the corpus lacks."""
    listed = {word: lemmas.canonical(word) for word in read_stopwords(path, language)}
    if path is None or not listed:
        return set(listed.values()), []
    present = set(lemmas.unnumbered)
    unused = [word for word, lemma in listed.items() if lemma not in present]
    if len(unused) == len(listed):
        raise LemmaspaceError(
            f"No word of the stop list {path} is a lemma of this corpus; the first is {unused[0]!r}. "
            "List one lemma a line, in the corpus's language and letters."
        )
    return set(listed.values()), [FileNote(Path(path).name, STOP_WORD_UNUSED, word) for word in unused]


def unused_corrections(corrections: Corrections, counts: pa.Table, language: str) -> list[FileNote]:
    """A note for each row of a user's table that no token meets. `counts` has every `source_lemma`."""
    if corrections.origin is None:
        return []
    for line, _, correction in corrections.rows:
        if not normalise_lemma(correction, language):
            raise LemmaspaceError(
                f"{corrections.origin}, line {line}: {correction!r} is no lemma in the corpus's language, {language}."
            )
    written = set(pc.unique(counts["source_lemma"]).drop_null().to_pylist())
    present = written | {normalise_lemma(lemma, language) for lemma in written}
    unused = [lemma for _, lemma, _ in corrections.rows if correction_key(lemma, language) not in present]
    return [FileNote(Path(corrections.origin).name, CORRECTION_UNUSED, lemma) for lemma in unused]
