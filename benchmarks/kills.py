"""Kill the window at random moments of marking, and check the file each time: python benchmarks/kills.py DIR [KILLS]"""

import multiprocessing
import os
import random
import sqlite3
import sys
import time
from contextlib import closing, suppress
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
    """Report each mark before its key, and again once it shows as saved. The two views take turns."""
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
        pipe.send(((response, criterion.id), answer, False))
        QTest.keyClick(window.windowHandle(), KEYS[answer])
        if "Saved" in page.bars.saved.text():
            pipe.send(((response, criterion.id), answer, True))
        application.processEvents()
        if random_.random() < 0.1:
            window.view.workspace.project.checkpoint()


def reports_before_kill(project, seed, seconds):
    reading, writing = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=mark_until_killed, args=(project, writing, seed))
    child.start()
    writing.close()
    reports = [reading.recv(), reading.recv()]
    time.sleep(seconds)
    child.kill()
    child.join()
    with reading, suppress(EOFError):
        while True:
            reports.append(reading.recv())
    return reports


def main(folder, kills):
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["ONEMB_HOME"] = str(folder / "home")
    project, random_, shown = build(folder, 5 * kills, responses=3), random.Random(2), {}
    for seed in range(kills):
        reports = reports_before_kill(project, seed, random_.uniform(0, 0.15))
        shown |= {cell: answer for cell, answer, saved in reports if saved}
        with closing(sqlite3.connect(project)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {
                (r, c): answer for r, c, answer in db.execute("SELECT response_id, criterion_id, answer FROM current")
            }
        last_cell, last_answer, _ = reports[-1]
        if last_cell in shown and stored[last_cell] == last_answer:  # the last key may have changed an earlier mark
            shown[last_cell] = last_answer
        assert shown.items() <= stored.items(), f"a mark was lost at kill {seed + 1}"
    print(f"{kills} kills: all {len(shown)} marks shown as saved are there, and integrity_check passed every time")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 200)
