"""Asking for files and folders, by a dialog or by a drop."""

import os
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.file_names import safe_stem
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.operations.project.unsafe_places import is_in_synced_folder
from onemb_desktop.ui import preferences
from onemb_desktop.ui.widgets.dialogs import ask


def documents_folder() -> Path:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()


def _folder_for_projects() -> Path:
    """Return the user's documents or, where those are synced, as OneDrive's often are, their home folder."""
    documents = documents_folder()
    return Path.home() if is_in_synced_folder(documents / ENDING) else documents


def place_for_new_project(first_file: str = "") -> Path:
    """Name a project after its first file, but not in that file's folder, which may be a temporary one."""
    folder = _folder_for_projects()
    stem = safe_stem(first_file.partition(".")[0], tr("Audit"))
    places = (folder / f"{stem}{f' {number}' if number > 1 else ''}{ENDING}" for number in count(1))
    return next(place for place in places if not os.path.lexists(place))


def choose_new_project(parent: QWidget, name: str) -> Path | None:
    path = choose_target(parent, tr("Name the new project"), project_files(), name)
    if path and path.exists():
        raise InputError(
            tr("{file} already exists, and onemb never replaces a project. Choose another name.", file=path.name)
        )
    return path


def _file_dialog(parent: QWidget, title: str, kinds: str, mode: QFileDialog.FileMode) -> QFileDialog:
    """Make a file dialog that starts in the folder that was last used."""
    folder = preferences.get("folder", str(documents_folder()))
    if not Path(folder).is_dir():
        folder = str(Path.home())
    dialog = QFileDialog(parent, title, folder, kinds)
    dialog.setFileMode(mode)
    return dialog


def _run_file_dialog(dialog: QFileDialog) -> list[Path]:
    """Return the paths that the user chooses, if any, and remember their folder."""
    paths = [Path(path) for path in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        preferences.put("folder", str(paths[0].parent))
    return paths


def project_files() -> str:
    """Return the kind of file that a project or a packet is, for a file dialog."""
    return tr("onemb projects") + f" (*{ENDING})"


def choose_files(parent: QWidget, title: str, kinds: str = "") -> list[Path]:
    """Ask for files to open. `kinds` is Qt's filter, such as `Tables (*.csv);;All files (*)`."""
    return _run_file_dialog(_file_dialog(parent, title, kinds, QFileDialog.FileMode.ExistingFiles))


def choose_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    paths = _run_file_dialog(_file_dialog(parent, title, kinds, QFileDialog.FileMode.ExistingFile))
    return paths[0] if paths else None


def choose_folder(parent: QWidget, title: str) -> Path | None:
    paths = _run_file_dialog(_file_dialog(parent, title, "", QFileDialog.FileMode.Directory))
    return paths[0] if paths else None


def choose_target(parent: QWidget, title: str, kinds: str, name: str) -> Path | None:
    """Ask where to save a file, suggesting `name` and keeping its ending."""
    return _choose_where_to_save(parent, title, kinds, name, [Path(name).suffix.lower()])


def choose_kind_of_target(parent: QWidget, title: str, kinds: Mapping[str, str], stem: str) -> Path | None:
    """Ask where to save a file, and as which kind. `kinds` names each ending on offer."""
    filters = ";;".join(f"{kind} (*{ending})" for ending, kind in kinds.items())
    return _choose_where_to_save(parent, title, filters, stem, list(kinds))


def _choose_where_to_save(parent: QWidget, title: str, kinds: str, name: str, endings: Sequence[str]) -> Path | None:
    """Ask for a path with one of `endings`, which go with `kinds`. The chosen kind's is added if need be."""
    dialog = _file_dialog(parent, title, kinds, QFileDialog.FileMode.AnyFile)

    def use_ending_of(kind: str) -> None:
        dialog.setDefaultSuffix(endings[kinds.split(";;").index(kind)].removeprefix("."))

    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(endings[0].removeprefix("."))
    dialog.filterSelected.connect(use_ending_of)
    dialog.selectFile(name)
    paths = _run_file_dialog(dialog)
    if not paths:
        return None
    path = paths[0]
    ending = dialog.defaultSuffix()
    if not ending or path.suffix.lower() in endings:
        return path
    path = path.with_name(f"{path.name}.{ending}")  # "Audit v1.2" has an ending, but not ours
    if path.exists() and ask(parent, tr("{file} already exists. Replace it?", file=path.name), tr("Replace")) is None:
        return None
    return path


def dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
