"""Experts beside each other, and rulings."""

import random

import numpy as np
import pytest
from scipy import stats

from onemb_desktop.analysis.core.grid import TIED, Grid
from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations.agreement import cases
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.team import expert_quality, rulings
from onemb_desktop.store import evidence, raters
from onemb_desktop.store.marking import exposure, mark_log, own_work
from onemb_desktop.store.marking.exposure import is_blind

HEAD = ["task", "model", "criterion", "rater", "rater_kind", "mark", "kind", "blind"]


def mark(task, criterion, rater, answer, kind="mark", blind="yes"):
    return [task, "m", criterion, rater, "judge" if rater == "Judge" else "expert", answer, kind, blind]


def given(task, criterion, answers):
    """Make a row for each of experts A, B and C, from a letter each; "-" gives none."""
    words = {"y": "yes", "n": "no", "u": "unsure"}
    return [
        mark(task, criterion, name, words[letter])
        for name, letter in zip("ABC", answers, strict=False)
        if letter != "-"
    ]


def reference(project, *, blind):
    return Grid(evidence.read(project.db)).opinion(None, blind=blind).state.tolist()


def test_two_experts_give_cohens_kappa_with_a_task_jackknife(load, path, onemb):
    rng = np.random.default_rng(1)
    a = rng.random((25, 6)) < 0.5
    b = a ^ (rng.random(a.shape) < 0.2)
    load([HEAD, *(row for t, c in np.ndindex(a.shape) for row in given(t, c, "ny"[int(a[t, c])] + "ny"[int(b[t, c])]))])

    def kappa(x, y):
        chance = x.mean() * y.mean() + (1 - x.mean()) * (1 - y.mean())
        return ((x == y).mean() - chance) / (1 - chance)

    without = np.array([kappa(np.delete(a, t, 0), np.delete(b, t, 0)) for t in range(25)])
    half = stats.t.ppf(0.975, 24) * np.sqrt(24 * without.var()) / (1 - kappa(a, b) ** 2)
    first = onemb("experts", path, "--json").data["experts"][0]
    assert [first["kappa"][key] for key in ("low", "value", "high")] == pytest.approx(
        np.tanh(np.arctanh(kappa(a, b)) + np.array([-half, 0, half]))
    )
    assert first["yes_gap"]["value"] == pytest.approx(a.mean() - b.mean())
    assert not first["thin"]
    assert f"{100 * (a == b).mean():.1f}% of marks" in onemb("experts", path).out


def test_figures_by_hand_leave_out_judges_rulings_and_marks_that_were_not_blind(load, project, path, onemb):
    rows = given("t", 1, "yyn") + given("t", 2, "nnn") + given("t", 3, "y") + given("t", 4, "uy") + given("s", 1, "yn")
    noise = [mark("t", 3, "Judge", "no"), mark("t", 3, "Lead", "no", "ruling"), mark("t", 3, "D", "no", blind="no")]
    load([HEAD, *rows, *noise, mark("r", 1, "B", "yes"), mark("r", 2, "A", "unsure")])
    opened = project()
    db = opened.db
    with db.write():
        for task, seconds in (("t", 100), ("s", 20), ("r", 999)):  # r is unfinished
            response = db.value("SELECT response.id FROM response JOIN task ON task.id = task_id WHERE key = ?", task)
            own_work.add_time(db, raters.find(db, "A").id, response, seconds)
    a, b, _, d = expert_quality.team_quality(opened).experts
    assert (a.marks, a.shared, a.shared_tasks, a.thin, a.timed) == (6, 3, 2, True, 2)
    figures = a.agreement, a.yes_rate, a.shared_yes_rate, a.others_yes_rate, a.unsure_rate, a.seconds_per_response
    assert [figure.value for figure in figures] == pytest.approx([1.5 / 3, 3 / 4, 2 / 3, 0.5 / 3, 2 / 6, 60])
    assert b.seconds_per_response.value is None
    assert (d.marks, d.yes_rate.value, d.kappa.value) == (0, None, None)
    assert "Too few shared marks to compare" in onemb("experts", path).out


def test_a_project_with_no_experts_says_so(load, path, onemb):
    load([HEAD, mark("t", 1, "Judge", "unsure")])
    assert "No expert has marked" in onemb("experts", path).out
    assert onemb("rulings", path, "--json").data == {"waiting": 0, "ruled": 0, "queue": []}


def test_the_queue_names_each_cause(load, project, path, onemb):
    rows = given("t", 1, "yn") + given("t", 2, "yyu") + given("t", 3, "yyn") + given("t", 4, "yy") + given("t", 5, "ny")
    ruled = [
        mark("t", c, who, answer, "ruling") for c, who, answer in ((4, "A", "yes"), (4, "B", "no"), (5, "C", "no"))
    ]
    load([HEAD, *rows, *ruled, mark("t", 1, "Judge", "yes")])
    data = onemb("rulings", path, "--all", "--json").data
    assert [(item["criterion"], item["cause"], item["settled"]) for item in data["queue"]] == [
        ("1", "tie", False),
        ("2", "unsure", False),
        ("4", "rulings-differ", False),
        ("5", "tie", True),
    ]
    assert data["waiting"] == rulings.count_waiting(project()) == 3
    assert "1 of 4 ruled, 3 waiting" in onemb("rulings", path).out


def test_rulings_settle_the_reference_and_never_move_the_experts_figures(load, project):
    rng = random.Random(3)
    load([HEAD, *(row for t in range(8) for c in range(5) for row in given(t, c, rng.choices("yynnu-", k=3)))])
    opened = project()

    def figures():
        return agreement(opened).figures.experts, expert_quality.team_quality(opened)

    before = figures()
    queue = rulings.queue(opened)
    assert TIED in reference(opened, blind=True)
    for dispute in queue:  # by one of the experts, whose own mark must stay as it was
        assert rulings.rule(opened, "A", rulings.open_dispute(opened, "A", dispute), Mark(Answer.NO)).settled
    assert rulings.count_waiting(opened) == 0
    assert not {TIED, Answer.UNSURE} & {*reference(opened, blind=True), *reference(opened, blind=False)}
    assert figures() == before


def test_colleagues_marks_end_blind_marking_and_only_a_verdict_ends_blind_ruling(load, project, monkeypatch):
    load([HEAD, *given("t", 1, "yn"), mark("t", 1, "Judge", "no")])
    opened = project()
    db = opened.db
    (dispute,) = rulings.queue(opened)
    open_dispute = rulings.open_dispute(opened, "Lead", dispute)
    assert not is_blind(db, raters.find(db, "Lead").id, dispute.response)
    rulings.rule(opened, "Lead", open_dispute, Mark(Answer.YES))
    assert reference(opened, blind=True) == [Answer.YES]

    first = db.value("SELECT time FROM exposure")
    monkeypatch.setattr(exposure, "now", lambda: first + 5)
    for _ in range(2):
        cases.record_seen(opened, "Lead", [dispute])
    rulings.rule(opened, "Lead", rulings.open_dispute(opened, "Lead", dispute), Mark(Answer.NO))
    assert (reference(opened, blind=True), reference(opened, blind=False)) == ([Answer.YES], [Answer.NO])
    assert db.run("SELECT time, verdict_time FROM exposure ORDER BY 2").fetchall() == [(first, 0), (first, first + 5)]


def test_an_experts_number_changes_from_case_to_case(load, project):
    load([HEAD, *(row for c in range(40) for row in [*given("t", c, "yn"), mark("t", c, "Judge", "no")])])
    opened = project()
    shown = [rulings.open_dispute(opened, "Lead", dispute).dossier.said for dispute in rulings.queue(opened)]
    assert {tuple(numbered.rater for numbered in marks) for marks in shown} == {("1", "2")}
    assert {marks[0].mark.answer for marks in shown} == {Answer.YES, Answer.NO}


def test_two_copies_in_conflict_show_both_marks_and_are_not_the_experts_doubt(load, project):
    load([HEAD, *given("t", 1, "y")])
    opened = project()
    db = opened.db
    cell = mark_log.MarkCell(*db.run(f"SELECT {mark_log.CELL} FROM current").fetchone())
    first = mark_log.ForeignEntry((7, 1), 1, (), mark_log.NewEntry(cell, Answer.UNSURE, note="Rewritten"))
    second = mark_log.ForeignEntry((7, 2), 2, [(7, 1)], mark_log.NewEntry(cell, Answer.NO, note="Other laptop"))
    with db.write():
        mark_log.adopt(db, db.sitting(), [first, second], {})
    (dispute,) = rulings.queue(opened)
    assert dispute.cause == "conflict"
    marks = rulings.open_dispute(opened, "Lead", dispute).dossier.said
    assert [numbered.mark for numbered in marks] == [Mark(Answer.NO, "Other laptop"), Mark(Answer.YES)]
    assert expert_quality.team_quality(opened).experts[0].marks == 0
