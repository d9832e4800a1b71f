import argparse
import os
import platform
from pathlib import Path

from benchmarks import compare, node2vec, pipeline, scale, search, stages, tagging
from benchmarks.harness import WORK
from lemmaspace.treebanks.support.runtime import available_cores

SUITES = {
    "pipeline": pipeline.whole_run,
    "node2vec": node2vec.published_setting,
    "node2vec-variants": node2vec.variants,
    "stages": stages.all_stages,
    "tagging": tagging.compare,
    "tagging-speed": tagging.speed,
    "scale": scale.run,
    "queries": pipeline.queries,
    "search": search.against_udapi,
    "compare": compare.run,
}

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)}; by default all")
chosen = parser.parse_args().suites or list(SUITES)
if unknown := set(chosen) - set(SUITES):
    parser.error(f"unknown suite {unknown.pop()}")
if mirror := os.environ.get("LEMMASPACE_MIRROR"):
    os.environ["LEMMASPACE_MIRROR"] = str(Path(mirror).resolve())
WORK.mkdir(exist_ok=True)
os.chdir(WORK)
print(f"{platform.platform()}, {available_cores()} cores, Python {platform.python_version()}")
for name in chosen:
    SUITES[name]()
