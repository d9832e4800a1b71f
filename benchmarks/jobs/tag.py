"""Train a peer's tagger and tag the test text: NAME SPLIT.json. Prints JSON with its times, tags and lemmas."""

import json
import random
import sys
import time
from pathlib import Path

split = json.loads(Path(sys.argv[2]).read_bytes())
train, test = split["train"], split["test"]


def nltk_tagger(tagger, **options):
    """NLTK has no Greek lemmatiser, so lemmas are looked up by form."""
    random.seed(1)
    tagger.train([[(form, tag) for form, tag, _ in sentence] for sentence in train], **options)
    lemmas = {form: lemma for sentence in train for form, _, lemma in sentence}
    return lambda: [(tag, lemmas.get(form, form)) for sentence in test for form, tag in tagger.tag(sentence)]


def perceptron():
    from nltk.tag import PerceptronTagger

    return nltk_tagger(PerceptronTagger(load=False))


def brief_perceptron():
    from nltk.tag import PerceptronTagger

    return nltk_tagger(PerceptronTagger(load=False), nr_iter=1)


def tnt():
    from nltk.tag import AffixTagger, DefaultTagger, TnT

    sys.setrecursionlimit(10_000)
    by_ending = AffixTagger(
        [[(form, tag) for form, tag, _ in sentence] for sentence in train], backoff=DefaultTagger("NOUN")
    )
    return nltk_tagger(TnT(unk=by_ending, Trained=True, N=50))


def udpipe():
    from ufal import udpipe

    def sentence_of(tokens):
        sentence = udpipe.Sentence()
        for form, tag, lemma in tokens:
            word = sentence.addWord(form)
            word.upostag, word.lemma = tag, lemma or form
        return sentence

    sentences = udpipe.Sentences()
    for tokens in train:
        sentences.append(sentence_of(tokens))
    trained = udpipe.Trainer.train(
        "morphodita_parsito", sentences, udpipe.Sentences(), "none", "iterations=5", "none", udpipe.ProcessingError()
    )
    Path("model.udpipe").write_bytes(trained)
    model = udpipe.Model.load("model.udpipe")

    def tag():
        found = []
        for forms in test:
            sentence = sentence_of((form, "", "") for form in forms)
            model.tag(sentence, model.DEFAULT)
            found += [(word.upostag, word.lemma) for word in list(sentence.words)[1:]]
        return found

    return tag


start = time.perf_counter()
tag = globals()[sys.argv[1]]()
trained = time.perf_counter()
tokens = tag()
print(json.dumps({"training": trained - start, "tagging": time.perf_counter() - trained, "tokens": tokens}))
