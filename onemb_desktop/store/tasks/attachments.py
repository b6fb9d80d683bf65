"""The files of a task or of a response."""

from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.file.database import Database


def task_files(db: Database, task: TaskId) -> Files:
    return tuple(db.run("SELECT path, data FROM attachment WHERE task_id = ? ORDER BY id", task))


def of_response(db: Database, response: ResponseId) -> Files:
    return tuple(db.run("SELECT path, data FROM attachment WHERE response_id = ? ORDER BY id", response))


def read_file(db: Database, task: TaskId | None, response: ResponseId | None, path: str) -> bytes:
    """Read a file of the response or, with none, of the task. One that has gone is empty."""
    if response is None:
        return db.value("SELECT data FROM attachment WHERE task_id = ? AND path = ?", task, path) or b""
    return db.value("SELECT data FROM attachment WHERE response_id = ? AND path = ?", response, path) or b""


def put(db: Database, task: TaskId, path: str, data: bytes) -> bool:
    """Attach a file in place of any of that name. Return whether anything changed."""
    if db.value("SELECT 1 FROM attachment WHERE (task_id, path, data) = (?, ?, ?)", task, path, data):
        return False
    db.run("DELETE FROM attachment WHERE task_id = ? AND path = ?", task, path)
    db.insert("attachment", task_id=task, path=path, data=data)
    return True


def replace_task_files(db: Database, task: TaskId, files: Files) -> None:
    if files != task_files(db, task):
        db.run("DELETE FROM attachment WHERE task_id = ?", task)
        for path, data in files:
            db.insert("attachment", task_id=task, path=path, data=data)


def has_any(db: Database) -> bool:
    return bool(db.value("SELECT 1 FROM attachment"))
