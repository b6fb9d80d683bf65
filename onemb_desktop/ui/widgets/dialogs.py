"""Dialogs that ask the user something: a message with its answers, or a form."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QFormLayout, QMessageBox, QProgressBar, QWidget

from onemb_desktop.domain.errors import CancelledError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.widgets.basics import Elided, Item, button, column, label, row, tell

T = TypeVar("T")
_LONGEST_MESSAGE = 1400


def ask(parent: QWidget | None, text: str, *answers: str, detail: str = "", dismiss: str = "") -> int | None:
    """Show a message with a button for each answer, and return the index of the one chosen, or None if dismissed.

    `dismiss` names the dismissing button. That is the safe choice, and so the default.
    """
    if len(text) > _LONGEST_MESSAGE:
        detail = text
        whole_lines, _, _ = text[:_LONGEST_MESSAGE].rpartition("\n")
        text = whole_lines + "\n…"
    if not dismiss:
        dismiss = tr("Cancel") if answers else tr("OK")
    box = QMessageBox(parent)
    box.setWindowTitle("onemb")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(detail)
    answer_buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    dismiss_button = box.addButton(dismiss, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(dismiss_button)
    box.setEscapeButton(dismiss_button)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    for index, answer_button in enumerate(answer_buttons):
        if answer_button is clicked:
            return index
    return None


def may_discard(parent: QWidget) -> bool:
    """Ask whether the user's changes may be thrown away."""
    return ask(parent, tr("Discard your changes?"), tr("Discard"), dismiss=tr("Keep editing")) == 0


def form(*rows: tuple[str, Item]) -> QFormLayout:
    """Lay out fields one above another, each with its name at the left."""
    layout = QFormLayout()
    layout.setSpacing(10)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, item in rows:
        assert item is not None
        layout.addRow(label(name, wrap=False), item)
    return layout


class FormDialog(QDialog):
    """A dialog with a heading, some items, Cancel, and a button named `verb` that calls `submit`.

    It stays open, showing the reason and keeping what was typed, until `submit` succeeds.
    """

    def __init__(
        self, parent: QWidget, title: str, *items: Item, verb: str, submit: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(480)
        self._submit = submit
        self.problem = label(tone=Tone.BAD)
        self.problem.hide()
        self.buttons = QDialogButtonBox()
        self.confirm = button(verb, self.accept, "primary")
        self.cancel = button(tr("Cancel"), self.reject)
        self.buttons.addButton(self.confirm, QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        heading = label(title, scale=1.2, bold=True)
        self.setLayout(column(heading, *items, self.problem, self.buttons, spacing=14, margins=(22, 20)))
        self.confirm.setDefault(True)

    def accept(self) -> None:
        try:
            self._submit()
        except CancelledError:
            return
        except OnembError as error:
            tell(self.problem, str(error))
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            super().accept()

    def run(self) -> bool:
        """Show the dialog until it closes, and say whether it was submitted. It cannot be shown again."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def _file_dialog(parent: QWidget, title: str, kinds: str, mode: QFileDialog.FileMode) -> QFileDialog:
    """Make a file dialog that starts in the folder that was last used."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = preferences.get("folder", documents)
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


class _ProgressDialog(QDialog):
    """Shows the progress that a job on another thread reports. Closing it only asks the job to stop."""

    _BAR_STEPS = 1000
    _REFRESH_MS = 80

    def __init__(self, parent: QWidget, title: str, cancel: Event | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(420)
        self.cancelled = cancel or Event()
        self._last_report: tuple[str, float | None] = (title, None)
        """The step and the share done, in one value because another thread sets it."""
        self._step = Elided(title)
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(title)
        layout = column(self._step, self._bar, spacing=14, margins=(22, 20))
        if cancel:
            layout.addLayout(row(None, button(tr("Cancel"), self.reject)))
        self.setLayout(layout)
        timer = QTimer(self, interval=self._REFRESH_MS)
        timer.timeout.connect(self._refresh)
        timer.start()

    def _refresh(self) -> None:
        step, share = self._last_report
        self._step.setText(step)
        self._bar.setMaximum(0 if share is None else self._BAR_STEPS)  # with no maximum it shows only that it is busy
        self._bar.setValue(round(self._BAR_STEPS * (share or 0)))

    def report(self, step: str, share: float) -> None:
        """Take the job's progress, on the worker's thread. Raises CancelledError once the user has cancelled."""
        self._last_report = (step, share)
        if self.cancelled.is_set():
            raise CancelledError

    def reject(self) -> None:
        self.cancelled.set()


def wait_for(parent: QWidget, title: str, job: Callable[[Progress], T], *, cancel: Event | None = None) -> T:
    """Run a job off the main thread, behind a progress dialog, and return its result or raise its error.

    With `cancel` the dialog has a button that sets it, after which reporting progress raises CancelledError.
    """
    dialog = _ProgressDialog(parent, title, cancel)
    worker = Worker(dialog)
    loop = QEventLoop(dialog)
    outcome: Future[T] | None = None

    def finish(future: Future[T]) -> None:
        nonlocal outcome
        outcome = future
        loop.quit()

    worker.start(lambda: job(dialog.report), finish)
    dialog.show()
    loop.exec()
    dialog.cancelled.set()  # the loop also ends when the application is told to quit
    worker.stop()
    dialog.hide()
    dialog.deleteLater()
    if outcome is None:
        raise CancelledError
    return outcome.result()
