"""Criteria, and the rule that marked text is frozen."""

import hashlib
import json
import secrets
from collections import defaultdict
from functools import lru_cache

from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import BatchId, CriterionId, TaskId, wording
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import stages

COUNTED = (
    "JOIN criterion ON criterion.id = current.criterion_id AND criterion.revision = current.revision"
    " AND criterion.leaf AND NOT criterion.retired"
)
"""Joined to `current`, keeps the marks that count: those on a leaf's present wording."""


def revision_of(text: str) -> int:
    return int.from_bytes(hashlib.sha256(wording(text).encode()).digest()[:6])


def key_for(text: str, occurrence: int) -> str:
    """The key of a criterion that came with no id."""
    return f"{revision_of(text):012x}" + (f"-{occurrence}" if occurrence > 1 else "")


@lru_cache(maxsize=1024)
def listed(text: str) -> tuple[str, ...]:
    return tuple(json.loads(text))


def read(db: Database, task: TaskId) -> tuple[Criterion, ...]:
    """A rubric in reading order."""
    children = defaultdict(list)
    for row in db.run(
        "SELECT id, key, revision, text, coalesce(weight, 1), types, rationale, parent_id, leaf FROM criterion"
        " WHERE task_id = ? AND NOT retired ORDER BY position DESC",
        task,
    ):
        children[row[7]].append(row)
    rubric = []
    pending = [(row, 0) for row in children[None]]
    while pending:
        (id_, key, revision, text, weight, types, rationale, parent, leaf), depth = pending.pop()
        rubric.append(Criterion(id_, key, revision, text, weight, listed(types), rationale, parent, depth, bool(leaf)))
        pending += [(row, depth + 1) for row in children[id_]]
    return tuple(rubric)


def mark_counts(db: Database, task: TaskId) -> dict[CriterionId, int]:
    """How many counted answers each of a task's criteria has."""
    return dict(
        db.run(
            f"SELECT criterion_id, count(*) FROM current {COUNTED} WHERE rater_id IN (SELECT id FROM rater)"
            f" AND response_id IN (SELECT id FROM response WHERE task_id = ?) AND answer IN {ANSWERED} GROUP BY 1",
            task,
        )
    )


def is_in_packets(db: Database, task: TaskId) -> bool:
    return bool(db.value("SELECT 1 FROM alias JOIN response ON id = response_id WHERE task_id = ?", task))


def log_change(db: Database, batch: BatchId, subject: str, key: object, field: str, old: object, new: object) -> None:
    before, after = (None if value is None else str(value) for value in (old, new))
    db.log("change", batch, subject=subject, subject_key=str(key), field=field, old=before, new=after)


def reword(db: Database, batch: BatchId, criterion: CriterionId, text: str) -> None:
    """Give a criterion this text. A new wording is a new revision; going back to an old one restores its marks."""
    revision, old = db.run("SELECT revision, text FROM criterion WHERE id = ?", criterion).fetchone()
    if old and wording(old) != wording(text):
        _archive(db, criterion)
        log_change(db, batch, "criterion", criterion, "text", old, text)
        earlier = db.run("SELECT revision, text, restorable FROM revision WHERE criterion_id = ?", criterion).fetchall()
        revision = revision_of(text)
        if revision in {number for number, _, _ in earlier}:
            revision = secrets.randbits(48)
        for number, words, restorable in earlier:
            if restorable and wording(words) == wording(text):
                revision = number
    db.update("criterion", criterion, {"text": text, "revision": revision})


def set_aside(db: Database, criterion: CriterionId) -> None:
    """Stop counting a criterion's marks, though its wording stays: what it is asked about has changed."""
    _archive(db, criterion)
    db.run("UPDATE revision SET restorable = 0 WHERE criterion_id = ?", criterion)
    db.update("criterion", criterion, {"revision": secrets.randbits(48)})


def _archive(db: Database, criterion: CriterionId) -> None:
    db.run(
        "INSERT OR IGNORE INTO revision (criterion_id, revision, text, restorable)"
        " SELECT id, revision, text, 1 FROM criterion WHERE id = ?",
        criterion,
    )


def count_leaves(db: Database, task: TaskId) -> None:
    """Bring `criterion.leaf`, `task.leaves` and `task.stage` up to date after a rubric has changed."""
    db.run(
        "UPDATE criterion SET leaf = NOT leaf WHERE task_id = ? AND leaf = (id IN"
        " (SELECT parent_id FROM criterion WHERE task_id = ? AND parent_id IS NOT NULL AND NOT retired))",
        task,
        task,
    )
    db.run(
        "UPDATE task SET leaves = (SELECT count(*) FROM criterion WHERE task_id = task.id AND leaf AND NOT retired)"
        " WHERE id = ?",
        task,
    )
    stages.follow_edit(db, task)


def is_under(db: Database, criterion: int | None, ancestor: int) -> bool:
    """Whether a criterion is `ancestor` or lies beneath it."""
    while criterion is not None and criterion != ancestor:
        criterion = db.value("SELECT parent_id FROM criterion WHERE id = ?", criterion)
    return criterion is not None
