import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from builders import agdt, chain

# The parse stops in its first report of progress, once a worker has read a file, and waits there to be killed.
PROGRAM = """
import time
from lemmaspace.treebanks.building import parsing, reading
reading._BATCH_BYTES, reading.available_cores = 1, lambda: 3

def wait(done, total):
    if done == total:
        print(flush=True)
        time.sleep(60)

parsing.parse("texts", "corpus", progress=wait)
"""


def living(group):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, own_group = path.read_text().rpartition(")")[2].split()[:3]
            if int(own_group) == group and state != "Z":
                found.append(path.parent.name)
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_workers_end_when_parse_is_killed(name):
    Path("texts").mkdir()
    for number in range(3):
        Path(f"texts/{number}.xml").write_text(agdt(*[chain(["λόγος", "μέγας"])] * 500), encoding="utf-8")
    command = [sys.executable, "-c", PROGRAM]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, process_group=0) as parent:
        try:
            parent.stdout.readline()
            assert len(living(parent.pid)) > 1
            parent.send_signal(getattr(signal, name))
            parent.wait()
            deadline = time.monotonic() + 20
            while living(parent.pid) and time.monotonic() < deadline:
                time.sleep(0.1)
            assert not living(parent.pid)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)
