"""Parsing, as the command and the stage do it: with progress, and an account of what was read."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed

if TYPE_CHECKING:
    import pandas as pd

    from lemmaspace.treebanks.corpus.stored import Corpus


_MOST_NAMED = 12
_NAMED_AT_ONCE = {
    "not a treebank": "Skipped, not a treebank: {}.",
    "other language": "Skipped, other language: {}. Choose the language with --language.",
    "metadata row unused": "Rows of metadata that name no file which was read: {}.",
    "metadata column unused": "Columns of metadata that are not used: {}.",
    "correction unused": "Corrections of lemmas that this corpus does not have: {}.",
    "stop word unused": "Stop words that are no lemma of this corpus: {}.",
}


def parse_corpus(paths: Sequence[Path], output: Path, **settings: Any) -> Corpus:
    from lemmaspace.treebanks.building.parsing import parse
    from lemmaspace.treebanks.building.reading import collect_garbage_seldom

    collect_garbage_seldom()
    with progress_bar("Parsing") as progress:
        corpus = parse(paths, output, progress=progress, **settings)
    counts = corpus.counts
    say(
        f"Read {counts['files']:,} files ({corpus.language}): {counts['sentences']:,} sentences, "
        f"{counts['tokens']:,} tokens, "
        f"of which {counts['duplicate_tokens']:,} were dropped as duplicates."
    )
    reasons = {reason: count for reason, count in counts["notes"].items() if reason != "duplicate"}
    for reason, message in _NAMED_AT_ONCE.items():
        if reasons.pop(reason, 0):
            say(message.format(_first_few(corpus.notes(reason).fillna(""))))
    if reasons:
        listed = ", ".join(f"{reason} {count:,}" for reason, count in reasons.items())
        say(f"Noted or mended: {listed}. `lemmaspace stats {output} --notes` lists each.")
    say_if_constructed(corpus.provenance)
    return corpus


def _first_few(notes: pd.DataFrame) -> str:
    names = [
        f"{file} ({', '.join(values)})" if any(values) else str(file)
        for file, values in notes.head(_MOST_NAMED).groupby("file", sort=False)["value"]
    ]
    return ", ".join(names) + (f" and {len(notes) - _MOST_NAMED} more" if len(notes) > _MOST_NAMED else "")
