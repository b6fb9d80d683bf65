"""The frozen format, the migrations, and what reading and writing do to an older file."""

import hashlib
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib import resources
from pathlib import Path

import pytest
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import SQLModel

from onemb_desktop.domain.errors import CancelledError, LockedError
from onemb_desktop.domain.team.packets import FIRST_RELEASE_FOR_PACKETS
from onemb_desktop.formats.own import archive
from onemb_desktop.operations.project.opening import Opening, OpenProject, create_project
from onemb_desktop.operations.project.status import status
from onemb_desktop.store.file import migrations, states, tables
from onemb_desktop.store.file.database import Database

RELEASED = Path(__file__).parents[2] / "released" / "format-1"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def plain(text):
    return re.sub(r"\s+", " ", text).strip()


def layout(connection):
    """Each table's columns and rules, in any order; and each index and trigger."""
    found = {}
    for kind, name, text in connection.execute("SELECT type, name, sql FROM sqlite_schema WHERE sql NOT NULL"):
        if kind == "table" and not name.startswith("sqlite_"):
            body, _, options = text.partition("(")[2].rpartition(")")
            rules = {plain(part) for part in re.split(r",\s*\n|, (?=\w+ (?:VARCHAR|INTEGER|BOOLEAN))", body)}
            columns = connection.execute(f"PRAGMA table_info({name})").fetchall()
            found[name] = columns, rules, plain(options)
        elif kind in ("index", "trigger"):
            found[name] = plain(text)
    return found


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(RELEASED / "project.onemb", tmp_path / "old.onemb"))


def test_format_1_is_frozen_as_it_was_released(old):
    frozen = resources.files(migrations).joinpath("format_1.sql").read_text(encoding="utf-8")
    assert hashlib.sha256(frozen.encode()).hexdigest()[:16] == "2ada6c1fccc2d959"
    with Database.empty(old, 1) as db, closing(sqlite3.connect(old)) as released:
        assert layout(db._connection) == layout(released)


@pytest.mark.parametrize("made", ["new", "upgraded"])
def test_the_table_classes_describe_the_migrated_file(path, old, made):
    if made == "new":
        create_project(path)
    else:
        OpenProject(path := old).close()
    with closing(sqlite3.connect(":memory:")) as declared, closing(sqlite3.connect(path)) as migrated:
        for table in SQLModel.metadata.sorted_tables:
            for part in (CreateTable(table), *map(CreateIndex, table.indexes)):
                declared.execute(str(part.compile(dialect=sqlite.dialect())))
        for trigger in tables.triggers():
            declared.execute(trigger)
        assert layout(migrated) == layout(declared)
        (text,) = migrated.execute("SELECT state FROM project").fetchone()
    with path.open("rb") as file:
        assert states.state_of_file(file) == states.state_in(text.encode()) != states.state_in(b"")


def test_the_export_and_the_notice_to_the_lead_follow_the_format():
    assert (migrations.FORMAT_VERSION, archive.VERSION, FIRST_RELEASE_FOR_PACKETS) == (2, 2, "0.2.0")


def test_no_table_can_use_an_id_twice(path):
    create_project(path)
    schema = dict(sql(path, "SELECT name, sql FROM sqlite_schema"))
    numbered = [table.name for table in SQLModel.metadata.sorted_tables if "id" in table.columns]
    assert len(numbered) > 20
    for name in numbered:
        assert "AUTOINCREMENT" in schema[name] or "WHEN" not in schema[f"{name}_no_delete"], name


def test_an_upgrade_keeps_every_row_and_a_backup(old):
    names = [name for (name,) in sql(old, "SELECT name FROM sqlite_schema WHERE type = 'table'")]
    before = {name: sql(old, f"SELECT * FROM {name}") for name in names}
    steps = []
    with OpenProject(old, progress=lambda _, share: steps.append(share)) as project:
        assert "old.format-1.backup" in project.upgrade_notice
    assert steps == sorted(steps)
    assert len(steps) > 10
    added_columns = {
        "task": (0,),
        "alias": (None, None),
        "draw_item": (None,),
        "criterion": ("", 0),
        "revision": ("",),
        "entry": (0,),
        "flag": ("",),
        "call_body": ("[]",),
        "call": (None, None),
        "price": (None,),
        "judge": (None,),
        "rater": (0,),
    }
    for name in set(names) - {"project", "setting", "repeated"}:
        assert sql(old, f"SELECT * FROM {name}") == [row + added_columns.get(name, ()) for row in before[name]], name
    assert sql(old, "PRAGMA integrity_check") == [("ok",)]
    assert sql(old, "PRAGMA foreign_key_check") == []
    backup = old.with_name("old.format-1.backup")
    assert sql(backup, "PRAGMA user_version") == [(1,)]
    assert sql(backup, "SELECT * FROM entry") == before["entry"]


def test_a_second_upgrade_of_one_name_keeps_the_first_backup(old):
    OpenProject(old).close()
    shutil.copy(RELEASED / "marked.onemb", old)
    OpenProject(old).close()
    roles = {file.name: sql(file, "SELECT role FROM project")[0][0] for file in old.parent.glob("*.backup")}
    assert roles == {"old.format-1.backup": "project", "old.format-1-2.backup": "packet"}


def test_an_id_that_format_1_deleted_is_not_used_again(old):
    sql(old, "INSERT INTO change VALUES (NULL, 1, 1, 1, 0, 'criterion', '900', 'weight', '1', '2')")
    with OpenProject(old) as project:
        assert project.db.next_id("criterion") == 901


def test_a_cancelled_upgrade_changes_nothing(old):
    def cancel(_, share):
        if share > 0.8:
            raise CancelledError

    before = old.read_bytes()
    with pytest.raises(CancelledError):
        OpenProject(old, progress=cancel)
    assert old.read_bytes() == before
    assert [file.name for file in old.parent.iterdir()] == [old.name]


KILLED = """
import os, sys
from pathlib import Path
from onemb_desktop.store.file import upgrading
from onemb_desktop.store.file.database import Database

def die(_, share):
    if share > float(sys.argv[2]):
        os.kill(os.getpid(), 9)

def migrate_then_die(*arguments, migrate=upgrading.migrate_in_transaction):
    arguments[0].execute("PRAGMA cache_size = 1")  # so that half-made pages reach the log
    migrate(*arguments)
    die("", 2)

upgrading.migrate_in_transaction = migrate_then_die
Database.open(Path(sys.argv[1]), progress=die)
"""


@pytest.mark.parametrize("share", [0.1, 0.6, 1])
def test_an_upgrade_that_is_killed_loses_nothing(old, share):
    with OpenProject(old, Opening.TO_READ) as project:
        before = status(project)
    assert abs(subprocess.run([sys.executable, "-c", KILLED, old, str(share)]).returncode) == 9
    with OpenProject(old) as project:
        assert status(project) == before
        assert project.db.value("PRAGMA integrity_check") == "ok"


def test_a_file_is_not_upgraded_under_another_program(old, monkeypatch):
    monkeypatch.setattr("onemb_desktop.store.file.upgrading._LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(old)) as other:
        other.execute("SELECT * FROM task").fetchall()
        with pytest.raises(LockedError, match="another program has it open"):
            OpenProject(old)
        with OpenProject(old, Opening.TO_READ) as project:
            assert status(project).tasks
    assert sql(old, "PRAGMA user_version") == [(1,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Wine does not hold a program to a folder's permissions")
def test_an_older_project_is_read_in_a_read_only_folder(tmp_path):
    (folder := tmp_path / "kept").mkdir()
    project = shutil.copy(RELEASED / "project.onemb", folder)
    folder.chmod(0o555)
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def run(*arguments):
        command = [*unprivileged, sys.executable, "-m", "onemb_desktop", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    assert " marks" in run("status", project).stdout
    assert "read-only" in run("set", project, "pass_mark", "0.5").stderr
    assert os.listdir(folder) == ["project.onemb"]  # noqa: PTH208
