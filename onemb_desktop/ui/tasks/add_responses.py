"""Adding responses to a task: pasted, or from files and folders."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.operations.tasks import editing
from onemb_desktop.operations.tasks.editing import NewResponse
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import (
    Elided,
    button,
    field,
    frame,
    label,
    notice,
    paragraph_field,
    row,
    scrolling,
    tell,
)
from onemb_desktop.ui.widgets.dialogs import (
    FormDialog,
    ask,
    choose_files,
    choose_folder,
    dropped_paths,
    form,
    may_discard,
    wait_for,
)
from onemb_desktop.ui.workspace import Workspace


class ResponsesDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, task: Task, *, human: bool = False) -> None:
        self._workspace, self._task = workspace, task
        self._read: list[tuple[NewResponse, QLineEdit]] = []
        self.model, self.human = field(tr("Model")), QCheckBox(tr("A person wrote this: show it as a human baseline"))
        self.text = paragraph_field(
            tr("Response"), "", tr("Paste the response here, or drop files or a folder on this window")
        )
        self.text.setAcceptDrops(False)
        self._files, self._notice = form(), notice()
        self._listed = scrolling(frame(self._files))
        self._listed.hide()
        super().__init__(
            parent,
            tr("Add responses"),
            Elided(task.title or task.key, Tone.MUTED),
            fields := form((tr("Model"), self.model), (tr("Response"), self.text)),
            self.human,
            row(
                button(tr("Add files…"), lambda: self.take(choose_files(self, tr("Each file is one response")))),
                button(
                    tr("Add a folder…"),
                    lambda: self.take(list(filter(None, [choose_folder(self, tr("The folder is one response"))]))),
                ),
                None,
            ),
            self._listed,
            self._notice,
            verb=tr("Add"),
            submit=self._save,
        )
        self._whose = cast(QLabel, fields.labelForField(self.model))
        self.human.setChecked(human)
        self.human.toggled.connect(self._name_author)
        self._name_author()
        self.setAcceptDrops(True)
        self.resize(700, 520)
        self.model.setFocus()

    def _name_author(self) -> None:
        human = self.human.isChecked()
        self._whose.setText(tr("Name") if human else tr("Model"))
        self.model.setAccessibleName(self._whose.text())
        self.model.setPlaceholderText(
            tr("Answers under one name make one row of the leaderboard")
            if human
            else tr("Which model gave it; experts never see this")
        )
        if self.model.text() in ("", tr("Human expert")):
            self.model.setText(tr("Human expert") if human else "")

    def take(self, paths: Sequence[Path]) -> None:
        if not paths:
            return
        read = wait_for(self, tr("Reading the files"), lambda _: [editing.read_response(path) for path in paths])
        for path, response in zip(paths, read, strict=True):
            name = self.model.text() if self.human.isChecked() else response.model
            self._read.append((response, model := field(self._whose.text(), name)))
            self._files.addRow(label(tr("Who wrote {file}", file=path.name[:40]), wrap=False), model)
        self._listed.show()
        tell(self._notice, "\n".join(warning for response, _ in self._read for warning in response.warnings))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_paths(event)
        QTimer.singleShot(0, self, lambda: self.take(paths))

    def reject(self) -> None:
        if not (self._read or self.text.toPlainText().strip()) or may_discard(self):
            super().reject()

    def _save(self) -> None:
        responses = [replace(response, model=model.text()) for response, model in self._read]
        if self.text.toPlainText().strip():
            responses.append(NewResponse(self.model.text(), self.text.toPlainText()))
        if not responses:
            raise InputError(tr("Paste a response, or add a file."))
        responses = [replace(response, human=self.human.isChecked()) for response in responses]
        job = self._workspace.job(lambda project: editing.add_responses(project, self._task, responses))
        result = wait_for(self, tr("Adding"), lambda _: job())
        if repeated := len(responses) - result.added.responses - result.changed.responses:
            ask(self, tr("Responses that the task already had were passed over: {n}.", n=repeated))


def add_responses(
    parent: QWidget, workspace: Workspace, task: Task, paths: Sequence[Path] = (), *, human: bool = False
) -> bool:
    dialog = ResponsesDialog(parent, workspace, task, human=human)
    QTimer.singleShot(0, dialog, lambda: dialog.take(paths))
    return dialog.run()
