"""Responses that are laid out as FOLDER/TASK/MODEL/files.

- `FOLDER/TASK/MODEL/files`: `FOLDER`, or any folder above it. Each model's folder is one response. `TASK` is the
  id of a task in the project or the same import. A folder called `attachments` or `reference_files` in place of a
  model holds the task's files.
- A table whose `response` or `attachment` cells are paths: The table. Paths start from its folder, and nothing
  outside that is read. Separate several with semicolons or commas; a path may name a folder. A response that is
  one `.txt` or `.md` file becomes its text.
- **GDPval, as downloaded.** Its folder, or the table in `data`. The reference files become attachments.

The import lists missing files, folders that name no task, and files in no model's folder. Until you import it
again with the file, a response that lacks one has no text, and a missing attachment is named as such to experts
and models. A model's folder that holds only tables with task and criterion columns, or a tool's log, is read as
data. A file may have 50 MB, and a response 500 MB.
"""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.importing.records import AttachmentRecord, Record, ResponseKey, ResponseRecord, TaskRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import name_key, normalise_wording
from onemb_desktop.formats.benchmarks import paperbench
from onemb_desktop.formats.containers import folders
from onemb_desktop.formats.containers.source import Context

NAME = "folders"
_FOLDERS_OF_ATTACHMENTS = ("attachments", "reference_files", "附件")
_NAMES_LISTED = 20


@dataclass
class TaskFolders:
    """Those within one folder that the user gave."""

    root: Path
    by_folder: dict[Path, str] = field(default_factory=dict)
    """Each folder's task."""
    unmatched: list[Path] = field(default_factory=list)
    """The folders that stand beside them, look like them, and name no task."""
    unrelated: list[Path] = field(default_factory=list)
    """The files beside them, such as an index, that are tables only by a guess and speak of none of these tasks."""

    def holds(self, folder: Path) -> bool:
        return folder in self.by_folder or folder in self.unmatched


def _entries(folder: Path, wanted: Callable[[os.DirEntry[str]], bool]) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            return sorted(Path(one) for one in entries if wanted(one) and not folders.is_litter(one.name))
    except OSError:
        return []


def subfolders(folder: Path) -> list[Path]:
    return _entries(folder, lambda entry: entry.is_dir(follow_symlinks=False))


def _loose_files(folder: Path) -> list[Path]:
    return _entries(folder, lambda entry: not entry.is_dir(follow_symlinks=False))


def _is_paperbench(folder: Path) -> bool:
    places = [folder, *subfolders(folder)]
    return (folder / paperbench.RUBRIC).exists() or any((place / paperbench.SUBMISSION).is_dir() for place in places)


def find(root: Path, tasks: Collection[str], holds_marks: Callable[[Path], bool]) -> TaskFolders:
    """Find the folders, at any depth, that are named for these tasks. One that holds only tables of marks is data."""
    keys = {name_key(task): task for task in tasks}
    found = TaskFolders(root)

    def is_laid_out(folder: Path) -> bool:
        files = (file for model in subfolders(folder) for file in _loose_files(model))
        first = next(files, None)
        is_data = first is not None and holds_marks(first) and all(map(holds_marks, files))
        return bool(subfolders(folder)) and not is_data and not _is_paperbench(folder)

    def search(siblings: Iterable[Path]) -> None:
        others = []
        has_match = False
        for folder in siblings:
            name = folder.absolute().name
            task = name if name in tasks else keys.get(name_key(name))
            if task is not None and is_laid_out(folder):
                found.by_folder[folder] = task
                has_match = True
            else:
                others.append(folder)
        for folder in others:
            if has_match and is_laid_out(folder):
                found.unmatched.append(folder)
            elif folder.name != paperbench.SUBMISSION:
                search(subfolders(folder))

    search([root])
    return found


def read(found: TaskFolders, context: Context) -> Iterator[Record]:
    """Yield a response for each model's folder, and list all that is left out."""
    loose: list[Path] = []
    empty = []
    for folder, task in found.by_folder.items():
        yield TaskRecord(0, task)
        loose += _loose_files(folder)
        for model in subfolders(folder):
            context.check_cancelled()
            files = folders.read_deliverables(model, context.warn)
            if not files:
                empty.append(model)
            elif model.name.lower() in _FOLDERS_OF_ATTACHMENTS:
                yield from (AttachmentRecord(0, task, *file) for file in files)
            else:
                yield ResponseRecord(0, task, ResponseKey(normalise_wording(_as_text(model.name))), files=files)
    left_out = {
        translatable("Folders that are named for no task were left out ({n:,}): {names}."): found.unmatched,
        translatable("Files in no model's folder were left out ({n:,}): {names}."): loose,
        translatable("Folders with no files were left out ({n:,}): {names}."): empty,
    }
    for message, paths in left_out.items():
        if paths:
            names = [_as_text(path.relative_to(found.root).as_posix()) for path in paths]
            context.warn(tr(message, n=len(names), names=first_few(names, _NAMES_LISTED)))


def _as_text(name: str) -> str:
    return os.fsencode(name).decode(errors="backslashreplace")
