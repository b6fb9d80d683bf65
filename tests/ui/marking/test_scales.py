"""Marking on a scale."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from onemb_desktop.operations import marking
from onemb_desktop.ui.widgets.table import RowsView

RUBRIC = [
    ["task", "prompt", "model", "response", "criterion", "criterion_text", "scale", "level_guide", "allow_na"],
    ["t", "Advise.", "m", "Sue them.", "a", "Is clear.", "0-10", "0: <b>Unreadable</b>\n10: Plain", "yes"],
    ["t", "Advise.", "m", "Sue them.", "b", "Is whole.", "No < Partly < Yes", "", ""],
    ["t", "Advise.", "m", "Sue them.", "c", "Is right.", "", "", ""],
]


@pytest.fixture
def saved(user, load, path, project):
    load(RUBRIC)
    user.start(path, marking=True, expert="Expert")

    def saved():
        sheet = marking.sheet(project(), "Expert", 1)
        return [c.scale.word_for(sheet.marks[c.id].answer) if c.id in sheet.marks else None for c in sheet.task.rubric]

    return saved


def test_digits_give_levels_and_a_key_that_means_nothing_there_marks_nothing(user, saved):
    levels = user.page.view.controls.levels
    assert [(button.key, button.text()) for button in levels.buttons[::10]] == [
        ("0", "<b>Unreadable</b>"),
        ("X", "10 — Plain"),
    ]
    user.press("Y")
    assert "Nothing was marked" in user.reads()
    user.press("X", "4", "/")
    assert "does not allow" in user.reads()
    assert saved() == ["10", None, None]
    user.press("2", "1", "N")
    assert saved() == ["10", "Partly", "no"]
    user.press("Up", "Up", "Y", "Up", "Up", "/", "Up", "U")
    assert saved() == ["unsure", "Yes", "no"]
    user.press("Ctrl+Z")
    assert saved()[0] == "not applicable"
    assert "✓ Saved" in user.reads()


def test_a_digit_in_a_note_is_text_and_the_mouse_marks_too(user, saved):
    user.press("C")
    user.type("3 of 5")
    user.press("Return")
    assert saved() == ["none", None, None]
    QTest.mouseClick(user.page.view.rubric.row_of(user.page.state.outline.leaves[1]), Qt.MouseButton.LeftButton)
    assert saved() == ["none", None, None]
    QTest.mouseClick(user.page.view.controls.levels.buttons[1], Qt.MouseButton.LeftButton)
    assert saved() == ["none", "Partly", None]


def test_a_mark_from_another_scale_shows_its_own_label_and_is_not_restored(user, saved, load):
    def restore(dialog):
        assert dialog.findChild(RowsView).as_table().rows[0][1].text == "7"
        user.click("Restore")
        assert "another scale" in user.reads()
        user.press("Esc")

    user.press("7")
    load("task,criterion,scale\nt,a,1-10")
    user.page.refresh()
    user.expect(restore)
    user.press("Up", "H")
    user.settle()
    assert saved()[0] is None


def test_the_letter_of_a_label_gives_that_level(user, load, path, project):
    load([RUBRIC[0], ["t", "Advise.", "m", "Sue them.", "a", "Which is better?", "A | B | Tie", "", "yes"]])
    user.start(path, marking=True, expert="Expert")
    user.press("A")
    sheet = marking.sheet(project(), "Expert", 1)
    assert [sheet.task.rubric[0].scale.word_for(mark.answer) for mark in sheet.marks.values()] == ["A"]
