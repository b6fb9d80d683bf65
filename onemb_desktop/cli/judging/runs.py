"""Commands that call models: to judge responses, and to collect them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, Lite, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import RESPONSE_MAX_TOKENS, JudgeTally, Model
from onemb_desktop.domain.judging.runs import (
    BUDGET_SIGNS,
    Control,
    Extent,
    Forecast,
    RunLimits,
    RunScope,
    RunState,
    VersionChange,
)
from onemb_desktop.operations.agreement.audit import audit_of_judge
from onemb_desktop.operations.json_data.judging import forecast_json, run_json
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.checking_again import plan_check
from onemb_desktop.operations.judging.collecting import CollectionRun
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.judges import list_judges
from onemb_desktop.operations.judging.planned_run import PlannedRun
from onemb_desktop.operations.judging.prices import judges_repriced_by, parse_prices
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.agreement import drift
from onemb_desktop.summaries.documents import unread_files_caution
from onemb_desktop.summaries.judging.judges import repricing_warning
from onemb_desktop.summaries.judging.runs import (
    describe_progress,
    describe_version_change,
    disclosures,
    forecast_headline,
    outcome_headline,
)
from onemb_desktop.text.numbers import unambiguous

_PROGRESS_SECONDS = 0.2

Concurrency = Annotated[int, typer.Option(metavar="N", help="Calls in flight.")]
Retries = Annotated[int, typer.Option(metavar="N", help="Further tries of a call that fails.")]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="For one call.")]
Budget = Annotated[str | None, typer.Option(metavar="AMOUNT", help="The most that this run may spend.")]
Domain = Annotated[str, typer.Option(metavar="NAME", help="Only tasks of this domain.")]
Subset = Annotated[str, typer.Option(metavar="NAME", help="Only tasks of this subset.")]
Tasks = Annotated[list[str] | None, typer.Option("--task", metavar="ID", help="Only this task; may be repeated.")]
Trial = Annotated[bool, typer.Option("--trial", help="Only ten calls.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print the forecast, and call nothing.")]


def _read_limits(*, concurrency: int, retries: int, timeout: float, budget: str | None) -> RunLimits:
    amount = None if budget is None else unambiguous(budget.lstrip(BUDGET_SIGNS))
    return RunLimits(concurrency=concurrency, retries=retries, timeout=timeout, budget=amount)


def _choose_extent(*, trial: bool, marked: bool = False, unread: bool = False) -> Extent:
    if unread and (marked or trial):
        raise InputError("--unread does not go with --marked or --trial.")
    if unread:
        return Extent.UNREAD
    if marked and trial:
        raise InputError("Give --marked or --trial, not both.")
    if marked:
        return Extent.MARKED
    return Extent.TRIAL if trial else Extent.ALL


def _forecast_lines(forecast: Forecast) -> list[str]:
    headline = forecast_headline(forecast)
    return [f"{headline.finding} {headline.figures} {headline.basis}", *headline.cautions, *disclosures(forecast)]


def _print_forecast_to_stderr(forecast: Forecast) -> None:
    for line in _forecast_lines(forecast):
        output.warn(line, style="")


def _print_dry_run(forecast: Forecast, *, json: bool) -> None:
    if json:
        _print_forecast_to_stderr(forecast)
        output.as_json({"forecast": forecast_json(forecast)})
    else:
        output.say("\n".join(_forecast_lines(forecast)))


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


def _carry_out(planned: PlannedRun, limits: RunLimits, *, yes: bool, dry_run: bool, json: bool) -> bool:
    """Print the forecast, ask whether to go ahead, make the calls, and say whether nothing is left undone."""
    forecast = planned.forecast()
    if dry_run:
        _print_dry_run(forecast, json=json)
        return True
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
        output.as_json(run_json(state, forecast))
        output.warn(state.stopped)
    else:
        output.headline(
            outcome_headline(replace(state, version_changes=()), collecting=collecting)
        )  # those were warned of
    return state.complete


def run(
    project: ProjectPath,
    name: model_options.JudgeName,
    marked: Annotated[bool, typer.Option("--marked", help="Only what experts have marked.")] = False,
    trial: Trial = False,
    unread: Annotated[
        bool, typer.Option("--unread", help="Replace the verdicts that onemb 0.1.0 gave without reading the documents.")
    ] = False,
    domain: Domain = "",
    subset: Subset = "",
    model: Annotated[str, typer.Option(metavar="NAME", help="Only this model's responses.")] = "",
    tasks: Tasks = None,
    lite: Lite = False,
    repeat: Annotated[int, typer.Option(metavar="K", help="Make run number K, to measure consistency.")] = 1,
    check_again: Annotated[
        bool, typer.Option("--check-again", help="Judge what experts marked anew, and compare with the audit.")
    ] = False,
    concurrency: Concurrency = RunLimits.concurrency,
    retries: Retries = RunLimits.retries,
    timeout: Timeout = RunLimits.timeout,
    budget: Budget = None,
    dry_run: DryRun = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Judge what is not yet judged."""
    extent = _choose_extent(trial=trial, marked=marked, unread=unread)
    if check_again and (trial or unread or repeat != 1):
        raise InputError("--check-again does not go with --trial, --unread or --repeat.")
    scope = RunScope(extent, domain=domain, subset=subset, model=model, tasks=tuple(tasks or ()), lite=lite)
    limits = _read_limits(concurrency=concurrency, retries=retries, timeout=timeout, budget=budget)
    with open_project(project, writing=not dry_run) as opened:
        planned = plan_check(opened, name, scope) if check_again else JudgeRun(opened, name, scope, repeat)
        complete = _carry_out(planned, limits, yes=yes, dry_run=dry_run, json=json)
        for tally in list_judges(opened):
            if tally.judge.name == planned.label and not (unread and dry_run):
                warn_of_unread_files(tally)
        if check_again and not (dry_run or json):
            _print_recheck(opened, name)
    raise typer.Exit(0 if complete else 1)


def warn_of_unread_files(tally: JudgeTally) -> None:
    if caution := unread_files_caution(tally.on_unread_files):
        output.warn(f"{tally.judge.name}: {caution} `onemb judge run --unread` does that.")


def _print_recheck(project: OpenProject, name: str) -> None:
    judge = audit_of_judge(project, name).judges[0]
    if judge.drift.recheck:
        output.say("")
        output.headline(drift.recheck_headline(judge.drift.recheck))
        output.tables(drift.recheck_table(judge.judge, judge.drift.recheck))


def collect(
    project: ProjectPath,
    model: model_options.ModelName,
    provider: model_options.ProviderName = None,
    base_url: model_options.BaseUrl = None,
    preset: model_options.Preset = None,
    key_env: model_options.KeyEnv = None,
    samples: Annotated[int, typer.Option(metavar="N", help="How many responses each task should have.")] = 1,
    name: Annotated[str, typer.Option("--as", metavar="NAME", help="What to call the model in results.")] = "",
    trial: Trial = False,
    domain: Domain = "",
    subset: Subset = "",
    tasks: Tasks = None,
    lite: Lite = False,
    effort: model_options.Effort = None,
    max_tokens: model_options.MaxTokens = RESPONSE_MAX_TOKENS,
    context_tokens: model_options.ContextTokens = None,
    temperature: model_options.Temperature = None,
    input_price: model_options.InputPrice = "",
    cached_price: model_options.CachedPrice = "",
    output_price: model_options.OutputPrice = "",
    currency: model_options.Currency = "USD",
    concurrency: Concurrency = RunLimits.concurrency,
    retries: Retries = RunLimits.retries,
    timeout: Timeout = RunLimits.timeout,
    budget: Budget = None,
    dry_run: DryRun = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Collect a model's responses to the tasks that lack them."""
    endpoint = model_options.choose_endpoint(provider, base_url, preset)
    limits = _read_limits(concurrency=concurrency, retries=retries, timeout=timeout, budget=budget)
    chosen_model = Model(
        endpoint,
        name=model,
        max_tokens=max_tokens,
        context_tokens=context_tokens or endpoint.usual_context,
        temperature=temperature,
        effort=effort,
    )
    scope = RunScope(_choose_extent(trial=trial), domain=domain, subset=subset, tasks=tuple(tasks or ()), lite=lite)
    prices = parse_prices(input_price, cached_price, output_price, currency)
    with open_project(project, writing=not dry_run) as opened:
        planned = CollectionRun(opened, chosen_model, scope, samples=samples, name=name, prices=prices)
        output.warn(repricing_warning(judges_repriced_by(opened, chosen_model, prices)))
        if key_env is not None and not dry_run:
            keys.name_variable(endpoint, key_env)
        complete = _carry_out(planned, limits, yes=yes, dry_run=dry_run, json=json)
    raise typer.Exit(0 if complete else 1)
