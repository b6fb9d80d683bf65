"""What Windows does differently, mostly with Linux standing in for it."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from onemb_desktop.domain.errors import InputError, StoreError
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.text.command_line import command_line

LAUNCH = Path(__file__).parents[2] / "packaging" / "launch.py"


@pytest.mark.parametrize("code", [5, 32])
def test_a_file_that_another_program_holds_is_kept_and_named(tmp_path, monkeypatch, code):
    def refuse(*_):
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror, error.filename2 = code, "report.pdf"
        raise error

    (report := tmp_path / "report.pdf").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(StoreError, match=r"report\.pdf .* open in another program"):
        write_whole(report, b"new")
    assert report.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("system", "shown"), [("win32", r'verify "C:\My audit\a.pdf"'), ("linux", r"verify 'C:\My audit\a.pdf'")]
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, system, shown):
    monkeypatch.setattr(sys, "platform", system)
    assert command_line("verify", r"C:\My audit\a.pdf") == shown


def test_the_windowed_program_needs_no_streams(tmp_path):
    script = f"import runpy, sys; sys.stdin = sys.stdout = sys.stderr = None; runpy.run_path({str(LAUNCH)!r})"
    assert subprocess.run([sys.executable, "-c", script, "status", "absent.onemb"], cwd=tmp_path).returncode == 2


def test_redirected_output_is_utf_8_on_windows(tmp_path):
    script = (
        "import sys; from onemb_desktop.cli import main;"
        "sys.platform = 'win32'; main._run = lambda _: print('κ 审计'); main.main(['status'])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert done.stdout.decode().strip() == "κ 审计"


@pytest.mark.parametrize("name", ["gpt:4o.csv", "why?.csv", "nul.csv", "Aux.marks.csv"])
def test_a_name_that_windows_bars_is_refused_by_name(tmp_path, monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(InputError, match="Windows does not allow the name"):
        write_whole(tmp_path / name, b"marks")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["import", "export"])
def test_a_name_that_is_too_long_is_said_to_be(onemb, load, path, command):
    load("task\na")
    arguments = ["x" * 300 + ".onemb", "table0.csv"] if command == "import" else [path, "x" * 300 + ".jsonl"]
    assert "too long for this system" in onemb(command, *arguments, status=2).err


def test_names_that_no_file_may_have_get_packets(onemb, load, path, tmp_path):
    load("task,prompt,criterion_text\nwhy?,P,Clear", "task,model,response\nwhy?,llama3:8b,R")
    experts = ("Con", "A: B?", "li", "李" * 100)
    onemb("assign", path, "--to", *experts, "--overlap", "4", "--out", "out")
    packets = {
        file.stem: onemb("status", file, "--json").data["packet"]["expert"] for file in tmp_path.glob("out/*.onemb")
    }
    assert packets == {"_Con": "Con", "A_ B_": "A: B?", "li": "li", "李" * 60: "李" * 100}


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds an open file")
def test_a_file_that_is_really_open_is_kept_and_named(tmp_path):
    (report := tmp_path / "report.pdf").write_bytes(b"old")
    with report.open("rb"), pytest.raises(StoreError, match=r"report\.pdf .* open in another program"):
        write_whole(report, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
