"""Stop words and lemma corrections: the built-in ones, or a user's files in their place."""

from dataclasses import dataclass
from functools import cache

from lemmaspace.treebanks.languages.language import language_of
from lemmaspace.treebanks.languages.normalise import DEFAULT_LANGUAGE, normalise_lemma
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.storage import PathLike
from lemmaspace.treebanks.support.tables import read_rows, read_word_list, under_header, without_titles

_CORRECTION_COLUMNS = {
    "lemma": ("lemma", "from", "wrong", "old", "original", "variant"),
    "correction": ("correction", "to", "right", "new", "corrected", "correct", "replacement"),
}


@dataclass(frozen=True)
class Corrections:
    """Pairs of a lemma as a treebank has it and the lemma to use, as read from `origin`."""

    origin: str | None
    """None stands for each language's built-in list, since a corpus's language is known only once it is read."""
    rows: tuple[tuple[int, str, str], ...]

    @classmethod
    def read(cls, path: PathLike | None) -> "Corrections":
        if path is None:
            return cls(None, ())
        rows = read_rows(path)
        named = under_header(rows, _CORRECTION_COLUMNS, required=["lemma", "correction"])
        if named is None:
            pairs = [(line, cells[0], [*cells, ""][1]) for line, cells in without_titles(rows) or rows]
        else:
            pairs = [(line, cells["lemma"], cells["correction"]) for line, cells in named]
        for line, lemma, correction in pairs:
            if not (lemma and correction):
                raise LemmaspaceError(f"{path}, line {line}: expected a lemma and its correction.")
        return cls(str(path), tuple(pairs))


@cache
def correction_table(corrections: Corrections, language: str) -> dict[str, str]:
    """Normalised lemma → normalised correction. Each correction is applied once; they do not chain."""
    if corrections.origin is None:
        corrections = Corrections.read(language_of(language).data_file("corrections.csv"))
    table: dict[str, str] = {}
    for line, lemma, correction in corrections.rows:
        key, value = correction_key(lemma, language), normalise_lemma(correction, language)
        if value and table.setdefault(key, value) != value:
            raise LemmaspaceError(
                f"{corrections.origin}, line {line}: {lemma} is corrected to both {table[key]} and {value}."
            )
    return table


def correction_key(lemma: str, language: str) -> str:
    """A numbered homograph, or a misspelling in another script, can only be matched as it is written."""
    return lemma if lemma[-1].isdigit() else normalise_lemma(lemma, language) or lemma


def read_stopwords(path: PathLike | None, language: str = DEFAULT_LANGUAGE) -> list[str]:
    """The file's words as written, or else the language's built-in list."""
    path = path or language_of(language).data_file("stopwords.txt")
    return read_word_list(path) if path else []
