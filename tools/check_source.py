"""Run mypy and import-linter on the source. Both need the four folders laid out as the package that they become."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYOUT = ROOT / "build" / "checked"

shutil.rmtree(LAYOUT, ignore_errors=True)
for name in ("treebanks", "embeddings", "eval", "pipeline"):
    shutil.copytree(ROOT / name, LAYOUT / "lemmaspace" / name, ignore=shutil.ignore_patterns("__pycache__"))
(LAYOUT / "lemmaspace" / "__init__.py").touch()
shutil.copy(ROOT / "pyproject.toml", LAYOUT)
for command in (
    ["mypy", "--cache-dir", ROOT / ".mypy_cache", "lemmaspace"],
    ["lint-imports", "--no-cache"],
):
    tool = Path(sys.executable).with_name(str(command[0]))
    if subprocess.run([tool, *command[1:]], cwd=LAYOUT, env=os.environ | {"PYTHONPATH": str(LAYOUT)}).returncode:
        sys.exit(1)
