"""Commands that value tasks."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import export_shown, output
from onemb_desktop.cli.arguments import Charts, Export, Json, ProjectPath, RaterName
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.unfit_judge import print_corrected, warn_if_unfit
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.json_data.common import money_json
from onemb_desktop.operations.json_data.value.valuation import valuation_json
from onemb_desktop.operations.value.given_values import TypedCost, set_exchange, state_costs, stated_costs
from onemb_desktop.operations.value.valuation import export_values, value_project
from onemb_desktop.summaries.agreement.unfit import USES_OF_EARNINGS, unfit_notes
from onemb_desktop.summaries.parts.tables import Headline, Table
from onemb_desktop.summaries.parts.whose_marks import describe_basis, stand_in_notice
from onemb_desktop.summaries.value.sources import source_notes
from onemb_desktop.summaries.value.valuation import headline, valuation_blocks


def value(
    project: ProjectPath,
    rater: RaterName = None,
    json: Json = False,
    tasks: Annotated[
        Path | None,
        typer.Option(
            "--export-tasks", metavar="FILE", help="Save each task's value, hours, rate and source, as .xlsx or .csv."
        ),
    ] = None,
    export: Export = None,
    charts: Charts = None,
) -> None:
    """Each task's value, the totals, and what each model earns."""
    with open_project(project, writing=False) as opened:
        result = value_project(opened, rater)
    valuation = result.figures
    notice = stand_in_notice(valuation.stand_ins, valuation.stand_in_estimates)
    output.warn(notice)
    output.suggest_judge(rater, result.experts, result.judges)
    warn_if_unfit(result.judge_check, USES_OF_EARNINGS)
    if tasks:
        export_values(valuation, tasks)
        output.warn(f"Saved {tasks}", "dim")
    export_shown.save_shown(
        valuation_blocks(valuation),
        export,
        charts,
        (
            notice,
            *source_notes(valuation),
            describe_basis(valuation.basis),
            *unfit_notes(result.judge_check, USES_OF_EARNINGS),
        ),
    )
    if json:
        output.as_json(valuation_json(valuation))
        return
    output.headline(headline(valuation))
    for block in valuation_blocks(valuation):
        if isinstance(block, Table):
            output.tables(block)
        elif isinstance(block, Headline):
            output.say("")
            output.headline(block)
    print_corrected(result.judge_check, USES_OF_EARNINGS)


def exchange(
    project: ProjectPath,
    currency: Annotated[str, typer.Argument(help="The currency of the one total, such as USD.")] = "",
    rates: Annotated[list[str] | None, typer.Argument(help="What one unit of another is worth: CNY=0.14.")] = None,
    date: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="The date of the rates.")] = "",
    clear: Annotated[bool, typer.Option("--clear", help="Show no converted total.")] = False,
) -> None:
    """Enter exchange rates, for one converted total beside the totals in each currency."""
    equations = rates or []
    gives_dated_rates = bool(equations and date) and all("=" in equation for equation in equations)
    is_well_formed = not equations if clear else gives_dated_rates
    if not is_well_formed:
        raise InputError("Give a currency, its rates and their date, as in USD CNY=0.14 --date 2026-03-31; or --clear.")
    with open_project(project, writing=True) as opened:
        set_exchange(opened, currency, dict(equation.split("=", 1) for equation in equations), date)
        output.headline(headline(value_project(opened).figures))


def cost(
    project: ProjectPath,
    model: Annotated[str | None, typer.Argument(help="With its condition in brackets, if it has one.")] = None,
    amount: Annotated[str | None, typer.Argument(help="The cost of one response.")] = None,
    currency: Annotated[str, typer.Argument()] = "USD",
    clear: Annotated[bool, typer.Option("--clear", help="Take back the model's stated cost.")] = False,
    json: Json = False,
) -> None:
    """List or state what a model's response costs, for responses with no cost of their own."""
    changes_a_cost = amount is not None or clear
    if changes_a_cost != (model is not None) or (clear and amount):
        raise InputError("Give a model and its cost, or a model and --clear.")
    with open_project(project, writing=model is not None) as opened:
        if model is not None:
            state_costs(opened, {model: TypedCost(amount or "", currency)})
        costs = stated_costs(opened)
    if json:
        output.as_json({"costs": {name: money_json(stated) if stated else None for name, stated in costs.items()}})
        return
    for name, stated in costs.items():
        output.say(f"{name}: " + (f"{stated.amount} {stated.currency}" if stated else "none stated"))
    output.say("A response that was collected here, or imported with a cost, keeps its own.", "dim")
