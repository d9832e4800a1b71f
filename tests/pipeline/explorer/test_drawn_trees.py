import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lemmaspace.pipeline.explorer.trees import branches


@st.composite
def forests(draw):
    """Heads of any shape, crossing branches included."""
    order = draw(st.permutations(range(draw(st.integers(1, 14)))))
    heads = np.zeros(len(order), int)
    for at, place in enumerate(order):
        heads[place] = draw(st.sampled_from([-1, *order[:at]]))
    return heads


@given(forests())
def test_following_the_lines_from_a_word_leads_to_its_head_and_to_no_other(heads):
    columns, stems = branches(heads)

    def owners(row, column):
        """The words whose dots lie on the unbroken upright line through this spot."""
        upright = [{stem.column: stem for stem in each}.get(column) for each in stems]
        top = bottom = row
        while upright[top].above:
            top -= 1
        while upright[bottom].below:
            bottom += 1
        return [place for place in range(top, bottom + 1) if columns[place] == column]

    for place, head in enumerate(heads):
        if head >= 0:
            assert columns[head] < columns[place] and owners(place, columns[head]) == [head]


def test_a_word_is_indented_by_its_depth():
    assert branches(np.array([1, 2, -1, 2]))[0] == [2, 1, 0, 1]
