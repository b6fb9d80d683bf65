import numpy as np
import pytest

from onemb_desktop.domain.evidence import Criteria, Evidence, Marks, RaterFacts, Responses, TaskFacts
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import RaterKind


@pytest.fixture(scope="session")
def paired():
    """Evidence from (task, model, expert's answer, judge's answer) rows, each its own criterion."""

    def paired(rows):
        rows = sorted(rows, key=lambda row: row[0])
        tasks = sorted({row[0] for row in rows})
        responses = sorted({row[:2] for row in rows})
        n = len(rows)
        answers = np.array([row[2] for row in rows] + [row[3] for row in rows], np.int64)
        zeros = np.zeros(2 * n, np.int64)
        return Evidence(
            Settings(),
            tuple(TaskFacts(str(task)) for task in tasks),
            Criteria(np.array([tasks.index(row[0]) for row in rows]), np.full(n, -1), np.ones(n)),
            Responses(np.array([tasks.index(task) for task, _ in responses]), tuple(ResponseKey(m) for _, m in responses)),
            (RaterFacts("expert", RaterKind.EXPERT), RaterFacts("judge", RaterKind.JUDGE)),
            Marks(
                np.tile([responses.index(row[:2]) for row in rows], 2), np.tile(np.arange(n), 2), np.repeat([0, 1], n),
                zeros, answers, answers, zeros, zeros,
            ),
        )  # fmt: skip

    return paired
