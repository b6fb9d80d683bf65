"""Forms for what the lead states: a value given directly, exchange rates, and the models' costs."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.value.task_values import TaskValue
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.given_values import TypedCost, give_value, set_exchange, state_costs, stated_costs
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import choice, field, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import frame, row, scrolling
from onemb_desktop.ui.workspace import Workspace

_LONGEST_MODEL_NAME = 60


def enter_value(parent: QWidget, workspace: Workspace, tasks: Sequence[TaskValue], usual_currency: str) -> None:
    given_values = {task.given for task in tasks}
    shared = given_values.pop() if len(given_values) == 1 else None
    amount = field(tr("Value"), str(shared.amount) if shared else "")
    currency = field(tr("Currency"), shared.currency if shared else tasks[0].currency or usual_currency)

    def save() -> None:
        give_value(workspace.project, [task.task for task in tasks], amount.text(), currency.text())

    advice = tr("For a task whose worth is known without hours and a rate. Leave it empty to take the value back.")
    dialog = FormDialog(
        parent,
        trn("Give this task a value", "Give each of {n} tasks a value", len(tasks)),
        label(advice, Tone.MUTED),
        form((tr("Value"), amount), (tr("Currency"), currency)),
        verb=tr("Save"),
        submit=save,
    )
    if dialog.run():
        workspace.announce_change()


class _ExchangeDialog(FormDialog):
    """Asks for the currency of the one total, and for the rate of each other currency."""

    def __init__(self, parent: QWidget, project: OpenProject, valuation: Valuation) -> None:
        before = valuation.exchange
        currencies = list(valuation.totals)
        if before and before.currency not in currencies:
            currencies.append(before.currency)
        self._project = project
        self._before = before
        self._target = choice(tr("Total in"), [(currency, currency) for currency in currencies])
        select(self._target, before.currency if before else None)
        self._rates = {currency: field(f"1 {currency}") for currency in currencies}
        self._units = {currency: label(wrap=False) for currency in currencies}
        day = before.date if before else datetime.now().astimezone().date()
        self._day = field(tr("Date of the rates"), day.isoformat())
        self._form = form(
            (tr("Total in"), row(self._target, None)),
            *((f"1 {currency} =", row(self._rates[currency], self._units[currency])) for currency in currencies),
            (tr("Date of the rates"), self._day),
        )
        advice = tr(
            "The converted total is always shown with these rates and their date. Empty the rates to remove it."
        )
        super().__init__(
            parent,
            tr("Convert to one total"),
            label(advice, Tone.MUTED),
            self._form,
            verb=tr("Save"),
            submit=self._save,
        )
        self._target.currentIndexChanged.connect(self._show_rates)
        self._show_rates()
        to_convert = [currency for currency in currencies if currency != self._target.currentData()] or currencies
        self._rates[to_convert[0]].setFocus()

    def _show_rates(self) -> None:
        """Show a row for each currency but the total's, with the rate that was entered for that pair before."""
        target = self._target.currentData()
        entered = self._before.rates if self._before and self._before.currency == target else {}
        for form_row, (currency, box) in enumerate(self._rates.items(), 1):
            self._form.setRowVisible(form_row, currency != target)
            self._units[currency].setText(target)
            box.setText(str(entered.get(currency) or ""))

    def _save(self) -> None:
        typed = {currency: box.text() for currency, box in self._rates.items() if box.text().strip()}
        set_exchange(self._project, self._target.currentData(), typed, self._day.text())


def enter_exchange(parent: QWidget, workspace: Workspace, valuation: Valuation) -> None:
    if _ExchangeDialog(parent, workspace.project, valuation).run():
        workspace.announce_change()


def enter_costs(parent: QWidget, workspace: Workspace) -> None:
    costs = stated_costs(workspace.project)
    amounts = {model: field(model, str(cost.amount) if cost else "") for model, cost in costs.items()}
    currencies = {model: field(tr("Currency"), cost.currency if cost else "USD") for model, cost in costs.items()}
    for box in currencies.values():
        box.setFixedWidth(70)
    rows = [(model[:_LONGEST_MODEL_NAME], row(amounts[model], currencies[model])) for model in costs]
    models = scrolling(frame(form(*rows)))
    models.setMinimumHeight(min(46 * len(rows), 420))

    def save() -> None:
        typed = {model: TypedCost(amounts[model].text(), currencies[model].text()) for model in costs}
        state_costs(workspace.project, typed)

    advice = tr(
        "What one response costs, on average. A response that was collected here or imported with a cost keeps its own."
    )
    dialog = FormDialog(
        parent, tr("The models' costs"), label(advice, Tone.MUTED), models, verb=tr("Save"), submit=save
    )
    if dialog.run():
        workspace.announce_change()
