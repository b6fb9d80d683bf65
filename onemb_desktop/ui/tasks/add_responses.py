"""Adding responses to a task: pasted, or from files and folders."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.operations.tasks.adding_responses import NewResponse, read_response
from onemb_desktop.operations.tasks.adding_responses import add_responses as add_to_task
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, field, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form, may_discard, resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import choose_files, choose_folder, dropped_paths
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import frame, row, scrolling
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace

_LONGEST_FILE_NAME_SHOWN = 40


class _AddedFile(NamedTuple):
    response: NewResponse
    author_field: QLineEdit


class ResponsesDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, task: Task, *, human: bool = False) -> None:
        self._workspace = workspace
        self._task = task
        self._added_files: list[_AddedFile] = []
        self.model = field(tr("Model"))
        self.human = QCheckBox(tr("A person wrote this: show it as a human baseline"))
        hint = tr("Paste the response here, or drop files or a folder on this window")
        self.text = paragraph_field(tr("Response"), placeholder=hint)
        self.text.setAcceptDrops(False)
        self._file_rows = form()
        self._file_list = scrolling(frame(self._file_rows))
        self._file_list.hide()
        self._warnings = notice()
        pasted_rows = form((tr("Model"), self.model), (tr("Response"), self.text))
        super().__init__(
            parent,
            tr("Add responses"),
            ElidedLabel(task.title or task.key, Tone.MUTED),
            pasted_rows,
            self.human,
            row(button(tr("Add files…"), self._choose_files), button(tr("Add a folder…"), self._choose_folder), None),
            self._file_list,
            self._warnings,
            verb=tr("Add"),
            submit=self._save,
        )
        self._author_label = cast(QLabel, pasted_rows.labelForField(self.model))
        self.human.setChecked(human)
        self.human.toggled.connect(self._reword_author_field)
        self._reword_author_field()
        self.setAcceptDrops(True)
        resize_within_screen(self, 700, 520)
        self.model.setFocus()

    def _reword_author_field(self) -> None:
        """Ask for a person's name or for a model's. A name that the user has typed stays."""
        if self.human.isChecked():
            title = tr("Name")
            hint = tr("Answers under one name make one row of the leaderboard")
            suggestion = tr("Human expert")
        else:
            title = tr("Model")
            hint = tr("Which model gave it; experts never see this")
            suggestion = ""
        self._author_label.setText(title)
        self.model.setAccessibleName(title)
        self.model.setPlaceholderText(hint)
        if self.model.text() in ("", tr("Human expert")):
            self.model.setText(suggestion)

    def _choose_files(self) -> None:
        self.take(choose_files(self, tr("Each file is one response")))

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, tr("The folder is one response")):
            self.take([folder])

    def take(self, paths: Sequence[Path]) -> None:
        """Read each path as one response, and list it with a field for its author."""
        if not paths:
            return
        responses = wait_for(self, tr("Reading the files"), lambda _: [read_response(path) for path in paths])
        for path, response in zip(paths, responses, strict=True):
            author = self.model.text() if self.human.isChecked() else response.model
            author_field = field(self._author_label.text(), author)
            self._added_files.append(_AddedFile(response, author_field))
            question = tr("Who wrote {file}", file=path.name[:_LONGEST_FILE_NAME_SHOWN])
            self._file_rows.addRow(label(question, wrap=False), author_field)
        self._file_list.show()
        warnings: list[str] = []
        for added in self._added_files:
            warnings += added.response.warnings
        set_text_or_hide(self._warnings, "\n".join(warnings))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_paths(event)
        QTimer.singleShot(0, self, lambda: self.take(paths))

    def reject(self) -> None:
        if not self._entered_responses() or may_discard(self):
            super().reject()

    def _entered_responses(self) -> list[NewResponse]:
        human = self.human.isChecked()
        responses = [
            replace(added.response, model=added.author_field.text(), human=human) for added in self._added_files
        ]
        if self.text.toPlainText().strip():
            responses.append(NewResponse(self.model.text(), self.text.toPlainText(), human=human))
        return responses

    def _save(self) -> None:
        responses = self._entered_responses()
        if not responses:
            raise InputError(tr("Paste a response, or add a file."))
        result = self._workspace.wait_for(
            self, tr("Adding"), lambda project: add_to_task(project, self._task, responses)
        )
        if repeated := len(responses) - result.added.responses - result.changed.responses:
            ask(self, tr("Responses that the task already had were passed over: {n}.", n=repeated))


def add_responses(
    parent: QWidget, workspace: Workspace, task: Task, paths: Sequence[Path] = (), *, human: bool = False
) -> bool:
    """Let the user add responses, starting from these files, and return whether they went ahead."""
    dialog = ResponsesDialog(parent, workspace, task, human=human)
    QTimer.singleShot(0, dialog, lambda: dialog.take(paths))
    return dialog.run()
