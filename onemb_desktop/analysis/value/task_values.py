"""What each task is worth, and their totals. Nothing is rounded here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from onemb_desktop.analysis.value.hours import EstimateStatus, task_hours
from onemb_desktop.analysis.value.hours_times_wage import price
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.report.methods import Correction, Methods
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.domain.value.money import Money, Rate

Totals = dict[str, Decimal]
"""Amounts by currency."""


_NEWEST = Methods()


class ValueSource(StrEnum):
    """What a task's value rests on."""

    EXPERTS = "experts"
    SUGGESTION = "suggestion"
    GIVEN = "given"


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
    """The same, at the 25th and the 75th percentile wage. It needs both percentiles."""
    excluded_because: str | None = None

    @property
    def is_in_totals(self) -> bool:
        return self.value is not None and self.excluded_because is None

    @property
    def rests_on_suggestion(self) -> bool:
        return any(estimate.suggested for estimate in self.estimates)

    @property
    def source(self) -> ValueSource | None:
        """What its value rests on, if it has one."""
        if self.basis is ValueBasis.ESTIMATE:
            return ValueSource.SUGGESTION if self.rests_on_suggestion else ValueSource.EXPERTS
        return ValueSource.GIVEN if self.basis else None

    @property
    def expert_count(self) -> int:
        """How many of its estimates are experts' own."""
        return sum(not estimate.suggested for estimate in self.estimates)

    @property
    def share_of_range_by_hours(self) -> Range | None:
        """What it adds to a total's range by hours. With no range of its own, that is its value at both ends."""
        if self.value is None:
            return None
        return self.by_hours or Range(self.value, self.value)

    @property
    def share_of_range_by_hours_and_wage(self) -> Range | None:
        """What it adds to a total's range by hours and wage. With no percentiles, that is its share by hours."""
        return self.by_hours_and_wage or self.share_of_range_by_hours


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
    """Each is the sum of the tasks' shares, or None where no task has such a range of its own."""
    with_range: int
    with_percentiles: int
    """How many of the tasks have a range of their own by hours, and by hours and wage."""


def task_value(task: TaskFacts, settings: Settings, methods: Methods = _NEWEST) -> TaskValue:
    """Value a task by its hours and rate, or at the value that it was given."""
    rate = task.rate
    hours = task_hours(task)
    hours_range = Range(hours.lowest, hours.highest) if hours.lowest and hours.highest else None
    estimated = _estimated_value(task, settings)
    basis, value = _choose_value(estimated, task.given, settings.value_basis)
    wage_varies_alone = methods.include(Correction.WAGE_RANGE_OF_ONE_ESTIMATE)
    by_hours = by_hours_and_wage = None
    if hours_range and rate and basis is ValueBasis.ESTIMATE:
        by_hours = Range(price(rate, settings, hours_range.low), price(rate, settings, hours_range.high))
        by_hours_and_wage = _range_with_percentiles(hours_range, rate, settings)
    elif hours.hours and rate and basis is ValueBasis.ESTIMATE and wage_varies_alone:
        by_hours_and_wage = _range_with_percentiles(Range(hours.hours, hours.hours), rate, settings)
    return TaskValue(
        task=task.key,
        title=task.title,
        domain=task.domain,
        value=value.amount if value else None,
        currency=value.currency if value else None,
        basis=basis,
        reason=None if value else _why_unvalued(task),
        hours=hours.hours,
        estimates=task.estimates,
        far_apart=hours.status is EstimateStatus.FAR_APART,
        rate=rate,
        hourly_rate=price(rate, settings) if rate else None,
        estimated=estimated,
        given=task.given,
        subset=task.subset,
        hours_range=hours_range,
        by_hours=by_hours,
        by_hours_and_wage=by_hours_and_wage,
        excluded_because=task.excluded_because,
    )


def _estimated_value(task: TaskFacts, settings: Settings) -> Money | None:
    """Price the mean of the task's estimates, if it has any and a rate."""
    if not (task.estimates and task.rate):
        return None
    total_hours = sum((estimate.hours for estimate in task.estimates), Decimal(0))
    return Money(price(task.rate, settings, total_hours, divided_by=len(task.estimates)), task.rate.currency)


def _choose_value(
    estimated: Money | None, given: Money | None, preferred: ValueBasis
) -> tuple[ValueBasis | None, Money | None]:
    """Return the value that counts, with its basis. The preference matters only where there are both."""
    if given and (preferred is ValueBasis.GIVEN or not estimated):
        return ValueBasis.GIVEN, given
    if estimated:
        return ValueBasis.ESTIMATE, estimated
    return None, None


def _range_with_percentiles(hours: Range, rate: Rate, settings: Settings) -> Range | None:
    """Price the lowest hours at the 25th percentile wage and the highest at the 75th, if both are known."""
    if not (rate.p25 and rate.p75):
        return None
    return Range(
        low=price(replace(rate, wage=rate.p25), settings, hours.low),
        high=price(replace(rate, wage=rate.p75), settings, hours.high),
    )


def _why_unvalued(task: TaskFacts) -> str:
    if task.estimates:
        return tr("No rate yet")
    if task.rate:
        return tr("No hours yet")
    return tr("No hours or rate yet")


def currency_order(code: str | None) -> tuple[bool, bool, str]:
    """Return a sort key that puts USD first, then the other currencies by code, and no currency last."""
    return code is None, code != "USD", code or ""


def _add_ranges(ranges: Sequence[Range]) -> Range:
    return Range(
        low=sum((ends.low for ends in ranges), Decimal(0)),
        high=sum((ends.high for ends in ranges), Decimal(0)),
    )


class _Group(NamedTuple):
    domain: str | None
    subset: str | None
    currency: str | None


def _total(group: _Group, tasks: Sequence[TaskValue]) -> Total:
    values = [task.value for task in tasks if task.value is not None]
    by_hours = [ends for task in tasks if (ends := task.share_of_range_by_hours)]
    by_hours_and_wage = [ends for task in tasks if (ends := task.share_of_range_by_hours_and_wage)]
    with_range = sum(task.by_hours is not None for task in tasks)
    with_percentiles = sum(task.by_hours_and_wage is not None for task in tasks)
    return Total(
        domain=group.domain,
        subset=group.subset,
        currency=group.currency,
        value=sum(values, Decimal(0)) if values else None,
        tasks=len(tasks),
        by_hours=_add_ranges(by_hours) if with_range else None,
        by_hours_and_wage=_add_ranges(by_hours_and_wage) if with_percentiles else None,
        with_range=with_range,
        with_percentiles=with_percentiles,
    )


def add_up_values(tasks: Iterable[TaskValue], *, by_domain: bool = False, by_subset: bool = False) -> tuple[Total, ...]:
    """Total the tasks in each currency, and if asked in each domain or subset. Excluded tasks are in no total."""
    tasks_by_group = defaultdict(list)
    for task in tasks:
        if task.excluded_because is None:
            domain = task.domain if by_domain else None
            subset = task.subset if by_subset else None
            tasks_by_group[_Group(domain, subset, task.currency)].append(task)
    groups = sorted(
        tasks_by_group, key=lambda group: (group.domain or "", group.subset or "", currency_order(group.currency))
    )
    return tuple(_total(group, tasks_by_group[group]) for group in groups)


def amounts_by_currency(by_currency: Iterable[Total]) -> Totals:
    """Return the amount of each currency's total, leaving out the tasks that have no value."""
    return {total.currency: total.value for total in by_currency if total.currency and total.value is not None}
