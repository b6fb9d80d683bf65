import csv
import json
import os
import runpy
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from onemb_desktop.cli.main import main
from onemb_desktop.documents import libreoffice
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.signing import sealing
from tests.model_server import ModelServer

os.environ["QT_QPA_PLATFORM"] = os.environ.get("ONEMB_TEST_PLATFORM", "offscreen")
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"  # never the developer's own keyring
settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("ONEMB_PASSPHRASE", raising=False)
    monkeypatch.setenv("ONEMB_LIBREOFFICE", "")
    monkeypatch.setattr(sealing, "_SCRYPT_N", 2**10)
    monkeypatch.chdir(tmp_path)
    yield
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("onemb")], "a worker leaked"


@pytest.fixture(scope="session")
def made():
    """The functions of made_files.py, each of which returns a file's bytes."""
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("made_files.py"))))


@pytest.fixture
def with_libreoffice(monkeypatch):
    monkeypatch.delenv("ONEMB_LIBREOFFICE")
    if libreoffice.find() is None:
        pytest.skip("LibreOffice is not installed")


@pytest.fixture
def link():
    """Make a symbolic link, or skip the rest of the test."""

    def link(path, target):
        with suppress(OSError):
            path.symlink_to(target)
        if not path.is_symlink():
            pytest.skip("Wine 8 makes no symbolic links")

    return link


@pytest.fixture
def lay_out(tmp_path):
    """Write files, given by their paths, into a folder, and return it."""

    def lay_out(files, folder="work"):
        for name, data in files.items():
            file = tmp_path / folder / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / folder

    return lay_out


@pytest.fixture
def write(tmp_path):
    """Write text, bytes or rows to a file."""

    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            with path.open("w", newline="", encoding=encoding) as file:
                csv.writer(file).writerows(content)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def path(tmp_path):
    return tmp_path / "audit.onemb"


@pytest.fixture
def load(write, path):
    """Import tables, given as CSV text or rows, into the test's project."""

    def load(*tables, **options):
        files = [write(f"table{n}.csv", table) for n, table in enumerate(tables)]
        result = import_files(path, files, ImportOptions(**options))
        if not result.dry_run:  # an import runs without SQLite's own check
            with closing(sqlite3.connect(path)) as connection:
                assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
        return result

    return load


@pytest.fixture
def project(path):
    """Opens the test's project, once it exists."""
    opened = []

    def project():
        opened.append(OpenProject(path))
        return opened[-1]

    yield project
    for one in opened:
        one.close()


@pytest.fixture
def onemb(capsys):
    """Run a command in this process; with --json the result has `data`."""

    def onemb(*arguments, status=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert stopped.value.code == status, err
        return SimpleNamespace(out=out, err=err, data=json.loads(out) if "--json" in arguments and out else None)

    return onemb


@pytest.fixture
def material(write):
    """Twelve tasks of three criteria, each answered by two models, with a judge's verdicts."""
    tasks, models = [f"t{n}" for n in range(12)], ("secret-alpha", "secret-beta")
    criteria = [
        ("c1", "Gives the net present value of $1.2m.", 6),
        ("c2", "Names a risk.", 4),
        ("c3", "Ignores tax.", -5),
    ]
    text = "# Advice on {}\n\nAn opening remark.\n\nThe net present value is 1,200,000 dollars.\n\nDemand is one risk ({})."
    return [
        write(
            "rubrics.csv",
            [["task", "prompt", "criterion", "criterion_text", "weight"]]
            + [[task, f"Value project {task}.", *criterion] for task in tasks for criterion in criteria],
        ),
        write(
            "responses.csv",
            [["task", "model", "response"]] + [[t, m, text.format(t, len(m))] for t in tasks for m in models],
        ),
        write(
            "verdicts.csv",
            [["task", "model", "criterion", "rater", "rater_kind", "mark"]]
            + [
                [t, m, key, "Judge", "judge", "yes" if weight > 0 and (t, key) != ("t0", "c2") else "no"]
                for t in tasks
                for m in models
                for key, _, weight in criteria
            ],
        ),
    ]


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("onemb_desktop.llm.runner.FIRST_PAUSE", 0.001)
    monkeypatch.setattr("onemb_desktop.operations.judging.keys._typed", {})
    with ModelServer() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def with_keyring(tmp_path):
    """Run shell commands beside a real, private keyring."""
    if not (shutil.which("gnome-keyring-daemon") and shutil.which("dbus-run-session")):
        pytest.skip("needs gnome-keyring and dbus")

    def run(script):
        kept = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON_KEYRING", "XDG_", "DBUS_"))
        }
        start = 'onemb() { "$0" -m onemb_desktop "$@"; }; printf unlock | gnome-keyring-daemon --unlock --components=secrets;'
        with (tmp_path / "log").open("w") as log:
            command = ["dbus-run-session", "sh", "-c", start + script, sys.executable]
            subprocess.run(command, env=kept | {"HOME": str(tmp_path)}, stdout=log, stderr=log, timeout=90, check=True)

    return run
