"""Precision and recall of families, and precision of joins, on the model-labelled samples in tests/labelled.

Run it with `python -m benchmarks.labelled`.
"""

from pathlib import Path

import pandas as pd
from scipy.stats import binomtest

from lemmaspace.treebanks.languages.families import same_family

SAMPLES = Path(__file__).parent.parent / "tests" / "labelled"


def main() -> None:
    for language, pairs in _read("families.tsv").groupby("language"):
        labelled = pairs["same_family"] == "yes"
        found = pd.Series(map(same_family, pairs["word"], pairs["neighbour"], pairs["language"]), index=pairs.index)
        print(f"Families in {language}, {len(pairs)} pairs")
        print(f"  precision {_share(labelled[found])}\n  recall    {_share(found[labelled])}")
    for corpus, joins in _read("joins.tsv").groupby("corpus"):
        print(f"Joins in {corpus}\n  precision {_share(joins['same_word'] == 'yes')}")


def _read(name: str) -> pd.DataFrame:
    return pd.read_csv(SAMPLES / name, sep="\t", comment="#", keep_default_na=False, encoding="utf-8")


def _share(right: pd.Series) -> str:
    hits = int(right.sum())
    low, high = binomtest(hits, len(right)).proportion_ci(method="wilson")
    return f"{hits / len(right):.1%} ({hits} of {len(right)}; 95% interval {low:.0%} to {high:.0%})"


if __name__ == "__main__":
    main()
