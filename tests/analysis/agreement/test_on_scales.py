"""Agreement on scales, against scikit-learn, krippendorff and plain definitions."""

import random

import krippendorff
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import cohen_kappa_score, confusion_matrix, f1_score

from onemb_desktop.analysis.agreement.audit import audit
from onemb_desktop.analysis.agreement.cases import CaseKind, Pick
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.domain.evidence import Criteria, Evidence, Marks, RaterFacts, Responses, TaskFacts, number_scales
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.scales.notation import read_scale
from onemb_desktop.domain.terms import Answer, RaterKind
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.agreement.cases import find_cases
from onemb_desktop.summaries.agreement import finding, judge_detail, on_scales
from onemb_desktop.summaries.agreement.reasons.marking import kappa_against_bar

OTHER_ANSWERS = {"na": Answer.NOT_APPLICABLE, "unscored": Answer.UNSCORED}


def evidence_of(items):
    """Each item is (task, scale, experts' levels, judge's level). A level is a place from 0, "na" or None."""
    items = sorted(items, key=lambda item: item[0])
    tasks = sorted({item[0] for item in items})
    task = np.array([tasks.index(item[0]) for item in items])
    experts = max(len(item[2]) for item in items)
    rows = [
        (task[criterion], criterion, rater, OTHER_ANSWERS.get(level) or read_scale(scale).answers[level])
        for criterion, (_, scale, marks, verdict) in enumerate(items)
        for rater, level in (*enumerate(marks), (experts, verdict))
        if level is not None
    ]
    response, criterion, rater, answer = np.array(rows, np.int64).T
    zeros = np.zeros(len(rows), np.int64)
    scales, scale = number_scales(read_scale(item[1]) for item in items)
    return Evidence(
        Settings(),
        tuple(TaskFacts(str(key)) for key in tasks),
        Criteria(task, np.full(len(items), -1), np.ones(len(items)), scales=scales, scale=scale),
        Responses(np.arange(len(tasks)), (ResponseKey("m"),) * len(tasks)),
        (*(RaterFacts(f"e{n}", RaterKind.EXPERT) for n in range(experts)), RaterFacts("J", RaterKind.JUDGE)),
        Marks(response, criterion, rater, zeros, answer, answer, zeros, zeros),
    )


def scale_of(levels, ordered):
    return f"1-{levels}" if ordered else " | ".join("abcdefghijk"[:levels])


def kappa_of_credits(x, y):
    x, y = np.array(x, float), np.array(y, float)
    return 2 * np.cov(x, y, ddof=0)[0, 1] / (x.var() + y.var() + (x.mean() - y.mean()) ** 2)


@given(st.data(), st.integers(2, 11), st.booleans())
def test_kappas_and_macro_f1_match_scikit_learn(data, levels, ordered):
    level = st.integers(0, levels - 1)
    rows = data.draw(st.lists(st.tuples(st.integers(0, 4), level, level), min_size=2, max_size=40))
    _, truth, said = zip(*rows, strict=True)
    assume(len({*truth, *said}) > 1)
    judge = audit(evidence_of([(task, scale_of(levels, ordered), [x], y) for task, x, y in rows])).judges[0]
    [on_scale] = judge.scales
    labels = list(range(levels))
    exact = cohen_kappa_score(truth, said, labels=labels)
    weighted = cohen_kappa_score(truth, said, labels=labels, weights="quadratic")
    assert on_scale.exact_kappa.value == pytest.approx(exact, abs=1e-9)
    assert judge.kappa.value == pytest.approx(weighted if ordered else exact, abs=1e-9)
    assert on_scale.macro_f1.value == pytest.approx(f1_score(truth, said, average="macro"))
    assert np.array_equal(on_scale.table, confusion_matrix(truth, said, labels=labels))


@given(st.data(), st.integers(2, 11), st.booleans())
def test_alpha_matches_krippendorff(data, levels, ordered):
    marks = st.lists(st.none() | st.integers(0, levels - 1), min_size=3, max_size=3)
    units = data.draw(st.lists(marks, min_size=2, max_size=25))
    assume(len({mark for unit in units if unit.count(None) < 2 for mark in unit} - {None}) > 1)
    experts = audit(evidence_of([(n % 4, scale_of(levels, ordered), unit, 0) for n, unit in enumerate(units)])).experts
    expected = krippendorff.alpha(np.array(units, float).T, level_of_measurement="interval" if ordered else "nominal")
    assert (experts.alpha.value, experts.scales[0].alpha.value) == pytest.approx((expected, expected), abs=1e-9)


@pytest.fixture(scope="module")
def mixed():
    """Fifteen tasks on four scales. The judge is good on all but the named one."""
    dice = random.Random(2)
    items = []
    for task in range(15):
        for scale in ("yes/no", "1-5", "No=0 < Partly=0.3 < Yes=1", "a | b | c") * 4:
            levels = range(len(read_scale(scale).levels))
            truth = dice.choice(levels)
            verdict = truth if "|" not in scale and dice.random() < 0.95 else dice.choice(levels)
            items.append((task, scale, [truth], verdict))
    return items


def test_mixed_scales_share_one_kappa_on_credits_and_each_figure_says_what_it_rests_on(mixed):
    def kappa(items):
        credited = [(read_scale(scale).levels, x, y) for _, scale, [x], y in items if "|" not in scale]
        return kappa_of_credits(*zip(*((on[x].credit, on[y].credit) for on, x, y in credited), strict=True))

    found = audit(evidence_of(mixed))
    judge = found.judges[0]
    without_each = np.array([kappa([item for item in mixed if item[0] != task]) for task in range(15)])
    half_width = stats.t.ppf(0.975, 14) * np.sqrt(14 * without_each.var())
    low = np.tanh(np.arctanh(kappa(mixed)) - half_width / (1 - kappa(mixed) ** 2))
    assert (judge.kappa.value, judge.kappa.low) == pytest.approx((kappa(mixed), low))
    assert (judge.n, judge.outside_kappa, judge.yes_no.confusion.total, judge.finding) == (180, 60, 60, Finding.MEETS)
    on_yes_no = [(x, y) for _, scale, [x], y in mixed if scale == "yes/no"]
    assert judge.yes_no.macro_f1.value == pytest.approx(f1_score(*zip(*on_yes_no, strict=True), average="macro"))

    headline = finding.headline(found)
    assert "weighted κ" in kappa_against_bar(judge, found.bar)
    assert "exact κ" in kappa_against_bar(judge, found.bar)
    assert judge.uses["marking"] == "qualified"
    assert "60 marks on scales with no order" in headline.basis
    assert "On the scale a / b / c by itself, it falls short" in headline.cautions[0]
    assert "On the yes/no criteria alone" in [table.title for table in judge_detail.tables(found, judge)]


def test_named_scales_are_never_pooled():
    dice = random.Random(1)
    items = [(n % 20, "a | b" if n % 3 else "c | d", [dice.randrange(2)], dice.randrange(2)) for n in range(600)]
    found = audit(evidence_of(items))
    judge = found.judges[0]
    assert (judge.named_scale.labels, judge.n, judge.finding) == (("a", "b"), 400, Finding.FALLS_SHORT)
    assert judge.kappa.value == pytest.approx(judge.scales[0].exact_kappa.value)
    cells = [cell.text for table in judge_detail.tables(found, judge)[:3] for row in table.rows for cell in row]
    assert "undefined" not in cells
    assert "(exact κ on a / b)" in kappa_against_bar(found.judges[0], found.bar)
    assert list(found.judges[0].uses) == ["marking"]


def test_not_applicable_has_its_own_kappa_and_strict_kappa_takes_the_farthest_level():
    pairs = [(0, 0), (4, 3), (2, 2), (3, "na"), (1, "unscored"), ("na", "na"), ("na", "na"), ("na", 4)]
    judge = audit(evidence_of([(n, "1-5", [x], y) for n, (x, y) in enumerate(pairs)])).judges[0]
    assert (judge.n, judge.not_applicable, judge.judge_not_applicable, judge.unscored) == (3, 3, 1, 1)
    assert judge.kappa.value == pytest.approx(kappa_of_credits([0, 4, 2], [0, 3, 2]))
    assert judge.strict_kappa.value == pytest.approx(kappa_of_credits([0, 4, 2, 3, 1], [0, 3, 2, 0, 4]))
    assert judge.applicability.kappa.value == pytest.approx(
        cohen_kappa_score([0, 0, 0, 0, 1, 1, 1], [0, 0, 0, 1, 1, 1, 0])
    )
    assert judge.bias["m"].value == pytest.approx(-0.25 / 3)


def test_one_level_throughout_is_undefined_though_its_credit_is_no_round_number():
    judge = audit(evidence_of([(n % 7, "a=0 < b=0.3 < c=1", [1, 1], 1) for n in range(50)])).judges[0]
    assert judge.kappa.value is None
    assert "same answer" in judge.kappa.reason


@pytest.mark.parametrize("ordered", [True, False])
def test_the_alternative_annotator_test_takes_squared_differences_or_matches(ordered):
    dice = np.random.default_rng(3)
    rows = np.clip(dice.integers(0, 5, (80, 1)) + dice.integers(-1, 2, (80, 4)), 0, 4).tolist()

    def off_by(level, others):
        return sum((level - other) ** 2 if ordered else level != other for other in others)

    ahead = [
        off_by(row[3], row[:expert] + row[expert + 1 : 3]) <= off_by(row[expert], row[:expert] + row[expert + 1 : 3])
        for row in rows
        for expert in range(3)
    ]
    found = audit(evidence_of([(n % 9, scale_of(5, ordered), row[:3], row[3]) for n, row in enumerate(rows)]))
    assert found.judges[0].alt_test.advantage == pytest.approx(np.mean(ahead))


def test_disagreements_come_farthest_first_and_every_count_opens_as_many_marks(load, project):
    pairs = {"near": (4, 5), "far": (1, 5), "same": (3, 3), "middling": (2, 4), "gone": ("not applicable", 3)}
    rows = [["t", "m", key, 9 if key == "near" else 1, "1-5", *marks] for key, marks in pairs.items()]
    rows += [["t", "m", "tone", 1, "a | b", "a", "a"], ["t", "m", "plain", 1, "", "yes", "yes"]]
    head = ["task", "model", "criterion", "weight", "scale", "rater", "rater_kind", "mark"]
    load(
        [
            head,
            *(
                [*row[:5], kind, kind, mark]
                for row in rows
                for kind, mark in zip(("expert", "judge"), row[5:], strict=True)
            ),
        ]
    )
    opened = project()
    listed = find_cases(opened, Pick("judge", CaseKind.DISAGREEMENTS))
    assert [listed.wordings[case.criterion].key for case in listed.cases] == ["far", "gone", "middling", "near"]
    assert listed.cases[-1].effect == pytest.approx(9 / 14 / 4)

    found = agreement(opened).figures
    judge = found.judges[0]
    tables = [finding.judges_table(found), judge_detail.slices_table(judge, "sign"), *on_scales.tables(judge)]
    linked = [cell for table in tables for row in table.rows for cell in row if cell.link]
    assert len(linked) > 9
    assert [len(find_cases(opened, cell.link).cases) for cell in linked] == [int(cell.text) for cell in linked]


def test_a_finding_names_weak_yes_no_criteria_and_many_ties():
    five = scale_of(5, ordered=True)
    rows = [(task, five, [level, level], level) for task in range(60) for level in (0, 2, 4)]
    rows += [(task, five, [2, 3], 2) for task in range(60) for _ in range(2)]
    rows += [(task, "yes/no", [task % 2] * 2, task // 2 % 2) for task in range(60)]
    found = audit(evidence_of(rows))
    (shortfall,) = on_scales.shortfalls(found.judges[0], found.bar)
    assert "Yes / No" in shortfall
    assert "33.3%" in finding.judge_cautions(found, found.judges[0])["many-ties"]
