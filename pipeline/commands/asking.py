"""Commands that ask about words."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lemmaspace.pipeline.commands import options
from lemmaspace.pipeline.terminal import aligned, passage_line, print_table, say, say_if_constructed, side_by_side
from lemmaspace.pipeline.workspace import corpus_of, corpus_path, first_shown, open_spaces, space_paths

if TYPE_CHECKING:
    import pandas as pd


@click.command()
@click.argument("lemma", required=False)
@options.spaces
@click.option("--all", "every_model", is_flag=True, help="Every model of the last run, not just three.")
@options.how_many
@options.pos
@options.min_frequency
@click.option("--from", "word_list", type=options.EXISTING_FILE, help="A file of lemmas to ask about.")
@click.option("--gold", type=options.EXISTING, help="The wordnet that names relations. By default the last run's.")
@options.as_json
@options.as_csv
@options.language
@options.trust_pickle
def neighbours(
    lemma: str | None,
    spaces: tuple[str, ...],
    every_model: bool,
    k: int,
    pos: tuple[str, ...],
    min_frequency: int,
    word_list: Path | None,
    gold: Path | None,
    as_json: bool,
    as_csv: bool,
    language: str | None,
    trust_pickle: bool,
) -> None:
    """Show a word's nearest neighbours, models side by side.

    Type the word in any way: θάλασσα, θαλασσα, ΘΑΛΑΣΣΑ, qa/lassa, thalassa or θαλάττης.
    """
    from lemmaspace.pipeline.golds import query_wordnet
    from lemmaspace.pipeline.queries import find_neighbours
    from lemmaspace.treebanks.tables import read_word_list

    if (lemma is None) == (word_list is None):
        raise click.UsageError("Give either a lemma or --from FILE.")
    paths = space_paths(spaces)
    opened = open_spaces(paths if spaces or every_model else first_shown(paths), trust_pickle, language)
    words = read_word_list(word_list) if word_list else [str(lemma)]
    answer = find_neighbours(opened, query_wordnet(gold, opened), words, k, pos, min_frequency)
    for note in answer.notes:
        say(note)
    say_if_constructed(*(space.provenance for space in opened.values()))
    if as_json or as_csv:
        print_table(answer.table, as_json, as_csv)
    else:
        click.echo(
            "\n\n".join(
                _neighbour_columns(str(word), rows) for word, rows in answer.table.groupby("target", sort=False)
            )
        )


def _neighbour_columns(word: str, table: pd.DataFrame) -> str:
    blocks = []
    for model, rows in table.groupby("model", sort=False):
        cells = [
            (row.lemma, f"{row.similarity:.3f}", row.pos, f"{row.frequency:,}" if row.frequency else "", row.relation)
            for row in rows.itertuples()
        ]
        blocks.append(f"{model}\n{aligned(cells, [False, True, False, True])}")
    return f"{word}\n\n{side_by_side(blocks)}"


@click.command()
@click.argument("space")
@options.output("The CSV or .tsv file to write.")
@options.how_many
@options.pos
@options.min_frequency
@options.trust_pickle
def thesaurus(space: str, output: Path, k: int, pos: tuple[str, ...], min_frequency: int, trust_pickle: bool) -> None:
    """Write the nearest neighbours of every word."""
    from lemmaspace.treebanks.storage import replacing_file
    from lemmaspace.treebanks.tables import write_csv

    (opened,) = open_spaces(space_paths([space]), trust_pickle).values()
    say_if_constructed(opened.provenance)
    table = opened.thesaurus(k=k, pos=pos, min_frequency=min_frequency)
    with replacing_file(output) as draft:
        write_csv(table, draft, "\t" if output.suffix.lower() == ".tsv" else ",")
    say(f"Wrote the neighbours of {table['target'].nunique():,} lemmas to {output}.")


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="LEMMA [LEMMA]")
@click.option("--space", metavar="SPACE", help="A path, or a model of the last run. By default its first.")
@options.corpus
@click.option("-k", type=click.IntRange(1), default=8, help="How many contexts.")
@click.option("--examples", type=click.IntRange(0), default=1, help="Sentences for each word in each context.")
@options.as_json
def explain(
    words: tuple[str, ...], space: str | None, corpus: str | None, k: int, examples: int, as_json: bool
) -> None:
    """Say why two words are close, with passages; for one word, give its sketch."""
    from lemmaspace.embeddings.explanation import Explainer
    from lemmaspace.pipeline.queries import reading_note
    from lemmaspace.treebanks.corpus import Corpus

    if len(words) > 2:
        raise click.UsageError("Give one lemma or two.")
    if len(words) == 1:
        loaded = Corpus.load(corpus_path(corpus))
    else:
        name, path = next(iter(first_shown(space_paths([space] if space else [])).items()))
        opened = open_spaces({name: path})[name]
        loaded = Corpus.load(corpus_path(corpus) if corpus else corpus_of(path))
    matches = [loaded.lexicon.resolve(word) for word in words]
    for typed, match in zip(words, matches, strict=True):
        if match.how:
            say(reading_note(typed, match))
    say_if_constructed(loaded.provenance)
    if len(words) == 1:
        table = Explainer(loaded).sketch(matches[0].lemma, k, examples=examples)
        head: dict[str, object] = {"lemma": matches[0].lemma, "frequency": matches[0].frequency}
        lines = [f"{matches[0].lemma} ({matches[0].frequency:,})", *_sketch_lines(table)]
    else:
        found = Explainer(loaded).explain(opened, matches[0].lemma, matches[1].lemma, k, examples)
        table = found.contexts
        head = {"words": found.words, "model": name, "similarity": round(found.similarity, 6), "basis": found.basis}
        lines = [f"{' and '.join(found.words)}: similarity {found.similarity:.3f} in {name}", found.basis]
        lines += _explanation_lines(table, *found.words)
    if as_json:
        cited = [
            [{"citation": each.citation, "text": each.text()} for each in passages] for passages in table["examples"]
        ]
        lines = [json.dumps({**head, "contexts": table.assign(examples=cited).to_dict("records")}, ensure_ascii=False)]
    click.echo("\n".join(lines))


def _explanation_lines(table: pd.DataFrame, first: str, second: str) -> list[str]:
    lines = [] if (table["side"] == "both").any() else ["", "They share no context that the model gives weight to."]
    for side, of_side in table.groupby("side", sort=False):
        lines += ["", "Shared" if side == "both" else f"Only {side}"]
        for relation, rows in of_side.groupby("relation", sort=False):
            lines.append(f"  {relation}")
            for row in rows.itertuples():
                both = f"{first} {row.count_a}, {second} {row.count_b}; {row.share:.0%}"
                lines.append(f"    {row.context} ({both if side == 'both' else row.count_a + row.count_b})")
                lines += [f"      {passage_line(passage)}" for passage in row.examples]
    return lines


def _sketch_lines(table: pd.DataFrame) -> list[str]:
    lines = []
    for (relation, total), rows in table.groupby(["relation", "total"], sort=False):
        lines += [
            "",
            f"{relation} ({total:,})",
            "  " + ", ".join(f"{row.context} {row.count}" for row in rows.itertuples()),
        ]
        lines += [f"    {passage_line(passage)}" for passage in rows["examples"].iloc[0]]
    return lines


@click.command()
@click.argument("pattern", nargs=-1, required=True)
@options.corpus
@click.option("--frequencies", is_flag=True, help="Count the matching lemmas instead of showing passages.")
@click.option("--min-score", type=int, help="Also take partial matches that fulfil this many places.")
@click.option(
    "--limit", type=click.IntRange(0), help="How many rows; 0 for all. By default 50, or all for JSON and CSV."
)
@options.as_json
@options.as_csv
def search(
    pattern: tuple[str, ...],
    corpus: str | None,
    frequencies: bool,
    min_score: int | None,
    limit: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Find adjacent tokens, such as `ADJ NOUN` or `ADJ lemma=ἀνήρ`.

    A place is a UD tag, lemma=…, form=…, a feature such as Case=Gen, or * for any token.
    Alternatives are separated by | and conditions joined by &.
    """
    from lemmaspace.pipeline.queries import reading_note
    from lemmaspace.treebanks.corpus import Corpus
    from lemmaspace.treebanks.patterns import search as find

    loaded = Corpus.load(corpus_path(corpus))
    matches = find(loaded, " ".join(pattern), min_score)
    limit = (50 if limit is None and not (as_json or as_csv) else limit) or None
    table = matches.frequencies(limit) if frequencies else matches.concordance(limit)
    for typed, match in matches.readings.items():
        say(reading_note(typed, match))
    say_if_constructed(loaded.provenance)
    shown = f"; showing the first {limit} rows (--limit)" if len(table) == limit else ""
    say(f"{len(matches):,} {'match' if len(matches) == 1 else 'matches'}{shown}.")
    if as_json or as_csv or (frequencies and len(table)):
        print_table(table, as_json, as_csv)
    elif len(table):
        columns = ["score"] * (min_score is not None) + ["left", "match", "right", "citation"]
        click.echo(aligned(table[columns].astype(str).to_numpy().tolist(), [name == "left" for name in columns]))


@click.command()
@options.spaces
@options.corpus
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8765, or any free one if that is taken.")
@click.option("--browser/--no-browser", default=True, help="Open the page.")
def explore(spaces: tuple[str, ...], corpus: str | None, port: int | None, browser: bool) -> None:
    """Open a local web page for browsing neighbours, reasons and passages."""
    from lemmaspace.pipeline.explorer.server import serve

    serve(spaces, corpus, port, browser)


COMMANDS = [neighbours, explain, search, thesaurus, explore]
