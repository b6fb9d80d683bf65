"""The counts that agreement is computed from: a row per group, most often a task, and a column per pair of answers."""

import numpy as np

from onemb_desktop.domain.evidence import Floats, Ints

COLUMNS = 4
BOTH_YES, REFERENCE_ONLY, JUDGE_ONLY, BOTH_NO = range(COLUMNS)
"""The columns, by who says yes."""


def sum_by_task(rows: Floats, task_of_row: Ints, task_count: int) -> Floats:
    """Add up rows of any width into one row per task."""
    columns = [np.bincount(task_of_row, weights=column, minlength=task_count) for column in rows.T]
    return np.stack(columns, axis=1).astype(float)


def tasks_with_marks(counts: Floats) -> int:
    return int(counts.any(axis=1).sum())


def disagreements(counts: Floats) -> Floats:
    """Return for each row how often the judge and the reference differ."""
    return counts[:, REFERENCE_ONLY] + counts[:, JUDGE_ONLY]


def reference_answers(counts: Floats) -> tuple[Floats, Floats]:
    """Return how often the reference says yes and how often no, for each row or for a total."""
    return counts[..., BOTH_YES] + counts[..., REFERENCE_ONLY], counts[..., JUDGE_ONLY] + counts[..., BOTH_NO]


def rarer_answer_count(counts: Floats) -> float:
    """Return how often the reference gives the answer that it gives less often."""
    yes, no = reference_answers(counts.sum(axis=0))
    return min(float(yes), float(no))
