"""What a comparison's report says."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd
from markupsafe import Markup

from lemmaspace.embeddings.analysis.comparison.comparing import Comparison
from lemmaspace.embeddings.analysis.comparison.course import PER
from lemmaspace.embeddings.analysis.comparison.settings import FALSE_DISCOVERY_RATE
from lemmaspace.embeddings.analysis.comparison.sides import PLURALS, SIDES
from lemmaspace.eval.tasks.rated_change import RatedChange
from lemmaspace.pipeline.report.blocks import Block, Section, as_text, with_intervals
from lemmaspace.pipeline.report.provenance import credits, listed, versions
from lemmaspace.pipeline.terminal import with_gloss
from lemmaspace.treebanks.queries.concordance import Passage

TOP = 50
RANKING_COLUMNS = ["rank", "lemma", "gloss", "change", "q", "frequency_first", "frequency_second"]
HEADINGS = {
    "frequency_first": "in first", "frequency_second": "in second", "count_first": "in first",
    "count_second": "in second", "count": "uses", "label": "century",
}  # fmt: skip

_NAMES_SHOWN = _GENRES_SHOWN = 12
_REACH = 12
_METHODS = (
    "Schütze 1998 (a use as the sum of its contexts' vectors); Besag & Clifford 1991 (sequential permutation tests); "
    "Benjamini & Hochberg 1995 (false discovery rate)"
)
_TERMS = {
    "change": "How far apart the word's contexts lie on the two sides, beyond chance, the sides' general style and the "
    "typical word of its frequency. 0 is ordinary; a word that gives way wholly to another scores about 0.25.",
    "q": f"The false discovery rate: of the words with q below {FALSE_DISCOVERY_RATE}, about "
    f"{FALSE_DISCOVERY_RATE:.0%} at most are expected to be there by chance. A large change with a high q rests on too "
    "few witnesses.",
}


class WordStudy(NamedTuple):
    """The evidence for one word, gathered once for the terminal, the tables and the report."""

    lemma: str
    summary: str
    neighbours: pd.DataFrame
    contexts: pd.DataFrame
    passages: dict[str, list[Passage]]
    course: pd.DataFrame

    @classmethod
    def of(cls, comparison: Comparison, lemma: str) -> "WordStudy":
        evidence, ranking = comparison.word(lemma), comparison.ranking()
        name = with_gloss(lemma, comparison.sides.corpus.words.glosses.get(lemma, ""))
        summary = "{} occurs {:,} times on the first side and {:,} on the second.".format(name, *evidence.frequencies)
        if row := evidence.row:
            places = "".join(
                f", rank {rank:,} of {len(ranking):,}" for rank in ranking["rank"][ranking["lemma"] == lemma]
            )
            summary += f" Change {row['change']:.3f}{places}, q = {row['q']:.3f}."
        else:
            summary += " That is too little to rank it."
        course = evidence.course()
        course = course if len(course) > 1 else course.iloc[:0]
        return cls(lemma, summary, evidence.neighbours(8), evidence.contexts(6), evidence.passages(), course)


def answer(comparison: Comparison, rated: RatedChange | None) -> list[str]:
    ranking, flagged = comparison.ranking(), comparison.ranking(flagged=True)
    first, second = comparison.labels
    sentences = [f"The first side is “{first}”, and the second “{second}”."]
    of_all = f"Of the {len(ranking):,} words compared, names and stop words aside,"
    if len(flagged):
        most = ", ".join(map(with_gloss, flagged["lemma"][:5], flagged["gloss"][:5]))
        verb = "is" if len(flagged) == 1 else "are"
        sentences.append(f"{of_all} {len(flagged):,} {verb} used differently at q < {FALSE_DISCOVERY_RATE}: {most}")
        sentences[-1] += " and others." if len(flagged) > 5 else "."
    else:
        sentences.append(f"{of_all} none can be shown to be used differently at q < {FALSE_DISCOVERY_RATE}.")
    return [*sentences, _agreement(rated)] if rated else sentences


def sections(comparison: Comparison, studies: Sequence[WordStudy], rated: RatedChange | None) -> list[Section]:
    """Those that have anything to show, with their tables as text."""
    found = [_ranking(comparison), _sides(comparison), *([_ratings(rated)] if rated else [])]
    found += [_word(study, number, comparison.unit) for number, study in enumerate(studies, start=1)]
    return [*found, _provenance(comparison)]


def _block(name: str, title: str, text: str, table: pd.DataFrame, figure: str = "") -> list[Block]:
    return [Block(name, title, text, as_text(table, HEADINGS, {}), figure)] if len(table) else []


def _ranking(comparison: Comparison) -> Section:
    def shown(rows: pd.DataFrame) -> pd.DataFrame:
        units = rows["units_first"].astype(str) + " / " + rows["units_second"].astype(str)
        return rows.filter(RANKING_COLUMNS).assign(**{PLURALS[comparison.unit]: units})

    ranking, flagged, changes = comparison.ranking().head(TOP), comparison.ranking(flagged=True), comparison.changes
    surest = flagged.iloc[:0] if flagged.head(TOP).equals(ranking) else flagged.head(TOP)
    text = f"The last column counts the {PLURALS[comparison.unit]} that use the word on each side."
    blocks = [
        *_block("ranking", "The most changed words", f"{text} changes.csv has every word.", shown(ranking), "ranking"),
        *_block("flagged", f"The most changed of the words with q < {FALSE_DISCOVERY_RATE}", "", shown(surest)),
        *_block(
            "names",
            "Names",
            "A name differs when it has another bearer, so names are listed apart.",
            shown(changes[changes["is_name"]].head(_NAMES_SHOWN)),
        ),
    ]
    return Section("Ranking", blocks, terms=_TERMS)


def _sides(comparison: Comparison) -> Section:
    sizes = comparison.sides_table.rename(columns={"units": f"{PLURALS[comparison.unit]} shuffled"})
    mix = comparison.mix.head(_GENRES_SHOWN)
    mix = mix.assign(**{side: mix[side].map("{:.1%}".format) for side in SIDES})
    text = "Each genre's share of the tokens, for those in which the sides differ most."
    return Section("The two sides", [*_block("sides", "Size", "", sizes), *_block("genres", "Genres", text, mix)])


def _agreement(rated: RatedChange) -> str:
    return (
        f"Against the ratings of {len(rated.words):,} words, Spearman's ρ is {rated.rho:.2f} (95% interval "
        f"{rated.low:.2f} to {rated.high:.2f}); the change in their frequency alone scores {rated.frequency_rho:.2f}."
    )


def missing_words(rated: RatedChange) -> str:
    return f"Rated, but absent or too rare on a side: {', '.join(rated.missing)}." if rated.missing else ""


def _ratings(rated: RatedChange) -> Section:
    return Section(
        "Ratings", _block("ratings", "Rated words", missing_words(rated), rated.words, "ratings"), _agreement(rated)
    )


def _word(study: WordStudy, number: int, unit: str) -> Section:
    neighbours = pd.DataFrame(
        {
            f"{side} side": list(map(with_gloss, rows["lemma"], rows["gloss"]))
            for side, rows in study.neighbours.groupby("side")
        }
    )
    contexts = study.contexts.assign(
        side=study.contexts["side"].map({"first": "lost", "second": "gained"}),
        context=list(map(with_gloss, study.contexts["context"], study.contexts["gloss"])),
        example=[example.citation for example in study.contexts["example"]],
    ).rename(columns={"side": "change", "units": PLURALS[unit]})
    passages = [(side, _marked(each), each.citation) for side, found in study.passages.items() for each in found]
    blocks = [
        *_block(f"word-{number}-neighbours", "Words used most like it", "", neighbours),
        *_block(f"word-{number}-contexts", "Contexts lost and gained", "", contexts.drop(columns=["gloss", "score"])),
        Block("", "Typical passages", "", pd.DataFrame(passages, columns=["side", "passage", "where"], dtype=object)),
        *_block(
            f"word-{number}-course",
            "Through the centuries",
            f"In the whole corpus, with 95% intervals where there are enough authors. Frequency is per {PER:,} words. "
            "Use is 0 as on the first side and 1 as on the second.",
            course_table(study.course),
            f"word-{number}-course",
        ),
    ]
    return Section(study.lemma, blocks, study.summary)


def course_table(course: pd.DataFrame) -> pd.DataFrame:
    table = course[["label", "authors", "count"]]
    for name in ("frequency", "use"):
        estimates = course[[name, f"{name}_low", f"{name}_high"]].set_axis(["value", "low", "high"], axis=1)
        table[name] = pd.Series(with_intervals(estimates, 2), dtype=object).where(course[name].notna(), "–")
    return table


def _marked(passage: Passage) -> Markup:
    cut = passage.around_marks(_REACH)
    return Markup(cut._replace(words=[str(Markup.escape(word)) for word in cut.words]).text("<b>{}</b>"))


def _provenance(comparison: Comparison) -> Section:
    corpus = comparison.sides.corpus
    keys = {side: each.selection for side, each in zip(SIDES, comparison.sides.selected, strict=True)}
    other = {
        "corpus": corpus.provenance["fingerprint"],
        "comparison": listed(keys | comparison.settings.model_dump()),
        "versions": versions(),
        "methods": _METHODS,
    }
    tables = {
        "Sources and credits": credits(comparison.sides.texts["source"].tolist()).drop(columns=["commit", "copy"]),
        "Settings and versions": pd.DataFrame(other.items(), columns=["of", "value"]),
    }
    return Section("Provenance", [block for title, table in tables.items() for block in _block("", title, "", table)])
