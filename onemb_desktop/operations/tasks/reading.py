"""Listing, reading and searching tasks."""

from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.tasks.task import Task, TaskRow
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.tasks import attachments, tasks


def list_tasks(project: OpenProject) -> list[TaskRow]:
    with project.db.read():
        return tasks.rows(project.db)


def read_task(project: OpenProject, task: TaskId) -> Task:
    with project.db.read():
        return tasks.read(project.db, task)


class TaskSearch:
    """The tasks' texts, read once and then searched in memory, which is some twenty times quicker than in the file."""

    def __init__(self) -> None:
        self._texts: dict[TaskId, bytes] | None = None

    def find(self, project: OpenProject, query: str) -> set[TaskId]:
        """The tasks that hold every word, whatever its case."""
        if self._texts is None:
            with project.db.read():
                self._texts = {task: text.casefold().encode() for task, text in tasks.texts(project.db)}
        found = self._texts
        for word in query.casefold().encode(errors="replace").split():
            found = {task: text for task, text in found.items() if word in text}
        return set(found)


def task_flags(project: OpenProject, task: TaskId) -> list[RaisedFlag]:
    with project.db.read():
        return tasks.flags(project.db, task)


def task_file(project: OpenProject, task: TaskId, path: str) -> bytes:
    with project.db.read():
        return attachments.one(project.db, task, None, path)


def held_back(project: OpenProject) -> int:
    """How many responses cannot be marked only because their tasks are not approved."""
    with project.db.read():
        return len(tasks.held_back(project.db))
