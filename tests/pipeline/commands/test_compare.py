import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import contents, run
from periods import AFTER, BEFORE, corpus_of, many_authors, text, uses

from lemmaspace.embeddings import compare
from lemmaspace.eval import read_ratings, score_change
from lemmaspace.treebanks.support.errors import LemmaspaceError

SIDES = ("--first", "date=..-1", "--second", "date=1..")
RATINGS = {"moved": 3.0, "half": 1.5, "steady": 0.0, "anywhere": 0.0, "absent": 1.0}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return many_authors(tmp_path_factory.mktemp("periods"))


def test_the_folder_has_the_table_the_report_and_the_score(corpus):
    Path("rated.csv").write_text("lemma,rating\n" + "".join(f"{word},{rating}\n" for word, rating in RATINGS.items()))
    arguments = ("compare", corpus.path, *SIDES, "--ratings", "rated.csv", "--word", "Moved")
    result = run(*arguments, "-o", "out")
    changes = pd.read_csv("out/changes.csv")
    assert changes["lemma"][0] == "moved" and changes["change"].is_monotonic_decreasing and changes["q"][0] < 0.05
    assert "Reading Moved as moved" in result.stderr and "rank 1 of 53" in result.stdout
    ratings = json.loads(Path("out/summary.json").read_text())["ratings"]
    assert ratings["rho"] == pytest.approx(0.9**0.5, abs=1e-5) and ratings["missing"] == ["absent"]
    page = Path("out/report.html").read_text(encoding="utf-8")
    assert page.count("data:image/svg+xml") == 3 and "<b>moved</b>" in page and "mix of genres" in page
    assert pd.read_csv("out/centuries.csv")["word"].tolist() == ["moved"] * 4
    assert "moved" in Path("out/latex/ranking.tex").read_text(encoding="utf-8")
    run(*arguments, "-o", "again")
    assert contents("again") == contents("out")


def test_a_side_takes_several_keys_either_way(corpus):
    together = run("compare", "--first", "date=..-1", "genre=Epic", "author!=Early 8", "--second=date=1..", corpus.path)
    repeated = ("--first", "date=..-1", "--first", "genre=Epic", "--first", "author!=Early 8")
    assert together.output == run("compare", corpus.path, *repeated, "--second", "date=1..").output
    assert "(6 and 9)" in together.stderr


def test_overlapping_sides_leave_no_output(corpus):
    result = run("compare", corpus.path, "--first", "date=..100", "--second", "date=1..", "-o", "out", fails=True)
    assert "The sides overlap" in result.stderr and not Path("out").exists()


def test_text_stays_text_and_dates_are_not_needed():
    random = np.random.default_rng(1)
    files = [(f"<i>{late}", "", "", text(random, uses(late)).replace("wara", "=<u>$x$")) for late in (False, True)]
    corpus = corpus_of("own", files)
    run("compare", corpus.path, "--first", "author=<i>False", "--second", "author=<i>True", "-o", "out")
    page = Path("out/report.html").read_text(encoding="utf-8")
    assert "&lt;u&gt;" in page and "<u>" not in page and "<i>" not in page and "Through the centuries" not in page
    assert "'=<u>" in Path("out/changes.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "table",
    [
        "moved\t0.5\nhalf\t0.25\n",
        "\ufeffMy ratings;;\r\n\r\nNo;Word;Change\r\n1;moved;0,5\r\n2;half;0,25\r\n3;steady;\r\n;;\r\n",
        "target,r1,r2\nmoved,1,0\nhalf,0.25,NA\n",
    ],
)
def test_ratings_are_read_as_people_save_them(table):
    Path("rated.csv").write_text(table, encoding="utf-8", newline="")
    assert read_ratings("rated.csv").to_dict() == {"moved": 0.5, "half": 0.25}


@pytest.mark.parametrize(
    ("table", "message"),
    [("", "no table of rated words"), ("moved,0,5\n", "no table"), ("lemma,rating\nmoved,much\n", "line 2: 'much'")],
)
def test_doubtful_ratings_are_refused(table, message):
    Path("rated.csv").write_text(table)
    with pytest.raises(LemmaspaceError, match=message):
        read_ratings("rated.csv")


def test_too_few_rated_words_are_an_error(corpus):
    with pytest.raises(LemmaspaceError, match="Of the 2 rated words, 1 occur"):
        score_change(compare(corpus, BEFORE, AFTER), pd.Series({"moved": 1, "absent": 2}))


def test_a_run_makes_the_comparisons_of_its_corpus(corpus):
    folder = corpus.path.parent
    Path("params.yaml").write_text(
        f"inputs: {{texts: {folder / 'texts'}, dates: {folder / 'dates.csv'}}}\n"
        "corpus: mine\ncorpora: {mine: {treebanks: texts, metadata: dates, language: fin}}\ncomparisons:\n"
        "  eras: {first: {date: ..-1}, second: {date: 1..}, hold: genre, words: half}\n"
        "  greek: {first: {author: Plato}, second: {author: Lysias}, corpora: [glaux]}\n"
    )
    run("run", "--stage", "parse")
    assert "Skipped the comparison greek" in run("run", "--stage", "compare").stderr
    summary = json.loads(Path("results/comparisons/mine/eras/summary.json").read_text())
    assert summary["settings"]["hold"] == "genre" and summary["flagged"] >= 1
