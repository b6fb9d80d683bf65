"""Each task's value, beside the arithmetic of the one selected."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView, QWidget

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.value.task_values import TaskValue, add_up_values, amounts_by_currency
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.own_hours import task_with_key
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.numerals import amounts
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value.task_values import (
    task_list_columns,
    task_list_row,
    value_arithmetic,
    value_cell,
    value_notes,
)
from onemb_desktop.ui.value.given_values import enter_value
from onemb_desktop.ui.value.hours_dialog import HoursDialog
from onemb_desktop.ui.value.rate_picker import choose_task_rate
from onemb_desktop.ui.value.task_panes import holds_every_word, task_place
from onemb_desktop.ui.widgets.controls import button, choice, field, refill, select
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


def _total_of(tasks: Sequence[TaskValue]) -> str:
    return amounts(amounts_by_currency(add_up_values(tasks))) or "–"


def _is_in_total(task: TaskValue, total: TasksOf) -> bool:
    is_in_scope = total.domain in (None, task.domain) and total.subset in (None, task.subset)
    return is_in_scope and total.currency == task.currency and task.excluded_because is None


class TaskValuesView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._valuation: Valuation | None = None
        self._followed_total: TasksOf | None = None
        """The total whose link led here."""
        self.search = field(tr("Find a task"), placeholder=tr("Find a task by name, id or domain"))
        self.search.setClearButtonEnabled(True)
        self.only = choice(tr("Show"), self._show_options())
        self.list: RowsView[TaskValue] = RowsView(
            tr("Value of each task"), task_list_columns(), task_list_row, lambda task: task.task
        )
        self.list.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self._notice = notice()
        self._sum = label(tone=Tone.MUTED, scale=0.9)
        self._title = ElidedLabel(bold=True)
        self._place = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        self._value = label(scale=1.5, bold=True)
        self._arithmetic = label()
        self._notes = label(tone=Tone.MUTED, scale=0.9)
        self._hours = button(tr("Your hours…"), self._enter_hours)

        self._panel = self._build_panel()
        filters = row(self.search, self.only, spacing=8)
        listing = card(filters, self.list, row(self._sum, *self.list.sharing_buttons(), spacing=2))
        self._sum.setSizePolicy(self.search.sizePolicy().horizontalPolicy(), self._sum.sizePolicy().verticalPolicy())
        self.setLayout(column(self._notice, row(listing, self._panel, spacing=14), spacing=14, margins=(20, 18)))

        self.search.textChanged.connect(self._list_tasks)
        self.only.activated.connect(self._list_tasks)
        self.list.chosen.connect(self._show_selected)
        self.list.activated.connect(self._enter_hours)

    def _build_panel(self) -> QWidget:
        for text in (self._value, self._arithmetic, self._notes):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        panel = card(
            self._title,
            self._place,
            self._value,
            self._arithmetic,
            self._notes,
            None,
            self._hours,
            button(tr("Choose a rate…"), self._choose_rate),
            button(tr("Give a value directly…"), self._enter_value),
        )
        panel.setFixedWidth(self.fontMetrics().height() * 19)
        return panel

    def _show_options(self) -> list[tuple[str, str]]:
        options = [(tr("All tasks"), ""), (tr("With no value"), "unvalued"), (tr("Excluded"), "excluded")]
        if total := self._followed_total:
            names = total.domain, total.subset, total.currency or tr("Unvalued")
            options.append((" · ".join(filter(None, names)), "total"))
        return options

    def show_values(self, valuation: Valuation) -> None:
        self._valuation = valuation
        set_text_or_hide(self._notice, stand_in_notice(StandIns(), valuation.stand_in_estimates))
        self._list_tasks()

    def narrow(self, total: TasksOf) -> None:
        """List only the tasks behind one of the totals."""
        self._followed_total = total
        refill(self.only, self._show_options())
        select(self.only, "total")
        self.search.clear()
        self._list_tasks()

    def _tasks_to_show(self) -> Sequence[TaskValue]:
        """List the tasks that the Show box asks for."""
        tasks = self._valuation.tasks if self._valuation else ()
        match self.only.currentData():
            case "unvalued":
                return [task for task in tasks if task.value is None and task.excluded_because is None]
            case "excluded":
                return [task for task in tasks if task.excluded_because is not None]
            case "total" if self._followed_total:
                return [task for task in tasks if _is_in_total(task, self._followed_total)]
            case _:
                return tasks

    def _list_tasks(self) -> None:
        search = self.search.text()
        tasks = [
            task
            for task in self._tasks_to_show()
            if holds_every_word(f"{task.task} {task.title} {task.domain}", search)
        ]
        self.list.show_items(tasks)
        self._sum.setText(
            tr(
                "{n:,} listed; {valued:,} in the total of {total}",
                n=len(tasks),
                valued=sum(task.is_in_totals for task in tasks),
                total=_total_of(tasks),
            )
        )
        if not self.list.selected():
            self.list.selectRow(0)

    def _show_selected(self) -> None:
        tasks = self.list.selected()
        self._panel.setEnabled(bool(tasks))
        self._hours.setVisible(len(tasks) == 1)
        if len(tasks) == 1 and self._valuation:
            self._show_task(tasks[0], self._valuation.settings)
        else:
            self._fill_panel(title=tr("Tasks selected: {n:,}", n=len(tasks)), value=_total_of(tasks))

    def _show_task(self, task: TaskValue, settings: Settings) -> None:
        arithmetic = value_arithmetic(task, settings)
        if task.basis is ValueBasis.GIVEN and arithmetic:
            arithmetic = tr("The estimate, which does not count: {arithmetic}", arithmetic=arithmetic)
        self._fill_panel(
            title=task.title or task.task,
            place=task_place(task.task, task.domain, task.subset),
            value=value_cell(task).text,
            arithmetic=arithmetic,
            notes="\n\n".join(value_notes(task)),
        )

    def _fill_panel(self, *, title: str, value: str, place: str = "", arithmetic: str = "", notes: str = "") -> None:
        self._title.setText(title)
        set_text_or_hide(self._place, place)
        set_text_or_hide(self._value, value)
        set_text_or_hide(self._arithmetic, arithmetic)
        set_text_or_hide(self._notes, notes)

    def _enter_hours(self) -> None:
        selected = self.list.selected()
        if not selected:
            return
        project = self._workspace.project
        task = read_task(project, task_with_key(project, selected[0].task))
        if HoursDialog(self, self._workspace, task).run():
            self._workspace.announce_change()

    def _choose_rate(self) -> None:
        if choose_task_rate(self, self._workspace, [task.task for task in self.list.selected()]):
            self._workspace.announce_change()

    def _enter_value(self) -> None:
        currencies = self._valuation.totals if self._valuation else {}
        enter_value(self, self._workspace, self.list.selected(), usual_currency=next(iter(currencies), "USD"))
