"""Double-clicked files."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from onemb_desktop.operations.project.opening import OpenProject, create_project
from onemb_desktop.operations.team import merging
from onemb_desktop.ui import preferences


@pytest.fixture
def sent(tmp_path):
    """A project whose packets have come back."""
    shutil.copytree(Path(__file__).parents[2] / "released" / "format-1", tmp_path / "audit")
    return tmp_path / "audit" / "project.onemb"


def merged(path):
    with OpenProject(path) as project:
        return [merge.file for merge in merging.merges(project)]


@pytest.mark.parametrize("name", ["marked.onemb-return", "encrypted.onemb-return"])
def test_a_return_finds_the_recent_project_that_sent_it(user, sent, tmp_path, name):
    create_project(other := tmp_path / "other.onemb")
    for recent in (sent, other, sent.with_name("marked.onemb"), tmp_path / "gone.onemb"):
        preferences.remember_project(recent)
    user.expect(user.choose("Merge"))
    user.start(sent.with_name(name), expert="Lead")
    assert user.window.view.current == "team"
    assert merged(sent) == [name]


def test_a_return_of_no_recent_project_asks_for_it(user, sent):
    user.expect(user.choose("Choose the project…", "is a return"), user.answer(str(sent)), user.choose("Merge"))
    user.start(sent.with_name("marked.onemb-return"), expert="Lead")
    assert merged(sent) == ["marked.onemb-return"]


@pytest.mark.parametrize("content", [None, "", '{"format": "onemb-return"'])
def test_an_expert_is_told_to_send_their_return(user, sent, content):
    returned = sent.with_name("marked.onemb-return")
    if content is not None:
        returned.write_text(content, encoding="utf-8")
    preferences.remember_project(sent.with_name("marked.onemb"))
    user.expect(user.choose("Close", "send it to the lead"))
    assert user.start(returned).view is None


def test_the_systems_event_opens_a_project_once_the_window_is_free(tmp_path):
    """In a process of its own, since a process has one application."""
    create_project(tmp_path / "审计 one.onemb")
    script = """
from pathlib import Path
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog
from onemb_desktop.ui.shell import app, file_open

application = file_open.Application()
app.prepare(application)
for name in ("demo", "审计 one.onemb"):
    application.postEvent(application, QFileOpenEvent(str(Path(name).absolute())))
QTest.qWait(150)
window = app.start(None, expert="Lead")
(dialog := QDialog(window)).open()
QTest.qWait(150)
assert window.view is None
dialog.close()
while window.view is None:
    QTest.qWait(10)
assert window.windowTitle() == "审计 one – onemb"
window.close()
"""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([sys.executable, "-c", script, "demo"], cwd=tmp_path, env=environment, check=True, timeout=60)
