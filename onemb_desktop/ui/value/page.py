"""Value: what is each task worth, and how much does each model earn?"""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QPushButton, QStackedWidget

from onemb_desktop.analysis.value.projection import Projection
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.operations import whose_marks
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import holdings
from onemb_desktop.operations.value.hours_sample import drawn_tasks
from onemb_desktop.operations.value.valuation import export_values, value_project
from onemb_desktop.summaries.agreement.unfit import USES_OF_EARNINGS, unfit_notes
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.tables import Headline, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import describe_basis, stand_in_notice
from onemb_desktop.summaries.value.earnings import (
    currencies,
    earnings_headline,
    earnings_in_currency,
    missing_costs_note,
)
from onemb_desktop.summaries.value.projection import projection_headline
from onemb_desktop.summaries.value.sources import source_notes
from onemb_desktop.summaries.value.valuation import headline, rates, totals
from onemb_desktop.ui.results.result_page import ResultPage
from onemb_desktop.ui.results.unfit_judge import unfit_judge_cards
from onemb_desktop.ui.value.given_values import enter_costs, enter_exchange
from onemb_desktop.ui.value.my_hours import has_unsaved_hours
from onemb_desktop.ui.value.rates import RatesView
from onemb_desktop.ui.value.sample_dialog import HoursSampleDialog
from onemb_desktop.ui.value.task_table import TaskTable
from onemb_desktop.ui.widgets.chart import chart_card
from onemb_desktop.ui.widgets.controls import button, choice, refill, tab_bar
from onemb_desktop.ui.widgets.copy_and_save import confirm, set_notes, sheet_kinds
from onemb_desktop.ui.widgets.file_choosers import choose_kind_of_target
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item, invitation, row, tab_strip
from onemb_desktop.ui.workspace import Page, Workspace

_TABS = ("totals", "tasks", "models", "rates")
_OWN_PAGES: dict[str, Callable[[Workspace], Page]] = {"tasks": TaskTable, "rates": RatesView}
"""The tabs that read the project for themselves, each built when it is first shown."""


def _next_steps(valuation: Valuation) -> dict[str, str]:
    """Title the tabs on which the unvalued tasks can be given what they lack."""
    unvalued = [task for task in valuation.tasks if task.value is None and task.excluded_because is None]
    titles = {}
    if any(task.hours is None for task in unvalued):
        titles["tasks"] = tr("Estimate hours")
    if any(task.rate is None for task in unvalued):
        titles["rates"] = tr("Choose rates")
    return titles


class ValuePage(ResultPage[Valuation]):
    def __init__(self, workspace: Workspace) -> None:
        export = button(tr("Export values…"), self._export)
        super().__init__(workspace, tr("Value"), export)
        self._export_button = export
        self._valuation: Valuation | None = None
        self.tab = _TABS[0]
        self.pages: dict[str, Page] = {}
        self.tabs = tab_bar((tr("Totals"), tr("Tasks"), tr("Models"), tr("Rates")))
        self.currency = choice(tr("Currency"))
        self.currency.hide()
        self.currency.activated.connect(self._draw)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.body)
        layout = self.layout()
        assert layout is not None
        self._strip = tab_strip(self.tabs, self.currency)
        layout.addWidget(self._strip)
        layout.addWidget(self._stack)
        self.tabs.currentChanged.connect(self._switch_tab)
        export.setEnabled(False)

    def show_tab(self, name: str) -> None:
        self.tabs.setCurrentIndex(_TABS.index(name))

    def _switch_tab(self, index: int) -> None:
        self.leave()
        self.tab = _TABS[index]
        is_browsing_tabs = self.tabs.hasFocus()
        if self.tab in _OWN_PAGES and self.tab not in self.pages:
            self.pages[self.tab] = _OWN_PAGES[self.tab](self.workspace)
            self._stack.addWidget(self.pages[self.tab])
        self._stack.setCurrentWidget(self.pages.get(self.tab, self.body))
        self.body.verticalScrollBar().setValue(0)
        self._draw()
        self.refresh()
        if is_browsing_tabs:
            self.tabs.setFocus()
        else:
            self.enter()

    def _show_tasks(self) -> TaskTable:
        self.show_tab("tasks")
        table = self.pages["tasks"]
        assert isinstance(table, TaskTable)
        return table

    def figures(self, rater: str | None) -> Callable[[OpenProject], whose_marks.Result[Valuation]]:
        return lambda project: value_project(project, rater, or_judge=True)

    def refresh(self) -> None:
        held = holdings(self.workspace.project)
        self._strip.setVisible(held.tasks)
        self.tabs.setTabVisible(_TABS.index("models"), held.marks or self.tab == "models")
        if self.tab in self.pages:
            self.pages[self.tab].refresh()
        else:
            super().refresh()

    def enter(self) -> None:
        if self.tab in self.pages:
            self.pages[self.tab].enter()
        else:
            self.tabs.setFocus()

    def leave(self) -> bool:
        if self.tab in self.pages:
            self.pages[self.tab].leave()
        return not has_unsaved_hours(self.workspace)

    def command(self, name: str) -> None:
        if self.tab in self.pages:
            self.pages[self.tab].command(name)

    def follow(self, link: object) -> None:
        if isinstance(link, TasksOf):
            self._show_tasks().narrow(link)
        else:
            super().follow(link)

    def present(self, figures: Valuation) -> None:
        self._valuation = figures
        options = [(tr("Tasks valued in {currency}", currency=currency), currency) for currency in currencies(figures)]
        refill(self.currency, options)
        self._export_button.setEnabled(bool(figures.tasks))
        self._draw()

    def _draw(self) -> None:
        on_models_tab = self.tab == "models"
        self.rater.setVisible(on_models_tab and self.rater.count() > 1)
        self.currency.setVisible(on_models_tab and self.currency.count() > 1)
        valuation = self._valuation
        if valuation is None or self.tab in self.pages:
            return
        notice = stand_in_notice(valuation.stand_ins, valuation.stand_in_estimates)
        about_marks = (describe_basis(valuation.basis), *unfit_notes(self.judge_check, USES_OF_EARNINGS))
        set_notes(self, notice, *source_notes(valuation), *(about_marks if on_models_tab else ()))
        if not valuation.tasks:
            self.invite(Headline(tr("There are no tasks to value yet."), tr("Import tasks first.")))
        elif not (valuation.totals or valuation.projection):
            self._invite_valuing(valuation)
        elif not on_models_tab:
            self.show_cards(notice, *self._totals_cards(valuation))
        elif not self.currency.count():
            self.invite(earnings_headline(valuation), "mark")
        else:
            self.show_cards(notice, *self._models_cards(valuation))

    def _invite_valuing(self, valuation: Valuation) -> None:
        buttons: list[QPushButton] = []
        for tab, title in _next_steps(valuation).items():
            is_first = not buttons
            buttons.append(button(title, partial(self._go_to_step, tab), "primary" if is_first else ""))
        buttons.append(button(tr("Value from a sample…"), self._draw_sample))
        buttons.append(button(tr("Import files…"), self.workspace.import_wanted.emit))
        nothing_valued = headline(valuation)
        self.show_body(invitation(nothing_valued.finding, nothing_valued.figures, *buttons))

    def _totals_cards(self, valuation: Valuation) -> Iterator[Item]:
        if valuation.projection and valuation.unvalued:  # it is the only figure for all the tasks
            yield from self._sample_cards(valuation.projection)
        yield HeadlineCard(headline(valuation))
        buttons = [button(title, partial(self._go_to_step, tab)) for tab, title in _next_steps(valuation).items()]
        if valuation.projection is None and any(not task.expert_count for task in valuation.tasks):
            buttons.append(button(tr("Value from a sample…"), self._draw_sample))
        if len(valuation.totals) > 1 or valuation.exchange:
            buttons.append(button(tr("Convert to one total…"), lambda: enter_exchange(self, self.workspace, valuation)))
        if buttons:
            yield row(*buttons, None)
        if valuation.projection and not valuation.unvalued:
            yield from self._sample_cards(valuation.projection)
        for table in totals(valuation):
            yield self.card(table)
        if rates_used := rates(valuation):
            yield self.card(rates_used)

    def _sample_cards(self, projection: Projection) -> Iterator[Item]:
        yield HeadlineCard(projection_headline(projection))
        buttons = []
        if projection.waiting:
            assign = partial(self.workspace.command_wanted.emit, "team", "assign_hours")
            buttons.append(button(tr("Send the drawn tasks to experts…"), assign, "primary"))
            buttons.append(button(tr("Estimate them yourself"), self._estimate_drawn))
        yield row(*buttons, button(tr("Draw more…"), self._draw_sample), None)

    def _draw_sample(self) -> None:
        if HoursSampleDialog(self, self.workspace).run():
            self.workspace.announce_change()

    def _estimate_drawn(self) -> None:
        drawn = self.workspace.wait_for(self, tr("Reading the project…"), drawn_tasks)
        self._show_tasks().show_drawn([task.key for task in drawn])

    def _go_to_step(self, tab: str) -> None:
        if tab == "tasks":
            self._show_tasks().show_everyone(everyone=False)
        else:
            self.show_tab(tab)

    def _models_cards(self, valuation: Valuation) -> Iterator[Item]:
        yield from unfit_judge_cards(self, self.judge_check, USES_OF_EARNINGS)
        yield HeadlineCard(earnings_headline(valuation))
        currency = self.currency.currentData()
        for block in earnings_in_currency(valuation, currency):
            yield self.card(block) if isinstance(block, Table) else chart_card(block)
        costs = button(tr("Enter the models' costs…"), lambda: enter_costs(self, self.workspace))
        yield row(costs, label(missing_costs_note(valuation, currency), Tone.MUTED, wrap=False), None)

    def _export(self) -> None:
        stem = tr("{project} values", project=self.workspace.project.name)
        self.leave()
        if path := choose_kind_of_target(self, tr("Export values"), sheet_kinds(), stem):
            self.workspace.wait_for(
                self, tr("Saving…"), lambda project: export_values(value_project(project).figures, path)
            )
            confirm(self, tr("Saved as {file}", file=path))
