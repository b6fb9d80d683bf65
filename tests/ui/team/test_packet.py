from pathlib import Path

import pytest
from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices

from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.status import status
from onemb_desktop.ui import preferences


@pytest.fixture
def send(onemb, path, material, tmp_path):
    import_files(path, material)

    def send(*options):
        onemb("assign", path, "--to", "Expert A", "--out", "out", "--from", "Lead", "--task", "t0", *options)
        return tmp_path / "out" / "Expert A.onemb"

    return send


def test_the_first_key_marks_under_the_packets_name(user, send, material):
    preferences.put("name", "Somebody Else")
    packet = send("--instructions", "<b>Be strict.</b>", "--due", "2999-01-31")
    window = user.start(packet)
    user.press("Y")
    user.click("☰")
    assert list(window.view.titles) == ["mark"]
    assert [(rater.name, rater.marks) for rater in status(window.view.workspace.project).raters] == [("Expert A", 1)]
    assert window.expert == preferences.get("name", "") == "Somebody Else"
    assert {"<b>Be strict.</b>", "Due 2999-01-31", "0 of 2 responses"} <= set(user.reads().splitlines())
    with pytest.raises(InputError, match="nothing can be imported"):
        window.take(material)

    user.click("Hide")
    window.take([packet])
    window.change_language()
    user.settle()
    assert "Be strict" not in user.reads()
    assert "1 of 3 marked" in user.reads()
    user.press("Ctrl+I", "N")
    assert "Be strict" in user.reads()
    assert "2 of 3 marked" in user.reads()


def test_finishing_leads_to_the_hours_and_then_to_the_return(user, send, qtbot, tmp_path, monkeypatch, onemb, path):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(url.toLocalFile()) or True)
    monkeypatch.setattr(QProcess, "startDetached", lambda _, words: shown.append(str(Path(words[-1]).parent)))
    window = user.start(send("--ask", "both"))
    user.press(*["Y", "Y", "N", "Ctrl+Return"] * 2)
    qtbot.waitUntil(lambda: "also asks for hours" in user.reads())
    user.click("Go to Hours")
    user.settle()
    user.type("3")
    user.press("Return")
    qtbot.waitUntil(lambda: "Save the return file and send it to Lead" in user.reads())

    def read(dialog):
        user.click("Show in folder")
        user.choose("Done", "It holds 6 marks and 1 estimate.")(dialog)

    user.expect(user.answer(""), user.answer(tmp_path / "back"), read)
    user.press("Ctrl+S")
    user.settle()
    assert shown == [str(tmp_path)]
    assert "All your work is in back.onemb-return" in user.reads()
    assert window.close()
    merged = onemb("merge", path, "back.onemb-return", "--json").data["files"][0]
    assert (merged["marks"], merged["estimates"]) == (6, 1)


def test_closing_offers_the_return_and_the_attachment_resumes(user, send):
    packet = send()
    window = user.start(packet)
    user.press("Y")
    for steps in ([user.choose("Cancel")], [user.choose("Save return file…"), lambda dialog: dialog.reject()]):
        user.expect(*steps)
        assert not window.close()
        user.settle()
    user.expect(user.choose("Later", "Lead gets it only in a return file"))
    assert window.close()
    user.start(packet, marking=True)
    assert "1 of 3 marked" in user.reads()


def test_an_encrypted_packet_asks_until_the_passphrase_is_right_and_then_never(user, send, monkeypatch):
    def twice(dialog):
        user.answer("wrong one")(dialog)
        assert "does not open the packet" in user.reads(dialog)
        dialog.activateWindow()
        user.qtbot.waitUntil(dialog.isActiveWindow)
        user.answer("open sesame")(dialog)

    monkeypatch.setenv("ONEMB_PACKET_PASSPHRASE", "open sesame")
    packet = send("--encrypt", "--ask", "hours")
    user.expect(user.choose("Cancel"))
    window = user.start(packet)
    assert window.view is None
    user.expect(twice)
    window.take([packet])
    user.settle()
    assert list(window.view.titles) == ["hours"]
    assert window.close()
    assert user.start(packet).view.page.grid.keys == ["t0"]


def test_a_lead_who_drops_their_own_packet_chooses(user, send, path):
    packet = send()
    window = user.start(path, expert="Lead")
    user.expect(user.choose("Merge it"), user.choose("Close", "nothing new to merge"))
    window.take([packet])
    user.settle()
    user.expect(user.choose("Open it"))
    window.take([packet])
    user.settle()
    assert (window.view.workspace.expert, window.expert) == ("Expert A", "Lead")


def test_comments_a_declined_task_and_a_message_reach_the_lead_who_reassigns(user, send, path, tmp_path, onemb):
    window = user.start(send("--task", "t1", "--no-side-by-side"))
    user.press("S")
    assert "one response at a time" in user.reads()
    declined = user.page.state.sheet.task.key

    def decline(dialog):
        user.press("Return")
        assert "Give your reason" in user.reads()
        user.answer("<b>My</b> client")(dialog)

    def write_message(dialog):
        assert "2 responses left, 1 unsure mark, 1 task declined" in user.reads()
        user.answer("Back on Monday")(dialog)

    for keys, steps in (
        (["D"], [decline]),
        (["U", "W"], [user.answer("Rude in tone")]),
        (["Ctrl+S"], [write_message, user.answer(tmp_path / "back"), user.choose("Done")]),
    ):
        user.expect(*steps)
        user.press(*keys)
        user.settle()
    assert user.page.state.sheet.task.key != declined
    assert window.close()
    notes = onemb("merge", path, "back.onemb-return", "--json").data["files"][0]["notes"]
    assert notes[0] == "The expert writes: Back on Monday"

    user.start(path, expert="Lead").view.go("team")
    user.settle()
    assert "1 declined task needs reassigning" in user.reads()
    user.open_tab("Comments (3)")
    view = user.page.page.view
    assert "secret" not in view.toPlainText()
    user.click("Show the comments")
    assert user.window.view.workspace.project.db.value("SELECT count(*) FROM exposure") == 1
    assert all(words in view.toPlainText() for words in ("<b>My</b> client", "Back on Monday", "Rude in tone"))

    def reassign(dialog):
        assignment = dialog.form.assignment((), lead="Lead")
        assert (assignment.packet, assignment.declined_only, assignment.side_by_side) == (1, True, False)
        dialog.reject()

    user.expect(reassign)
    view.anchorClicked.emit(QUrl(view.shown.find("Reassign").charFormat().anchorHref()))
    user.settle()
