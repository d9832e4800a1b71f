"""What each part of our models is worth on the dev half: `python -m benchmarks.ablation data/greek`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from lemmaspace.embeddings import Space, train
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.models.fused import model as fused
from lemmaspace.embeddings.models.glossed import model as glossed
from lemmaspace.embeddings.settings import GlossedSettings
from lemmaspace.eval import scoreboard
from lemmaspace.eval.gold.kinds import load_golds
from lemmaspace.treebanks import Corpus
from lemmaspace.treebanks.support.runtime import no_progress


def variants(corpus: Corpus) -> Iterator[tuple[str, Space]]:
    settings = GlossedSettings()
    vocabulary = Vocabulary.of(corpus, settings, syntactic=False)

    def space(model: str, vectors: tuple) -> Space:
        info = {"model": model, "settings": settings.model_dump(), "corpus": corpus.provenance}
        return Space(vocabulary.table, vectors[0], info, corpus.words, vectors[1])

    def combined(learned: fused.Learned, **changes: float) -> Space:
        return space("fused", fused.combine(vocabulary, learned, fused.Weights(**changes), settings.seed))

    learned = fused.learn(vocabulary, settings, fused.epochs_for(vocabulary), no_progress)
    base = combined(learned)
    yield "fused", base
    yield "without prediction", combined(fused.learn(vocabulary, settings, 0, no_progress))
    for part in fused.Weights._fields:
        yield f"without {part}", combined(learned, **{part: 0})

    glosses = [corpus.words.glosses.get(lemma, "") for lemma in base.lemmas]

    def with_glosses(meaning: object, **changes: float) -> Space:
        weights = glossed.GlossWeights(**changes)
        return space("glossed", glossed.combine(base, glosses, meaning, weights, settings.seed))

    meaning = glossed.meanings(glosses, vocabulary.table, settings)
    yield "glossed", with_glosses(meaning)
    yield "encoder=none", with_glosses(glossed.meanings(glosses, vocabulary.table, GlossedSettings(encoder=None)))
    for part in glossed.GlossWeights._fields[1:]:
        yield f"glossed without {part}", with_glosses(meaning, **{part: 0})

    for changes in ({}, {"reconnect": "ancestor"}, {"hub_damping": 0}, {"centre": False}):
        name = " ".join(["node2vec", *(f"{key}={value}" for key, value in changes.items())])
        yield name, train("node2vec", corpus, **changes)


if __name__ == "__main__":
    run = Path(sys.argv[1])
    spaces = dict(variants(Corpus.load(run / "corpus")))
    print(scoreboard(spaces, load_golds(run / "gold"), half="dev").round(3).to_csv(), end="")
