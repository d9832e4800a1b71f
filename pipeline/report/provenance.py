"""Where a report's data came from, and every setting behind it."""

import json
import platform
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from lemmaspace.embeddings.space.vectors import Space
from lemmaspace.eval.results import Evaluation
from lemmaspace.pipeline.report.blocks import Block, Section
from lemmaspace.pipeline.sources.catalogue import SOURCES

_PACKAGES = ("lemmaspace", "numpy", "scipy", "pandas", "numba", "scikit-learn", "gensim")
_METHODS = (
    "Heylen, Peirsman, Geeraerts & Speelman 2008 (evaluation); Wu & Palmer 1994 (similarity); "
    "Al-Ghezi & Kurimo 2020 and Stopponi, Pedrazzini et al. 2023 (supergraph embeddings)"
)


def provenance_section(
    evaluation: Evaluation, spaces: Mapping[str, Space], fetched: Sequence[dict[str, Any]]
) -> Section:
    models = [
        (
            name,
            space.provenance.get("fingerprint", ""),
            space.provenance.get("tokens", ""),
            listed({"model": space.info.get("model"), **space.info.get("settings", {})}),
        )
        for name, space in spaces.items()
    ]
    other = {
        "evaluation": listed(evaluation.settings.model_dump() | {"min_frequency": evaluation.min_frequency}),
        "versions": versions(),
        "methods": _METHODS,
    }
    tables = {
        "Sources and credits": _sources(evaluation, spaces, fetched),
        "The models' settings": pd.DataFrame(models, columns=["name", "corpus", "tokens", "settings"]),
        "Settings and versions": pd.DataFrame(other.items(), columns=["of", "value"]),
    }
    return Section("Provenance", [Block("", title, "", table) for title, table in tables.items()])


def _sources(evaluation: Evaluation, spaces: Mapping[str, Space], fetched: Sequence[dict[str, Any]]) -> pd.DataFrame:
    by_file = {Path(source.file).stem: name for name, source in SOURCES.items() if source.file and not source.members}
    names = [
        *(each["source"] for each in fetched),
        *(name for space in spaces.values() for name in space.provenance.get("sources", [])),
        *(by_file.get(gold, gold) for gold in evaluation.table("golds").get("gold", ())),
    ]
    return credits(names, fetched)


def credits(names: Sequence[str], fetched: Sequence[dict[str, Any]] = ()) -> pd.DataFrame:
    """Who made each source and those that it needs. `fetched` has the manifests of the copies that were read."""
    copies = {each["source"]: each for each in fetched}
    needed = [SOURCES[name].needs for name in names if name in SOURCES and SOURCES[name].needs]
    rows = []
    for name in dict.fromkeys([*names, *needed]):
        if source := SOURCES.get(name):
            copy = copies.get(name, {})
            rows.append((name, source.credit, source.licence, copy.get("commit", ""), copy.get("copy", "not recorded")))
        else:
            rows.append((name, "", "", "", "own files"))
    return pd.DataFrame(rows, columns=["source", "credit", "licence", "commit", "copy"])


def versions() -> str:
    return ", ".join([f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in _PACKAGES)])


def listed(settings: dict[str, Any]) -> str:
    return ", ".join(
        f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in settings.items() if value not in (None, [])
    )
