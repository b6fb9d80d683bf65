"""Tasks: what is in this project, and what is the next step?"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QSplitter, QStackedLayout, QStackedWidget

from onemb_desktop.domain.errors import GoneError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.status import ProjectStatus, TeamWork
from onemb_desktop.domain.tasks.drafts import TaskDraft
from onemb_desktop.domain.tasks.stages import Stage
from onemb_desktop.domain.tasks.task import TaskRow
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.editing import draft_of, rubric_to_copy
from onemb_desktop.operations.tasks.reading import TaskSearch, list_tasks
from onemb_desktop.operations.tasks.reusing import copy_of
from onemb_desktop.operations.team.outstanding import team_work
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.project.status import Step, contents, next_step
from onemb_desktop.summaries.tasks import stage_cell
from onemb_desktop.ui.tasks.editor.task_editor import edit_task
from onemb_desktop.ui.tasks.reusing import ApplyRubricDialog, delete_tasks
from onemb_desktop.ui.tasks.review_page import ReviewPage
from onemb_desktop.ui.tasks.task_detail import TaskDetail
from onemb_desktop.ui.tasks.task_filters import TaskFilters
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, column, frame, header, invitation, row
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

_TYPING_MS = 60
_STAGES_IN_ORDER = list(Stage)
_PAGE_FOR_STEP = {
    Step.MARK: "mark",
    Step.JUDGES: "judges",
    Step.AGREEMENT: "agreement",
    Step.TEAM: "team",
    Step.VALUE: "value",
}


class _Overview(NamedTuple):
    status: ProjectStatus
    team: TeamWork
    tasks: list[TaskRow]


def _read_overview(project: OpenProject) -> _Overview:
    return _Overview(status(project), team_work(project), list_tasks(project))


def _task_table(repeated_titles: set[str]) -> RowsView[TaskRow]:
    columns = (
        Column(tr("Task")),
        Column(tr("Domain")),
        Column(tr("Stage"), tr("How far the task's review has come.")),
        Column(tr("Marked"), tr("Responses that an expert has finished, of all the task's responses."), numeric=True),
        Column(tr("Flags"), tr("Criteria that experts have flagged."), numeric=True),
    )
    sort_keys: tuple[Callable[[TaskRow], Any], ...] = (
        lambda task: (task.title or task.key).casefold(),
        lambda task: task.domain.casefold(),
        lambda task: _STAGES_IN_ORDER.index(task.stage),
        attrgetter("marked"),
        attrgetter("flags"),
    )
    return RowsView(
        tr("Tasks"), columns, partial(_task_cells, repeated_titles), identity=attrgetter("id"), order=sort_keys
    )


def _task_cells(repeated_titles: set[str], task: TaskRow) -> tuple[Cell, ...]:
    return (
        Cell(task.title or task.key, task.key if task.title in repeated_titles else ""),
        Cell(task.domain, tone=Tone.MUTED),
        stage_cell(task.stage),
        _marked_cell(task),
        Cell(f"⚑ {task.flags}" if task.flags else "", tone=Tone.BAD),
    )


def _marked_cell(task: TaskRow) -> Cell:
    if not task.responses:
        return Cell("–")
    tone = Tone.GOOD if task.marked == task.responses else Tone.PLAIN
    return Cell(tr("{at:,} of {all:,}", at=task.marked, all=task.responses), tone=tone)


class TasksPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._tasks: list[TaskRow] = []
        self._task_to_select: TaskId | None = None
        """The task that has just been saved, until the table has it."""
        self._next_step = Step.IMPORT
        self._search_index = TaskSearch()
        self._indexed_version: tuple[int, int] | None = None
        self._search_hits: set[TaskId] | None = None
        """None while nothing is searched for."""

        self._step_label = label(scale=1.15, bold=True)
        self._contents_label = label(tone=Tone.MUTED)
        self._step_button = button("", self._take_next_step, "primary")
        self._assign_button = button(tr("Assign to experts…"), self._assign)
        self._folder_button = button(tr("Import a folder…"), workspace.folder_import_wanted.emit)
        self._import_button = button(tr("Import files…"), workspace.import_wanted.emit)
        self._value_button = button(tr("Only value the tasks"), partial(workspace.page_wanted.emit, "value"), "link")
        self.search = field(tr("Search"), placeholder=tr("Search prompts and rubrics"))
        self.search.setClearButtonEnabled(True)
        self.filters = TaskFilters()
        self._repeated_titles: set[str] = set()
        """A task with one of these is listed with its id."""
        self.table = _task_table(self._repeated_titles)
        self._count_label = label(tone=Tone.MUTED, scale=0.9)
        self.table.setSelectionMode(RowsView.SelectionMode.ExtendedSelection)
        self.detail = TaskDetail(workspace, self._edit_task, self._review_selected, self._build_more_menu())
        self._reviewed_ids: list[TaskId] = []
        """The tasks that were listed when the review began. They stay, though a step takes one out of a filter."""

        self._empty_view = self._build_empty_view()
        self._list_view = self._build_list_view()
        self._views = QStackedWidget()
        self._views.addWidget(invitation("", tr("Reading the project…")))
        self._views.addWidget(self._empty_view)
        self._views.addWidget(self._list_view)
        self._overview = frame(column(self._build_header(), self._views, spacing=0))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._overview)
        self._connect_signals()

    # The layout

    def _build_header(self) -> QFrame:
        return header(
            label(tr("Tasks"), bold=True),
            None,
            button(tr("New task…"), self._edit_task),
            button(tr("Import files…"), self.workspace.import_wanted.emit),
        )

    def _build_more_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("Duplicate…"), self._duplicate)
        menu.addAction(tr("Copy the rubric"), self._copy_rubric)
        menu.addAction(tr("Give this rubric to other tasks…"), self._apply_rubric)
        menu.addAction(tr("Assign to experts…"), partial(self._assign, fewest=1))
        menu.addSeparator()
        menu.addAction(tr("Delete…"), self._delete)
        return menu

    def _build_empty_view(self) -> QFrame:
        return invitation(
            tr("This project is empty."),
            tr("Import tasks with their rubrics, drop files on this window, or write a task here."),
            button(tr("Import files…"), self.workspace.import_wanted.emit, "primary"),
            button(tr("New task…"), self._edit_task),
        )

    def _build_list_view(self) -> QFrame:
        step_text = column(self._step_label, self._contents_label, spacing=4)
        step = row(
            step_text,
            self._value_button,
            self._assign_button,
            self._folder_button,
            self._import_button,
            self._step_button,
        )
        step.setStretchFactor(step_text, 1)
        panes = QSplitter(handleWidth=14, childrenCollapsible=False)
        panes.setStyleSheet("QSplitter::handle { background: transparent }")
        panes.addWidget(card(row(self.search, *self.filters.boxes, spacing=8), self.table, self._count_label))
        panes.addWidget(self.detail)
        panes.setSizes([6200, 3800])
        body = column(card(step), panes, spacing=14, margins=(20, 18))
        body.setStretchFactor(panes, 1)
        return frame(body)

    def _connect_signals(self) -> None:
        typing_pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        typing_pause.timeout.connect(self._search_and_list)
        self.search.textChanged.connect(lambda: typing_pause.start())
        for box in self.filters.boxes:
            box.activated.connect(self._list_tasks)
        self.table.chosen.connect(self._show_selected_task)
        self.table.activated.connect(self.detail.activate)
        bind(self.table, "Del", self._delete)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)

    # Showing the project

    def refresh(self) -> None:
        self.workspace.compute(self, _read_overview, self._show_overview)
        if self._is_reviewing:
            self._review_neighbour(0)

    def enter(self) -> None:
        (self.review.table if self._is_reviewing else self.table).setFocus()

    def leave(self) -> bool:
        self.workspace.worker.drop(self._search_index)
        self._search_index = TaskSearch()  # frees the texts
        self._indexed_version = None
        return True

    def _show_overview(self, overview: _Overview) -> None:
        self._tasks = overview.tasks
        tasks_by_title = Counter(task.title for task in self._tasks if task.title)
        self._repeated_titles.clear()
        self._repeated_titles.update(title for title, tasks in tasks_by_title.items() if tasks > 1)
        self._renew_search_index()
        self._show_next_step(overview)
        self.filters.offer_domains(self._domains())
        had_list = self._views.currentWidget() is self._list_view
        self._views.setCurrentWidget(self._list_view if self._tasks else self._empty_view)
        self._search_and_list()
        if self._tasks and not had_list and self.isVisible():
            self.enter()

    def _domains(self) -> list[str]:
        return sorted({task.domain for task in self._tasks})

    def _show_next_step(self, overview: _Overview) -> None:
        step = next_step(overview.status, overview.team)
        self._next_step = step.step
        self._step_label.setText(step.sentence)
        self._step_button.setText(step.button)
        self._assign_button.setVisible(step.assignable)
        self._import_button.setVisible(step.importable)
        self._folder_button.setVisible(step.importable and not overview.status.responses)
        self._value_button.setVisible(step.may_value)
        self._contents_label.setText(tr("The project holds {contents}.", contents=contents(overview.status)))

    def _show_selected_task(self) -> None:
        selected = self.table.selected()
        self.detail.show_task(selected[0] if selected else None)

    # Searching and filtering

    def _renew_search_index(self) -> None:
        """Read the tasks' texts ahead of the first search, unless only a run has written since they were read."""
        version = self.workspace.project.version()
        version_without_runs = (version.others_by_hand, version.own)
        if version_without_runs != self._indexed_version:
            self._search_index = TaskSearch()
            self._indexed_version = version_without_runs
            self.workspace.compute(self._search_index, self._search_index.load, lambda _: None)

    def _search_and_list(self) -> None:
        query = self.search.text().strip()
        if query:
            find = partial(self._search_index.find, query=" ".join(query.split()))
            self.workspace.compute(self.search, find, partial(self._take_search_hits, query))
        else:
            self._take_search_hits(query, hits=None)

    def _take_search_hits(self, query: str, hits: set[TaskId] | None) -> None:
        """List what a search found, unless something else has been typed since."""
        if query == self.search.text().strip():
            self._search_hits = hits
            self._list_tasks()

    def _list_tasks(self) -> None:
        listed = self.filters.apply(self._tasks)
        if self._search_hits is not None:
            listed = [task for task in listed if task.id in self._search_hits]
        self.table.show_items(listed)
        if self._task_to_select and self.table.choose(self._task_to_select):
            self._task_to_select = None
        elif not self.table.selected():
            self.table.selectRow(0)
        self._count_label.setText(tr("Showing {shown:,} of {all:,} tasks", shown=len(listed), all=len(self._tasks)))

    # The buttons

    def _take_next_step(self) -> None:
        if self._next_step is Step.IMPORT:
            self.workspace.import_wanted.emit()
        elif self._next_step is Step.REVIEW:
            self.search.clear()
            self.filters.reset(only_to_review=True)
            self._search_and_list()
            self._review_selected()
        elif self._next_step is Step.SAMPLE:
            self.workspace.sample_wanted.emit()
        elif self._next_step is Step.RULINGS:
            self.workspace.command_wanted.emit("team", "rulings")
        else:
            self.workspace.page_wanted.emit(_PAGE_FOR_STEP[self._next_step])

    def _assign(self, fewest: int = 2) -> None:
        """Offer the selected tasks as the work, if there are this many. One is always selected, if only by onemb."""
        keys = [task.key for task in self.table.selected()]
        self.workspace.assigning_wanted.emit(keys if len(keys) >= fewest else [])

    def _edit_task(self, task: TaskId | None = None) -> None:
        """Edit a task or, with None, write a new one."""
        self._edit_draft(draft_of(self.workspace.project, task) if task else TaskDraft())

    def _edit_draft(self, draft: TaskDraft) -> None:
        saved = edit_task(self, self.workspace, draft, self._domains())
        if saved is None:
            return
        self._task_to_select = saved
        if draft.base is None:  # so that the new task is listed
            self.search.clear()
            self.filters.reset()
        self.workspace.announce_change()

    def _duplicate(self) -> None:
        self._edit_draft(copy_of(self.workspace.project, self.table.selected()[0].id))

    def _copy_rubric(self) -> None:
        draft = draft_of(self.workspace.project, self.table.selected()[0].id)
        QApplication.clipboard().setText(rubric_to_copy(draft.rubric))

    def _apply_rubric(self) -> None:
        ApplyRubricDialog(self, self.workspace, self.table.selected()[0], self._tasks).run()

    def _delete(self) -> None:
        if selected := self.table.selected():
            delete_tasks(self, self.workspace, selected)

    # The review

    @cached_property
    def review(self) -> ReviewPage:
        """Made when it is first wanted."""
        review = ReviewPage(self.workspace, self._edit_task)
        review.closed.connect(self._close_review)
        review.stepped.connect(self._review_neighbour)
        self._stack.addWidget(review)
        return review

    @property
    def _is_reviewing(self) -> bool:
        return self._stack.currentWidget() is not self._overview

    def _review_selected(self) -> None:
        if selected := self.table.selected():
            self._reviewed_ids = [task.id for task in self.table.items()]
            self._stack.setCurrentWidget(self.review)
            self._show_review(self._reviewed_ids.index(selected[0].id))
            self.enter()

    def _review_neighbour(self, by: int) -> None:
        assert self.review.task
        self._show_review(self._reviewed_ids.index(self.review.task.id) + by)

    def _show_review(self, index: int) -> None:
        try:
            self.review.show_task(self._reviewed_ids[index], index + 1, len(self._reviewed_ids))
        except GoneError:
            self._close_review()

    def _close_review(self) -> None:
        self._stack.setCurrentWidget(self._overview)
        if self.review.task:
            self.table.choose(self.review.task.id)
        self.enter()
