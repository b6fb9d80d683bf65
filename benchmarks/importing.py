"""Time and peak memory of `onemb import`, at full size and at a tenth: python benchmarks/importing.py DIR [NAME...]"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

RATERS = (("e1", "expert"), ("e2", "expert"), ("e3", "expert"), ("j1", "judge"), ("j2", "judge"))
WORDS = [
    "the",
    "claim",
    "contract",
    "notice",
    "dose",
    "court",
    "margin",
    "audit",
    "patient",
    "clause",
    "yield",
    "risk",
    "states",
    "finds",
    "within",
    "under",
]


def tasks(file, count):
    """An array of $OneMillion-Bench tasks of about 9 kB, each with 20 criteria."""
    dice = random.Random(1)

    def words(n):
        return " ".join(dice.choices(WORDS, k=n))

    for task in range(count):
        rubrics = [
            {
                "rubric_number": n + 1,
                "rubric_detail": words(30),
                "rubric_weight": -4 if n > 15 else 5,
                "rubric_tag": "Factual Information",
            }
            for n in range(20)
        ]
        row = {"id": f"t{task}", "case_id": task, "language": "global", "question": words(520), "rubrics": rubrics}
        file.write("[,"[task > 0] + json.dumps(row | {"tags": {"topics": ["Law", "Contracts"]}}) + "\n")
    file.write("]")


def marks(file, count):
    """Tasks of 20 criteria, with 5 models and 5 raters."""
    dice = random.Random(1)
    file.write("task,model,criterion,weight,rater,rater_kind,mark\n")
    for cell in range(count // 5):
        task, model, criterion = cell // 100, cell // 20 % 5, cell % 20
        row = f"t{task},m{model},c{criterion},{-4 if criterion > 15 else 5}"
        file.writelines(f"{row},{name},{kind},{dice.choice(('yes', 'no'))}\n" for name, kind in RATERS)


def measure(project, file):
    project.unlink(missing_ok=True)
    began = time.perf_counter()
    command = [Path(sys.executable).with_name("onemb"), "import", project, file, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        added = json.load(process.stdout)["added"]
        usage = os.wait4(process.pid, 0)[2]
    counts = ", ".join(f"{n:,} {name}" for name, n in added.items() if n)
    return (
        f"{time.perf_counter() - began:.1f} s, CPU {usage.ru_utime + usage.ru_stime:.1f} s,"
        f" peak {usage.ru_maxrss / 1024:.0f} MB; {counts}"
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for make, ending, full in ((tasks, "json", 20_000), (marks, "csv", 1_000_000)):
        for count in (full // 10, full) if make.__name__ in (sys.argv[2:] or [make.__name__]) else ():
            path = folder / f"{make.__name__}-{count}.{ending}"
            if not path.exists():
                with path.open("w") as file:
                    make(file, count)
            print(f"{path.name}, {path.stat().st_size / 1e6:.0f} MB: {measure(path.with_suffix('.onemb'), path)}")
