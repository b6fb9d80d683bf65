"""Opening and making projects, and reading what they hold."""

from pathlib import Path
from typing import Self

from onemb_desktop.domain.sheets import RaisedFlag, Rater, Status, Task, TaskRow, Version
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.store import attachments, raters, tasks
from onemb_desktop.store.database import Database

ENDING = ".onemb"


class Project:
    """An open project. It belongs to the thread that opened it; other threads open their own."""

    def __init__(self, path: Path, *, patience: float = 5) -> None:
        """`patience` is how many seconds to wait whenever another program is writing."""
        self.path = path
        self.db = Database.open(path, patience=patience)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def writable(self) -> bool:
        return self.db.writable

    def version(self) -> Version:
        return self.db.version()

    def checkpoint(self) -> None:
        self.db.checkpoint()

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def create_project(path: Path) -> None:
    with Database.creating(path):
        pass


def status(project: Project) -> Status:
    with project.db.read():
        return tasks.status(project.db)


def list_raters(project: Project) -> list[Rater]:
    with project.db.read():
        return raters.every(project.db)


def list_tasks(project: Project) -> list[TaskRow]:
    with project.db.read():
        return tasks.rows(project.db)


def read_task(project: Project, task: TaskId) -> Task:
    with project.db.read():
        return tasks.read(project.db, task)


class TaskSearch:
    """The tasks' texts, read once and then searched in memory, which is some twenty times quicker than in the file."""

    def __init__(self) -> None:
        self._texts: dict[TaskId, bytes] | None = None

    def find(self, project: Project, query: str) -> set[TaskId]:
        """The tasks that hold every word, whatever its case."""
        if self._texts is None:
            with project.db.read():
                self._texts = {task: text.casefold().encode() for task, text in tasks.texts(project.db)}
        found = self._texts
        for word in query.casefold().encode(errors="replace").split():
            found = {task: text for task, text in found.items() if word in text}
        return set(found)


def task_flags(project: Project, task: TaskId) -> list[RaisedFlag]:
    with project.db.read():
        return tasks.flags(project.db, task)


def task_file(project: Project, task: TaskId, path: str) -> bytes:
    with project.db.read():
        return attachments.one(project.db, task, None, path)


def held_back(project: Project) -> int:
    """How many responses cannot be marked only because their tasks are not approved."""
    with project.db.read():
        return len(tasks.held_back(project.db))
