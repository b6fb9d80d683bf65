"""Writing and verifying a report on 400 tasks and 35 models, start-up included: python benchmarks/report.py DIR"""

import os
import sys
from pathlib import Path
from statistics import median

from leaderboard import build
from team import timed

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    os.environ |= {"ONEMB_HOME": str(folder / "home"), "ONEMB_PASSPHRASE": "for the benchmark"}
    project, report = build(folder), folder / "report.pdf"
    timed("identity", "create", "Benchmark", "--replace")
    for name, command in (("written and signed", ("report", project, report)), ("verified", ("verify", report))):
        times = [timed(*command) for _ in range(5)]
        print(f"{name}: median {median(times):.1f} s, slowest {max(times):.1f} s")
    print(f"{report.stat().st_size / 1e6:.1f} MB")
