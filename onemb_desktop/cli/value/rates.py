"""Commands for the rate library."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rate_scopes import RateScope
from onemb_desktop.domain.value.rates import STATISTICS, WageQuery
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.value.rates import priced_rate_json, scope_rate_json, wage_json
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.value.rate_choices import (
    RatesInUse,
    rates_in_use,
    set_scope_rates,
    set_task_rates,
    subsets_with_own_rate,
)
from onemb_desktop.operations.value.rates import add_wage, read_typed_wage, remove_wages, search
from onemb_desktop.operations.value.wage_lookup import wage_named, wage_numbered
from onemb_desktop.summaries.value.rates import (
    describe_coverage,
    doubt_about_rate,
    rate_with_arithmetic,
    rate_with_source,
    scopes_table,
)
from onemb_desktop.summaries.value.wage_library import describe_match_count, library_table

rate = typer.Typer(help="Keep the rate library, and choose rates.", no_args_is_help=True, rich_markup_mode=None)
_LISTED = 30

_Currency = Annotated[str, typer.Option(metavar="CODE", help="Such as USD.", show_default=False)]
_Per = Annotated[Period, typer.Option(help="The wage's period.")]
_Benefits = Annotated[bool, typer.Option("--benefits-included", help="The wage already includes benefits.")]
_Source = Annotated[str, typer.Option(metavar="TEXT", help="Where the wage comes from.", show_default=False)]
_Region = Annotated[str, typer.Option(metavar="NAME", help="Where it applies.", show_default=False)]
_Year = Annotated[int | None, typer.Option("--year", metavar="YEAR", help="The wage's year.")]
_Figure = Annotated[str, typer.Option(metavar="AMOUNT", help="For the same period as the wage.", show_default=False)]


@rate.command("list")
def list_(
    project: ProjectPath,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS]...", help="A code, or part of a title.")] = None,
    every: Annotated[bool, typer.Option("--all", help=f"List more than the first {_LISTED}, as --json does.")] = False,
    json: Json = False,
) -> None:
    """Show each domain's rate and the library, or search the library."""
    limit = None if every or json else _LISTED
    with open_project(project, writing=False) as opened:
        in_use = rates_in_use(opened)
        matches = search(opened, " ".join(words or ()), limit)
    if json:
        wages = [wage_json(wage, in_use.settings) for wage in matches.wages]
        output.as_json({"domains": _scopes_json(in_use), "rates": wages})
        return
    if not words:
        output.say(describe_coverage(in_use.scopes), "bold")
        if in_use.scopes:
            output.tables(scopes_table(in_use.scopes, in_use.settings))
    output.tables(library_table(matches, in_use.settings))
    if matches.total > len(matches.wages):
        output.warn(f"{describe_match_count(matches)} --all lists them all.", "dim")


def _scopes_json(in_use: RatesInUse) -> list[Data]:
    return [scope_rate_json(scope_rate, in_use.settings) for scope_rate in in_use.scopes]


@rate.command()
def add(
    project: ProjectPath,
    occupation: Annotated[str, typer.Argument(metavar="OCCUPATION", help="Whose wage it is.")],
    wage: Annotated[str, typer.Argument(metavar="WAGE", help="The pay for one period.")],
    currency: _Currency,
    per: _Per = Period.HOUR,
    benefits_included: _Benefits = False,
    source: _Source = "",
    region: _Region = "",
    year: _Year = None,
    code: Annotated[str, typer.Option("--code", metavar="CODE", help="The occupation's.", show_default=False)] = "",
    p25: _Figure = "",
    median: _Figure = "",
    p75: _Figure = "",
    json: Json = False,
) -> None:
    """Add a rate to the library. `onemb import` adds whole wage tables."""
    typed = read_typed_wage(
        {"": wage, "p25": p25, "median": median, "p75": p75},
        currency,
        per,
        benefits_included=benefits_included,
        occupation=occupation,
        source=source,
        region=region,
        year="" if year is None else str(year),
        code=code,
    )
    with open_project(project, writing=True) as opened:
        added = add_wage(opened, typed)
        settings = read_settings(opened)
    output.warn(doubt_about_rate(added.rate(), settings))
    if json:
        output.as_json(wage_json(added, settings))
    else:
        output.say(f"Number {added.id} is {added.label}: {rate_with_arithmetic(added.rate(), settings)}.")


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
        if numbers:
            entries = [wage_numbered(opened, number) for number in dict.fromkeys(numbers)]
        else:
            entries = [wage for wage in search(opened, matching).wages if not wage.starter]
        if not entries:
            raise InputError("No rate that was added or imported matches.")
        remove_wages(opened, entries)
    if json:
        output.as_json({"removed": [wage.id for wage in entries]})
    elif len(entries) == 1:
        output.say(f"Removed {entries[0].label}.")
    else:
        output.say(f"Removed {len(entries):,} rates.")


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
    region: _Region = "",
    year: _Year = None,
    source: _Source = "",
    industry: Annotated[str, typer.Option(metavar="NAME", help="Its title or NAICS code.", show_default=False)] = "",
    currency: _Currency = "",
    wage: Annotated[
        str, typer.Option(metavar="AMOUNT", help="A wage that is not in the library.", show_default=False)
    ] = "",
    per: _Per = Period.HOUR,
    benefits_included: _Benefits = False,
    reset: Annotated[bool, typer.Option("--reset", help="Take the rate back.")] = False,
    replace_own: Annotated[
        bool, typer.Option("--replace-own", help="Also take back its subsets' and tasks' own rates.")
    ] = False,
    starter: Annotated[
        bool, typer.Option("--starter", help="Give starter rates wherever tasks lack one; China's with --currency CNY.")
    ] = False,
    json: Json = False,
) -> None:
    """Choose the rate of a domain, a subset or some tasks."""
    if not _exactly_one(bool(occupation or wage), number is not None, reset, starter):
        raise InputError("Give one of OCCUPATION, --number, --wage, --reset and --starter.")
    _check_where_it_applies(domain, task, starter=starter, needs_domain=bool(subset or replace_own))
    statistic = _read_statistic(statistic)
    _check_wage_options(wage, currency, per, benefits_included=benefits_included)
    chosen = None
    with open_project(project, writing=True) as opened:
        if wage:
            typed = read_typed_wage(
                {statistic: wage},
                currency,
                per,
                benefits_included=benefits_included,
                occupation=occupation,
                source=source,
                region=region,
                year="" if year is None else str(year),
            )
            chosen = typed.rate()
        elif occupation:
            query = WageQuery(occupation, region=region, year=year, source=source, industry=industry, currency=currency)
            chosen = wage_named(opened, query).rate(statistic)
        elif number is not None:
            chosen = wage_numbered(opened, number).rate(statistic)

        if task:
            set_task_rates(opened, task, chosen)
        elif domain is not None:
            _use_in_scope(opened, RateScope(domain, subset), chosen, replace_own=replace_own)
        else:
            _use_starters(opened, currency.upper())
        in_use = rates_in_use(opened)
    _print_choice(chosen, in_use, json=json)


def _exactly_one(*given: bool) -> bool:
    return given.count(True) == 1


def _check_where_it_applies(domain: str | None, tasks: list[str] | None, *, starter: bool, needs_domain: bool) -> None:
    has_domain = domain is not None
    if not _exactly_one(has_domain, bool(tasks), starter) or (needs_domain and not has_domain):
        raise InputError(
            "Say where it applies: --domain, with or without --subset, or --task. --starter takes neither."
        )


def _read_statistic(text: str) -> str:
    statistic = text.lower()
    if statistic not in STATISTICS:
        raise InputError(f"--statistic is one of {', '.join(filter(None, STATISTICS))}.")
    return statistic


def _check_wage_options(wage: str, currency: str, per: Period, *, benefits_included: bool) -> None:
    describes_a_wage = benefits_included or per is not Period.HOUR
    if (wage and not currency) or (describes_a_wage and not wage):
        raise InputError("--wage needs --currency, and --per and --benefits-included go only with --wage.")


def _use_in_scope(project: OpenProject, scope: RateScope, chosen: Rate | None, *, replace_own: bool) -> None:
    set_scope_rates(project, {scope: chosen}, reset_tasks=replace_own, reset_subsets=replace_own)
    if chosen is None:
        return
    unchanged = sum(subset.tasks for subset in subsets_with_own_rate(project, scope))
    if unchanged:
        output.warn(f"Tasks that keep their subset's rate: {unchanged:,}. To replace that too, add --replace-own.")


def _use_starters(project: OpenProject, currency: str) -> None:
    in_use = rates_in_use(project)
    starters = in_use.starters_of_china if currency == "CNY" else in_use.starters
    if starters:
        set_scope_rates(project, starters)
    else:
        output.warn("No starter rate fits a domain whose tasks lack a rate.")


def _print_choice(chosen: Rate | None, in_use: RatesInUse, *, json: bool) -> None:
    if chosen:
        output.warn(doubt_about_rate(chosen, in_use.settings))
    if json:
        output.as_json({"rate": priced_rate_json(chosen, in_use.settings), "domains": _scopes_json(in_use)})
        return
    if chosen:
        output.say(rate_with_source(chosen, in_use.settings))
    output.say(describe_coverage(in_use.scopes))
    output.tables(scopes_table(in_use.scopes, in_use.settings))
