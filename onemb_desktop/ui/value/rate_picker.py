"""Choosing a rate, from the library or by typing it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QTabWidget, QWidget

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rates import ScopeRate, Wage
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.value import rates
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value import rates as told
from onemb_desktop.ui.value.rate_form import RateForm, believed
from onemb_desktop.ui.value.rate_library import Library
from onemb_desktop.ui.widgets.basics import Elided, Item, button, choice, column, frame, label, refill, row, select
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.workspace import Workspace


class RatePicker(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        present: Sequence[Rate | None],
        save: Callable[[Rate | None], None],
        *more: Item,
        reset: str = "",
    ) -> None:
        """`present` are the rates that it would replace. `reset` names a button that saves None."""
        settings, alike = read_settings(workspace.project), set(present)
        known = present[0] if len(alike) == 1 else None
        now = tr("They have different rates now.") if len(alike) > 1 else tr("No rate is chosen yet.")
        if known:
            now = tr("Now: {rate}", rate=told.rate_with_source(known, settings))
        library, fields, figure, tabs = Library(workspace), RateForm(), choice(tr("Wage figure")), QTabWidget()
        note, preview = Elided(tone=Tone.MUTED, scale=0.9), Elided(bold=True)
        figures = row(label(tr("Wage figure"), wrap=False), figure, note)
        figures.setStretch(2, 1)
        tabs.addTab(frame(column(library, figures, margins=(0, 10))), tr("From the library"))
        tabs.addTab(frame(column(fields, None, margins=(0, 14))), tr("Type a rate"))
        tabs.setDocumentMode(True)
        tabs.tabBar().setAccessibleName(tr("Where the rate comes from"))
        super().__init__(
            parent, title, label(now, Tone.MUTED), tabs, preview, *more, verb=tr("Use this rate"), submit=self._save
        )
        self.library, self.fields, self.figure, self.tabs = library, fields, figure, tabs
        self._workspace, self._settings, self._note, self._preview, self._keep = (
            workspace,
            settings,
            note,
            preview,
            save,
        )
        self._resetting = self._entered = False
        self._statistic = known.statistic if known else ""
        if known:
            fields.follow(known)
        if reset:
            self.buttons.addButton(button(reset, self._reset), QDialogButtonBox.ButtonRole.ResetRole)
        library.list.chosen.connect(self._offer_figures)
        library.list.doubleClicked.connect(self.accept)
        library.arrived.connect(self._arrived)
        figure.activated.connect(self._choose_figure)
        fields.edited.connect(self._show_preview)
        tabs.currentChanged.connect(self._switch)
        self.finished.connect(library.stop)
        self.resize(980, 640)
        self._offer_figures()
        library.refresh()
        library.search.setFocus()

    def _wage(self) -> Wage | None:
        return next(iter(self.library.list.selected()), None)

    def _offer_figures(self) -> None:
        wage = self._wage()
        refill(self.figure, told.figure_options(wage) if wage else ())
        select(self.figure, self._statistic)
        self.figure.setEnabled(self.figure.count() > 1)
        self._note.setText(told.top_code_note(wage) if wage else "")
        self._show_preview()

    def _choose_figure(self) -> None:
        self._statistic = self.figure.currentData()
        self._show_preview()

    def _switch(self) -> None:
        self.problem.hide()
        self._show_preview()

    def _rate(self) -> Rate:
        if self.tabs.currentIndex():
            return self.fields.typed().rate()
        if (wage := self._wage()) is None:
            raise InputError(tr("Choose a rate in the list, or type one."))
        return wage.rate(self.figure.currentData())

    def _show_preview(self) -> None:
        try:
            self._preview.setText(told.rate_in_full(self._rate(), self._settings))
        except InputError:
            self._preview.setText("")

    def _arrived(self) -> None:
        if self._entered and self.library.current:
            self._entered = False
            self.accept()

    def accept(self) -> None:
        """Enter may come before the search has answered, and must not take the row that was showing."""
        if self._resetting or self.tabs.currentIndex() or self.library.current:
            super().accept()
        else:
            self._entered = True

    def _reset(self) -> None:
        self._resetting = True
        self.accept()
        self._resetting = False

    def _save(self) -> None:
        self._keep(None if self._resetting else believed(self, self._rate(), self._settings))
        self._workspace.announce_change()


def choose_task_rate(parent: QWidget, workspace: Workspace, tasks: Sequence[str]) -> bool:
    """Give these tasks a rate of their own, or take it back. Returns whether anything was saved."""
    if not tasks:
        return False
    present = rates.task_rates(workspace.project, tasks)
    title = trn("Rate for {n} task", "Rate for {n} tasks", len(tasks))
    return RatePicker(
        parent,
        workspace,
        tr("Rate for {name}", name=quoted(tasks[0])) if len(tasks) == 1 else title,
        [rate for rate, _ in present],
        lambda rate: rates.set_task_rates(workspace.project, tasks, rate),
        reset=tr("Go back to the domain's rate") if any(own for _, own in present) else "",
    ).run()


def choose_scope_rate(parent: QWidget, workspace: Workspace, scope: ScopeRate) -> bool:
    own = QCheckBox(
        trn(
            "Also for the {n} task that has a rate of its own",
            "Also for the {n} tasks that have a rate of their own",
            scope.overridden,
        )
    )

    apart = rates.subsets_apart(workspace.project, scope.scope)
    subsets = QCheckBox(
        tr("Also for its subsets that have a rate of their own ({n:,} of its tasks)", n=sum(row.tasks for row in apart))
    )
    subsets.setChecked(sum(row.tasks for row in apart) == scope.tasks)

    def save(rate: Rate | None) -> None:
        tasks, parts = (bool(rate) and box.isChecked() for box in (own, subsets))
        rates.set_scope_rates(workspace.project, {scope.scope: rate}, reset_tasks=tasks, reset_subsets=parts)

    reset = tr("Go back to the domain's rate") if scope.scope.subset else tr("Take the rate back")
    return RatePicker(
        parent,
        workspace,
        tr("Rate for {name}", name=told.scope_name(scope.scope)),
        [scope.rate] * (sum(row.tasks for row in apart) < scope.tasks) + [row.rate for row in apart],
        save,
        *([subsets] if apart else []),
        *([own] if scope.overridden else []),
        reset=reset if scope.rate and not scope.inherited else "",
    ).run()
