"""How often the total from a sample for hours holds the true total: python benchmarks/hours_sample.py [PROJECT]

The hours are simulated, in five domains of 80 tasks. With a PROJECT, its tasks' given values also serve as hours.
"""

import random
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import numpy as np

from onemb_desktop.analysis.value.projection import project_totals
from onemb_desktop.analysis.value.sample_plan import measure_stratum, plan_draw
from onemb_desktop.analysis.value.task_values import add_up_values, amounts_by_currency, task_value
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.store import evidence as evidence_store

DRAWS = 2000


def simulated(spread):
    """Return tasks whose hours are log-normal, with this standard deviation of their logarithm."""
    dice = np.random.default_rng(1)
    return [
        TaskFacts(
            f"t{n}",
            domain=str(n % 5),
            estimates=(Estimate("A", Decimal(f"{(10 + 3 * (n % 5)) * dice.lognormal(0, spread):.3f}")),),
            rate=Rate(Decimal(60 + 20 * (n % 5)), "USD"),
        )
        for n in range(400)
    ]


def from_values(tasks):
    return [
        replace(
            task, estimates=(Estimate("A", task.given.amount),), rate=Rate(Decimal(1), task.given.currency), given=None
        )
        for task in tasks
    ]


def report(name, evidence, tasks, size):
    values = [task_value(task, evidence.settings) for task in tasks]
    truth = amounts_by_currency(add_up_values(values))
    strata = defaultdict(list)
    for position, task in enumerate(tasks):
        strata[task.domain, task.subset].append(position)
    plan = plan_draw([measure_stratum([values[at] for at in frame], 0) for frame in strata.values()], values)
    undrawn = {at: replace(tasks[at], stratum=number) for number, frame in enumerate(strata.values()) for at in frame}
    dice = random.Random(size)
    holds = []
    margins = []
    for _ in range(DRAWS):
        facts = dict(undrawn)
        for frame, count in zip(strata.values(), plan.share_out(size), strict=True):
            facts |= {at: replace(undrawn[at], drawn_for_hours=True) for at in dice.sample(frame, count)}
        sampled = replace(evidence, tasks=tuple(facts[at] for at in range(len(tasks))))
        for currency, total in project_totals(sampled, values).totals.items():
            holds.append(total.low is not None and total.low <= truth[currency] <= total.high)
            margins.append(((total.high or 0) - total.value) / total.value)
    print(
        f"{name}, {size} drawn: covers {np.mean(holds):.1%} at ±{np.median(margins):.0%}; forecast ±{plan.margin(size):.0%}"
    )


def empty_evidence():
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "t.csv")
        table.write_text("task,prompt\nt,Why?\n")
        import_files(Path(folder, "p.onemb"), [table])
        return read(Path(folder, "p.onemb"))


def read(path):
    with OpenProject(path, Opening.TO_READ) as project:
        return evidence_store.read(project.db)


if __name__ == "__main__":
    empty = empty_evidence()
    for spread in (0.3, 0.6, 1.0):
        for size in (15, 30, 60):
            report(f"log-normal, σ {spread}", empty, simulated(spread), size)
    if sys.argv[1:]:
        given = from_values(read(Path(sys.argv[1])).tasks)
        for size in (30, 60, 120):
            report("given values", empty, given, size)
