"""Commands that call models: to judge responses, and to collect them."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, Lite, ProjectPath
from onemb_desktop.cli.judging import model_options, run_options
from onemb_desktop.cli.judging.carrying_out import carry_out, print_dry_run
from onemb_desktop.cli.judging.prefill import prefill_model
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import RESPONSE_MAX_TOKENS, Model
from onemb_desktop.domain.judging.runs import (
    RunLimits,
    RunScope,
    SplitSide,
)
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.operations.agreement.audit import audit_of_judge
from onemb_desktop.operations.json_data.judging import versions_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.batches.sending import BatchRun
from onemb_desktop.operations.judging.checking_again import plan_check
from onemb_desktop.operations.judging.collecting import CollectionRun
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.judges import list_judges
from onemb_desktop.operations.judging.prices import parse_prices
from onemb_desktop.operations.judging.versions import compare_with_earlier
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.agreement import drift
from onemb_desktop.summaries.documents import unread_files_caution
from onemb_desktop.summaries.judging.versions import comparison_headline


def run(
    project: ProjectPath,
    name: model_options.JudgeName,
    marked: run_options.Marked = False,
    tuning: run_options.Tuning = False,
    held_out: run_options.HeldOut = False,
    last_errors: run_options.LastErrors = False,
    trial: run_options.Trial = False,
    unread: Annotated[
        bool, typer.Option("--unread", help="Replace the verdicts that onemb 0.1.0 gave without reading the documents.")
    ] = False,
    domain: run_options.Domain = "",
    subset: run_options.Subset = "",
    model: run_options.Model = "",
    tasks: run_options.Tasks = None,
    lite: Lite = False,
    repeat: run_options.Repeat = 1,
    batch: Annotated[
        bool, typer.Option("--batch", help="Send it as a batch, at half price. `judge batches` collects it.")
    ] = False,
    check_again: Annotated[
        bool, typer.Option("--check-again", help="Judge what experts marked anew, and compare with the audit.")
    ] = False,
    concurrency: run_options.Concurrency = RunLimits.concurrency,
    retries: run_options.Retries = RunLimits.retries,
    timeout: run_options.Timeout = RunLimits.timeout,
    budget: run_options.Budget = None,
    dry_run: run_options.DryRun = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Judge what is not yet judged."""
    extent = run_options.choose_extent(trial=trial, marked=marked, unread=unread)
    if check_again and (trial or unread or batch or last_errors or repeat != 1):
        raise InputError("--check-again does not go with --trial, --unread, --batch, --last-errors or --repeat.")
    scope = RunScope(extent, domain=domain, subset=subset, model=model, tasks=tuple(tasks or ()), lite=lite)
    scope = run_options.on_one_side(scope, tuning=tuning, held_out=held_out, last_errors=last_errors)
    limits = run_options.read_limits(concurrency=concurrency, retries=retries, timeout=timeout, budget=budget)
    with open_project(project, writing=not dry_run) as opened:
        kind = BatchRun if batch else JudgeRun
        planned = plan_check(opened, name, scope) if check_again else kind(opened, name, scope, repeat)
        if dry_run:
            print_dry_run(planned, json=json)
            if not unread:
                _warn_if_unread(opened, planned.label)
            return
        result = carry_out(planned, limits, yes=yes, json=json)
        _warn_if_unread(opened, planned.label)
        if check_again and not json:
            _print_recheck(opened, name)
        elif scope.side and repeat == 1 and not planned.state.batched:
            result["comparison"] = _compare(opened, name, scope.side, json=json)
    if json:
        output.as_json(result)
    raise typer.Exit(0 if planned.state.complete else 1)


def _compare(project: OpenProject, name: str, side: SplitSide, *, json: bool) -> Data:
    compared = compare_with_earlier(project, name, side)
    if not json:
        output.say("")
        output.headline(comparison_headline(compared.figures, compared.held_out_looks))
        if side is SplitSide.TUNING:
            output.say("`onemb review --which fixed`, `broken` or `still-wrong` gives the reasons.", "dim")
    return versions_json(compared.figures, compared.held_out_looks)


def _warn_if_unread(project: OpenProject, name: str) -> None:
    for tally in list_judges(project):
        if tally.judge.name == name:
            warn_of_unread_files(tally)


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
    trial: run_options.Trial = False,
    domain: run_options.Domain = "",
    subset: run_options.Subset = "",
    tasks: run_options.Tasks = None,
    lite: Lite = False,
    effort: model_options.Effort = None,
    max_tokens: model_options.MaxTokens = RESPONSE_MAX_TOKENS,
    context_tokens: model_options.ContextTokens = None,
    temperature: model_options.Temperature = None,
    input_price: model_options.InputPrice = "",
    cached_price: model_options.CachedPrice = "",
    output_price: model_options.OutputPrice = "",
    cache_write_price: model_options.CacheWritePrice = "",
    currency: model_options.Currency = "USD",
    concurrency: run_options.Concurrency = RunLimits.concurrency,
    retries: run_options.Retries = RunLimits.retries,
    timeout: run_options.Timeout = RunLimits.timeout,
    budget: run_options.Budget = None,
    dry_run: run_options.DryRun = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Collect a model's responses to the tasks that lack them."""
    endpoint = model_options.choose_endpoint(provider, base_url, preset)
    limits = run_options.read_limits(concurrency=concurrency, retries=retries, timeout=timeout, budget=budget)
    chosen_model = Model(
        endpoint,
        name=model,
        max_tokens=max_tokens,
        context_tokens=context_tokens or None,
        temperature=temperature,
        effort=effort,
    )
    scope = RunScope(
        run_options.choose_extent(trial=trial), domain=domain, subset=subset, tasks=tuple(tasks or ()), lite=lite
    )
    prices = parse_prices(input_price, cached_price, output_price, currency, cache_write_price)
    with open_project(project, writing=not dry_run) as opened:
        chosen_model, prices = prefill_model(opened, chosen_model, prices)
        planned = CollectionRun(opened, chosen_model, scope, samples=samples, name=name, prices=prices)
        if dry_run:
            print_dry_run(planned, json=json)
            return
        if key_env is not None:
            keys.name_variable(endpoint, key_env)
        result = carry_out(planned, limits, yes=yes, json=json)
    if json:
        output.as_json(result)
    raise typer.Exit(0 if planned.state.complete else 1)
