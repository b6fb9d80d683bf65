"""Mark's speed and memory, through the real window: xvfb-run -s '-screen 0 1440x900x24' python benchmarks/marking.py DIR"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

TASKS, RESPONSES = 20_000, 500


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


def drive(project, began, responses):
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
        while not (window.windowHandle().isExposed() and page.rubric.hasFocus()):
            QApplication.processEvents()
        QApplication.processEvents()
        QApplication.sync()
        found = {"launch": [time.time() - began], "mark": [], "turn": [], "search": [], "sort": []}
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        def timed(name, key, modifier=Qt.KeyboardModifier.NoModifier):
            """From the key event until the result is painted and sent to the display."""
            start = time.perf_counter()
            QTest.keyClick(window.windowHandle(), key, modifier)
            QApplication.processEvents()
            found[name].append(time.perf_counter() - start)

        for _ in range(responses):
            for _ in range(20):
                wait(40)
                timed("mark", Qt.Key.Key_Y)
            assert page.state.is_finished(page.state.item)
            assert not page.state.unsaved
            timed("turn", Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
            wait(150)
        found["memory"] = [
            int(line.split()[1]) / 1024
            for line in Path("/proc/self/status").read_text().splitlines()
            if "VmHWM" in line
        ]
        if responses:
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

    def run(count):
        command = [sys.executable, __file__, "--drive", str(project), str(time.time()), str(count)]
        done = subprocess.run(
            command, env=os.environ | {"ONEMB_HOME": str(folder / "home")}, stdout=subprocess.PIPE, check=True
        )
        return json.loads(done.stdout)

    found = run(responses)
    launches = sorted(run(0)["launch"][0] for _ in range(7))
    print(f"Launch to ready: median {launches[3]:.2f} s, slowest {launches[-1]:.2f} s")
    for name, title in (("mark", "Key to durable mark, painted"), ("turn", "Next response painted")):
        times = sorted(1000 * seconds for seconds in found[name])
        print(
            f"{title}: median {times[len(times) // 2]:.1f} ms, p95 {times[int(len(times) * 0.95)]:.1f} ms, slowest {times[-1]:.0f} ms, of {len(times)}"
        )
    print(f"Peak memory after {responses} responses: {found['memory'][0]:.0f} MB")
    print(
        f"Tasks: slowest search {1000 * max(found['search']):.0f} ms, slowest sort {1000 * max(found['sort']):.0f} ms"
    )


if __name__ == "__main__":
    if sys.argv[1] == "--drive":
        drive(sys.argv[2], float(sys.argv[3]), int(sys.argv[4]))
    else:
        measure(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else RESPONSES)
