"""Keys and scrolling for each mark: xvfb-run -s '-screen 0 1366x768x24' python benchmarks/pace.py FILE... [--side-by-side]

The files are imported, and ten tasks are marked by keys. Before each mark the criterion's passage is brought into sight.
This counts actions, and not people's time. With PYTHONPATH on another checkout, it measures that one's layout.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.ui import theme
from onemb_desktop.ui.shell import app

TASKS = 10


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Expert:
    def __init__(self, window):
        self.window = window
        self.state = window.view.marking
        self.counts = Counter()

    def panes(self, name):
        areas = self.window.findChildren(QAbstractScrollArea)
        return [area for area in areas if area.isVisible() and area.accessibleName() == name]

    def press(self, key):
        """Press a key, and count how many screens each pane moves, unless it is given another response."""
        panes = [
            (pane, pane.verticalScrollBar().value()) for name in ("Response", "Rubric") for pane in self.panes(name)
        ]
        combination = QKeySequence(key)[0]
        QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
        wait(70)
        self.counts["keys"] += 1
        if key in ("Y", "J"):
            for pane, before in panes:
                screens = abs(pane.verticalScrollBar().value() - before) / pane.viewport().height()
                self.counts["asked" if key == "J" else "unasked"] += screens

    def read_passage(self):
        pane = next(
            pane
            for pane in self.panes("Response")
            if pane.shown.content[0].text.strip() == self.state.sheet.text.strip()
        )
        selections = pane.extraSelections()
        grounds = {selection.format.background().color().name() for selection in selections}
        if theme.colours().passage in grounds and theme.colours().current_passage not in grounds:
            self.press("J")

    def mark_tasks(self):
        tasks = set()
        while len(tasks := tasks | {self.state.item.task}) <= TASKS:
            wait(400)  # for the formulas
            last_read = None
            while criterion := self.state.outline.current:
                self.counts["criteria"] += criterion != last_read
                last_read = criterion
                self.read_passage()
                self.press("Y")
                self.counts["marks"] += 1
            self.press("Ctrl+Return")


def main(files, side_by_side):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ONEMB_HOME"] = folder
        project = Path(folder, "pace.onemb")
        import_files(project, files)
        application = QApplication([])
        app.prepare(application)
        window = app.start(project, marking=True, expert="Benchmark")
        window.setGeometry(0, 20, 1366, 748)  # what a title bar leaves
        window.activateWindow()
        wait(500)
        expert = Expert(window)
        if side_by_side:
            expert.press("S")
        share = sum(pane.width() * pane.height() for pane in expert.panes("Response")) / (1366 * 768)
        expert.mark_tasks()
        window.close()
    each = {name: count / expert.counts["marks"] for name, count in expert.counts.items()}
    print(
        f"{expert.counts['marks']} marks; the response has {share:.0%} of the screen. For each mark: {each['keys']:.2f} keys,"
        f" {each.get('asked', 0):.2f} screens scrolled by a key, {each['unasked']:.2f} unasked,"
        f" {each['criteria']:.2f} criteria read"
    )


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:] if not name.startswith("--")], "--side-by-side" in sys.argv)
