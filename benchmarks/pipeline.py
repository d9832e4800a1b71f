"""The whole product as users run it."""

import re
import shutil
import statistics
import subprocess
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from benchmarks.harness import HERE, LEMMASPACE, heading, measure, prepared, row
from lemmaspace.embeddings import Explainer, Space
from lemmaspace.pipeline.running.workspace import Workspace
from lemmaspace.treebanks import Corpus, search

_GREEK_WORDS = "ξίφος", "μάχαιρα", "φέρω"
_WORDS = {"greek": _GREEK_WORDS, "latin": ("gladius", "ensis", "fero"), "glaux": _GREEK_WORDS}
_PAGES = [
    "/", "/?q=λόγος", "/?q=ἔχω", "/?q=πείθω", "/?q=θαλαττης", "/?q=thalassa", "/?q=sword", "/?q=λόγος&hide_family=1",
    "/?q=ψυχή&author=Plato", "/complete?q=th",
    *(f"/{section}?q={lemma}&exact=1" for lemma in ("λέγω", "εἰμί", "ὁ") for section in ("", "sketch", "corner")),
    "/frames?q=λέγω&exact=1", "/frames?q=εἰμί&exact=1",
    "/explain?a=ξίφος&b=μάχαιρα", "/explain?a=λέγω&b=φημί", "/explain?a=ἔχω&b=γίγνομαι&in=dependency",
    "/explain?a=λέγω&b=ποιέω&in=node2vec", "/concordance?a=λόγος&b=μῦθος&kind=object of&context=ποιέω",
    "/sentence/5000", "/search?pattern=ADJ NOUN", "/search?pattern=DET NOUN&by=lemma", "/search?pattern=form=λόγου",
    "/search?pattern=lemma=φέρω >object NOUN&by=author", "/search?pattern=lemma=ὁ",
]  # fmt: skip


def whole_run() -> None:
    checkout = Path("checkout").resolve()
    shutil.rmtree(checkout, ignore_errors=True)
    subprocess.run(["git", "clone", "--quiet", HERE.parent, checkout], check=True)
    heading("The pipeline on greek")
    for command in ([LEMMASPACE, "use", "greek"], ["dvc", "repro", "fetch"]):
        measure(*command, cwd=checkout)
    row("dvc repro, from unpacked sources", measure("dvc", "repro", cwd=checkout))
    row("dvc repro again", measure("dvc", "repro", cwd=checkout))
    row("scoring all models, with the report", measure(LEMMASPACE, "run", "--stage", "evaluate", cwd=checkout))
    row("--help", measure(LEMMASPACE, "--help", repeat=5))


def queries() -> None:
    """Each command on each corpus; then the library and the page on glaux."""
    for name, (first, second, verb) in _WORDS.items():
        corpus, run = prepared(name), Workspace(name, ("glossed", "fused", "dependency", "node2vec"))
        for model in reversed(run.models):
            if not run.space(model).exists():
                measure(LEMMASPACE, "train", model, corpus, "-o", run.space(model))
        run.remember()
        heading(f"Commands on {name}")
        row("train fused", measure(LEMMASPACE, "train", "fused", corpus, "-o", "again"))
        pattern = f"lemma={verb} >object NOUN"
        commands = f"neighbours {first}", f"explain {first}", f"explain {first} {second}", f"search {pattern}"
        for command in (*commands, "thesaurus fused -o all.csv"):
            row(command, measure(LEMMASPACE, *command.split(), repeat=3))
        _library(corpus, run.space("glossed"), first, second, pattern)
    _explorer()


def _library(corpus_path: Path, space_path: Path, first: str, second: str, pattern: str) -> None:
    corpus, space = Corpus.load(corpus_path), Space.load(space_path)
    explainer = Explainer(corpus)
    calls: dict[str, Callable[[], object]] = {
        "neighbours": lambda: space.neighbours(first),
        "explain": lambda: explainer.explain(space, first, second),
        "sketch": lambda: explainer.sketch(first),
        "search": lambda: search(corpus, pattern).concordance(50),
    }
    for name, call in calls.items():
        first_time, again = (1000 * seconds for seconds in timeit.repeat(call, number=1, repeat=2))
        print(f"{name} in the library: {first_time:.0f} ms, and then {again:.0f} ms")


def _explorer() -> None:
    """From the command to a word's page, and then each page the first time that it is asked for."""
    start = time.perf_counter()
    with subprocess.Popen(
        [LEMMASPACE, "explore", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            _milliseconds_for(address, "/?q=ξίφος")
            print(f"explore gives its first answer in {time.perf_counter() - start:.1f} s")
            times = {page: _milliseconds_for(address, page) for page in _PAGES}
        finally:
            server.terminate()
    for page, milliseconds in times.items():
        print(f"  {page}: {milliseconds:.0f} ms")
    print(f"median page: {statistics.median(times.values()):.0f} ms; slowest: {max(times.values()):.0f} ms")


def _milliseconds_for(address: str, page: str) -> float:
    start = time.perf_counter()
    urlopen(address + quote(page, "/?=&")).read()
    return 1000 * (time.perf_counter() - start)
