"""Judges: which exist, what will a run cost, and how is it going?"""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QStackedWidget

from onemb_desktop.domain.judging.judges import JudgeConfig, JudgeTally, PanelConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.judges import list_judges
from onemb_desktop.summaries.judging import judges
from onemb_desktop.summaries.parts.tables import Cell, Tone
from onemb_desktop.ui.judging import judge_dialogs, start_run
from onemb_desktop.ui.judging.calls import read_calls
from onemb_desktop.ui.widgets.basics import Elided, button, card, column, frame, header, invitation, label, row
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Page, Workspace

_WATCH_MS = 200


class RunCard(QFrame):
    """The run under way, or how the last one ended."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._title, self._figures, self._bar = (
            Elided(bold=True),
            label(tone=Tone.MUTED),
            QProgressBar(textVisible=False),
        )
        self._bar.setAccessibleName(tr("Calls made"))
        self.pause, self.stop = button(tr("Pause"), self._pause), button(tr("Cancel"), self._stop)
        self._running, self._outcome = (
            card(row(self._title, None, self.pause, self.stop), self._bar, self._figures),
            LeadCard(),
        )
        self.setLayout(column(self._running, self._outcome))

    def _pause(self) -> None:
        if run := self._workspace.run:
            run.control.paused.clear() if run.control.paused.is_set() else run.control.paused.set()
            self.refresh()

    def _stop(self) -> None:
        if run := self._workspace.run:
            (run.control.aborted if run.control.cancelled.is_set() else run.control.cancelled).set()
            self.refresh()

    def refresh(self) -> None:
        run = self._workspace.run
        self.setVisible(run is not None)
        if run is None:
            return
        state, paused, stopping = run.state, run.control.paused.is_set(), run.control.cancelled.is_set()
        self._running.setVisible(not run.ended)
        self._outcome.setVisible(run.ended)
        if run.ended:
            self._outcome.show_lead(judges.outcome(state, collecting=run.collecting))
            return
        waiting = (
            tr("Waiting for {n} calls in flight, which are paid for.", n=state.in_flight) if state.in_flight else ""
        )
        status = (
            f"{tr('Stopping.')} {waiting}"
            if stopping
            else f"{tr('Paused.')} {waiting}"
            if paused
            else tr("You can go on marking meanwhile.")
        )
        self._title.setText(run.title)
        self._figures.setText(f"{judges.progress(state, collecting=run.collecting)}\n{status}")
        self._bar.setMaximum(max(state.total, state.done))
        self._bar.setValue(state.done)
        self.pause.setText(tr("Resume") if paused else tr("Pause"))
        self.pause.setEnabled(not stopping)
        self.stop.setText(tr("Stop without waiting") if stopping else tr("Cancel"))


class JudgesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._tallies: list[JudgeTally] = []
        self._wanted = ""
        self.run_card = RunCard(workspace)
        self.table: RowsView[tuple[Cell, ...]] = RowsView(
            tr("Judges"), judges.table(()).columns, lambda cells: cells, lambda cells: cells[0].text
        )
        self.table.chosen.connect(self._enable)
        self._run = button(tr("Run…"), self._start, "primary")
        self.table.activated.connect(self._run.click)
        self._read = button(tr("Read the calls…"), lambda: read_calls(self, workspace, self._selected().judge))
        self._copy = button(tr("Copy and change…"), lambda: self._add(self._selected()))
        self._key = button(
            tr("Key and prices…"), lambda: self._after(judge_dialogs.key_and_prices(self, workspace, self._selected()))
        )
        self._panel = button(
            tr("Add a panel…"), lambda: self._after(judge_dialogs.add_panel(self, workspace, self._tallies))
        )
        self._collect = button(
            tr("Collect responses…"), lambda: self._after(start_run.start_collecting(self, workspace))
        )
        advice = tr(
            "A judge is a model that marks responses as an expert would. It can run on this computer or at a provider."
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation("", tr("Reading the project…")))
        self._stack.addWidget(
            invitation(
                tr("There are no judges yet."),
                advice,
                button(tr("Add a judge…"), self._add, "primary"),
                button(tr("Import files…"), workspace.import_wanted.emit),
            )
        )
        self._stack.addWidget(card(self.table, row(self._run, self._read, self._copy, self._key, None, spacing=6)))
        collected = button(tr("Calls that collected responses…"), lambda: read_calls(self, workspace, None), "link")
        body = column(self.run_card, self._stack, row(collected, None), spacing=14, margins=(20, 18))
        body.setStretchFactor(self._stack, 1)
        top = header(
            label(tr("Judges"), bold=True), None, self._collect, self._panel, button(tr("Add a judge…"), self._add)
        )
        self.setLayout(column(top, frame(body), spacing=0))
        watch = QTimer(self, interval=_WATCH_MS)
        watch.timeout.connect(self._enable)
        watch.start()

    def refresh(self) -> None:
        self._enable()
        self.workspace.compute(self, list_judges, self._arrived)

    def _arrived(self, tallies: list[JudgeTally]) -> None:
        first, self._tallies = not self._tallies, tallies
        self._stack.setCurrentIndex(2 if tallies else 1)
        self.table.show_items(judges.table(tallies).rows)
        if self._wanted and self.table.choose(self._wanted):
            self._wanted = ""
        elif not self.table.selected():
            self.table.selectRow(0)
        if first and tallies and self.isVisible():
            self.enter()

    def enter(self) -> None:
        self.table.setFocus()

    def _selected(self) -> JudgeTally:
        name = self.table.selected()[0][0].text
        return next(one for one in self._tallies if one.judge.name == name)

    def _enable(self) -> None:
        self.run_card.refresh()
        config = self._selected().judge.config if self.table.selected() else None
        idle = not self.workspace.running
        self._run.setEnabled(config is not None and idle)
        self._read.setEnabled(config is not None)
        self._copy.setEnabled(isinstance(config, JudgeConfig))
        self._key.setEnabled(bool(self.table.selected()) and not isinstance(config, PanelConfig))
        self._panel.setEnabled(len(self._tallies) > 2)
        self._collect.setEnabled(idle)

    def _after(self, changed: bool) -> None:
        if changed:
            self.refresh()

    def _add(self, like: JudgeTally | None = None) -> None:
        dialog = judge_dialogs.JudgeDialog(self, self.workspace, like)
        if dialog.run():
            self._wanted = dialog.added.name
            self.refresh()

    def _start(self) -> None:
        self._after(start_run.start_judging(self, self.workspace, self._selected()))
