"""Streaming CoNLL-U, CoNLL-U Plus and CoNLL-X, cut into lines and columns a block at a time."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lemmaspace.treebanks.readers.comments import Citations
from lemmaspace.treebanks.readers.records import MAX_SENTENCE_TOKENS, Chunk, Sentence, sentence_too_long, token_table
from lemmaspace.treebanks.schemes.choosing import likeliest_scheme
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.tables import read_text

_BLOCK_CHARACTERS = 6 << 20
_STANDARD = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
_OLDER_NAMES = {"UPOSTAG": "UPOS", "CPOSTAG": "UPOS", "XPOSTAG": "XPOS", "POSTAG": "XPOS"}
_READ_AS = {
    "ID": "id", "FORM": "form", "LEMMA": "lemma", "UPOS": "tag", "XPOS": "fine_tag", "FEATS": "morphology",
    "HEAD": "head", "DEPREL": "relation", "MISC": "misc",
}  # fmt: skip
_DECLARED_COLUMNS = re.compile(rb"(?:#.*\n|\s)*?#\s*global\.columns\s*=(.*)")
_MENDED = ["", "missing blank line", "repeated line"]
_TAB, _LINE_END, _SPACE, _HASH = b"\t\n #"


def read_conllu(path: Path) -> Iterator[Chunk]:
    reader = None
    for block, last in _blocks(path):
        reader = reader or _Reader(path, _column_names(path, block))
        if chunk := reader.read(block, last):
            yield chunk


def _blocks(path: Path) -> Iterator[tuple[bytes, bool]]:
    """Whole lines, and whether they are the last."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            following = file.read(_BLOCK_CHARACTERS) + file.readline()
            while text := following:
                following = file.read(_BLOCK_CHARACTERS) + file.readline()
                yield (text if text.endswith("\n") else f"{text}\n").encode(), not following
    except UnicodeDecodeError:
        read_text(path)  # Raises the error that names the line.


def _column_names(path: Path, start: bytes) -> list[str]:
    declared = _DECLARED_COLUMNS.match(start)
    names = _names_in(declared[1].decode()) if declared else _STANDARD
    if not {"FORM", "LEMMA"} & set(names) or len(set(names)) < len(names):
        raise LemmaspaceError(f"{path}, line 1: global.columns must name FORM or LEMMA, and no column twice.")
    return names


def _names_in(declaration: str) -> list[str]:
    return [_OLDER_NAMES.get(name, name) for name in declaration.upper().split()]


class _Lines:
    """Where the lines and cells of a block are."""

    def __init__(self, block: bytes) -> None:
        self._block, data = block, np.frombuffer(block, np.uint8)
        controls = np.flatnonzero(data <= _LINE_END)
        separators = controls[data[controls] >= _TAB]
        self._cell_starts = np.concatenate([[0], separators + 1])
        self._first_cell = np.concatenate([[0], np.flatnonzero(data[separators] == _LINE_END) + 1])
        self.starts, self.widths = self._cell_starts[self._first_cell], np.diff(self._first_cell)
        first_byte = data[self.starts[:-1]]
        self.comment, self.blank = first_byte == _HASH, first_byte == _LINE_END
        for line in np.flatnonzero((first_byte <= _SPACE) & ~self.blank).tolist():
            self.blank[line] = not self.text(line).strip()

    def text(self, line: int) -> str:
        return self._block[self.starts[line] : self.starts[line + 1]].decode()

    def cells(self, lines: np.ndarray, column: int) -> pa.Array:
        cell = self._first_cell[lines] + column
        # As an array of strings, the block has the wanted cells in its even places and all else between them.
        bounds = np.stack([self._cell_starts[cell], self._cell_starts[cell + 1] - 1], axis=1, dtype=np.int32)
        offsets = pa.py_buffer(np.append(bounds, np.int32(len(self._block))))
        between = pa.StringArray.from_buffers(bounds.size, offsets, pa.py_buffer(self._block))
        return between.take(np.arange(0, bounds.size, 2))


class _Reader:
    def __init__(self, path: Path, names: list[str]) -> None:
        self._path, self._names, self._citations = path, names, Citations(path, names)
        self._unread = b""
        self._lines_read = self._sentences_read = 0

    def read(self, block: bytes, last: bool) -> Chunk | None:
        """The sentences that are known to end within the next block."""
        block = self._unread + block
        lines = _Lines(block)
        rows, doubled = self._without_repeats(lines, self._token_lines(lines))
        ids = lines.cells(rows, self._names.index("ID")) if "ID" in self._names else None
        first, unmarked = _sentence_starts(lines, rows, ids)
        unmarked[:1] &= self._sentences_read > 0
        mended = np.where(doubled, _MENDED.index("repeated line"), 0)
        mended[first[unmarked]] = _MENDED.index("missing blank line")
        if (too_long := np.flatnonzero(np.diff(first, append=len(rows)) > MAX_SENTENCE_TOKENS)).size:
            raise sentence_too_long(self._place(rows[first[too_long[0]]]))
        # Unless the file ends here, its last sentence may go on in the next block.
        bounds = np.append(first, len(rows)) if last else first
        if len(bounds) < 2:
            self._unread = block
            return None
        chunk = self._chunk(lines, rows[: bounds[-1]], bounds, mended)
        used = rows[bounds[-1] - 1] + 1 + doubled[bounds[-1] - 1]
        if last:
            self._check_ending(lines, used, chunk)
        self._unread, self._lines_read = block[lines.starts[used] :], self._lines_read + used
        return chunk

    def _token_lines(self, lines: _Lines) -> np.ndarray:
        count = len(self._names)
        # With no ID first, a token may be the sign #.
        hash_is_token = (lines.widths == count) & (self._names[0] != "ID" and count > 1)
        lines.comment &= ~hash_is_token
        rows = np.flatnonzero(~lines.comment & ~lines.blank)
        # LASLA has more columns than it declares, which is harmless after the last one that is read.
        open_ended = self._names[-1] not in _READ_AS
        sound = lines.widths[rows] >= count if open_ended else lines.widths[rows] == count
        if sound.all() and "ID" in self._names:
            numbered = pc.match_substring_regex(lines.cells(rows, self._names.index("ID")), r"^(0*[1-9]|0\.)")
            sound = numbered.to_numpy(zero_copy_only=False)
        if not sound.all():
            raise LemmaspaceError(
                f"{self._place(rows[np.argmin(sound)])}: expected {count} tab-separated columns, with tokens "
                "numbered from 1. The file is cut short, is not CoNLL-U, or lacks a `# global.columns` line."
            )
        return rows

    def _without_repeats(self, lines: _Lines, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """LASLA gives some words several lines with one number. Also how many lines were dropped after each row."""
        repeats = np.flatnonzero(np.diff(rows) == 1) + 1 if self._names[:2] == ["ID", "FORM"] else rows[:0]
        for column in (0, 1):
            same = pc.equal(lines.cells(rows[repeats], column), lines.cells(rows[repeats - 1], column))
            repeats = repeats[same.to_numpy(zero_copy_only=False)]
        kept = np.delete(np.arange(len(rows)), repeats)
        return rows[kept], np.diff(kept, append=len(rows)) - 1

    def _chunk(self, lines: _Lines, rows: np.ndarray, bounds: np.ndarray, mended: np.ndarray) -> Chunk:
        comments_until = rows[bounds[:-1]]
        if "ID" in self._names:  # A range such as 1-2 only spells out the tokens after it.
            spelled_out = pc.match_substring(lines.cells(rows, self._names.index("ID")), "-")
            kept = np.flatnonzero(~spelled_out.to_numpy(zero_copy_only=False))
            mended = np.maximum(mended[kept], mended[np.append(0, kept + 1)[:-1]])  # It hands its note to its first.
            rows, bounds = rows[kept], np.searchsorted(kept, bounds)
        columns = {_READ_AS[name]: lines.cells(rows, at) for at, name in enumerate(self._names) if name in _READ_AS}
        lengths = np.diff(bounds)
        if "id" not in columns:
            position = np.arange(len(rows)) - np.repeat(bounds[:-1], lengths) + 1
            columns["id"] = pa.array(position).cast(pa.string())
        columns.setdefault("form", columns.get("lemma"))
        columns["artificial"] = pc.if_else(pc.match_substring(columns["id"], "."), "empty node", None)
        columns["mended"] = pa.array(_MENDED).take(mended[: len(rows)])

        first_tokens = pa.array(bounds[:-1], mask=lengths == 0)
        misc = columns["misc"].take(first_tokens).to_pylist() if "misc" in columns else [""] * len(lengths)
        sentences = []
        for comments, first_misc, length in zip(_comments(lines, comments_until), misc, lengths.tolist(), strict=True):
            self._sentences_read += 1
            if "global.columns" in comments and _names_in(comments["global.columns"]) != self._names:
                where = f"{self._path}, sentence {self._sentences_read}"
                raise LemmaspaceError(f"{where}: global.columns changes within the file. Split it there.")
            document, passage = self._citations.cite(comments, first_misc or "")
            sentences.append(Sentence(document, comments.get("sent_id", str(self._sentences_read)), passage, length))
        tokens = token_table(columns)
        return Chunk(likeliest_scheme(tokens) if len(tokens) else "ud", sentences, tokens)

    def _check_ending(self, lines: _Lines, used: int, chunk: Chunk) -> None:
        """The format has no end mark, but a cut often leaves a head that is not there, or comments with no tokens."""
        last_sentence = chunk.tokens.slice(len(chunk.tokens) - chunk.sentences[-1].length)
        heads = {head for head in last_sentence["head"].to_pylist() if head and head.isdecimal()}
        lost_head = used == len(lines.blank) and heads - {"0", *last_sentence["id"].to_pylist()}
        lost_tokens = any("sent_id" in lines.text(line) for line in range(used, len(lines.blank)))
        if lost_head or lost_tokens:
            raise LemmaspaceError(f"{self._place(len(lines.blank) - 1)}: the file is cut short in its last sentence.")

    def _place(self, line: int) -> str:
        return f"{self._path}, line {self._lines_read + line + 1}"


def _sentence_starts(lines: _Lines, rows: np.ndarray, ids: pa.Array | None) -> tuple[np.ndarray, np.ndarray]:
    """Which of `rows` start a sentence, and for each of them whether the blank line before it is missing."""
    after_blank = np.diff(np.cumsum(lines.blank)[rows], prepend=0) > 0
    starts = after_blank.copy()
    if ids is not None:

        def begin(*prefixes: str) -> np.ndarray:
            return np.logical_or.reduce([pc.starts_with(ids, each).to_numpy(False) for each in prefixes])

        before_first = begin("1-", "0.")
        one, two = (pc.equal(ids, number).to_numpy(False) for number in "12")
        restarts = (one | before_first) & ~np.roll(before_first, 1)
        # A lone 1 that the numbering doesn't go on from is a slip within a sentence.
        goes_on = np.roll(one | two | begin("1.", "1-", "2-") | after_blank, -1)
        starts |= restarts & (goes_on | (np.diff(rows, prepend=0) > 1))
    starts[:1] = True
    first = np.flatnonzero(starts)
    return first, ~after_blank[first]


def _comments(lines: _Lines, first_lines: np.ndarray) -> Iterator[dict[str, str]]:
    """For each sentence, the comments since the start of the one before."""
    rows = np.flatnonzero(lines.comment)
    for start, end in pairwise([0, *np.searchsorted(rows, first_lines).tolist()]):
        pairs = (lines.text(row)[1:].partition("=") for row in rows[start:end].tolist())
        yield {key.strip(): value.strip() for key, _, value in pairs}
