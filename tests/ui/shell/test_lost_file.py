"""The window when its file goes, or when what it shows is withdrawn."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.project.status import status

RELEASED = Path(__file__).parents[2] / "released" / "format-1"
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses it, as test_recovery.py holds")


def marks_of(path, expert="Expert"):
    with OpenProject(Path(path), Opening.TO_READ) as project:
        return sum(rater.marks for rater in status(project).raters if rater.name == expert)


def tick(user):
    user.window.view.workspace._tick()


@posix
def test_a_deleted_project_is_said_at_once_and_can_be_saved_elsewhere(marker, path, tmp_path):
    marker.press("Y")
    path.unlink()
    marker.press("N")
    assert "✕ Not saved" in marker.reads()
    tick(marker)
    assert "audit.onemb has been deleted, moved or renamed" in marker.reads()
    marker.expect(marker.answer(tmp_path / "rescued.onemb"))
    marker.click("Save the work elsewhere…")
    marker.settle()
    assert marker.window.windowTitle().startswith("rescued")
    marker.press("Y")
    assert "✓ Saved" in marker.reads()
    assert "deleted" not in marker.reads()
    assert marks_of(tmp_path / "rescued.onemb") == 3
    assert not path.exists()


@posix
def test_a_project_that_was_written_over_is_saved_from_its_backup_with_this_sittings_marks(marker, path, tmp_path):
    shutil.copy(RELEASED / "project.onemb", tmp_path)
    backups.back_up(marker.window.view.workspace.project)
    marker.press("Y", "N")
    subprocess.run(["cp", "project.onemb", path], check=True)
    tick(marker)
    assert "✓ Saved" not in marker.reads()
    marker.expect(marker.answer(tmp_path / "rescued.onemb"), marker.choose("OK", "with the marks that you have made"))
    marker.click("Save the work elsewhere…")
    marker.settle()
    assert marks_of(tmp_path / "rescued.onemb") == 2
    assert path.read_bytes() == (RELEASED / "project.onemb").read_bytes()


@posix
def test_closing_a_lost_project_asks_first_and_a_file_put_back_goes_on(marker, path):
    away = path.rename(path.with_name("away.onemb"))
    marker.expect(marker.choose("Stay", "may be lost"))
    assert not marker.window.close()
    away.rename(path)
    tick(marker)
    marker.settle()
    marker.press("Y")
    assert marks_of(path) == 1
    path.unlink()
    marker.expect(marker.choose("Leave without saving"))
    assert marker.window.close()


@posix
def test_a_dialog_that_is_open_when_the_file_goes_can_be_closed(marker, path):
    def lose_the_file(dialog):
        path.rename(path.with_name("away.onemb"))
        tick(marker)
        marker.click("Close", dialog)
        assert not dialog.isVisible()

    marker.expect(lose_the_file)
    marker.press("?")
    marker.settle()
    path.with_name("away.onemb").rename(path)


@posix
def test_a_packet_that_is_moved_while_open_keeps_its_last_marks(user, onemb, path, material, tmp_path):
    import_files(path, material)
    onemb("assign", path, "--to", "E", "--out", "out")
    window = user.start(tmp_path / "out" / "E.onemb")
    user.press("Y", "N")
    (tmp_path / "elsewhere").mkdir()
    moved = window.view.workspace.project.path.rename(tmp_path / "elsewhere" / "E.onemb")
    tick(user)
    user.expect(user.choose("Leave without saving"))
    assert window.close()
    assert marks_of(onemb("unpack", moved, "--json").data["path"], "E") == 2


def test_the_file_alone_keeps_up_with_brisk_marking(marker, path):
    for _ in range(2):
        marker.press("Y")
        tick(marker)
    subprocess.run([sys.executable, "-c", f"import shutil; shutil.copy({path.name!r}, 'mailed.onemb')"], check=True)
    assert marks_of("mailed.onemb") >= 1


@pytest.fixture
def wrong_file(user, load, path):
    """Mark is open on a response whose import has just been withdrawn by somebody else."""
    load("task,prompt,criterion,criterion_text\nt,Add,c1,Is right")
    load("task,model,response\nt,m,WRONG")
    user.start(path, marking=True, expert="Expert")
    user.window.view.workspace._timer.stop()
    with OpenProject(path) as project:
        past_imports.withdraw_import(project, 2, "wrong file")
    load("task,model,response\nt,m,RIGHT")


@pytest.mark.usefixtures("wrong_file")
def test_a_key_on_a_withdrawn_response_is_dropped_and_blocks_nothing(user, qtbot, path):
    user.press("Y")
    qtbot.waitUntil(lambda: user.page.view.reader.view.toPlainText() == "RIGHT")
    assert "that mark was not kept" in user.page.bars.message.text()
    assert (marks_of(path), list(user.page.state.unsaved)) == (0, [])


@pytest.mark.usefixtures("wrong_file")
def test_keys_and_notes_meant_for_a_withdrawn_response_do_not_land_on_the_next(user, path):
    user.press("C")
    user.type("About the wrong one")
    tick(user)
    assert user.page.view.reader.view.toPlainText() == "RIGHT"
    user.press("Y")
    assert marks_of(path) == 0
    user.page._answering._second_look.stop()
    user.press("Y")
    assert [mark.note for mark in user.page.state.sheet.marks.values()] == [""]
    assert marks_of(path) == 1


def test_opening_an_older_project_upgrades_it_and_says_so(user, tmp_path):
    shutil.copy(RELEASED / "project.onemb", tmp_path)
    window = user.start(tmp_path / "project.onemb", expert="Lead")
    assert "project.format-1.backup" in window.statusBar().currentMessage()
    assert (tmp_path / "project.format-1.backup").exists()


def test_team_offers_to_send_just_the_new_criterion(user, onemb, load, path, write, tmp_path):
    load("task,prompt,criterion,criterion_text,model,response\nt,P,c1,Is right,m,R")
    onemb("assign", path, "--to", "E", "--out", "out")
    alias = onemb("scores", "out/E.onemb", "--json").data["responses"][0]["model"]
    own = write("own.csv", f"task,model,criterion,rater,rater_kind,mark\nt,{alias},c1,E,expert,yes")
    import_files(tmp_path / "out" / "E.onemb", [own])
    onemb("merge", path, "out/E.onemb")
    load("task,criterion,criterion_text\nt,c2,Is polite")
    user.start(path, expert="Lead").view.go("team")
    user.settle()
    assert "1 new criterion to mark" in user.reads()
    user.expect(
        user.choose("See the plan…", "Send E the new criteria"),
        user.choose("Save the packets…"),
        user.answer(tmp_path / "out"),
        user.choose("Close", "0.2.0 or later"),
    )
    user.click("Send the new criteria…")
    user.settle()
    assert marks_of(tmp_path / "out" / "E 2.onemb", "E") == 1
    assert "1 packet is still out" in user.reads()
