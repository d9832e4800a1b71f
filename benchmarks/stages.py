"""Reading, counting, search and Wu & Palmer, each beside its usual peer."""

import json
import zipfile
from pathlib import Path

import numpy as np

from benchmarks.harness import GREEK, LEMMASPACE, Measured, heading, job, measure, prepared, row
from lemmaspace.eval.gold.kinds import load_golds
from lemmaspace.treebanks import Corpus


def all_stages() -> None:
    corpus = Corpus.load(prepared("greek"))
    tokens, lemmas = corpus.tokens(), corpus.lemmas
    heading("parse, with de-duplication and writing, against bare reading")
    ours = measure(LEMMASPACE, "parse", *GREEK, "-o", "parsed", repeat=3)
    row("lemmaspace, the five treebanks", ours)
    row("lxml.etree.parse, one core", job("stage", "lxml_parse", *GREEK, repeat=3), ours)
    text = tokens.astype(str).fillna("_").replace("", "_")
    lines = (
        text["position"]
        + "\t"
        + text["form"]
        + "\t"
        + text["lemma"]
        + "\t"
        + text["pos"]
        + "\t_\t"
        + text["features"]
        + "\t"
        + text["head"].replace("-1", "_")
        + "\t"
        + text["relation"]
        + "\t_\t_\n"
    )
    Path("greek.conllu").write_text("\n".join(lines.groupby(tokens["sentence"]).agg("".join)) + "\n", encoding="utf-8")
    ours = measure(LEMMASPACE, "parse", "greek.conllu", "-o", "parsed", repeat=3)
    row("lemmaspace, the same corpus as one CoNLL-U file", ours)
    row("conllu.parse_incr", job("stage", "conllu_parse", "greek.conllu", repeat=3), ours)

    content = tokens[tokens["lemma"].isin(lemmas["lemma"][~lemmas["stop"] & (lemmas["frequency"] >= 5)])]
    Path("lemmas.txt").write_text(
        "\n".join(content["lemma"].astype(str).groupby(content["sentence"]).agg(" ".join)), encoding="utf-8"
    )
    for title, model in (("Counting and PPMI, window 5", "bow1"), ("The same with SVD to 300", "bow1-svd")):
        _pair(
            title,
            job("stage", "our_counts", corpus.path, model, repeat=3),
            "hyperhyper",
            job("stage", "hyperhyper_counts", "lemmas.txt", model, peer="hyperhyper", repeat=3),
        )

    measure(LEMMASPACE, "train", "node2vec", corpus.path, "-o", "space", "--set=min_count=1", "--set=num_walks=2")
    measure(LEMMASPACE, "export", "space", "-o", "space.bin")
    _pair(
        "The ten nearest of every lemma, 128 dimensions",
        job("stage", "our_search", "space", repeat=3),
        "gensim",
        job("stage", "gensim_search", "space.bin", repeat=3),
    )

    senses = load_golds("data/greek/gold")[0].senses.query("pos == 'NOUN'")
    nouns = (
        senses[senses["lemma"].isin(lemmas["lemma"][lemmas["frequency"] >= 10])].groupby("lemma")["synset"].agg(list)
    )
    Path("senses.json").write_text(json.dumps(nouns.to_dict()))
    Path("pairs.txt").write_text(
        "\n".join(map(" ".join, np.random.default_rng(1).choice(nouns.index, (10_000, 2)))), encoding="utf-8"
    )
    gold, wordnet = "data/sources/greek/greek-wordnet/wn-data-grc.tab", "data/sources/greek/wordnet/wordnet.zip"
    zipfile.ZipFile(wordnet).extractall("nltk/corpora")
    ours = job("stage", "our_wu_palmer", "pairs.txt", gold, wordnet)
    _pair(
        "Wu & Palmer for 10,000 pairs of nouns",
        ours,
        "NLTK",
        job("stage", "nltk_wu_palmer", "pairs.txt", "senses.json", "nltk"),
    )


def _pair(title: str, ours: Measured, peer: str, theirs: Measured) -> None:
    heading(title, "the work alone", "× ours")
    our_work, their_work = (float(each.output.split()[-1]) for each in (ours, theirs))
    row("lemmaspace", ours, None, f"{our_work:.2f}")
    row(peer, theirs, ours, f"{their_work:.2f}", f"{their_work / our_work:.1f}")
