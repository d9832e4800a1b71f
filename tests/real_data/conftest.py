import json
from contextlib import chdir

import pytest
from builders import MIRROR, run

from lemmaspace.pipeline.running.params import DEFAULT_MODELS


@pytest.fixture(scope="session")
def greek(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    # Without its sentence encoder, glossed needs no download.
    (folder / "params.yaml").write_text(json.dumps({"models": DEFAULT_MODELS | {"glossed": {"encoder": "none"}}}))
    with chdir(folder):
        run("run", "--corpus", "greek", "--mirror", MIRROR)
        run("fetch", "ud", "--mirror", MIRROR)
    return folder
