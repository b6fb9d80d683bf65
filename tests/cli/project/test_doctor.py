import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project import error_log
from onemb_desktop.pdf import fonts


@pytest.fixture
def doctor(onemb, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)

    def doctor(*project, status=0):
        found = onemb("doctor", *project, "--json", status=status).data
        assert found["ok"] == (status == 0)
        assert all(check["advice"] for check in found["checks"] if check["status"] != "ok")
        return {check["key"]: f"{check['status']}: {check['finding']}" for check in found["checks"]}

    return doctor


def alter(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def test_a_sound_project_passes_untouched(doctor, path, material, tmp_path):
    import_files(path, material)
    before = {file: file.is_file() and file.read_bytes() for file in tmp_path.iterdir()}
    assert doctor(path)["project"].startswith("ok")
    assert {file: file.is_file() and file.read_bytes() for file in tmp_path.iterdir()} == before


def test_marks_that_differ_from_the_log_are_counted_and_the_advice_mends_them(doctor, onemb, path, material):
    import_files(path, material)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:  # still open, so the changes are in its WAL
        db.execute("DELETE FROM current WHERE entry_id = 1")
        db.execute("UPDATE current SET answer = answer + 1 WHERE entry_id IN (2, 3)")
        assert doctor(path, status=1)["project"].endswith("differ from its log: 3.")
    onemb("export", path, "all.jsonl", "--what", "project")
    onemb("import", "mended.onemb", "all.jsonl")
    doctor("mended.onemb")


def test_damage_is_found(doctor, path, material, write):
    import_files(path, material)
    whole = path.read_bytes()
    for damaged in (whole[: len(whole) // 2], whole[:-4096] + b"\xff" * 4096):
        assert "is damaged" in doctor(write("damaged.onemb", damaged), status=1)["project"]
    assert "not an onemb project" in doctor(material[0], status=1)["project"]
    assert "no file" in doctor("absent.onemb", status=1)["project"]
    alter(path, "INSERT INTO bookmark VALUES (1, 999)")
    assert doctor(path, status=1)["project"].endswith("something missing: 1.")


def test_the_computers_faults_are_told_apart(doctor, monkeypatch, write):
    monkeypatch.setattr(fonts, "system_fonts", list)
    found = doctor()
    assert all(found[key].startswith("warning") for key in ("fonts", "keyring"))
    write("home/identity.json", "{")
    assert "damaged" in doctor(status=1)["identity"]
    monkeypatch.setenv("ONEMB_HOME", str(write("a file", "")))
    assert "cannot be written" in doctor(status=1)["folder"]


WITHOUT_QT = """
import runpy, sys
sys.modules["PySide6.QtWidgets"] = None
sys.argv = ["onemb", "doctor", "--json"]
runpy.run_module("onemb_desktop", run_name="__main__")
"""


def test_qt_that_cannot_load_is_a_finding_and_not_a_crash(doctor):
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT], capture_output=True, encoding="utf-8", check=False)
    checks = {check["key"]: check for check in json.loads(done.stdout)["checks"]}
    assert checks["libraries"]["finding"].startswith("Qt cannot load")


@pytest.mark.parametrize(("platform", "status"), [("offscreen", 0), ("no-such-platform", 1)])
def test_the_display_is_really_tried(doctor, monkeypatch, platform, status):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert doctor(status=status)["display"].startswith("failed" if status else "ok")


FAULTY = """
import threading
from onemb_desktop.cli.main import main
from onemb_desktop.operations.report import trust

def fail():
    try:
        open("/private folder/sk-private")
    except OSError as error:
        error.add_note("a private note")
        raise KeyError("a private response") from error

def remembered():
    (thread := threading.Thread(target=fail, name="private")).start()
    thread.join()
    fail()

trust.remembered = remembered
main(["trust", "list"])
"""


def test_an_unexpected_error_is_logged_without_its_texts(write, monkeypatch):
    monkeypatch.delenv("ONEMB_DEBUG", raising=False)
    done = subprocess.run(
        [sys.executable, write("private.py", FAULTY)], capture_output=True, encoding="utf-8", check=False
    )
    log = error_log.path().read_text("utf-8")
    assert (done.returncode, done.stdout, done.stderr.count(str(error_log.path()))) == (70, "", 2)
    assert (log.count("builtins.KeyError"), log.count("from builtins.FileNotFoundError")) == (2, 2)
    assert "__main__:8 fail" in log
    assert "onemb_desktop.cli.report.identity:" in log
    for text in (log, done.stderr.replace(str(error_log.path()), "")):
        assert "private" not in text
        assert "Traceback" not in text


def test_the_log_keeps_its_newest_entries_and_never_fails(monkeypatch, write):
    monkeypatch.setattr(error_log, "MOST_BYTES", 500)
    for error in (KeyError(), *[ValueError()] * 9, ExceptionGroup("private", [TypeError()])):
        error_log.record(error)
    log = error_log.path().read_text("utf-8")
    assert len(log) <= 500
    assert "KeyError" not in log
    assert "UTC, onemb" in log.splitlines()[0]
    assert log.endswith("builtins.ExceptionGroup\nfrom builtins.TypeError\n\n")
    monkeypatch.setenv("ONEMB_HOME", str(write("a file", "")))
    assert error_log.record(KeyError()) is None
