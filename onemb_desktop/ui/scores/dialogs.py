"""Excluding a task, taking that back, and entering a person's answer."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from onemb_desktop.analysis.scores.leaderboard import Exclusion
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.tasks import editing
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.tasks.add_responses import add_responses
from onemb_desktop.ui.widgets.basics import column, field, label
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.workspace import Workspace


class TaskPicker(QWidget):
    """A list of tasks that narrows as one types."""

    def __init__(self, tasks: Mapping[str, str], *, several: bool = False) -> None:
        """`tasks` gives what to say of each id."""
        super().__init__()
        self.search, self.list = field(tr("Find a task"), placeholder=tr("Find a task")), QListWidget()
        self.list.setAccessibleName(tr("Tasks"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if several:
            self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        for key, about in tasks.items():
            item = QListWidgetItem(" ".join(f"{key} · {about}".split()) if about not in ("", key) else key, self.list)
            item.setData(Qt.ItemDataRole.UserRole, key)
            if len(tasks) == 1:
                self.list.setCurrentItem(item)
        self.search.textChanged.connect(self._narrow)
        self.setLayout(column(self.search, self.list))
        self.setMinimumWidth(600)

    def _narrow(self, typed: str) -> None:
        items = [self.list.item(n) for n in range(self.list.count())]
        self.list.clearSelection()
        for item in items:
            item.setHidden(typed.strip().casefold() not in item.text().casefold())
        if len(left := [item for item in items if not item.isHidden()]) == 1:
            self.list.setCurrentItem(left[0])

    def chosen(self) -> list[str]:
        if not (items := [item for item in self.list.selectedItems() if not item.isHidden()]):
            raise InputError(tr("Choose a task from the list."))
        return [item.data(Qt.ItemDataRole.UserRole) for item in items]


def exclude(parent: QWidget, workspace: Workspace, tasks: Sequence[str], flagged: Mapping[str, str]) -> bool:
    """Those that screening flagged come first, with what it found."""
    titles = editing.task_titles(workspace.project)
    listed = {key: f"{found} · {titles.get(key, '')}".rstrip(" ·") for key, found in flagged.items()}
    picker = TaskPicker(listed | {key: titles.get(key, "") for key in tasks if key not in listed}, several=True)
    reason = field(tr("Reason"), placeholder=tr("The report shows it"))
    about = tr(
        "It leaves the scores and value. Its marks stay and still count in the judge audit. You can take this back."
    )
    dialog = FormDialog(
        parent,
        tr("Exclude a task"),
        label(about, Tone.MUTED),
        picker,
        form((tr("Reason"), reason)),
        verb=tr("Exclude"),
        submit=lambda: editing.exclude(workspace.project, picker.chosen(), reason.text()),
    )
    picker.search.setFocus()
    return dialog.run()


def include(parent: QWidget, workspace: Workspace, excluded: Sequence[Exclusion]) -> bool:
    picker = TaskPicker({one.task: one.reason for one in excluded}, several=True)
    return FormDialog(
        parent,
        tr("Take back an exclusion"),
        picker,
        verb=tr("Count it again"),
        submit=lambda: editing.include(workspace.project, picker.chosen()),
    ).run()


def add_baseline(parent: QWidget, workspace: Workspace) -> bool:
    picker, chosen = TaskPicker(editing.task_titles(workspace.project)), list[str]()
    about = tr("Choose the task that the person answered. Once the answer is marked, it shows as a baseline row.")
    dialog = FormDialog(
        parent,
        tr("Add a human's answer"),
        label(about, Tone.MUTED),
        picker,
        verb=tr("Continue"),
        submit=lambda: chosen.extend(picker.chosen()),
    )
    return dialog.run() and add_responses(
        parent, workspace, editing.task_named(workspace.project, chosen[0]), human=True
    )
