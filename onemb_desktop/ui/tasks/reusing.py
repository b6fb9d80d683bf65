"""The dialogs for deleting tasks, and for giving one task's rubric to others."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QRadioButton, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, first_few, quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.task import TaskRow
from onemb_desktop.operations.tasks import reusing
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.tasks import describe_weights
from onemb_desktop.ui.tasks.editor.task_editor import confirm_effects
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace

_MOST_NAMED = 8
_LONGEST_TITLE = 70


def _name(task: TaskRow) -> str:
    return quoted(task.title or task.key, _LONGEST_TITLE)


def delete_tasks(parent: QWidget, workspace: Workspace, tasks: Sequence[TaskRow]) -> None:
    """Offer to delete those of the tasks on which no work rests, and say why the others stay."""
    check = partial(reusing.obstacles_to_deleting, task_ids=[task.id for task in tasks])
    obstacles = workspace.wait_for(parent, tr("Checking the tasks"), check)
    free = [task for task in tasks if task.id not in obstacles]
    paragraphs = []
    if free:
        question = trn("Delete {n} task, with its rubric?", "Delete {n} tasks, with their rubrics?", len(free))
        paragraphs.append(f"{question}\n{first_few([_name(task) for task in free], _MOST_NAMED)}")
        if responses := sum(task.responses for task in free):
            paragraphs.append(trn("{n} response is deleted too.", "{n} responses are deleted too.", responses))
        paragraphs.append(tr("This cannot be undone."))
    if obstacles:
        kept = [f"{_name(task)}: {obstacles[task.id]}" for task in tasks if task.id in obstacles]
        heading = trn("{n} task cannot be deleted.", "{n} tasks cannot be deleted.", len(kept))
        advice = tr("Scores can exclude a task from the figures instead.")
        paragraphs.append("\n".join([f"{heading} {advice}", *kept[:_MOST_NAMED]]))
    if ask(parent, "\n\n".join(paragraphs), *([tr("Delete")] if free else [])) is not None:
        workspace.wait_for(parent, tr("Deleting"), partial(reusing.delete_tasks, task_ids=[task.id for task in free]))
        workspace.announce_change()


def _cells(task: TaskRow) -> tuple[Cell, ...]:
    return Cell(task.title or task.key), Cell(task.domain, tone=Tone.MUTED), count(task.criteria)


class ApplyRubricDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, source: TaskRow, tasks: Sequence[TaskRow]) -> None:
        self._workspace = workspace
        self._source = source
        self._others = [task for task in tasks if task.id != source.id]
        columns = (Column(tr("Task")), Column(tr("Domain")), Column(tr("Criteria"), numeric=True))
        self.table: RowsView[TaskRow] = RowsView(tr("Tasks"), columns, _cells, identity=attrgetter("id"))
        self.table.setSelectionMode(RowsView.SelectionMode.MultiSelection)
        self._filter = field(tr("Search"), placeholder=tr("Narrow the list by title, id or domain"))
        self._chosen = label(tone=Tone.MUTED, wrap=False)
        adding = QRadioButton(tr("Add to their own criteria"))
        adding.setChecked(True)
        self.replacing = QRadioButton(tr("Replace their criteria"))
        super().__init__(
            parent,
            tr("Give this rubric to other tasks"),
            label(f"{_name(source)} · {describe_weights(read_task(workspace.project, source.id).rubric)}", Tone.MUTED),
            row(self._filter, button(tr("Select all"), self.table.selectAll), self._chosen),
            card(self.table),
            row(adding, self.replacing, None, spacing=20),
            verb=tr("Give the rubric"),
            submit=self._apply,
        )
        resize_within_screen(self, 820, 620)
        self._filter.textChanged.connect(self._list_tasks)
        self.table.chosen.connect(self._count_chosen)
        self._list_tasks()

    def _list_tasks(self) -> None:
        words = self._filter.text().strip().casefold()
        self.table.show_items(
            [task for task in self._others if words in f"{task.title} {task.key} {task.domain}".casefold()]
        )

    def _count_chosen(self) -> None:
        self._chosen.setText(tr("{n:,} selected", n=len(self.table.selected())))

    def _apply(self) -> None:
        targets = [task.id for task in self.table.selected()]
        if not targets:
            raise InputError(tr("Click the tasks that should have this rubric."))
        apply = partial(
            reusing.apply_rubric, source=self._source.id, targets=targets, replacing=self.replacing.isChecked()
        )
        replaced = sum(task.criteria for task in self.table.selected())
        question = tr("This replaces the criteria that these tasks have now: {n:,}. It cannot be undone.", n=replaced)
        if self.replacing.isChecked() and replaced and ask(self, question, tr("Replace")) is None:
            raise CancelledError
        rehearse = partial(apply, dry_run=True)
        old_marks = confirm_effects(self, self._workspace.wait_for(self, tr("Checking the tasks"), rehearse))
        if old_marks is None:
            raise CancelledError
        self._workspace.wait_for(self, tr("Saving the rubrics"), partial(apply, old_marks=old_marks))
        self._workspace.announce_change()
        ask(self, trn("{n} task now has this rubric.", "{n} tasks now have this rubric.", len(targets)))
