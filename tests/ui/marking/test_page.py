import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.ui.marking.clock import ActiveTimeClock
from onemb_desktop.ui.marking.rubric.row import RubricRow
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.widgets.table import RowsView


@pytest.fixture
def saved(user, project):
    """The open response's marks, as another connection reads them from the file."""

    def saved(field="answer", response=None):
        sheet = marking.sheet(project(), "Expert", response or user.page.state.item.response)
        found = [getattr(sheet.marks.get(c.id), field, None) for c in sheet.task.rubric]
        return [value.name if isinstance(value, Answer) else value for value in found]

    return saved


def current(user):
    return (criterion := user.page.state.outline.current) and criterion.key


def test_keys_mark_and_save_at_once_and_a_stray_key_changes_nothing(marker, saved):
    marker.press("Y", "U", "N", "Y")
    assert saved() == ["YES", "UNSURE", "NO"]
    assert "1 of 24 done, 1 unsure" in marker.page.bars.my_work.text()
    marker.press("Up", "Up", "Backspace")
    assert saved() == ["YES", "CLEARED", "NO"]


@pytest.mark.parametrize("flagged", [True, False])
def test_a_held_key_marks_once_even_where_qt_misses_the_repeat(marker, saved, flagged):
    def send(kind, moment, repeat=False):
        """As the platform does: it offers a press to the shortcuts unless the window has claimed it."""
        event = QKeyEvent(kind, Qt.Key.Key_Y, Qt.KeyboardModifier.NoModifier, 29, 0, 0, "y", repeat)
        event.setTimestamp(moment)
        event.ignore()
        QApplication.sendEvent(marker.window.windowHandle(), event)
        if kind is QEvent.Type.ShortcutOverride and not event.isAccepted():
            marker.press("Y")

    marker.press("Y")
    for moment in (660, 700, 740):
        send(QEvent.Type.KeyRelease, moment, flagged)
        send(QEvent.Type.ShortcutOverride, moment, flagged)
    assert saved() == ["YES", None, None]
    send(QEvent.Type.KeyRelease, 760)
    send(QEvent.Type.ShortcutOverride, 850)
    assert saved() == ["YES", "YES", None]


def test_another_language_keeps_the_place_and_undo(marker, saved):
    marker.press("Y", "Down")
    marker.window.change_language()
    marker.settle()
    assert current(marker) == "c3"
    marker.press("Ctrl+Right", "Ctrl+Left")
    assert current(marker) == "c3"
    marker.press("Ctrl+Z")
    assert saved()[0] == "CLEARED"


def test_a_note_changed_in_another_window_meanwhile_is_kept_too(marker, project, saved):
    marker.press("C")
    marker.type("mine")
    state = marker.page.state
    leaf = state.outline.current
    marking.set_mark(project(), "Expert", marking.Edit(state.item.response, leaf.id, leaf.revision, {"note": "theirs"}))
    marker.page.refresh()
    marker.press("Return")
    assert saved("note")[0] == "theirs\nmine"


def test_no_input_method_can_take_the_keys_outside_text_fields(marker):
    for pane in (marker.page.view.rubric, marker.page.view.reader.view, marker.page.view.reader.texts.task):
        assert not pane.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_by_mouse_and_a_penalty_says_what_yes_means(marker, saved):
    penalty = marker.page.view.rubric.row_of(marker.page.state.outline.leaves[2])
    QTest.mouseClick(penalty, Qt.MouseButton.LeftButton)
    marker.click("Fault present")
    assert (saved(), current(marker)) == ([None, None, "YES"], "c1")


def test_it_is_blind(marker):
    buttons = [button.text() for button in marker.window.findChildren(QAbstractButton) if button.isChecked()]
    assert "secret" not in marker.reads()
    assert marker.page.view.tabs.tabText(1) == "Response A"
    assert buttons == ["One response"]


def test_undo_and_redo_cross_responses(marker, saved):
    first = marker.page.state.item.response
    marker.press("Y", "N", "Ctrl+Right", "U", "Ctrl+Z", "Ctrl+Z")
    assert (marker.page.state.item.response, current(marker), saved()) == (first, "c2", ["YES", "CLEARED", None])
    marker.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert (saved(response=first), saved()) == (["YES", "NO", None], ["UNSURE", None, None])


def test_it_reopens_where_the_expert_stopped(marker, path):
    marker.press("Ctrl+Right", "Ctrl+Right", "Y")
    stopped = marker.page.state.item
    marker.window.close()
    marker.start(path, expert="expert ")
    assert (marker.page.state.item, current(marker)) == (stopped, "c2")


def test_the_queue_keeps_tasks_together_in_an_order_fixed_per_expert(marker, project):
    mine, again, other = (marking.queue(project(), name).items for name in ("Expert", "EXPERT", "Other"))
    assert mine == again != other
    assert all(a.task == b.task for a, b in zip(mine[::2], mine[1::2], strict=True))
    assert len({a.response < b.response for a, b in zip(mine[::2], mine[1::2], strict=True)}) == 2


@pytest.mark.parametrize("leave", [["Esc"], ["Ctrl+Return"], ["Ctrl+1"], ["Ctrl+Q"]])
def test_letters_in_a_note_never_mark_and_the_note_survives_leaving(marker, saved, leave):
    response = marker.page.state.item.response
    marker.press("C")
    marker.type("why not? unsure")
    marker.press(*leave)
    assert (saved("note", response)[0], saved("answer", response)) == ("why not? unsure", ["NONE", None, None])


def test_a_half_typed_note_survives_a_crash(marker, project, saved, qtbot):
    marker.press("C")
    marker.type("half a tho")
    other = project()
    qtbot.waitUntil(lambda: other.db.value("SELECT note FROM draft") == "half a tho")
    marking.recover_drafts(other, "Expert")
    assert saved("note")[0] == "half a tho"


def test_a_required_note_keeps_the_mark_and_holds_the_criterion_open(marker, project, saved, qtbot):
    change_settings(project(), {"require_note": "yes"})
    qtbot.waitUntil(lambda: marker.page.state.queue.require_note)
    marker.press("Y")
    assert (saved()[0], "0 of 3 marked" in marker.reads()) == ("YES", True)
    marker.answer("yes, line two")(None)
    assert (saved("note")[0], current(marker), "1 of 3 marked" in marker.reads()) == ("yes, line two", "c2", True)


def test_jump_to_a_passage_and_quote_it(marker, saved):
    marker.press("E")
    assert "First select a passage" in marker.reads()
    marker.press("J", "E")
    assert saved("quote")[0].text == "The net present value is 1,200,000 dollars."
    marker.press("Down", "P")
    assert marker.page.view.reader.view.extraSelections() == []


def test_history_restores_an_earlier_mark(marker, saved):
    marker.press("Y", "Up", "N", "Up")
    marker.expect(marker.choose("Restore"))
    marker.press("H")
    assert saved()[0] == "YES"


def test_a_flag_reaches_tasks_and_the_filter(marker, onemb, path):
    marker.press("Down")
    marker.expect(marker.answer("which <risk>?"))
    marker.press("F")
    marker.settle()
    marker.press("V", "V", "V")
    assert [row.key for row in marker.page.state.outline.rows] == ["c2"]
    task = marker.page.state.item.task
    marker.press("Ctrl+1")
    marker.settle()
    marker.page.table.choose(task)
    assert "Expert finds this unclear: which <risk>?" in marker.page.detail.view.toPlainText()
    assert onemb("check", path, "--json").data["flags"][0]["criterion"] == "c2"


def test_a_failed_save_shows_at_once_keeps_the_input_and_is_tried_again(marker, saved, path, qtbot):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        marker.press("Y", "N", "Ctrl+Right", "Ctrl+Left")
        assert "Not saved" in marker.reads()
        assert "✓ Saved" not in marker.reads()
        assert "2 of 3 marked" in marker.reads()
        marker.expect(marker.choose("Stay", "could not be saved"))
        assert not marker.window.close()
    qtbot.waitUntil(lambda: "✓ Saved" in marker.reads())
    assert saved() == ["YES", "NO", None]


def test_two_windows_keep_each_others_work(marker, path, saved, qtbot):
    first = marker.page
    marker.start(path, marking=True, expert="Expert")
    marker.press("C")
    marker.answer("from the second")(None)
    first.command("yes")
    assert (saved()[0], saved("note")[0]) == ("YES", "from the second")
    qtbot.waitUntil(lambda: "1 of 3 marked" in marker.reads())


def test_a_tree_of_2000_leaves_folds_and_shows_progress_with_few_widgets(user, load, path):
    rows = [["t", "tree", f"b{b}", f"Branch {b}", ""] for b in range(20)]
    rows += [["t", "", f"l{n}", f"Leaf {n}", f"b{n // 100}"] for n in range(2000)]
    load([["task", "scheme", "criterion", "criterion_text", "parent"], *rows], "task,model,response\nt,m,Text.")
    user.start(path, marking=True, expert="Expert")
    outline = user.page.state.outline
    user.press("Y", "N", "Left")
    branch = user.page.view.rubric.row_of(outline.current)
    assert (len(outline.rows), branch.facts.about) == (1920, "2 of 100 marked · weight 1")
    user.press("Y", "Down", "Down")
    assert current(user) == "l100"
    QTest.mouseClick(user.page.view.rubric.row_of(outline.rubric[0]), Qt.MouseButton.LeftButton)
    assert len(outline.rows) == 2020
    assert len(user.page.findChildren(RubricRow)) < 30
    user.press("Down")
    user.page.view.rubric.verticalScrollBar().setValue(9000)
    user.press("N")
    assert (user.page.state.mark(outline.current).answer, user.page.view.rubric.current_in_sight()) == (
        Answer.YES,
        True,
    )


def test_active_time_leaves_out_breaks_and_gives_the_pace(marker, project):
    now = [0.0]
    state = MarkingState(project(), "Timed", ActiveTimeClock(lambda: now[0]))
    state.load(marking.queue(project(), "Timed"))
    for _ in range(4):
        for leaf, pause in zip(state.outline.leaves, (10, 3000, 20), strict=True):
            now[0] += pause
            state.clock.touch(state.item.response)
            state.change(leaf, answer=Answer.YES)
        state.open(state.next_unfinished().response)
    state.keep_place()
    assert sum(marking.queue(project(), "Timed").seconds.values()) == 120
    assert state.route.seconds_left(state.clock.unsaved) == 10 * 60


def test_coming_back_to_a_finished_response_every_key_works(marker, saved):
    marker.press("Y", "Y", "Y", "C")
    assert "No criterion is open" in marker.reads()
    marker.press("Ctrl+Return", "Ctrl+Left", "Down", "N")
    assert saved() == ["YES", "NO", "YES"]


def test_shift_with_an_answer_opens_its_note_and_enter_goes_on(marker, saved):
    marker.press("Shift+N")
    assert (saved()[0], current(marker)) == ("NO", "c1")
    marker.answer("not anywhere")(None)
    assert (saved("note")[0], current(marker)) == ("not anywhere", "c2")
    marker.press("C")
    marker.answer("just a note")(None)
    assert current(marker) == "c2"


def test_my_work_lists_what_is_open_and_goes_there(marker):
    first = marker.page.state.item.response
    marker.press("Y", "U", "Y", "Ctrl+Return", "Y")
    marker.expect(marker.answer("vague"))
    marker.press("F")
    marker.settle()

    def look(dialog):
        assert "23 responses left, 1 unsure mark, 1 flagged criterion" in marker.reads()
        lines = dialog.findChild(RowsView).items()
        assert [line.kind.text for line in lines[:4]] == ["? Unsure", "⚑ Flagged", "Begun", "Left"]
        marker.press("Return")

    marker.expect(look)
    marker.press("M")
    marker.settle()
    assert (marker.page.state.item.response, current(marker)) == (first, "c2")


def test_a_declined_task_is_passed_over_until_it_is_taken_on_again(marker):
    state = marker.page.state
    task = state.item.task
    marker.expect(marker.answer("Not my field"))
    marker.press("D")
    marker.settle()
    assert (state.item.task != task, state.route.progress().total) == (True, 22)
    marker.press("Ctrl+Left")
    assert "You have declined this task: “Not my field”" in marker.reads().replace('"Not my field"', "“Not my field”")
    marker.press("D")
    assert state.route.progress().total == 24


def test_the_response_has_half_of_a_small_screen_beside_ten_criteria_of_two_lines(user, load, path, qtbot):
    wording = "Gives the present value of the forecast cash flows as about"
    load(
        [["task", "model", "response", "criterion_text"], *(["t", "m", "Text.", f"{wording} {n}."] for n in range(12))]
    )
    user.start(path, marking=True, expert="Expert").resize(1366, 748)
    qtbot.wait(20)
    view = user.page.view
    tenth = view.rubric.row_of(user.page.state.outline.leaves[9])
    assert tenth.height() > 2 * tenth.fontMetrics().height()
    assert tenth.geometry().bottom() <= view.rubric.viewport().height()
    assert view.reader.view.width() * view.reader.view.height() >= 1366 * 768 / 2


def test_undo_says_what_it_undid_and_never_takes_something_else_for_a_flag_or_a_repeated_answer(marker, saved):
    marker.press("Y", "C")
    marker.answer("keep me")(None)
    marker.press("Up", "Y", "Ctrl+Z")
    assert (saved()[0], saved("note")[1]) == ("YES", "keep me")
    marker.expect(marker.answer("vague"))
    marker.press("F")
    marker.settle()
    marker.press("Ctrl+Z")
    assert saved("note")[1] == "keep me"
    marker.press("Ctrl+Z")
    assert "Undone: the note on criterion 2 of response A" in marker.reads()
    marker.press("Up", "N")
    assert "Criterion 1 changed from Yes to No" in marker.reads()


def test_words_that_stand_selected_are_quoted_for_the_answer_and_not_for_the_next(marker, saved):
    view = marker.page.view.reader.view
    view.setTextCursor(view.shown.find("An opening remark"))
    marker.press("Y")
    assert [quote and quote.text for quote in saved("quote")] == ["An opening remark", None, None]
    assert not view.textCursor().hasSelection()


def test_a_first_answer_goes_on_past_what_is_marked_already(marker, saved):
    marker.press("Down", "N", "Up", "Up", "Y", "U")
    assert saved() == ["YES", "NO", "UNSURE"]
