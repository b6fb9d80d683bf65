"""Tasks: what is in this project, and what is the next step?"""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSplitter, QStackedWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.status import ProjectStatus, TeamWork
from onemb_desktop.domain.tasks.stages import SETTLED, Stage
from onemb_desktop.domain.tasks.task import TaskRow
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.operations.project import opening
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.reading import TaskSearch, list_tasks
from onemb_desktop.operations.team.outstanding import team_work
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.project.status import Step, contents, next_step
from onemb_desktop.summaries.tasks import stage_cell, stage_names
from onemb_desktop.ui.agreement.samples import draw_sample
from onemb_desktop.ui.tasks.task_detail import TaskDetail
from onemb_desktop.ui.tasks.task_editor import edit_task
from onemb_desktop.ui.widgets.basics import (
    button,
    card,
    choice,
    column,
    field,
    frame,
    header,
    invitation,
    label,
    refill,
    row,
    select,
)
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

_TYPING_MS = 60
_STAGES, _IN_REVIEW = list(Stage), "in review"
_STEP_PAGES = {Step.MARK: "mark", Step.JUDGES: "judges", Step.AGREEMENT: "agreement", Step.TEAM: "team"}


def _cells(task: TaskRow) -> tuple[Cell, ...]:
    marked = tr("{at:,} of {all:,}", at=task.marked, all=task.responses) if task.responses else "–"
    return (
        Cell(task.title or task.key),
        Cell(task.domain, tone=Tone.MUTED),
        stage_cell(task.stage),
        Cell(marked, tone=Tone.GOOD if task.marked == task.responses > 0 else Tone.PLAIN),
        Cell(f"⚑ {task.flags}" if task.flags else "", tone=Tone.BAD),
    )


def _read(project: opening.OpenProject) -> tuple[ProjectStatus, TeamWork, list[TaskRow]]:
    return status(project), team_work(project), list_tasks(project)


class TasksPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._rows: list[TaskRow] = []
        self._found: set[TaskId] | None = None
        self._wanted: TaskId | None = None
        self._indexed: object = None
        self._step, self._index = Step.IMPORT, TaskSearch()
        self.next, self._holds = label(scale=1.15, bold=True), label(tone=Tone.MUTED)
        self._go = button("", self._take_step, "primary")
        self._assign = button(tr("Assign to experts"), partial(workspace.page_wanted.emit, "team"))
        self._bring = button(tr("Import files…"), workspace.import_wanted.emit)
        self.search = field(tr("Search"), placeholder=tr("Search prompts and rubrics"))
        self.search.setClearButtonEnabled(True)
        self.domain = choice(tr("Domain"))
        self.domain.setMaximumWidth(150)
        states = {
            "all": tr("All tasks"),
            "unmarked": tr("To mark"),
            "flagged": tr("Flagged"),
            "empty": tr("No responses"),
        }
        self.only = choice(tr("Show"), ((title, name) for name, title in states.items()))
        named = ((name, stage.value) for stage, name in stage_names().items())
        self.stage = choice(tr("Stage"), ((tr("All stages"), None), (tr("To review"), _IN_REVIEW), *named))
        self.shown = label(tone=Tone.MUTED, scale=0.9)
        columns = (
            Column(tr("Task")),
            Column(tr("Domain")),
            Column(tr("Stage"), tr("How far the task's review has come.")),
            Column(tr("Marked"), tr("Responses that an expert has finished, of all the task's responses."), True),
            Column(tr("Flags"), tr("Criteria that experts flagged as unclear or wrong."), True),
        )
        order: tuple[Callable[[TaskRow], Any], ...] = (
            lambda task: (task.title or task.key).casefold(),
            lambda task: task.domain.casefold(),
            lambda task: _STAGES.index(task.stage),
            attrgetter("marked"),
            attrgetter("flags"),
        )
        self.table = RowsView(tr("Tasks"), columns, _cells, attrgetter("id"), order)
        self.detail = TaskDetail(workspace, self._edit)

        pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        pause.timeout.connect(self._search)
        self.search.textChanged.connect(lambda: pause.start())
        self.domain.activated.connect(self._list)
        self.only.activated.connect(self._list)
        self.stage.activated.connect(self._list)
        self.table.chosen.connect(lambda: self.detail.show_task(next(iter(self.table.selected()), None)))
        self.table.activated.connect(self.detail.activate)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)

        panes = QSplitter(handleWidth=14, childrenCollapsible=False)
        panes.setStyleSheet("QSplitter::handle { background: transparent }")
        panes.addWidget(card(row(self.search, self.domain, self.stage, self.only, spacing=8), self.table, self.shown))
        panes.addWidget(self.detail)
        panes.setSizes([6200, 3800])
        step = row(column(self.next, self._holds, spacing=4), self._assign, self._bring, self._go)
        step.setStretch(0, 1)
        body = column(card(step), panes, spacing=14, margins=(20, 18))
        body.setStretchFactor(panes, 1)
        new, bring = partial(self._edit, None), workspace.import_wanted.emit
        advice = tr("Import tasks with their rubrics, drop files on this window, or write a task here.")
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation("", tr("Reading the project…")))
        self._stack.addWidget(
            invitation(
                tr("This project is empty."),
                advice,
                button(tr("Import files…"), bring, "primary"),
                button(tr("New task…"), new),
            )
        )
        self._stack.addWidget(frame(body))
        top = header(
            label(tr("Tasks"), bold=True), None, button(tr("New task…"), new), button(tr("Import files…"), bring)
        )
        self.setLayout(column(top, self._stack, spacing=0))

    def refresh(self) -> None:
        self.workspace.compute(self, _read, self._arrived)

    def _arrived(self, read: tuple[ProjectStatus, TeamWork, list[TaskRow]]) -> None:
        status, team, self._rows = read
        if (version := self.workspace.project.version()[1:]) != self._indexed:  # read ahead of the first search
            self._index, self._indexed = TaskSearch(), version
            self.workspace.compute(self._index, partial(self._index.find, query=""), lambda _: None)
        step = next_step(status, team)
        self._step = step.step
        self.next.setText(step.sentence)
        self._go.setText(step.button)
        self._assign.setVisible(step.assignable)
        self._bring.setVisible(step.importable)
        self._holds.setText(tr("The project holds {contents}.", contents=contents(status)))
        domains = sorted({task.domain for task in self._rows})
        refill(self.domain, [(tr("All domains"), None), *((name or tr("No domain"), name) for name in domains)])
        first = self._stack.currentIndex() != 2
        self._stack.setCurrentIndex(2 if self._rows else 1)
        self._search()
        if first and self._rows and self.isVisible():
            self.enter()

    def enter(self) -> None:
        self.table.setFocus()

    def leave(self) -> bool:
        self.workspace.worker.drop(self._index)
        self._index, self._indexed = TaskSearch(), None  # frees the texts
        return True

    def _take_step(self) -> None:
        if self._step is Step.IMPORT:
            self.workspace.import_wanted.emit()
        elif self._step is Step.REVIEW:
            self._show_all(_IN_REVIEW)
            self._search()
            self.enter()
        elif self._step is Step.SAMPLE:
            if draw_sample(self, self.workspace):
                self.workspace.announce_change()
        else:
            self.workspace.page_wanted.emit(_STEP_PAGES[self._step])

    def _search(self) -> None:
        if query := self.search.text().strip():
            self.workspace.compute(
                self.search, partial(self._index.find, query=" ".join(query.split())), partial(self._searched, query)
            )
        else:
            self._searched("", None)

    def _searched(self, query: str, found: set[TaskId] | None) -> None:
        if query == self.search.text().strip():
            self._found = found
            self._list()

    def _list(self) -> None:
        domain, found = self.domain.currentData(), self._found
        tests: dict[str, Callable[[TaskRow], object]] = {
            "all": lambda task: True,
            "unmarked": lambda task: task.marked < task.responses,
            "flagged": lambda task: task.flags,
            "empty": lambda task: not task.responses,
        }
        fits = tests[self.only.currentData()]
        rows = [t for t in self._rows if domain in (None, t.domain) and (found is None or t.id in found) and fits(t)]
        if stage := self.stage.currentData():
            rows = [t for t in rows if (t.stage not in SETTLED if stage == _IN_REVIEW else t.stage == stage)]
        self.table.show_items(rows)
        if self._wanted and self.table.choose(self._wanted):
            self._wanted = None
        elif not self.table.selected():
            self.table.selectRow(0)
        self.shown.setText(tr("Showing {shown:,} of {all:,} tasks", shown=len(rows), all=len(self._rows)))

    def _show_all(self, stage: str | None) -> None:
        self.search.clear()
        select(self.domain, None)
        select(self.only, "all")
        select(self.stage, stage)

    def _edit(self, task: TaskId | None) -> None:
        if saved := edit_task(self, self.workspace, task, sorted({row.domain for row in self._rows})):
            self._wanted = saved
            if task is None:
                self._show_all(None)
            self.workspace.announce_change()
