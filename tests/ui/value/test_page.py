from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from onemb_desktop.operations import marking
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.value.hours_sample import drawn_tasks
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.ui import preferences
from onemb_desktop.ui.widgets.table import TableView

WORTH = """task,domain,rater,hours,wage,currency,benefits_included
t0,Law,A,20,100,USD,no
t0,Law,B,30,100,USD,no
t1,Law,A,1,50,USD,yes
t2,<b>Tax</b>,A,2,500,CNY,yes
"""


@pytest.fixture
def analyst(user, path, material, write, tmp_path):
    import_files(path, [*material, write("worth.csv", WORTH)])
    preferences.put("folder", str(tmp_path))
    user.start(path, expert="Lead")
    user.press("Ctrl+6")
    user.settle()
    return user


def table(user, title):
    return next(
        view for view in user.page.findChildren(TableView) if view.accessibleName() == title and view.isVisible()
    )


def follow(user, title, row, column):
    view = table(user, title)
    view.setFocus()
    view.setCurrentIndex(view.model().index(row, column))
    QTest.keyClick(view, Qt.Key.Key_Return)
    QApplication.processEvents()
    user.settle()


def show(user, tab):
    user.page.show_tab(tab)
    user.settle()


def test_a_total_leads_to_its_tasks_and_their_arithmetic(analyst):
    assert "3 tasks are worth $3,300 and ¥1,000." in analyst.reads()
    follow(analyst, "Totals", 0, 1)
    assert analyst.page.pages["tasks"].grid.keys == ["t0", "t1"]
    detail = analyst.page.pages["tasks"].prompt.toPlainText()
    assert "25 h (2 experts, 20–30) × $130.00 (" in detail
    assert "$2,600 to $3,900" in detail


def test_a_value_is_given_and_taken_back(analyst, project):
    show(analyst, "tasks")
    analyst.click("Show everyone's figures")
    analyst.settle()
    analyst.page.pages["tasks"].grid.go("t5", "hours")
    QTest.qWait(100)

    def retype(text):
        def step(_):
            analyst.press("Ctrl+A", "Delete")
            analyst.answer(text)(None)

        return step

    for typed, total in (("1,200.50", 4500.5), ("", 3300)):
        analyst.expect(retype(typed))
        analyst.click("Give a value…")
        analyst.settle()
        assert value_project(project()).figures.totals["USD"] == total


def test_one_total_appears_with_its_rate(analyst):
    analyst.expect(analyst.answer("0.14"))
    analyst.click("Convert to one total…")
    analyst.settle()
    assert "that is $3,440 (1 CNY = 0.14 USD" in analyst.reads()


def test_marks_behind_earnings_wait_for_consent_and_then_end_blindness(analyst, project):
    def blind():
        opened = project()
        return sum(marking.sheet(opened, "Lead", item.response).blind for item in marking.queue(opened, "Lead").items)

    def read(dialog):
        assert [(one.task, one.key.model) for one in dialog.list.items()] == [("t1", "secret-alpha")]
        assert blind() == 24
        analyst.click("Show it anyway")
        assert dialog.marks.toPlainText().split()[-4:] == ["Ignores", "tax.", "Judge:", "Absent"]
        analyst.click("Close")

    show(analyst, "models")
    analyst.expect(read)
    follow(analyst, "What each model earns (USD)", 0, 1)
    assert blind() == 23


def test_tables_copy_and_charts_save_with_whose_marks_they_are(analyst, tmp_path):
    analyst.click("Copy", table(analyst, "Value by domain").parent())
    assert "<b>Tax</b>\t¥1000.00\t1" in QApplication.clipboard().text()
    show(analyst, "models")
    for name in ("earned", "earned.svg"):
        analyst.expect(analyst.answer(name))
        analyst.click("Save picture…")
        analyst.settle()
    assert QImage(str(tmp_path / "earned.png")).width() > 1500
    words = list(ElementTree.parse(tmp_path / "earned.svg").getroot().itertext())
    assert "secret-alpha" in words
    assert any("LLM judge Judge" in text for text in words)


@pytest.mark.parametrize("page", [4, 5])
def test_a_picture_of_stand_in_figures_says_so(user, tmp_path, page):
    preferences.put("folder", str(tmp_path))
    user.start(expert="Lead").open_sample()
    user.settle()
    user.press(f"Ctrl+{page}")
    user.settle()
    user.expect(user.answer("chart.svg"))
    user.click("Save picture…")
    user.settle()
    assert "Stand-in data" in (tmp_path / "chart.svg").read_text(encoding="utf-8")


def test_a_sample_is_drawn_estimated_and_projected(user, load, path, project):
    load([["task", "domain", "wage", "currency"], *([f"t{n}", "Law", 100, "USD"] for n in range(40))])
    user.start(path, expert="Lead")
    user.press("Ctrl+6")
    user.settle()

    def draw_four(dialog):
        user.type("4")
        assert "With 4 of 40 tasks estimated, the total should be within about ±75%" in user.reads(dialog)
        user.press("Return")

    user.expect(draw_four)
    user.click("Value from a sample…")
    user.settle()
    assert "4 drawn tasks have no expert" in user.reads()

    def see_the_form(dialog):
        assignment = dialog.form.assignment((), "Lead")
        assert (assignment.source.value, assignment.hours, assignment.marks) == ("sample", True, False)
        dialog.reject()

    user.expect(see_the_form)
    user.click("Send the drawn tasks to experts…")
    user.settle()
    user.press("Ctrl+6")
    user.settle()
    user.click("Estimate them yourself")
    user.settle()
    assert user.page.pages["tasks"].grid.keys == [task.key for task in drawn_tasks(project())]
    for hours in "2468":
        user.type(hours)
        user.press("Return")
    show(user, "totals")
    assert "4 tasks are worth $2,600." in user.reads()
    assert "From a sample, 40 tasks are worth about $26,000." in user.reads()
