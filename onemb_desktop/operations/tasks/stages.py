"""Reviewing tasks: an author drafts, a second expert checks, and a third decides where they differ."""

from collections.abc import Sequence
from dataclasses import dataclass

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.tasks.stages import Action, LoggedEdit, Review, Stage
from onemb_desktop.domain.terms import RaterKind, TaskId, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.editing import task_named
from onemb_desktop.store import raters
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.tasks import stages, tasks


@dataclass(frozen=True)
class Staged:
    task: str
    title: str
    stage: Stage
    author: str | None
    flags: int


def staged_tasks(project: OpenProject) -> list[Staged]:
    with project.db.read():
        authors = stages.authors(project.db)
        return [Staged(row.key, row.title, row.stage, authors.get(row.id), row.flags) for row in tasks.rows(project.db)]


def review_of(project: OpenProject, task: TaskId) -> tuple[Review, list[LoggedEdit]]:
    with project.db.read():
        return stages.review(project.db, task), stages.edits(project.db, task)


def take_step(
    project: OpenProject, expert: str, task: TaskId, action: Action, note: str = "", *, seen: str | None = None
) -> Stage:
    """`seen` is the version that the expert was reading."""
    db, note = project.db, note.strip()
    with db.write():
        me, review = raters.ensure(db, expert, RaterKind.EXPERT), stages.review(db, task)
        if seen not in (None, review.version):
            raise InputError(tr("This task has just been edited. Read it again first."))
        if refusal := review.refusal(action, expert):
            raise InputError(refusal)
        if action is Action.APPROVE and not tasks.read(db, task).rubric:
            raise InputError(tr("This task has no rubric to approve."))
        if action in (Action.STAND_BY, Action.REJECT) and not note:
            raise InputError(tr("Give your reason. The task's history keeps it."))
        flagged = any(name_key(one.rater) == name_key(expert) for one in tasks.flags(db, task)) if not note else False
        if action is Action.ASK_CHANGES and not (note or flagged):
            raise InputError(tr("Flag a criterion, or say what should change."))
        return stages.record(db, task, me.id, action, note)


def take_steps(
    project: OpenProject,
    expert: str,
    keys: Sequence[str],
    action: Action,
    note: str = "",
    flags: Sequence[tuple[str, str]] = (),
) -> dict[str, Stage]:
    """On all of these tasks, or on none. Each flag is a criterion's id and a reason."""
    reached = {}
    with project.db.write():
        me = raters.ensure(project.db, expert, RaterKind.EXPERT)
        for key in dict.fromkeys(keys):
            task = task_named(project, key)
            leaves = {one.key: one for one in task.rubric if one.leaf}
            try:
                for name, reason in flags:
                    if name not in leaves:
                        known = quoted(", ".join(leaves), 300)
                        raise InputError(
                            tr("There is no criterion {name}. Choose from: {names}.", name=quoted(name), names=known)
                        )
                    own_work.set_flag(project.db, me.id, leaves[name].id, leaves[name].revision, Flag(reason))
                reached[key] = take_step(project, expert, task.id, action, note)
            except InputError as error:
                raise InputError(f"{key}: {error}") from error
    return reached
