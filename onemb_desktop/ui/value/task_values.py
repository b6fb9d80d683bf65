"""Each task's value, beside the arithmetic of the one selected."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView, QWidget

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.value.task_values import TaskValue, totals_by
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import ValueBasis
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.own_hours import task_called
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.numerals import amounts, money
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value import task_values
from onemb_desktop.ui.value.given_values import give_value
from onemb_desktop.ui.value.hours_dialog import HoursDialog
from onemb_desktop.ui.value.rate_picker import choose_task_rate
from onemb_desktop.ui.widgets.basics import (
    Elided,
    button,
    card,
    choice,
    column,
    field,
    label,
    notice,
    refill,
    row,
    select,
    tell,
)
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


class TaskValues(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._figures: Valuation | None = None
        self._group: TasksOf | None = None
        self.search = field(tr("Find a task"), placeholder=tr("Find a task by name, id or domain"))
        self.search.setClearButtonEnabled(True)
        self.only = choice(tr("Show"), self._options())
        self.list: RowsView[TaskValue] = RowsView(
            tr("Value of each task"), task_values.columns(), task_values.row, lambda t: t.task
        )
        self.list.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self._notice, self._sum = notice(), label(tone=Tone.MUTED, scale=0.9)
        self._title, self._place = Elided(bold=True), Elided(tone=Tone.MUTED, scale=0.9)
        self._worth, self._working, self._notes = (
            label(scale=1.5, bold=True),
            label(),
            label(tone=Tone.MUTED, scale=0.9),
        )
        for text in (self._worth, self._working, self._notes):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._hours = button(tr("Your hours…"), self._estimate)
        self._panel = card(
            self._title, self._place, self._worth, self._working, self._notes, None,
            self._hours, button(tr("Choose a rate…"), self._rate), button(tr("Give a value directly…"), self._give),
        )  # fmt: skip
        self._panel.setFixedWidth(self.fontMetrics().height() * 19)
        listing = card(
            row(self.search, self.only, spacing=8), self.list, row(self._sum, *self.list.sharing_buttons(), spacing=2)
        )
        self._sum.setSizePolicy(self.search.sizePolicy().horizontalPolicy(), self._sum.sizePolicy().verticalPolicy())
        self.setLayout(column(self._notice, row(listing, self._panel, spacing=14), spacing=14, margins=(20, 18)))
        self.search.textChanged.connect(self._list)
        self.only.activated.connect(self._list)
        self.list.chosen.connect(self._show)
        self.list.activated.connect(self._estimate)

    def _options(self) -> list[tuple[str, object]]:
        group = self._group
        named = (
            " · ".join(filter(None, (group.domain, group.subset, group.currency or tr("Unvalued")))) if group else ""
        )
        kinds = (
            (tr("All tasks"), ""),
            (tr("With no value"), "unvalued"),
            (tr("Excluded"), "excluded"),
            (named, "group"),
        )
        return [(title, kind) for title, kind in kinds if title]

    def show_values(self, figures: Valuation) -> None:
        self._figures = figures
        tell(self._notice, stand_in_notice(StandIns(), figures.stand_in_estimates))
        self._list()

    def narrow(self, group: TasksOf) -> None:
        self._group = group
        refill(self.only, self._options())
        select(self.only, "group")
        self.search.clear()
        self._list()

    def _wanted(self, task: TaskValue, only: str) -> bool:
        excluded = task.excluded_because is not None
        if only == "group" and (group := self._group):
            place = group.domain in (None, task.domain) and group.subset in (None, task.subset)
            return place and group.currency == task.currency and not excluded
        return {"unvalued": task.value is None and not excluded, "excluded": excluded}.get(only, True)

    def _list(self) -> None:
        words, only = self.search.text().casefold().split(), self.only.currentData()
        tasks = [
            task
            for task in (self._figures.tasks if self._figures else ())
            if self._wanted(task, only)
            and all(w in f"{task.task} {task.title} {task.domain}".casefold() for w in words)
        ]
        self.list.show_items(tasks)
        self._sum.setText(
            tr(
                "{n:,} listed; {valued:,} in the total of {total}",
                n=len(tasks),
                valued=sum(task.counts for task in tasks),
                total=self._total(tasks),
            )
        )
        if not self.list.selected():
            self.list.selectRow(0)

    @staticmethod
    def _total(tasks: list[TaskValue]) -> str:
        sums = totals_by(tasks, lambda _: (None, None))
        return amounts({one.currency: one.value for one in sums if one.currency and one.value is not None}) or "–"

    def _show(self) -> None:
        tasks = self.list.selected()
        self._panel.setEnabled(bool(tasks))
        self._hours.setVisible(len(tasks) == 1)
        if len(tasks) != 1 or self._figures is None:
            self._title.setText(tr("Tasks selected: {n:,}", n=len(tasks)))
            said = "", self._total(tasks), "", ""
        else:
            task = tasks[0]
            self._title.setText(task.title or task.task)
            worth = (
                money(task.value, task.currency, always_cents=True) if task.value is not None and task.currency else "–"
            )
            working = task_values.arithmetic(task, self._figures.settings)
            if task.basis is ValueBasis.GIVEN and working:
                working = tr("The estimate, which does not count: {arithmetic}", arithmetic=working)
            place = " · ".join(filter(None, (task.task, task.domain, task.subset)))
            said = place, worth, working, "\n\n".join(task_values.notes(task))
        for shown, text in zip((self._place, self._worth, self._working, self._notes), said, strict=True):
            tell(shown, text)

    def _estimate(self) -> None:
        project = self._workspace.project
        for listed in self.list.selected()[:1]:
            if HoursDialog(self, self._workspace, read_task(project, task_called(project, listed.task))).run():
                self._workspace.announce_change()

    def _rate(self) -> None:
        if choose_task_rate(self, self._workspace, [task.task for task in self.list.selected()]):
            self._workspace.announce_change()

    def _give(self) -> None:
        usual = next(iter(self._figures.totals), "USD") if self._figures else "USD"
        give_value(self, self._workspace, self.list.selected(), usual)
