"""The `judge` group of commands, and those of them that define, price and try out a judge."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.judging import model_options
from onemb_desktop.cli.judging.batches import batches, replies, requests
from onemb_desktop.cli.judging.calls import call, calls
from onemb_desktop.cli.judging.improving import improve
from onemb_desktop.cli.judging.prefill import prefill_model
from onemb_desktop.cli.judging.runs import run, warn_of_unread_files
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import JUDGE_MAX_TOKENS, JudgeConfig, Model
from onemb_desktop.operations.json_data.common import money_json
from onemb_desktop.operations.json_data.judging import connection_test_json, judge_json, judge_tally_json, prices_json
from onemb_desktop.operations.judging import keys
from onemb_desktop.operations.judging.configs import parse_efforts, shipped_templates
from onemb_desktop.operations.judging.judges import (
    add_judge,
    add_panel,
    judge_named,
    list_judges,
    put_judge_away,
    rename_judge,
    state_cost,
)
from onemb_desktop.operations.judging.prices import judges_repriced_by, parse_prices, set_prices
from onemb_desktop.operations.judging.trying_out import allowed_destination, preview_request, try_connection
from onemb_desktop.operations.judging.versions import earlier_versions, wording_of
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.adding_responses import read_response
from onemb_desktop.summaries.judging.batches import describe_batches_out
from onemb_desktop.summaries.judging.calls import describe_connection_test, format_request
from onemb_desktop.summaries.judging.judges import judges_table, repricing_warning
from onemb_desktop.summaries.judging.runs import connection_test_disclosure
from onemb_desktop.summaries.judging.versions import changed_lines

judge = typer.Typer(help="Define and run LLM judges.", no_args_is_help=True)
judge.command()(run)
judge.command()(batches)
judge.command()(requests)
judge.command()(replies)
judge.command()(improve)


def _config_of_judge(project: OpenProject, name: str) -> JudgeConfig:
    named = judge_named(project, name)
    if not isinstance(named.config, JudgeConfig):
        raise InputError(f"{named.name} is a panel or was imported, so it has no model of its own.")
    return named.config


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
    max_tokens: model_options.MaxTokens = JUDGE_MAX_TOKENS,
    context_tokens: model_options.ContextTokens = None,
    temperature: model_options.Temperature = None,
    sees_pictures: Annotated[
        bool, typer.Option("--sees-pictures", help="The model takes images: send it pictures and scanned pages.")
    ] = False,
    input_price: model_options.InputPrice = "",
    cached_price: model_options.CachedPrice = "",
    output_price: model_options.OutputPrice = "",
    cache_write_price: model_options.CacheWritePrice = "",
    currency: model_options.Currency = "USD",
    json: Json = False,
) -> None:
    """Define a judge. It never changes afterwards; a changed one takes a new name."""
    templates = shipped_templates()
    if prompt not in templates:
        raise InputError(f"--prompt is one of: {', '.join(templates)}.")
    endpoint = model_options.choose_endpoint(provider, base_url, preset)
    chosen_model = Model(
        endpoint,
        name=model,
        max_tokens=max_tokens,
        context_tokens=context_tokens or None,
        temperature=temperature,
        effort=effort,
    )
    config = JudgeConfig(
        chosen_model,
        mode=templates[prompt].mode,
        template=read_response(template).text if template else templates[prompt].text,
        efforts=parse_efforts(effort_for or ()),
        sees_pictures=sees_pictures,
    )
    prices = parse_prices(input_price, cached_price, output_price, currency, cache_write_price)
    if key_env is not None:
        keys.check_variable(key_env)
    with open_project(project, writing=True) as opened:
        chosen_model, prices = prefill_model(opened, chosen_model, prices)
        added = add_judge(opened, name, replace(config, model=chosen_model), prices)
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
    for tally in tallies:
        warn_of_unread_files(tally)
        if tally.open_batches:
            out = describe_batches_out(tally.judge.name, tally.open_batches)
            output.warn(f"{out.finding} `onemb judge batches --collect` fetches the results.")
    if json:
        return output.as_json({"judges": [judge_tally_json(tally) for tally in tallies]})
    return output.tables(judges_table(tallies)) if tallies else output.say("There are no judges yet.")


@judge.command()
def edit(
    project: ProjectPath,
    name: model_options.JudgeName,
    rename: Annotated[str | None, typer.Option(metavar="NEW", help="Its new name.")] = None,
    put_away: Annotated[
        bool | None,
        typer.Option("--put-away/--bring-back", help="Leave it out of results. It still counts among those tried."),
    ] = None,
    json: Json = False,
) -> None:
    """Rename a judge, or put it away."""
    if rename is None and put_away is None:
        raise InputError("Give --rename, --put-away or --bring-back.")
    with open_project(project, writing=True) as opened:
        edited = judge_named(opened, name) if rename is None else rename_judge(opened, name, rename)
        if put_away is not None:
            edited = put_judge_away(opened, edited.name, put_away=put_away)
    if json:
        return output.as_json(judge_json(edited))
    if rename is not None:
        output.say(f"Renamed {name} to {edited.name}.")
    if put_away is not None:
        output.say(f"{edited.name} is put away." if put_away else f"{edited.name} is back in the results.")
    return None


@judge.command()
def price(
    project: ProjectPath,
    name: model_options.JudgeName,
    input_price: model_options.InputPrice = "",
    cached_price: model_options.CachedPrice = "",
    output_price: model_options.OutputPrice = "",
    cache_write_price: model_options.CacheWritePrice = "",
    currency: model_options.Currency = "USD",
    per_thousand: Annotated[str, typer.Option(metavar="P", help="For an imported judge: 1,000 verdicts' cost.")] = "",
    json: Json = False,
) -> None:
    """Set the prices of a judge's model, for calls from now on."""
    if per_thousand:
        with open_project(project, writing=True) as opened:
            cost = state_cost(opened, name, per_thousand, currency)
        return output.as_json(money_json(cost)) if json else output.say("The cost is set.")
    prices = parse_prices(input_price, cached_price, output_price, currency, cache_write_price)
    if prices is None:
        raise InputError("Give --input-price and --output-price.")
    with open_project(project, writing=True) as opened:
        model = _config_of_judge(opened, name).model
        output.warn(repricing_warning(judges_repriced_by(opened, model, prices, besides=name)))
        set_prices(opened, model, prices)
    return output.as_json(prices_json(prices)) if json else output.say("The prices are set.")


@judge.command()
def preview(
    project: ProjectPath,
    name: model_options.JudgeName,
    changes: Annotated[
        bool, typer.Option("--changes", help="Print only how it differs from the version before.")
    ] = False,
    json: Json = False,
) -> None:
    """Print exactly what is sent for the project's first criterion. It makes no call."""
    with open_project(project, writing=False) as opened:
        config = _config_of_judge(opened, name)
        if changes:
            earlier = earlier_versions(opened, judge_named(opened, name))
            if not earlier:
                raise InputError(f"{name} has no earlier version.")
            lines = changed_lines(wording_of(earlier[0].config), wording_of(config))
            return output.as_json({"changes": lines}) if json else output.say("\n".join(lines) or "Nothing differs.")
        body = preview_request(opened, config)
    return output.as_json(body) if json else output.say(format_request(body))


@judge.command("test")
def try_out(
    project: ProjectPath, name: model_options.JudgeName, yes: model_options.Yes = False, json: Json = False
) -> None:
    """List the server's models, and ask for one verdict on a built-in example."""
    with open_project(project, writing=False) as opened:
        config = _config_of_judge(opened, name)
        destination = allowed_destination(opened, config.model)
        if destination.is_remote:
            output.warn(connection_test_disclosure(destination, config))
            model_options.confirm(yes, needed=True)
        test = try_connection(opened, config)
    if json:
        output.as_json(connection_test_json(test))
    else:
        output.say(f"Models: {', '.join(test.models) or 'not listed'}")
        output.say(describe_connection_test(test))
    raise typer.Exit(0 if test.worked else 1)


judge.command()(calls)  # here, since help lists the commands in the order in which they are added
judge.command()(call)
