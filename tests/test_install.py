"""The package as users install it. Slow, so only `pytest -m install` runs these."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from builders import MIRROR, ROOT, SAMPLE, needs_mirror

pytestmark = pytest.mark.install


def call(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    call(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def lemmaspace(request, environment, tmp_path_factory):
    """The command, installed from the last commit, with no folder where anything could be cached."""
    clone, pip = tmp_path_factory.mktemp("clone"), environment / "bin/pip"
    call("git", "clone", "--quiet", ROOT, clone)
    if request.param == "wheel":
        call(sys.executable, "-m", "build", clone)
    call(pip, "uninstall", "--yes", "lemmaspace")
    for package in environment.glob("lib/*/site-packages/lemmaspace"):
        shutil.rmtree(package)
    call(
        pip,
        "install",
        "--constraint",
        ROOT / "constraints.txt",
        next(clone.glob("dist/*.whl"), f"git+{clone.as_uri()}"),
    )
    (site,) = environment.glob("lib/*/site-packages")
    assert not any((site / name).exists() for name in ("eval", "pipeline", "dvc"))
    # Permissions do not bind root, but a file where a folder must go does.
    for cache in list(site.glob("lemmaspace/**/__pycache__")):
        shutil.rmtree(cache)
        cache.touch()
    return environment / "bin/lemmaspace"


@pytest.mark.parametrize(
    ("corpus", "word"), [("sample", "ξίφος"), pytest.param("greek", "ἐλεύθερος", marks=needs_mirror)]
)
def test_the_whole_job_in_an_empty_folder(lemmaspace, corpus, word):
    options = {"env": {"PATH": os.defpath, "LC_ALL": "C", "HOME": str(lemmaspace / "no-home")}}
    summary = call(lemmaspace, "run", "--corpus", corpus, "--mirror", MIRROR, **options)
    assert "finds the most synonyms" in summary
    assert Path("results", corpus, "report.html").is_file()
    assert "fused" in call(lemmaspace, "neighbours", word, **options)
    with subprocess.Popen(
        [lemmaspace, "explore", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            assert "Word sketch" in urlopen(f"{address}/?q=xiphos").read().decode()
            assert urlopen(f"{address}/static/style.css").status == 200
        finally:
            server.terminate()


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="NumPy 1 has no wheel")
def test_the_reference_extra_works_with_the_older_numpy_that_it_brings():
    call("git", "clone", "--quiet", ROOT, "clone")
    call(sys.executable, "-m", "venv", "environment")
    call("environment/bin/pip", "install", "./clone[reference]")
    lemmaspace = "environment/bin/lemmaspace"
    call(lemmaspace, "parse", SAMPLE / "treebanks", "-o", "corpus")
    call(lemmaspace, "train", "node2vec", "corpus", "-o", "space", "--set", "engine=reference")
    assert "μάχαιρα" in call(lemmaspace, "neighbours", "ξίφος", "--space", "space")
