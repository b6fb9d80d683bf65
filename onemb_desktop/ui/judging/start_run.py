"""Starting a run: its scope and limits, with a forecast that follows them."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from onemb_desktop.domain.errors import InputError, OnembError
from onemb_desktop.domain.judging.judges import JudgeTally
from onemb_desktop.domain.judging.runs import Control, Extent, Forecast, RunLimits, RunScope, RunState
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.collecting import CollectionRun
from onemb_desktop.operations.judging.configs import check_model
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.running import PlannedRun, scope_choices
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.judging import judges
from onemb_desktop.summaries.parts.tables import Lead, Tone
from onemb_desktop.text.numbers import unambiguous
from onemb_desktop.ui.active_run import ActiveRun
from onemb_desktop.ui.judging.connection_test import connection_test
from onemb_desktop.ui.judging.model_form import ModelForm, confirm_prices, keep_key, typed_count
from onemb_desktop.ui.widgets.basics import Item, choice, field, label, notice, row, tell
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, wait_for
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.workspace import Workspace

_TYPING_MS = 150

Plan = Callable[[OpenProject], PlannedRun]


class StartDialog(FormDialog):
    """It starts only what its forecast describes, so what will be sent where has always been shown."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        plan: Callable[[RunScope], Plan],
        own: tuple[str, Item],
        *,
        collecting: bool,
    ) -> None:
        self._workspace, self._title, self._plan, self._collecting = workspace, title, plan, collecting
        self._ready: Plan | None = None
        extents = {
            Extent.ALL: tr("Everything not yet done"),
            Extent.MARKED: tr("Only what experts marked"),
            Extent.TRIAL: tr("A trial of ten calls"),
        }
        self.extent = choice(
            tr("Scope"),
            ((text, one.value) for one, text in extents.items() if not (collecting and one is Extent.MARKED)),
        )
        names = {"domain": tr("All domains"), "subset": tr("All subsets"), "model": tr("All models")}
        self.filters = {
            column: choice(names[column], [(names[column], ""), *((value, value) for value in values)])
            for column, values in scope_choices(workspace.project).items()
            if len(values) > 1 and not (collecting and column == "model")
        }
        for box in self.filters.values():
            box.setMaximumWidth(190)
        self.concurrency = field(tr("Calls at once"), str(RunLimits.concurrency))
        self.budget = field(tr("Budget"), placeholder=tr("No limit"))
        self.forecast, self.sends = LeadCard(), notice()
        rows = form(
            (tr("Scope"), row(self.extent, *self.filters.values(), None, spacing=6)),
            own,
            (tr("Calls at once"), row(self.concurrency, label(tr("Budget"), wrap=False), self.budget)),
        )
        super().__init__(parent, title, rows, self.forecast, self.sends, verb=tr("Start"), submit=self._start)
        self.setMinimumWidth(760)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._pause.timeout.connect(self._forecast)
        for box in self.findChildren(QComboBox):
            box.currentIndexChanged.connect(self._changed)
        for text in self.findChildren(QLineEdit):
            if text not in (self.concurrency, self.budget):
                text.textChanged.connect(self._changed)
        self._changed()

    def _changed(self) -> None:
        self._ready = None
        self.confirm.setEnabled(False)
        self.forecast.show_lead(Lead("", tr("Working out the forecast…")), Tone.MUTED)
        self._workspace.worker.drop(self)
        self._pause.start()

    def _forecast(self) -> None:
        chosen = {column: box.currentData() for column, box in self.filters.items()}
        try:
            plan = self._plan(RunScope(Extent(self.extent.currentData()), **chosen))
        except InputError as error:
            self.forecast.show_lead(Lead("", str(error)), Tone.BAD)
            return
        self._workspace.worker.start(
            self._workspace.job(lambda project: plan(project).forecast()), partial(self._arrived, plan), self
        )

    def _arrived(self, plan: Plan, future: Future[Forecast]) -> None:
        try:
            expected = future.result()
        except OnembError as error:
            self.forecast.show_lead(Lead("", str(error)), Tone.BAD)
            return
        self.forecast.show_lead(judges.forecast(expected))
        self.budget.setPlaceholderText(" ".join([tr("No limit"), *(f"({code})" for code in expected.cost)]))
        tell(self.sends, "\n".join(sent := judges.disclosures(expected)))
        self.confirm.setText(tr("Send and start") if sent else tr("Start"))
        self._ready = plan if expected.calls or expected.derived or expected.too_long else None
        self.confirm.setEnabled(self._ready is not None)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _start(self) -> None:
        if (plan := self._ready) is None:
            raise InputError(tr("Working out the forecast…"))
        budget = self.budget.text().strip().lstrip("$€£¥")
        limits = RunLimits(typed_count(self.concurrency) or 0, budget=unambiguous(budget) if budget else None)
        check = self._workspace.job(lambda project: plan(project).check(limits))
        wait_for(self, tr("Starting"), lambda _: check())

        def run(control: Control, state: RunState) -> RunState:
            with self._workspace.project.another_connection() as project:
                return plan(project).run(limits, control, state)

        self._workspace.run = ActiveRun(self._workspace, self._title, run, collecting=self._collecting)

    def done(self, result: int) -> None:
        self._pause.stop()
        self._workspace.worker.drop(self)
        super().done(result)


def start_judging(parent: QWidget, workspace: Workspace, tally: JudgeTally) -> bool:
    later = ((tr("Run {n}, to measure consistency", n=n), n) for n in range(2, tally.runs + 2))
    repeat = choice(tr("Which run"), [(tr("The first, which is audited"), 1), *later])

    def plan(scope: RunScope) -> Plan:
        return partial(JudgeRun, name=tally.judge.name, scope=scope, repeat=repeat.currentData())

    title = tr("Run {judge}", judge=tally.judge.name)
    return StartDialog(parent, workspace, title, plan, (tr("Which run"), row(repeat, None)), collecting=False).run()


def start_collecting(parent: QWidget, workspace: Workspace) -> bool:
    fields = ModelForm(None, None, 8192)
    samples, name = (
        field(tr("Responses per task"), "1"),
        field(tr("Name in results"), placeholder=tr("The model's name")),
    )

    def submit() -> None:
        check_model(model := fields.model())
        confirm_prices(dialog, workspace.project, model, fields.price_fields.prices())
        keep_key(dialog, fields.key, model.endpoint)

    dialog = FormDialog(
        parent,
        tr("Which model should answer the tasks?"),
        fields,
        connection_test(fields, workspace),
        verb=tr("Continue"),
        submit=submit,
    )
    dialog.setMinimumWidth(760)
    if not dialog.run():
        return False
    model, prices = fields.model(), fields.price_fields.prices()

    def plan(scope: RunScope) -> Plan:
        return partial(
            CollectionRun,
            model=model,
            scope=scope,
            samples=typed_count(samples) or 0,
            name=name.text().strip(),
            prices=prices,
        )

    own = tr("Responses per task"), row(samples, label(tr("Name in results"), wrap=False), name)
    return StartDialog(
        parent, workspace, tr("Collect responses from {model}", model=model.name), plan, own, collecting=True
    ).run()
