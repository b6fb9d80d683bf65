import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from onemb_desktop.operations.project import error_log
from onemb_desktop.operations.report import identity, trust
from onemb_desktop.signing import pkcs12
from onemb_desktop.ui.report.identity.card import IdentityCard
from onemb_desktop.ui.shell import app


def menu(user, text):
    next(one for one in user.window.findChildren(QAction) if one.text() == text and one.isEnabled()).trigger()
    user.settle()


def fill(user, *texts):
    def step(_):
        for text in texts[:-1]:
            user.type(text)
            user.press("Tab")
        user.answer(texts[-1])(_)

    return step


def test_an_identity_is_backed_up_and_restored_on_another_computer(user, tmp_path, monkeypatch):
    monkeypatch.setattr(pkcs12, "_ROUNDS", 1000)
    signer = identity.create_identity("Lead", "open sesame")
    user.start().setCentralWidget(card := IdentityCard())
    card.show()
    assert signer.fingerprint in user.reads()
    user.expect(user.answer(tmp_path / "b.p12"), fill(user, "open sesame", "long enough", "long enough"))
    user.click("Back up…")
    user.settle()
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "other"))
    card.refresh()
    assert "none yet" in user.reads()

    def wrong_then_right(dialog):
        user.answer("wrong")(dialog)
        assert "does not open b.p12" in user.reads(dialog)
        user.activate(dialog)
        user.press("Ctrl+A")
        user.answer("long enough")(dialog)

    user.expect(user.answer(tmp_path / "b.p12"), wrong_then_right)
    user.click("Restore an identity…")
    user.settle()
    assert signer.fingerprint in user.reads()
    assert identity.unlock("long enough")


def test_a_reader_with_no_project_remembers_and_forgets(user, tmp_path, monkeypatch):
    signer = identity.create_identity("<b>Lead</b>", "open sesame")
    identity.export_certificate(tmp_path / "lead.pem")
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "reader"))
    user.start()

    def manage(dialog):
        user.expect(user.answer(tmp_path / "lead.pem"), user.choose("It is theirs", signer.fingerprint))
        user.click("Add from a certificate or report…", dialog)
        assert trust.remembered() == [signer]
        user.qtbot.waitUntil(lambda: signer.name in user.reads(dialog))
        user.expect(user.choose("Forget", signer.fingerprint))
        user.click("Forget…", dialog)
        user.click("Close", dialog)

    user.expect(manage)
    menu(user, "Signers you trust…")
    assert trust.remembered() == []


def test_the_help_menu_checks_the_open_project(marker):
    marker.expect(marker.choose("Close", "every mark matches its log"))
    menu(marker, "Check this computer…")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("where", ["slot", "worker", "thread"])
def test_an_unexpected_error_is_told_plainly_and_marking_goes_on(marker, where, monkeypatch, onemb, path):
    def fail(*_):
        raise ValueError("a private response")

    for module, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(module, hook, getattr(module, hook))
    before = onemb("status", path, "--json").data["marks"]
    app.catch_errors()
    marker.press("Y")
    marker.expect(marker.choose("OK", "Every mark shown as saved is safe"))
    if where == "slot":
        QTimer.singleShot(0, fail)
    elif where == "worker":
        marker.window.view.workspace.compute(None, fail, print)
    else:
        threading.Thread(target=fail).start()
    marker.settle()
    marker.press("Y")
    assert onemb("status", path, "--json").data["marks"] == before + 2
    log = error_log.path().read_text("utf-8")
    assert (log.count("builtins.ValueError"), "<locals>.fail" in log, "private" in log) == (1, True, False)
