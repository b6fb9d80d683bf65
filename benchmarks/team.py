"""50 packets from 20,000 tasks, and their 100,000 marks merged: python benchmarks/team.py DIR"""

import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

from material import build

from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.team import returning
from onemb_desktop.store.marking import mark_log


def timed(*arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "onemb_desktop", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def answer(file, dice):
    """Every criterion, and a tenth of them twice, as by an expert who thinks again."""
    with OpenProject(file) as packet:
        db = packet.db
        sql = "SELECT 1, response.id, criterion.id, revision FROM response JOIN criterion USING (task_id)"
        cells = [mark_log.MarkCell(*row) for row in db.run(sql)]
        with db.write():
            for chosen in (cells, cells[::10]):
                entries = [mark_log.NewEntry(cell, Answer(dice.random() < 0.6)) for cell in chosen]
                mark_log.append(db, db.sitting(), entries)
        return returning.save_return(packet, file.with_suffix(".onemb-return")).path


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    shutil.rmtree(work := folder / "team", ignore_errors=True)
    work.mkdir(parents=True)
    os.environ["ONEMB_HOME"] = str(work / "home")
    project, names = shutil.copy(build(folder, 20_000), work), [f"expert-{n}" for n in range(50)]
    took = timed("assign", project, "--to", *names, "--out", work / "out", "--sample", 2500, "--overlap", 2)
    packets = sorted((work / "out").glob("*.onemb"))
    print(f"{len(packets)} packets of {packets[0].stat().st_size / 1e6:.1f} MB, with the backup: {took:.1f} s")
    returns = [answer(packet, random.Random(n)) for n, packet in enumerate(packets)]
    took = timed("merge", project, *returns)
    with OpenProject(Path(project)) as opened:
        print(f"{status(opened).marks:,} marks in returns of {returns[0].stat().st_size / 1e3:.0f} kB: {took:.1f} s")
    print(f"merged again: {timed('merge', project, *returns):.1f} s")
