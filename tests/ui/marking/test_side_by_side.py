"""One criterion across a task's responses."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.ui.marking.clock import ActiveTimeClock
from onemb_desktop.ui.widgets.labels import ElidedLabel

FILLER = "\n\n".join(["Nothing of note is said in this paragraph."] * 40)
CRITERIA = ["Deducts net debt of $35 million.", "Names the pension deficit."]


@pytest.fixture
def saved(user, load, path, project):
    """Start side by side on a task with four responses. Returns each one's answers, as the file holds them."""
    rows = [
        ["t", f"secret-{n}", f"{FILLER}\n\nNet debt is $35.0m in case {n}.\n\n{FILLER}", text]
        for n in range(4)
        for text in CRITERIA
    ]
    load([["task", "model", "response", "criterion_text"], *rows])
    user.start(path, marking=True, expert="Expert")
    user.press("S")

    def saved(field="answer"):
        sheets = [marking.sheet(project(), "Expert", item.response) for item in user.page.state.queue.items]
        values = [[getattr(sheet.marks.get(leaf.id), field, None) for leaf in sheet.task.rubric] for sheet in sheets]
        return [[value.name if isinstance(value, Answer) else value for value in row] for row in values]

    return saved


def letters(user):
    state = user.page.state
    return "".join(state.route.letter(response) for response in state.sheets)


def test_keys_go_across_and_then_down_three_at_a_time_and_the_view_is_recorded(user, saved, onemb, path):
    assert (letters(user), "secret" in user.reads()) == ("ABC", False)
    user.press("Y", "N", "U", "N", "N", "Y", "Y")
    assert saved() == [["YES", "NO"], ["NO", "NO"], ["UNSURE", "YES"], [None, None]]
    assert user.page.view.strip.signs(user.page.state.outline.leaves[0]) == "✓ ✕ ?"
    user.press("Ctrl+Return", "Y")
    assert letters(user) == "D"
    user.press("Ctrl+Left", "S", "N")
    assert saved("side_by_side") == [[False, True], [True, True], [True, True], [False, None]]
    assert onemb("experts", path, "--json").data["experts"][0]["side_by_side"] == 5


def test_each_is_at_its_passage_with_the_same_terms_and_a_zero_is_no_answer(user, saved, qtbot):
    readers = user.page.view.readers
    qtbot.waitUntil(lambda: all(reader.guide.pointed for reader in readers))
    for reader, controls in zip(readers, user.page.view.all_controls, strict=True):
        assert reader.view.shown.text[slice(*reader.guide.pointed)].startswith("Net debt is")
        assert reader.view.is_in_sight(reader.guide.pointed)
        assert controls.chips.accessibleName() == "$35 million ×1, net debt ×1"
        assert reader.view.verticalScrollBar().places() == pytest.approx([0.5, 0.5], abs=0.03)
    user.press("Down")
    qtbot.waitUntil(lambda: user.reads().count("none of the criterion's key words") == 3)
    assert saved() == [[None, None]] * 4


def test_what_was_marked_before_is_passed_over_and_arrows_reach_the_next_three(user, saved):
    user.press("S", "Y", "Y", "S", "N", "N", "N")
    assert saved()[:3] == [["YES", "YES"], ["NO", "NO"], ["NO", None]]
    user.press("Right", "U", "Ctrl+Z", "Ctrl+Z")
    assert (letters(user), saved()[1], saved()[3]) == ("ABC", ["NO", "CLEARED"], [None, "CLEARED"])


def test_a_note_stays_with_its_response_when_another_is_clicked(user, saved):
    user.press("Shift+N")
    user.type("yes, not here")
    third = user.page.view.columns[2]
    user.click("Yes", third)
    assert (saved()[0], saved("note")[0][0], saved()[2], saved("note")[2][0]) == (
        ["NO", None],
        "yes, not here",
        ["YES", None],
        "",
    )
    user.press("Up")
    QTest.mouseClick(user.page.view.readers[1].view.viewport(), Qt.MouseButton.LeftButton)
    user.press("J", "E")
    assert [bool(row[0]) for row in saved("quote")] == [False, True, False, False]


def test_a_click_on_another_columns_name_ends_the_note(user, saved):
    user.press("C")
    user.type("for A")
    QTest.mouseClick(user.page.view.columns[1].findChild(ElidedLabel), Qt.MouseButton.LeftButton)
    user.press("N")
    assert ([row[0] for row in saved("note")[:2]], saved()[1][0]) == (["for A", ""], "NO")


def test_a_criterion_is_finished_before_it_is_left(user, saved):
    for index, answer in ((2, "Yes"), (1, "No"), (0, "No")):
        user.click(answer, user.page.view.columns[index])
    assert saved()[:3] == [["NO", None], ["NO", None], ["YES", None]]


def test_a_failed_save_shows_in_its_column_and_is_tried_again(user, saved, path, qtbot):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        user.press("Y", "N")
        assert user.reads().count("Not saved yet") == 2
    qtbot.waitUntil(lambda: "✓ Saved" in user.reads())
    assert [row[0] for row in saved()] == ["YES", "NO", None, None]


def test_the_responses_in_sight_share_the_time():
    moments = iter([1000, 1030, 1040])
    clock = ActiveTimeClock(lambda: next(moments))
    clock.touch(1, 2, 3)
    clock.touch(1)
    clock.touch()
    assert clock.unsaved == {1: 20, 2: 10, 3: 10}
