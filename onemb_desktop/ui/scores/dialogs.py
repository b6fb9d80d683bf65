"""Excluding a task, taking that back, and entering a person's answer."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from onemb_desktop.analysis.scores.leaderboard import Exclusion
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.tasks.exclusions import exclude, include
from onemb_desktop.operations.tasks.reading import task_named, task_titles
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.tasks.add_responses import add_responses
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column
from onemb_desktop.ui.workspace import Workspace


def _task_line(key: str, description: str) -> str:
    """Put a task's id and its description, if that says any more, on one line."""
    if description in ("", key):
        return key
    return " ".join(f"{key} · {description}".split())


class TaskPicker(QWidget):
    """A list of tasks that narrows as one types."""

    def __init__(self, description_by_key: Mapping[str, str], *, several: bool = False) -> None:
        super().__init__()
        self.search = field(tr("Find a task"), placeholder=tr("Find a task"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Tasks"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if several:
            self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        for key, description in description_by_key.items():
            item = QListWidgetItem(_task_line(key, description), self.list)
            item.setData(Qt.ItemDataRole.UserRole, key)
            if len(description_by_key) == 1:
                self.list.setCurrentItem(item)
        self.search.textChanged.connect(self._show_matches)
        self.setLayout(column(self.search, self.list))
        self.setMinimumWidth(600)

    def _show_matches(self, typed: str) -> None:
        """Hide the tasks that lack the typed text. If just one is left, select it."""
        items = [self.list.item(row) for row in range(self.list.count())]
        self.list.clearSelection()
        for item in items:
            item.setHidden(typed.strip().casefold() not in item.text().casefold())
        matches = [item for item in items if not item.isHidden()]
        if len(matches) == 1:
            self.list.setCurrentItem(matches[0])

    def chosen_keys(self) -> list[str]:
        """Return the ids of the selected tasks. Raises InputError if there are none."""
        items = [item for item in self.list.selectedItems() if not item.isHidden()]
        if not items:
            raise InputError(tr("Choose a task from the list."))
        return [item.data(Qt.ItemDataRole.UserRole) for item in items]


def ask_to_exclude(parent: QWidget, workspace: Workspace, tasks: Sequence[str], flagged: Mapping[str, str]) -> bool:
    """Exclude the tasks that the user picks, and return whether they did.

    `flagged` says what screening found of some tasks, and those are listed first.
    """
    titles = task_titles(workspace.project)
    descriptions = {key: f"{finding} · {titles.get(key, '')}".rstrip(" ·") for key, finding in flagged.items()}
    for key in tasks:
        descriptions.setdefault(key, titles.get(key, ""))
    picker = TaskPicker(descriptions, several=True)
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
        submit=lambda: exclude(workspace.project, picker.chosen_keys(), reason.text()),
    )
    picker.search.setFocus()
    return dialog.run()


def ask_to_include(parent: QWidget, workspace: Workspace, excluded: Sequence[Exclusion]) -> bool:
    """Take back the exclusions that the user picks, and return whether they did."""
    picker = TaskPicker({exclusion.task: exclusion.reason for exclusion in excluded}, several=True)
    return FormDialog(
        parent,
        tr("Take back an exclusion"),
        picker,
        verb=tr("Count it again"),
        submit=lambda: include(workspace.project, picker.chosen_keys()),
    ).run()


def ask_for_baseline(parent: QWidget, workspace: Workspace) -> bool:
    """Ask for a task and then for a person's answer to it. Return whether one was added."""
    picker = TaskPicker(task_titles(workspace.project))
    chosen: list[str] = []
    about = tr("Choose the task that the person answered. Once the answer is marked, it shows as a baseline row.")
    dialog = FormDialog(
        parent,
        tr("Add a human's answer"),
        label(about, Tone.MUTED),
        picker,
        verb=tr("Continue"),
        submit=lambda: chosen.extend(picker.chosen_keys()),
    )
    if not dialog.run():
        return False
    task = task_named(workspace.project, chosen[0])
    return add_responses(parent, workspace, task, human=True)
