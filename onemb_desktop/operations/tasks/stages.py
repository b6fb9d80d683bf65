"""Reviewing tasks: an author drafts, a second expert checks, and a third decides where they differ."""

from collections.abc import Sequence
from dataclasses import dataclass

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review, Stage
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import RaterId, RaterKind, TaskId, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_named
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.tasks import stages, tasks


@dataclass(frozen=True)
class StagedTask:
    key: str
    title: str
    stage: Stage
    author: str | None
    flags: int


def list_staged_tasks(project: OpenProject) -> list[StagedTask]:
    with project.db.read():
        authors = stages.read_authors(project.db)
        return [
            StagedTask(key=row.key, title=row.title, stage=row.stage, author=authors.get(row.id), flags=row.flags)
            for row in tasks.list_rows(project.db)
        ]


def read_review_and_edits(project: OpenProject, task: TaskId) -> tuple[Review, list[LoggedEdit]]:
    with project.db.read():
        return stages.read_review(project.db, task), stages.read_edits(project.db, task)


def take_step(
    project: OpenProject, expert: str, task: TaskId, action: Action, note: str = "", *, seen: str | None = None
) -> Stage:
    """Take a step in a task's review, and return the new stage. `seen` is the version that the expert was reading."""
    db = project.db
    note = note.strip()
    with db.write():
        rater = raters.ensure(db, expert, RaterKind.EXPERT)
        review = stages.read_review(db, task)
        if seen is not None and seen != review.version:
            raise InputError(tr("This task has just been edited. Read it again first."))
        if refusal := review.refusal(action, expert):
            raise InputError(refusal)
        if action is Action.APPROVE and not tasks.read(db, task).rubric:
            raise InputError(tr("This task has no rubric to approve."))
        if action in (Action.STAND_BY, Action.REJECT) and not note:
            raise InputError(tr("Give your reason. The task's history keeps it."))
        if action is Action.ASK_CHANGES and not note and not _has_flagged(db, expert, task):
            raise InputError(tr("Flag a criterion, or say what should change."))
        return stages.record_step(db, task, rater.id, action, note)


def _has_flagged(db: Database, expert: str, task: TaskId) -> bool:
    return any(name_key(raised.rater) == name_key(expert) for raised in tasks.open_flags(db, task))


def take_steps(
    project: OpenProject,
    expert: str,
    keys: Sequence[str],
    action: Action,
    note: str = "",
    flags: Sequence[tuple[str, Flag]] = (),
) -> dict[str, Stage]:
    """Take one step on all of these tasks, or on none. Each flag comes with its criterion's key."""
    new_stages = {}
    with project.db.write():
        rater = raters.ensure(project.db, expert, RaterKind.EXPERT)
        for key in dict.fromkeys(keys):
            task = task_named(project, key)
            try:
                _raise_flags(project.db, rater.id, task, flags)
                new_stages[key] = take_step(project, expert, task.id, action, note)
            except InputError as error:
                raise InputError(f"{key}: {error}") from error
    return new_stages


def _raise_flags(db: Database, rater: RaterId, task: Task, flags: Sequence[tuple[str, Flag]]) -> None:
    leaves = {criterion.key: criterion for criterion in task.rubric if criterion.leaf}
    for key, flag in flags:
        if key not in leaves:
            known = quoted(", ".join(leaves), 300)
            raise InputError(tr("There is no criterion {name}. Choose from: {names}.", name=quoted(key), names=known))
        own_work.set_flag(db, rater, leaves[key].id, leaves[key].revision, flag)
