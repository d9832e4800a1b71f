"""Why two words are close, for the terminal."""

import json
from collections.abc import Sequence

import click

from lemmaspace.embeddings.analysis.explanation import BOTH, Explainer, Explanation
from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.pipeline.queries import model_label, word_notes
from lemmaspace.pipeline.terminal import aligned, cited_records, passage_line, say, say_if_constructed, with_gloss
from lemmaspace.treebanks.corpus.stored import Corpus


def print_reasons(
    corpus: Corpus, model: str, space: Space, typed: Sequence[str], k: int, examples: int, as_json: bool
) -> None:
    first, second = matches = [space.lexicon.resolve(word) for word in typed]
    for word, match in zip(typed, matches, strict=True):
        for note in word_notes(word, match, space):
            say(note)
    say_if_constructed(corpus.provenance)
    found = Explainer(corpus).explain(space, first.lemma, second.lemma, k, examples)
    if as_json:
        plain = {name: getattr(found, name) for name in ("words", "glosses", "selection", "basis", "share_of")}
        tables = {"evidence": found.evidence.to_dict("records"), "contexts": cited_records(found.contexts)}
        head = {"model": model, "similarity": round(found.similarity, 6)}
        click.echo(json.dumps(head | plain | tables, ensure_ascii=False))
        return
    lines = [f"{' and '.join(found.words)}: similarity {found.similarity:.3f} in {model_label(model, space)}"]
    lines += [f"  {word}: {gloss}" for word, gloss in zip(found.words, found.glosses, strict=True) if gloss]
    if len(found.evidence):
        lines += ["", "What each kind of evidence adds to the similarity"]
        lines += [f"  {row.adds:+.3f}  {row.meaning}" for row in found.evidence.itertuples()]
    click.echo(aligned([[line] for line in [*lines, "", found.basis, *_context_lines(found)]]))


def _context_lines(found: Explanation) -> list[str]:
    table, (first, second) = found.contexts, found.words
    lines = [] if (table["side"] == BOTH).any() else ["", "They share no context that the model gives weight to."]
    for side, of_side in table.groupby("side", sort=False):
        lines += ["", "Shared" if side == BOTH else f"Only {side}"]
        for relation, rows in of_side.groupby("relation", sort=False):
            lines.append(f"  {relation}")
            for row in rows.itertuples():
                both = f"{first} {row.count_a:,}, {second} {row.count_b:,}; {row.share:.0%} of {found.share_of}"
                counts = both if side == BOTH else f"{row.count_a + row.count_b:,}"
                lines.append(f"    {with_gloss(row.context, row.gloss)} ({counts})")
                lines += [f"      {passage_line(passage)}" for passage in row.examples]
    return lines
