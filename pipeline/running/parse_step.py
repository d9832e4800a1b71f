"""Parsing, as the command and the stage do it: with progress, and an account of what was read."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lemmaspace.pipeline.terminal import progress_bar, say, say_if_constructed

if TYPE_CHECKING:
    from lemmaspace.treebanks.corpus.stored import Corpus


_FILES_NAMED = 12


def parse_corpus(paths: Sequence[Path], output: Path, **settings: Any) -> Corpus:
    from lemmaspace.treebanks.building.parsing import parse

    with progress_bar("Parsing") as progress:
        corpus = parse(paths, output, progress=progress, **settings)
    counts = corpus.counts
    say(
        f"Read {counts['files']:,} files ({corpus.language}): {counts['sentences']:,} sentences, "
        f"{counts['tokens']:,} tokens, "
        f"of which {counts['duplicate_tokens']:,} were dropped as duplicates."
    )
    reasons = {reason: count for reason, count in counts["notes"].items() if reason != "duplicate"}
    for reason, advice in (("not a treebank", ""), ("other language", " Choose the language with --language.")):
        if reasons.pop(reason, 0):
            notes = corpus.notes(reason).fillna("")
            names = [
                f"{file} ({value})" if value else file
                for file, value in zip(notes["file"], notes["value"], strict=True)
            ]
            more = f" and {len(names) - _FILES_NAMED} more" if len(names) > _FILES_NAMED else ""
            say(f"Skipped, {reason}: {', '.join(names[:_FILES_NAMED])}{more}.{advice}")
    if reasons:
        listed = ", ".join(f"{reason} {count:,}" for reason, count in reasons.items())
        say(f"Noted or mended: {listed}. `lemmaspace stats {output} --notes` lists each.")
    say_if_constructed(corpus.provenance)
    return corpus
