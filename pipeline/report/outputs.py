"""Writing an evaluation's folder."""

import base64
import json
import platform
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2
import matplotlib as mpl
import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.evaluation import PAIR_COLUMNS, Evaluation, safe_name
from lemmaspace.pipeline.report.figures import STYLE, figures, render
from lemmaspace.pipeline.report.sections import Block, sections
from lemmaspace.pipeline.report.summary import answer, headline, metrics, other_seeds
from lemmaspace.pipeline.sources.catalogue import SOURCES
from lemmaspace.pipeline.terminal import SAMPLE_NOTE, cell_text
from lemmaspace.treebanks.support.storage import replacing_folder, write_json
from lemmaspace.treebanks.support.tables import write_csv

_PACKAGES = ("lemmaspace", "numpy", "scipy", "pandas", "numba", "scikit-learn", "gensim")
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": "$<$",
        ">": "$>$",
        "ρ": r"$\rho$",
        "–": "--",
    }
)


def write_results(
    evaluation: Evaluation, spaces: Mapping[str, Space], sources: Sequence[dict[str, Any]], output: Path
) -> None:
    constructed = any(space.provenance.get("constructed") for space in spaces.values())
    content = sections(evaluation)
    with replacing_folder(output, "evaluation", {}) as folder:
        for name in ("figures", "latex", "metrics"):
            (folder / name).mkdir()
        _write_tables(evaluation, folder)
        for model, values in metrics(evaluation).items():
            write_json(folder / "metrics" / f"{safe_name(model)}.json", values)
        for block in (block for blocks in content.values() for block in blocks):
            (folder / "latex" / f"{block.name}.tex").write_text(_latex(block, constructed), encoding="utf-8")
        pictures = {}
        with mpl.rc_context(STYLE):
            for name, figure in figures(evaluation, [name for name in spaces if name not in other_seeds(spaces)]):
                if constructed:
                    figure.text(
                        0.995,
                        0.995,
                        "constructed, model-labelled sample",
                        ha="right",
                        va="top",
                        fontsize=6,
                        color="#666666",
                    )
                for kind in ("svg", "pdf"):
                    (folder / "figures" / f"{name}.{kind}").write_bytes(render(figure, kind))
                pictures[name] = base64.b64encode((folder / "figures" / f"{name}.svg").read_bytes()).decode()
        templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True
        )
        page = templates.get_template("report.html").render(
            answer=answer(evaluation, spaces),
            warning=SAMPLE_NOTE * constructed,
            skipped=evaluation.skipped,
            sections=content,
            pictures=pictures,
            cells=_cells,
            provenance=_provenance(evaluation, spaces, sources),
        )
        (folder / "report.html").write_text(page, encoding="utf-8")


def _write_tables(evaluation: Evaluation, folder: Path) -> None:
    write_csv(headline(evaluation)[1], folder / "summary.csv")
    write_csv(pd.DataFrame(columns=PAIR_COLUMNS), folder / "pairs.csv")
    for gold, pos in evaluation.tasks:
        write_csv(
            evaluation.table("pairs", gold=gold, pos=pos)[PAIR_COLUMNS],
            folder / f"{evaluation.file_stem('pairs', gold, pos)}.csv",
        )
    for name, table in evaluation.tables.items():
        if name != "pairs":
            write_csv(table, folder / f"{name}.csv")


def _cells(table: pd.DataFrame) -> list[list[str]]:
    def text(column: str, value: object) -> str:
        tiny_p = column in ("p", "p (Holm)") and isinstance(value, float) and value < 0.001
        return "< 0.001" if tiny_p else cell_text(value)

    return [
        [text(column, value) for column, value in zip(table.columns, row, strict=True)]
        for row in table.astype(object).to_numpy().tolist()
    ]


def _latex(block: Block, constructed: bool) -> str:
    """A `tabular` for the booktabs package."""
    head, *rows = (
        " & ".join(cell.translate(_LATEX) for cell in row) + r" \\"
        for row in [list(block.table.columns), *_cells(block.table)]
    )
    sides = "".join("r" if re.match(r"[-–<\d]", cell) else "l" for cell in _cells(block.table.head(1))[0])
    comment = " ".join(f"{block.title}. {block.text} {SAMPLE_NOTE * constructed}".split())
    return "\n".join(
        [
            f"% {comment}",
            rf"\begin{{tabular}}{{{sides}}}",
            r"\toprule",
            head,
            r"\midrule",
            *rows,
            r"\bottomrule",
            r"\end{tabular}",
            "",
        ]
    )


def _provenance(
    evaluation: Evaluation, spaces: Mapping[str, Space], fetched: Sequence[dict[str, Any]]
) -> dict[str, pd.DataFrame]:
    corpora = {name: space.provenance for name, space in spaces.items()}
    copies = {each["source"]: each for each in fetched}
    golds = {
        gold
        for table in evaluation.tables.values()
        if "gold" in table and "tagger" not in table
        for gold in table["gold"].unique()
    }
    by_file = {Path(source.file).stem: name for name, source in SOURCES.items() if source.file and not source.members}
    names = [
        *copies,
        *(name for corpus in corpora.values() for name in corpus.get("sources", [])),
        *(by_file.get(gold, gold) for gold in sorted(golds)),
    ]
    names += [SOURCES[name].needs for name in names if name in SOURCES and SOURCES[name].needs]
    sources = [
        (
            name,
            SOURCES[name].credit,
            SOURCES[name].licence,
            copies.get(name, {}).get("commit", ""),
            copies.get(name, {}).get("copy", "not recorded"),
        )
        if name in SOURCES
        else (name, "", "", "", "own files")
        for name in dict.fromkeys(names)
    ]
    models = [
        (
            name,
            space.info.get("model", ""),
            corpora[name].get("fingerprint", ""),
            corpora[name].get("tokens", ""),
            _listed(space.info.get("settings", {})),
        )
        for name, space in spaces.items()
    ]
    other = {
        "evaluation": _listed(evaluation.settings.model_dump() | {"min_frequency": evaluation.min_frequency}),
        "versions": ", ".join(
            [f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in _PACKAGES)]
        ),
        "methods": "Heylen, Peirsman, Geeraerts & Speelman 2008 (evaluation); Wu & Palmer 1994 (similarity); "
        "Al-Ghezi & Kurimo 2020 and Stopponi, Pedrazzini et al. 2023 (supergraph embeddings)",
    }
    return {
        "Sources and credits": pd.DataFrame(sources, columns=["source", "credit", "licence", "commit", "copy"]),
        "Models": pd.DataFrame(models, columns=["name", "model", "corpus", "tokens", "settings"]),
        "Settings and versions": pd.DataFrame(other.items(), columns=["", " "]),
    }


def _listed(settings: dict[str, Any]) -> str:
    return ", ".join(
        f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in settings.items() if value not in (None, [])
    )
