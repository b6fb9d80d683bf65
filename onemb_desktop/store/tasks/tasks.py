"""Reading tasks: one whole, or all as a list with how far their marking has come."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.domain.marking.marks import Flag, RaisedFlag
from onemb_desktop.domain.tasks.stages import Stage
from onemb_desktop.domain.tasks.task import Task, TaskRow
from onemb_desktop.domain.terms import CriterionId, MarkKind, RaterId, RaterKind, ResponseId, Scheme, TaskId
from onemb_desktop.store.answers import ANSWERED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import rubrics, stages
from onemb_desktop.store.tasks.rubrics import COUNTED

TITLE = "iif(title != '', title, excerpt)"
"""A task's title or, where it has none, the start of its prompt."""
WITH_TEXT_AND_RUBRIC = "FROM response JOIN task ON task.id = response.task_id WHERE digest IS NOT NULL AND leaves > 0"
READABLE = f"{WITH_TEXT_AND_RUBRIC} AND {stages.OPEN}"
"""The FROM and WHERE of the responses that can be marked now."""
_REWEIGHTED_SINCE_FLAG = (
    "EXISTS (SELECT 1 FROM change WHERE (subject, field) = ('criterion', 'weight')"
    " AND CAST(subject_key AS INTEGER) = criterion.id AND change.time >= flag.time)"
)
OPEN_FLAGS = (
    "FROM flag JOIN criterion ON criterion.id = flag.criterion_id AND criterion.revision = flag.revision"
    " JOIN rater ON rater.id = flag.rater_id WHERE reason IS NOT NULL AND NOT retired"
    f" AND flag.id IN (SELECT max(id) FROM flag WHERE {LIVE} GROUP BY criterion_id, rater_id)"
    f" AND NOT (reason = 'weight' AND {_REWEIGHTED_SINCE_FLAG})"
)
"""The FROM and WHERE of each expert's latest flag on a criterion, unless it was taken back or an edit has met it."""


# One task


class _WholeTaskRow(NamedTuple):
    key: str
    title: str
    domain: str
    subset: str
    scheme: str
    as_of: str
    time_sensitivity: str
    tags: str
    prompt: str
    system_prompt: str
    reference_answer: str


def read(db: Database, task: TaskId) -> Task:
    query = (
        f"SELECT key, {TITLE}, domain, subset, scheme, as_of, time_sensitivity, tags, prompt, system_prompt,"
        " reference_answer FROM task JOIN task_text ON task_id = id WHERE id = ?"
    )
    row = _WholeTaskRow(*db.row(query, task))
    paths = tuple(path for (path,) in db.run("SELECT path FROM attachment WHERE task_id = ? ORDER BY id", task))
    return Task(
        id=task,
        key=row.key,
        title=row.title,
        domain=row.domain,
        subset=row.subset,
        scheme=Scheme(row.scheme),
        as_of=row.as_of,
        time_sensitivity=row.time_sensitivity,
        tags=rubrics.decode_names(row.tags),
        prompt=row.prompt,
        system_prompt=row.system_prompt,
        reference_answer=row.reference_answer,
        rubric=rubrics.read(db, task),
        attachments=paths,
    )


def id_of(db: Database, key: str) -> TaskId | None:
    task: TaskId | None = db.value("SELECT id FROM task WHERE key = ?", key)
    return task


def count_marked_responses(db: Database, task: TaskId) -> int:
    """Count the task's responses on which any rater has answered a criterion."""
    count: int = db.value(
        f"SELECT count(DISTINCT response_id) FROM current {COUNTED} WHERE rater_id IN (SELECT id FROM rater)"
        f" AND response_id IN (SELECT id FROM response WHERE task_id = ?) AND answer IN {ANSWERED}",
        task,
    )
    return count


class _FlagRow(NamedTuple):
    criterion: CriterionId
    rater: str
    reason: str
    note: str
    wording: str


def open_flags(db: Database, task: TaskId) -> list[RaisedFlag]:
    query = f"SELECT criterion_id, name, reason, note, wording {OPEN_FLAGS} AND task_id = ? ORDER BY flag.id"
    flag_rows = map(_FlagRow._make, db.run(query, task))
    return [RaisedFlag(row.criterion, row.rater, Flag(row.reason, row.note, row.wording)) for row in flag_rows]


# How far marking has come


class BegunResponse(NamedTuple):
    """A response that an expert has begun to mark."""

    rater: RaterId
    response: ResponseId
    task: TaskId
    answered: int
    """How many criteria they have answered."""
    finished: bool


def begun_responses(db: Database) -> list[BegunResponse]:
    """List every response that an expert has begun, once for each such expert."""
    cursor = db.run(
        "SELECT rater_id, response_id, task_id, count(*), count(*) = (SELECT leaves FROM task WHERE id = task_id)"
        f" FROM current {COUNTED} WHERE rater_id IN (SELECT id FROM rater WHERE kind = '{RaterKind.EXPERT}')"
        f" AND answer IN {ANSWERED} AND kind = {MarkKind.MARK} AND repeat = 1 GROUP BY rater_id, response_id"
    )
    return list(map(BegunResponse._make, cursor))


def finished_responses(db: Database) -> dict[ResponseId, TaskId]:
    """Return the responses that some expert has finished, each with its task."""
    return {begun.response: begun.task for begun in begun_responses(db) if begun.finished}


class UnapprovedResponse(NamedTuple):
    response: ResponseId
    task: TaskId
    rejected: bool
    """Its task was rejected, and so awaits no review."""


def awaiting_approval(db: Database) -> list[UnapprovedResponse]:
    """List the responses that only a lack of approval keeps from being marked."""
    query = f"SELECT response.id, task.id, stage IS '{Stage.REJECTED}' {WITH_TEXT_AND_RUBRIC} AND NOT {stages.OPEN}"
    return list(map(UnapprovedResponse._make, db.run(query)))


# All tasks


class _ListedTaskRow(NamedTuple):
    id: TaskId
    key: str
    title: str
    domain: str
    subset: str
    leaves: int
    stage: str | None


def list_rows(db: Database) -> list[TaskRow]:
    finished_counts = Counter(finished_responses(db).values())
    response_counts = dict(db.run("SELECT task_id, count(*) FROM response GROUP BY task_id"))
    flag_counts = dict(db.run(f"SELECT task_id, count(*) {OPEN_FLAGS} GROUP BY task_id"))
    cursor = db.run(f"SELECT id, key, {TITLE}, domain, subset, leaves, stage FROM task ORDER BY id")
    return [
        TaskRow(
            id=row.id,
            key=row.key,
            title=row.title,
            domain=row.domain,
            subset=row.subset,
            criteria=row.leaves,
            responses=response_counts.get(row.id, 0),
            marked=finished_counts[row.id],
            flags=flag_counts.get(row.id, 0),
            stage=Stage(row.stage) if row.stage else Stage.UNREVIEWED,
        )
        for row in map(_ListedTaskRow._make, cursor)
    ]


def titles(db: Database) -> dict[TaskId, str]:
    """Return what to call each task: its title, the start of its prompt, or its key."""
    return dict(db.run(f"SELECT id, coalesce(nullif({TITLE}, ''), key) FROM task"))


def titles_by_key(db: Database) -> dict[str, str]:
    return dict(db.run(f"SELECT key, {TITLE} FROM task ORDER BY id"))


def searchable_texts(db: Database) -> Iterator[tuple[TaskId, str]]:
    """Give each task with all that a search looks in, as one text."""
    criteria = (
        "(SELECT coalesce(group_concat(text, char(10)), '') FROM criterion WHERE task_id = task.id AND NOT retired)"
    )
    columns = ("key", "title", "domain", "subset", "tags", "prompt", "system_prompt", "reference_answer", criteria)
    one_per_line = " || char(10) || ".join(columns)
    return db.run(f"SELECT id, {one_per_line} FROM task JOIN task_text ON task_text.task_id = id")
