import json
import threading

import pytest
from PySide6.QtCore import Qt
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
        dialog.tabs.setCurrentIndex(3)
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


@pytest.fixture
def judges_page(user, onemb, path, material, server):
    onemb("import", path, *material[:2])
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "m", "--base-url", server.address)
    user.start(path, expert="Lead").view.go("judges")
    user.settle()
    return user


def run_in_this_way(user, way, verb):
    def step(dialog):
        dialog.way.setCurrentIndex(dialog.way.findText(way, Qt.MatchFlag.MatchStartsWith))
        user.qtbot.waitUntil(dialog.confirm.isEnabled, timeout=20_000)
        user.click(verb, dialog)

    return step


def choose_from_more(user, text):
    next(action for action in user.page.more.menu().actions() if action.text() == text).trigger()
    user.settle()


def test_a_batch_is_collected_when_the_project_is_next_opened(judges_page, server, path, qtbot):
    user = judges_page
    user.expect(run_in_this_way(user, "Run as a batch", "Start"))
    user.click("Run…")
    qtbot.waitUntil(lambda: "J has 71 requests out" in user.reads(), timeout=30_000)
    assert "You can close onemb" in user.reads()
    assert user.window.close()

    user.start(path, expert="Lead")
    user.click("Collect the results")
    qtbot.waitUntil(lambda: "0 of 71 requests done" in user.reads(), timeout=20_000)
    user.settle()
    server.finish()
    user.click("Collect the results")
    qtbot.waitUntil(lambda: "71 verdicts" in user.reads() and "requests out" not in user.reads(), timeout=20_000)


def test_requests_go_out_and_replies_come_back_as_files(judges_page, server, tmp_path, write, qtbot):
    user = judges_page
    requests = tmp_path / "out.jsonl"
    user.expect(
        run_in_this_way(user, "Write the requests", "Save…"),
        user.answer(str(requests)),
        user.choose("OK", "72 requests"),
    )
    user.click("Run…")
    user.settle()
    lines = [json.dumps(server.result_of(json.loads(line))) for line in requests.read_text("utf-8").splitlines()]
    user.expect(user.answer(str(write("back.jsonl", "\n".join(lines)))))
    choose_from_more(user, "Read replies from files…")
    assert ("72 verdicts" in user.reads(), server.requests) == (True, [])


def test_a_judge_is_renamed_and_put_away(judges_page):
    user = judges_page
    user.expect(user.answer("Kim"))
    choose_from_more(user, "Rename…")
    assert [cells[0].text for cells in user.page.table.selected()] == ["Kim"]
    user.expect(user.choose("Put away", "still counts"))
    choose_from_more(user, "Put away")
    assert user.page.table.items() == []
    user.page.show_put_away.click()
    choose_from_more(user, "Bring back")
    assert (user.page.table.items()[0][0].aside, user.page.show_put_away.isVisible()) == ("", False)


def test_prices_are_prefilled_for_the_model_that_is_named_and_typed_ones_stay(judges_page, qtbot):
    user = judges_page

    def fill(dialog):
        model, prices = dialog.model, dialog.model.price_fields
        model.server.setCurrentText("OpenAI")
        model.name.setCurrentText("gpt-4o-mini")
        qtbot.waitUntil(lambda: prices.output.text() == "0.6", timeout=20_000)
        assert (model.context.text(), "2026-12-28" in user.reads(dialog)) == ("128000", True)
        model.name.setCurrentText("nobody-knows")
        qtbot.waitUntil(lambda: (prices.output.text(), model.context.text()) == ("", ""), timeout=20_000)
        prices.input.setFocus()
        user.type("7")
        model.name.setCurrentText("gpt-4o")
        qtbot.waitUntil(lambda: bool(model.context.text()), timeout=20_000)
        assert (prices.input.text(), prices.output.text()) == ("7", "")
        dialog.reject()

    user.expect(fill)
    user.click("Add a judge…")
    user.settle()


def test_paid_replies_to_a_changed_task_are_dropped_only_on_request(judges_page, server, onemb, path, load, qtbot):
    user = judges_page
    onemb("judge", "run", path, "J", "--batch")
    load("task,criterion,criterion_text\nt1,c2,Names two risks.")
    server.finish()
    user.window.view.workspace.announce_change()
    qtbot.waitUntil(lambda: "requests out" in user.reads(), timeout=20_000)
    user.expect(user.choose("Keep them for now", "Their replies (2) were paid for"))
    user.click("Collect the results")
    qtbot.waitUntil(lambda: "The others are stored" in user.reads(), timeout=20_000)
    assert "69 verdicts" in user.reads()
    user.settle()
    user.expect(user.choose("Drop them"))
    user.click("Collect the results")
    qtbot.waitUntil(lambda: "The others are stored" not in user.reads(), timeout=20_000)
    assert "2 to ask again" in user.reads()


def test_the_link_after_a_run_opens_the_finding_of_that_judge(judges_page, onemb, path, material, write, qtbot):
    user = judges_page
    verdicts = material[2].read_text("utf-8")
    onemb("import", path, material[2], write("marks.csv", verdicts.replace("Judge,judge", "Ann,expert")))
    user.expect(run_in_this_way(user, "Now", "Start"))
    user.click("Run…")
    qtbot.waitUntil(lambda: "The run is finished" in user.reads(), timeout=30_000)
    user.settle()
    user.click("Read the finding")
    qtbot.waitUntil(lambda: "Can we trust J?" in user.reads(), timeout=20_000)
