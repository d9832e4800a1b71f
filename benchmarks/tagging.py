"""Taggers beside NLTK's and UDPipe's, on epic that none of them was trained on."""

import json
import time
import timeit
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import job, prepared
from lemmaspace.eval.tasks.tagging import accuracies, held_out, outcomes
from lemmaspace.treebanks import Corpus, Tagger
from lemmaspace.treebanks.languages.normalise import normalise_form
from lemmaspace.treebanks.schemes.tagsets import UD_TAGS
from lemmaspace.treebanks.tagging.settings import TAGGERS
from lemmaspace.treebanks.tagging.words import Annotated, Words

_TEST = ["Theogony", "To Demeter"]  # Settings were tried on Works and Days and the Shield.
_SHOWN = [
    "tags, all tokens",
    "tags, unknown forms",
    "tags, nouns, verbs and adjectives",
    "lemmas, nouns, verbs and adjectives",
]


def compare() -> None:
    corpus = Corpus.load(prepared("greek"))
    text = Annotated.of(corpus)
    (held,) = held_out(corpus, text, 1, _TEST)
    test = text.take(np.flatnonzero(held))
    sentences = _by_sentence(test, test.written.strings())
    # UDPipe would train for hours on everything, so it is compared on every tenth sentence.
    for every, peers in ((1, ["perceptron", "tnt"]), (10, ["udpipe"])):
        train = text.take(np.flatnonzero(~held & (text.tag >= 0) & (text.words.sentence % every == 0)))
        known = np.isin(test.words.form.strings().astype(str), train.words.form.values)
        print(
            f"\n### Trained on {len(train.tag):,} tokens, tested on {len(test.tag):,}\n\n| | "
            f"training, s | {' | '.join(_SHOWN)}"
        )
        results = {kind: _ours(kind, corpus, train, sentences) for kind in TAGGERS[: 3 if every == 1 else 1]}
        _write_split(train, test)
        results |= {
            peer: json.loads(job("tag", peer, "split.json", peer=peer if peer == "udpipe" else None).output)
            for peer in peers
        }
        for name, result in results.items():
            tags, lemmas = np.array(result["tokens"], object).T
            scores = accuracies(outcomes(test, pd.Index(UD_TAGS).get_indexer(tags), lemmas, known)).set_index(
                "measure"
            )["accuracy"]
            shown = " | ".join(f"{scores[measure]:.1%}" for measure in _SHOWN)
            print(f"| {name} | {result['training']:.0f} | {shown}", flush=True)


def speed() -> None:
    """On all of Hesiod and the Hymn. One round of training is enough for the perceptron's speed."""
    corpus = Corpus.load(prepared("greek"))
    text = Annotated.of(corpus)
    (held,) = held_out(corpus, text, 1, ["Hesiod", "To Demeter"])
    train, test = text.take(np.flatnonzero(~held & (text.tag >= 0))), text.take(np.flatnonzero(held))
    sentences = _by_sentence(test, test.written.strings())
    tagger = Tagger.from_text(train, {"kind": "maxent", "corpus": corpus.provenance})
    tasks = {
        "maxent, tags alone": lambda: tagger.predict(Words.of_sentences(sentences, corpus.language)),
        "maxent, tags and lemmas": lambda: tagger.tag(sentences),
    }
    seconds = {
        name: np.median(timeit.repeat(task, normalise_form.cache_clear, number=1)) for name, task in tasks.items()
    }
    _write_split(train, test)
    seconds["perceptron"] = json.loads(job("tag", "brief_perceptron", "split.json").output)["tagging"]
    for name, taken in seconds.items():
        print(f"{name}: {len(test.tag) / taken:,.0f} tokens/s on {len(test.tag):,} tokens")


def _write_split(train: Annotated, test: Annotated) -> None:
    """The peers get our normalised forms with their capitals, or accents alone would put them behind."""
    tokens = np.column_stack([_cased(train), np.array(UD_TAGS, object)[train.tag], train.lemma.strings()])
    split = {"train": _by_sentence(train, tokens), "test": _by_sentence(test, _cased(test))}
    Path("split.json").write_text(json.dumps(split))


def _ours(kind: str, corpus: Corpus, train: Annotated, sentences: list) -> dict:
    start = time.perf_counter()
    tagger = Tagger.from_text(train, {"kind": kind, "corpus": corpus.provenance})
    return {"training": time.perf_counter() - start, "tokens": tagger.tag(sentences)[["pos", "lemma"]].to_numpy()}


def _cased(text: Annotated) -> np.ndarray:
    return np.where(text.words.capital, text.words.form.map(str.capitalize).strings(), text.words.form.strings())


def _by_sentence(text: Annotated, values: np.ndarray) -> list:
    return [each.tolist() for each in np.split(values, np.flatnonzero(np.diff(text.words.sentence)) + 1)]
