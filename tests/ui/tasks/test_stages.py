from dataclasses import fields

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QComboBox, QLineEdit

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

    def ask(dialog):
        user.click("Ask for changes", dialog)
        assert "Flag a criterion, or say" in user.reads()
        user.click("Flag…", dialog)
        assert "1 criterion is flagged" in user.reads(dialog)
        user.click("Ask for changes", dialog)

    user.expect(ask, user.answer("<b>Which</b> rate?"))
    user.click("Ask for changes…")
    user.settle()
    user.expect(user.answer("Which risk?"))
    user.page.detail.view.anchorClicked.emit(QUrl("onemb:flag-1"))
    user.settle()
    assert [raised.flag.note for raised in task_flags(audit, 1)] == ["<b>Which</b> rate?", "Which risk?"]
    assert "Review: Changes asked" in user.reads()
    assert "Expert B asked for changes" in user.page.detail.view.toPlainText()
    user.expect(user.choose("Approve"))
    user.click("Approve…")
    user.settle()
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
