import threading

from PySide6.QtWidgets import QPlainTextEdit

from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.project.status import status
from onemb_desktop.ui.judging.model_form import ModelForm


def add_judge(user, server):
    def fill(dialog):
        user.type("Local")
        dialog.model.address.setText(server.address)
        user.click("Test connection")
        assert "lists 2 models" in user.reads(dialog)
        dialog.model.name.setCurrentText("small")
        dialog.model.key.setText("typed-key-123")
        user.click("Test connection", dialog)
        assert "It works" in user.reads(dialog)
        dialog.tabs.setCurrentIndex(2)
        user.qtbot.waitUntil(lambda: "Gives the net present value" in dialog.preview.toPlainText())
        user.click("Add", dialog)

    user.press("Ctrl+3")
    user.settle()
    user.expect(fill, user.choose("OK", "only until onemb closes"))
    user.click("Add a judge…")
    user.settle()
    user.page.table.choose("Local")


def start(user, qtbot, says):
    def step(dialog):
        qtbot.waitUntil(dialog.confirm.isEnabled, timeout=20_000)
        assert says in user.reads(dialog)
        user.click("Start", dialog)

    return step


def test_add_run_and_read_a_judge_while_marking_goes_on(marker, server, qtbot, project):
    add_judge(marker, server)
    release = threading.Event()
    server.answer = lambda _: (release.wait(20), server.verdict("yes", "net present value is 1,200,000"))[1]
    marker.expect(start(marker, qtbot, "72 calls"))
    marker.click("Run…")
    marker.settle()
    marker.click("Pause")
    marker.press("Ctrl+2", "Y")
    assert "✓ Saved" in marker.reads()
    release.set()
    marker.press("Ctrl+3")
    marker.click("Resume")
    qtbot.waitUntil(lambda: "The run is finished" in marker.reads(), timeout=30_000)
    assert server.requests[-1].headers["authorization"] == "Bearer typed-key-123"
    assert {rater.name: rater.marks for rater in status(project()).raters}["Local"] == 72

    def read(dialog):
        qtbot.waitUntil(lambda: bool(dialog.response.view.text_pane.extraSelections()))
        assert (
            dialog.response.view.text_pane.extraSelections()[0].cursor.selectedText()
            == "net present value is 1,200,000"
        )
        assert any("small-2026" in box.toPlainText() for box in dialog.findChildren(QPlainTextEdit))
        marker.click("Close", dialog)

    def browse(dialog):
        marker.click("Read the call", dialog)
        assert project().db.value("SELECT count(*) FROM exposure") == 0
        marker.click("Read the call", dialog)
        marker.click("Close", dialog)

    marker.expect(browse, marker.choose("Cancel", "not blind"), marker.choose("Show it anyway"), read)
    marker.click("Read the calls…")
    marker.settle()
    seen = project().db.value("SELECT response_id FROM exposure")
    sheet = marking.sheet(project(), "Expert", seen)
    before = agreement(project()).figures.judges[0].n
    leaf = sheet.task.rubric[1]
    marking.set_mark(project(), "Expert", marking.Edit(seen, leaf.id, leaf.revision, {"answer": marking.Answer.YES}))
    assert (sheet.blind, agreement(project()).figures.judges[0].n) == (False, before)


def test_collected_responses_reach_mark(user, server, load, path, qtbot):
    load("task,prompt,criterion_text\na,Say hello.,Is polite.")
    server.answer = lambda _: {"text": "Hello and", "ending": "length"}

    def model(dialog):
        fields = dialog.findChild(ModelForm)
        fields.address.setText(server.address)
        fields.name.setCurrentText("small")
        user.click("Continue")

    user.start(path, marking=True, expert="Expert").view.go("judges")
    user.settle()
    user.expect(model, start(user, qtbot, "1 call."))
    user.click("Collect responses…")
    user.settle()
    user.press("Ctrl+2")
    qtbot.waitUntil(lambda: "cut off or refused" in user.page.view.tabs.tabText(1), timeout=30_000)


def test_closing_during_a_run_waits_for_the_calls_in_flight(marker, server, qtbot, project):
    add_judge(marker, server)
    release = threading.Event()
    good = server.answer
    server.requests.clear()
    server.answer = lambda request: (release.wait(20), good(request))[1]
    marker.expect(start(marker, qtbot, "Nothing leaves this computer"))
    marker.click("Run…")
    qtbot.waitUntil(lambda: len(server.requests) == 8, timeout=20_000)
    run = marker.window.view.workspace.run
    threading.Thread(target=lambda: (run.control.cancelled.wait(20), release.set())).start()
    marker.expect(marker.choose("Stop the run"))
    assert marker.window.close()
    assert {rater.name: rater.marks for rater in status(project()).raters}["Local"] == 8
