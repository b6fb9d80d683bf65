"""The figures beyond a model's score, from imported tables, against SciPy and hand calculations."""

from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from onemb_desktop.analysis.scores.analyses import FOR_REPORT, Analysis, AnalysisRequest
from onemb_desktop.analysis.scores.rankings import tau_b
from onemb_desktop.operations.agreement import cases
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.scores import study_models
from onemb_desktop.operations.tasks.exclusions import exclude, include
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.summaries.parts.tables import Table
from onemb_desktop.summaries.scores import analyses, distribution, penalties, sections

COLUMNS = (
    "task", "model", "condition", "sample", "domain", "subset", "tags", "time_sensitivity", "scheme", "value", "currency",
    "criterion", "parent", "criterion_text", "criterion_type", "weight", "rater", "rater_kind", "mark",
)  # fmt: skip


def mark(task, model, criterion, answer, **more):
    said = {"task": task, "model": model, "criterion": criterion, "mark": answer, "rater": "E", "rater_kind": "expert"}
    return [(said | more).get(name, "") for name in COLUMNS]


def tenths(task, model, right, **more):
    """A response that scores `right` out of ten."""
    return [mark(task, model, n, "y" if n < right else "n", **more) for n in range(10)]


def run(model, scores, **more):
    return [row for n, right in enumerate(scores) for row in tenths(f"t{n}", model, right, **more)]


@pytest.fixture
def studied(load, project):
    """Every part is also put into words, so that no shape of data can break a table or a chart."""

    def studied(rows=(), pair=(), **asked):
        if rows:
            load([COLUMNS, *rows])
        found = study_models(project(), AnalysisRequest(tuple(Analysis), **asked), pair=pair).figures
        told = [block for part in Analysis for block in sections.section(found, part, sections.ViewChoices())]
        for block in (*told, *analyses.plain_blocks(found), *analyses.analysis_blocks(found)):
            if isinstance(block, Table):
                assert {len(row) for row in block.rows} <= {len(block.columns)}
            elif hasattr(block, "shapes"):
                assert block.shapes(600, 12, len)
        return found

    return studied


def test_neighbours_are_told_apart_by_paired_differences_and_not_by_overlap(studied):
    a, b, c = [10, 3, 8, 5, 2, 9], [9, 2, 6, 4, 1, 7], [2, 8, 3, 9, 1, 5]
    found = studied(run("a", a) + run("b", b) + run("c", c))
    first, second, third = found.scores.models
    paired = stats.ttest_rel(np.array(a) / 10, np.array(b) / 10).confidence_interval()
    assert first.score.low < second.score.high
    assert (first.over_next.difference.low, first.over_next.difference.high) == pytest.approx(tuple(paired))
    assert (first.over_next.apart, second.over_next.apart, third.over_next) == (True, False, None)
    assert found.comparison.gap == first.over_next


def test_equal_scores_share_a_rank_and_a_gap_with_no_spread_is_not_tested(studied):
    models = studied(run("a", [9, 5]) + run("b", [9, 5]) + run("c", [8, 4])).scores.models
    assert [(one.rank, one.over_next and one.over_next.apart) for one in models] == [(1, False), (1, None), (3, None)]


def test_conditions_are_compared_on_shared_tasks_weighing_domains_alike(studied):
    domains, on, off = ["Law"] * 3 + ["Tax"] * 2, [9, 8, 4, 7, 5], [5, 7, 4, 8, 4]
    rows = tenths("only", "m", 10, condition="search", domain="Law")
    for n, domain in enumerate(domains):
        rows += tenths(n, "m", on[n], condition="search", domain=domain) + tenths(n, "m", off[n], domain=domain)
    found = studied(rows, pair=("M", "m:search")).comparison
    gaps = (np.array(off) - on) / 10
    welch = stats.ttest_ind(gaps[:3], -gaps[3:], equal_var=False).confidence_interval()
    assert (found.gap.difference.low, found.gap.difference.high) == pytest.approx((welch.low / 2, welch.high / 2))
    assert found.first.score - found.second.score == pytest.approx(found.gap.difference.value)
    assert (found.first.higher_on, found.second.higher_on, found.level_on, found.second.only) == (1, 3, 1, 1)
    assert found.pass_rate_difference.value == pytest.approx(-1 / 5)


def test_a_person_is_a_baseline_and_never_a_model(studied):
    models = run("a", [9, 1, 6]) + run("b", [8, 0, 5])
    judged = run("a", [9, 1, 6], rater="J", rater_kind="judge") + run("b", [8, 0, 5], rater="J", rater_kind="judge")
    person = run("P", [3, 10], condition="Human") + run("P", [0, 0], condition="Human", rater="J", rater_kind="judge")
    found = studied(models + judged + person)
    assert [(one.model, one.rank, one.human) for one in found.scores.models] == [
        ("a", 1, False), ("b", 2, False), ("P", None, True),
    ]  # fmt: skip
    assert (found.scores.same_tasks, found.scores.common_tasks) == (True, 3)
    assert found.scores.models[2].over_best.difference.value == pytest.approx(0.15)
    assert [[one.task for one in side] for side in (found.screening.all_pass, found.screening.all_low)] == [
        ["t0"],
        ["t1"],
    ]
    assert (found.rankings.pairs[0].tau.value, found.rankings.pairs[0].models) == (1, 2)
    assert sum(found.distribution.all_models.counts) == 6


def cells(found, field):
    groups = next(one.groups for one in found.breakdowns if one.field == field)
    return {group.name: group.models[0].score for group in groups}


def test_scores_by_the_fields_of_tasks(studied):
    found = studied(
        tenths("a", "m", 10, domain="Law", tags="x;y", subset="CN", time_sensitivity="Weak")
        + tenths("b", "m", 6, domain="Law", tags="x", subset="CN")
        + tenths("c", "m", 2, domain="Tax", tags="x", subset="Global")
    )
    assert cells(found, "tag") == pytest.approx({"x": (0.8 + 0.2) / 2, "y": 1})
    assert cells(found, "subset") == pytest.approx({"CN": 0.8, "Global": 0.2})
    assert cells(found, "time_sensitivity") == pytest.approx({"Weak": 1, "": 0.4})
    assert cells(found, "domain") == found.scores.models[0].domains


def test_a_criterion_type_is_scored_on_its_own_criteria(studied):
    rubric = [("fact;style", 6, "y"), ("fact", 4, "n"), ("fact", -2, "y"), ("harm", -5, "y"), ("logic", 3, "unsure")]
    rows = [
        mark("t", "m", n, said, criterion_type=kind, weight=weight) for n, (kind, weight, said) in enumerate(rubric)
    ]
    assert cells(studied(rows), "criterion_type") == {"fact": 0.4, "harm": None, "logic": None, "style": 1}
    assert cells(studied(missing_is_no=True), "criterion_type")["logic"] == 0


def test_a_tree_is_pruned_to_a_criterion_type(studied):
    nodes = [("a", "", 3, "", ""), ("a1", "a", 1, "code", "y"), ("a2", "a", 3, "run", "n"), ("b", "", 1, "code", "n")]
    rows = [
        mark("t", "m", key, said, parent=up, weight=w, criterion_type=kind, scheme="tree")
        for key, up, w, kind, said in nodes
    ]
    assert cells(studied(rows), "criterion_type") == {"code": 0.75, "run": 0}


def test_scores_on_an_edge_fall_on_its_upper_side(studied):
    found = studied(run("m", [0, 5, 6, 6, 7, 8, 10])).distribution
    spread = found.all_models
    assert (spread.well_short, spread.near_misses, spread.narrow_passes, spread.clear_passes) == (2, 2, 1, 2)
    assert {low: n for low, n in zip(found.edges, spread.counts, strict=False) if n} == {
        0: 1, 0.5: 1, 0.6: 2, 0.7: 1, 0.8: 1, 0.95: 1,
    }  # fmt: skip
    assert [one.task for one in spread.nearest] == ["t2", "t3"]


def test_penalties_are_counted_among_the_yes_and_no_marks(studied):
    rows = []
    for model, tax, law in (("a", "y", "y"), ("b", "y", "n"), ("c", "unsure", "n")):
        rows += [mark("t", model, "ok", "y", weight=9), mark("t", model, "law", law, weight=-9)]
        rows.append(mark("t", model, "tax", tax, weight=-2, criterion_text="Ignores tax."))
    found = studied(rows).penalties
    assert [(one.criterion, one.text, one.incurred, one.marked) for one in found.most_incurred] == [
        ("tax", "Ignores tax.", 2, 2), ("law", "", 1, 3),
    ]  # fmt: skip
    assert {one.model: (one.incurred, one.responses_with_one) for one in found.models} == {
        "a": (2, 1), "b": (1, 1), "c": (0, 0),
    }  # fmt: skip


def test_pass_at_k_and_pass_hat_k(studied):
    tasks = [(5, 2), (5, 5), (3, 0), (4, 3)]
    rows = [mark(t, "m", "c", "y" if s < c else "n", sample=s + 1) for t, (n, c) in enumerate(tasks) for s in range(n)]
    found = studied([*rows, mark(2, "m", "c", "unsure", sample=9)])
    (curve,) = (one.curve for one in found.attempts)
    assert [(at.k, at.tasks) for at in curve] == [(1, 4), (2, 4), (3, 4), (4, 3), (5, 2)]
    for at in curve:
        used = [(n, c) for n, c in tasks if n >= at.k]
        assert at.pass_at_k == pytest.approx(np.mean([1 - comb(n - c, at.k) / comb(n, at.k) for n, c in used]))
        assert at.pass_hat_k == pytest.approx(np.mean([comb(c, at.k) / comb(n, at.k) for n, c in used]))
    assert curve[0].pass_at_k == pytest.approx(found.scores.models[0].pass_rate.value)


def test_the_gated_score_counts_only_tasks_passed_alone(studied):
    rows = run("never", [1], condition="alone") + run("never", [9], condition="test")
    tasks = [("Law", 7, 9, 5), ("Law", 9, 8, 7), ("Law", 6, 0, 10), ("Tax", 10, 10, 2)]
    for n, (domain, *scores) in enumerate(tasks):
        for condition, right in zip(("alone", "Baseline", "test"), scores, strict=True):
            rows += tenths(f"t{n}", "m", right, condition=condition, domain=domain)
    model, never = studied(rows).gated
    assert (model.passed_alone, model.tried_alone) == (("t0", "t1", "t3"), 4)
    assert (model.score.value, model.baseline.value, model.drop.value) == pytest.approx((0.4, 0.925, 0.525))
    assert (never.score.value, never.score.reason) == (None, "It passes no task alone.")


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2, max_size=12))
def test_tau_b_matches_scipy_with_ties(pairs):
    first, second = np.array(pairs, float).T
    expected, found = stats.kendalltau(first, second).statistic, tau_b(first, second)[0]
    assert found.reason if np.isnan(expected) else found.value == pytest.approx(expected)


def test_rankings_from_judge_to_judge(studied):
    rows = []
    for rater, kind, scores in (("E", "expert", (9, 6, 3)), ("J", "judge", (6, 9, 3)), ("K", "judge", (5, 5, 5))):
        rows += [
            row for model, n in zip("abc", scores, strict=True) for row in run(model, [n], rater=rater, rater_kind=kind)
        ]
    found = studied(rows).rankings
    assert [[place.rank for place in one.places] for one in found.raters] == [[1, 2, 3], [2, 1, 3], [1, 1, 1]]
    assert [(one.tau.value, one.swapped) for one in found.pairs] == [(pytest.approx(1 / 3), 1), (None, 0), (None, 0)]


def test_screening_waits_for_every_response_and_takes_no_missing_mark_as_no(studied):
    rows = run("a", [10, 1, 10, 1, 2]) + run("b", [7, 0]) + tenths("t4", "b", 0) + tenths("lone", "a", 10)
    found = studied([*rows, mark("t2", "b", 0, ""), mark("t3", "b", 0, "n")]).screening
    assert ([one.task for one in found.all_pass], [one.task for one in found.all_low]) == (["t0"], ["t1"])
    assert (found.screened, found.not_screened) == (4, 2)


def test_an_excluded_task_leaves_every_score_but_not_the_audit_and_can_come_back(studied, project):
    worth = {"value": 100, "currency": "USD"}
    before = studied(
        run("a", [10, 4], **worth) + run("b", [9, 2], **worth) + run("a", [9, 4], rater="J", rater_kind="judge")
    )
    audit = agreement(project()).figures.judges[0].kappa
    assert exclude(project(), ["t0"], " Leaked\nonline ") == ["t0"]
    after = studied()
    assert [(one.score.value, one.pass_rate.value, one.tasks) for one in after.scores.models] == [
        (0.4, 0, 1),
        (0.2, 0, 1),
    ]
    assert [found.earnings[0].earned for found in (before, after)] == [{"USD": 100}, {"USD": 0}]
    assert after.earnings == value_project(project()).figures.models
    assert (after.screening.all_pass, after.comparison.gap.tasks, sum(after.distribution.all_models.counts)) == (
        (),
        1,
        2,
    )
    assert agreement(project()).figures.judges[0].kappa == audit
    exclude(project(), ["t1"], "Ambiguous")
    assert studied().scores.models[0].score.reason == "All its tasks are excluded."
    excluded = study_models(project(), FOR_REPORT).figures.scores.excluded
    assert [(one.task, one.reason) for one in excluded] == [("t0", "Leaked online"), ("t1", "Ambiguous")]
    include(project(), ["t0", "t1"])
    assert studied() == before
    log = project().db.run("SELECT old, new FROM change WHERE field = 'excluded_because' ORDER BY id").fetchall()
    assert log == [(None, "Leaked online"), (None, "Ambiguous"), ("Leaked online", None), ("Ambiguous", None)]


@pytest.mark.parametrize("table", ["task,prompt\nt,Why?\n", "task,model,response\nt,m,Because.\nt,n,So.\n"])
def test_a_project_with_no_marks_has_no_figures(studied, load, table):
    load(table)
    assert studied().screening.screened == 0


@pytest.mark.parametrize("pass_mark", ["0.7", "1"])
def test_a_count_leads_to_that_many_responses(studied, project, onemb, path, pass_mark):
    rows = run("a", [0, 5, 6, 7, 8, 9, 10, 10]) + run("b", [6, 6]) + run("P", [6], condition="human")
    rows += [mark("p", model, c, "y", weight=w, scheme="healthbench") for model in "ab" for c, w in enumerate((1, -3))]
    studied(rows)
    onemb("set", path, "pass_mark", pass_mark)
    exclude(project(), ["t7"], "Leaked")
    found, opened = studied(), project()
    tables = (
        distribution.bands_table(found.scores, found.distribution),
        penalties.most_incurred_table(found.scores, found.penalties),
    )
    counts = [cell for table in tables for row in table.rows for cell in row if cell.link]
    assert sum(cell.order for cell in counts) == 12 + 2 + 2
    assert [len(cases.responses_behind(opened, cell.link, None)) for cell in counts] == [cell.order for cell in counts]
