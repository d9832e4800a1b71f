"""The manual's examples run. Blocks marked `console` need the real corpora or git, and are not run here."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from builders import ROOT

from lemmaspace.pipeline.cli import cli
from lemmaspace.pipeline.running.params import Params

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def shell(command):
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(command, env=os.environ | path, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def run_examples(page):
    """A `text` block right after a command is what the command prints, but for the last digits of its figures."""
    examples = re.findall(
        r"```(sh|python)\n(.*?)```(?:\n\n```text\n(.*?)```)?", page.read_text(encoding="utf-8"), re.DOTALL
    )
    for language, code, shown in examples:
        printed = shell(["sh", "-ec", code] if language == "sh" else [sys.executable, "-c", code])
        shown, printed = (re.sub(r"(?<=\d\.)\d+|\s+", " ", each).strip() for each in (shown, printed))
        assert shown in printed


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
def test_the_manuals_examples_run_in_an_empty_folder():
    tutorial = ROOT / "docs/tutorial.md"
    for page in dict.fromkeys([tutorial, *PAGES[1:]]):
        run_examples(page)
    assert Path("comparison/report.html").is_file() and Path("tagger-scores/tagging.csv").is_file()


def test_every_yaml_example_is_valid_settings():
    examples = [block for page in PAGES for block in blocks(page, "yaml")]
    assert examples
    for block in examples:
        Path("params.yaml").write_text(block, encoding="utf-8")
        assert Params.load() != Params()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_reference_has_every_command():
    listed = set(re.findall(r"(?m)^\| `([a-z-]+)[ `]", (ROOT / "docs/reference.md").read_text(encoding="utf-8")))
    assert listed == {name for name, command in cli.commands.items() if not command.hidden}
