"""A corpus's lemmas, with the spellings, forms and glosses by which each may be found."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lemmaspace.treebanks.corpus.word_tables import FORMS, WordTables
from lemmaspace.treebanks.languages import language_of

_SENSE_BREAK = re.compile(r"[,;:]| or ")
_NOT_THE_SENSE = re.compile(r"\([^)]*\)|^\s*(to|an?|the) |[.!?]")


class LemmaIndex:
    def __init__(self, lemmas: pa.Table, words: WordTables) -> None:
        """`lemmas` has `lemma`, `frequency` and `stop`."""
        self.lemmas = lemmas.sort_by([("frequency", "descending")]).combine_chunks()
        self.words, self.language = words, language_of(words.language)
        self.tokens = int(pc.sum(lemmas["frequency"]).as_py() or 0)

    def row(self, lemma: str) -> dict | None:
        place = pc.index(self.lemmas["lemma"], lemma).as_py()
        return self.lemmas.slice(place, 1).to_pylist()[0] if place >= 0 else None

    def spelled(self, pattern: str) -> Iterator[dict]:
        """The rows whose `spelling` matches, the most frequent lemma first."""
        found = self._spellings.filter(pc.match_substring_regex(self._spellings["spelling"], pattern))
        for batch in found.sort_by([("frequency", "descending")]).to_batches(100):
            yield from batch.to_pylist()

    def inflected(self, pattern: str) -> Counter[tuple[str, str]]:
        """How often each form that matches stands for each lemma."""
        counts: Counter[tuple[str, str]] = Counter()
        if (forms := self.words.forms) is not None:
            for row in forms.filter(pc.match_substring_regex(forms["form"], pattern)).to_pylist():
                counts[self.language.form(row["form"]), row["lemma"]] += row["frequency"]
        return counts

    def glossed_as(self, english: str, loosely: bool) -> list[str]:
        """Lemmas that have the word as a sense, or `loosely` within one: the frequent and plainly glossed first."""
        english = _plain_sense(english)
        uses = re.compile(rf"\b{re.escape(english)}\b")
        glosses = {lemma: gloss.lower() for lemma, gloss in self.words.glosses.items() if english in gloss.lower()}
        rows = self.lemmas.filter(pc.is_in(self.lemmas["lemma"], pa.array(list(glosses), pa.string()))).to_pylist()
        weights = {}
        for row in rows:
            senses = [_plain_sense(sense) for sense in _SENSE_BREAK.split(glosses[row["lemma"]])]
            if english in senses:
                weights[row["lemma"]] = row["frequency"] / (len(senses) + 2 * senses.index(english))
            elif loosely and any(map(uses.search, senses)):
                is_a_kind = any(sense.endswith(f" {english}") and sense.count(" ") < 3 for sense in senses)
                weights[row["lemma"]] = row["frequency"] / len(senses) / (10 if is_a_kind else 50)
        return sorted(weights, key=lambda lemma: -weights[lemma]) if english else []

    @cached_property
    def bare_lemmas(self) -> list[str]:
        return self.language.bare("\n".join(self.lemmas["lemma"].to_pylist())).split("\n")

    @cached_property
    def _spellings(self) -> pa.Table:
        """Each lemma under its own spelling, less any homograph number, and under each that was joined to it."""
        lemmas, joined = self.lemmas["lemma"], self.words.spellings
        own = pc.utf8_rtrim(lemmas, "0123456789") if self.language.numbers_homographs else lemmas
        places = pc.index_in(pa.array(list(joined.values()), lemmas.type), lemmas)
        old = self.lemmas.take(places).append_column("spelling", pa.array(list(joined), lemmas.type))
        return pa.concat_tables([self.lemmas.append_column("spelling", own), old.drop_null()])


@lru_cache(maxsize=2)
def shared_index(language: str, files: tuple[tuple[str, bytes], ...]) -> LemmaIndex:
    """One index serves a corpus and all its spaces. The forms themselves, which are most of the file, stay unread."""
    words = WordTables(language, dict(files))
    stored = pq.ParquetFile(pa.BufferReader(words.files[FORMS]), read_dictionary=["lemma"])
    table = stored.read(["lemma", "frequency", "stop"]).unify_dictionaries()
    lemma = table["lemma"].combine_chunks()
    codes, size = lemma.indices.to_numpy(), len(lemma.dictionary)
    frequency, stops = (np.bincount(codes, table[name].to_numpy(), size) for name in ("frequency", "stop"))
    lemmas = pa.table({"lemma": lemma.dictionary, "frequency": frequency.astype(np.int64), "stop": stops > 0})
    return LemmaIndex(lemmas.filter(pc.and_(pc.not_equal(lemmas["lemma"], ""), pa.array(frequency > 0))), words)


def _plain_sense(sense: str) -> str:
    return _NOT_THE_SENSE.sub("", sense.lower()).strip()
