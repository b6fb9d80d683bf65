"""Reviewing a task on a whole page: its prompt and history beside its numbered rubric."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.domain.terms import TaskId, name_key
from onemb_desktop.operations import marking
from onemb_desktop.operations.tasks.editing import draft_of, rubric_to_copy
from onemb_desktop.operations.tasks.reading import read_task, task_flags
from onemb_desktop.operations.tasks.stages import read_review_and_edits
from onemb_desktop.summaries.parts.numerals import out_of
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_weights
from onemb_desktop.ui.marking.dialogs import ask_for_flag
from onemb_desktop.ui.reading.task import task_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.tasks.review_steps import ReviewSteps
from onemb_desktop.ui.tasks.rubric_lines import RubricLines
from onemb_desktop.ui.tasks.rubric_table import RubricTable
from onemb_desktop.ui.tasks.task_html import with_history
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column, frame, header, row
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.workspace import Workspace


class ReviewPage(QWidget):
    closed = Signal()
    stepped = Signal(int)
    """The next task in the list is wanted (1), or the previous (-1)."""

    def __init__(self, workspace: Workspace, edit_task: Callable[[TaskId], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._edit_task = edit_task
        self.task: Task | None = None
        self._title = ElidedLabel(bold=True)
        self._place = label(tone=Tone.MUTED, wrap=False)
        self.reading = ReadingView(tr("Task"), workspace.formulas, margin=20)
        self.reading.own_link.connect(self._open_attachment)
        self.table = RubricTable(workspace.formulas)
        self.table.setSelectionMode(RubricTable.SelectionMode.SingleSelection)
        self.table.activated.connect(self._flag)
        self._totals = label(bold=True)
        self._advice = label(tone=Tone.CAUTION, scale=0.9)
        self._steps = ReviewSteps(workspace)
        self._previous = button("‹", lambda: self.stepped.emit(-1), name=tr("Previous task"))
        self._next = button("›", lambda: self.stepped.emit(1), name=tr("Next task"))
        back = button("‹ " + tr("Tasks"), self.closed.emit, "link")
        top = header(back, self._title, None, self._place, self._previous, self._next, button(tr("Edit…"), self._edit))

        totals = column(self._totals, self._advice, spacing=2)
        foot = row(totals, button(tr("Flag this criterion (F)"), self._flag), margins=(12, 6))
        foot.setStretchFactor(totals, 1)
        panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        panes.addWidget(self.reading)
        panes.addWidget(frame(column(self.table, foot, spacing=0)))
        panes.setSizes([4200, 5800])
        layout = column(top, panes, frame(column(self._steps, margins=(20, 8)), "footer"), spacing=0)
        layout.setStretchFactor(panes, 1)
        self.setLayout(layout)
        bind(self, "F", self._flag)
        bind(self, "E", self._edit)
        bind(self, "Esc", self.closed.emit)
        bind(self, "Ctrl+Left", self._previous.click)
        bind(self, "Ctrl+Right", self._next.click)
        bind(self.table, "Ctrl+C", self._copy_rubric)

    def show_task(self, task_id: TaskId, number: int, listed: int) -> None:
        """Show a task, which has this number among those that are listed."""
        project = self._workspace.project
        task = read_task(project, task_id)
        is_same_task = self.task is not None and self.task.id == task.id
        position = max(self.table.currentIndex().row(), 0) if is_same_task else 0
        self.task = task
        self._title.setText(task.title or task.key)
        self._place.setText(out_of(number, listed))
        self._previous.setEnabled(number > 1)
        self._next.setEnabled(number < listed)
        review, edits = read_review_and_edits(project, task.id)
        self._steps.show_review(task, review)
        prompt, *others = task_content(task)
        self.reading.show_content(with_history((prompt._replace(label=tr("Prompt")), *others), review, edits))

        rubric = RubricLines(draft_of(project, task.id).rubric)
        rubric.renew_advice(task.scheme)
        self.table.show_flags(task_flags(project, task.id))
        self.table.show_lines(rubric.lines, rubric.lines[position : position + 1])
        self._totals.setText(describe_weights(task.rubric))
        advice = rubric.overall_advice
        set_text_or_hide(self._advice, tr("Advice: {advice}", advice=advice) if advice else "")

    def _edit(self) -> None:
        assert self.task
        self._edit_task(self.task.id)

    def _copy_rubric(self) -> None:
        QApplication.clipboard().setText(rubric_to_copy([line.draft for line in self.table.lines]))

    def _open_attachment(self, link: str) -> None:
        assert self.task
        self._workspace.open_attachment(self, self.task, link)

    def _flag(self) -> None:
        workspace = self._workspace
        if not (self.task and self.table.selected()):
            return
        criterion = self.task.rubric[self.table.selected()[0].position]
        raised_here = self.table.flags_by_criterion.get(criterion.id, ())
        own = next(
            (raised.flag for raised in raised_here if name_key(raised.rater) == name_key(workspace.expert)), None
        )

        def save(flag: Flag | None) -> None:
            marking.set_flag(workspace.project, workspace.expert, criterion.id, criterion.revision, flag)
            workspace.announce_change()

        ask_for_flag(self, criterion, own, save)
        self.table.setFocus()
