from contextlib import chdir
from itertools import count

import pytest
from builders import run
from hypothesis import HealthCheck, settings

from lemmaspace.embeddings import Space
from lemmaspace.treebanks import Corpus, parse

settings.register_profile(
    "quick", max_examples=60, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=1500, derandomize=False)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LEMMASPACE_MIRROR", raising=False)


@pytest.fixture
def parsed(tmp_path):
    """Parse texts, or bytes, as the files of one folder."""
    numbers = count()

    def parse_texts(*texts, **options):
        folder = tmp_path / f"input-{next(numbers)}"
        folder.mkdir()
        for number, text in enumerate(texts):
            content = text if isinstance(text, bytes) else text.encode()
            (folder / f"{number:02}.{'conllu' if b'sent_id' in content else 'xml'}").write_bytes(content)
        return parse(folder, f"{folder}-corpus", **options)

    return parse_texts


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    with chdir(folder):
        run("run")
    return folder


@pytest.fixture
def in_sample_run(sample_run, monkeypatch):
    monkeypatch.chdir(sample_run)
    return sample_run


@pytest.fixture(scope="session")
def sample(sample_run):
    return Corpus.load(sample_run / "data/sample/corpus")


@pytest.fixture(scope="session")
def sample_space(sample_run):
    return lambda model: Space.load(sample_run / "data/sample/spaces" / model)
