"""Sentences as parenthetical lemma trees."""

from collections.abc import Iterator

import numpy as np

from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.schemes.forest import nearest_ancestor

_CLOSE = -1


def lemma_trees(corpus: Corpus, keep_stopwords: bool = True) -> Iterator[str]:
    """One tree a sentence, as `(head (dependent) (dependent))`, dependents in the order of the text.

    Tokens without a lemma are left out, and their dependents move up. Several roots are joined under `ROOT`.
    """
    lemmas = corpus.lemmas
    labels = [lemma.replace("(", "-LRB-").replace(")", "-RRB-") for lemma in lemmas["lemma"].tolist()]
    shown = np.append(~lemmas["stop"].to_numpy() | keep_stopwords, False)
    for part in corpus.parts():
        rows = np.flatnonzero(shown[part.lemma])
        parents = nearest_ancestor(part.parent, shown[part.lemma])
        treeless = ~corpus.documents["has_trees"].to_numpy()[part.sentences["document"]]
        rows = rows[~treeless[part.sentence[rows]]]
        for tokens in np.split(rows, np.flatnonzero(np.diff(part.sentence[rows])) + 1):
            if len(tokens):
                names = dict(zip(tokens.tolist(), (labels[number] for number in part.lemma[tokens]), strict=True))
                yield _bracket(names, np.maximum(parents[tokens], -1).tolist())


def _bracket(names: dict[int, str], parents: list[int]) -> str:
    children: dict[int, list[int]] = {}
    for token, parent in zip(names, parents, strict=True):
        children.setdefault(parent, []).append(token)
    pieces = []
    waiting = children[-1][::-1]
    while waiting:
        token = waiting.pop()
        if token == _CLOSE:
            pieces.append(")")
        else:
            pieces.append(f" ({names[token]}")
            waiting += [_CLOSE, *reversed(children.get(token, ()))]
    text = "".join(pieces)
    return f"(ROOT{text})" if len(children[-1]) > 1 else text[1:]
