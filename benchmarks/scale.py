"""The whole job on generated text of 30 and 300 million words, which is the size of Heylen et al.'s corpus.

    python -m benchmarks.scale [MILLIONS...] [--folder FOLDER] [--real CORPUS] [--only STEP...]

Each result is added to FOLDER/results.tsv as it comes. A step that has one is not run again, unless --only names it.
"""

import argparse
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from benchmarks.generated_text import GROWTH, Text
from benchmarks.harness import LEMMASPACE, WORK, Measured, heading, measure, prepared, row
from lemmaspace.embeddings.contexts.counting import count_contexts
from lemmaspace.embeddings.contexts.definitions import graph_contexts, window_contexts
from lemmaspace.embeddings.contexts.vocabulary import Vocabulary
from lemmaspace.embeddings.settings import VocabularySettings
from lemmaspace.treebanks import Corpus

MODELS = ("dependency-heylen", "bow1-heylen", "bow2-heylen", "node2vec", "fused")
STEPS = ("text", "parse", *MODELS, "evaluate", "growth")
SIZES = (30, 300)

_POWERS = {
    "lemmas": GROWTH[1],
    "lemmas with 5 tokens": GROWTH[5],
    "lemmas with 50 tokens": GROWTH[50],
    "linked pairs": 0.872,
    "pairs in a window of 3": 0.834,
}
"""From `greek` to `glaux`, each grows as this power of the words."""


def run(
    sizes: Sequence[int] = SIZES, folder: Path = Path("scale"), real: Path | None = None, only: Sequence[str] = ()
) -> None:
    """`sizes` are in millions of words. `real` is the parsed `glaux`."""
    corpus = Corpus.load(real or prepared("glaux"))
    places = {size: folder / f"{size}M" for size in sizes}
    results = _Results(folder / "results.tsv")
    for size, place in places.items():
        if "text" in (only or STEPS) and not (place / "gold.tsv").exists():
            _generate(corpus, size, place)
        heading(f"{size} million words", "seconds for a million words")
        for step in STEPS[1:-1]:
            if step in only or (not only and not results.of(size, step)):
                try:
                    results.add(size, step, measure(LEMMASPACE, *_command(step, place), cwd=place))
                except RuntimeError as error:
                    print(error, file=sys.stderr, flush=True)
            if measured := results.of(size, step):
                row(step, measured, None, f"{measured.seconds / size:.2f}")
    if "growth" in (only or STEPS):
        _show_growth(corpus, {size: place / "corpus" for size, place in places.items() if (place / "corpus").exists()})


def _generate(real: Corpus, millions: int, place: Path) -> None:
    """The gold is written last, and so marks the text as whole."""
    shutil.rmtree(place / "text", ignore_errors=True)
    text = Text(real, millions * 1_000_000)
    text.write(place / "text")
    text.wordnet().to_csv(place / "gold.tsv", sep="\t", index=False)


def _command(step: str, place: Path) -> list[str]:
    if step == "parse":
        return ["parse", "text", "-o", "corpus"]
    if step in MODELS:
        return ["train", step, "./corpus", "-o", f"spaces/{step}"]
    trained = [f"spaces/{model}" for model in MODELS if (place / "spaces" / model).exists()]
    return ["evaluate", *trained, "--gold", "gold.tsv", "--pos", "NOUN", "-o", "results"]


class _Results:
    def __init__(self, path: Path) -> None:
        self._path = path
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("millions\tstep\tseconds\tgigabytes\n", encoding="utf-8")

    def add(self, size: int, step: str, measured: Measured) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write(f"{size}\t{step}\t{measured.seconds:.1f}\t{measured.gigabytes:.2f}\n")

    def of(self, size: int, step: str) -> Measured | None:
        """The latest."""
        table = pd.read_csv(self._path, sep="\t")
        found = table[(table["millions"] == size) & (table["step"] == step)]
        return Measured(*found[["seconds", "gigabytes"]].iloc[-1], "") if len(found) else None


def _show_growth(real: Corpus, parsed: dict[int, Path]) -> None:
    real_words, real_counts = real.whole().column("kind").equals("word").sum(), _distinct(real)
    print("\n| million words | distinct | generated | if glaux grew on | ratio |\n|--:|---|--:|--:|--:|")
    for size, path in parsed.items():
        for (name, power), count, start in zip(_POWERS.items(), _distinct(Corpus.load(path)), real_counts, strict=True):
            expected = start * (size * 1e6 / real_words) ** power
            print(f"| {size} | {name} | {count:,} | {expected:,.0f} | {count / expected:.2f} |", flush=True)


def _distinct(corpus: Corpus) -> list[int]:
    """In the order of `_POWERS`. Pairs are of the lemmas that get a vector, either way round."""
    vocabulary = Vocabulary.of(corpus, VocabularySettings(), syntactic=False)
    lemmas = [int((corpus.lemmas["frequency"] >= least).sum()) for least in (1, 5, 50)]
    contexts = graph_contexts("links"), window_contexts(3)
    return lemmas + [count_contexts(vocabulary, each).matrix.nnz // 2 for each in contexts]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES, metavar="MILLIONS")
    parser.add_argument("--folder", type=os.path.abspath, default=WORK / "scale")
    parser.add_argument("--real", type=os.path.abspath, help="the parsed glaux; by default it is fetched and parsed")
    parser.add_argument("--only", nargs="+", choices=STEPS, default=(), metavar="STEP", help=", ".join(STEPS))
    given = parser.parse_args()
    WORK.mkdir(exist_ok=True)
    os.chdir(WORK)
    run(given.sizes, Path(given.folder), given.real, given.only)
