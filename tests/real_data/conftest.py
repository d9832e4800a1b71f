from contextlib import chdir

import pytest
from builders import MIRROR, run


@pytest.fixture(scope="session")
def greek(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    with chdir(folder):
        run("run", "--corpus", "greek", "--mirror", MIRROR)
        run("fetch", "ud", "--mirror", MIRROR)
    return folder
