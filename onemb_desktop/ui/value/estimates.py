"""Everyone's estimates: their spread, the flags, and suggestions for tasks that have none."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from html import escape
from operator import attrgetter
from threading import Event
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QTableView, QWidget

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.value.hours import EstimateStatus, HoursSpread, TaskHours
from onemb_desktop.analysis.value.suggestions import Neighbour, Suggestion, Suggestions
from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.hours import accept_suggestions, all_hours, suggest_hours, take_back_suggestions
from onemb_desktop.operations.value.own_hours import task_with_key
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.parts.tables import Cell, Tone
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value.hours import (
    describe_accuracy,
    describe_estimator,
    describe_hours,
    describe_steps,
    hours_headline,
    status_titles,
    task_hours_columns,
    task_hours_row,
)
from onemb_desktop.ui.reading.document import TextKind, TextSection
from onemb_desktop.ui.reading.view import OWN, ReadingView
from onemb_desktop.ui.value.task_panes import holds_every_word, list_beside_task, shortened, task_place
from onemb_desktop.ui.widgets.controls import button, choice, field, refill, select
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, frame, invitation, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

_WITHOUT_EXPERTS = (EstimateStatus.NONE, EstimateStatus.SUGGESTED)
"""The statuses of the tasks that suggestions are for."""


def _aside_html(text: str) -> str:
    return f'<p class="aside">{escape(text)}</p>'


def _estimate_html(estimate: Estimate) -> str:
    asides = filter(None, (describe_steps(estimate), estimate.note))
    more = "".join(f'<br><span class="aside">{escape(text)}</span>' for text in asides)
    return f"<p><b>{escape(describe_hours(estimate))}</b> · {escape(describe_estimator(estimate))}{more}</p>"


def _neighbour_html(index: int, neighbour: Neighbour) -> str:
    hours = escape(tr("{hours} h", hours=plain(neighbour.hours, 2)))
    title = escape(shortened(neighbour.title or neighbour.task))
    return (
        f'<tr><td class="short" align="right">{hours}</td><td class="data"><a href="{OWN}{index}">{title}</a></td></tr>'
    )


def _suggestion_html(suggestion: Suggestion, accuracy: str) -> str:
    caveat = tr("It counts in no total until you accept it.")
    rows = "".join(_neighbour_html(index, neighbour) for index, neighbour in enumerate(suggestion.neighbours))
    return (
        f"<p><b>{escape(describe_hours(suggestion))}</b> · {escape(caveat)}</p>"
        + _aside_html(tr("The median and range of the most similar estimated tasks:"))
        + f'<table cellspacing="0" width="100%">{rows}</table>{_aside_html(accuracy)}'
    )


def _sort_keys() -> tuple[Callable[[TaskHours], Any], ...]:
    """Return what each column is sorted by."""
    ranks = {status: rank for rank, status in enumerate(status_titles())}
    return (
        lambda task: (task.title or task.task).casefold(),
        lambda task: task.hours or 0,
        lambda task: task.expert_count,
        lambda task: task.ratio or 0,
        lambda task: ranks[task.status],
    )


def _experts_hours(spread: HoursSpread) -> list[tuple[str, Decimal | None]]:
    """List what suggestions rest on."""
    return [(task.task, task.hours) for task in spread.tasks if task.status not in _WITHOUT_EXPERTS]


def _suggest_unless_stopped(stop: Event, project: OpenProject) -> Suggestions | None:
    def cancel_if_stopped(*_: object) -> None:
        if stop.is_set():
            raise CancelledError

    try:
        return suggest_hours(project, cancel_if_stopped)
    except CancelledError:
        return None


class EstimatesView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._spread: HoursSpread | None = None
        self._suggestions: Suggestions | None = None
        self._stop_suggesting = Event()
        self._headline = HeadlineCard()
        self._stand_ins = notice()
        self.search = field(tr("Search"), placeholder=tr("Search titles and ids"))
        self.search.setClearButtonEnabled(True)
        self.only = choice(tr("Show"))
        self.table = RowsView(tr("Estimates"), task_hours_columns(), self._cells, attrgetter("task"), _sort_keys())
        self.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self._accuracy = label(tone=Tone.MUTED, scale=0.9)
        self._title = ElidedLabel(bold=True)
        self._place = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        self._accept = button("", self._accept_selected, "primary")
        self._take_back = button("", self._take_back_selected)
        self.detail = ReadingView(tr("Task"), workspace.formulas, 0.95, margin=16)

        self._body = self._build_body()
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation("", tr("Working out the figures…")))
        self._stack.addWidget(self._body)
        self.setLayout(column(self._stack))

        self.search.textChanged.connect(self._list_tasks)
        self.only.activated.connect(self._list_tasks)
        self.table.chosen.connect(self._show_selected)
        self.detail.own_link.connect(self._go_to_neighbour)

    def _build_body(self) -> QWidget:
        task_list = card(row(self.search, self.only, spacing=8), self.table, self._accuracy)
        heading = self._title, self._place, row(self._accept, self._take_back, None)
        panes = list_beside_task(task_list, heading, self.detail)
        panes.setSizes([7000, 3000])
        body = column(self._stand_ins, self._headline, panes, spacing=14, margins=(20, 18))
        body.setStretchFactor(panes, 1)
        return frame(body)

    def refresh(self) -> None:
        """Show the estimates first. Suggestions follow, and give way to other work when the page is left."""
        self._stop_suggesting.set()
        self._stop_suggesting = Event()
        suggest = partial(_suggest_unless_stopped, self._stop_suggesting)
        self.workspace.compute(self, all_hours, self._estimates_arrived)
        self.workspace.compute(self.detail, suggest, self._suggestions_arrived)

    def enter(self) -> None:
        self.table.setFocus()

    def leave(self) -> bool:
        self._stop_suggesting.set()
        return True

    def _estimates_arrived(self, spread: HoursSpread) -> None:
        before = self._spread
        self._spread = spread
        if before and _experts_hours(before) != _experts_hours(spread):
            self._suggestions = None
        self._headline.show_headline(hours_headline(spread))
        set_text_or_hide(self._stand_ins, stand_in_notice(StandIns(), spread.stand_ins))
        statuses = [(f"{title} ({spread.counts[status]:,})", status.value) for status, title in status_titles().items()]
        refill(self.only, [(tr("All tasks"), None), *statuses])
        self._stack.setCurrentWidget(self._body)
        self._list_tasks()
        if before is None and self.isVisible():
            self.enter()

    def _suggestions_arrived(self, suggestions: Suggestions | None) -> None:
        if suggestions:
            self._suggestions = suggestions
            self._list_tasks()

    def _suggestion_for(self, task: TaskHours) -> Suggestion | None:
        if self._suggestions is None or task.estimates:
            return None
        return self._suggestions.by_task.get(task.task)

    def _cells(self, task: TaskHours) -> tuple[Cell, ...]:
        return task_hours_row(task, task.title or task.task, self._suggestion_for(task))

    def _list_tasks(self) -> None:
        if self._spread is None:
            return
        status = self.only.currentData()
        search = self.search.text()
        with_status = [task for task in self._spread.tasks if status in (None, task.status)]
        self.table.show_items([task for task in with_status if holds_every_word(f"{task.task} {task.title}", search)])
        if not self.table.selected():
            self.table.selectRow(0)
        set_text_or_hide(self._accuracy, self._accuracy_note(self._spread))

    def _accuracy_note(self, spread: HoursSpread) -> str:
        if not any(spread.counts[status] for status in _WITHOUT_EXPERTS):
            return ""
        return describe_accuracy(self._suggestions) if self._suggestions else tr("Looking for similar tasks…")

    def _selected_accepted_keys(self) -> list[str]:
        return [task.task for task in self.table.selected() if task.status is EstimateStatus.SUGGESTED]

    def _selected_suggestions(self) -> list[Suggestion]:
        return self._suggestions.acceptable_for(self.table.selected()) if self._suggestions else []

    def _show_selected(self) -> None:
        acceptable = len(self._selected_suggestions())
        self._accept.setText(trn("Accept the suggestion", "Accept {n} suggestions", acceptable))
        self._accept.setVisible(bool(acceptable))
        accepted = len(self._selected_accepted_keys())
        self._take_back.setText(trn("Take it back", "Take back {n}", accepted))
        self._take_back.setVisible(bool(accepted))
        tasks = self.table.selected()
        if len(tasks) == 1:
            self._show_task(tasks[0])
        else:
            self._title.setText(tr("Tasks selected: {n:,}", n=len(tasks)))
            self._place.setText("")
            self.detail.show_content(())

    def _show_task(self, hours: TaskHours) -> None:
        project = self.workspace.project
        task = read_task(project, task_with_key(project, hours.task))
        self._title.setText(task.title or task.key)
        self._place.setText(task_place(task.key, task.domain, task.subset))
        sections = [self._hours_section(hours)]
        if task.prompt:
            sections.append(TextSection(task.prompt, tr("Prompt")))
        self.detail.show_content(tuple(sections))

    def _hours_section(self, task: TaskHours) -> TextSection:
        suggestion = self._suggestion_for(task)
        if suggestion and self._suggestions:
            html = _suggestion_html(suggestion, describe_accuracy(self._suggestions))
            return TextSection(html, tr("Suggestion"), TextKind.HTML)
        html = "".join(map(_estimate_html, task.estimates)) or _aside_html(tr("No estimate"))
        return TextSection(html, tr("Estimates"), TextKind.HTML)

    def _go_to_neighbour(self, index: str) -> None:
        key = self._selected_suggestions()[0].neighbours[int(index)].task
        if not self.table.choose(key):  # the filters hide it
            select(self.only, None)
            self.search.clear()
            self._list_tasks()
            self.table.choose(key)

    def _accept_selected(self) -> None:
        chosen = self._selected_suggestions()
        if len(chosen) > 1 and self._suggestions:
            question = tr("Count {n:,} suggestions in the totals, until experts estimate those tasks?", n=len(chosen))
            if ask(self, f"{question}\n\n{describe_accuracy(self._suggestions)}", tr("Accept")) is None:
                return
        accept_suggestions(self.workspace.project, self.workspace.expert, chosen)
        self._after_saving()

    def _take_back_selected(self) -> None:
        take_back_suggestions(self.workspace.project, self.workspace.expert, self._selected_accepted_keys())
        self._after_saving()

    def _after_saving(self) -> None:
        self._accept.hide()
        self._take_back.hide()
        self.enter()
        self.workspace.announce_change()
