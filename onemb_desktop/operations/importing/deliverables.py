"""Telling, before an import reads its tables, which of the files in its folders are responses and attachments."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import TaskRecord
from onemb_desktop.formats import recognising, task_folders
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.task_folders import TaskFolders
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import tasks


def find_deliverables(db: Database, paths: Sequence[Path], ahead: Context) -> list[TaskFolders]:
    """Return the folders that are named for tasks, and leave in `ahead` the files that tables name.

    The tasks may come in the same import, so its tables are read once beforehand, with a context that reports nothing.
    """
    roots = [path for path in dict.fromkeys(paths) if recognising.may_hold_deliverables(path)]
    if not roots:
        return []
    known = set(tasks.titles_by_key(db))
    tasks_by_guess: dict[Path, set[str]] = {}
    for path, table in recognising.shallow_tables(paths, ahead):
        own: set[str] = set()
        with suppress(InputError):  # the import meets it again, and reports it
            own.update(record.task for record in ahead.watched(table.records) if isinstance(record, TaskRecord))
        known |= own
        view = ahead.mappings.sheets.get((str(path), table.name))
        if view and view.taken and "task" not in view.known.values():
            tasks_by_guess[path] = own
    found = [task_folders.find(root, known, recognising.holds_marks) for root in roots]
    for folders in found:
        named = [folder for folder in folders.by_folder if _has_named_files(folder, ahead)]
        for folder in named:
            del folders.by_folder[folder]
        with_folders = set(folders.by_folder.values())
        folders.unrelated = [
            path for path, own in tasks_by_guess.items() if path not in paths and not own & with_folders
        ]
    return [folders for folders in found if folders.by_folder]


def _has_named_files(folder: Path, context: Context) -> bool:
    """Say whether a table names files in a task's folder. It then decides whose they are."""
    real = folder.resolve()
    return any(real == named or real in named.parents for named in context.named_files)
