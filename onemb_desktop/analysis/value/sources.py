"""How much of each total rests on experts, on suggestions, and on values given directly."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from onemb_desktop.analysis.value.task_values import TaskValue, Totals, ValueSource


@dataclass(frozen=True)
class SourceTotal:
    source: ValueSource
    currency: str
    value: Decimal
    tasks: int
    share: float | None
    """Of its currency's total. None where that is zero."""


def totals_by_source(tasks: Sequence[TaskValue], totals: Totals) -> tuple[SourceTotal, ...]:
    """Split each currency's total by what it rests on. A source with no task is left out."""
    parts = []
    for currency, total in totals.items():
        in_total = [task for task in tasks if task.is_in_totals and task.currency == currency]
        for source in ValueSource:
            values = [task.value or Decimal(0) for task in in_total if task.source is source]
            if values:
                value = sum(values, Decimal(0))
                parts.append(SourceTotal(source, currency, value, len(values), float(value / total) if total else None))
    return tuple(parts)
