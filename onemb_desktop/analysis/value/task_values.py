"""What each task is worth, and their totals. Nothing is rounded here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from onemb_desktop.analysis.value.hours import EstimateStatus, task_hours
from onemb_desktop.analysis.value.pricing import price
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.domain.value.money import Money, Rate

Totals = dict[str, Decimal]
"""Amounts by currency."""


@dataclass(frozen=True)
class Range:
    """Two scenarios, and not a confidence interval."""

    low: Decimal
    high: Decimal


@dataclass(frozen=True)
class TaskValue:
    task: str
    title: str
    domain: str
    value: Decimal | None
    currency: str | None
    basis: ValueBasis | None
    reason: str | None
    """Why there is no value."""
    hours: Decimal | None
    estimates: tuple[Estimate, ...]
    far_apart: bool
    """The largest estimate is over twice the smallest."""
    rate: Rate | None
    hourly_rate: Decimal | None
    estimated: Money | None
    given: Money | None
    subset: str = ""
    hours_range: Range | None = None
    by_hours: Range | None = None
    """The value at the lowest and highest hours."""
    by_hours_and_wage: Range | None = None
    """The same, at the 25th and the 75th percentile wage. It needs a range of hours and both percentiles."""
    excluded_because: str | None = None

    @property
    def counts(self) -> bool:
        return self.value is not None and self.excluded_because is None


@dataclass(frozen=True)
class Total:
    """The tasks of one group in one currency. Those with no value make a total of their own, with no currency."""

    domain: str | None
    subset: str | None
    """None where the group takes in all."""
    currency: str | None
    value: Decimal | None
    tasks: int
    by_hours: Range | None
    by_hours_and_wage: Range | None
    """A task with no range adds its value to both ends; one with no percentiles, its range by hours."""
    with_range: int
    with_percentiles: int


def task_value(task: TaskFacts, settings: Settings) -> TaskValue:
    hours, rate = [estimate.hours for estimate in task.estimates], task.rate
    total = sum(hours, Decimal(0))
    estimated = Money(price(rate, settings, total, len(hours)), rate.currency) if hours and rate else None
    options = {ValueBasis.ESTIMATE: estimated, ValueBasis.GIVEN: task.given}
    basis = next((basis for basis in (settings.value_basis, *ValueBasis) if options[basis]), None)
    value = options[basis] if basis else None
    told = task_hours(task)
    spread = Range(told.lowest, told.highest) if told.lowest and told.highest else None
    by_hours = by_wage = None
    if spread and rate and basis is ValueBasis.ESTIMATE:
        by_hours = Range(price(rate, settings, spread.low), price(rate, settings, spread.high))
        if rate.p25 and rate.p75:
            cheap, dear = replace(rate, wage=rate.p25), replace(rate, wage=rate.p75)
            by_wage = Range(price(cheap, settings, spread.low), price(dear, settings, spread.high))
    lacking = tr("No rate yet") if hours else tr("No hours yet") if rate else tr("No hours or rate yet")
    return TaskValue(
        task=task.key,
        title=task.title,
        domain=task.domain,
        value=value.amount if value else None,
        currency=value.currency if value else None,
        basis=basis,
        reason=None if value else lacking,
        hours=told.hours,
        estimates=task.estimates,
        far_apart=told.standing is EstimateStatus.FAR_APART,
        rate=rate,
        hourly_rate=price(rate, settings) if rate else None,
        estimated=estimated,
        given=task.given,
        subset=task.subset,
        hours_range=spread,
        by_hours=by_hours,
        by_hours_and_wage=by_wage,
        excluded_because=task.excluded_because,
    )


def currency_order(code: str | None) -> tuple[bool, bool, str]:
    return code is None, code != "USD", code or ""


def _range(ends: Iterable[Range]) -> Range:
    low, high = zip(*((one.low, one.high) for one in ends), strict=True)
    return Range(sum(low, Decimal(0)), sum(high, Decimal(0)))


def _total(domain: str | None, subset: str | None, currency: str | None, tasks: Sequence[TaskValue]) -> Total:
    values = [task.value for task in tasks if task.value is not None]
    hours = [task.by_hours or Range(task.value, task.value) for task in tasks if task.value is not None]
    ranged, waged = sum(bool(task.by_hours) for task in tasks), sum(bool(task.by_hours_and_wage) for task in tasks)
    return Total(
        domain=domain,
        subset=subset,
        currency=currency,
        value=sum(values, Decimal(0)) if values else None,
        tasks=len(tasks),
        by_hours=_range(hours) if ranged else None,
        by_hours_and_wage=_range(t.by_hours_and_wage or own for t, own in zip(tasks, hours, strict=True))
        if waged
        else None,
        with_range=ranged,
        with_percentiles=waged,
    )


def totals_by(
    tasks: Iterable[TaskValue], group: Callable[[TaskValue], tuple[str | None, str | None]]
) -> tuple[Total, ...]:
    """Excluded tasks are in none."""
    groups = defaultdict(list)
    for task in tasks:
        if task.excluded_because is None:
            groups[*group(task), task.currency].append(task)
    order = sorted(groups, key=lambda key: (key[0] or "", key[1] or "", currency_order(key[2])))
    return tuple(_total(*key, groups[key]) for key in order)
