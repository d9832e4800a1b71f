"""A trained tagger of any kind, with its lemmatiser: training, storing and use."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.languages import language_of
from lemmaspace.treebanks.languages.normalise import UNKNOWN_LANGUAGE, language_by_script, language_code, normalise_form
from lemmaspace.treebanks.readers.tei import is_tei, read_tei
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS
from lemmaspace.treebanks.support.columns import Coded
from lemmaspace.treebanks.support.errors import LemmaspaceError
from lemmaspace.treebanks.support.runtime import Progress, no_progress
from lemmaspace.treebanks.support.storage import PathLike, open_folder, replacing_folder
from lemmaspace.treebanks.support.tables import read_text
from lemmaspace.treebanks.support.validation import unknown
from lemmaspace.treebanks.tagging import hmm, lemmatiser, maxent
from lemmaspace.treebanks.tagging.settings import DEFAULT_TAGGER, TAGGERS
from lemmaspace.treebanks.tagging.tokeniser import Sentence, split_on_spaces, tokenise
from lemmaspace.treebanks.tagging.words import FORM, Annotated, Evidence, Words

_TRAIN = {"maxent": maxent.train_maxent, "hmm": hmm.train_hmm, "baseline": hmm.train_baseline}
_PREDICT = {"maxent": maxent.predict_maxent, "hmm": hmm.predict_hmm, "baseline": hmm.predict_baseline}
_TOKENS_AT_ONCE = 200_000
_MARKUP = re.compile(r"\s*<(\?xml|!DOCTYPE|TEI|treebank|html)", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[.,;:·!?()\[\]«»“”‘\"—–…]+")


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
        manifest, folder = open_folder(path, "tagger"), Path(path)
        info = manifest["info"]
        if manifest["format"] == 1 and info["corpus"]["language"] == "lat":  # It learned u and v as two letters.
            info = info | {"spelling": UNKNOWN_LANGUAGE}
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

    @property
    def _spelling(self) -> str:
        """The language by whose rules the forms that it learned were spelled."""
        return str(self.info.get("spelling", self.language))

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
        if _MARKUP.match(text):
            raise LemmaspaceError("This is XML, not plain text. For a TEI edition, use `conllu_of_file`.")
        sentences = split_on_spaces(text) if pretokenized else tokenise(text, self.language, self._is_known)
        return self._document(sentences, {"newdoc id": name}, "line {}".format)

    def conllu_of_file(self, path: PathLike, pretokenized: bool = False) -> Iterator[str]:
        """The same for a file of plain text or TEI. An edition keeps its author, title and citations."""
        path = Path(path)
        if not is_tei(path):
            if not (text := read_text(path)).strip():
                raise LemmaspaceError(f"{path} is empty.")
            if _MARKUP.match(text):
                raise LemmaspaceError(f"{path} is XML but not TEI. Give plain text or a TEI edition.")
            yield from self.conllu(text, path.stem, pretokenized)
            return
        if pretokenized:
            raise LemmaspaceError(f"{path} is TEI, which has no sentence on each line. Leave out --pretokenized.")
        for edition in read_tei(path):
            document = edition.document
            languages = {language_code(document.language), self.language} - {UNKNOWN_LANGUAGE}
            # Editions of Ancient Greek are often labelled with the code of Modern Greek.
            if len(languages) > 1 and language_by_script(edition.text.split()) != self.language:
                raise LemmaspaceError(f"{path} is in {document.language}, but the tagger is for {self.language}.")
            about = {"newdoc id": document.work or path.stem, "author": document.author, "title": document.title}
            sentences = tokenise(edition.text, self.language, self._is_known)
            yield from self._document(sentences, about, edition.passage_of_line)

    def predict(self, words: Words) -> np.ndarray:
        """Each token's place in `UD_TAGS`."""
        tags = _PREDICT[self.info["kind"]](self._model, self._evidence, words)
        # A treebank without punctuation, as PROIEL is, cannot have taught it.
        signs = words.form.compute(_is_sign) & ~self.knows(words)
        return np.where(signs | words.form.compute(_PUNCTUATION.fullmatch), UD_TAGS.index("PUNCT"), tags)

    def lemmatise(self, words: Words, tags: np.ndarray) -> Coded:
        codes, pairs = pd.factorize(words.form.codes.astype(np.int64) * len(UD_TAGS) + tags)
        forms, bare = words.form.values, words.bare
        distinct = zip(*(half.tolist() for half in np.divmod(pairs, len(UD_TAGS))), strict=True)
        return Coded.merging(codes, [self._lemma(forms[form], bare[form], UD_TAGS[tag]) for form, tag in distinct])

    def knows(self, words: Words) -> np.ndarray:
        """Which tokens' forms were in the training text."""
        return self._evidence.look_up(words.keys[:, FORM]).sum(axis=1)[words.form.codes] > 0

    def _lemma(self, form: str, bare: str, tag: str) -> str:
        if _is_sign(form) or form.isdigit():
            return form
        lemma = self._lemmatiser.lemma(form, bare, tag)
        return (tag == "PROPN" and language_of(self._spelling).as_name(lemma)) or lemma

    def _is_known(self, word: str) -> bool:
        form = normalise_form(word.lower(), self._spelling)
        return any(form in table["forms"] for table in self._lemmatiser.tables.values())

    def _document(self, sentences: list[Sentence], about: dict[str, str], cite: Callable[[int], str]) -> Iterator[str]:
        header = about | {"language": self.language, "automatic": "true"}
        tagged = self._tagged([sentence.words for sentence in sentences])
        for number, ((line, words), tokens) in enumerate(zip(sentences, tagged, strict=True), start=1):
            comments = header | {"sent_id": str(number), "passage": cite(line), "text": " ".join(words)}
            header = {}
            lines = [f"# {key} = {' '.join(value.split())}\n" for key, value in comments.items() if value]
            lines += [
                f"{place}\t{form}\t{lemma}\t{pos}\t_\t_\t_\t_\t_\t_\n"
                for place, (form, (pos, lemma)) in enumerate(zip(words, tokens, strict=True), start=1)
            ]
            yield "".join(lines) + "\n"

    def _tagged(self, sentences: Sequence[Sequence[str]]) -> Iterator[list[tuple[str, str]]]:
        ends = np.cumsum([len(words) for words in sentences])
        for numbers in np.split(np.arange(len(ends)), np.flatnonzero(np.diff(ends // _TOKENS_AT_ONCE)) + 1):
            batch = [sentences[number] for number in numbers]
            tokens: list[tuple[str, str]] = []
            if any(batch):
                words = Words.of_sentences(batch, self._spelling)
                tags = self.predict(words)
                tokens = list(zip(np.array(UD_TAGS, object)[tags], self.lemmatise(words, tags).strings(), strict=True))
            at = 0
            for sentence in batch:
                yield tokens[at : at + len(sentence)]
                at += len(sentence)


def _is_sign(form: str) -> bool:
    return not (form.isalpha() or any(map(str.isalnum, form)))
