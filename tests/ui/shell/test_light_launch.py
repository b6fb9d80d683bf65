"""Launch, Tasks, Mark and importing do without SQLModel and pydantic, which are slow to load."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[2] / "released" / "format-1"
WITHOUT_WAITING = """
import sys
from PySide6.QtWidgets import QApplication
from onemb_desktop.cli.main import main
from onemb_desktop.ui import preferences

def report(*_):
    QApplication.processEvents()
    print(*{type(widget).__name__ for widget in QApplication.allWidgets() if widget.isVisible()})
    print(*sys.modules)
    return 0

QApplication.exec = report
"""


def run(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=True).stdout


@pytest.mark.parametrize(
    ("launch", "page"),
    [
        ("main([])", "StartPage"),
        ("main(['mark', 'project.onemb', '--as-expert', 'Ann'])", "MarkPage"),
        ("preferences.put('name', 'Ann'); main(['project.onemb'])", "TasksPage"),
        ("main(['mark', 'marked.onemb'])", "MarkPage"),
        ("main(['marked.onemb'])", "MarkPage"),
    ],
)
def test_the_window_opens_without_the_slow_libraries(tmp_path, launch, page):
    for name in ("project.onemb", "marked.onemb"):
        shutil.copy(RELEASED / name, tmp_path)
    shown, loaded = run(WITHOUT_WAITING + launch).splitlines()
    assert page in shown.split()
    assert {"sqlmodel", "sqlalchemy", "pydantic", "numpy"}.isdisjoint(loaded.split())


def test_importing_and_scoring_do_without_sqlmodel(path, material):
    script = """
import atexit, sys
from onemb_desktop.cli.main import main
atexit.register(lambda: print("sqlmodel" in sys.modules))
main()
"""
    assert run(script, "import", path, *material).splitlines()[-1] == "False"
    assert run(script, "scores", path).splitlines()[-1] == "False"


def test_telling_a_return_from_an_encrypted_packet_needs_no_pydantic():
    script = """
import sys
from pathlib import Path
from onemb_desktop.operations.team.open_packet import is_return
print(*(is_return(Path(name)) for name in sys.argv[1:]), "pydantic" in sys.modules)
"""
    said = run(script, RELEASED / "encrypted.onemb", RELEASED / "marked.onemb-return")
    assert said.split() == ["False", "True", "False"]
