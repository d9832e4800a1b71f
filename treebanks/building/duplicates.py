"""Finding the sentences that are second copies of a text, as opposed to its own repetitions.

docs/own-data.md gives the rule in words.
"""

from pathlib import Path

import numpy as np
import pandas as pd

from lemmaspace.treebanks.building.counterparts import Ranked, first_with_same_letters, first_with_shared_words
from lemmaspace.treebanks.building.pieces import Piece
from lemmaspace.treebanks.building.shingles import GRAM_WORDS, Wording
from lemmaspace.treebanks.corpus.parts import starts_of

COUNTERPART_SHARE = 0.75
"""A sentence has a counterpart if another document has this share of its words, in runs."""
COPY_SHARE_OF_SAME_WORK = 0.5
COPY_SHARE_OF_UNNAMED_TEXT = 0.8
PASSAGE_WORDS = 150
"""A stretch this long is judged on its own, whatever the rest of its document is."""
PASSAGE_SHARE_OF_UNNAMED_TEXT = 0.95
"""Charters and contracts share long stretches, and differ in the names."""
EXCERPT_WORDS = 20
"""A shorter document that turns up inside another may be a formula."""
PASTED_SENTENCES = 30
ANTHOLOGY_ORIGINS, ANTHOLOGY_SHARE = 10, 0.1
_DOCUMENTS_OF_A_COLLECTION = 4
_CLEARLY_BETTER = 0.5
"""In layers of annotation: lemmas, tags and heads count one each."""


def find_duplicates(pieces: list[Piece], documents: pd.DataFrame, document: np.ndarray, scratch: Path) -> np.ndarray:
    """For each sentence, the document that is kept in its place, or -1. `document` has each sentence's own."""
    wording = Wording(*map(np.concatenate, zip(*(piece.wording for piece in pieces), strict=True)))
    layers = np.concatenate([piece.layers for piece in pieces])
    order = np.argsort(_preference(documents, document, wording, layers)[document], kind="stable")
    rank = np.empty(len(order), np.int32)
    rank[order] = np.arange(len(order))
    work = pd.factorize(documents["work"].where(documents["work"] != ""))[0].astype(np.int32)
    text = Ranked(document[order], work[document[order]], wording.words[order], wording.key[order])
    layers = layers[order]

    ranks = np.split(rank, starts_of(np.array([len(piece.lengths) for piece in pieces]))[1:-1])
    hashed = ((own, piece.table("words")["hash"].to_numpy()) for own, piece in zip(ranks, pieces, strict=True))
    same_letters = first_with_same_letters(text)
    is_exact = text.document[same_letters] != text.document
    shared, counterpart = first_with_shared_words(text, hashed, scratch)
    shared[is_exact], counterpart[is_exact] = 1, same_letters[is_exact]
    seen = shared >= COUNTERPART_SHARE
    counterpart[~seen] = 0
    origin = np.where(seen, text.document[counterpart], -1)

    dropped = seen & _in_copied_text(text, origin, shared, documents["file_number"].to_numpy())
    dropped &= ~_repeats_beyond_its_counterparts(text, same_letters, is_exact)
    copied_from = np.where(dropped, origin, -1)
    # Annotators stop half-way, so the preferred document need not have the better copy of every sentence.
    better = dropped & (layers > layers[counterpart] + _CLEARLY_BETTER)
    copied_from[better] = -1
    copied_from[counterpart[better & is_exact]] = text.document[better & is_exact]
    pasted = _pasted_twice(same_letters, text.words) & ~dropped
    copied_from[pasted] = text.document[same_letters[pasted]]
    return _with_wordless_sentences(text, copied_from)[rank]


def _preference(documents: pd.DataFrame, document: np.ndarray, wording: Wording, layers: np.ndarray) -> np.ndarray:
    """Each document's place in the order in which copies are kept."""
    letters = pd.Series(np.bincount(document, wording.letters))
    annotation = _mean(layers, document, wording.words)
    catalogued = documents["work"] != ""
    # A treebank that cuts a work into many files may still have more of it than one that does not.
    letters_of_work = letters.groupby([documents["source"], documents["work"]]).transform("sum")
    more_is_better = pd.DataFrame(
        {
            "annotation, roughly": np.round(annotation / _CLEARLY_BETTER),
            "annotated by people": ~documents["automatic"],
            "in no collection": documents.groupby("file_number")["file"].transform("size") < _DOCUMENTS_OF_A_COLLECTION,
            "catalogued": catalogued,
            "letters of the work": letters_of_work.where(catalogued, letters),
            "letters": letters,
            "annotation": annotation,
            "earlier path": -documents.index,
        }
    )
    best_first = more_is_better.sort_values(list(more_is_better), ascending=False).index
    return np.argsort(best_first).astype(np.int32)


def _in_copied_text(text: Ranked, origin: np.ndarray, shared: np.ndarray, file_of_document: np.ndarray) -> np.ndarray:
    """Whether each sentence stands where a counterpart shows a copy, and not a formula or a quotation."""
    seen = origin >= 0
    needed = np.where(text.work >= 0, COPY_SHARE_OF_SAME_WORK, COPY_SHARE_OF_UNNAMED_TEXT)
    in_copy = _mean(seen, text.document, text.words)[text.document] >= needed
    stretch = _runs(np.diff(text.document, prepend=-1) != 0, np.diff(seen, prepend=False))
    is_long = (np.bincount(stretch, text.words) >= PASSAGE_WORDS)[stretch]
    is_close = (text.work >= 0) | (_mean(shared, stretch, text.words) >= PASSAGE_SHARE_OF_UNNAMED_TEXT)[stretch]
    return in_copy | (is_long & is_close) | _in_excerpts(text, origin) | _in_anthologies(text, origin, file_of_document)


def _repeats_beyond_its_counterparts(text: Ranked, same_letters: np.ndarray, is_exact: np.ndarray) -> np.ndarray:
    """A speech's third "Call the witnesses" is no copy if no better document has more than two."""
    is_copied = np.zeros(len(is_exact), bool)
    is_copied[same_letters[is_exact]] = True
    involved = is_copied[same_letters]
    sentences = pd.DataFrame({"wording": same_letters[involved], "document": text.document[involved]})
    sentences["nth"] = sentences.groupby(["wording", "document"]).cumcount()
    beyond = np.zeros(len(is_exact), bool)
    beyond[involved] = ~sentences.duplicated(["wording", "nth"])
    return beyond & is_exact


def _in_excerpts(text: Ranked, origin: np.ndarray) -> np.ndarray:
    """Sentences whose counterpart is in a document that their own holds nearly all of."""
    seen = origin >= 0
    pairs = pd.DataFrame({"own": text.document[seen], "origin": origin[seen], "key": text.key[seen]})
    pairs["words"] = np.where(pairs.duplicated(), 0, text.words[seen])
    shared = pairs.groupby(["own", "origin"])["words"].transform("sum").to_numpy()
    size_of_origin = np.bincount(text.document, text.words)[origin[seen]]
    found = np.zeros(len(origin), bool)
    found[seen] = shared >= np.maximum(COPY_SHARE_OF_UNNAMED_TEXT * size_of_origin, EXCERPT_WORDS)
    return found


def _in_anthologies(text: Ranked, origin: np.ndarray, file_of_document: np.ndarray) -> np.ndarray:
    """Sentences of files that draw on many documents elsewhere, as collections of example sentences do."""
    file = file_of_document[text.document]
    quoted = (origin >= 0) & (text.words >= GRAM_WORDS) & (file_of_document[origin] != file)
    share = _mean(quoted, file, text.words)
    pairs = pd.DataFrame({"file": file[quoted], "origin": origin[quoted]}).drop_duplicates()
    origins = np.bincount(pairs["file"], minlength=len(share))
    return ((origins >= ANTHOLOGY_ORIGINS) & (share >= ANTHOLOGY_SHARE))[file]


def _pasted_twice(same_letters: np.ndarray, words: np.ndarray) -> np.ndarray:
    """Long runs that repeat earlier sentences in their order; a refrain or a formula is far shorter."""
    own = np.arange(len(words), dtype=np.int32)
    distance = own - same_letters
    # A stock phrase first occurs somewhere else, so only longer sentences can break a run.
    telling = (words >= GRAM_WORDS) | (distance == 0)
    distance = distance[np.maximum.accumulate(np.where(telling, own, 0))]
    run = _runs(np.diff(distance, prepend=-1) != 0)
    return (distance >= PASTED_SENTENCES) & (np.bincount(run) >= PASTED_SENTENCES)[run]


def _with_wordless_sentences(text: Ranked, copied_from: np.ndarray) -> np.ndarray:
    """A lacuna or a stray full stop has nothing to compare, and goes when every word of its document does."""
    all_copied = _mean(copied_from >= 0, text.document, text.words) == 1
    origin = pd.Series(copied_from).groupby(text.document).max().to_numpy()
    return np.where((text.words == 0) & all_copied[text.document], origin[text.document], copied_from)


def _mean(values: np.ndarray, group: np.ndarray, words: np.ndarray) -> np.ndarray:
    """Each group's mean of its sentences' values, by the word."""
    return np.bincount(group, words * values) / np.maximum(np.bincount(group, words), 1)


def _runs(*starts: np.ndarray) -> np.ndarray:
    return np.cumsum(np.logical_or.reduce(starts), dtype=np.int32)
