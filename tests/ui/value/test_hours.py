import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from onemb_desktop.operations.value.hours import all_hours
from onemb_desktop.operations.value.own_hours import own_hours
from onemb_desktop.summaries.value.estimate_fields import as_typed
from onemb_desktop.ui.value.my_hours import MyHours
from onemb_desktop.ui.value.task_table import TaskTable


@pytest.fixture
def show(user, load, path):
    """Puts one of the two widgets in the window by itself, as a packet does."""
    load(
        [["task", "prompt", "criterion_text", "weight"]]
        + [[f"t{n}", f"Review lease {'ABCDEF'[n]}.", "Is right.", 1] for n in range(6)],
        [["task", "rater", "hours"]] + [[f"t{n}", "Expert B", 71 + n] for n in range(4)],
    )
    view = user.start(path, expert="Expert A").view

    def show(kind):
        view.go("tasks")
        view.pages["value"] = page = kind(view.workspace)
        view.page.parentWidget().addWidget(page)
        view.go("value")
        user.settle()
        return page

    return show


@pytest.fixture
def mine(project):
    return lambda: {
        task.key: as_typed(task.estimates[0]) for task in own_hours(project(), "Expert A") if task.estimates
    }


def enter(user, *texts, key="Return"):
    for text in texts:
        for letter in text:
            user.type(letter)
        user.press(key)


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")


def test_typing_down_the_grid_shows_only_ones_own_hours(user, show, mine, qtbot):
    page = show(MyHours)
    enter(user, "2h30", "2,5")
    enter(user, "90 min", "Short", key="Tab")
    enter(user, "4")
    assert mine() == {
        "t0": {"hours": "2.5"},
        "t1": {"hours": "2.5"},
        "t2": {"hours": "1.5", "note": "Short"},
        "t3": {"hours": "4"},
    }
    qtbot.waitUntil(lambda: "Review lease E." in page.prompt.toPlainText())
    user.click("Copy the list")
    assert "7" not in QApplication.clipboard().text() + user.reads(page)
    assert "4 of 6 estimated" in user.reads(page)


def test_bad_and_absurd_figures_stay_until_they_are_settled(user, show, mine):
    page = show(MyHours)
    enter(user, "-2", "900")
    assert (mine(), page.leave()) == ({}, False)
    page = show(MyHours)
    assert "2 rows are not saved" in page._unsaved.text()
    assert "“-2” must be more than zero" in user.reads(page)
    enter(user, "2")
    assert "over three months" in user.reads(page)
    user.click("Save it as it is")
    assert (mine(), page.leave()) == ({"t0": {"hours": "2"}, "t1": {"hours": "900"}}, True)


def test_steps_add_up_and_a_half_typed_cell_survives_news_and_leaving(user, show, mine):
    page = show(MyHours)
    user.click("Steps")
    user.press("Tab")
    enter(user, "2", "1h30", key="Tab")
    user.type("1")
    page.workspace.announce_change()
    user.settle()
    user.type("0")
    user.press("Ctrl+1")
    assert mine() == {"t0": {"hours": "13.5", "research": "2", "analysis": "1.5", "writing": "10"}}


def test_pasting_names_bad_cells_and_can_be_undone(user, show, mine):
    page = show(MyHours)
    paste(user, "1\n2\n")
    user.expect(user.choose("OK", "Line 3: there is no task “t9”."))
    paste(user, "t1\t3\t4\t8\nt2\t1\tmany\t3\nt9\t1\t2\t3\n")
    user.settle()
    after = {"t0": {"hours": "1"}, "t1": {"low": "3", "hours": "4", "high": "8"}}
    assert (mine(), page.bounds.isChecked()) == (after, True)
    assert page.sheet.texts("t2") == {"low": "1", "hours": "many", "high": "3"}
    user.press("Ctrl+Z")
    assert (mine(), page.leave()) == ({"t0": {"hours": "1"}, "t1": {"hours": "2"}}, True)
    user.press("Ctrl+Shift+Z")
    assert mine() == after
    user.click("Discard")


def test_the_copied_list_pastes_back_and_delete_takes_hours_away(user, show, mine):
    show(MyHours)
    user.click("Copy the list")
    paste(user, QApplication.clipboard().text().replace("F.\t\t", "F.\t3h\t=Last"))
    user.click("Copy the list")
    assert "\t'=Last" in QApplication.clipboard().text()
    user.press("Ctrl+V")
    assert mine() == {"t5": {"hours": "3", "note": "=Last"}}
    user.press("Ctrl+A", "Delete")
    assert mine() == {}


def test_hours_that_could_not_be_written_are_kept(user, show, mine, path):
    page = show(MyHours)
    page.workspace.project.db.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        enter(user, "3")
        assert "locked" in user.reads(page)
    assert page.leave()
    assert mine() == {"t0": {"hours": "3"}}


def test_estimating_from_the_tasks_own_page(user, show, mine):
    def fill(dialog):
        enter(user, "3", key="Tab")
        enter(user, "2")
        assert "High (2) is below the likely hours (3)." in user.reads(dialog)
        enter(user, "4h30")

    user.expect(fill)
    user.click("Estimate the hours…")
    user.settle()
    assert mine() == {"t0": {"hours": "3", "high": "4.5"}}
    user.expect(user.choose("Cancel"))
    user.click("Your estimate: 3 h…")


def cells(page):
    model = page.grid.model()
    return " ".join(model.index(r, c).data() for r in range(model.rowCount()) for c in range(model.columnCount()))


def test_accepting_a_suggestion_and_taking_it_back(user, show, project):
    page = show(TaskTable)
    user.click("Show everyone's figures")
    user.settle()
    assert "71 h · Expert B" in page.prompt.toPlainText()
    user.press(*["Down"] * 4)
    user.qtbot.waitUntil(lambda: "72.5 h (71–74)" in page.prompt.toPlainText())
    assert "Review lease A." in page.prompt.toPlainText()
    user.click("Accept the suggestion")
    user.settle()
    assert all_hours(project()).total == 290 + 72.5
    assert "Suggestion accepted by Expert A" in page.prompt.toPlainText()
    user.click("Take back the suggestion")
    user.settle()
    assert all_hours(project()).total == 290


def test_colleagues_figures_are_hidden_until_asked_for_and_again_on_typing(user, show, mine):
    page = show(TaskTable)
    assert "71" not in cells(page) + page.prompt.toPlainText()
    enter(user, "5")
    user.click("Show everyone's figures")
    user.settle()
    assert "38 (5–71)" in cells(page)
    user.press("Ctrl+A", "Delete")
    assert mine() == {"t0": {"hours": "5"}}
    page.grid.go("t1", "hours")
    enter(user, "6-8")
    user.settle()
    assert "72" not in cells(page) + page.prompt.toPlainText()
    assert mine()["t1"] == {"low": "6", "hours": "7", "high": "8"}
    assert page.grid.fields() == ["low", "hours", "high", "note"]


def test_going_to_the_menus_by_keyboard_does_not_save_half_a_number(user, show, mine):
    show(MyHours)
    user.type("9")
    editor = QApplication.focusWidget()
    user.window.menuBar().setFocus(Qt.FocusReason.MenuBarFocusReason)
    assert mine() == {}
    editor.setFocus(Qt.FocusReason.MenuBarFocusReason)
    enter(user, ".5")
    assert mine()["t0"]["hours"] == "9.5"
