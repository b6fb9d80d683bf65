import pytest

from onemb_desktop.domain.judging.runs import SplitSide
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.judging import judges
from onemb_desktop.ui.agreement.improving.dialog import ImproveDialog


@pytest.fixture
def lead(user, onemb, path, material, write, server):
    """The window on Agreement, with a judge that says yes to everything until it is told to be strict."""
    marks = write("e.csv", material[2].read_text("utf-8").replace("Judge,judge", "Ann,expert"))
    import_files(path, [*material[:2], marks])
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "m", "--base-url", server.address)
    strict = '{"reason": "Not shown.", "quote": "", "answer": "no"}'
    server.answer = lambda request: strict if "Be strict" in request.text else server.verdict("yes")
    onemb("judge", "run", path, "J")
    user.start(path, expert="Ann").view.go("agreement")
    user.settle()
    return user


def run_from(user, dialog, button, until):
    def start(asking):
        user.qtbot.waitUntil(asking.confirm.isEnabled, timeout=20_000)
        user.click("Start", asking)

    user.expect(start)
    user.click(button, dialog)
    user.qtbot.waitUntil(lambda: until in user.reads(dialog), timeout=30_000)


@pytest.fixture
def loop_on(lead, onemb, path):
    """Open the loop without blocking, on tasks that are split."""

    def loop_on(name):
        onemb("split", path)
        workspace = lead.window.view.workspace
        judge = judges.judge_named(workspace.project, name)
        dialog = ImproveDialog(lead.page, workspace, judge, judge.config)
        dialog.setModal(False)
        dialog.show()
        lead.qtbot.waitUntil(lambda: "wrong" in lead.reads(dialog), timeout=20_000)
        return dialog

    return loop_on


def test_a_version_is_tried_read_and_then_measured(lead, loop_on, project, server):
    dialog = loop_on("J")
    assert (dialog.try_errors.isEnabled(), dialog.measure.isEnabled()) == (False, False)
    errors = len(dialog.results.list.items())
    dialog.editor.guidance.setPlainText("Be strict.")

    def explain(example):
        assert "It is so." in lead.reads(example)
        lead.type("Tax is covered.")
        lead.click("Keep", example)

    lead.expect(explain)
    lead.click("Make it an example…", dialog)
    assert "Why: Tax is covered." in dialog.editor.whole.toPlainText()
    assert "+ Be strict." in dialog.editor.differences.toPlainText()

    lead.expect(lead.choose("Cancel"))
    lead.click("Try on the tuning tasks…", dialog)
    assert len(judges.list_judges(project())) == 1
    run_from(lead, dialog, "Try on the last errors…", until=f"J v2 fixed {errors} and broke 0")
    run_from(lead, dialog, "Try on the tuning tasks…", until=f"fixed {errors} and broke {24 - errors}")
    assert "It broke more than it fixed." in lead.reads(dialog)
    assert dialog.results.reasons.toPlainText().splitlines() == [
        "Ann: Yes",
        "J: Yes · It is so.",
        "J v2: No · Not shown.",
    ]
    assert "Why: Tax is covered." in server.requests[-1].text
    assert [audit.judge for audit in agreement(project()).figures.judges] == ["J"]

    def read(review):
        assert {"It is so.", "Not shown."} <= set(review.reader.opinions.toPlainText().splitlines())
        review.reject()

    lead.expect(read)
    lead.click("Read it beside the response…", dialog)
    run_from(lead, dialog, "Measure on the held-out tasks…", until="used once to measure")
    assert not dialog.results.list.isVisible()
    figures = agreement(project()).figures
    assert {audit.judge: (audit.tasks, audit.read_before) for audit in figures.judges} == {"J": (12, 0), "J v2": (8, 0)}

    dialog.editor.setCurrentIndex(1)
    lead.click("Remove", dialog)
    lead.expect(lead.choose("Keep editing"))
    lead.click("Close", dialog)
    lead.click("Save without trying", dialog)
    assert judges.judge_named(project(), "J v3").config.examples == ()
    lead.qtbot.waitUntil(lambda: "J v3 has no verdicts" in lead.reads(dialog), timeout=20_000)
    assert dialog.results.tabs.tabText(0) == "Wrong"
    dialog.reject()


def test_the_split_is_offered_before_the_first_review_which_then_keeps_to_the_tuning_tasks(lead):
    def on_tuning(dialog):
        assert not any(case.held_out for case in dialog.list.items())
        assert f"held-out tasks: {26 - len(dialog.list.items())}" in lead.reads(dialog)
        lead.click("Read those…", dialog)

    def on_held_out(dialog):
        assert all("(held out)" in row[1].aside for row in dialog.list.as_table().rows)
        lead.click("Close", dialog)

    lead.open_tab("Where it differs")
    lead.expect(
        lead.choose("Split the tasks"), on_tuning, lead.choose("Read them anyway", "the report says so"), on_held_out
    )
    lead.click("Review 26 disagreements")
    lead.settle()


def test_an_imported_judge_is_given_a_prompt_to_start_from(lead, load, server, project):
    load(
        "task,model,criterion,rater,rater_kind,mark\n"
        + "\n".join(f"t{n},secret-alpha,c1,Old,judge,no" for n in range(12))
    )

    def give_model(dialog):
        dialog.model.address.setText(server.address)
        dialog.model.name.setCurrentText("m")
        lead.click("Continue", dialog)

    def keep(dialog):
        lead.qtbot.waitUntil(lambda: "Old gets 4 wrong" in lead.reads(dialog), timeout=20_000)
        lead.click("Save without trying", dialog)
        lead.click("Close", dialog)

    lead.window.view.go("judges")
    lead.settle()
    lead.page.table.choose("Old")
    lead.expect(lead.choose("Split the tasks"), give_model, keep)
    lead.click("Improve…")
    lead.settle()
    assert judges.judge_named(project(), "Old v2").parent == judges.judge_named(project(), "Old").id


def test_the_list_waits_for_a_reader_who_could_still_mark_blind_and_the_finding_is_a_click_away(
    lead, onemb, path, project
):
    onemb("split", path)
    onemb("judge", "improve", path, "J", "Worse", "--guidance", "Be strict.")
    onemb("judge", "run", path, "Worse", "--marked")
    lead.window.view.workspace.expert = "Lead"

    def read(dialog):
        lead.qtbot.waitUntil(lambda: "yet to mark" in lead.reads(dialog), timeout=20_000)
        assert project().db.value("SELECT count(*) FROM exposure") == 0
        lead.click("Show it anyway", dialog)
        assert dialog.results.list.items()
        dialog.results.open_on(SplitSide.HELD_OUT)
        lead.click("Read its finding", dialog)

    lead.window.view.go("judges")
    lead.settle()
    lead.page.table.choose("Worse")
    lead.expect(read)
    lead.click("Improve…")
    lead.settle()
    lead.qtbot.waitUntil(lambda: "Can we trust Worse?" in lead.reads(), timeout=20_000)
