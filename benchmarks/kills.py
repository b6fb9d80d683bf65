"""Kill the window at random moments of marking, and check the file each time: python benchmarks/kills.py DIR [KILLS]"""

import json
import os
import random
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

from material import build
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import onemb_desktop.ui.marking.page  # noqa: F401 (loaded once, before the forks)
from onemb_desktop.ui.shell import app

KEYS = Qt.Key.Key_N, Qt.Key.Key_Y, Qt.Key.Key_U
"""In the order of the stored answers."""


def mark_until_killed(project, pipe, seed):
    """Report each mark once the window shows it as saved. The two views take turns."""
    application, random_ = QApplication([]), random.Random(seed)
    app.prepare(application)
    window = app.start(project, marking=True, expert="Benchmark")
    page = window.view.page
    while not page.view.keyboard.hasFocus():
        application.processEvents()
    page.command("side_by_side" if seed % 2 else "one_response")
    while True:
        if (criterion := page.state.outline.current) is None:
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
            continue
        answer, response = random_.randrange(3), page.state.item.response
        QTest.keyClick(window.windowHandle(), KEYS[answer])
        if "Saved" in page.bars.saved.text():
            os.write(pipe, json.dumps([response, criterion.id, answer]).encode() + b"\n")
        application.processEvents()
        if random_.random() < 0.1:
            window.view.workspace.project.checkpoint()


def main(folder, kills):
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["ONEMB_HOME"] = str(folder / "home")
    project, random_, shown = build(folder, 5 * kills, responses=3), random.Random(2), {}
    for seed in range(kills):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                mark_until_killed(project, writing, seed)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as reports:
            first = reports.readline()
            time.sleep(random_.uniform(0, 0.15))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            shown |= {
                (response, criterion): answer for response, criterion, answer in map(json.loads, [first, *reports])
            }
        with closing(sqlite3.connect(project)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {
                (r, c): answer for r, c, answer in db.execute("SELECT response_id, criterion_id, answer FROM current")
            }
        assert shown.items() <= stored.items(), f"a mark was lost at kill {seed + 1}"
    print(f"{kills} kills: all {len(shown)} marks shown as saved are there, and integrity_check passed every time")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 200)
