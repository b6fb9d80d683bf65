"""Everyone's estimates: their spread, the flags, and suggestions for tasks that have none."""

from collections.abc import Callable
from html import escape
from operator import attrgetter
from threading import Event
from typing import Any

from PySide6.QtWidgets import QSplitter, QStackedWidget, QTableView

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.value.hours import EstimateStatus, HoursSpread, TaskHours
from onemb_desktop.analysis.value.suggestions import Suggestion, Suggestions
from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value import hours
from onemb_desktop.operations.value.own_hours import task_called
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.parts.tables import Cell, Tone
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value import hours as told
from onemb_desktop.ui.reading.document import TextKind, TextSection
from onemb_desktop.ui.reading.view import OWN, ReadingView
from onemb_desktop.ui.value.hours_sheet import shortened
from onemb_desktop.ui.widgets.basics import (
    Elided,
    button,
    card,
    choice,
    column,
    field,
    frame,
    invitation,
    label,
    notice,
    refill,
    row,
    select,
    tell,
)
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace


def _aside(text: str) -> str:
    return f'<p class="aside">{escape(text)}</p>'


def _estimates(task: TaskHours) -> str:
    html = ""
    for one in task.estimates:
        more = "".join(f'<br><span class="aside">{escape(text)}</span>' for text in (told.steps(one), one.note) if text)
        html += f"<p><b>{escape(told.figure(one))}</b> · {escape(told.whose(one))}{more}</p>"
    return html


def _suggestion(one: Suggestion, accuracy: str) -> str:
    rows = "".join(
        f'<tr><td class="short" align="right">{escape(tr("{hours} h", hours=plain(near.hours, 2)))}</td>'
        f'<td class="data"><a href="{OWN}{n}">{escape(shortened(near.title or near.task))}</a></td></tr>'
        for n, near in enumerate(one.neighbours)
    )
    return (
        f"<p><b>{escape(told.figure(one))}</b> · {escape(tr('It counts in no total until you accept it.'))}</p>"
        + _aside(tr("The median and range of the most similar estimated tasks:"))
        + f'<table cellspacing="0" width="100%">{rows}</table>{_aside(accuracy)}'
    )


class EstimatesView(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._found: HoursSpread | None = None
        self._suggested: Suggestions | None = None
        self._stop = Event()
        self._lead, self._stand_ins = LeadCard(), notice()
        self.search = field(tr("Search"), placeholder=tr("Search titles and ids"))
        self.search.setClearButtonEnabled(True)
        self.only = choice(tr("Show"))
        ranks = {standing: n for n, standing in enumerate(told.standing_titles())}
        order: tuple[Callable[[TaskHours], Any], ...] = (
            lambda task: (task.title or task.task).casefold(),
            lambda task: task.hours or 0,
            lambda task: sum(not one.suggested for one in task.estimates),
            lambda task: task.ratio or 0,
            lambda task: ranks[task.standing],
        )
        self.table = RowsView(tr("Estimates"), told.task_columns(), self._cells, attrgetter("task"), order)
        self.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self._accuracy = label(tone=Tone.MUTED, scale=0.9)
        self._title, self._place = Elided(bold=True), Elided(tone=Tone.MUTED, scale=0.9)
        self._accept = button("", self._accept_selected, "primary")
        self._take_back = button("", self._take_back_selected)
        self.detail = ReadingView(tr("Task"), workspace.formulas, 0.95, margin=16)

        top = column(self._title, self._place, row(self._accept, self._take_back, None), spacing=6, margins=(16, 4))
        panes = QSplitter(handleWidth=14, childrenCollapsible=False)
        panes.setStyleSheet("QSplitter::handle { background: transparent }")
        panes.addWidget(card(row(self.search, self.only, spacing=8), self.table, self._accuracy))
        panes.addWidget(frame(column(top, self.detail, spacing=6, margins=(2, 10)), "card"))
        panes.setSizes([7000, 3000])
        body = column(self._stand_ins, self._lead, panes, spacing=14, margins=(20, 18))
        body.setStretchFactor(panes, 1)
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation("", tr("Working out the figures…")))
        self._stack.addWidget(frame(body))
        self.setLayout(column(self._stack))
        self.search.textChanged.connect(self._list)
        self.only.activated.connect(self._list)
        self.table.chosen.connect(self._show_selected)
        self.detail.own_link.connect(self._go_to_neighbour)

    def _offer(self, task: TaskHours) -> Suggestion | None:
        return self._suggested.by_task.get(task.task) if self._suggested and not task.estimates else None

    def _cells(self, task: TaskHours) -> tuple[Cell, ...]:
        return told.task_row(task, task.title or task.task, self._offer(task))

    def refresh(self) -> None:
        """The estimates show first. Suggestions follow, and give way to other work when the page is left."""
        self._stop.set()
        stop = self._stop = Event()

        def check(*_: object) -> None:
            if stop.is_set():
                raise CancelledError

        def suggest(project: OpenProject) -> Suggestions | None:
            try:
                return hours.suggestions(project, check)
            except CancelledError:
                return None

        self.workspace.compute(self, hours.all_hours, self._arrived)
        self.workspace.compute(self.detail, suggest, self._suggestions_arrived)

    def enter(self) -> None:
        self.table.setFocus()

    def leave(self) -> bool:
        self._stop.set()
        return True

    def _arrived(self, found: HoursSpread) -> None:
        first, before, self._found = self._found is None, self._found, found
        if before and _own(before) != _own(found):
            self._suggested = None
        self._lead.show_lead(told.lead(found))
        tell(self._stand_ins, stand_in_notice(StandIns(), found.stand_ins))
        kinds = [(f"{title} ({found.counts[kind]:,})", kind.value) for kind, title in told.standing_titles().items()]
        refill(self.only, [(tr("All tasks"), None), *kinds])
        self._stack.setCurrentIndex(1)
        self._list()
        if first and self.isVisible():
            self.enter()

    def _suggestions_arrived(self, suggested: Suggestions | None) -> None:
        if suggested:
            self._suggested = suggested
            self._list()

    def _list(self) -> None:
        if self._found is None:
            return
        only, words = self.only.currentData(), self.search.text().casefold().split()
        self.table.show_items(
            [
                task
                for task in self._found.tasks
                if only in (None, task.standing) and all(w in f"{task.task} {task.title}".casefold() for w in words)
            ]
        )
        if not self.table.selected():
            self.table.selectRow(0)
        said = told.accuracy(self._suggested) if self._suggested else tr("Looking for similar tasks…")
        tell(
            self._accuracy,
            said if self._found.counts[EstimateStatus.NONE] + self._found.counts[EstimateStatus.SUGGESTED] else "",
        )

    def _accepted(self) -> list[str]:
        return [task.task for task in self.table.selected() if task.standing is EstimateStatus.SUGGESTED]

    def _offers(self) -> list[Suggestion]:
        return self._suggested.open_for(self.table.selected()) if self._suggested else []

    def _show_selected(self) -> None:
        tasks, offers, accepted = self.table.selected(), len(self._offers()), len(self._accepted())
        self._accept.setText(trn("Accept the suggestion", "Accept {n} suggestions", offers))
        self._accept.setVisible(bool(offers))
        self._take_back.setText(trn("Take it back", "Take back {n}", accepted))
        self._take_back.setVisible(bool(accepted))
        if len(tasks) != 1:
            self._title.setText(tr("Tasks selected: {n:,}", n=len(tasks)))
            self._place.setText("")
            return self.detail.show_content(())
        listed, project = tasks[0], self.workspace.project
        task = read_task(project, task_called(project, listed.task))
        self._title.setText(task.title or task.key)
        self._place.setText(" · ".join(filter(None, (task.key, task.domain, task.subset))))
        if self._suggested and (offer := self._offer(listed)):
            first = TextSection(_suggestion(offer, told.accuracy(self._suggested)), tr("Suggestion"), TextKind.HTML)
        else:
            first = TextSection(_estimates(listed) or _aside(tr("No estimate")), tr("Estimates"), TextKind.HTML)
        return self.detail.show_content((first, TextSection(task.prompt, tr("Prompt"))) if task.prompt else (first,))

    def _go_to_neighbour(self, number: str) -> None:
        key = self._offers()[0].neighbours[int(number)].task
        if not self.table.choose(key):
            select(self.only, None)
            self.search.clear()
            self._list()
            self.table.choose(key)

    def _accept_selected(self) -> None:
        offers = self._offers()
        if len(offers) > 1 and self._suggested:
            question = tr("Count {n:,} suggestions in the totals, until experts estimate those tasks?", n=len(offers))
            if ask(self, f"{question}\n\n{told.accuracy(self._suggested)}", tr("Accept")) is None:
                return
        hours.accept(self.workspace.project, self.workspace.expert, offers)
        self._saved()

    def _take_back_selected(self) -> None:
        hours.take_back(self.workspace.project, self.workspace.expert, self._accepted())
        self._saved()

    def _saved(self) -> None:
        self._accept.hide()
        self._take_back.hide()
        self.enter()
        self.workspace.announce_change()


def _own(found: HoursSpread) -> list[tuple[str, object]]:
    """What suggestions rest on."""
    return [
        (task.task, task.hours)
        for task in found.tasks
        if task.standing not in (EstimateStatus.NONE, EstimateStatus.SUGGESTED)
    ]
