import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from onemb_desktop.domain.errors import StoreError
from onemb_desktop.operations.project.opening import OpenProject, create_project
from onemb_desktop.operations.project.settings import change_settings, read_settings
from onemb_desktop.operations.project.status import status
from onemb_desktop.store.marking import mark_log

MARKS = "task,model,criterion,rater,rater_kind,mark\n"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize("kind", ["text", "empty", "other database", "newer", "cut short"])
def test_a_file_that_cannot_be_opened_is_left_as_it_is(path, onemb, write, kind):
    if kind in ("newer", "cut short"):
        create_project(path)
    {
        "text": lambda: path.write_text("notes"),
        "empty": path.touch,
        "other database": lambda: sql(path, "CREATE TABLE other (x)"),
        "newer": lambda: sql(path, "PRAGMA user_version = 99"),
        "cut short": lambda: os.truncate(path, 9000),
    }[kind]()
    before = path.read_bytes()
    message = onemb("import", path, write("t.csv", "task\na"), status=2).err
    assert {"newer": "newer onemb", "cut short": "damaged"}.get(kind, "not an onemb project") in message
    assert path.read_bytes() == before


def test_a_locked_project_can_be_read_and_says_why_it_cannot_be_written(load, path):
    load("task\na")
    with closing(sqlite3.connect(path)) as other, OpenProject(path, lock_wait=0.01) as project:
        other.execute("BEGIN IMMEDIATE")
        assert status(project).tasks == 1
        with pytest.raises(StoreError, match="locked"):
            change_settings(project, {"pass_mark": "0.5"})
        other.rollback()
        assert float(read_settings(project).pass_mark) == 0.7


def test_a_full_disk_changes_nothing(load, project):
    load("task\na")
    db = project().db
    db.run(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")

    def grow():
        with db.write():
            db.insert("task", key="small")
            db.insert("task", key="x" * 100_000)

    with pytest.raises(StoreError, match="disk is full"):
        grow()
    assert status(project()).tasks == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Wine does not hold a program to a folder's permissions")
def test_a_read_only_folder_can_be_read_and_not_written(write, tmp_path, onemb):
    folder, table = tmp_path / "kept", write("t.csv", "task\na")
    folder.mkdir()
    onemb("import", folder / "p.onemb", table)
    folder.chmod(0o555)
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def run(*arguments):
        return subprocess.run(
            [*unprivileged, sys.executable, "-m", "onemb_desktop", *arguments], capture_output=True, encoding="utf-8"
        )

    assert "1 task" in run("status", folder / "p.onemb").stdout
    for name in ("p.onemb", "new.onemb"):
        done = run("import", folder / name, table)
        assert (done.returncode, "read-only" in done.stderr) == (2, True)
    assert [file.name for file in folder.iterdir()] == ["p.onemb"]


@pytest.mark.parametrize("statement", ["UPDATE entry SET answer = 0", "DELETE FROM entry", "DELETE FROM batch"])
def test_the_log_is_append_only(load, path, statement):
    load(MARKS + "t,m,c,E,expert,yes")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(path, statement)


def test_current_follows_from_the_log_and_a_batch_can_be_withdrawn(load, project):
    load(MARKS + "t,m,a,E,expert,yes\nt,m,b,J,judge,unscored")
    load(MARKS + "t,m,a,E,expert,no\nt,m,b,J,judge,yes\nt,m,c,E,expert,no", blind=False)
    db = project().db
    written = db.run("SELECT * FROM current").fetchall()
    with db.write():
        mark_log.rebuild_current(db)
    assert db.run("SELECT * FROM current").fetchall() == written
    with db.write():
        mark_log.withdraw(db, 2, "wrong file")
    assert db.run("SELECT answer FROM current").fetchall() == [(1,), (3,)]


def test_a_checkpoint_makes_a_copy_of_the_open_file_whole(load, project, path, tmp_path):
    load("task\na")
    opened = project()
    change_settings(opened, {"pass_mark": "55%"})
    opened.checkpoint()
    with OpenProject(shutil.copy(path, tmp_path / "copy.onemb")) as copy:
        assert float(read_settings(copy).pass_mark) == 0.55
