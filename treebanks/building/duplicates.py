"""Finding the sentences that are second copies of a text, as opposed to its own repetitions.

docs/own-data.md gives the rule in words.
"""

from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd

from lemmaspace.treebanks.building.shingles import GRAM_WORDS

COPY_SHARE_OF_SAME_WORK = 0.5
COPY_SHARE_OF_UNNAMED_TEXT = 0.8
PASSAGE_WORDS = 150
"""A stretch this long is judged on its own, whatever the rest of its document is."""
PASTED_SENTENCES = 30
ANTHOLOGY_ORIGINS, ANTHOLOGY_SHARE = 10, 0.15
_GRAMS_AT_ONCE = 10_000_000
_NONE = np.iinfo(np.int32).max

Grams = Callable[[], Iterable[tuple[np.ndarray, np.ndarray]]]
"""Gives, each time that it is called, pieces of all five-word hashes and their sentences."""


def find_duplicates(
    documents: pd.DataFrame, document: np.ndarray, words: np.ndarray, key: np.ndarray, grams: Grams
) -> np.ndarray:
    """For each sentence, the document that it is a copy from, or -1.

    `documents` has the columns `file_number`, `work` and `automatic`; the others have a value a sentence.
    """
    file = documents["file_number"].to_numpy()
    work = pd.factorize(documents["work"].where(documents["work"] != ""))[0]
    # The first copy is kept, so whole catalogued texts go before unnamed ones, then collections, and
    # last whatever has no trees.
    in_collection = np.bincount(file)[file] > 3
    visit = np.argsort(np.lexsort((work < 0, in_collection, documents["automatic"])))
    by_rank = np.argsort(visit[document], kind="stable")
    rank = np.argsort(by_rank).astype(np.int32)
    document, words, key = document[by_rank], words[by_rank], key[by_rank]

    everyone = np.arange(len(document), dtype=np.int32)
    same_words = np.where(words > 0, _first_comparable(key, everyone, work[document]), everyone)
    origin = np.where(document[same_words] != document, same_words, _NONE)
    gram_count = np.maximum(words - GRAM_WORDS + 1, 0)
    shared, earliest = _shared_grams(grams, int(gram_count.sum()), rank, document, work[document])
    origin = np.where((origin == _NONE) & (2 * shared >= gram_count), earliest, origin)
    seen = origin != _NONE
    origin_document = np.where(seen, document[np.where(seen, origin, 0)], -1)

    threshold = np.where(work >= 0, COPY_SHARE_OF_SAME_WORK, COPY_SHARE_OF_UNNAMED_TEXT)
    in_copy = (_share(document, words, seen, len(documents)) >= threshold)[document]
    run = _runs(np.diff(document, prepend=-1) != 0, np.diff(seen, prepend=False))
    dropped = np.where(np.bincount(run, words)[run] >= PASSAGE_WORDS, seen, in_copy)
    in_anthology = _anthologies(file[document], origin_document, words, file.max() + 1)[file[document]]
    dropped = np.where(in_anthology, seen, dropped)

    # A short sentence that differs inside a copy is put down to the same original as its neighbours.
    usual_origin = np.zeros(len(documents), np.int64)
    usual_origin[document[seen]] = origin_document[seen]
    copied_from = np.where(dropped, np.where(seen, origin_document, usual_origin[document]), -1)
    return np.where(_pasted_twice(same_words, words) & ~dropped, document[same_words], copied_from)[rank]


def _first_comparable(hashes: np.ndarray, rank: np.ndarray, work: np.ndarray) -> np.ndarray:
    """The first sentence with each hash: within the same work or, for unnamed texts, anywhere."""

    def first_with(keys: np.ndarray) -> np.ndarray:
        codes, distinct = pd.factorize(keys)
        first = np.full(len(distinct), _NONE, np.int32)
        np.minimum.at(first, codes, rank)
        return first[codes]

    within_work = first_with(hashes + work.astype(np.uint64) * np.uint64(0xD1B54A32D192ED03))
    return np.where(work < 0, first_with(hashes), within_work) if (work < 0).any() else within_work


def _shared_grams(
    grams: Grams, total: int, rank: np.ndarray, document: np.ndarray, work: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each sentence, how many of its grams an earlier document has, and the first sentence to have one."""
    shared = np.zeros(len(rank), np.int64)
    earliest = np.full(len(rank), _NONE, np.int32)
    buckets = total // _GRAMS_AT_ONCE + 1
    for bucket in range(buckets):
        hash_pieces, sentence_pieces = [], []
        for hashes, sentences in grams():
            chosen = (hashes >> np.uint64(40)).astype(np.uint32) % buckets == bucket
            hash_pieces.append(hashes[chosen])
            sentence_pieces.append(rank[sentences[chosen]])
        sentence = np.concatenate(sentence_pieces)
        first = _first_comparable(np.concatenate(hash_pieces), sentence, work[sentence])
        elsewhere = document[first] != document[sentence]
        shared += np.bincount(sentence[elsewhere], minlength=len(rank))
        np.minimum.at(earliest, sentence[elsewhere], first[elsewhere])
    return shared, earliest


def _share(group: np.ndarray, words: np.ndarray, seen: np.ndarray, groups: int) -> np.ndarray:
    return np.bincount(group, words * seen, groups) / np.maximum(np.bincount(group, words, groups), 1)


def _runs(*starts: np.ndarray) -> np.ndarray:
    return np.cumsum(np.logical_or.reduce(starts))


def _anthologies(file: np.ndarray, origin: np.ndarray, words: np.ndarray, files: int) -> np.ndarray:
    """Files that draw much of their text from many documents, as collections of example sentences do."""
    quoted = (origin >= 0) & (words >= GRAM_WORDS)
    origins = np.bincount(np.unique(np.stack([file[quoted], origin[quoted]]), axis=1)[0], minlength=files)
    return (origins >= ANTHOLOGY_ORIGINS) & (_share(file, words, quoted, files) >= ANTHOLOGY_SHARE)


def _pasted_twice(same_words: np.ndarray, words: np.ndarray) -> np.ndarray:
    """Long runs that repeat earlier sentences in their order; a refrain or a formula is far shorter."""
    distance = np.arange(len(same_words)) - same_words
    # A stock phrase first occurs somewhere else, so only longer sentences can break a run.
    telling = (words >= GRAM_WORDS) | (distance == 0)
    distance = distance[np.maximum.accumulate(np.where(telling, np.arange(len(words)), 0))]
    run = _runs(np.diff(distance, prepend=-1) != 0)
    return (distance >= PASTED_SENTENCES) & (np.bincount(run)[run] >= PASTED_SENTENCES)
