"""Handing a copy of a file to the program that the system has for it."""

import tempfile
from functools import cache
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from onemb_desktop.documents.reading import DocumentReader, ending_of
from onemb_desktop.domain.documents import PICTURE_ENDINGS
from onemb_desktop.domain.file_names import safe_stem
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.file_choosers import choose_target
from onemb_desktop.ui.widgets.waiting import wait_for

_NEVER_PROGRAMS = (".pdf", ".docx", ".xlsx", ".pptx", *PICTURE_ENDINGS, ".heic", ".mp3", ".m4a", ".wav", ".mp4", ".mov")
_MAY_HOLD_MACROS = (".doc", ".docm", ".xls", ".xlsb", ".xlsm", ".ppt", ".pptm", ".odt", ".ods", ".odp", ".rtf", ".csv")


@cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Return a private folder, which is removed when the program ends."""
    return tempfile.TemporaryDirectory(prefix="onemb-", ignore_cleanup_errors=True)


def open_in_own_app(parent: QWidget, reader: DocumentReader, path: str, data: bytes) -> None:
    """Open a copy without its metadata, which could unblind. What could be a program is only saved."""
    stem, dot, ending = PurePosixPath(path).name.rpartition(".")
    name = f"{safe_stem(stem, 'file')}.{safe_stem(ending, 'file')}" if dot else safe_stem(ending, "file")
    if ending_of(name) in _MAY_HOLD_MACROS:
        question = tr("A file such as {file} can hold macros. Do not let its app run them.", file=name)
        if ask(parent, question, tr("Open")) is None:
            return
    blinded = wait_for(parent, tr("Opening {file}", file=name), lambda _: reader.without_metadata(path, data)) or data
    if ending_of(name) in (*_NEVER_PROGRAMS, *_MAY_HOLD_MACROS):
        copy = Path(tempfile.mkdtemp(dir=_scratch_folder().name), name)
        write_whole(copy, blinded)
        if QDesktopServices.openUrl(QUrl.fromLocalFile(str(copy))):
            return
    question = tr(
        "onemb has no other app to hand {file} to. Save a copy, to open with a program that you trust?", file=name
    )
    if ask(parent, question, tr("Save a copy…")) is None:
        return
    if target := choose_target(parent, tr("Save a copy…"), "", name):
        write_whole(target, blinded)
