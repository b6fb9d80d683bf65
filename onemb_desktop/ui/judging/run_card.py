"""The card that shows the run under way, or how the last one ended."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QProgressBar

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.judging.runs import describe_progress, describe_version_change, outcome_headline
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.active_run import ActiveRun
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, row
from onemb_desktop.ui.workspace import Workspace


def _describe_status(run: ActiveRun) -> str:
    in_flight = run.state.in_flight
    waiting = tr("Waiting for {n} calls in flight, which are paid for.", n=in_flight) if in_flight else ""
    if run.control.cancelled.is_set():
        return f"{tr('Stopping.')} {waiting}"
    if run.control.paused.is_set():
        return f"{tr('Paused.')} {waiting}"
    return tr("You can go on marking meanwhile.")


class RunCard(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._title = ElidedLabel(bold=True)
        self._figures = label(tone=Tone.MUTED)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Calls made"))
        self.pause = button(tr("Pause"), self._toggle_pause)
        self.stop = button(tr("Cancel"), self._ask_to_stop)
        self._version_changes = notice()
        self._progress_card = card(
            row(self._title, None, self.pause, self.stop), self._bar, self._figures, self._version_changes
        )
        self._outcome_card = HeadlineCard()
        self.setLayout(column(self._progress_card, self._outcome_card))

    def _toggle_pause(self) -> None:
        if run := self._workspace.run:
            run.control.toggle_pause()
            self.refresh()

    def _ask_to_stop(self) -> None:
        if run := self._workspace.run:
            run.control.ask_to_stop()
            self.refresh()

    def refresh(self) -> None:
        run = self._workspace.run
        self.setVisible(run is not None)
        if run is None:
            return
        self._progress_card.setVisible(not run.ended)
        self._outcome_card.setVisible(run.ended)
        if run.ended:
            outcome = outcome_headline(run.state, collecting=run.collecting)
            self._outcome_card.show_headline(replace(outcome, finding=f"{run.title}: {outcome.finding}"))
        else:
            self._show_progress(run)

    def _show_progress(self, run: ActiveRun) -> None:
        state = run.state
        stopping = run.control.cancelled.is_set()
        self._title.setText(run.title)
        self._figures.setText(f"{describe_progress(state, collecting=run.collecting)}\n{_describe_status(run)}")
        set_text_or_hide(self._version_changes, "\n".join(map(describe_version_change, state.version_changes)))
        self._bar.setMaximum(max(state.total, state.done))
        self._bar.setValue(state.done)
        self.pause.setText(tr("Resume") if run.control.paused.is_set() else tr("Pause"))
        self.pause.setEnabled(not stopping)
        self.stop.setText(tr("Stop without waiting") if stopping else tr("Cancel"))
