"""What must hold of the checkout itself: kernels, the sample, and set-up from a ZIP download."""

import dis
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from builders import ROOT, SAMPLE
from numba.extending import is_jitted

from lemmaspace.embeddings.models.node2vec import sampling, skipgram
from lemmaspace.treebanks.readers import attributes


@pytest.mark.parametrize("module", [sampling, skipgram, attributes])
def test_a_kernel_and_its_helpers_share_a_file_and_start_no_threads(module):
    kernels = [each for each in vars(module).values() if is_jitted(each)]
    assert kernels
    for kernel in kernels:
        used = [
            vars(module).get(each.argval)
            for each in dis.get_instructions(kernel.py_func)
            if each.opname == "LOAD_GLOBAL"
        ]
        assert {each.py_func.__module__ for each in [kernel, *used] if is_jitted(each)} == {module.__name__}
        assert not kernel.targetoptions.get("parallel")


def test_kernels_run_where_nothing_can_be_cached(tmp_path):
    Path("module.py").write_text(
        "from lemmaspace.treebanks.support.runtime import kernel\n@kernel\ndef twice(x):\n    return 2 * x\nprint(twice(21))\n"
    )
    Path("__pycache__").touch()  # Permissions do not bind root, but a file where a folder must go does.
    nowhere = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(tmp_path / "__pycache__" / "home"))
    assert (
        subprocess.run([sys.executable, "module.py"], env=os.environ | nowhere, capture_output=True, text=True).stdout
        == "42\n"
    )


def test_the_shipped_sample_is_what_its_script_writes():
    for name, content in runpy.run_path(str(ROOT / "tools/make_sample.py"))["files"]().items():
        assert (SAMPLE / name).read_text(encoding="utf-8") == content and "model-labelled" in content[:200]


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_run_starts_the_repository_that_a_zip_download_lacks():
    for name in ("Makefile", "pyproject.toml", "constraints.txt", ".gitattributes"):
        shutil.copy(ROOT / name, name)
    Path(".venv/bin").mkdir(parents=True)
    for tool, script in {"python": "true", "lemmaspace": "true", "dvc": "git check-attr eol -- dvc.yaml"}.items():
        Path(".venv/bin", tool).write_text(f"#!/bin/sh\n{script}\n")
        Path(".venv/bin", tool).chmod(0o755)
    assert "dvc.yaml: eol: lf" in subprocess.run(["make", "run"], capture_output=True, text=True).stdout
    assert Path(".git").is_dir()
