"""Choosing a rate, from the library or by typing it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QTabWidget, QWidget

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rate_scopes import ScopeRate
from onemb_desktop.domain.value.rates import Wage
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.value.rate_choices import (
    set_scope_rates,
    set_task_rates,
    subsets_with_own_rate,
    task_rates,
)
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.rates import rate_with_arithmetic, rate_with_source, scope_name
from onemb_desktop.summaries.value.wage_library import figure_options, top_code_note
from onemb_desktop.ui.value.rate_form import RateForm, confirm_if_doubtful
from onemb_desktop.ui.value.rate_library import RateLibrary
from onemb_desktop.ui.widgets.controls import button, choice, refill, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import Item, column, frame, row
from onemb_desktop.ui.workspace import Workspace

_LIBRARY_TAB = 0


def _describe_present(distinct_rates: set[Rate | None], shared: Rate | None, settings: Settings) -> str:
    if shared:
        return tr("Now: {rate}", rate=rate_with_source(shared, settings))
    if len(distinct_rates) > 1:
        return tr("They have different rates now.")
    return tr("No rate is chosen yet.")


class RatePicker(FormDialog):
    """Asks for a rate in place of the `present` ones. `reset` names a button that saves None."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        *,
        title: str,
        present: Sequence[Rate | None],
        save: Callable[[Rate | None], None],
        options: Sequence[Item] = (),
        reset: str = "",
    ) -> None:
        distinct_rates = set(present)
        shared = present[0] if len(distinct_rates) == 1 else None
        self._workspace = workspace
        self._settings = read_settings(workspace.project)
        self._save_rate = save
        self._statistic = shared.statistic if shared else ""
        self._is_resetting = False
        self._accept_when_listed = False
        self.library = RateLibrary(workspace)
        self.fields = RateForm()
        self.figure = choice(tr("Wage figure"))
        self._note = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        self._preview = ElidedLabel(bold=True)
        self.tabs = self._build_tabs()
        now = label(_describe_present(distinct_rates, shared, self._settings), Tone.MUTED)
        super().__init__(
            parent, title, now, self.tabs, self._preview, *options, verb=tr("Use this rate"), submit=self._save
        )
        if shared:
            self.fields.set_currency(shared.currency)
        if reset:
            self.buttons.addButton(button(reset, self._reset), QDialogButtonBox.ButtonRole.ResetRole)
        self._connect_signals()
        resize_within_screen(self, 980, 640)
        self._offer_figures()
        self.library.refresh()
        self.library.search.setFocus()

    def _build_tabs(self) -> QTabWidget:
        figures = row(label(tr("Wage figure"), wrap=False), self.figure, self._note)
        figures.setStretch(2, 1)
        tabs = QTabWidget()
        tabs.addTab(frame(column(self.library, figures, margins=(0, 10))), tr("From the library"))
        tabs.addTab(frame(column(self.fields, None, margins=(0, 14))), tr("Type a rate"))
        tabs.setDocumentMode(True)
        tabs.tabBar().setAccessibleName(tr("Where the rate comes from"))
        return tabs

    def _connect_signals(self) -> None:
        self.library.list.chosen.connect(self._offer_figures)
        self.library.list.doubleClicked.connect(self.accept)
        self.library.arrived.connect(self._library_listed)
        self.figure.activated.connect(self._choose_figure)
        self.fields.edited.connect(self._show_preview)
        self.tabs.currentChanged.connect(self._switch_tab)
        self.finished.connect(self.library.stop)

    def _is_typing_a_rate(self) -> bool:
        return self.tabs.currentIndex() != _LIBRARY_TAB

    def _selected_wage(self) -> Wage | None:
        return next(iter(self.library.list.selected()), None)

    def _offer_figures(self) -> None:
        wage = self._selected_wage()
        refill(self.figure, figure_options(wage) if wage else ())
        select(self.figure, self._statistic)
        self.figure.setEnabled(self.figure.count() > 1)
        self._note.setText(top_code_note(wage) if wage else "")
        self._show_preview()

    def _choose_figure(self) -> None:
        self._statistic = self.figure.currentData()
        self._show_preview()

    def _switch_tab(self) -> None:
        self.problem.hide()
        self._show_preview()

    def _chosen_rate(self) -> Rate:
        if self._is_typing_a_rate():
            return self.fields.typed_wage().rate()
        wage = self._selected_wage()
        if wage is None:
            raise InputError(tr("Choose a rate in the list, or type one."))
        return wage.rate(self.figure.currentData())

    def _show_preview(self) -> None:
        try:
            self._preview.setText(rate_with_arithmetic(self._chosen_rate(), self._settings))
        except InputError:
            self._preview.setText("")

    def accept(self) -> None:
        """Save the choice, once the search has answered: an early Enter must not take the row that was showing."""
        if self._is_resetting or self._is_typing_a_rate() or self.library.is_up_to_date:
            super().accept()
        else:
            self._accept_when_listed = True

    def _library_listed(self) -> None:
        if self._accept_when_listed and self.library.is_up_to_date:
            self._accept_when_listed = False
            self.accept()

    def _reset(self) -> None:
        self._is_resetting = True
        self.accept()
        self._is_resetting = False

    def _save(self) -> None:
        rate = None
        if not self._is_resetting:
            rate = self._chosen_rate()
            confirm_if_doubtful(self, rate, self._settings)
        self._save_rate(rate)
        self._workspace.announce_change()


def choose_task_rate(parent: QWidget, workspace: Workspace, keys: Sequence[str]) -> bool:
    """Give these tasks a rate of their own, or take it back. Return whether anything was saved."""
    if not keys:
        return False
    present = task_rates(workspace.project, keys)
    title = trn("Rate for {n} task", "Rate for {n} tasks", len(keys))
    if len(keys) == 1:
        title = tr("Rate for {name}", name=quoted(keys[0]))
    picker = RatePicker(
        parent,
        workspace,
        title=title,
        present=[task.rate for task in present],
        save=lambda rate: set_task_rates(workspace.project, keys, rate),
        reset=tr("Go back to the domain's rate") if any(task.is_own for task in present) else "",
    )
    return picker.run()


def choose_scope_rate(parent: QWidget, workspace: Workspace, scope_rate: ScopeRate) -> bool:
    """Give a domain or a subset a rate, or take it back. Return whether anything was saved."""
    scope = scope_rate.scope
    subsets = subsets_with_own_rate(workspace.project, scope)
    tasks_in_subsets = sum(subset.tasks for subset in subsets)
    also_subsets = QCheckBox(
        tr("Also for its subsets that have a rate of their own ({n:,} of its tasks)", n=tasks_in_subsets)
    )
    also_subsets.setChecked(tasks_in_subsets == scope_rate.tasks)  # otherwise the choice would reach no task
    also_tasks = QCheckBox(
        trn(
            "Also for the {n} task that has a rate of its own",
            "Also for the {n} tasks that have a rate of their own",
            scope_rate.with_own_rate,
        )
    )
    options = []
    if subsets:
        options.append(also_subsets)
    if scope_rate.with_own_rate:
        options.append(also_tasks)
    present = [subset.rate for subset in subsets]
    if tasks_in_subsets < scope_rate.tasks:
        present.insert(0, scope_rate.rate)

    def save(rate: Rate | None) -> None:
        set_scope_rates(
            workspace.project,
            {scope: rate},
            reset_tasks=rate is not None and also_tasks.isChecked(),
            reset_subsets=rate is not None and also_subsets.isChecked(),
        )

    title = tr("Rate for {name}", name=scope_name(scope))
    picker = RatePicker(
        parent, workspace, title=title, present=present, save=save, options=options, reset=_reset_title(scope_rate)
    )
    return picker.run()


def _reset_title(scope_rate: ScopeRate) -> str:
    """Name the button that takes a scope's rate back. Empty if it has none of its own."""
    if scope_rate.rate is None or scope_rate.inherited:
        return ""
    return tr("Go back to the domain's rate") if scope_rate.scope.subset else tr("Take the rate back")
