import json
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from builders import SAMPLE, run

from lemmaspace.embeddings import Space
from lemmaspace.eval.gold.kinds import SynonymChoice, Wordnet
from lemmaspace.eval.settings import EvaluationSettings
from lemmaspace.pipeline.running.score_step import score_spaces

WORDS = ["sword", "blade", "ship", "boat", "house", "dwelling", "road", "way", "sea", "deep", "king", "ruler"]
SETS = pd.DataFrame({"lemma": WORDS, "synset": [str(at // 2) for at in range(12)], "pos": ""})


def trained(model, noise, pos="NOUN", corpus="one", **settings):
    random = np.random.default_rng(1)
    vectors = random.normal(size=(6, 8)).repeat(2, axis=0) + noise * random.normal(size=(12, 8))
    info = {"model": model, "settings": {"seed": 1, **settings}, "corpus": {"language": "eng", "fingerprint": corpus}}
    return Space(pd.DataFrame({"lemma": WORDS, "pos": pos, "frequency": 100}), vectors, info)


def report(spaces, golds, skipped=None, **settings):
    """The page's text, and summary.csv."""
    score_spaces(spaces, golds, EvaluationSettings(half="all", **settings), Path("out"), skipped=skipped)
    page = Path("out/report.html").read_text(encoding="utf-8").partition("<body>")[2]
    text = " ".join(re.sub("<[^>]*>", " ", page).replace("&#39;", "'").split())
    assert not re.search(r"\b(nan|NaN|None|<NA>)\b", text)
    return text, pd.read_csv("out/summary.csv", index_col="model")


def test_a_dictionary_is_labelled_and_judged_only_by_people(capsys):
    spaces = {"glossed": trained("glossed", 0.1), "bow1": trained("bow1", 3)}
    text, summary = report(spaces, [Wordnet("automatic", SETS, made_from_glosses=True), Wordnet("lexicon", SETS)])
    assert list(summary)[:3] == ["found", "family", "found_people"]
    assert summary.loc["glossed", ["found", "map_other:automatic", "synonym", "map"]].isna().all()
    assert summary.loc["glossed", ["found_people", "map_other:lexicon", "uses_dictionary"]].tolist() == [1, 1, True]
    assert "not scored against automatic, which was itself made from glosses" in text and "is noisy" in text
    assert "glossed (dictionary)" in text and "glossed (dictionary)" in capsys.readouterr().out
    assert "glossed, which also uses a dictionary, finds 1.000" in text


@pytest.mark.parametrize("pos", ["NOUN", ""])
def test_no_gold_standard_still_gives_a_report(pos):
    spaces = {"bow1": trained("bow1", 1, pos), "lsa": trained("lsa", 2, pos)}
    text, summary = report(spaces, [], {"dependency": "The corpus has no trees."})
    assert "There is no gold standard, so the models cannot be ranked" in text
    assert "dependency could not be trained. The corpus has no trees." in text
    assert summary["family"].notna().all() and summary[["found", "wup"]].isna().all(axis=None)
    assert ("no parts of speech" in text) == (not pos)


def test_lemmas_alone_are_scored_all_together():
    text, summary = report({"bow1": trained("bow1", 0.1, pos="")}, [Wordnet("lexicon", SETS)], pos=["NOUN", "VERB"])
    assert "Words against lexicon" in text and "Verbs against" not in text
    assert summary.loc["bow1", ["found", "synonym", "n"]].tolist() == [1, 1, 12]


def test_different_corpora_have_no_winner_and_subcorpora_are_labelled():
    gold, whole = [Wordnet("lexicon", SETS)], trained("bow1", 0.1)
    text, _ = report({"new": whole, "old": trained("lsa", 3, corpus="two")}, gold, different_corpora=True)
    assert "No winner is named" in text and "finds the most" not in text and "Is the lead real" not in text
    text, _ = report({"whole": whole, "part": trained("bow1", 3, author=["Plato"])}, gold)
    assert "whole on the whole corpus; part on author=Plato" in text


def test_the_latin_benchmark_stands_beside_the_published_figures():
    items = pd.DataFrame({"word": WORDS[0:8:2], "synonym": WORDS[1:8:2], "decoy_1": "king"})
    text, summary = report({"bow1": trained("bow1", 0.1)}, [SynonymChoice("latin-synonyms", items)])
    assert summary.loc["bow1", "accuracy:latin-synonyms"] == 1
    assert re.search(r"fastText on all of LASLA [^:]* 0.869", text)


def test_a_small_vocabulary_does_not_take_the_choices_away_from_the_rest():
    items = pd.DataFrame({"word": WORDS[2:10:2], "synonym": WORDS[3:10:2], "decoy_1": "sword"})
    wide = trained("bow1", 0.1)
    spaces = {"wide": wide, "narrow": Space(wide.vocabulary[:4], wide.matrix[:4], wide.info)}
    text, summary = report(spaces, [SynonymChoice("choice", items)])
    scored = pd.read_csv("out/synonym_choice.csv").query("half == 'all'")
    assert dict(zip(scored["model"], scored["n"], strict=True)) == {"wide": 4, "random": 4, "narrow": 1}
    assert summary["accuracy:choice"].dropna().index.tolist() == ["wide", "random"] and "scored apart" in text


def test_the_results_folder(sample_run):
    results = sample_run / "results/sample"
    pairs, scores = pd.read_csv(results / "pairs.csv"), pd.read_csv(results / "scores.csv")
    assert list(pairs) == ["model", "protocol", "target", "neighbour", "similarity", "wup", "relation"]
    reported = scores.query("pos == 'NOUN' and half == 'all' and measure == 'wup'").set_index(["model", "protocol"])[
        "value"
    ]
    recomputed = pairs.groupby(["model", "protocol"])["wup"].mean()
    np.testing.assert_allclose(reported[recomputed.index], recomputed, atol=1e-5)
    assert json.loads((results / "metrics/random.json").read_text())["wup"] < 0.5
    assert {"found", "family", "found_dev", "map_dev"} <= json.loads(
        (results / "metrics/fused.json").read_text()
    ).keys()
    assert pd.read_csv(results / "seeds.csv")["model"].unique().tolist() == ["node2vec"]
    assert (results / "figures/class.pdf").read_bytes().startswith(b"%PDF") and r"Wu \& Palmer" in (
        results / "latex/closed.tex"
    ).read_text(encoding="utf-8")
    report = (results / "report.html").read_text(encoding="utf-8")
    assert (
        report.index("too small to conclude")
        < report.index("model-labelled")
        < report.index("<img")
        < report.index('id="provenance"')
    )
    assert not re.search(r'(src|href)="(?!data:|#)', report) and ">nan<" not in report


def test_anyones_vectors_and_any_name(sample_run, sample):
    run("export", sample_run / "data/sample/spaces/node2vec", "-o", "<b>&_x.bin")
    for options in ((), ("--corpus", sample.path)):
        run("evaluate", "<b>&_x.bin", "--gold", SAMPLE / "sample-taxonomy.csv", "-o", "out", *options)
        assert pd.read_csv("out/pairs.csv").query("protocol == 'closed'")["relation"].eq("synonym").mean() > 0.8
    assert "<b>" not in Path("out/report.html").read_text(encoding="utf-8") and r"\&\_x" in Path(
        "out/latex/closed.tex"
    ).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "gold",
    [
        "word1,word2\nξίφος,μάχαιρα\n",
        "set,lemma\n1,ξίφος\n1,μάχαιρα\n",
        "set,lemma\n1,ξίφος\n2,ναῦς\n",
        "ξίφος,μάχαιρα,5\nξίφος,δόρυ,3\nξίφος,ναῦς,1\n",
    ],
)
def test_tiny_golds_give_a_report_without_nan(sample_run, gold):
    Path("gold.csv").write_text(gold, encoding="utf-8")
    said = run("evaluate", sample_run / "data/sample/spaces/fused", "--gold", "gold.csv", "-o", "out").stdout
    assert not re.search(
        r"\bnan\b", said + re.sub('src="[^"]*"', "", Path("out/report.html").read_text(encoding="utf-8"))
    )
    assert "conclude" in said or "cannot be ranked" in said


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--corpus", "sample"], "none were named"),
        (["--wordnet", "."], "Princeton's synset ids"),
        (["--pos", "VERB", "--set", "pos=NOUN"], "either it or --set"),
    ],
)
def test_options_that_would_do_nothing_are_refused(in_sample_run, tmp_path, options, complaint):
    assert complaint in run("evaluate", "bow1", "-o", tmp_path / "out", *options, fails=True).output


@pytest.mark.skipif(not (shutil.which("chromium") and shutil.which("pdftotext")), reason="no Chromium or pdftotext")
def test_the_report_prints_whole_on_a4(sample_run):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-component-update"],
        )
        page = browser.new_page(viewport={"width": round((210 - 2 * 14) / 25.4 * 96), "height": 1000})
        page.goto((sample_run / "results/sample/report.html").as_uri())
        page.emulate_media(media="print")
        cut = (
            "all => all.filter(each => !each.checkVisibility() || each.getBoundingClientRect().right > innerWidth + 1)"
        )
        assert page.eval_on_selector_all("table, img", f"{cut}.map(each => each.outerHTML.slice(0, 200))") == []
        cells = page.locator("td, th").all_text_contents()
        page.pdf(path="report.pdf", prefer_css_page_size=True)
    printed = subprocess.run(["pdftotext", "-raw", "report.pdf", "-"], capture_output=True, encoding="utf-8").stdout
    figures, on_paper = (
        pd.Series(re.findall(r"\d\.\d{3}|undecided", each)).value_counts() for each in (" ".join(cells), printed)
    )
    assert figures["undecided"] and (on_paper.reindex(figures.index) >= figures).all()
