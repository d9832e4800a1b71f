import io
import os
import sys

import pytest

from lemmaspace.treebanks.support.runtime import available_cores


@pytest.mark.skipif(sys.platform != "linux", reason="needs control groups")
def test_a_containers_cpu_limit_is_kept(monkeypatch):
    limit, exists, real_open = "/sys/fs/cgroup/cpu.max", os.path.exists, open
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda process: set(range(64)))
    monkeypatch.setattr("os.path.exists", lambda path: path == limit or exists(path))
    monkeypatch.setattr(
        "builtins.open",
        lambda path, *more, **keys: io.StringIO("300000 100000") if path == limit else real_open(path, *more, **keys),
    )
    assert available_cores() == 3
