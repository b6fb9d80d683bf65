"""Commands that define judges and read their calls."""

import json as json_module
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.agreement import improve
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.judging.runs import run
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Model
from onemb_desktop.operations.json_data.common import money_json
from onemb_desktop.operations.json_data.judging import (
    call_json,
    call_row_json,
    connection_test_json,
    judge_json,
    judge_tally_json,
    prices_json,
)
from onemb_desktop.operations.judging import calls as judging_calls
from onemb_desktop.operations.judging import judges, keys
from onemb_desktop.operations.judging.configs import check_endpoint_allowed, parse_efforts, shipped_templates
from onemb_desktop.operations.judging.judges import add_panel, list_judges
from onemb_desktop.operations.judging.prices import judges_repriced_by, parse_prices, set_prices
from onemb_desktop.operations.judging.trying_out import preview_request, try_connection
from onemb_desktop.operations.tasks.editing import read_response
from onemb_desktop.summaries.judging import judges as told
from onemb_desktop.summaries.judging.judges import call_columns, call_row, repricing, request, table
from onemb_desktop.summaries.parts.tables import Cell, Column, Table

judge = typer.Typer(help="Define and run LLM judges.", no_args_is_help=True)
judge.command()(run)
judge.command()(improve)


def _config(found: Judge) -> JudgeConfig:
    if not isinstance(found.config, JudgeConfig):
        raise InputError(f"{found.name} is a panel or was imported, so it has no model of its own.")
    return found.config


@judge.command()
def add(
    project: ProjectPath,
    name: model_options.JudgeName,
    model: model_options.ModelName,
    provider: model_options.ProviderName = None,
    base_url: model_options.BaseUrl = None,
    preset: model_options.Preset = None,
    key_env: model_options.KeyEnv = None,
    prompt: Annotated[
        str, typer.Option(metavar="KIND", help="criterion, criterion-no-prompt, rubric or tree.")
    ] = "criterion",
    template: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own wording for that kind.")] = None,
    effort: model_options.Effort = None,
    effort_for: Annotated[
        list[str] | None, typer.Option(metavar="NAME=EFFORT", help="For a domain or criterion type.")
    ] = None,
    max_tokens: model_options.MaxTokens = 4096,
    context_tokens: model_options.ContextTokens = None,
    temperature: model_options.Temperature = None,
    input_price: model_options.InputPrice = "",
    cached_price: model_options.CachedPrice = "",
    output_price: model_options.OutputPrice = "",
    currency: model_options.Currency = "USD",
    json: Json = False,
) -> None:
    """Define a judge. It never changes afterwards; a changed one takes a new name."""
    if prompt not in (kinds := shipped_templates()):
        raise InputError(f"--prompt is one of: {', '.join(kinds)}.")
    endpoint, (mode, wording) = model_options.endpoint(provider, base_url, preset), kinds[prompt]
    chosen = Model(endpoint, model, max_tokens, context_tokens or endpoint.usual_context, temperature, effort)
    config = JudgeConfig(
        chosen, mode, read_response(template).text if template else wording, parse_efforts(effort_for or ())
    )
    prices = parse_prices(input_price, cached_price, output_price, currency)
    if key_env is not None:
        keys.check_variable(key_env)
    with open_project(project, writing=True) as opened:
        output.warn(repricing(judges_repriced_by(opened, chosen, prices)))
        added = judges.add_judge(opened, name, config, prices)
    if key_env is not None:
        keys.name_variable(endpoint, key_env)
    if json:
        return output.as_json(judge_json(added))
    return output.say(f"Added {added.name}. Try it with `onemb judge test`.")


@judge.command()
def panel(
    project: ProjectPath,
    name: model_options.JudgeName,
    members: Annotated[list[str], typer.Argument(metavar="JUDGE...", help="Three or more, or two with an arbiter.")],
    arbiter: Annotated[str | None, typer.Option(metavar="JUDGE", help="Called only where the two differ.")] = None,
    tuned: Annotated[
        bool, typer.Option("--tuned", help="It was picked on the tuning tasks; measure it on the others.")
    ] = False,
    json: Json = False,
) -> None:
    """Define a panel of judges, which counts as a judge."""
    with open_project(project, writing=True) as opened:
        added = add_panel(opened, name, members, arbiter, tuned=tuned)
    if json:
        return output.as_json(judge_json(added))
    return output.say(f"Added {added.name}.")


@judge.command("list")
def list_(project: ProjectPath, json: Json = False) -> None:
    """List the judges, with their verdicts, consistency and spend."""
    with open_project(project, writing=False) as opened:
        tallies = list_judges(opened)
    if json:
        return output.as_json({"judges": [judge_tally_json(tally) for tally in tallies]})
    return output.tables(table(tallies)) if tallies else output.say("There are no judges yet.")


@judge.command()
def price(
    project: ProjectPath,
    name: model_options.JudgeName,
    input_price: model_options.InputPrice = "",
    cached_price: model_options.CachedPrice = "",
    output_price: model_options.OutputPrice = "",
    currency: model_options.Currency = "USD",
    per_thousand: Annotated[str, typer.Option(metavar="P", help="For an imported judge: 1,000 verdicts' cost.")] = "",
    json: Json = False,
) -> None:
    """Set the prices of a judge's model, for calls from now on."""
    if per_thousand:
        with open_project(project, writing=True) as opened:
            cost = judges.state_cost(opened, name, per_thousand, currency)
        return output.as_json(money_json(cost)) if json else output.say("The cost is set.")
    if (prices := parse_prices(input_price, cached_price, output_price, currency)) is None:
        raise InputError("Give --input-price and --output-price.")
    with open_project(project, writing=True) as opened:
        model = _config(judges.judge_named(opened, name)).model
        output.warn(repricing(judges_repriced_by(opened, model, prices, name)))
        set_prices(opened, model, prices)
    return output.as_json(prices_json(prices)) if json else output.say("The prices are set.")


@judge.command()
def preview(project: ProjectPath, name: model_options.JudgeName, json: Json = False) -> None:
    """Print exactly what is sent for the project's first criterion. It makes no call."""
    with open_project(project, writing=False) as opened:
        body = preview_request(opened, _config(judges.judge_named(opened, name)))
    return output.as_json(body) if json else output.say(request(body))


@judge.command("test")
def try_out(
    project: ProjectPath, name: model_options.JudgeName, yes: model_options.Yes = False, json: Json = False
) -> None:
    """List the server's models, and ask for one verdict on a built-in example."""
    with open_project(project, writing=False) as opened:
        config = _config(judges.judge_named(opened, name))
        check_endpoint_allowed(opened, endpoint := config.model.endpoint)
        if not endpoint.is_local:
            output.warn(told.disclosure(endpoint, {"example"}))
            model_options.confirm(yes, needed=True)
        trial = try_connection(opened, config)
    if json:
        output.as_json(connection_test_json(trial))
    else:
        output.say(f"Models: {', '.join(trial.models) or 'not listed'}\n{told.trial(trial)}")
    raise typer.Exit(0 if trial.worked else 1)


@judge.command()
def calls(
    project: ProjectPath,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="With none, the calls that collected responses.")
    ] = None,
    json: Json = False,
) -> None:
    """List a judge's calls, without their verdicts."""
    with open_project(project, writing=False) as opened:
        rows = judging_calls.list_calls(opened, judges.judge_named(opened, name).id if name else None)
    if json:
        return output.as_json({"calls": [call_row_json(row) for row in rows]})
    table = Table("", (Column("Call"), *call_columns()), tuple((Cell(str(row.id)), *call_row(row)) for row in rows))
    return output.tables(table) if rows else output.say("There are no such calls. A judge's are listed under its name.")


@judge.command()
def call(
    project: ProjectPath,
    number: Annotated[int, typer.Argument(metavar="CALL", help="A number from `judge calls`.")],
    as_expert: Annotated[
        str, typer.Option(metavar="NAME", help="Who is reading; that they saw the verdict is recorded.")
    ],
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """Read one call: its request, raw reply, tokens, cost and verdicts."""
    with open_project(project, writing=True) as opened:
        if judging_calls.costs_blindness(opened, as_expert, number):
            output.warn(told.blindness_warning())
            model_options.confirm(yes, needed=True)
        read = judging_calls.read_call(opened, as_expert, number)
    found = read.call
    if json:
        quotes_found = [read.holds_quote_of(one.verdict) for one in found.verdicts]
        return output.as_json({**call_json(found), "quotes_found": quotes_found})
    output.say(told.call_facts(found.row), "bold")
    for one in found.verdicts:
        output.say("\n" + "\n".join(told.verdict(one, found=read.holds_quote_of(one.verdict))))
    if found.left_out:
        output.say(f"\nFiles not sent: {', '.join(found.left_out)}")
    return output.say(f"\n{told.request(json_module.loads(found.request))}\n\n── Raw reply ──\n{found.reply or ''}")
