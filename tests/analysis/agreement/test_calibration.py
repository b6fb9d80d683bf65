import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import cohen_kappa_score, f1_score, precision_score, recall_score

from onemb_desktop.analysis.agreement import sample_size
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.prediction_powered import correct_mean
from onemb_desktop.analysis.agreement.random_sample import draw_across_groups
from onemb_desktop.analysis.agreement.slices import FIELDS
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.sample_project import sample_project
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.summaries.agreement import corrected_scores, finding
from onemb_desktop.summaries.agreement.judge_detail import figure_tables
from onemb_desktop.summaries.agreement.uses import use_rows

HEAD = ["task", "model", "criterion", "weight", "rater", "rater_kind", "mark"]


@pytest.fixture
def audited(load, project):
    """Audit items, each (task, model, criterion, weight, experts' marks, judge's verdict); None is no mark."""

    def audited(items, **options):
        rows = [
            [*item[:4], name, "judge" if name == "J" else "expert", mark]
            for item in items
            for name, mark in (*((f"e{n}", mark) for n, mark in enumerate(item[4])), ("J", item[5]))
            if mark is not None
        ]
        load([HEAD, *rows])
        return agreement(project(), **options).figures

    return audited


@pytest.fixture(scope="module")
def items():
    dice, found = random.Random(4), []
    for task in range(14):
        for model in "xyz":
            for criterion in range(6):
                truth = dice.random() < 0.6
                experts = [None if dice.random() < 0.15 else int(truth ^ (dice.random() < 0.12)) for _ in range(4)]
                found.append(
                    (task, model, criterion, -2 if criterion == 5 else 3, experts, int(truth ^ (dice.random() < 0.1)))
                )
    return found


def for_marking(found):
    row = use_rows(found, found.judges[0])[0]
    return f"{row.reason} {row.remedy}"


def given_marks(item):
    return [mark for mark in item[4] if mark is not None]


def test_figures_match_their_plain_definitions(audited, items):
    found = audited(items, by=["model"])
    judge, clear = found.judges[0], [item for item in items if 2 * sum(given_marks(item)) != len(given_marks(item))]
    truth, said = [int(2 * sum(given_marks(i)) > len(given_marks(i))) for i in clear], [item[5] for item in clear]
    pooled = list(zip(*((mark, item[5]) for item in items for mark in given_marks(item)), strict=True))
    among = list(zip(*(pair for item in items for pair in permutations(given_marks(item), 2)), strict=True))
    of_x = [n for n, item in enumerate(clear) if item[1] == "x"]
    both = [item[4][:2] for item in items if None not in item[4][:2]]
    for figure, expected in (
        (judge.yes_no.precision, precision_score(truth, said)),
        (judge.yes_no.recall, recall_score(truth, said)),
        (judge.yes_no.specificity, recall_score(truth, said, pos_label=0)),
        (judge.strict_kappa, cohen_kappa_score(*pooled)),
        (judge.yes_no.pooled_f1, f1_score(*pooled, average="macro")),
        (judge.yes_no.sign_baseline, cohen_kappa_score(truth, [int(item[3] > 0) for item in clear])),
        (judge.overall, f1_score(truth, said, average="macro") - judge.bias_index.value),
        (judge.slices["model"][0].kappa, cohen_kappa_score(np.take(truth, of_x), np.take(said, of_x))),
        (found.experts.pooled_f1, f1_score(*among, average="macro")),
        (
            next(p for p in found.experts.pairs if {p.first, p.second} == {"e0", "e1"}).kappa,
            cohen_kappa_score(*zip(*both, strict=True)),
        ),
    ):
        assert figure.value == pytest.approx(expected)


@pytest.mark.parametrize("epsilon", [0.0, 0.05, 0.2])
def test_the_alternative_annotator_test_matches_scipy(audited, items, epsilon):
    p_values, advantages = [], []
    for expert in range(4):
        d = []
        for item in items:
            rest = [mark for n, mark in enumerate(item[4]) if n != expert and mark is not None]
            if rest and item[4][expert] is not None:
                d.append(np.sign(rest.count(item[4][expert]) - rest.count(item[5])))
        p_values.append(stats.ttest_1samp(d, epsilon, alternative="less").pvalue)
        advantages.append(np.mean(np.array(d) <= 0))
    test = audited(items, epsilon=epsilon).judges[0].alt_test
    rejected = stats.false_discovery_control(p_values, method="by") <= 0.05
    assert (test.winning_rate, test.advantage) == pytest.approx((rejected.mean(), np.mean(advantages)))
    assert test.always_yes_advantage < test.advantage


def test_epsilon_is_a_setting_and_is_stated_beside_the_winning_rate(audited, items, project):
    given, usual = (audited(items, epsilon=epsilon).judges[0].alt_test for epsilon in (0.0, None))
    assert usual.epsilon == 0.2
    change_settings(project(), {"epsilon": "0"})
    found = agreement(project()).figures
    assert found.judges[0].alt_test == given != usual
    assert any("at ε 0.0;" in row[-1].text for row in figure_tables(found, found.judges[0])[0].rows)


def test_textbook_alpha_fleiss_and_ac1(audited):
    """Krippendorff 2004, p. 224; and Scott's pi, which Fleiss' kappa is for two raters."""
    ratings = zip([1, 1, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 1, 0, 0, 1, 0, 1, 0, 0], strict=True)
    experts = audited([(0, "m", n, 1, pair, None) for n, pair in enumerate(ratings)]).experts
    assert (experts.alpha.value, experts.fleiss_kappa.value) == pytest.approx((0.0952381, (0.6 - 0.58) / 0.42))
    assert statistics.ac1(np.array([118.0, 5, 2, 0])) == pytest.approx(0.940776338)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2, max_size=8))
def test_kendalls_tau_matches_scipy(pairs):
    one, other = np.array(pairs, float).T
    if (tau := statistics.kendall_tau(one, other)) is None:
        assert min(len(set(one)), len(set(other))) == 1
    else:
        assert tau == pytest.approx(stats.kendalltau(one, other).statistic)


def test_the_correction_matches_ppi_and_its_interval_its_definition():
    truth = np.repeat([1.0, 1, 0, 0, 0, 0], [40, 9, 6, 45, 540, 360])
    judged, marked, task = (
        np.repeat([1.0, 0, 1, 0, 1, 0], [40, 9, 6, 45, 540, 360]),
        np.arange(1000) < 100,
        np.arange(1000) % 37,
    )
    found = correct_mean(truth, judged, marked, task, pass_worth=1)
    assert (found.weight, found.corrected.value) == pytest.approx((0.6470744917643573, 0.5805904288470101))
    residual, rest = (truth - found.weight * judged)[:100], found.weight * judged[100:]
    parts = np.concatenate([(residual - residual.mean()) / 100 * np.sqrt(37 / 35), (rest - rest.mean()) / 900])
    variance = 37 / 36 * sum(parts[task == g].sum() ** 2 for g in range(37)) + 2 / 100**2
    assert found.corrected.high - found.corrected.value == pytest.approx(stats.t.ppf(0.975, 35) * np.sqrt(variance))
    assert correct_mean(truth, np.ones(1000), marked, task).corrected.value == pytest.approx(0.49)
    assert correct_mean(truth, judged, marked, task % 4).corrected.low is None


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (lambda t, m: [(t, m, "p", -1, [int(m == "x")], 0)], "on penalties as a whole"),
        (lambda t, m: [(t, m, f"u{n}", 1, [n % 2], "unscored") for n in range(6)], "on the clear cases only"),
        (lambda t, m: [], "against a bar of 0.60."),
    ],
)
def test_meeting_the_bar_is_qualified(audited, extra, words):
    base = [
        (t, m, c, 1, [(t + c + (m == "x")) % 2], (t + c + (m == "x") + (t == c == 3)) % 2)
        for t in range(12)
        for m in "xy"
        for c in range(10)
    ]
    assert words in for_marking(audited(base + [item for t in range(12) for m in "xy" for item in extra(t, m)]))


def test_a_judge_that_only_reads_the_sign_does_not_beat_the_baselines(audited):
    marks = [
        (t, m, c, 1 if c % 2 else -1, [(c + (t == c == 3)) % 2], c % 2)
        for t in range(12)
        for m in "xy"
        for c in range(10)
    ]
    assert "never reads the response" in for_marking(audited(marks))


def test_marks_needed_follow_the_formula_and_are_never_more_than_are_left(audited, items, project, load):
    by_three = [(*item[:4], [(given_marks(item) or [0])[0]] * 3, item[5]) for item in items]
    kappa = audited(by_three).judges[0].kappa.value
    change_settings(project(), {"kappa_bar": f"{kappa - 0.05:.6f}"})
    assert "Nothing is left to mark" in for_marking(agreement(project()).figures)

    load([HEAD, *([f"a{t}", "x", c, 1, "J", "judge", 1] for t in range(10) for c in range(10))])
    needed = agreement(project()).figures.judges[0].needed
    assert (needed.marks, needed.may_not_settle) == (100, True)

    load([HEAD, *([f"b{t}", "x", c, 1, "J", "judge", 1] for t in range(400) for c in range(10))])
    judge = agreement(project()).figures.judges[0]
    yes = (judge.yes_no.confusion.both_yes + judge.yes_no.confusion.reference_only) / judge.n
    v = (1 - kappa) * ((1 - kappa) * (1 - 2 * kappa) + kappa * (2 - kappa) / (2 * yes * (1 - yes)))
    error = (np.arctanh(kappa) - np.arctanh(judge.kappa.low)) * (1 - kappa**2) / stats.t.ppf(0.975, 13)
    effect = max(error**2 / (v / judge.n), 1)
    assert judge.needed.marks == pytest.approx(2.8**2 * v * effect / 0.05**2 - judge.n, abs=1.1)
    assert judge.needed.hours == pytest.approx(3 * judge.needed.marks * sample_size.ASSUMED_SECONDS / 3600)
    change_settings(project(), {"kappa_bar": f"{kappa - 0.01:.6f}"})
    assert "cannot tell which side of the bar" in for_marking(agreement(project()).figures)


def test_a_draw_gives_every_response_the_same_chance_and_each_model_its_share():
    dice, seen = random.Random(1), Counter()
    responses = [(model, n) for model, size in (("a", 7), ("b", 12), ("c", 2)) for n in range(size)]
    for _ in range(3000):
        drawn = draw_across_groups(responses, lambda one: one[0], 8, dice)
        assert len(set(drawn)) == 8
        assert sum(model == "b" for model, _ in drawn) in (4, 5)
        seen.update(drawn)
    assert stats.chisquare([seen[one] for one in responses]).pvalue > 0.01


def test_corrected_scores_need_a_finished_draw_or_a_declaration(onemb, load, path, project):
    def marks(rater, kind, responses):
        load(
            [
                HEAD,
                *(
                    [t, m, c, 1, rater, kind, (int(t) + c * (rater == "E")) % 3 and 1]
                    for t, m in responses
                    for c in range(4)
                ),
            ]
        )

    def look():
        found = agreement(project()).figures
        return (
            found.provisional,
            found.judges[0].corrected[0].score.marked,
            corrected_scores.headline(found, found.judges[0]).cautions,
        )

    marks("J", "judge", [(t, "m") for t in range(40)])
    drawn = [
        (one["task"], one["model"])
        for one in sorted(onemb("sample", path, 12, "--json").data["responses"], key=lambda one: one["batch"])
    ]
    marks("E", "expert", drawn[1:3] + drawn[4:])
    assert look() == (True, 0, ())
    change_settings(project(), {"random_sample": "yes"})
    assert "has declared" in look()[2][0]
    marks("E", "expert", drawn[:3] + drawn[4:])
    assert look()[:2] == (True, 3)
    marks("E", "expert", drawn)
    assert look() == (False, 12, ())
    assert onemb("sample", path, 5, "--json").data["size"] == 17
    assert look()[:2] == (True, 12)
    assert "left to draw from: 23" in onemb("sample", path, 24, status=2).err
    samples.split_tasks(project())
    with pytest.raises(InputError, match="split already"):
        samples.split_tasks(project())


def test_every_figure_is_defined_on_the_sample(onemb):
    path = sample_project()
    found = onemb("agreement", path, *(part for field in FIELDS for part in ("--by", field)), "--json").data

    def undefined(value, at=""):
        if isinstance(value, dict):
            return (
                [at]
                if value.get("value", 0) is None
                else [x for key, item in value.items() for x in undefined(item, f"{at}/{key}")]
            )
        return [x for item in value for x in undefined(item, at)] if isinstance(value, list) else []

    assert [at for at in undefined(found) if "slices" not in at] == []
    assert (len(found["judges"]), len(found["panels"]), found["tuning_tasks"], found["provisional"]) == (3, 1, 8, False)
    for judge in found["judges"]:
        assert None not in (judge["alt_test"]["winning_rate"], judge["on_pareto_front"])
        assert all(judge["slices"][field] for field in FIELDS if field != "criterion")
    with OpenProject(path) as opened:
        assert (
            "Can we trust Careful judge? Yes for marking criteria"
            in finding.headline(agreement(opened).figures).finding
        )


def test_a_redraw_is_disclosed_and_the_judge_alone_earns_what_value_says(onemb):
    path = sample_project()
    lenient = next(j for j in onemb("agreement", path, "--json").data["judges"] if j["judge"] == "Lenient judge")
    earned = {
        m["model"]: m["earned"]["CNY"]
        for m in onemb("value", path, "--rater", "Lenient judge", "--json").data["models"]
    }
    assert {m["model"]: m["earned"]["CNY"]["judge"]["value"] for m in lenient["corrected"]} == pytest.approx(
        earned, abs=0.01
    )
    assert "discards the present sample of 48" in onemb("sample", path, 2, "--new").err
    assert onemb("agreement", path, "--json").data["sample"]["discarded"] == 1


def test_corrected_scores_leave_out_excluded_tasks(onemb, load, path):
    load(
        [
            HEAD,
            *(
                [t, "m", "c", 1, rater, kind, int(t > 0)]
                for t in range(8)
                for rater, kind in (("E", "expert"), ("J", "judge"))
            ),
        ]
    )
    onemb("set", path, "random_sample", "yes")
    onemb("exclude", path, "0", "--because", "Faulty")
    assert onemb("agreement", path, "--json").data["judges"][0]["corrected"][0]["score"]["corrected"]["value"] == 1
