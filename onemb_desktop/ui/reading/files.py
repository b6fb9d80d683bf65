"""Showing and opening the files of a task or a response."""

import re
import tempfile
from functools import cache
from html import escape
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from onemb_desktop.domain.importing.encodings import is_utf_8
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_file
from onemb_desktop.summaries.importing.encodings import guessed_encoding_notice
from onemb_desktop.text.encoding import as_text, find_encoding
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.view import OWN, ReadingView
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.file_choosers import choose_target
from onemb_desktop.ui.widgets.layouts import scrolling

_PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM")
"""How PNG, JPEG, GIF, WebP and BMP files begin. Qt is given no other kind to decode."""
_UNSAFE_IN_NAME = re.compile(r'[\\/:*?"<>|\0-\x1f]')
_LONGEST_NAME = 100


def file_content(path: str, data: bytes, *, source: bool) -> Content:
    """Return what to show for a file: its text, or a link that opens it. With `source`, Markdown is not formatted."""
    text = as_text(data)
    if text is None:
        link = f'<a href="{OWN}0">{escape(tr("Open {file}", file=path))}</a>'
        return (TextSection(f'<p class="aside">{escape(tr("This file is not text."))} {link}</p>', kind=TextKind.HTML),)
    is_markdown = PurePosixPath(path).suffix.lower() in (".md", ".markdown")
    section = TextSection(text, kind=TextKind.MARKDOWN if is_markdown and not source else TextKind.SOURCE)
    encoding = find_encoding(data)
    if is_utf_8(encoding):
        return (section,)
    notice = f'<p class="aside">{escape(guessed_encoding_notice(encoding))}</p>'
    return (TextSection(notice, kind=TextKind.HTML), section)


def task_content(task: Task) -> Content:
    """Return all that was given with a task. An attachment's link reports its index."""
    sections = (
        TextSection(task.prompt or f"*{tr('This task has no prompt.')}*"),
        _attachments_section(task),
        TextSection(task.system_prompt, tr("System prompt")),
        TextSection(task.reference_answer, tr("Reference answer")),
        TextSection(tr(", ").join(filter(None, (task.as_of, task.time_sensitivity))), tr("As of")),
    )
    return tuple(section for section in sections if section.text)


def _attachments_section(task: Task) -> TextSection:
    links = "<br>".join(f'<a href="{OWN}{index}">{escape(name)}</a>' for index, name in enumerate(task.attachments))
    title = trn("{n} attachment", "{n} attachments", len(task.attachments))
    return TextSection(f"<p>{links}</p>" if links else "", title, TextKind.HTML)


def open_file(parent: QWidget, path: str, data: bytes, formulas: Formulas) -> None:
    """Show a text or picture here, and a PDF in the system's viewer. The rest could be programs, and are only saved."""
    name = _UNSAFE_IN_NAME.sub("_", PurePosixPath(path).name)[-_LONGEST_NAME:] or "file"
    picture = QPixmap()
    if data.startswith(_PICTURE_SIGNATURES) and picture.loadFromData(data):
        picture_label = QLabel(pixmap=picture, alignment=Qt.AlignmentFlag.AlignCenter)
        picture_label.setAccessibleName(name)
        _show_in_dialog(parent, name, scrolling(picture_label), picture.size())
        return
    if as_text(data) is not None:
        view = ReadingView(name, formulas)
        view.show_content(file_content(path, data, source=False))
        _show_in_dialog(parent, name, view, QSize(820, 900))
        return
    if data.startswith(b"%PDF-") and _open_in_pdf_viewer(name, data):
        return
    _offer_to_save(parent, name, data)


def _show_in_dialog(parent: QWidget, name: str, content: QWidget, content_size: QSize) -> None:
    dialog = FormDialog(parent, name, content, verb=tr("Close"))
    dialog.cancel.hide()
    dialog.resize((content_size + QSize(60, 140)).boundedTo(parent.window().size() * 0.92))
    dialog.run()


@cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Return a private folder, which is removed when the program ends."""
    return tempfile.TemporaryDirectory(prefix="onemb-", ignore_cleanup_errors=True)


def _open_in_pdf_viewer(name: str, data: bytes) -> bool:
    """Hand a copy to the system's viewer, and say whether it took it."""
    copy = Path(tempfile.mkdtemp(dir=_scratch_folder().name), name).with_suffix(".pdf")
    write_whole(copy, data)
    return QDesktopServices.openUrl(QUrl.fromLocalFile(str(copy)))


def _offer_to_save(parent: QWidget, name: str, data: bytes) -> None:
    question = tr("onemb cannot open {file}. Save a copy, to open with a program that you trust?", file=name)
    if ask(parent, question, tr("Save a copy…")) is None:
        return
    if target := choose_target(parent, tr("Save a copy…"), "", name):
        write_whole(target, data)


def open_attachment(parent: QWidget, project: OpenProject, task: Task, link: str, formulas: Formulas) -> None:
    """Open the attachment that a link in `task_content` stands for."""
    name = task.attachments[int(link)]
    open_file(parent, name, task_file(project, task.id, name), formulas)
