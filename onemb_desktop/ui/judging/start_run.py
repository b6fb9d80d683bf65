"""The kinds of run that can be started, each with the fields that only it has."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from threading import Event
from typing import cast

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.domain.judging.batches import RequestsWritten
from onemb_desktop.domain.judging.judges import RESPONSE_MAX_TOKENS, JudgeConfig, Model, Prices
from onemb_desktop.domain.judging.runs import Extent, Forecast, RunScope
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.judging.batches.requests import BulkRun
from onemb_desktop.operations.judging.batches.sending import BatchRun
from onemb_desktop.operations.judging.checking_again import plan_check
from onemb_desktop.operations.judging.collecting import CollectionRun
from onemb_desktop.operations.judging.configs import check_model
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.planned_run import PlannedRun
from onemb_desktop.summaries.judging.batches import requests_forecast_headline, requests_headline
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.judging.connection_test import connection_test_row
from onemb_desktop.ui.judging.key_and_prices import confirm_prices, save_typed_key
from onemb_desktop.ui.judging.model_form import ModelForm
from onemb_desktop.ui.judging.start_dialog import Planner, StartDialog
from onemb_desktop.ui.judging.typed_numbers import typed_count
from onemb_desktop.ui.widgets.controls import choice, field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.file_choosers import choose_target
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


class _Way(Enum):
    LIVE = auto()
    BATCH = auto()
    FILE = auto()


class _JudgingDialog(StartDialog):
    """Runs a judge call by call or as a batch, or writes its requests to a file."""

    def __init__(self, parent: QWidget, workspace: Workspace, tally: JudgeTally) -> None:
        self._judge = tally.judge
        runs = [(tr("The first, which is audited"), 1)]
        runs += [(tr("Run {n}, to measure consistency", n=number), number) for number in range(2, tally.runs + 2)]
        self.repeat = choice(tr("Which run"), runs)
        self.way = choice(tr("How"), self._ways_on_offer())
        self.way.setMaximumWidth(2000)
        super().__init__(
            parent,
            workspace,
            tr("Run {judge}", judge=tally.judge.name),
            self._planner_in,
            (tr("Which run"), row(self.repeat, None)),
            (tr("How"), row(self.way, None)),
            collecting=False,
        )

    def _ways_on_offer(self) -> list[tuple[str, _Way]]:
        ways = [(tr("Now, call by call"), _Way.LIVE)]
        config = self._judge.config
        if isinstance(config, JudgeConfig):
            if config.model.endpoint.server.has_batches:
                ways.append((tr("Run as a batch: half price, and ready within a day"), _Way.BATCH))
            ways.append((tr("Write the requests to a file, to run on another machine"), _Way.FILE))
        return ways

    def _planner_in(self, scope: RunScope) -> Planner:
        kind = {_Way.LIVE: JudgeRun, _Way.BATCH: BatchRun, _Way.FILE: BulkRun}[self.way.currentData()]
        return partial(kind, judge=self._judge.name, scope=scope, repeat=self.repeat.currentData())

    def _describe(self, forecast: Forecast) -> None:
        super()._describe(forecast)
        way = self.way.currentData()
        self.concurrency.setEnabled(way is _Way.LIVE)
        self._rows.setRowVisible(self._limits_row, way is not _Way.FILE)
        if way is _Way.FILE:
            self.forecast.show_headline(requests_forecast_headline(forecast))
            self.sends.hide()
            self.confirm.setText(tr("Save…"))

    def _carry_out(self, planner: Planner) -> None:
        if self.way.currentData() is not _Way.FILE:
            super()._carry_out(planner)
            return
        path = choose_target(self, tr("Save the requests"), tr("JSON Lines") + " (*.jsonl)", "requests.jsonl")
        if path is None:
            raise CancelledError

        def write(progress: Progress) -> RequestsWritten:
            with self._workspace.project.another_connection() as project:
                return cast("BulkRun", planner(project)).write_requests(path, progress)

        written = requests_headline(wait_for(self, tr("Saving…"), write, cancel=Event()))
        where = tr("To read the replies, choose More on Judges.")
        ask(self, "\n".join([written.finding, written.figures, where, *written.cautions]))


def start_judging(parent: QWidget, workspace: Workspace, tally: JudgeTally) -> bool:
    """Offer to run a judge, and return whether a run was started or its requests were written."""
    return _JudgingDialog(parent, workspace, tally).run()


def _start_in_fixed_extent(
    parent: QWidget, workspace: Workspace, title: str, about: str, plan: Callable[..., PlannedRun], extent: Extent
) -> bool:
    """Offer a run whose extent is not the user's to choose. `plan` takes the project and a `scope`."""

    def planner_for(scope: RunScope) -> Planner:
        return partial(plan, scope=scope)

    own_row = ("", label(about, Tone.MUTED))
    return StartDialog(parent, workspace, title, planner_for, own_row, collecting=False, only_extent=extent).run()


def start_judging_unread(parent: QWidget, workspace: Workspace, judge: str) -> bool:
    """Offer to replace the verdicts that were given on unread files, and return whether a run was started."""
    about = tr("The judge is now sent the documents. Its new verdicts replace the old, which stay in the history.")
    title = tr("Run {judge}", judge=judge)
    return _start_in_fixed_extent(parent, workspace, title, about, partial(JudgeRun, judge=judge), Extent.UNREAD)


def start_checking_again(parent: QWidget, workspace: Workspace, judge: str) -> bool:
    """Offer to judge the experts' marked responses anew, and return whether a run was started."""
    about = tr("The new verdicts are compared with the audited ones, which stay. It takes no expert's time.")
    title = tr("Check {judge} again", judge=judge)
    return _start_in_fixed_extent(parent, workspace, title, about, partial(plan_check, name=judge), Extent.MARKED)


def start_collecting(parent: QWidget, workspace: Workspace) -> bool:
    """Ask for a model and offer to collect its responses. Return whether a run was started."""
    chosen = _ask_for_model(parent, workspace)
    if chosen is None:
        return False
    model, prices = chosen
    samples = field(tr("Responses per task"), "1")
    name = field(tr("Name in results"), placeholder=tr("The model's name"))

    def planner_for(scope: RunScope) -> Planner:
        return partial(
            CollectionRun,
            model=model,
            scope=scope,
            samples=typed_count(samples) or 0,
            name=name.text().strip(),
            prices=prices,
        )

    title = tr("Collect responses from {model}", model=model.name)
    own_row = (tr("Responses per task"), row(samples, label(tr("Name in results"), wrap=False), name))
    return StartDialog(parent, workspace, title, planner_for, own_row, collecting=True).run()


def _ask_for_model(parent: QWidget, workspace: Workspace) -> tuple[Model, Prices | None] | None:
    model_form = ModelForm(workspace, RESPONSE_MAX_TOKENS)

    def submit() -> None:
        model = model_form.model()
        check_model(model)
        confirm_prices(dialog, workspace.project, model, model_form.price_fields.prices())
        save_typed_key(dialog, model_form.key, model.endpoint)

    dialog = FormDialog(
        parent,
        tr("Which model should answer the tasks?"),
        model_form,
        connection_test_row(model_form, workspace),
        verb=tr("Continue"),
        submit=submit,
    )
    dialog.setMinimumWidth(760)
    if not dialog.run():
        return None
    return model_form.model(), model_form.price_fields.prices()
