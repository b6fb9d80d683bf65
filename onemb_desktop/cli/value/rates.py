"""Commands for the rate library."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.rates import STATISTICS, RateScope, WageQuery
from onemb_desktop.operations.json_data.value.rates import priced_rate_json, scope_rate_json, wage_json
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.value import rates
from onemb_desktop.summaries.value import rates as told
from onemb_desktop.summaries.value.rates import doubt_about, rate_in_full

rate = typer.Typer(help="Keep the rate library, and choose rates.", no_args_is_help=True, rich_markup_mode=None)
_LISTED = 30

Currency = Annotated[str, typer.Option(metavar="CODE", help="Such as USD.", show_default=False)]
Per = Annotated[Period, typer.Option(help="The wage's period.")]
Benefits = Annotated[bool, typer.Option("--benefits-included", help="The wage already includes benefits.")]
Source = Annotated[str, typer.Option(metavar="TEXT", help="Where the wage comes from.", show_default=False)]
Region = Annotated[str, typer.Option(metavar="NAME", help="Where it applies.", show_default=False)]
Year = Annotated[int | None, typer.Option("--year", metavar="YEAR", help="The wage's year.")]
Figure = Annotated[str, typer.Option(metavar="AMOUNT", help="For the same period as the wage.", show_default=False)]


@rate.command("list")
def list_(
    project: ProjectPath,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS]...", help="A code, or part of a title.")] = None,
    every: Annotated[bool, typer.Option("--all", help=f"List more than the first {_LISTED}, as --json does.")] = False,
    json: Json = False,
) -> None:
    """Show each domain's rate and the library, or search the library."""
    with open_project(project, writing=False) as opened:
        now, found = (
            rates.in_use(opened),
            rates.search(opened, " ".join(words or ()), None if every or json else _LISTED),
        )
    if json:
        domains = [scope_rate_json(row, now.settings) for row in now.scopes]
        return output.as_json({"domains": domains, "rates": [wage_json(wage, now.settings) for wage in found.wages]})
    if not words:
        output.say(told.coverage(now.scopes), "bold")
    output.tables(None if words or not now.scopes else told.scopes(now.scopes, now.settings))
    output.tables(told.library(found, now.settings))
    return output.warn(f"{told.how_many(found)} --all lists them all." * (found.total > len(found.wages)), "dim")


@rate.command()
def add(
    project: ProjectPath,
    occupation: Annotated[str, typer.Argument(metavar="OCCUPATION", help="Whose wage it is.")],
    wage: Annotated[str, typer.Argument(metavar="WAGE", help="The pay for one period.")],
    currency: Currency,
    per: Per = Period.HOUR,
    benefits_included: Benefits = False,
    source: Source = "",
    region: Region = "",
    year: Year = None,
    code: Annotated[str, typer.Option("--code", metavar="CODE", help="The occupation's.", show_default=False)] = "",
    p25: Figure = "",
    median: Figure = "",
    p75: Figure = "",
    json: Json = False,
) -> None:
    """Add a rate to the library. `onemb import` adds whole wage tables."""
    typed = rates.typed_wage(
        {"": wage, "p25": p25, "median": median, "p75": p75}, currency, per, benefits_included=benefits_included,
        occupation=occupation, source=source, region=region, year="" if year is None else str(year), code=code,
    )  # fmt: skip
    with open_project(project, writing=True) as opened:
        added, settings = rates.add_wage(opened, typed), read_settings(opened)
    output.warn(doubt_about(added.rate(), settings))
    if json:
        return output.as_json(wage_json(added, settings))
    return output.say(f"Number {added.id} is {added.label}: {rate_in_full(added.rate(), settings)}.")


@rate.command()
def remove(
    project: ProjectPath,
    numbers: Annotated[list[int] | None, typer.Argument(metavar="[NUMBER]...", help="From `rate list`.")] = None,
    matching: Annotated[
        str, typer.Option(metavar="WORDS", help="All that `rate list WORDS` finds.", show_default=False)
    ] = "",
    json: Json = False,
) -> None:
    """Remove rates from the library. Domains and tasks keep the rates that they have."""
    if bool(numbers) == bool(matching.strip(" ,")):
        raise InputError("Give numbers from `onemb rate list`, or --matching WORDS.")
    with open_project(project, writing=True) as opened:
        entries = [rates.numbered(opened, number) for number in dict.fromkeys(numbers or ())]
        entries = entries or [wage for wage in rates.search(opened, matching).wages if not wage.starter]
        if not entries:
            raise InputError("No rate that was added or imported matches.")
        rates.remove_wages(opened, entries)
    if json:
        return output.as_json({"removed": [wage.id for wage in entries]})
    return output.say(f"Removed {entries[0].label}." if len(entries) == 1 else f"Removed {len(entries):,} rates.")


@rate.command()
def use(
    project: ProjectPath,
    occupation: Annotated[
        str, typer.Argument(metavar="[OCCUPATION]", help="A code or whole title.", show_default=False)
    ] = "",
    domain: Annotated[str | None, typer.Option(metavar="NAME", help='For this domain; "" for tasks with none.')] = None,
    subset: Annotated[str, typer.Option(metavar="NAME", help="For only this subset of it.", show_default=False)] = "",
    task: Annotated[list[str] | None, typer.Option(metavar="ID", help="For this task; may be repeated.")] = None,
    number: Annotated[int | None, typer.Option(metavar="N", help="The rate with this number in `rate list`.")] = None,
    statistic: Annotated[
        str, typer.Option(metavar="S", help="mean, median, p10, p25, p75 or p90.", show_default=False)
    ] = "",
    region: Region = "",
    year: Year = None,
    source: Source = "",
    industry: Annotated[str, typer.Option(metavar="NAME", help="Its title or NAICS code.", show_default=False)] = "",
    currency: Currency = "",
    wage: Annotated[
        str, typer.Option(metavar="AMOUNT", help="A wage that is not in the library.", show_default=False)
    ] = "",
    per: Per = Period.HOUR,
    benefits_included: Benefits = False,
    reset: Annotated[bool, typer.Option("--reset", help="Take the rate back.")] = False,
    replace_own: Annotated[
        bool, typer.Option("--replace-own", help="Also take back its subsets' and tasks' own rates.")
    ] = False,
    starter: Annotated[bool, typer.Option("--starter", help="Give starter rates wherever tasks lack a rate.")] = False,
    json: Json = False,
) -> None:
    """Choose the rate of a domain, a subset or some tasks."""
    if [bool(occupation or wage), number is not None, reset, starter].count(True) != 1:
        raise InputError("Give one of OCCUPATION, --number, --wage, --reset and --starter.")
    if [domain is not None, bool(task), starter].count(True) != 1 or ((subset or replace_own) and domain is None):
        raise InputError(
            "Say where it applies: --domain, with or without --subset, or --task. --starter takes neither."
        )
    if (statistic := statistic.lower()) not in STATISTICS:
        raise InputError(f"--statistic is one of {', '.join(filter(None, STATISTICS))}.")
    if bool(wage) > bool(currency) or (not wage and (benefits_included or per is not Period.HOUR)):
        raise InputError("--wage needs --currency, and --per and --benefits-included go only with --wage.")
    chosen = None
    with open_project(project, writing=True) as opened:
        if wage:
            chosen = rates.typed_wage(
                {statistic: wage}, currency, per, benefits_included=benefits_included, occupation=occupation,
                source=source, region=region, year="" if year is None else str(year),
            ).rate()  # fmt: skip
        elif occupation:
            chosen = rates.look_up(opened, WageQuery(occupation, region, year, source, industry, currency)).rate(
                statistic
            )
        elif number is not None:
            chosen = rates.numbered(opened, number).rate(statistic)
        if task:
            rates.set_task_rates(opened, task, chosen)
        elif domain is not None:
            scope = RateScope(domain, subset)
            rates.set_scope_rates(opened, {scope: chosen}, reset_tasks=replace_own, reset_subsets=replace_own)
            if chosen and (kept := sum(row.tasks for row in rates.subsets_apart(opened, scope))):
                output.warn(f"Tasks that keep their subset's rate: {kept:,}. To replace that too, add --replace-own.")
        elif plan := rates.in_use(opened).starters:
            rates.set_scope_rates(opened, dict(plan))
        else:
            output.warn("No starter rate fits a domain whose tasks lack a rate.")
        now = rates.in_use(opened)
    output.warn(told.doubt_about(chosen, now.settings) if chosen else "")
    if json:
        domains = [scope_rate_json(row, now.settings) for row in now.scopes]
        return output.as_json({"rate": priced_rate_json(chosen, now.settings), "domains": domains})
    if chosen:
        output.say(told.rate_with_source(chosen, now.settings))
    output.say(told.coverage(now.scopes))
    return output.tables(told.scopes(now.scopes, now.settings))
