import subprocess
import sys
from pathlib import Path


def test_killing_the_window_loses_no_saved_mark(tmp_path):
    script = Path(__file__).parents[2] / "benchmarks" / "kills.py"
    done = subprocess.run([sys.executable, script, tmp_path, "8"], capture_output=True, encoding="utf-8", timeout=200)
    assert done.stdout.startswith("8 kills: all"), done.stderr
