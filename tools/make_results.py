"""Write the tables of docs/results.md and the README again: `python tools/make_results.py FOLDER`.

FOLDER has had `lemmaspace run` on greek, glaux and latin. Its ablation-CORPUS.csv are from `benchmarks.ablation`.
Each table stands between two comments that name it, and the text around them is left as it is.
"""

import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from lemmaspace.embeddings import Space
from lemmaspace.eval.gold.kinds import Wordnet, load_golds
from lemmaspace.eval.gold.matching import matched
from lemmaspace.eval.gold.relations import Relations
from lemmaspace.eval.tasks.targets import halves

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.argv[1])
GREEK, CORPORA = ("greek", "glaux"), ("greek", "glaux", "latin")
HEADINGS = {
    "found": "`found`", "found_people": "`found`, people's golds", "family": "`family`",
    "map_other:wn-data-grc": "MAP, WordNet", "map_other:louw-nida": "MAP, Louw & Nida",
    "spearman:ratings": "ρ",
    "map_other:latin-synonyms": "MAP, synonym list", "accuracy:latin-synonyms": "Synonym choice",
}  # fmt: skip


def result(corpus: str, name: str) -> pd.DataFrame:
    return pd.read_csv(FOLDER / "results" / corpus / f"{name}.csv")


def markdown(table: pd.DataFrame) -> str:
    def cell(value: object) -> str:
        return "–" if pd.isna(value) else f"{value:.3f}" if isinstance(value, float) else str(value)

    rule = ["--:" if kind.kind in "if" else "---" for kind in table.dtypes]
    return "\n".join(f"| {' | '.join(map(cell, row))} |" for row in [table.columns, rule, *table.to_numpy()])


def label(model: str) -> str:
    return f"`{model}`" + (" (dictionary)" if model == "glossed" else "")


def leading(corpus: str) -> pd.DataFrame:
    summary = result(corpus, "summary").dropna(subset="family")
    columns = [name for name in HEADINGS if name in summary]
    counts = {f"{name}": f"{summary[f'n_{name}'].max():,.0f}" for name in columns}
    table = summary[columns].rename(columns={name: f"{HEADINGS[name]} (n = {counts[name]})" for name in columns})
    return pd.concat([summary["model"].map(label).rename("Model"), table], axis=1)


def ratios() -> pd.DataFrame:
    wanted = [
        ("fused", "found", "all golds", "`found`"),
        ("glossed", "found", "golds made by people", "`found`, people's golds"),
        ("glossed", "map_other", "louw-nida", "MAP, Louw & Nida"),
    ]
    rows = []
    for model, measure, gold, heading in wanted:
        row = {"Times the best published recipe": f"{label(model)}: {heading}"}
        for corpus in CORPORA:
            found = result(corpus, "ratios")
            found = found[(found["model"] == model) & (found["measure"] == measure) & (found["gold"] == gold)]
            row[f"`{corpus}`"] = next(
                (
                    f"{each.value:.2f} ({each.low:.2f} to {each.high:.2f}), `{each.rival}`"
                    for each in found.itertuples()
                ),
                np.nan,
            )
        rows.append(row)
    return pd.DataFrame(rows)


def headline() -> pd.DataFrame:
    summary = result("glaux", "summary").set_index("model")
    shown = summary.loc[["glossed", "fused", "dependency-tuned", "dependency-svd", "word2vec", "node2vec"]]
    columns = ["found", "family", "map_other:louw-nida", "spearman:ratings"]
    table = shown[columns].round(2).map(lambda value: value if pd.isna(value) else f"{value:.2f}")
    return table.rename(index=label, columns=HEADINGS).rename_axis("Model").reset_index()


def heylen() -> pd.DataFrame:
    columns = {"wup": "Wu & Palmer", "synonym": "synonyms", "map": "MAP"}
    tables = [
        result(corpus, "summary")
        .set_index("model")[list(columns)]
        .rename(columns=lambda each, corpus=corpus: f"`{corpus}`: {columns[each]}")
        for corpus in GREEK
    ]
    return pd.concat(tables, axis=1).dropna(how="all").rename(index=label).rename_axis("Model").reset_index()


def verdicts(name: str, claim: list[str], **conditions: str) -> pd.DataFrame:
    columns = {}
    for corpus in GREEK:
        table = result(corpus, name)
        for column, value in conditions.items():
            table = table[table[column] == value]
        table = table.set_index(table[claim].agg(": ".join, axis=1))
        columns[f"`{corpus}`"] = "**" + table["verdict"] + "**: " + table["observed"]
    return pd.DataFrame(columns).rename_axis("Claim").reset_index()


def pedrazzini() -> pd.DataFrame:
    lists = result("greek", "pedrazzini").groupby("model", sort=False)["lemma"].agg(", ".join)
    return lists.rename_axis("Model").rename("Neighbours of ἐλεύθερος").reset_index()


def trust() -> pd.DataFrame:
    """Among test words' neighbours of other families, where Louw & Nida have both words."""
    rows = []
    for corpus in GREEK:
        for model in ("glossed", "fused", "dependency"):
            space = Space.load(FOLDER / "data" / corpus / "spaces" / model)
            golds = matched(load_golds(FOLDER / "data" / corpus / "gold"), {model: space})
            gold = next(each for each in golds if isinstance(each, Wordnet) and each.name == "louw-nida")
            relations, lemmas = Relations(gold, space.lemmas), np.array(space.lemmas)
            lists = space.thesaurus(lemmas[relations.known & (halves(lemmas) == "test")].tolist())
            target, neighbour = (space.rows(lists[name].tolist()) for name in ("target", "lemma"))
            lists["right"] = relations.relation(target, neighbour) == "synonym"
            shares = (
                lists[relations.known[neighbour] & ~lists["family"]].groupby("trust")["right"].agg(["mean", "size"])
            )
            cells = {level: f"{share:.1%} of {count:,.0f}" for level, (share, count) in shares.iterrows()}
            rows.append(
                {"Corpus": f"`{corpus}`", "Model": label(model)}
                | {each: cells[each] for each in ("high", "fair", "low")}
            )
    return pd.DataFrame(rows)


def ablation() -> pd.DataFrame:
    tables = []
    for corpus in GREEK:
        table = pd.read_csv(FOLDER / f"ablation-{corpus}.csv", index_col="model")
        table = table[["found", "map_other:louw-nida", "spearman:ratings"]]
        tables.append(table.rename(columns=lambda name, corpus=corpus: f"`{corpus}`: {HEADINGS[name]}"))
    return pd.concat(tables, axis=1).rename_axis("Model").reset_index()


TABLES = {
    **{corpus: lambda corpus=corpus: leading(corpus) for corpus in CORPORA},
    "ratios": ratios,
    "headline": headline,
    "heylen": heylen,
    "findings": lambda: verdicts(
        "findings", ["finding"], gold="wn-data-grc", pos="NOUN", models="corpus-sized settings"
    ),
    "claims": lambda: verdicts("claims", ["models", "finding"]),
    "pedrazzini": pedrazzini,
    "trust": trust,
    "ablation": ablation,
}

for page in (ROOT / "README.md", ROOT / "docs" / "results.md"):
    text = re.sub(
        r"(?s)(<!-- table (\w+) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}{markdown(TABLES[found[2]]())}\n{found[3]}",
        page.read_text(encoding="utf-8"),
    )
    page.write_text(text, encoding="utf-8")
