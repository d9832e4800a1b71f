"""The whole product as users run it, and how it grows with the corpus."""

import re
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from benchmarks.harness import HERE, LEMMASPACE, heading, measure, prepared, row
from lemmaspace.pipeline.running.workspace import Workspace
from lemmaspace.treebanks import Corpus, search
from lemmaspace.treebanks.queries.concordance import Text

_PAGES = [
    "/?q=λόγος", "/?q=ἔχω", "/?q=θαλαττης", "/?q=thalassa", "/complete?q=th", "/explain?a=λέγω&b=φημί",
    "/explain?a=ἔχω&b=γίγνομαι&model=bow1", "/explain?a=λέγω&b=ποιέω&model=node2vec",
    "/concordance?word=λόγος&kind=object of&context=ποιέω", "/sentence/5000", "/search?pattern=ADJ NOUN",
    "/search?pattern=DET NOUN&view=frequencies", "/search?pattern=form=λόγου",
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
    row("train fused", measure(LEMMASPACE, "train", "fused", "greek", "-o", "data/again", cwd=checkout))
    for command in ("--help", "neighbours λόγος", "neighbours θαλάττης", "explain ξίφος μάχαιρα", "search ADJ NOUN"):
        row(command, measure(LEMMASPACE, *command.split(), repeat=5, cwd=checkout))


def scale() -> None:
    """Ten times glaux is ten copies under new work numbers, in three spellings, so that the vocabulary grows too."""
    glaux = prepared("glaux")
    source, tenfold = Path("data/sources/glaux/glaux"), Path("tenfold")
    for number, file in enumerate(sorted(source.glob("xml/*.xml"))):
        content = file.read_bytes()
        for copy in range(10):
            (tenfold / str(copy)).mkdir(parents=True, exist_ok=True)
            named = content.replace(
                f'document_id="{file.stem}"'.encode(), f'document_id="{1000 + 10 * number + copy}"'.encode()
            )
            (tenfold / str(copy) / file.name).write_bytes(
                named.replace('ς" postag'.encode(), f'ς{"α" * (copy % 3)}" postag'.encode())
            )
    for name, folder, corpus in (("glaux", source, glaux), ("Ten times glaux", tenfold, Path("tenfold-corpus"))):
        heading(name, "")
        parsed = measure(LEMMASPACE, "parse", folder, "-o", corpus)
        row("parse", parsed, None, "{kept_tokens:,} tokens, {lemmas:,} lemmas".format(**Corpus.load(corpus).counts))
        for model in ("bow1", "dependency", *(("fused", "node2vec") if name == "glaux" else ())):
            row(model, measure(LEMMASPACE, "train", model, corpus, "-o", corpus.parent / "spaces" / model))
    shutil.rmtree(tenfold)


def queries() -> None:
    """On glaux, from the command line, the library and the page."""
    corpus, run = prepared("glaux"), Workspace("glaux", ("fused", "dependency", "bow1", "node2vec"))
    for model in run.models:
        if not run.space(model).exists():
            measure(LEMMASPACE, "train", model, corpus, "-o", run.space(model))
    run.remember(run.models)
    heading("Queries on glaux")
    for command in ("neighbours λόγος", "explain ξίφος μάχαιρα", "search ADJ NOUN", "thesaurus node2vec -o all.csv"):
        row(command, measure(LEMMASPACE, *command.split(), repeat=3))
    text = Text(Corpus.load(corpus))
    for turn in ("with reading the corpus", "once it is read"):
        start = time.perf_counter()
        search(text, "ADJ lemma=ἀνήρ").concordance(50)
        print(f"search in the library, {turn}: {time.perf_counter() - start:.2f} s")
    start = time.perf_counter()
    with subprocess.Popen(
        [LEMMASPACE, "explore", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            print(f"explore starts in {time.perf_counter() - start:.1f} s; first requests:")
            for page in _PAGES:
                start = time.perf_counter()
                urlopen(address + quote(page, "/?=&")).read()
                print(f"  {page}: {1000 * (time.perf_counter() - start):.0f} ms", flush=True)
        finally:
            server.terminate()
