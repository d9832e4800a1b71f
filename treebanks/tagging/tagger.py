"""A trained tagger of any kind, with its lemmatiser: training, storing and use."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress
from lemmaspace.treebanks.support.storage import PathLike, open_folder, replacing_folder
from lemmaspace.treebanks.support.validation import unknown
from lemmaspace.treebanks.tagging import hmm, lemmatiser, maxent
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER, TAGGERS
from lemmaspace.treebanks.tagging.tokeniser import Sentence, split_on_spaces, tokenise
from lemmaspace.treebanks.tagging.words import FORM, Annotated, Evidence, Words

_TRAIN = {"maxent": maxent.train_maxent, "hmm": hmm.train_hmm, "baseline": hmm.train_baseline}
_PREDICT = {"maxent": maxent.predict_maxent, "hmm": hmm.predict_hmm, "baseline": hmm.predict_baseline}
_TOKENS_AT_ONCE = 200_000


class Tagger:
    def __init__(
        self, info: dict[str, Any], evidence: Evidence, model: hmm.Arrays, lemma_tables: dict[str, Any]
    ) -> None:
        self.info, self._evidence, self._model = info, evidence, model
        self._lemmatiser = lemmatiser.Lemmatiser(lemma_tables)

    @classmethod
    def train(cls, corpus: Corpus, kind: str = DEFAULT_TAGGER, progress: Progress = no_progress) -> "Tagger":
        return cls.from_text(Annotated.of(corpus), {"kind": kind, "corpus": corpus.provenance}, progress)

    @classmethod
    def from_text(cls, text: Annotated, info: dict[str, Any], progress: Progress = no_progress) -> "Tagger":
        if info["kind"] not in TAGGERS:
            raise LemmaspaceError(unknown("tagger", info["kind"], TAGGERS))
        if not (text.tag >= 0).any():
            raise LemmaspaceError("The corpus has no token with a part of speech to learn from.")
        usable = (text.tag >= 0) & ~text.lemma.equals("")
        codes = pd.DataFrame({"form": text.words.form.codes, "tag": text.tag, "lemma": text.lemma.codes})[usable]
        lexicon = codes.value_counts(sort=False).reset_index()
        for column, values in (("form", text.words.form.values), ("tag", UD_TAGS), ("lemma", text.lemma.values)):
            lexicon[column] = np.array(values, object)[lexicon[column]]
        model = _TRAIN[info["kind"]](text.words, text.tag, progress)
        return cls(info, Evidence.of(text.words, text.tag), model, lemmatiser.learn(lexicon))

    @classmethod
    def load(cls, path: PathLike) -> "Tagger":
        info, folder = open_folder(path, "tagger")["info"], Path(path)
        with np.load(folder / "model.npz") as arrays:
            model = dict(arrays)
        evidence = Evidence(np.load(folder / "keys.npy"), sparse.csr_array(sparse.load_npz(folder / "counts.npz")))
        return cls(info, evidence, model, json.loads((folder / "lemmatiser.json").read_bytes()))

    def save(self, path: PathLike) -> None:
        with replacing_folder(path, "tagger", {"info": self.info}) as folder:
            np.savez(folder / "model.npz", allow_pickle=False, **self._model)
            np.save(folder / "keys.npy", self._evidence.keys)
            sparse.save_npz(folder / "counts.npz", self._evidence.counts, compressed=False)
            tables = json.dumps(self._lemmatiser.tables, ensure_ascii=False, separators=(",", ":"))
            (folder / "lemmatiser.json").write_text(tables, encoding="utf-8")

    @property
    def language(self) -> str:
        return str(self.info["corpus"]["language"])

    def tag(self, sentences: Sequence[Sequence[str]]) -> pd.DataFrame:
        """A row for each token: `sentence`, `form`, `pos` and `lemma`."""
        rows = [
            (number, form, pos, lemma)
            for number, tokens in enumerate(self._tagged(sentences))
            for form, (pos, lemma) in zip(sentences[number], tokens, strict=True)
        ]
        return pd.DataFrame(rows, columns=["sentence", "form", "pos", "lemma"])

    def conllu(self, text: str, name: str = "text", pretokenized: bool = False) -> Iterator[str]:
        """Plain text as CoNLL-U, a sentence at a time. Its comments tell `parse` that the annotation is automatic."""
        sentences: list[Sentence] = (
            split_on_spaces(text) if pretokenized else tokenise(text, self.language, self._is_known)
        )
        header = f"# newdoc id = {' '.join(name.split())}\n# language = {self.language}\n# automatic = true\n"
        tagged = self._tagged([sentence.words for sentence in sentences])
        for number, ((line, words), tokens) in enumerate(zip(sentences, tagged, strict=True), start=1):
            comments = (
                f"{header * (number == 1)}# sent_id = {number}\n# passage = line {line}\n# text = {' '.join(words)}\n"
            )
            lines = [
                f"{place}\t{form}\t{lemma}\t{pos}\t_\t_\t_\t_\t_\t_\n"
                for place, (form, (pos, lemma)) in enumerate(zip(words, tokens, strict=True), start=1)
            ]
            yield comments + "".join(lines) + "\n"

    def predict(self, words: Words) -> np.ndarray:
        """Each token's place in `UD_TAGS`."""
        tags = _PREDICT[self.info["kind"]](self._model, self._evidence, words)
        # A treebank without punctuation, as PROIEL is, cannot have taught it.
        signs = words.form.compute(lambda form: not (form.isalpha() or any(map(str.isalnum, form)))) & ~self.knows(
            words
        )
        return np.where(signs, UD_TAGS.index("PUNCT"), tags)

    def lemmatise(self, words: Words, tags: np.ndarray) -> Coded:
        codes, pairs = pd.factorize(words.form.codes.astype(np.int64) * len(UD_TAGS) + tags)
        forms, bare, lemma = words.form.values, words.bare, self._lemmatiser.lemma
        distinct = zip(*(half.tolist() for half in np.divmod(pairs, len(UD_TAGS))), strict=True)
        return Coded.merging(codes, [lemma(forms[form], bare[form], UD_TAGS[tag]) for form, tag in distinct])

    def knows(self, words: Words) -> np.ndarray:
        """Which tokens' forms were in the training text."""
        return self._evidence.look_up(words.keys[:, FORM]).sum(axis=1)[words.form.codes] > 0

    def _is_known(self, word: str) -> bool:
        return any(word.lower() in table["forms"] for table in self._lemmatiser.tables.values())

    def _tagged(self, sentences: Sequence[Sequence[str]]) -> Iterator[list[tuple[str, str]]]:
        ends = np.cumsum([len(words) for words in sentences])
        for numbers in np.split(np.arange(len(ends)), np.flatnonzero(np.diff(ends // _TOKENS_AT_ONCE)) + 1):
            batch = [sentences[number] for number in numbers]
            tokens: list[tuple[str, str]] = []
            if any(batch):
                words = Words.of_sentences(batch, self.language)
                tags = self.predict(words)
                tokens = list(zip(np.array(UD_TAGS, object)[tags], self.lemmatise(words, tags).strings(), strict=True))
            at = 0
            for sentence in batch:
                yield tokens[at : at + len(sentence)]
                at += len(sentence)
