"""A project that is open here, while another program opens and closes it."""

import subprocess
import sys
from pathlib import Path

import pytest

from onemb_desktop.store.file.database import Database

OTHER = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute(sys.argv[2]); c.commit(); c.close()"


def note(name):
    return f"INSERT INTO setting (name, value) VALUES ('{name}', '')"


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_nothing_is_lost_after_a_file_chooser_has_looked_at_the_files(load, path, journal):
    def elsewhere(sql):
        subprocess.run([sys.executable, "-c", OTHER, path, sql], check=True)

    load("task\nt")
    elsewhere(f"PRAGMA journal_mode = {journal}")
    with Database.open(path) as db:
        db.run(note("a"))
        Database.open(path).close()
        for file in path.parent.glob(f"{path.name}*"):
            file.open("rb").close()
        elsewhere("SELECT * FROM task")
        assert Path(f"{path}-wal").exists() == (journal == "WAL")
        db.run(note("b"))
        elsewhere(note("c"))
        db.run(note("d"))
    assert [file.name for file in path.parent.glob(f"{path.name}*")] == [path.name]
    with Database.open(path) as db:
        assert db.value("SELECT count(*) FROM setting WHERE name IN ('a', 'b', 'c', 'd')") == 4
