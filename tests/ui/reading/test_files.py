import pytest
from PySide6.QtGui import QAction

from onemb_desktop.documents.reading import read_plain
from onemb_desktop.domain.errors import GoneError
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations import marking
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.project.status import status
from onemb_desktop.store import raters
from onemb_desktop.ui import preferences
from onemb_desktop.ui.reading.content import TextKind, TextSection
from onemb_desktop.ui.reading.files.readable import Readable


def test_marks_are_exported_under_pseudonyms(marker, tmp_path):
    def choose(_):
        marker.click("Replace the experts' names with pseudonyms")
        marker.click("Save as…")

    preferences.put("folder", str(tmp_path))
    marker.expect(choose, marker.answer("marks.csv"), marker.choose("OK", "marks.csv"))
    marker.press("Y", "Ctrl+E")
    marker.settle()
    assert (tmp_path / "marks.csv").read_text("utf-8").count(",Expert 1,expert,yes,") == 1


def test_an_import_is_withdrawn_and_every_page_follows(marker, project):
    def withdraw(_):
        marker.click("Withdraw…")
        marker.click("Close")

    def confirm(dialog):
        assert "Removed with it: 12 tasks, 36 criteria, 24 responses." in marker.reads(dialog)
        marker.answer("Wrong files")(dialog)

    for number in (6, 5, 1, 2):
        marker.press(f"Ctrl+{number}")
        marker.settle()
    marker.expect(withdraw, confirm)
    next(action for action in marker.window.findChildren(QAction) if action.text() == "Past imports…").trigger()
    marker.settle()
    assert status(project()).tasks == 0
    for number, words in ((2, "nothing to mark"), (1, "is empty"), (5, "no scores"), (6, "no tasks")):
        marker.press(f"Ctrl+{number}")
        marker.settle()
        assert words in marker.reads()


def test_reading_ahead_survives_a_withdrawal_from_elsewhere(marker, project):
    other, response = project(), marker.page.state.item.response
    with other.db.write():
        raters.ensure(other.db, "Expert", RaterKind.EXPERT)
    past_imports.withdraw_import(other, past_imports.imports(other)[0].number, "Wrong files")
    marker.page._work_ahead()
    assert marking.keep_place(other, "Expert", response, {response: 2})
    with pytest.raises(GoneError, match="withdrawn"):
        marking.sheet(other, "Expert", response)


def test_an_attached_file_that_is_not_utf_8_says_that_its_encoding_is_a_guess():
    plain, guessed = (
        Readable.of_file("notes.txt", data, read_plain("notes.txt", data))
        for data in ("合同无效".encode(), "合同无效".encode("gb18030"))
    )
    assert plain.content == guessed.content == (TextSection("合同无效", kind=TextKind.SOURCE),)
    assert not plain.notice
    assert "shown as Simplified Chinese (GB18030), which is a guess" in guessed.notice
