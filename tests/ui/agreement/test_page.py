from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFrame, QSpinBox

from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.ui.widgets.table import TableView
from tests.analysis.agreement.simulated import audit_rows


def on_the_sample(user):
    user.start(expert="Lead").open_sample()
    user.window.view.go("agreement")
    user.settle()
    return user.window.view.workspace.project


def test_a_count_leads_to_its_marks_and_a_ruling_moves_only_kappa_after_review(user):
    project = on_the_sample(user)
    before = agreement(project).figures
    user.open_tab("Where it differs")

    def settle(dialog):
        effects = [case.effect for case in dialog.list.items()]
        held_out = before.judges[0].yes_no.confusion.reference_only - len(effects)
        assert f"On the held-out tasks: {held_out}." in user.reads(dialog)
        assert effects == sorted(effects, reverse=True)
        assert "Careful judge: " in dialog.reader.opinions.toPlainText()
        user.press("J", "E", "F", "Up", "Up")
        assert "Lead ruled" in dialog.reader.opinions.toPlainText()
        user.press("Esc")

    table = next(view for view in user.page.findChildren(TableView) if view.accessibleName() == "Marks")
    user.expect(user.choose("Show it anyway", "not blind"), settle)
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(table.model().index(0, 2)).center()
    )
    user.settle()
    user.settle()
    after = agreement(project).figures
    assert (after.judges[0].kappa, after.experts) == (before.judges[0].kappa, before.experts)
    assert after.judges[0].kappa_after_review.value > before.judges[0].kappa.value
    user.open_tab("Finding")
    assert "After review κ is" in user.reads()
    assert project.db.value("SELECT count(*) FROM flag") == 1


def test_every_tab_fits_and_a_picked_panel_is_measured_on_the_other_tasks(user):
    project = on_the_sample(user)
    user.window.resize(1280, 660)
    words_by_tab = {
        "Finding": "Can we trust Careful judge?",
        "Where it differs": "gets wrong most",
        "Corrected scores": "saved about",
        "All figures": "More figures",
    }
    assert user.tabs() == list(words_by_tab)
    for tab, words in words_by_tab.items():
        user.open_tab(tab)
        assert words in user.reads()
        assert user.scrolls_sideways() == []
    for subject, words in {"Among the experts": "Pairs of experts", "The judges side by side": "Is one judge"}.items():
        user.pick(user.page.subject, subject)
        assert words in user.reads()
        assert user.scrolls_sideways() == []
    promised = agreement(project).figures.panels[0].kappa
    user.qtbot.waitUntil(lambda: "Is one judge better?" in user.reads())
    user.expect(user.choose("Add"))
    user.click("Add this panel…")
    user.settle()
    panel = next(one for one in agreement(project).figures.judges if one.judge == "Panel")
    assert (panel.kappa, panel.held_out_tasks, float(panel.cost_per_thousand.amount)) == (promised, 8, 5.45)


def test_a_drawn_sample_comes_first_on_mark(marker, project):
    def five(dialog):
        dialog.findChild(QSpinBox).setValue(5)
        assert "5 responses: about 15 marks" in marker.reads()
        marker.click("Draw")

    marker.press("Ctrl+4")
    marker.settle()
    marker.expect(five)
    marker.click("Draw a sample…")
    marker.settle()
    marker.press("Ctrl+2", "Ctrl+Return")
    assert "Batch 1 of 5: 0 of 1" in marker.page.bars.my_work.text()
    marker.press(*["Y", "Y", "N", "Ctrl+Return"] * 5)
    found = agreement(project()).figures
    assert (found.sample.finished, found.provisional) == (5, False)


def test_a_blind_spot_opens_its_marks_and_keeps_the_answer_from_being_green(user, load, path):
    load(audit_rows(lambda truth, model, criterion, dice: truth or criterion == 5))
    user.start(path, expert="Lead").view.go("agreement")
    user.settle()
    assert user.tabs() == ["Finding", "Where it differs", "All figures"]
    assert user.page.findChild(QFrame, "answer").property("tone") == "CAUTION"

    def read(dialog):
        assert {(case.reference, case.verdict) for case in dialog.list.items()} == {(Answer.NO, Answer.YES)}
        assert f"said the opposite on {len(dialog.list.items())}" in user.reads(user.page)
        user.press("Esc")

    user.expect(user.choose("Read them all", "split the tasks"), read)
    user.click("Read these marks")
    user.settle()
    user.settle()


def test_the_lead_stops_a_settled_sample_from_team_and_goes_on_from_agreement(user, load, path, onemb):
    head, *rows = audit_rows(lambda truth, model, criterion, dice: truth ^ (dice.random() < 0.02))
    load([head, *(row for row in rows if row[4] == "judge")])
    drawn = onemb("sample", path, 200, "--json").data["responses"]
    first = {(one["task"], one["model"]) for one in drawn if one["batch"] == 1}
    load([head, *(row for row in rows if row[4] == "expert" and tuple(row[:2]) in first)])

    user.start(path, expert="Lead").view.go("team")
    user.settle()
    user.qtbot.waitUntil(lambda: "Batch 1 of 5: settled. You can stop." in user.reads())
    user.expect(user.choose("Stop marking", "ends after batch 1"))
    user.click("Stop marking…")
    user.settle()
    user.window.view.go("agreement")
    user.settle()
    assert "You stopped the marking after batch 1" in user.reads()
    user.click("Go on marking")
    user.settle()
    user.qtbot.waitUntil(lambda: "You can stop" in user.reads())


def test_a_judge_is_checked_again_from_agreement(user, onemb, path, material, write, server, qtbot):
    marks = write("e.csv", material[2].read_text("utf-8").replace("Judge,judge", "Ann,expert"))
    import_files(path, [*material[:2], marks])
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "m", "--base-url", server.address)
    onemb("judge", "run", path, "J")
    server.version = "small-2027"
    server.answer = lambda _: server.verdict("yes")

    def start(dialog):
        qtbot.waitUntil(dialog.confirm.isEnabled, timeout=20_000)
        assert "72 calls" in user.reads()
        user.click("Start")

    user.start(path, expert="Ann").view.go("agreement")
    user.settle()
    user.expect(start)
    user.click("Check again…")
    qtbot.waitUntil(lambda: "It changed 24 of 72" in user.reads(), timeout=30_000)
    qtbot.waitUntil(lambda: not user.window.view.workspace.running)
    assert "its server reported “small-2027”" in user.reads()
    assert "It has got worse since it was audited." in user.reads()
