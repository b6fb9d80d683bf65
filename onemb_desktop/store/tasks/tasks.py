"""Reading tasks: one whole, or all as a list."""

from collections import Counter
from collections.abc import Iterator

from onemb_desktop.domain.marking.marks import Flag, RaisedFlag
from onemb_desktop.domain.project.status import ProjectStatus, RaterCount
from onemb_desktop.domain.tasks.stages import Stage
from onemb_desktop.domain.tasks.task import Task, TaskRow
from onemb_desktop.domain.terms import RaterId, RaterKind, ResponseId, Scheme, TaskId
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.answers import ANSWERED, DECIDED
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.tasks import rubrics, stages
from onemb_desktop.store.tasks.rubrics import COUNTED
from onemb_desktop.store.value import estimates, given_values, rates

TITLE = "iif(title != '', title, excerpt)"
WITH_TEXT = "FROM response JOIN task ON task.id = response.task_id WHERE digest IS NOT NULL AND leaves > 0"
READABLE = f"{WITH_TEXT} AND {stages.OPEN}"
OPEN_FLAGS = (
    "FROM flag JOIN criterion ON criterion.id = flag.criterion_id AND criterion.revision = flag.revision"
    " JOIN rater ON rater.id = flag.rater_id WHERE reason IS NOT NULL AND NOT retired"
    f" AND flag.id IN (SELECT max(id) FROM flag WHERE {LIVE} GROUP BY criterion_id, rater_id)"
)


def read(db: Database, task: TaskId) -> Task:
    key, title, domain, subset, scheme, as_of, sensitivity, tags, prompt, system_prompt, answer = db.row(
        f"SELECT key, {TITLE}, domain, subset, scheme, as_of, time_sensitivity, tags, prompt, system_prompt,"
        " reference_answer FROM task JOIN task_text ON task_id = id WHERE id = ?",
        task,
    )
    files = tuple(path for (path,) in db.run("SELECT path FROM attachment WHERE task_id = ? ORDER BY id", task))
    return Task(
        task, key, title, domain, subset, Scheme(scheme), as_of, sensitivity, rubrics.listed(tags), prompt,
        system_prompt, answer, rubrics.read(db, task), files,
    )  # fmt: skip


def id_of(db: Database, key: str) -> TaskId | None:
    found: TaskId | None = db.value("SELECT id FROM task WHERE key = ?", key)
    return found


def marked_responses(db: Database, task: TaskId) -> int:
    return int(
        db.value(
            f"SELECT count(DISTINCT response_id) FROM current {COUNTED} WHERE rater_id IN (SELECT id FROM rater)"
            f" AND response_id IN (SELECT id FROM response WHERE task_id = ?) AND answer IN {ANSWERED}",
            task,
        )
    )


def flags(db: Database, task: TaskId) -> list[RaisedFlag]:
    rows = db.run(f"SELECT criterion_id, name, reason, note {OPEN_FLAGS} AND task_id = ? ORDER BY flag.id", task)
    return [RaisedFlag(criterion, name, Flag(reason, note)) for criterion, name, reason, note in rows]


def progress(db: Database) -> list[tuple[RaterId, ResponseId, TaskId, int, bool]]:
    """For each response that an expert has begun: how many criteria they answered, and whether that is all."""
    return db.run(
        "SELECT rater_id, response_id, task_id, count(*), count(*) = (SELECT leaves FROM task WHERE id = task_id)"
        f" FROM current {COUNTED} WHERE rater_id IN (SELECT id FROM rater WHERE kind = 'expert')"
        f" AND answer IN {ANSWERED} AND kind = 0 AND repeat = 1 GROUP BY 1, 2"
    ).fetchall()


def _finished(db: Database) -> dict[ResponseId, TaskId]:
    return {response: task for _, response, task, _, whole in progress(db) if whole}


def rows(db: Database) -> list[TaskRow]:
    marked = Counter(_finished(db).values())
    responses = dict(db.run("SELECT task_id, count(*) FROM response GROUP BY 1"))
    flags = dict(db.run(f"SELECT task_id, count(*) {OPEN_FLAGS} GROUP BY 1"))
    staged = {stage.value: stage for stage in Stage} | {None: Stage.UNREVIEWED}
    return [
        TaskRow(
            id_,
            key,
            title,
            domain,
            subset,
            leaves,
            responses.get(id_, 0),
            marked[id_],
            flags.get(id_, 0),
            staged[stage],
        )
        for id_, key, title, domain, subset, leaves, stage in db.run(
            f"SELECT id, key, {TITLE}, domain, subset, leaves, stage FROM task ORDER BY id"
        )
    ]


def held_back(db: Database) -> list[tuple[ResponseId, TaskId, bool]]:
    """Responses that only a lack of approval keeps from being marked, and whether their task was rejected."""
    return db.run(f"SELECT response.id, task.id, stage IS 'rejected' {WITH_TEXT} AND NOT {stages.OPEN}").fetchall()


def texts(db: Database) -> Iterator[tuple[TaskId, str]]:
    """All that a search looks in, for each task."""
    for task, *parts in db.run(
        "SELECT id, key, title, domain, subset, tags, prompt, system_prompt, reference_answer,"
        " (SELECT coalesce(group_concat(text, char(10)), '') FROM criterion WHERE task_id = task.id AND NOT retired)"
        " FROM task JOIN task_text ON task_text.task_id = id"
    ):
        yield task, "\n".join(parts)


def status(db: Database) -> ProjectStatus:
    counts = dict(db.run(f"SELECT rater_id, count(*) FROM current {COUNTED} WHERE answer IN {DECIDED} GROUP BY 1"))
    readable = {response for (response,) in db.run(f"SELECT response.id {READABLE}")}
    finished, drawn = _finished(db).keys(), samples.drawn(db)
    held = held_back(db)
    awaited = {
        task for one, task, rejected in held if not (rejected or one in finished) and (one in drawn or not drawn)
    }
    return ProjectStatus(
        held_back=len(held),
        to_review=len(awaited),
        tasks=db.value("SELECT count(*) FROM task"),
        criteria=db.value("SELECT coalesce(sum(leaves), 0) FROM task"),
        responses=db.value("SELECT count(*) FROM response"),
        marks=sum(counts.values()),
        raters=tuple(
            RaterCount(name, RaterKind(kind), counts.get(id_, 0))
            for id_, name, kind in db.run("SELECT id, name, kind FROM rater WHERE NOT withdrawn ORDER BY id").fetchall()
        ),
        readable=len(readable),
        unmarked=len(readable - finished),
        sampled=len(drawn),
        sample_left=len((drawn & readable) - finished),
        valued=len((estimates.standing(db).keys() & rates.standing(db).keys()) | given_values.given(db).keys()),
    )
