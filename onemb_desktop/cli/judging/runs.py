"""Commands that call models, and the keys that they need."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import Model
from onemb_desktop.domain.judging.runs import Control, Extent, RunLimits, RunScope, RunState
from onemb_desktop.operations.json_data.judging import endpoint_json, forecast_json, run_json
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.collecting import CollectionRun
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.keys import remove_key
from onemb_desktop.operations.judging.prices import judges_repriced_by, parse_prices
from onemb_desktop.operations.judging.running import PlannedRun
from onemb_desktop.summaries.judging import judges
from onemb_desktop.summaries.judging.judges import progress, repricing
from onemb_desktop.text.numbers import unambiguous

key = typer.Typer(help="API keys, which are kept in the system keyring.", no_args_is_help=True)
Concurrency = Annotated[int, typer.Option(metavar="N", help="Calls in flight.")]
Retries = Annotated[int, typer.Option(metavar="N", help="Further tries of a call that fails.")]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="For one call.")]
Budget = Annotated[str | None, typer.Option(metavar="AMOUNT", help="The most that this run may spend.")]
Domain = Annotated[str, typer.Option(metavar="NAME", help="Only tasks of this domain.")]
Subset = Annotated[str, typer.Option(metavar="NAME", help="Only tasks of this subset.")]
Tasks = Annotated[list[str] | None, typer.Option("--task", metavar="ID", help="Only this task; may be repeated.")]
Trial = Annotated[bool, typer.Option("--trial", help="Only ten calls.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print the forecast, and call nothing.")]


def _limits(concurrency: int, retries: int, timeout: float, budget: str | None) -> RunLimits:
    return RunLimits(concurrency, retries, timeout, None if budget is None else unambiguous(budget.lstrip("$€£¥")))


@contextmanager
def _watched(state: RunState, control: Control, *, collecting: bool) -> Iterator[None]:
    """Show progress; let Ctrl+C wait for the calls in flight, and a second one not."""

    def interrupt(*_: object) -> None:
        (control.aborted if control.cancelled.is_set() else control.cancelled).set()

    def watch() -> None:
        with output.progress_bar() as show:
            while not ended.wait(0.2):
                waiting = "Stopping; Ctrl+C again drops the calls in flight. " * control.cancelled.is_set()
                show(waiting + progress(state, collecting=collecting), state.done / max(state.total, 1))

    ended, earlier = threading.Event(), signal.signal(signal.SIGINT, interrupt)
    (watcher := threading.Thread(target=watch)).start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
        signal.signal(signal.SIGINT, earlier)


def _carry_out(work: PlannedRun, limits: RunLimits, *, collecting: bool, yes: bool, dry_run: bool, json: bool) -> None:
    expected, state, control = work.forecast(), RunState(), Control()
    lead, sent = judges.forecast(expected), judges.disclosures(expected)
    if not dry_run:
        work.check(limits)
    for line in (f"{lead.finding} {lead.figures} {lead.basis}", *lead.cautions, *sent):
        output.say(line) if dry_run and not json else output.warn(line, "")
    if dry_run:
        return output.as_json({"forecast": forecast_json(expected)}) if json else None
    if expected.calls:
        model_options.confirm(yes, needed=bool(sent or any(expected.cost.values())))
    with _watched(state, control, collecting=collecting):
        work.run(limits, control, state)
    if json:
        output.as_json(run_json(state, expected))
        output.warn(state.stopped)
    else:
        output.lead(judges.outcome(state, collecting=collecting))
    raise typer.Exit(0 if state.complete else 1)


def run(
    project: ProjectPath,
    name: model_options.JudgeName,
    marked: Annotated[bool, typer.Option("--marked", help="Only what experts have marked.")] = False,
    trial: Trial = False,
    domain: Domain = "",
    subset: Subset = "",
    model: Annotated[str, typer.Option(metavar="NAME", help="Only this model's responses.")] = "",
    tasks: Tasks = None,
    repeat: Annotated[int, typer.Option(metavar="K", help="Make run number K, to measure consistency.")] = 1,
    concurrency: Concurrency = RunLimits.concurrency,
    retries: Retries = RunLimits.retries,
    timeout: Timeout = RunLimits.timeout,
    budget: Budget = None,
    dry_run: DryRun = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Judge what is not yet judged."""
    if marked and trial:
        raise InputError("Give --marked or --trial, not both.")
    scope = RunScope(
        Extent.TRIAL if trial else Extent.MARKED if marked else Extent.ALL, domain, subset, model, tuple(tasks or ())
    )
    limits = _limits(concurrency, retries, timeout, budget)
    with open_project(project, writing=not dry_run) as opened:
        _carry_out(JudgeRun(opened, name, scope, repeat), limits, collecting=False, yes=yes, dry_run=dry_run, json=json)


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
    effort: model_options.Effort = None,
    max_tokens: model_options.MaxTokens = 8192,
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
    endpoint, limits = (
        model_options.endpoint(provider, base_url, preset),
        _limits(concurrency, retries, timeout, budget),
    )
    chosen = Model(endpoint, model, max_tokens, context_tokens or endpoint.usual_context, temperature, effort)
    scope = RunScope(Extent.TRIAL if trial else Extent.ALL, domain, subset, tasks=tuple(tasks or ()))
    prices = parse_prices(input_price, cached_price, output_price, currency)
    with open_project(project, writing=not dry_run) as opened:
        work = CollectionRun(opened, chosen, scope, samples, name, prices)
        output.warn(repricing(judges_repriced_by(opened, chosen, prices)))
        if key_env is not None and not dry_run:
            keys.name_variable(endpoint, key_env)
        _carry_out(work, limits, collecting=True, yes=yes, dry_run=dry_run, json=json)


@key.command("set")
def set_(
    provider: model_options.ProviderName = None,
    base_url: model_options.BaseUrl = None,
    preset: model_options.Preset = None,
    key_env: model_options.KeyEnv = None,
    json: Json = False,
) -> None:
    """Keep the key for one provider and address. It is asked for, or read from standard input."""
    endpoint = model_options.endpoint(provider, base_url, preset)
    if key_env is not None:
        keys.name_variable(endpoint, key_env)
    elif not keys.set_key(
        endpoint, typer.prompt("Key", hide_input=True, err=True) if sys.stdin.isatty() else sys.stdin.readline()
    ):
        raise InputError(
            "There is no system keyring to keep the key in. Put it in a variable, and name that with --key-env."
        )
    if json:
        return output.as_json(endpoint_json(endpoint))
    return output.say(f"The key for {endpoint.address} is set.")


@key.command()
def remove(
    provider: model_options.ProviderName = None,
    base_url: model_options.BaseUrl = None,
    preset: model_options.Preset = None,
    json: Json = False,
) -> None:
    """Forget the key for one provider and address."""
    remove_key(endpoint := model_options.endpoint(provider, base_url, preset))
    if json:
        return output.as_json(endpoint_json(endpoint))
    return output.say(f"Any key for {endpoint.address} is forgotten.")
