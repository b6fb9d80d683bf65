import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import create_project
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.editing import draft_of, pasted_rubric
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.ui.tasks.editor.task_editor import edit_task


def test_a_task_is_written_pasted_into_and_answered_with_no_file_to_prepare(user, path, project, write, tmp_path):
    def fill(editor):
        user.type("Lease review")
        user.press("Tab")
        assert editor.prompt.turns[0].text.hasFocus()
        editor.prompt.turns[0].text.insertPlainText("审查租约。")
        height = editor.height()
        QApplication.clipboard().setText(
            "Rubric\n1. Names the break clause. – 5 points\n2. Must not guess the rent. (−2)\nTotal: 6"
        )
        user.click("Paste")
        user.activate(editor)
        assert "2 criteria · rewards total +6 · penalties total −2" in user.reads()
        assert "worded as a rule" in editor.rubric.table.lines[1].advice
        editor.rubric.table.select(editor.rubric.table.lines[1:2])
        user.press("Alt+Up", "Ctrl+Return")
        user.type("Is brief.")
        user.press("Tab")
        user.type("much")
        user.click("Save")
        assert "weight of criterion 2 is not a number" in user.reads()
        assert editor.height() == height
        user.press("F2")
        user.type("1,5")
        editor.tabs.setCurrentIndex(2)
        user.click("Attach files…")
        user.click("Save", editor)

    def preview(dialog):
        assert "1 weight was assumed" in user.reads(dialog)
        assert "The dash was not read as a minus." in user.reads(dialog)
        assert "but the pasted total is 6" in user.reads(dialog)
        user.qtbot.waitUntil(dialog.rows[1].weight.hasSelectedText)
        user.type("6")
        assert "pasted total" not in user.reads(dialog)
        user.click("Add", dialog)

    def answer(dialog):
        user.type("pasted")
        dialog.text.setPlainText("An answer.")
        dialog.take([write("dropped.md", "# Another"), write("folder/a.py", "pass").parent])
        user.click("Add", dialog)

    create_project(path)
    user.start(path, expert="Lead")
    user.expect(fill, preview, user.answer(write("lease.pdf", b"%PDF-1.7")))
    user.click("New task…")
    user.settle()
    task = read_task(project(), 1)
    assert [(c.text, c.weight) for c in task.rubric] == [
        ("Must not guess the rent.", -2),
        ("Is brief.", 1.5),
        ("Names the break clause.", 6),
    ]
    assert (task.title, task.attachments) == ("Lease review", ("lease.pdf",))
    user.expect(answer)
    user.click("Add responses…")
    user.settle()
    assert marking.sheet(project(), "Lead", 2).files == ("a.py",)
    assert "Next, mark the 3 responses" in user.reads()


@pytest.mark.parametrize(
    ("edit", "says", "button", "marks"),
    [
        (
            lambda e: e.rubric.table.model().setData(e.rubric.table.currentIndex(), "Other words."),
            "a new wording or scale stop counting",
            "Save",
            70,
        ),
        (lambda e: e.rubric._remove(), "removed criteria stop counting: 2", "Save", 70),
        (
            lambda e: e.prompt.turns[0].text.insertPlainText("Another question."),
            "old prompt: 6",
            "They still count",
            72,
        ),
        (lambda e: e.prompt.turns[0].text.insertPlainText("Another question."), "old prompt: 6", "Set them aside", 66),
    ],
)
def test_an_edit_says_first_what_it_affects(marker, project, edit, says, button, marks):
    def change(editor):
        edit(editor)
        marker.click("Save")

    marker.press("Ctrl+1")
    marker.settle()
    marker.expect(change, marker.choose(button, says))
    marker.click("Edit…")
    marker.settle()
    opened = project()
    assert (status(opened).marks, opened.db.value("SELECT count(*) FROM entry")) == (marks, 72)


def test_tasks_are_searched_filtered_and_sorted(user, load, path, qtbot):
    load("task,domain,prompt,criterion_text\na,Law,审查合同效力,Cites 100% of it\nb,Tax,Über rates,x\nc,Law,Other,y")
    user.start(path, expert="Lead")
    page = user.page
    for query, keys in (("合同", "a"), ("über RATES", "b"), ("%", "a"), ("", "abc")):
        page.search.setText(query)
        qtbot.waitUntil(lambda keys=keys: "".join(row.key for row in page.table.items()) == keys)
    page.table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
    page.filters.domain.setFocus()
    user.press("Down")
    assert [row.key for row in page.table.items()] == ["c", "a"]


@pytest.mark.parametrize(("whole", "scaled"), [(False, [True, True, False]), (True, [True, True, True])])
def test_a_scale_is_given_to_a_selection_or_the_rubric_with_a_warning_about_marks(marker, project, whole, scaled):
    def edit(editor):
        marker.press("Shift+Down", "Ctrl+L")
        marker.click("Save", editor)

    def choose(dialog):
        assert dialog.choice.currentText() == "yes/no"
        dialog.choice.lineEdit().selectAll()
        marker.type("Bad < Bad")
        marker.click("Apply")
        assert "twice" in marker.reads()
        marker.type("ish < Good")
        marker.press("Tab")
        marker.type("Misleads")
        dialog.allows_na.setChecked(True)
        dialog.whole_rubric.setChecked(whole)
        marker.click("Apply")

    task = marker.page.state.sheet.task.id
    marker.press("Y")
    marker.expect(edit, choose, marker.choose("Save", "a new wording or scale stop counting"))
    edit_task(marker.page, marker.window.view.workspace, draft_of(project(), task), [])
    marker.settle()
    rubric = read_task(project(), task).rubric
    assert [criterion.scale.labels == ("Bad", "Badish", "Good") for criterion in rubric] == scaled
    assert [criterion.allows_na for criterion in rubric] == scaled
    assert rubric[0].scale.levels[0].guide == "Misleads"
    assert not [rater for rater in status(project()).raters if rater.name == "Expert" and rater.marks]


def type_keys(user, text):
    """Type as a person does: each key goes to whatever has the keyboard by then."""
    for character in text:
        user.type(character)


def rubric_of(project, task=1):
    return [
        ("." * criterion.depth + criterion.text, criterion.weight) for criterion in read_task(project(), task).rubric
    ]


def test_a_rubric_is_typed_with_enter_which_never_closes_the_task_and_can_be_undone(user, path, project):
    def fill(editor):
        user.type("Lease")
        user.press("Return", "Tab")
        for text in ("First word kept", "Invents a case (-10 points)", "Third", "Fourth"):
            type_keys(user, text)
            user.press("Return")
        user.press("Return", "Up", "Shift+Up", "Ctrl+]")
        assert [line.draft.depth for line in editor.rubric.table.lines] == [0, 0, 1, 1, 0]
        user.press("Ctrl+Z", "Shift+Down", "Del")
        assert len(editor.rubric.table.lines) == 3
        user.press("Ctrl+Z")
        editor.rubric.table.select(editor.rubric.table.lines[3:4])
        editor.rubric.table.dragged.emit(0)
        editor.rubric.rationale.setFocus()
        user.answer("It matters")(None)
        assert editor.isVisible()
        user.press("Ctrl+S")

    create_project(path)
    user.start(path, expert="Lead")
    user.expect(fill)
    user.click("New task…")
    user.settle()
    assert rubric_of(project) == [("Fourth", 1), ("First word kept", 1), ("Invents a case", -10), ("Third", 1)]
    assert read_task(project(), 1).rubric[0].rationale == "It matters"


def test_a_rubric_that_is_selected_in_the_pane_pastes_without_its_numbers_or_advice(user, load, path):
    load("task,prompt,criterion_text,weight\nt,Advise.,Must not guess.,-2\nt,Advise.,Is brief.,5")
    user.start(path, expert="Lead")
    shown = user.page.detail.view.shown.text
    assert "Advice:" in shown
    lines = pasted_rubric(shown[shown.index("Rubric") :])
    assert [(line.draft.text, line.draft.weight) for line in lines if line.is_criterion] == [
        ("Must not guess.", -2),
        ("Is brief.", 5),
    ]


def test_a_conversation_is_edited_as_turns_and_keeps_what_is_not_text(user, load, path, project):
    messages = [{"role": "user", "content": "Why?"}, {"role": "assistant", "content": None, "tool_calls": ["look"]}]
    load([["task", "prompt", "criterion_text"], ["t", json.dumps(messages), "Is right."]])
    stored = read_task(project(), 1).prompt

    def edit(editor):
        assert editor.prompt.prompt() == stored
        editor.prompt.turns[0].text.insertPlainText("So. ")
        user.click("Add a turn")
        user.type("And then?")
        user.click("Save")

    user.start(path, expert="Lead")
    user.expect(edit)
    user.click("Edit…")
    user.settle()
    assert json.loads(read_task(project(), 1).prompt) == [
        {"role": "user", "content": "So. Why?"},
        messages[1],
        {"role": "user", "content": "And then?"},
    ]


def test_a_task_is_duplicated_its_rubric_given_to_another_and_then_it_is_deleted(user, load, path, project):
    def more(title, *steps):
        user.expect(*steps)
        next(action for action in user.page.findChildren(QAction) if action.text() == title).trigger()
        user.settle()

    def give(dialog):
        user.click("Give the rubric")
        assert "Click the tasks" in user.reads()
        user.click("Select all")
        user.click("Give the rubric")

    load("task,prompt,criterion_text,weight\na,First.,Is brief.,5\nb,Second.,Is kind.,2")
    user.start(path, expert="Lead")
    more("Duplicate…", user.choose("Save"))
    assert (read_task(project(), 3).title, rubric_of(project, 3)) == ("Copy of First.", [("Is brief.", 5)])
    more("Give this rubric to other tasks…", give, user.choose("OK", "2 tasks now have"))
    assert [rubric_of(project, task) for task in (1, 2)] == [[("Is brief.", 5)], [("Is kind.", 2), ("Is brief.", 5)]]
    more("Delete…", user.choose("Delete", "Delete 1 task", "Copy of First."))
    assert [task.key for task in user.page.table.items()] == ["a", "b"]
