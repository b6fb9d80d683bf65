import numpy as np

from onemb_desktop.domain.agreement import is_tie


def test_a_tie_needs_votes_on_both_sides_and_as_many_on_each():
    votes = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (2, 2)]
    expected = [False, False, False, True, False, True]
    assert [is_tie(yes, no) for yes, no in votes] == expected
    assert is_tie(*np.array(votes).T).tolist() == expected
