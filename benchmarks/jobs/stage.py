"""One stage by one implementation: NAME ARGUMENT... It prints the seconds of the work alone, less imports."""

import sys
import time
import warnings
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def timed():
    start = time.perf_counter()
    yield
    print(time.perf_counter() - start)


def lxml_parse(*folders):
    from lxml import etree

    with timed():
        for folder in folders:
            for file in Path(folder).rglob("*.xml"):
                etree.parse(file)


def conllu_parse(path):
    import conllu

    with timed(), Path(path).open(encoding="utf-8") as file:
        sum(map(len, conllu.parse_incr(file)))


def our_counts(corpus, model):
    from lemmaspace.embeddings import train
    from lemmaspace.treebanks import Corpus

    with timed():
        train(model, Corpus.load(corpus))


def hyperhyper_counts(path, model):
    import hyperhyper

    with timed():
        corpus = hyperhyper.Corpus.from_sents(
            Path(path).read_text(encoding="utf-8").splitlines(), preproc_func=split_all, keep_n=10**6
        )
        bunch = hyperhyper.Bunch("bunch", corpus, force_overwrite=True)
        pairs = {"window": 5, "dynamic_window": None, "subsample": None}
        if model == "bow1":
            bunch.pmi_matrix(cds=0.75, pair_args=pairs)
        else:
            bunch.svd_matrix("scipy", dim=300, cds=0.75, pair_args=pairs)


def split_all(texts):
    return [text.split() for text in texts]


def our_search(space):
    from lemmaspace.embeddings import Space

    loaded = Space.load(space)
    with timed():
        loaded.thesaurus(k=10)


def gensim_search(path):
    from gensim.models import KeyedVectors

    vectors = KeyedVectors.load_word2vec_format(path, binary=True)
    with timed():
        for key in vectors.index_to_key:
            vectors.most_similar(key, topn=10)


def our_wu_palmer(pairs, gold, wordnet):
    import pandas as pd

    from lemmaspace.eval import Relations, read_gold

    places, lemmas = pd.factorize(pd.Series(Path(pairs).read_text(encoding="utf-8").split()))
    loaded = read_gold(gold, wordnet=wordnet)
    with timed():
        Relations(loaded, lemmas.tolist(), "NOUN").wu_palmer(places[::2], places[1::2])


def nltk_wu_palmer(pairs, senses, data):
    import json

    import nltk

    nltk.data.path[:] = [str(Path(data).resolve())]
    with warnings.catch_warnings(action="ignore"):
        wordnet = nltk.corpus.reader.WordNetCorpusReader(nltk.data.find("corpora/wordnet"), None)
    offsets = json.loads(Path(senses).read_bytes())
    synsets = {
        lemma: [wordnet.synset_from_pos_and_offset("n", int(each[:8])) for each in ids]
        for lemma, ids in offsets.items()
    }
    with timed():
        for first, second in map(str.split, Path(pairs).read_text(encoding="utf-8").splitlines()):
            max(a.wup_similarity(b) for a in synsets[first] for b in synsets[second])


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
