"""Mark's speed and memory, through the real window: xvfb-run -s '-screen 0 1366x768x24' python benchmarks/marking.py DIR"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

TASKS, RESPONSES = 20_000, 500
TASKS_SIDE_BY_SIDE = 40


def search_and_sort(window, wait, found):
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    window.view.go("tasks")
    tasks, worker = window.view.page, window.view.workspace.worker
    for query in ("", "covenant dosage", "合同", "task-1999"):
        start = time.perf_counter()
        tasks.search.setText(query)
        if query:
            tasks._search_and_list()
        else:
            tasks.refresh()
        while worker.busy:
            wait(1)
        if query:
            found["search"].append(time.perf_counter() - start)
    tasks.search.setText("")
    wait(400)
    for column in range(3):
        start = time.perf_counter()
        tasks.table.horizontalHeader().setSortIndicator(column, Qt.SortOrder.DescendingOrder)
        QApplication.processEvents()
        found["sort"].append(time.perf_counter() - start)


def mark_responses(window, wait, found, responses, side_by_side):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    page = window.view.page

    def timed(name, key, modifier=Qt.KeyboardModifier.NoModifier):
        """From the key event until the result is painted and sent to the display."""
        start = time.perf_counter()
        QTest.keyClick(window.windowHandle(), key, modifier)
        QApplication.processEvents()
        found[name].append(time.perf_counter() - start)

    def passages_shown():
        """Do at once what follows a key by a moment, and return how long it took with its painting."""
        start = time.perf_counter()
        for reader in page.view.readers:
            reader.guide.match()
        QApplication.processEvents()
        return time.perf_counter() - start

    if side_by_side:
        page.command("side_by_side")
    for _ in range(responses):
        for number in range(1, 20 * len(page.state.sheets) + 1):
            wait(40)
            if not side_by_side:
                timed("mark", Qt.Key.Key_Y)
                found["passage"].append(passages_shown())
            elif number % 3:
                timed("across", Qt.Key.Key_Y)
            else:
                timed("criterion", Qt.Key.Key_Y)
                found["criterion"][-1] += passages_shown()
        assert page.state.is_finished
        assert not page.state.unsaved
        timed("group" if side_by_side else "turn", Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
        wait(150)


def drive(project, began, responses, side_by_side):
    """Runs in the measured process, which starts through the ordinary command."""
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from onemb_desktop.cli.main import main
    from onemb_desktop.ui.shell import app

    def wait(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def session(window):
        page = window.view.page
        while not (window.windowHandle().isExposed() and page.view.keyboard.hasFocus()):
            QApplication.processEvents()
        QApplication.processEvents()
        QApplication.sync()
        found = {"launch": [time.time() - began], "mark": [], "turn": [], "search": [], "sort": []}
        found |= {"passage": [], "across": [], "criterion": [], "group": []}
        mark_responses(window, wait, found, responses, side_by_side)
        found["memory"] = [
            int(line.split()[1]) / 1024
            for line in Path("/proc/self/status").read_text().splitlines()
            if "VmHWM" in line
        ]
        if responses and not side_by_side:
            search_and_sort(window, wait, found)
        print(json.dumps(found))
        window.close()

    def start(*arguments, **options):
        window = original(*arguments, **options)
        QTimer.singleShot(0, lambda: session(window))
        return window

    original, app.start = app.start, start
    main(["mark", project, "--as-expert", "Benchmark"])


def measure(folder, responses):
    from material import build

    folder.mkdir(parents=True, exist_ok=True)
    for left_behind in folder.glob("marked.onemb*"):  # the log of a killed run would raise a dialog
        left_behind.unlink()
    project = shutil.copy(build(folder, TASKS), folder / "marked.onemb")
    shutil.rmtree(folder / "home", ignore_errors=True)
    os.sync()

    def run(count, project=project, view="one"):
        command = [sys.executable, __file__, "--drive", str(project), str(time.time()), str(count), view]
        done = subprocess.run(
            command, env=os.environ | {"ONEMB_HOME": str(folder / "home")}, stdout=subprocess.PIPE, check=True
        )
        return json.loads(done.stdout)

    found = run(responses)
    launches = sorted(run(0)["launch"][0] for _ in range(7))
    print(f"Launch to ready: median {launches[3]:.2f} s, slowest {launches[-1]:.2f} s")
    of_three = shutil.copy(build(folder, 1000, responses=3), folder / "marked.onemb-of-three.onemb")
    side = run(TASKS_SIDE_BY_SIDE, of_three, "side")
    for title, all_seconds in (
        ("Key to durable mark, painted", found["mark"]),
        ("The next criterion's passage, a moment later", found["passage"]),
        ("Next response painted", found["turn"]),
        ("Side by side, key to durable mark, painted", side["across"]),
        ("Side by side, key to the next criterion at its passages", side["criterion"]),
        ("Side by side, next three responses painted", side["group"]),
    ):
        times = sorted(1000 * seconds for seconds in all_seconds)
        print(
            f"{title}: median {times[len(times) // 2]:.1f} ms, p95 {times[int(len(times) * 0.95)]:.1f} ms, slowest {times[-1]:.0f} ms, of {len(times)}"
        )
    print(
        f"Peak memory after {responses} responses: {found['memory'][0]:.0f} MB; side by side, {side['memory'][0]:.0f} MB"
    )
    print(
        f"Tasks: slowest search {1000 * max(found['search']):.0f} ms, slowest sort {1000 * max(found['sort']):.0f} ms"
    )


if __name__ == "__main__":
    if sys.argv[1] == "--drive":
        drive(sys.argv[2], float(sys.argv[3]), int(sys.argv[4]), sys.argv[5] == "side")
    else:
        measure(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else RESPONSES)
