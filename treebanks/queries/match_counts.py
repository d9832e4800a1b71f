"""Counting matches by what their words are, or by the texts that they are in."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lemmaspace.treebanks.corpus.subcorpora import middle_years
from lemmaspace.treebanks.queries import valency
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.keys import KEYS, TENSE_NAME, features_of
from lemmaspace.treebanks.queries.valency import NONE, combinations
from lemmaspace.treebanks.schemes.tagsets import feature
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.validation import unknown

DOCUMENT_KEYS = ("author", "title", "work", "genre", "century", "source")
_UNKNOWN = "unknown"


def count_lemmas(text: Text, rows: np.ndarray, score: np.ndarray, limit: int | None) -> pd.DataFrame:
    lemma, glosses = text.part.column("lemma"), text.corpus.words.glosses
    kinds, first = combinations([score, *(lemma.codes.take(tokens) for tokens in rows.T)])
    count = np.bincount(kinds)
    top = np.lexsort((-count, -score[first]))[:limit]
    found = [[lemma.values[code] or "_" for code in codes] for codes in lemma.codes[rows[first[top]]].tolist()]
    table = pd.DataFrame(
        {
            "lemmas": [" ".join(lemmas) for lemmas in found],
            "score": score[first[top]].astype(int),
            "count": count[top],
            "per_10000": _rate(count[top], text.words_in_documents.sum()),
        }
    )
    if glosses:
        table["glosses"] = [" | ".join(glosses.get(each, "_") for each in lemmas) for lemmas in found]
    return table


def count_matches(text: Text, rows: np.ndarray, names: list[str], by: Sequence[str], limit: int | None) -> pd.DataFrame:
    """A rate is per 10,000 `words` of the texts that a row is about, such as one author's.

    Counted by texts alone, those without a match have a row too.
    """
    keys = [key.strip() for each in by for key in each.split(",")]
    if not keys:
        raise LemmaspaceError("Name something to count by, such as author or 1.lemma.")
    of_documents = {key.lower(): _of_documents(text, key.lower()) for key in keys if key.lower() in DOCUMENT_KEYS}
    of_words = {
        name: column
        for key in keys
        if key.lower() not in DOCUMENT_KEYS
        for name, column in _of_words(text, rows, names, key).items()
    }
    documents = np.zeros(len(text.corpus.documents), np.int8)
    group, first_document = combinations([documents, *(column.codes for column in of_documents.values())])
    words = np.bincount(group, text.words_in_documents).astype(np.int64)
    group_of_match = group[text.document_of(rows[:, 0])]
    if of_words:
        kinds, first = combinations([group_of_match, *(column.codes for column in of_words.values())])
        groups, count = group_of_match[first], np.bincount(kinds)
    else:
        first = groups = np.flatnonzero(words)
        count = np.bincount(group_of_match, minlength=len(words))[groups]
    order = np.argsort(-count, kind="stable")
    if "century" in of_documents:
        order = order[np.argsort(of_documents["century"].codes[first_document[groups[order]]], kind="stable")]
    first, groups, count = (each[order[:limit]] for each in (first, groups, count))

    table = {name: _texts(column, first_document[groups]) for name, column in of_documents.items()}
    for name, column in of_words.items():
        table[name] = _texts(column, first)
        if name.endswith("lemma") and (glosses := text.corpus.words.glosses):
            table[name.removesuffix("lemma") + "gloss"] = [glosses.get(lemma, "") for lemma in table[name]]
    return pd.DataFrame(table).assign(count=count, words=words[groups], per_10000=_rate(count, words[groups]))


def counted_under(text: Text, rows: np.ndarray, names: list[str], key: str, value: str) -> tuple[Text, np.ndarray]:
    """The texts, and a mask of the matches, that `count_matches` has under this value of a key."""
    if key.lower() in DOCUMENT_KEYS:
        documents = _of_documents(text, key.lower()).equals(value)
        return Text(text.corpus.restrict(documents)), documents[text.document_of(rows[:, 0])]
    columns = _of_words(text, rows, names, key).values()
    return text, np.logical_and.reduce([column.isin([value, ""] if value == NONE else [value]) for column in columns])


def century_name(century: int) -> str:
    """
    >>> century_name(-5), century_name(2), century_name(11)
    ('5th c. BCE', '2nd c. CE', '11th c. CE')
    """
    number = abs(century)
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending} c. {'BCE' if century < 0 else 'CE'}"


def _of_documents(text: Text, key: str) -> Coded:
    documents = text.corpus.documents
    if key == "century":
        years = middle_years(documents).to_numpy(float)
        codes, centuries = pd.factorize(np.sign(years) * np.ceil(abs(years) / 100), sort=True, use_na_sentinel=False)
        return Coded(codes, [_UNKNOWN if np.isnan(each) else century_name(int(each)) for each in centuries])
    values = documents[key]
    if key == "title":  # Many authors wrote Histories.
        values = (documents["author"] + ", " + values).str.strip(", ")
    return Coded.merging(np.arange(len(documents)), [value or _UNKNOWN for value in values.tolist()])


def _of_words(text: Text, rows: np.ndarray, names: list[str], typed: str) -> dict[str, Coded]:
    """`2.lemma` is one column. `lemma` is one for each word of the pattern."""
    word, dot, key = typed.rpartition(".")
    numbers = [str(number) for number in range(1, len(names) + 1)]
    if dot and word not in (*names, *numbers):
        raise LemmaspaceError(
            f"The pattern has no word {word}. Count by one of: {', '.join(f'{each}.{key}' for each in names)}."
        )
    known = [*KEYS, *features_of(text.part)]
    spelled = next((each for each in known if each.lower() == key.lower()), None)
    if spelled is None:
        raise LemmaspaceError(unknown("key to count by", key, known if dot else [*DOCUMENT_KEYS, *known]))
    if dot:
        return {f"{word}.{spelled}": _values(text, rows[:, (names if word in names else numbers).index(word)], spelled)}
    prefixes = [f"{name}." for name in names] if len(names) > 1 else [""]
    return {prefix + spelled: _values(text, tokens, spelled) for prefix, tokens in zip(prefixes, rows.T, strict=True)}


def _values(text: Text, tokens: np.ndarray, key: str) -> Coded:
    if key in ("as", "frame"):
        found = valency.shapes(text.part, tokens) if key == "as" else valency.frames(text.part, tokens)
        return found.replace(~text.corpus.documents["has_trees"].to_numpy()[text.document_of(tokens)], "no tree")
    if key in KEYS:
        return text.part.column("relation" if key == "label" else key).take(tokens)
    preferred = TENSE_NAME if key == "Tense" else key
    bundles = text.part.column("features").take(tokens)
    return bundles.map(lambda bundle: feature(bundle, preferred) or feature(bundle, key))


def _texts(column: Coded, rows: np.ndarray) -> list[str]:
    return [column.values[code] or NONE for code in column.codes[rows].tolist()]


def _rate(count: np.ndarray, words: np.ndarray) -> np.ndarray:
    return 10_000 * count / np.maximum(words, 1)
