"""Tagging real text. These skip where there is no mirror of it."""

import shutil
from pathlib import Path

from builders import needs_mirror

from lemmaspace.eval import evaluate_tagger
from lemmaspace.treebanks import parse

pytestmark = needs_mirror


def test_tagging_english(greek):
    for file in (greek / "data/sources/ud").glob("en_ewt*"):
        shutil.copy(file, ".")
    accuracy = evaluate_tagger(parse(sorted(Path().glob("*.conllu")), "corpus"))["tagging"].set_index("measure")[
        "accuracy"
    ]
    assert accuracy["tags, all tokens"] > 0.9 and accuracy["lemmas, all words"] > 0.93
