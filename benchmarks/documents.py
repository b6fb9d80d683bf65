"""Mark on long PDFs and large workbooks: xvfb-run -s '-screen 0 1366x768x24' python benchmarks/documents.py DIR [N]

Half of the N responses are PDFs of 200 pages and half workbooks of 50,000 cells, and no two are the same file.
"""

import io
import os
import random
import shutil
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import suppress
from pathlib import Path

RESPONSES = 200
JUMPS = 20
CRITERIA = 200
KEY_EVERY_MS = 100


def words(dice, count):
    return " ".join(
        f"{dice.choice(('net', 'debt', 'cash', 'lease', 'term'))}{dice.choice('aeiou') * dice.randrange(3)}"
        if dice.random() < 0.9
        else f"{dice.randrange(10**6):,}"
        for _ in range(count)
    )


def long_pdf(dice):
    from reportlab.pdfgen.canvas import Canvas

    data = io.BytesIO()
    canvas = Canvas(data)
    for _ in range(200):
        canvas.setFont("Helvetica", 10)
        for line in range(48):
            canvas.drawString(60, 790 - 15 * line, words(dice, 12) + ".")
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def large_workbook(dice):
    """2,500 rows of 20 cells: 4 of text, 12 numbers and 4 formulas with saved values."""
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet("Model")
        money = book.add_format({"num_format": '"$"#,##0.00'})
        for row in range(2500):
            sheet.write_row(row, 0, [words(dice, 2) for _ in range(4)])
            sheet.write_row(row, 4, [round(dice.uniform(1, 10**5), 2) for _ in range(12)], money)
            for column in range(16, 20):
                sheet.write_formula(row, column, f"=SUM(E{row + 1}:P{row + 1})*{column}", money, dice.uniform(1, 10**6))
    return data.getvalue()


def build(folder, responses):
    dice = random.Random(1)
    pdf = long_pdf(dice)
    workbook = large_workbook(dice)
    work = folder / "work"
    rows = ["task,prompt,criterion,criterion_text"]
    for number in range(responses):
        model = work / f"t{number}" / "m"
        model.mkdir(parents=True)
        if number % 2:
            (model / "model.xlsx").write_bytes(workbook)
            with zipfile.ZipFile(model / "model.xlsx", "a") as archive:
                archive.writestr("number.txt", str(number))
        else:
            (model / "memo.pdf").write_bytes(pdf + b"%% %d" % number)
        rows += [f"t{number},Value it.,c{n},States the lease term and net debt of {n + 1000}." for n in range(CRITERIA)]
    (work / "rubrics.csv").write_text("\n".join(rows))
    subprocess.run(
        [sys.executable, "-m", "onemb_desktop", "import", folder / "p.onemb", work], check=True, capture_output=True
    )


def megabytes():
    """The resident memory of this process and of its helpers together."""
    children = [pid for file in Path("/proc/self/task").glob("*/children") for pid in file.read_text().split()]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in ("self", *children))
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def session(window, responses, found):
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    page = window.view.page
    loader = window.view.workspace.documents

    def wait(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def mark():
        pressed = time.perf_counter()
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Y)
        QApplication.processEvents()
        found["key"].append(time.perf_counter() - pressed)
        assert not page.state.unsaved

    def wait_for_passages():
        while loader.busy or not page.view.reader.guide.sightings:
            wait(5)

    def shows():
        view = page.view.reader.texts.response
        return view.file is not None and (view.shows_sheet or bool(view.pane.drawn.images))

    tasks = {kind: [item.task for item in page.state.queue.items if item.task % 2 == kind] for kind in (0, 1)}
    start = time.perf_counter()
    for number in range(responses + JUMPS):
        is_jump = number >= responses
        if is_jump:  # back to those that were read first, and have been forgotten since
            start = time.perf_counter()
            page.open_task(tasks[number % 2][number - responses])
        elif number:
            start = time.perf_counter()
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
        while not shows():
            wait(1)
        QApplication.processEvents()
        name = page.view.reader.texts.path
        found["first" if not number else f"jump to {name}" if is_jump else name].append(time.perf_counter() - start)
        while not page.view.reader.texts.files.is_complete:
            mark()
            wait(KEY_EVERY_MS)
        wait_for_passages()
        found[f"searched {name}"].append(time.perf_counter() - start)
        start = time.perf_counter()
        mark()
        wait_for_passages()
        found["passages"].append(time.perf_counter() - start)
    window.close()


def measure(folder, responses):
    from PySide6.QtCore import QTimer

    from onemb_desktop.cli.main import main
    from onemb_desktop.ui.shell import app

    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run([sys.executable, __file__, "--build", folder, str(responses)], check=True)
    os.environ["ONEMB_HOME"] = str(folder / "home")
    titles = {
        "first": "The first file of a sitting, with the helpers yet to start",
        "memo.pdf": "First page of the next PDF",
        "model.xlsx": "First screen of the next workbook",
        "jump to memo.pdf": "First page of a PDF that was not read ahead",
        "jump to model.xlsx": "First screen of a workbook that was not read ahead",
        "key": "Key to durable mark, painted, while they load",
        "searched memo.pdf": "A PDF read whole and matched",
        "searched model.xlsx": "A workbook read whole and matched",
        "passages": "After that, key to the next criterion's passage",
    }
    found = {name: [] for name in titles}
    memory = []

    def watch_memory():
        while True:
            time.sleep(0.1)
            with suppress(OSError):
                memory.append(megabytes())

    def start(*arguments, **options):
        window = original(*arguments, **options)
        QTimer.singleShot(0, lambda: session(window, responses, found))
        return window

    original, app.start = app.start, start
    threading.Thread(target=watch_memory, daemon=True).start()
    with suppress(SystemExit):
        main(["mark", str(folder / "p.onemb"), "--as-expert", "Benchmark"])
    for name, title in titles.items():
        times = sorted(1000 * seconds for seconds in found[name])
        print(
            f"{title}: median {times[len(times) // 2]:.1f} ms, p95 {times[int(len(times) * 0.95)]:.1f} ms, slowest {times[-1]:.0f} ms, of {len(times)}"
        )
    print(f"Peak memory of the window and its helpers, over {responses} responses: {max(memory):.0f} MB")


if __name__ == "__main__":
    if sys.argv[1] == "--build":
        build(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        measure(Path(sys.argv[1], "documents"), int(sys.argv[2]) if sys.argv[2:] else RESPONSES)
