"""Listing, reading and searching tasks."""

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.tasks.task import Task, TaskRow
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.tasks import attachments, tasks


def list_tasks(project: OpenProject) -> list[TaskRow]:
    with project.db.read():
        return tasks.list_rows(project.db)


def read_task(project: OpenProject, task: TaskId) -> Task:
    with project.db.read():
        return tasks.read(project.db, task)


def task_id_named(project: OpenProject, key: str) -> TaskId:
    """Find the task that users know by this id, or raise an `InputError`."""
    with project.db.read():
        task = tasks.id_of(project.db, key)
    if task is None:
        raise InputError(tr("The project has no task {task}.", task=quoted(key)))
    return task


class TaskSearch:
    """The tasks' texts, read once and then searched in memory, which is some twenty times quicker than in the file."""

    def __init__(self) -> None:
        self._texts: dict[TaskId, bytes] | None = None

    def load(self, project: OpenProject) -> dict[TaskId, bytes]:
        """Read the texts, unless that has been done."""
        if self._texts is None:
            with project.db.read():
                self._texts = {task: text.casefold().encode() for task, text in tasks.searchable_texts(project.db)}
        return self._texts

    def find(self, project: OpenProject, query: str) -> set[TaskId]:
        """Find the tasks that hold every word, whatever its case."""
        matches = self.load(project)
        for word in query.casefold().encode(errors="replace").split():
            matches = {task: text for task, text in matches.items() if word in text}
        return set(matches)


def task_flags(project: OpenProject, task: TaskId) -> list[RaisedFlag]:
    with project.db.read():
        return tasks.open_flags(project.db, task)


def task_file(project: OpenProject, task: TaskId, path: str) -> bytes:
    with project.db.read():
        return attachments.read_file(project.db, task, None, path)


def count_awaiting_approval(project: OpenProject) -> int:
    """Count the responses that cannot be marked only because their tasks are not approved."""
    with project.db.read():
        return len(tasks.awaiting_approval(project.db))


def task_named(project: OpenProject, key: str) -> Task:
    with project.db.read():
        return tasks.read(project.db, task_id_named(project, key))


def task_titles(project: OpenProject) -> dict[str, str]:
    """Return each task's title, by its key."""
    with project.db.read():
        return tasks.titles_by_key(project.db)
