"""The one table of tasks on Value: an expert's own hours or, when asked for, everyone's figures and the values."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from threading import Event

from PySide6.QtCore import Qt

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.value.suggestions import Suggestion, Suggestions
from onemb_desktop.analysis.value.task_values import TaskValue, add_up_values, amounts_by_currency
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.hours import suggest_hours
from onemb_desktop.operations.value.hours_sample import DrawnTask, drawn_tasks
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.parts.links import TasksOf
from onemb_desktop.summaries.parts.numerals import amounts
from onemb_desktop.summaries.parts.tables import Cell
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value.estimate_fields import what_to_estimate
from onemb_desktop.summaries.value.hours import describe_accuracy
from onemb_desktop.summaries.value.sources import describe_sources
from onemb_desktop.summaries.value.task_values import describe_listed, task_filters, task_list_row, task_list_titles
from onemb_desktop.ui.reading.content import TextSection
from onemb_desktop.ui.value.hours_model import COLUMNS, SHARED
from onemb_desktop.ui.value.my_hours import MyHours, TaskFilter, how_to_type
from onemb_desktop.ui.value.task_actions import TaskActions
from onemb_desktop.ui.value.task_detail import NEIGHBOUR, hours_section, value_section
from onemb_desktop.ui.widgets.controls import button, select
from onemb_desktop.ui.workspace import Workspace

_NO_COLUMN = -1
_PANE_SIZES = [7400, 2600]


def _suggest_unless_stopped(stop: Event, project: OpenProject) -> Suggestions | None:
    def cancel_if_stopped(*_: object) -> None:
        if stop.is_set():
            raise CancelledError

    try:
        return suggest_hours(project, cancel_if_stopped)
    except CancelledError:
        return None


def _is_in_total(task: TaskValue, total: TasksOf) -> bool:
    is_in_scope = total.domain in (None, task.domain) and total.subset in (None, task.subset)
    return is_in_scope and total.currency == task.currency and task.excluded_because is None


class TaskTable(MyHours):
    """It opens on the expert's own figures, and goes back to them when they begin to type."""

    def __init__(self, workspace: Workspace) -> None:
        self.shows_everyone = False
        self._valuation: Valuation | None = None
        self._values: dict[str, TaskValue] = {}
        self._drawn: set[str] = set()
        self._suggestions: Suggestions | None = None
        self._stop_suggesting = Event()
        self._followed_total: TasksOf | None = None
        """The total whose link led here."""
        super().__init__(workspace)
        self.switch = button("", lambda: self.show_everyone(everyone=not self.shows_everyone))
        self._beside_progress.addWidget(self.switch)
        self.actions_on_tasks = TaskActions(workspace)
        self._under_title.addWidget(self.actions_on_tasks)
        headings = self.grid.horizontalHeader()
        headings.setSortIndicatorClearable(True)
        headings.sortIndicatorChanged.connect(self._list_tasks)
        self.grid.estimating_wanted.connect(lambda: self.show_everyone(everyone=False))
        self.grid.selectionModel().selectionChanged.connect(self._moved)
        self._show_mode()

    # What shows

    def show_everyone(self, *, everyone: bool) -> None:
        self.grid.commit()
        self.shows_everyone = everyone
        self._show_mode()
        self.refresh()
        self.enter()

    def narrow(self, total: TasksOf) -> None:
        """List only the tasks behind one of the totals."""
        self._followed_total = total
        self.show_everyone(everyone=True)
        self._choose_filter("total")

    def show_drawn(self, keys: Sequence[str]) -> None:
        """List the tasks of the sample for hours, to be estimated."""
        self._drawn = set(keys)
        self.show_everyone(everyone=False)
        self._choose_filter("drawn")

    def _choose_filter(self, name: str) -> None:
        select(self.only, name)
        select(self.domain, None)
        self.search.clear()
        self._list_tasks()

    def _show_mode(self) -> None:
        everyone = self.shows_everyone
        self.switch.setText(tr("Estimate hours") if everyone else tr("Show everyone's figures"))
        for widget in (self._tools, self._problem_row, self._progress):
            widget.setVisible(not everyone)
        self.actions_on_tasks.setVisible(everyone)
        headings = self.grid.horizontalHeader()
        headings.setSectionsClickable(everyone)
        headings.setSortIndicatorShown(everyone)
        headings.setSortIndicator(_NO_COLUMN, Qt.SortOrder.AscendingOrder)
        self.grid.show_shared(self._cells if everyone else None, task_list_titles())
        self._show_fields()
        self._offer_filters()
        self._list_tasks()
        self._show_prompt()

    def _show_fields(self) -> None:
        if self.shows_everyone:
            self.grid.show_fields(["hours"])
            self._panes.setSizes(_PANE_SIZES)
        else:
            super()._show_fields()

    # Reading

    def refresh(self) -> None:
        """Read the values only while they show. Suggestions follow, and give way when the page is left."""
        super().refresh()
        self.workspace.compute(self.only, drawn_tasks, self._drawn_arrived)
        self._stop_suggesting.set()
        if self.shows_everyone:
            self._stop_suggesting = Event()
            suggest = partial(_suggest_unless_stopped, self._stop_suggesting)
            self.workspace.compute(self.grid, value_project, self._values_arrived)
            self.workspace.compute(self.prompt, suggest, self._suggestions_arrived)

    def leave(self) -> bool:
        self._stop_suggesting.set()
        return super().leave()

    def _drawn_arrived(self, tasks: list[DrawnTask]) -> None:
        self._drawn = {task.key for task in tasks}
        self._offer_filters()

    def _values_arrived(self, result: Result[Valuation]) -> None:
        before = self._experts_hours()
        self._valuation = result.figures
        self._values = {task.task: task for task in result.figures.tasks}
        if self._experts_hours() != before:
            self._suggestions = None
        self._show_figures()

    def _experts_hours(self) -> dict[str, Decimal | None]:
        """Return what suggestions rest on."""
        return {key: task.hours for key, task in self._values.items() if task.expert_count}

    def _suggestions_arrived(self, suggestions: Suggestions | None) -> None:
        if suggestions:
            self._suggestions = suggestions
            self._show_figures()

    def _show_figures(self) -> None:
        if self.shows_everyone:
            self._offer_filters()
            self._list_tasks()
            self._show_prompt()

    def _suggestion_for(self, key: str) -> Suggestion | None:
        if self._suggestions is None or key not in self._values or self._values[key].estimates:
            return None
        return self._suggestions.by_task.get(key)

    def _cells(self, key: str) -> Sequence[Cell]:
        if key not in self._values:
            return [Cell("")] * len(SHARED)
        return task_list_row(self._values[key], self._suggestion_for(key))

    # The list

    def _filters(self) -> dict[str, TaskFilter]:
        filters = super()._filters()
        if self._drawn:
            filters["drawn"] = TaskFilter(tr("Drawn for the sample"), lambda key: key in self._drawn)
        if not self.shows_everyone:
            return filters
        for name, (title, takes) in task_filters().items():
            keys = {key for key, task in self._values.items() if takes(task)}
            if keys or name == self.only.currentData():
                filters[name] = TaskFilter(f"{title} ({len(keys):,})", keys.__contains__)
        if total := self._followed_total:
            title = " · ".join(filter(None, (total.domain, total.subset, total.currency or tr("Unvalued"))))
            in_total = {key for key, task in self._values.items() if _is_in_total(task, total)}
            filters["total"] = TaskFilter(title, in_total.__contains__)
        return filters

    def _keys_to_list(self) -> list[str]:
        keys = super()._keys_to_list()
        headings = self.grid.horizontalHeader()
        if self.shows_everyone and 0 <= headings.sortIndicatorSection() < len(COLUMNS):
            in_order = partial(self._sort_key, COLUMNS[headings.sortIndicatorSection()])
            keys.sort(key=in_order, reverse=headings.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder)
        return keys

    def _sort_key(self, column: str, key: str) -> tuple[float, str]:
        if column in SHARED:
            cell = self._cells(key)[SHARED.index(column)]
            return cell.order or 0, cell.text.casefold()
        if column == "hours":
            return float(self.sheet.saved[key].hours) if key in self.sheet.saved else 0, ""
        return 0, (self.sheet.tasks[key].title or key).casefold()

    def _list_tasks(self) -> None:
        super()._list_tasks()
        if not self.shows_everyone:
            self._question.setText(what_to_estimate())
            self._hint.setText(how_to_type())
        elif self._valuation:
            listed = [self._values[key] for key in self.grid.keys if key in self._values]
            self._question.setText(describe_listed(listed))
            notice = stand_in_notice(StandIns(), self._valuation.stand_in_estimates)
            about = f"{notice} {describe_sources(self._valuation)}".strip()
            self._hint.setText(about or tr("Ask two or three senior experts to estimate each on their own."))

    # The selected tasks

    def _show_prompt(self) -> None:
        super()._show_prompt()
        if not self.shows_everyone or self._valuation is None:
            return
        selected = [self._values[key] for key in self.grid.selected_keys() if key in self._values]
        self.actions_on_tasks.offer(selected, self._suggestions, next(iter(self._valuation.totals), "USD"))
        if len(selected) > 1:
            self._title.setText(tr("Tasks selected: {n:,}", n=len(selected)))
            self._place.setText(amounts(amounts_by_currency(add_up_values(selected))))
            self.prompt.show_content(())

    def _sections_on(self, key: str) -> tuple[TextSection, ...]:
        if not (self.shows_everyone and self._valuation and key in self._values):
            return super()._sections_on(key)
        task = self._values[key]
        accuracy = describe_accuracy(self._suggestions) if self._suggestions else ""
        return value_section(task, self._valuation.settings), hours_section(task, self._suggestion_for(key), accuracy)

    def _open_link(self, index: str) -> None:
        suggestion = self._suggestion_for(self.grid.key or "")
        if not index.startswith(NEIGHBOUR):
            super()._open_link(index)
        elif suggestion:
            key = suggestion.neighbours[int(index.removeprefix(NEIGHBOUR))].task
            if key not in self.grid.keys:
                self._choose_filter("all")
            self.grid.go(key, "hours")
