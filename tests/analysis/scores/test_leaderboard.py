import numpy as np
import pytest
from scipy import stats

from onemb_desktop.analysis.core.intervals import mean_over_domains, wilson
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations import scores

HEAD = ["task", "domain", "scheme", "model", "sample", "criterion", "weight", "mark"]


@pytest.fixture
def scored(load, project):
    def scored(rows, head=HEAD, **options):
        load([head, *rows], rater="E", rater_kind=RaterKind.EXPERT)
        return scores.scores(project(), **options).figures

    return scored


def response(marks, task="t", domain="", scheme="", model="m", sample=1):
    return [[task, domain, scheme, model, sample, n, weight, mark] for n, (weight, mark) in enumerate(marks)]


@pytest.mark.parametrize(
    ("scheme", "marks", "expected"),
    [
        ("expert", [(6, "y"), (4, "n"), (-2, "y")], 0.4),
        ("expert", [(1, "y"), (-20, "y")], 0),
        ("healthbench", [(2, "y"), (-5, "y")], -1.5),
        ("expert", [(-1, "n"), (0, "y")], None),
    ],
)
def test_schemes(scored, scheme, marks, expected):
    found = scored(response(marks, scheme=scheme))
    assert found.responses[0].score == expected
    assert found.models[0].score.value == (expected and max(expected, 0))


def test_a_tree_is_a_weighted_mean_at_each_branch(scored):
    nodes = [
        ("a", "", 3, ""),
        ("a1", "a", 1, "y"),
        ("a2", "a", 3, "n"),
        ("b", "", 1, "y"),
        ("c", "", 4, ""),
        ("c1", "c", 0, "y"),
    ]
    found = scored(
        [["t", "tree", "m", *node] for node in nodes],
        ["task", "scheme", "model", "criterion", "parent", "weight", "mark"],
    )
    assert found.responses[0].score == pytest.approx((3 * 0.25 + 1 + 0) / 8)


def test_exactly_the_pass_mark_passes(scored):
    assert scored(response([(0.1, "y")] * 7 + [(0.1, "n")] * 3)).responses[0].passes is True


def test_an_incomplete_response_has_bounds_and_no_score(scored, project):
    found = scored(
        response([(8, "y"), (2, "unsure")], "sure")
        + response([(8, "y"), (2, "y"), (-5, "")], "open")
        + response([(5, "y"), (5, "n")], "done")
        + response([(5, "")], "untouched")
    )
    assert [(r.score, r.lowest, r.highest, r.passes) for r in found.responses] == [
        (None, 0.8, 1, True), (None, 0.5, 1, None), (0.5, 0.5, 0.5, False), (None, 0, 1, None),
    ]  # fmt: skip
    model = found.models[0]
    assert (model.score.value, model.pass_rate.value, model.incomplete, model.undecided, model.unmarked) == (
        0.5,
        0.5,
        2,
        1,
        1,
    )
    assert tuple(vars(model.possible_score).values()) == pytest.approx((1.8 / 3, 2.5 / 3))
    assert tuple(vars(model.possible_pass_rate).values()) == pytest.approx((1 / 3, 2 / 3))
    assert [r.score for r in scores.scores(project(), missing_is_no=True).figures.responses] == [0.8, 1, 0.5, None]


def test_means_go_over_samples_then_tasks_then_domains(scored):
    yes, no = [(1, "y")], [(1, "n")]
    model = scored(
        response(yes, "a", "Law")
        + response(no, "a", "Law", sample=2)
        + response(no, "b", "law")
        + response(yes, "c", "Tax")
    ).models[0]
    assert (model.score.value, model.pass_rate.value, model.domains) == (0.625, 0.5, {"Law": 0.25, "Tax": 1})


def test_models_on_different_tasks_are_ranked_on_the_common_ones(scored):
    def row(task, model, right):
        return response([(1, "y" if n < right else "n") for n in range(4)], task, model=model)

    found = scored(row("hard", "narrow", 2) + row("hard", "wide", 1) + row("easy", "wide", 4))
    assert [(m.model, m.score.value, m.common_score) for m in found.models] == [
        ("narrow", 0.5, 0.5),
        ("wide", 0.625, 0.25),
    ]
    assert (found.same_tasks, found.common_tasks) == (False, 1)


def test_intervals_match_scipy():
    a, b = np.array([0.5, 0.6, 0.55, 0.4]), np.array([0.3, 0.5, 0.45, 0.35, 0.6, 0.2])
    welch, figure = stats.ttest_ind(a, -b, equal_var=False).confidence_interval(), mean_over_domains([a, b])
    assert (figure.low, figure.high) == pytest.approx((welch.low / 2, welch.high / 2))
    lone = mean_over_domains([np.array([score]) for score in a])
    assert (lone.low, lone.high) == pytest.approx(tuple(stats.ttest_1samp(a, 0).confidence_interval()))
    share = wilson(7 / 22, 22)
    assert (share.low, share.high) == pytest.approx(tuple(stats.binomtest(7, 22).proportion_ci(method="wilson")))
