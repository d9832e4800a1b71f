"""Pedrazzini's claim: the syntactic embedding prefers words of a kind, and the count model words of a topic."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.gold.kinds import Gold, Wordnet
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.eval.tasks.behaviour import Sample
from lemmaspace.eval.tasks.pools import share_of_listed
from lemmaspace.eval.tasks.targets import Words
from lemmaspace.eval.verdicts import Claim, all_positive, verdicts

WORD = "ἐλεύθερος"
PUBLISHED = {
    "published: count model": ("δοῦλος", "ἐλευθερία", "δουλεύω", "πολίτης", "δεσπότης"),
    "published: syntactic embedding": ("αἰσχρός", "λωίων", "εὐσχήμων", "εὐτελής", "πλούσιος"),
}
COUNT_MODEL, EMBEDDINGS = "bow1", ("node2vec-classic", "node2vec")


def published_beside_ours(spaces: Mapping[str, Space], words: Words) -> pd.DataFrame:
    """The five nearest neighbours of his example, if it is in the corpus and an embedding was trained."""
    ours = [name for name in (COUNT_MODEL, *EMBEDDINGS) if name in spaces]
    if WORD not in words.lemmas or not set(ours) & set(EMBEDDINGS):
        return pd.DataFrame()
    lists = {**PUBLISHED, **{name: spaces[name].thesaurus([WORD], 5)["lemma"].tolist() for name in ours}}
    rows = [
        (WORD, model, rank, lemma, words.glosses.get(spaces[ours[0]].words.canonical([lemma])[0], ""))
        for model, lemmas in lists.items()
        for rank, lemma in enumerate(lemmas, start=1)
    ]
    return pd.DataFrame(rows, columns=["target", "model", "rank", "lemma", "gloss"])


def claims(sample: Sample, words: Words, golds: Sequence[Gold], settings: EvaluationSettings) -> pd.DataFrame:
    """Both halves of the claim, for each embedding. A topic is a semantic class of a gold made by people."""
    embeddings = [name for name in EMBEDDINGS if {name, COUNT_MODEL} <= set(sample.nearest)]
    if not embeddings:
        return pd.DataFrame()
    topical = next(
        (gold for gold in golds if isinstance(gold, Wordnet) and gold.classes and not gold.made_from_glosses), None
    )
    same_topic = pd.DataFrame() if topical is None else _same_topic(sample, words, topical)

    def claim(finding: str, test: str, shares: pd.DataFrame) -> Claim:
        lead = shares.iloc[:, 0] - shares.iloc[:, 1]
        observed = " against ".join(f"{mean:.1%} ({model})" for model, mean in shares.dropna().mean().items())
        evidence = all_positive(lead.to_frame(), sample.clusters, settings)
        return Claim(finding, test, observed if lead.count() else "", lead.count(), evidence)

    tables = []
    for name in embeddings:
        tested = [
            claim(
                "The syntactic embedding prefers words of the same grammatical kind",
                "paired test: the share of the ten nearest with the word's part of speech",
                sample.same_pos[[name, COUNT_MODEL]],
            )
        ]
        if topical is not None:
            tested.append(
                claim(
                    "The count model prefers words of the same topic",
                    f"paired test: the share of the ten nearest in the word's semantic domain in {topical.name}",
                    same_topic[[COUNT_MODEL, name]],
                )
            )
        tables.append(verdicts(tested))
        tables[-1].insert(0, "models", f"{name} and {COUNT_MODEL}")
    return pd.concat(tables, ignore_index=True)


def _same_topic(sample: Sample, words: Words, gold: Wordnet) -> pd.DataFrame:
    """Of the neighbours that the gold gives a class, in any part of speech, the share with one of the word's."""
    place = pd.Index(words.lemmas, object).get_indexer(gold.senses["lemma"].tolist())
    topic = pd.factorize(gold.senses["synset"].map(gold.classes))[0]
    usable = (place >= 0) & (topic >= 0)
    shape = (len(words.lemmas), max(topic.max() + 1, 1))
    topics = sparse.csr_array((np.ones(usable.sum(), bool), (place[usable], topic[usable])), shape)
    classed = np.diff(topics.indptr) > 0
    shares = {}
    for name in {COUNT_MODEL, *EMBEDDINGS} & set(sample.nearest):
        nearest = sample.nearest[name]
        common = topics[np.repeat(sample.places, nearest.shape[1])].multiply(topics[nearest.ravel()])
        judged = (nearest >= 0) & classed[nearest] & classed[sample.places, None]
        shares[name] = share_of_listed((np.diff(common.indptr) > 0).reshape(nearest.shape), judged)
    return pd.DataFrame(shares)
