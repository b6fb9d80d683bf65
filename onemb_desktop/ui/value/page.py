"""Value: what is each task worth, and how much does each model earn?"""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.operations import results
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value import valuation
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.tables import Lead, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice, whose
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value import valuation as told
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.value.estimates import EstimatesView
from onemb_desktop.ui.value.given_values import enter_costs, enter_exchange
from onemb_desktop.ui.value.my_hours import MyHours, has_unsaved_hours
from onemb_desktop.ui.value.rates import RatesView
from onemb_desktop.ui.value.task_values import TaskValues
from onemb_desktop.ui.widgets.basics import (
    Item,
    button,
    choice,
    invitation,
    label,
    refill,
    row,
    tab_bar,
    tab_strip,
)
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.copy_and_save import confirm, set_notes, sheet_kinds
from onemb_desktop.ui.widgets.dialogs import choose_kind_of_target, wait_for
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.workspace import Page, Workspace

_TABS = ("totals", "tasks", "models", "my_hours", "estimates", "rates")
_OWN_PAGES: dict[str, Callable[[Workspace], Page]] = {
    "my_hours": MyHours,
    "estimates": EstimatesView,
    "rates": RatesView,
}


class ValuePage(ResultPage[Valuation]):
    def __init__(self, workspace: Workspace) -> None:
        export = button(tr("Export values…"), self._export)
        super().__init__(workspace, tr("Value"), export)
        self._export_button = export
        self._figures: Valuation | None = None
        self.tab, self.pages = _TABS[0], dict[str, Page]()
        self.tabs = tab_bar((tr("Totals"), tr("Tasks"), tr("Models"), tr("My hours"), tr("All estimates"), tr("Rates")))
        self.currency = choice(tr("Currency"))
        self.currency.hide()
        self.currency.activated.connect(self._draw)
        self.tasks, self._stack = TaskValues(workspace), QStackedWidget()
        self._stack.addWidget(self.body)
        self._stack.addWidget(self.tasks)
        self.layout().addWidget(tab_strip(self.tabs, self.currency))  # type: ignore[union-attr]
        self.layout().addWidget(self._stack)  # type: ignore[union-attr]
        self.tabs.currentChanged.connect(self._switch)
        export.setEnabled(False)

    def show_tab(self, name: str) -> None:
        self.tabs.setCurrentIndex(_TABS.index(name))

    def _switch(self, index: int) -> None:
        self.leave()
        self.tab, browsing = _TABS[index], self.tabs.hasFocus()
        if self.tab in _OWN_PAGES and self.tab not in self.pages:
            self.pages[self.tab] = _OWN_PAGES[self.tab](self.workspace)
            self._stack.addWidget(self.pages[self.tab])
        self._stack.setCurrentWidget(self.pages.get(self.tab) or (self.tasks if self.tab == "tasks" else self.body))
        self.body.verticalScrollBar().setValue(0)
        self._draw()
        self.refresh()
        return self.tabs.setFocus() if browsing else self.enter()

    def figures(self, rater: str | None) -> Callable[[OpenProject], results.Result[Valuation]]:
        return lambda project: value_project(project, rater, or_judge=True)

    def refresh(self) -> None:
        if self.tab in self.pages:
            self.pages[self.tab].refresh()
        else:
            super().refresh()

    def enter(self) -> None:
        if self.tab in self.pages:
            self.pages[self.tab].enter()
        else:
            (self.tasks.list if self.tab == "tasks" else self.tabs).setFocus()

    def leave(self) -> bool:
        if self.tab in self.pages:
            self.pages[self.tab].leave()
        return not has_unsaved_hours(self.workspace)

    def command(self, name: str) -> None:
        if self.tab in self.pages:
            self.pages[self.tab].command(name)

    def follow(self, link: object) -> None:
        if isinstance(link, TasksOf):
            self.show_tab("tasks")
            self.tasks.narrow(link)
        else:
            super().follow(link)

    def present(self, figures: Valuation) -> None:
        self._figures = figures
        refill(self.currency, [(tr("Tasks valued in {currency}", currency=c), c) for c in earnings.currencies(figures)])
        self._export_button.setEnabled(bool(figures.tasks))
        self._draw()

    def _draw(self) -> None:
        models = self.tab == "models"
        self.rater.setVisible(models and self.rater.count() > 1)
        self.currency.setVisible(models and self.currency.count() > 1)
        if (figures := self._figures) is None or self.tab in self.pages:
            return None
        notice = stand_in_notice(figures.stand_ins, figures.stand_in_estimates)
        set_notes(self, notice, whose(figures.basis) if models else "")
        if self.tab == "tasks":
            return self.tasks.show_values(figures)
        if not figures.tasks:
            return self.invite(Lead(tr("There are no tasks to value yet."), tr("Import tasks first.")))
        if not figures.totals:
            return self._invite_work(figures)
        if models and not self.currency.count():
            return self.invite(earnings.lead(figures), "mark")
        return self.show_cards(notice, *(self._models(figures) if models else self._totals(figures)))

    def _next_steps(self, figures: Valuation) -> list[tuple[str, str]]:
        lacking = [task for task in figures.tasks if task.value is None and task.excluded_because is None]
        steps = (
            (any(task.hours is None for task in lacking), tr("Estimate hours"), "my_hours"),
            (any(task.rate is None for task in lacking), tr("Choose rates"), "rates"),
        )
        return [(title, tab) for needed, title, tab in steps if needed]

    def _invite_work(self, figures: Valuation) -> None:
        lead = told.lead(figures)
        buttons = [
            button(title, partial(self.show_tab, tab), "" if n else "primary")
            for n, (title, tab) in enumerate(self._next_steps(figures))
        ]
        buttons.append(button(tr("Import files…"), self.workspace.import_wanted.emit))
        self.show_body(invitation(lead.finding, lead.figures, *buttons))

    def _totals(self, figures: Valuation) -> Iterator[Item]:
        yield LeadCard(told.lead(figures))
        buttons: list[QWidget] = [
            button(title, partial(self.show_tab, tab)) for title, tab in self._next_steps(figures)
        ]
        if len(figures.totals) > 1 or figures.exchange:
            buttons.append(button(tr("Convert to one total…"), lambda: enter_exchange(self, self.workspace, figures)))
        if buttons:
            yield row(*buttons, None)
        yield from (self.card(table) for table in (*told.totals(figures), told.rates(figures)) if table)

    def _models(self, figures: Valuation) -> Iterator[Item]:
        yield LeadCard(earnings.lead(figures))
        currency = self.currency.currentData()
        for block in earnings.in_currency(figures, currency):
            yield self.card(block) if isinstance(block, Table) else chart_card(block)
        costs = button(tr("Enter the models' costs…"), lambda: enter_costs(self, self.workspace))
        yield row(costs, label(earnings.about_costs(figures, currency), Tone.MUTED, wrap=False), None)

    def _export(self) -> None:
        stem = tr("{project} values", project=self.workspace.project.name)
        self.leave()
        if path := choose_kind_of_target(self, tr("Export values"), sheet_kinds(), stem):
            job = self.workspace.job(lambda project: valuation.export_values(value_project(project).figures, path))
            wait_for(self, tr("Saving…"), lambda _: job())
            confirm(self, tr("Saved as {file}", file=path))
