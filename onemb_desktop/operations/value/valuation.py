"""What the lead states for a valuation, and its export."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

from onemb_desktop.analysis.value.task_values import Range, TaskValue
from onemb_desktop.analysis.value.valuation import Valuation, value
from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import PROVENANCE_WORDS, name_key
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, currency_code
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, Shown, Value, write_sheets
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.results import Result, default_rater, with_raters
from onemb_desktop.store import evidence
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.value import given_values
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.summaries.value import task_values
from onemb_desktop.text.numbers import number, positive, unambiguous


def _money(amount: Decimal, currency: str) -> Money:
    if amount < 0:
        raise InputError(tr("{value} cannot be negative.", value=quoted(amount)))
    return Money(amount, currency_code(currency))


def give_value(project: OpenProject, keys: Sequence[str], amount: str, currency: str) -> None:
    """Give each of these tasks a value directly. Empty takes it back."""
    db, value = project.db, _money(number(amount), currency) if amount.strip() else None
    with db.write():
        for key in keys:
            if (task := tasks.id_of(db, key)) is None:
                raise InputError(tr("The project has no task {task}.", task=quoted(key)))
            if given_values.last_value(db, task) != value:
                given_values.give_value(db, db.sitting(), task, value)


def set_exchange(project: OpenProject, currency: str, rates: Mapping[str, str], day: str) -> None:
    """`rates` says how much of `currency` one unit of each other currency is worth. Empty ends converting."""
    entered = None
    if rates:
        try:
            when = date.fromisoformat(day.strip())
        except ValueError as error:
            message = tr("{value} is not a date. Write the date of the rates as year-month-day.", value=quoted(day))
            raise InputError(message) from error
        if when > datetime.now(UTC).date() + timedelta(days=1):
            raise InputError(tr("{value} is in the future.", value=quoted(day)))
        read = {currency_code(code): positive(unambiguous(rate)) for code, rate in rates.items()}
        entered = ExchangeRates(currency_code(currency), read, when)
        if entered.currency in read:
            raise InputError(tr("{currency} needs no rate to be converted into itself.", currency=entered.currency))
    with project.db.write():
        given_values.set_exchange(project.db, entered)


def stated_costs(project: OpenProject) -> dict[str, Money | None]:
    """Every model, by the name that tables give it."""
    with project.db.read():
        stated = given_values.model_costs(project.db)
        return {model_name(*name): stated.get(name) for name in given_values.models(project.db)}


def state_costs(project: OpenProject, typed: Mapping[str, tuple[str, str]]) -> None:
    """By model, the amount and currency that a response costs where none was recorded. Empty takes it back."""
    with project.db.write():
        costs, every = given_values.model_costs(project.db), given_values.models(project.db)
        known = {name_key(model_name(*name)): name for name in every}
        for model, (amount, currency) in typed.items():
            if (name := known.get(name_key(model))) is None:
                listed = some([model_name(*one) for one in every], 12) or tr("none")
                raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(model), known=listed))
            costs.pop(name, None)
            try:
                costs |= {name: _money(unambiguous(amount), currency)} if amount.strip() else {}
            except InputError as error:
                raise InputError(f"{model}: {error}") from error
        given_values.set_model_costs(project.db, costs)


def _exact(amount: Decimal | None) -> Value:
    """Unrounded, so that a column adds up to the total; a workbook shows two places."""
    return None if amount is None else Shown(float(amount), "#,##0.00", format(round(amount, 10).normalize(), "f"))


def _task_row(task: TaskValue, result: Valuation) -> dict[str, Value]:
    rate, hours = task.rate, task.hours_range
    narrow = task.by_hours or (None if task.value is None else Range(task.value, task.value))
    wide = task.by_hours_and_wage or narrow
    return {
        "task": task.task,
        "title": task.title,
        "domain": task.domain,
        "subset": task.subset,
        "value": _exact(task.value),
        "currency": task.currency,
        "in_total": "yes" if task.counts else "no",
        "basis": task.basis and task.basis.value,
        "arithmetic": task_values.arithmetic(task, result.settings),
        "mean_hours": _exact(task.hours),
        "estimate_count": len(task.estimates),
        "fewest_hours": _exact(hours.low if hours else None),
        "most_hours": _exact(hours.high if hours else None),
        "cost_of_an_hour": _exact(task.hourly_rate),
        "rate_wage": rate.wage if rate else None,
        "rate_currency": rate.currency if rate else None,
        "rate_per": rate.per.value if rate else None,
        "rate_statistic": rate.statistic if rate else None,
        "benefits_factor": (Decimal(1) if rate.benefits_included else result.settings.benefits_factor)
        if rate
        else None,
        "rate_occupation": rate.occupation if rate else None,
        "rate_code": rate.code if rate else None,
        "rate_region": rate.region if rate else None,
        "rate_year": rate.year if rate else None,
        "rate_source": rate.source if rate else None,
        "at_fewest_hours": _exact(narrow.low if narrow else None),
        "at_most_hours": _exact(narrow.high if narrow else None),
        "at_fewest_hours_and_p25": _exact(wide.low if wide else None),
        "at_most_hours_and_p75": _exact(wide.high if wide else None),
        "given_amount": _exact(task.given.amount if task.given else None),
        "given_currency": task.given.currency if task.given else None,
        "stand_in_estimates": sum(bool(one.provenance) for one in task.estimates),
        "remark": task_values.remark(task).text,
    }


def value_sheets(result: Valuation) -> Iterator[OutputSheet]:
    rows = [_task_row(task, result) for task in result.tasks]
    if rows:
        yield OutputSheet("values", list(rows[0]), [list(row.values()) for row in rows])
    estimates: list[list[Value]] = [
        [
            task.task, one.rater, _exact(one.hours), _exact(one.low), _exact(one.high),
            "; ".join(f"{step} {hours}" for step, hours in one.steps), one.note, "yes" if one.suggested else "no",
            PROVENANCE_WORDS[one.provenance],
        ]
        for task in result.tasks
        for one in task.estimates
    ]  # fmt: skip
    if estimates:
        header = ("task", "rater", "hours", "low", "high", "steps", "note", "suggested", "provenance")
        yield OutputSheet("estimates", header, estimates)


def export_values(result: Valuation, path: Path) -> None:
    """A row for each task. A workbook has a second sheet, with a row for each estimate."""
    if not (sheets := list(value_sheets(result))):
        raise InputError(tr("There is nothing to export yet."))
    write_sheets(path, sheets if path.suffix.lower() == ".xlsx" else sheets[:1])


def value_project(project: OpenProject, rater: str | None = None, *, or_judge: bool = False) -> Result[Valuation]:
    facts = evidence.read(project.db)
    return with_raters(facts, value(facts, default_rater(facts) if rater is None and or_judge else rater))
