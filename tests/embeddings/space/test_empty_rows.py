"""Spaces in which most words have no vector, as in Heylen's second order."""

import numpy as np
import pandas as pd
import pytest

from lemmaspace.embeddings import Space


@pytest.fixture
def space():
    matrix = np.zeros((40, 500), np.float32)
    matrix[[1, 7, 30], :2] = [1, 0], [1, 1], [-1, 2]
    return Space(pd.DataFrame({"lemma": [f"w{row}" for row in range(40)], "pos": "", "frequency": 0}), matrix)


def test_rows_of_zeros_take_no_room_on_disk(space, tmp_path):
    space.save(tmp_path / "space")
    assert sum(path.stat().st_size for path in (tmp_path / "space").glob("*.npy")) < space.matrix.nbytes / 10
    np.testing.assert_array_equal(Space.load(tmp_path / "space").matrix, space.matrix)


def test_places_count_the_candidates_that_have_no_vector(space):
    places, _ = space.nearest(np.arange(40), np.array([0, 30, -1, 7, 2]), 3)
    assert places[[0, 1, 7]].tolist() == [[-1, -1, -1], [3, 1, -1], [1, -1, -1]]
    assert (space.nearest(np.arange(40), np.array([0, 2]), 3)[0] == -1).all()
