"""Messages, forms, file choosers and progress."""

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
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.background import Worker
from onemb_desktop.ui.widgets.basics import Elided, Item, button, column, label, row, tell

T = TypeVar("T")
_LONGEST_MESSAGE = 1400


def ask(parent: QWidget | None, text: str, *answers: str, detail: str = "", dismiss: str = "") -> int | None:
    """Which answer was chosen, or None. With answers to give, the safe one, dismissing, is the default."""
    box = QMessageBox(parent)
    box.setWindowTitle("onemb")
    box.setTextFormat(Qt.TextFormat.PlainText)
    if len(text) > _LONGEST_MESSAGE:
        text, detail = text[:_LONGEST_MESSAGE].rpartition("\n")[0] + "\n…", text
    box.setText(text)
    box.setDetailedText(detail)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    leave = box.addButton(dismiss or (tr("Cancel") if answers else tr("OK")), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(leave)
    box.setEscapeButton(leave)
    box.exec()
    chosen = next((n for n, one in enumerate(buttons) if one is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def may_discard(parent: QWidget) -> bool:
    return ask(parent, tr("Discard your changes?"), tr("Discard"), dismiss=tr("Keep editing")) == 0


def form(*rows: tuple[str, Item]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(10)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, item in rows:
        assert item is not None
        layout.addRow(label(name, wrap=False), item)
    return layout


class FormDialog(QDialog):
    """Stays open, showing the reason and keeping what was typed, until `submit` succeeds."""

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
        self.confirm, self.cancel = button(verb, self.accept, "primary"), button(tr("Cancel"), self.reject)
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
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def _choose(
    parent: QWidget, title: str, kinds: str, mode: QFileDialog.FileMode, name: str = "", endings: Sequence[str] = ()
) -> list[Path]:
    """With a name, it chooses where to save. `endings` go with `kinds`, and the chosen kind's is added if need be."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = preferences.get("folder", documents)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()), kinds)
    dialog.setFileMode(mode)
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(endings[0][1:])
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(endings[kinds.split(";;").index(kind)][1:]))
        dialog.selectFile(name)
    paths = [Path(path) for path in dialog.selectedFiles()] if dialog.exec() else []
    ending = dialog.defaultSuffix()
    dialog.deleteLater()
    if paths:
        preferences.put("folder", str(paths[0].parent))
    if paths and ending and paths[0].suffix.lower() not in endings:  # "Audit v1.2" has an ending, but not ours
        path = paths[0].with_name(f"{paths[0].name}.{ending}")
        replace = tr("{file} already exists. Replace it?", file=path.name)
        return [path] if not path.exists() or ask(parent, replace, tr("Replace")) == 0 else []
    return paths


def choose_files(parent: QWidget, title: str, kinds: str = "") -> list[Path]:
    return _choose(parent, title, kinds, QFileDialog.FileMode.ExistingFiles)


def choose_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    return next(iter(_choose(parent, title, kinds, QFileDialog.FileMode.ExistingFile)), None)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    return next(iter(_choose(parent, title, "", QFileDialog.FileMode.Directory)), None)


def choose_target(parent: QWidget, title: str, kinds: str, name: str) -> Path | None:
    return next(
        iter(_choose(parent, title, kinds, QFileDialog.FileMode.AnyFile, name, [Path(name).suffix.lower()])), None
    )


def choose_kind_of_target(parent: QWidget, title: str, kinds: Mapping[str, str], stem: str) -> Path | None:
    """`kinds` names each ending on offer."""
    listed = ";;".join(f"{kind} (*{ending})" for ending, kind in kinds.items())
    return next(iter(_choose(parent, title, listed, QFileDialog.FileMode.AnyFile, stem, list(kinds))), None)


class _Waiting(QDialog):
    def __init__(self, parent: QWidget, title: str, cancel_: Event | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(420)
        self.cancelled = cancel_ or Event()
        self.state: tuple[str, float | None] = title, None
        self._step, self._bar = Elided(title), QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(title)
        cancel = [row(None, button(tr("Cancel"), self.reject))] if cancel_ else []
        self.setLayout(column(self._step, self._bar, *cancel, spacing=14, margins=(22, 20)))
        timer = QTimer(self, interval=80)
        timer.timeout.connect(self._refresh)
        timer.start()

    def _refresh(self) -> None:
        step, share = self.state
        self._step.setText(step)
        self._bar.setMaximum(0 if share is None else 1000)
        self._bar.setValue(round(1000 * (share or 0)))

    def report(self, step: str, share: float) -> None:
        """Called on the worker's thread."""
        self.state = step, share
        if self.cancelled.is_set():
            raise CancelledError

    def reject(self) -> None:
        self.cancelled.set()


def wait_for(parent: QWidget, title: str, job: Callable[[Progress], T], *, cancel: Event | None = None) -> T:
    """Run a job off the main thread, behind a progress dialog, and return its result or raise its error.

    With `cancel` the dialog has a button that sets it, after which reporting progress raises CancelledError.
    """
    dialog = _Waiting(parent, title, cancel)
    worker, loop, outcome = Worker(dialog), QEventLoop(dialog), []

    def done(future: Future[T]) -> None:
        outcome.append(future)
        loop.quit()

    worker.start(lambda: job(dialog.report), done)
    dialog.show()
    loop.exec()
    dialog.cancelled.set()  # the loop also ends when the application is told to quit
    worker.stop()
    dialog.hide()
    dialog.deleteLater()
    if not outcome:
        raise CancelledError
    return outcome[0].result()


def dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
