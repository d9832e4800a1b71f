"""Tree patterns against udapi, on the same trees in memory, with the counts checked against each other."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.harness import prepared
from lemmaspace.treebanks import Corpus, search

Nodes = Iterable[Any]

# Each pattern is on the labels as annotated, which are all that udapi knows, beside what one would write with it.
PATTERNS: dict[str, Callable[[Nodes], int]] = {
    'lemma="φέρω" >OBJ NOUN&Case=Acc': lambda nodes: sum(
        child.deprel == "OBJ" and child.upos == "NOUN" and child.feats["Case"] == "Acc"
        for node in nodes
        if node.lemma == "φέρω"
        for child in node.children
    ),
    "NOUN >ATR ADJ": lambda nodes: sum(
        node.upos == "ADJ" and node.deprel == "ATR" and node.parent.upos == "NOUN" for node in nodes
    ),
    "VERB >SBJ NOUN >OBJ NOUN": lambda nodes: sum(
        subject.deprel == "SBJ" and subject.upos == "NOUN"
        for node in nodes
        if node.deprel == "OBJ" and node.upos == "NOUN" and node.parent.upos == "VERB"
        for subject in node.parent.children
    ),
    'VERB >AuxP (lemma="εἰς" >@ NOUN)': lambda nodes: sum(
        child.upos == "NOUN"
        for node in nodes
        if node.lemma == "εἰς" and node.deprel == "AuxP" and node.parent.upos == "VERB"
        for child in node.children
    ),
    "VERB >--OBJ NOUN !>SBJ *": lambda nodes: sum(
        node.precedes(node.parent) and not any(child.deprel == "SBJ" for child in node.parent.children)
        for node in nodes
        if node.deprel == "OBJ" and node.upos == "NOUN" and node.parent.upos == "VERB"
    ),
    'lemma="λέγω" >>@ lemma="θεός"': lambda nodes: sum(
        below.lemma == "θεός" for node in nodes if node.lemma == "λέγω" for below in node.descendants
    ),
}
ON_COMMON_RELATIONS = (
    "lemma=φέρω >object NOUN&Case=Acc",
    "VERB >object NOUN&Case=Acc",
    "VERB >subject NOUN >object (NOUN >adjective ADJ)",
    "VERB >complement:εἰς NOUN",
    "VERB !>subject *",
    "ADP DET NOUN",
    "VERB >> NOUN",
)


def against_udapi(corpus_path: Path | None = None) -> None:
    """Loading is not timed on either side. udapi takes one part at a time, since all would not fit in memory."""
    from udapi.core.document import Document

    corpus = Corpus.load(corpus_path or prepared("glaux"))
    theirs = {pattern: [0.0, 0] for pattern in PATTERNS}
    for part in corpus.parts():
        document = Document()
        document.from_conllu_string(_conllu(part.read("tokens").to_pydict()))
        for pattern, count in PATTERNS.items():
            seconds, found = _timed(lambda count=count, document=document: count(document.nodes))
            theirs[pattern] = [theirs[pattern][0] + seconds, theirs[pattern][1] + found]
    print("\n### Patterns\n\n| | matches | seconds | udapi's | × ours |\n|---|--:|--:|--:|--:|")
    for pattern in (*PATTERNS, *ON_COMMON_RELATIONS):
        seconds, matches = _timed(partial(search, corpus, pattern))
        peer = "| "
        if pattern in theirs:
            if theirs[pattern][1] != len(matches):
                raise RuntimeError(f"{pattern}: udapi finds {theirs[pattern][1]:,}, and we find {len(matches):,}")
            peer = f"{theirs[pattern][0]:.2f} | {theirs[pattern][0] / seconds:.0f}"
        print(f"| `{pattern}` | {len(matches):,} | {seconds:.3f} | {peer} |", flush=True)


def _timed(work: Callable[[], Any]) -> tuple[float, Any]:
    """The median of three runs."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return median(times), result


def _conllu(tokens: dict[str, list]) -> str:
    lines = []
    for position, lemma, pos, features, head, label in zip(
        *(tokens[name] for name in ("position", "lemma", "pos", "features", "head", "relation")), strict=True
    ):
        cells = position, "w", lemma, pos, None, features, str(max(head, 0)), label, None, None
        lines.append(("\n" if position == 1 else "") + "\t".join(str(cell or "_") for cell in cells))
    return "\n".join(lines).lstrip() + "\n\n"
