"""Showing and opening the files of a task or a response."""

import re
import tempfile
from functools import cache
from html import escape
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.text.encoding import as_text
from onemb_desktop.ui.reading.document import Content, TextKind, TextSection
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.view import OWN, ReadingView
from onemb_desktop.ui.widgets.basics import scrolling
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_target

_PICTURES = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPG", b"GIF8": "GIF", b"RIFF": "WEBP", b"BM": "BMP"}


def file_content(path: str, data: bytes, *, source: bool) -> Content:
    if (text := as_text(data)) is None:
        link = f'<a href="{OWN}0">{escape(tr("Open {file}", file=path))}</a>'
        return (TextSection(f'<p class="aside">{escape(tr("This file is not text."))} {link}</p>', kind=TextKind.HTML),)
    drawn = PurePosixPath(path).suffix.lower() in (".md", ".markdown") and not source
    return (TextSection(text, kind=TextKind.MARKDOWN if drawn else TextKind.SOURCE),)


def task_content(task: Task) -> Content:
    """All that was given with a task. The nth attachment's link reports n."""
    links = "<br>".join(f'<a href="{OWN}{n}">{escape(name)}</a>' for n, name in enumerate(task.attachments))
    sections = (
        TextSection(task.prompt or f"*{tr('This task has no prompt.')}*"),
        TextSection(
            links and f"<p>{links}</p>", trn("{n} attachment", "{n} attachments", len(task.attachments)), TextKind.HTML
        ),
        TextSection(task.system_prompt, tr("System prompt")),
        TextSection(task.reference_answer, tr("Reference answer")),
        TextSection(tr(", ").join(filter(None, (task.as_of, task.time_sensitivity))), tr("As of")),
    )
    return tuple(section for section in sections if section.text)


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """A private folder, removed when the program ends."""
    return tempfile.TemporaryDirectory(prefix="onemb-", ignore_cleanup_errors=True)


def _show(parent: QWidget, name: str, content: QWidget, size: QSize) -> None:
    dialog = FormDialog(parent, name, content, verb=tr("Close"))
    dialog.cancel.hide()
    dialog.resize((size + QSize(60, 140)).boundedTo(parent.window().size() * 0.92))
    dialog.run()


def open_file(parent: QWidget, path: str, data: bytes, formulas: Formulas) -> None:
    """Texts and pictures show here, PDFs in the system's viewer. The rest could be programs, and are only saved."""
    name = re.sub(r'[\\/:*?"<>|\0-\x1f]', "_", PurePosixPath(path).name)[-100:] or "file"
    kind, picture = next((kind for start, kind in _PICTURES.items() if data.startswith(start)), None), QPixmap()
    if kind and picture.loadFromData(data):
        shown = QLabel(pixmap=picture, alignment=Qt.AlignmentFlag.AlignCenter)
        shown.setAccessibleName(name)
        _show(parent, name, scrolling(shown), picture.size())
        return
    if as_text(data) is not None:
        view = ReadingView(name, formulas)
        view.show_content(file_content(path, data, source=False))
        _show(parent, name, view, QSize(820, 900))
        return
    if data.startswith(b"%PDF-"):
        copy = Path(tempfile.mkdtemp(dir=_scratch().name), name).with_suffix(".pdf")
        write_whole(copy, data)
        if QDesktopServices.openUrl(QUrl.fromLocalFile(str(copy))):
            return
    question = tr("onemb cannot open {file}. Save a copy, to open with a program that you trust?", file=name)
    if ask(parent, question, tr("Save a copy…")) == 0 and (
        target := choose_target(parent, tr("Save a copy…"), "", name)
    ):
        write_whole(target, data)
