"""Scores and Value with 400 tasks, 35 models and 240,000 marks: xvfb-run python benchmarks/leaderboard.py DIR

Times each tab from asking for it to its first paint, in a window that has not shown the page yet, and saves a
screenshot of each in DIR.
"""

import csv
import os
import random
import sys
import time
from pathlib import Path
from statistics import median

from material import sentence

from onemb_desktop.operations.importing.import_files import import_files

DOMAINS = ("Finance", "Law", "Healthcare", "Natural science", "Industry")
TYPES = ("Facts", "Reasoning", "Instructions", "Structure")


def rows():
    """Simulated throughout: a model's skill and a task's ease set the chance of a good mark."""
    dice = random.Random(1)
    models = [
        (f"model-{n // 2 + 1:02}", "with search" * (n % 2), dice.uniform(0.62, 0.9), 10 ** dice.uniform(-2.3, 0.4))
        for n in range(35)
    ]
    for n in range(400):
        task, chinese, ease, hours = {"task": f"task-{n}"}, n % 2, dice.gauss(0, 0.1), dice.lognormvariate(2.9, 0.5)
        about = {"domain": DOMAINS[n % 5], "subset": "CN" if chinese else "Global", "prompt": sentence(dice, 200)}
        yield task | about | {"time_sensitivity": ("Low", "High")[n % 3 == 0], "tags": f"topic {n % 12}"}
        rate = {"wage": 100 + 40 * (n % 5), "currency": "CNY" if chinese else "USD", "benefits_included": "yes"}
        for expert in ("Expert A", "Expert B")[: (n % 20 > 0) + (n % 10 > 1)]:
            guess = round(hours * dice.lognormvariate(0, 0.25), 1)
            yield task | rate | {"rater": expert, "hours": guess, "provenance": "simulated"}
        weights = [-dice.randint(2, 10) if k % 5 == 4 else dice.randint(2, 10) for k in range(17 + (n % 7 == 0))]
        for k, weight in enumerate(weights):
            text = {"criterion_text": sentence(dice, 14), "criterion_type": TYPES[k % 4]}
            yield task | text | {"criterion": k, "weight": weight}
        for model, condition, skill, cost in models:
            response = task | {"model": model, "condition": condition}
            yield response | {"cost": round(cost * dice.uniform(0.5, 1.5), 4), "currency": "USD"}
            for k, weight in enumerate(weights):
                mark = {"criterion": k, "mark": int((dice.random() < skill + ease) == (weight > 0))}
                yield response | mark | {"rater": "Judge", "rater_kind": "judge", "provenance": "simulated"}


def build(folder):
    project, table = folder / "leaderboard.onemb", folder / "leaderboard.csv"
    if not project.exists():
        folder.mkdir(parents=True, exist_ok=True)
        every = list(rows())
        with table.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list({name: None for row in every for name in row}))
            writer.writeheader()
            writer.writerows(every)
        import_files(project, [table])
        table.unlink()
    return project


def main(folder):
    from PySide6.QtWidgets import QApplication

    from onemb_desktop.ui.shell import app

    project, application, times = build(folder), QApplication([]), {}
    os.environ["ONEMB_HOME"] = str(folder / "home")
    app.prepare(application)

    def timed(window, ask):
        began = time.perf_counter()
        ask()
        while application.processEvents() or window.view.workspace.worker.busy:
            time.sleep(0.002)
        application.processEvents()
        window.repaint()
        return time.perf_counter() - began

    for _ in range(5):
        window = app.start(project, marking=True, expert="Benchmark")
        window.resize(1280, 800)
        for page in ("scores", "value"):
            took = timed(window, lambda: window.view.go(page))  # noqa: B023
            tabs = window.view.page.tabs
            for tab in range(tabs.count()):
                if tab:
                    took = timed(window, lambda: tabs.setCurrentIndex(tab))  # noqa: B023
                times.setdefault(f"{page}: {tabs.tabText(tab)}", []).append(took)
                window.grab().save(str(folder / f"{page}-{tab}.png"))
        window.close()
    for name, each in times.items():
        print(f"{name:28} median {median(each):.2f} s, slowest {max(each):.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
