"""How one word is used, for the terminal: a verb's frames, and any word's sketch."""

import json
from itertools import groupby

import click
import pandas as pd

from lemmaspace.embeddings.analysis.frames import verb_frames
from lemmaspace.embeddings.analysis.sketches import word_sketch
from lemmaspace.pipeline.terminal import aligned, cited_records, passage_line, say, say_if_constructed, with_gloss
from lemmaspace.treebanks.corpus.stored import Corpus
from lemmaspace.treebanks.queries.concordance import Text
from lemmaspace.treebanks.queries.valency import NONE

_LEAST_SHARE = 0.02
"""Frames that are rarer than this among a verb's tokens are mostly slips of annotation, and left to JSON."""


def print_usage(corpus: Corpus, typed: str, k: int, examples: int, as_json: bool) -> None:
    """`k` is how many collocates each relation shows, and how many frames each voice."""
    text, match = Text(corpus), corpus.unselected.lexicon.resolve(typed)
    lemma, gloss = match.lemma, corpus.words.glosses.get(match.lemma, "")
    frequency = len(text.within(text.part.tokens_of(lemma)))
    sketch = word_sketch(text, lemma, k, examples=examples, illustrated=None if as_json else 1)
    frames = verb_frames(text, lemma, k, examples=examples)
    for note in filter(None, [match.note(typed), corpus.words.homograph_note(lemma), *corpus.left_out]):
        say(note)
    say_if_constructed(corpus.provenance)
    if as_json:
        frames["fillers"] = [[filler._asdict() for filler in fillers] for fillers in frames["fillers"]]
        found = {"lemma": lemma, "gloss": gloss, "frequency": frequency, "selection": list(corpus.selection)}
        click.echo(
            json.dumps(found | {"contexts": cited_records(sketch), "frames": cited_records(frames)}, ensure_ascii=False)
        )
        return
    where = f" in {' '.join(corpus.selection)}" if corpus.selection else ""
    lines = [f"{lemma} ({frequency:,}{where})  {gloss}", *_frame_lines(frames), *_sketch_lines(sketch)]
    if sketch.empty:
        lines.append("It is found with no other word." if frequency else "It does not occur in these texts.")
    click.echo(aligned([[line] for line in lines]))


def _frame_lines(table: pd.DataFrame) -> list[str]:
    lines = []
    for (voice, total), rows in table.groupby(["voice", "voice_total"], sort=False):
        lines += ["", f"Frames, {voice} ({total:,})" if voice != "unmarked" else f"Frames, with no voice ({total:,})"]
        for place, row in enumerate(rows.to_dict("records")):
            if place and row["share"] < _LEAST_SHARE:
                break
            frame = "no argument" if row["frame"] == NONE else row["frame"]
            lines.append(f"  {frame} ({row['count']:,}; {row['share']:.0%})")
            for slot, fillers in groupby(row["fillers"], lambda filler: filler.slot):
                lines.append(f"    {slot}: {', '.join(_word(each.lemma, each.gloss, each.times) for each in fillers)}")
            lines += [f"      {passage_line(passage)}" for passage in row["examples"]]
    return lines


def _sketch_lines(table: pd.DataFrame) -> list[str]:
    lines = []
    for (relation, total), rows in table.groupby(["relation", "total"], sort=False):
        words = map(_word, rows["context"], rows["gloss"], rows["count"])
        lines += ["", f"{relation} ({total:,})", f"  {', '.join(words)}"]
        lines += [f"    {passage_line(passage)}" for passage in rows["examples"].iloc[0]]
    return lines


def _word(lemma: str, gloss: str, count: int) -> str:
    return f"{with_gloss(lemma, gloss)} {count:,}"
