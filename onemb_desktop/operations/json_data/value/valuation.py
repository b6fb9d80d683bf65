"""The JSON of the tasks' values, and of what the models earn."""

from collections.abc import Callable
from decimal import Decimal

from onemb_desktop.analysis.value.cost_fronts import CostFront, EarningsForCost
from onemb_desktop.analysis.value.earnings import Earnings
from onemb_desktop.analysis.value.projection import Projection
from onemb_desktop.analysis.value.sources import SourceTotal
from onemb_desktop.analysis.value.task_values import Range, TaskValue, Total, Totals
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.value.exchange_rates import ExchangeRates
from onemb_desktop.domain.value.money import Money, round_to_cents
from onemb_desktop.operations.json_data.common import settings_json
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.json_data.value.hours import accuracy_json, estimate_json
from onemb_desktop.operations.json_data.value.rates import rate_json
from onemb_desktop.operations.json_data.whose_marks import basis_json, stand_ins_json

Amount = Decimal | float | None
Rounding = Callable[[Amount], Amount]
"""`in_cents` or `unrounded`. It applies to what is worked out, and never to hours, wages or costs."""


def in_cents(amount: Amount) -> Amount:
    """Round to cents. A float's last digits depend on the processor, and must not decide which way half a cent goes."""
    if amount is None:
        return None
    return round_to_cents(Decimal(f"{amount:.6f}") if isinstance(amount, float) else amount)


def unrounded(amount: Amount) -> Amount:
    return amount


def _money_json(money: Money | None, rounding: Rounding) -> Data | None:
    return {"amount": rounding(money.amount), "currency": money.currency} if money else None


def _totals_json(totals: Totals, rounding: Rounding) -> Data:
    return {currency: rounding(amount) for currency, amount in totals.items()}


def _range_json(ends: Range | None, rounding: Rounding) -> Data | None:
    return {"low": rounding(ends.low), "high": rounding(ends.high)} if ends else None


def _task_value_json(task: TaskValue, rounding: Rounding) -> Data:
    return {
        "task": task.task,
        "title": task.title,
        "domain": task.domain,
        "value": rounding(task.value),
        "currency": task.currency,
        "basis": task.basis,
        "reason": task.reason,
        "hours": task.hours,
        "estimates": [estimate_json(estimate) for estimate in task.estimates],
        "far_apart": task.far_apart,
        "rate": rate_json(task.rate) if task.rate else None,
        "hourly_rate": rounding(task.hourly_rate),
        "estimated": _money_json(task.estimated, rounding),
        "given": _money_json(task.given, rounding),
        "subset": task.subset,
        "hours_range": _range_json(task.hours_range, unrounded),
        "by_hours": _range_json(task.by_hours, rounding),
        "by_hours_and_wage": _range_json(task.by_hours_and_wage, rounding),
        "excluded_because": task.excluded_because,
        "rests_on": task.source,
    }


def _total_json(total: Total, rounding: Rounding) -> Data:
    return {
        "domain": total.domain,
        "subset": total.subset,
        "currency": total.currency,
        "value": rounding(total.value),
        "tasks": total.tasks,
        "by_hours": _range_json(total.by_hours, rounding),
        "by_hours_and_wage": _range_json(total.by_hours_and_wage, rounding),
        "with_range": total.with_range,
        "with_percentiles": total.with_percentiles,
    }


def earnings_json(earnings: Earnings, rounding: Rounding) -> Data:
    return {
        "model": earnings.model,
        "condition": earnings.condition,
        "earned": _totals_json(earnings.earned, rounding),
        "assessed": _totals_json(earnings.assessed, rounding),
        "undecided": _totals_json(earnings.undecided, rounding),
        "tasks": earnings.tasks,
        "unvalued": earnings.unvalued,
        "by_pass_mark": {
            currency: [rounding(amount) for amount in curve] for currency, curve in earnings.by_pass_mark.items()
        },
        "valued": earnings.valued,
    }


def _earnings_for_cost_json(point: EarningsForCost, rounding: Rounding) -> Data:
    return {
        "model": point.model,
        "condition": point.condition,
        "cost": point.cost,
        "earned": rounding(point.earned),
        "on_front": point.on_front,
    }


def _front_json(front: CostFront, rounding: Rounding) -> Data:
    return {
        "currency": front.currency,
        "cost_currency": front.cost_currency,
        "tasks": front.tasks,
        "models": [_earnings_for_cost_json(point, rounding) for point in front.models],
        "in_progress": [{"model": model, "condition": condition} for model, condition in front.in_progress],
    }


def _exchange_json(exchange: ExchangeRates) -> Data:
    return {"currency": exchange.currency, "rates": exchange.rates, "date": exchange.date}


def _source_json(part: SourceTotal, rounding: Rounding) -> Data:
    return {
        "rests_on": part.source,
        "currency": part.currency,
        "value": rounding(part.value),
        "tasks": part.tasks,
        "share": part.share,
    }


def _projected_json(projection: Projection, rounding: Rounding) -> Data:
    return {
        currency: {
            "value": rounding(total.value),
            "low": rounding(total.low),
            "high": rounding(total.high),
            "reason": total.reason,
            "tasks": projection.tasks[currency],
        }
        for currency, total in projection.totals.items()
    }


def _hours_sample_json(projection: Projection) -> Data:
    return {
        "frame": projection.frame,
        "drawn": projection.drawn,
        "waiting": projection.waiting,
        "without_rate": projection.without_rate,
        "outside": projection.outside,
        "discarded": projection.discarded,
        "mixed_rates": projection.has_mixed_rates,
    }


def valuation_json(valuation: Valuation, rounding: Rounding = in_cents) -> Data:
    accuracy = valuation.suggestion_accuracy
    projection = valuation.projection
    return {
        "basis": basis_json(valuation.basis),
        "settings": settings_json(valuation.settings),
        "totals": _totals_json(valuation.totals, rounding),
        "unvalued": valuation.unvalued,
        "mixed_sources": valuation.mixed_sources,
        "tasks": [_task_value_json(task, rounding) for task in valuation.tasks],
        "models": [earnings_json(earnings, rounding) for earnings in valuation.models],
        "stand_ins": stand_ins_json(valuation.stand_ins),
        "stand_in_estimates": valuation.stand_in_estimates,
        "excluded": valuation.excluded,
        "by_currency": [_total_json(total, rounding) for total in valuation.by_currency],
        "by_domain": [_total_json(total, rounding) for total in valuation.by_domain],
        "by_subset": [_total_json(total, rounding) for total in valuation.by_subset],
        "by_domain_and_subset": [_total_json(total, rounding) for total in valuation.by_domain_and_subset],
        "exchange": _exchange_json(valuation.exchange) if valuation.exchange else None,
        "converted": _money_json(valuation.converted, rounding),
        "pass_marks": valuation.pass_marks,
        "fronts": [_front_json(front, rounding) for front in valuation.fronts],
        "by_source": [_source_json(part, rounding) for part in valuation.by_source],
        "suggestion_accuracy": accuracy_json(accuracy) if accuracy else None,
        "projected": _projected_json(projection, rounding) if projection else {},
        "hours_sample": _hours_sample_json(projection) if projection else None,
    }
