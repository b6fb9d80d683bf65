"""Starting a run: its scope and limits, with a forecast that follows them."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from onemb_desktop.domain.errors import InputError, OnembError
from onemb_desktop.domain.judging.runs import (
    BUDGET_SIGNS,
    Control,
    Extent,
    Forecast,
    RunLimits,
    RunScope,
    RunState,
    SplitSide,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.agreement.samples import is_split
from onemb_desktop.operations.judging.planned_run import PlannedRun
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.filters import filter_choices
from onemb_desktop.operations.tasks.lite import has_lite_subset
from onemb_desktop.summaries.judging.runs import disclosures, forecast_headline
from onemb_desktop.summaries.parts.tables import Headline, Tone
from onemb_desktop.text.numbers import unambiguous
from onemb_desktop.ui.active_run import ActiveRun
from onemb_desktop.ui.judging.typed_numbers import typed_count
from onemb_desktop.ui.widgets.controls import choice, field, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import Item, row
from onemb_desktop.ui.workspace import Workspace

_TYPING_MS = 150

Planner = Callable[[OpenProject], PlannedRun]
"""Plans one and the same run on whichever connection it is given, since each thread needs its own."""


def _extent_choice(only: Extent | None, *, collecting: bool) -> QComboBox:
    titles = {
        Extent.ALL: tr("Everything not yet done"),
        Extent.MARKED: tr("Only what experts marked"),
        Extent.TRIAL: tr("A trial of ten calls"),
    }
    if only is Extent.UNREAD:
        titles[only] = tr("The verdicts given on unread files")
    if only is Extent.LAST_ERRORS:
        titles[only] = tr("The last errors")
    if collecting:
        del titles[Extent.MARKED]
    return choice(tr("Scope"), ((title, extent.value) for extent, title in titles.items()))


def _side_choice(only: SplitSide | None) -> QComboBox:
    sides = [
        (tr("All tasks"), ""),
        (tr("Tuning tasks"), SplitSide.TUNING.value),
        (tr("Held-out tasks"), SplitSide.HELD_OUT.value),
    ]
    box = choice(tr("Tasks"), sides)
    if only:
        select(box, only.value)
        box.setEnabled(False)
    return box


def _filter_boxes(project: OpenProject, *, collecting: bool) -> dict[str, QComboBox]:
    """Make a box for each filter that could narrow the run, by its name in `RunScope`."""
    titles = {"domain": tr("All domains"), "subset": tr("All subsets"), "model": tr("All models")}
    if collecting:
        del titles["model"]
    boxes = {}
    for filter_name, names in filter_choices(project).items():
        if filter_name in titles and len(names) > 1:
            title = titles[filter_name]
            box = choice(title, [(title, ""), *((name, name) for name in names)])
            box.setMaximumWidth(190)
            boxes[filter_name] = box
    return boxes


class StartDialog(FormDialog):
    """It starts only what its forecast describes, so what will be sent where has always been shown."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        planner_for: Callable[[RunScope], Planner],
        *own_rows: tuple[str, Item],
        collecting: bool,
        only_extent: Extent | None = None,
        only_side: SplitSide | None = None,
    ) -> None:
        """Make the dialog. `own_rows` hold the fields that only this kind of run has, and `planner_for` reads them."""
        self._workspace = workspace
        self._title = title
        self._planner_for = planner_for
        self._collecting = collecting
        self.before_start: Callable[[], object] = lambda: None
        self._planner_of_forecast: Planner | None = None
        """None until a forecast is shown that has something to do."""
        self.extent = _extent_choice(only_extent, collecting=collecting)
        if only_extent:
            select(self.extent, only_extent.value)
            self.extent.setEnabled(False)
        self.side = _side_choice(only_side)
        self.lite = QCheckBox(tr("Only the Lite subset"))
        is_measuring = only_side is SplitSide.HELD_OUT  # a part of the tasks could flatter the judge
        self.filters = {} if is_measuring else _filter_boxes(workspace.project, collecting=collecting)
        self.concurrency = field(tr("Calls at once"), str(RunLimits.concurrency))
        self.budget = field(tr("Budget"), placeholder=tr("No limit"))
        self.forecast = HeadlineCard()
        self.sends = notice()
        self._limits_row = row(self.concurrency, label(tr("Budget"), wrap=False), self.budget)
        filters_row = row(*self.filters.values(), None, spacing=6)
        rows = form(
            (tr("Scope"), row(self.extent, self.side, None, spacing=6)),
            ("", filters_row),
            ("", self.lite),
            *own_rows,
            (tr("Calls at once"), self._limits_row),
        )
        super().__init__(parent, title, rows, self.forecast, self.sends, verb=tr("Start"), submit=self._start)
        self.setMinimumWidth(760)
        rows.setRowVisible(filters_row, bool(self.filters))
        rows.setRowVisible(self.lite, has_lite_subset(workspace.project) and not is_measuring)
        self._rows = rows
        self.side.setVisible(not collecting and is_split(workspace.project))
        self._typing_pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing_pause.timeout.connect(self._compute_forecast)
        self._watch_fields()
        self._schedule_forecast()

    def _watch_fields(self) -> None:
        """Renew the forecast whenever a field changes that bears on it."""
        for box in self.findChildren(QComboBox):
            box.currentIndexChanged.connect(self._schedule_forecast)
        self.lite.toggled.connect(self._schedule_forecast)
        for line in self.findChildren(QLineEdit):
            if line not in (self.concurrency, self.budget):
                line.textChanged.connect(self._schedule_forecast)

    def _schedule_forecast(self) -> None:
        self._planner_of_forecast = None
        self.confirm.setEnabled(False)
        self._show_instead_of_forecast(tr("Working out the forecast…"), Tone.MUTED)
        self._workspace.worker.drop(self)
        self._typing_pause.start()

    def _show_instead_of_forecast(self, text: str, tone: Tone) -> None:
        self.forecast.show_headline(Headline("", text), tone)

    def _chosen_scope(self) -> RunScope:
        filters = {filter_name: box.currentData() for filter_name, box in self.filters.items()}
        side = SplitSide(self.side.currentData()) if self.side.currentData() else None
        return RunScope(Extent(self.extent.currentData()), side=side, lite=self.lite.isChecked(), **filters)

    def _compute_forecast(self) -> None:
        try:
            planner = self._planner_for(self._chosen_scope())
        except InputError as error:
            self._show_instead_of_forecast(str(error), Tone.BAD)
            return
        job = self._workspace.job(lambda project: planner(project).forecast())
        self._workspace.worker.start(job, partial(self._show_forecast, planner), self)

    def _show_forecast(self, planner: Planner, future: Future[Forecast]) -> None:
        try:
            forecast = future.result()
        except OnembError as error:
            self._show_instead_of_forecast(str(error), Tone.BAD)
            return
        self._describe(forecast)
        has_work = bool(forecast.jobs or forecast.derived)
        self._planner_of_forecast = planner if has_work else None
        self.confirm.setEnabled(has_work)
        QTimer.singleShot(0, self, self._fit_height)  # once the new texts are laid out

    def _fit_height(self) -> None:
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _describe(self, forecast: Forecast) -> None:
        self.forecast.show_headline(forecast_headline(forecast))
        currencies = [f"({currency})" for currency in forecast.cost]
        self.budget.setPlaceholderText(" ".join([tr("No limit"), *currencies]))
        disclosed = disclosures(forecast)
        set_text_or_hide(self.sends, "\n".join(disclosed))
        self.confirm.setText(tr("Send and start") if disclosed else tr("Start"))

    def _typed_limits(self) -> RunLimits:
        budget = self.budget.text().strip().lstrip(BUDGET_SIGNS)
        return RunLimits(concurrency=typed_count(self.concurrency) or 0, budget=unambiguous(budget) if budget else None)

    def _start(self) -> None:
        planner = self._planner_of_forecast
        if planner is None:
            raise InputError(tr("Working out the forecast…"))
        self._carry_out(planner)

    def _carry_out(self, planner: Planner) -> None:
        limits = self._typed_limits()

        def check(project: OpenProject) -> str:
            planned = planner(project)
            planned.check(limits)
            return planned.label

        name = self._workspace.wait_for(self, tr("Starting"), check)
        self.before_start()

        def run(control: Control, state: RunState) -> RunState:
            with self._workspace.project.another_connection() as project:
                return planner(project).run(limits, control, state)

        self._workspace.run = ActiveRun(self._workspace, self._title, run, judge=None if self._collecting else name)

    def done(self, result: int) -> None:
        self._typing_pause.stop()
        self._workspace.worker.drop(self)
        super().done(result)
