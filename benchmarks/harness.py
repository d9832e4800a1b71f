"""Running a process for its time and peak memory, peers' environments, and the tables that are printed."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).resolve().parent
WORK = HERE / ".work"
LEMMASPACE = Path(sys.executable).with_name("lemmaspace")
GREEK = [f"data/sources/greek/{name}" for name in ("gorman", "perseus", "papygreek", "pedalion", "proiel")]

PEERS = {
    "fastnode2vec": ["fastnode2vec==0.0.7"],
    "pecanpy": ["pecanpy==2.0.9", "numpy<2", "setuptools<80"],
    "grape": ["ensmallen==0.8.100", "setuptools<80"],
    "node2vec": ["node2vec==0.5.0"],
    "hyperhyper": ["hyperhyper==0.3.0"],
    "udpipe": ["ufal.udpipe"],
}


class Measured(NamedTuple):
    seconds: float
    gigabytes: float
    output: str


def measure(*command: object, repeat: int = 1, cwd: Path | None = None, **environment: str) -> Measured:
    """The median run of a whole process. Memory is the peak of it and its children together."""
    runs = sorted(_once(list(map(str, command)), cwd, environment) for _ in range(repeat))
    return runs[len(runs) // 2]


def _once(command: list[str], cwd: Path | None, environment: dict[str, str]) -> Measured:
    peak, finished = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not finished.wait(0.1):
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))

    path = f"{LEMMASPACE.parent}{os.pathsep}{os.environ['PATH']}"
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as output,
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
    ):
        start = time.perf_counter()
        process = psutil.Popen(
            command, stdout=output, stderr=errors, cwd=cwd, env=os.environ | {"PATH": path} | environment
        )
        threading.Thread(target=watch, daemon=True).start()
        _, status, _ = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        finished.set()
        output.seek(0)
        errors.seek(0)
        if status:
            raise RuntimeError(f"{' '.join(command)} failed:\n{errors.read()[-2000:]}")
        return Measured(seconds, peak / 1e9, output.read())


def job(name: str, *arguments: object, peer: str | None = None, repeat: int = 1) -> Measured:
    """One of the scripts in jobs/, with our Python or in a peer's own environment."""
    return measure(python_of(peer) if peer else sys.executable, HERE / "jobs" / f"{name}.py", *arguments, repeat=repeat)


def python_of(peer: str) -> Path:
    folder = WORK / "peers" / peer
    if not (folder / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", *PEERS[peer]], check=True)
        (folder / "ready").touch()
    return folder / "bin/python"


def prepared(corpus: str) -> Path:
    """A parsed corpus with its gold, made once."""
    path = Path("data", corpus, "corpus")
    if not path.with_name("gold").exists():
        measure(LEMMASPACE, "fetch", corpus)
        for stage in ("parse", "gold"):
            measure(LEMMASPACE, "run", "--corpus", corpus, "--stage", stage)
    return path


def heading(title: str, *columns: str) -> None:
    print(
        f"\n### {title}\n\n| | seconds | GB | × ours | {' | '.join(columns)}\n|---|--:|--:|--:|{'--:|' * len(columns)}",
        flush=True,
    )


def row(name: str, measured: Measured, ours: Measured | None = None, *cells: object) -> None:
    ratio = f"{measured.seconds / ours.seconds:.2f}" if ours else ""
    print(
        f"| {name} | {measured.seconds:.2f} | {measured.gigabytes:.2f} | {ratio} | {' | '.join(map(str, cells))}",
        flush=True,
    )
