from dataclasses import fields

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QRadioButton

from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.tasks.stages import Action
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.tasks.reading import task_flags
from onemb_desktop.operations.tasks.stages import take_step
from onemb_desktop.ui.project.settings import edit_settings


def test_a_second_expert_flags_asks_for_changes_and_approves(user, path, material, project):
    import_files(path, material)
    audit = project()
    take_step(audit, "Expert A", 1, Action.DRAFT)
    change_settings(audit, {"approved_only": "yes"})
    user.start(path, marking=True, expert="Expert B")
    assert "waiting for approval" in user.reads()
    user.click("Go to Tasks")
    user.settle()
    assert "Next, review 12 tasks" in user.reads()
    user.click("Show the tasks to review")

    def ask_too_soon(dialog):
        user.click("Ask for changes", dialog)
        assert "Flag a criterion, or say" in user.reads()
        user.press("Esc")

    def propose(dialog):
        next(option for option in dialog.findChildren(QRadioButton) if "weight" in option.text()).click()
        dialog.findChild(QPlainTextEdit).setPlainText("Names the main risk.")
        user.answer("Too heavy")(dialog)

    def revise(editor):
        table = editor.rubric.table
        assert "Expert B asked for changes: See flags" in user.reads()
        assert len(table.flags_by_criterion) == 2
        user.press("Down")
        user.click("Use the proposed wording")
        assert table.lines[1].draft.text == "Names the main risk."
        user.press("Ctrl+Z", "Esc")

    def ask(dialog):
        user.type("See flags")
        user.choose("Ask for changes", "2 criteria are flagged")(dialog)

    for step, act in (
        (ask_too_soon, lambda: user.click("Ask for changes…")),
        (user.answer("<b>Which</b> rate?"), lambda: user.press("F")),
        (propose, lambda: user.press("Down", "F")),
        (ask, lambda: user.click("Ask for changes…")),
        (revise, lambda: user.click("Edit…")),
    ):
        user.expect(step)
        act()
        user.settle()
    assert [raised.flag for raised in task_flags(audit, 1)] == [
        Flag("unclear", "<b>Which</b> rate?"),
        Flag("weight", "Too heavy", "Names the main risk."),
    ]
    assert "Review: Changes asked" in user.reads()
    assert "Expert B asked for changes" in user.page.review.reading.toPlainText()

    user.expect(user.choose("Approve"))
    user.click("Approve…")
    user.settle()
    user.press("Ctrl+Right")
    assert "2 of 12" in user.reads()
    user.press("Esc")
    assert "Showing 11 of 12" in user.reads()
    assert "Next, mark the 2 responses" in user.reads()


def test_every_setting_is_in_a_dialog_that_fits_a_small_screen(marker, project):
    def look(dialog):
        assert len(dialog.findChildren(QLineEdit) + dialog.findChildren(QComboBox)) == len(fields(Settings))
        assert dialog.height() < 600
        marker.click("Cancel")

    marker.expect(look)
    edit_settings(marker.window, project())
    marker.settle()
