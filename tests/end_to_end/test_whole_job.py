import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTabWidget

from onemb_desktop.operations import scores
from onemb_desktop.operations.project.opening import create_project
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.ui import preferences


def test_by_keys_from_import_to_a_verified_report(user, material, tmp_path):
    def do(keys, *steps):
        user.expect(*steps)
        user.press(*keys)
        user.settle()

    def enter(_):
        user.press("Return")

    def passphrase(dialog):
        user.press("Tab")
        user.type("open sesame")
        user.press("Tab")
        user.answer("open sesame")(dialog)

    preferences.put("folder", str(tmp_path))
    user.start()
    do(
        ["Ctrl+I"],
        user.answer(" ".join(f'"{file.name}"' for file in material)),
        enter,
        user.answer("Audit Lead"),
    )
    assert user.window.view.current == "scores"
    do(["Ctrl+1"])
    assert "Next, mark the 24 responses" in user.reads()

    do(["Ctrl+2", *["Y", "Y", "N", "Ctrl+Return"] * 24])
    assert "You have finished every response" in user.reads()
    do(["Ctrl+4"])
    assert "Can we trust Judge?" in user.reads()
    assert "(κ) is 0.94" in user.reads()  # 46 both yes, 2 missed, 24 both no
    do(["Ctrl+5"])
    assert "secret-alpha and secret-beta are level" in user.reads()

    do(["Ctrl+6"])
    user.page.tabs.setFocus()
    do(["Right"])
    user.page.enter()
    do(["2", ",", "5", "Return"])

    def wage(dialog):
        dialog.findChild(QTabWidget).setCurrentIndex(1)
        next(box for box in dialog.findChildren(QLineEdit) if box.accessibleName() == "Wage").setFocus()
        user.answer("100")(dialog)

    user.click("Show everyone's figures")
    user.settle()
    user.page.pages["tasks"].grid.selectRow(0)
    QTest.qWait(100)
    user.expect(wage)
    user.click("Choose a rate…")
    user.settle()
    user.page.show_tab("totals")
    user.settle()
    assert "1 task is worth $325." in user.reads()

    do(["Ctrl+8"])
    do(["Space"], user.answer("signed"), passphrase, lambda _: user.press("Tab", "Space"), user.answer("lead"))
    assert "The report is verified" in user.reads()
    do(["Ctrl+Shift+V"], user.answer("signed.pdf"), user.choose("Close", "unchanged since Audit Lead signed it"))
    assert verify_report(tmp_path / "signed.pdf", [tmp_path / "lead.pem"]).valid
    assert status(user.window.view.workspace.project).marks == 144
    do(["Space"], user.answer("again"), user.answer("open sesame"))
    assert verify_report(tmp_path / "again.pdf").valid


def test_import_asks_whose_marks_they_are(user, path, write, project):
    create_project(path)
    window = user.start(path, expert="Lead")

    def name_the_rater(dialog):
        name = next(box for box in dialog.findChildren(QLineEdit) if "Whose marks" in box.accessibleName())
        name.setFocus()
        name.selectAll()
        user.type("Colleague")
        user.qtbot.waitUntil(lambda: not dialog.busy)
        user.click("Import")

    user.expect(name_the_rater)
    window.take([write("m.csv", "task,model,criterion,mark\nt,m,c,yes")])
    user.settle()
    assert [(rater.name, rater.marks) for rater in status(project()).raters] == [("Colleague", 1)]


def test_every_page_of_an_empty_project_says_what_to_do(user, path):
    create_project(path)
    user.start(path, expert="Lead")
    for number, words in enumerate(
        ["is empty", "nothing to mark", "no judges", "no judge", "no scores", "no tasks", "packet"], 1
    ):
        user.press(f"Ctrl+{number}")
        user.settle()
        assert words in user.reads()
    user.press("Ctrl+8")
    user.settle()
    assert "no judge" in user.page.pages.accessibleDescription()


def test_every_result_page_of_the_sample_says_that_it_is_stand_in_data(user):
    user.start(expert="Lead").open_sample()
    user.settle()
    for number in (4, 5, 6):
        user.press(f"Ctrl+{number}")
        user.settle()
        assert "model-labelled marks" in user.reads()
    user.press("Ctrl+8")
    user.settle()
    assert "model-labelled marks" in user.page.pages.accessibleDescription()


def test_settings_keep_bad_input_until_it_is_put_right(marker, project):
    def retype(dialog):
        box = dialog.findChild(QLineEdit)
        for text in ("most", "55"):
            box.selectAll()
            marker.answer(text)(dialog)
            assert text == "55" or "“most” is not a number" in marker.reads(dialog)

    marker.expect(retype)
    marker.press("Ctrl+,")
    marker.settle()
    assert scores.scores(project()).figures.pass_mark == pytest.approx(0.55)


def test_the_report_can_rest_on_a_judge_while_experts_have_barely_begun(marker):
    marker.press("Y", "Ctrl+8")
    marker.settle()
    marker.page.choices.kind.setFocus()
    marker.press("Down")
    marker.settle()
    assert "an answer on every criterion" in marker.page.pages.accessibleDescription()
    marker.page.choices.rater.setFocus()
    marker.press("End")
    marker.settle()
    assert "secret-alpha and secret-beta are level" in marker.page.pages.accessibleDescription()
