"""Forms for what the lead states: a value given directly, exchange rates, and the models' costs."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtWidgets import QWidget

from onemb_desktop.analysis.value.task_values import TaskValue
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.operations.value import valuation
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import choice, field, frame, label, row, scrolling, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.workspace import Workspace


def _run(dialog: FormDialog, workspace: Workspace) -> None:
    if dialog.run():
        workspace.announce_change()


def give_value(parent: QWidget, workspace: Workspace, tasks: Sequence[TaskValue], usual_currency: str) -> None:
    known = {task.given for task in tasks}
    given = known.pop() if len(known) == 1 else None
    amount = field(tr("Value"), str(given.amount) if given else "")
    currency = field(tr("Currency"), given.currency if given else tasks[0].currency or usual_currency)
    advice = tr("For a task whose worth is known without hours and a rate. Leave it empty to take the value back.")
    dialog = FormDialog(
        parent,
        trn("Give this task a value", "Give each of {n} tasks a value", len(tasks)),
        label(advice, Tone.MUTED),
        form((tr("Value"), amount), (tr("Currency"), currency)),
        verb=tr("Save"),
        submit=lambda: valuation.give_value(workspace.project, [t.task for t in tasks], amount.text(), currency.text()),
    )
    _run(dialog, workspace)


def enter_exchange(parent: QWidget, workspace: Workspace, figures: Valuation) -> None:
    before = figures.exchange
    codes = list(dict.fromkeys([*figures.totals, *([before.currency] if before else [])]))
    target = choice(tr("Total in"), [(code, code) for code in codes])
    select(target, before.currency if before else None)
    rates, units = {code: field(f"1 {code}") for code in codes}, {code: label(wrap=False) for code in codes}
    day = field(tr("Date of the rates"), (before.date if before else datetime.now().astimezone().date()).isoformat())
    layout = form(
        (tr("Total in"), row(target, None)),
        *((f"1 {code} =", row(rates[code], units[code])) for code in codes),
        (tr("Date of the rates"), day),
    )

    def show() -> None:
        for n, code in enumerate(codes, 1):
            layout.setRowVisible(n, code != target.currentData())
            units[code].setText(target.currentData())
            kept = before.rates.get(code) if before and before.currency == target.currentData() else None
            rates[code].setText(str(kept or ""))

    def save() -> None:
        typed = {code: box.text() for code, box in rates.items() if box.text().strip()}
        valuation.set_exchange(workspace.project, target.currentData(), typed, day.text())

    advice = tr("The converted total is always shown with these rates and their date. Empty the rates to remove it.")
    dialog = FormDialog(
        parent, tr("Convert to one total"), label(advice, Tone.MUTED), layout, verb=tr("Save"), submit=save
    )
    target.currentIndexChanged.connect(show)
    show()
    next(box for code, box in rates.items() if code != target.currentData() or len(codes) == 1).setFocus()
    _run(dialog, workspace)


def enter_costs(parent: QWidget, workspace: Workspace) -> None:
    boxes = {
        name: (field(name, str(cost.amount) if cost else ""), field(tr("Currency"), cost.currency if cost else "USD"))
        for name, cost in valuation.stated_costs(workspace.project).items()
    }
    for _, currency in boxes.values():
        currency.setFixedWidth(70)
    listed = scrolling(frame(form(*((name[:60], row(*pair)) for name, pair in boxes.items()))))
    listed.setMinimumHeight(min(46 * len(boxes), 420))

    def save() -> None:
        valuation.state_costs(
            workspace.project, {name: (one.text(), code.text()) for name, (one, code) in boxes.items()}
        )

    advice = tr(
        "What one response costs, on average. A response that was collected here or imported with a cost keeps its own."
    )
    _run(
        FormDialog(parent, tr("The models' costs"), label(advice, Tone.MUTED), listed, verb=tr("Save"), submit=save),
        workspace,
    )
