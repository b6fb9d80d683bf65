"""A run in the terminal: its forecast, the question, its progress and its outcome."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from onemb_desktop.cli import output
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.judging.runs import Control, Forecast, RunLimits, RunState, VersionChange
from onemb_desktop.operations.json_data.judging import forecast_json, run_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.judging.collecting import CollectionRun
from onemb_desktop.operations.judging.planned_run import PlannedRun
from onemb_desktop.summaries.judging.runs import (
    describe_progress,
    describe_version_change,
    disclosures,
    forecast_headline,
    outcome_headline,
)

_PROGRESS_SECONDS = 0.2


def _forecast_lines(forecast: Forecast) -> list[str]:
    headline = forecast_headline(forecast)
    return [f"{headline.finding} {headline.figures} {headline.basis}", *headline.cautions, *disclosures(forecast)]


def _print_forecast_to_stderr(forecast: Forecast) -> None:
    for line in _forecast_lines(forecast):
        output.warn(line, style="")


@contextmanager
def _stopping_on_interrupt(control: Control) -> Iterator[None]:
    """Let Ctrl+C wait for the calls in flight, and a second one not."""
    earlier_handler = signal.signal(signal.SIGINT, lambda *_: control.ask_to_stop())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier_handler)


@contextmanager
def _showing_progress(state: RunState, control: Control, *, collecting: bool) -> Iterator[None]:
    ended = threading.Event()

    warned_of: set[VersionChange] = set()

    def warn_of_new_versions() -> None:
        for change in state.version_changes:
            if change not in warned_of:
                warned_of.add(change)
                output.warn(describe_version_change(change))

    def watch() -> None:
        with progress_bar() as show:
            while not ended.wait(_PROGRESS_SECONDS):
                warn_of_new_versions()
                text = describe_progress(state, collecting=collecting)
                if control.cancelled.is_set():
                    text = f"Stopping; Ctrl+C again drops the calls in flight. {text}"
                show(text, state.done / max(state.total, 1))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
        warn_of_new_versions()


def print_dry_run(planned: PlannedRun, *, json: bool) -> None:
    forecast = planned.forecast()
    if json:
        _print_forecast_to_stderr(forecast)
        output.as_json({"forecast": forecast_json(forecast)})
    else:
        output.say("\n".join(_forecast_lines(forecast)))


def carry_out(planned: PlannedRun, limits: RunLimits, *, yes: bool, json: bool) -> Data:
    """Print the forecast, ask whether to go ahead, and make the calls. Return the JSON, for the caller to print."""
    forecast = planned.forecast()
    planned.check(limits)
    _print_forecast_to_stderr(forecast)
    if forecast.calls:
        sends_or_spends = bool(disclosures(forecast)) or any(forecast.cost.values())
        model_options.confirm(yes, needed=sends_or_spends)
    collecting = isinstance(planned, CollectionRun)
    state = RunState()
    control = Control()
    with _stopping_on_interrupt(control), _showing_progress(state, control, collecting=collecting):
        planned.run(limits, control, state)
    if json:
        output.warn(state.stopped)
    else:
        already_warned = replace(state, version_changes=())
        output.headline(outcome_headline(already_warned, collecting=collecting))
    return run_json(state, forecast)
