import numpy as np

from onemb_desktop.analysis.core.response_scores import reaches_pass_mark


def test_exactly_the_pass_mark_passes_and_no_score_does_not():
    just_under_by_floating_point = 0.7 + 0.1
    assert just_under_by_floating_point < 0.8
    scores = np.array([just_under_by_floating_point, 0.7999, np.nan])
    assert reaches_pass_mark(scores, 0.8).tolist() == [True, False, False]


def test_a_column_of_scores_is_set_against_a_row_of_pass_marks():
    reached = reaches_pass_mark(np.array([[0.5], [1.0]]), np.array([0.5, 0.75]))
    assert reached.tolist() == [[True, False], [True, True]]
